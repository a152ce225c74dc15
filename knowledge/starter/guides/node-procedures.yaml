- id: guide-how-reboot-node
  kind: guide
  title: Drain and reboot a node
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-rebooting.html
  tasks:
    - reboot a node
    - drain a node
    - restart a worker node safely
    - put a node into maintenance
    - reboot a control plane node
    - cordon and drain a node
  cause: Draining moves the pods away within their disruption budgets, so that the reboot causes no outage. Take one node at a time. A single-node cluster has nowhere to drain to, so stop its stateful applications and reboot it.
  checks:
    - Run `oc get nodes,mcp` and see that the others are Ready. For a control plane node, `oc get co etcd` must be healthy, and for a storage node, so must Ceph.
  steps:
    - text: Run `oc adm drain <node> --ignore-daemonsets --delete-emptydir-data`. emptyDir data is lost. Add `--force` if it refuses pods with no controller, which are not recreated. If a budget blocks it, find out why instead of bypassing it. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [deletes, restarts]
    - text: Run `oc debug node/<node> -- chroot /host systemctl reboot`.
      hazards: [restarts]
    - When it is Ready again, run `oc adm uncordon <node>`, and let its pods and storage recover before the next.

- id: guide-how-remove-node
  kind: guide
  title: Remove a worker node
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-working.html
  tasks:
    - remove a worker node
    - delete a node from the cluster
    - decommission a node
    - scale down a specific machine
  cause: A node with a Machine is removed through its machine set, or it is simply replaced. Control plane nodes and ODF storage nodes have procedures of their own.
  checks:
    - Run `oc get machines.machine.openshift.io -n openshift-machine-api -o wide`, and check the node for local volumes, whose data goes with it.
  steps:
    - text: With a Machine, run `oc annotate machines.machine.openshift.io <name> -n openshift-machine-api machine.openshift.io/delete-machine=true`, then lower its machine set's replicas by one. The node is drained and its instance destroyed, or its bare metal host wiped. For a storage node, follow the storage product's procedure instead.
      hazards: [deletes, restarts]
    - text: 'Without one, run `oc adm drain <node> --ignore-daemonsets --delete-emptydir-data`, power the machine off, and run `oc delete node <node>`. emptyDir data is lost. Take one node at a time. Never remove a control plane or storage node this way: each has a procedure of its own.'
      hazards: [deletes, restarts]

- id: guide-how-approve-csrs
  kind: guide
  title: Approve the nodes' pending certificate requests
  url: https://docs.okd.io/latest/machine_management/user_infra/adding-bare-metal-compute-user-infra.html
  tasks:
    - approve pending CSRs
    - approve node certificates
    - approve all certificate signing requests
  cause: 'Each node makes two requests: a client one from node-bootstrapper, and once that is approved, a serving one under its own name. Approving an unknown request lets its holder pose as a node.'
  checks:
    - Run `oc get csr`, and `oc describe csr <csr>` to see that each Pending one names a node of yours.
  steps:
    - Run `oc adm certificate approve <csr>`, which takes several names. Look again after a minute for the serving requests.

- id: guide-how-pause-pool
  kind: guide
  title: Pause or unpause a machine config pool
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-operator-issues.html
  component: machine-config-operator
  tasks:
    - pause a machine config pool
    - unpause a machine config pool
    - stop nodes from rebooting after a MachineConfig change
    - pause the worker MCP
  cause: A paused pool collects changes and applies them together when it is unpaused. A node that is already updating finishes. A paused master pool blocks cluster updates, and up to 4.12 a pause also holds back the kubelet's CA.
  checks:
    - Run `oc get mcp -o custom-columns=NAME:.metadata.name,PAUSED:.spec.paused`.
  steps:
    - Pause with `oc patch mcp/<pool> --type=merge -p '{"spec":{"paused":true}}'`, and keep the pause short.
    - text: Resume with `oc patch mcp/<pool> --type=merge -p '{"spec":{"paused":false}}'`. If changes are waiting, the nodes drain and reboot in turn.
      hazards: [restarts]

