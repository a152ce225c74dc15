import textwrap
from random import Random

import msgspec
import pytest

from benchmarks.corpus import Inventor
from benchmarks.pastes import disguise, healthy_lines
from knowledge.logs.paste import read_paste
from knowledge.match.applicability import Environment
from knowledge.match.matcher import Matcher
from knowledge.model.answer import Verdict
from knowledge.model.facts import Facts
from knowledge.model.records import Kind, Report, Source
from knowledge.store.corrections import Corrections
from knowledge.versions.version import Version
from tests.support.matching import match_text
from tests.support.records import ingest, issue, note

NIL = "panic: runtime error: invalid memory address or nil pointer dereference\ngoroutine 9 [running]:\n"
SEAL = "example.com/tally/pkg/ledger.(*Book).Seal(0x0)\n"
CLOSE_DAY = "example.com/tally/pkg/ledger.(*Clerk).CloseDay(0xc0)\n"
ROLLOUT = "giving up on quarterly rollout after draining spare lanes: daemonset porter-agent lost its parking permit"
VETOED = "error: snapshot quiescing was vetoed by the guest freezer helper"
SPROCKET = 'update of "blue" failed: sprocket checksum drifted, refusing to engage the flywheel'

CLAIMED = {
    "a trace": (NIL + SEAL + CLOSE_DAY, "DEMO-1"),
    "a trace without its top": (CLOSE_DAY, "DEMO-1"),
    "files only, from another build": ("/b/ledger/book.go:99\n/b/ledger/clerk.go:12", "DEMO-1"),
    "a method in a sentence": ("nil pointer in `ledger.(*Book).Seal`, seen before?", "DEMO-1"),
    "places in a sentence": ("it panics at book.go:71, called from clerk.go:30", "DEMO-1"),
    "a message": (f"E1201 01:02:03.000001 7 other.go:5] {ROLLOUT}", "DEMO-2"),
    "a fragment that a note quotes": (SPROCKET, "DEMO-4"),
    "a description, abbreviated": ("KCM crashes whenever we rename a lighthouse beacon", "DEMO-5"),
    "an alert": ("[FIRING:1] TurbineBladeLimit prod critical", "TurbineBladeLimit"),
    "its namesake": ("- alertname = TurbineBladeAtLimit\n- severity = warning", "TurbineBladeAtLimit"),
    "an alert's text, with part of its name": (
        "TurbineBlade spins faster than allowed, over the limit.",
        "TurbineBladeLimit",
    ),
    "an alert's name alone": ("TurbineBladeLimit", "TurbineBladeLimit"),
}
NOT_CLAIMED = {
    "a bare panic": NIL,
    "generic frames": NIL
    + "sigs.k8s.io/controller-runtime/pkg/internal/controller.(*Controller).worker(0x1)",
    "the same panic in other code": NIL + "example.com/tally/pkg/audit.(*Trail).Walk(0x0)",
    "other code under the same caller": NIL + "example.com/tally/pkg/audit.(*Trail).Walk(0x0)\n" + CLOSE_DAY,
    "a fault in the caller itself": NIL + CLOSE_DAY,
    "another kind of fault": "panic: runtime error: index out of range [1]\n" + SEAL + CLOSE_DAY,
    "another object": f"E1201 01:02:03.000001 7 a.go:5] {ROLLOUT.replace('porter-agent', 'dns-default')}",
    "another cause": "E1201 01:02:03.000001 7 a.go:5] giving up on quarterly rollout after draining spare lanes: keystore rejected malformed kerberos ticket",
    "another platform": f"on AWS:\n{VETOED}",
    "another component": "our backup operator crashes when a lighthouse beacon is renamed",
    "a nearly equal alert": "[FIRING:1] TurbineBladeOverLimit\nA turbine blade spins faster than allowed.",
    "a resolved alert": "[RESOLVED] TurbineBladeLimit prod critical",
    "an alert in passing": "reminder that the page about TurbineBladeLimit moved to the new wiki this week",
    "healthy output in the thread": "I0304 09:15:01.000123 1 sync.go:90] Polished every brass handle in the east lobby corridor",
    "a mention": "we rename the lighthouse beacon for the kube-controller-manager on Friday",
    "trouble that is over": "the KCM crash from renaming the lighthouse beacon is fixed now",
    "a stock phrase": "dial tcp 10.0.0.1:443: connect: connection refused",
    "search syntax": 'error: "porter" OR NEAR(rollout*, 3) ^ -',
    "nothing": "",
}


