"""Records as readers give them, and ways to put them into a library."""

from contextlib import contextmanager

from knowledge.database.connection import connect
from knowledge.formats.outcomes import Found
from knowledge.library import Library
from knowledge.model.facts import Facts, Fix, Mention
from knowledge.model.records import Authority, Kind, Release, Report, Source


@contextmanager
def library_at(path):
    with Library(connect(path)) as library:
        yield library


def ingest(library, *records, origin="/imports/file", **options):
    return library.ingest([Found(record, origin) for record in records], **options)


def reindex(library):
    library.mark_outdated()
    return library.rebuild(lambda done, total: None)


def issue(id_, **fields):
    return Report(Source.JIRA, id_, **{"title": f"Title of {id_}", "description": f"About {id_}."} | fields)


def stated(**facts):
    return Facts(openshift=True, **facts)


def fixed(version=None, erratum=None):
    return stated(fixes=(Fix(version, erratum, "comment 9"),))


def note(id_, version, text=None, **fields):
    text = text or f"{id_} is fixed."
    fix = Fix(version, source=f"{version} release notes")
    return Report(
        Source.RELEASE_NOTES,
        id_,
        version,
        title=text[:60],
        doc_text=text,
        stated=stated(fixes=(fix,)),
        **fields,
    )


def known_issue(id_, stream, text=None):
    text = text or f"{id_} is broken."
    seen = Mention(stream, f"{stream} release notes")
    return Report(
        Source.RELEASE_NOTES,
        id_,
        f"{stream}-known",
        Kind.KNOWN_ISSUE,
        title=text[:60],
        doc_text=text,
        stated=stated(seen=(seen,)),
    )


def release(version, erratum=None, date=None, shipped=True, authority=Authority.RELEASE_TABLE):
    return Release(version, authority, erratum, date, shipped)


def fixes_of(library, name):
    return [(fix.version, fix.erratum) for fix in library.bugs.find(name).facts.fixes]
