- id: guide-pvc-unbound
  kind: guide
  role: consequence
  title: 'A volume claim is Pending: no storage class or matching volume'
  url: https://docs.okd.io/latest/storage/understanding-persistent-storage.html
  errors:
    kubernetes/kubernetes:
      - pod has unbound immediate PersistentVolumeClaims
      - pod has unbound PersistentVolumeClaims
      - no persistent volumes available for this claim and no storage class is set
  cause: The PVC has no volume. It names no storage class and the cluster has no default (usual on bare metal), it names one that does not exist, provisioning is failing, or no Available PV matches its class, size and access mode.
  checks:
    - '`oc describe pvc <pvc> -n <namespace>` gives the reason in its events.'
    - '`oc get storageclass,pv` shows whether there is a `(default)` class or an Available PV.'
  steps:
    - 'If no class is the default, mark one, which every waiting claim without a class then gets: `oc annotate storageclass <class> storageclass.kubernetes.io/is-default-class=true --overwrite`. With no class at all, install a provisioner such as LVM Storage, or create a matching PersistentVolume.'
    - text: If the claim names the wrong class, run `oc delete pvc <pvc> -n <namespace>` and create it with the right `storageClassName`. Do so only while it is Pending and so holds no data.
      hazards: [deletes]
  cases:
    - title: The claim names a storage class that does not exist
      errors:
        kubernetes/kubernetes:
          - storageclass.storage.k8s.io "<name>" not found
      cause: The claim's `storageClassName` is not on this cluster. Charts and examples often assume `standard` or `gp2`.
      checks:
        - '`oc get storageclass` lists the classes.'
      steps:
        - If the class should exist, install its driver or create it. The claim then binds by itself.
        - text: Otherwise, while it is Pending and so holds no data, run `oc delete pvc <pvc> -n <namespace>` and create it with an existing class. Correct the chart or the StatefulSet's template too.
          hazards: [deletes]
    - title: No local or static volume is free for the claim on an eligible node
      errors:
        kubernetes/kubernetes:
          - node(s) didn't find available persistent volumes to bind
      cause: The class has no provisioner, so the claim needs an existing PV that is Available, large enough, of the same class, access mode and volume mode, and on a node where the pod may run. A Released PV does not count.
      checks:
        - '`oc get pv -o wide` shows each one''s status, size and volume mode; `oc describe pv <pv>` shows its node.'
      steps:
        - Add a disk or PV that fits, or make the claim ask for what exists. Reuse a Released PV only once its old data is dealt with.
    - title: No node's storage has enough free capacity for the claim
      errors:
        kubernetes/kubernetes:
          - node(s) did not have enough free storage
      cause: The CSI driver reports its capacity for each node, and none has room for the claim. With LVM Storage, the volume group is full or was never created.
      checks:
        - '`oc get csistoragecapacities -A -o custom-columns=CLASS:.storageClassName,CAPACITY:.capacity` shows what is free.'
      steps:
        - Request less, or add disks. If no capacity is listed, mend the driver's pods on the nodes.

