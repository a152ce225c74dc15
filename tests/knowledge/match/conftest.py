"""A small index of invented bugs, some of which resemble each other."""

import pytest

from knowledge.library import Library
from knowledge.model.facts import Facts, Quote
from knowledge.model.records import Kind, Report, Source
from tests.support.matching import match_text
from tests.support.records import ingest, issue, note, release

LEDGER_PANIC = """\
panic: runtime error: invalid memory address or nil pointer dereference
goroutine 41 [running]:
k8s.io/apimachinery/pkg/util/runtime.HandleCrash(0x0)
example.com/tally/pkg/ledger.(*Book).Seal(0x0)
\t/src/tally/pkg/ledger/book.go:71 +0x2b
example.com/tally/pkg/ledger.(*Clerk).CloseDay(0xc0001)
\t/src/tally/pkg/ledger/clerk.go:30 +0x11
sigs.k8s.io/controller-runtime/pkg/internal/controller.(*Controller).worker(0xc0002)"""

PORTER = """The porter-agent rollout never ends when a porter-agent pod cannot be scheduled.
```
E0304 09:15:00.000123 1 sync.go:88] giving up on quarterly rollout after draining spare lanes: daemonset porter-agent lost its parking permit
I0304 09:15:01.000123 1 sync.go:90] Polished every brass handle in the east lobby corridor
```"""


def runbook(name, meaning):
    stated = Facts(cause=Quote(meaning, "Meaning"))
    return Report(Source.RUNBOOKS, name, kind=Kind.RUNBOOK, title=name, description=meaning, stated=stated)


REPORTS = [
    issue("DEMO-1", title="The tally operator panics at midnight", description=f"```\n{LEDGER_PANIC}\n```"),
    issue("DEMO-2", title="Rollout of porter-agent never ends", description=PORTER),
    issue(
        "DEMO-3",
        title="Snapshots fail on vSphere",
        description="```\nerror: snapshot quiescing was vetoed by the guest freezer helper\n```",
    ),
    note(
        "DEMO-4",
        "4.16.5",
        "Previously, gadget updates failed with the following error: sprocket checksum drifted, refusing to "
        "engage the flywheel. With this release, the checksum is computed correctly.",
    ),
    issue(
        "DEMO-5",
        title="The kube-controller-manager crashes when a lighthouse beacon is renamed",
        description="Renaming a lighthouse beacon makes the kube-controller-manager crash in a loop.",
    ),
    runbook("TurbineBladeAtLimit", "A turbine blade spins at the highest speed allowed."),
    runbook("TurbineBladeLimit", "A turbine blade spins faster than allowed."),
    release("4.16.2", "RHBA-2024:1002", "2024-07-09"),
    release("4.16.5", "RHBA-2024:1005", "2024-07-30"),
]


@pytest.fixture
def library(db):
    library = Library(db)
    ingest(library, *REPORTS)
    return library


@pytest.fixture
def ledger_panic():
    return LEDGER_PANIC


@pytest.fixture
def match(library):
    def match(text, version=None, explain=False):
        return match_text(library, text, version, explain=explain)

    return match
