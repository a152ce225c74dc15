"""A team's own pages in Markdown: postmortems, incident notes and troubleshooting pages."""

from knowledge.model.records import Source
from knowledge.sources.definition import Readers, SourceDefinition, Traits


def _readers() -> Readers:
    from knowledge.sources.pages import reader

    return Readers(prose=reader.read)


# What no heading gives, such as versions and errata, is mined as from a thread.
PAGES = SourceDefinition(
    Traits(source=Source.PAGE, precedence=35, thread=True, named_after_file=True, label="team page"), _readers
)
