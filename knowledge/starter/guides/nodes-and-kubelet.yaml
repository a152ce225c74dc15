- id: guide-kubelet-stopped-posting
  kind: guide
  title: A node is NotReady because its kubelet stopped reporting
  url: https://docs.okd.io/latest/support/troubleshooting/verifying-node-health.html
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - Kubelet stopped posting node status
      - Kubelet never posted node status
    openshift/cluster-monitoring-operator:
      - KubeNodeUnreachable
      - KubeNodeNotReady <node> has been unready for more than
      - KubeNodeReadinessFlapping
  cause: 'The control plane has had no heartbeat from the node. In order of likelihood: the machine is off, rebooting or starved of memory; kubelet or CRI-O has stopped; the node cannot reach api-int on port 6443; or its client certificate expired while it was down.'
  checks:
    - Run `oc get nodes` and `oc get mcp`. A node that is SchedulingDisabled in an updating pool is probably just rebooting.
    - Run `oc get csr` and look for Pending requests, which point to an expired kubelet certificate.
    - Run `ssh core@<node> 'systemctl status kubelet crio; free -m; sudo journalctl -u kubelet -n 50'` and look for a stopped unit, exhausted memory or errors reaching api-int.
  steps:
    - If the machine is off or unreachable, power it on or restore its network from the provider's console.
    - If requests from this node are Pending, approve each with `oc adm certificate approve <csr>`. Approve only nodes that you recognise.
    - text: If the kubelet is stopped or hung, run `sudo systemctl restart kubelet` on the node. Running containers stay up.
      hazards: [restarts]
    - text: If the machine is frozen, reboot it from the provider's console. Its pods restart. Take control plane nodes one at a time, or etcd loses quorum.
      hazards: [restarts]

- id: guide-node-disk-pressure
  kind: guide
  title: A node is short of disk, so the kubelet evicts pods
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-garbage-collection.html
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - 'The node had condition: [DiskPressure]'
      - kubelet has disk pressure
      - Attempting to reclaim ephemeral-storage
      - failed to garbage collect required amount of images
      - 'The node was low on resource: inodes'
      - wanted to free <bytes> but freed <bytes> space with errors in image deletion
      - FreeDiskSpaceFailed
  cause: Free space or inodes on the node's root or image file system fell below the eviction threshold (by default 10% and 15% of space, 5% of inodes). The usual fillers are emptyDir volumes and files written inside containers, then logs, then images on too small a disk.
  checks:
    - Use SSH, for the kubelet refuses `oc debug node` pods under disk pressure. Run `ssh core@<node> 'df -h /var; df -i /var'` to tell space from inodes.
    - Run `ssh core@<node> sudo du -xsh /var/lib/containers /var/lib/kubelet/pods /var/log` to see which is largest.
  steps:
    - text: Give the pod that fills the disk a persistent volume, or cap it above its normal use with `oc set resources deployment/<name> -n <namespace> -c <container> --limits=ephemeral-storage=<size>`. Its pods restart and lose their emptyDir data, and are evicted when they pass the cap.
      hazards: [deletes, restarts]
    - text: Remove unused images with `ssh core@<node> sudo crictl rmi --prune`. Do so only if the node can pull them again. Never delete files under /var/lib/containers by hand.
      hazards: [deletes]
    - If normal use fills the disk, enlarge it or replace the node with one that has a larger disk. The taint clears about five minutes after space is freed.

