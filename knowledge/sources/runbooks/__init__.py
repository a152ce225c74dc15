"""The runbooks of alerts."""

from knowledge.model.records import Source
from knowledge.sources.definition import SourceDefinition, Syntax
from knowledge.sources.traits import Traits

RUNBOOKS = SourceDefinition(
    Source.RUNBOOKS,
    Traits(precedence=50, published=True),
    {Syntax.PROSE: "runbooks.openshift:read"},
    pull="services.snapshots:pull_archive",
)


# They are about any Kubernetes, so OpenShift's page for the same alert takes precedence.
PROMETHEUS_RUNBOOKS = SourceDefinition(
    Source.PROMETHEUS_RUNBOOKS,
    Traits(precedence=55, published=True, label="prometheus-operator's runbook"),
    {Syntax.PROSE: "runbooks.prometheus:read"},
    pull="services.snapshots:pull_archive",
)
