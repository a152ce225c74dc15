from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.extract.facts import extract
from knowledge.model.facts import Facts, Hazard, Quote, Step
from knowledge.model.records import Comment, Report, Source
from knowledge.sources.threads.text import read_thread

THREADS = [
    path.read_text(encoding="utf-8") for path in sorted((Path(__file__).parent / "threads").glob("*.txt"))
]


def bug(description="It fails.", *comments, product="OpenShift Container Platform", **fields):
    posts = tuple(map(Comment, comments))
    return Report(
        Source.BUGZILLA, "BZ#9900001", product=product, description=description, comments=posts, **fields
    )


def versions(facts):
    roles = {
        "seen": facts.seen,
        "introduced": facts.introduced,
        "unaffected": facts.unaffected,
        "fixed": facts.fixes,
    }
    return {role: " ".join(each.version or "?" for each in found) for role, found in roles.items() if found}


@pytest.mark.parametrize(
    ("comment", "wanted"),
    [
        ("We hit this on 4.9.2, 4.9.10 and 4.10.3.", {"seen": "4.9.2 4.9.10 4.10.3"}),
        ("It fails on 4.9.2 and 4.8.5 is fine.", {"seen": "4.9.2", "unaffected": "4.8.5"}),
        ("Seen after upgrading from 4.8.2 to 4.9.0.", {"seen": "4.9.0"}),
        ("Introduced in 4.6.16, fixed in 4.6.19.", {"introduced": "4.6.16", "fixed": "4.6.19"}),
        ("The regression is fixed in 4.6.19.", {"fixed": "4.6.19"}),
        ("The regression shipped in RHBA-2021:9001 (4.6.16).", {"introduced": "4.6.16"}),
        ("A customer on 4.9.7 is hitting this too.", {"seen": "4.9.7"}),
        ("Seen on 4.9.7 (updated from 4.9.2, which had no problem).", {"seen": "4.9.7"}),
        ("Everything from 4.9.4 on has this.", {"introduced": "4.9.4"}),
        (
            "The backport went out in RHBA-2021:9001, so 4.9.4 is the first release with the problem.",
            {"introduced": "4.9.4"},
        ),
        ("It fails with firmware 4.40.1 on the new hosts and 4.22.0 on the old.", {}),
        ("RHBA-2021:9001 (4.9.4) brought in the change to the buffer.", {"introduced": "4.9.4"}),
        (
            "I used the same file on 4.8.2 and it only logs a warning, so that one is fine.",
            {"unaffected": "4.8.2"},
        ),
        ("I get nothing like that on a new 4.9.3.", {}),
        ("The backport missed one build and shipped in RHBA-2021:9002.", {"fixed": "?"}),
        ("The backport missed RHBA-2021:9002.", {}),
        ("The field was introduced in 4.2.", {}),
        ("I could not reproduce it on 4.9.41.", {}),
        ("It does not happen any more on 4.9.41.", {}),
        ("Does it happen on 4.9.41?", {}),
        ("Maybe it is fixed in 4.9.35.", {}),
        ("It will be fixed in 4.9.35.", {}),
        ("It is not fixed in 4.9.35.", {}),
        ("Bug 9800001 was fixed in 4.9.21.", {}),
        ("It is fixed in 4.10.0-0.nightly-2022-01-01-101010.", {}),
        ("It also fails with kernel 4.18.0, CNV 4.9.2 and 4.9.3, and Ignition 3.2.0.", {}),
        ("It fails at 4.5 GB, on 10.4.9.31, and in release-4.9.", {}),
    ],
)
def test_what_a_comment_says_about_a_version(comment, wanted):
    assert versions(extract(bug("It fails.", comment))) == wanted


@pytest.mark.parametrize(
    ("comments", "wanted"),
    [
        (["Their lab (4.9.6, same hardware) has now begun to do it."], {"seen": "4.9.6"}),
        (["Their lab on 4.9.6 behaves normally."], {}),
        (["Broken since 4.9.8.", "Their lab (4.9.6) has now begun to do it."], {"introduced": "4.9.8"}),
        (["Fixed in 4.9.5.", "Their lab (4.9.6) has now begun to do it."], {"fixed": "4.9.5"}),
    ],
)
def test_a_sighting_that_no_cue_fits_counts_unless_the_thread_contradicts_it(comments, wanted):
    assert versions(extract(bug("It fails.", *comments))) == wanted


@pytest.mark.parametrize(
    ("fields", "printed", "wanted"),
    [
        ({"component": "oc"}, "$ oc version\nClient Version: 4.12.3", {"seen": "4.12.3"}),
        ({"component": "oc / update"}, "Client Version: 4.12.0-202301011200.p0", {"seen": "4.12"}),
        ({"title": "oc-mirror hangs"}, 'Client Version: version.Info{Major:"", GitVersion:"4.13.2"}', {"seen": "4.13.2"}),
        ({"component": "Networking"}, "$ oc version\nClient Version: 4.12.3", {}),
    ],
)  # fmt: skip
def test_a_clients_version_counts_only_for_a_bug_of_the_client(fields, printed, wanted):
    assert versions(extract(bug(f"It fails.\n\n{printed}", **fields))) == wanted


