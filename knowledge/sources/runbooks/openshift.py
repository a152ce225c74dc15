"""The pages of openshift/runbooks, and a team's own in the same form."""

import re
from collections.abc import Iterator

from knowledge.formats.file import File
from knowledge.formats.outcomes import STRAY, Skipped
from knowledge.model.records import Report, Source
from knowledge.sources.runbooks.page import alert_name, read_runbook
from knowledge.text import wordlists

_SITE = "https://github.com/openshift/runbooks/blob/master/alerts/"
_REPOSITORY = re.compile(r"\bopenshift[-/]runbooks\b")


def read(file: File, _head: str) -> Iterator[Report | Skipped]:
    _, in_alerts, below = f"/{file.path}".rpartition("/alerts/")
    top = below.partition("/")[0]
    is_openshifts = in_alerts and (
        top in wordlists.table("sources/runbook_folders")["openshift"] or _REPOSITORY.search(file.origin)
    )
    if name := alert_name(file):
        folder = top if in_alerts and below.count("/") == 1 else ""
        yield read_runbook(
            file, name, Source.RUNBOOKS, folder=folder, url=_SITE + below if is_openshifts else None
        )
    elif is_openshifts:
        yield STRAY
