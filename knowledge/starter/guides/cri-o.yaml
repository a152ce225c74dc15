- id: guide-pleg-not-healthy
  kind: guide
  title: A node flaps NotReady because PLEG is not healthy
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - 'PLEG is not healthy: pleg was last seen active'
      - 'PLEG is not healthy: pleg has yet to be successful'
  cause: The kubelet could not list containers through the runtime within three minutes. Usually the node is overloaded (CPU, memory, disk I/O or too many containers), or CRI-O is blocked on a hung mount. "Has yet to be successful" is normal for a few seconds after the kubelet starts.
  checks:
    - Run `oc adm top node <node>` and look for CPU or memory near 100%.
    - On the node, run `time sudo crictl ps -a | wc -l` and `ps -eo stat,pid,cmd | grep '^D'`. Look for a slow answer, thousands of containers, or processes stuck in I/O.
  steps:
    - Keep new pods off with `oc adm cordon <node>`, then move or limit the heaviest workloads and restore any unreachable NFS server. Undo with `oc adm uncordon <node>`.
    - text: If the runtime stays hung, and for a control plane or storage node only while its peers are healthy, run `oc adm drain <node> --ignore-daemonsets --delete-emptydir-data --timeout=5m`, then `sudo systemctl restart crio kubelet` over SSH, then `oc adm uncordon <node>`. The drain evicts its pods and loses their emptyDir data, and may time out while the runtime hangs.
      hazards: [deletes, restarts]
    - text: 'If it recurs, reserve more for the system with `autoSizingReserved: true` in the pool''s KubeletConfig. Edit the existing one if there is one, or the PerformanceProfile that owns it, for a second KubeletConfig replaces the first''s settings. The pool''s nodes reboot in turn.'
      hazards: [restarts]

- id: guide-container-runtime-down
  kind: guide
  title: The kubelet cannot talk to CRI-O
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-crio-issues.html
  component: cri-o
  errors:
    kubernetes/kubernetes:
      - container runtime is down
    golang/go:
      - 'dial unix /var/run/crio/crio.sock: connect: no such file or directory'
      - 'dial unix /var/run/crio/crio.sock: connect: connection refused'
    cri-o/cri-o:
      - Failed to start Container Runtime Interface for OCI (CRI-O)
  cause: CRI-O has stopped or cannot start. Common reasons are a full /var, an invalid crio.conf or registries.conf from a recent change, or a unit that it depends on (such as nodeip-configuration) which never finished.
  checks:
    - On the node, run `sudo journalctl -b -u crio -n 50` and look for the fatal line.
    - On the node, run `df -h /var; systemctl list-jobs; systemctl --failed` and look for a full disk or a waiting unit.
  steps:
    - text: 'If /var is full, free space over SSH, starting with `sudo journalctl --vacuum-size=500M`, which deletes old logs. Remove nothing under /var/lib by hand: it holds etcd''s data and the pods'' mounted volumes.'
      hazards: [deletes]
    - text: Correct the ContainerRuntimeConfig, image configuration or MachineConfig that the fatal line points to. The change drains and reboots the pool's nodes in turn. A node whose runtime is down cannot receive it, so correct the same file there over SSH. If that node then reports a content mismatch, run `sudo touch /run/machine-config-daemon-force` on it, which drains and reboots it. Do that to a control plane or storage node only while its peers are healthy.
      hazards: [restarts]
    - text: Run `sudo systemctl restart crio kubelet` on the node. Its pods may restart.
      hazards: [restarts]

- id: guide-crio-storage-corrupt
  kind: guide
  title: Containers cannot start because CRI-O's storage is corrupt
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-crio-issues.html
  component: cri-o
  errors:
    containers/storage:
      - error recreating the missing symlinks
      - can't stat lower layer <layer> because it does not exist
      - 'rpc error: code = Unknown <details> layer not known'
      - Failed to create pod sandbox <details> layer not known
      - CreateContainerError <details> layer not known
      - k8s_<container> layer not known
      - 'readlink /var/lib/containers/storage/overlay/<path>: invalid argument'
  cause: Image layers under /var/lib/containers are missing or half written, usually after a power loss, a hard reset or a full disk. These steps are for a node. Podman and Buildah print the same errors about their own storage.
  checks:
    - Run `oc get pods -A -o wide | grep -Ev 'Running|Completed'`. Failures confined to one node fit this fault.
    - Run `oc adm node-logs <node> -u crio --tail=200` and see whether one image or many are affected.
  steps:
    - text: If one image is affected, run `sudo crictl rmi <image>` on the node so that it is pulled again.
      hazards: [deletes]
    - text: Otherwise wipe the node's storage, which erases its containers, images and emptyDir data, so the registries must be reachable. On a control plane or storage node, first see that its peers are healthy; on a single-node cluster, ask Red Hat support. Run `oc adm drain <node> --ignore-daemonsets --delete-emptydir-data`, with `--force` if only guard pods hold it up, then as root over SSH `systemctl stop kubelet`.
      hazards: [deletes, restarts]
    - text: 'Remove the pods that are not on the host network first, for that needs the network pods: `for p in $(crictl pods -q); do [ "$(crictl inspectp $p | jq -r .status.linux.namespaces.options.network)" = NODE ] || crictl rmp -f $p; done`.'
      hazards: [deletes]
    - text: When that has succeeded, run `crictl rmp -fa && systemctl stop crio && crio wipe -f && systemctl start crio kubelet`. Once the node is Ready, run `oc adm uncordon <node>`.
      hazards: [deletes, restarts]

