"""Connectors: what a configured service or folder holds, as records. The only HTTP besides Slack's."""
