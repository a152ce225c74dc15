"""The runbooks of alerts: OpenShift's, prometheus-operator's, and a team's own."""

from knowledge.model.records import Source
from knowledge.sources.definition import Readers, SourceDefinition, Traits
from knowledge.sources.settings import DownloadSettings


class RunbooksSettings(DownloadSettings, frozen=True, tag="runbooks"):
    url: str = "https://api.github.com/repos/openshift/runbooks/tarball/master"

    _public_prefixes = (
        "https://api.github.com/repos/openshift/runbooks/",
        "https://codeload.github.com/openshift/runbooks/",
    )


class PrometheusRunbooksSettings(DownloadSettings, frozen=True, tag="prometheus-runbooks"):
    url: str = "https://codeload.github.com/prometheus-operator/runbooks/tar.gz/refs/heads/main"

    _public_prefixes = ("https://codeload.github.com/prometheus-operator/runbooks/",)


def _openshift_readers() -> Readers:
    from knowledge.sources.runbooks.reader import read_openshift

    return Readers(prose=read_openshift)


def _prometheus_readers() -> Readers:
    from knowledge.sources.runbooks.reader import read_prometheus

    return Readers(prose=read_prometheus)


RUNBOOKS = SourceDefinition(
    Traits(source=Source.RUNBOOKS, precedence=50, published=True), _openshift_readers, RunbooksSettings
)
# They are about any Kubernetes, so OpenShift's page for the same alert takes precedence.
PROMETHEUS_RUNBOOKS = SourceDefinition(
    Traits(
        source=Source.PROMETHEUS_RUNBOOKS,
        precedence=55,
        published=True,
        label="prometheus-operator's runbook",
    ),
    _prometheus_readers,
    PrometheusRunbooksSettings,
)
