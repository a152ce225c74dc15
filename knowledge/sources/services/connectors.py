"""From a source's settings to the connector that reads it."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from knowledge.model.records import Source
from knowledge.sources.services import tracking
from knowledge.sources.services.bugzilla import BugzillaConnection
from knowledge.sources.services.github import GitHubConnection
from knowledge.sources.services.jira import JiraConnection
from knowledge.sources.services.pull import SyncBatch, SyncCursor, first_part
from knowledge.sources.services.release_notes import pull_notes
from knowledge.sources.services.replies import ServiceError
from knowledge.sources.services.settings import (
    Bugzilla,
    Folder,
    GitHub,
    Jira,
    ReleaseNotes,
    Runbooks,
    SourceSettings,
    Tracker,
    UpdateRisks,
)
from knowledge.sources.services.snapshots import pull_archive, pull_folder
from knowledge.sources.services.web import Web

_FIRST_PAGE = "first page"


def pull(settings: SourceSettings, place: SyncCursor) -> Iterator[SyncBatch]:
    """What changed in a source since `place`. Each batch must be stored before the next is asked for."""
    if isinstance(settings, Folder):
        yield from pull_folder(Path(settings.location), place)
        return
    with _web(settings) as web:
        match settings:
            case ReleaseNotes():
                yield from pull_notes(web, settings, place)
            case UpdateRisks():
                yield from pull_archive(web, settings.url, Source.UPDATE_RISKS, place)
            case Runbooks():
                yield from pull_archive(web, settings.url, Source.RUNBOOKS, place)
            case _:
                connection = _connection(settings, web, place)
                yield from tracking.pull(connection, settings, place)
                if isinstance(connection, GitHubConnection):
                    yield SyncBatch(marks={_FIRST_PAGE: connection.validator})


def probe(settings: SourceSettings) -> None:
    """Reads the beginning of a source, and raises what a sync would. A tracker that shows nothing fails."""
    if not isinstance(settings, Bugzilla | Jira | GitHub):
        first_part(pull(settings, SyncCursor()))
        return
    with _web(settings) as web:
        if not any(_connection(settings, web, SyncCursor()).pages(None)):
            raise ServiceError(f"{settings.url} shows no reports for this selection.")


def _connection(settings: Bugzilla | Jira | GitHub, web: Web, place: SyncCursor) -> tracking.Connection:
    if isinstance(settings, Bugzilla):
        return BugzillaConnection(settings, web, place.include_private)
    if isinstance(settings, Jira):
        return JiraConnection(settings, web, place.include_private)
    return GitHubConnection(settings, web, place.marks.get(_FIRST_PAGE, ""))


def _web(settings: SourceSettings) -> Web:
    token = tracking.token(settings) if isinstance(settings, Tracker) else ""
    if token and isinstance(settings, Jira) and settings.email:
        return Web(settings.url, "Basic " + b64encode(f"{settings.email}:{token}".encode()).decode())
    return Web(settings.api if isinstance(settings, GitHub) else settings.url, token and f"Bearer {token}")
