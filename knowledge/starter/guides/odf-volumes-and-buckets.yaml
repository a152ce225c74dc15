- id: guide-cephcsi-rbd-in-use
  kind: guide
  product: odf
  title: An RBD volume is still mapped on another node
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-csi-common-issues/#node-loss
  errors:
    ceph/ceph-csi:
      - code = Internal desc = rbd image <name> is still being used
  cause: Ceph still sees a watcher on the image, so ceph-csi will not map it a second time. The node that last ran the pod crashed, or never unmapped it after a forced deletion.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- rbd -c /var/lib/rook/openshift-storage/openshift-storage.config status <pool>/<image>` gives the watcher''s address. `oc get volumeattachment` shows the nodes.'
  steps:
    - text: If the old node is up, stop the pod there and let it unmount. If the mapping stays, drain and reboot that node, one node at a time and only while etcd and Ceph are healthy.
      hazards: [restarts]
    - text: If the old node is dead, power it off first. Then run `oc adm taint node <old-node> node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`, which evicts all its pods. Remove the taint only after the node has booted afresh. Two writers would corrupt the volume.
      hazards: [deletes, restarts]

- id: guide-cephcsi-rbd-map-failed
  kind: guide
  product: odf
  title: A node cannot map an RBD volume, usually because it cannot reach Ceph
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-csi-common-issues/#network-connectivity
  errors:
    ceph/ceph-csi:
      - 'rbd: map failed with error'
    ceph/ceph:
      - 'rbd: sysfs write failed'
      - 'rbd: map failed: (110) Connection timed out'
    torvalds/linux:
      - 'libceph: connect <x> error -101'
      - 'libceph: no match of type 1 in addrvec'
      - 'libceph: <x> socket closed (con state CONNECTING)'
      - 'libceph: <x> socket closed (con state V1_BANNER)'
      - 'libceph: <x> socket closed (con state V2_BANNER_PREFIX)'
      - 'libceph: <x> socket error on write'
  cause: The node's kernel RBD client could not open the image. It connects from the host network, and needs the mons on TCP 3300 or 6789 and the OSDs on 6800 to 7300.
  checks:
    - '`oc debug node/<node> -- chroot /host dmesg -T` has the `libceph` reason. `oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status` shows whether Ceph serves I/O.'
  steps:
    - Mend Ceph's health, or the firewall, MTU or Multus route between that node and the storage nodes.
    - 'If Ceph accepts only msgr2 or encrypted connections, the storage class needs `mapOptions: ms_mode=secure` or `ms_mode=prefer-crc`.'
  cases:
    - title: Ceph has blocklisted the node's client
      url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/ODFRBDClientBlocked.md
      errors:
        ceph/ceph:
          - (108) Cannot send after transport endpoint shutdown
        red-hat-storage/ocs-operator:
          - ODFRBDClientBlocked
      cause: Ceph fenced this client after it stopped answering or lost the image's lock. Its volumes turn read-only or fail to map.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd blocklist ls` lists the addresses, and `oc get networkfence` any deliberate fence.'
      steps:
        - text: 'Drain and reboot the node, which gives it a new client: one node at a time, and only while etcd and Ceph are healthy. Lift a fence only after that, or stale writes can corrupt the volume.'
          hazards: [restarts]
    - title: The node's kernel lacks RBD or one of the image's features
      errors:
        ceph/ceph:
          - RBD image feature set mismatch
          - image uses unsupported features
          - 'modprobe: FATAL: Module rbd not found'
          - failed to load rbd kernel module
          - 'rbd: map failed: (6) No such device or address'
        ceph/ceph-csi:
          - occurred while running modprobe args
      cause: The kernel has no `rbd` module, or is too old for a feature of the image.
      checks:
        - '`dmesg` on the node names the feature. Compare the storage class''s `imageFeatures`.'
      steps:
        - 'Use a node whose kernel has the module, or a storage class with `imageFeatures: layering` for new volumes.'

