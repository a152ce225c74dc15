"""The patterns by which Hive tells why an installation failed."""

from knowledge.model.records import Source
from knowledge.sources.definition import Readers, SourceDefinition, Traits
from knowledge.sources.settings import DownloadSettings


class HiveSettings(DownloadSettings, frozen=True, tag="hive"):
    url: str = "https://raw.githubusercontent.com/openshift/hive/master/config/configmaps/install-log-regexes-configmap.yaml"


def _readers() -> Readers:
    from knowledge.sources.hive import patterns

    return Readers(yaml=patterns.read)


HIVE = SourceDefinition(
    Traits(
        source=Source.HIVE, precedence=57, published=True, always_public=True, label="Hive's failure pattern"
    ),
    _readers,
    HiveSettings,
)
