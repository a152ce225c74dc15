- id: guide-mco-on-disk-drift
  kind: guide
  title: A pool is degraded because a file on a node differs from its machine config
  url: https://docs.openshift.com/container-platform/4.21/machine_configuration/index.html
  component: machine-config-operator
  errors:
    - unexpected on-disk state validating against <config>
    - content mismatch for file <path>
    - mode mismatch for file <path>
    - expected target osImageURL <image> have <image>
  cause: The machine config daemon found the node different from its rendered config. Someone, or an agent, edited a managed file or its mode; or, if the message names osImageURL, an OS update did not take effect at the last reboot.
  checks:
    - Run `oc describe mcp POOL` and read NodeDegraded for the node and the file.
    - Run `oc logs -n openshift-machine-config-operator POD -c machine-config-daemon` for that node's daemon, and look for the difference. For osImageURL, look for errors in `journalctl -b -1 -u ostree-finalize-staged` on the node.
  steps:
    - Restore the file's content and mode to what `oc get mc RENDERED -o yaml` holds, and stop whatever changed it. Make lasting changes with a MachineConfig.
    - text: Otherwise run `oc debug node/NODE -- chroot /host touch /run/machine-config-daemon-force`. The daemon skips validation, reapplies the config over local edits, and drains and reboots the node.
      hazards: [restarts]

- id: guide-mco-rendered-config-missing
  kind: guide
  title: A node refers to a rendered machine config that does not exist
  url: https://docs.openshift.com/container-platform/4.21/post_installation_configuration/day_2_core_cnf_clusters/troubleshooting/troubleshooting-mco.html
  component: machine-config-operator
  errors:
    - machineconfig.machineconfiguration.openshift.io "rendered-<name>" not found
    - bootstrap generated MC <name> vs in-cluster generated MC <name>
  cause: A rendered config was deleted while a node still used it. During installation, it means instead that the bootstrap machine and the cluster rendered different configs, because proxy, registry or MachineConfig settings changed in between.
  checks:
    - Run `oc get node NODE -o yaml | grep machineconfiguration` and see whether `oc get mc` lists its currentConfig and desiredConfig.
    - On a new cluster, run `sudo cat /etc/machine-config-daemon/bootstrapconfigdiff` on the node, if present, to see what differed.
  steps:
    - On a new cluster, correct the manifest or setting that differed and install again from an empty directory.
    - If the config was deleted, restore it from a backup, or copy /etc/machine-config-daemon/currentconfig from a node that has it, confirm its name, and run `oc create -f FILE`. The file holds the pull secret, so keep it private.
    - 'If neither applies, collect `oc adm must-gather` and ask Red Hat support before editing the node''s annotations: a wrong value can leave it unbootable.'

- id: guide-mco-invalid-config
  kind: guide
  title: A pool is degraded by a MachineConfig that cannot be rendered or applied
  url: https://docs.openshift.com/container-platform/4.21/machine_configuration/machine-configs-configure.html
  component: machine-config-operator
  errors:
    - Failed to render configuration for pool <pool>
    - can't reconcile config <old> with <new>
    - ignition <name> section contains changes
    - parsing Ignition config failed
  cause: A MachineConfig is malformed, uses an Ignition version newer than the cluster knows, or changes what can only be set at installation, such as disks, file systems, links or users other than core.
  checks:
    - Run `oc describe mcp POOL` and read RenderDegraded or NodeDegraded for the offending section.
    - Run `oc get mc --sort-by=.metadata.creationTimestamp` and look at the newest that is not named rendered-*.
  steps:
    - text: Correct it with `oc edit mc NAME`, or regenerate it with Butane for your release. A valid change reboots the pool's nodes in turn.
      hazards: [restarts]
    - text: Or save it and remove it with `oc delete mc NAME`. Nodes that had applied it reboot. Never delete a rendered-* config.
      hazards: [deletes, restarts]

