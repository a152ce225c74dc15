"""Compares stack traces. Two of them are one fault if they agree from the top, as far as each was pasted."""

from collections.abc import Iterator

from knowledge.logs.frames import Frame
from knowledge.logs.traces import Trace
from knowledge.match.evidence import Objection, Support
from knowledge.match.profile import Profile, frame_terms
from knowledge.match.question import Question
from knowledge.match.rarity import Rarity

_COMPARED = 6  # frames, from the first that is shared
_CERTAIN = 0.97
_PER_MISSING_FRAME = 0.9  # the further below the fault a cut-off paste begins, the more faults it fits
_OTHER_CODE = 0.3


def compare_traces(question: Question, profile: Profile, rarity: Rarity) -> Iterator[Support | Objection]:
    if not (question.traces and profile.traces):
        return
    agreements = [
        support
        for pasted in question.traces
        for reported in profile.traces
        if (support := _agreement(pasted, reported, rarity))
    ]
    if not agreements:
        ours, theirs = question.traces[0].frames[0], profile.traces[0].frames[0]
        yield Objection(_OTHER_CODE, f"the paste faults in {ours.name}, the report in {theirs.name}")
        return
    yield max(agreements, key=lambda support: support.strength)
    if question.faults and profile.faults and question.faults.isdisjoint(profile.faults):
        yield Objection(0.5, f"the paste's fault is {min(question.faults)}, the report's {profile.faults[0]}")


def _agreement(pasted: Trace, reported: Trace, rarity: Rarity) -> Support | None:
    """One trace's top must be in the other, and may lie below the other's top only if it was cut off."""
    missing = _position(pasted.frames[0], reported)
    if missing is not None and (missing == 0 or not pasted.whole or not reported.whole):
        ours, theirs = pasted.frames, reported.frames[missing:]
    elif not reported.whole and (above := _position(reported.frames[0], pasted)) is not None:
        ours, theirs, missing = pasted.frames[above:], reported.frames, 0
    else:
        return None
    depth = min(len(ours), len(theirs), _COMPARED)
    shared = [frame for frame in ours[:depth] if any(map(frame.same_as, theirs))]
    mass = sum(max(map(rarity, frame_terms(frame))) for frame in shared)
    if not (ours[0].function and theirs[0].function):
        mass /= 2  # a file holds many functions
    strength = _CERTAIN * min(mass, 1) * (len(shared) / depth) ** 0.5 * _PER_MISSING_FRAME**missing
    reason = f"{len(shared)} of {depth} frames agree, from {ours[0].name}"
    return Support(
        strength, reason + (f", {missing} below the report's top" if missing else ""), (pasted.shown,), mass
    )


def _position(frame: Frame, trace: Trace) -> int | None:
    return next((at for at, other in enumerate(trace.frames) if frame.same_as(other)), None)
