- id: guide-cdi-storage-profile
  kind: guide
  product: virtualization
  title: CDI cannot choose an access mode for the disk
  url: https://docs.okd.io/latest/virt/storage/virt-configuring-storage-profile.html
  errors:
    kubevirt/containerized-data-importer:
      - ErrClaimNotValid
      - no accessMode defined on StorageProfile for
      - cannot get access mode from StorageProfile
      - no accessMode specified in StorageProfile
      - DataVolume.storage spec is missing accessMode and volumeMode
      - CDIStorageProfilesIncomplete
  cause: CDI takes the access and volume modes from the storage class's StorageProfile, which is empty for a provisioner that it does not know.
  checks:
    - '`oc get storageprofile <class> -o yaml` has no `claimPropertySets` in its status.'
  steps:
    - 'Set what the storage supports: `oc patch storageprofile <class> --type merge -p ''{"spec":{"claimPropertySets":[{"accessModes":["ReadWriteOnce"],"volumeMode":"Filesystem"}]}}''`. Live migration needs `ReadWriteMany`.'
  cases:
    - title: There is no default storage class for VM disks
      url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/CDINoDefaultStorageClass.md
      errors:
        kubevirt/containerized-data-importer:
          - spec is missing accessMode and no storageClass to choose profile
          - CDINoDefaultStorageClass
      cause: The DataVolume names no storage class, and the cluster has no default.
      checks:
        - '`oc get storageclass`'
      steps:
        - 'Mark one for VMs: `oc annotate storageclass <class> storageclass.kubevirt.io/is-default-virt-class=true`.'
    - title: Several storage classes are the default for VM disks
      url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/CDIMultipleDefaultVirtStorageClasses.md
      errors:
        kubevirt/containerized-data-importer:
          - CDIMultipleDefaultVirtStorageClasses
      cause: More than one class has the annotation `storageclass.kubevirt.io/is-default-virt-class`, so new disks get the newest of them.
      checks:
        - '`oc get storageclass -o yaml` shows the annotations.'
      steps:
        - For all but one, run `oc annotate storageclass <class> storageclass.kubevirt.io/is-default-virt-class=false --overwrite`. Existing disks stay where they are.

- id: guide-cdi-disk-too-small
  kind: guide
  product: virtualization
  title: The image's virtual size is larger than the DataVolume
  url: https://docs.okd.io/latest/virt/storage/virt-reserving-pvc-space-fs-overhead.html
  errors:
    kubevirt/containerized-data-importer:
      - is larger than the reported available storage
      - A larger PVC is required
      - A larger PVC is required <x> Unable to convert source data to target format
      - Unable to convert source data to target format <x> A larger PVC is required
      - DataVolume too small to contain image
      - virtual image size <n> is larger than available size
      - 'unable to write to file <x> /scratch/tmpimage: no space left on device'
      - /data/disk.img <x> No space left on device
      - 'qemu-img: error while writing <x> No space left on device'
  cause: The claim must hold the image's virtual size, not its file size, plus about 6% on a file system volume.
  checks:
    - '`qemu-img info <image>` shows the virtual size.'
  steps:
    - text: Delete the failed DataVolume and create it larger. Ask through `spec.storage`, which adds the overhead, and not `spec.pvc`. If it comes from a VM's `dataVolumeTemplates`, correct the VM first. Never delete one whose disk a VM has used.
      hazards: [deletes]
    - If a claim of the right size still fills, raise `filesystemOverhead` for its class in the HyperConverged.
  cases:
    - title: The clone's target is smaller than its source
      errors:
        kubevirt/containerized-data-importer:
          - target resources requests storage size is smaller than the source
          - CloneValidationFailed
      cause: A clone needs at least the source claim's size, and the same content type.
      checks:
        - '`oc get pvc <source> -n <source-namespace>` shows the size.'
      steps:
        - text: Delete the failed target DataVolume, never the source, and create it with that size or more, or without a size under `spec.storage`.
          hazards: [deletes]

