import subprocess
import sys
from typing import get_args

from knowledge.model.facts import Facts, Fix, Step
from knowledge.model.records import Kind, Report, Source
from knowledge.sources.registry import SOURCES, load, restated, traits
from knowledge.sources.services.settings import SourceSettings


def test_every_source_has_a_precedence_of_its_own():
    assert len({traits(source).precedence for source in Source}) == len(Source)


def test_every_reader_and_every_configurable_pull_exists():
    kinds = [settings.__struct_config__.tag for settings in get_args(SourceSettings)]
    names = [name for source in SOURCES.values() for name in source.readers.values()]
    names += [SOURCES[kind].pull for kind in kinds] + [
        SOURCES[kind].probe for kind in kinds if SOURCES[kind].probe
    ]
    assert all(callable(load(name)) for name in names)


def test_the_traits_load_no_parser_and_no_http_client():
    code = "import sys, knowledge.sources.registry; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"httpx", "yaml", "markdown_it", "selectolax", "re2"}.isdisjoint(loaded.split())


def test_a_risk_that_an_earlier_release_stored_gains_its_advice():
    stated = Facts(fixes=(Fix("4.16.5"),))
    old = Report(
        Source.UPDATE_RISKS, "Wet", kind=Kind.UPDATE_RISK, description="It rains. Please wait.", stated=stated
    )
    new = restated(old)
    assert ([step.text for step in new.stated.steps], new.stated.fixes) == (
        ["Please wait."],
        (Fix("4.16.5", unflags=True),),
    )
    assert restated(new) == new


def test_a_runbook_that_an_earlier_release_stored_is_regrouped():
    texts = (
        "As a last resort, burn it: `wick burn`.",
        "Trim it: `wick trim`.",
        "Or burn it by the previous command.",
    )
    stated = Facts(
        checks=(Step("Look.", "Diagnosis"),), steps=tuple(Step(text, "Mitigation") for text in texts)
    )
    new = restated(Report(Source.RUNBOOKS, "Wet", kind=Kind.RUNBOOK, stated=stated))
    assert [step.text for step in new.stated.steps] == ["Look.", *texts[:2], f"{texts[2]}\n{texts[0]}"]
    assert restated(new) == new
