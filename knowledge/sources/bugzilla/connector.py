"""Bugzilla's REST API."""

from collections.abc import Generator, Iterator
from datetime import datetime

from msgspec import Struct

from knowledge.model.records import Report, Withdrawal
from knowledge.settings import several
from knowledge.sources.bugzilla import BugzillaSettings
from knowledge.sources.bugzilla.rest import read_bug
from knowledge.sources.sync.batches import SyncCursor
from knowledge.sources.sync.trackers import Connection, Json, Listed, Presence, moment
from knowledge.web.client import Query, Web, authorization
from knowledge.web.replies import HttpReply, RefusedError, complaint

_PAGE = 100  # larger pages time out; anonymous ones are cut to 20 without a word
_LEAST_CAP = 20
_FIELDS = (
    "id,summary,product,component,status,resolution,version,target_release,groups,dupe_of,"
    "last_change_time,duplicates,target_milestone,cf_release_notes,cf_fixed_in,cf_clone_of"
)
_MISSING, _DENIED = 101, 102
_REFUSALS = (401, 403, 404)


class _Bugs(Struct):
    bugs: list[Json]


class _RawComments(Struct):
    comments: list[Json]


class _CommentsByBug(Struct):
    bugs: dict[str, _RawComments]


class _ErrorCode(Struct):
    code: int = 0


class BugzillaConnection(Connection[BugzillaSettings]):
    def __init__(self, settings: BugzillaSettings, cursor: SyncCursor) -> None:
        super().__init__(settings, cursor)
        self.url = settings.url.rstrip("/").removesuffix("/bug").removesuffix("/rest")
        self._web = Web(settings.url, authorization(settings.token_env))

    def pages(self, since: datetime | None) -> Iterator[list[Listed]]:
        query: Query = {
            "product": several(self._settings.product),
            "component": several(self._settings.component),
            "include_fields": _FIELDS,
            "order": "bug_id",
            "limit": _PAGE,
        }
        if since:
            query["last_change_time"] = f"{since:%Y-%m-%dT%H:%M:%SZ}"
        # A bug that vanishes behind us pulls an unread one across the edge of the page. There is no total
        # to tell of that, so a search that may have had such an edge is run twice.
        if (yield from self._search(query)) >= _LEAST_CAP:
            yield []  # or a search of one page would seem stuck on it
            yield from self._search(query)

    def look_up(self, numbers: list[str], since: datetime | None, fields: str = _FIELDS) -> list[Listed]:
        """Those of these bugs that can be seen and have changed since then, in the same order."""
        query: Query = {"include_fields": fields, "order": "bug_id", "limit": _PAGE}
        if since:
            query["last_change_time"] = f"{since:%Y-%m-%dT%H:%M:%SZ}"
        found: dict[str, Listed] = {}
        # A reply may be cut short without a word, so the rest are asked for until none of them comes.
        while rest := [number for number in numbers if number not in found]:
            reply = self._web.get(f"{self.url}/rest/bug", query | {"id": ",".join(rest)}, allow=_REFUSALS)
            if _says_gone(reply):  # one bug fails them all
                halves = (rest[: len(rest) // 2], rest[len(rest) // 2 :]) if rest[1:] else ()
                found |= {one.number: one for half in halves for one in self.look_up(half, since, fields)}
                break
            if not reply.ok:
                raise RefusedError(complaint(reply))
            page = {listed.number: listed for listed in _listed(reply.json(_Bugs).bugs)}
            if page.keys() <= found.keys():
                break
            found |= page
        return [found[number] for number in numbers if number in found]

    def visible(self, numbers: list[str]) -> set[str]:
        return {listed.number for listed in self.look_up(numbers, None, "id")}

    def _search(self, query: Query) -> Generator[list[Listed], None, int]:
        """Returns how many bugs it listed."""
        offset = 0
        while bugs := self._web.get(f"{self.url}/rest/bug", query | {"offset": offset}).json(_Bugs).bugs:
            yield _listed(bugs)
            offset += len(bugs)
        return offset

    def read(self, listed: Listed) -> Report | Withdrawal:
        bare = self._report(listed.document, None)
        if isinstance(bare, Withdrawal):
            return bare
        reply = self._web.get(f"{self.url}/rest/bug/{listed.number}/comment", allow=_REFUSALS)
        if _says_gone(reply):
            return Withdrawal(bare.key, private=True)
        if not reply.ok:
            raise RefusedError(complaint(reply))
        thread = reply.json(_CommentsByBug).bugs.get(listed.number)
        return self._report(listed.document, thread.comments if thread else None)

    def presence(self, number: str) -> Presence:
        reply = self._web.get(f"{self.url}/rest/bug/{number}", {"include_fields": "id"}, allow=_REFUSALS)
        if _says_gone(reply):
            return Presence.GONE
        if not reply.ok:
            raise RefusedError(complaint(reply))
        return Presence.PRESENT

    def _report(self, bug: Json, comments: list[Json] | None) -> Report | Withdrawal:
        return read_bug(bug, comments=comments, base_url=self.url, include_private=self._include_private)


def _listed(bugs: list[Json]) -> list[Listed]:
    return [Listed(str(bug.get("id")), moment(bug.get("last_change_time")), bug) for bug in bugs]


def _says_gone(reply: HttpReply) -> bool:
    return not reply.ok and reply.body.startswith(b"{") and reply.json(_ErrorCode).code in (_MISSING, _DENIED)
