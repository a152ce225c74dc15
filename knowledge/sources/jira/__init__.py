"""Jira's issues, as JSON, XML or CSV."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

JIRA = SourceDefinition(
    Source.JIRA,
    Traits(precedence=60, thread=True, any_product=True),
    {Syntax.JSON: "jira.rest:read", Syntax.MARKUP: "jira.xml:read", Syntax.TABLE: "jira.table:read"},
    pull="services.jira:JiraConnection.pull",
    probe="services.jira:JiraConnection.probe",
)
