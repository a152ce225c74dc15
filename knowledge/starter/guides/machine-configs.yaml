- id: guide-mco-on-disk-drift
  kind: guide
  title: A pool is degraded because a file on a node differs from its machine config
  url: https://docs.okd.io/latest/machine_configuration/index.html
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - unexpected on-disk state validating against <config>
      - content mismatch for file <path>
      - mode mismatch for file <path>
      - could not stat file <path> lstat <path> no such file or directory
      - disk validation failed <details> mismatch
  cause: The machine config daemon found the node different from its rendered config. Someone, or an agent, edited a managed file or its mode; or, if the message names osImageURL, an OS update did not take effect at the last reboot.
  checks:
    - Run `oc describe mcp <pool>` and read NodeDegraded for the node and the file.
    - Run `oc logs -n openshift-machine-config-operator <daemon-pod> -c machine-config-daemon` for that node's daemon, and look for the difference. For osImageURL, look for errors in `journalctl -b -1 -u ostree-finalize-staged` on the node.
  steps:
    - Restore the file's content and mode to what `oc get mc <rendered> -o yaml` holds, and stop whatever changed it. Make lasting changes with a MachineConfig.
    - text: Otherwise run `oc debug node/<node> -- chroot /host touch /run/machine-config-daemon-force`. The daemon skips validation, reapplies the config over local edits, and drains and reboots the node. Do one node at a time, and a control plane node only while the other etcd members are healthy.
      hazards: [restarts]
  cases:
    - title: A node booted into another OS image than its machine config expects
      errors:
        openshift/machine-config-operator:
          - expected target osImageURL <image> have <image>
      cause: The OS update was staged but not finalized at shutdown, so the node came back on its old image. A full /boot, an immutable file under /etc, or a hard reset during the reboot are the usual reasons.
      checks:
        - On the node, run `sudo rpm-ostree status`, `sudo journalctl -b -1 -u ostree-finalize-staged` and `df -h /boot`.
      steps:
        - Mend what the finalize log names first, or the next attempt fails in the same way.
        - text: Then run `oc debug node/<node> -- chroot /host touch /run/machine-config-daemon-force`. The daemon reapplies the config, and drains and reboots the node. Do one node at a time, and a control plane node only while the other etcd members are healthy. If the image is still wrong, ask Red Hat support.
          hazards: [restarts]

- id: guide-mco-rendered-config-missing
  kind: guide
  title: A node refers to a rendered machine config that does not exist
  component: machine-config-operator
  errors:
    kubernetes/kubernetes:
      - machineconfig.machineconfiguration.openshift.io "rendered-<name>" not found
    openshift/machine-config-operator:
      - bootstrap generated MC <name> vs in-cluster generated MC <name>
  cause: A rendered config was deleted while a node still used it. During installation, it means instead that the bootstrap machine and the cluster rendered different configs, because proxy, registry or MachineConfig settings changed in between.
  checks:
    - Run `oc get node <node> -o yaml | grep machineconfiguration` and see whether `oc get mc` lists its currentConfig and desiredConfig.
    - On a new cluster, run `sudo cat /etc/machine-config-daemon/bootstrapconfigdiff` on the node, if present, to see what differed.
  steps:
    - Only if the installation never finished, correct the manifest or setting that differed and install again from an empty directory.
    - text: 'If the config was deleted, restore it from a backup, or copy /etc/machine-config-daemon/currentconfig from a node that has it. Confirm its name, add `apiVersion: machineconfiguration.openshift.io/v1` and `kind: MachineConfig` to the JSON if they are missing, and run `oc create -f <file>`. The file holds the pull secret. Any waiting update then drains and reboots the node.'
      hazards: [prints-secret, restarts]
    - 'If neither applies, collect `oc adm must-gather` and ask Red Hat support before editing the node''s annotations: a wrong value can leave it unbootable.'

