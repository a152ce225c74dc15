- id: guide-ebs-volume-in-use
  kind: guide
  title: An EBS volume is still attached to another instance
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-ebs.html
  errors:
    aws:
      - VolumeInUse <volume> is already attached to an instance
      - AttachVolume.Attach failed for volume <volume> VolumeInUse
    kubernetes-sigs/aws-ebs-csi-driver:
      - Could not attach volume <volume> to node <node> VolumeInUse
      - attachment of disk <volume> failed, expected device to be attached but was
  cause: An EBS volume attaches to one instance at a time, and the old node has not released it, or the attachment is stuck in EC2.
  checks:
    - Run `aws ec2 describe-volumes --volume-ids <volume> --query 'Volumes[].Attachments'` and `oc get volumeattachments | grep <pv>`.
  steps:
    - Let the old pod end; the detach follows within about six minutes.
    - text: If the old node is dead, stop its instance, and only then run `aws ec2 detach-volume --volume-id <volume>`. Detaching from a running instance can corrupt the file system.
      hazards: [restarts]
  cases:
    - title: The EBS volume behind a PersistentVolume no longer exists
      errors:
        aws:
          - Could not attach volume <volume> InvalidVolume.NotFound
          - AttachVolume.Attach failed for volume <volume> InvalidVolume.NotFound
      cause: The volume was deleted in AWS or is in another region or account, while its PersistentVolume remains.
      checks:
        - Run `aws ec2 describe-volumes --volume-ids <volume>` and `aws ec2 describe-snapshots --filters Name=volume-id,Values=<volume>`.
      steps:
        - Restore a snapshot or backup to a new volume, and bind a new PersistentVolume and claim to it. Without one, the data is lost.

- id: guide-csi-block-driver-rwx
  kind: guide
  title: A cloud disk cannot be ReadWriteMany
  errors:
    kubernetes-sigs/aws-ebs-csi-driver:
      - InvalidArgument desc = Volume capabilities not supported
    kubernetes-sigs/azuredisk-csi-driver:
      - 'mountVolume is not supported for access mode: MULTI_NODE_MULTI_WRITER'
    kubernetes-sigs/gcp-compute-persistent-disk-csi-driver:
      - specified multi writer with mount access type
  cause: The claim asks for ReadWriteMany from a block disk class, such as EBS, Azure Disk or Persistent Disk. Their file systems can be mounted on one node only.
  checks:
    - Run `oc get pvc <pvc> -n <namespace> -o jsonpath='{.spec.accessModes} {.spec.storageClassName}'`.
  steps:
    - text: 'Only if `oc get pvc` shows the claim as Pending, delete it and create it as ReadWriteOnce, or with a file class: EFS, Azure File, Filestore or CephFS. Deleting a Bound claim can delete its disk.'
      hazards: [deletes]

- id: guide-ebs-modification-limit
  kind: guide
  title: An EBS volume cannot be resized again yet
  errors:
    aws:
      - VolumeModificationRateExceeded
      - You've reached the maximum modification rate per volume limit
      - cannot be modified in modification state OPTIMIZING
  cause: AWS limits how often a volume is modified, and the last change must have finished.
  checks:
    - Run `aws ec2 describe-volumes-modifications --volume-ids <volume>`.
  steps:
    - Wait for the time in the message. The resizer retries by itself; next time, grow the claim in one step.