def test_a_history_in_the_version_field_is_not_affected():
    report = bug("Version-Release number of selected component:\n4.9.7 History of the cluster: 4.8.2, 4.9.1")
    assert versions(extract(report)) == {"seen": "4.9.7"}


def test_a_thread_without_headings_is_seen_on_the_first_release_that_oc_printed():
    text = "The ingress pods crash.\n\nServer Version: 4.9.7\n\nMine is healthy.\n\nServer Version: 4.9.30"
    assert versions(extract(read_thread(text, "saved"))) == {"seen": "4.9.7"}


@pytest.mark.parametrize("product", ["Fedora", "OpenShift Virtualization", "kubernetes/kubernetes"])
def test_another_products_versions_are_not_read(product):
    facts = extract(bug("It fails on 4.9.2.", "Fixed in 4.9.4.", product=product, versions=("4.9.2",)))
    assert (facts.openshift, versions(facts)) == (False, {})


OUR_CLUSTER = "Ingress is degraded on OpenShift 4.12.3. See `oc get co ingress`."


@pytest.mark.parametrize(
    ("project", "description", "field", "wanted"),
    [
        ("Platform Operations", OUR_CLUSTER, (), {"seen": "4.12.3"}),
        ("Platform Operations", OUR_CLUSTER, ("4.12",), {"seen": "4.12 4.12.3"}),
        ("Message Broker", OUR_CLUSTER, ("4.1.2",), {}),  # it has releases of its own
        ("Quay", OUR_CLUSTER, (), {}),
        ("Message Broker", "It fails on 4.1.2. We happen to run it on OpenShift 4.12.3.", (), {}),
        ("Message Broker", "It fails on 4.1.2 under OpenShift. See `oc logs broker-0`.", (), {}),
    ],
)
def test_a_teams_own_project_has_versions_if_it_is_clearly_about_openshift(
    project, description, field, wanted
):
    report = Report(Source.JIRA, "OPS-1", product=project, description=description, versions=field)
    assert versions(extract(report)) == wanted


def test_a_symptom_in_the_doc_text_leaves_the_cause_to_the_comments():
    note = "Previously, the installation failed. With this update, it succeeds."
    facts = extract(bug("It fails.", "The problem is that the key is missing.", doc_text=note))
    assert (facts.impact.source, facts.cause.source) == ("doc text", "comment 1")


CLOSING_NOTE = (
    "Since the problem described in this bug report should be resolved in a recent advisory, it has been closed "
    "with a resolution of ERRATA.",
    "For information on the advisory (OpenShift Container Platform 4.9.7 bug fix update), and where to find the "
    "updated files, follow the link below.",
    "If the solution does not work for you, open a new bug report.",
    "https://access.redhat.com/errata/RHBA-2021:9001",
)


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_a_thread_without_headings_reads_the_same_however_its_lines_were_broken(gap):
    posts = (
        "Description of problem: The webhook on OpenShift 4.9.2 rejects all pods.",
        "Expected results: Pods are admitted.",
        "The operator mounts the serving certificate once at start, and the rotated one never reaches the process.",
        "Is there anything that we can do today?",
        "Yes, restart the webhook's pods after each rotation.",
        "Verified on 4.10.0-0.nightly-2021-11-01-101010. Deleted the secret, and pods are admitted again.",
    )
    facts = extract(read_thread(gap.join((*posts, *CLOSING_NOTE)), "webhook"))
    assert facts.cause.text == posts[2]
    assert [step.text for step in facts.steps] == [posts[4]]
    assert [(fix.version, fix.erratum) for fix in facts.fixes] == [("4.9.7", "RHBA-2021:9001")]


def test_precision_and_recall_of_remedies_in_another_products_threads():
    advice = {
        "The error goes away if I restart the broker.",
        "With cache.enabled=false the query runs fine.",
        "I can get around that by opening a second tab.",
        "You should set name.rules=DEFAULT in the client.",
    }
    talk_of_code = {
        "You should add a comment that explains it.",
        "In the meantime, we can write a tool for it.",
        "The spec file has a workaround that moves the libraries.",
    }
    threads = (bug("It fails.", comment, product="Fedora") for comment in advice | talk_of_code)
    quoted = {step.text for thread in threads for step in extract(thread).steps}
    assert advice <= quoted
    assert len(advice) / len(quoted) >= 0.65, quoted - advice


def test_a_target_release_is_no_fix_but_a_closed_bugs_fixed_in_field_is():
    fields = {"versions": ("4.9.0",), "target_versions": ("4.10.0",), "fixed_in": "4.9.7"}
    assert versions(extract(bug(**fields))) == {"seen": "4.9"}
    assert versions(extract(bug(resolution="ERRATA", **fields))) == {"seen": "4.9", "fixed": "4.9.7"}


