import pytest

from knowledge.extract.facts import extract
from knowledge.model.records import Source
from tests.support.reading import read, read_folder, read_sample, sample

CAUSE, REMEDY = "The oil ran out.", "Refill the reservoir."


def test_a_postmortem_reads_the_same_named_and_in_a_folder(tmp_path):
    page = read_sample("postmortem.md").report
    assert read_folder(tmp_path, {"postmortem.md": sample("postmortem.md")}).report == page
    assert (page.id, page.title) == ("postmortem", "The café’s lanterns went dark")
    assert page.url == "https://wiki.example.com/lantern-outage"
    assert page.stated.cause.text == "A network policy kept the pods from reaching the oil service."
    assert [step.text for step in page.stated.steps] == [
        "Allow the traffic:\n```\noc apply -f allow-oil.yaml\n```",
        "Wait for the pods to become ready.",
    ]
    assert "oil reservoir is sealed" in page.description
    assert "restarted every node" not in page.description


@pytest.mark.parametrize(
    "layout",
    [
        "# Dark\n## Symptom\nNo light.\n## Root cause\n{}\n## Workaround\n{}",
        "# Dark\n## 1. Why it happened\n{}\n## 2. How we fixed it\n{}\n## 3. Lessons learned\nBuy more oil.",
        "# Cause\n{}\n# Solution\n{}",
        "Dark\n====\n\nRoot Cause Analysis\n---\n{}\n\nRemediation\n---\n{}",
        "# Dark\n**Root cause:** {}\n\n**Fix**: {}",
        "# Dark\n\nRoot cause: {}\n\nMitigation:\n{}",
        "# Dark\n## Root cause: {}\n## What to do\n{}",
        "# Dark\n## Analysis\n### 🔍 Cause\n{}\n### 🛠 Recovery\n{}\n### What did not work\nRestart it.",
        "---\ntitle: Dark\n---\n## Cause\n{}\n## Resolution\n{}\n## Fixes that we tried\nRestart it.",
        "# Dark\n## Root cause\n{}\n## Resolution\n{}\n### What didn't work\nRestart it.",
        "# Dark\n## I. What went wrong?\n{}\n## II. What solved it\n{}\n## Escalation\nCall us.",
        "# Dark\n## Cause\n{}\n## Fix\n{}\n## What went well\nPaging.\n## What went wrong\nIt was late.",
        "# Dark\n* **Error**: no light\n* **Reason**: {}\n* **Temporary fix**: {}",
        "# Dark\n**Cause**: {}\n\n**Fix:** {}\n\n**Affected versions:** 4.14.3",
        "# Dark\nSymptom: no light\nRoot cause: {}\nWorkaround: {}",
        "# Dark\n\n| Field | Value |\n|---|---|\n| Root cause | {} |\n| **Workaround** | {} |",
        "---\ntitle: 'Dark'  \nroot_cause: {}\nworkaround: {}\n---\nThe lanterns failed.",
        "# Dark\n## Root cause and resolution\n{} {}",
    ],
)
def test_the_usual_headings(tmp_path, layout):
    page = read_folder(tmp_path, {"dark.md": layout.format(CAUSE, REMEDY)}).report
    assert (page.title, page.url, page.stated.cause.text) == ("Dark", None, CAUSE)
    assert [step.text for step in page.stated.steps] == [REMEDY]


def test_a_cause_that_is_hedged_or_not_known_says_so():
    page = "# Dark\n## Symptom\nNo light.\n## Root cause\n{}\n## Workaround\nWait."
    assert read("dark.md", page.format("We suspect the oil.")).report.stated.cause.suspected
    assert read("dark.md", page.format("TBD")).report.stated.cause is None


