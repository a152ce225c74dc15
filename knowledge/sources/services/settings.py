"""The `[[source]]` and `[errata]` tables of the configuration. Every field is a key that people write."""

import re
from datetime import date
from typing import ClassVar
from urllib.parse import urlsplit

from msgspec import Struct, to_builtins
from msgspec.structs import force_setattr

from knowledge.versions.version import Version

OneOrMore = str | tuple[str, ...]

_DEPRECATED_VEX = re.compile(r"(https://(?:security\.)?access\.redhat\.com/(?:security/)?data/csaf/v2/vex)/*")


def several(value: OneOrMore) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the configuration file, in which a mistyped key is an error."""


class _Source(Table, frozen=True, tag_field="kind"):
    name: str = ""
    url: str = ""

    follows: ClassVar[bool] = False  # it reads what the other sources name, and so runs after them
    _incidental: ClassVar[tuple[str, ...]] = ()  # keys that may change without the source starting over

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

    @property
    def selection(self) -> dict[str, object]:
        """The keys that decide what the source gives."""
        return {key: value for key, value in to_builtins(self).items() if key not in self._incidental}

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


class LinkedBugs(_Source, frozen=True, tag="linked-bugs"):
    bugzilla: str = ""  # a tracker that is left out is not contacted
    jira: str = ""
    bugzilla_token_env: str = ""
    jira_token_env: str = ""
    jira_email: str = ""

    follows = True
    _incidental = ("bugzilla_token_env", "jira_token_env", "jira_email")

    def __post_init__(self) -> None:
        if self.url:
            raise ValueError("linked-bugs takes its addresses from `bugzilla` and `jira`, not from `url`")
        for key in "bugzilla", "jira":
            if url := getattr(self, key):
                check_url(key, url)
            check_token_env(getattr(self, f"{key}_token_env"), f"{key}_token_env")

    @property
    def bugzilla_settings(self) -> Bugzilla:
        return Bugzilla(url=self.bugzilla, token_env=self.bugzilla_token_env)

    @property
    def jira_settings(self) -> Jira:
        return Jira(url=self.jira, token_env=self.jira_token_env, email=self.jira_email)


class Download(_Source, frozen=True):
    """Public files. A token only raises the host's limit on requests."""

    token_env: str = ""

    _incidental = ("token_env",)

    def __post_init__(self) -> None:
        super().__post_init__()
        check_token_env(self.token_env)


class ReleaseNotes(Download, frozen=True, tag="release-notes"):
    url: str = "https://raw.githubusercontent.com/openshift/openshift-docs"
    streams: OneOrMore = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        for stream in several(self.streams):
            if Version.parse(stream) is None:
                raise ValueError(f'`streams` holds "{stream}", which is not a stream such as "4.16"')


class UpdateRisks(Download, frozen=True, tag="update-risks"):
    url: str = "https://api.openshift.com/api/upgrades_info/graph-data"


class Runbooks(Download, frozen=True, tag="runbooks"):
    url: str = "https://api.github.com/repos/openshift/runbooks/tarball/master"


class PrometheusRunbooks(Download, frozen=True, tag="prometheus-runbooks"):
    url: str = "https://codeload.github.com/prometheus-operator/runbooks/tar.gz/refs/heads/main"


class Hive(Download, frozen=True, tag="hive"):
    url: str = "https://raw.githubusercontent.com/openshift/hive/master/config/configmaps/install-log-regexes-configmap.yaml"


class Docs(Download, frozen=True, tag="docs"):
    url: str = "https://raw.githubusercontent.com/openshift/lightspeed-rag-content/main/ocp-product-docs-plaintext/4.21"

    @property
    def is_folder(self) -> bool:
        """Whether `url` is one version's folder of pages, rather than an archive."""
        return Version.parse(self.url.rstrip("/").rpartition("/")[2]) is not None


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


SourceSettings = (
    Bugzilla
    | Jira
    | GitHub
    | LinkedBugs
    | ReleaseNotes
    | UpdateRisks
    | Runbooks
    | PrometheusRunbooks
    | Hive
    | Docs
    | Folder
)


class Errata(Table, frozen=True):
    """What is not configured is not fetched."""

    update_service: str = ""
    channels: OneOrMore = ()
    advisories: str = ""
    vex: str = ""

    def __post_init__(self) -> None:
        for key in "update_service", "advisories", "vex":
            if url := getattr(self, key):
                check_url(key, url)
        if self.channels and not self.update_service:
            raise ValueError("`channels` needs `update_service`")
        if deprecated := _DEPRECATED_VEX.fullmatch(self.vex):  # earlier releases' `init` wrote it
            force_setattr(self, "vex", f"{deprecated[1]}-feed")

    @property
    def configured(self) -> bool:
        return bool(self.update_service or self.advisories or self.vex)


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


def check_token_env(name: str, key: str = "token_env") -> None:
    if name and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError(f"`{key}` must be the name of an environment variable in capitals, not the token")
