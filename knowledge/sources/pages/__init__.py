"""A team's own pages in Markdown: postmortems, incident notes and troubleshooting pages."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

# What no heading gives, such as versions and errata, is mined as from a thread.
PAGES = SourceDefinition(
    Source.PAGE,
    Traits(precedence=35, thread=True, named_after_file=True, label="team page"),
    {Syntax.PROSE: "pages.reader:read"},
)