- id: guide-efs-mount-failed
  kind: guide
  title: An EFS volume cannot be mounted because its mount target is unreachable
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-aws-efs.html
  errors:
    aws/efs-utils:
      - Failed to resolve "<id>.efs.<region>.amazonaws.com"
      - check that your file system ID is correct, and ensure that the VPC has an EFS mount target
      - mount -t efs <arguments> Connection timed out
      - mount -t efs <arguments> Connection reset by peer
      - Mount attempt <count> failed due to timeout after
  cause: The file system has no mount target in the node's zone, the target's security group does not allow NFS from the nodes, or the VPC's DNS host names are off.
  checks:
    - Run `aws efs describe-mount-targets --file-system-id <id>` and `aws efs describe-mount-target-security-groups --mount-target-id <target>`.
  steps:
    - Create a mount target in each of the workers' subnets, and allow TCP 2049 from the machine network in its security group. The mount is retried.
  cases:
    - title: EFS refuses the mount
      errors:
        aws/efs-utils:
          - 'mount.nfs4: access denied by server while mounting 127.0.0.1:/'
      cause: The file system's policy does not allow this client, or the access point is gone or its directory cannot be created.
      checks:
        - Run `aws efs describe-file-system-policy --file-system-id <id>` and `aws efs describe-access-points --file-system-id <id>`.
      steps:
        - Allow elasticfilesystem:ClientMount and ClientWrite in the policy, and see that the volume's handle names an existing access point.

- id: guide-efs-set-up
  kind: guide
  title: Set up shared storage with Amazon EFS
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-aws-efs.html
  tasks:
    - set up EFS on OpenShift
    - get ReadWriteMany storage on AWS
    - install the AWS EFS CSI driver
    - use EFS on ROSA
  cause: The EFS driver is an optional operator, and it uses a file system that you create.
  steps:
    - Create the file system in the cluster's VPC, with a mount target in each worker subnet that allows TCP 2049 from the nodes.
    - Install the AWS EFS CSI Driver Operator, giving it an IAM role on STS clusters, and create a ClusterCSIDriver named efs.csi.aws.com.
    - 'Create a storage class with the provisioner efs.csi.aws.com and the parameters `provisioningMode: efs-ap`, `fileSystemId` and `directoryPerms`.'

- id: guide-efs-provisioning-denied
  kind: guide
  title: The EFS driver cannot create an access point
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-aws-efs.html
  errors:
    kubernetes-sigs/aws-efs-csi-driver:
      - Access Denied. Please ensure you have the right AWS permissions
      - 'File System does not exist: Resource was not found'
      - failed to provision volume with StorageClass <class> Access Denied. Please ensure you have the right AWS permissions
      - Failed to locate a free GID for given file system
    aws:
      - AccessPointLimitExceeded
  cause: Each claim becomes an access point on the storage class's file system. The driver's role may not create one, the fileSystemId is wrong, or the file system has run out of access points or group IDs.
  checks:
    - Run `oc logs -n openshift-cluster-csi-drivers deploy/aws-efs-csi-driver-controller -c csi-driver` and `aws efs describe-access-points --file-system-id <id>`.
  steps:
    - Give the driver's role elasticfilesystem:CreateAccessPoint, DeleteAccessPoint, TagResource and the Describe actions. On STS clusters, its trust policy must name the controller's service account.
    - For a wrong or full file system, make a new storage class with another fileSystemId.

- id: guide-azure-disk-attach
  kind: guide
  title: An Azure disk cannot be attached to the node
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-azure.html
  errors:
    azure:
      - AttachVolume.Attach failed for volume <volume> The maximum number of data disks
      - The maximum number of data disks allowed to be attached to a VM of this size is
      - Disk <name> cannot be attached to the VM because it is not in the same zone
      - Requested operation cannot be performed because the VM size <size> does not support the storage account type
  cause: The VM's size allows no more data disks or no premium disks, or the disk is in another zone.
  checks:
    - Run `oc get csinode <node> -o yaml` for the limit, and `az disk show --ids <disk-id> --query '[zones,sku.name,managedBy]'`.
  steps:
    - 'Add nodes of a larger size with premium storage, in the disk''s zone, and move the pod there. Use `volumeBindingMode: WaitForFirstConsumer` for new classes.'