@pytest.mark.parametrize(
    "text",
    [
        "# Our tools\n## Why\nThey save time.\n## Installing\nRun make.",
        "# Use oil\n## Problem\nGas costs too much.\n## Solution\nMove to oil.",
        "# Manual\n## Oil\nIt may fail.\n## Wick\nTrim.\n## Glass\nWipe.\n## Hook\nHang.\n## Fixes\nMonthly.",
        "# Incident template\n## Root cause\nTODO\n## Resolution\nTBD",
    ],
)
def test_a_page_about_no_fault_is_skipped(tmp_path, text):
    assert [outcome.stray for outcome in read_folder(tmp_path, {"page.md": text}).all] == [True]


def test_a_thread_saved_as_markdown_stays_a_thread():
    text = sample("thread.txt") + "\n## Root cause\nOil.\n## Workaround\nWait."
    assert read("bug.md", text).report.source is Source.THREAD


def test_a_ticket_in_the_title_is_the_id_and_the_symptom_stands_in_for_no_title():
    fields = "| Status | Resolved |\n|---|---|\n| Component | lantern |"
    page = read("dark.md", f"# INC-2041: No light\n\n{fields}\n\n## Cause\n{CAUSE}\n## Fix\n{REMEDY}").report
    assert (page.id, page.file_name, page.title, page.stated.cause.text) == (
        "INC-2041",
        "dark",
        "No light",
        CAUSE,
    )
    assert (
        read("dark.md", f"## Problem\nLanterns fail. All do.\n## Fix\n{REMEDY}").report.title
        == "Lanterns fail"
    )


def test_a_release_that_the_resolution_names_is_the_fix():
    text = sample("postmortem.md").replace("## Action", "It is fixed in 4.16.25.\n\n## Action")
    assert [fix.version for fix in extract(read("dark.md", text).report).fixes] == ["4.16.25"]


def test_a_fix_that_has_not_shipped_is_none():
    text = sample("postmortem.md").replace("## Action", "It will be fixed in 4.16.25.\n\n## Action")
    assert not extract(read("dark.md", text).report).fixes


@pytest.mark.parametrize("section", ["### {}\n", "**{}:** "])
def test_a_page_of_several_faults_gives_each_its_own_remedy(tmp_path, section):
    def fault(title, *texts):
        parts = zip(("Symptom", "Cause", "Workaround"), texts, strict=True)
        return f"## {title}\n" + "".join(f"{section.format(name)}{text}\n\n" for name, text in parts)

    text = "# Known issues\n" + fault("Dark", "No light.", CAUSE, REMEDY)
    text += fault("Wick error", "Smoke.", "The wick is wet.", "Dry the wick.")
    pages = [found.record for found in read_folder(tmp_path, {"faults.md": text}).all]
    assert [
        (page.id, page.stated.cause.text, [step.text for step in page.stated.steps]) for page in pages
    ] == [
        ("faults-dark", CAUSE, [REMEDY]),
        ("faults-wick-error", "The wick is wet.", ["Dry the wick."]),
    ]


def test_what_a_symptom_quotes_is_an_error_unless_it_is_a_command():
    symptom = "`oc get pods -n lanterns` shows `Pending`, and the log says `wick budget used up`."
    page = read("dark.md", f"# Dark\n## Symptom\n{symptom}\n## Fix\n{REMEDY}").report
    assert page.stated.error_lines == ("wick budget used up",)


def test_a_page_named_after_an_alert_is_its_runbook_whatever_the_headings():
    page = read("oil.md", f"# LanternOilLow\n## Description\nOil is low.\n## Remediation\n{REMEDY}").report
    assert (page.id, page.source, page.url) == ("LanternOilLow", Source.RUNBOOKS, None)
    assert [step.text for step in page.stated.steps] == [REMEDY]


def test_several_causes_of_one_symptom_stay_one_page():
    case = "## Case {}\n### Cause\nIt is wet.\n### Fix\nDry it.\n"
    text = "# Dark\n## Symptom\n`wick budget used up`\n" + case.format("one") + case.format("two")
    assert read("dark.md", text).report.stated.error_lines == ("wick budget used up",)


def test_a_page_named_after_a_product_is_no_runbook():
    page = read("dark.md", f"# OpenShift\n## Problem\nLanterns fail.\n## Fix\n{REMEDY}").report
    assert page.source is Source.PAGE
