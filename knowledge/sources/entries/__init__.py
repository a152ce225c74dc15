"""Known issues that were written down on purpose: in Slack, in YAML, or bundled with knownbug."""

from knowledge.model.records import Source
from knowledge.sources.definition import Readers, SourceDefinition, Traits


def _readers() -> Readers:
    from knowledge.sources.entries import reader

    return Readers(yaml=reader.read)


TEAM = SourceDefinition(Traits(source=Source.TEAM, precedence=10, curated=True, editable=True))
ENTRIES = SourceDefinition(
    Traits(source=Source.ENTRY, precedence=20, curated=True, named_after_file=True), _readers
)
STARTER = SourceDefinition(
    Traits(source=Source.STARTER, precedence=30, curated=True, always_public=True, label="bundled summary")
)
