"""Compares stack traces. Two are one fault if they agree from the top, as far as each was pasted."""

from collections.abc import Iterator, Sequence

from knowledge.logs.frames import Frame
from knowledge.logs.traces import Trace
from knowledge.match.features import Feature, FeatureValue
from knowledge.match.index import Rarity
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.tags import frame_terms

_COMPARED = 6  # frames, from the first that is shared
_PER_MISSING_FRAME = 0.9  # the further below the fault a cut-off paste begins, the more faults it fits
_LIBRARY_FRAMES = 4  # a report that quotes part of a trace tends to skip a library's: so many count as one


def compare_traces(query: Query, profile: Profile, rarity: Rarity) -> Iterator[FeatureValue]:
    """Yields the best agreement between the pasted and the reported traces, or a veto if there is none."""
    if not (query.traces and profile.traces):
        return
    our_faults, their_faults = _root_causes(query.traces), _root_causes(profile.traces)
    agreements = [
        agreement
        for pasted in our_faults
        for reported in their_faults
        if (agreement := _agreement(pasted, reported, rarity))
    ]
    if not agreements:
        ours, theirs = our_faults[0].frames[0], their_faults[0].frames[0]
        reason = f"the paste crashes in {ours.name}, the report in {theirs.name}"
        yield FeatureValue(Feature.OTHER_CRASH, reason, 1 - _shared_code(query.traces, profile.traces))
        return
    yield max(agreements, key=lambda agreement: agreement.value)
    if query.faults and profile.faults and query.faults.isdisjoint(profile.faults):
        reason = f"the paste's crash is {min(query.faults)}, the report's {profile.faults[0]}"
        yield FeatureValue(Feature.OTHER_CRASH, reason)


def _shared_code(ours: Sequence[Trace], theirs: Sequence[Trace]) -> float:
    """Returns the share of the shorter list of frames that the other has too."""
    pasted, reported = (
        {frame.name for trace in traces for frame in trace.frames} for traces in (ours, theirs)
    )
    return len(pasted & reported) / min(len(pasted), len(reported))


def _root_causes(traces: tuple[Trace, ...]) -> Sequence[Trace]:
    """Returns the traces without the exceptions that wrap a cause, and without scraps if one is whole."""
    causes = [trace for trace in traces if not trace.wraps] or traces
    return [trace for trace in causes if trace.whole] or causes


def _agreement(pasted: Trace, reported: Trace, rarity: Rarity) -> FeatureValue | None:
    """Rates how well two traces agree. One may begin below the other's top only if it was cut off."""
    missing = _position(pasted.frames[0], reported)
    if missing is not None and (missing == 0 or not pasted.whole or not reported.whole):
        ours, theirs = pasted.frames, reported.frames[missing:]
    elif not reported.whole and (above := _position(reported.frames[0], pasted)) is not None:
        ours, theirs, missing = pasted.frames[above:], reported.frames, above // _LIBRARY_FRAMES
    else:
        return None
    depth = min(len(ours), len(theirs), _COMPARED)
    shared = [frame for frame in ours[:depth] if any(map(frame.same_as, theirs))]
    idf = sum(max(map(rarity, frame_terms(frame))) for frame in shared)
    if not (ours[0].function and theirs[0].function):
        idf /= 2  # a file holds many functions
    strength = min(idf, 1) * (len(shared) / depth) ** 0.5 * _PER_MISSING_FRAME**missing
    reason = f"{len(shared)} of {depth} stack frames agree, from {ours[0].name}"
    reason += ", below the other's top" if missing else ""
    return FeatureValue(Feature.TRACE, reason, strength, (pasted.shown,), idf)


def _position(frame: Frame, trace: Trace) -> int | None:
    return next((at for at, other in enumerate(trace.frames) if frame.same_as(other)), None)
