"""Red Hat's product life cycles: support dates, and the OpenShift versions that each operator runs on."""

from knowledge.sources.definition import Readers, SourceDefinition


def _readers() -> Readers:
    from knowledge.sources.lifecycle import reader

    return Readers(json=reader.read)


LIFE_CYCLES = SourceDefinition(readers=_readers)
