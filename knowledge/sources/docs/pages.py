"""The pages of the documentation, in the plain text that Red Hat renders for OpenShift Lightspeed."""

import re
from collections.abc import Iterator

from knowledge.sources.files.file import File
from knowledge.sources.outcomes import Piece, Skipped

_PATH = re.compile(
    r"(?:^|/)(?P<top>ocp-product-docs-plaintext/)?(?P<stream>[4-9]\.\d{1,2})/(?P<page>[\w./-]+)\.txt$"
)
_NO_GUIDE = Skipped("a page of the documentation that shows no error with its remedy", stray=True)


def read(file: File, head: str) -> Iterator[Piece]:
    path = _PATH.search(str(file.path)[-500:])
    if path and (path["top"] or (head.startswith("# ") and "Red Hat OpenShift Container Platform" in head)):
        yield _NO_GUIDE
