"""Compares stack traces. Two of them are one fault if they agree from the top, as far as each was pasted."""

from collections.abc import Iterator, Sequence

from knowledge.logs.frames import Frame
from knowledge.logs.traces import Trace
from knowledge.match.evidence import Objection, Support
from knowledge.match.profile import Profile
from knowledge.match.query import Query
from knowledge.match.rarity import Rarity
from knowledge.match.tags import frame_terms

_COMPARED = 6  # frames, from the first that is shared
_CERTAIN = 0.97
_PER_MISSING_FRAME = 0.9  # the further below the fault a cut-off paste begins, the more faults it fits
_LIBRARY_FRAMES = 4  # a report that quotes part of a trace tends to skip a library's: so many count as one
_OTHER_CODE = 0.3


def compare_traces(query: Query, profile: Profile, rarity: Rarity) -> Iterator[Support | Objection]:
    if not (query.traces and profile.traces):
        return
    our_faults, their_faults = _root_causes(query.traces), _root_causes(profile.traces)
    agreements = [
        support
        for pasted in our_faults
        for reported in their_faults
        if (support := _agreement(pasted, reported, rarity))
    ]
    if not agreements:
        ours, theirs = our_faults[0].frames[0], their_faults[0].frames[0]
        yield Objection(_OTHER_CODE, f"the paste faults in {ours.name}, the report in {theirs.name}")
        return
    yield max(agreements, key=lambda support: support.strength)
    if query.faults and profile.faults and query.faults.isdisjoint(profile.faults):
        yield Objection(0.5, f"the paste's fault is {min(query.faults)}, the report's {profile.faults[0]}")


def _root_causes(traces: tuple[Trace, ...]) -> Sequence[Trace]:
    """Not the exceptions around a cause, nor the scraps of a trace when there is a whole one."""
    causes = [trace for trace in traces if not trace.wraps] or traces
    return [trace for trace in causes if trace.whole] or causes


def _agreement(pasted: Trace, reported: Trace, rarity: Rarity) -> Support | None:
    """One trace's top must be in the other, and may lie below the other's top only if it was cut off."""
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
    strength = _CERTAIN * min(idf, 1) * (len(shared) / depth) ** 0.5 * _PER_MISSING_FRAME**missing
    reason = f"{len(shared)} of {depth} frames agree, from {ours[0].name}"
    return Support(strength, reason + (", below the other's top" if missing else ""), (pasted.shown,), idf)


def _position(frame: Frame, trace: Trace) -> int | None:
    return next((at for at, other in enumerate(trace.frames) if frame.same_as(other)), None)
