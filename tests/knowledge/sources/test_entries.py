import re
from pathlib import Path

import pytest

from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Fix, Hazard, Quote, Step
from knowledge.model.records import Kind
from knowledge.sources.entries.reader import KEYS, read_entries
from tests.support.reading import read, read_sample

MANUAL = (Path(__file__).parents[3] / "docs" / "entries.md").read_text(encoding="utf-8")


def test_an_entry_with_every_key():
    entry = read_sample("entry.yaml").report
    facts = entry.stated
    assert (entry.key, entry.aliases, entry.kind) == ("entry:BZ#2900001", ("router-empty-host",), Kind.BUG)
    assert (facts.error_lines, facts.condition, facts.platforms) == (
        ("panic: empty host",),
        "a route has no host",
        ("aws",),
    )
    assert facts.cause == Quote("The template indexes an empty list.", "comment 1", suspected=True)
    assert facts.steps == (
        Step("Delete that route.", "team entry", inferred=True, hazards=(Hazard.DELETES,)),
        Step("Give it a host.", "team entry", untried=True),
    )
    assert [each[0].version for each in (facts.seen, facts.introduced, facts.unaffected)] == [
        "4.10.3",
        "4.10",
        "4.9",
    ]
    assert facts.fixes == (
        Fix("4.20", "RHSA-2025:0056", "team entry", "only logs the route"),
        Fix(None, "RHBA-2025:1234", "team entry"),
    )


def test_a_title_is_enough_and_the_file_gives_the_id():
    entry = read("slow-dns.yaml", "title: DNS is slow\ncause:\n").report
    assert (entry.id, entry.kind, entry.stated.cause) == ("slow-dns", Kind.KNOWN_ISSUE, None)


@pytest.mark.parametrize(
    "text", ["- {id: a, title: A}\n- {id: b, title: B}", "id: a\ntitle: A\n---\nid: b\ntitle: B\n---\n"]
)
def test_several_entries_in_a_file(text):
    assert [(entry.id, entry.file_name) for entry in read_entries(text, "ours")] == [("a", ""), ("b", "")]


def test_ids_and_links_are_spelled_so_as_to_join_their_bug():
    text = "id: bz 2900001\naliases: ocpbugs-1\ntitle: A\nurl: https://github.com/a/b/issues/2"
    (entry,) = read_entries(text, "ours")
    assert (entry.id, entry.aliases) == ("BZ#2900001", ("OCPBUGS-1", "a/b#2"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id: a\ncause: b", "`title`: is missing"),
        ("title: A\nstpes: b", "unknown key `stpes`. Did you mean `steps`?"),
        ("title: A\nseen: [4.9, latest]", "`seen[2]`: `latest` is not an OpenShift version"),
        ("title: A\nfixes: [{erratum: '7399'}]", "`fixes[1].erratum`: `7399` is not an erratum"),
        ("title: A\nfixes: [{caveat: b}]", "`fixes[1]`: needs a `version`"),
        ("title: A\nerrors:\n- panic: boom", "`errors[1]`: expected text. Put quotes"),
        ("title: A\nsteps: [{text: b, untried: maybe}]", "`steps[1].untried`: expected true or false"),
        ("title: A\nkind: runbook", "`kind`: expected one of bug, known-issue"),
        ("title: A\naffected: 4.16.3", "`affected`: only an update risk has this"),
        ("title: A\nkind: update-risk\naffected: 4.16", "`affected`: `4.16` is not a release"),
        (
            "title: A\nkind: update-risk\naffected: [4.16.3 to 4.17.5]",
            "`affected[1]`: `4.16.3 to 4.17.5` is not",
        ),
        ("title: A\nkind: update-risk\naffected: 4.16.7 to 4.16.3", "or a range within one stream"),
        ("title: A\nurl: javascript:x", "`url`: expected a link"),
        ("title: A\ntitle: B", "line 2: the key `title` is given twice"),
        ("title: &t A\ncause: *t", "line 2: YAML aliases (*t) are refused"),
        ("title: A\ncause: [b", "not valid YAML at line"),
        ("- {id: a, title: A}\n- {title: B}", "entry 2: `id`: is missing"),
        ("- {id: a, title: A}\n- {id: a, title: B}", "entry 2: `id`: a is taken"),
    ],
)
def test_a_mistake_is_refused_by_its_key(text, message):
    with pytest.raises(KnownbugError, match=re.escape(message)):
        read_entries(text, "ours")


def test_an_update_risk_lists_its_releases_in_ranges():
    text = "title: A\nkind: update-risk\naffected: [4.16.9 to 4.16.11, 4.15.2, 4.17.0-rc.1 to 4.17.0-rc.2]"
    (entry,) = read_entries(text, "ours")
    assert entry.stated.listed == ("4.15.2", "4.16.9", "4.16.10", "4.16.11", "4.17.0-rc.1", "4.17.0-rc.2")


def test_the_manual_lists_every_key_and_its_example_loads():
    assert [key for key in KEYS if f"`{key}`" not in MANUAL] == []
    assert read_entries(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1], "example")[0].stated.steps


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("id: wick\nsteps:\n\t- Dry it.\n", "line 3: indent with spaces"),
        ("```yaml\nid: wick\n```\n", "line 1: take out the ```"),
        ("id: wick\ntitle: error: wick is wet\n", "line 2: put quotes"),
    ],
)
def test_a_common_slip_in_yaml_is_named(text, hint):
    assert hint in read("entry.yaml", text).fault


def test_an_entry_copied_from_a_web_page_may_have_unbreakable_spaces():
    text = "id:\xa0wick\ntitle:\xa0Wicks are wet\nsteps:\n\xa0\xa0- Dry it.\n"
    assert read("entry.yaml", text).report.stated.steps[0].text == "Dry it."


def test_a_fix_written_as_replies_show_it_keeps_its_version():
    (fix,) = read(
        "wick.yaml", "title: Wet wicks\nid: wick\nfixes: 4.16.3 (RHSA-2024:9001)\n"
    ).report.stated.fixes
    assert (fix.version, fix.erratum) == ("4.16.3", "RHSA-2024:9001")
