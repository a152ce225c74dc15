from itertools import permutations

from knowledge.family.compose import compose
from knowledge.family.summary import ReportSummary
from knowledge.model.facts import Facts, Fix, Mention, Quote, Step
from knowledge.model.records import Kind, Source
from knowledge.versions.catalogue import Catalogue


def member(
    source, id_, *, kind=Kind.BUG, title=None, url=None, aliases=(), duplicate=False, part="", **facts
):
    title = f"{source} title" if title is None else title
    return ReportSummary(
        f"{source}:{id_}{part}",
        source,
        id_,
        kind,
        title,
        url,
        aliases,
        duplicate=duplicate,
        facts=Facts(**facts),
    )


def bug(*members):
    """Also checks that the order of the members is of no account."""
    (only,) = {compose(order, [], Catalogue()) for order in permutations(members)}
    return only


ENTRY = member(Source.ENTRY, "stuck-drain", cause=Quote("Written down.", "team entry"))
NOTE = member(Source.RELEASE_NOTES, "OCPBUGS-12", cause=Quote("Published.", "4.30.1 release notes"))
THREAD = member(
    Source.JIRA, "OCPBUGS-12", cause=Quote("Said.", "comment 2"), steps=(Step("Restart it.", "comment 3"),)
)


def test_each_fact_comes_from_its_best_source():
    assert bug(NOTE, THREAD).facts.cause.text == "Published."
    whole = bug(ENTRY, NOTE, THREAD)
    assert (whole.facts.cause.text, whole.facts.steps[0].text) == ("Written down.", "Restart it.")
    assert (whole.title, whole.source) == ("entry title", Source.ENTRY)


def test_a_backports_doc_text_beats_the_originals_comments_and_says_whose_it_is():
    backport = member(Source.JIRA, "OCPBUGS-99", cause=Quote("Documented.", "doc text"))
    assert bug(THREAD, backport).facts.cause == Quote("Documented.", "OCPBUGS-99 doc text")


def test_a_settled_cause_beats_a_suspected_one():
    guess = member(Source.JIRA, "OCPBUGS-1", cause=Quote("Maybe.", "comment 1", suspected=True))
    assert bug(guess, THREAD).facts.cause.text == "Said."


def test_the_id_is_a_trackers_and_the_link_follows_it():
    whole = bug(ENTRY, NOTE)
    assert (whole.id, whole.aliases) == ("OCPBUGS-12", ("stuck-drain",))
    assert whole.url.endswith("/browse/OCPBUGS-12")
    assert bug(member(Source.ENTRY, "stuck-drain", aliases=("BZ#1234567",))).id == "BZ#1234567"


def test_the_original_is_shown_rather_than_a_backport_or_an_older_duplicate():
    duplicate = member(Source.JIRA, "OCPBUGS-3", duplicate=True)
    assert bug(duplicate, THREAD, member(Source.JIRA, "OCPBUGS-100")).id == "OCPBUGS-12"


def test_a_risk_keeps_its_name_when_it_only_links_to_a_bug():
    assert (
        bug(member(Source.UPDATE_RISKS, "SlowDrain", kind=Kind.UPDATE_RISK, aliases=("OCPBUGS-12",))).id
        == "SlowDrain"
    )


def test_a_known_issue_that_a_later_note_fixes_shows_the_fix():
    issues = [
        member(
            Source.RELEASE_NOTES,
            "OCPBUGS-12",
            kind=Kind.KNOWN_ISSUE,
            part=each,
            seen=(Mention(each, "notes"),),
        )
        for each in ("4.29", "4.30", "4.31")
    ]
    fixing = member(Source.RELEASE_NOTES, "OCPBUGS-12", fixes=(Fix("4.31"), Fix("4.30.8")))
    whole = bug(*issues, fixing)
    assert [fix.version for fix in whole.facts.fixes] == ["4.30.8", "4.31.0"]
    assert [mention.version for mention in whole.facts.seen] == ["4.29", "4.30"]
    assert whole.kind == Kind.BUG


def test_only_a_family_with_no_standing_report_is_dismissed():
    dismissed = member(Source.JIRA, "OCPBUGS-2", dismissed="NOTABUG")
    duplicate = member(Source.JIRA, "OCPBUGS-3", duplicate=True, dismissed="DUPLICATE")
    assert bug(dismissed).facts.dismissed == "NOTABUG"
    assert bug(dismissed, duplicate).facts.dismissed == "NOTABUG"
    assert bug(THREAD, duplicate).facts.dismissed == ""
    assert bug(THREAD, dismissed).facts.dismissed == ""


def test_attached_error_lines_change_nothing_else():
    attached = member(Source.TEAM, "OCPBUGS-12", title="", error_lines=("error: drain is stuck",))
    whole = bug(THREAD, attached)
    assert (whole.title, whole.source, whole.facts.error_lines) == (
        "jira title",
        Source.JIRA,
        ("error: drain is stuck",),
    )


def test_an_entry_corrects_a_mined_introduction():
    mined = member(Source.JIRA, "OCPBUGS-12", introduced=(Mention("4.30.1", "comment 1"),))
    written = member(Source.ENTRY, "OCPBUGS-12", introduced=(Mention("4.30.5", "team entry"),))
    assert [mention.version for mention in bug(mined, written).facts.introduced] == ["4.30.5"]


def test_a_bugzilla_that_names_no_site_gets_no_link_to_red_hats():
    assert bug(member(Source.BUGZILLA, "BZ#12")).url is None
    assert bug(member(Source.THREAD, "BZ#12")).url == "https://bugzilla.redhat.com/show_bug.cgi?id=12"


def test_a_risk_keeps_its_name_when_its_bug_is_indexed():
    risk = member(Source.UPDATE_RISKS, "WetWick", kind=Kind.UPDATE_RISK, aliases=("OCPBUGS-12",))
    assert (bug(risk, NOTE).id, bug(risk, NOTE).aliases) == ("WetWick", ("OCPBUGS-12",))


def test_a_backports_note_does_not_repeat_the_cause_as_the_impact():
    said = Quote("As published.", "4.29.9 release notes")
    assert bug(NOTE, member(Source.RELEASE_NOTES, "OCPBUGS-13", impact=said)).facts.impact is None
    known = member(Source.RELEASE_NOTES, "OCPBUGS-13", kind=Kind.KNOWN_ISSUE, impact=said)
    assert bug(NOTE, known).facts.impact == said
