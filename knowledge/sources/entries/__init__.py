"""Known issues that were written down on purpose: in Slack, in YAML, or bundled with knownbug."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

TEAM = SourceDefinition(Source.TEAM, Traits(precedence=10, curated=True, editable=True))
ENTRIES = SourceDefinition(
    Source.ENTRY,
    Traits(precedence=20, curated=True, named_after_file=True),
    {Syntax.YAML: "entries.reader:read"},
)
STARTER = SourceDefinition(Source.STARTER, Traits(precedence=30, curated=True, label="bundled summary"))
