"""The one path from a Slack message to its answer, and from a stored reply back to that answer."""

import time
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from msgspec import structs

from bot.audience import PUBLIC, Audience
from bot.slack.context import Bot
from bot.slack.files import download_files
from bot.slack.relevance import is_about_an_error
from bot.slack.threads import Post, read_thread
from bot.slack.views.answer import PAGE
from bot.state.channels import Channels, ChatFeature, Switches
from bot.state.inbox import Attachment
from bot.state.replies import PasteEvidence, Replies, Reply
from knowledge.ask.input import Input
from knowledge.ask.service import QuestionService
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.library import ANONYMOUS, Library
from knowledge.model.answer import (
    Answer,
    Findings,
    Match,
    RequestedFacts,
    Verdict,
)
from knowledge.model.bug import Bug
from knowledge.model.errors import KnownbugError
from knowledge.model.result import Result
from knowledge.opinion.review import needs_second_opinion
from knowledge.text.redact import Redacted
from knowledge.versions.version import Version

TEAM_ONLY = "That answer draws on the team's own knowledge, which I keep from guests and shared channels."

_MOST_RELATED = 3
_MOST_WITH_FILES = 5  # of a thread's messages
_LONG_LOG = 50  # lines; matching each of its errors can take seconds


class WaitPolicy(Enum):
    """What the thread that answers may wait for."""

    NEVER = auto()
    FOR_SLACK = auto()  # the answer is given without the model
    FOR_SLACK_AND_MODEL = auto()


class MustWaitError(Exception):
    """The question has to be asked again by a thread that may wait."""


class Answerer:
    """Answers questions for one channel and audience, and stores the answers so they can be shown again."""

    def __init__(
        self,
        bot: Bot,
        library: Library,
        audience: Audience,
        channel: str,
        wait: WaitPolicy = WaitPolicy.FOR_SLACK_AND_MODEL,
    ) -> None:
        self.audience = audience
        self._bot = bot
        self._channel = channel
        self._wait = wait
        self._replies = Replies(library.db)  # on the caller's connection, to join its transactions
        self._library = audience.knowledge(library)
        self._questions = QuestionService(
            self._library, bot.adviser if wait is WaitPolicy.FOR_SLACK_AND_MODEL else None
        )
        self._fleet = Fleet(self._library)

    def read(self, text: str, files: Sequence[Attachment] = ()) -> Input:
        """Downloads a message's files, and reads them with its text, which must be redacted."""
        if files or text.count("\n") > _LONG_LOG:
            self.require_waiting()
        downloads, missing = download_files(self._bot.client, files)
        return self._questions.read(Redacted(text), downloads, [missing])

    def ask(
        self,
        asked: Input,
        *,
        version: Version | None = None,
        offset: int = 0,
        given: frozenset[str] = frozenset(),
        is_addressed: bool = False,
    ) -> Answer:
        """The answer, with the channel's version, cluster and choice of guides as the defaults.

        The Knowledgebase is searched only for a question that is addressed to the bot.
        """
        channels = Channels(self._library.db)
        answer = self._questions.ask(
            asked,
            default_version=channels.version(self._channel),
            version=version,
            limit=PAGE,
            offset=offset,
            explain=True,
            cluster=self._fleet.get(channels.cluster(self._channel) or ""),
            guides=Switches(self._library.db).is_on(ChatFeature.GUIDES, self._channel),
            given=given,
        )
        if self._bot.adviser and isinstance(answer, Match) and needs_second_opinion(answer):
            self.require_waiting()
        if self._bot.knowledgebase and is_addressed and answer.phrase:
            self.require_waiting()
            answer = self._bot.knowledgebase.with_articles(self._library.db, answer)
        answer = for_readers(answer)
        self._bot.metrics.questions.inc()
        self._bot.metrics.verdicts.labels(answer.verdict).inc()
        return answer

    def ask_again(self, thread_ts: str, ts: str, version: Version | None = None) -> tuple[str, Answer]:
        """The text of an earlier message of a thread, fetched from Slack, and the answer to it."""
        self.require_waiting()
        post = next(
            (post for post in read_thread(self._bot, self._channel, thread_ts) if post.ts == ts), None
        )
        text, files = (post.text, post.files) if post else ("", ())
        return text, self.ask(self.read(text, files), version=version)

    def texts_of(self, posts: Sequence[Post]) -> list[str]:
        """What each message says. The first few that have files include their text."""
        with_files = [post for post in posts if post.files][:_MOST_WITH_FILES]
        return [self.read(post.text, post.files).text if post in with_files else post.text for post in posts]

    def follow_up(self, text: str, about: Answer) -> RequestedFacts | None:
        """The facts of an answer's bug that the text asks for. None if it asks for none."""
        facts = self._questions.follow_up(text, about.results[0])
        return facts and replace(facts, version=about.version, version_assumed=about.version_assumed)

    def remember(self, reply: Reply, answer: Answer) -> None:
        """Stores a reply. The paste is quoted only for an error, and if `keep_pastes_days` allows."""
        evidence = PasteEvidence()
        may_keep = answer.verdict is Verdict.MATCH or (answer.results and is_about_an_error(answer))
        if may_keep and self._bot.config.privacy.keep_pastes_days:
            evidence = PasteEvidence(
                tuple(result.matched for result in answer.results),
                answer.explanation,
                answer.phrase,
                answer.articles,
                answer.from_image,
            )
        self._replies.put(
            structs.replace(reply, is_public=True) if self.audience.is_public else reply, evidence
        )

    def can_recall(self, reply: Reply) -> bool:
        """Whether the audience may know of the reply's first bug."""
        return not (self.audience.is_public and reply.bugs) or self._bug(reply.bugs[0]) is not None

    def recall(self, reply: Reply) -> Match:
        """A reply's answer, for the reply's version and with today's facts."""
        if reply.is_public and not self.audience.is_public:
            return Answerer(self._bot, self._library, PUBLIC, self._channel, self._wait).recall(reply)
        evidence, results = self._replies.evidence(reply.key), []
        if self.audience.is_public:
            if not reply.is_public:
                if not self.can_recall(reply):
                    raise KnownbugError(TEAM_ONLY)
                evidence = PasteEvidence()  # it names the candidates that the team's knowledge gave
            reply = structs.replace(reply.made_public(), confirmed_by=reply.confirmed_by and ANONYMOUS)
        for at, keys in enumerate(reply.bugs):
            if result := self._result(keys, reply):
                cases = (case for case in result.bug.facts.cases if (case.title,) == reply.cases[at : at + 1])
                if case := next(cases, None):
                    result = replace(result, bug=result.bug.narrowed_to(case))
                matched = evidence.matched[at] if at < len(evidence.matched) else ()
                results.append(
                    replace(result, matched=matched, worth_showing=not (at and reply.before_confirming))
                )
            elif at == 0:
                raise KnownbugError("That bug is no longer in the index.")
        results[0] = replace(
            results[0], confirmed_by=reply.confirmed_by, chosen_by_model=reply.chosen_by_model
        )
        is_about_releases = any(result.bug.is_about_releases for result in results)
        return Match(
            reply.verdict,
            version=reply.version,
            version_assumed=reply.version_assumed,
            cluster=reply.cluster,
            results=tuple(results),
            staleness=self._questions.staleness() if is_about_releases else None,
            signature=reply.signature,
            explanation=evidence.explanation,
            phrase=evidence.phrase,
            articles=evidence.articles,
            from_image=evidence.from_image,
        )

    def _bug(self, keys: tuple[str, ...]) -> Bug | None:
        return next(filter(None, map(self._library.bugs.by_key, keys)), None)

    def require_waiting(self) -> None:
        """Hands the message to a thread that may wait, unless this is one."""
        if self._wait is WaitPolicy.NEVER:
            raise MustWaitError

    def _result(self, keys: tuple[str, ...], reply: Reply) -> Result | None:
        bug = self._bug(keys)
        version, cluster = Version.parse(reply.version or ""), self._fleet.get(reply.cluster)
        if not bug or not (result := self._questions.show(bug.id, version, cluster)):
            return None
        others = ((name, self._questions.show(bug.id, Version.parse(name))) for name in reply.other_versions)
        verdicts = tuple((name, other.verdict) for name, other in others if other and other.verdict)
        return replace(result, other_verdicts=verdicts)