- id: guide-crio-name-reserved
  kind: guide
  title: Pods stay in ContainerCreating because CRI-O says that the name is reserved
  component: cri-o
  errors:
    cri-o/cri-o:
      - error reserving ctr name <name> name is reserved
      - error reserving pod name <name> name is reserved
      - requests that are timing out in CRI-O due to system load
  cause: CRI-O took longer than the kubelet's timeout to create the container, and the retry collides with the first attempt. The delay is usually SELinux relabelling of a volume with very many files, a slow disk or overloaded node, or slow network setup.
  checks:
    - Run `oc describe pod <pod> -n <namespace>` and read the stage that the event names, such as container volume configuration or sandbox network creation.
    - Run `oc adm top node <node>` and look for saturation. If only pods with one large volume fail, suspect relabelling.
  steps:
    - 'Wait a few minutes: creation continues in the background, and deleting the pod starts it over.'
    - If the node is overloaded, run `oc adm cordon <node>` until it catches up, then `oc adm uncordon <node>`.
    - 'If a volume with very many files is the cause, reduce their number or split the volume. `fsGroupChangePolicy: OnRootMismatch` in the pod''s securityContext avoids the ownership pass, though not the relabelling.'

- id: guide-crio-runtime-handler-missing
  kind: guide
  title: A pod's RuntimeClass names a runtime that CRI-O on the node does not have
  component: cri-o
  errors:
    cri-o/cri-o:
      - failed to find runtime handler <name> from runtime list
    kubernetes/kubernetes:
      - 'pod rejected: RuntimeClass "<name>" not found'
  cause: The RuntimeClass's handler is not configured on this node. The operator or PerformanceProfile that adds it has not reached the node, or the class does not keep its pods to the nodes that have it.
  checks:
    - Run `oc get runtimeclass <name> -o yaml` and `oc get mcp`, and on the node `sudo crio config | grep runtimes`.
  steps:
    - Let the pool finish updating, or give the RuntimeClass a `scheduling.nodeSelector` for the right nodes. If the pod needs no special runtime, remove `runtimeClassName`.

- id: guide-crio-registries-conf-invalid
  kind: guide
  title: CRI-O cannot load the node's registry configuration
  url: https://docs.okd.io/latest/openshift_images/image-configuration.html
  component: cri-o
  errors:
    containers/image:
      - loading registries configuration "/etc/containers/registries.conf"
      - is defined multiple times with conflicting 'insecure' setting
      - is defined multiple times with conflicting 'blocked' setting
      - mixing sysregistry v1/v2 is not supported
  cause: registries.conf or a drop-in is invalid, so CRI-O cannot start or pull. An entry has a URL scheme or a tag, one registry is listed twice with different settings, or a hand-written file uses the old format.
  checks:
    - On the node, run `sudo journalctl -b -u crio -n 20`, and read /etc/containers/registries.conf and registries.conf.d.
  steps:
    - If the error is from podman or skopeo on a machine outside the cluster, correct the file there. On a node, keep it from other nodes with `oc patch mcp/<pool> --type=merge -p '{"spec":{"paused":true}}'`, and correct the image configuration, mirror set or MachineConfig that it came from.
    - text: If CRI-O is down, correct the same entry over SSH and run `sudo systemctl restart crio kubelet`. Then unpause the pool, whose nodes may drain and reboot in turn. If this node reports a content mismatch, run `sudo touch /run/machine-config-daemon-force` on it, which drains and reboots it. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]

- id: guide-kubelet-image-stats-startup
  kind: guide
  role: side-remark
  title: The kubelet logs missing disk statistics just after it starts
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - invalid capacity 0 on image filesystem
      - Image garbage collection failed once. Stats initialization may not have completed yet
      - unable to find data in memory cache
  cause: The kubelet asked for file system statistics before it had collected any. Once at each start, this is harmless, and is not why a node or pod fails.
  checks:
    - Run `oc get events -A --field-selector involvedObject.name=<node>`, and see whether it comes only with Starting kubelet.
  steps:
    - 'Ignore it if so. If it keeps coming, the kubelet is restarting: read the last error before each start in `sudo journalctl -u kubelet`.'

- id: guide-crio-cannot-kill-container
  kind: guide
  title: Pods stay Terminating because CRI-O cannot stop their containers
  component: cri-o
  errors:
    kubernetes/kubernetes:
      - 'error killing pod: failed to "KillContainer" <details> DeadlineExceeded'
      - 'error killing pod: failed to "KillPodSandbox" <details> DeadlineExceeded'
      - Kill container failed <details> context deadline exceeded
  cause: The container's process does not die, usually because it is blocked in the kernel on an unreachable NFS, Ceph or iSCSI volume. Otherwise the node is too overloaded for CRI-O to answer.
  checks:
    - On the node, run `ps -eo stat,pid,wchan:30,cmd | grep '^D'` and `sudo dmesg -T | tail -30`.
  steps:
    - Restore the storage, and the pod ends by itself. Forcing its deletion leaves the process and its mounts in place.
    - text: If the process stays blocked, drain what can be drained and reboot the node. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]