- id: guide-mco-os-update-failed
  kind: guide
  title: A node cannot fetch or apply its new OS image
  url: https://docs.openshift.com/container-platform/4.21/machine_configuration/index.html
  component: machine-config-operator
  errors:
    - failed to update OS to <image>
    - error running rpm-ostree rebase
    - error running rpm-ostree <arguments> Transaction in progress
  cause: 'rpm-ostree could not move the node to the release''s OS image. The end of the message says why: the registry is unreachable or refuses the pull secret, the mirror lacks the image, /sysroot or /boot is full, a hand-layered package conflicts, or an earlier transaction hangs.'
  checks:
    - Run `oc debug node/NODE -- chroot /host sh -c 'rpm-ostree status; df -h /sysroot /boot'`. Look for LayeredPackages, a busy state or a full disk.
    - Run `oc adm node-logs NODE -u rpm-ostreed --tail=100` and look for pull errors.
  steps:
    - Mend the registry access, mirror content or disk space. The daemon retries by itself.
    - text: If a transaction has made no progress for a long time, run `sudo systemctl restart rpm-ostreed` on the node. That aborts it.
      hazards: [restarts]
    - text: If a hand-layered package conflicts, run `sudo rpm-ostree uninstall PACKAGE` on the node. It is gone after the next reboot.
      hazards: [deletes]

- id: guide-drain-disruption-budget
  kind: guide
  title: A drain is blocked by a pod disruption budget
  url: https://docs.openshift.com/container-platform/4.21/nodes/pods/nodes-pods-configuring.html
  errors:
    - Cannot evict pod as it would violate the pod's disruption budget
    - This pod has more than one PodDisruptionBudget, which the eviction subresource does not support
    - The disruption budget <name> needs <count> healthy pods and has <count> currently
  cause: A PodDisruptionBudget allows no eviction. Either it can never be met (minAvailable equals the replicas, or maxUnavailable is 0), other replicas are unhealthy, or two budgets select the pod. A virt-launcher pod blocks when its VM cannot live-migrate.
  checks:
    - Run `oc get pdb -A` and look for ALLOWED DISRUPTIONS of 0.
    - Run `oc get pods -n NAMESPACE -o wide` and see whether the other replicas are Ready and have somewhere to run.
  steps:
    - Mend the unhealthy replicas, or add one with `oc scale deployment/NAME -n NAMESPACE --replicas=COUNT`. The drain resumes by itself.
    - With the owner's consent, loosen the budget or remove the overlap with `oc edit pdb NAME -n NAMESPACE`, and restore it afterwards. The application may go down during the move.
    - text: As a last resort, `oc delete pod POD -n NAMESPACE` bypasses the budget and can cause an outage. Never do it to etcd guard, Ceph or other quorum pods.
      hazards: [deletes]

- id: guide-mco-drain-timeout
  kind: guide
  title: A machine config update cannot drain a node
  url: https://docs.openshift.com/container-platform/4.21/machine_configuration/machine-config-daemon-metrics.html
  component: machine-config-operator
  errors:
    - 'failed to drain node: <node> after 1 hour'
    - failed to drain node (5 tries)
    - 'error when waiting for pod "<pod>" <namespace> terminating: global timeout reached'
    - error when evicting pods/"<pod>" <namespace> global timeout reached
  cause: A pod will not leave the node, so the update waits. Most often a PodDisruptionBudget forbids the eviction; otherwise the pod is stuck Terminating on a finalizer, a hung volume or a long grace period, or a webhook refuses the eviction.
  checks:
    - Run `oc logs -n openshift-machine-config-operator deploy/machine-config-controller -c machine-config-controller | grep -i evict` for the pod and the reason.
    - Run `oc get pdb -A` and look for ALLOWED DISRUPTIONS of 0.
  steps:
    - 'If a budget blocks it, mend or add replicas, or with the owner''s consent loosen it: `oc edit pdb NAME -n NAMESPACE`. The drain retries by itself.'
    - If the pod is Terminating, restore the storage or the controller that its finalizer waits for.
    - text: As a last resort, run `oc delete pod POD -n NAMESPACE --force --grace-period=0`. Its process may keep running, which can corrupt a stateful application's data.
      hazards: [deletes]

- id: guide-drain-refuses-pods
  kind: guide
  title: oc adm drain refuses daemon set, local storage or unmanaged pods
  url: https://docs.openshift.com/container-platform/4.21/nodes/nodes/nodes-nodes-working.html
  errors:
    - cannot delete DaemonSet-managed Pods
    - cannot delete Pods with local storage
    - cannot delete Pods not managed by ReplicationController, ReplicaSet, Job, DaemonSet or StatefulSet
    - cannot delete Pods <that> declare no controller
  cause: The drain wants explicit consent for pods that would come straight back, lose emptyDir data, or never be recreated. The node is already cordoned.
  checks:
    - Run `oc get pods -A --field-selector spec.nodeName=NODE` and check whether any pod named in the message holds data that matters.
  steps:
    - text: For daemon set pods, run `oc adm drain NODE --ignore-daemonsets`. They stay, and other pods are evicted.
      hazards: [restarts]
    - text: For local storage, run `oc adm drain NODE --ignore-daemonsets --delete-emptydir-data`. The content of emptyDir volumes is lost.
      hazards: [deletes, restarts]
    - text: For pods with no controller, run `oc adm drain NODE --ignore-daemonsets --delete-emptydir-data --force`. They are not recreated, except guard and installer pods that their operators manage. Finish with `oc adm uncordon NODE`.
      hazards: [deletes, restarts]

