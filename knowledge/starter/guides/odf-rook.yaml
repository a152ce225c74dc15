- id: guide-rook-osd-device-skipped
  kind: guide
  product: odf
  title: Rook creates no OSD because the disk is not empty or not selected
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-common-issues/#osd-pods-are-not-created-on-my-devices
  errors:
    rook/rook:
      - skipping OSD configuration as no devices matched the storage settings
      - skipping device <name> because it contains a filesystem
      - skipping device <name> Has a FileSystem
      - skipping device <name> Insufficient space
      - skipping device <name> LVM detected
  cause: Rook uses only raw devices that the storage settings select. It skips a disk with a file system, LVM or partition signature, or a mount. For the system disk, and for a disk that already is an OSD, the line is routine. It also skips a disk under 5 GB, or one that `deviceFilter` or `devices` leaves out.
  checks:
    - '`oc logs -n openshift-storage -l app=rook-ceph-osd-prepare -c provision --tail=100` gives each device''s reason. `oc debug node/<node> -- chroot /host lsblk -f` shows the signatures.'
  steps:
    - Attach an empty disk, or correct the device selection.
    - text: 'Erase a disk only if it holds nothing that you need. Never erase the system disk, a path of a multipath device, or one where `lsblk -f` shows `ceph_bluestore`, `crypto_LUKS` or `ceph` volumes: that may be a live OSD. Run `wipefs -a /dev/disk/by-id/<disk>`, then `oc rollout restart deploy/rook-ceph-operator -n openshift-storage`.'
      hazards: [deletes, restarts]
  cases:
    - title: The disk still carries an OSD of an earlier Ceph cluster
      url: https://rook.io/docs/rook/latest-release/Getting-Started/ceph-teardown/
      errors:
        rook/rook:
          - belonging to a different ceph cluster
        ceph/ceph:
          - has bluestore signature
          - Has BlueStore device label
          - is already prepared <x> ceph-volume
          - ceph-volume <x> is already prepared
      cause: The disk has a BlueStore label from another installation, and Rook will not overwrite it. Newer Ceph keeps copies of the label at 1, 10, 100 and 1000 GiB, so `wipefs` alone does not remove it.
      checks:
        - The prepare pod's log gives the disk's cluster ID. Compare it with `oc get cephcluster -n openshift-storage -o jsonpath='{.items[0].status.ceph.fsid}'`.
      steps:
        - 'If the cluster was deleted by mistake, stop and ask support: this disk is the data.'
        - text: Only if the IDs differ, no other cluster uses the disk and the old data is not wanted, zero the whole disk, or each label as the linked page shows under Zapping Devices. Follow nothing else on that page, which destroys the cluster. Then restart `deploy/rook-ceph-operator`.
          hazards: [deletes]

- id: guide-rook-osd-prepare-failed
  kind: guide
  role: wrapper
  product: odf
  title: Rook's OSD prepare job fails on a disk
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-common-issues/#osd-pods-are-not-created-on-my-devices
  errors:
    rook/rook:
      - 'failed to configure devices: failed to initialize'
      - failed to run ceph-volume raw
      - failures encountered while running osds
      - failed to provision OSD(s) on
      - failed to get device already provisioned by ceph-volume
      - failed to initialize devices on PVC
    ceph/ceph:
      - ceph-volume <x> excluded by a filter
      - excluded by a filter <x> ceph-volume
      - GPT headers found, they must be removed on
  cause: '`ceph-volume` could not format the device. Most often it holds remains of an earlier OSD, or multipath or LVM on the host has it open.'
  checks:
    - '`oc logs -n openshift-storage -l app=rook-ceph-osd-prepare -c provision --tail=200` ends with the real error. `oc debug node/<node> -- chroot /host lsblk -f` shows what holds the disk.'
  steps:
    - Give Rook an unused raw device. On a multipath disk, select the multipath device and not one of its paths.
    - text: Wipe a reused disk only after making sure that it is no OSD of this cluster and holds nothing needed.
      hazards: [deletes]
  cases:
    - title: An OSD cannot start because the node has run out of asynchronous I/O contexts
      errors:
        ceph/ceph:
          - io_setup(2) failed with EAGAIN
          - try increasing /proc/sys/fs/aio-max-nr
      cause: The node's `fs.aio-max-nr` is too low for its number of OSDs.
      checks:
        - '`oc debug node/<node> -- chroot /host sysctl fs.aio-nr fs.aio-max-nr`'
      steps:
        - Raise `fs.aio-max-nr` to 1048576 on the storage nodes with a Tuned profile. A node runs only one profile, so add it to the custom one that the node has, or `include=` its present one, such as openshift-node.
    - title: The OSD prepare job cannot register its OSD with the monitors
      errors:
        ceph/ceph:
          - 'RuntimeError: Unable to create a new OSD id'
      cause: '`ceph osd new` failed. The job cannot reach the mons, or its bootstrap key is from an earlier cluster.'
      checks:
        - The lines before it in the prepare pod's log say `timed out` or `permission denied`.
      steps:
        - Restore the mons' quorum, and allow TCP 3300 and 6789 from that node. Rook runs the job again when its operator next reconciles.