- id: guide-how-create-infra-nodes
  kind: guide
  title: Set up infrastructure nodes
  url: https://docs.okd.io/latest/machine_management/creating-infrastructure-machinesets.html
  tasks:
    - create infra nodes
    - move the routers to infra nodes
    - move monitoring to infra nodes
    - set up infrastructure nodes
    - move the registry to infra nodes
  cause: Infra nodes are workers with the infra role that run only routers, the registry, monitoring and the like. Use three, in different zones.
  checks:
    - Run `oc get pvc -n openshift-monitoring`. Volumes that are tied to a zone or node must be reachable from the infra nodes.
  steps:
    - Run `oc label node <name> node-role.kubernetes.io/infra=` and keep the worker label, or put the label in a new machine set's `spec.template.spec.metadata.labels`.
    - text: Add that node selector, and a toleration for node-role.kubernetes.io/infra, to `spec.nodePlacement` of the default ingress controller, to `configs.imageregistry/cluster`, and to each component in cluster-monitoring-config. The pods move, so an external load balancer must already point at these nodes.
      hazards: [restarts]
    - 'Keep other workloads off each of these nodes with `oc adm taint node <name> node-role.kubernetes.io/infra=reserved:NoSchedule`. Daemon sets that must run there, such as storage drivers and DNS, need the toleration too. Leave out ODF''s nodes, which often have the infra label: Ceph''s pods could not start there again.'

- id: guide-how-create-custom-pool
  kind: guide
  title: Create a custom machine config pool
  url: https://docs.okd.io/latest/machine_management/creating-infrastructure-machinesets.html
  component: machine-config-operator
  tasks:
    - create a custom machine config pool
    - apply a MachineConfig to only some nodes
    - create an MCP for a group of workers
  cause: A custom pool gives some workers their own configuration on top of the worker pool's. A node can be in only one custom pool.
  checks:
    - Run `oc get mcp` and see that the worker pool is updated.
  steps:
    - 'Create a MachineConfigPool whose `machineConfigSelector` matches machineconfiguration.openshift.io/role In [worker, <role>], and whose `nodeSelector` matches `node-role.kubernetes.io/<role>: ""`.'
    - text: Run `oc label node <name> node-role.kubernetes.io/<role>=`. The node drains and reboots if its configuration differs. Before you ever delete the pool, remove the labels and wait for the nodes to return to the worker pool.
      hazards: [restarts]

- id: guide-how-configure-chrony
  kind: guide
  title: Set the nodes' NTP servers
  url: https://docs.okd.io/latest/machine_configuration/machine-configs-configure.html
  component: machine-config-operator
  tasks:
    - configure chrony
    - configure NTP on the nodes
    - change the NTP servers
    - set the time server
  cause: The nodes' /etc/chrony.conf is set by a MachineConfig for each role. An edit by hand does not reach new nodes and can degrade the pool.
  checks:
    - Run `oc debug node/<node> -- chroot /host chronyc sources`, and see that UDP 123 to the new servers is open.
  steps:
    - 'Write a Butane file with `variant: openshift`, the label `machineconfiguration.openshift.io/role: worker`, and the file /etc/chrony.conf with `overwrite: true`. Give it a line `server <address> iburst` for each server, and `driftfile /var/lib/chrony/drift`, `makestep 1.0 3` and `rtcsync`. Write a second for master.'
    - text: Run `butane <file>.bu -o <file>.yaml` and `oc apply -f <file>.yaml` for each. The nodes drain and reboot in turn.
      hazards: [restarts]

- id: guide-how-update-ssh-key
  kind: guide
  title: Change the nodes' SSH key
  url: https://docs.okd.io/latest/machine_configuration/index.html
  component: machine-config-operator
  tasks:
    - change the SSH key on the nodes
    - add an SSH key for the core user
    - rotate the SSH keys
    - regain SSH access to the nodes
  cause: The core user's keys come from the MachineConfigs 99-master-ssh and 99-worker-ssh. A change reaches the nodes with no drain or reboot.
  checks:
    - Run `oc get mc | grep ssh` and `oc get mcp`. A paused or degraded pool does not get the key, and other changes that are waiting would go with it.
  steps:
    - Run `oc edit mc 99-worker-ssh`, add the public key under `sshAuthorizedKeys` of the user core, and do the same in 99-master-ssh. If they do not exist, create them.
    - Test `ssh core@<node>` with the new key before you remove the old one.