- id: guide-mco-invalid-config
  kind: guide
  role: wrapper
  title: A pool is degraded by a MachineConfig that cannot be rendered or applied
  url: https://docs.okd.io/latest/machine_configuration/machine-configs-configure.html
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - Failed to render configuration for pool <pool>
      - can't reconcile config <old> with <new>
      - ignition <name> section contains changes
      - parsing Ignition config failed
  cause: A MachineConfig is malformed, uses an Ignition version newer than the cluster knows, or changes what can only be set at installation, such as disks, file systems, links or users other than core.
  checks:
    - Run `oc describe mcp <pool>` and read RenderDegraded or NodeDegraded for the offending section.
    - Run `oc get mc --sort-by=.metadata.creationTimestamp` and look at the newest that is not named rendered-*.
  steps:
    - text: Correct it with `oc edit mc <name>`, or regenerate it with Butane for your release. A valid change reboots the pool's nodes in turn.
      hazards: [restarts]
    - text: Or save it and remove it with `oc delete mc <name>`. Nodes that had applied it reboot. Never delete a rendered-* config.
      hazards: [deletes, restarts]
  cases:
    - title: A MachineConfig uses an Ignition version that the cluster does not know
      errors:
        openshift/machine-config-operator:
          - 'parsing Ignition config failed: unknown version. Supported spec versions'
          - failed to parse Ignition config <details> unsupported config version
      cause: '`spec.config.ignition.version` is missing or newer than this release supports, usually because Butane was run with a later `version` than the cluster''s.'
      checks:
        - Run `oc get mc` and read IGNITIONVERSION for your own configs.
      steps:
        - text: Set Butane's `version` to the cluster's minor release, or the Ignition version to 3.2.0, and apply it again. The pool's nodes reboot in turn.
          hazards: [restarts]
    - title: A MachineConfig changes a user other than core, or more than its keys and password
      errors:
        openshift/machine-config-operator:
          - ignition passwd user section contains unsupported changes
          - ignition Passwd Groups section contains changes
      cause: After installation the MCO manages only the core user, and only its SSH keys and password hash.
      checks:
        - Run `oc get mc <name> -o jsonpath='{.spec.config.passwd}'`.
      steps:
        - Remove the other users, groups and fields from that MachineConfig, and keep at least one SSH key for core. The pool recovers by itself.
    - title: A MachineConfig asks for an extension that RHCOS does not offer
      errors:
        openshift/machine-config-operator:
          - invalid extensions found
      cause: '`spec.extensions` accepts only the few names that the release ships, such as usbguard, kerberos and kernel-devel. It is no package list.'
      checks:
        - Run `oc describe mcp <pool>` for the rejected name.
      steps:
        - text: Remove or correct the name. For other packages, use image layering. A valid change reboots the pool's nodes in turn.
          hazards: [restarts]
    - title: A MachineConfig tries to turn FIPS mode on or off
      errors:
        openshift/machine-config-operator:
          - detected change to FIPS flag; refusing to modify FIPS on a running cluster
      cause: FIPS mode is fixed at installation.
      checks:
        - Run `oc get mc -o custom-columns=NAME:.metadata.name,FIPS:.spec.fips`.
      steps:
        - 'Put `spec.fips` back as it was. To get FIPS mode, install a new cluster with `fips: true`.'

- id: guide-mco-os-update-failed
  kind: guide
  role: wrapper
  title: A node cannot fetch or apply its new OS image
  url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - failed to update OS to <image>
      - error running rpm-ostree rebase
      - MCDPivotError
      - 'ostree-finalize-staged.service: Failed with result'
      - 'possible root cause: error: Installing kernel'
    coreos/rpm-ostree:
      - error running rpm-ostree <arguments> Transaction in progress
  cause: 'rpm-ostree could not move the node to the release''s OS image. The end of the message says why: the registry is unreachable or refuses the pull secret, the mirror lacks the image, /sysroot or /boot is full, a hand-layered package conflicts, or an earlier transaction hangs.'
  checks:
    - Run `oc debug node/<node> -- chroot /host sh -c 'rpm-ostree status; df -h /sysroot /boot'`. Look for LayeredPackages, a busy state or a full disk.
    - Run `oc adm node-logs <node> -u rpm-ostreed --tail=100` and look for pull errors.
  steps:
    - Mend the registry access, mirror content or disk space. The daemon retries by itself, and the update goes on.
    - text: If a transaction has made no progress for a long time, run `sudo systemctl restart rpm-ostreed` on the node. That aborts it.
      hazards: [restarts]
    - text: If a hand-layered package conflicts, run `sudo rpm-ostree uninstall <package>` on the node. It is gone after the next reboot.
      hazards: [deletes]
  cases:
    - title: A node cannot pull its new OS image because the registry refuses its credentials
      when:
        - unauthorized
        - authentication required
        - invalid username/password
      cause: The global pull secret has no valid entry for the registry that holds the OS image, or for its mirror. With a mirror, the error from quay.io often only means that the mirror lacks the digest.
      checks:
        - On the node, run `sudo skopeo inspect --authfile /var/lib/kubelet/config.json docker://<image>` and read each mirror's answer.
      steps:
        - text: Mirror the whole release, or correct the entry in the global pull secret in openshift-config. A degraded node may not receive the new secret, so compare its /var/lib/kubelet/config.json. The daemon retries by itself.
          hazards: [prints-secret]
    - title: A node's OS update conflicts with a package that was added by hand
      when:
        - Could not depsolve transaction
        - Packages not found
        - conflicting requests
      cause: The node has layered or overridden RPMs that do not fit the new OS image, or that come from a repository which it cannot reach.
      checks:
        - On the node, run `sudo rpm-ostree status` and read LayeredPackages, LocalPackages and the overrides.
      steps:
        - text: Run `sudo rpm-ostree uninstall <package>` or `sudo rpm-ostree override reset <package>` for those added by hand, not those from a MachineConfig's extensions. They are gone after the reboot, and the daemon retries.
          hazards: [deletes]
    - title: A node has no disk space for its new OS image
      when:
        - No space left on device
        - min-free-space-percent
      cause: /sysroot, which shares its disk with container storage, or /boot cannot hold another OS deployment.
      checks:
        - Over SSH, run `df -h /sysroot /boot` and `sudo rpm-ostree status`.
      steps:
        - text: Run `sudo crictl rmi --prune` to remove unused images, if the node can pull them again. If /boot is full, run `sudo rpm-ostree cleanup -r`, which removes the previous OS deployment and with it the way back. The daemon retries.
          hazards: [deletes]

