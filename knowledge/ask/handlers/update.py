"""Questions about an update. The answer holds its plan, and lists the bugs that it risks, loses and fixes."""

import re
from dataclasses import fields, replace

from knowledge.ask.listing import BugList, Search, notes_gaps
from knowledge.ask.question import Question, names_a_subject
from knowledge.ask.request import Request
from knowledge.ask.verdicts import scope_of, with_verdicts
from knowledge.cluster.fleet.clusters import at_version
from knowledge.cluster.fleet.plan import make_plan
from knowledge.cluster.fleet.spelling import TOPOLOGY, described, networks
from knowledge.logs.symptoms import has_symptom
from knowledge.logs.topics import components, platforms
from knowledge.model.answer import Answer, Listing, UpdatePlan
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster
from knowledge.model.listing import Group, UpdateBugs
from knowledge.model.plan import Plan
from knowledge.model.verdict import VersionVerdict
from knowledge.store import Store
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.channels import CHANNEL
from knowledge.versions.verdict import version_verdict
from knowledge.versions.version import Version, stream_of, streams_between

_MAY_WE = r"\b(?:safe|ok|okay|can|could|should|may)\b.{0,40}?"
_MOVE = r"\b(?:up(?:grad|dat)(?:e|ed|ing)|go|move|take|bump|jump)\b"
_VERSION = r"(?:ocp |openshift )?v?[3-9]\.\d"
_LATEST = r"(?:the )?(?:latest|newest)"
_ONWARD = rf"(?:\bto|->|→) ?(?:{_LATEST} )?{_VERSION}"
_PATH = r"\bup(?:grade|date) (?:path|route|plan)\b"
# "upgrade 4.14.1 on AWS to 4.16", "can 4.14.1 go to 4.16?", "upgrade path 4.14.1 4.16"
_FROM_AND_TO = re.compile(
    rf"(?:{_MOVE}.{{0,40}}?\d\.\d.{{0,60}}?|\d\.\d.{{0,40}}?{_MOVE} ){_ONWARD}|{_PATH}", re.IGNORECASE
)
# "update to 4.16 from 4.14.1", "is 4.16.3 safe for 4.14.1?"; not "we updated to ...", which is a remark
_TO_AND_FROM = re.compile(
    rf"(?:(?:{_MOVE}(?<!ed)|{_PATH}) {_ONWARD}\S* from|\d\.\d\S* (?:safe|ok|okay) for) {_VERSION}",
    re.IGNORECASE,
)
# "can we update to 4.16?"
_ONLY_TO = re.compile(rf"{_MAY_WE}{_MOVE} {_ONWARD}", re.IGNORECASE)
# "can I update 4.14.1?", "is 4.14.1 safe to update?"
_ONLY_FROM = re.compile(
    rf"(?:{_MAY_WE}{_MOVE} (?:from )?{_VERSION}\S*|\d\.\d\S* (?:safe|ok|okay|ready) to {_MOVE})"
    rf"(?: to {_LATEST})?\W*$",
    re.IGNORECASE,
)
_WORDING = re.compile(
    rf"{_MOVE}|{_LATEST}|{CHANNEL.pattern}|channel|path|plan|cves?|vulnerabilit(?:y|ies)", re.IGNORECASE
)
_OUTRIGHT = re.compile(rf"\b(?:safe|ok|okay|(?:can|could|should|may) (?:i|we))\b.{{0,40}}?{_MOVE}", re.I)
_CVES = re.compile(r"\b(?:cves?|vulnerabilit(?:y|ies))\b", re.IGNORECASE)
_CHANGES = re.compile(r"\b(?:what|which)\b.{0,30}\b(?:chang|fix)(?:e|ed|es)?\b", re.IGNORECASE)
_DESCRIBES = re.compile(r"\b(?:on|with|using|running)\b", re.IGNORECASE)


def answer(request: Request, question: Question) -> Answer | None:
    asked = _asked(request, question)
    if asked is None:
        return None
    cluster = described(asked[0], request.text)
    plan = _completed(request.store, cluster, asked[1])
    keywords = _keywords(request, question, cluster)
    if _CVES.search(request.text) or _CHANGES.search(request.text):  # the list is the answer
        plan = replace(plan, steps=())
    listing = _listing(plan, request.search(keywords))
    if _CVES.search(request.text):
        listing = replace(
            listing,
            groups={name: bugs for name, bugs in listing.groups.items() if name is not Group.FIXED_BY_UPDATE},
        )
    return _with_plan(request.page(listing, "an update"), plan)


def answer_if_outright(request: Request, question: Question) -> Answer | None:
    """The plan for "can we upgrade from A to B with ...", however long the rest of the question is."""
    is_outright = _OUTRIGHT.search(request.text) and not (question.has_symptom or question.bug_ids)
    return answer(request, question) if is_outright else None


