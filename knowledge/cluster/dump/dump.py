"""All that was read of one cluster."""

from dataclasses import dataclass, field, replace

from knowledge.cluster.dump.errors import LoggedErrors
from knowledge.cluster.dump.events import Events
from knowledge.cluster.objects.alerts import Alert
from knowledge.cluster.objects.kinds import tells_health
from knowledge.cluster.objects.resource import Form, Resource
from knowledge.formats.times import utc_time
from knowledge.model.cluster import InstalledOperator
from knowledge.model.findings import Excerpt, SkippedInput


@dataclass(slots=True)
class Dump:
    """The objects, alerts and errors in a must-gather, in some files or in a message. Nothing is redacted."""

    errors: LoggedErrors
    resources: dict[str, dict[tuple[object, ...], Resource]] = field(default_factory=dict)  # by kind
    kinds: set[str] = field(default_factory=set)  # of every resource whose health is checked, parsed or not
    events: Events = field(default_factory=lambda: Events(()))
    is_gathered: bool = False  # a tool took all there was, so that much of it is history
    alerts: list[Alert] = field(default_factory=list)
    has_alert_list: bool = False  # alerts came as JSON, so those that it lacks are not firing
    has_archive: bool = False
    has_screenshot: bool = False  # some of its text was read from an image
    texts: list[str] = field(default_factory=list)  # of the message and the files that were given singly
    loose_texts: list[str] = field(default_factory=list)  # those, without what was read as objects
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
        return bool(self.kinds)

    @property
    def knows_health(self) -> bool:
        """Whether it tells the state of operators, nodes or pods."""
        return not self.kinds.isdisjoint(("ClusterOperator", "Node", "Pod"))

    def add(self, resource: Resource) -> None:
        """Keeps a resource. Of one that is met twice, the fuller form counts, and then the later revision."""
        fields = resource.fields
        key: tuple[object, ...] = (resource.file, resource.line, resource.source)
        if resource.name:
            is_setting = resource.kind in ("Node", "Network")  # two APIs have a kind of this name
            api = fields.text("apiVersion").rpartition("/")[0] if is_setting else ""
            key = (resource.namespace, resource.name, api, fields.text("spec", "clusterID"))
        if tells_health(resource):
            self.kinds.add(resource.kind)
        others = self.resources.setdefault(resource.kind, {})
        old = others.setdefault(key, resource)
        is_later = resource.revision > old.revision or resource.form is not Form.MANIFEST
        if resource.form > old.form or (resource.form == old.form and is_later):
            others[key] = _with_ages(resource, old)
        else:
            others[key] = _with_ages(old, resource)

    def join_rows(self) -> None:
        """Gives up each row of no namespace for the fuller form of the same object, if there is one."""
        for resources in self.resources.values():
            fuller = {one.name: key for key, one in resources.items() if one.form is not Form.ROW}
            for key, row in list(resources.items()):
                if row.form is Form.ROW and not row.namespace and row.name and row.name in fuller:
                    resources[fuller[row.name]] = _with_ages(resources[fuller[row.name]], row)
                    del resources[key]


def _with_ages(resource: Resource, other: Resource) -> Resource:
    """Returns a resource with the ages that only a row tells."""
    if other.form is not Form.ROW or resource.form is Form.ROW:
        return resource
    return replace(resource, age=other.age, idle=other.idle)
