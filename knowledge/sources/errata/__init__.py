"""Red Hat's advisories, the CVEs that they fix, and tables of the releases that they belong to."""

import re
from urllib.parse import urlsplit

from msgspec.structs import force_setattr

from knowledge.model.records import Source
from knowledge.settings import OneOrMore, Table, check_url
from knowledge.sources.definition import Readers, SourceDefinition, Traits

_RED_HAT_UPDATES = "api.openshift.com"
_RED_HAT_LIFE_CYCLES = "https://access.redhat.com/product-life-cycles/api/v2/products"
_DEPRECATED_VEX = re.compile(r"(https://(?:security\.)?access\.redhat\.com/(?:security/)?data/csaf/v2/vex)/*")


class ErrataSettings(Table, frozen=True):
    """The `[errata]` table. What is not configured is not fetched."""

    update_service: str = ""
    channels: OneOrMore = ()
    advisories: str = ""
    vex: str = ""
    lifecycle: str | None = None  # if not given, Red Hat's where `update_service` is Red Hat's

    def __post_init__(self) -> None:
        for key in "update_service", "advisories", "vex", "lifecycle":
            if url := getattr(self, key):
                check_url(key, url)
        if self.channels and not self.update_service:
            raise ValueError("`channels` needs `update_service`")
        if self.lifecycle is None and urlsplit(self.update_service).hostname == _RED_HAT_UPDATES:
            force_setattr(self, "lifecycle", _RED_HAT_LIFE_CYCLES)
        if deprecated := _DEPRECATED_VEX.fullmatch(self.vex):  # earlier releases' `init` wrote it
            force_setattr(self, "vex", f"{deprecated[1]}-feed")

    @property
    def configured(self) -> bool:
        return bool(self.update_service or self.advisories or self.vex or self.lifecycle)


def _readers() -> Readers:
    from knowledge.sources.errata import csaf, releases

    return Readers(json=csaf.read, table=releases.read)


# The reports that an advisory brings are those of its CVEs.
ERRATA = SourceDefinition(
    Traits(source=Source.CVES, precedence=45, published=True, always_public=True), _readers
)
