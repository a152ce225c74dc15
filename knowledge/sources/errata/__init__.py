"""Red Hat's advisories, the CVEs that they fix, and tables of the releases that they belong to."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

ERRATA = SourceDefinition(
    "errata", readers={Syntax.JSON: "errata.csaf:read", Syntax.TABLE: "errata.releases:read"}
)


CVES = SourceDefinition(Source.CVES, Traits(precedence=45, published=True))  # read with the advisories
