"""All that was read of one cluster."""

from dataclasses import dataclass, field

from knowledge.cluster.dump.errors import LoggedErrors
from knowledge.cluster.objects.alerts import Alert
from knowledge.cluster.objects.resource import Resource
from knowledge.model.cluster import InstalledOperator
from knowledge.model.findings import Excerpt, SkippedInput
from knowledge.sources.times import utc_time


@dataclass(slots=True)
class Dump:
    """The objects, alerts and errors in a must-gather, in some files or in a message. Nothing is redacted."""

    errors: LoggedErrors
    resources: dict[str, dict[tuple[object, ...], Resource]] = field(default_factory=dict)  # by kind
    kinds: set[str] = field(default_factory=set)  # of every resource seen, parsed or not
    alerts: list[Alert] = field(default_factory=list)
    has_alert_list: bool = False  # alerts came as JSON, so those that it lacks are not firing
    has_archive: bool = False
    has_screenshot: bool = False  # some of its text was read from an image
    texts: list[str] = field(default_factory=list)  # of the message and the files that were given singly
    large_files: list[str] = field(default_factory=list)  # the names of those too large to be among them
    pastes: list[Excerpt] = field(default_factory=list)  # the short ones, without their objects and alerts
    files: int = 0  # that were read
    skipped: list[SkippedInput] = field(default_factory=list)  # what is damaged comes first

    gathered: str = ""  # when a must-gather was begun
    # An Insights archive has these in files of their own, and not in resources.
    acknowledgments: list[str] = field(default_factory=list)
    install_config: str = ""
    operators: list[InstalledOperator] = field(default_factory=list)

    def all(self, kind: str) -> list[Resource]:
        return list(self.resources.get(kind, {}).values())

    @property
    def nodes(self) -> list[Resource]:
        """The nodes, without the cluster's settings for them, whose kind is Node too."""
        return [node for node in self.all("Node") if node.fields.each("status", "conditions")]

    @property
    def observed(self) -> str:
        """When it was taken: a must-gather's own time, or the nodes' last heartbeat."""
        conditions = (one for node in self.all("Node") for one in node.fields.each("status", "conditions"))
        return self.gathered or utc_time(
            max((one.text("lastHeartbeatTime") for one in conditions), default="")
        )

    @property
    def has_objects(self) -> bool:
        """Whether it holds objects whose health is checked."""
        return self.knows_health or any(map(self.all, ("ClusterVersion", "MachineConfigPool", "Event")))

    @property
    def knows_health(self) -> bool:
        """Whether it tells the state of operators, nodes or pods."""
        return not self.kinds.isdisjoint(("ClusterOperator", "Node", "Pod"))

    def add(self, resource: Resource) -> None:
        """Keeps a resource. Of one that is met twice, alone and in a list, the later revision counts."""
        fields = resource.fields
        key: tuple[object, ...] = (resource.file, resource.line, resource.source)
        if resource.name:
            api, cluster = fields.text("apiVersion"), fields.text("spec", "clusterID")
            key = (resource.namespace, resource.name, api, cluster)
        self.kinds.add(resource.kind)
        others = self.resources.setdefault(resource.kind, {})
        if key not in others or resource.revision > others[key].revision:
            others[key] = resource
