"""The file that `knownbug export` writes: JSON Lines, one record a line.

The first line names the format and the last counts the records, which gives away a file that was cut off.
"""

import re
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from typing import BinaryIO

import msgspec
from msgspec.structs import replace

from knowledge.formats.file import File
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Kind, Record, Report, Source

_FORMAT = 3


class _ExportHeader(msgspec.Struct):
    knownbug_export: int


class _End(msgspec.Struct, tag="end"):
    records: int


_LINE: msgspec.json.Decoder[Record | _End] = msgspec.json.Decoder(Record | _End)


def is_export(file: File) -> bool:
    return bool(re.match(r'\s*+\{\s*+"knownbug_export"', file.head))


def write_export(records: Iterable[Record], file: BufferedIOBase | BinaryIO) -> int:
    """Returns the number of records."""
    file.write(msgspec.json.encode(_ExportHeader(_FORMAT)) + b"\n")
    count = 0
    for record in records:
        file.write(msgspec.json.encode(record) + b"\n")
        count += 1
    file.write(msgspec.json.encode(_End(count)) + b"\n")
    return count


def read_export(lines: Iterable[str]) -> Iterator[Record]:
    """Yields every sound record, and only then raises for what was damaged or missing."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    number_of_format = _read_header(next(numbered, (0, ""))[1])
    count, promised, faults = 0, None, []
    for number, line in numbered:
        try:
            record = _LINE.decode(line)
        except (msgspec.DecodeError, RecursionError) as fault:
            faults.append(f"line {number} of the export is damaged ({fault})")
            continue
        if isinstance(record, _End):
            promised = record.records
        else:
            count += 1
            yield _upgraded(record, number_of_format)
    if promised is None:
        raise KnownbugError(f"the export is cut off after {count:,} records")
    if faults:
        raise KnownbugError(faults[0] + (f", and {len(faults) - 1:,} more" if len(faults) > 1 else ""))
    if promised != count:
        raise KnownbugError(f"the export has {count:,} records, but {promised:,} were written")


def _upgraded(record: Record, number_of_format: int) -> Record:
    """Brings an update risk that release 0.1 read up to date, as the migrations do in a database."""
    if not isinstance(record, Report) or (record.source, record.kind) != (
        Source.UPDATE_RISKS,
        Kind.UPDATE_RISK,
    ):
        return record
    fixes = tuple(replace(fix, unflags=True) for fix in record.stated.fixes)
    lacks_rules = number_of_format == 1  # as a partial report, it cannot erase the stored ones
    return replace(record, stated=replace(record.stated, fixes=fixes), partial=record.partial or lacks_rules)


def _read_header(line: str) -> int:
    """The number of the export's format. Raises if this release cannot read it."""
    try:
        header = msgspec.json.decode(line, type=_ExportHeader)
    except (msgspec.DecodeError, RecursionError) as fault:
        raise KnownbugError(f"the export's first line is damaged ({fault})") from fault
    if header.knownbug_export > _FORMAT:
        raise KnownbugError("the export is from a newer release of knownbug: upgrade to import it")
    return header.knownbug_export