@pytest.mark.parametrize(
    ("resolution", "dismissed"),
    [("NOTABUG", True), ("Not A Problem", True), ("WORKSFORME", False), ("WONTFIX", False)],
)
def test_only_some_resolutions_say_that_there_is_no_bug(resolution, dismissed):
    assert extract(bug(resolution=resolution)).dismissed == (resolution if dismissed else "")


@pytest.mark.parametrize(
    ("comments", "caveat"),
    [
        (["My PR only improves the error message."], "only improves the error message"),
        (["My PR only improves the error message.", "A second PR adds the missing check."], ""),
        (["The fix does not repair clusters that are already stuck."], "does not repair clusters that already have the fault"),
    ],
)  # fmt: skip
def test_caveat(comments, caveat):
    assert [fix.caveat for fix in extract(bug("It fails.", *comments, "Fixed in 4.9.7.")).fixes] == [caveat]


@pytest.mark.parametrize(
    "text",
    [
        "Caused by: java.io.IOException: the file is missing because it was not created\n\tat a.B.c(B.java:1)",
        "```\nThe problem is that the key is missing.\nAs a workaround, delete it.\n```",
        "> The problem is that the key is missing.\n> As a workaround, delete it.\n\nThanks.",
        "*****  Plugin catchall (100. confidence) suggests  *****\n\nIf you believe that x should be allowed to read.\nThen you can work around it by executing:\n# semodule -i my.pp",
        "Root cause: not yet identified, the team is still looking at the operator.",
        "Problem: the pods fail to start on the new workers.",
        "Reason: the pool is not ready and has one degraded node",
        "You could try using --skip-broken to work around the problem",
    ],
)
def test_what_only_looks_like_a_cause_or_remedy_is_not_quoted(text):
    facts = extract(bug("It fails.", text))
    assert (facts.cause, facts.steps) == (None, ())


def test_a_quote_names_its_comment_and_keeps_a_here_document_whole():
    script = "oc apply -f - <<EOF\nkind: ConfigMap\ndata:\n  note: It is on.\nEOF"
    comments = (Comment("The problem is that the map is missing.", 4), Comment(f"Workaround:\n$ {script}", 7))
    facts = extract(Report(Source.JIRA, "OCPBUGS-99001", comments=comments))
    assert facts.cause == Quote("The problem is that the map is missing.", "comment 4")
    assert facts.steps == (Step(f"```\n{script}\n```", "comment 7"),)


def test_stated_facts_win_and_their_steps_get_hazards():
    stated = Facts(cause=Quote("As stated.", "entry"), steps=(Step("Reboot the node.", "entry"),))
    facts = extract(bug("The problem is that the key is missing.", stated=stated))
    assert facts.cause == stated.cause
    assert facts.steps[0].hazards == (Hazard.RESTARTS,)


FRAGMENTS = [line for thread in THREADS for line in thread.splitlines()] + [
    "```",
    "> ",
    "$ ",
    "\n",
    "`",
    "İ",
    "<v>",
]
TEXTS = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=8), max_size=12).map(" ".join)


@given(
    st.sampled_from([Source.THREAD, Source.JIRA, Source.RELEASE_NOTES]), TEXTS, st.lists(TEXTS, max_size=4)
)
def test_any_text_gives_facts_that_have_sources(source, text, comments):
    posts = tuple(map(Comment, comments))
    facts = extract(Report(source, "OCPBUGS-1", title=text, description=text, doc_text=text, comments=posts))
    assert all(
        each.source for each in (facts.cause, facts.impact, *facts.steps, *facts.seen, *facts.fixes) if each
    )


@pytest.mark.parametrize("unit", ["a", "4.9.1, ", "$ oc get x ", "> a ", "RHBA-2020:1 regression ", "'"])
def test_a_very_long_line_does_not_hide_the_next_comment(unit):
    comments = (Comment(unit * (900_000 // len(unit))), Comment("Root cause: the lease is never renewed."))
    facts = extract(Report(Source.THREAD, "OCPBUGS-1", comments=comments))
    assert facts.cause.text == "the lease is never renewed."


@pytest.mark.parametrize("source", [Source.JIRA, Source.THREAD])
@pytest.mark.parametrize(
    "code",
    [
        "spec:\n  paused: true\n  note: leave it on for now",
        "oc patch dns/default \\\n  --type=merge \\\n  -p '{}'",
        "oc patch dns/default -p '{\n  \"spec\": {}\n}'",
    ],
)
def test_what_follows_a_workaround_keeps_its_lines(source, code):
    facts = extract(
        Report(source, "OCPBUGS-1", comments=(Comment(f"As a workaround, apply this:\n\n{code}", 1),))
    )
    assert [step.text for step in facts.steps] == [f"As a workaround, apply this:\n```\n{code}\n```"]


def test_a_procedure_that_is_cut_says_so():
    items = "\n".join(
        f"{n}. Delete the lease of member {n} and wait until it has been made again." for n in range(1, 40)
    )
    assert extract(bug("It fails.", f"To recover:\n{items}")).steps[0].text.endswith("again.\n[…]")
