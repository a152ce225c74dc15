"""Knowledge that people save themselves. It is stored as reports, which no import or rebuild replaces."""

import secrets
from collections.abc import Iterable
from urllib.parse import urlsplit

from msgspec.structs import replace

from knowledge.database.connection import writing
from knowledge.ingest import writer
from knowledge.ingest.analysis import analyse
from knowledge.model.bug import Bug
from knowledge.model.decisions import decision_time
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Facts, Fix, Mention, Quote, Step
from knowledge.model.records import Kind, Report, Source, Withdrawal
from knowledge.sources.registry import traits
from knowledge.store import Store
from knowledge.store.team_edits import Draft, Edit
from knowledge.text.ids import find_bug_ids
from knowledge.versions.version import openshift_version

_SOURCE = "team entry"


class Team:
    """Saves, edits and undoes the team's entries. A refusal is a `KnownbugError` for the person to read."""

    def __init__(self, store: Store) -> None:
        self._db = store.db
        self._reports = store.reports
        self._edits = store.team_edits
        self._store = store

    def save(self, draft: Draft, user: str) -> str:
        """Stores a new entry and returns its key. Its id is random, so that sites can exchange exports."""
        blank = Report(Source.TEAM, f"team-{secrets.token_hex(4)}", kind=Kind.KNOWN_ISSUE, author=user)
        return self._change(_filled_in(blank, draft), user)

    def attach(self, bug: Bug, error_lines: Iterable[str], user: str) -> str:
        """Teaches a known bug another symptom, and changes nothing else about it. Returns the key."""
        stated = Facts(error_lines=_texts(error_lines))
        if not stated.error_lines:
            raise KnownbugError("Give at least one error line to attach.")
        part = secrets.token_hex(4)
        return self._change(Report(Source.TEAM, bug.id, part, bug.kind, author=user, stated=stated), user)

    def edit(self, key: str, draft: Draft, user: str) -> None:
        """Replaces an entry's content. The author stays, and `history` tells who edited."""
        self._change(_filled_in(self._report(key), draft), user)

    def draft(self, key: str) -> Draft:
        """The form as it was last saved."""
        report = self._report(key)
        stated = report.stated
        return Draft(
            title=report.title,
            error_lines=stated.error_lines,
            cause=stated.cause.text if stated.cause else "",
            steps=tuple(step.text for step in stated.steps),
            versions=tuple(mention.version for mention in stated.seen),
            fixed_in=tuple(fix.version for fix in stated.fixes if fix.version),
            url=report.url or "",
        )

    def undo(self, key: str, user: str) -> None:
        """Takes back the latest change that still stands. Taking back the first removes the report."""
        with writing(self._db):
            current = self._report(key)
            latest = next((edit for edit in reversed(self._edits.of(key)) if not edit.undone_by), None)
            if latest:  # an entry that came in an export has no history here
                self._edits.mark_undone(latest.id, user)
            if latest and latest.before:
                writer.put(self._store, [_write(latest.before, current)])
            else:
                writer.withdraw(self._store, Withdrawal(key))

    def has(self, key: str) -> bool:
        """Whether this report is team knowledge, which people can edit and undo."""
        summary = self._reports.summary(key)
        return summary is not None and summary.traits.editable

    def history(self, key: str) -> list[Edit]:
        """The changes to an entry, oldest first."""
        return self._edits.of(key)

    def _report(self, key: str) -> Report:
        stored = self._reports.get(key)
        if stored is None:
            raise KnownbugError("That entry no longer exists.")
        if not traits(stored.report.source).editable:
            raise KnownbugError("Only what the team saved can be changed here.")
        return stored.report

    def _change(self, report: Report, user: str) -> str:
        with writing(self._db):
            stored = self._reports.get(report.key)
            self._edits.add(report.key, user, stored.report if stored else None)
            writer.put(
                self._store, [_write(report, stored.report if stored else None, news=stored is not None)]
            )
        return report.key


def _write(report: Report, replaced: Report | None, *, news: bool = False) -> writer.ReportWrite:
    """Analyses a report and dates it now, so that it wins over the copy in an older export."""
    report = replace(report, updated=decision_time(after=replaced.updated if replaced else ""))
    return writer.ReportWrite(analyse(report), news=news)


def _filled_in(report: Report, draft: Draft) -> Report:
    title, url, cause = " ".join(draft.title.split()), draft.url.strip(), draft.cause.strip()
    if not title:
        raise KnownbugError("A known issue needs a title.")
    if url and not _is_web_address(url):
        raise KnownbugError("The link must start with https:// or http://.")
    stated = Facts(
        cause=Quote(cause, _SOURCE) if cause else None,
        steps=tuple(Step(text, _SOURCE) for text in _texts(draft.steps)),
        error_lines=_texts(draft.error_lines),
        openshift=True,
        seen=tuple(Mention(version, _SOURCE) for version in _versions(draft.versions)),
        fixes=tuple(Fix(version, source=_SOURCE) for version in _versions(draft.fixed_in)),
    )
    return replace(report, title=title, url=url or None, aliases=tuple(find_bug_ids(url)[:1]), stated=stated)


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc)


def _texts(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(text.strip() for text in texts if text.strip())


def _versions(texts: Iterable[str]) -> list[str]:
    versions = []
    for text in _texts(texts):
        if (version := openshift_version(text)) is None:
            raise KnownbugError(
                f"“{text[:40]}” is not an OpenShift version. Write 4.16.3, or 4.16 for a stream."
            )
        versions.append(str(version))
    return list(dict.fromkeys(versions))
