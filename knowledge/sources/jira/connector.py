"""Jira's REST API: version 3 on Cloud, version 2 on Data Center."""

import re
from collections.abc import Collection, Iterator
from datetime import datetime
from functools import cached_property
from json import dumps

import msgspec
from msgspec import Struct

from knowledge.model.records import Report, Withdrawal
from knowledge.settings import several
from knowledge.sources.jira import JiraSettings
from knowledge.sources.jira.report import DOC_TEXT_FIELDS, TARGET_FIELDS
from knowledge.sources.jira.rest import read_issue
from knowledge.sources.sync.batches import SyncCursor
from knowledge.sources.sync.trackers import Connection, Json, Listed, Presence, moment
from knowledge.text.ids import bug_url
from knowledge.web.client import Query, Web, authorization
from knowledge.web.replies import HttpReply, RefusedError, complaint, error_text

_PAGE = 100
_MOST_EMBEDDED = 20  # comments in a search result
_FIELDS = (
    "summary,description,project,issuetype,components,status,resolution,versions,fixVersions,"
    "issuelinks,comment,security,updated"
)
_CUSTOM_FIELDS = (*TARGET_FIELDS, *DOC_TEXT_FIELDS)  # their ids differ from site to site
_BAD_CREDENTIALS = (
    "Jira did not accept the credentials, and would show only what anyone can see. Check the token."
    " Jira Cloud also needs the account's email, and for a token with scopes the address"
    " https://api.atlassian.com/ex/jira/CLOUD_ID."
)
_GATEWAY = re.compile(r"/ex/jira/[^/]+$")  # where scoped tokens work


class QueryError(RefusedError):
    """Jira rejected a JQL query."""

    def __init__(self, reply: HttpReply) -> None:
        super().__init__(complaint(reply), reply.status)
        self.text = error_text(reply)


class _Results(Struct, rename="camel"):
    issues: list[Json]
    total: int | None = None  # Data Center
    next_page_token: str | None = None  # Cloud
    is_last: bool = False


class _CommentPage(Struct):
    comments: list[Json]
    total: int | None = None


class _FieldName(Struct):
    id: str
    name: str = ""


class _ServerInfo(Struct, rename="camel"):
    base_url: str = ""


