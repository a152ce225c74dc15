- id: guide-insufficient-resources
  kind: guide
  title: No node has enough unrequested CPU or memory for the pod
  url: https://docs.okd.io/latest/nodes/clusters/nodes-cluster-resource-configure.html
  errors:
    kubernetes/kubernetes:
      - 'nodes are available: <counts> Insufficient cpu'
      - 'nodes are available: <counts> Insufficient memory'
      - FailedScheduling <counts> Insufficient cpu
      - FailedScheduling <counts> Insufficient memory
      - 'nodes are available: <counts> Insufficient cpu <counts> node(s) didn''t match Pod''s node affinity/selector'
      - 'nodes are available: <counts> Insufficient memory <counts> node(s) didn''t match Pod''s node affinity/selector'
  cause: The pod's requests do not fit in what is left of any eligible node's allocatable capacity. The scheduler adds up requests, not real use, so idle nodes can be full. Taints listed for the control plane nodes are normal.
  checks:
    - '`oc describe node <node>` shows "Allocated resources"; `oc adm top nodes` shows real use.'
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].resources}''` shows the requests: look for a wrong unit.'
  steps:
    - text: 'Lower requests that are far above real use: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=cpu=<cpu>,memory=<memory>`. For an operator''s pod, set them in its custom resource.'
      hazards: [restarts]
    - 'Add workers: `oc scale machinesets.machine.openshift.io <name> -n openshift-machine-api --replicas=<n>`, with a total above the present one. A pod larger than any node needs a larger machine type.'
  cases:
    - title: No node has enough unrequested ephemeral storage for the pod
      url: https://docs.okd.io/latest/storage/understanding-ephemeral-storage.html
      errors:
        kubernetes/kubernetes:
          - 'nodes are available: <counts> Insufficient ephemeral-storage'
      cause: The pod's `ephemeral-storage` request is more than any eligible node has left unrequested on its root disk.
      checks:
        - '`oc describe node <worker>` shows ephemeral-storage under Allocatable and "Allocated resources".'
      steps:
        - text: Lower the request, and put bulky scratch data on a claim or a generic ephemeral volume.
          hazards: [restarts]
        - Otherwise add workers with larger root disks.
    - title: The kubelet rejected a pod that does not fit on its node (OutOfcpu, OutOfmemory)
      errors:
        kubernetes/kubernetes:
          - 'Node didn''t have enough resource: <resource>, requested:'
      cause: The pod reached a node whose allocatable capacity was already requested. It bypassed the scheduler with `nodeName`, or the node's capacity shrank or its static pods started first after a reboot.
      checks:
        - '`oc get pod <pod> -n <namespace> -o yaml` shows its requests; `oc describe node <node>` shows what is allocated.'
      steps:
        - text: Replace `nodeName` in the template with a nodeSelector, or lower the requests.
          hazards: [restarts]
        - text: The rejected pods are only records. `oc delete pods -n <namespace> --field-selector=status.phase=Failed` removes all failed pods there, with their logs.
          hazards: [deletes]

- id: guide-insufficient-devices
  kind: guide
  title: No node has a free GPU for the pod
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-plugins.html
  errors:
    kubernetes/kubernetes:
      - Insufficient nvidia.com/gpu
      - Insufficient amd.com/gpu
  cause: Every GPU is allocated to another pod, or no node advertises one because the GPU operator's driver or device plugin is not running. A pod holds a whole GPU even while it is idle.
  checks:
    - '`oc describe node <node>` shows the resource under Allocatable (missing or 0 means not advertised) and under "Allocated resources".'
  steps:
    - If it is not advertised, read the logs of the driver and device plugin pods on the GPU node, in the GPU operator's namespace, and mend them. A GPU node with a taint also needs a toleration in the pod.
    - text: If all are in use, stop a workload that holds one, add a node, or turn on time slicing or MIG. Changing MIG needs every GPU workload on that node stopped, and can reboot it. A rolling update needs a spare GPU; the Recreate strategy does not, but causes downtime.
      hazards: [restarts]
  cases:
    - title: No node has enough huge pages of the size that the pod requests
      url: https://docs.okd.io/latest/scalability_and_performance/what-huge-pages-do-and-how-they-are-consumed-by-apps.html
      errors:
        kubernetes/kubernetes:
          - Insufficient hugepages-<size>
          - Insufficient hugepages-1Gi
          - Insufficient hugepages-2Mi
      cause: Huge pages must be reserved on the node beforehand, for each page size. None of that size are reserved, or other pods hold them.
      checks:
        - '`oc describe node <worker>` shows hugepages-1Gi and hugepages-2Mi under Allocatable and "Allocated resources".'
      steps:
        - Request the size that the nodes have, or fewer pages.
        - text: Otherwise reserve more in the pool's existing PerformanceProfile or Tuned profile; a new profile must `include=` the node's present one. Its nodes reboot in turn, and other pods lose that memory.
          hazards: [restarts]
    - title: No node offers KVM, so virtual machines cannot be scheduled
      url: https://docs.okd.io/latest/virt/install/preparing-cluster-for-virt.html
      errors:
        kubernetes/kubernetes:
          - Insufficient devices.kubevirt.io/kvm
      cause: 'The nodes have no /dev/kvm: hardware virtualization is off in the firmware, or they are virtual machines without nested virtualization. Less often, virt-handler is not running on them.'
      checks:
        - '`oc debug node/<worker> -- chroot /host ls -l /dev/kvm` shows whether it exists; `oc get pods -n openshift-cnv -l kubevirt.io=virt-handler -o wide` shows the handlers.'
      steps:
        - text: Drain each node in turn, enable VT-x or AMD-V in its firmware or hypervisor, and boot it again. In a cloud, add workers of a bare-metal instance type. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
          hazards: [restarts]

