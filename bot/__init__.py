"""How people reach the knowledge: Slack, scheduled jobs and the command line."""
