"""GitHub's issues."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

GITHUB = SourceDefinition(
    Source.GITHUB,
    Traits(precedence=80, thread=True, any_product=True),
    {Syntax.JSON: "github.rest:read"},
    pull="services.github:GitHubConnection.pull",
    probe="services.github:GitHubConnection.probe",
)
