"""Stand-ins for Bugzilla, Jira and GitHub, with the limits and traps that their documentation describes."""

import re
from base64 import b64encode
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone
from urllib.parse import quote

from tests.support.services.server import LOGIN_PAGE, Request, Response, Server, conditional

TOKEN, EMAIL = "stand-in-token", "bot@example.test"
PRODUCT = "OpenShift Container Platform"


def closing_comment(erratum: str) -> str:
    return (
        "Since the problem described in this bug report should be\nresolved in a recent advisory, it has been"
        " closed with a\nresolution of ERRATA.\n\nFor information on the advisory, and where to find the"
        f" updated\nfiles, follow the link below.\n\nhttps://access.redhat.com/errata/{erratum}"
    )


@dataclass
class Ticket:
    number: int
    title: str
    description: str
    changed: datetime
    comments: list[str] = field(default_factory=list)
    private_comments: list[str] = field(default_factory=list)
    private: bool = False
    shipped: bool = False
    release_note: str = ""
    pull_request: bool = False
    clone_of: int | None = None

    @property
    def thread(self) -> list[tuple[str, bool]]:
        return [(text, False) for text in self.comments] + [(text, True) for text in self.private_comments]


class Tracker(Server):
    """Its clock moves on an hour with every change."""

    def __init__(self) -> None:
        super().__init__()
        self.tickets: dict[int, Ticket] = {}
        self.now = datetime(2025, 3, 1, tzinfo=UTC)

    def add(self, number: int, title: str = "", description: str = "It fails.", **fields) -> None:
        self.tickets[number] = Ticket(number, title or f"Fault number {number}", description, self.now)
        self.change(number, **fields)

    def fill(self, count: int) -> None:
        for number in range(1, count + 1):
            self.add(1000 + number, comments=["Seen again."])

    def change(self, number: int, **fields) -> None:
        self.now += timedelta(hours=1)
        vars(self.tickets[number]).update({"changed": self.now} | fields)

    def ship(self, number: int, erratum: str) -> None:
        self.change(number, shipped=True, comments=[*self.tickets[number].comments, closing_comment(erratum)])

    def visible(self, known: bool, since: datetime | None = None) -> list[Ticket]:
        tickets = (self.tickets[number] for number in sorted(self.tickets))
        return [one for one in tickets if (known or not one.private) and (not since or one.changed >= since)]


def _time(text: str) -> datetime | None:
    return datetime.strptime(text, "%Y-%m-%dT%H:%M:%S%z") if text else None


class Bugzilla(Tracker):
    @property
    def source(self) -> dict:
        return {"kind": "bugzilla", "url": self.url, "product": PRODUCT}

    def id(self, number: int) -> str:
        return f"BZ#{number}"

    def answer(self, request: Request) -> Response:
        authorization = request.headers.get("Authorization")
        if authorization not in (None, f"Bearer {TOKEN}"):
            return self._error(306, 400, "The API key you specified is invalid.")
        if request.path == "/rest/bug":
            return self._search(request, bool(authorization))
        found = re.fullmatch(r"/rest/bug/(\d+)(/comment)?", request.path)
        if not found:
            return self._error(32614, 404, "A REST API resource was not found.")
        ticket = self.tickets.get(int(found[1]))
        if ticket is None:
            return self._error(101, 404, f"Bug #{found[1]} does not exist.")
        if ticket.private and not authorization:
            return self._error(102, 401, f"You are not authorized to access bug #{found[1]}.")
        if not found[2]:
            return Response({"bugs": [self._bug(ticket, request)]})
        comments = [
            {"id": ticket.number * 100 + count, "count": count, "text": text, "is_private": private}
            for count, (text, private) in enumerate([(ticket.description, False), *ticket.thread])
            if authorization or not private
        ]
        return Response({"bugs": {found[1]: {"comments": comments}}, "comments": {}})

    def _search(self, request: Request, known: bool) -> Response:
        if request.value("offset") and not request.value("limit"):
            return self._error(50, 400, "The function requires a limit argument.")
        tickets = self.visible(known, _time(request.value("last_change_time")))
        if numbers := request.value("id"):
            tickets = [ticket for ticket in tickets if str(ticket.number) in numbers.split(",")]
        if request.value("order") != "bug_id":
            tickets.sort(key=lambda ticket: ticket.changed)
        if PRODUCT not in (request.values("product") or [PRODUCT]):
            tickets = []
        cap = 1000 if known else 20  # applied without a word
        start, limit = int(request.value("offset", "0")), min(int(request.value("limit", "20")) or cap, cap)
        return Response({"bugs": [self._bug(ticket, request) for ticket in tickets[start : start + limit]]})

    def _bug(self, ticket: Ticket, request: Request) -> dict:
        bug = {
            "id": ticket.number,
            "summary": ticket.title,
            "product": PRODUCT,
            "component": ["Storage"],
            "version": ["4.16"],
            "target_release": ["---"],
            "status": "CLOSED" if ticket.shipped else "NEW",
            "resolution": "ERRATA" if ticket.shipped else "",
            "groups": ["redhat"] if ticket.private else [],
            "dupe_of": None,
            "cf_clone_of": ticket.clone_of,
            "cf_release_notes": ticket.release_note,
            "cf_fixed_in": "",
            "last_change_time": f"{ticket.changed:%Y-%m-%dT%H:%M:%SZ}",
        }
        wanted = request.value("include_fields", ",".join(bug)).split(",")
        return {name: value for name, value in bug.items() if name in wanted}

    def _error(self, code: int, status: int, message: str) -> Response:
        return Response({"error": True, "code": code, "message": message}, status)


