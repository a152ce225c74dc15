"""Every source. Of two that could read a file, the earlier one does."""

from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name
from typing import Any

from knowledge.model.records import Source
from knowledge.sources import (
    bugzilla,
    docs,
    entries,
    errata,
    github,
    hive,
    jira,
    notes,
    pages,
    runbooks,
    threads,
    updates,
)
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

SOURCES = {
    source.name: source
    for source in (
        entries.TEAM,
        entries.ENTRIES,
        entries.STARTER,
        bugzilla.BUGZILLA,
        jira.JIRA,
        github.GITHUB,
        errata.ERRATA,
        errata.CVES,
        hive.HIVE,
        updates.UPDATE_RISKS,
        notes.RELEASE_NOTES,
        docs.DOCS,
        runbooks.PROMETHEUS_RUNBOOKS,
        runbooks.RUNBOOKS,
        pages.PAGES,
        threads.THREADS,
        SourceDefinition("path", pull="services.snapshots:pull_folder"),
        SourceDefinition(
            "linked-bugs",
            pull="services.linked_bugs:pull_linked_bugs",
            probe="services.linked_bugs:probe_linked_bugs",
        ),
    )
}
_TRAITS = {name: source.traits for name, source in SOURCES.items() if source.traits}


def traits(source: Source) -> Traits:
    return _TRAITS[source]


@cache
def readers(syntax: Syntax) -> list[Callable[..., Any]]:
    return [load(source.readers[syntax]) for source in SOURCES.values() if syntax in source.readers]


@cache
def load(name: str) -> Callable[..., Any]:
    """The function that a definition names."""
    function: Callable[..., Any] = resolve_name(f"knowledge.sources.{name}")
    return function
