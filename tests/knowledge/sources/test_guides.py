import pytest

from knowledge.formats.outcomes import Skipped
from knowledge.model.records import Kind
from knowledge.sources.entries.reader import read_entries
from knowledge.sources.reading import read_paths
from tests.support.reading import read, read_sample, sample

ENTRY = "title: Wet wick\nkind: guide\ncause: It rained.\n"
HIVE = "install-log-regexes.yaml"


def test_a_guides_facts_say_who_wrote_it():
    guide = read("wick.yaml", ENTRY).report
    assert (guide.kind, guide.stated.cause.source) == (Kind.GUIDE, "team guide")
    assert read_entries(ENTRY, "wick")[0].stated.cause.source == "bundled guide"


@pytest.mark.parametrize("key", ["seen", "introduced", "unaffected", "fixes"])
def test_a_guide_has_no_versions(key):
    assert read("wick.yaml", f"{ENTRY}{key}: 4.16.3").fault.startswith(f"`{key}`: a guide holds for every")


def test_hives_specific_patterns_are_guides_and_its_catch_alls_are_not():
    outcomes = read_sample(HIVE)
    guide = outcomes.report
    assert (guide.id, guide.kind, guide.title) == (
        "hive-WickQuota",
        Kind.GUIDE,
        "The account has no wicks left",
    )
    assert guide.stated.patterns == (r"Quota 'WICKS' exceeded in [a-z0-9-]* for lamp\.example\.com .*",)
    assert guide.stated.error_lines == ("Quota 'WICKS' exceeded in <value> for lamp.example.com",)
    assert [step.text for step in guide.stated.steps] == ["Verify the quota and try again."]
    assert len(outcomes.skipped) == 2


@pytest.mark.parametrize(
    "pattern", [".*", "rror: .*", "(the quota of wicks is exceeded)?", "the wick quota is exceeded|."]
)
def test_a_pattern_that_fits_almost_anything_is_no_guide(pattern):
    text = sample(HIVE).replace("Timeout waiting for", "No oil for")
    assert len(read(HIVE, text).reports) == 2
    assert len(read(HIVE, text.replace("Cluster operator lamp Degraded is True", pattern)).reports) == 1


def test_a_pattern_that_needs_backtracking_is_named_and_the_others_load():
    outcomes = read(HIVE, sample(HIVE).replace("Cluster operator lamp", "(?=lamp)"))
    assert outcomes.fault.startswith("pattern 2: `(?=lamp)")
    assert len(outcomes.reports) == 1


def test_a_teams_own_patterns_are_not_linked_to_hive():
    assert read(HIVE, sample(HIVE).replace("name: install", "name: additional-install")).report.url is None


@pytest.mark.parametrize(
    "path", ["ocp-product-docs-plaintext/4.16/lighting/lanterns.txt", "4.16/lanterns.txt"]
)
def test_a_page_of_the_documentation_is_not_taken_for_a_thread(path, tmp_path):
    (page := tmp_path / path).parent.mkdir(parents=True)
    page.write_text(
        "# Lanterns\n\nRed Hat OpenShift Container Platform logs this:\n\nerror: failed to light the wick\n"
    )
    assert [(type(one), one.stray) for one in read_paths([tmp_path])] == [(Skipped, True)]
