import pytest

from knowledge.model.records import Kind
from knowledge.sources.entries.reader import read_entries
from tests.support.reading import read, read_folder, read_sample, sample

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


PAGE = "ocp-product-docs-plaintext/{}/lighting/lanterns.txt"
FAULT = """# Lanterns

# Resolving sealed reservoirs

If the reservoir is sealed, the pod logs the following error:

```terminal
failed to light wick: the reservoir is sealed,
  index out of range
```

* You have installed the OpenShift CLI (oc).

1. Delete the seal:

```terminal
$ oc delete seal <name>
```

Example output

```terminal
seal deleted
```

[WARNING]
----
The oil in the reservoir is lost.
----

* Lantern concepts
"""


def test_a_section_with_an_error_and_its_remedy_is_a_guide():
    guide = read(PAGE.format("4.20"), FAULT).report
    assert (guide.kind, guide.title) == (Kind.GUIDE, "Resolving sealed reservoirs")
    assert guide.url == "https://docs.openshift.com/container-platform/4.20/lighting/lanterns.html"
    assert guide.stated.error_lines == ("failed to light wick: the reservoir is sealed, index out of range",)
    assert guide.stated.cause.text.startswith("If the reservoir is sealed")
    assert [step.text for step in guide.stated.steps] == [
        "Delete the seal:\n```\n$ oc delete seal <name>\n```\nWarning: The oil in the reservoir is lost."
    ]


def test_a_section_is_one_guide_across_minor_versions(tmp_path):
    files = {
        PAGE.format(minor): FAULT.replace("Delete", f"On {minor}, delete")
        for minor in ("4.9", "4.20", "4.19")
    }
    assert read_folder(tmp_path, files).report.stated.steps[0].text.startswith("On 4.20")


def test_an_error_within_a_procedure_takes_only_the_remedy_beside_it():
    text = FAULT.replace("Resolving sealed reservoirs", "Installing lanterns")
    assert not read(PAGE.format("4.20"), text).reports
    text = text.replace("* You have installed the OpenShift CLI (oc).", "To fix this, open the lid.")
    assert [step.text for step in read(PAGE.format("4.20"), text).report.stated.steps] == [
        "To fix this, open the lid."
    ]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (PAGE, FAULT.replace("1. Delete the seal", "1. List the seals")),
        (PAGE, FAULT.replace("logs the following error", "prints its state")),
        (PAGE, FAULT.replace("the reservoir is sealed,", "context deadline exceeded,")),
        (PAGE.replace("lanterns", "lanterns-release-notes"), FAULT),
    ],
    ids=["no remedy", "no error", "an error of many faults", "a layered product's notes"],
)
def test_the_rest_of_the_documentation_is_skipped_quietly(path, text):
    outcomes = read(path.format("4.20"), text)
    assert [outcome.stray for outcome in outcomes.all] == [True]
