"""Asks the library on a channel's behalf, and stores what is needed to show an answer again."""

import time
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from msgspec import structs

from bot.audience import PUBLIC, Audience
from bot.slack.context import Bot
from bot.slack.files import Download
from bot.slack.lookup import Lookup
from bot.slack.views.answer import PAGE
from bot.state.channels import Channels, ChatFeature, Switches
from bot.state.replies import PasteEvidence, Replies, Reply
from knowledge.ask.service import QuestionService
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.fleet.names import with_version
from knowledge.cluster.messages import scan_message
from knowledge.library import ANONYMOUS, Library
from knowledge.logs.lines import LineKind, classify
from knowledge.model.answer import Answer, Findings, Match, RequestedFacts, Result, Verdict
from knowledge.model.bug import Bug
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError
from knowledge.opinion.review import needs_second_opinion
from knowledge.text.redact import Redacted
from knowledge.versions.spelling import cluster_version
from knowledge.versions.version import Version

TEAM_ONLY = "That answer draws on the team's own knowledge, which I keep from guests and shared channels."

_MOST_RELATED = 3


class Patience(Enum):
    """What the asking thread may wait for."""

    NOTHING = auto()
    SLACK = auto()  # the answer is given without the model
    SLACK_AND_MODEL = auto()


class MustWaitError(Exception):
    """The question has to be asked again by a thread that may wait."""


