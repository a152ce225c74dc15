"""What runs on a schedule: sync, errata refresh, digests and follow-ups."""
