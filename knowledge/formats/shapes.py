"""Checks decoded JSON or YAML against a typed shape."""

from typing import TypeVar

import msgspec

from knowledge.model.errors import KnownbugError

Shape = TypeVar("Shape")


def shaped(value: object, shape: type[Shape], what: str) -> Shape:
    """`value` as a `shape`. A mismatch is refused by its key. `what` reads like "a Jira issue"."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise KnownbugError(f"not {what}: {str(error).replace('$.', '')}") from error
    except RecursionError:
        raise KnownbugError(f"not {what}: it is nested too deep") from None


def has_keys(value: object, *keys: str) -> bool:
    return isinstance(value, dict) and all(key in value for key in keys)