- id: guide-smb-mount-failed
  kind: guide
  title: An SMB or Azure File share refuses the mount's credentials
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-smb-cifs.html
  errors:
    cifs-utils:
      - 'mount error(13): Permission denied'
  cause: The server refused the user, password or domain in the volume's secret. For Azure File, the account key was rotated, or the storage account's firewall or security settings exclude the nodes.
  checks:
    - Run `oc debug node/<node> -- chroot /host dmesg | grep -i cifs` for the server's status code, and find the secret in the PersistentVolume's `nodeStageSecretRef`.
  steps:
    - Correct username and password, or azurestorageaccountname and azurestorageaccountkey, in that secret. The mount is retried.
    - For Azure File, allow the workers' subnet and shared-key access on the storage account. Nodes in FIPS mode cannot use NTLM; use NFS shares there.
  cases:
    - title: The node cannot reach the SMB server
      errors:
        cifs-utils:
          - 'mount error(115): Operation now in progress'
          - 'mount error(113): could not connect to'
          - 'mount error(112): Host is down'
          - 'mount error: could not resolve address for'
      cause: The server's name does not resolve from the node, TCP 445 is blocked, or the two share no SMB version.
      checks:
        - Run `oc debug node/<node> -- chroot /host curl -v -m 5 telnet://<server>:445`.
      steps:
        - Open 445 from the nodes, use the server's full name, and for a private endpoint link its DNS zone to the VNet. The server must offer SMB 2.1 or later.
    - title: The SMB share or folder does not exist
      errors:
        cifs-utils:
          - 'mount error(2): No such file or directory Refer to the mount.cifs'
          - '-t cifs <arguments> mount error(2): No such file or directory'
      cause: The share or subfolder in the volume's source is misspelt or was deleted. On a node in FIPS mode, a missing NTLM algorithm gives the same error.
      checks:
        - Run `smbclient -L //<server> -U <user>`, and look for "could not allocate" in the node's `dmesg`.
      steps:
        - Create the share, or make a new PersistentVolume with the right `source`. Under FIPS, use Kerberos or NFS.

- id: guide-azure-file-storage-account
  kind: guide
  title: The Azure File driver cannot create or reach its storage account
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-azure-file.html
  errors:
    kubernetes-sigs/azurefile-csi-driver:
      - failed to ensure storage account
      - failed to provision volume with StorageClass <class> failed to ensure storage account
      - failed to create file share <name> on account
      - could not get storage key for storage account
  cause: The driver finds or creates a storage account and then a share in it. Its identity lacks rights there, the account's firewall blocks it, or a policy forbids the account.
  checks:
    - Run `oc describe pvc <pvc> -n <namespace>` for Azure's error code.
  steps:
    - Create a storage account that meets your policies and admits the cluster's subnets, give the cluster's identity Storage Account Contributor on it, and name it in a new class's `storageAccount` and `resourceGroup`.

- id: guide-gcp-pd-machine-type
  kind: guide
  title: A Google Cloud disk type does not fit the node's machine type
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-gcp-pd.html
  errors:
    gcp:
      - disk type cannot be used by <type> machine type
      - AttachVolume.Attach failed for volume <volume> disk type cannot be used by
      - features are not compatible for creating instance
  cause: 'Newer machine series take only some disk types: N4 and C4 only Hyperdisk, and C3 no pd-standard. The default class standard-csi makes pd-standard disks.'
  checks:
    - Run `oc get storageclass <class> -o jsonpath='{.parameters.type}'` and `oc get nodes -L node.kubernetes.io/instance-type`.
  steps:
    - Use a class with a `type` that the series supports, such as hyperdisk-balanced. For an existing disk, run the pod on an older series, or restore a snapshot into the new class.

