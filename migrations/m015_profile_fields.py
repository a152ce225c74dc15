"""Drops an unused field from the stored profiles, so that they answer until the rebuild replaces them."""

from msgspec import DecodeError, msgpack
from sqlite_utils import Database

_SHOWS_ERRORS = 8  # a profile is an array of its fields


def migrate(db: Database) -> None:
    db.conn.create_function("without_shows_errors", 1, _without_shows_errors)
    db.execute("UPDATE profiles SET body = without_shows_errors(body)")


def _without_shows_errors(body: bytes) -> bytes:
    try:
        fields = msgpack.decode(body, type=list[object])
    except DecodeError:
        return body  # a damaged profile must not keep the database from opening; the rebuild replaces it
    return msgpack.encode(fields[:_SHOWS_ERRORS] + fields[_SHOWS_ERRORS + 1 :])
