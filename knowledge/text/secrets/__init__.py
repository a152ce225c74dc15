"""The ways to find a secret in a text. `knowledge.text.redact` applies them."""