- id: guide-cdi-import-failed
  kind: guide
  role: wrapper
  product: virtualization
  title: CDI's importer cannot fetch the disk image
  url: https://docs.okd.io/latest/virt/support/virt-troubleshooting.html
  errors:
    kubevirt/containerized-data-importer:
      - Unable to connect to http data source
      - 'Unable to connect to http data source <x> dial tcp: lookup <host> no such host'
      - Unable to connect to http data source <x> dial tcp <address> i/o timeout
      - HTTP request errored <x> containerized-data-importer
      - 'Unable to process data: Unable to transfer source data to'
      - failed to pull image <x> registry-datasource
      - Unable to connect to s3 data source
      - CDIDataVolumeUnusualRestartCount
      - ImportFailed <x> DataVolume
      - Failed to import into PVC
    kubevirt/kubevirt:
      - DataVolumeError
  cause: The importer pod cannot download the source. The URL is wrong or needs credentials, or DNS, a proxy or a network policy is in the way. It retries without end.
  checks:
    - '`oc describe dv <name> -n <namespace>` and `oc logs -n <namespace> -l cdi.kubevirt.io=importer` end with the real error.'
  steps:
    - text: Mend the network, or delete the failed DataVolume and create it with the right `url` and `secretRef`. Its source cannot be edited. If it comes from a VM's `dataVolumeTemplates`, correct the VM first. Never delete one whose disk a VM has used.
      hazards: [deletes]
  cases:
    - title: CDI's importer does not trust the image server's certificate
      when:
        - x509
      errors:
        kubevirt/containerized-data-importer:
          - 'Unable to connect to http data source <x> x509: certificate signed by unknown authority'
          - 'Unable to transfer source data to scratch space <x> x509: certificate signed by unknown authority'
      cause: The web server or registry has a private CA that the importer was not given.
      checks:
        - Read the DataVolume's `spec.source` for a `certConfigMap`.
      steps:
        - text: 'Put the CA in a ConfigMap in the same namespace, and recreate the failed DataVolume with it as `certConfigMap`. For a registry, `pullMethod: node` uses the node''s trust and pull secret. Never delete a DataVolume whose disk a VM has used.'
          hazards: [deletes]
    - title: The disk image's URL is wrong or needs credentials
      when:
        - expected status code 200, got 404
        - expected status code 200, got 403
        - expected status code 200, got 401
      errors:
        kubevirt/containerized-data-importer:
          - Unable to connect to http data source <x> expected status code 200, got
      cause: The web server answered, but not with the image. Distributions remove old images, signed links expire, and a private server needs a login.
      checks:
        - Run `curl -IL <url>` with the DataVolume's URL.
      steps:
        - text: Delete the failed DataVolume and create it with a current `url`, or a `secretRef` that has `accessKeyId` and `secretKey`. If it comes from a VM's `dataVolumeTemplates`, correct the VM first. Never delete one whose disk a VM has used.
          hazards: [deletes]
    - title: The registry refuses CDI's importer
      when:
        - unauthorized
        - authentication required
        - manifest unknown
      errors:
        kubevirt/containerized-data-importer:
          - Failed to read registry image <x> unauthorized
      cause: The importer pod does not use the cluster's pull secret or mirrors unless the node pulls for it. The tag may also be wrong.
      checks:
        - Read `spec.source.registry` in the DataVolume.
      steps:
        - text: 'Recreate the failed DataVolume with `pullMethod: node`, or a `secretRef` that has `accessKeyId` and `secretKey`. Never delete one whose disk a VM has used.'
          hazards: [deletes]