def plan_answer(store: Store, cluster: Cluster, wanted: Version | None, limit: int) -> UpdatePlan:
    """The answer to `plan`, which is that to the same question in words."""
    plan = _completed(store, cluster, wanted)
    listed = _with_plan(_listing(plan, Search(store, (), [])).page(0, limit), plan)
    return replace(listed, results=with_verdicts(store, listed, scope_of(Version.parse(plan.target), None)))


def _with_plan(page: Listing, plan: Plan) -> UpdatePlan:
    return UpdatePlan(plan=plan, **{field.name: getattr(page, field.name) for field in fields(page)})


def _asked(request: Request, question: Question) -> tuple[Cluster, Version | None] | None:
    """The cluster, and where it is to go."""
    versions, known, text = question.versions, request.cluster, request.text
    has_both_ends = len(versions) == 2 and not question.has_symptom
    if has_both_ends and _TO_AND_FROM.search(text):
        return _starting_at(versions[1], known, text), versions[0]
    if question.is_upgrade or (has_both_ends and _FROM_AND_TO.search(text)):
        return _starting_at(versions[0], known, text), versions[-1]
    if len(versions) != 1 or question.has_symptom:
        return None
    if _ONLY_TO.search(text):
        return (known, versions[0]) if known and known.version else None
    return (_starting_at(versions[0], known, text), None) if _ONLY_FROM.search(text) else None


def _starting_at(start: Version, known: Cluster | None, text: str) -> Cluster:
    """The cluster that the update starts from: the known one, unless it runs another version."""
    if known and str(start) in (known.version, known.target, str(stream_of(known.version))):
        return known
    if known and (not known.version or (known.name and known.name in text.lower())):
        return at_version(known, str(start))
    return Cluster(version=str(start))


def _keywords(request: Request, question: Question, cluster: Cluster) -> tuple[str, ...]:
    """The words that narrow the fixes, unlike "with SDN", which describes the cluster."""
    words = [word for word in question.keywords if not has_symptom(word) and word.lower() != cluster.name]
    shape = " ".join(found[0] for found in TOPOLOGY.finditer(request.text)).lower().split()
    words = [word for word in words if not _WORDING.fullmatch(word) and word.lower() not in shape]
    if question.is_talk or _DESCRIBES.search(request.text):
        words = [word for word in words if names_a_subject((word,)) and not _describes(word, words)]
    return tuple(words)


def _describes(word: str, words: list[str]) -> bool:
    """Whether a word names a network or a platform, alone or with its neighbour: "bare metal"."""
    at = words.index(word)
    pairs = (" ".join(words[max(at - 1, 0) : at + 1]), " ".join(words[at : at + 2]))
    return bool(networks(word) or platforms(word) or (any(map(platforms, pairs)) and not components(word)))


def _completed(store: Store, cluster: Cluster, wanted: Version | None) -> Plan:
    """The plan, with the streams whose release notes end too early."""
    plan, catalogue = make_plan(store, cluster, wanted), store.catalogue
    start, end = Version.parse(plan.start), Version.parse(plan.target)
    if not (start and end and start < end):
        return plan
    needed = {stream: stream for stream in streams_between(start, end)}
    gaps = notes_gaps((needed | {start.stream: start} | {end.stream: end}).values(), catalogue)
    return replace(plan, gaps=replace(plan.gaps, release_notes=gaps))


def _listing(plan: Plan, search: Search) -> BugList:
    """The bugs of an update, narrowed by keywords. Those never hide a risk."""
    start, end, changes = Version.parse(plan.start), Version.parse(plan.target), plan.changes
    if not (start and end and start < end):
        return BugList(UpdateBugs(search.keywords), {}, end)

    def narrowed(bugs: tuple[Bug, ...]) -> list[Bug]:
        if not search.keywords:
            return list(bugs)
        families = ((search.store.bugs.family_of(bug.id), bug) for bug in bugs)
        return [bug for family, bug in families if family is not None and search.finds(family, bug)]

    risks = [risk for risk in (*plan.risks, *plan.avoided) if risk.is_of_concern]
    fixed, cves, lost = narrowed(changes.fixed), narrowed(changes.cves), narrowed(changes.lost)
    groups: dict[Group | None, list[Bug]] = {
        Group.RISKS: list({risk.bug.id: risk.bug for risk in risks if risk.bug}.values()),
        Group.LOST: lost,
        Group.FIXED_BY_UPDATE: fixed,
        Group.CVES_OF_UPDATE: cves,
    }
    subject = UpdateBugs(search.keywords, len(fixed) + len(cves), len(lost))
    return BugList(subject, groups, end, verdicts=_verdicts_on_the_way(plan, search.store.catalogue))


def _verdicts_on_the_way(plan: Plan, catalogue: Catalogue) -> dict[str, VersionVerdict]:
    """Each risk's verdict at the stop where it is met. That the target is clear of it would mislead."""
    return {
        risk.bug.id: version_verdict(risk.bug.facts, stop, catalogue)
        for risk in plan.risks
        if risk.bug and risk.release != plan.target and (stop := Version.parse(risk.release))
    }
