"""Questions about support dates, channels, Kubernetes versions and the state of the fleet."""

from collections.abc import Iterator, Sequence

from knowledge.ask.question import Question
from knowledge.ask.release_marks import NamedProduct
from knowledge.ask.release_question import Asked, ReleaseQuestion, read_release_question
from knowledge.ask.request import Request
from knowledge.cluster.fleet.overview import overview
from knowledge.model.answer import FleetOverview, ReleaseFacts
from knowledge.model.lifecycle import OPENSHIFT
from knowledge.model.releases import (
    RELEASED,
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
from knowledge.store import Store
from knowledge.store.lifecycles import LifeCycles
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.channels import SUPPORTED_TIERS, channel_for, channel_stream, tier_of
from knowledge.versions.kubernetes import kubernetes_of, openshift_of
from knowledge.versions.latest import channel_head
from knowledge.versions.lifecycle import support_of
from knowledge.versions.version import Version

_OPENSHIFT = NamedProduct("OpenShift", OPENSHIFT)
_READ_AS = "a question about releases"
_MOST_VERSIONS = 6
_LATER_CHANNELS = 2  # streams after a release's own, whose channels can have it


def answer(request: Request, question: Question) -> ReleaseFacts | FleetOverview | None:
    if question.bug_ids or question.errata:
        return None
    asked = read_release_question(request.text, request.store.life_cycles.names)
    if asked is None or (request.is_about_an_update and not asked.named.product):
        return None
    if Asked.FLEET in asked.asked:
        return request.explained(FleetOverview(overview(request.store)), _READ_AS)
    facts = tuple(dict.fromkeys(_facts(request, asked)))
    return request.explained(ReleaseFacts(facts), _READ_AS) if facts else None


def _facts(request: Request, question: ReleaseQuestion) -> Iterator[ReleaseFact]:
    store, cluster = request.store, request.cluster
    versions = question.named.versions or tuple(filter(None, map(openshift_of, question.named.kubernetes)))
    if not versions and question.is_about_own_cluster and (own := request.version or request.assumed):
        versions = (own,)
    versions = versions[:_MOST_VERSIONS]
    if question.named.product:
        yield from _of_product(store, question, question.named.product, versions)
        return
    is_own = cluster is not None and [cluster.version] == list(map(str, versions))
    channel = question.named.channel or (cluster.channel if cluster and is_own else "")
    for asked in question.asked:
        match asked:
            case Asked.SUPPORT:
                yield from _support(
                    store.life_cycles, question, _OPENSHIFT, [str(one.stream) for one in versions]
                )
            case Asked.KUBERNETES:
                yield from _kubernetes(question, versions)
            case Asked.LATEST:
                streams = versions or _newest_stream(store.catalogue, tier_of(channel))
                yield from (_latest(store.catalogue, version, channel) for version in streams)
                if not streams:
                    yield NotKnown(Missing.RELEASES, "OpenShift")
            case Asked.CHANNELS:
                yield from (_channels(store.catalogue, one, channel) for one in versions if not one.is_stream)
            case Asked.DATE:
                yield from (_date(store, version) for version in versions)


def _of_product(
    store: Store, question: ReleaseQuestion, product: NamedProduct, streams: Sequence[Version]
) -> Iterator[ReleaseFact]:
    cycles, own = store.life_cycles, question.named.product_versions[:_MOST_VERSIONS]
    listed = cycles.versions(product.life_cycle)
    if Asked.LATEST in question.asked:
        noted = store.catalogue.streams_of_product(product.key) if product.key else []
        wanted = [Version.parse(f"{product.label} {version}") for version in own] or noted[-1:]
        is_outrun = not own and noted and listed and not support_of(noted[-1].number, listed[-1:])
        heads = [(one, channel_head(store.catalogue, "", one)) for one in wanted if one and not is_outrun]
        yield from (LatestRelease(str(version), (head,)) for version, head in heads if head)
        if own and not any(head for _, head in heads):
            yield NotKnown(Missing.RELEASES, f"{product.label} {own[0]}")
        elif not any(head for _, head in heads):
            yield NewestVersion(product.label, listed[-1]) if listed else _unlisted(cycles, product)
    elif not listed or (Asked.SUPPORT in question.asked and (own or not streams)):
        yield from _support(cycles, question, product, own)
    elif not own:
        for stream in (str(version.stream) for version in streams):
            fitting = tuple(one for one in listed if stream in one.version.openshift)
            yield (
                SupportedVersions(product.label, fitting, stream)
                if fitting
                else NotKnown(Missing.COMPATIBILITY, f"{product.label} on OpenShift {stream}")
            )
        if not streams:
            yield from _support(cycles, question, product, own)
    else:
        yield from (_compatibility(cycles, product, version, streams) for version in own)


def _support(
    cycles: LifeCycles, question: ReleaseQuestion, product: NamedProduct, versions: Sequence[str]
) -> Iterator[ReleaseFact]:
    listed = cycles.versions(product.life_cycle)
    if not listed:
        yield _unlisted(cycles, product, *versions[:1])
    elif not versions:
        alive = (one for one in listed if not one.has_ended)
        extended = question.phase == "extended"
        shown = tuple(
            one for one in alive if not extended or any(phase.is_extended for phase in one.version.phases)
        )
        yield SupportedVersions(product.label, shown, only_extended=extended)
    for version in versions if listed else ():
        found = support_of(version, listed)[-_MOST_VERSIONS:]
        for support in reversed(found):
            yield VersionSupport(product.label, support, question.phase, is_one_of_several=len(found) > 1)
        if not found:
            yield _unlisted(cycles, product, version)


def _unlisted(cycles: LifeCycles, product: NamedProduct, version: str = "") -> NotKnown:
    """Says which part of the life-cycle data is missing."""
    subject = f"{product.label} {version}".strip()
    if listed := cycles.versions(product.life_cycle):
        return NotKnown(Missing.VERSION, subject, listed[-1].version.name)
    return NotKnown(Missing.PRODUCT if cycles.names() else Missing.LIFE_CYCLES, subject)


def _compatibility(
    cycles: LifeCycles, product: NamedProduct, version: str, asked: Sequence[Version]
) -> ReleaseFact:
    found = cycles.support(product.life_cycle, version)
    if not found:
        return _unlisted(cycles, product, version)
    streams = cycles.compatible(product.life_cycle, version)
    if not streams:
        return NotKnown(Missing.COMPATIBILITY, f"{product.label} {version}")
    runs = tuple((str(one.stream), cycles.runs_on(product.life_cycle, version, one)) for one in asked)
    there = [one for one in found if any(stream in one.version.openshift for stream, _ in runs)]
    return Compatibility(product.label, (there or found)[-1], tuple(map(str, streams)), runs)


def _kubernetes(question: ReleaseQuestion, versions: Sequence[Version]) -> Iterator[ReleaseFact]:
    if question.named.kubernetes and not question.named.versions:
        for kubernetes in question.named.kubernetes[:_MOST_VERSIONS]:
            if openshift := openshift_of(kubernetes):
                yield KubernetesVersion(str(openshift), kubernetes, is_reversed=True)
            else:
                yield NotKnown(Missing.OPENSHIFT, f"Kubernetes {kubernetes}")
        return
    for version in versions:
        if own := kubernetes_of(version):
            yield KubernetesVersion(str(version.stream), own)
        else:
            yield NotKnown(Missing.KUBERNETES, f"OpenShift {version.stream}")


def _newest_stream(catalogue: Catalogue, tier: str) -> tuple[Version, ...]:
    """The newest stream that a tier has, or else that has shipped. Empty if none is known."""
    streams = [stream for stream in catalogue.streams if f"{tier}-{stream}" in catalogue.channels]
    offered = (stream for stream in reversed(streams) if catalogue.newest_in(f"{tier}-{stream}", stream))
    newest = next(offered, None)
    return (newest,) if newest else tuple(catalogue.streams[-1:])


def _full_name(channel: str, version: Version) -> str:
    return channel if channel_stream(channel) or not tier_of(channel) else channel_for(channel, version)


def _latest(catalogue: Catalogue, version: Version, channel: str) -> ReleaseFact:
    asked = _full_name(channel, version)
    usual = (channel_for(tier, version) for tier in SUPPORTED_TIERS if tier != "eus" or not version.minor % 2)
    names = dict.fromkeys(filter(None, (asked, *usual)))
    heads = [head for name in names if (head := channel_head(catalogue, name, version))]
    if not heads and (shipped := channel_head(catalogue, "", version)):
        heads.append(shipped)
    if not heads:
        return NotKnown(
            Missing.RELEASES, f"OpenShift {version.stream}", str(max(catalogue.streams, default=""))
        )
    return LatestRelease(str(version), tuple(heads), "" if heads[0].channel == asked else asked)


def _channels(catalogue: Catalogue, release: Version, channel: str) -> ReleaseFact:
    asked = _full_name(channel, release)
    streams = (
        [release.stream]
        if asked
        else [Version(release.major, release.minor + step) for step in range(_LATER_CHANNELS + 1)]
    )
    names = dict.fromkeys(
        [*(channel_for(tier, stream) for stream in streams for tier in SUPPORTED_TIERS), asked]
    )
    holding = tuple(name for name in names if name and release in catalogue.releases_in(name))
    head = channel_head(catalogue, asked or channel_for("fast", release), release)
    if not (head or holding):
        return NotKnown(Missing.CHANNELS, str(release))
    return ReleaseChannels(str(release), holding, asked, head)


def _date(store: Store, version: Version) -> ReleaseFact:
    catalogue = store.catalogue
    release = catalogue.release(catalogue.first(version) if version.is_stream else version)
    if version.is_stream and (support := store.life_cycles.openshift(version)) and support.version.released:
        return VersionSupport(_OPENSHIFT.label, support, RELEASED)
    if release and release.shipped and release.date:
        return ReleaseDate(str(release.version), release.date, release.erratum)
    return NotKnown(Missing.DATE, f"OpenShift {version}", str(catalogue.newest(version) or ""))
