"""The release notes of OpenShift, in AsciiDoc and as plain text."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

RELEASE_NOTES = SourceDefinition(
    Source.RELEASE_NOTES,
    Traits(precedence=100, published=True, note=True),
    {Syntax.PROSE: "notes.bundle:read"},
    pull="services.release_notes:pull_notes",
)