class JiraConnection(Connection[JiraSettings]):
    def __init__(self, settings: JiraSettings, cursor: SyncCursor) -> None:
        super().__init__(settings, cursor)
        self.url = settings.url.rstrip("/")
        self._web = Web(settings.url, authorization(settings.token_env, settings.email))
        self._at_gateway = bool(_GATEWAY.search(self.url))
        self._cloud = True
        self._connected = False

    def pages(self, since: datetime | None) -> Iterator[list[Listed]]:
        return self._search(self._jql(since))

    def _search(self, jql: str, fields: str = "") -> Iterator[list[Listed]]:
        self._connect(jql)
        query: Query = {
            "jql": jql,
            "maxResults": _PAGE,
            "fields": fields or self._all_fields,
        }
        for issues in self._search_cloud(query) if self._cloud else self._search_data_center(query):
            yield list(map(as_listed, issues))

    def _connect(self, jql: str) -> None:
        if self._connected:
            return
        self._cloud = self._at_gateway or self._has_cloud_search(jql)
        # Bad credentials give an anonymous or empty result, with status 200.
        if self.authenticated:
            reply = self._get("myself", allow=(401, 403, 404))
            if reply.status in (401, 403) and "scope" not in error_text(reply).lower():
                raise RefusedError(_BAD_CREDENTIALS)
        self._connected = True

    def _results(self, path: str, query: Query) -> _Results:
        reply = self._get(path, query, allow=(400,))
        if not reply.ok:
            raise QueryError(reply)
        return reply.json(_Results)

    def read(self, listed: Listed) -> Report | Withdrawal:
        record = self._report(listed.document)
        fields = _fields(listed.document)
        if isinstance(record, Withdrawal) or _is_whole(fields.get("comment")):
            return record
        comments: list[Json] = []
        while True:
            query: Query = {"startAt": len(comments), "maxResults": _PAGE}
            page = self._get(f"issue/{listed.number}/comment", query).json(_CommentPage)
            comments += page.comments
            if not page.comments or len(comments) >= (page.total or 0):
                break
        whole = {"comments": comments, "total": len(comments)}
        return self._report(listed.document | {"fields": fields | {"comment": whole}})

    def presence(self, number: str) -> Presence:
        reply = self._get(f"issue/{number}", {"fields": "security"}, allow=(403, 404))
        if reply.ok:
            return Presence.PRESENT
        says_so = re.search("does not exist|permission to see", complaint(reply), re.IGNORECASE)
        return Presence.GONE if says_so else Presence.NOT_FOUND

    def _jql(self, since: datetime | None) -> str:
        terms = []
        if projects := [dumps(name, ensure_ascii=False) for name in several(self._settings.project)]:
            terms.append(
                f"project in ({', '.join(projects)})" if projects[1:] else f"project = {projects[0]}"
            )
        if own := re.split(r"(?i)\border by [\w\s,]+$", self._settings.jql)[0].strip():
            terms.append(f"({own})")
        if since or not terms:  # Cloud refuses a query with no bounds
            terms.append(changed_since(since))
        # Ordered by the time of the last change, an edit would move an issue and hide another.
        return f"{' AND '.join(terms)} ORDER BY key ASC"

    def _has_cloud_search(self, jql: str) -> bool:
        """Whether it is Jira Cloud. Data Center answers version 3 with "not found" or with its login page."""
        try:
            reply = self._web.get(
                f"{self.url}/rest/api/3/search/jql", {"jql": jql, "maxResults": 1}, allow=range(400, 500)
            )
        except RefusedError:
            return False
        return reply.status not in (404, 405) and (
            reply.ok or reply.status == 400 or self._settings.email != "" or not self.authenticated
        )

    def _search_cloud(self, query: Query) -> Iterator[list[Json]]:
        """The pages of a search. One may be short or empty: only the token tells whether more follow."""
        while True:
            results = self._results("search/jql", query)
            yield results.issues
            if results.is_last or results.next_page_token in (None, "", query.get("nextPageToken")):
                return
            query = query | {"nextPageToken": results.next_page_token or ""}

    def _search_data_center(self, query: Query) -> Iterator[list[Json]]:
        start, total = 0, 0
        while True:
            results = self._results("search", query | {"startAt": start})
            # Issues that vanish behind us pull as many unread ones across the edge of the page.
            vanished, total = total - (results.total or 0), results.total or 0
            if vanished > 0:
                start = max(start - vanished, 0)
                continue
            yield results.issues
            start += len(results.issues)
            if not results.issues or (results.total is not None and start >= results.total):
                return

    @property
    def _all_fields(self) -> str:
        return ",".join((_FIELDS, *self._names))

    @cached_property
    def _names(self) -> dict[str, str]:
        reply = self._get("field", allow=(401, 403, 404))
        fields = reply.json(list[_FieldName]) if reply.ok else []
        return {field.id: field.name for field in fields if field.name.lower() in _CUSTOM_FIELDS}

    def _get(self, path: str, query: Query | None = None, allow: Collection[int] = ()) -> HttpReply:
        reply = self._web.get(f"{self.url}/rest/api/{3 if self._cloud else 2}/{path}", query, allow=allow)
        if re.search("FAILED|DENIED", reply.headers.get("X-Seraph-LoginReason", "")):
            raise RefusedError(_BAD_CREDENTIALS)
        return reply

    def _report(self, issue: Json) -> Report | Withdrawal:
        record = read_issue(
            issue, names=self._names, base_url=self._site, include_private=self._include_private
        )
        if isinstance(record, Report) and not self._site:  # a link to the gateway would lead nowhere
            return msgspec.structs.replace(record, url=bug_url(record.id))
        return record

    @cached_property
    def _site(self) -> str:
        """Where people read the issues; empty if the gateway does not tell."""
        if not self._at_gateway:
            return self.url
        reply = self._get("serverInfo", allow=(401, 403, 404))
        return reply.json(_ServerInfo).base_url if reply.ok else ""


def as_listed(issue: Json) -> Listed:
    return Listed(str(issue.get("key")), moment(_fields(issue).get("updated")), issue)


def changed_since(since: datetime | None) -> str:
    """A JQL term for changes since then, in epoch milliseconds: a date would be in the account's zone."""
    return f"updated >= {int(since.timestamp()) * 1000 if since else 0}"


def _fields(issue: Json) -> Json:
    fields = issue.get("fields")
    return fields if isinstance(fields, dict) else {}


def _is_whole(embedded: object) -> bool:
    try:
        page = msgspec.convert(embedded, _CommentPage)
    except msgspec.ValidationError:
        return False
    return (page.total or 0) <= len(page.comments) != _MOST_EMBEDDED