- id: guide-drain-disruption-budget
  kind: guide
  title: A drain is blocked by a pod disruption budget
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-configuring.html
  errors:
    kubernetes/kubernetes:
      - Cannot evict pod as it would violate the pod's disruption budget
      - This pod has more than one PodDisruptionBudget, which the eviction subresource does not support
      - The disruption budget <name> needs <count> healthy pods and has <count> currently
      - error when evicting pods/"<pod>" <namespace> global timeout reached
  cause: A PodDisruptionBudget allows no eviction. Either other replicas are unhealthy, it can never be met (minAvailable equals the replicas, or maxUnavailable is 0), or two budgets select the pod.
  checks:
    - Run `oc get pdb -A` and look for ALLOWED DISRUPTIONS of 0.
    - Run `oc get pods -n <namespace> -o wide` and see whether the other replicas are Ready and have somewhere to run.
    - 'Run `oc get pdb <name> -n <namespace> -o jsonpath=''{.metadata.ownerReferences}''`. A budget that an operator owns protects data or quorum: mend that product''s health, and leave the budget alone.'
  steps:
    - Get the other replicas Ready, and give the replacement a node to run on. The drain resumes by itself.
    - Only for a stateless Deployment that no operator manages, add a replica with `oc scale deployment/<name> -n <namespace> --replicas=<count>`.
    - text: Only for a budget that the application's owner wrote, and with their consent, loosen it or remove the overlap with `oc edit pdb <name> -n <namespace>`, and restore it afterwards. The application may go down during the move. Never bypass the budget of etcd, Ceph, a database or a VM.
      hazards: [restarts]
  cases:
    - title: Ceph holds the drain of an OSD until its data is fully replicated
      url: https://rook.io/docs/rook/latest/CRDs/Cluster/ceph-cluster-crd/
      when:
        - rook-ceph-osd
      cause: Rook lets OSDs go down in one failure domain at a time, and only while all placement groups are active+clean. Another OSD is down, or Ceph is still recovering from the previous node. Taking this OSD down now can stop I/O or lose data.
      checks:
        - Run `oc get cephcluster -n <namespace>` and `oc get pods -n <namespace> -l app=rook-ceph-osd -o wide`. Look for an OSD that is not Running.
        - Run `oc exec -n <namespace> deploy/rook-ceph-operator -- ceph -c /var/lib/rook/<namespace>/<namespace>.config status` and see whether all PGs are active+clean.
      steps:
        - If Ceph is recovering, wait. Rook releases the budget when the PGs are clean, and the drain resumes by itself.
        - 'If another OSD is down, bring it back first: uncordon or repair its node, or replace its disk by the ODF procedure.'
        - Leave the OSD's deployment, pod and budget alone. If the PGs do not become clean, ask Red Hat support. A drain of your own can be stopped and undone with `oc adm uncordon <node>`; one by the MCO can safely keep waiting.
    - title: Ceph holds the drain of a monitor or daemon because another is down
      when:
        - rook-ceph-mon
        - rook-ceph-mds
        - rook-ceph-rgw
        - rook-ceph-mgr
      cause: Rook lets only one Ceph monitor, or one of a pair of daemons, be down at a time, and another is already down or Pending. Losing a second monitor ends quorum and stops all storage I/O.
      checks:
        - Run `oc get pods -n <namespace> -o wide | grep -E 'rook-ceph-(mon|mds|rgw|mgr)'` and `oc get nodes`. Look for a Pending pod and its cordoned or NotReady node.
      steps:
        - Bring the missing daemon back, usually by finishing work on its node and uncordoning it. The drain resumes once it is Ready.
        - Leave the monitors' deployments, pods and budget alone.
    - title: A drain waits for a virtual machine to live-migrate
      when:
        - virt-launcher
        - kubevirt-disruption-budget
      errors:
        kubevirt/kubevirt:
          - Eviction triggered evacuation of VMI
          - 'admission webhook "virt-launcher-eviction-interceptor.kubevirt.io" denied the request: Eviction triggered evacuation of VMI'
      cause: 'The VM''s eviction strategy is LiveMigrate, so its pod stays until the VM has moved. The migration is still running, or cannot happen: a disk is ReadWriteOnce, a host device is attached, or no other node has the memory or CPU model.'
      checks:
        - Run `oc get vmi -n <namespace> -o wide` and read LIVE-MIGRATABLE, then `oc get vmim -n <namespace>` for running or failed migrations.
      steps:
        - If a migration is running, wait. If its target pod is Pending, free or uncordon a node that fits.
        - text: If the VM cannot migrate, agree a stop with its owner, run `virtctl stop <vm> -n <namespace>`, and start it again after the drain. Do not delete the virt-launcher pod or its budget.
          hazards: [restarts]
        - 'For next time, put its disks on ReadWriteMany storage, or set `evictionStrategy: LiveMigrateIfPossible` so that drains shut it down.'
    - title: A control plane guard pod holds the drain because another control plane node is not healthy
      when:
        - etcd-guard
        - etcd-quorum-guard
        - kube-apiserver-guard
        - kube-controller-manager-guard
        - kube-scheduler-guard
      cause: Guard pods allow one control plane node to be down at a time. On another node, etcd or the guarded component is not ready or is rolling out a revision. Going on would lose quorum or the API.
      checks:
        - Run `oc get nodes -l node-role.kubernetes.io/master` and `oc get pods -n <namespace> -o wide`. Find the guard that is not Ready.
        - Run `oc get co etcd kube-apiserver kube-controller-manager kube-scheduler`.
      steps:
        - If a revision is rolling out or another node is rebooting, wait. The drain resumes by itself.
        - Otherwise repair or uncordon the other control plane node first. Never delete a guard pod or its budget, and never drain with `--disable-eviction`.
    - title: A drain waits for a database or broker whose operator protects its quorum
      when:
        - elasticsearch-cdm
        - kafka
        - zookeeper
        - noobaa-db
        - postgres
        - loki-ingester
        - mongodb
      cause: The pod belongs to a replicated store, and its operator allows no eviction while another member is down or catching up, or while this one is the primary or the only copy.
      checks:
        - Run `oc get pods,pdb -n <namespace> -o wide`, and read the status of the product's own resource for members that are not in sync.
      steps:
        - Get every other member Ready and in sync. The drain then usually resumes by itself.
        - text: If this is the primary or the only instance, switch over or add an instance through the operator's resource, or plan an outage by the product's maintenance procedure. Do not edit the budget or scale the pods directly.
          hazards: [restarts]
    - title: A drain waits for Longhorn to protect the last replica of a volume
      when:
        - longhorn-system instance-manager
        - instance-manager longhorn-system
      cause: Longhorn keeps a budget on the instance manager while the node has attached volumes or holds a volume's last healthy replica.
      checks:
        - Run `oc get volumes.longhorn.io -n longhorn-system` and look for volumes that are degraded, have one replica, or are attached to this node.
      steps:
        - Let rebuilds finish, add a replica on another node for single-replica volumes, and detach volumes that were attached by hand. Do not delete the budget.
    - title: A drain waits for a platform pod whose other replica has nowhere to run
      when:
        - router-default
        - prometheus-k8s
        - alertmanager-main
        - image-registry
        - thanos-querier
      cause: The component keeps one of its two replicas up, and the other is Pending or not Ready. Usually too few nodes match its selector, or its volume is tied to a cordoned node or zone.
      checks:
        - Run `oc get pods -n <namespace> -o wide`, and `oc describe pod` on the replica that is not Ready.
      steps:
        - Uncordon, repair or add a node that the other replica can use. The drain resumes when it is Ready. The operator reverts edits to the budget.

