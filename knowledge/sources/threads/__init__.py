"""Bug threads that someone saved from a browser, as text or as a page."""

from knowledge.model.records import Source
from knowledge.sources.definition import Readers, SourceDefinition, Traits


def _readers() -> Readers:
    from knowledge.sources.threads import page, text

    return Readers(markup=page.read, prose=text.read)


THREADS = SourceDefinition(
    Traits(source=Source.THREAD, precedence=90, thread=True, flattened=True, named_after_file=True), _readers
)
