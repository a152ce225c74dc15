"""Redacts a record's secrets, and drops the characters that SQLite refuses."""

from functools import lru_cache
from typing import TypeVar

import msgspec

from knowledge.database.sql import encodable
from knowledge.model.facts import Stored
from knowledge.text.redact import redact, scan_secrets

_Record = TypeVar("_Record", bound=Stored)

_TOO_SHORT_FOR_A_SECRET = 8
_LONGEST_REPEATED = 40  # characters of a value that many records share, such as a status or a component
# A name or an expression can look like a random secret, and would break if part of it were masked.
_EXACT_FIELDS = {
    "id",
    "part",
    "aliases",
    "file_name",
    "handle",
    "key",
    "signature",
    "risk",
    "promql",
    "patterns",
}


def redacted(record: _Record) -> _Record:
    """Redacts every text in the record, so that a field added later cannot be forgotten."""
    return msgspec.convert(_redact_value(msgspec.to_builtins(record), exact=False), type(record))


def _redact_value(value: object, *, exact: bool) -> object:
    if isinstance(value, str):
        text = encodable(value).replace("\0", "")
        if len(text) < _TOO_SHORT_FOR_A_SECRET:
            return text
        if exact:
            scanned = scan_secrets(text)
            return scanned.text if scanned.kinds else text
        return _redact_short(text) if len(text) <= _LONGEST_REPEATED else redact(text)
    if isinstance(value, dict):
        return {field: _redact_value(item, exact=field in _EXACT_FIELDS) for field, item in value.items()}
    if isinstance(value, list | tuple):
        return [_redact_value(item, exact=exact) for item in value]
    return value


_redact_short = lru_cache(maxsize=4096)(redact)
