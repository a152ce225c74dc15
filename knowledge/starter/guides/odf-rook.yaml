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
  cause: Rook uses only raw devices that the storage settings select. It skips a disk with a file system, LVM or partition signature, or a mount. For the system disk, and for a disk that already is an OSD, the line is routine.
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
    - 'Label each storage node: `oc label node <storage-node> cluster.ocs.openshift.io/openshift-storage=`. Add tolerations for your own taints under the StorageCluster''s `spec.placement`.'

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
    ceph/ceph:
      - Couldn't init storage provider (RADOS)
  cause: 'RGW cannot start or answer, usually because its pools have inactive placement groups: too few OSD hosts, down OSDs or a full cluster.'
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
  cause: Upstream Rook on OpenShift needs privileged pods to use `dataDirHostPath`. The operator was installed from the plain Kubernetes manifest.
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
