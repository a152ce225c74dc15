"""Whether a report is about OpenShift, and about which platform."""

import re

from knowledge.extract.cues import count, has, lower
from knowledge.extract.mentions import versions_in
from knowledge.extract.segments import Heading, Post
from knowledge.logs import topics
from knowledge.model.records import Report
from knowledge.sources.registry import traits
from knowledge.text import wordlists
from knowledge.versions.version import Version

_OWN_NAMES = re.compile(r"openshift|\bokd\b|\bocp")
_NAMED_VERSION = re.compile(
    r"(?:openshift|platform|ocp|okd|cluster|server)(?: version)?(?: is|:)?\s{0,9}+v?(4\.\d[\w.-]{0,60})"
)
_CLEAR_SIGNS = 2


def is_openshift(report: Report) -> bool:
    """Whether a report is about OpenShift.

    The tracker's product decides, or the text where that is missing or may be a team's own project.
    """
    if report.stated.openshift or report.id.startswith("OCPBUGS-"):
        return True
    product = lower(report.product)
    if _OWN_NAMES.search(product):
        return not has("versions/layered", product)
    if product:
        return traits(report.source).any_product and _is_teams_own(report)
    text = lower("\n".join((report.title, report.description, *(each.text for each in report.comments))))
    return has("versions/openshift", text) or (has("versions/kubernetes", text) and bool(versions_in(text)))


def _is_teams_own(report: Report) -> bool:
    """Whether a team's own project reports a fault of OpenShift, and not of a program that runs on it."""
    text = lower(f"{report.title}\n{report.description}")
    if not any(name in text for name in ("openshift", "ocp 4", "okd 4")):
        return False
    is_other_product = wordlists.words("versions/other-products") & set(lower(report.product).split())
    if count("versions/openshift", text) < _CLEAR_SIGNS or is_other_product:
        return False
    named = {version.stream for version in versions_in(" ".join(_NAMED_VERSION.findall(text)))}
    fields = (
        Version.parse(spelled.rpartition(" ")[2]) for spelled in (*report.versions, *report.target_versions)
    )
    return bool(named) and all(field and field.stream in named for field in fields)


def find_platforms(title: str, description: Post, condition: str) -> tuple[str, ...]:
    """The platforms that a bug is tied to. A description that names several is tied to none."""
    described = [segment for segment in description.sentences if segment.section is not Heading.BOILERPLATE]
    field = " ".join(segment.text for segment in described if segment.section is Heading.PLATFORM)
    if named := topics.platforms(f"{title}\n{condition}\n{field}"):
        return tuple(named)
    named = [] if field else topics.platforms(" ".join(segment.text for segment in described))
    return tuple(named) if len(named) == 1 else ()