- id: guide-cdi-convert-failed
  kind: guide
  role: wrapper
  product: virtualization
  title: CDI cannot convert the image into the VM's disk
  errors:
    kubevirt/containerized-data-importer:
      - Unable to convert source data to target format
      - could not convert image to raw
      - qemu-img execution failed
      - is invalid because it has invalid backing file
  cause: '`qemu-img` failed. The image is truncated, has a backing file or is an archive, the volume filled, or the importer ran out of memory on slow storage (`signal: killed`).'
  checks:
    - '`oc logs -n <namespace> -l cdi.kubevirt.io=importer --previous`, and `qemu-img check <image>` on the source.'
  steps:
    - Flatten the image with `qemu-img convert -O qcow2`, and import that into a large enough DataVolume.
    - If it was killed, raise the memory limit in the HyperConverged's `spec.resourceRequirements.storageWorkloads`.
  cases:
    - title: The image's download broke off during conversion
      when:
        - curl_easy_perform
      errors:
        libguestfs/nbdkit:
          - 'nbdkit: curl <x> error: pread'
      cause: CDI streams the image with many range requests, and the server, a mirror or a proxy dropped one.
      checks:
        - Download the same URL with `curl` from a pod in that namespace.
      steps:
        - Serve the image from a nearby web server or registry, or download it and use `virtctl image-upload`.
    - title: CDI's importer or upload server ran out of memory
      when:
        - 'signal: killed'
        - OOMKilled
      errors:
        kubernetes/kubernetes:
          - cdi-upload <x> OOMKilled
      cause: The pod's memory limit is small, and the page cache counts towards it while slow storage, such as NFS, falls behind.
      checks:
        - '`oc describe pod <pod> -n <namespace>` shows `OOMKilled`.'
      steps:
        - Raise the memory limit in the HyperConverged's `spec.resourceRequirements.storageWorkloads` (upstream, the CDI resource's `podResourceRequirements`), and run it again.
    - title: The volume's file system does not support direct I/O
      errors:
        qemu/qemu:
          - file system may not support O_DIRECT
          - filesystem does not support O_DIRECT
      cause: '`qemu-img` opens the disk with `O_DIRECT`, which tmpfs and some FUSE and NFS mounts refuse.'
      checks:
        - '`oc get storageclass <class> -o yaml` shows the provisioner and mount options.'
      steps:
        - Use a block volume, or a storage class on XFS, ext4 or NFS 4.

- id: guide-cdi-datavolume-refused
  kind: guide
  product: virtualization
  title: The DataVolume cannot be changed, or its claim already exists
  errors:
    kubevirt/containerized-data-importer:
      - 'admission webhook "datavolume-validate.cdi.kubevirt.io" denied the request: Destination PVC <name> already exists'
      - 'admission webhook "datavolume-validate.cdi.kubevirt.io" denied the request: Cannot update DataVolume Spec'
      - Cannot update DataVolume Spec
      - already exists and is not managed by DataVolume
  cause: A DataVolume fills a new claim of its own name once, and its spec is fixed afterwards. Deleting it deletes the disk.
  checks:
    - '`oc get dv,pvc -n <namespace>`'
  steps:
    - To use the existing disk, name it in the VM as a `persistentVolumeClaim` volume. To grow it, edit the claim. For another source, create a DataVolume with a new name.

- id: guide-cdi-scratch-space
  kind: guide
  role: side-remark
  product: virtualization
  title: CDI needs a scratch volume for this import
  url: https://docs.okd.io/latest/virt/storage/virt-preparing-cdi-scratch-space.html
  errors:
    kubevirt/containerized-data-importer:
      - scratch space required and none found
      - persistentvolumeclaim <name>-scratch not found
  cause: Some imports are first downloaded to a second claim of the same size. The importer exits once to ask for it, which is normal. It is stuck only if that claim stays Pending.
  checks:
    - '`oc get pvc -n <namespace>` shows the `-scratch` claim.'
  steps:
    - Set the HyperConverged's `spec.scratchSpaceStorageClass` to a class that provisions file system volumes, and leave quota for both claims.

- id: guide-cdi-wait-for-consumer
  kind: guide
  product: virtualization
  title: The DataVolume waits for a VM to use it
  errors:
    kubevirt/containerized-data-importer:
      - PendingPopulation
      - DataVolume <x> WaitForFirstConsumer
      - cannot upload to DataVolume in <phase> phase, make sure the PVC is Bound
  cause: The storage class binds a volume only when a pod needs it, so CDI waits in order to put the disk on the VM's node. Nothing has failed.
  checks:
    - '`oc get storageclass` shows `WaitForFirstConsumer`.'
  steps:
    - 'Start the VM. For a disk with no VM, create the DataVolume with the annotation `cdi.kubevirt.io/storage.bind.immediate.requested: "true"`, or upload with `--force-bind`.'