def claim(answer):
    return answer.results[0].bug.id if answer.verdict == Verdict.MATCH else None


@pytest.mark.parametrize(("text", "expected"), CLAIMED.values(), ids=CLAIMED)
def test_claimed(match, text, expected):
    assert claim(match(text)) == expected


@pytest.mark.parametrize("text", NOT_CLAIMED.values(), ids=NOT_CLAIMED)
def test_not_claimed(match, text):
    assert claim(match(text)) is None


def test_the_decisions_hold_in_a_larger_index(library, match):
    ingest(
        library,
        *(issue(f"X{b.key}", title=b.title, description=b.description) for b in Inventor(1).bugs(2500)),
    )
    assert {name: claim(match(text)) for name, (text, _) in CLAIMED.items()} == {
        name: expected for name, (_, expected) in CLAIMED.items()
    }
    assert [name for name, text in NOT_CLAIMED.items() if claim(match(text))] == []


@pytest.mark.parametrize("seed", range(12))
def test_any_wrapper_gives_the_same_claim_and_signature(match, seed):
    answer = match(disguise([ROLLOUT], Random(seed)))
    assert (claim(answer), answer.signature) == ("DEMO-2", match(disguise([ROLLOUT], Random(99))).signature)


def test_one_error_among_thousands_of_lines(match):
    noise = healthy_lines(2000, Random(0))
    noise += [
        f"error: shard {'x' * (n % 40)}q{'y' * (n // 40)} failed its nightly audit twice" for n in range(300)
    ]
    answer = match("\n".join([*noise, VETOED, *noise]))
    assert (claim(answer), answer.results[0].matched) == ("DEMO-3", (VETOED,))


def test_two_errors_do_not_cancel_each_other(match):
    answer = match(f"{VETOED}\nerror: {ROLLOUT}")
    assert answer.verdict == Verdict.MATCH
    assert {result.bug.id for result in answer.results[:2]} == {"DEMO-2", "DEMO-3"}


def test_two_bugs_that_fit_equally_are_both_shown(library, match):
    story = (
        "Nightly archives of the harbour database are truncated whenever pruning overlaps with compaction."
    )
    ingest(library, issue("DEMO-6", title="Harbour archives are truncated", description=f"{story}\n{VETOED}"))
    answer = match(VETOED)
    assert answer.verdict == Verdict.RELATED
    assert {result.bug.id for result in answer.results[:2]} == {"DEMO-3", "DEMO-6"}


def test_a_summary_and_its_thread_do_not_cancel_each_other(library, match, ledger_panic):
    stated = Facts(error_lines=(ledger_panic,))
    ingest(library, Report(Source.ENTRY, "sealed-book", title="Closing the day crashes tally", stated=stated))
    answer = match(ledger_panic)
    assert answer.verdict == Verdict.MATCH
    assert {result.bug.id for result in answer.results[:2]} == {"DEMO-1", "sealed-book"}


def test_a_version_with_the_fix_lowers_a_bug_but_does_not_hide_it(match):
    before, after = match(SPROCKET, "4.16.2"), match(SPROCKET, "4.16.5")
    assert (before.verdict, after.verdict) == (Verdict.MATCH, Verdict.RELATED)
    assert after.results[0].bug.id == "DEMO-4"


def test_what_a_fixed_build_logs_is_not_the_signature(library, match):
    logged = "error: quota ledger refuses negative crate totals from the warehouse"
    ingest(
        library,
        issue("DEMO-7", description=f"With the fix we get a proper error instead:\n```\n{logged}\n```"),
    )
    assert claim(match(logged)) is None


def test_a_correction_stops_the_claim_until_it_is_withdrawn(library, match):
    answer = match(VETOED)
    corrections, keys = Corrections(library.db), answer.results[0].bug.keys
    corrections.reject(answer.signature, keys, "U1")
    assert claim(match(f"Mar 04 09:15:00 node-a crio[7]: {VETOED}")) is None
    assert claim(match(SPROCKET)) == "DEMO-4"
    corrections.withdraw(answer.signature, keys)
    assert claim(match(VETOED)) == "DEMO-3"


def test_talk_has_no_signature(match):
    assert match("lunch is at noon").signature == ""


def test_more_evidence_gives_more_confidence(match):
    pastes = ["the snapshot failed", "snapshot quiescing failed", VETOED]
    confidences = [
        next((r.confidence for r in match(text).results if r.bug.id == "DEMO-3"), 0) for text in pastes
    ]
    assert confidences[0] < confidences[1] < confidences[2]


