"""The pages of prometheus-operator/runbooks."""

from collections.abc import Iterator

from knowledge.formats.file import File
from knowledge.formats.outcomes import STRAY, Skipped
from knowledge.model.records import Report, Source
from knowledge.sources.runbooks.page import alert_name, read_runbook
from knowledge.text import wordlists

_SITE = "https://runbooks.prometheus-operator.dev/runbooks"


def read(file: File, _head: str) -> Iterator[Report | Skipped]:
    folder = file.path.parent.name
    is_known = folder in wordlists.table("sources/runbook_folders")["prometheus-operator"]
    if not (is_known and file.path.parts[-4:-2] == ("content", "runbooks")):
        return
    if alert_name(file):
        name = file.path.stem  # which alerts link to; a heading may have been copied from another page
        url = f"{_SITE}/{folder}/{file.path.stem.lower()}/"
        yield read_runbook(
            file, name, Source.PROMETHEUS_RUNBOOKS, folder=folder, url=url, publisher="prometheus-operator"
        )
    else:
        yield STRAY
