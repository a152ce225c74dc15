- id: guide-pvc-unbound
  kind: guide
  title: 'A volume claim is Pending: no storage class or matching volume'
  url: https://docs.okd.io/latest/storage/understanding-persistent-storage.html
  errors:
    kubernetes/kubernetes:
      - pod has unbound immediate PersistentVolumeClaims
      - pod has unbound PersistentVolumeClaims
      - no persistent volumes available for this claim and no storage class is set
      - storageclass.storage.k8s.io "<name>" not found
      - node(s) didn't find available persistent volumes to bind
  cause: The PVC has no volume. It names no storage class and the cluster has no default (usual on bare metal), it names one that does not exist, provisioning is failing, or no Available PV matches its class, size and access mode.
  checks:
    - '`oc describe pvc <pvc> -n <namespace>` gives the reason in its events.'
    - '`oc get storageclass,pv` shows whether there is a `(default)` class or an Available PV.'
  steps:
    - 'Mark a default storage class: `oc annotate storageclass <class> storageclass.kubernetes.io/is-default-class=true --overwrite`. With no class at all, install a provisioner such as LVM Storage, or create a matching PersistentVolume.'
    - text: If the claim names the wrong class, run `oc delete pvc <pvc> -n <namespace>` and create it with the right `storageClassName`. Do so only while it is Pending and so holds no data.
      hazards: [deletes]

- id: guide-provisioner-not-responding
  kind: guide
  title: The claim waits for a provisioner that is absent or failing
  url: https://docs.okd.io/latest/storage/dynamic-provisioning.html
  errors:
    kubernetes/kubernetes:
      - waiting for a volume to be created, either by external provisioner
      - Waiting for a volume to be created either by the external provisioner
    kubernetes-csi/external-provisioner:
      - failed to provision volume with StorageClass "<class>"
  cause: The storage class's CSI provisioner has not made the volume. The waiting message is normal for a minute; after that the driver is not installed or running, or the backend refuses for credentials, quota, capacity or a bad parameter.
  checks:
    - '`oc describe pvc <pvc> -n <namespace>` shows the backend''s error in any ProvisioningFailed event.'
    - '`oc get pods -A | grep -i csi` finds the driver''s controller; `oc logs <controller-pod> -n <driver-namespace> -c csi-provisioner` shows its errors.'
  steps:
    - Install or repair the CSI driver that the storage class names, or mend the backend's error. Provisioning is retried by itself. For a bundled driver, start from `oc describe co storage`.

- id: guide-wait-for-first-consumer
  kind: guide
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
    - Correct `claimName`, or create the claim in the pod's namespace.
    - 'If it is Terminating and you need the data, first keep the volume: `oc patch pv <pv> -p ''{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}''`.'
    - text: To let a Terminating claim go, stop the pods that use it, such as with `oc scale deployment/<name> -n <namespace> --replicas=0`. Under the Delete reclaim policy its data is destroyed.
      hazards: [deletes]

- id: guide-nfs-mount
  kind: guide
  title: An NFS volume cannot be mounted
  url: https://docs.okd.io/latest/storage/persistent_storage/persistent-storage-nfs.html
  errors:
    nfs-utils:
      - 'mount.nfs: access denied by server while mounting'
      - 'mount.nfs: Connection timed out'
      - 'mount.nfs: <source> failed, reason given by server: No such file or directory'
      - 'mount.nfs: Failed to resolve server'
      - 'mount.nfs: Connection refused'
      - 'mount.nfs: <detail> not supported'
  cause: The node, not the pod, mounts the share. The export does not list the node's address, the path is wrong, port 2049 is blocked, the node cannot resolve the name, or the NFS versions differ.
  checks:
    - '`oc describe pv <pv>` shows the server, path and mount options; compare `exportfs -v` on the server with `oc get nodes -o wide`.'
  steps:
    - Export the path to every node's address and run `exportfs -ra` on the server. Open TCP 2049, and for NFSv3 also 111 and 20048.
    - Set a version that the server offers in the PV's `mountOptions`, such as `nfsvers=4.1`. A wrong server or path needs a new PV.

