"""Settles what a thread advises: later comments confirm some advice, and find some useless or harmful."""

from knowledge.extract.advice import Advice, Backing, advice_in
from knowledge.extract.cues import cues, has, topic_words
from knowledge.extract.segments import Heading, Post, cited_comments
from knowledge.model.facts import Step

_MOST_STEPS = 3
_MOST_KEPT = 20  # segments of advice that replies are compared with
_RECENT = 2  # comments
_SAME_WORDS = 0.6


def find_steps(posts: list[Post], openshift: bool) -> tuple[Step, ...]:
    """The best-founded remedies, best first."""
    given: list[Advice] = []
    for post in posts:
        given = [*_after_reply(given, post), *advice_in(post, openshift)][:_MOST_KEPT]
    kept: list[Advice] = []
    for advice in sorted(given, key=lambda advice: (advice.untried, -advice.standing)):
        is_spent = any(_repeats(advice, other) or _is_overtaken(advice, other) for other in kept)
        if advice.standing >= Backing.ADVISED and not is_spent:
            kept.append(advice)
    return tuple(advice.step for advice in kept[:_MOST_STEPS])


def _after_reply(given: list[Advice], reply: Post) -> list[Advice]:
    previous = ""
    for sentence in reply.sentences:
        text = sentence.lowered
        if (
            not given
            or sentence.is_question
            or sentence.section in (Heading.BOILERPLATE, Heading.REPRODUCTION)
        ):
            continue
        if has("remedy/failures", text) or has("remedy/warnings", text):
            refuted = _meant(given, reply, text, previous)
            given = [advice for advice in given if advice is not refuted]
        elif _confirms(text) and (confirmed := _meant(given, reply, text, previous)):
            confirmed.standing, confirmed.untried = max(confirmed.standing, Backing.PROVEN), False
        previous = text
    return given


def _confirms(text: str) -> bool:
    helped = has("remedy/confirmations", text) or has("remedy/recoveries", text)
    return helped and not has("remedy/unrelated", text)


def _meant(given: list[Advice], reply: Post, verdict: str, previous: str) -> Advice | None:
    """The advice that a verdict is about: by its comment's number, its action, or as the one just given."""
    if cited := [advice for advice in given if advice.post.number in cited_comments(verdict)]:
        return cited[-1]
    for said in (verdict, previous):
        if action := cues("remedy/attempts").search(said):
            verb = topic_words(action[0])
            target = topic_words(" ".join(said[action.end() :].split()[:4])) - topic_words("help work fix")
            alike = (
                each for each in reversed(given) if verb <= each.words and (not target or target & each.words)
            )
            if (meant := next(alike, None)) or said is verdict:
                return meant
    last = given[-1]
    is_open = 0 <= reply.number - last.post.number <= _RECENT and last.standing is not Backing.PROVEN
    points_back = has("remedy/pointers", verdict) or has("remedy/pointers", previous)
    return last if (is_open and points_back) or "workaround" in verdict else None


def _is_overtaken(advice: Advice, other: Advice) -> bool:
    """A trial that rested on a guess, after which the thread went on to something that works."""
    if advice.standing is not Backing.ADVISED or "try" not in advice.segments[0].lowered.split():
        return False
    is_guess = any(has("cause/hedges", sentence.lowered) for sentence in advice.post.sentences)
    return is_guess and other.standing >= Backing.PROVEN and other.post.number > advice.post.number


def _repeats(advice: Advice, other: Advice) -> bool:
    words = advice.words
    return len(words & other.words) >= _SAME_WORDS * len(words)