class JiraDataCenter(Tracker):
    api = 2
    authorization = f"Bearer {TOKEN}"
    release_note_field = "customfield_20001"  # not Red Hat's id, so it must be looked up by name
    tells_of_failed_login = True
    unknown_key = "An issue with key '{}' does not exist for field 'key'."  # None: such a key is ignored
    anonymous_access = True
    prefix = ""  # of the API's paths

    def __init__(self) -> None:
        super().__init__()
        self.moved: dict[str, int] = {}  # a key that now leads to the ticket of this number

    def visible(self, known: bool, since: datetime | None = None) -> list[Ticket]:
        return super().visible(known, since) if known or self.anonymous_access else []

    @property
    def source(self) -> dict:
        return {"kind": "jira", "url": self.url, "project": "OCPBUGS"}

    def id(self, number: int) -> str:
        return f"OCPBUGS-{number}"

    def answer(self, request: Request) -> Response:
        if not request.path.startswith(f"{self.prefix}/rest/api/{self.api}/"):
            return LOGIN_PAGE if self.api == 2 else self._error(410, "The requested API has been removed.")
        given = request.headers.get("Authorization")
        response = self._route(
            request.path[len(f"{self.prefix}/rest/api/2/") :], request, given == self.authorization
        )
        if given not in (None, self.authorization) and self.tells_of_failed_login:
            response.headers["X-Seraph-LoginReason"] = "AUTHENTICATED_FAILED"
        return response

    def _route(self, path: str, request: Request, known: bool) -> Response:
        if path == "myself":
            return Response({"name": "bot"}) if known else self._error(401, "You are not authenticated.")
        if path == "field":
            return Response([{"id": self.release_note_field, "name": "Release Note Text"}])
        if path == ("search" if self.api == 2 else "search/jql"):
            return self._search(request, known)
        found = re.fullmatch(r"issue/OCPBUGS-(\d+)(/comment)?", path)
        ticket = self.tickets.get(self.moved.get(f"OCPBUGS-{found[1]}", int(found[1]))) if found else None
        if ticket not in self.visible(known):
            return self._error(404, "Issue does not exist or you do not have permission to see it.")
        if found[2]:
            return Response(self._comments(ticket, known, int(request.value("startAt", "0")), 10))
        return Response(self._issue(ticket, request, known))

    def _search(self, request: Request, known: bool) -> Response:
        found = re.fullmatch(
            r'(?:project = "(\w+)"(?: AND \(.*\))?|key in \(.*\))(?: AND updated >= (\d+))? ORDER BY key ASC',
            request.value("jql"),
        )
        if not found:
            return self._error(400, "Error in the JQL Query.")
        since = datetime.fromtimestamp(int(found[2]) / 1000, UTC) if found[2] else None
        tickets = self.visible(known, since) if found[1] in ("OCPBUGS", None) else []
        if keys := re.findall(r"[A-Z]+-\d+", request.value("jql")):
            numbers = {self.id(one.number): one.number for one in self.visible(known)} | self.moved
            if self.unknown_key and (unknown := [key for key in keys if key not in numbers]):
                return self._error(400, *map(self.unknown_key.format, unknown))
            tickets = [one for one in tickets if one.number in map(numbers.get, keys)]
        start = int(request.value("startAt" if self.api == 2 else "nextPageToken", "0"))
        end = start + min(int(request.value("maxResults", "50")), 20)  # pages may be short
        page = {"issues": [self._issue(ticket, request, known) for ticket in tickets[start:end]]}
        if self.api == 2:
            return Response(page | {"startAt": start, "total": len(tickets)})
        return Response(page | ({"nextPageToken": str(end)} if end < len(tickets) else {"isLast": True}))

    def _issue(self, ticket: Ticket, request: Request, known: bool) -> dict:
        changed = ticket.changed.astimezone(timezone(timedelta(hours=-8)))
        fields = {
            "summary": ticket.title,
            "description": self._text(ticket.description),
            "project": {"key": "OCPBUGS", "name": "OpenShift Bugs"},
            "status": {"name": "Closed" if ticket.shipped else "New"},
            "resolution": {"name": "Done-Errata"} if ticket.shipped else None,
            "versions": [{"name": "4.16"}],
            "security": {"name": "Red Hat Employee"} if ticket.private else None,
            "comment": self._comments(ticket, known, 0, 20),
            "issuelinks": [{"type": {"name": "Cloners"}, "outwardIssue": {"key": self.id(ticket.clone_of)}}]
            * bool(ticket.clone_of),
            "updated": f"{changed:%Y-%m-%dT%H:%M:%S.000%z}",
            self.release_note_field: self._text(ticket.release_note) if ticket.release_note else None,
        }
        wanted = request.value("fields").split(",")
        if wanted == [""]:
            return {"id": str(ticket.number)}
        shown = {name: value for name, value in fields.items() if name in wanted}
        return {"id": str(ticket.number), "key": self.id(ticket.number), "fields": shown}

    def _comments(self, ticket: Ticket, known: bool, start: int, limit: int) -> dict:
        comments = [
            {"id": str(at), "body": self._text(text)}
            | ({"visibility": {"type": "group", "value": "Red Hat Employee"}} if private else {})
            for at, (text, private) in enumerate(ticket.thread, 1)
            if known or not private
        ]
        return {"startAt": start, "total": len(comments), "comments": comments[start : start + limit]}

    def _text(self, text: str) -> object:
        return text

    def _error(self, status: int, *messages: str) -> Response:
        return Response({"errorMessages": messages, "errors": {}}, status)