- id: guide-mco-drain-timeout
  kind: guide
  role: wrapper
  title: A machine config update cannot drain a node
  url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - 'failed to drain node: <node> after 1 hour'
      - MCCDrainError
      - Drain failed. Waiting <duration> then retrying
      - Drain has been failing for more than 10 minutes
    kubernetes/kubernetes:
      - 'error when waiting for pod "<pod>" <namespace> terminating: global timeout reached'
  cause: A pod will not leave the node, so the update waits. Most often a PodDisruptionBudget forbids the eviction; otherwise the pod is stuck Terminating on a finalizer, a hung volume or a long grace period, or a webhook refuses the eviction.
  checks:
    - Run `oc logs -n openshift-machine-config-operator deploy/machine-config-controller -c machine-config-controller | grep -i evict` for the pod and the reason.
    - Run `oc get pdb -A` and look for ALLOWED DISRUPTIONS of 0.
  steps:
    - 'Paste the controller''s eviction error for a specific answer: the remedy depends on which pod it names.'
    - If a budget blocks it, get the application's other replicas healthy. The drain retries by itself. Never loosen or bypass the budget of Ceph, etcd, a database or a VM.
    - If the pod is Terminating, restore the storage or the controller that its finalizer waits for.
    - text: As a last resort, and only for a stateless pod that is stuck Terminating, run `oc delete pod <pod> -n <namespace> --force --grace-period=0`. Its process may keep running until the reboot.
      hazards: [deletes]
  cases:
    - title: Ceph holds the drain of an OSD until its data is fully replicated
      url: https://rook.io/docs/rook/latest/CRDs/Cluster/ceph-cluster-crd/
      when:
        - rook-ceph-osd
      cause: Rook lets OSDs go down in one failure domain at a time, and only while all placement groups are active+clean. Another OSD is down, or Ceph is still recovering from the previous node. Taking this OSD down now can stop I/O or lose data.
      checks:
        - Run `oc get cephcluster -n <namespace>` and `oc get pods -n <namespace> -l app=rook-ceph-osd -o wide`. Look for an OSD that is not Running.
        - Run `oc exec -n <namespace> deploy/rook-ceph-operator -- ceph -c /var/lib/rook/<namespace>/<namespace>.config status` and see whether all PGs are active+clean.
      steps:
        - If Ceph is recovering, wait. Rook releases the budget when the PGs are clean, and the drain resumes by itself.
        - 'If another OSD is down, bring it back first: uncordon or repair its node, or replace its disk by the ODF procedure.'
        - Leave the OSD's deployment, pod and budget alone. If the PGs do not become clean, ask Red Hat support. The update can safely keep waiting, and the MCO would cordon the node again.
    - title: Ceph holds the drain of a monitor or daemon because another is down
      when:
        - rook-ceph-mon
        - rook-ceph-mds
        - rook-ceph-rgw
        - rook-ceph-mgr
      cause: Rook lets only one Ceph monitor, or one of a pair of daemons, be down at a time, and another is already down or Pending. Losing a second monitor ends quorum and stops all storage I/O.
      checks:
        - Run `oc get pods -n <namespace> -o wide | grep -E 'rook-ceph-(mon|mds|rgw|mgr)'` and `oc get nodes`. Look for a Pending pod and its cordoned or NotReady node.
      steps:
        - Bring the missing daemon back, usually by finishing work on its node and uncordoning it. The drain resumes once it is Ready.
        - Leave the monitors' deployments, pods and budget alone.
    - title: A drain waits for a virtual machine to live-migrate
      when:
        - virt-launcher
        - kubevirt-disruption-budget
      cause: 'The VM''s eviction strategy is LiveMigrate, so its pod stays until the VM has moved. The migration is still running, or cannot happen: a disk is ReadWriteOnce, a host device is attached, or no other node has the memory or CPU model.'
      checks:
        - Run `oc get vmi -n <namespace> -o wide` and read LIVE-MIGRATABLE, then `oc get vmim -n <namespace>` for running or failed migrations.
      steps:
        - If a migration is running, wait. If its target pod is Pending, free or uncordon a node that fits.
        - text: If the VM cannot migrate, agree a stop with its owner, run `virtctl stop <vm> -n <namespace>`, and start it again after the drain. Do not delete the virt-launcher pod or its budget.
          hazards: [restarts]
        - 'For next time, put its disks on ReadWriteMany storage, or set `evictionStrategy: LiveMigrateIfPossible` so that drains shut it down.'
    - title: A control plane guard pod holds the drain because another control plane node is not healthy
      when:
        - etcd-guard
        - etcd-quorum-guard
        - kube-apiserver-guard
        - kube-controller-manager-guard
        - kube-scheduler-guard
      cause: Guard pods allow one control plane node to be down at a time. On another node, etcd or the guarded component is not ready or is rolling out a revision. Going on would lose quorum or the API.
      checks:
        - Run `oc get nodes -l node-role.kubernetes.io/master` and `oc get pods -n <namespace> -o wide`. Find the guard that is not Ready.
        - Run `oc get co etcd kube-apiserver kube-controller-manager kube-scheduler`.
      steps:
        - If a revision is rolling out or another node is rebooting, wait. The drain resumes by itself.
        - Otherwise repair or uncordon the other control plane node first. Never delete a guard pod or its budget, and never drain with `--disable-eviction`.