class Answering:
    """Everything that it gives is fit for its audience."""

    def __init__(
        self, bot: Bot, library: Library, audience: Audience, patience: Patience = Patience.SLACK_AND_MODEL
    ) -> None:
        self.audience = audience
        self._bot = bot
        self._replies = Replies(library.db)  # on the caller's connection, to join its transactions
        library = self._library = audience.knowledge(library)
        self._patience = patience
        self._questions = QuestionService(
            library, bot.adviser if patience is Patience.SLACK_AND_MODEL else None
        )
        self._channels = Channels(library.db)
        self._fleet = Fleet(library)

    def require_waiting(self) -> None:
        if self._patience is Patience.NOTHING:
            raise MustWaitError

    def ask(self, text: Redacted, channel: str, *, version: Version | None = None, offset: int = 0) -> Answer:
        answer = self._questions.ask(
            text,
            default_version=self._channels.version(channel),
            version=version,
            limit=PAGE,
            offset=offset,
            explain=True,
            cluster=self._fleet.get(self._channels.cluster(channel) or ""),
            guides=self._wants_guides(channel),
        )
        if self._bot.adviser and isinstance(answer, Match) and needs_second_opinion(answer):
            self.require_waiting()
        return self._counted(for_readers(answer))

    def scan(
        self, text: str, files: Sequence[Download], channel: str, version: Version | None
    ) -> Lookup | None:
        """None unless they hold several faults, or a cluster's state."""
        named = self._fleet.named_in(text)
        known = named or self._fleet.get(self._channels.cluster(channel) or "")
        known = known or Cluster(version=str(self._channels.version(channel) or ""))
        if version and str(version) != known.version:
            known = Cluster(version=str(version))
        report = scan_message(self._library, text, files, known, guides=self._wants_guides(channel))
        if report is None:
            return None
        results = tuple({one.result.bug.id: one.result for one in report.findings if one.result}.values())
        found = report.cluster.version or None
        is_assumed = found == known.version and not (
            version or named or report.cluster.history or known.version in text
        )
        answer = Findings(
            Verdict.MATCH if results else Verdict.NONE,
            report,
            version=found,
            version_assumed=is_assumed,
            results=results,
            cluster=report.cluster.name,
        )
        return Lookup(text, self._counted(answer), report, names_own_version=not is_assumed)

    def names_own_version(self, text: str) -> bool:
        """Whether the text gives the asker's version or cluster, unlike "is it fixed in 4.12.0?"."""
        named = self._fleet.named_in(text)
        return cluster_version(with_version(text, named.name, named.version) if named else text) is not None

    def follow_up(self, text: str, about: Answer) -> RequestedFacts | None:
        """The facts of an answer's bug that the text asks for. None if it asks for none."""
        facts = self._questions.follow_up(text, about.results[0])
        return facts and replace(facts, version=about.version, version_assumed=about.version_assumed)

    def remember(self, reply: Reply, answer: Answer) -> None:
        """Quotes from the paste are stored only for an error with results, if `keep_pastes_days` allows."""
        evidence = PasteEvidence()
        may_keep = answer.verdict is Verdict.MATCH or (answer.results and is_about_an_error(answer))
        if may_keep and self._bot.config.privacy.keep_pastes_days:
            evidence = PasteEvidence(tuple(result.matched for result in answer.results), answer.explanation)
        self._replies.put(
            structs.replace(reply, is_public=True) if self.audience.is_public else reply, evidence
        )

    def can_recall(self, reply: Reply) -> bool:
        """Whether the audience may know of the reply's first bug."""
        return not (self.audience.is_public and reply.bugs) or self.bug(reply.bugs[0]) is not None

    def recall(self, reply: Reply) -> Match:
        """A reply's answer, for the reply's version and with today's facts."""
        if reply.is_public and not self.audience.is_public:
            return Answering(self._bot, self._library, PUBLIC, self._patience).recall(reply)
        evidence, results = self._replies.evidence(reply.key), []
        if self.audience.is_public:
            if not reply.is_public:
                if not self.can_recall(reply):
                    raise KnownbugError(TEAM_ONLY)
                evidence = PasteEvidence()  # it names the candidates that the team's knowledge gave
            reply = structs.replace(reply.made_public(), confirmed_by=reply.confirmed_by and ANONYMOUS)
        for at, keys in enumerate(reply.bugs):
            if result := self._result(keys, reply):
                matched = evidence.matched[at] if at < len(evidence.matched) else ()
                results.append(
                    replace(result, matched=matched, worth_showing=not (at and reply.before_confirming))
                )
            elif at == 0:
                raise KnownbugError("That bug is no longer in the index.")
        results[0] = replace(
            results[0], confirmed_by=reply.confirmed_by, chosen_by_model=reply.chosen_by_model
        )
        is_about_releases = any(result.bug.facts.openshift for result in results)
        return Match(
            reply.verdict,
            version=reply.version,
            version_assumed=reply.version_assumed,
            cluster=reply.cluster,
            results=tuple(results),
            notes=self._questions.staleness() if is_about_releases else (),
            signature=reply.signature,
            explanation=evidence.explanation,
        )

    def bug(self, keys: tuple[str, ...]) -> Bug | None:
        return next(filter(None, map(self._library.bugs.by_key, keys)), None)

    def _wants_guides(self, channel: str) -> bool:
        return Switches(self._library.db).is_on(ChatFeature.GUIDES, channel)

    def _counted(self, answer: Answer) -> Answer:
        self._bot.metrics.questions.inc()
        self._bot.metrics.verdicts.labels(answer.verdict).inc()
        return answer

    def _result(self, keys: tuple[str, ...], reply: Reply) -> Result | None:
        bug = self.bug(keys)
        version, cluster = Version.parse(reply.version or ""), self._fleet.get(reply.cluster)
        if not bug or not (result := self._questions.show(bug.id, version, cluster)):
            return None
        others = ((name, self._questions.show(bug.id, Version.parse(name))) for name in reply.other_versions)
        verdicts = tuple((name, other.standing) for name, other in others if other and other.standing)
        return replace(result, other_verdicts=verdicts)


def for_readers(answer: Answer) -> Answer:
    """Without the weak candidates, which only the JSON and the model get."""
    if not isinstance(answer, Match):
        return answer
    claimed = int(answer.verdict is Verdict.MATCH)
    shown = [result for at, result in enumerate(answer.results) if at < claimed or result.worth_showing]
    results = tuple(shown[:_MOST_RELATED])
    verdict = answer.verdict if results else Verdict.NONE
    return replace(answer, verdict=verdict, results=results)


def reply_for(answer: Answer, key: str, channel: str, thread_ts: str | None = None, user: str = "") -> Reply:
    return with_answer(Reply(key, channel, thread_ts, answer.verdict, time.time(), user), answer)


def with_answer(reply: Reply, answer: Answer) -> Reply:
    results = answer.results[: 1 if answer.verdict is Verdict.LIST else None]
    reply = structs.replace(
        reply,
        verdict=answer.verdict,
        bugs=tuple(result.bug.keys for result in results),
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


def is_about_an_error(answer: Answer) -> bool:
    """Whether a program wrote the symptom. "My error, sorry" has a signature too, but is chat."""
    return bool(answer.signature) and classify(answer.symptom.strip("`")) is not LineKind.PROSE


def states_version(source: Answer | Reply) -> bool:
    return source.version is not None and not source.version_assumed