- id: guide-node-memory-pressure
  kind: guide
  title: A node ran out of memory and evicts or kills pods
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-resources-configuring.html
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - 'The node had condition: [MemoryPressure]'
      - kubelet has insufficient memory available
      - System OOM encountered
      - Attempting to reclaim memory
  cause: The node as a whole is out of memory. Pods use much more than they request, so the scheduler packed too many onto it, or too little is reserved for system daemons. Pods that exceed their requests are evicted first.
  checks:
    - Run `oc adm top pods -A --sort-by=memory | head -20` to find the largest consumers.
    - Run `oc describe node <node>` and look under Allocated resources for memory limits far above 100%.
  steps:
    - text: 'Set requests near real use: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=memory=<size> --limits=memory=<size>`. Its pods restart.'
      hazards: [restarts]
    - Add capacity with `oc scale machinesets.machine.openshift.io <name> -n openshift-machine-api --replicas=<count>`, or give the nodes more memory.
    - text: 'If system daemons outgrow their reservation, set `autoSizingReserved: true` in the pool''s KubeletConfig. Edit the existing one if there is one, or the PerformanceProfile that owns it, for a second KubeletConfig replaces the first''s settings. The pool''s nodes reboot in turn.'
      hazards: [restarts]

- id: guide-kubelet-serving-csr-pending
  kind: guide
  title: Logs, exec and debug fail with a TLS internal error until the node's CSR is approved
  url: https://docs.okd.io/latest/machine_management/user_infra/adding-bare-metal-compute-user-infra.html
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - 'error dialing backend: remote error: tls: internal error'
      - 'Get "https://<node>:10250/containerLogs/<pod>": remote error: tls: internal error'
      - no serving certificate available for the kubelet
      - 'Get "https://<node>:10250/metrics/<path>": remote error: tls: internal error'
      - 'Get "https://<node>:10250/<path>": remote error: tls: internal error'
  cause: The kubelet has no valid serving certificate because its certificate signing request is unapproved. On user-provisioned infrastructure these are not approved automatically; elsewhere the machine approver refuses when the node's names or addresses differ from its Machine's.
  checks:
    - Run `oc get csr` and look for Pending requests with the signer kubernetes.io/kubelet-serving.
    - Run `oc logs -n openshift-cluster-machine-approver deploy/machine-approver -c machine-approver-controller` for the reason that it refused.
  steps:
    - Confirm that the requestor is one of your nodes, then run `oc adm certificate approve <csr>`. Approving an unknown request lets its holder pose as a node.
    - On user-provisioned infrastructure, set up a way to verify and approve serving requests, for they recur at each rotation.

- id: guide-kubelet-client-certificate
  kind: guide
  title: A node cannot join or rejoin because its kubelet has no valid client certificate
  url: https://docs.okd.io/latest/backup_and_restore/control_plane_backup_and_restore/disaster_recovery/scenario-3-expired-certs.html
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - User "system:anonymous" cannot get resource "nodes"
      - User "system:anonymous" cannot create resource "nodes"
      - User "system:anonymous" cannot get resource "leases"
      - User "system:anonymous" cannot get resource "csinodes"
      - part of the existing bootstrap client certificate <where> is expired
      - No valid client certificate is found but the server is not responsive
      - Failed while requesting a signed certificate from the control plane
      - kubelet-client-current.pem <details> certificate has expired
      - Unable to register node with API server <details> User "system:anonymous" cannot create resource "nodes"
      - Failed to ensure lease exists, will retry <details> User "system:anonymous" cannot get resource "leases"
  cause: The kubelet talks to the API anonymously while it waits for its node-bootstrapper certificate request to be approved. The node is new, or the cluster was shut down across a certificate rotation (24 hours after installation, then about every 30 days).
  checks:
    - Run `oc get csr` and look for Pending requests from node-bootstrapper. If login is down, use the installer's `auth/kubeconfig`.
    - On the node, run `sudo openssl x509 -noout -dates -in /var/lib/kubelet/pki/kubelet-client-current.pem` and look for a past notAfter.
  steps:
    - 'Read each Pending request with `oc describe csr <csr>`, and if it names one of your nodes run `oc adm certificate approve <csr>`. A second, serving request follows for each node: approve that too.'
    - text: If no request appears, check that the node reaches api-int on port 6443 and that its clock is right, then run `sudo systemctl restart kubelet` on it.
      hazards: [restarts]

