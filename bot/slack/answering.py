"""Asks the library on a channel's behalf, and stores what is needed to show an answer again."""

import time
from dataclasses import replace

from msgspec import structs

from bot.slack.context import Bot
from bot.slack.views.answer import PAGE
from bot.state.channels import Channels
from bot.state.replies import PasteEvidence, Replies, Reply
from knowledge.library import Library
from knowledge.logs.lines import LineKind, classify
from knowledge.model.answer import Answer, Verdict
from knowledge.model.bug import Bug
from knowledge.model.errors import KnownbugError
from knowledge.questions.service import QuestionService
from knowledge.text.redact import Redacted
from knowledge.versions.version import Version

_MOST_RELATED = 3


class Answering:
    def __init__(self, bot: Bot, library: Library) -> None:
        self._bot = bot
        self._library = library
        self._questions = QuestionService(library)
        self._replies = Replies(library.db)

    def ask(
        self, text: str | Redacted, channel: str, *, version: Version | None = None, offset: int = 0
    ) -> Answer:
        default = Channels(self._library.db).version(channel)
        answer = self._questions.ask(
            text, default_version=default, version=version, limit=PAGE, offset=offset, explain=True
        )
        self._bot.metrics.questions.inc()
        self._bot.metrics.verdicts.labels(answer.verdict).inc()
        if answer.verdict is Verdict.LIST:
            return answer
        results = answer.results[:_MOST_RELATED]
        return replace(answer, results=results, total=min(answer.total, len(results)))

    def remember(self, reply: Reply, answer: Answer) -> None:
        """Quotes from the paste are stored only for an error with results, if `keep_pastes_days` allows."""
        evidence = PasteEvidence()
        may_keep = answer.verdict is Verdict.MATCH or (answer.results and is_about_an_error(answer))
        if may_keep and self._bot.config.privacy.keep_pastes_days:
            evidence = PasteEvidence(tuple(result.matched for result in answer.results), answer.explanation)
        self._replies.put(reply, evidence)

    def recall(self, reply: Reply) -> Answer:
        """A reply's answer, for the reply's version and with today's facts."""
        evidence, version = self._replies.evidence(reply.key), Version.parse(reply.version or "")
        results = []
        for at, keys in enumerate(reply.bugs):
            if (bug := self.bug(keys)) and (result := self._questions.show(bug.id, version)):
                results.append(replace(result, matched=evidence.matched[at] if evidence.matched else ()))
            elif at == 0:
                raise KnownbugError("That bug is no longer in the index.")
        is_about_releases = any(result.bug.facts.openshift for result in results)
        return Answer(
            reply.verdict,
            version=reply.version,
            version_assumed=reply.version_assumed,
            results=tuple(results),
            notes=self._questions.staleness() if is_about_releases else (),
            signature=reply.signature,
            explanation=evidence.explanation,
        )

    def bug(self, keys: tuple[str, ...]) -> Bug | None:
        return next(filter(None, map(self._library.bugs.by_key, keys)), None)


def reply_for(answer: Answer, key: str, channel: str, thread_ts: str | None = None) -> Reply:
    return with_answer(Reply(key, channel, thread_ts, answer.verdict, time.time()), answer)


def with_answer(reply: Reply, answer: Answer) -> Reply:
    bugs = [result.bug for result in answer.results]
    return structs.replace(
        reply,
        verdict=answer.verdict,
        bugs=tuple(bug.keys for bug in bugs[: 1 if answer.verdict is Verdict.LIST else None]),
        fixes=bugs[0].facts.fixes if bugs else (),
        version=answer.version,
        version_assumed=answer.version_assumed,
        signature=answer.signature,
    )


def is_about_an_error(answer: Answer) -> bool:
    """Whether a program wrote the symptom. "My error, sorry" has a signature too, but is chat."""
    return bool(answer.signature) and classify(answer.symptom.strip("`")) is not LineKind.PROSE


def states_version(source: Answer | Reply) -> bool:
    return source.version is not None and not source.version_assumed
