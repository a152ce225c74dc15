"""The patterns by which Hive tells why an installation failed."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

HIVE = SourceDefinition(
    Source.HIVE,
    Traits(precedence=57, published=True, label="Hive's failure pattern"),
    {Syntax.YAML: "hive.patterns:read"},
    pull="services.snapshots:pull_archive",
)