@pytest.mark.parametrize(
    ("keywords", "expected"),
    [
        ("vmware", ["DEMO-3"]),
        ("vpshere snapshots", ["DEMO-3"]),
        ("kcm", ["DEMO-5"]),
        ("kcm snapshot", []),
        ('"', []),
    ],
)
def test_keywords(library, keywords, expected):
    assert [library.bugs.get(family).id for family in Matcher(library).search(keywords)] == expected


def test_a_frame_with_odd_characters_can_be_indexed_and_asked(library, match):
    trace = 'Traceback (most recent call last):\nFile "/my app+1/fold it.py", line 3, in crease\n  x()\nKeyError: 4'
    ingest(library, issue("DEMO-8", description=trace))
    assert claim(match(trace)) == "DEMO-8"


def test_a_short_line_that_someone_taught_is_claimed_only_as_a_whole(library, match):
    ingest(
        library,
        Report(
            Source.TEAM, "lease", title="Lease", stated=Facts(error_lines=("failed to flush lease queue",))
        ),
    )
    assert claim(match("E1201 01:02:03.000001 7 a.go:5] failed to flush lease queue")) == "lease"
    assert claim(match("E1201 01:02:03.000001 7 a.go:5] failed to flush audit queue")) is None


@pytest.mark.parametrize("width", [80, 120])
def test_a_folded_paste_gives_the_same_answer(match, width):
    line = f"E1201 01:02:03.000001 7 other.go:5] {ROLLOUT}"
    for text in line, line.replace("porter-agent", "dns-default"):
        cut = "\n".join(text[at : at + width] for at in range(0, len(text), width))
        assert match(cut).results == match(textwrap.fill(text, width)).results == match(text).results


def test_a_teams_page_and_its_entry_do_not_cancel_each_other(library, match):
    error = "error: tide table import rejected: lunar phase column is ambiguous"
    stated = Facts(error_lines=(error,))
    ingest(
        library,
        Report(Source.ENTRY, "tides", title="The almanac's export changed", stated=stated),
        Report(Source.PAGE, "postmortem-14", title="Ferries left at the wrong hour", stated=stated),
    )
    assert claim(match(error)) in {"tides", "postmortem-14"}


def test_a_tools_boilerplate_is_no_evidence(library, match):
    def terraform(resource):
        return (
            "Error: Provider produced inconsistent result after apply\n"
            f"Error: When applying changes to {resource}, provider produced an unexpected new value\n"
            "Error: This is a bug in the provider, which should be reported in the provider's own issue tracker."
        )

    ingest(library, issue("DEMO-9", description=terraform("module.moat.castle_drawbridge_winch")))
    assert claim(match(terraform("module.barn.farm_hayloft_ladder"))) is None


def test_a_bug_of_large_clusters_needs_a_sign_of_one(library, match):
    error = "error: timed out flushing sluice batch"
    ingest(library, issue("DEMO-9", title="Sluices lag with more than 60 worker nodes", description=error))
    assert (claim(match(error)), claim(match(f"we have 240 nodes\n{error}"))) == (None, "DEMO-9")


def test_the_clusters_platform_counts_as_the_pastes(library):
    answers = [match_text(library, VETOED, None, 3, platform=one) for one in ("vsphere", "aws")]
    assert list(map(claim, answers)) == ["DEMO-3", None]


def test_the_platform_that_a_reporter_ran_on_does_not_limit_the_bug(library, match):
    error = "error: tide table import rejected: lunar phase column is ambiguous"
    ingest(library, issue("DEMO-9", description=f"Seen on a new Azure cluster.\n```\n{error}\n```"))
    assert claim(match(f"on AWS:\n{error}")) == "DEMO-9"


def test_of_two_like_bugs_the_one_near_the_askers_version_leads(library, match):
    ingest(
        library,
        note("DEMO-10", "4.9.0", "Previously, the gondola cable slipped because a winch lost its grease."),
        note("DEMO-11", "4.17.0", "A frozen pulley let a cable slip off the gondola at night."),
    )
    leaders = [match("error: gondola cable slipped", one).results[0].bug.id for one in ("4.8.3", "4.16.2")]
    assert leaders == ["DEMO-10", "DEMO-11"]