- id: guide-kubelet-unreachable
  kind: guide
  title: The API server cannot reach a kubelet on port 10250
  url: https://docs.okd.io/latest/support/troubleshooting/verifying-node-health.html
  errors:
    golang/go:
      - 'dial tcp <address>:10250: i/o timeout'
      - 'dial tcp <address>:10250: connect: no route to host'
      - 'dial tcp <address>:10250: connect: connection refused'
    openshift/cluster-monitoring-operator:
      - KubeletDown
      - Kubelet has disappeared from Prometheus target discovery
  cause: Logs, exec, port-forward and node metrics all go to the kubelet on TCP 10250. A refusal means that the kubelet is stopped. A timeout or no route means that the node is down, a firewall or security group blocks the port, or the node registered the wrong address.
  checks:
    - Run `oc get nodes -o wide`. Look for NotReady, or an INTERNAL-IP on the wrong interface.
    - From a control plane node, run `nc -zv -w 5 <node-ip> 10250` and see whether it is refused or times out.
  steps:
    - Allow TCP 10250 between all cluster machines in the firewall or security group.
    - If the kubelet is stopped, read why with `sudo journalctl -u kubelet -n 100` on the node, mend that, and run `sudo systemctl start kubelet`.
  cases:
    - title: The API server cannot resolve the node's name
      errors:
        kubernetes/kubernetes:
          - 'error dialing backend: dial tcp: lookup <node> no such host'
      cause: The node reports no InternalIP, so the API server uses its host name, which DNS does not know. The cloud controller manager may not have initialized the node.
      checks:
        - '`oc get nodes -o wide` shows each address.'
      steps:
        - Mend what `oc get co cloud-controller-manager` reports, or add DNS records for the nodes.

- id: guide-node-not-ready
  kind: guide
  title: A node is NotReady
  url: https://docs.okd.io/latest/support/troubleshooting/verifying-node-health.html
  cause: 'NotReady is only a status. The Ready condition''s message names the fault: a silent kubelet, a network plugin that is not ready, a stopped runtime or an unhealthy PLEG.'
  checks:
    - Run `oc describe node <node>` and read Conditions and Events.
    - Run `oc get mcp` and `oc get csr`. Look for an update in progress or Pending requests.
    - Run `ssh core@<node> sudo journalctl -b -u kubelet -u crio -n 100` for the node's own account.
  steps:
    - If its pool is updating, give the node about 15 minutes to reboot.
    - Otherwise paste the message of the Ready condition for a specific answer.

- id: guide-system-memory-exceeds-reservation
  kind: guide
  title: System daemons use more memory than the node reserves for them
  url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/SystemMemoryExceedsReservation.md
  component: kubelet
  errors:
    openshift/machine-config-operator:
      - SystemMemoryExceedsReservation
      - System memory usage of <amount> exceeds 95% of the reservation
  cause: The kubelet, CRI-O and other host processes use nearly all of system-reserved, which on clusters installed before 4.21 is 1 GiB by default, too little for nodes with many pods. Nothing has failed yet, but a full node could run out of memory.
  checks:
    - Run `oc debug node/<node> -- chroot /host systemd-cgtop -m -n 1 system.slice` for the largest service.
  steps:
    - text: 'Set `autoSizingReserved: true` in the pool''s KubeletConfig, or a larger `systemReserved.memory`. Edit the existing one if there is one, or the PerformanceProfile that owns it, for a second KubeletConfig replaces the first''s settings. The nodes drain and reboot in turn, and have less left for pods.'
      hazards: [restarts]
    - If one service grows without end, collect a sosreport for Red Hat support or the agent's vendor.

