"""Reads a reply of Red Hat's product life-cycle service."""

import re
from collections.abc import Iterator
from datetime import date

from msgspec import Struct

from knowledge.formats.file import File
from knowledge.formats.json_stream import JsonItem
from knowledge.formats.markup.text import one_line
from knowledge.formats.outcomes import Item
from knowledge.formats.shapes import has_keys, shaped
from knowledge.formats.times import iso_date
from knowledge.model.errors import KnownbugError
from knowledge.model.lifecycle import LifeCycle, Phase, SupportedVersion
from knowledge.versions.version import in_order

_RELEASED = "general availability"
# Other phases, such as "Extended life phase" and "Migration support", bring no fixes.
_BRINGS_FIXES = re.compile(r"(?:full|maintenance|extended)\b.*\bsupport\b", re.IGNORECASE)
_STREAM = re.compile(r"\b\d\.\d{1,2}\b")


class _Phase(Struct, frozen=True):
    name: str
    end_date: str | None = None
    end_date_format: str | None = None

    @property
    def ends(self) -> date | None:
        day = iso_date(self.end_date or "") if self.end_date_format == "date" else None
        return date.fromisoformat(day) if day else None


class _Version(Struct, frozen=True):
    name: str
    phases: tuple[_Phase, ...]
    type: str | None = None
    openshift_compatibility: str | None = None


class _Product(Struct, frozen=True):
    name: str
    versions: tuple[_Version, ...]
    former_names: tuple[str, ...] | None = None
    package: str | None = None
    link: str | None = None


class _Reply(Struct, frozen=True):
    data: tuple[_Product, ...]


def read(_file: File, item: JsonItem) -> Iterator[Item]:
    products = item.value.get("data") if isinstance(item.value, dict) else None
    if isinstance(products, list) and any(has_keys(product, "name", "versions") for product in products):
        yield from read_life_cycles(item.value)


def read_life_cycles(value: object) -> list[LifeCycle]:
    """The life cycle of each product that has versions. Raises if there is none."""
    cycles = [
        LifeCycle(
            one_line(product.name),
            former_names=tuple(map(one_line, product.former_names or ())),
            package=one_line(product.package or ""),
            url=product.link if (product.link or "").startswith("https://") else None,
            versions=tuple(map(_version, product.versions)),
        )
        for product in shaped(value, _Reply, "life-cycle data").data
        if product.versions
    ]
    if not cycles:
        raise KnownbugError("the life-cycle data lists no product with versions")
    return cycles


def _version(version: _Version) -> SupportedVersion:
    return SupportedVersion(
        one_line(version.name),
        released=next((phase.ends for phase in version.phases if phase.name.lower() == _RELEASED), None),
        phases=tuple(
            Phase(one_line(phase.name), phase.ends, "" if phase.ends else one_line(phase.end_date))
            for phase in version.phases
            if _BRINGS_FIXES.match(phase.name) and phase.end_date and phase.end_date != "N/A"
        ),
        openshift=in_order(_STREAM.findall(version.openshift_compatibility or "")),
        retired=(version.type or "").lower() == "end of life",
    )