- id: guide-vsphere-csi-no-shared-datastore
  kind: guide
  title: The vSphere CSI driver finds no datastore that every node can use
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-vsphere.html
  errors:
    kubernetes-sigs/vsphere-csi-driver:
      - failed to get shared datastores in kubernetes cluster
      - no shared datastores found
      - No compatible datastore found for storagePolicy
      - No compatible datastores found for accessibility requirements
      - failed to get shared datastores for topology
  cause: A volume must lie on a datastore that fits the class's storage policy and is mounted on the ESXi host of every node. One host lacks it, the datastore lost its tag, or a node's VM cannot be found.
  checks:
    - Run `oc logs -n openshift-cluster-csi-drivers deploy/vmware-vsphere-csi-driver-controller -c csi-driver`, and check the policy's compatible datastores in vCenter.
  steps:
    - Mount the datastore on all those hosts, give it the policy's tag, and let the account see it. For nodes in several vSphere clusters, define zones.

- id: guide-vsphere-disk-uuid
  kind: guide
  title: A vSphere VM lacks disk.EnableUUID, so its volumes are not found
  url: https://docs.okd.io/latest/installing/installing_vsphere/using-vsphere-problem-detector-operator.html
  errors:
    kubernetes-sigs/vsphere-csi-driver:
      - 'NotFound desc = disk: <id> not attached to node'
    openshift/vsphere-problem-detector:
      - has empty disk.enableUUID
      - has disk.enableUUID = FALSE
    openshift/assisted-service:
      - VSphere disk.EnableUUID isn't enabled for this virtual machine
  cause: The node finds an attached disk by its UUID, which vSphere shows only when the VM has disk.EnableUUID set to TRUE.
  checks:
    - Run `govc vm.info -e <vm> | grep -i enableuuid`.
  steps:
    - text: 'One node at a time: drain it, power the VM off, run `govc vm.change -vm <vm> -e disk.EnableUUID=TRUE`, power it on and uncordon it. Wait until it is Ready, and etcd and any storage cluster are healthy, before the next. Set it on the template too.'
      hazards: [restarts]

- id: guide-vsphere-csi-attach
  kind: guide
  title: vSphere cannot attach a volume because its disk is locked or in use
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-vsphere.html
  errors:
    vcenter:
      - CnsFault <detail> The resource 'volume' is in use
      - AttachVolume.Attach failed for volume <volume> The resource 'volume' is in use
      - Failed to add disk 'scsi0:<unit>'
    kubernetes-sigs/vsphere-csi-driver:
      - failed to attach cns volume
      - AttachVolume.Attach failed for volume <volume> failed to attach cns volume
  cause: The disk is still attached to another VM or held by a VM snapshot, often a backup tool's. A mismatch in changed block tracking between disk and VM also stops the attach.
  checks:
    - Run `oc get volumeattachments | grep <pv>`. In vCenter, read the failed task and find the volume's VM under Container Volumes.
  steps:
    - Let the old pod end, and keep cluster nodes out of VM-level snapshots and backups. Have the vSphere administrator consolidate existing snapshots.
    - text: If the disk stays on a VM that is powered off or has unmounted it, remove it from that VM in vCenter, without deleting its files.
      hazards: [restarts]

- id: guide-vsphere-csi-node-vm-missing
  kind: guide
  title: The vSphere CSI driver cannot find a node's VM
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-vsphere.html
  errors:
    openshift/vmware-vsphere-csi-driver-operator:
      - unable to find VM <name> by UUID
    kubernetes-sigs/vsphere-csi-driver:
      - failed to find VirtualMachine for node
      - AttachVolume.Attach failed for volume <volume> failed to find VirtualMachine for node
  cause: The node's VM is not in the configured datacenter, the account cannot see it, or the node is no vSphere VM. The driver needs every node to be one.
  checks:
    - Compare `oc get nodes -o custom-columns=NAME:.metadata.name,ID:.spec.providerID` with `govc vm.info <vm>`.
  steps:
    - Give the account read access to the VM's folder, host and datacenter, or move the VM back to the configured datacenter.
    - text: If the VM is gone for good, remove its worker with `oc delete node <node>`.
      hazards: [deletes]

