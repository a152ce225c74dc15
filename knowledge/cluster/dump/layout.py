"""What a file's path tells, in a must-gather, the output of `oc adm inspect` and an Insights archive."""

import re
from typing import NamedTuple

from knowledge.cluster.objects.kinds import gathered_plurals

_INSPECTED = re.compile(
    r"""/(?: cluster-scoped-resources/[^/]+ | namespaces/[^/]+(?:/(?!pods/)[^/]+)? )
        /(?P<plural>[a-z0-9-]+) (?:/[^/]+){0,2} \.(?:yaml|json)$""",
    re.VERBOSE,
)
_INSIGHTS_KINDS = {
    "ClusterVersion": r"config/version",
    "ClusterOperator": r"config/clusteroperator/[^/]+",
    "Infrastructure": r"config/infrastructure",
    "Network": r"config/network",
    "Proxy": r"config/proxy",
    "FeatureGate": r"config/featuregate",
    "Node": r"config/node/[^/]+",
    "Pod": r"config/pod/[^/]+/[^/]+|conditional/namespaces/[^/]+/pods/[^/]+/[^/]+",
    "PodDisruptionBudget": r"config/pdbs/[^/]+/[^/]+",
    "Event": r"events/[^/]+",
}
_INSIGHTS = re.compile("|".join(rf"/(?P<{kind}>{path})\.json$" for kind, path in _INSIGHTS_KINDS.items()))
_INSIGHTS_FOLDER = re.compile(r"/(?:config|conditional|aggregated|events)/.*\.json$")
_POD_LOG = re.compile(
    r"/namespaces/([^/]+)/pods/([^/]+)/.*\.log|/config/pod/([^/]+)/logs/([^/]+)/|/pods/([^/_]+)_([^/_]+)_[^/]+/"
)
_JOURNAL = re.compile(r"/([\w-]+)_service\.log$|_logs_(kubelet)\b|/(dmesg)$|/config/(node)/logs/")
_LOG_NAME = re.compile(r"\.(?:logs?|out|txt)(?:[.-][\d-]+)?$|/(?:journal|messages)[^/.]*$")
# Logs of the gathering itself, and those that list requests.
_NOT_THE_CLUSTERS = re.compile(r"/(?:(?:must-)?gather\.logs?|sysinfo\.log|audit_logs/.*)$")
# What a ReplicaSet, DaemonSet, Job or StatefulSet adds to the names of its pods.
_GENERATED = re.compile(r"(?:-[bcdfghjklmnpqrstvwxz\d]{6,10})?-[bcdfghjklmnpqrstvwxz\d]{5}$|-\d{1,2}$")


class Component(NamedTuple):
    """Who wrote a log. All is empty for a file that comes with no dump around it."""

    namespace: str = ""
    name: str = ""  # of a workload, or of a node's service

    def __str__(self) -> str:
        return "/".join(filter(None, self))


def as_path(origin: str) -> str:
    """Returns a file's origin with its archives read as folders, as the functions here take it."""
    return "/" + origin.replace("!", "/").removesuffix(".gz")


def workload(pod: str) -> str:
    """The name that a pod shares with its replicas."""
    return _GENERATED.sub("", pod)


def component_of(path: str) -> Component:
    if pod := _POD_LOG.search(path):
        namespace, name = filter(None, pod.groups())
        return Component(namespace, workload(name))
    journal = _JOURNAL.search(path)
    return Component("", next(filter(None, journal.groups()))) if journal else Component()


def is_log(path: str) -> bool:
    return bool(_LOG_NAME.search(path) or _JOURNAL.search(path)) and not _NOT_THE_CLUSTERS.search(path)


def is_previous_log(path: str) -> bool:
    """Whether it is the log of a container's last run, which ends with why it stopped."""
    return "previous" in path.rpartition("/")[2]


def holds_secrets(path: str) -> bool:
    return bool(re.search(r"/secrets(?:/[^/]+|\.yaml|\.json)$|/config/secrets/", path))


def is_older_snapshot(path: str) -> bool:
    """Whether it is in one of a must-gather's past Insights archives, whose faults may have cleared."""
    return ".tar.gz/" in path.partition("/insights-data/")[2]


def may_hold_wanted_resources(path: str) -> bool:
    inspected = _INSPECTED.search(path)
    if inspected and inspected["plural"] == "configmaps":  # megabytes of certificates in each namespace
        return "/openshift-config/" in path or "/kube-system/" in path
    return not inspected or inspected["plural"] in gathered_plurals()


def is_gathered(path: str) -> bool:
    """Whether a tool collected the file with all the others, so that nobody chose it for its content."""
    return bool(_INSPECTED.search(path) or _INSIGHTS_FOLDER.search(path))


def kind_at(path: str) -> str:
    """The kind of the resources in a file of an Insights archive, which leaves it out."""
    found = _INSIGHTS.search(path)
    return (found.lastgroup or "") if found else ""
