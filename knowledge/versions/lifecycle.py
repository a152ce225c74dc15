"""Finds a version in a product's life cycle, and dates the phases that end with a later release."""

import re
from collections.abc import Mapping
from datetime import date

from dateutil.relativedelta import relativedelta
from msgspec.structs import replace

from knowledge.model.lifecycle import LifeCycle, Phase, Support, SupportedVersion

_NUMBERS = re.compile(r"v?(\d+(?:\.\d+)*)")
# "Release of Logging 6.5 + 1 month", "GA of 4.22 + 3 Months", "4.22GA + 3 Months"
_AFTER_RELEASE = re.compile(
    r"""
    (?: (?:with\ (?:the\ )?)? (?:release|ga) [a-z\ ]*? | (?=[\d.]+\ ?ga) )
    (?P<version>\d+(?:\.\d+)+) (?:\ ?ga)?
    (?: \ ?\+\ ? (?P<months>\d{1,2}) \ months? )?
    """,
    re.IGNORECASE | re.VERBOSE,
)


def numbers(version: str) -> tuple[int, ...]:
    """The numbers that a version begins with: (4, 6) for "4.6 EUS", and (7,) for "7.x"."""
    found = _NUMBERS.match(version)
    return tuple(map(int, found[1].split("."))) if found else ()


def all_support(cycle: LifeCycle, day: date, released: Mapping[str, date] | None = None) -> list[Support]:
    """Where each version stands on a day, oldest first. `released` dates versions that the data lacks."""
    days = {numbers(name): on for name, on in (released or {}).items()}
    days |= {numbers(version.name): version.released for version in cycle.versions if version.released}
    versions = (
        replace(version, phases=tuple(_dated(phase, days) for phase in version.phases))
        for version in cycle.versions
    )
    return [Support(cycle.product, cycle.url, version, day) for version in sorted(versions, key=_order)]


def support_of(version: str, listed: list[Support]) -> list[Support]:
    """The entries that cover a version most closely, longest-lived last.

    There can be several, such as one for each OpenShift version that an operator runs on.
    """
    asked = numbers(version)
    shared = {
        index: min(len(own), len(asked))
        for index, support in enumerate(listed)
        if (own := numbers(support.version.name)) and own[: len(asked)] == asked[: len(own)]
    }
    closest = max(shared.values(), default=0)
    return [listed[index] for index, length in shared.items() if length == closest > 0]


def _order(version: SupportedVersion) -> tuple[tuple[int, ...], date]:
    return numbers(version.name), max((phase.ends or date.max for phase in version.phases), default=date.min)


def _dated(phase: Phase, released: Mapping[tuple[int, ...], date]) -> Phase:
    event = _AFTER_RELEASE.fullmatch(phase.event)
    if event and (day := released.get(numbers(event["version"]))):
        return replace(phase, ends=day + relativedelta(months=int(event["months"] or 0)))
    return phase