- id: guide-drain-refuses-pods
  kind: guide
  title: oc adm drain refuses daemon set, local storage or unmanaged pods
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-working.html
  errors:
    kubernetes/kubernetes:
      - cannot delete DaemonSet-managed Pods
      - cannot delete Pods with local storage
      - cannot delete Pods <that> declare no controller
  cause: The drain wants explicit consent for pods that would come straight back, lose emptyDir data, or never be recreated. The node is already cordoned.
  checks:
    - Run `oc get pods -A --field-selector spec.nodeName=<node>` and check whether any pod named in the message holds data that matters.
  steps:
    - text: For daemon set pods, run `oc adm drain <node> --ignore-daemonsets`. They stay, and other pods are evicted. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]
    - text: For local storage, run `oc adm drain <node> --ignore-daemonsets --delete-emptydir-data`. The content of emptyDir volumes is lost. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [deletes, restarts]
    - text: For pods with no controller, run `oc adm drain <node> --ignore-daemonsets --delete-emptydir-data --force`. They are not recreated, except guard and installer pods that their operators manage. Finish with `oc adm uncordon <node>`. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [deletes, restarts]

- id: guide-mco-pool-not-ready
  kind: guide
  role: wrapper
  title: The machine-config operator is waiting for a pool that has not finished updating
  url: https://docs.okd.io/latest/machine_configuration/index.html
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - error during syncRequiredMachineConfigPools
      - timed out waiting for the condition during syncRequiredMachineConfigPools
      - pool <pool> has not progressed to latest configuration
      - One or more machine config pools are degraded
      - error MachineConfigPool <pool> is not ready, retrying
      - error pool <pool> is not ready, retrying
      - controller version mismatch for <config> expected <hash> has
      - nodes are reporting degraded status on sync
  cause: 'A pool has not reached its new rendered config. The reason is on a node: a blocked drain, a file changed by hand, a failed OS pull, or a node that never came back from its reboot. A paused pool has the same effect.'
  checks:
    - Run `oc get mcp`, then `oc describe mcp <pool>`, and read NodeDegraded and Paused.
    - Run `oc describe nodes | grep -E '^Name:|machineconfiguration.openshift.io/(state|reason)'` to find the stuck node and its reason.
  steps:
    - 'If the updated count still rises and nothing is degraded, wait: nodes update one at a time.'
    - Mend what the node's reason names, or paste that reason for a specific answer. The operator recovers by itself.
    - text: If the pool is paused by mistake, run `oc patch mcp/<pool> --type=merge -p '{"spec":{"paused":false}}'`. Its nodes drain and reboot in turn.
      hazards: [restarts]
  cases:
    - title: An update waits because a required machine config pool is paused
      errors:
        openshift/machine-config-operator:
          - Required MachineConfigPool <pool> is paused and cannot sync until it is unpaused
      cause: The master pool is paused, and an update cannot finish until the control plane nodes have the new config.
      checks:
        - Run `oc get mcp -o custom-columns=NAME:.metadata.name,PAUSED:.spec.paused`, and find out who paused it and why.
      steps:
        - text: With all etcd members healthy, run `oc patch mcp/master --type=merge -p '{"spec":{"paused":false}}'`. The control plane nodes drain and reboot in turn.
          hazards: [restarts]

