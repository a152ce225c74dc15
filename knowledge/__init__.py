"""What is known about bugs. Imports nothing from `bot`, Slack or the scheduler."""