- id: guide-kubelet-fails-to-start
  kind: guide
  role: wrapper
  title: The kubelet does not start on a node
  url: https://docs.okd.io/latest/support/troubleshooting/verifying-node-health.html
  component: kubelet
  errors:
    openshift/machine-config-operator:
      - Failed to start Kubernetes Kubelet
      - Dependency failed for Kubernetes Kubelet
      - KubeletHealthState
    kubernetes/kubernetes:
      - failed to load kubelet config file
      - failed to validate kubelet configuration
  cause: The kubelet exits at once, or a unit that it needs has failed. After a KubeletConfig change, suspect a wrong value, for the MCO does not check most of them. "Dependency failed" points to CRI-O or the node's network setup.
  checks:
    - Over SSH, run `sudo journalctl -b -u kubelet -n 30; systemctl --failed; systemctl list-jobs` and read the last error.
  steps:
    - If a KubeletConfig caused it, keep it from other nodes with `oc patch mcp/<pool> --type=merge -p '{"spec":{"paused":true}}'`, and correct it.
    - text: Correct the same value in /etc/kubernetes/kubelet.conf over SSH and run `sudo systemctl restart kubelet`. Then unpause the pool, whose nodes reboot in turn. If this node reports a content mismatch, run `sudo touch /run/machine-config-daemon-force` on it, which drains and reboots it.
      hazards: [restarts]
  cases:
    - title: The kubelet does not start because its CPU or memory manager state no longer fits
      errors:
        kubernetes/kubernetes:
          - could not restore state from checkpoint <details> please drain this node and delete the CPU manager checkpoint file
          - please drain this node and delete the memory manager checkpoint file
          - current set of available CPUs <set> doesn't match with CPUs in state
      cause: The node's CPUs, memory or manager policy changed since the kubelet saved its state, as when a VM is resized.
      checks:
        - Over SSH, run `sudo cat /var/lib/kubelet/cpu_manager_state; lscpu`.
      steps:
        - text: Cordon the node, remove the file that the message names (/var/lib/kubelet/cpu_manager_state or memory_manager_state), and reboot it so that pinned pods get new CPUs. Then run `oc adm uncordon <node>`. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
          hazards: [deletes, restarts]
    - title: The kubelet does not start because swap is on
      errors:
        kubernetes/kubernetes:
          - running with swap on is not supported, please disable swap
      cause: A swap device is active on the node, and the kubelet is set to refuse that.
      checks:
        - Over SSH, run `swapon --show; free -m`.
      steps:
        - text: If free memory can take what is swapped, run `sudo swapoff -a` and `sudo systemctl restart kubelet`. Remove the fstab line or unit that turns it on.
          hazards: [restarts]

- id: guide-kubelet-node-not-registered
  kind: guide
  role: consequence
  title: A kubelet cannot register or find its own node
  url: https://docs.okd.io/latest/support/troubleshooting/verifying-node-health.html
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - Unable to register node with API server
      - Failed to get node when trying to set owner ref to the node lease
      - 'Eviction manager: failed to get summary stats <details> failed to get node info'
      - '"Error getting node" err="node <name> not found'
  cause: The kubelet has no Node object, and the repeated "not found" is only the result. It cannot reach api-int on port 6443, its certificate request awaits approval, or its host name has changed. On a bootstrap machine these lines are normal.
  checks:
    - Run `oc get csr` for Pending requests.
    - On the node, run `hostname; curl -k https://api-int.<cluster>.<domain>:6443/readyz`, and read the first error in `sudo journalctl -b -u kubelet`.
  steps:
    - Mend DNS or the load balancer for api-int, and approve your own node's requests with `oc adm certificate approve <csr>`.
  cases:
    - title: A node came up under another host name than its certificate has
      errors:
        kubernetes/kubernetes:
          - 'is forbidden: node <node> is not allowed to modify node'
          - can only access node lease with the same name as the requesting node
          - can only access CSINode with the same name as the requesting node
      cause: The kubelet's certificate is for one name and it now uses another, often localhost. DHCP or reverse DNS gave the machine a different host name at its last boot.
      checks:
        - On the node, compare `hostname` with `sudo openssl x509 -noout -subject -in /var/lib/kubelet/pki/kubelet-client-current.pem`.
      steps:
        - text: Restore the DHCP name or PTR record, or run `sudo hostnamectl set-hostname <original-name>`, then reboot that node. A node cannot be renamed in place. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
          hazards: [restarts]

