"""Bug threads that someone saved from a browser, as text or as a page."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

THREADS = SourceDefinition(
    Source.THREAD,
    Traits(precedence=90, thread=True, flattened=True, named_after_file=True),
    {Syntax.MARKUP: "threads.page:read", Syntax.PROSE: "threads.text:read"},
)
