"""GitHub's issues API."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from knowledge.model.records import Report
from knowledge.settings import several
from knowledge.sources.github import GitHubSettings
from knowledge.sources.github.rest import read_issue
from knowledge.sources.sync.batches import SyncCursor
from knowledge.sources.sync.trackers import Connection, Json, Listed, Presence, moment
from knowledge.web.client import Query, Web, authorization
from knowledge.web.replies import HttpReply, RefusedError, ServiceError

_ACCEPT = "application/vnd.github+json"
_PAGE = 100
_FIRST_PAGE = "first page"  # its validator is kept, because it holds the latest changes
_NEXT_PAGE = "next page"
_LISTED_UNTIL = "listed until"


class GitHubConnection(Connection[GitHubSettings]):
    def __init__(self, settings: GitHubSettings, cursor: SyncCursor) -> None:
        super().__init__(settings, cursor)
        self.url = f"{settings.api}/repos/{settings.repository}"
        self._web = Web(settings.api, authorization(settings.token_env))
        self.checks_per_pull = 100 if self._web.authenticated else 10  # of 5,000 requests an hour, or of 60
        self.validator = cursor.checkpoints.get(_FIRST_PAGE, "")
        self._labels = several(settings.labels)
        self._next_page = cursor.checkpoints.get(_NEXT_PAGE, "")
        self.listed_until = moment(cursor.checkpoints.get(_LISTED_UNTIL))

    def checkpoints(self) -> dict[str, str]:
        until = self.listed_until.isoformat() if self.listed_until and self._next_page else ""
        return {_FIRST_PAGE: self.validator, _NEXT_PAGE: self._next_page, _LISTED_UNTIL: until}

    def pages(self, since: datetime | None) -> Iterator[list[Listed]]:
        """Resumes at the page that the last pull did not finish: listing alone can use up the quota."""
        started, resumed = datetime.now(UTC), self._resume()
        first = resumed or self._first_page(since)
        if first.unchanged:
            return
        for reply in self._pages_from(first):
            page = [
                Listed(str(one.get("number")), moment(one.get("updated_at")), one)
                for one in reply.json(list[Json])
            ]
            if not self.listed_until and (changes := [one.changed for one in page if one.changed]):
                self.listed_until = min(max(changes), started)
            self._next_page = reply.next_page or ""
            yield [listed for listed in page if "pull_request" not in listed.document]
        self.validator = "" if resumed else first.validator

    def _resume(self) -> HttpReply | None:
        if self._next_page:
            with suppress(RefusedError):  # the link has expired
                return self._web.get(self._next_page, accept=_ACCEPT)
        self.listed_until = None
        return None

    def _first_page(self, since: datetime | None) -> HttpReply:
        # Newest first: an edit then repeats an issue on the next page, where oldest first would hide one.
        query: Query = {"state": "all", "sort": "updated", "direction": "desc", "per_page": _PAGE}
        if since:
            query["since"] = f"{since:%Y-%m-%dT%H:%M:%SZ}"
        if self._labels:
            query["labels"] = ",".join(self._labels)
        return self._web.get(f"{self.url}/issues", query, accept=_ACCEPT, validator=self.validator)

    def read(self, listed: Listed) -> Report:
        comments: list[Json] = []
        if listed.document.get("comments") != 0:
            url = f"{self.url}/issues/{listed.number}/comments"
            first = self._web.get(url, {"per_page": _PAGE}, accept=_ACCEPT)
            comments = [comment for page in self._pages_from(first) for comment in page.json(list[Json])]
        report = read_issue(listed.document, comments)
        assert report is not None  # pull requests are not listed
        return report

    def presence(self, number: str) -> Presence:
        reply = self._web.get(f"{self.url}/issues/{number}", accept=_ACCEPT, allow=(404, 410))
        return {404: Presence.NOT_FOUND, 410: Presence.GONE}.get(reply.status, Presence.PRESENT)

    def _pages_from(self, reply: HttpReply) -> Iterator[HttpReply]:
        visited = set()
        yield reply
        while url := reply.next_page:
            if url in visited:
                raise ServiceError(f"The pages of {reply.url} link in a circle.")
            visited.add(url)
            reply = self._web.get(url, accept=_ACCEPT)
            yield reply