- id: guide-mco-pool-not-ready
  kind: guide
  title: The machine-config operator is waiting for a pool that has not finished updating
  url: https://docs.openshift.com/container-platform/4.21/post_installation_configuration/day_2_core_cnf_clusters/troubleshooting/troubleshooting-mco.html
  component: machine-config-operator
  errors:
    - error during syncRequiredMachineConfigPools
    - timed out waiting for the condition during syncRequiredMachineConfigPools
    - pool <pool> has not progressed to latest configuration
    - One or more machine config pools are degraded
  cause: 'A pool has not reached its new rendered config. The reason is on a node: a blocked drain, a file changed by hand, a failed OS pull, or a node that never came back from its reboot. A paused pool has the same effect.'
  checks:
    - Run `oc get mcp`, then `oc describe mcp POOL`, and read NodeDegraded and Paused.
    - Run `oc describe nodes | grep -E '^Name:|machineconfiguration.openshift.io/(state|reason)'` to find the stuck node and its reason.
  steps:
    - 'If the updated count still rises and nothing is degraded, wait: nodes update one at a time.'
    - Mend what the node's reason names, or paste that reason for a specific answer. The operator recovers by itself.
    - text: If the pool is paused by mistake, run `oc patch mcp/POOL --type=merge -p '{"spec":{"paused":false}}'`. Its nodes drain and reboot in turn.
      hazards: [restarts]

- id: guide-machine-without-node
  kind: guide
  title: A machine was created but never became a node
  url: https://docs.openshift.com/container-platform/4.21/machine_management/machine-phases-lifecycle.html
  component: machine-api
  errors:
    - minimum worker replica count <count> not yet met
    - machine <name> does not have valid node reference
  cause: 'Worker machines failed to be created or to join. Phase Failed or Provisioning points to the provider: quota, credentials, or a wrong image, subnet or size. Phase Provisioned means that the instance exists but got no address, could not fetch Ignition from api-int:22623, or awaits CSR approval.'
  checks:
    - Run `oc get machines.machine.openshift.io -n openshift-machine-api` for the phase, and `oc get csr` for Pending requests.
    - Run `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-controller` for provider errors, and read the instance's console for Ignition errors.
  steps:
    - Approve Pending requests from your own machines with `oc adm certificate approve CSR`.
    - Mend DHCP, DNS or access to api-int on 22623 and 6443, or correct the machine set with `oc edit machinesets.machine.openshift.io NAME -n openshift-machine-api`.
    - text: A Failed machine is not retried. Replace a failed worker with `oc delete machines.machine.openshift.io NAME -n openshift-machine-api`, which destroys its instance.
      hazards: [deletes]

- id: guide-cloud-capacity
  kind: guide
  title: The cloud has no capacity for the instance type in that zone
  url: https://docs.openshift.com/container-platform/4.21/machine_management/modifying-machineset.html
  platforms: [aws, azure, gcp]
  errors:
    - 'InsufficientInstanceCapacity: We currently do not have sufficient'
    - Your requested instance type <type> is not supported in your requested Availability Zone
    - The requested <what> size for resource <resource> is currently not available in location
    - We do not have sufficient capacity for the requested VM size
    - does not have enough resources available to fulfill the request
  cause: The provider has none of that instance type left in the zone, or does not offer it there to your account. This is not a quota, so raising limits does not help.
  checks:
    - Run `oc describe machines.machine.openshift.io NAME -n openshift-machine-api`, or read `.openshift_install.log`, for the type and the zone.
  steps:
    - Scale a machine set in another zone with `oc scale machinesets.machine.openshift.io NAME -n openshift-machine-api --replicas=COUNT`, or try later.
    - Choose another type in the machine set's providerSpec, or in install-config.yaml for a new cluster. Only new machines use it.
    - text: Remove a worker that ended Failed with `oc delete machines.machine.openshift.io NAME -n openshift-machine-api`, so that its set creates another.
      hazards: [deletes]
