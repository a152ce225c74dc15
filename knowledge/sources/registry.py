"""The list of sources. To add one, write its folder and name its definition here."""

from functools import cache

from knowledge.model.records import Source
from knowledge.sources import (
    bugzilla,
    docs,
    entries,
    errata,
    folder,
    github,
    hive,
    jira,
    lifecycle,
    linked_bugs,
    notes,
    pages,
    runbooks,
    threads,
    updates,
)
from knowledge.sources.definition import Readers, Traits

# Of two that could read a file, the earlier one does.
SOURCES = (
    entries.TEAM,
    entries.ENTRIES,
    entries.STARTER,
    bugzilla.BUGZILLA,
    jira.JIRA,
    github.GITHUB,
    errata.ERRATA,
    lifecycle.LIFE_CYCLES,
    hive.HIVE,
    updates.UPDATE_RISKS,
    notes.RELEASE_NOTES,
    docs.DOCS,
    runbooks.PROMETHEUS_RUNBOOKS,
    runbooks.RUNBOOKS,
    pages.PAGES,
    threads.THREADS,
    folder.FOLDER,
    linked_bugs.LINKED_BUGS,
)
# The type of a `[[source]]` table, by its `kind`.
SETTINGS = {
    str(source.settings.__struct_config__.tag): source.settings for source in SOURCES if source.settings
}

_TRAITS = {source.traits.source: source.traits for source in SOURCES if source.traits}


def traits(source: Source) -> Traits:
    """How the reports of a source are treated."""
    return _TRAITS[source]


@cache
def readers() -> list[Readers]:
    """Every source's readers, in order. The first call imports them."""
    return [source.readers() for source in SOURCES]