- id: guide-how-add-machine-config
  kind: guide
  title: Put a file, unit or kernel argument on the nodes
  url: https://docs.okd.io/latest/machine_configuration/machine-configs-configure.html
  component: machine-config-operator
  tasks:
    - add a kernel argument
    - add a file to the nodes with a MachineConfig
    - create a MachineConfig
    - add a systemd unit to the nodes
    - load a kernel module on the nodes
  cause: Nodes are changed only through MachineConfigs, which each pool merges in the order of their names.
  checks:
    - Run `oc get mcp` and see that the pool is updated and not degraded.
  steps:
    - 'Write a Butane file with `variant: openshift`, your release as `version`, a name such as 99-worker-custom and the label `machineconfiguration.openshift.io/role: worker`. Put files under `storage.files`, units under `systemd.units` and kernel arguments under `openshift.kernel_arguments`.'
    - text: Run `butane <file>.bu -o <file>.yaml` and `oc apply -f <file>.yaml`. The pool's nodes drain and reboot in turn. A mistake can leave a node unbootable, so try it on a small custom pool first.
      hazards: [restarts]

- id: guide-how-configure-kubelet
  kind: guide
  title: Change maxPods or another kubelet setting
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-managing-max-pods.html
  component: kubelet
  tasks:
    - increase the maximum pods per node
    - change maxPods
    - change the kubelet configuration
    - reserve more memory for the system
    - create a KubeletConfig
  cause: Kubelet settings go in one KubeletConfig for each pool, for a second replaces the first's settings, including a PerformanceProfile's. Most values are not checked, and a wrong one stops the kubelet.
  checks:
    - 'Run `oc get kubeletconfig`, and see whether the pool has one, and whether a PerformanceProfile owns it. For maxPods, see that the node''s subnet is large enough: hostPrefix 23 holds about 500 pods.'
  steps:
    - text: 'Edit the pool''s KubeletConfig, or the PerformanceProfile that owns it. Only if it has none, apply one whose `machineConfigPoolSelector` matches `pools.operator.machineconfiguration.openshift.io/worker: ""`, with settings such as `maxPods` under `spec.kubeletConfig`, or `spec.autoSizingReserved: true`. The pool''s nodes drain and reboot in turn.'
      hazards: [restarts]
    - Read its status, and watch `oc get mcp`.

- id: guide-how-gather-sosreport
  kind: guide
  title: Collect a sosreport from a node
  url: https://docs.okd.io/latest/support/gathering-cluster-data.html
  tasks:
    - collect a sosreport
    - generate a sos report on a node
    - run sosreport on RHCOS
  cause: RHCOS has no sos command of its own, so it runs in the toolbox container, whose image comes from registry.redhat.io or your mirror.
  checks:
    - Run `oc get node <node>`. If it is NotReady, use SSH and `sudo -i` in place of the debug pod.
  steps:
    - Run `oc debug node/<node>`, then `chroot /host` and `toolbox`.
    - Run `sos report -e openshift -k crio.all=on -k crio.logs=on -k podman.all=on -k podman.logs=on --all-logs`, and note the archive's path.
    - From your machine, run `oc debug node/<node> -- cat /host/var/tmp/<archive> > <archive>`, and attach it to the case.

- id: guide-how-read-node-logs
  kind: guide
  title: Open a shell on a node and read its logs
  url: https://docs.okd.io/latest/support/troubleshooting/verifying-node-health.html
  tasks:
    - get a shell on a node
    - ssh into a node
    - read the kubelet logs
    - see the CRI-O logs
    - view a node's journal
  cause: While the node is Ready, `oc` reaches it without SSH. You need cluster-admin.
  checks:
    - Run `oc get node <node>`.
  steps:
    - For logs, run `oc adm node-logs <node> -u kubelet --tail=200`, or `-u crio`.
    - For a shell, run `oc debug node/<node>` and then `chroot /host`. If the node is NotReady, use `ssh core@<node>` with the key given at installation. Make lasting changes with a MachineConfig.

- id: guide-how-schedulable-masters
  kind: guide
  title: Let workloads run on the control plane, or stop that
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-managing.html
  tasks:
    - make the masters schedulable
    - run workloads on control plane nodes
    - make the control plane unschedulable
    - remove the worker role from the masters
  cause: One field of the scheduler's configuration sets the control plane's worker role and its NoSchedule taint. Workloads there compete with etcd.
  checks:
    - Run `oc get schedulers.config.openshift.io cluster -o jsonpath='{.spec.mastersSchedulable}'`.
  steps:
    - Run `oc patch schedulers.config.openshift.io cluster --type=merge -p '{"spec":{"mastersSchedulable":true}}'`.
    - To stop it, set false, but only with two or more workers that the ingress load balancer points at. Running pods stay until they are next recreated.
