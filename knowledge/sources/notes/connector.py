"""Syncs release notes from the documentation's git repository, which is far too large to clone.

Only the branches that have moved are fetched, and of those only the pages that have changed.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version

import msgspec

from knowledge.formats.outcomes import Found
from knowledge.model.errors import KnownbugError
from knowledge.model.notices import StreamNotices
from knowledge.model.records import Record, Report
from knowledge.settings import several
from knowledge.sources.notes import ReleaseNotesSettings
from knowledge.sources.notes.asciidoc import read_asciidoc
from knowledge.sources.notes.branches import (
    RECENT_STREAMS,
    Branch,
    Page,
    fetch_pages,
    find_pages,
    notes_branches,
)
from knowledge.sources.sync.batches import SyncBatch, SyncCursor, from_origin, withdrawals
from knowledge.versions.version import Version
from knowledge.web.client import Web, authorization
from knowledge.web.git import NoFilterError, NoRepositoryError, Remote
from knowledge.web.replies import ServiceError

_BRANCH = "branch "  # begins the name of a branch's checkpoint
_READER = "reader"  # the checkpoint of the knownbug release that has last read every branch
_MOST_WARNINGS = 3
_TOKEN_USER = "x-access-token"  # git takes a token as a password, and GitHub asks for this name with it


class _PageState(msgspec.Struct):
    """A page as it was last read."""

    keys: set[str] = set()
    id: str = ""
    includes: dict[str, str | None] = {}


class _BranchState(msgspec.Struct):
    """A branch as it was last read. Another release of knownbug may find other notes in the same files."""

    commit: str = ""
    reader: str = ""
    pages: dict[str, _PageState] = {}

    @property
    def keys(self) -> set[str]:
        return {key for page in self.pages.values() for key in page.keys}


def pull_notes(settings: ReleaseNotesSettings, cursor: SyncCursor) -> Iterator[SyncBatch]:
    with _opened(settings) as remote:
        branches = _branches(remote, settings)
        yield from _NotesPull(remote, settings, cursor, branches).batches()


def probe_notes(settings: ReleaseNotesSettings) -> None:
    """Raises unless the server allows partial fetches and has the branches. Fetches none of them."""
    with _opened(settings) as remote:
        if faults := _missing_streams(settings, _branches(remote, settings)):
            raise ServiceError(" ".join(faults))


@contextmanager
def _opened(settings: ReleaseNotesSettings) -> Iterator[Remote]:
    url = settings.repository
    try:
        with Web(url, authorization(settings.token_env, _TOKEN_USER)) as web, Remote(web, url) as remote:
            yield remote
    except NoRepositoryError as fault:
        raise ServiceError(
            f"{fault} Release notes are read by git, so a mirror of raw files does not serve: "
            "set `url` to a git mirror of the repository."
        ) from fault
    except NoFilterError as fault:
        raise ServiceError(
            f"{fault} Nothing was downloaded, because the whole of openshift-docs is over 1 GB. "
            "On the server, set uploadpack.allowFilter to true, and allow version 2 of git's protocol."
        ) from fault


def _branches(remote: Remote, settings: ReleaseNotesSettings) -> list[Branch]:
    branches = notes_branches(remote.branches(), _chosen_streams(settings))
    if not branches and not _chosen_streams(settings):
        raise _no_notes(settings)
    return branches


def _no_notes(settings: ReleaseNotesSettings) -> ServiceError:
    return ServiceError(f"{settings.repository} has no release notes on any branch such as enterprise-4.16.")


def _chosen_streams(settings: ReleaseNotesSettings) -> set[Version]:
    """The streams that the configuration names, in `streams` or as a branch in `url`."""
    names = several(settings.streams) or re.findall(r"/enterprise-(\d\.\d+)(?:/|$)", settings.url)
    return {found.stream for found in map(Version.parse, names) if found}


def _missing_streams(settings: ReleaseNotesSettings, branches: list[Branch]) -> list[str]:
    missing = _chosen_streams(settings).difference(branch.stream for branch in branches)
    return [f"{settings.repository} has no branch enterprise-{stream}." for stream in sorted(missing)]


class _NotesPull:
    def __init__(
        self, remote: Remote, settings: ReleaseNotesSettings, cursor: SyncCursor, branches: list[Branch]
    ) -> None:
        self._remote = remote
        self._settings = settings
        self._cursor = cursor
        self._branches = branches
        self._reader = version("knownbug")
        self._warnings: list[str] = []
        self._states = {
            name.removeprefix(_BRANCH): msgspec.json.decode(value, type=_BranchState)
            for name, value in cursor.checkpoints.items()
            if name.startswith(_BRANCH)
        }

    def batches(self) -> Iterator[SyncBatch]:
        """The recent streams are fetched apart, so that they are stored before the long rest is fetched."""
        yield SyncBatch(faults=_missing_streams(self._settings, self._branches))
        yield from self._deleted_branches()
        moved = [branch for branch in self._branches if self._has_moved(branch)]
        for part in filter(None, (moved[:RECENT_STREAMS], moved[RECENT_STREAMS:])):
            pages = find_pages(self._remote, part)
            changed = {branch: [page for page in pages[branch] if self._has_changed(page)] for branch in part}
            fetch_pages(self._remote, [page for branch in part for page in changed[branch]])
            for branch in part:
                yield from self._read_branch(branch, changed[branch], {page.path for page in pages[branch]})
        if not any(state.pages for state in self._states.values()):
            raise _no_notes(self._settings)
        notices = self._warnings[:_MOST_WARNINGS]
        if more := len(self._warnings) - len(notices):
            notices.append(f"(And {more} more.)")
        yield SyncBatch(checkpoints={_READER: self._reader}, notices=notices)

    def _state(self, branch: Branch) -> _BranchState:
        return self._states.get(branch.name) or _BranchState()

    def _checkpoint(self, name: str, state: _BranchState) -> dict[str, str]:
        self._states[name] = state
        return {_BRANCH + name: msgspec.json.encode(state, order="deterministic").decode()}

    def _has_moved(self, branch: Branch) -> bool:
        state = self._state(branch)
        return (state.commit, state.reader) != (branch.commit, self._reader)

    def _has_changed(self, page: Page) -> bool:
        state = self._state(page.branch)
        before = state.pages.get(page.path)
        if not before or state.reader != self._reader or before.id != page.id:
            return True
        return any(page.find(name) != file for name, file in before.includes.items())

    def _deleted_branches(self) -> Iterator[SyncBatch]:
        """Tells of each once. Its notes stay, since they are still true of its releases."""
        for name in sorted(self._states.keys() - {branch.name for branch in self._branches}):
            if (state := self._states[name]).commit:
                self._warnings.append(f"The branch {name} is gone; its notes are kept.")
                yield SyncBatch(checkpoints=self._checkpoint(name, msgspec.structs.replace(state, commit="")))

    def _read_branch(self, branch: Branch, changed: list[Page], paths: set[str]) -> Iterator[SyncBatch]:
        """Yields the changed pages' notes, and then withdraws those that no page has any more."""
        before, origin = self._state(branch), f"{self._settings.repository}/{branch.name}"
        after = _BranchState(branch.commit, self._reader, dict(before.pages))
        above = self._branches[: self._branches.index(branch)]
        outranked = {key for other in above for key in self._state(other).keys}
        faults = []
        if branch.stream_page and branch.stream_page not in paths and self._is_expected(branch):
            faults.append(f"{origin}/{branch.stream_page} is missing.")
        for page in changed:
            try:
                records, after.pages[page.path] = self._read_page(page)
            except ServiceError:
                raise
            except KnownbugError as fault:
                self._warnings.append(f"{page} was left out: {fault}.")
                continue
            records = [one for one in records if not (isinstance(one, Report) and one.key in outranked)]
            yield from self._by_news(page, from_origin(records, f"{origin}/{page.path}"))
        if faults:
            after.commit = ""  # so that the next sync looks again, and fails again
        checkpoint = self._checkpoint(branch.name, after)
        gone = before.keys.difference(*(state.keys for state in self._states.values()))
        yield SyncBatch(withdrawals(gone, origin), checkpoint, faults=faults)

    def _is_expected(self, branch: Branch) -> bool:
        """Whether a stream must have notes. A branch is made some time before they are written."""
        chosen = _chosen_streams(self._settings)
        return branch.stream in chosen or branch.stream_page in self._state(branch).pages

    def _read_page(self, page: Page) -> tuple[list[Record], _PageState]:
        """A page's records and its new state. A page that seems broken retracts no note."""
        records = read_asciidoc(page.text(), page.path, page.included_text)
        keys = {record.key for record in records if isinstance(record, Report)}
        before = self._state(page.branch).pages.get(page.path) or _PageState()
        missing = [name for name, file in page.includes.items() if not file and _may_hold_notes(name)]
        if before.keys - keys and (missing or not keys):
            keys |= before.keys
            fault = f"includes {missing[0]}, which is missing" if missing else "lists no bugs any more"
            self._warnings.append(f"{page} {fault}; the notes that it had are kept.")
            records = [record for record in records if not isinstance(record, StreamNotices)]
        return records, _PageState(keys, page.id, page.includes)

    def _by_news(self, page: Page, found: list[Found]) -> Iterator[SyncBatch]:
        """Tells news from what is only read for the first time, or read anew after an upgrade of knownbug."""
        state = self._state(page.branch)
        if page.path not in state.pages:
            yield SyncBatch(found, news=self._cursor.checkpoints.get(_READER) == self._reader)
        elif state.reader == self._reader:
            yield SyncBatch(found, news=True)
        else:
            noted = set(map(_release_of, state.pages[page.path].keys))
            keyed = ((one.record.key, one) for one in found if isinstance(one.record, Report))
            yield SyncBatch([one for key, one in keyed if _release_of(key) in noted])
            yield SyncBatch(found, news=bool(noted))


def _may_hold_notes(include: str) -> bool:
    return "modules/" in include and "attributes" not in include


def _release_of(key: str) -> str:
    """`release-notes:OCPBUGS-1:4.16.3:known` is a note of 4.16.3."""
    return key.split(":")[2]
