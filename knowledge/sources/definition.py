"""What a source declares in its `__init__.py`: the traits of its reports, its readers and its settings.

Every question needs the traits, and none should wait for the parsers and the HTTP client to load. So a source
imports its readers and its connector inside the functions that use them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from knowledge.formats.file import File
from knowledge.formats.outcomes import Piece
from knowledge.model.records import Source
from knowledge.sources.settings import SourceSettings

if TYPE_CHECKING:
    from knowledge.formats.json_stream import JsonItem
    from knowledge.formats.yaml_documents import Value

Content = TypeVar("Content")
# A reader is given a file and some of its content. It yields nothing if the file is not in its format.
Reader = Callable[[File, Content], Iterable[Piece]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Traits:
    """How the reports of a source are treated once they are read."""

    source: Source
    precedence: int  # a family takes its title, kind and link from the report with the lowest
    curated: bool = False  # written down on purpose, so its facts overrule mined ones
    published: bool = False  # official text, trusted above a tracker's comments
    always_public: bool = False  # only their vendor has such reports, so outsiders may be shown them
    editable: bool = False  # people change its reports in Slack, and no import replaces them
    thread: bool = False  # its facts are mined from a description and comments
    note: bool = False  # its facts are mined from one paragraph, which a backport repeats under another id
    flattened: bool = False  # saved as text, so its title, fields and code blocks are guessed
    named_after_file: bool = False  # a report with no id of its own takes its file's name
    any_product: bool = False  # a project that names no product may still be about OpenShift
    any_site: bool = False  # an id alone does not tell which site a report is on
    lists_releases: bool = False  # it lists every affected release, and its last fix in a stream counts
    label: str = ""  # tells the reader who wrote it


@dataclass(frozen=True, slots=True, kw_only=True)
class Readers:
    """A source's reader for each syntax that it comes in."""

    json: "Reader[JsonItem] | None" = None  # called for each item
    markup: Reader[str] | None = None  # given the name of the root element
    table: Reader[str] | None = None  # given the beginning of the text
    yaml: "Reader[list[Value]] | None" = None  # given the documents
    prose: Reader[str] | None = None  # given the beginning of the text


@dataclass(frozen=True, slots=True)
class SourceDefinition:
    traits: Traits | None = None  # None if it has no reports of its own
    readers: Callable[[], Readers] = Readers
    settings: type[SourceSettings] | None = None  # None if it cannot be synced
