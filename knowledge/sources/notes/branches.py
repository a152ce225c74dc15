"""Where a repository keeps release notes: the branches, the pages, and the files that they include."""

import posixpath
import re
import stat
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache

from knowledge.sources.notes.asciidoc import COMMON_ATTRIBUTES
from knowledge.text.decoding import decode_text
from knowledge.versions.products import product_of_branch, product_of_page
from knowledge.versions.version import Version
from knowledge.web.git import Remote

RECENT_STREAMS = 8  # about as many as still get releases

_STREAM_BRANCH = re.compile(r"enterprise-([4-9]\.\d{1,2})")
_PLAIN_BRANCH = re.compile(r"main|\d+\.\d+")  # in a repository that one product has to itself
_INCLUDE = re.compile(r"(?:^|\[)include::([^\[\n]{1,300})\[", re.MULTILINE)
_product_of_page = cache(product_of_page)  # most paths are on every branch


@dataclass(frozen=True, slots=True)
class Branch:
    name: str
    commit: str

    @property
    def stream(self) -> Version | None:
        """The OpenShift stream that it documents, if any."""
        found = _STREAM_BRANCH.fullmatch(self.name)
        return Version.parse(found[1]) if found else None

    @property
    def stream_page(self) -> str | None:
        """The path of OpenShift's own notes. The pages of other streams on a branch are stale copies."""
        stream = self.stream
        return f"release_notes/ocp-{stream.major}-{stream.minor}-release-notes.adoc" if stream else None

    def has_notes_at(self, path: str) -> bool:
        if path == self.stream_page:
            return True
        product = _product_of_page(path) if path.endswith(".adoc") else None
        return product is not None and product_of_branch(self.name) in (None, product)


@dataclass(slots=True)
class Page:
    """A page of release notes on a fetched branch."""

    remote: Remote
    branch: Branch
    path: str
    id: str
    includes: dict[str, str | None] = field(default_factory=dict)  # each one's file, None if there is none

    def __str__(self) -> str:
        return f"{self.path} on {self.branch.name}"

    def text(self) -> str:
        return decode_text(self.remote.read(self.id))

    def included_text(self, name: str) -> str | None:
        file = self.include(name)
        return decode_text(self.remote.read(file)) if file else None

    def include(self, name: str) -> str | None:
        """Finds an included file, and notes that the page depends on it."""
        if name not in self.includes:
            self.includes[name] = self.find(name)
        return self.includes[name]

    def find(self, name: str) -> str | None:
        """Looks for a file beside the page, then beside the modules, which include too, then at the root."""
        folder = posixpath.dirname(self.path)
        places = (posixpath.join(one, name) for one in (folder, posixpath.join(folder, "modules"), ""))
        return next(filter(None, (self.remote.find(self.branch.commit, place) for place in places)), None)


def notes_branches(commits: Mapping[str, str], streams: Collection[Version]) -> list[Branch]:
    """The branches with notes, most useful first. With `streams`, other streams' branches are left out.

    The order also tells which copy of a note counts, since layered products' pages repeat across branches.
    """
    branches = [Branch(name, commits[name]) for name in sorted(commits, key=_age, reverse=True)]
    of_products = [branch for branch in branches if product_of_branch(branch.name)]
    if not (of_streams := [branch for branch in branches if branch.stream]):
        return of_products or [branch for branch in branches if _PLAIN_BRANCH.fullmatch(branch.name)]
    of_streams = [branch for branch in of_streams if not streams or branch.stream in streams]
    return of_streams[:RECENT_STREAMS] + of_products + of_streams[RECENT_STREAMS:]


def find_pages(remote: Remote, branches: Collection[Branch]) -> dict[Branch, list[Page]]:
    """Fetches the branches' folders and symbolic links, in two requests, and returns their pages."""
    remote.fetch_commits(branch.commit for branch in branches)
    pages: dict[Branch, list[Page]] = {branch: [] for branch in branches}
    links = set()
    for branch in branches:
        for path, entry in remote.walk(branch.commit):
            if stat.S_ISLNK(entry.mode):
                links.add(entry.id)
            elif stat.S_ISREG(entry.mode) and branch.has_notes_at(path):
                pages[branch].append(Page(remote, branch, path, entry.id))
        pages[branch].sort(key=lambda page: (page.path != page.branch.stream_page, page.path))
    remote.fetch_files(links)
    return pages


def fetch_pages(remote: Remote, pages: Collection[Page]) -> None:
    """Fetches the pages and all that they include, in one request for each level of includes."""
    level = [(page, page.id) for page in pages]
    level += [(page, file) for page in pages if (file := page.include(COMMON_ATTRIBUTES))]  # may be implied
    while level:
        remote.fetch_files(file for _, file in level)
        level = [
            (page, included)
            for page, file in level
            for name in _INCLUDE.findall(decode_text(remote.read(file)))
            if name not in page.includes and (included := page.include(name))
        ]


def _age(branch: str) -> tuple[bool, list[int], str]:
    """Sorts the newest last: by the numbers in the names, and then `main`."""
    return branch == "main", [int(number) for number in re.findall(r"\d{1,9}", branch)], branch
