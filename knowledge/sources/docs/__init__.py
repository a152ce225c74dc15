"""The sections of OpenShift's documentation that show an error and what to do about it."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

DOCS = SourceDefinition(
    Source.DOCS,
    Traits(precedence=56, published=True, label="from the documentation"),
    {Syntax.PROSE: "docs.pages:read"},
    pull="services.docs:pull_docs",
)
