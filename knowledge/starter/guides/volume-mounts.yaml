- id: guide-nfs-mount
  kind: guide
  title: The node cannot reach the NFS server
  url: https://docs.okd.io/latest/storage/persistent_storage/persistent-storage-nfs.html
  errors:
    nfs-utils:
      - 'mount.nfs: Connection timed out'
      - 'mount.nfs: Failed to resolve server'
      - 'mount.nfs: Connection refused'
      - 'mount.nfs: No route to host'
      - 'mount.nfs: Network is unreachable'
  cause: The node, not the pod, mounts the share, with its own DNS and routes. Port 2049 is blocked, the server is down, or the node cannot resolve its name; it cannot resolve Service names at all.
  checks:
    - '`oc describe pv <pv>` shows the server; `oc debug node/<node> -- chroot /host nc -zv -w 5 <server> 2049` tests the path.'
  steps:
    - Open TCP 2049 from every node, and for NFSv3 also 111 and 20048. The mount is retried by itself.
    - A wrong server name needs a new PV and claim. Set the old PV's reclaim policy to Retain before you remove its claim.
  cases:
    - title: The NFS server does not export the share to this node
      errors:
        nfs-utils:
          - 'mount.nfs: access denied by server while mounting'
          - 'mount.nfs: Operation not permitted'
      cause: The export's client list lacks the address that the node comes from. New nodes, a second interface and NAT are the usual reasons. Some servers answer the same for a path that does not exist.
      checks:
        - Compare `exportfs -v`, or the filer's export policy, with `oc debug node/<node> -- chroot /host ip route get <server-ip>`.
      steps:
        - Export the path to the nodes' subnet, and run `exportfs -ra`. Behind NAT, the export also needs `insecure`, which lets any user on those addresses speak NFS to it. The mount is retried by itself.
    - title: The NFS path does not exist on the server
      errors:
        nfs-utils:
          - 'mount.nfs: <source> failed, reason given by server: No such file or directory'
      cause: The PV's directory was never created or was removed. With NFSv4, paths are relative to the export that has `fsid=0`.
      checks:
        - '`oc describe pv <pv>` shows the path; compare `exportfs -v` on the server.'
      steps:
        - Restore or create the directory, and export it. An empty one starts the application without its data. A wrong path needs a new PV and claim.
    - title: The NFS server does not offer the version that the node asks for
      errors:
        nfs-utils:
          - 'mount.nfs: Protocol not supported'
          - 'mount.nfs: requested NFS version or transport protocol is not supported'
          - 'mount.nfs: an incorrect mount option was specified'
      cause: The version or an option in `mountOptions` is not one that both sides support.
      checks:
        - '`rpcinfo -p <server>` lists its versions; `oc describe pv <pv>` shows the options.'
      steps:
        - Set a version that it offers, such as `nfsvers=4.1`, in the PV's `mountOptions`, and in the storage class for new volumes.

- id: guide-nfs-stale
  kind: guide
  title: An NFS mount has gone stale
  errors:
    golang/go:
      - stale NFS file handle
    glibc:
      - Stale file handle
  cause: The exported directory was deleted, restored or moved, or the server failed over and changed its handles. The node's mount still refers to the old one.
  checks:
    - Check on the server that the path exists and is exported; `oc debug node/<node> -- chroot /host findmnt -t nfs,nfs4` lists the mounts.
  steps:
    - text: Restore the export, then stop every pod on that node that uses the share and start them again, so that it is mounted afresh.
      hazards: [restarts]
    - text: If the mount will not go, drain and reboot the node. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]
  cases:
    - title: The NFS server has stopped answering
      errors:
        torvalds/linux:
          - 'nfs: server <host> not responding, still trying'
          - 'nfs: server <host> not responding, timed out'
      cause: The server is down or overloaded, or the network drops its traffic. Processes that touch the mount hang until it returns, so pods stay Terminating and the node's load climbs.
      checks:
        - '`oc debug node/<node> -- chroot /host nc -zv -w 5 <server> 2049` tests the path.'
      steps:
        - Restore the server or the network path, including its MTU. The mounts resume by themselves. Do not switch to `soft` mounts, which can corrupt data.