- id: guide-cdi-upload-failed
  kind: guide
  product: virtualization
  title: virtctl cannot upload the image through CDI's upload proxy
  errors:
    kubevirt/kubevirt:
      - uploadproxy URL not found
      - 'cdi-uploadproxy <x> x509: certificate signed by unknown authority'
      - Uploading data to <x> unexpected return value
      - v1beta1/upload-async <x> x509
      - unexpected return value <n> Saving stream failed
      - unexpected return value 502
      - unexpected return value 504
  cause: The client talks to the `cdi-uploadproxy` route directly. It cannot find that route, does not trust the ingress certificate, or a load balancer cut the transfer.
  checks:
    - '`oc get route cdi-uploadproxy -n openshift-cnv` and `oc logs -n <namespace> -l cdi.kubevirt.io=cdi-upload-server`.'
  steps:
    - Trust the ingress CA on your machine, and pass `--uploadproxy-url=https://<route-host>`. For 502 or 504, raise the load balancer's timeout or import from a URL.
  tasks:
    - upload a disk image to OpenShift Virtualization
    - upload a qcow2 or ISO with virtctl
  cases:
    - title: CDI's upload pod does not become ready
      errors:
        kubevirt/kubevirt:
          - Waiting for PVC <name> upload pod to be ready <x> timed out waiting for the condition
          - Waiting for PVC <name> upload pod to be ready <x> context deadline exceeded
      cause: The claim or its scratch claim is not bound, so the upload pod is Pending. The storage class waits for a first consumer, there is no default class, or it does not offer the access mode.
      checks:
        - '`oc get dv,pvc,pods -n <namespace>`, and describe what is Pending.'
      steps:
        - Upload with `--force-bind`, and a `--storage-class` and `--access-mode` that the cluster can provision. It needs room for two claims of that size.
    - title: virtctl will not upload into a claim that is already filled
      errors:
        kubevirt/kubevirt:
          - already successfully imported/cloned/updated
          - No DataVolume is associated with the existing PVC
      cause: A claim of that name exists, from a finished upload or without a DataVolume.
      checks:
        - '`oc get dv,pvc -n <namespace>`'
      steps:
        - text: Upload under a new name. For an empty claim of your own, use `virtctl image-upload pvc <name> --no-create`, which overwrites any disk in it.
          hazards: [deletes]

- id: guide-cdi-clone-forbidden
  kind: guide
  product: virtualization
  title: The user or VM may not clone a disk from another namespace
  url: https://docs.okd.io/latest/virt/storage/virt-enabling-user-permissions-to-clone-datavolumes.html
  errors:
    kubevirt/containerized-data-importer:
      - has insufficient permissions in clone source namespace
      - UnauthorizedDataVolumeCreate
  cause: Cloning needs `create` on `datavolumes/source` in the source namespace. For a VM's `dataVolumeTemplates`, the VM's service account needs it, normally `default`.
  checks:
    - '`oc auth can-i create datavolumes.cdi.kubevirt.io --subresource=source -n <source-namespace> --as=<user>`'
  steps:
    - Create a role with that right in the source namespace, and bind it to the account in the message. It can then copy any disk there.
  cases:
    - title: The clone's permission token has expired
      errors:
        kubevirt/containerized-data-importer:
          - error verifying token <x> token is expired
      cause: The token that authorizes a clone is issued when the DataVolume is created, and lasts minutes. The clone could not begin in that time, often because its source was in use or its claim unbound.
      checks:
        - '`oc describe dv <name> -n <namespace>`'
      steps:
        - text: Mend that, then delete the unfinished target DataVolume, never the source, and create it again.
          hazards: [deletes]

- id: guide-cdi-clone-slow
  kind: guide
  product: virtualization
  title: A disk clone waits for its source, or falls back to a slow copy
  url: https://docs.okd.io/latest/virt/storage/virt-configuring-storage-profile.html
  errors:
    kubevirt/containerized-data-importer:
      - CloneSourceInUse
      - NoVolumeSnapshotClass
      - No compatible volumesnapshotclass found
      - The volume modes of source and target are incompatible
      - IncompatibleVolumeModes
      - CDIDefaultStorageClassDegraded
  cause: CDI clones instantly only within one provisioner and volume mode, with snapshot or CSI clone support. Otherwise it copies through pods. Either way it waits while a running VM uses the source.
  checks:
    - '`oc describe dv <name> -n <namespace>` gives the reason.'
  steps:
    - text: Stop the source VM, or clone from a snapshot of it.
      hazards: [restarts]
    - Use the source's storage class and volume mode, and create a VolumeSnapshotClass for its driver.

