"""Slack: what comes in, what is decided, what it looks like and how it goes out."""
