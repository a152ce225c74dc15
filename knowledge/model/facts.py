"""The facts about a bug, each with the place that it came from.

Texts are plain, apart from `inline code` and blocks between ``` lines, which keep their exact spelling.
A `source` reads well after a quote: "comment 2", "doc text", "4.16.3 release notes".
"""

from enum import StrEnum

from msgspec import Struct


class Stored(Struct, frozen=True, omit_defaults=True):
    """A value that is kept as JSON in databases and exports: add fields with defaults, never rename one."""


class Hazard(StrEnum):
    """Why a step deserves a second look before it is run."""

    DELETES = "deletes"
    RESTARTS = "restarts"
    PRINTS_SECRET = "prints-secret"


class Harm(StrEnum):
    """What a bug does to a cluster, worst first."""

    DATA_LOSS = "data-loss"
    OUTAGE = "outage"
    STUCK_UPDATE = "stuck-update"
    CRASH = "crash"
    EXPOSURE = "exposure"  # of secrets, or to an attacker
    DEGRADATION = "degradation"
    HARMLESS = "harmless"  # before the next, since a note on a harmless error still says "error"
    FAILURE = "failure"


class Role(StrEnum):
    """What a guide's messages are in a paste, where they do not name a cause."""

    WRAPPER = "wrapper"  # they say what failed; the reason is inside them or in another line
    CONSEQUENCE = "consequence"  # a fault in its own right, which often follows from another
    SIDE_REMARK = "side-remark"  # healthy clusters log them too


class Quote(Stored, frozen=True):
    text: str
    source: str
    suspected: bool = False  # the writer hedged


class Step(Stored, frozen=True):
    text: str
    source: str
    untried: bool = False  # the report says that nobody has tried it
    inferred: bool = False  # an entry's own advice, which the original report does not state
    hazards: tuple[Hazard, ...] = ()


class Mention(Stored, frozen=True):
    """A version ("4.9.31", "OADP 1.4.2") or stream ("4.9") that a report ties to the bug."""

    version: str
    source: str
    in_notes: bool = False  # its release notes print the bug as a known issue


class Fix(Stored, frozen=True):
    """A shipped fix. Whichever of version and erratum is missing is looked up when the bug is read."""

    version: str | None = None
    erratum: str | None = None
    source: str = ""
    caveat: str = ""  # completes "4.2.13 ...", as in "only improves the error message"
    unflags: bool = False  # a risk's `fixedIn`: all that is known is that the update is no longer flagged
    is_partial: bool = False  # its source limits it to less than a cure
    # Where the update graph and the release notes name different releases of the stream, the one of each.
    by_graph: str = ""
    by_notes: str = ""
    bug: str = ""  # the id of a layered product's backport, if the bug is shown under another


class Twin(Stored, frozen=True):
    """The bug that is likeliest to be the same fault."""

    id: str
    fixes: tuple[Fix, ...]


class RiskRule(Stored, frozen=True):
    """A test of whether an update risk applies to a cluster. The first that can be evaluated decides."""

    risk: str
    promql: str = ""  # empty if the risk applies always


class Case(Stored, frozen=True):
    """One specific cause of a guide's fault. Where a paste shows it, it answers in the guide's place."""

    title: str
    when: tuple[str, ...] = ()  # words that pick this case, once the paste is known to be about the guide
    error_lines: tuple[str, ...] = ()  # messages that find the guide and pick this case by themselves
    url: str = ""
    cause: Quote | None = None
    checks: tuple[Step, ...] = ()
    steps: tuple[Step, ...] = ()


class Facts(Stored, frozen=True):
    """What one report, or a whole family of them, says. An empty field means "not stated"."""

    cause: Quote | None = None
    impact: Quote | None = None
    condition: str = ""  # completes "4.3.5 is affected if ...", as in "the cluster is on AWS"
    checks: tuple[Step, ...] = ()  # read-only ways to confirm that this is the bug
    steps: tuple[Step, ...] = ()
    error_lines: tuple[str, ...] = ()  # lines that the report itself singles out as the symptom
    component: str = ""
    platforms: tuple[str, ...] = ()
    openshift: bool = False  # or a layered product with known versions; if not, they stay empty
    seen: tuple[Mention, ...] = ()
    introduced: tuple[Mention, ...] = ()
    unaffected: tuple[Mention, ...] = ()
    listed: tuple[str, ...] = ()  # an update risk's complete list of affected versions
    fixes: tuple[Fix, ...] = ()
    dismissed: str = ""  # the resolution of a report that was closed as not a bug
    guards: tuple[Fix, ...] = ()  # changes that only block an update or add a warning, and so are no fixes
    rules: tuple[RiskRule, ...] = ()  # an update risk's, in order
    patterns: tuple[str, ...] = ()  # RE2 expressions that the source recognises the fault by
    severity: str = ""  # of a CVE: Low, Moderate, Important or Critical
    product: str = ""  # the key of a layered product, such as "logging"; empty for OpenShift itself
    cases: tuple[Case, ...] = ()  # a guide's specific causes
    tasks: tuple[str, ...] = ()  # what a procedure does, in words that complete "How do I ..."
    role: Role | None = None  # of a guide's own messages, and not its cases'
    harms: tuple[Harm, ...] = ()  # worst first
    areas: tuple[str, ...] = ()  # the parts of a cluster that it is in, such as "storage"
    scopes: tuple[str, ...] = ()  # the uses or kinds of cluster that it is limited to, such as "installation"
    on_arrival: bool = False  # only the update into an affected release meets it, and not running one
    twin: Twin | None = None  # known only of a whole family
