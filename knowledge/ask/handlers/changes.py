"""What changed in one part of OpenShift between two versions: "what changed in ovn between A and B"."""

import re
from dataclasses import replace

from knowledge.ask.listing import BugList, Search, notes_gaps
from knowledge.ask.question import Question, names_a_subject
from knowledge.ask.request import Request
from knowledge.cluster.ranking import Ranking
from knowledge.model.answer import Answer
from knowledge.model.listing import ReleaseFixes
from knowledge.model.verdict import Status
from knowledge.versions.status import Timeline
from knowledge.versions.version import Version, streams_between

_ASKS = re.compile(r"\b(?:change[ds]?|changelog|fix(?:ed|es)|new|diff(?:erent|erences?)?)\b", re.IGNORECASE)


def answer(request: Request, question: Question) -> Answer | None:
    """The fixes on a topic. With no topic the question is about the whole update, and gets its plan."""
    keywords = _topic_words(question)
    if not (question.is_upgrade and _ASKS.search(request.text) and names_a_subject(keywords)):
        return None
    return fixes_between(request, question)


def fixes_between(request: Request, question: Question) -> Answer:
    """The fixes that lie between the question's first and last version."""
    keywords = _topic_words(question)
    start, end = sorted((question.versions[0], question.versions[-1]))
    topic = replace(question, keywords=keywords)
    return request.page(request.narrowed(topic, lambda search: _fixes(search, start, end)), "a topic's fixes")


def _topic_words(question: Question) -> tuple[str, ...]:
    return tuple(word for word in question.keywords if not _ASKS.fullmatch(word))


def _fixes(search: Search, start: Version, end: Version) -> BugList:
    """The bugs whose fix `end` has and `start` lacks. A stream stands for its newest release."""
    bugs, catalogue = search.store.bugs, search.store.catalogue
    before, after = (catalogue.newest(one) or one if one.is_stream else one for one in (start, end))
    fixed = []
    for family in sorted(set[int]().union(*map(bugs.fixed_in, streams_between(start, end)))):
        if search.finds(family, bug := bugs.get(family)):
            timeline = Timeline(bug.facts, catalogue)
            if timeline.status(after) is Status.FIXED and not timeline.fix_in(before):
                fixed.append(bug)
    ranked = Ranking.of(None, search.keywords).ranked(fixed)
    ranked.sort(key=lambda bug: not search.is_on_topic(bug))
    gaps = notes_gaps([after], catalogue)
    return BugList(ReleaseFixes(str(after), str(before), search.keywords, gaps), {None: ranked}, after)
