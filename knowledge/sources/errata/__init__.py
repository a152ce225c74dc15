"""Red Hat's advisories, and tables of the releases that they belong to."""

from knowledge.sources.definition import SourceDefinition, Syntax

ERRATA = SourceDefinition(
    "errata", readers={Syntax.JSON: "errata.csaf:read", Syntax.TABLE: "errata.releases:read"}
)