@pytest.mark.parametrize(
    ("reported", "pasted"),
    [
        ("The bucket policy could not be read.", "error: GetBucketPolicy"),
        ("The DHCP options association was lost.", "error: module.aws_vpc_dhcp_options_association"),
        ("A cluster role binding was made twice.", "error: clusterrolebindings"),
        ("The `nodeport` was lost.", "error: node port"),
        ("The allocator was stuck.", "error: allocation"),
        ("A conflict was not retried.", "error: the object has been modified"),
    ],
)
def test_a_described_fault_is_found_by_other_forms_of_its_words(library, match, reported, pasted):
    ingest(library, note("DEMO-9", "4.16.5", reported))
    assert match(pasted).candidates[0] == "DEMO-9"


def test_a_bug_that_sets_an_alert_off_follows_its_runbook_on_the_versions_that_have_it(library, match):
    ingest(library, note("DEMO-9", "4.16.5", "Previously, a stale gauge made `TurbineBladeLimit` fire."))
    answers = [match("[FIRING:1] TurbineBladeLimit prod", version) for version in ("4.16.2", "4.16.5")]
    shown = [[result.bug.id for result in answer.results if result.worth_showing] for answer in answers]
    assert shown == [["TurbineBladeLimit", "DEMO-9"], ["TurbineBladeLimit"]]


def test_a_cve_is_found_by_keywords_and_never_for_a_paste(library, match):
    title = "crafted parchment overflows the scriptorium buffer and crashes the illuminator"
    ingest(library, Report(Source.ENTRY, "CVE-2099-1", kind=Kind.CVE, title=title))
    assert "CVE-2099-1" not in match(f"error: {title}").candidates
    assert len(Matcher(library).search("scriptorium")) == 1


def test_an_error_in_the_middle_of_a_reports_long_log_is_found(library, match):
    error = "E0914 03:12:45.118204 1 tide.go:5] tide table rejected: lunar phase column is ambiguous"
    noise = healthy_lines(1000, Random(0))
    ingest(library, issue("DEMO-9", description="\n".join([*noise, error, *noise])))
    assert claim(match(error)) == "DEMO-9"


def test_profiles_without_the_newest_fields_still_answer(library, match):
    for report, body in library.db.execute("SELECT report, body FROM profiles").fetchall():
        shorter = msgspec.msgpack.encode(msgspec.msgpack.decode(body)[:15])
        library.db.execute("UPDATE profiles SET body = ? WHERE report = ?", [shorter, report])
    assert claim(match(VETOED)) == "DEMO-3"


def test_a_description_with_typos_still_finds_its_bug(match):
    answer = match("kube-controler-manager crashes after a lighthuose beacon was renamed")
    assert answer.results[0].bug.id == "DEMO-5"


def test_one_match_serves_both_versions_of_an_update(library):
    fixed, affected = Version.parse("4.16.5"), Version.parse("4.16.2")
    verdicts = [
        Matcher(library).match(read_paste(SPROCKET), Environment(versions), 1).verdict
        for versions in ((fixed,), (fixed, affected), (affected, fixed))
    ]
    assert verdicts == [Verdict.RELATED, Verdict.MATCH, Verdict.MATCH]


def test_only_a_trace_or_a_name_is_beyond_doubt(match, ledger_panic):
    assert [match(text).beyond_doubt for text in (ledger_panic, VETOED)] == [True, False]


def test_the_error_that_a_teams_page_singles_out_needs_no_platform(library, match):
    stated = Facts(error_lines=("tide resolver: upstream budget exhausted",), platforms=("vsphere",))
    ingest(library, Report(Source.PAGE, "tides", title="Lookups time out", stated=stated))
    assert claim(match("tide resolver: upstream budget exhausted")) == "tides"


@pytest.mark.parametrize("case", CLAIMED)
def test_screening_passes_what_would_be_claimed(library, case):
    text, bug = CLAIMED[case]
    answer = Matcher(library).screen(read_paste(text), Environment(), guides=True)
    assert (answer.verdict, answer.results[0].bug.id) == (Verdict.MATCH, bug)


def test_screening_stops_an_unknown_error_until_it_is_confirmed(library, match):
    text, matcher = "error: the marmalade turnstile jammed while counting umbrellas", Matcher(library)
    assert matcher.screen(read_paste(text), Environment(), guides=True) is None
    library.corrections.confirm(match(text).signature, library.bugs.find("DEMO-5").keys, "U1")
    assert matcher.screen(read_paste(text), Environment(), guides=True).results[0].bug.id == "DEMO-5"
