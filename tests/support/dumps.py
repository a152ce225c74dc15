"""Invented clusters, in the shapes that must-gather, Insights and oc give them."""

import gzip
import io
import json
import tarfile

import yaml

from knowledge.model.facts import Facts, Fix, Mention, Quote, Step
from knowledge.model.records import Authority, Kind, Release, Report, Source

NOW = "2025-03-04T12:00:00Z"
ROOT = "must-gather.local.1/quay-io-gather-sha256-abc"
CONFIG = "cluster-scoped-resources/config.openshift.io"

WICK = "failed to trim the wick: lantern registry refused the brass reflector manifest"
TIDE = "unable to reconcile tide table: harbour ledger checksum disagrees with the buoy census"
FERRY = "cannot moor the ferry: gangway quota exhausted for this quayside berth"
QUORUM = "lost the parish quorum: steeple heartbeat overdue from two bellringers"
PANIC = """\
panic: runtime error: invalid memory address or nil pointer dereference
[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x1a2b3c]

goroutine 88 [running]:
example.org/kiln/pkg/glaze.(*Mixer).weighPigment(0x0, 0xc000123)
\t/src/kiln/pkg/glaze/mixer.go:41 +0x2a
example.org/kiln/pkg/glaze.(*Mixer).blendAll(0xc000456)
\t/src/kiln/pkg/glaze/mixer.go:18 +0x11
example.org/kiln/pkg/potter.(*Potter).morningBatch(0xc000789)
\t/src/kiln/pkg/potter/potter.go:77 +0x90"""


def _bug(id_, title, error, fix, **facts):
    stated = Facts(
        openshift=True,
        cause=Quote(f"The cause of {id_}.", "comment 1"),
        steps=(Step("Run `oc delete pod <b>one</b>`.", "comment 2"),),
        error_lines=(error,),
        seen=(Mention("4.16.1", "description"),),
        fixes=(Fix(fix),),
        **facts,
    )
    return Report(Source.ENTRY, id_, title=title, description=f"```\n{error}\n```", stated=stated)


def _runbook(name):
    text = f"The alert {name} fires when its threshold is passed."
    text += f" The log shows:\n```\n{QUORUM}\n```" * (name == "etcdMembersDown")
    return Report(Source.RUNBOOKS, name, kind=Kind.RUNBOOK, title=name, description=text)


KNOWLEDGE = [
    *(Release(f"4.16.{patch}", Authority.RELEASE_TABLE, shipped=True) for patch in range(10)),
    _bug("OCPBUGS-101", "The lantern operator cannot trim wicks", WICK, "4.16.8"),
    _bug("OCPBUGS-102", "Tide tables are not reconciled", TIDE, "4.16.2"),
    _bug("OCPBUGS-103", "Ferries do not moor on vSphere", FERRY, "4.16.8", platforms=("vSphere",)),
    _bug("OCPBUGS-104", "The kiln panics while weighing pigment", PANIC, "4.16.8"),
    *map(_runbook, ("etcdMembersDown", "KubePersistentVolumeFillingUp", "KubePodCrashLooping")),
]


def condition(type_, status, reason="", message="", since="2025-03-04T11:30:00Z"):
    return {
        "type": type_,
        "status": status,
        "reason": reason,
        "message": message,
        "lastTransitionTime": since,
    }


def resource(kind, name, namespace=None, **body):
    metadata = {"name": name} | ({"namespace": namespace} if namespace else {}) | body.pop("metadata", {})
    return {"apiVersion": "v1", "kind": kind, "metadata": metadata, **body}


def version(*conditions, running="4.16.3", target=None, cluster_id="c0ffee", **status):
    history = [{"version": target, "state": "Partial"}] * bool(target)
    history += [{"version": running, "state": "Completed"}, {"version": "4.9.10", "state": "Completed"}]
    spec = {"clusterID": cluster_id, "channel": "stable-4.16"}
    return resource(
        "ClusterVersion",
        "version",
        spec=spec,
        status={"history": history, "conditions": list(conditions), **status},
    )


