"""Whether a report is about OpenShift, and about which platform."""

import re

from knowledge.extract.cues import has, lower
from knowledge.extract.mentions import versions_in
from knowledge.extract.pieces import Post, Section
from knowledge.logs import topics
from knowledge.records import Report


def is_openshift(report: Report) -> bool:
    """The tracker's product decides. Without one, the text does."""
    if report.stated.openshift or report.id.startswith("OCPBUGS-"):
        return True
    if product := lower(report.product):
        return bool(re.search(r"openshift|\bokd\b|\bocp", product)) and not has("versions/layered", product)
    text = lower("\n".join((report.title, report.description, *(each.text for each in report.comments))))
    return has("versions/openshift", text) or (has("versions/kubernetes", text) and bool(versions_in(text)))


def find_platforms(title: str, description: Post, condition: str) -> tuple[str, ...]:
    """Where a fix was verified says nothing, and a description that names several is tied to none."""
    described = [piece for piece in description.sentences if piece.section is not Section.BOILERPLATE]
    field = " ".join(piece.text for piece in described if piece.section is Section.PLATFORM)
    if named := topics.platforms(f"{title}\n{condition}\n{field}"):
        return tuple(named)
    named = [] if field else topics.platforms(" ".join(piece.text for piece in described))
    return tuple(named) if len(named) == 1 else ()
