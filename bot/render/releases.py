"""Facts about releases in words: a sentence that answers, any details, and the source."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.render.document import Document, Link, Note, Paragraph, Part, Strong, Text, joined
from bot.render.freshness import age_note, data_notes
from knowledge.model.answer import ReleaseFacts
from knowledge.model.lifecycle import Phase, Support
from knowledge.model.releases import (
    RELEASED,
    ChannelHead,
    Compatibility,
    KubernetesVersion,
    LatestRelease,
    Missing,
    NewestVersion,
    NotKnown,
    ReleaseChannels,
    ReleaseDate,
    ReleaseFact,
    SupportedVersions,
    VersionSupport,
)
from knowledge.text.ids import erratum_url
from knowledge.text.plurals import counted
from knowledge.text.series import in_a_series
from knowledge.versions.channels import tier_of
from knowledge.versions.version import Version

_GRAPH = "the update service's graph, as last synced"
_EXTENDED_TERMS = "Whether you have an extended term depends on your subscription."
_MISSING = {
    Missing.LIFE_CYCLES: (
        "The support of {subject} is not known: Red Hat's life-cycle data is not indexed. "
        "`knownbug sync` fetches it from `[errata] lifecycle`."
    ),
    Missing.PRODUCT: "The support of {subject} is not known: the indexed life-cycle data lacks that product.",
    Missing.VERSION: "The support of {subject} is not known: the indexed life-cycle data lacks that version.",
    Missing.COMPATIBILITY: "That is not known: the life-cycle data states no compatibility for {subject}.",
    Missing.RELEASES: "The latest release of {subject} is not known: none is indexed.",
    Missing.CHANNELS: "The channels of {subject} are not known: its stream's update graph is not indexed.",
    Missing.DATE: "No release date of {subject} is known.",
    Missing.KUBERNETES: "The Kubernetes version of {subject} is not known.",
    Missing.OPENSHIFT: "No OpenShift 4 version is known to be built on {subject}.",
}


@dataclass(frozen=True, slots=True)
class _Worded:
    sentence: str
    details: tuple[str, ...] = ()
    source: Text = ""


def releases_document(answer: ReleaseFacts) -> Document:
    worded = list(map(_worded, answer.facts))
    parts: list[Part] = [Paragraph(joined("\n", (Strong(one.sentence), *one.details))) for one in worded]
    sources = joined("; ", dict.fromkeys(one.source for one in worded))
    if notes := joined("\n", (sources and ("Source: ", sources), *data_notes(answer), age_note(answer.age))):
        parts.append(Note(notes))
    return Document(releases_heading(answer), tuple(parts))


def releases_heading(answer: ReleaseFacts) -> str:
    return " ".join(_worded(fact).sentence for fact in answer.facts)


def releases_details(answer: ReleaseFacts) -> list[str]:
    return [line for fact in answer.facts for line in _worded(fact).details]


def releases_url(answer: ReleaseFacts) -> str | None:
    sources = (_worded(fact).source for fact in answer.facts)
    return next((source.url for source in sources if isinstance(source, Link)), None)


def support_clause(support: Support) -> str:
    """As in "maintenance support ends on 2027-04-21", or "support ended on 2026-04-01"."""
    deadline = support.deadline
    if support.has_ended:
        return f"support ended on {support.ends}" if support.ends else "support has ended"
    if deadline is None:
        return "the end of support is not stated"
    last = support.remaining[-1]
    if support.is_extended and last != deadline:
        return f"{_end(deadline, support)} (its last term {_when(last)})"
    return _end(deadline, support)


def _worded(fact: ReleaseFact) -> _Worded:
    match fact:
        case VersionSupport():
            return _support(fact)
        case SupportedVersions():
            return _supported_versions(fact)
        case NewestVersion(product, support):
            released = f", released on {support.version.released}" if support.version.released else ""
            sentence = (
                f"The newest version in the life-cycle data is {product} {support.version.name}{released}."
            )
            return _Worded(sentence, source=_policy(support))
        case Compatibility():
            return _compatibility(fact)
        case LatestRelease():
            return _latest(fact)
        case ReleaseChannels():
            return _channels(fact)
        case ReleaseDate(release, date, erratum):
            source = Link(erratum, erratum_url(erratum), spelled_out=True) if erratum else "its release notes"
            return _Worded(f"OpenShift {release} was released on {date}.", source=source)
        case KubernetesVersion():
            return _kubernetes(fact)
        case NotKnown(missing, subject, newest):
            details = (f"The newest that is indexed is {newest}.",) if newest else ()
            return _Worded(_MISSING[missing].format(subject=subject), details)


def _support(fact: VersionSupport) -> _Worded:
    support, version = fact.support, fact.support.version
    name = f"{fact.product} {version.name}"
    if fact.is_one_of_several and version.openshift:
        name += f" on OpenShift {in_a_series(version.openshift)}"
    status = f"{name} {_status(support)}: {support_clause(support)}."
    if fact.asked == RELEASED:
        return _Worded(f"{name} was released on {version.released}.", (status,), _policy(support))
    details = [_timeline(support)]
    if asked := [phase for phase in version.phases if fact.asked and _name(phase).startswith(fact.asked)]:
        status = f"For {name}, {in_a_series([_end(phase, support) for phase in asked])}."
    elif fact.asked:
        status = f"No {fact.asked} support is listed for {name}: {support_clause(support)}."
    if any(phase.is_extended for phase in support.remaining):
        details.append(_EXTENDED_TERMS)
    if version.openshift and not fact.is_one_of_several:
        details.append(f"It runs on OpenShift {in_a_series(version.openshift)}.")
    return _Worded(status, tuple(filter(None, details)), _policy(support))


def _status(support: Support) -> str:
    if support.has_ended:
        return "is no longer supported"
    if support.is_extended:
        return "is past its standard support"
    return "is supported" if support.ends else "has no date for the end of its support"


def _timeline(support: Support) -> str:
    """Every date of a version, on one line."""
    released = [f"released on {support.version.released}"] if support.version.released else []
    return _sentence("; ".join((*released, *(_end(phase, support) for phase in support.version.phases))))


def _end(phase: Phase, support: Support) -> str:
    return f"{_name(phase)} {'ends' if phase in support.remaining else 'ended'} {_when(phase)}"


def _extended_terms(support: Support) -> str:
    return in_a_series([_end(phase, support) for phase in support.version.phases if phase.is_extended])


def _supported_versions(fact: SupportedVersions) -> _Worded:
    alive = [one for one in fact.versions if not one.has_ended]
    shown = list(reversed(alive or fact.versions))
    names = in_a_series(list(dict.fromkeys(one.version.name for one in shown)))
    details = [f"{one.version.name}: {support_clause(one)}." for one in shown]
    if fact.openshift:
        sentence = f"OpenShift {fact.openshift} can run {fact.product} {names}."
        if alive and (ended := [one.version.name for one in reversed(fact.versions) if one.has_ended]):
            details.append(f"It also ran {in_a_series(ended)}, whose support has ended.")
    elif not shown:
        kind = "has extended support" if fact.only_extended else "is still supported"
        sentence = f"No version of {fact.product} in the indexed life-cycle data {kind}."
    elif fact.only_extended:
        sentence = f"Extended support is listed for {fact.product} {names}."
        details = [f"{one.version.name}: {_extended_terms(one)}." for one in shown]
    else:
        sentence = f"Support has not ended for {fact.product} {names}."
    if shown and not fact.openshift:
        details.append(
            f"The indexed data has nothing later than {shown[0].version.name}."
            if not fact.only_extended
            else _EXTENDED_TERMS
        )
    return _Worded(sentence, tuple(details), _policy(shown[0]) if shown else "")


def _compatibility(fact: Compatibility) -> _Worded:
    name, streams = f"{fact.product} {fact.support.version.name}", in_a_series(fact.streams)
    verdicts = [
        f"Whether {name} runs on OpenShift {stream} is not known: the indexed data lacks that version."
        if runs is None
        else f"{name} is {'' if runs else 'not '}listed as compatible with OpenShift {stream}."
        for stream, runs in fact.asked
    ]
    support = f"For {name}, {support_clause(fact.support)}."
    if not verdicts:
        return _Worded(f"{name} runs on OpenShift {streams}.", (support,), _policy(fact.support))
    return _Worded(" ".join(verdicts), (f"It runs on OpenShift {streams}. {support}",), _policy(fact.support))


def _latest(fact: LatestRelease) -> _Worded:
    version, first = Version.parse(fact.version), fact.heads[0]
    stream = version.stream if version else fact.version
    ordered = sorted(fact.heads, key=lambda head: [one.release for one in fact.heads].index(head.release))
    places = [_head(list(same)) for _, same in groupby(ordered, key=lambda head: head.release)]
    details = (
        [f"The graph of {fact.unindexed} is not indexed, or has no {stream} release."]
        if fact.unindexed
        else []
    )
    if version and not version.is_stream and not version.is_build:
        where = f" in {first.channel}" if first.channel else ""
        behind = f"is {counted(first.behind, 'release')} behind" if first.behind else "has no newer release"
        details.append(f"{version} {behind}{where}.")
    if not first.channel:
        source = "the indexed release notes and errata"
        return _Worded(f"The latest known release of {stream} is {places[0]}.", tuple(details), source)
    return _Worded(f"The latest {stream} is {', and '.join(places)}.", tuple(details), _GRAPH)


def _head(same: Sequence[ChannelHead]) -> str:
    """As in "4.18.52 (2026-08-11) in stable-4.18 and eus-4.18"."""
    date, channels = (
        f" ({same[0].date})" if same[0].date else "",
        [head.channel for head in same if head.channel],
    )
    return f"{same[0].release}{date}" + (f" in {in_a_series(channels)}" if channels else "")


def _channels(fact: ReleaseChannels) -> _Worded:
    release, head, holding = fact.release, fact.head, in_a_series(fact.channels)
    details: tuple[str, ...] = (f"The latest is {_head([head])}.",) if head else ()
    if not fact.channels:
        sentence = f"{release} is in none of the indexed channels."
    elif not fact.asked or fact.asked in fact.channels:
        others = [name for name in fact.channels if name != fact.asked]
        also = f", and also in {in_a_series(others)}" if others else ""
        sentence = f"{release} is in {fact.asked}{also}." if fact.asked else f"{release} is in {holding}."
        details = (f"Ask `{release}` for its known bugs.",)
    elif head is None:
        sentence = f"{release} is in {holding}; the graph of {fact.asked} is not indexed."
    else:
        is_fast_only = all(tier_of(name) == "fast" for name in fact.channels)
        yet = " yet" if is_fast_only and not head.behind else ""
        sentence = f"{release} is not in {fact.asked}{yet}: it is only in {holding}."
    return _Worded(sentence, details, _GRAPH)


def _kubernetes(fact: KubernetesVersion) -> _Worded:
    source = f"the release notes of OpenShift {fact.openshift}"
    if not fact.is_reversed:
        return _Worded(f"OpenShift {fact.openshift} is built on Kubernetes {fact.kubernetes}.", source=source)
    exact = "Several releases share one kubelet version, so `oc get clusterversion` tells the exact release."
    return _Worded(f"Kubernetes {fact.kubernetes} is OpenShift {fact.openshift}.", (exact,), source)


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


def _name(phase: Phase) -> str:
    return phase.name[0].lower() + phase.name[1:]


def _when(phase: Phase) -> str:
    return f"on {phase.ends}" if phase.ends else f'at "{phase.event}"'


def _policy(support: Support) -> Link:
    return Link("Red Hat's life-cycle data", support.url, spelled_out=True)