- id: guide-rook-osd-crash
  kind: guide
  product: odf
  title: A Ceph OSD crashes because it cannot read its disk
  errors:
    ceph/ceph:
      - 'OSD:init: unable to mount object store'
      - 'osd init failed: (5) Input/output error'
      - unable to read label for /var/lib/ceph
      - _read_bdev_label failed to read from
      - _read_bdev_label failed to open <x> No such file or directory
      - _verify_csum bad crc32c
      - bluefs mount failed
      - unable to find a keyring on /var/lib/ceph/osd
      - _open_db erroring opening db
      - _open_bluefs failed bluefs mount
      - bluefs mount failed to replay log
      - 'BlueStore <x> rocksdb: Corruption'
      - 'rocksdb: Corruption <x> BlueStore'
      - unable to read osd superblock
      - unable to open OSD superblock on
      - unable to decode label <x> /var/lib/ceph/osd
      - failed to load OSD map for epoch
    rook/rook:
      - no disk found with OSD ID
  cause: The OSD's block device is missing, now has another name, or is corrupt. Kernel names such as `/dev/sdb` can change at a reboot, and a power loss can damage BlueStore on disks with a volatile cache.
  checks:
    - '`oc logs <pod> -n openshift-storage --all-containers`, then `dmesg` and `lsblk -f` on its node. `oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status` shows whether the other replicas are sound.'
  steps:
    - If the disk is detached or its link under `/mnt/local-storage` is stale, restore it. The OSD then starts with its data.
    - If it is damaged, replace that one OSD, and only while no PG is inactive, down or incomplete. If several OSDs fail, wipe nothing and call support.
  cases:
    - title: An OSD has filled its disk completely and cannot start
      errors:
        ceph/ceph:
          - bluefs enospc
          - bluefs _allocate allocation failed
      cause: BlueStore has no free space left for its own database.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd df` shows how full the others are.'
      steps:
        - Stop the writers and add OSDs. Enlarge the device if you can. Recover the OSD with support, and do not wipe it while any PG is inactive.
    - title: An OSD cannot start because an earlier process still holds its disk
      errors:
        ceph/ceph:
          - _lock_fsid failed to lock
          - is another ceph-osd still running
          - '/var/lib/ceph/osd <x> open got: (16) Device or resource busy'
      cause: The disk is locked by an old `ceph-osd` process that outlived its pod, by a second OSD pod that points at the same device, or by multipath or LVM on the host. The data is not damaged.
      checks:
        - '`oc get pods -n openshift-storage -l app=rook-ceph-osd -o wide`, then `pgrep -a ceph-osd` and `lsblk` on that node.'
      steps:
        - text: 'If an old process holds it, drain and reboot that node: one node at a time, and only while etcd is healthy, the OSDs on all other nodes are up and every PG is active. Do not wipe the disk.'
          hazards: [restarts]

- id: guide-rook-stale-keys
  kind: guide
  product: odf
  title: A Ceph daemon or client is refused because its key does not belong to this cluster
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-common-issues/#failing-mon-pod
  errors:
    ceph/ceph:
      - handle_auth_bad_method server allowed_methods
      - RADOS permission denied (error connecting to the cluster)
      - failed to fetch mon config (--no-mon-config to skip)
    rook/rook:
      - The keyring does not match the existing keyring in
  cause: The mons reject the cephx key. After a reinstallation, `/var/lib/rook` on the nodes still has the earlier cluster's mon data. A toolbox pod may also hold old keys, and an OSD's key is gone once it was purged.
  checks:
    - '`oc get pods -n openshift-storage` shows whether one pod or all fail. Compare the age of `/var/lib/rook/mon-*` on the nodes with the cluster''s.'
  steps:
    - text: If only the toolbox fails, run `oc rollout restart deploy/rook-ceph-tools -n openshift-storage`.
      hazards: [restarts]
    - text: 'Only on a new installation that never held data: uninstall, remove `/var/lib/rook` from every storage node, and install again. On a cluster with data that destroys the mons.'
      hazards: [deletes]

- id: guide-rook-mon-placement
  kind: guide
  product: odf
  title: Rook cannot place three monitors on separate storage nodes
  errors:
    rook/rook:
      - refusing to deploy <n> monitors on the same host
      - failed to schedule mons
      - failed to assign pods to mons
      - failed to schedule canary pod
      - cannot start <n> mons on <n> node(s) when allowMultiplePerNode is false
    red-hat-storage/ocs-operator:
      - 'Not enough nodes found: Expected'
  cause: Each mon needs its own schedulable node, and fewer than three qualify. Storage nodes lack ODF's label, are cordoned or tainted, are short of CPU, or are not in three failure domains.
  checks:
    - '`oc get nodes -l cluster.ocs.openshift.io/openshift-storage` should list three Ready nodes. `oc describe pod -n openshift-storage -l app=rook-ceph-mon` gives the scheduler''s reason.'
  steps:
    - text: 'Label each storage node: `oc label node <storage-node> cluster.ocs.openshift.io/openshift-storage=`. Add tolerations for your own taints under the StorageCluster''s `spec.placement`, keeping ODF''s own. Running Ceph daemons then restart.'
      hazards: [restarts]
    - 'For a test cluster of upstream Rook with fewer than three nodes, create it with `mon.count: 1` or `mon.allowMultiplePerNode: true`.'

- id: guide-rook-version-job
  kind: guide
  product: odf
  title: Rook's job that detects the Ceph version does not finish
  errors:
    rook/rook:
      - failed to complete ceph version job
      - failed the ceph version check
      - failed to run CmdReporter
      - timed out waiting for results ConfigMap
  cause: The `rook-ceph-detect-version` pod did not run or report. Its image cannot be pulled, it cannot be scheduled, or it cannot reach the API server. Rook does nothing else until it succeeds.
  checks:
    - '`oc get events -n openshift-storage --sort-by=.lastTimestamp` and `oc logs job/rook-ceph-detect-version -n openshift-storage --all-containers`.'
  steps:
    - Mend the pull, taint or pod network fault that they show. Rook retries by itself.

- id: guide-rook-deletion-blocked
  kind: guide
  product: odf
  title: An ODF or Rook resource is not deleted because something still uses it
  url: https://rook.io/docs/rook/latest-release/Getting-Started/ceph-teardown/
  errors:
    rook/rook:
      - will not be deleted until all dependents are removed
      - ObjectHasDependents
      - DeletionIsBlocked
    red-hat-storage/ocs-operator:
      - Waiting for CephCluster to be deleted
      - Waiting on NooBaa system <name> to be deleted
      - 'uninstall: Waiting for <x> to be deleted <x> StorageCluster'
    noobaa/noobaa-operator:
      - Noobaa cleanup policy is not set, blocking Noobaa deletion
  cause: 'A finalizer protects data: pools, file systems, buckets or volumes still exist in the cluster being deleted.'
  checks:
    - '`oc describe cephcluster -n openshift-storage` lists the dependents. `oc get pvc,obc,volumesnapshot -A` shows the users.'
  steps:
    - If the deletion was a mistake, remove no finalizer and call support. The data is still there.
    - text: To uninstall, back up and delete the claims, bucket claims and snapshots on ODF's classes, then the listed dependents and the StorageCluster. Their data is lost, and by default ODF wipes the disks. Move the registry, monitoring and logging off ODF first.
      hazards: [deletes]
  tasks:
    - uninstall ODF
    - remove OpenShift Data Foundation
    - delete a StorageCluster stuck in Deleting

- id: guide-odf-storagecluster-progressing
  kind: guide
  role: wrapper
  product: odf
  title: The ODF StorageCluster is waiting for Ceph or NooBaa
  errors:
    red-hat-storage/ocs-operator:
      - Waiting on Nooba instance to finish initialization
      - CephCluster resource is not reporting status
      - 'CephCluster error: failed to'
      - ClusterStateError <x> CephCluster error
      - some StorageClasses were skipped while waiting for pre-requisites to be met
      - ODFOperatorNotUpgradeable
      - StorageCluster is not ready
  cause: The StorageCluster only sums up its parts. Ceph must have mons and OSDs before its storage classes appear, and NooBaa's database needs a volume from Ceph. ODF also holds back updates meanwhile.
  checks:
    - '`oc get cephcluster,noobaa,backingstore,pvc -n openshift-storage` shows the part that is not Ready, and `oc get pods -n openshift-storage` what is Pending.'
  steps:
    - Mend Ceph first, from `oc logs deploy/rook-ceph-operator -n openshift-storage`. If Ceph is healthy, `oc describe noobaa noobaa -n openshift-storage` gives NooBaa's reason.

- id: guide-rook-object-store-down
  kind: guide
  product: odf
  title: Ceph's object gateway (RGW) is not serving
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/ClusterObjectStoreState.md
  errors:
    red-hat-storage/ocs-operator:
      - ClusterObjectStoreState
      - Cluster Object Store is in unhealthy state
    rook/rook:
      - failed to create object store deployments
      - failed to configure multisite for object store
      - failed to create or retrieve rgw admin ops user
      - failed to create object store <x> failed to create realm
      - failed to commit config changes after creating multisite config
    ceph/ceph:
      - Couldn't init storage provider (RADOS)
      - radosgw <x> Initialization timeout, failed to initialize
    kube-object-storage/lib-bucket-provisioner:
      - error provisioning bucket <x> rook-ceph-rgw
      - op-bucket-prov <x> failed to create bucket
  cause: 'RGW cannot start or answer, usually because its pools have inactive placement groups: too few OSD hosts, down OSDs or a full cluster. Bucket claims stay Pending meanwhile.'
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status`, then `oc logs -n openshift-storage -l app=rook-ceph-rgw -c rgw`.'
  steps:
    - Make all PGs active first. Rook then finishes the object store by itself. If the RGW pod is Pending, free CPU and memory on a storage node.