- id: guide-provisioner-not-responding
  kind: guide
  role: wrapper
  title: The claim waits for a provisioner that is absent or failing
  url: https://docs.okd.io/latest/storage/dynamic-provisioning.html
  errors:
    kubernetes/kubernetes:
      - waiting for a volume to be created, either by external provisioner
      - Waiting for a volume to be created either by the external provisioner
      - 'running PreBind plugin "VolumeBinding": binding volumes: context deadline exceeded'
      - 'running PreBind plugin "VolumeBinding": binding volumes: timed out waiting for the condition'
    kubernetes-csi/external-provisioner:
      - failed to provision volume with StorageClass "<class>"
  cause: The storage class's CSI provisioner has not made the volume. The waiting message is normal for a minute; after that the driver is not installed or running, or the backend refuses for credentials, quota, capacity or a bad parameter.
  checks:
    - '`oc describe pvc <pvc> -n <namespace>` shows the backend''s error in any ProvisioningFailed event.'
    - '`oc get pods -A | grep -i csi` finds the driver''s controller; `oc logs <controller-pod> -n <driver-namespace> -c csi-provisioner` shows its errors.'
  steps:
    - Install or repair the CSI driver that the storage class names, or mend the backend's error. Provisioning is retried by itself. For a bundled driver, start from `oc describe co storage`.
  cases:
    - title: A claim with a selector cannot be provisioned dynamically
      errors:
        kubernetes-csi/external-provisioner:
          - claim Selector is not supported
      cause: '`spec.selector` only chooses among existing PersistentVolumes, and none matches.'
      checks:
        - '`oc get pv --show-labels` shows the candidates.'
      steps:
        - text: Label the intended volume, or delete the Pending claim, which holds no data, and create it without the selector.
          hazards: [deletes]
    - title: The CSI driver's secret that the storage class names is missing
      errors:
        kubernetes-csi/external-provisioner:
          - failed to provision volume with StorageClass <class> error getting secret <name> in namespace <namespace> not found
      cause: The class's `csi.storage.k8s.io/*-secret-name` and `-namespace` parameters name a secret that does not exist.
      checks:
        - '`oc get storageclass <class> -o yaml` shows them.'
      steps:
        - Create the secret under that name and namespace. Provisioning is retried.
    - title: The CSI driver times out on the storage system's API
      when: [DeadlineExceeded]
      cause: The driver's controller did not finish in time. Usually it cannot reach the storage or cloud API, through a firewall, proxy or missing private endpoint, or cannot get its credentials; otherwise the backend is slow or unhealthy.
      checks:
        - Read the log of the driver's own container in its controller pod.
      steps:
        - Open the path from the controller's nodes to that API, and mend its credentials or the backend's health. Provisioning is retried.

- id: guide-wait-for-first-consumer
  kind: guide
  role: side-remark
  title: The claim stays Pending until a pod uses it
  url: https://docs.okd.io/latest/storage/dynamic-provisioning.html
  errors:
    kubernetes/kubernetes:
      - waiting for first consumer to be created before binding
      - WaitForPodScheduled <detail> waiting for pod <pod> to be scheduled
  cause: 'The storage class has `volumeBindingMode: WaitForFirstConsumer`, so the volume is made only once a pod that uses it is scheduled. This is normal unless such a pod exists and is stuck.'
  checks:
    - '`oc describe pvc <pvc> -n <namespace>` shows the pods under "Used By".'
  steps:
    - Create the pod that mounts the claim. If it exists, mend the FailedScheduling event in `oc describe pod <pod> -n <namespace>`. Use a nodeSelector instead of `nodeName`, which bypasses the scheduler and leaves the claim Pending.

- id: guide-multi-attach
  kind: guide
  title: A ReadWriteOnce volume is still attached to another node
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-storage-issues.html
  errors:
    kubernetes/kubernetes:
      - Multi-Attach error for volume
      - Volume is already exclusively attached to one node and can't be attached to another
      - Volume is already used by pod(s)
      - Multi-Attach error for volume "<pv>" Volume is already exclusively attached to one node
      - 'Multi-Attach error: volume is already'
    ceph/ceph-csi:
      - rbd image <image> is still being used
  cause: A ReadWriteOnce (RWO) volume attaches to one node at a time. A rolling update or second replica started on another node, or the old node failed without detaching it.
  checks:
    - '`oc get volumeattachment | grep <pv>` names the node that holds it; `oc get pods -n <namespace> -o wide` and `oc get nodes` show the old pod and whether that node is Ready.'
  steps:
    - text: 'For a Deployment, keep one replica and use the Recreate strategy: `oc patch deployment <name> -n <namespace> -p ''{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}''`. Each rollout then has downtime. Replicas that share data need ReadWriteMany (RWX) storage.'
      hazards: [restarts]
    - text: If the old node is dead, make sure that it is powered off, then run `oc adm taint node <dead-node> node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`. Its pods are deleted and their volumes detached; on a running node this can corrupt data. Remove the taint once it is repaired.
      hazards: [deletes]
  cases:
    - title: Another pod holds the ReadWriteOncePod claim
      errors:
        kubernetes/kubernetes:
          - node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode
          - PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod
      cause: A ReadWriteOncePod claim serves one pod in the whole cluster, and a rolling update or second replica wants it too.
      checks:
        - '`oc describe pvc <pvc> -n <namespace>` shows the holder under "Used By".'
      steps:
        - text: Keep one replica, and use the Recreate strategy. Each rollout then has downtime.
          hazards: [restarts]

