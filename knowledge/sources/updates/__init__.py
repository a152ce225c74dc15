"""Update risks, channels and graphs."""

from knowledge.model.records import Source
from knowledge.sources.definition import Readers, SourceDefinition, Traits
from knowledge.sources.settings import DownloadSettings


class UpdateRisksSettings(DownloadSettings, frozen=True, tag="update-risks"):
    url: str = "https://api.openshift.com/api/upgrades_info/graph-data"


def _readers() -> Readers:
    from knowledge.sources.updates import graph, graph_data

    return Readers(json=graph.read, yaml=graph_data.read)


UPDATE_RISKS = SourceDefinition(
    Traits(
        source=Source.UPDATE_RISKS, precedence=40, published=True, always_public=True, lists_releases=True
    ),
    _readers,
    UpdateRisksSettings,
)