- id: guide-rook-pool-init
  kind: guide
  product: odf
  title: Rook cannot initialize a pool, because its placement groups are not active
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-common-issues/#pvcs-stay-in-pending-state
  errors:
    rook/rook:
      - failed to initialize pool <name> for RBD use
      - 'failed to reconcile CephBlockPool <name> failed to create pool <x> signal: interrupt'
  cause: '`rbd pool init` must write to the pool, and hangs until Rook stops it. There are no OSDs, or fewer hosts with OSDs than the pool''s replicas need, or the operator cannot reach the OSDs.'
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status` and `ceph osd tree` show the OSDs and inactive PGs.'
  steps:
    - Get OSDs running in enough failure domains, and allow TCP 6800 to 7300 to them. Rook retries by itself.

- id: guide-rook-daemon-probe
  kind: guide
  role: consequence
  product: odf
  title: A Ceph daemon fails its probe because it has not finished starting
  errors:
    rook/rook:
      - ceph daemon health check failed with the following output
    ceph/ceph:
      - 'admin_socket: exception getting command descriptions'
  cause: The probe asks the daemon's admin socket, which is not there until it is up. Once at start is harmless. If it lasts, the daemon is crashing, is waiting for the mons, or is starved of CPU or disk.
  checks:
    - '`oc logs <pod> -n openshift-storage --all-containers --tail=100`, also with `--previous`. Paste its last error here.'
  steps:
    - Mend the mons' quorum or the disk first. Let a slow OSD finish its start, since a restart begins it again.

- id: guide-rook-secret-not-created
  kind: guide
  product: odf
  title: A Ceph pod waits for a secret that Rook creates only once the monitors are up
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-common-issues/#monitors-are-the-only-pods-running
  errors:
    kubernetes/kubernetes:
      - MountVolume.SetUp failed for volume <x> secret "rook-ceph-crash-collector-keyring" not found
      - secret "rook-ceph-crash-collector-keyring" not found
      - secret "rook-ceph-exporter-keyring" not found
      - secrets "rook-csi-rbd-provisioner" not found
      - secrets "rook-csi-cephfs-provisioner" not found
      - MountVolume.SetUp failed for volume <x> "rook-ceph-mon-endpoints" not found
  cause: 'The missing object is a symptom: the operator has not got the mons into quorum. Usually it cannot reach them over the pod network, or they found an earlier cluster''s data in `/var/lib/rook`.'
  checks:
    - '`oc get cephcluster -n openshift-storage` and `oc logs deploy/rook-ceph-operator -n openshift-storage --tail=50`. Paste its error here.'
  steps:
    - Mend the mons, and allow TCP 3300 and 6789 from the operator to them. Do not create the secret by hand. If the CephCluster is Ready, check the secret's namespace in the storage class.

- id: guide-rook-external-cluster
  kind: guide
  product: odf
  title: ODF cannot connect to its external Ceph cluster
  url: https://rook.io/docs/rook/latest-release/CRDs/Cluster/external-cluster/external-cluster/
  errors:
    rook/rook:
      - failed to configure external ceph cluster
      - failed to get external ceph mon version
      - failed to detect and validate ceph version <x> external
      - waiting for connection info of the external cluster
  cause: The imported connection details are missing or out of date, or the external mons are not reachable from the pod network.
  checks:
    - '`oc get configmap rook-ceph-mon-endpoints -n openshift-storage -o yaml`, and test TCP 3300 or 6789 to those addresses from a pod.'
  steps:
    - Open the mon ports and 6800 to 7300. If the mons or keys have changed, run the exporter script again and update `rook-ceph-external-cluster-details`.

- id: guide-odf-pods-pending
  kind: guide
  product: odf
  title: ODF's pods are Pending because the storage nodes are too small or not labelled
  errors:
    kubernetes/kubernetes:
      - rook-ceph-osd <x> nodes are available <x> Insufficient cpu
      - rook-ceph-mds <x> nodes are available <x> Insufficient cpu
      - rook-ceph-osd <x> nodes are available <x> Insufficient memory
      - rook-ceph-mds <x> nodes are available <x> Insufficient memory
      - rook-ceph-mon <x> nodes are available <x> didn't match Pod's node affinity/selector
      - rook-ceph-osd <x> nodes are available <x> didn't match Pod's node affinity/selector
  cause: Ceph's daemons run only on nodes with ODF's label, and reserve much CPU and memory. An OSD or mon on a local disk fits only its own node, so that node must be schedulable and have room.
  checks:
    - '`oc get nodes -l cluster.ocs.openshift.io/openshift-storage`, and `Allocated resources` in `oc describe node <storage-node>`.'
  steps:
    - Uncordon or label the node, move other workloads off it, or enlarge it.
    - text: 'On ODF 4.15 and later, `spec.resourceProfile: lean` in the StorageCluster asks for less, at a cost in speed. Ceph''s pods restart, so it must be healthy or new.'
      hazards: [restarts]
  cases:
    - title: An OSD's claim finds no local disk
      errors:
        kubernetes/kubernetes:
          - rook-ceph-osd-prepare <x> didn't find available persistent volumes to bind
          - ocs-deviceset <x> didn't find available persistent volumes to bind
      cause: Each OSD needs an Available local PV in `Block` mode, of the device set's storage class and at least its size, in its own failure domain. The Local Storage Operator has made too few, or an old PV is still Released.
      checks:
        - '`oc get pv`, `oc get pvc -n openshift-storage` and `oc get localvolumeset,localvolume -n openshift-local-storage`.'
      steps:
        - Attach an empty disk to each storage node, and check that the LocalVolumeSet selects it. See that the device set's `count` times `replica` is no more than the number of disks.

- id: guide-rook-waiting-for-cluster
  kind: guide
  role: side-remark
  product: odf
  title: A Ceph pool, file system or store waits for its CephCluster
  errors:
    rook/rook:
      - CephCluster <name> found but skipping reconcile since ceph health is
      - no CephCluster resource found in namespace
      - skipping reconcile since operator is still initializing
  cause: Rook creates pools, file systems and object stores only once the CephCluster in the same namespace answers and is not in HEALTH_ERR. For a few minutes after a start this is routine.
  checks:
    - '`oc get cephcluster -A` shows its phase and message.'
  steps:
    - Create the resource in the CephCluster's namespace, and mend the fault that the message names. Paste that message here.

- id: guide-rook-ceph-version
  kind: guide
  product: odf
  title: Rook does not support this Ceph version
  url: https://rook.io/docs/rook/latest-release/Upgrade/ceph-upgrade/
  errors:
    rook/rook:
      - the version does not meet the minimum version <x> ceph
      - 'failed the ceph version check: the version does not meet the minimum version'
      - allowUnsupported must be set to true to run with this version
  cause: Each Rook release supports two or three Ceph releases, and the image in the CephCluster is outside them. ODF chooses the image itself.
  checks:
    - '`oc get cephcluster -A -o jsonpath=''{..cephVersion.image}''` and the operator''s version.'
  steps:
    - text: Update Ceph with a Rook release that supports both versions, and then Rook, one minor release at a time. Never downgrade Ceph. On ODF, remove any image override.
      hazards: [restarts]

- id: guide-rook-host-path-denied
  kind: guide
  product: odf
  title: Ceph's pods may not write to their host directory under SELinux
  url: https://rook.io/docs/rook/latest-release/Getting-Started/ceph-openshift/
  errors:
    rook/rook:
      - 'chown: changing ownership of ''/var/log/ceph'': Permission denied'
      - 'chown: cannot read directory ''/var/log/ceph'''
      - 'chown: changing ownership of ''/var/lib/ceph/ <x> Permission denied'
      - 'chown: changing ownership of ''/var/lib/ceph/ <x> Operation not permitted'
      - 'chown: changing ownership of ''/var/log/ceph'': Operation not permitted'
    ceph/ceph:
      - error opening mon data directory at <x> (13) Permission denied
      - unable to create <x> /var/lib/ceph/mon <x> Permission denied
  cause: Upstream Rook on OpenShift needs privileged pods to use `dataDirHostPath`. The operator was installed from the plain Kubernetes manifest. `Operation not permitted` also comes from a `dataDirHostPath` or mon volume on NFS.
  checks:
    - Look for `ROOK_HOSTPATH_REQUIRES_PRIVILEGED` in the operator's settings.
  steps:
    - text: 'Install from `operator-openshift.yaml`, or set the chart''s `hostpathRequiresPrivileged: true`. Ceph''s pods restart.'
      hazards: [restarts]

- id: guide-odf-kms
  kind: guide
  product: odf
  title: ODF cannot get its encryption keys from the key management service
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/KMSServerConnectionAlert.md
  errors:
    red-hat-storage/ocs-operator:
      - KMSServerConnectionAlert
    rook/rook:
      - failed to validate kms connection details
      - failed to validate vault connection details
      - failed to get secret from vault <x> rook
    ceph/ceph-csi:
      - failed to initialize Vault connection
      - failed to get passphrase for
  cause: Vault or the KMIP server is unreachable or sealed, or ODF's token has expired. Encrypted OSDs and volumes that are open keep working, but cannot start again.
  checks:
    - '`oc get configmap ocs-kms-connection-details csi-kms-connection-details -n openshift-storage -o yaml`, and the service''s own status.'
  steps:
    - Unseal or reconnect the service, or put a new token in `ocs-kms-token` (for volumes, the tenant's `ceph-csi-kms-token`). Restart no OSD or storage node until it works.

- id: guide-odf-replace-disk
  kind: guide
  product: odf
  title: Replacing a failed OSD disk in ODF
  url: https://rook.io/docs/rook/latest-release/Storage-Configuration/Advanced/ceph-osd-mgmt/
  errors:
    rook/rook:
      - is NOT ok to destroy
  cause: An OSD is removed from Ceph by a job before a new disk takes its place. The job waits until the OSD's data has been copied to others. That cannot happen if it is the only OSD in its failure domain, as with three OSDs in all.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status` must show no inactive, down or incomplete PG. `ceph osd tree` must show only this OSD down.'
  steps:
    - text: 'Only if every other OSD is up, stop the failed one: `oc scale deploy/rook-ceph-osd-<id> -n openshift-storage --replicas=0`.'
      hazards: [restarts]
    - text: Delete any earlier `ocs-osd-removal-job`, then run `oc process -n openshift-storage ocs-osd-removal -p FAILED_OSD_IDS=<id> | oc create -n openshift-storage -f -`. It purges the OSD and deletes its claim. While recovery makes progress, let it wait.
      hazards: [deletes]
    - text: 'If the data has nowhere to go, run it again with `-p FORCE_OSD_REMOVAL=true`, which skips Ceph''s safety check. Do so only if all other OSDs are up, every PG is active, no object is unfound and every pool has three replicas. Otherwise this disk may hold the last copy: call support.'
      hazards: [deletes]
    - text: When the job has completed, delete that OSD's Released local PV and fit an empty disk. For an encrypted OSD, first close its `dmcrypt` mapping on the node with `cryptsetup close`. Wait for `active+clean` before touching another OSD.
      hazards: [deletes]
  tasks:
    - replace a failed OSD disk in ODF
    - remove an OSD from Ceph
    - replace a storage device in OpenShift Data Foundation
    - run the ocs-osd-removal job
  cases:
    - title: The removal job refuses an OSD that is still up
      errors:
        rook/rook:
          - osd <id> is healthy. It cannot be removed unless it is 'down'
      cause: Ceph sees this OSD as running, so the job skipped it. The ID is wrong, or its deployment was not stopped.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd tree` shows which OSD is down.'
      steps:
        - 'If another OSD is down, that is the failed one. Leave this one running: stopping a second OSD can halt all I/O.'
        - text: If this is the one to retire, every PG is `active+clean` and `ceph osd ok-to-stop <id>` agrees, run `oc scale deploy/rook-ceph-osd-<id> -n openshift-storage --replicas=0`. Then delete the job and run it again, which purges the OSD and its data.
          hazards: [deletes, restarts]

- id: guide-odf-add-capacity
  kind: guide
  product: odf
  title: Adding capacity to ODF
  cause: 'ODF grows by whole device sets: one more disk of the same size in each of its three failure domains. It cannot shrink in the same way.'
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status` should show every OSD up. With local disks, `oc get pv` must show three Available PVs of the device set''s class.'
  steps:
    - 'Choose Add Capacity on the storage system in the console, or raise `spec.storageDeviceSets[0].count` with `oc edit storagecluster ocs-storagecluster -n openshift-storage`: by 1 where `replica` is 3, and by 3 where it is 1.'
    - Wait for the new `rook-ceph-osd` pods and for rebalancing to end.
  tasks:
    - add capacity to ODF
    - expand the ODF storage cluster
    - add OSDs to Ceph
    - scale up OpenShift Data Foundation storage

