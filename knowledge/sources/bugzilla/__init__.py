"""Bugzilla's bugs, as JSON, XML or CSV."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

BUGZILLA = SourceDefinition(
    Source.BUGZILLA,
    Traits(precedence=70, thread=True, any_site=True),
    {
        Syntax.JSON: "bugzilla.rest:read",
        Syntax.MARKUP: "bugzilla.xml:read",
        Syntax.TABLE: "bugzilla.table:read",
    },
    pull="services.bugzilla:BugzillaConnection.pull",
    probe="services.bugzilla:BugzillaConnection.probe",
)