- id: guide-volume-permissions
  kind: guide
  title: The pod may not write to its persistent volume
  url: https://docs.okd.io/latest/storage/persistent_storage/persistent-storage-nfs.html
  errors:
    postgres/postgres:
      - data directory "<path>" has wrong ownership
      - data directory "<path>" has invalid permissions
    mysql/mysql-server:
      - Can't create/write to file <path> 13 <detail> Permission denied
    jenkinsci/docker:
      - Can not write to /var/jenkins_home/copy_reference_file.log. Wrong volume permissions?
    mongodb/mongo:
      - Attempted to create a lock file on a read-only directory
  cause: The volume's owner or mode does not fit the pod's UID. fsGroup is usually not applied to NFS or hostPath, and files keep their old UID after a move to another project or a change of SCC.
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
  cause: The driver's node plugin has not registered on that node. It is still starting after a reboot, is crashing, or its daemon set does not tolerate the node's taints.
  checks:
    - '`oc get csinode <node> -o yaml` lists the registered drivers; `oc get pods -A -o wide --field-selector spec.nodeName=<node>` shows whether the plugin runs there.'
  steps:
    - If the plugin pod is absent, add the node's toleration or label through the driver's operator, or keep the workload off that node.
    - If it is crashing, mend what `oc logs <plugin-pod> -n <driver-namespace> --all-containers` reports. The mount is retried by itself.

- id: guide-volume-attach-failed
  kind: guide
  title: The storage backend does not attach the volume
  url: https://docs.okd.io/latest/storage/understanding-persistent-storage.html
  errors:
    kubernetes/kubernetes:
      - AttachVolume.Attach failed for volume
      - node(s) exceed max volume count
      - timed out waiting for external-attacher of <driver> CSI driver to attach volume
  cause: The disk is still attached to another machine or was deleted, the node is at its limit of attached disks, the driver lacks credentials or access to the encryption key, or its controller is down. The end of the event gives the backend's reason.
  checks:
    - '`oc get volumeattachment | grep <pv>`, then `oc describe volumeattachment <name>`, shows the attach error.'
  steps:
    - Mend the reason in the backend or the CSI controller; the attach is retried by itself. At the disk limit, add nodes.
    - If a dead machine holds the disk, power that machine off, then detach the disk in the provider's console. Detaching a disk in use can corrupt it.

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
    - text: 'If it stays stuck, restart the provisioner, or that node''s plugin: `oc delete pod <csi-pod> -n <driver-namespace>`. FUSE and NBD mounts served by that pod break.'
      hazards: [restarts]

- id: guide-pvc-resize-refused
  kind: guide
  title: The claim cannot be resized or changed
  url: https://docs.okd.io/latest/storage/expanding-persistent-volumes.html
  errors:
    kubernetes/kubernetes:
      - only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize
      - spec is immutable after creation except resources.requests
      - field can not be less than previous value
      - field can not be less than status.capacity
  cause: 'A bound claim can only grow, and only if its storage class has `allowVolumeExpansion: true`. Its class, access modes and volumeName are fixed.'
  checks:
    - '`oc get storageclass` shows ALLOWVOLUMEEXPANSION; `oc get pvc <pvc> -n <namespace> -o yaml` shows the live values.'
  steps:
    - If the driver can expand volumes, run `oc patch storageclass <class> -p '{"allowVolumeExpansion":true}'` and request the larger size again.
    - For any other change, keep the live values in your manifest, or create a new claim and copy the data. Deleting the old claim usually destroys its data.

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
  cause: The filesystem that the application writes to has no free blocks or inodes. If the path is not on a PVC, it is the node's disk.
  checks:
    - '`oc exec <pod> -n <namespace> -- sh -c ''df -h <path>; df -i <path>''` shows which filesystem is full.'
  steps:
    - 'Expand the claim, if its class allows: `oc patch pvc <pvc> -n <namespace> -p ''{"spec":{"resources":{"requests":{"storage":"<size>"}}}}''`. It cannot shrink again.'
    - Free space with the application's own retention settings. Never delete a database's WAL or data files by hand.