- id: guide-iscsi-login
  kind: guide
  title: The node cannot log in to the iSCSI target
  url: https://docs.okd.io/latest/storage/persistent_storage/persistent-storage-iscsi.html
  errors:
    open-iscsi/open-iscsi:
      - 'iscsiadm: Could not login to'
      - 'iscsiadm: No portals found'
      - iSCSI login failed due to authorization failure
      - 'iscsiadm: cannot make connection to'
      - 'iscsiadm: initiator reported error'
    kubernetes/kubernetes:
      - failed to get any path for iscsi disk
  cause: The node cannot reach the portal on port 3260, or the array does not know its initiator name or CHAP secret. New and reinstalled nodes have new initiator names.
  checks:
    - '`oc debug node/<node> -- chroot /host sh -c ''cat /etc/iscsi/initiatorname.iscsi; iscsiadm -m session; nc -zv -w 5 <portal> 3260''` shows all three.'
  steps:
    - Add the node's initiator name to the array's host group, correct the CHAP secret, or mend the storage network. Each node's name must be unique.
  cases:
    - title: iscsid is not running on the node
      errors:
        open-iscsi/open-iscsi:
          - can not connect to iSCSI daemon
          - could not connect to iscsid
      cause: The CSI driver needs the node's iSCSI daemon, which is not enabled.
      checks:
        - '`oc debug node/<node> -- chroot /host systemctl status iscsid` shows it.'
      steps:
        - text: Enable iscsid.service with a MachineConfig, as the storage vendor describes. The pool's nodes reboot in turn.
          hazards: [restarts]

- id: guide-multipath-device
  kind: guide
  title: A SAN volume has no multipath device, or has lost its paths
  errors:
    opensvc/multipath-tools:
      - 'remaining active paths: 0'
      - /etc/multipath.conf does not exist, blacklisting all devices
    kubernetes/kubernetes:
      - no fc disk found
  cause: The node sees no usable path to the LUN. Zoning or the host mapping lacks this node, the links are down, or multipathd is not set up, which RHCOS does not do by default.
  checks:
    - '`oc debug node/<node> -- chroot /host sh -c ''systemctl is-active multipathd; multipath -ll; lsblk''` shows the paths.'
  steps:
    - If paths are missing or failed, mend the zoning, mapping or links. Do not flush a map that is in use.
    - text: If multipathd is off, add the vendor's /etc/multipath.conf and enable the service with a MachineConfig. The pool's nodes reboot in turn. Blacklist the nodes' other disks in that file, such as the boot disk and those of ODF or local storage, or multipath takes them over.
      hazards: [restarts]

- id: guide-volume-device-busy
  kind: guide
  title: The volume's device is already mounted or held by multipath
  errors:
    util-linux/util-linux:
      - already mounted or mount point busy
    e2fsprogs:
      - is apparently in use by the system; will not make a filesystem here
  cause: Something on the node holds the block device. Usually multipathd has claimed a disk that the driver uses directly, or an earlier mount was never released.
  checks:
    - '`oc debug node/<node> -- chroot /host sh -c ''lsblk <device>; multipath -ll''` shows the holder.'
  steps:
    - text: If multipath should not manage it, blacklist that vendor's devices in /etc/multipath.conf, through the MachineConfig that writes it, keeping its other settings and any disk that the node boots from. That reboots the nodes in turn. For a stale mount, drain and reboot the node. Never force a format. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]

