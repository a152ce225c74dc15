"""An answer as JSON, as terminal text, and as the outline that the terminal and Slack share."""