- id: guide-cephcsi-cephfs-mount
  kind: guide
  product: odf
  title: A node cannot mount CephFS because it reaches no metadata server
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-csi-common-issues/
  errors:
    ceph/ceph:
      - no mds server is up or the cluster is laggy
      - no mds (Metadata Server) is up
      - mount -t ceph <x> mount error 113 = No route to host
      - mount -t ceph <x> mount error 5 = Input/output error
    ceph/ceph-csi:
      - 'occurred while running mount args: -t ceph'
      - mount -t ceph <x> mount error 110
  cause: The kernel client got no answer from an MDS. Either none is active, or the node cannot reach the mons and MDS. Wrong credentials, or a cluster that requires msgr2 encryption, give the same message.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config fs status` should show an active MDS. `oc debug node/<node> -- chroot /host dmesg -T` has the `libceph` reason.'
  steps:
    - Get the MDS pods running, and allow TCP 3300, 6789 and 6800 to 7300 from that node.
    - If only encrypted or msgr2 connections are allowed, the CephFS driver needs the kernel mount option `ms_mode=secure` or `ms_mode=prefer-crc`.
  cases:
    - title: Ceph refuses the CephFS mount's credentials or path
      errors:
        ceph/ceph:
          - 'occurred while running mount args: -t ceph <x> mount error 13 = Permission denied'
          - 'occurred while running mount args: -t ceph <x> mount error 1 = Operation not permitted'
          - 'occurred while running mount args: -t ceph <x> mount error 2 = No such file or directory'
      cause: The cephx user in the node stage secret has a wrong key or no rights on this file system, or the volume's path no longer exists in it.
      checks:
        - '`oc get pv <pv> -o jsonpath=''{.spec.csi}''` shows the secret, file system and path. `oc debug node/<node> -- chroot /host dmesg -T` has the `libceph` reason.'
      steps:
        - Correct the secret, or have the Ceph administrator give that user `mds` and `osd` caps on the file system, repeating its present ones, since `ceph auth caps` replaces them. For a static PV, check `fsName` and `rootPath`.

- id: guide-cephcsi-operation-stuck
  kind: guide
  role: consequence
  product: odf
  title: A Ceph CSI call hangs, so every retry is refused
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-csi-common-issues/
  errors:
    ceph/ceph-csi:
      - failed to provision volume with StorageClass <x> ceph <x> an operation with the given Volume ID <id> already exists
      - MountDevice failed <x> an operation with the given Volume ID <x> openshift-storage <x> already exists
      - MountDevice failed <x> an operation with the given Volume ID <x> rook-ceph <x> already exists
      - 'failed to provision volume with StorageClass <x> ceph <x> rpc error: code = DeadlineExceeded desc = context deadline exceeded'
      - 'failed to provision volume with StorageClass <x> cephfs <x> rpc error: code = DeadlineExceeded desc = context deadline exceeded'
      - failed to provision volume with StorageClass <x> rbd <x> an operation with the given Volume ID <id> already exists
      - failed to provision volume with StorageClass <x> cephfs <x> an operation with the given Volume ID <id> already exists
      - 'failed to provision volume with StorageClass <x> rbd <x> rpc error: code = DeadlineExceeded desc = context deadline exceeded'
  cause: The first call to Ceph never returned, and ceph-csi holds the volume's lock. Ceph has inactive PGs, no OSDs or slow ops, or the CSI pod cannot reach the mons and OSDs.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status` must show all PGs active. From the CSI pod, test TCP 3300 or 6789 to each mon.'
  steps:
    - 'Mend Ceph''s health or the network path first: the CSI pods need the mons on TCP 3300 or 6789 and the OSDs on 6800 to 7300, through any firewall or network policy. A pool made by hand needs `rbd pool init <pool>`.'
    - text: 'Then clear the lock: delete the RBD or CephFS provisioner (`ctrlplugin`) pods for a Pending claim, or that node''s plugin pod for a mount. Let any `mkfs` or `fsck` in the plugin pod finish first. Kernel mounts survive the restart, but FUSE and NBD mounts break.'
      hazards: [restarts]
  cases:
    - title: The Ceph CSI driver cannot reach the monitors
      errors:
        ceph/ceph-csi:
          - 'rados: ret=-110, Connection timed out'
          - 'failed to get connection: connecting failed <x> timed out'
      cause: The driver's connection to Ceph timed out. The mons have no quorum, their addresses in the CSI configuration are out of date, or a firewall or network policy blocks them.
      checks:
        - Compare `oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config mon dump` with the driver's monitor list, and test TCP 3300 or 6789 from the CSI pod.
      steps:
        - Restore the mons' quorum, correct the list, and allow 3300, 6789 and 6800 to 7300 from all nodes and the provisioner pods.