- id: guide-mco-daemon-rollout
  kind: guide
  title: The machine-config operator waits for its daemon on a node that is down
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - error during waitForDaemonsetRollout
      - 'error during waitForDaemonsetRollout: context deadline exceeded'
      - Failed to resync <version> because <details> waitForDaemonsetRollout
  cause: machine-config-daemon must be ready on every node, and the count of unavailable pods is usually the count of NotReady nodes. A powered-off or removed machine whose Node object remains has the same effect.
  checks:
    - Run `oc get nodes` and `oc get pods -n openshift-machine-config-operator -o wide`. Find the node whose daemon is not Ready.
  steps:
    - Bring the node back, or mend the pod's own error. The operator recovers by itself.
    - text: If a worker's machine is gone for good, and you have confirmed that it is off, run `oc delete node <name>`. Its pods are rescheduled.
      hazards: [deletes]

- id: guide-mco-controller-config-incomplete
  kind: guide
  title: The machine-config operator waits for its controller
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - error during waitForControllerConfigToBeCompleted
      - controllerconfig is not completed
      - status for ControllerConfig machine-config-controller is being reported for
  cause: machine-config-controller has not rendered its templates for the current settings. Its pod is Pending or crashing, or the global pull secret, proxy or trusted CA cannot be parsed.
  checks:
    - Run `oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-controller` and read the pod's log.
    - Run `oc get controllerconfig machine-config-controller -o jsonpath='{.status.conditions}'`.
  steps:
    - text: Mend the pod's error or the setting that it names. A pull secret must be valid JSON of type kubernetes.io/dockerconfigjson. If the rendered config then changes, nodes reboot in turn.
      hazards: [restarts]

