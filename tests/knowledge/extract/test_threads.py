"""Adding a file to `threads/` adds a case: what must be extracted, a line of `=`, and an invented thread.

Every thread is read twice: as written, and with each comment flattened to one line and no headings.

- `cause`, `steps`, `condition`, `caveat`: phrases that the quote holds; `[]` if nothing may be quoted.
- `never`: phrases that neither the cause nor a step holds.
- `seen`, `introduced`, `unaffected`, `fixes` ("version erratum"), `dismissed`: exactly these; none if absent.
- `suspected`, `untried`, `hazards`, `platforms`, `openshift`: checked where given.
"""

import re
from pathlib import Path

import pytest
import yaml

from knowledge.extract import extract
from knowledge.sources.threads.text import read_thread

CASES = sorted((Path(__file__).parent / "threads").glob("*.txt"))

PLAIN_FACT = "no cause is quoted: it is told as a plain fact about the reporter's own set-up"
KNOWN_MISSES = {
    "works-as-designed-as-written": PLAIN_FACT,
    "closed-as-not-a-bug-as-written": PLAIN_FACT,
    "closed-as-not-a-bug-flattened": PLAIN_FACT,
    "misconfiguration-found-by-reporter-as-written": PLAIN_FACT,
    "misconfiguration-found-by-reporter-flattened": PLAIN_FACT,
    "table-header-known-issue-flattened": "no remedy is quoted: on one line, it reads like a tester's account",
}


def flattened(thread):
    start = thread.find("Description of problem")
    header, body = thread[: max(start, 0)], thread[max(start, 0) :]
    return header + "\n".join(" ".join(post.split()) for post in re.split(r"(?m)^Comment \d+$", body))


def holds(text, phrases):
    text = " ".join(text.split())
    return all(phrase in text for phrase in phrases) if phrases else not text


@pytest.mark.parametrize("form", [str, flattened], ids=["as-written", "flattened"])
@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_thread(path, form, request):
    if reason := KNOWN_MISSES.get(request.node.callspec.id):
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    wanted, thread = path.read_text(encoding="utf-8").split("\n====\n")
    wanted = yaml.load(wanted, yaml.BaseLoader)
    facts = extract(read_thread(form(thread), path.stem))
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
