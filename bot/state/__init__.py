"""The tables in which Slack and the scheduler keep their state."""
