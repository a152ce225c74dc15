"""The runbooks of alerts."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

RUNBOOKS = SourceDefinition(
    Source.RUNBOOKS,
    Traits(precedence=50, published=True),
    {Syntax.PROSE: "runbooks.reader:read"},
    pull="services.snapshots:pull_archive",
)
