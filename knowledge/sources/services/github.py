"""GitHub's issues API."""

from collections.abc import Iterator
from datetime import datetime

from knowledge.model.records import Report
from knowledge.sources.github.rest import read_issue
from knowledge.sources.services.pull import SyncCursor
from knowledge.sources.services.replies import HttpReply, ServiceError
from knowledge.sources.services.settings import GitHub, several
from knowledge.sources.services.tokens import authorization
from knowledge.sources.services.tracking import Connection, Json, Listed, Presence, moment
from knowledge.sources.services.web import Query, Web

_ACCEPT = "application/vnd.github+json"
_PAGE = 100
_FIRST_PAGE = "first page"  # its validator is kept, because it holds the latest changes


class GitHubConnection(Connection[GitHub]):
    def __init__(self, settings: GitHub, cursor: SyncCursor) -> None:
        super().__init__(settings, cursor)
        self.url = f"{settings.api}/repos/{settings.repository}"
        self._web = Web(settings.api, authorization(settings.token_env))
        self.checks_per_pull = 100 if self._web.authenticated else 10  # of 5,000 requests an hour, or of 60
        self.validator = cursor.checkpoints.get(_FIRST_PAGE, "")
        self._labels = several(settings.labels)

    def checkpoints(self) -> dict[str, str]:
        return {_FIRST_PAGE: self.validator}

    def pages(self, since: datetime | None) -> Iterator[list[Listed]]:
        # Newest first: an edit then repeats an issue on the next page, where oldest first would hide one.
        query: Query = {"state": "all", "sort": "updated", "direction": "desc", "per_page": _PAGE}
        if since:
            query["since"] = f"{since:%Y-%m-%dT%H:%M:%SZ}"
        if self._labels:
            query["labels"] = ",".join(self._labels)
        first = self._web.get(f"{self.url}/issues", query, accept=_ACCEPT, validator=self.validator)
        if first.unchanged:
            return
        for page in self._pages_from(first):
            if issues := [issue for issue in page if "pull_request" not in issue]:
                yield [Listed(str(one.get("number")), moment(one.get("updated_at")), one) for one in issues]
        self.validator = first.validator

    def read(self, listed: Listed) -> Report:
        comments: list[Json] = []
        if listed.document.get("comments") != 0:
            url = f"{self.url}/issues/{listed.number}/comments"
            first = self._web.get(url, {"per_page": _PAGE}, accept=_ACCEPT)
            comments = [comment for page in self._pages_from(first) for comment in page]
        report = read_issue(listed.document, comments)
        assert report is not None  # pull requests are not listed
        return report

    def presence(self, number: str) -> Presence:
        reply = self._web.get(f"{self.url}/issues/{number}", accept=_ACCEPT, allow=(404, 410))
        return {404: Presence.NOT_FOUND, 410: Presence.GONE}.get(reply.status, Presence.PRESENT)

    def _pages_from(self, reply: HttpReply) -> Iterator[list[Json]]:
        visited = set()
        yield reply.json(list[Json])
        while url := reply.next_page:
            if url in visited:
                raise ServiceError(f"The pages of {reply.url} link in a circle.")
            visited.add(url)
            reply = self._web.get(url, accept=_ACCEPT)
            yield reply.json(list[Json])