- id: guide-cdi-boot-source
  kind: guide
  product: virtualization
  title: The automatic boot source images are not imported
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/CDIDataImportCronOutdated.md
  errors:
    kubevirt/containerized-data-importer:
      - CDIDataImportCronOutdated
      - DataSource <name> is not ready <x> openshift-virtualization-os-images
      - No source PVC set
  cause: The images in `openshift-virtualization-os-images` cannot be imported. There is no default storage class, or the cluster cannot reach the registry.
  checks:
    - '`oc get dataimportcron,dv,pvc -n openshift-virtualization-os-images`'
  steps:
    - text: Mark a default storage class and complete its StorageProfile. On a disconnected cluster, mirror the images or turn off `enableCommonBootImageImport` in the HyperConverged. Turning it off deletes the boot sources that were already imported, and VMs can no longer be made from them.
      hazards: [deletes]

- id: guide-mtv-provider-connection
  kind: guide
  product: mtv
  title: MTV cannot connect or log in to the source provider
  errors:
    kubev2v/forklift:
      - Connection test, failed <x> /sdk
      - 'Connection test, failed <x> ServerFaultCode: Cannot complete login due to an incorrect user name or password'
      - ConnectionTestFailed
      - provider <x> The `secret` is not valid <x> Critical
      - UrlNotValid
      - SourceProviderNotReady
      - ConnectionAuthFailed
      - Connection test, failed <x> x509
      - Connection test, failed <x> dial tcp
  cause: The provider's URL, credentials or CA is wrong, or the controller cannot reach it on port 443. A vCenter URL must end in `/sdk`, and its user needs the domain.
  checks:
    - '`oc describe providers.forklift.konveyor.io <name> -n openshift-mtv` and `oc logs deploy/forklift-controller -n openshift-mtv -c inventory`.'
  steps:
    - Correct the URL and the secret's `user`, `password` and `cacert`, and allow the connection in the firewall or proxy.

- id: guide-mtv-vddk-image
  kind: guide
  product: mtv
  title: MTV has no usable VDDK image
  errors:
    kubev2v/forklift:
      - VDDK init image is invalid
      - Unable to Pull VDDK init image
      - VDDK image is required for
      - VDDKInvalid
      - VDDKInitImageUnavailable
      - VDDK image not set on the provider
    libguestfs/nbdkit:
      - libvixDiskLib.so <x> cannot open shared object file
  cause: Warm migration and vSAN disks need VMware's VDDK, from an image that you build. It is not set, was built wrongly, or cannot be pulled from the plan's target namespace.
  checks:
    - '`oc get pods -n <target-namespace>` shows the `vddk-validator` pod and its events.'
  steps:
    - Build the image with `vmware-vix-disklib-distrib`, and set it as the provider's `spec.settings.vddkInitImage`.
    - For the internal registry, run `oc policy add-role-to-group system:image-puller system:serviceaccounts:<target-namespace> -n <image-namespace>`.
  tasks:
    - create a VDDK image for MTV
    - migrate VMs from VMware to OpenShift Virtualization
  cases:
    - title: MTV copies without VDDK, and vCenter does not serve the disk
      errors:
        libguestfs/nbdkit:
          - problem doing HEAD request to fetch size of URL <x> flat.vmdk
      cause: Without a VDDK image, MTV downloads the flat VMDK from vCenter over HTTPS. That fails for vSAN disks and VMs with snapshots, or when the user may not browse the datastore.
      checks:
        - '`oc get providers.forklift.konveyor.io <name> -n openshift-mtv -o jsonpath=''{.spec.settings}''`'
      steps:
        - Build a VDDK image, and set it as the provider's `spec.settings.vddkInitImage`.

- id: guide-mtv-vddk-open
  kind: guide
  product: mtv
  title: MTV cannot read the VM's disk from the ESXi host
  errors:
    libguestfs/nbdkit:
      - 'error: VixDiskLib_Open'
      - VixDiskLib_Open <x> Unknown error
      - VixDiskLib_Open <x> You do not have access rights to this file
      - VixDiskLib_Open <x> The server refused connection
      - 'nbdkit: vddk error'
      - NBD_ERR_NETWORK_CONNECT
      - server has no export named
      - 'error: VixDiskLib_ConnectEx'
    kubevirt/containerized-data-importer:
      - Unable to connect to vddk data source
    vmware-vddk:
      - VixDiskLib <x> Cannot connect to the host
      - VixDiskLib <x> Host address lookup for server <x> failed
      - VixDiskLib <x> thumbprint <x> does not match
  cause: Disks are read from the ESXi host itself, on TCP 902 and 443, by the name that vCenter knows it by. The pod cannot resolve or reach that host, the vCenter user lacks disk access privileges, or the VDDK version does not suit vSphere.
  checks:
    - Read the importer or conversion pod's log in the target namespace. From a pod there, resolve the host and test port 902.
  steps:
    - text: Make the ESXi names resolvable, open 902 and 443, and grant the documented privileges, including read-only disk access. Then restart the plan, which shuts the source VM down in a cold migration.
      hazards: [restarts]
  cases:
    - title: The ESXi host has run out of NFC memory for transfers
      errors:
        vmware-vddk:
          - NFC_NO_MEMORY
          - Failed to allocate the requested <n> bytes <x> NFC
      cause: Too many disks are being read from one host at once.
      checks:
        - Count the running transfers from that host.
      steps:
        - Lower `controller_max_vm_inflight` in the ForkliftController, or raise `nfcsvc`'s `maxMemory` on the host.

