"""What the tables of the configuration file share: their base type, and checks of addresses and tokens."""

import re
from urllib.parse import urlsplit

from msgspec import Struct

OneOrMore = str | tuple[str, ...]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the configuration file, in which a mistyped key is an error."""


def several(value: OneOrMore) -> tuple[str, ...]:
    """The values of a key that takes one value or a list."""
    return (value,) if isinstance(value, str) else value


def check_url(key: str, url: str) -> None:
    """Raises ValueError unless `url` is a web address without credentials."""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable():
        raise ValueError(f"`{key}` must be an address that begins with https:// or http://")
    if parts.username:
        raise ValueError(f"`{key}` must not hold credentials: put the token in the environment")


def check_token_env(name: str, key: str = "token_env") -> None:
    """Raises ValueError unless `name` is empty or could name an environment variable."""
    if name and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError(f"`{key}` must be the name of an environment variable in capitals, not the token")