- id: guide-volume-node-affinity
  kind: guide
  title: The pod's volume is in a zone or on a node where the pod cannot run
  url: https://docs.okd.io/latest/storage/understanding-persistent-storage.html
  errors:
    kubernetes/kubernetes:
      - node(s) had volume node affinity conflict
      - node(s) didn't match PersistentVolume's node affinity
      - node(s) had no available volume zone
  cause: The PV is tied to one availability zone or, if local, one node. The nodes there are full, cordoned, gone or excluded by the pod's selector, or the pod has two volumes in different zones.
  checks:
    - '`oc describe pv <pv>` shows its Node Affinity; compare `oc get nodes -L topology.kubernetes.io/zone`.'
  steps:
    - 'Make room in that zone: uncordon or add a node there, or relax the pod''s selector.'
    - 'For new claims, use a storage class with `volumeBindingMode: WaitForFirstConsumer`. Moving existing data means restoring a snapshot or backup into a new claim; deleting the old claim may destroy it.'

- id: guide-pvc-missing
  kind: guide
  title: The pod's claim does not exist or is being deleted
  url: https://docs.okd.io/latest/storage/understanding-persistent-storage.html
  errors:
    kubernetes/kubernetes:
      - 'nodes are available: persistentvolumeclaim "<claim>" not found'
      - FailedScheduling <detail> persistentvolumeclaim "<claim>" not found
      - persistentvolumeclaim "<claim>" is being deleted
      - PVC is being deleted
  cause: The `claimName` is not in the pod's namespace, or the claim was deleted and stays Terminating, held by the pvc-protection finalizer while a pod still uses it.
  checks:
    - '`oc describe pvc <pvc> -n <namespace>` shows its status and "Used By".'
  steps:
    - Correct `claimName`, or create the claim in the pod's namespace. A new claim is empty, so if one with data was deleted, bind its Released volume or restore a backup instead.
    - 'If it is Terminating and you need the data, first keep the volume: `oc patch pv <pv> -p ''{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}''`.'
    - text: To let a Terminating claim go, stop the pods that use it, such as with `oc scale deployment/<name> -n <namespace> --replicas=0`. Under the Delete reclaim policy its data is destroyed.
      hazards: [deletes]

