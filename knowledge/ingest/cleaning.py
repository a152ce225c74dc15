"""Makes a record fit to be stored."""

from typing import TypeVar

import msgspec

from knowledge.database.sql import encodable
from knowledge.model.facts import Stored
from knowledge.text.redact import redact

_Record = TypeVar("_Record", bound=Stored)

_TOO_SHORT_FOR_A_SECRET = 8


def cleaned(record: _Record) -> _Record:
    """Redacts every text in the record, so that a field added later cannot be forgotten."""
    return msgspec.convert(_clean(msgspec.to_builtins(record)), type(record))


def _clean(value: object) -> object:
    if isinstance(value, str):
        text = encodable(value).replace("\0", "")
        return text if len(text) < _TOO_SHORT_FOR_A_SECRET else redact(text)
    if isinstance(value, dict):
        return {field: _clean(item) for field, item in value.items()}
    if isinstance(value, list | tuple):
        return [_clean(item) for item in value]
    return value