def operator(name, *conditions):
    related = [{"resource": "namespaces", "name": f"openshift-{name}"}]
    conditions = list(conditions) or [condition("Available", "True"), condition("Degraded", "False")]
    return resource("ClusterOperator", name, status={"conditions": conditions, "relatedObjects": related})


def node(name, ready="True", role="worker", since="2025-03-04T11:55:00Z", **machine_config):
    notes = {f"machineconfiguration.openshift.io/{key}": value for key, value in machine_config.items()}
    metadata = {"labels": {f"node-role.kubernetes.io/{role}": ""}, "annotations": notes}
    conditions = [condition("Ready", ready, since=since) | {"lastHeartbeatTime": NOW}]
    return resource(
        "Node",
        name,
        metadata=metadata,
        status={"conditions": conditions, "nodeInfo": {"architecture": "amd64"}},
    )


def pod(namespace, name, waiting="", message="", conditions=()):
    state = {"waiting": {"reason": waiting, "message": message}} if waiting else {"running": {}}
    container = {"name": "main", "ready": not (waiting or conditions), "restartCount": 7, "state": state}
    status = {"phase": "Running", "containerStatuses": [container], "conditions": list(conditions)}
    return resource("Pod", name, namespace, status=status)


def event(namespace, pod_name, reason, message, type_="Warning"):
    body = {"type": type_, "reason": reason, "message": message, "count": 4, "lastTimestamp": NOW}
    return resource(
        "Event", f"{pod_name}.{reason}", namespace, involvedObject={"kind": "Pod", "name": pod_name}, **body
    )


def alert(name, severity="warning", state="firing", **labels):
    labels = {"alertname": name, "severity": severity, **labels}
    return {
        "labels": labels,
        "annotations": {"description": f"About {name}."},
        "state": state,
        "activeAt": NOW,
    }


def as_list(*resources):
    return {"apiVersion": "v1", "items": list(resources), "kind": "List"}


def log(*entries):
    """Each entry is a time of day and a message. A message of several lines is written as it is."""
    lines = []
    for clock, message in entries:
        header = "" if "\n" in message else f"E0304 {clock}:00.000001       1 sync.go:42] "
        lines += [f"2025-03-04T{clock}:00.000000001Z {line}" for line in (header + message).split("\n")]
        lines += (
            [f"2025-03-04T{clock}:01.000000001Z I0304 {clock}:01.000001       1 sync.go:9] synced"]
            * 3
            * bool(header)
        )
    return "\n".join(lines) + "\n"


def log_path(namespace, pod_name, name="current"):
    return f"namespaces/{namespace}/pods/{pod_name}/main/main/logs/{name}.log"


def must_gather(files=()):
    """The files of a healthy cluster on AWS, with others added or put in their place."""
    healthy = {
        "timestamp": "2025-03-04 13:00:00.1 +0100 CET m=+0.3\n",
        f"{CONFIG}/clusterversions/version.yaml": version(),
        f"{CONFIG}/clusteroperators.yaml": as_list(operator("lantern"), operator("harbour")),
        f"{CONFIG}/infrastructures.yaml": as_list(
            resource(
                "Infrastructure",
                "cluster",
                status={"platform": "AWS", "controlPlaneTopology": "HighlyAvailable"},
            )
        ),
        f"{CONFIG}/networks.yaml": as_list(
            resource("Network", "cluster", status={"networkType": "OVNKubernetes"})
        ),
        "cluster-scoped-resources/core/nodes/master-0.yaml": node("master-0", role="master"),
    }
    return {f"{ROOT}/{name}": content for name, content in (healthy | dict(files)).items()}


def encoded(name, content):
    if not isinstance(content, str | bytes):
        content = (
            json.dumps(content, indent=2) if name.endswith(".json") else yaml.safe_dump(content, width=80)
        )
    data = content.encode() if isinstance(content, str) else content
    return gzip.compress(data) if name.endswith(".gz") and isinstance(content, str) else data


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(encoded(name, content))
    return folder


def archive(files, mode="w:gz"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=mode) as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data := encoded(name, content))
            tar.addfile(member, io.BytesIO(data))
    return packed.getvalue()
