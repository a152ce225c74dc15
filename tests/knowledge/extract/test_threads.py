"""Adding a file to `threads/` adds a case: what must be extracted, a line of `=`, and an invented thread.

Every thread is read twice: as written, and with each comment flattened to one line and no headings.

- `cause`, `steps`, `condition`, `caveat`: phrases that the quote holds; `[]` if nothing may be quoted.
- `never`: phrases that neither the cause nor a step holds.
- `seen`, `introduced`, `unaffected`, `fixes` ("version erratum"), `dismissed`: exactly these; none if absent.
- `suspected`, `untried`, `hazards`, `platforms`, `openshift`: checked where given.

No case may get a wrong quote. A cause or a remedy that is missed altogether counts against a floor on recall.
"""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml

from knowledge.extract.facts import extract
from knowledge.sources.threads.text import read_thread

CASES = sorted((Path(__file__).parent / "threads").glob("*.txt"))

LEAST_RECALL = {"cause": 0.93, "steps": 0.98}


def flattened(thread):
    start = thread.find("Description of problem")
    header, body = thread[: max(start, 0)], thread[max(start, 0) :]
    return header + "\n".join(" ".join(post.split()) for post in re.split(r"(?m)^Comment \d+$", body))


def holds(text, phrases):
    text = " ".join(text.split())
    return all(phrase in text for phrase in phrases) if phrases else not text


@cache
def read_case(path, form):
    wanted, thread = path.read_text(encoding="utf-8").split("\n====\n")
    return yaml.load(wanted, yaml.BaseLoader), extract(read_thread(form(thread), path.stem))


@pytest.mark.parametrize("fact", LEAST_RECALL)
def test_recall(fact):
    cases = {(path.stem, form): read_case(path, form) for path in CASES for form in (str, flattened)}
    found = {name: bool(getattr(facts, fact)) for name, (wanted, facts) in cases.items() if wanted.get(fact)}
    assert sum(found.values()) / len(found) >= LEAST_RECALL[fact], [name for name in found if not found[name]]


@pytest.mark.parametrize("form", [str, flattened], ids=["as-written", "flattened"])
@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_thread(path, form):
    wanted, facts = read_case(path, form)
    missed = {fact for fact in LEAST_RECALL if wanted.get(fact) and not getattr(facts, fact)}
    unjudged = missed | ({"hazards", "untried"} if "steps" in missed else set())
    wanted = {name: value for name, value in wanted.items() if name not in unjudged}
    quotes = {
        "cause": facts.cause.text if facts.cause else "",
        "steps": "\n".join(step.text for step in facts.steps),
        "condition": facts.condition,
        "caveat": "".join(fix.caveat for fix in facts.fixes),
    }
    always = {
        "seen": [mention.version for mention in facts.seen],
        "introduced": [mention.version for mention in facts.introduced],
        "unaffected": [mention.version for mention in facts.unaffected],
        "fixes": sorted(" ".join(filter(None, (fix.version, fix.erratum))) for fix in facts.fixes),
        "dismissed": [facts.dismissed] if facts.dismissed else [],
    }
    where_given = {
        "suspected": str(bool(facts.cause and facts.cause.suspected)).lower(),
        "untried": str(any(step.untried for step in facts.steps)).lower(),
        "openshift": str(facts.openshift).lower(),
        "hazards": sorted({str(hazard) for step in facts.steps for hazard in step.hazards}),
        "platforms": list(facts.platforms),
    }
    assert set(wanted) <= {*quotes, *always, *where_given, "never"}
    wrong = {name: text for name, text in quotes.items() if name in wanted and not holds(text, wanted[name])}
    wrong |= {name: value for name, value in always.items() if value != wanted.get(name, [])}
    wrong |= {name: value for name, value in where_given.items() if value != wanted.get(name, value)}
    wrong |= {
        trap: "quoted" for trap in wanted.get("never", []) if holds(quotes["cause"] + quotes["steps"], [trap])
    }
    assert not wrong, str(wrong)