def for_readers(answer: Answer) -> Answer:
    """The answer with just the bugs that Slack shows: each finding's, and no weak candidates."""
    if isinstance(answer, Findings):
        found = {one.result.bug.id: one.result for one in answer.report.findings if one.result}
        return replace(
            answer, verdict=Verdict.MATCH if found else Verdict.NONE, results=tuple(found.values())
        )
    if not isinstance(answer, Match):
        return answer
    claimed = answer.results[:1] if answer.verdict is Verdict.MATCH else ()
    shown = [*claimed, *(result for result in answer.results[len(claimed) :] if result.worth_showing)]
    results = tuple(shown[:_MOST_RELATED])
    verdict = answer.verdict if results else Verdict.NONE
    return replace(answer, verdict=verdict, results=results)


def reply_for(answer: Answer, key: str, channel: str, thread_ts: str | None = None, user: str = "") -> Reply:
    return with_answer(Reply(key, channel, thread_ts, answer.verdict, time.time(), user), answer)


def with_answer(reply: Reply, answer: Answer) -> Reply:
    """The reply, changed to record this answer."""
    results = answer.results[: 1 if answer.verdict is Verdict.LIST else None]
    reply = structs.replace(
        reply,
        verdict=answer.verdict,
        bugs=tuple(result.bug.keys for result in results),
        cases=tuple(result.bug.case for result in results),
        version=answer.version,
        version_assumed=answer.version_assumed,
        cluster=answer.cluster,
        signature=answer.signature,
    )
    if not results:
        return structs.replace(reply, fixes=())
    first = results[0]
    return structs.replace(
        reply,
        fixes=first.bug.facts.fixes,
        other_versions=tuple(name for name, _ in first.other_verdicts),
        confirmed_by=first.confirmed_by,
        chosen_by_model=first.chosen_by_model,
    )
