"""A table of releases: version, erratum, date, and optionally a remark that marks mere candidates."""

from collections.abc import Iterable, Iterator

from knowledge.formats.file import File
from knowledge.formats.outcomes import Damaged, Item, Skipped
from knowledge.formats.tables import TableRow, read_table
from knowledge.formats.times import is_day_first, iso_date
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Authority, Release
from knowledge.text.ids import find_errata
from knowledge.versions.version import Version

_VERSION = ("version", "release")
_ERRATUM = ("erratum", "errata", "advisory")
_DATE = ("date", "release date", "released", "issued")
_UNSET = {"", "-", "--", "---", "n/a", "na", "#n/a", "none", "null", "nan", "tbd"}


def read(file: File, _head: str) -> Iterator[Item]:
    return read_table(file, _is_release_table, _releases)


def _is_release_table(columns: set[str]) -> bool:
    return not columns.isdisjoint(_VERSION) and not columns.isdisjoint(_ERRATUM)


def _releases(rows: Iterable[TableRow]) -> Iterator[Item]:
    table = list(rows)
    day_first = is_day_first(row.get(*_DATE) for row in table)
    for row in table:
        spelled = row.get(*_VERSION)
        version = Version.parse(spelled)
        if version and not version.is_stream:
            try:
                yield _release(row, version, day_first)
            except KnownbugError as error:
                yield Damaged(f"line {row.line}: {error}")
        elif not row.is_remark:
            yield Damaged(f"line {row.line}: `{spelled[:40]}` is not a release such as 4.16.3")


def _release(row: TableRow, version: Version, day_first: bool) -> Release | Skipped:
    if not row.get(*_VERSION).lower().endswith(str(version)):
        return Skipped("a release's build for another architecture")
    erratum, date = _cell(row, _ERRATUM), _cell(row, _DATE)
    errata, day = find_errata(erratum), iso_date(date, day_first=day_first)
    if erratum and not errata:
        raise KnownbugError(f"`{erratum[:40]}` is not an erratum such as RHSA-2022:7399")
    if date and not day:
        raise KnownbugError(f"`{date[:40]}` is not a date such as 2024-06-27")
    return Release(str(version), Authority.RELEASE_TABLE, errata[0] if errata else None, day, _shipped(row))


def _shipped(row: TableRow) -> bool | None:
    remark = _cell(row, ("source",)).lower()
    if "candidate-only" in remark:
        return False
    return True if remark or _cell(row, _DATE) else None


def _cell(row: TableRow, columns: tuple[str, ...]) -> str:
    cell = row.get(*columns)
    return "" if cell.lower() in _UNSET else cell