- id: guide-volume-permissions
  kind: guide
  title: The pod may not write to its persistent volume
  url: https://docs.okd.io/latest/storage/persistent_storage/persistent-storage-nfs.html
  errors:
    postgres/postgres:
      - data directory "<path>" has wrong ownership
      - data directory "<path>" has invalid permissions
      - 'initdb: error: could not create directory <path>: Permission denied'
    mysql/mysql-server:
      - Can't create/write to file <path> 13 <detail> Permission denied
    jenkinsci/docker:
      - Can not write to /var/jenkins_home/copy_reference_file.log. Wrong volume permissions?
    mongodb/mongo:
      - Attempted to create a lock file on a read-only directory
    grafana/grafana:
      - GF_PATHS_DATA='<path>' is not writable
    redis/redis:
      - 'Can''t open or create append-only dir <dir>: Permission denied'
      - 'Failed opening the temp RDB file <file> for saving: Permission denied'
    elastic/elasticsearch:
      - 'AccessDeniedException: /usr/share/elasticsearch/data'
    golang/go:
      - 'mkdir /data/<dir>: permission denied'
      - 'open /data/<file>: permission denied'
      - 'mkdir /var/lib/grafana/plugins: permission denied'
    minio/minio:
      - Unable to write to the backend <detail> file access denied
      - unable to rename (<path>.minio.sys/tmp <detail> file access denied
    bitnami/containers:
      - 'cannot create directory ''/bitnami/<dir>'': Permission denied'
  cause: 'The volume''s owner or mode does not fit the pod''s UID. fsGroup is usually not applied to NFS or hostPath, and files keep their old UID after a move to another project or a change of SCC. A CSI driver applies fsGroup to a shared volume only if its CSIDriver has `fsGroupPolicy: File`.'
  checks:
    - '`oc debug deployment/<name> -n <namespace> -- sh -c ''id; ls -lnd <path>''` compares the pod''s IDs with the directory''s.'
  steps:
    - On NFS, make the export writable by a group and add that GID to the pod's `securityContext.supplementalGroups`. On block storage, set an `fsGroup` from the project's range.
    - If the UID changed, restore the earlier SCC, or back up the data and chown it to the new UID with the application stopped. PostgreSQL needs to own its directory, with mode 0700 or 0750. Avoid `chmod 777` and no_root_squash.

- id: guide-volume-relabel-slow
  kind: guide
  title: A volume with many files takes too long to chown or relabel
  url: https://docs.okd.io/latest/storage/understanding-persistent-storage.html
  errors:
    kubernetes/kubernetes:
      - If the volume has a lot of files then setting volume ownership could be slow
    cri-o/cri-o:
      - Kubelet may be retrying requests that are timing out in CRI-O due to system load. Currently at stage container volume configuration
      - 'at stage container volume configuration: context deadline exceeded: error reserving ctr name <name> for id <id>: name is reserved'
  cause: At each start the kubelet applies fsGroup, and CRI-O the SELinux label, to every file on the volume. With very many files this outlasts the timeout.
  checks:
    - '`oc debug node/<node> -- chroot /host df -i` shows the inodes used on the mounted volume; `oc adm top node <node>` shows load.'
  steps:
    - text: 'Set `fsGroupChangePolicy: OnRootMismatch` in the pod''s securityContext, and remove files that are not needed. Deleting the pod only starts the work again.'
      hazards: [restarts]
    - Where the CSI driver supports SELinux mounts, a ReadWriteOncePod claim avoids relabelling. The SELinux type `spc_t` also skips it, but needs a custom SCC and removes SELinux confinement.

- id: guide-csi-driver-not-registered
  kind: guide
  title: The CSI driver is not running on the pod's node
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi.html
  errors:
    kubernetes/kubernetes:
      - driver name <driver> not found in the list of registered CSI drivers
      - CSINode <node> does not contain driver
  cause: The driver's node plugin has not registered on that node. It is still starting after a reboot, is crashing, or its daemon set does not tolerate the node's taints. For a third-party driver, the node DaemonSet often has no pods at all because its service account lacks the privileged SCC.
  checks:
    - '`oc get csinode <node> -o yaml` lists the registered drivers; `oc get pods -A -o wide --field-selector spec.nodeName=<node>` shows whether the plugin runs there.'
  steps:
    - If the plugin pod is absent, add the node's toleration or label through the driver's operator, or keep the workload off that node.
    - If it is crashing, mend what `oc logs <plugin-pod> -n <driver-namespace> --all-containers` reports. The mount is retried by itself.

- id: guide-volume-attach-failed
  kind: guide
  role: wrapper
  title: The storage backend does not attach the volume
  url: https://docs.okd.io/latest/storage/understanding-persistent-storage.html
  errors:
    kubernetes/kubernetes:
      - AttachVolume.Attach failed for volume
      - timed out waiting for external-attacher of <driver> CSI driver to attach volume
  cause: The disk is still attached to another machine or was deleted, the node is at its limit of attached disks, the driver lacks credentials or access to the encryption key, or its controller is down. The end of the event gives the backend's reason.
  checks:
    - '`oc get volumeattachment | grep <pv>`, then `oc describe volumeattachment <name>`, shows the attach error.'
  steps:
    - Mend the reason in the backend or the CSI controller; the attach is retried by itself. At the disk limit, add nodes.
    - If a dead machine holds the disk, power that machine off, then detach the disk in the provider's console. Detaching a disk in use can corrupt it.
  cases:
    - title: The nodes have as many disks attached as they can take
      errors:
        kubernetes/kubernetes:
          - node(s) exceed max volume count
      cause: Each machine type takes a limited number of disks, and every eligible node in the volume's zone is at that limit.
      checks:
        - '`oc get csinode <worker> -o yaml` shows the limit; `oc get volumeattachment` shows what each node holds.'
      steps:
        - Add nodes in that zone, or use a machine type that takes more disks.

- id: guide-volume-operation-pending
  kind: guide
  title: A CSI operation on the volume is stuck
  errors:
    ceph/ceph-csi:
      - an operation with the given Volume ID <id> already exists
    kubernetes-sigs/aws-ebs-csi-driver:
      - An operation with the given volume <id> is already in progress
  cause: An earlier create or mount call has not returned, so the driver refuses retries. With Ceph or ODF the usual reason is an unhealthy storage cluster, or monitors that the node cannot reach.
  checks:
    - '`oc logs <csi-pod> -n <driver-namespace> --all-containers` shows the first error for that volume; on ODF, `oc get cephcluster -n openshift-storage` shows the health.'
  steps:
    - Restore the storage cluster's health and the node's network path to it.
    - text: 'If it stays stuck, restart the provisioner, or that node''s plugin: `oc delete pod <csi-pod> -n <driver-namespace>`. Let any `mkfs` or `fsck` in it finish first. FUSE and NBD mounts served by that pod break.'
      hazards: [restarts]

- id: guide-pvc-resize-refused
  kind: guide
  title: The claim cannot be resized or changed
  url: https://docs.okd.io/latest/storage/expanding-persistent-volumes.html
  errors:
    kubernetes/kubernetes:
      - only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize
      - spec is immutable after creation except resources.requests
  cause: 'A bound claim can only grow, and only if its storage class has `allowVolumeExpansion: true`. Its class, access modes and volumeName are fixed.'
  checks:
    - '`oc get storageclass` shows ALLOWVOLUMEEXPANSION; `oc get pvc <pvc> -n <namespace> -o yaml` shows the live values.'
  steps:
    - If the driver can expand volumes, run `oc patch storageclass <class> -p '{"allowVolumeExpansion":true}'` and request the larger size again.
    - For any other change, keep the live values in your manifest, or create a new claim and copy the data. Deleting the old claim usually destroys its data.
  cases:
    - title: A claim cannot shrink
      errors:
        kubernetes/kubernetes:
          - field can not be less than previous value
          - field can not be less than status.capacity
      cause: The manifest asks for less than the claim has. It was usually enlarged by hand, and the chart or Git still holds the old size.
      checks:
        - '`oc get pvc <pvc> -n <namespace>` shows its capacity.'
      steps:
        - Put the current size in the manifest. For a smaller volume, create a new claim and copy the data; deleting the old claim usually destroys it.

- id: guide-volume-full
  kind: guide
  title: The application's persistent volume is full
  url: https://docs.okd.io/latest/storage/expanding-persistent-volumes.html
  errors:
    postgres/postgres:
      - 'could not write to file "<path>": No space left on device'
      - 'could not extend file "<path>": No space left on device'
      - 'could not write lock file "postmaster.pid": No space left on device'
    openjdk/jdk:
      - 'java.io.IOException: No space left on device'
    kubernetes/kubernetes:
      - 'write <path>: disk quota exceeded'
    openshift/cluster-monitoring-operator:
      - The PersistentVolume claimed by <pvc> in Namespace <namespace> is only <n> free
  cause: The filesystem that the application writes to has no free blocks or inodes. If the path is not on a PVC, it is the node's disk.
  checks:
    - '`oc exec <pod> -n <namespace> -- sh -c ''df -h <path>; df -i <path>''` shows which filesystem is full.'
  steps:
    - 'Expand the claim, if its class allows: `oc patch pvc <pvc> -n <namespace> -p ''{"spec":{"resources":{"requests":{"storage":"<size>"}}}}''`. It cannot shrink again.'
    - Free space with the application's own retention settings. Never delete a database's WAL or data files by hand.

- id: guide-pv-released
  kind: guide
  title: The persistent volume is still reserved for an earlier claim
  url: https://docs.okd.io/latest/storage/understanding-persistent-storage.html
  errors:
    kubernetes/kubernetes:
      - volume "<name>" already bound to a different claim
      - Two claims are bound to the same volume, this one is bound incorrectly
  cause: A PV keeps the UID of its claim in `claimRef`. After that claim is deleted it stays Released, and binds to no new claim, even of the same name.
  checks:
    - '`oc get pv <pv>` shows its status, claim and reclaim policy. If it is Bound, another claim is using it: stop there.'
  steps:
    - If it is Released with the Retain policy, and the new claim's owner may see its data, run `oc patch pv <pv> --type=merge -p '{"spec":{"claimRef":{"namespace":"<namespace>","name":"<pvc>","uid":null,"resourceVersion":null}}}'`. It then binds to that claim only.
  cases:
    - title: The claim does not fit the volume that it names
      errors:
        kubernetes/kubernetes:
          - 'Cannot bind to requested volume "<name>": storageClassName does not match'
          - 'Cannot bind to requested volume "<name>": requested PV is too small'
          - 'Cannot bind to requested volume "<name>": incompatible accessMode'
          - 'Cannot bind to requested volume "<name>": incompatible volumeMode'
      cause: The claim's `volumeName` picks a PV of another class, size or mode. A claim without `storageClassName` is given the default class, which a static PV lacks.
      checks:
        - Compare `oc get pv <pv> -o yaml` with `oc get pvc <pvc> -n <namespace> -o yaml`.
      steps:
        - text: 'While the claim is Pending, delete it and create it with the PV''s values. Use `storageClassName: ""` for a PV without a class.'
          hazards: [deletes]
    - title: The claim is Lost because its volume was deleted
      errors:
        kubernetes/kubernetes:
          - Bound claim has lost its PersistentVolume. Data on the volume is lost!
          - Bound claim has lost reference to PersistentVolume
      cause: The PV object is gone, or the claim was restored without it. The disk behind it may still exist.
      checks:
        - '`oc get pvc <pvc> -n <namespace> -o jsonpath=''{.spec.volumeName}''` names the PV; look for its disk in the storage system.'
      steps:
        - If the disk exists, create the PV again under that name, with the same volume handle, the Retain policy and a `claimRef` with this claim's namespace, name and `uid`; without the `uid` the claim stays Lost. Otherwise restore a backup into a new claim.

- id: guide-volume-delete-blocked
  kind: guide
  title: A released volume cannot be deleted because it is still attached
  errors:
    kubernetes-csi/external-provisioner:
      - persistentvolume <name> is still attached to node
  cause: The provisioner waits for the volume's attachment to go before it deletes the disk. That takes a moment normally, and stalls if the node never unmounted it or the driver cannot detach it.
  checks:
    - '`oc get volumeattachment | grep <pv>`, then `oc describe volumeattachment <name>`, shows the node and any detach error.'
  steps:
    - Mend that error, or the stuck pod or node. The deletion is retried by itself. Removing finalizers instead leaves the disk attached and orphaned.

- id: guide-access-mode-unsupported
  kind: guide
  title: The storage class does not support the claim's access mode
  url: https://docs.okd.io/latest/storage/understanding-persistent-storage.html
  errors:
    kubernetes-sigs/aws-ebs-csi-driver:
      - Volume capabilities MULTI_NODE_MULTI_WRITER not supported
    topolvm/topolvm:
      - 'unsupported access mode: MULTI_NODE_MULTI_WRITER'
  cause: The claim asks for ReadWriteMany (RWX), and this class provides block disks, whose filesystem can be mounted on one node only.
  checks:
    - '`oc get pvc <pvc> -n <namespace>` shows the mode and class; `oc get storageclass` shows the alternatives.'
  steps:
    - text: While it is Pending, delete the claim and create it with ReadWriteOnce, or with a file storage class such as CephFS, NFS, EFS or Azure Files.
      hazards: [deletes]

- id: guide-volume-expansion-pending
  kind: guide
  title: A volume's expansion waits for a pod to mount it
  url: https://docs.okd.io/latest/storage/expanding-persistent-volumes.html
  errors:
    kubernetes/kubernetes:
      - Waiting for user to (re-)start a pod to finish file system resize of volume on node
      - FileSystemResizePending
  cause: The disk has grown, and the kubelet grows its filesystem when the volume is mounted. For a running pod most drivers do so within a couple of minutes.
  checks:
    - '`oc describe pvc <pvc> -n <namespace>` shows the condition and "Used By".'
  steps:
    - If no pod uses the claim, start one.
    - text: If the condition stays, restart the pod that uses it.
      hazards: [restarts]
  cases:
    - title: The storage backend refuses to expand the volume
      errors:
        kubernetes-csi/external-resizer:
          - VolumeResizeFailed
          - resize volume "<pv>" by resizer "<driver>" failed
        kubernetes/kubernetes:
          - NodeExpandVolume.NodeExpandVolume failed for volume
      cause: 'The driver could not grow the disk. The end of the event gives the reason: no capacity or quota, a snapshot on the disk, a limit on how often it may change, or a disk that must be detached first.'
      checks:
        - '`oc describe pvc <pvc> -n <namespace>` shows the event.'
      steps:
        - Mend that reason; the resize is retried by itself. Do not delete the claim to cancel it, which can destroy the data.

- id: guide-snapshot-class-missing
  kind: guide
  title: A volume snapshot has no usable snapshot class
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-snapshots.html
  errors:
    kubernetes-csi/external-snapshotter:
      - Failed to set default snapshot class with error
      - cannot find default snapshot class
      - default snapshot classes were found
      - volumesnapshotclass.snapshot.storage.k8s.io "<name>" not found
  cause: The VolumeSnapshot names no class, and its claim's CSI driver has no default one, or several. Or it names a class that does not exist.
  checks:
    - '`oc get volumesnapshotclass -o yaml` shows each one''s driver and default annotation.'
  steps:
    - 'Set `volumeSnapshotClassName` to a class of the claim''s driver, or mark exactly one for that driver: `oc annotate volumesnapshotclass <class> snapshot.storage.kubernetes.io/is-default-class=true`.'
  cases:
    - title: The claim is not on a CSI driver, so it cannot be snapshotted
      errors:
        kubernetes-csi/external-snapshotter:
          - snapshotting non-CSI volumes is not supported
          - cannot find CSI PersistentVolumeSource for volume
      cause: Snapshots need a CSI driver that supports them. Plain NFS, local and in-tree volumes have none.
      checks:
        - '`oc get pv <pv> -o jsonpath=''{.spec.csi.driver}''` prints nothing for those.'
      steps:
        - Back up its files instead, such as with OADP's file system backup, or copy the data to a claim of a CSI class.

- id: guide-snapshot-restore-fails
  kind: guide
  title: A claim cannot be restored or cloned from its source
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-snapshots.html
  errors:
    kubernetes-csi/external-provisioner:
      - error getting handle for DataSource Type VolumeSnapshot by Name
      - error getting handle for DataSource Type PersistentVolumeClaim by Name
  cause: The `dataSource` is missing from the claim's namespace, is not ready yet, or belongs to another driver.
  checks:
    - '`oc get volumesnapshot,pvc -n <namespace>` shows READYTOUSE, and `oc describe volumesnapshot <name> -n <namespace>` any error.'
  steps:
    - Wait for the snapshot, or mend its error. Use a storage class of the same driver, in the same namespace as the source.
  cases:
    - title: The new claim is smaller than its snapshot or source
      when: [is less than the size, must be greater than or equal in size]
      cause: A restored or cloned claim must be at least as large as its source.
      checks:
        - '`oc get volumesnapshot <name> -n <namespace>` shows RESTORESIZE.'
      steps:
        - text: Delete the new, Pending claim and create it with at least that size. Leave the source alone.
          hazards: [deletes]