- id: guide-kubelet-lease-update-failed
  kind: guide
  role: wrapper
  title: A kubelet cannot report to the API server
  url: https://docs.okd.io/latest/support/troubleshooting/verifying-node-health.html
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - Failed to update lease <details> kube-node-lease
      - Failed to ensure lease exists, will retry
      - Error updating node status, will retry
      - update node status exceeds retry count
  cause: The kubelet's heartbeats to api-int on port 6443 fail, and the node turns NotReady within a minute if that lasts. On all nodes at once, the load balancer, API servers or etcd are the cause. On one node, its network or load is. A few lines during an API rollout are normal.
  checks:
    - On the node, run `curl -k -m 5 https://api-int.<cluster>.<domain>:6443/readyz` several times.
    - Run `oc get co etcd kube-apiserver` and `oc get nodes`.
  steps:
    - Mend DNS, the route or the internal load balancer, which should check /readyz and drop API servers that fail it. If etcd is slow, mend that first. The kubelet recovers by itself.

- id: guide-kubelet-rejects-api-client
  kind: guide
  title: Logs and exec fail because the kubelet does not trust the API server's certificate
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - You must be logged in to the server (the server has asked for the client to provide credentials ( pods/log
      - the server has asked for the client to provide credentials ( pods/log
      - 'unable to upgrade connection: Unauthorized'
  cause: 'Your login is fine: the kubelet refused the API server''s client certificate. The node has not received the rotated kubelet CA, because its pool is paused or degraded, or the cluster was off during the rotation.'
  checks:
    - Run `oc get mcp` and `oc get co kube-apiserver machine-config`, and see whether only some nodes' pods are affected.
    - On such a node, run `sudo journalctl -u kubelet | grep 'Unable to authenticate' | tail -3`.
  steps:
    - After a restart, approve your nodes' Pending requests, and let kube-apiserver finish its rollout.
    - text: Mend the degraded pool, or unpause it with `oc patch mcp/<pool> --type=merge -p '{"spec":{"paused":false}}'`. Pending changes may reboot its nodes in turn.
      hazards: [restarts]

- id: guide-kubelet-orphaned-pod-volumes
  kind: guide
  role: side-remark
  title: The kubelet cannot clean up a deleted pod's volume directory
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - orphaned pod <uid> found, but <reason> volume
      - orphaned pod <uid> found, but failed to rmdir() volume at path
      - orphaned pod <uid> found, but error occurred when trying to remove the volumes dir
  cause: A pod is gone, but its directory under /var/lib/kubelet/pods still has a mount or a file, usually after a hard reboot. Apart from filling the log, it is harmless.
  checks:
    - On the node, run `findmnt | grep <uid>` and `sudo find /var/lib/kubelet/pods/<uid>/volumes -xdev -maxdepth 3`.
  steps:
    - text: 'If nothing is mounted there, remove the leftover vol_data.json, and the kubelet removes the rest. Never run `rm -r` on the directory: through a live mount it erases the volume''s data.'
      hazards: [deletes]

- id: guide-node-debug-pod-fails
  kind: guide
  title: oc debug node cannot start its pod
  errors:
    openshift/oc:
      - unable to create the debug pod <pod> on node
      - must be set when debugging Windows nodes
  cause: The debug pod is privileged and runs on the node itself. It fails if the project enforces pod security or a node selector, if the tools image cannot be pulled, or if the node's kubelet or runtime is down or under disk pressure.
  checks:
    - Run `oc get node <node>` and `oc get events --sort-by=.lastTimestamp | tail`.
  steps:
    - As cluster-admin, run `oc debug node/<node> --to-namespace=default`, adding `--image=<mirrored-image>` on a disconnected cluster.
    - If the node is unhealthy or runs Windows, use SSH or its console.

- id: guide-node-overcommitted
  kind: guide
  title: The cluster could not reschedule its pods if a node failed
  errors:
    openshift/cluster-monitoring-operator:
      - KubeCPUOvercommit
      - KubeMemoryOvercommit
      - Cluster has overcommitted <resource> resource requests for Pods <amount> cannot tolerate node failure
  cause: The pods' requests add up to more than the cluster has without its largest node. Nothing is wrong yet, but a failure or a drain would leave pods Pending. This is about requests, not real use.
  checks:
    - Compare Allocated resources in `oc describe nodes` with `oc adm top nodes`.
  steps:
    - text: Lower requests that are far above real use, which restarts those pods, or add a node.
      hazards: [restarts]

- id: guide-kubelet-near-pod-limit
  kind: guide
  title: A node is close to its maximum number of pods
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-managing-max-pods.html
  component: kubelet
  errors:
    openshift/cluster-monitoring-operator:
      - KubeletTooManyPods
      - Kubelet <node> is running at <share> of its Pod capacity
  cause: The node runs over 95% of maxPods, which is 250 by default. Many pods with tiny or no requests tend to pile onto one node, above all after others were drained.
  checks:
    - Run `oc get pods -A --field-selector spec.nodeName=<node>,status.phase=Running --no-headers | wc -l`, and compare with other nodes.
  steps:
    - Add a node, or uncordon the others.
    - text: If the node has CPU, memory and addresses to spare, raise `maxPods` in the pool's KubeletConfig. Edit the existing one if there is one, or the PerformanceProfile that owns it, for a second KubeletConfig replaces the first's settings. The pool's nodes reboot in turn.
      hazards: [restarts]

- id: guide-node-topology-admission
  kind: guide
  title: The kubelet rejects a pod because its pinned CPUs or devices do not fit
  url: https://docs.okd.io/latest/scalability_and_performance/using-cpu-manager.html
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - Resources cannot be allocated with Topology locality
      - TopologyAffinityError
      - not enough cpus available to satisfy request
  cause: The topology manager needs the pod's CPUs, memory and devices on one NUMA node, and none has them all free. The default scheduler does not see NUMA nodes, so it may send replacements to the same machine again and again.
  checks:
    - On the node, run `lscpu | grep NUMA; sudo cat /var/lib/kubelet/cpu_manager_state`, and compare with the pod's requests.
  steps:
    - Make the pod fit one NUMA node, or schedule it with the NUMA Resources Operator's scheduler.
    - text: Or relax the topology policy to best-effort in the PerformanceProfile or KubeletConfig. The pool's nodes reboot in turn, and latency may suffer.
      hazards: [restarts]
  cases:
    - title: The kubelet rejects a pod that asks for part of a physical core
      errors:
        kubernetes/kubernetes:
          - 'SMT Alignment Error: requested <count> cpus not multiple cpus per core'
          - SMTAlignmentError
      cause: With full-pcpus-only, a Guaranteed container must ask for whole cores, which with hyper-threading means an even number of CPUs.
      checks:
        - Read the containers' CPU requests, and run `lscpu | grep Thread` on the node.
      steps:
        - text: Round the CPU request and limit up to a multiple of the threads per core. The pods are recreated.
          hazards: [restarts]

- id: guide-node-shutdown-pods
  kind: guide
  title: Pods were ended because their node shut down
  component: kubelet
  errors:
    kubernetes/kubernetes:
      - Pod was terminated in response to imminent node shutdown
      - Pod was rejected as the node is shutting down
      - 'Pod was rejected: Node is shutting down'
  cause: The node was rebooted, powered off or reclaimed as a spot instance without a drain. Controllers have already replaced these pods, which remain only as records.
  checks:
    - Run `oc get nodes`, and `journalctl -b -1 -n 50` on the node for what asked for the shutdown.
  steps:
    - text: Remove the records with `oc delete pods -n <namespace> --field-selector status.phase=Failed`. That removes every failed pod there, with its logs. First save any that has no controller, for nothing has replaced it.
      hazards: [deletes]