- id: guide-rook-scc
  kind: guide
  product: odf
  title: Rook's or Ceph CSI's pods are refused because their SCC is missing or too narrow
  url: https://rook.io/docs/rook/latest-release/Getting-Started/ceph-openshift/
  errors:
    openshift/apiserver-library-go:
      - 'pods "rook-ceph <x> is forbidden: unable to validate against any security context constraint'
      - 'pods "csi-rbdplugin <x> is forbidden: unable to validate against any security context constraint'
      - 'pods "csi-cephfsplugin <x> is forbidden: unable to validate against any security context constraint'
      - 'csi.ceph.com <x> is forbidden: unable to validate against any security context constraint'
  cause: Ceph's daemons and CSI plugins need privileged pods and host paths. The `rook-ceph` and `rook-ceph-csi` SCCs are missing, name service accounts of another namespace or an earlier release, or do not allow the host network that the cluster uses.
  checks:
    - '`oc get scc rook-ceph rook-ceph-csi -o yaml`: compare `users` with the refused pod''s service account.'
  steps:
    - For upstream Rook, apply the SCCs from your release's `operator-openshift.yaml`, with your namespace in `users`. For host networking, set `allowHostNetwork` and `allowHostPorts` in `rook-ceph`.
    - 'For Ceph CSI without Rook, run `oc adm policy add-scc-to-user privileged -z <plugin-account> -n <driver-namespace>`. That account then has root on every node. On ODF the operator owns the SCCs: read the `ocs-operator` log.'

