"""The one entrance for questions and scans. It completes every answer for the asker's version."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from knowledge.ask.findings import findings_answer, needs_findings, scan_if_needed
from knowledge.ask.handlers import (
    changes,
    cves,
    erratum,
    fault,
    lookup,
    product,
    releases,
    sentence,
    update,
    version,
)
from knowledge.ask.input import Input, read_input
from knowledge.ask.question import asked_topics
from knowledge.ask.request import Request
from knowledge.ask.verdicts import scope_of, with_verdicts
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.scan.scanner import Progress, scan_paths
from knowledge.logs.phrase import search_phrase
from knowledge.match.matcher import Matcher
from knowledge.model.answer import (
    Answer,
    Findings,
    Match,
    NothingKnown,
    ReleaseFacts,
    RequestedFacts,
    UpdatePlan,
    Verdict,
)
from knowledge.model.cluster import Cluster
from knowledge.model.findings import ScanReport
from knowledge.model.records import Source
from knowledge.model.releases import LatestRelease, ReleaseChannels
from knowledge.model.result import Result
from knowledge.model.staleness import Staleness
from knowledge.opinion.adviser import Adviser
from knowledge.store import RISKS_AS_OF, Store
from knowledge.text.ids import bugzilla_id, find_bug_ids
from knowledge.text.redact import Redacted
from knowledge.versions.verdict import worst_off
from knowledge.versions.version import Version, with_products

# A question goes to the first of these that takes it.
_HANDLERS = (
    product.answer,
    lookup.answer,
    cves.answer,
    erratum.answer,
    changes.answer,
    fault.answer,
    update.answer,
    version.answer,
    sentence.answer,
    fault.answer_keywords,
)
_ERRATA_STAY_FRESH = timedelta(days=7)


class QuestionService:
    """Answers questions from one store. Like the store, it belongs to one thread."""

    def __init__(self, store: Store, adviser: Adviser | None = None) -> None:
        self._adviser = adviser
        self._store = store
        self._matcher = Matcher(store)
        self._fleet = Fleet(store)

    def read(
        self, text: str | Redacted, files: Sequence[tuple[str, bytes]] = (), unread: Sequence[str] = ()
    ) -> Input:
        """Reads a message and its files for `ask`. `unread` has a sentence on each file that is missing."""
        return read_input(self._store, text, files, unread)

    def ask(
        self,
        text: str | Redacted | Input,
        *,
        default_version: Version | None = None,
        version: Version | None = None,
        limit: int = 3,
        offset: int = 0,
        explain: bool = False,
        cluster: Cluster | None = None,
        guides: bool = True,
        given: frozenset[str] = frozenset(),
    ) -> Answer:
        """Answers any text within the size limit. Nothing in it repeats a secret from the text.

        The verdicts are about the first of these that there is: `version`, a version in the text, a
        registered cluster that the text names, `cluster`, `default_version`. A match leaves out
        the bugs and cases whose `advice_key` is in `given`.
        """
        read = text if isinstance(text, Input) else self.read(text)
        if version and version.product:
            read, version = read.about(version), None
        told, cluster = version or read.version, read.cluster or cluster
        assumed = Version.parse(cluster.version if cluster else "") or default_version
        request = Request(
            self._store,
            self._matcher,
            self._adviser,
            read,
            told,
            limit,
            offset,
            explain,
            cluster,
            guides,
            given,
            assumed=assumed,
        )
        known = scope_of(told or assumed, cluster).cluster or Cluster(version=str(told or assumed or ""))
        known = with_products(known, read.products)
        report = None if given else scan_if_needed(request, known)
        if report and needs_findings(request, report):
            return self._findings(request, report, known)
        answer = _route(request)
        if report and read.dump.has_objects and isinstance(answer, Match):
            answer = replace(answer, report=report)
        told = version or Version.parse(answer.version or "") or told
        compared = () if version else request.compared_versions(answer)
        if compared and not request.is_about_an_update:
            told = worst_off(answer.results[0], compared, self._store.catalogue)
        about, beside = told or assumed, (request.version or assumed, *read.products)
        scope = scope_of(about, None if isinstance(answer, UpdatePlan) else cluster, compared, beside)
        if isinstance(answer, Match) and answer.results:
            about = scope.version_for(answer.results[0].bug)
        about_releases = _is_about_releases(answer)
        return replace(
            answer,
            from_image=read.dump.has_screenshot,
            phrase="" if answer.verdict is Verdict.MATCH else search_phrase(answer.symptom),
            version=str(about) if about else None,
            version_assumed=about is not None and told is None and about not in read.products,
            cluster=scope.cluster.name if scope.cluster else "",
            results=with_verdicts(self._store, answer, scope),
            notes=read.unread + answer.notes,
            staleness=self._staleness_for(answer),
            age=self._fleet.facts_age(scope.cluster) if scope.cluster and about_releases else None,
        )

    def scan(
        self,
        paths: Iterable[Path | str],
        version: Version | None = None,
        progress: Progress = lambda *_: None,
    ) -> Findings:
        """Scans files, folders and archives; `-` is standard input. `version` is for input with none."""
        found = findings_answer(scan_paths(self._store, paths, _cluster_on(version), progress))
        return replace(found, staleness=self._staleness_for(found))

    def show(
        self, bug_id: str, version: Version | None = None, cluster: Cluster | None = None
    ) -> Result | None:
        """One bug, by its id, an alias or its link. None if it is not indexed."""
        names = [bug_id.strip(), *find_bug_ids(bug_id), bugzilla_id(bug_id.strip())]
        found = (self._store.bugs.find(name, version.product if version else "") for name in names)
        bug = next(filter(None, found), None)
        if bug is None:
            return None
        return with_verdicts(
            self._store, Match(Verdict.MATCH, results=(Result(bug),)), scope_of(version, cluster)
        )[0]

    def follow_up(self, text: str, result: Result) -> RequestedFacts | None:
        """The facts of a thread's bug that a message asks for. None if it asks for none in particular."""
        topics = asked_topics(text)
        return RequestedFacts(topics, results=(result,)) if topics else None

    def staleness(self) -> Staleness | None:
        """How old the index is, if only the bundled risks are known or the errata refresh has stopped."""
        bugs = self._store.bugs
        if bugs.has_source(Source.STARTER) and not bugs.has_source(Source.UPDATE_RISKS):
            return Staleness(RISKS_AS_OF, is_bundled=True)
        confirmed = self._store.releases.confirmed()
        if confirmed is None or datetime.now(UTC) - confirmed <= _ERRATA_STAY_FRESH:
            return None
        return Staleness(confirmed.date())

    def _staleness_for(self, answer: Answer) -> Staleness | None:
        return self.staleness() if _is_about_releases(answer) else None

    def _findings(self, request: Request, report: ScanReport, known: Cluster) -> Findings:
        answer = findings_answer(report, request.unreviewed)
        version = Version.parse(report.cluster.version)
        is_stated = (
            request.version or request.input.dump.all("ClusterVersion") or str(version) != known.version
        )
        answer = replace(
            answer, results=answer.results[: request.limit], candidates=answer.candidates[: request.limit]
        )
        return replace(
            answer,
            version_assumed=version is not None and not is_stated,
            results=with_verdicts(self._store, answer, scope_of(version, request.cluster)),
            notes=request.input.missing,  # the report tells what it could not read
            staleness=self._staleness_for(answer),
        )


def _cluster_on(version: Version | None) -> Cluster:
    """A cluster of which only this version is known, OpenShift's or a layered product's."""
    if version and version.product:
        return with_products(Cluster(), [version])
    return Cluster(version=str(version or ""))


def _is_about_releases(answer: Answer) -> bool:
    """Whether the age of the errata, or of a cluster's facts, bears on the answer."""
    if isinstance(answer, NothingKnown):
        return bool(answer.searched or answer.name)
    if isinstance(answer, ReleaseFacts):
        return any(isinstance(fact, LatestRelease | ReleaseChannels) for fact in answer.facts)
    shown = (result.bug for result in answer.results if result.worth_showing)
    return answer.verdict is Verdict.LIST or any(bug.is_about_releases for bug in shown)


def _route(request: Request) -> Answer:
    question = request.input.question
    if question and (facts := releases.answer(request, question)):
        return facts
    if question and (plan := update.answer_if_outright(request, question)):
        return plan
    if question and (declined := sentence.answer_if_for_a_thread(request, question)):
        return declined
    if question is None or question.is_description:
        return (question and sentence.answer(request, question)) or fault.answer_paste(request)
    return request.first_answer(question, _HANDLERS)
