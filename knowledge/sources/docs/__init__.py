"""The product documentation, a retired source. Its stored guides and its `[[source]]` table still load."""

import re
from collections.abc import Iterator

from knowledge.formats.file import File
from knowledge.formats.outcomes import Skipped
from knowledge.model.records import Source
from knowledge.sources.definition import Readers, SourceDefinition, Traits
from knowledge.sources.settings import DownloadSettings
from knowledge.sources.sync.batches import SyncBatch, SyncCursor

_RETIRED = (
    "The `docs` source is no longer synced, as its publisher has deprecated it. What it stored stays. "
    "Take this [[source]] out of the configuration."
)
_PAGE = re.compile(r"(?:^|/)(?P<top>ocp-product-docs-plaintext/)?[4-9]\.\d{1,2}/[\w./-]+\.(?i:txt)$")


class DocsSettings(DownloadSettings, frozen=True, tag="docs"):
    url: str = "https://raw.githubusercontent.com/openshift/lightspeed-rag-content/main/ocp-product-docs-plaintext/4.21"

    _public_prefixes = ("https://raw.githubusercontent.com/openshift/lightspeed-rag-content/",)

    def pull(self, cursor: SyncCursor) -> Iterator[SyncBatch]:
        yield SyncBatch(notices=[_RETIRED])

    def probe(self) -> str:
        return _RETIRED


def _skip_page(file: File, head: str) -> Iterator[Skipped]:
    """Skips the pages that lie beside the plain-text release notes, so that none is taken for a thread."""
    path = _PAGE.search(str(file.path)[-500:])
    if path and (path["top"] or (head.startswith("# ") and "Red Hat OpenShift Container Platform" in head)):
        yield Skipped("a page of the product documentation", stray=True)


DOCS = SourceDefinition(
    Traits(source=Source.DOCS, precedence=56, published=True, label="from the documentation"),
    lambda: Readers(prose=_skip_page),
    DocsSettings,
)