- id: guide-cephcsi-cluster-config
  kind: guide
  product: odf
  title: The Ceph storage class names a cluster, pool or secret that does not exist
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-csi-common-issues/
  errors:
    ceph/ceph-csi:
      - failed to fetch monitor list using clusterID
      - missing configuration for cluster ID
      - error fetching configuration for cluster ID
      - 'pool not found: pool <name> not found in Ceph cluster'
      - missing ID field 'userID' in secrets
      - subvolume group 'csi' does not exist
      - missing required field clusterID
      - missing required field fsName
  cause: The class's `clusterID`, `pool` or `fsName` does not match the Ceph cluster, or Rook has not finished creating it. With Rook, `clusterID` is the CephCluster's namespace.
  checks:
    - Compare `oc get storageclass <class> -o yaml` with `oc get cephcluster,cephblockpool,cephfilesystem,cephfilesystemsubvolumegroup -A`, which must be Ready.
  steps:
    - Create the missing pool or subvolume group, or a storage class with the right values. Parameters cannot be edited in place.
  cases:
    - title: Ceph refuses the CSI driver's credentials
      errors:
        ceph/ceph-csi:
          - 'rados: ret=-13, Permission denied'
          - 'rados: ret=-1, Operation not permitted'
      cause: The cephx key in the CSI secret is wrong, or its user has no rights on this pool. With an external cluster, the keys or pools changed after they were imported.
      checks:
        - Read the secret names in `oc get storageclass <class> -o yaml`, and have the Ceph administrator check that user's caps.
      steps:
        - In external mode, run the exporter script again with the right pools, and update `rook-ceph-external-cluster-details` with its output.
    - title: The CephFS file system that the storage class names does not exist
      errors:
        ceph/ceph-csi:
          - 'failed to provision volume with StorageClass <x> rpc error: code = InvalidArgument desc = volume not found'
          - occurred while running ceph args <x> fs get
      cause: Ceph has no file system with the class's `fsName`. The CephFilesystem was never created, is not Ready, or has another name.
      checks:
        - Compare `fsName` in `oc get storageclass <class> -o yaml` with `oc get cephfilesystem -A` or `ceph fs ls`.
      steps:
        - Create the CephFilesystem (Rook's `filesystem.yaml`) and wait for its MDS pods, or create a storage class with the right `fsName`.
    - title: The Ceph storage class or PV names no secret for this operation
      errors:
        ceph/ceph-csi:
          - stage secrets cannot be nil or empty
          - missing ID field 'adminID' in secrets
          - InvalidArgument desc = provided secret is empty
      cause: The CSI call arrived without Ceph credentials. The class lacks its `csi.storage.k8s.io/provisioner-secret-name`, `node-stage-secret-name` or `controller-expand-secret-name`, or the secret has the wrong keys. A PV keeps the references that it was created with. A VolumeSnapshotClass needs `snapshotter-secret-name` in the same way.
      checks:
        - '`oc get storageclass <class> -o yaml` and `oc get pv <pv> -o jsonpath=''{.spec.csi}''`.'
      steps:
        - Create a storage class with all the secret names and namespaces, and give the secret `userID` and `userKey` (`adminID` and `adminKey` for an older CephFS driver). To delete a volume whose class is gone, create that class again.
    - title: RBD cannot create an image directly in an erasure-coded pool
      errors:
        ceph/ceph-csi:
          - failed to create rbd image <x> ret=-95, Operation not supported
          - failed to provision volume with StorageClass <x> failed to create rbd image <x> Operation not supported
      cause: An image's metadata needs a replicated pool. The class's `pool` is erasure coded, or its `dataPool` does not allow overwrites.
      checks:
        - Compare the storage class with `oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd pool ls detail`.
      steps:
        - Create a class with a replicated `pool`, and the erasure-coded one, with `allow_ec_overwrites`, as `dataPool`.

- id: guide-cephcsi-rbd-rwx
  kind: guide
  product: odf
  title: An RBD volume cannot be ReadWriteMany with a file system
  errors:
    ceph/ceph-csi:
      - multi node access modes are only supported on rbd block type volumes
  cause: RBD allows several nodes only for raw block volumes. A file system on it can be mounted by one node.
  checks:
    - '`oc get pvc <pvc> -n <namespace> -o yaml` shows the class, access mode and volume mode.'
  steps:
    - 'Create the claim with `ocs-storagecluster-cephfs` for shared files, or with `ReadWriteOnce`. For a VM disk, keep RBD and set `volumeMode: Block`.'

- id: guide-cephcsi-driver-missing
  kind: guide
  product: odf
  title: The Ceph CSI plugin does not run on the pod's node
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-csi-common-issues/
  errors:
    kubernetes/kubernetes:
      - driver name <x> rbd.csi.ceph.com not found in the list of registered CSI drivers
      - driver name <x> cephfs.csi.ceph.com not found in the list of registered CSI drivers
      - CSINode <node> does not contain driver <x> csi.ceph.com
  cause: The node has no running RBD or CephFS plugin pod. Usually it has a taint, such as an infra node's, that the plugin's DaemonSet does not tolerate.
  checks:
    - '`oc get pods -n openshift-storage -o wide --field-selector spec.nodeName=<node>` and the taints in `oc describe node <node>`.'
  steps:
    - text: 'Add the toleration: up to ODF 4.18 under `CSI_PLUGIN_TOLERATIONS` in the ConfigMap `rook-ceph-operator-config`, and later under `spec.nodePlugin.tolerations` of the `drivers.csi.ceph.io` resources. Keep the one for `node.ocs.openshift.io/storage`. The plugin pods restart.'
      hazards: [restarts]
    - If the plugin runs, check that the storage class's provisioner has the operator's namespace as its prefix.
  cases:
    - title: The Ceph CSI controller does not answer an attachment
      errors:
        kubernetes/kubernetes:
          - timed out waiting for external-attacher of <x> csi.ceph.com CSI driver to attach volume
      cause: Attaching a Ceph volume needs no call to Ceph, so the `csi-attacher` in the provisioner (`ctrlplugin`) pods is not running, or its leader cannot reach the API server.
      checks:
        - '`oc get pods -n openshift-storage | grep -E ''provisioner|ctrlplugin''`, and their `csi-attacher` log.'
      steps:
        - text: Get those pods running, or delete them if they run but log nothing. Mounted volumes are not affected.
          hazards: [restarts]

- id: guide-cephcsi-clone-pending
  kind: guide
  product: odf
  title: A Ceph clone or restore is still being copied
  errors:
    ceph/ceph-csi:
      - clone from snapshot is already in progress
      - clone from snapshot is pending
      - flatten in progress
      - flatten is in progress for image
    red-hat-storage/ocs-operator:
      - HighRBDCloneSnapshotCount
  cause: CephFS clones by copying every file, four clones at a time, and RBD flattens long clone chains in the background. The claim stays Pending until that ends.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config fs clone status <filesystem> <subvolume> csi` or `ceph rbd task list` shows the progress.'
  steps:
    - Wait, and do not delete and retry the claim. For backups, restore CephFS snapshots as `ReadOnlyMany`, which needs no copy.

- id: guide-cephcsi-stale-mount
  kind: guide
  product: odf
  title: A CephFS mount has gone stale on the node
  url: https://github.com/ceph/ceph-csi/blob/HEAD/docs/ceph-mount-corruption.md
  errors:
    ceph/ceph-csi:
      - 'cephfs.csi.ceph.com <x> globalmount: permission denied'
      - cephfs.csi.ceph.com <x> transport endpoint is not connected
      - cephfs.csi.ceph.com <x> stale file handle
    ceph/ceph:
      - evicting unresponsive client
  cause: The MDS evicted this node's client after it stopped answering, or a FUSE mount lost its plugin pod. The mount then refuses everything, whatever the file modes are.
  checks:
    - '`oc debug node/<node> -- chroot /host dmesg -T` shows `ceph` lines such as `rejected session`.'
  steps:
    - text: Stop every pod on that node that uses the volume, so that it is unmounted, and start them again. If it stays, drain and reboot the node, one at a time and only while etcd and Ceph are healthy. Unwritten data is lost.
      hazards: [restarts]
  cases:
    - title: A Ceph volume's staging mount is gone, though the kubelet believes it is there
      errors:
        ceph/ceph-csi:
          - staging path <path> for volume <id> is not a mountpoint
      cause: The volume was unmounted behind the kubelet's back, or a kubelet restart raced with an unmount. The kubelet skips the staging step, so every pod on that node fails to mount it.
      checks:
        - '`oc debug node/<node> -- chroot /host findmnt | grep globalmount` lacks the path.'
      steps:
        - text: Scale the workload to zero, wait until its VolumeAttachment is gone, and scale it up again. Or start the pod on another node.
          hazards: [restarts]

- id: guide-cephcsi-delete-blocked
  kind: guide
  product: odf
  title: Ceph will not delete a volume that has snapshots or is still open
  errors:
    ceph/ceph-csi:
      - VolumeFailedDelete <x> rbd <name> is still being used
      - subvolume <name> has snapshots
    ceph/ceph:
      - image has snapshots - not removing
      - image still has watchers
  cause: The image is still mapped on a node, or has snapshots that Kubernetes does not know of. The PV stays Released while the driver retries.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- rbd -c /var/lib/rook/openshift-storage/openshift-storage.config status <pool>/<image>` shows the watchers, and `rbd snap ls --all <pool>/<image>` the snapshots.'
  steps:
    - text: 'Check first that the data is not wanted: a pod may still be using it, and the image is deleted once it is free. Then stop the watcher''s pod, or drain and reboot its node, one at a time and only while etcd and Ceph are healthy. Removing the PV''s finalizer only leaves the image behind, using space.'
      hazards: [deletes, restarts]

- id: guide-noobaa-backingstore-rejected
  kind: guide
  product: odf
  title: A NooBaa backing store is rejected, so its buckets fail
  errors:
    noobaa/noobaa-operator:
      - BackingStorePhaseRejected
      - 'Backing store mode: IO_ERRORS'
      - 'Backing store mode: AUTH_FAILED'
      - 'Backing store mode: ALL_NODES_OFFLINE'
      - 'Backing store mode: STORAGE_NOT_EXIST'
      - RejectedBackingStore
      - noobaa-default-backing-store Rejected
      - NooBaaResourceErrorState
      - NooBaaBucketErrorState
      - CheckExternalConnection Status
      - BackingStore <x> ALL_NODES_OFFLINE
      - BackingStore <x> IO_ERRORS
      - BackingStore <x> AUTH_FAILED
      - NooBaaNamespaceResourceErrorState
      - NooBaaNamespaceBucketErrorState
      - 'Backing store mode: HAS_NO_NODES'
  cause: NooBaa cannot use the storage behind the backing store. `AUTH_FAILED` means wrong credentials, `STORAGE_NOT_EXIST` a deleted target bucket, and `IO_ERRORS` or `ALL_NODES_OFFLINE` an unreachable endpoint or crashing pool pods.
  checks:
    - '`oc describe backingstore -n openshift-storage` gives the mode. `oc get pods -n openshift-storage -l app=noobaa` shows restarts.'
  steps:
    - Correct the store's secret or endpoint, or mend RGW. Do not delete a backing store that holds data.
    - text: If a PV pool's pods are OOMKilled, raise `spec.pvPool.resources` in the BackingStore.
      hazards: [restarts]
  cases:
    - title: A NooBaa backing store is out of space
      url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/NooBaaSystemCapacityWarning95.md
      errors:
        noobaa/noobaa-operator:
          - 'Backing store mode: NO_CAPACITY'
          - 'Backing store mode: LOW_CAPACITY'
          - NooBaaSystemCapacityWarning95
          - NooBaaSystemCapacityWarning85
          - NooBaaSystemCapacityWarning100
        noobaa/noobaa-core:
          - NooBaaBucketNoCapacityState
          - NooBaaBucketLowCapacityState
          - noobaa <x> NOT_ENOUGH_SPACE
      cause: The volumes or storage behind the backing store are full, so uploads fail. A default PV pool is only 50 GiB.
      checks:
        - '`oc get backingstore -n openshift-storage -o yaml` shows its type and size.'
      steps:
        - Raise `spec.pvPool.numVolumes`, which cannot be lowered again, or add a backing store to the bucket class. Shorten the retention of whatever writes there.

- id: guide-odf-bucket-quota
  kind: guide
  product: odf
  title: An ODF bucket has reached its quota
  errors:
    red-hat-storage/ocs-operator:
      - ObcQuotaBytesExhausedAlert
      - ObcQuotaBytesAlert
      - ObcQuotaObjectsExhausedAlert
      - ObcQuotaObjectsAlert
    ceph/ceph:
      - An error occurred (QuotaExceeded) when calling the PutObject operation
      - 'S3 error: 403 (QuotaExceeded)'
    noobaa/noobaa-core:
      - NooBaaBucketExceedingQuotaState
      - NooBaaBucketReachingQuotaState
  cause: The bucket or its user has a limit on size or objects, and uploads past it are refused.
  checks:
    - '`oc get obc -A -o yaml` shows `maxSize` and `maxObjects` under `additionalConfig`.'
  steps:
    - Raise those values if Ceph has room, or have the owner remove objects.

- id: guide-noobaa-not-ready
  kind: guide
  role: consequence
  product: odf
  title: NooBaa is not ready, so bucket claims stay Pending
  errors:
    noobaa/noobaa-operator:
      - NooBaa BackingStore <name> is not yet ready
      - NooBaa System <name> not found or deleted
      - System mgmt service <x> is not ready
      - Operator secret with auth token is not ready
      - BucketClass <name> is not ready
      - 'RPC: Reconnect <x> noobaa-mgmt'
      - Ceph objectstore user <name> is not ready
    noobaa/noobaa-core:
      - NOOBAA <x> connect ECONNREFUSED <x> 5432
  cause: NooBaa's core or database is not running, or its default backing store is not ready. Most often the database's claim is Pending or full, or RGW is down.
  checks:
    - '`oc get noobaa,backingstore,bucketclass -n openshift-storage`, `oc get pods,pvc -n openshift-storage` and `oc logs noobaa-core-0 -n openshift-storage -c core`.'
  steps:
    - 'Mend the database pod first: get its claim bound, or expand it. Never delete that claim, which holds the only index of all objects.'
    - text: 'When the database runs, restart the core if it has not reconnected: `oc delete pod noobaa-core-0 -n openshift-storage`.'
      hazards: [restarts]
  cases:
    - title: NooBaa's database volume is full
      errors:
        postgres/postgres:
          - noobaa-db <x> No space left on device
      cause: PostgreSQL cannot write, so NooBaa's core and all S3 requests stop. The database grows with the number of objects, including deleted ones that wait for cleanup.
      checks:
        - '`oc get pvc -n openshift-storage | grep noobaa-db`, and that Ceph itself is not full.'
      steps:
        - 'Expand that claim with `oc edit pvc <db-claim> -n openshift-storage`. Never delete it or files in `pg_wal`: it holds the only index of all objects.'
    - title: NooBaa waits for cloud credentials for its default backing store
      errors:
        noobaa/noobaa-operator:
          - cloud credentials secret <name> is not ready yet
      cause: On a cloud, NooBaa asks the Cloud Credential Operator for keys to create a bucket. In manual or STS mode nobody answers that request unless a role was given at installation.
      checks:
        - '`oc get credentialsrequest -n openshift-storage -o yaml` and `oc get cloudcredential cluster -o jsonpath=''{.spec.credentialsMode}''`.'
      steps:
        - Create the role or secret that the request describes, with `ccoctl` or by hand. On AWS STS, give the role as `ROLEARN` in the ODF Subscription's environment.

- id: guide-odf-bucket-claim
  kind: guide
  product: odf
  title: Creating an S3 bucket on ODF with an ObjectBucketClaim
  url: https://rook.io/docs/rook/latest-release/Storage-Configuration/Object-Storage-RGW/ceph-object-bucket-claim/
  cause: An ObjectBucketClaim creates a bucket, with a ConfigMap and a Secret of the same name that say how to reach it.
  checks:
    - '`oc get storageclass openshift-storage.noobaa.io` shows that the gateway is installed.'
  steps:
    - Create an `ObjectBucketClaim` (`objectbucket.io/v1alpha1`) with `spec.generateBucketName` and that `spec.storageClassName`. Deleting it later deletes the bucket's objects.
    - text: '`oc extract configmap/<name> secret/<name> -n <app-namespace> --to=-` prints the endpoint, bucket and keys. The internal endpoint is signed by the service CA.'
      hazards: [prints-secret]
  tasks:
    - create an object bucket claim
    - get S3 credentials from NooBaa
    - create an S3 bucket on ODF

- id: guide-lvms-no-devices
  kind: guide
  product: lvms
  title: LVM Storage finds no usable disk for its volume group
  url: https://github.com/openshift/lvm-operator/blob/HEAD/docs/troubleshooting.md
  errors:
    openshift/lvm-operator:
      - there were no available devices to create it
      - NoAvailableDevicesForVG
      - has an invalid filesystem signature
      - has children block devices and could not be considered
      - mandatory device path <path> cannot be used
      - at least 1 valid device is required if DeviceSelector paths or optionalPaths are specified
      - is already a LVM2_Member of another volume group
      - failed to create/extend volume group
      - no available devices found <x> volume group
      - lvms <x> excluded by a filter
      - failed to create volume group <name> exit status 5
  cause: LVM Storage takes only empty block devices. The selected disk has partitions, a file system or an earlier volume group, or the path does not exist on that node. A healthy cluster lists its system disk as excluded in the same words.
  checks:
    - '`oc get lvmvolumegroupnodestatus -A -o yaml` lists each excluded device with its reason. `oc debug node/<node> -- chroot /host lsblk -f` shows the disks.'
  steps:
    - Attach an empty disk, and select it by its `/dev/disk/by-path` or `by-id` name.
    - text: Only if the disk holds nothing that you need, and is not the system disk, an OSD, an attached volume, a path of a multipath device or a member of a volume group in `pvs`, erase it with `wipefs -a /dev/disk/by-id/<disk>` on the node. The device selector's `forceWipeDevicesAndDestroyAllData` does the same to every listed path on every node.
      hazards: [deletes]
  cases:
    - title: LVM Storage has not created its storage class
      errors:
        kubernetes/kubernetes:
          - storageclass.storage.k8s.io "lvms-vg1" not found
      cause: The class `lvms-<device class>` appears only once an LVMCluster exists. There is none yet, it has failed for want of an empty disk, or its device class has another name.
      checks:
        - '`oc get lvmcluster -A -o yaml` and `oc get storageclass`.'
      steps:
        - text: Use the class that exists, or create the LVMCluster in the operator's namespace with an empty disk in `deviceSelector.paths`. Without that selector it takes every disk that looks unused on every node, a raw block volume included.
          hazards: [deletes]

- id: guide-lvms-no-space
  kind: guide
  product: lvms
  title: LVM Storage has no room for the volume on that node
  url: https://docs.okd.io/latest/storage/persistent_storage_local/persistent-storage-using-lvms.html
  errors:
    topolvm/topolvm:
      - no enough space left on VG
    openshift/lvm-operator:
      - NotEnoughCapacity
      - Requested storage <size> is greater than available capacity on any node
      - VolumeGroupUsageAtThresholdNearFull
      - VolumeGroupUsageAtThresholdCritical
  cause: A volume must fit in one node's thin pool, counted as its size times the overprovision ratio, less the volumes and snapshots already there.
  checks:
    - '`oc get csistoragecapacity -A -o yaml` shows what is left. `oc debug node/<node> -- chroot /host lvs` shows real use.'
  steps:
    - Ask for less, or add an empty disk to the device class in the LVMCluster. A class that was created without `paths` takes new disks by itself.
    - text: Delete unused claims and snapshots on that node, with their data.
      hazards: [deletes]

- id: guide-lvms-thin-pool-full
  kind: guide
  product: lvms
  title: An LVM thin pool is really full, so writes to its volumes fail
  errors:
    openshift/lvm-operator:
      - ThinPoolDataUsageAtThresholdNearFull
      - ThinPoolDataUsageAtThresholdCritical
      - ThinPoolMetaDataUsageAtThresholdNearFull
      - ThinPoolMetaDataUsageAtThresholdCritical
    torvalds/linux:
      - switching pool to out-of-data-space
    lvmteam/lvm2:
      - Cannot create new thin volume, free space in thin pool <name> reached threshold
  cause: The pool is overprovisioned, and its volumes have written nearly all of its real space. When it fills, every volume in it gets I/O errors.
  checks:
    - '`oc debug node/<node> -- chroot /host lvs -a` shows `Data%` and `Meta%`.'
  steps:
    - text: Stop heavy writers and delete unneeded snapshots and claims. `fstrim` on a mounted volume returns the blocks of deleted files.
      hazards: [deletes]
    - Add an empty disk to the device class in the LVMCluster.

- id: guide-lvms-cluster-change-refused
  kind: guide
  product: lvms
  title: The LVMCluster's webhook refuses the change
  url: https://docs.okd.io/latest/storage/persistent_storage_local/persistent-storage-using-lvms.html
  errors:
    openshift/lvm-operator:
      - duplicate LVMClusters are not allowed
      - device paths can not be added after a device class has been initialized
      - only one default deviceClass is allowed
      - ThinPoolConfig.SizePercent is invalid
      - ThinPoolConfig can not be changed
      - creating LVMCluster is only supported within namespace
  cause: There can be one LVMCluster, in the operator's namespace, with one default device class. Most of a device class is fixed once its volume group exists.
  checks:
    - '`oc get lvmcluster -A -o yaml` shows the existing one.'
  steps:
    - 'Edit that LVMCluster, and add a new device class on other disks. Do not delete it to get round this: that removes the volume groups.'

- id: guide-local-storage-no-pv
  kind: guide
  product: local-storage
  title: The Local Storage Operator creates no PV for a disk
  url: https://docs.okd.io/latest/storage/persistent_storage_local/persistent-storage-local.html
  errors:
    openshift/local-storage-operator:
      - found empty matching device list
      - ErrorFindingMatchingDisk
      - unable to find disk ID for local pool
      - DeviceSymlinkExists
      - IDPathNotFoundError
      - unable to find matching disk
      - found mounted device <x> diskmaker
      - ErrorCreatingSymLink
  cause: The disk is not at the given path, is not empty, is already linked for another storage class, or has no stable ID. VMs need `disk.EnableUUID` or a disk serial for that.
  checks:
    - '`oc logs -n openshift-local-storage -l app=diskmaker-manager -c diskmaker-manager --tail=100`, and `lsblk -f` and `ls -l /dev/disk/by-id` on the node.'
  steps:
    - Select an empty disk by its `/dev/disk/by-id` path. A disk with a partition or file system signature is skipped, and so is one still linked under `/mnt/local-storage` by an earlier class. Check the node selector, tolerations and size limits of the LocalVolume or LocalVolumeSet.

- id: guide-local-storage-path-missing
  kind: guide
  product: local-storage
  title: A local PV's disk is no longer at its path
  url: https://docs.okd.io/latest/storage/persistent_storage_local/persistent-storage-local.html
  errors:
    kubernetes/kubernetes:
      - MountVolume.NewMounter initialization failed for volume <name> path /mnt/local-storage <x> does not exist
      - MapVolume.EvalHostSymlinks failed for volume
  cause: The PV points at a link under `/mnt/local-storage` whose target is gone. The disk failed or was detached, its ID changed, or the node was reinstalled.
  checks:
    - '`oc debug node/<node> -- chroot /host ls -lR /mnt/local-storage /dev/disk/by-id` shows the broken link.'
  steps:
    - Reattach the disk. If only its ID changed, confirm it by serial number and point the link at the new ID. A link to the wrong disk can destroy that disk's data.

- id: guide-local-storage-deletion-blocked
  kind: guide
  product: local-storage
  title: A LocalVolume is not deleted while its PVs are in use
  url: https://docs.okd.io/latest/storage/persistent_storage_local/persistent-storage-local.html
  errors:
    openshift/local-storage-operator:
      - has bound persistentvolumes in use
      - owned PVs found, not removing finalizer
      - deletionTimeStamp found, waiting for 0 bound PVs
  cause: The operator's finalizer waits until no claim is bound to the resource's PVs.
  checks:
    - '`oc get pv -l storage.openshift.com/owner-name=<name>` shows the claims.'
  steps:
    - 'If the deletion was a mistake, delete no claim and remove no finalizer. The volumes keep working: ask support.'
    - text: Only to give up these disks, back up and delete those claims, which erases the disks. If they are ODF's `ocs-deviceset` claims, that destroys every volume on Ceph, so leave them unless you are uninstalling ODF.
      hazards: [deletes]
  tasks:
    - remove a local volume
    - uninstall the Local Storage Operator
    - delete a LocalVolumeSet

- id: guide-cephcsi-provisioner-idle
  kind: guide
  role: wrapper
  product: odf
  title: A claim on a Ceph storage class waits for its provisioner
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-common-issues/#pvcs-stay-in-pending-state
  errors:
    kubernetes/kubernetes:
      - waiting for a volume to be created <x> external provisioner <x> rbd.csi.ceph.com
      - waiting for a volume to be created <x> external provisioner <x> cephfs.csi.ceph.com
  cause: Every new claim shows this for a moment. If it stays, Ceph has no OSDs or inactive PGs, the CSI provisioner pods are down or cannot reach the mons, or the class's provisioner is not prefixed with the operator's namespace.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status`, then the `csi-provisioner` container''s log in the provisioner (`ctrlplugin`) pods.'
  steps:
    - Get OSDs up and all PGs active, and the provisioner pods running. Compare the class's `provisioner` with `oc get csidriver`.

- id: guide-cephcsi-image-missing
  kind: guide
  product: odf
  title: The RBD image behind a volume no longer exists
  errors:
    ceph/ceph-csi:
      - MountDevice failed <x> error generating volume <x> image not found
      - RBD image not found
      - 'rbd: error opening image <x> (2) No such file or directory'
  cause: The PV points at an image that is not in that pool. It was deleted in Ceph, or the PV was restored from another or a reinstalled cluster.
  checks:
    - '`oc get pv <pv> -o jsonpath=''{.spec.csi.volumeAttributes}''` gives the pool and image. Look for it with `rbd ls <pool>` and `rbd trash ls <pool>`.'
  steps:
    - If it is in the trash, run `rbd trash restore <pool>/<id>` at once. If it exists under another cluster or pool ID, attach it as a static PV with `Retain`. Otherwise restore the data from a backup into a new claim.

- id: guide-noobaa-store-change-refused
  kind: guide
  product: odf
  title: NooBaa refuses to delete or change a backing store that is in use
  errors:
    noobaa/noobaa-operator:
      - cannot complete because pool <name> in <x> state
      - 'admission webhook "admissionwebhook.noobaa.io" denied the request: cannot complete because'
      - Scaling down the number of nodes is not currently supported
      - Changing a Backingstore target bucket is unsupported
  cause: A bucket or account still uses the store (`IN_USE`, `DEFAULT_RESOURCE`), or its objects are still being deleted. A store's target bucket cannot change, and a PV pool cannot shrink.
  checks:
    - '`oc get bucketclass -n openshift-storage -o yaml` and `oc get obc -A` show its users.'
  steps:
    - 'Create a new backing store, mirror to it in the bucket class, and take the old one out once the data has been copied. Make the new one the accounts'' default resource. Do not remove the finalizer: the objects on the old store would be lost.'

- id: guide-lvms-device-missing
  kind: guide
  product: lvms
  title: An LVM Storage volume group has lost a disk
  url: https://github.com/openshift/lvm-operator/blob/HEAD/docs/troubleshooting.md
  errors:
    openshift/lvm-operator:
      - is missing one or more devices. Please fix the VG on the node first
      - volume group content is degraded or corrupt
      - error while validating logical volumes in existing volume group
  cause: A disk of the volume group has failed or is detached, or its thin pool is missing or inactive. LVM Storage keeps no second copy unless RAID is set up.
  checks:
    - '`oc debug node/<node> -- chroot /host sh -c ''pvs; lvs -a; lsblk''` shows the missing disk.'
  steps:
    - Reattach the disk. If it is lost, restore its volumes from backups. Do not run `vgreduce --removemissing --force` or wipe a disk while you want any of the data.

- id: guide-lvms-volume-too-small
  kind: guide
  product: lvms
  title: The volume is too small for XFS
  errors:
    xfsprogs:
      - Filesystem must be larger than 300MB
  cause: RHEL 9's `mkfs.xfs` refuses a volume under 300 MiB, and XFS is the default of LVM Storage and some other drivers.
  checks:
    - '`oc get pvc <pvc> -n <namespace>` shows the size.'
  steps:
    - Ask for at least 300Mi, or use a storage class with `ext4`.

- id: guide-odf-s3-credentials
  kind: guide
  role: consequence
  product: odf
  title: ODF's S3 endpoint rejects a client's keys or signature
  errors:
    noobaa/noobaa-core:
      - SignatureDoesNotMatch <x> s3.openshift-storage.svc
      - s3.openshift-storage.svc <x> SignatureDoesNotMatch
      - InvalidAccessKeyId <x> s3.openshift-storage.svc
      - s3-openshift-storage.apps <x> InvalidAccessKeyId
      - s3-openshift-storage.apps <x> SignatureDoesNotMatch
  cause: The keys belong to another bucket claim or gateway, or were copied still in base64. NooBaa and RGW each have their own keys, and a claim that is created again gets new ones.
  checks:
    - '`oc get configmap <claim> -n <app-namespace> -o yaml` gives the endpoint and bucket that go with the claim''s secret.'
  steps:
    - Take `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY` from that secret, and use path-style addresses.