- id: guide-rook-rbac-outdated
  kind: guide
  product: odf
  title: Rook's roles, service accounts or CRDs do not match its version or namespace
  url: https://rook.io/docs/rook/latest-release/Upgrade/rook-upgrade/
  errors:
    kubernetes/kubernetes:
      - rook-ceph-system" cannot list resource
      - rook-ceph-system" cannot get resource
      - rook-ceph-system" cannot create resource
      - rook-ceph-osd" cannot get resource
      - ceph-csi-controller-manager" cannot get resource
      - serviceaccount "rook-ceph-default" not found
      - serviceaccount "rook-ceph-cmd-reporter" not found
      - no matches for kind <x> in version "csi.ceph.io/v1"
  cause: The operator's image was updated without that release's RBAC and CRDs, or the manifests were applied for another namespace than the cluster's.
  checks:
    - '`oc get deploy rook-ceph-operator -n <rook-namespace> -o wide` gives the version. Compare the namespaces in Rook''s role bindings with the CephCluster''s.'
  steps:
    - 'On ODF, OLM owns these objects: apply no upstream file, and see why a CSV in `oc get csv -n openshift-storage` has not Succeeded. For upstream Rook, apply `common.yaml`, `crds.yaml` and, from Rook 1.18, `csi-operator.yaml` of exactly that release, with your namespaces. A cluster in a second namespace needs `common-second-cluster.yaml`. With Helm, upgrade the chart instead. Never delete the CRDs.'
  cases:
    - title: Rook may not create its ServiceMonitor
      url: https://rook.io/docs/rook/latest-release/Storage-Configuration/Monitoring/ceph-monitoring/
      when:
        - servicemonitors
      errors:
        rook/rook:
          - service monitor could not be enabled
          - failed to enable service monitor <x> rook-ceph
      cause: 'The CephCluster has `monitoring.enabled: true`, but the operator lacks the monitoring RBAC in that namespace, or the Prometheus CRDs are not installed.'
      checks:
        - '`oc get role,rolebinding -n <cluster-namespace> | grep monitor`'
      steps:
        - 'Apply `deploy/examples/monitoring/rbac.yaml` for the cluster''s namespace, or set `monitoring.enabled: true` in the operator''s chart too.'
    - title: The Ceph CSI drivers have no service accounts after an update to Rook 1.20
      errors:
        kubernetes/kubernetes:
          - serviceaccount <x> ctrlplugin-sa" not found
          - serviceaccount <x> nodeplugin-sa" not found
      cause: From Rook 1.20, a Helm installation gets the CSI drivers' accounts and RBAC from a chart of their own. Without it no volume can be attached, though mounted ones keep working.
      checks:
        - '`helm list -n <rook-namespace>` should show `ceph-csi-drivers`.'
      steps:
        - text: Install the `ceph-csi-drivers` chart with the values that Rook's upgrade guide gives, so that the drivers keep their names. The CSI pods restart.
          hazards: [restarts]

