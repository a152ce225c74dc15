"""Update risks, channels and graphs."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

UPDATE_RISKS = SourceDefinition(
    Source.UPDATE_RISKS,
    Traits(precedence=40, published=True, lists_releases=True),
    {Syntax.JSON: "updates.graph:read", Syntax.YAML: "updates.graph_data:read"},
    pull="services.snapshots:pull_archive",
)
