"""The `[[source]]` and `[errata]` tables of the configuration. Every field is a key that people write."""

import re
from datetime import date
from urllib.parse import urlsplit

from msgspec import Struct

from knowledge.versions.version import Version

OneOrMore = str | tuple[str, ...]


def several(value: OneOrMore) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the configuration file, in which a mistyped key is an error."""


class _Source(Table, frozen=True, tag_field="kind"):
    name: str = ""
    url: str = ""

    def __post_init__(self) -> None:
        check_url("url", self.url)

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def label(self) -> str:
        """What logs, the status and the stored reports call this source."""
        parts = (self.kind, urlsplit(self.url).netloc, *self._selectors())
        return self.name or " ".join(filter(None, parts))

    def _selectors(self) -> tuple[str, ...]:
        return ()


class Tracker(_Source, frozen=True):
    token_env: str = ""  # no default: a token is sent only where the configuration says that it belongs
    since: date | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_token_env(self.token_env)


class Bugzilla(Tracker, frozen=True, tag="bugzilla"):
    product: OneOrMore = ()
    component: OneOrMore = ()

    def _selectors(self) -> tuple[str, ...]:
        return several(self.product) + several(self.component)


class Jira(Tracker, frozen=True, tag="jira"):
    project: OneOrMore = ()
    jql: str = ""
    email: str = ""  # Cloud wants it beside the token; without it, the token is Data Center's

    def _selectors(self) -> tuple[str, ...]:
        return (*several(self.project), self.jql)


class GitHub(Tracker, frozen=True, tag="github"):
    url: str = "https://api.github.com"
    repo: str = ""
    labels: OneOrMore = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not re.fullmatch(r"[\w.-]+/[\w.-]+", self.repository):
            raise ValueError('`repo` must name a repository, as in "openshift/installer"')

    @property
    def repository(self) -> str:
        """`owner/name`, from `repo` or else from the end of `url`."""
        return self.repo or "/".join(urlsplit(self.url).path.strip("/").split("/")[-2:])

    @property
    def api(self) -> str:
        """The API's root, also where `url` is the repository's page or its address in the API."""
        root = self.url.rstrip("/").removesuffix(f"/{self.repository}").removesuffix("/repos")
        return root.replace("://github.com", "://api.github.com")

    def _selectors(self) -> tuple[str, ...]:
        return (self.repository, *several(self.labels))


class ReleaseNotes(_Source, frozen=True, tag="release-notes"):
    url: str = "https://raw.githubusercontent.com/openshift/openshift-docs"
    streams: OneOrMore = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        for stream in several(self.streams):
            if Version.parse(stream) is None:
                raise ValueError(f'`streams` holds "{stream}", which is not a stream such as "4.16"')


class UpdateRisks(_Source, frozen=True, tag="update-risks"):
    url: str = "https://api.openshift.com/api/upgrades_info/graph-data"


class Runbooks(_Source, frozen=True, tag="runbooks"):
    url: str = "https://api.github.com/repos/openshift/runbooks/tarball/master"


class Folder(_Source, frozen=True, tag="path"):
    path: str = ""

    def __post_init__(self) -> None:
        if not self.location:
            raise ValueError("`path` must name a file or a folder")

    @property
    def location(self) -> str:
        """`path`, or else `url`, which every other kind of source uses."""
        return self.path or self.url.removeprefix("file://")

    def _selectors(self) -> tuple[str, ...]:
        return (self.location,)


SourceSettings = Bugzilla | Jira | GitHub | ReleaseNotes | UpdateRisks | Runbooks | Folder


class Errata(Table, frozen=True):
    """What is not configured is not fetched."""

    update_service: str = ""
    channels: OneOrMore = ()
    advisories: str = ""

    def __post_init__(self) -> None:
        for key, url in (("update_service", self.update_service), ("advisories", self.advisories)):
            if url:
                check_url(key, url)
        if self.channels and not self.update_service:
            raise ValueError("`channels` needs `update_service`")

    @property
    def configured(self) -> bool:
        return bool(self.update_service or self.advisories)


def check_url(key: str, url: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable():
        raise ValueError(f"`{key}` must be an address that begins with https:// or http://")
    if parts.username:
        raise ValueError(f"`{key}` must not hold credentials: put the token in the environment")


def check_token_env(name: str) -> None:
    if name and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError("`token_env` must be the name of an environment variable in capitals, not the token")