- id: guide-untolerated-taint
  kind: guide
  title: Every suitable node has a taint that the pod does not tolerate
  url: https://docs.okd.io/latest/nodes/scheduling/nodes-scheduler-taints-tolerations.html
  errors:
    kubernetes/kubernetes:
      - node(s) had taint <taint>, that the pod didn't tolerate
      - node(s) had taints that the pod didn't tolerate
      - 'nodes are available: <n> node(s) had untolerated taint'
  cause: 'The nodes carry a taint that keeps other pods away. The control plane''s taint appears in most scheduling failures: if the message gives another reason for the workers, that is the one to mend.'
  checks:
    - '`oc get nodes -o custom-columns=''NAME:.metadata.name,TAINTS:.spec.taints[*].key''` lists the taints.'
  steps:
    - For a taint that Kubernetes or an operator set, such as `node.kubernetes.io/` or `node.cloudprovider.kubernetes.io/`, mend the condition that `oc describe node <tainted-node>` shows. It then goes by itself; do not remove or tolerate it.
    - text: If the nodes are reserved on purpose and the pod belongs there, add a toleration with the taint's key and effect to its template.
      hazards: [restarts]
    - 'Only if one of your own admins set the taint by mistake: `oc adm taint nodes <tainted-node> <key>-`. Any pod may then land there.'
    - 'If the message lists only control plane nodes, no worker has joined. A three-node cluster needs `mastersSchedulable: true` in `schedulers.config.openshift.io/cluster`, which lets any workload run there.'
  cases:
    - title: The cloud controller manager has not initialized the nodes
      url: https://kubernetes.io/docs/tasks/administer-cluster/running-cloud-controller/
      when: [node.cloudprovider.kubernetes.io/uninitialized]
      errors:
        kubernetes/kubernetes:
          - had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized
      cause: Each new node keeps the `uninitialized` taint until the cloud controller manager has found its machine and set its provider ID, addresses and zone. That controller is down, has bad credentials, cannot reach the cloud or vCenter, or finds no machine of the node's name.
      checks:
        - '`oc get pods -n openshift-cloud-controller-manager` and `oc logs <controller-pod> -n openshift-cloud-controller-manager` show why. Only the leader logs the errors.'
        - '`oc describe co cloud-controller-manager` shows its operator''s view.'
      steps:
        - 'Mend what the cloud controller manager''s log reports: its credentials, its route to the cloud''s API, or a host name that differs from the machine''s. On vSphere the VM also needs `disk.EnableUUID` and running VMware Tools. The taint then goes by itself.'
        - Do not remove or tolerate this taint. The node would stay without a provider ID and zone, which breaks volumes, load balancers and its link to its Machine.
    - title: The nodes are short of disk, so they take no new pods
      url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-garbage-collection.html
      when: [node.kubernetes.io/disk-pressure]
      errors:
        kubernetes/kubernetes:
          - had untolerated taint {node.kubernetes.io/disk-pressure
      cause: The kubelet sets the disk-pressure taint when the filesystem for images and containers is nearly full, and lifts it some minutes after space returns.
      checks:
        - '`oc describe node <tainted-node>` shows DiskPressure; `ssh core@<tainted-node> df -h /var` shows the use. `oc debug node` is refused meanwhile.'
      steps:
        - 'Find what fills /var, usually images, logs or emptyDir volumes, and stop the pod that writes it or enlarge the disk. Do not remove or tolerate the taint: the kubelet puts it back and evicts the pods.'
    - title: The nodes are short of memory, so they take no new pods
      when: [node.kubernetes.io/memory-pressure]
      cause: The kubelet sets the memory-pressure taint while the node's available memory is below its eviction threshold.
      checks:
        - '`oc adm top nodes` and `oc adm top pods -A --sort-by=memory` show who uses it.'
      steps:
        - text: Give the heavy pods honest memory requests and limits, or add workers. The taint goes by itself.
          hazards: [restarts]
    - title: The nodes that could take the pod are NotReady or unreachable
      url: https://docs.okd.io/latest/support/troubleshooting/verifying-node-health.html
      when: [node.kubernetes.io/unreachable, node.kubernetes.io/not-ready]
      errors:
        kubernetes/kubernetes:
          - had untolerated taint {node.kubernetes.io/unreachable
          - had untolerated taint {node.kubernetes.io/not-ready
      cause: These taints mark nodes whose kubelet has stopped reporting, or reports that it is not ready. The fault is in the nodes, not in the pod.
      checks:
        - '`oc get nodes` shows which; `oc describe node <tainted-node>` gives the reason under Conditions, and `oc get csr` any Pending requests.'
      steps:
        - 'Bring the nodes back: check their power and network, then `journalctl -u kubelet -u crio` over SSH. The taints go by themselves; do not remove or tolerate them.'
    - title: The pod does not tolerate the taint of the storage nodes
      when: [node.ocs.openshift.io/storage]
      cause: The ODF nodes are tainted to keep other workloads off them, and no other node can take the pod.
      checks:
        - '`oc get nodes -o custom-columns=''NAME:.metadata.name,TAINTS:.spec.taints[*].key''` shows whether any worker is untainted.'
      steps:
        - For an application, add ordinary workers or mend the reason given for them.
        - text: For an agent that must run on every node, add a toleration for `node.ocs.openshift.io/storage` with effect NoSchedule, through its operator's resource if it has one.
          hazards: [restarts]
    - title: The pod does not tolerate the taint of the infra nodes
      url: https://docs.okd.io/latest/machine_management/creating-infrastructure-machinesets.html
      when: [node-role.kubernetes.io/infra]
      cause: The infra nodes are tainted, and the pod has no matching toleration. A nodeSelector for them is not enough, and the toleration must fit the taint's key, value and every effect.
      checks:
        - '`oc get nodes -l node-role.kubernetes.io/infra -o jsonpath=''{.items[*].spec.taints}''` shows the taints; compare the pod''s `spec.tolerations`.'
      steps:
        - text: 'If the pod belongs there, add `{key: node-role.kubernetes.io/infra, operator: Exists}` to its tolerations: in the IngressController''s `nodePlacement`, the registry''s config, the monitoring config map or the operator''s resource.'
          hazards: [restarts]
        - For an ordinary application, mend the reason that the message gives for the workers.

- id: guide-node-selector-mismatch
  kind: guide
  title: No node matches the pod's node selector or affinity
  url: https://docs.okd.io/latest/nodes/scheduling/nodes-scheduler-node-selectors.html
  errors:
    kubernetes/kubernetes:
      - node(s) didn't match Pod's node affinity/selector
      - node(s) didn't match node selector
      - node(s) didn't match Pod's node affinity
  cause: No available node carries all the labels required by the pod's nodeSelector and node affinity, together with the project's or the cluster's default selector.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.nodeSelector}{.spec.affinity.nodeAffinity}''` shows what is required; compare `oc get nodes --show-labels`.'
    - '`oc describe namespace <namespace>` shows any `openshift.io/node-selector`.'
  steps:
    - 'Correct the selector in the workload, or label the intended node: `oc label node <intended-node> <key>=<value>`. Put the label in its machine set too. A role label that a machine config pool selects reboots the node.'
    - text: 'If the nodes that it selects are the ones that the message lists as tainted, such as infra, storage or GPU nodes, the pod also needs a toleration for that taint. A `node.kubernetes.io/` taint means that those nodes are unhealthy: mend them instead.'
      hazards: [restarts]
    - 'If the project''s selector is in the way, as for daemon sets: `oc annotate namespace <namespace> openshift.io/node-selector= --overwrite`. Its pods may then use any untainted node.'
  cases:
    - title: The pod's node selector conflicts with its project's
      errors:
        openshift/kubernetes:
          - pod node label selector conflicts with its project node label selector
      cause: The project's `openshift.io/node-selector`, or the cluster's default selector, gives the same label another value. The two are merged at admission, and a conflict is refused.
      checks:
        - '`oc describe namespace <namespace>` and `oc get scheduler cluster -o jsonpath=''{.spec.defaultNodeSelector}''` show the selectors.'
      steps:
        - Remove the conflicting label from the pod's nodeSelector, or have an admin run `oc annotate namespace <namespace> openshift.io/node-selector= --overwrite`. The project's pods may then use any untainted node.
    - title: The kubelet rejected a pod with the status NodeAffinity
      errors:
        kubernetes/kubernetes:
          - Predicate NodeAffinity failed
      cause: The node did not have the labels that the pod requires when the kubelet admitted it. After a reboot this can be a passing race, and the controller has already made a replacement.
      checks:
        - '`oc get pods -n <namespace> -o wide` shows whether a replacement runs; compare the pod''s nodeSelector with `oc get node <node> --show-labels`.'
      steps:
        - If new pods keep failing, restore the node's label, or correct the workload's or the project's selector.
        - text: 'Otherwise clear the records: `oc delete pods -n <namespace> --field-selector=status.phase=Failed` removes all failed pods there, with their logs.'
          hazards: [deletes]

- id: guide-pod-anti-affinity
  kind: guide
  title: Pod anti-affinity or affinity rules leave no node
  url: https://docs.okd.io/latest/nodes/scheduling/nodes-scheduler-pod-affinity.html
  errors:
    kubernetes/kubernetes:
      - node(s) didn't match pod anti-affinity rules
      - node(s) didn't match pod affinity/anti-affinity
      - node(s) didn't satisfy existing pods anti-affinity rules
      - node(s) didn't match pod affinity rules
  cause: 'A hard placement rule cannot be met: there are more replicas, counting a rollout''s extra pod, than eligible nodes or zones, a node is down or cordoned, or nodes lack the topologyKey label.'
  checks:
    - '`oc get pods -n <namespace> -o wide` and `oc get nodes -L topology.kubernetes.io/zone` show where replicas run and what is left.'
  steps:
    - 'Bring back or add a node, or, for a stateless workload, lower the replica count. If only rollouts stall, set `maxSurge: 0` and `maxUnavailable: 1`; a single replica is then down during each rollout.'
    - text: In a workload of your own, soften the rule to `preferredDuringSchedulingIgnoredDuringExecution`. Replicas may then share a node and fail together. An operator's pods need the extra node instead.
      hazards: [restarts]
  cases:
    - title: Topology spread constraints leave no node for the pod
      url: https://docs.okd.io/latest/nodes/scheduling/nodes-scheduler-pod-topology-spread-constraints.html
      errors:
        kubernetes/kubernetes:
          - node(s) didn't match pod topology spread constraints
      cause: The zone or node with the fewest replicas cannot take the pod, and any other would exceed `maxSkew`. "missing required label" means that nodes lack the `topologyKey` label. Tainted nodes count as domains too, by default.
      checks:
        - '`oc get nodes -L topology.kubernetes.io/zone` and `oc get pods -n <namespace> -o wide` show the domains and the replicas in each.'
      steps:
        - Label the nodes with the topology key, or add or uncordon a node in the empty zone.
        - text: 'In a workload of your own, set `nodeTaintsPolicy: Honor`, or `whenUnsatisfiable: ScheduleAnyway`, which lets replicas gather in one zone.'
          hazards: [restarts]

- id: guide-host-port-taken
  kind: guide
  title: The pod's host port is taken on every eligible node
  errors:
    kubernetes/kubernetes:
      - node(s) didn't have free ports for the requested pod ports
      - Predicate PodFitsHostPorts failed
  cause: Only one pod on a node can hold a given hostPort or hostNetwork port. There are more replicas than nodes, or another workload, such as a second ingress controller, holds the port.
  checks:
    - '`oc get pods -A -o custom-columns=''NAME:.metadata.name,NODE:.spec.nodeName,PORTS:.spec.containers[*].ports[*].hostPort'' | grep <port>` shows who holds it.'
  steps:
    - Lower the replicas to the number of eligible nodes, add nodes, or give the two workloads different nodes or ports.
    - If the pod needs no port on the node, remove `hostPort` and use a Service.

- id: guide-nodes-cordoned
  kind: guide
  title: The nodes that could take the pod are cordoned
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-working.html
  errors:
    kubernetes/kubernetes:
      - 'nodes are available: <counts> node(s) were unschedulable'
      - had untolerated taint {node.kubernetes.io/unschedulable
  cause: The nodes are marked SchedulingDisabled, by an update that is draining them or by someone's maintenance.
  checks:
    - '`oc get nodes` shows SchedulingDisabled; `oc get mcp` shows whether a pool is updating.'
  steps:
    - 'If a pool is updating, wait: the Machine Config Operator uncordons each node when it is done.'
    - 'If no pool is updating and the maintenance is over: `oc adm uncordon <cordoned-node>`.'

- id: guide-too-many-pods
  kind: guide
  title: The nodes have reached their maximum number of pods
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-managing-max-pods.html
  errors:
    kubernetes/kubernetes:
      - 'nodes are available: <counts> Too many pods'
      - 'nodes are available: <counts> Insufficient pods'
  cause: Each eligible node already runs as many pods as the kubelet's maxPods (250 by default) or podsPerCore allows.
  checks:
    - '`oc describe node <node>` compares `pods` under Allocatable with the count of "Non-terminated Pods".'
  steps:
    - 'Scale down what is not needed, or add workers: `oc scale machinesets.machine.openshift.io <name> -n openshift-machine-api --replicas=<n>`, with a total above the present one.'
    - text: Raise `maxPods` in a KubeletConfig, within the addresses of the node's pod subnet. The pool's nodes reboot in turn. Edit the pool's existing KubeletConfig if there is one, or the PerformanceProfile that owns it, for a second one replaces the first's settings.
      hazards: [restarts]

- id: guide-pending
  kind: guide
  title: Pod stays Pending
  url: https://docs.okd.io/latest/support/troubleshooting/investigating-pod-issues.html
  cause: 'The scheduler has found no node for the pod: too little CPU or memory, a taint, a selector or affinity rule, or an unbound volume claim.'
  checks:
    - '`oc describe pod <pod> -n <namespace>` ends with a FailedScheduling event that gives the reason for each group of nodes.'
  steps:
    - Mend the reason given for the nodes that the pod should run on, or paste that event for a specific guide. The scheduler retries by itself.

- id: guide-no-nodes-to-schedule
  kind: guide
  title: The scheduler sees no nodes at all
  errors:
    kubernetes/kubernetes:
      - no nodes available to schedule pods
  cause: No node has registered with the cluster. In a new or hosted cluster the workers have not joined yet, often because their certificate requests are not approved or they cannot fetch their Ignition config.
  checks:
    - '`oc get nodes` and `oc get csr` show whether any node has registered or is waiting to.'
  steps:
    - Check that each Pending request comes from one of your machines, and approve it with `oc adm certificate approve <csr>`.
    - 'With no requests, look at the machines: `oc get machines.machine.openshift.io -n openshift-machine-api`, or the NodePool of a hosted cluster.'

- id: guide-priority-class-missing
  kind: guide
  title: The pod names a priority class that does not exist
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-priority.html
  errors:
    kubernetes/kubernetes:
      - no PriorityClass with name <name> was found
  cause: '`priorityClassName` names a class that this cluster does not have, so the pod is refused. Charts written for other clusters often assume one.'
  checks:
    - '`oc get priorityclass` lists the classes.'
  steps:
    - Remove or correct `priorityClassName`, or have an admin run `oc create priorityclass <name> --value=<n>`. Pods of a higher priority can evict others; keep the `system-` classes for the platform.

- id: guide-pod-preempted
  kind: guide
  title: The pod was preempted by one of higher priority
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-priority.html
  errors:
    kubernetes/kubernetes:
      - Preempted by pod <uid> on node
      - Preempted in order to admit critical pod
      - preempting to accommodate a higher priority pod
  cause: A pod of higher priority found no room, so this one was removed to make some. The nodes' capacity is fully requested.
  checks:
    - '`oc get events -A --field-selector reason=Preempted` shows how often; `oc describe node <node>` shows the requests.'
  steps:
    - Add workers, or lower requests that are far above real use.
    - text: Give workloads that must not yield a higher `priorityClassName`. Others are then preempted in their place.
      hazards: [restarts]

- id: guide-device-admission-failed
  kind: guide
  title: The kubelet could not allocate a device to the pod
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-plugins.html
  errors:
    kubernetes/kubernetes:
      - Allocate failed due to no healthy devices present; cannot allocate unhealthy devices
      - Allocate failed due to requested number of devices unavailable for
      - Allocate failed due to can't allocate unregistered device
  cause: The pod was admitted before the device plugin had registered healthy devices, as after a reboot, or the device has failed. It stays in UnexpectedAdmissionError and is not retried.
  checks:
    - '`oc describe node <node>` shows whether the device is under Allocatable now.'
  steps:
    - If it is not, mend the device plugin's pod on that node.
    - text: Then `oc delete pod <pod> -n <namespace>`. A Deployment replaces it; a bare pod must be created again.
      hazards: [deletes]
