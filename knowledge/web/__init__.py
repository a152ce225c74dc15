"""HTTP, for every service but Slack's API."""