- id: guide-vsphere-csi-third-party
  kind: guide
  title: Another vSphere CSI driver blocks Red Hat's and the update
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-vsphere.html
  errors:
    openshift/vmware-vsphere-csi-driver-operator:
      - found existing unsupported csi.vsphere.vmware.com driver
  cause: VMware's own build of the driver is installed under the same name, so the storage operator will not install its own, and blocks minor updates.
  checks:
    - Run `oc get csidriver csi.vsphere.vmware.com -o yaml` and `oc get pods -A | grep vsphere-csi`.
  steps:
    - text: Remove that driver's Deployment, DaemonSet, config maps and secrets, then run `oc delete csidriver csi.vsphere.vmware.com`. Leave volumes and claims alone. Nothing can be attached until Red Hat's driver has started.
      hazards: [deletes]

- id: guide-cinder-volume-state
  kind: guide
  title: Cinder refuses to attach or create a volume
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-cinder.html
  errors:
    openstack:
      - 'Invalid volume: <detail> status must be available'
      - AttachVolume.Attach failed for volume <volume> status must be available
      - 'Invalid input received: Availability zone <zone> is invalid'
      - Invalid volume <detail> are not in the same availability_zone
  cause: The volume is still in-use, reserved or detaching from an earlier attachment, or Cinder has no availability zone with the name of the node's Nova zone.
  checks:
    - Run `openstack volume show <id> -c status -c attachments` and `openstack availability zone list --volume`.
  steps:
    - For zones, make a storage class whose `availability` parameter names a real Cinder zone.
    - text: For a stale attachment, make sure that the old server is shut off or has unmounted the volume, or its file system can be corrupted. Then run `openstack server remove volume <server> <id>`.
      hazards: [restarts]

- id: guide-manila-share-type
  kind: guide
  title: The Manila driver cannot list share types or create a share
  url: https://docs.okd.io/latest/storage/container_storage_interface/persistent-storage-csi-manila.html
  errors:
    openshift/csi-driver-manila-operator:
      - cannot list available share types
      - ManilaControllerDegraded
    kubernetes/cloud-provider-openstack:
      - manila.csi.openstack.org <detail> failed to create a share
  cause: The operator makes a class for each Manila share type. Manila refuses the cluster's credentials or certificate, or has no backend or quota for the share.
  checks:
    - With the cluster's clouds.yaml, run `openstack share type list` and `openstack share message list`.
  steps:
    - Mend the project's access, quota or backend as the message says. Nodes also need a port on the storage network to mount shares.

- id: guide-trident-no-backend
  kind: guide
  product: trident
  title: Trident has no backend that fits the storage class
  errors:
    NetApp/trident:
      - no available backends for storage class
  cause: No online backend has a pool that matches the class's backendType and selector, and the claim's access mode.
  checks:
    - Run `oc get tridentbackendconfigs -n trident` and `tridentctl get storageclass <class> -n trident -o yaml`, which lists the matching pools.
  steps:
    - Mend a failed backend, or make a class whose parameters match one. A ReadWriteMany file system needs a NAS driver such as ontap-nas.
  cases:
    - title: Trident cannot log in to or use the ONTAP SVM
      errors:
        NetApp/trident:
          - problem initializing storage driver
          - error reading SVM details
          - could not create Data ONTAP API client
          - no NAS data LIFs found on SVM
      cause: The management LIF cannot be reached on 443, the credentials are refused, or the SVM lacks an aggregate or a data LIF for the protocol.
      checks:
        - Run `oc describe tridentbackendconfig <name> -n trident` and `oc logs -n trident deploy/trident-controller -c trident-main`.
      steps:
        - Correct managementLIF, svm or the credentials secret, unlock the ONTAP account, and assign an aggregate and a data LIF to the SVM.
    - title: ONTAP refuses to create Trident's volume
      errors:
        NetApp/trident:
          - Failed to create volume <name> on storage pool <pool> from backend
      cause: 'ONTAP''s own reason ends the message: usually no room in the aggregate, the SVM''s volume limit, or an export or snapshot policy that does not exist.'
      checks:
        - Run `oc describe pvc <pvc> -n <namespace>`.
      steps:
        - Add space, raise the limit, or correct the policy's name in the TridentBackendConfig. Provisioning is retried.

