"""The one entrance for questions. It completes every answer for the asker's version."""

import unicodedata
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from knowledge.ask.follow_ups import asked_topics
from knowledge.ask.request import Request
from knowledge.ask.router import route
from knowledge.ask.verdicts import scope_of, with_verdicts
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.fleet.names import with_version
from knowledge.match.matcher import Matcher
from knowledge.model.answer import Answer, Match, RequestedFacts, Result, UpdatePlan, Verdict
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError
from knowledge.opinion.adviser import Adviser
from knowledge.store import Store
from knowledge.text.ids import bugzilla_id, find_bug_ids
from knowledge.text.redact import Redacted, redact
from knowledge.versions.judging import worst_off
from knowledge.versions.spelling import cluster_version
from knowledge.versions.version import Version

LARGEST_QUESTION = 10 * 1024 * 1024  # bytes of UTF-8
TOO_LARGE = "The question is over the limit of 10 MB. Send just the part around the error."

_ERRATA_STAY_FRESH = timedelta(days=7)


class QuestionService:
    """Answers questions from one store. Like the store, it belongs to one thread."""

    def __init__(self, store: Store, adviser: Adviser | None = None) -> None:
        self._adviser = adviser
        self._store = store
        self._matcher = Matcher(store)
        self._fleet = Fleet(store)

    def ask(
        self,
        text: str | Redacted,
        *,
        default_version: Version | None = None,
        version: Version | None = None,
        limit: int = 3,
        offset: int = 0,
        explain: bool = False,
        cluster: Cluster | None = None,
        guides: bool = True,
    ) -> Answer:
        """The answer to any text within the size limit. Nothing in it repeats a secret from the text.

        The verdicts are about the first of these that there is: `version`, a version in the text, a
        registered cluster that the text names, `cluster`, `default_version`.
        """
        text = _admit(text)
        if named := self._fleet.named_in(text):
            text = with_version(text, named.name, named.version)
        told = version or cluster_version(text) or Version.parse(named.version if named else "")
        request = Request(
            self._store,
            self._matcher,
            self._adviser,
            text,
            told,
            limit,
            offset,
            explain,
            named or cluster,
            guides,
        )
        answer = route(request)
        told = version or Version.parse(answer.version or "") or told
        compared = () if version else request.compared_versions(answer)
        if compared and not request.is_about_an_update:
            told = worst_off(answer.results[0], compared, self._store.catalogue)
        about = told or Version.parse(cluster.version if cluster else "") or default_version
        scope = scope_of(about, None if isinstance(answer, UpdatePlan) else request.cluster, compared)
        return replace(
            answer,
            version=str(about) if about else None,
            version_assumed=about is not None and told is None,
            cluster=scope.cluster.name if scope.cluster else "",
            results=with_verdicts(self._store, answer, scope),
            notes=answer.notes + self._notes(answer, scope.cluster),
        )

    def show(
        self, bug_id: str, version: Version | None = None, cluster: Cluster | None = None
    ) -> Result | None:
        """One bug, by its id, an alias or its link. None if it is not indexed."""
        names = [bug_id.strip(), *find_bug_ids(bug_id), bugzilla_id(bug_id.strip())]
        bug = next(filter(None, map(self._store.bugs.find, names)), None)
        if bug is None:
            return None
        return with_verdicts(
            self._store, Match(Verdict.MATCH, results=(Result(bug),)), scope_of(version, cluster)
        )[0]

    def follow_up(self, text: str, result: Result) -> RequestedFacts | None:
        """The facts of a thread's bug that a message asks for. None if it asks for none in particular."""
        topics = asked_topics(text)
        return RequestedFacts(topics, results=(result,)) if topics else None

    def staleness(self) -> tuple[str, ...]:
        """A note if the errata refresh once ran and has stopped working."""
        confirmed = self._store.releases.confirmed()
        if confirmed is None or datetime.now(UTC) - confirmed <= _ERRATA_STAY_FRESH:
            return ()
        return (f"Errata data is stale: last refreshed on {confirmed:%Y-%m-%d}, so a newer fix may exist.",)

    def _notes(self, answer: Answer, cluster: Cluster | None) -> tuple[str, ...]:
        shown = [result.bug for result in answer.results if result.worth_showing]
        if not shown and answer.verdict is not Verdict.LIST:
            return ()
        about_releases = answer.verdict is Verdict.LIST or any(bug.facts.openshift for bug in shown)
        notes = list(self.staleness() if about_releases else ())
        if cluster and about_releases:
            notes.append(self._fleet.age_note(cluster))
        return tuple(filter(None, notes))


def _admit(question: str | Redacted) -> str:
    text = question if isinstance(question, str) else question.text
    encoded = text[: LARGEST_QUESTION + 1].encode(errors="replace")  # which also replaces lone surrogates
    if len(encoded) > LARGEST_QUESTION:
        raise KnownbugError(TOO_LARGE)
    text = unicodedata.normalize("NFC", encoded.decode())
    return (redact(text) if isinstance(question, str) else text).strip()
