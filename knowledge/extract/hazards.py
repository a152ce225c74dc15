"""Marks the steps that deserve a second look before they are run."""

import re

from msgspec.structs import replace

from knowledge.extract.cues import cues, has
from knowledge.logs.lines import LineKind, classify
from knowledge.model.facts import Hazard, Step

_CODE = re.compile(r"```.*?```|`[^`\n]++`", re.DOTALL)
_LOGGED = (LineKind.ERROR, LineKind.LOG, LineKind.FRAME)
_KLOG_PLACE = re.compile(r"\w\.go:\d+\] ")
# A sentence that forbids, up to where it turns to what should be done. A comma ends it, except in a list.
_PROHIBITION = re.compile(
    r"""(?:^|(?<=[.;:!][ ]))(?:never|do[ ]not|don't)[ ](?!forget|hesitate)
        (?:(?! [.;:!](?:[ ]|$)
             | [ ](?:but|then|instead|until|unless|before|without|and)[ ]
             | ,(?![^.;:]{0,200}[ ]or[ ])
        ).)*""",
    re.VERBOSE,
)
_LOOK_BACK = 30


def with_hazards(step: Step, is_check: bool = False) -> Step:
    """The step with the hazards that its text shows, beside those that it came with.

    A check's prose tells of the fault, so only its commands count.
    """
    told = _commands(step.text) if is_check else step.text
    text = " ".join(told.replace("\\\n", " ").lower().split())
    text = _PROHIBITION.sub("", text)
    hazards = tuple(hazard for hazard in Hazard if hazard in step.hazards or _shows(hazard, text))
    return replace(step, hazards=hazards)


def _commands(text: str) -> str:
    """The code in a text, less the sample output that a block may hold."""
    lines = (
        line for code in _CODE.findall(text.replace("\\\n", " ")) for line in code.strip("`").splitlines()
    )
    return " ; ".join(line for line in lines if line.strip() and not _is_logged(line.strip()))


def _is_logged(line: str) -> bool:
    """Whether a line is sample output. One without its time is still known by klog's `file.go:17]`."""
    return classify(line) in _LOGGED or _KLOG_PLACE.search(line) is not None


def _shows(hazard: Hazard, text: str) -> bool:
    return any(
        not has("hazards/waived", text[max(0, found.start() - _LOOK_BACK) : found.start()])
        for found in cues(f"hazards/{hazard}").finditer(text)
    )