- id: guide-trident-iscsi-node
  kind: guide
  product: trident
  title: A node is not prepared for Trident's iSCSI volumes
  errors:
    NetApp/trident:
      - multipath device not found when it is expected
      - 'multipathd: unsupported find_multipaths'
      - open-iscsi tools not found on host
  cause: Trident needs iscsid and multipathd running on each node, with `find_multipaths no`. RHCOS does not have that by default.
  checks:
    - Run `oc debug node/<node> -- chroot /host sh -c 'systemctl is-active iscsid multipathd; cat /etc/multipath.conf'`.
  steps:
    - text: Add a MachineConfig that enables both services and writes that setting to /etc/multipath.conf. The pool's nodes drain and reboot in turn. Blacklist the nodes' other disks in that file, such as the boot disk and those of ODF or local storage, or multipath takes them over.
      hazards: [restarts]

- id: guide-secrets-store-aws-role
  kind: guide
  product: secrets-store-csi
  title: The pod's service account has no IAM role that can read the AWS secret
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-secrets-store.html
  errors:
    aws/secrets-store-csi-driver-provider-aws:
      - An IAM role must be associated with service account
      - Failed to fetch secret from all regions
      - failed to mount secrets store objects for pod <pod> An IAM role must be associated
      - failed to mount secrets store objects for pod <pod> Failed to fetch secret from all regions
  cause: The AWS provider acts as the pod's service account, which names no role, or one that cannot read the secret in that region.
  checks:
    - Run `oc get serviceaccount <name> -n <namespace> -o yaml`, and read `region` and `objectName` in the SecretProviderClass.
  steps:
    - Run `oc annotate serviceaccount <name> -n <namespace> eks.amazonaws.com/role-arn=<arn>`. The role must trust that account and allow secretsmanager:GetSecretValue and DescribeSecret.

- id: guide-csi-inline-volume-profile
  kind: guide
  title: A pod's inline CSI volume is refused by the driver's security profile
  url: https://docs.okd.io/latest/storage/container_storage_interface/ephemeral-storage-csi-inline.html
  errors:
    openshift/kubernetes:
      - uses an inline volume provided by CSIDriver <driver> and namespace <name> has a pod security enforce level that is lower than
  cause: A CSIDriver without the label security.openshift.io/csi-ephemeral-volume-profile counts as privileged, so its inline volumes are refused in ordinary namespaces.
  checks:
    - Run `oc get csidriver <driver> --show-labels`.
  steps:
    - If the driver is safe for any pod to use, run `oc label csidriver <driver> security.openshift.io/csi-ephemeral-volume-profile=restricted`.

- id: guide-csi-sidecar-cannot-connect
  kind: guide
  role: consequence
  title: A CSI sidecar cannot reach its driver's socket
  errors:
    kubernetes-csi/csi-lib-utils:
      - Still connecting to unix:///csi/csi.sock
      - Still connecting to unix:///var/lib/csi/sockets/pluginproxy/csi.sock
      - '"Still connecting" address="unix:///<path>/csi.sock'
      - Lost connection to CSI driver, exiting
  cause: The driver's own container in the same pod has not started or keeps crashing, so nothing listens on the socket. If it runs, SELinux keeps an unprivileged sidecar from the socket of a privileged driver.
  checks:
    - '`oc logs <pod> -n <namespace> -c <driver-container> --previous` shows the driver''s error.'
  steps:
    - Mend that error, usually credentials or the way to the storage API.
    - text: If the driver is healthy, turn on its chart's OpenShift or SELinux option, which runs the sidecars privileged too. That gives them root on the node.
      hazards: [restarts]

