"""Tokens, which come from the environment and never from the configuration."""

import os
from base64 import b64encode

from knowledge.model.errors import KnownbugError


def authorization(variable: str, email: str = "") -> str:
    """The header that carries the token in `variable`; nothing if no variable is named."""
    if not variable:
        return ""
    value = os.environ.get(variable, "").strip()
    if not value:
        raise KnownbugError(f"{variable} is not set. Set it to the service's token.")
    if not (value.isascii() and value.isprintable()):
        raise KnownbugError(f"{variable} holds characters that no token has. Copy the token again.")
    return "Basic " + b64encode(f"{email}:{value}".encode()).decode() if email else f"Bearer {value}"