- id: guide-rook-multus
  kind: guide
  product: odf
  title: Ceph cannot use its Multus network
  url: https://rook.io/docs/rook/latest-release/CRDs/Cluster/network-providers/
  errors:
    rook/rook:
      - failed to discover network CIDRs for multus
      - multus validation test failed
  cause: Rook's test pod got no address on the NetworkAttachmentDefinition, or cannot reach its peers there. The attachment's name, master interface or IPAM is wrong, or the switch drops the pods' MAC addresses.
  checks:
    - '`oc get net-attach-def -n openshift-storage -o yaml`, and the events of the network canary pod.'
  steps:
    - text: 'Allow several MAC addresses on the switch ports, and give the hosts a route to the public network. On a new cluster, correct the attachment, and with DHCP or static IPAM set `network.addressRanges` in the cluster''s resource. If Ceph already holds data, ask support first: OSDs that restart on another network cannot reach their peers, and I/O stops.'
      hazards: [restarts]

- id: guide-odf-client-heartbeat
  kind: guide
  product: odf
  title: An ODF client has lost contact with its storage provider
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/StorageClientHeartbeatMissed.md
  errors:
    red-hat-storage/ocs-operator:
      - StorageClientHeartbeatMissed
      - StorageClientIncompatibleOperatorVersion
  cause: The client's status reporter job does not reach the provider's API, or the client operator's version lags. The client then misses changes to the mons' addresses.
  checks:
    - '`oc get storageconsumer -n openshift-storage` on the provider. On the client, `oc get storageclient` and the log of the `status-reporter` job.'
  steps:
    - Restore the network path to the StorageClient's `storageProviderEndpoint`, and update the client operator to the provider's version.

- id: guide-rook-pool-refused
  kind: guide
  product: odf
  title: Rook or Ceph refuses an unsafe change to a pool
  url: https://rook.io/docs/rook/latest-release/CRDs/Block-Storage/ceph-block-pool-crd/
  errors:
    rook/rook:
      - pool size is 1 and requireSafeReplicaSize is true
    ceph/ceph:
      - configuring pool size as 1 is disabled by default
  cause: A pool with one replica loses its data with any one disk, so it must be asked for explicitly.
  checks:
    - Read `spec.replicated` in the pool's resource.
  steps:
    - 'Use `size: 3`. Only for data that you can lose, set `requireSafeReplicaSize: false` beside `size: 1`.'
  cases:
    - title: A new CephFS would reuse a metadata pool that is not empty
      errors:
        ceph/ceph:
          - already contains some objects. Use an empty pool instead
      cause: The pool is left from an earlier file system of the same name, and may still hold its metadata.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config fs ls` and `ceph df`.'
      steps:
        - Give the new CephFilesystem another name. If the old one was deleted by mistake, leave its pools alone and call support.