- id: guide-csi-topology-missing
  kind: guide
  title: A volume cannot be provisioned because the node has no topology for the driver
  errors:
    kubernetes-csi/external-provisioner:
      - error generating accessibility requirements
      - no topology key found on CSINode
      - no available topology found
  cause: The driver's node plugin has not registered on the chosen node, so its CSINode has no topology keys; or the storage class's `allowedTopologies` names a zone without such nodes.
  checks:
    - '`oc get csinode <node> -o yaml` lists the drivers and keys.'
  steps:
    - 'Get the node plugin''s pod running there: it may lack a toleration, an SCC or its credentials. Otherwise use a class with `volumeBindingMode: WaitForFirstConsumer` and the right zones.'

- id: guide-ebs-metadata-unreachable
  kind: guide
  title: An AWS driver or controller cannot reach instance metadata from its pod
  errors:
    kubernetes-sigs/aws-ebs-csi-driver:
      - could not get EC2 instance identity metadata
    aws/aws-sdk-go:
      - 'EC2MetadataError: failed to make EC2Metadata request'
      - failed to introspect vpcID from EC2Metadata
      - failed to introspect region from EC2Metadata
  cause: OpenShift blocks the instance metadata service for pods that are not on the host network. Software written for EKS falls back to it for its region, VPC and credentials.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -E ''hostNetwork|AWS_''` shows what it is given.'
  steps:
    - text: Set the region (`AWS_REGION`) and VPC in its settings, and give it credentials through an IAM role for its service account or a CredentialsRequest. Prefer Red Hat's operator for the driver where there is one.
      hazards: [restarts]

- id: guide-nfs-provisioner-mount
  kind: guide
  title: The NFS CSI driver cannot create a volume's directory on the share
  errors:
    kubernetes-csi/csi-driver-nfs:
      - 'failed to make subdirectory: mkdir <path> permission denied'
      - 'failed to make subdirectory: mkdir <path> read-only file system'
    kubernetes-sigs/nfs-subdir-external-provisioner:
      - unable to create directory to provision new pv
  cause: The provisioner makes one directory for each claim, and the export does not let it write. The server squashes root, exports read-only, or the directory belongs to another user.
  checks:
    - On the server, run `exportfs -v` and `ls -ldn <export>`.
  steps:
    - Export it `rw`, and make the directory writable for the provisioner's user, which is the anonymous user under `root_squash`. `no_root_squash` also works, but lets root on any allowed host read all of it.

- id: guide-longhorn-node-prerequisite
  kind: guide
  title: Longhorn does not start because iSCSI is not usable on the node
  errors:
    longhorn/longhorn-manager:
      - please make sure you have iscsiadm/open-iscsi installed on the host
      - failed to check environment, please make sure you have iscsiadm
  cause: Longhorn attaches volumes through the host's iscsid. RHCOS includes it but does not enable it, and Longhorn's pods need the privileged SCC to enter the host's namespaces.
  checks:
    - Run `oc debug node/<node> -- chroot /host systemctl status iscsid`.
  steps:
    - text: Install the chart with `openshift.enabled=true`, and enable iscsid.service with a MachineConfig. The pool's nodes reboot one at a time; start only while etcd and any replicated storage on them are healthy.
      hazards: [restarts]

- id: guide-vsphere-csi-session-expired
  kind: guide
  title: The vSphere CSI driver's vCenter session is no longer valid
  errors:
    kubernetes-sigs/vsphere-csi-driver:
      - 'rpc error: <detail> ServerFaultCode: NotAuthenticated'
      - 'rpc error: <detail> ServerFaultCode: The session is not authenticated'
      - failed to provision volume with StorageClass <class> NotAuthenticated
  cause: vCenter was restarted, or the account's password changed, and the driver still uses its old session.
  checks:
    - Check that the account in the vsphere-creds secret in kube-system can log in and is not locked.
  steps:
    - text: Correct that secret if need be, then run `oc rollout restart deployment/vmware-vsphere-csi-driver-controller -n openshift-cluster-csi-drivers`. Mounted volumes are not affected.
      hazards: [restarts]