- id: guide-volume-filesystem-damaged
  kind: guide
  title: The volume's filesystem is damaged and does not mount
  errors:
    kubernetes/kubernetes:
      - '''fsck'' found errors on device <device> but could not correct them'
    e2fsprogs:
      - UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY
    util-linux/util-linux:
      - wrong fs type, bad option, bad superblock on
      - can't read superblock on
      - 'mount(2) system call failed: Structure needs cleaning'
  cause: The filesystem was left inconsistent by a storage outage or by being mounted on two nodes. "wrong fs type, bad option" can also be a bad mount option, or an XFS clone with the same UUID as a mounted volume.
  checks:
    - '`oc debug node/<node> -- chroot /host dmesg -T` gives the kernel''s reason, and shows whether I/O errors go on.'
  steps:
    - If the kernel names an option or a duplicate UUID, correct the PV's `mountOptions`; XFS clones need `nouuid`.
    - text: For damage, mend the storage, stop the workload and take a snapshot first. Then run `e2fsck` or `xfs_repair` on the unmounted device, with `-n` at first. A repair can discard files, and `xfs_repair -L` loses recent writes. Never format it.
      hazards: [deletes, restarts]
  cases:
    - title: The volume holds another filesystem than the one requested
      errors:
        kubernetes/kubernetes:
          - failed to mount the volume as "<type>", it already contains
      cause: The disk is already formatted or partitioned otherwise than the PV's `fsType` says. `mpath_member` means that the driver took one path in place of the multipath device.
      checks:
        - '`oc debug node/<node> -- chroot /host lsblk -f` shows what it holds.'
      steps:
        - Define the volume with the filesystem that it has, or mend the multipath setup. Do not wipe the disk unless you know that its data is unwanted.

- id: guide-mount-timeout
  kind: guide
  role: wrapper
  title: The pod timed out waiting for a volume to attach or mount
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-storage-issues.html
  errors:
    kubernetes/kubernetes:
      - Unable to attach or mount volumes
      - 'unmounted volumes=[<list>], unattached volumes=[<list>]: timed out waiting for the condition'
  cause: This event is only the kubelet's summary, repeated every two minutes. The volume at fault is under "unmounted volumes", and its real error is in another event or in the CSI driver's log.
  checks:
    - '`oc get events -n <namespace> --field-selector involvedObject.name=<pod>` shows FailedAttachVolume and MountVolume errors; `oc get volumeattachment | grep <pv>` shows where the volume is attached.'
  steps:
    - Mend the error in that event, or paste it for a specific guide. With none, read the log of the CSI node plugin on the pod's node.
    - text: 'If the volume holds very many files, set `fsGroupChangePolicy: OnRootMismatch` in the pod''s securityContext.'
      hazards: [restarts]

- id: guide-mount-cache-sync
  kind: guide
  role: side-remark
  title: The kubelet could not yet read a secret or config map for a volume
  errors:
    kubernetes/kubernetes:
      - 'failed to sync secret cache: timed out waiting for the condition'
      - 'failed to sync configmap cache: timed out waiting for the condition'
      - MountVolume.SetUp failed for volume <volume> object "<namespace>"/"<name>" not registered
  cause: The kubelet's watch on the object was not ready. That is common for a moment after a node starts, when many pods start together, or as a pod ends, and the mount is retried.
  checks:
    - '`oc get pod <pod> -n <namespace>` shows whether it went on to run.'
  steps:
    - If it did, nothing is needed. If pods stay in ContainerCreating, check the node's readiness, its load and its connection to the API server.

- id: guide-subpath-mount
  kind: guide
  title: A subPath mount fails because a file and a directory are confused
  url: https://docs.okd.io/latest/nodes/containers/nodes-containers-volumes.html
  errors:
    opencontainers/runc:
      - Are you trying to mount a directory onto a file (or vice-versa)?
      - error mounting <source> volume-subpaths <target> not a directory
    containers/crun:
      - volume-subpaths <target> Not a directory
    kubernetes/kubernetes:
      - failed to prepare subPath for volumeMount
      - failed to create subPath directory for volumeMount
  cause: The `subPath` is not a key of the ConfigMap or Secret, so the kubelet made a directory and tried to mount it over a file. On a claim, the kubelet could not create the directory, as on NFS with root_squash.
  checks:
    - '`oc describe configmap <name> -n <namespace>` lists the keys; compare the mount''s `subPath` and `mountPath`.'
  steps:
    - text: Set `subPath` to the exact key, and `mountPath` to the file's full path. On NFS, create the directory on the server first.
      hazards: [restarts]

- id: guide-host-path-missing
  kind: guide
  title: A hostPath or local volume's path does not exist on the node
  url: https://docs.okd.io/latest/storage/persistent_storage_local/persistent-storage-hostpath.html
  errors:
    kubernetes/kubernetes:
      - 'hostPath type check failed: <path> is not a directory'
      - 'hostPath type check failed: <path> is not a file'
      - MountVolume.NewMounter initialization failed for volume <volume> path <path> does not exist
  cause: The node that got the pod has no such path. It was made on another node only, the node was reinstalled, or a local disk is missing or has changed its name.
  checks:
    - '`oc debug node/<node> -- chroot /host ls -ld <path>` shows it.'
  steps:
    - Restore the disk or directory on that node, or keep the pod on the nodes that have it. On RHCOS, only /var and /etc are writable. An empty directory in place of a lost disk starts the application without its data.

- id: guide-volume-mode-mismatch
  kind: guide
  title: A block volume is mounted as a filesystem, or the reverse
  url: https://docs.okd.io/latest/storage/understanding-persistent-storage.html
  errors:
    kubernetes/kubernetes:
      - has volumeMode Block, but is specified in volumeMounts
      - has volumeMode Filesystem, but is specified in volumeDevices
  cause: 'A claim with `volumeMode: Block` goes under the container''s `volumeDevices`, and a filesystem claim under `volumeMounts`.'
  checks:
    - '`oc get pvc <pvc> -n <namespace> -o jsonpath=''{.spec.volumeMode}''` shows the mode.'
  steps:
    - text: Use the matching list in the pod, or create a new claim in the other mode. A claim's mode cannot be changed.
      hazards: [restarts]

- id: guide-volume-mount-undefined
  kind: guide
  title: A volume mount names no volume, or repeats a path
  url: https://docs.okd.io/latest/nodes/containers/nodes-containers-volumes.html
  errors:
    kubernetes/kubernetes:
      - 'volumeMounts[<n>].name: Not found'
      - 'volumeMounts[<n>].mountPath: Invalid value: <path> must be unique'
      - may not specify more than 1 ... volume type
      - cannot find volume "<name>" to mount into container
  cause: Each mount needs a volume of the same name, a path of its own, and one source. An invalid volume also makes its mounts "Not found", and `oc apply` can merge a new source with the old one.
  checks:
    - '`oc set volume deployment/<name> -n <namespace>` lists the live volumes and mounts.'
  steps:
    - text: Mend the first error in the message. To change a volume's source, give it a new name, or set the old source to `null` in the manifest.
      hazards: [restarts]

- id: guide-fuse-disconnected
  kind: guide
  title: A FUSE volume lost its mount process
  errors:
    golang/go:
      - '<path>: transport endpoint is not connected'
  cause: The volume is served by a process in the CSI node plugin, as with s3fs or blobfuse, and that pod restarted or was killed. Mounts that it served stay broken.
  checks:
    - '`oc get pods -n <driver-namespace> -o wide` shows restarts of the plugin on that node.'
  steps:
    - text: Recreate the application's pods on that node, so that the volume is mounted afresh. If the plugin was OOMKilled, raise its memory limit.
      hazards: [restarts]

- id: guide-volume-ownership-refused
  kind: guide
  title: The kubelet cannot change a volume's group or SELinux label
  errors:
    kubernetes/kubernetes:
      - applyFSGroup failed for vol
    cri-o/cri-o:
      - relabel failed <path> lsetxattr <path> read-only file system
      - relabel failed <path> lsetxattr <path> operation not permitted
      - relabel failed <path> lsetxattr <path> permission denied
      - SELinux relabeling of <path> is not allowed
  cause: 'OpenShift gives every pod an fsGroup and an SELinux label, and the node applies both to each file of a volume. The storage refuses: an NFS export squashes root, or the volume holds read-only entries such as a .snapshot directory.'
  checks:
    - '`oc get csidriver <driver> -o jsonpath=''{.spec.fsGroupPolicy}''` shows whether the group is applied.'
  steps:
    - 'Hide the snapshot directory on the storage system, and mark a read-only volume `readOnly: true` in the pod. For a squashed export, set its group on the server, and have the driver skip the change with `fsGroupPolicy: None`, which affects all its volumes.'

- id: guide-volume-unmount-busy
  kind: guide
  title: A volume cannot be unmounted because something on the node still uses it
  errors:
    kubernetes/kubernetes:
      - UnmountVolume.TearDown failed for volume <volume> target is busy
      - UnmountDevice failed for volume <volume> target is busy
      - UnmountVolume.TearDown failed for volume <volume> device or resource busy
      - is still mounted by other references
  cause: 'A process or another mount holds the path, often a monitoring, backup or security agent that mounts the host''s /var/lib/kubelet without `mountPropagation: HostToContainer`.'
  checks:
    - On the node, `sudo grep -l <volume> /proc/*/mountinfo` shows which processes see it.
  steps:
    - text: 'Restart that agent''s pod on the node, and give its mount `HostToContainer` propagation. The kubelet retries. Never remove the directory: that deletes the volume''s data.'
      hazards: [restarts]

- id: guide-volume-device-not-found
  kind: guide
  title: A volume is attached, but its device does not appear on the node
  errors:
    kubernetes-sigs/aws-ebs-csi-driver:
      - Failed to find device path <device> no device path for device
    kubernetes-sigs/azuredisk-csi-driver:
      - failed to find disk on lun
    kubernetes/cloud-provider-openstack:
      - Unable to find Device path for volume
  cause: Kubernetes records the disk as attached, but the node does not see it. The attachment is slow or stuck, or the disk was detached outside the cluster.
  checks:
    - Compare `oc get volumeattachment | grep <pv>` with the provider's console and `lsblk` on the node.
  steps:
    - text: If it lasts, cordon the node and delete the pod, so that the volume is attached elsewhere. Uncordon the node afterwards.
      hazards: [restarts]

- id: guide-mount-helper-missing
  kind: guide
  title: The node or CSI plugin has no mount helper for the file system
  errors:
    util-linux/util-linux:
      - you might need a /sbin/mount.<type> helper program
      - 'mount: <path> unknown filesystem type ''glusterfs'''
      - 'mount: <path> unknown filesystem type ''lustre'''
  cause: The mount runs where its helper or kernel module is missing. RHCOS has NFS and CIFS, but not GlusterFS or most vendors' clients, and packages cannot be added with dnf.
  checks:
    - '`oc get pv <pv> -o yaml` shows the volume''s type and driver.'
  steps:
    - Use the storage's CSI driver, which brings its own client, in a release that supports this OpenShift version.

- id: guide-nvme-fabrics-missing
  kind: guide
  title: A node has not loaded the NVMe over Fabrics module
  errors:
    linux-nvme/nvme-cli:
      - 'Failed to open /dev/nvme-fabrics: No such file or directory'
  cause: The CSI driver connects over NVMe/TCP or RDMA, and RHCOS does not load those kernel modules by default.
  checks:
    - Run `oc debug node/<node> -- chroot /host lsmod | grep nvme`.
  steps:
    - text: Run `modprobe nvme-tcp` on the node. To keep it, write that name to /etc/modules-load.d/nvme-tcp.conf with a MachineConfig; the pool's nodes reboot one at a time.
      hazards: [restarts]
