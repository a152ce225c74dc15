"""What a source declares about itself.

Its functions are named, as "module:function" below `knowledge.sources`, rather than imported: every
question needs the traits, and none should wait for the parsers and the HTTP client to load.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from knowledge.sources.traits import Traits


class Syntax(Enum):
    """What a reader is given beside the file. It yields nothing if the file is not in its format."""

    JSON = auto()  # a `JsonItem`
    MARKUP = auto()  # the name of the root element
    TABLE = auto()  # the beginning of the text
    YAML = auto()  # the documents
    PROSE = auto()  # the beginning of the text


@dataclass(frozen=True, slots=True)
class SourceDefinition:
    name: str  # the `Source` of its reports, and its `kind` in the configuration
    traits: Traits | None = None  # None if it has no reports of its own
    readers: Mapping[Syntax, str] = field(default_factory=dict)
    pull: str = ""  # given its settings and a `SyncCursor`, yields `SyncBatch`es
    probe: str = ""  # given its settings, raises what a pull would; by default the first batch is pulled