- id: guide-mtv-warm-cbt
  kind: guide
  product: mtv
  title: A warm migration needs changed block tracking and no snapshots
  errors:
    kubev2v/forklift:
      - Changed Block Tracking (CBT) has not been enabled
      - VMMissingChangedBlockTracking
      - Changed Block Tracking (CBT) not enabled
      - VM has pre-existing snapshots which are incompatible with warm migration
      - VM has snapshots that require consolidation
  cause: Warm migration copies the changes between its own snapshots, so CBT must be on for the VM and each disk.
  checks:
    - In vSphere, check `ctkEnabled` and `scsiX:Y.ctkEnabled`, and the snapshot list.
  steps:
    - text: Remove the VM's snapshots if they are not needed, power it off, set both parameters to `TRUE`, and start it. Or use a cold migration.
      hazards: [deletes, restarts]
  cases:
    - title: A warm migration has used up its snapshots or retries
      errors:
        kubev2v/forklift:
          - Warm import retry limit reached
      cause: Each precopy takes a snapshot, and a VM can have only about 28 for changed block tracking. The cutover was not started in time.
      checks:
        - Count the source VM's snapshots, and read the plan's precopies.
      steps:
        - text: Cancel the migration, remove the snapshots that it left on the source, and start again with an earlier cutover or a longer `controller_precopy_interval`. The cutover shuts the source VM down.
          hazards: [deletes, restarts]

- id: guide-mtv-plan-unmapped
  kind: guide
  product: mtv
  title: The migration plan does not map all of a VM's networks or datastores
  errors:
    kubev2v/forklift:
      - VM has unmapped networks
      - VM has unmapped storage
      - VMNetworksNotMapped
      - VMStorageNotMapped
      - Map.Network does not have Ready condition
      - Map.Storage does not have Ready condition
      - VM has more than one interface mapped to the pod network
  cause: Every source network and datastore that the VMs use needs a valid target, and only one interface of a VM can be on the pod network.
  checks:
    - '`oc describe plans.forklift.konveyor.io <name> -n openshift-mtv` lists the VMs, and `oc get networkmap,storagemap -n openshift-mtv` the maps.'
  steps:
    - Add the missing entries. Map further interfaces to network attachments in the target namespace or `default`.

- id: guide-mtv-plan-vm-refused
  kind: guide
  product: mtv
  title: The migration plan refuses a VM for its name, disks or addresses
  errors:
    kubev2v/forklift:
      - Target VM name does not comply with DNS1123 RFC
      - Target VM already exists
      - VM has RDM disks which are not supported
      - VM has independent disks which are not supported
      - VMs with shared disk can not be migrated
      - One or more VMs in the plan have critical concerns that block migration
      - has MAC address conflicts
      - VM reference is ambiguous
      - VM host is in maintenance mode
      - VM power state is incompatible with the selected migration type
      - VM not found in inventory
  cause: The plan's validation found a VM that cannot be created as it is. A name that is not valid in Kubernetes is only a warning, and is changed. An existing VM with that name or MAC address, or an RDM or independent disk, blocks the plan.
  checks:
    - '`oc describe plans.forklift.konveyor.io <name> -n openshift-mtv` lists the VMs under each condition.'
  steps:
    - Set another `targetName` or namespace, or change independent disks to dependent in vSphere. Remove a leftover of an earlier attempt only after checking that it is not in use.
    - If the VM is not found or is ambiguous, name it by its `id`, and check that the provider's user may see it. If its host is in maintenance mode, wait for that to end or move the VM.
  cases:
    - title: MTV cannot preserve static IP addresses without guest information
      errors:
        kubev2v/forklift:
          - Guest information on vNICs is missing, cannot preserve static IPs
          - VMMissingGuestIPs
          - Your migration plan preserves the static IPs of VMs and uses Pod Networking
      cause: The addresses come from VMware Tools in the running guest, and can be kept only on a secondary network.
      checks:
        - See whether vSphere shows the VM's addresses.
      steps:
        - Start the VM with VMware Tools running, and map its networks to network attachments. Or turn off `preserveStaticIPs`.

