"""Slack's message format, shared by replies and scheduled posts."""