- id: guide-mco-node-in-two-pools
  kind: guide
  title: A node matches more than one custom machine config pool
  url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerPoolAlert.md
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - custom roles, cannot proceed with this Node
      - MCCPoolAlert
      - has triggered a pool alert due to a label change
  cause: A node may be in the worker pool and one custom pool at most. With labels for two custom pools, the MCO leaves it alone. A control plane node with a custom pool's label stays in the master pool and raises an alert.
  checks:
    - Compare `oc get node <node> --show-labels` with `oc get mcp -o custom-columns=NAME:.metadata.name,SELECTOR:.spec.nodeSelector`.
  steps:
    - text: Remove the surplus label with `oc label node <node> node-role.kubernetes.io/<role>-`. The node drains and reboots if its config changes. One custom pool can select several roles' MachineConfigs.
      hazards: [restarts]

- id: guide-kubelet-config-not-applied
  kind: guide
  title: A KubeletConfig or ContainerRuntimeConfig is not applied
  url: https://docs.okd.io/latest/machine_configuration/machine-configs-custom.html
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - could not find any MachineConfigPool set for KubeletConfig
      - could not find any MachineConfigPool set for ContainerRuntimeConfig
  cause: Its machineConfigPoolSelector matches no pool. It selects by the labels on the MachineConfigPool object, not those on nodes, and a custom pool has none unless you add them.
  checks:
    - Compare `oc get mcp --show-labels` with the resource's `spec.machineConfigPoolSelector`.
  steps:
    - text: 'To change all workers, select `pools.operator.machineconfiguration.openshift.io/worker: ""`. Otherwise label the custom pool to match. If the pool already has such a resource, put the settings in that one instead, for a second one overrides it. The pool''s nodes then drain and reboot in turn.'
      hazards: [restarts]
  cases:
    - title: A KubeletConfig sets a field that OpenShift reserves
      errors:
        openshift/machine-config-operator:
          - 'KubeletConfiguration: <field> is not allowed to be set, but contains'
          - autoSizingReserved and systemdReserved cannot be set together
      cause: The MCO owns clusterDNS, clusterDomain, cgroupDriver, staticPodPath and featureGates, and refuses a config that sets them, or that both sizes the reservation automatically and fixes it.
      checks:
        - Run `oc get kubeletconfig <name> -o yaml` and read its status.
      steps:
        - text: Remove the field. Once the config is valid, the pool's nodes drain and reboot in turn.
          hazards: [restarts]
    - title: The cluster has reached its limit of ten KubeletConfigs or ContainerRuntimeConfigs
      errors:
        openshift/machine-config-operator:
          - max number of supported kubelet config (10) has been reached
          - max number of supported ctrcfgs (10) has been reached
      cause: Each such resource takes a numbered MachineConfig, and there are only ten numbers. Only the highest applies to a pool.
      checks:
        - Run `oc get kubeletconfig,containerruntimeconfig` and `oc get mc | grep generated`.
      steps:
        - text: Edit the existing resource for the pool instead of adding one. To tidy up, save them all, pause the pool, put all settings in the oldest, delete the others from the highest number down, and unpause. Leave alone any that a PerformanceProfile owns. The nodes reboot in turn.
          hazards: [deletes, restarts]

- id: guide-mco-paused-pool-kubelet-ca
  kind: guide
  title: A paused pool is holding back a kubelet CA rotation
  url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerPausedPoolKubeletCA.md
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - MachineConfigControllerPausedPoolKubeletCA
  cause: Up to 4.12, the CA by which kubelets trust the API server arrives in a machine config, and a paused pool does not get it. When the old CA expires, `oc logs`, `exec` and `debug` fail on those nodes.
  checks:
    - Run `oc get mcp -o custom-columns=NAME:.metadata.name,PAUSED:.spec.paused`.
  steps:
    - text: Run `oc patch mcp/<pool> --type=merge -p '{"spec":{"paused":false}}'` before the date in the alert. All other pending changes apply too, and may reboot the nodes in turn.
      hazards: [restarts]

- id: guide-mco-reboot-failed
  kind: guide
  title: A node did not reboot for its machine config update
  url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonRebootError.md
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - MCDRebootError
      - reboot command failed, something is seriously wrong
  cause: The daemon asked systemd to reboot, and the node stayed up. Usually shutdown hangs on a mount or process, or systemd itself is stuck.
  checks:
    - Over SSH, run `systemctl list-jobs` and `sudo journalctl -b -n 100`, and look for a stop job that never ends.
  steps:
    - text: 'Restore the storage that it waits for, or reboot the drained node yourself. Prefer `sudo systemctl reboot`: a hard reset discards the staged OS update. On the control plane, first see that the other etcd members are healthy.'
      hazards: [restarts]