- id: guide-mtv-conversion-failed
  kind: guide
  role: wrapper
  product: mtv
  title: virt-v2v cannot convert the guest
  errors:
    kubev2v/forklift:
      - Guest conversion failed. See pod logs for details
    libguestfs/virt-v2v:
      - 'virt-v2v: error'
      - 'virt-v2v-in-place: error'
      - 'virt-v2v-inspector: error'
  cause: The disks were reached, but the guest could not be prepared for KVM. The first `error` line in the conversion pod's log has the reason. The source VM's disks are unchanged, but it may have been left powered off.
  checks:
    - '`oc logs <conversion-pod> -n <target-namespace> | grep -i error`. Save it before archiving the plan.'
  steps:
    - text: Check that the guest's system is supported, mend it at the source, and restart the plan, which shuts the source VM down.
      hazards: [restarts]
  cases:
    - title: The Windows guest was hibernated or not shut down cleanly
      errors:
        libguestfs/virt-v2v:
          - filesystem was mounted read-only, even though we asked for it to be mounted read-write
          - Windows Hibernation or Fast Restart
          - The NTFS partition is in an unsafe state
      cause: Fast Startup, hibernation or a forced power-off left NTFS dirty, so it cannot be written.
      checks:
        - Check `powercfg /a` in the source guest.
      steps:
        - text: Run `powercfg /h off` in it, shut it down cleanly, and migrate again.
          hazards: [restarts]
    - title: The guest has too little free space for conversion
      errors:
        libguestfs/virt-v2v:
          - not enough free space for conversion on filesystem
      cause: Conversion installs drivers and rebuilds the initramfs, and needs about 100 MB in the root and 50 MB in `/boot`.
      checks:
        - The message names the file system.
      steps:
        - text: Free space in the source guest, and migrate again, which shuts it down.
          hazards: [restarts]
    - title: virt-v2v finds no operating system, or several
      errors:
        libguestfs/virt-v2v:
          - inspection could not detect the source guest
          - no root device found in this operating system image
          - multi-boot operating systems require you to specify
          - could not read key from user
          - virt-v2v is unable to convert this guest type
          - virt-v2v <x> unknown filesystem type 'btrfs'
          - virt-v2v <x> no operating system was found
      cause: The system disk is encrypted, uses an unsupported file system such as Btrfs, or holds an unsupported or second system.
      checks:
        - Check the source guest for LUKS or BitLocker, and its file systems.
      steps:
        - Give the LUKS passphrases or the root device in the plan's VM settings, or decrypt BitLocker first. For an appliance, use raw copy mode (`skipGuestConversion`).
    - title: virt-v2v cannot mount one of the guest's file systems
      errors:
        libguestfs/virt-v2v:
          - virt-v2v <x> libguestfs error <x> mount exited with status 32
          - virt-v2v <x> Structure needs cleaning
      cause: A file system is damaged or was not unmounted cleanly, or `/etc/fstab` names a disk that is not being migrated.
      checks:
        - The conversion pod's log names the device.
      steps:
        - text: Back up the source guest, check that file system or correct `fstab` there, shut it down cleanly, and migrate again.
          hazards: [restarts]
    - title: virt-v2v finds no kernel that it can boot on KVM
      errors:
        libguestfs/virt-v2v:
          - no installed kernel packages were found
          - virt-v2v <x> no kernels were found in the bootloader configuration
          - virt-v2v <x> no bootloader detected
      cause: The guest's kernel is not from its package manager, or its boot loader's entries or RPM database are damaged.
      checks:
        - In the source guest, compare `rpm -q kernel` with the boot loader's entries.
      steps:
        - text: Back up the source guest, install a distribution kernel there, rebuild the boot loader's configuration, and migrate again, which shuts the guest down.
          hazards: [restarts]
