"""What a source yields, whatever its format. Dates and times are ISO 8601 strings, times in UTC."""

from enum import IntEnum, StrEnum

from knowledge.model.decisions import Decision
from knowledge.model.facts import Facts, Stored
from knowledge.model.lifecycle import LifeCycle
from knowledge.model.notices import StreamNotices


class Source(StrEnum):
    """The kind of place that a report comes from. Every export format of one tracker shares a value."""

    BUGZILLA = "bugzilla"
    JIRA = "jira"
    GITHUB = "github"
    THREAD = "thread"  # saved as text or as a web page
    RELEASE_NOTES = "release-notes"
    UPDATE_RISKS = "update-risks"
    RUNBOOKS = "runbooks"
    PROMETHEUS_RUNBOOKS = "prometheus-runbooks"
    HIVE = "hive"  # its patterns of failed installations
    DOCS = "docs"  # the product documentation, which is no longer read
    CVES = "cves"
    PAGE = "page"  # a team's postmortem or the like, in Markdown
    ENTRY = "entry"  # the YAML format
    STARTER = "starter"  # the bundled entries
    TEAM = "team"  # saved from Slack


class Kind(StrEnum):
    BUG = "bug"
    KNOWN_ISSUE = "known-issue"
    UPDATE_RISK = "update-risk"
    RUNBOOK = "runbook"
    GUIDE = "guide"  # an everyday fault, which is no defect of the product
    CVE = "cve"

    @property
    def has_versions(self) -> bool:
        """An alert or an everyday fault is the same in every version, and so gets no verdict."""
        return self not in (Kind.RUNBOOK, Kind.GUIDE)


class Comment(Stored, frozen=True):
    text: str
    number: int | None = None  # as the tracker shows it; without one, the position counts
    id: str = ""  # the tracker's own, which tells a comment seen twice from two comments
    created: str = ""


class Report(Stored, frozen=True, tag="report"):
    """One account of a fault, as its source gives it. Texts follow the convention in `facts`."""

    source: Source
    id: str
    part: str = ""  # tells apart reports of one source with one id, such as a bug's notes in two releases
    kind: Kind = Kind.BUG
    title: str = ""
    url: str | None = None
    aliases: tuple[str, ...] = ()  # ids of the same bug (clones, duplicates): they join families
    file_name: str = ""  # of a file that is one report, or a risk's own card: finds it, but joins nothing
    handle: str = ""  # what a separately saved `Discussion` calls this report
    product: str = ""
    component: str = ""
    status: str = ""
    resolution: str = ""
    versions: tuple[str, ...] = ()  # the tracker's "affects" field, as spelled there
    target_versions: tuple[str, ...] = ()  # "target" and "fix version" fields: plans, not shipped fixes
    fixed_in: str = ""  # Bugzilla's free-text field
    doc_text: str = ""  # the release note, in a tracker's field or as published
    description: str = ""
    comments: tuple[Comment, ...] = ()
    updated: str = ""
    author: str = ""  # of team knowledge only
    stated: Facts = Facts()  # facts that the source gives as such, and that need no extraction
    partial: bool = False  # this form holds only part of the report, so it adds to what is stored

    @property
    def key(self) -> str:
        """The report's lasting identity. Whatever people or the outbox record refers to this."""
        return f"{self.source}:{self.id}" + (f":{self.part}" if self.part else "")


class Discussion(Stored, frozen=True, tag="discussion"):
    """Comments saved apart from their report, which may be imported before or after them."""

    handle: str
    comments: tuple[Comment, ...]


class Withdrawal(Stored, frozen=True, tag="withdrawal"):
    """The source no longer has this report, or no longer shows it."""

    key: str
    at: str = ""  # when, if the source says
    private: bool = False  # its tracker restricted or deleted it, so no older copy may bring it back
    handle: str = ""  # of its comments, where they are saved apart

    @classmethod
    def restricting(cls, report: Report) -> "Withdrawal":
        return cls(report.key, report.updated, private=True, handle=report.handle)


class Authority(IntEnum):
    """Who says so about a release. Where two disagree, the higher one wins."""

    RELEASE_NOTES = 1
    CHANNEL_LIST = 2
    RELEASE_TABLE = 3
    UPDATE_SERVICE = 4


class Release(Stored, frozen=True, tag="release"):
    version: str
    authority: Authority
    erratum: str | None = None
    date: str | None = None
    shipped: bool | None = None  # False for a mere candidate; None if this source cannot tell
    packages: str | None = None  # the erratum of its RPM packages, which a CVE's fix often names


class Advisory(Stored, frozen=True, tag="advisory"):
    id: str
    title: str = ""
    severity: str = ""
    date: str | None = None
    release: str | None = None  # the OpenShift release that it belongs to
    bugs: tuple[str, ...] = ()  # CVEs too


class Edge(Stored, frozen=True, array_like=True):
    """An update that the service offers. With risks, it is recommended only where they do not apply."""

    start: str
    end: str
    risks: tuple[str, ...] = ()


class UpdateGraph(Stored, frozen=True, tag="graph"):
    """The edges of one channel. It replaces the channel's earlier graph."""

    channel: str
    edges: tuple[Edge, ...]


class Correction(Stored, frozen=True, tag="correction"):
    """What someone decided about pastes with this signature and this report's bug."""

    signature: str
    key: str
    user: str
    decision: Decision = Decision.REJECTED
    at: str = ""  # empty in the first format of exports


Record = (
    Report
    | Discussion
    | Withdrawal
    | Release
    | Advisory
    | UpdateGraph
    | Correction
    | StreamNotices
    | LifeCycle
)
