- id: guide-insufficient-resources
  kind: guide
  title: No node has enough unrequested CPU or memory for the pod
  url: https://docs.okd.io/latest/nodes/clusters/nodes-cluster-resource-configure.html
  errors:
    kubernetes/kubernetes:
      - 'nodes are available: <counts> Insufficient cpu'
      - 'nodes are available: <counts> Insufficient memory'
      - 'nodes are available: <counts> Insufficient ephemeral-storage'
      - 'Node didn''t have enough resource: <resource>, requested:'
  cause: The pod's requests do not fit in what is left of any eligible node's allocatable capacity. The scheduler adds up requests, not real use, so idle nodes can be full. Taints listed for the control plane nodes are normal.
  checks:
    - '`oc describe node <node>` shows "Allocated resources"; `oc adm top nodes` shows real use.'
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].resources}''` shows the requests: look for a wrong unit.'
  steps:
    - text: 'Lower requests that are far above real use: `oc set resources deployment/<name> -n <namespace> --requests=cpu=<cpu>,memory=<memory>`.'
      hazards: [restarts]
    - 'Add workers: `oc scale machinesets.machine.openshift.io <name> -n openshift-machine-api --replicas=<n>`. A pod larger than any node needs a larger machine type.'

- id: guide-insufficient-devices
  kind: guide
  title: No node offers the GPU or huge pages that the pod requests
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-plugins.html
  errors:
    kubernetes/kubernetes:
      - Insufficient nvidia.com/gpu
      - Insufficient hugepages-<size>
      - Insufficient devices.kubevirt.io/kvm
  cause: 'All of that resource is allocated, or no node advertises it: the device plugin or driver is not running, huge pages are not reserved, or hardware virtualization is off.'
  checks:
    - '`oc describe node <node>` shows the resource under Allocatable (missing or 0 means not advertised) and under "Allocated resources".'
  steps:
    - If it is not advertised, read the logs of the device plugin and driver pods on that node and mend them. KVM needs virtualization enabled in the firmware or hypervisor; reserving huge pages at boot needs a reboot.
    - If it is all in use, free some or add a node. A rolling update needs a spare device; the Recreate strategy does not, but causes downtime.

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

- id: guide-node-selector-mismatch
  kind: guide
  title: No node matches the pod's node selector or affinity
  url: https://docs.okd.io/latest/nodes/scheduling/nodes-scheduler-node-selectors.html
  errors:
    kubernetes/kubernetes:
      - node(s) didn't match Pod's node affinity/selector
      - node(s) didn't match node selector
      - node(s) didn't match Pod's node affinity
      - Predicate NodeAffinity failed
    openshift/kubernetes:
      - pod node label selector conflicts with its project node label selector
  cause: No available node carries all the labels required by the pod's nodeSelector and node affinity, together with the project's or the cluster's default selector.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.nodeSelector}{.spec.affinity.nodeAffinity}''` shows what is required; compare `oc get nodes --show-labels`.'
    - '`oc describe namespace <namespace>` shows any `openshift.io/node-selector`.'
  steps:
    - 'Correct the selector in the workload, or label the intended node: `oc label node <intended-node> <key>=<value>`. Put the label in its machine set too.'
    - 'If the project''s selector is in the way, as for daemon sets: `oc annotate namespace <namespace> openshift.io/node-selector= --overwrite`. Its pods may then use any untainted node.'

- id: guide-pod-anti-affinity
  kind: guide
  title: Pod affinity or topology spread rules leave no node
  url: https://docs.okd.io/latest/nodes/scheduling/nodes-scheduler-pod-affinity.html
  errors:
    kubernetes/kubernetes:
      - node(s) didn't match pod anti-affinity rules
      - node(s) didn't match pod affinity/anti-affinity
      - node(s) didn't satisfy existing pods anti-affinity rules
      - node(s) didn't match pod topology spread constraints
      - node(s) didn't match pod affinity rules
  cause: 'A hard placement rule cannot be met: there are more replicas, counting a rollout''s extra pod, than eligible nodes or zones, a node is down or cordoned, or nodes lack the topologyKey label.'
  checks:
    - '`oc get pods -n <namespace> -o wide` and `oc get nodes -L topology.kubernetes.io/zone` show where replicas run and what is left.'
  steps:
    - 'Bring back or add a node, or lower the replica count. If only rollouts stall, set `maxSurge: 0` and `maxUnavailable: 1`.'
    - text: 'Soften the rule to `preferredDuringSchedulingIgnoredDuringExecution` or `whenUnsatisfiable: ScheduleAnyway`. Replicas may then share a node and fail together.'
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
    - 'If the maintenance is over: `oc adm uncordon <node>`.'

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
    - 'Scale down what is not needed, or add workers: `oc scale machinesets.machine.openshift.io <name> -n openshift-machine-api --replicas=<n>`.'
    - text: Raise `maxPods` in a KubeletConfig, within the addresses of the node's pod subnet. The pool's nodes reboot in turn.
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
