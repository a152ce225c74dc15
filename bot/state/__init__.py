"""What Slack and the scheduler remember, one module a table."""