class JiraCloud(JiraDataCenter):
    api = 3
    authorization = "Basic " + b64encode(f"{EMAIL}:{TOKEN}".encode()).decode()

    @property
    def source(self) -> dict:
        return super().source | {"email": EMAIL}

    def _text(self, text: str) -> object:
        paragraphs = [
            {"type": "paragraph", "content": [{"type": "text", "text": p}]} for p in text.split("\n\n")
        ]
        return {"type": "doc", "version": 1, "content": paragraphs}


class JiraGateway(JiraCloud):
    """Where tokens with scopes work. This one lacks the scope to read its own account."""

    prefix = "/ex/jira/0a1b2c"
    site = "https://widgets.example.test"

    def __init__(self) -> None:
        super().__init__()
        self.url += self.prefix

    def _route(self, path: str, request: Request, known: bool) -> Response:
        if not known:
            return Response({"code": 401, "message": "Unauthorized"}, 401)
        if path == "myself":
            return Response({"code": 401, "message": "Unauthorized; scope does not match"}, 401)
        return (
            Response({"baseUrl": self.site}) if path == "serverInfo" else super()._route(path, request, known)
        )


class GitHub(Tracker):
    repo = "example/widget-operator"

    @property
    def source(self) -> dict:
        return {"kind": "github", "url": self.url, "repo": self.repo}

    def id(self, number: int) -> str:
        return f"{self.repo}#{number}"

    def answer(self, request: Request) -> Response:
        if request.headers.get("Authorization") not in (None, f"Bearer {TOKEN}"):
            return Response({"message": "Bad credentials"}, 401)
        found = re.fullmatch(rf"/repos/{self.repo}/issues(?:/(\d+)(/comments)?)?", request.path)
        if not found:
            return Response({"message": "Not Found"}, 404)
        if not found[1]:
            tickets = self.visible(True, _time(request.value("since")))
            tickets = [one for one in tickets if request.value("state") == "all" or not one.shipped]
            if request.value("sort") == "updated":
                tickets.sort(key=lambda one: one.changed, reverse=request.value("direction") != "asc")
            return self._page(request, [self._issue(ticket) for ticket in tickets])
        ticket = self.tickets.get(int(found[1]))
        if ticket is None:
            return Response({"message": "This issue was deleted"}, 410)
        if found[2]:
            return self._page(
                request, [{"id": at, "body": text} for at, text in enumerate(ticket.comments, 1)]
            )
        return Response(self._issue(ticket))

    def _page(self, request: Request, items: list) -> Response:
        page, size = int(request.value("page", "1")), min(int(request.value("per_page", "30")), 20)
        following = re.sub(r"&page=\d+", "", request.target) + f"&page={page + 1}"
        link = f'<{self.url}{quote(following, safe="/?&=%")}>; rel="next"'
        headers = {"Link": link} if page * size < len(items) else {}
        return conditional(request, Response(items[(page - 1) * size : page * size], headers=headers))

    def _issue(self, ticket: Ticket) -> dict:
        kind = "pull" if ticket.pull_request else "issues"
        return {
            "number": ticket.number,
            "title": ticket.title,
            "body": ticket.description,
            "html_url": f"https://github.example.test/{self.repo}/{kind}/{ticket.number}",
            "state": "closed" if ticket.shipped else "open",
            "comments": len(ticket.comments),
            "updated_at": f"{ticket.changed:%Y-%m-%dT%H:%M:%SZ}",
        } | ({"pull_request": {}} if ticket.pull_request else {})