- id: guide-mco-boot-image-update
  kind: guide
  title: The MCO cannot update a machine set's boot image, or finds it too old
  url: https://docs.okd.io/latest/machine_configuration/mco-update-boot-images.html
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - boot image controller is degraded
      - ClusterBootImageSkewError
      - please update your boot images or disable boot image skew enforcement
  cause: New machines start from the boot image in their machine set, which stays at the installed version unless it is updated. The MCO could not update one, often because it is a custom or marketplace image, or it is too old for the next release. Running nodes are not affected.
  checks:
    - Run `oc get machineconfiguration cluster -o yaml` and read the conditions for the machine set and the reason.
  steps:
    - Mend what the condition names. For a custom image, exclude the machine set under `spec.managedBootImages` and set a current image in it yourself. Then add one machine as a test.

- id: guide-mco-layered-build-failed
  kind: guide
  role: wrapper
  title: An on-cluster build of the nodes' OS image failed
  url: https://docs.okd.io/latest/machine_configuration/mco-coreos-layering.html
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - Failed to build OS image for pool
      - MachineOSBuild <name> failed
  cause: The build for a MachineOSConfig failed, so the pool stays on its present image. Usually the Containerfile fails, RHEL packages need an entitlement, or the push secret is wrong or expired.
  checks:
    - Run `oc get machineosbuild` and `oc get pods -n openshift-machine-config-operator | grep build-`, then read the build pod's log.
  steps:
    - text: Correct the Containerfile in the MachineOSConfig, or the secret, and start a new build as the linked page shows for your release. When it succeeds, the pool's nodes reboot in turn.
      hazards: [restarts]

- id: guide-runc-deprecated
  kind: guide
  role: side-remark
  title: Nodes still use the runc container runtime
  url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/RuncDeprecated.md
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - RuncDeprecated
      - targets a RHEL 10 OS image where runc is not available
  cause: crun is the default from 4.18, but updated clusters keep runc. runc is deprecated, and RHEL 10 node images do not have it.
  checks:
    - Run `oc get containerruntimeconfig` and `oc get mc | grep container-runtime`.
  steps:
    - text: 'Set `defaultRuntime: crun` in the pool''s ContainerRuntimeConfig, on a small pool first. Its nodes drain and reboot in turn.'
      hazards: [restarts]

- id: guide-disruption-budget-at-limit
  kind: guide
  title: A pod disruption budget allows no eviction and would block the next drain
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/PodDisruptionBudgetAtLimit.md
  errors:
    openshift/cluster-kube-controller-manager-operator:
      - PodDisruptionBudgetAtLimit
      - PodDisruptionBudgetLimit
      - The pod disruption budget is preventing further disruption to pods
      - The pod disruption budget is below the minimum disruptions allowed level
  cause: The budget has no more healthy pods than it requires, so a drain or update would stall on it. A replica is unhealthy, or the budget can never be met. For a VM's budget, and for Ceph while it recovers, that is by design.
  checks:
    - Run `oc get pdb,pods -n <namespace>`, and see whether an operator owns the budget.
  steps:
    - Get the unhealthy replicas Ready. If an operator owns the budget, mend that product's health and leave the budget alone.
    - 'For your own stateless application, run two or more replicas with `maxUnavailable: 1`.'

- id: guide-mco-file-or-unit-failed
  kind: guide
  title: A node is degraded because a MachineConfig's file or unit cannot be applied
  errors:
    openshift/machine-config-operator:
      - 'error enabling units: Failed to enable unit: Unit file <unit> does not exist'
      - 'is reporting: <detail> failed to create directory <path> read-only file system'
      - 'Marking Degraded due to: <detail> read-only file system'
      - 'Marking Degraded due to: <detail> could not decode file'
      - 'is reporting: <detail> could not decode file'
  cause: A MachineConfig enables a systemd unit that the node does not have, writes outside /etc and /var, which alone are writable on RHCOS, or has a malformed data URL.
  checks:
    - '`oc get mc --sort-by=.metadata.creationTimestamp` shows the newest; `oc describe node <node>` has the whole reason.'
  steps:
    - text: 'Correct that MachineConfig: give the unit its `contents`, put scripts in /usr/local/bin, or generate it with Butane. The pool''s nodes reboot one at a time. If the node stays on the failed rendered config, ask Red Hat support before you edit its annotations.'
      hazards: [restarts]
