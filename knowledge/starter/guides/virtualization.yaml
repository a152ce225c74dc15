- id: guide-vm-not-migratable
  kind: guide
  product: virtualization
  title: The VM cannot be live migrated because something ties it to its node
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VMCannotBeEvicted.md
  errors:
    kubevirt/kubevirt:
      - Cannot migrate VMI, Reason
      - EvictionStrategy is set but vmi is not migratable
      - is configured with an eviction strategy but is not live-migratable
      - VMCannotBeEvicted
      - VMI uses SEV
      - HyperV Reenlightenment VMIs cannot migrate when TSC Frequency is not exposed
  cause: The VM has a ReadWriteOnce disk, a passed-through device or a bridge binding on the pod network. With the eviction strategy `LiveMigrate`, it also blocks its node's drain.
  checks:
    - '`oc get vmi <vm> -n <namespace> -o jsonpath=''{.status.conditions[?(@.type=="LiveMigratable")]}''` gives the reason.'
  steps:
    - text: Remove what it names. To move the VM now, stop it and start it with its node cordoned. That discards writes to container and ephemeral disks, and a VM on local storage can start nowhere else.
      hazards: [restarts]
    - text: 'Or set `spec.template.spec.evictionStrategy: LiveMigrateIfPossible` and restart the VM. Drains then shut it down.'
      hazards: [restarts]
  cases:
    - title: The VM cannot be live migrated because its disk is ReadWriteOnce
      url: https://docs.okd.io/latest/virt/live_migration/virt-about-live-migration.html
      errors:
        kubevirt/kubevirt:
          - live migration requires that all PVCs must be shared
          - DisksNotLiveMigratable
          - 'cannot migrate VMI: PVC <name> is not shared'
          - cannot migrate VMI with non-shared HostDisk
          - 'cannot migrate VMI: Backend storage PVC is not RWX'
      cause: Live migration needs every disk on both nodes at once, so all claims must be ReadWriteMany. A claim's access mode cannot be changed.
      checks:
        - '`oc get pvc -n <namespace>` shows the access modes, and `oc get storageprofile <class> -o yaml` what the class offers.'
      steps:
        - text: 'Move the disk to ReadWriteMany storage: stop the VM, clone the claim with a DataVolume that asks for `ReadWriteMany` (with `volumeMode: Block` on Ceph RBD), and point the VM at it. Keep the old claim until it boots.'
          hazards: [restarts]
        - text: To free the node now, run `virtctl stop <vm> -n <namespace>` and start it again elsewhere. A disk on local storage can start only on that node.
          hazards: [restarts]
    - title: The VM cannot be live migrated because it uses bridge binding on the pod network
      errors:
        kubevirt/kubevirt:
          - InterfaceNotLiveMigratable
          - cannot migrate VMI which does not use masquerade
      cause: With `bridge` binding the guest holds the pod's address, which changes on another node.
      checks:
        - '`oc get vm <vm> -n <namespace> -o jsonpath=''{.spec.template.spec.domain.devices.interfaces}''`'
      steps:
        - text: 'Change the pod network''s interface to `masquerade: {}` and restart the VM. The guest must use DHCP.'
          hazards: [restarts]
    - title: The VM cannot be live migrated because it has a host device
      errors:
        kubevirt/kubevirt:
          - HostDeviceNotLiveMigratable
          - VMI uses a PCI host devices
          - VMI uses SCSI persistent reservation
      cause: A passed-through GPU, PCI or USB device, or a SCSI reservation, cannot follow the VM.
      checks:
        - Look for `hostDevices`, `gpus` and `reservation` in the VM's devices.
      steps:
        - text: 'Stop the VM for node maintenance, or set `evictionStrategy: None` and restart it, so that drains shut it down.'
          hazards: [restarts]

- id: guide-vm-migration-stalled
  kind: guide
  product: virtualization
  title: A live migration is aborted because the guest's memory changes faster than it is copied
  url: https://docs.okd.io/latest/virt/live_migration/virt-configuring-live-migration.html
  errors:
    kubevirt/kubevirt:
      - Live migration is not completed after <n> seconds and has been aborted
      - 'VirtualMachineInstance migration uid <uid> failed. reason: Live migration is not completed after <n> seconds and has been aborted'
      - Live migration stuck for <n> seconds and has been aborted
      - 'VirtualMachineInstance migration uid <uid> failed. reason: Live migration stuck for <n> seconds and has been aborted'
      - KubeVirtVMIExcessiveMigrations
  cause: The migration did not converge within its timeout. The guest is busy, or the migration network is slow. The VM keeps running on its source node.
  checks:
    - '`oc get vmi <vm> -n <namespace> -o jsonpath=''{.status.migrationState}''`'
  steps:
    - 'Retry when the guest is quieter, or create a MigrationPolicy for it with `allowAutoConverge: true`, which slows its CPUs.'
    - Or raise `completionTimeoutPerGiB` in that policy. `allowPostCopy` always converges, but a network failure then crashes the VM.

- id: guide-vm-migration-failed
  kind: guide
  role: wrapper
  product: virtualization
  title: A live migration fails between the source and target nodes
  url: https://docs.okd.io/latest/virt/live_migration/virt-about-live-migration.html
  errors:
    kubevirt/kubevirt:
      - Live migration failed <x> virError
      - error encountered during MigrateToURI3 libvirt api call
      - Migration failed because target pod shutdown during migration
      - VirtualMachineInstance migration uid <uid> failed
  cause: The connection to the target broke, or the target's QEMU exited. A dedicated migration network with a wrong MTU or without addresses is a common cause. The VM normally stays on its source node.
  checks:
    - '`oc get vmim -n <namespace>`, then the `compute` container''s log in the target `virt-launcher` pod, which has the first error.'
  steps:
    - Mend what the target reports. If `spec.liveMigrationConfig.network` is set in the HyperConverged, test that network between the `virt-handler` pods.
  cases:
    - title: A live migration finds no node for its target pod
      errors:
        kubevirt/kubevirt:
          - Migration target pod for VMI <name> is currently unschedulable
          - unschedulable pod <name> timeout period exceeded
          - migrationTargetPodUnschedulable
      cause: No other node has the VM's memory free, or matches its selectors. A VM with the `host-model` CPU can move only to nodes with all CPU features of the node that it started on.
      checks:
        - '`oc describe pod <target-pod> -n <namespace>` gives the scheduler''s reason. Compare its `cpu-feature` and `cpu-model` selectors with the nodes'' labels.'
      steps:
        - text: Free capacity. With mixed CPUs, set the HyperConverged's `spec.defaultCPUModel` to a model that all nodes have, and restart the VM.
          hazards: [restarts]
    - title: Another migration of this VM is still running
      errors:
        kubevirt/kubevirt:
          - in-flight migration detected
      cause: A VM can have one migration at a time.
      checks:
        - '`oc get vmim -n <namespace>` shows it and its phase.'
      steps:
        - Wait for it, or cancel it with `virtctl migrate-cancel <vm> -n <namespace>`. Do not cancel one in post-copy.
    - title: libvirt refuses to migrate a disk that is not on shared storage
      errors:
        libvirt/libvirt:
          - 'Unsafe migration: Migration without shared storage is unsafe'
          - 'Unsafe migration: Migration may lead to data corruption if disks use cache'
      cause: The claim says ReadWriteMany, but libvirt sees a local file system under the disk, or the disk has a cache mode that is unsafe across nodes.
      checks:
        - '`oc get pv <pv> -o yaml` shows what backs it, and the VM''s disk entry its `cache`.'
      steps:
        - text: 'Move the disk to storage that is really shared, or set `cache: none`, and restart the VM. Do not turn on `unsafeMigrationOverride`: it can corrupt the disk.'
          hazards: [restarts]
    - title: The migration's target cannot load the VM's state
      errors:
        qemu/qemu:
          - error while loading state for instance <x> of device
          - load of migration failed
      cause: The target's QEMU or host offers a device or feature differently from the source's. It follows an update, or mixed kernels or CPUs. A stream that broke off gives `Input/output error`. The VM stays on its source node.
      checks:
        - The target `virt-launcher` pod's log names the device. Compare both nodes in `oc get nodes -o wide`.
      steps:
        - text: Finish the update on all nodes and retry. If it still fails, run `virtctl restart <vm> -n <namespace>` in a maintenance window.
          hazards: [restarts]
    - title: The migration's source cannot reach the target node
      when:
        - no route to host
        - Connection reset by peer
        - i/o timeout
        - client socket is closed
        - End of file while reading data
      cause: The stream runs between the nodes' `virt-handler` pods, over the migration network if there is one. That network has no addresses, a wrong VLAN or MTU, or is blocked. The same error follows if the target pod died.
      checks:
        - Read the target `virt-launcher` pod's log, and `spec.liveMigrationConfig.network` in the HyperConverged.
      steps:
        - Mend the attachment's IPAM, VLAN or MTU, and allow traffic between the `virt-handler` pods. Then migrate again.

- id: guide-vm-cpu-incompatible
  kind: guide
  product: virtualization
  title: The node's CPU lacks the model or features that the VM asks for
  url: https://docs.okd.io/latest/virt/managing_vms/advanced_vm_management/virt-configuring-default-cpu-model.html
  errors:
    libvirt/libvirt:
      - guest CPU doesn't match specification
      - 'error encountered during MigrateToURI3 libvirt api call <x> guest CPU doesn''t match specification: missing features'
      - the CPU is incompatible with host CPU
      - Host CPU does not provide required features
    kubevirt/kubevirt:
      - HostModelCPU <x> not supported
      - NoSuitableNodesForHostModelMigration
  cause: The nodes have different CPU generations or microcode, and the VM's model or `host-model` includes features that this one lacks.
  checks:
    - '`oc get node <node> --show-labels` lists its `cpu-model.node.kubevirt.io` labels.'
  steps:
    - text: Set a model that every node has, in the VM's `spec.template.spec.domain.cpu.model` or the HyperConverged's `spec.defaultCPUModel`, and restart the VM.
      hazards: [restarts]

- id: guide-vm-no-kvm
  kind: guide
  product: virtualization
  title: No node offers hardware virtualization to VMs
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/KubeVirtNoAvailableNodesToRunVMs.md
  errors:
    kubevirt/kubevirt:
      - KubeVirtNoAvailableNodesToRunVMs
      - LowKVMNodesCount
      - kvm not present and emulation is not allowed
      - hardware emulation device '/dev/kvm' not present
    qemu/qemu:
      - Could not access KVM kernel module
    libvirt/libvirt:
      - does not support virt type 'kvm'
      - 'failed to initialize kvm: Permission denied'
  cause: 'The nodes have no `/dev/kvm`: VT-x or AMD-V is off in the firmware, or they are VMs without nested virtualization. It also happens where `virt-handler` does not run.'
  checks:
    - '`oc debug node/<worker> -- chroot /host ls -l /dev/kvm` and `oc get pods -n openshift-cnv -l kubevirt.io=virt-handler -o wide`.'
  steps:
    - text: 'Drain the node and enable virtualization in its firmware, or nested virtualization in its hypervisor: one node at a time, and only while etcd and Ceph are healthy. In a cloud, use bare-metal instance types.'
      hazards: [restarts]
    - 'For a test of upstream KubeVirt only, `developerConfiguration.useEmulation: true` runs VMs slowly without KVM.'

- id: guide-vm-unschedulable
  kind: guide
  product: virtualization
  title: The VM's pod fits on no node
  url: https://docs.okd.io/latest/virt/support/virt-troubleshooting.html
  errors:
    kubevirt/kubevirt:
      - ErrorUnschedulable
      - VirtualMachineStuckInUnhealthyState
  cause: The scheduler cannot place the `virt-launcher` pod. It needs the guest's memory plus overhead, a node labelled `kubevirt.io/schedulable=true`, the VM's CPU model and devices, and bound disks.
  checks:
    - '`oc describe pod -n <namespace> -l kubevirt.io=virt-launcher` gives the scheduler''s reason. Paste it here.'
  steps:
    - Reduce the VM's memory or free a node, correct its node selector or CPU model, or get its claims bound.
  cases:
    - title: The VM's Linux bridge does not exist on any usable node
      errors:
        kubernetes/kubernetes:
          - Insufficient bridge.network.kubevirt.io
      cause: The network attachment's `resourceName` annotation names a bridge that the nodes do not have.
      checks:
        - '`oc get nncp,nnce` and `oc get net-attach-def <name> -n <namespace> -o yaml`.'
      steps:
        - Create the bridge with a NodeNetworkConfigurationPolicy, or correct its name in both the annotation and the config. Give it a spare interface, never the one that carries br-ex, and try one node first.
    - title: No node has the CPU model, features or timer that the VM's pod selects
      errors:
        kubernetes/kubernetes:
          - virt-launcher <x> didn't match Pod's node affinity/selector
      cause: 'KubeVirt adds node selectors to the pod: `kubevirt.io/schedulable`, the CPU model and features, and for Windows the Hyper-V features and TSC frequency. No node has them all, or `virt-handler` is not running to set them.'
      checks:
        - Compare `oc get pod <pod> -n <namespace> -o jsonpath='{.spec.nodeSelector}'` with the nodes' labels.
      steps:
        - text: Get `virt-handler` running on the workers, correct the VM's own selector, or set a CPU model that the nodes have and restart the VM.
          hazards: [restarts]
    - title: The node offers none of KubeVirt's devices
      errors:
        kubernetes/kubernetes:
          - Insufficient devices.kubevirt.io/tun
          - Insufficient devices.kubevirt.io/vhost-net
      cause: '`virt-handler` advertises these devices. It does not run on that node, or has not registered with the kubelet.'
      checks:
        - '`oc get pods -n openshift-cnv -l kubevirt.io=virt-handler -o wide`, and `Allocatable` in `oc describe node <worker>`.'
      steps:
        - 'Get `virt-handler` running on the workers: read its log, and check the HyperConverged''s `spec.workloads.nodePlacement` against their taints.'

- id: guide-vm-guest-not-running
  kind: guide
  role: wrapper
  product: virtualization
  title: The VM has not started, and its conditions only say so
  url: https://docs.okd.io/latest/virt/support/virt-troubleshooting.html
  errors:
    kubevirt/kubevirt:
      - Guest VM is not reported as running
      - virt-launcher pod has not yet been scheduled
      - VMINotExists
  cause: These conditions are normal while a VM is stopped or starting. If they stay, its disk is still being imported, or its pod cannot be scheduled or cannot mount a volume.
  checks:
    - '`oc get vm,vmi,dv,pvc,pods -n <namespace>`, then `oc describe` the first that is not ready.'
  steps:
    - Start a stopped VM with `virtctl start <vm> -n <namespace>`, unless it is a migrated or restored copy whose original still runs. Otherwise paste the DataVolume's or pod's event here.
  cases:
    - title: The VM refers to a disk that does not exist
      errors:
        kubevirt/kubevirt:
          - ErrorPvcNotFound
          - ErrorDataVolumeNotFound
          - FailedPvcNotFound
          - PVC <name> does not exist, waiting for it to appear
      cause: A volume names a claim or DataVolume that is not in the VM's namespace, or that CDI could not create.
      checks:
        - Compare the VM's `volumes` with `oc get dv,pvc -n <namespace>`.
      steps:
        - Correct the name or create the disk. If the DataVolume exists, read its events.
    - title: The VM's network attachment does not exist in its namespace
      errors:
        kubevirt/kubevirt:
          - failed to locate network attachment definition
          - failed to render launch manifest <x> network-attachment-definitions.k8s.cni.cncf.io <name> not found
      cause: The VM's `multus.networkName` names a NetworkAttachmentDefinition that is not there. It must be in the VM's own namespace, or in `default` and written `default/<name>`.
      checks:
        - '`oc get net-attach-def -A`'
      steps:
        - Create the attachment in the VM's namespace, or correct the name.

- id: guide-vm-disk-full-paused
  kind: guide
  product: virtualization
  title: The VM is paused because its storage is full or returned an I/O error
  errors:
    kubevirt/kubevirt:
      - VMI was paused, low-level IO error detected
      - PausedIOError
      - VM Paused due to not enough space on volume
      - VM Paused due to IO error at the volume
  cause: QEMU pauses the guest when a write fails, so that no data is lost. The volume's file system or thin pool is full, or the path to the storage failed.
  checks:
    - '`oc get events -n <namespace>` names the volume. Check the storage system''s free space and the node''s `dmesg`.'
  steps:
    - Free or add space, or restore the storage. Then run `virtctl unpause vm <vm> -n <namespace>` if it does not resume. Stopping it loses the pending writes.

- id: guide-vm-disk-locked
  kind: guide
  product: virtualization
  title: QEMU cannot lock the VM's disk, because another process has it open
  errors:
    qemu/qemu:
      - Failed to get "write" lock Is another process using the image
      - QEMU unexpectedly closed the monitor <x> Is another process using the image
      - process exited while connecting to monitor <x> Is another process using the image
      - Failed to get shared "write" lock
      - Failed to lock byte 100
  cause: Another VM, an earlier `virt-launcher` pod or an importer still uses the disk. On NFS, the server may hold a dead node's lock or have no working lock service.
  checks:
    - '`oc describe pvc <pvc> -n <namespace>` lists the pods under `Used By`.'
  steps:
    - text: 'Stop the other user. If its node is unreachable, power that node off first: two writers corrupt the disk.'
      hazards: [restarts]

- id: guide-vm-disk-permission
  kind: guide
  product: virtualization
  title: The VM or importer may not open its disk
  errors:
    kubevirt/containerized-data-importer:
      - 'blockdev: cannot open /dev/cdi-block-volume: Permission denied'
      - could not open /data/disk.img <x> Permission denied
    kubevirt/kubevirt:
      - /var/run/kubevirt-private/vmi-disks <x> Permission denied
      - preparing host-disks failed <x> operation not permitted
      - failed to change ownership <x> vmi-disks
    qemu/qemu:
      - -blockdev <x> Could not open '/dev <x> Permission denied
      - qemu unexpectedly closed the monitor <x> Could not open <x> Permission denied
  cause: These pods run as user 107. A block device stays owned by root unless the runtime has `device_ownership_from_security_context` on, and an NFS export may squash or ignore ownership.
  checks:
    - '`oc get pvc <pvc> -n <namespace> -o jsonpath=''{.spec.volumeMode}''`. For a block volume, read that setting in `crio config` on the node.'
  steps:
    - text: For a block volume, and only if the check shows that setting off, enable it in CRI-O or containerd. On OpenShift that takes a MachineConfig with a file in `/etc/crio/crio.conf.d`, which reboots the pool's nodes one at a time, so etcd and Ceph must be healthy.
      hazards: [restarts]
    - On NFS, make the directory and `disk.img` writable by 107:107.

- id: guide-vm-launcher-crashed
  kind: guide
  role: wrapper
  product: virtualization
  title: The VM's QEMU process exited or was killed
  url: https://docs.okd.io/latest/virt/support/virt-troubleshooting.html
  errors:
    kubevirt/kubevirt:
      - The VirtualMachineInstance crashed
      - virt-launcher crashed
      - virt-launcher <x> OOMKilled
      - KubevirtVmHighMemoryUsage
    libvirt/libvirt:
      - QEMU unexpectedly closed the monitor
      - process exited while connecting to monitor
  cause: QEMU refused the VM's configuration at start, or was later killed, usually for exceeding the pod's memory. Its own reason follows in the message or the pod's log.
  checks:
    - '`oc logs <launcher-pod> -n <namespace> -c compute`, and `oc describe pod <launcher-pod> -n <namespace>` for `OOMKilled`.'
  steps:
    - text: Correct the device or disk that QEMU names. If it was OOM-killed, remove the VM's memory limit or raise it well above the guest's memory, and restart the VM.
      hazards: [restarts]
  cases:
    - title: QEMU cannot allocate the guest's memory
      errors:
        qemu/qemu:
          - cannot set up guest memory <x> Cannot allocate memory
          - unable to map backing store for guest RAM
      cause: The node has too little free memory, or too few huge pages of the size that the VM asks for on its NUMA node.
      checks:
        - '`oc describe node <node>` shows the allocatable memory and huge pages.'
      steps:
        - text: Give the VM less memory, or move other workloads off the node, and start it again.
          hazards: [restarts]

- id: guide-vm-no-boot-device
  kind: guide
  product: virtualization
  title: The VM's firmware finds nothing to boot
  url: https://docs.okd.io/latest/virt/managing_vms/advanced_vm_management/virt-uefi-mode-for-vms.html
  errors:
    seabios:
      - 'Boot failed: not a bootable disk'
      - Booting from Hard Disk <x> No bootable device
    tianocore/edk2:
      - 'BdsDxe: failed to load Boot'
      - 'BdsDxe: No bootable option or device was found'
  cause: 'The firmware does not match the image: a UEFI disk under BIOS, or the reverse. Otherwise the boot order is wrong, the disk is empty, or Secure Boot denies an unsigned loader.'
  checks:
    - '`oc get vm <vm> -n <namespace> -o jsonpath=''{.spec.template.spec.domain.firmware}''`, and `oc get dv -n <namespace>` for a finished import.'
  steps:
    - text: 'Set `firmware.bootloader` to `efi` or `bios` as the image needs, give the disk `bootOrder: 1`, and restart the VM. For `Access Denied`, use a signed loader or set `efi.secureBoot: false`. A BitLocker guest then asks for its recovery key.'
      hazards: [restarts]

- id: guide-vm-windows-virtio
  kind: guide
  product: virtualization
  title: Windows cannot see its disk because it has no VirtIO driver
  url: https://docs.okd.io/latest/virt/managing_vms/virt-install-virtio-drivers-on-windows-vms.html
  errors:
    windows:
      - INACCESSIBLE_BOOT_DEVICE
      - We couldn't find any drives. To get a storage driver
  cause: The boot disk is on the VirtIO bus, and Windows has no driver loaded for it.
  checks:
    - '`oc get vm <vm> -n <namespace> -o jsonpath=''{.spec.template.spec.domain.devices.disks}''`'
  steps:
    - text: Set the disk's bus to `sata` and restart. Install the drivers from the `virtio-win` disk, attach any VirtIO disk once, and then switch back. In Setup, choose Load driver.
      hazards: [restarts]
  tasks:
    - install VirtIO drivers on a Windows VM
    - attach the virtio-win disk
    - install the guest tools in a Windows virtual machine
  cases:
    - title: Windows 11 Setup needs a TPM and Secure Boot in the VM
      errors:
        windows:
          - This PC can't run Windows 11
          - This PC doesn't meet the minimum system requirements to install this version of Windows
      cause: Windows 11 requires a TPM, UEFI with Secure Boot, two cores, 4 GiB of memory and a 64 GB disk.
      checks:
        - '`oc get vm <vm> -n <namespace> -o jsonpath=''{.spec.template.spec.domain}''`'
      steps:
        - text: 'Create the VM from the Windows 11 template or preference. Or, if its disk is still empty, set `devices.tpm`, `firmware.bootloader.efi.secureBoot: true` and `features.smm.enabled: true`, and restart it. A Windows that was installed under BIOS does not boot after that change.'
          hazards: [restarts]

- id: guide-vm-spec-refused
  kind: guide
  role: wrapper
  product: virtualization
  title: The VM's specification is refused or does not fit its firmware, template or instance type
  url: https://docs.okd.io/latest/virt/managing_vms/virt-edit-vms.html
  errors:
    kubevirt/kubevirt:
      - admission webhook "virtualmachine-validator.kubevirt.io" denied the request
      - admission webhook "virtualmachineinstances-create-validator.kubevirt.io" denied the request
      - spec.template.spec.domain.devices.disks <n> Name <name> not found
      - spec.template.spec.domain.devices.interfaces <n> name <name> not found
  cause: KubeVirt's validation found a mistake, and names the field after the colon. Most often a disk or interface has no volume or network of the same name.
  checks:
    - '`oc apply --dry-run=server -f <file>` repeats the check.'
  steps:
    - Correct that field. Each entry in `disks` needs one in `volumes`, and each in `interfaces` one in `networks`.
  cases:
    - title: The VM sets both running and runStrategy
      errors:
        kubevirt/kubevirt:
          - Running and RunStrategy are mutually exclusive
          - spec.running is deprecated, please use spec.runStrategy instead
      cause: '`spec.running` is the deprecated form of `spec.runStrategy`, and a VM may have only one.'
      checks:
        - Compare the manifest with the live VM, which may already have the other field.
      steps:
        - 'Remove `running`, and use `runStrategy: Always` for true or `Halted` for false.'
    - title: The VM overrides what its instance type defines
      errors:
        kubevirt/kubevirt:
          - conflicts with selected instance type
          - Failure to find instancetype
          - failure checking preference requirements
      cause: CPU and memory come from the instance type and cannot also be set on the VM. The type must exist and meet the preference's minimum.
      checks:
        - '`oc get virtualmachineclusterinstancetype`'
      steps:
        - Remove `domain.cpu`, `domain.memory` and `domain.resources`, and choose a type of the right size. Or remove `spec.instancetype`.
    - title: Secure Boot needs SMM
      errors:
        kubevirt/kubevirt:
          - SecureBoot requires SMM, which is currently disabled
      cause: EFI turns Secure Boot on by default, and that needs System Management Mode.
      checks:
        - Read the VM's `firmware.bootloader.efi`.
      steps:
        - 'Set `spec.template.spec.domain.features.smm.enabled: true`, or `efi.secureBoot: false`.'
    - title: The VM uses a feature whose gate is off
      errors:
        kubevirt/kubevirt:
          - feature gate is not enabled in kubevirt-config
          - feature gate is not enabled <x> kubevirt
          - snapshot feature gate not enabled
          - HotplugVolumes feature gate is not enabled
      cause: The feature is optional in this version.
      checks:
        - '`oc get kubevirt -A -o jsonpath=''{..featureGates}''`'
      steps:
        - Enable it under the HyperConverged's `spec.featureGates`, if it is offered there. Edits to the KubeVirt resource are reverted. Upstream, add it to `spec.configuration.developerConfiguration.featureGates`.
    - title: The VM's cloud-init data is too large to be inline
      errors:
        kubevirt/kubevirt:
          - userdata exceeds <n> byte limit
          - networkdata exceeds <n> byte limit
      cause: Inline cloud-init data may have 2048 bytes.
      checks:
        - Check the size of `userData`.
      steps:
        - Put it in a Secret under the key `userdata`, and name that in `cloudInitNoCloud.secretRef`.
    - title: The VM breaks a rule of the template that it was created from
      errors:
        kubevirt/ssp-operator:
          - admission webhook "virtualmachine-admission.ssp.kubevirt.io" denied the request
          - admission webhook "virt-template-admission.kubevirt.io" denied the request
          - This VM requires more memory
      cause: Templates carry rules, such as a minimum of memory or the allowed disk buses, and they hold for VMs made from them.
      checks:
        - Read the VM's `vm.kubevirt.io/validations` annotation, or its template's.
      steps:
        - Set a value that the rule allows, or use another template or an instance type.
    - title: A running VirtualMachineInstance cannot be edited
      errors:
        kubevirt/kubevirt:
          - update of VMI object is restricted
      cause: The instance is a record of the running VM. Changes belong in the VirtualMachine.
      checks:
        - '`oc get vm <vm> -n <namespace>`'
      steps:
        - text: Edit the VM, then run `virtctl restart <vm> -n <namespace>`.
          hazards: [restarts]
    - title: The VM has no memory size
      errors:
        kubevirt/kubevirt:
          - no memory requested, at least one of
      cause: A VM needs its memory from its own spec or from an instance type.
      checks:
        - Read the VM's `spec.template.spec.domain`.
      steps:
        - Set `domain.memory.guest`, or `spec.instancetype`.
    - title: The VM uses masquerade on a secondary network
      errors:
        kubevirt/kubevirt:
          - Masquerade interface only implemented with pod network
      cause: '`masquerade` works only on the pod network.'
      checks:
        - Compare the VM's `interfaces` with its `networks`.
      steps:
        - 'Use `bridge: {}` for each interface on a `multus` network.'
    - title: The VM's disk uses the IDE bus
      errors:
        kubevirt/kubevirt:
          - IDE bus is not supported
      cause: KubeVirt's machine type has no IDE controller.
      checks:
        - Read the VM's `devices.disks`.
      steps:
        - Use `sata` for a guest without VirtIO drivers, and `virtio` otherwise.

- id: guide-vm-restart-required
  kind: guide
  product: virtualization
  title: A change to the VM takes effect only after a restart
  url: https://docs.okd.io/latest/virt/managing_vms/virt-edit-vms.html
  errors:
    kubevirt/kubevirt:
      - a non-live-updatable field was changed in the template spec
      - RestartRequired <x> VirtualMachine
      - memory hotplug failed, the VM configuration is not supported
      - RestartRequired <x> updated in template spec
  cause: Only a few fields, such as CPU sockets and more memory, can change while a VM runs. A reboot inside the guest does not apply the others.
  checks:
    - '`oc describe vm <vm> -n <namespace>` shows the condition.'
  steps:
    - text: Run `virtctl restart <vm> -n <namespace>` when the guest can go down.
      hazards: [restarts]

- id: guide-vm-host-device
  kind: guide
  product: virtualization
  title: The VM's GPU or PCI device is not permitted or not bound to VFIO
  url: https://docs.okd.io/latest/virt/managing_vms/advanced_vm_management/virt-configuring-pci-passthrough.html
  errors:
    kubevirt/kubevirt:
      - is not permitted in permittedHostDevices configuration
      - failed to create GPU host-devices
      - failed to create generic host-devices
      - failed to create SR-IOV hostdevices
    qemu/qemu:
      - Please ensure all devices within the iommu_group are bound to their vfio bus driver
    libvirt/libvirt:
      - host doesn't support passthrough of host PCI devices
  cause: 'A device must be listed in the HyperConverged''s `permittedHostDevices` under the VM''s `deviceName`, and bound with its whole IOMMU group to `vfio-pci`. An SR-IOV interface needs a node policy with `deviceType: vfio-pci`.'
  checks:
    - '`oc describe node <node>` should list it as allocatable. `lspci -nnk` on the node shows the driver.'
  steps:
    - Add it to `spec.permittedHostDevices` with its vendor and device ID.
    - text: Enable the IOMMU and bind the device with a MachineConfig, which reboots the pool's nodes one at a time, so etcd and Ceph must be healthy. That takes every device with that ID from the hosts, so see that none is a NIC or disk controller that they use.
      hazards: [restarts]

- id: guide-vm-machine-type
  kind: guide
  product: virtualization
  title: The VM's machine type is deprecated or no longer supported
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/DeprecatedMachineType.md
  errors:
    kubevirt/kubevirt:
      - domain.machine.type is not supported <x> allowed values
    openshift/runbooks:
      - DeprecatedMachineType
  cause: The VM pins a QEMU machine type that this release has deprecated or lacks, such as an old `pc-q35-rhel` version or `i440fx`.
  checks:
    - '`oc get vm <vm> -n <namespace> -o jsonpath=''{.spec.template.spec.domain.machine.type}''`'
  steps:
    - text: Take a snapshot, set the type to `q35`, and restart the VM. The guest may see its devices as new, and BitLocker may ask for its recovery key.
      hazards: [restarts]

- id: guide-vm-guest-agent
  kind: guide
  product: virtualization
  title: The VM's guest agent is not connected
  url: https://docs.okd.io/latest/virt/managing_vms/virt-installing-qemu-guest-agent.html
  errors:
    libvirt/libvirt:
      - Guest agent is not responding
      - QEMU guest agent is not connected
    kubevirt/kubevirt:
      - VMI does not have guest agent connected
  cause: '`qemu-guest-agent` is not installed or not running in the guest, or the guest is still booting. The VM works, but shows no addresses for secondary networks and cannot be frozen for snapshots.'
  checks:
    - '`oc get vmi <vm> -n <namespace> -o jsonpath=''{.status.conditions[?(@.type=="AgentConnected")]}''`'
  steps:
    - Install it, and run `systemctl enable --now qemu-guest-agent` in the guest. On Windows, install the VirtIO guest tools.

- id: guide-vm-snapshot-failed
  kind: guide
  product: virtualization
  title: A VM snapshot or restore cannot complete
  url: https://docs.okd.io/latest/virt/backup_restore/virt-backup-restore-snapshots.html
  errors:
    kubevirt/kubevirt:
      - 'No VolumeSnapshotClass: Volume snapshots are not configured for this StorageClass'
      - VirtualMachineSnapshot <x> snapshot deadline exceeded
      - Restore target failed to be ready within
  cause: A disk's storage class has no VolumeSnapshotClass, so it is left out, or the snapshot outlasted its five-minute deadline. A restore waits for the VM to be stopped.
  checks:
    - '`oc get vm <vm> -n <namespace> -o jsonpath=''{.status.volumeSnapshotStatuses}''` and `oc get volumesnapshot -n <namespace>`.'
  steps:
    - Create a VolumeSnapshotClass for the disk's CSI driver, or raise the snapshot's `spec.failureDeadline`.
    - text: For a restore, stop the VM first. Changes since the snapshot are lost, so take a new one first.
      hazards: [deletes, restarts]
  cases:
    - title: The guest's file systems could not be frozen for a snapshot or backup
      errors:
        libvirt/libvirt:
          - unable to execute QEMU agent command 'guest-fsfreeze-freeze'
          - Command guest-fsfreeze-freeze has been disabled
        kubevirt/kubevirt:
          - Freezing VMI failed
      cause: The guest agent's freeze failed. On Linux, SELinux often denies it a mount point. On Windows, a VSS writer failed or timed out.
      checks:
        - Read the agent's journal in the guest, or `vssadmin list writers`.
      steps:
        - On Linux, label the mount point or run `setsebool -P virt_qemu_ga_read_nonsecurity_files on`. On Windows, restart the VSS and QEMU guest agent services. A stopped VM needs no freeze.
  tasks:
    - take a snapshot of a virtual machine
    - restore a VM from a snapshot

- id: guide-vm-console-failed
  kind: guide
  product: virtualization
  title: The VM's console or VNC connection fails
  url: https://docs.okd.io/latest/virt/managing_vms/virt-accessing-vm-consoles.html
  errors:
    kubevirt/kubevirt:
      - Can't connect to websocket <x> VMI
      - 'Can''t connect to websocket <x> websocket: bad handshake'
      - You were disconnected from the console
      - No graphics devices are present
  cause: The websocket to the VM did not open or was cut. The VM is not running, another user took the console, a proxy or load balancer closed the idle connection, or `virt-api` cannot reach `virt-handler`.
  checks:
    - '`oc get vmi <vm> -n <namespace>` and `oc get pods -n openshift-cnv -l kubevirt.io=virt-handler -o wide`.'
  steps:
    - Connect again once the VM runs. If it drops after a fixed time, raise the idle timeout of the API's load balancer and allow websockets in the proxy.

- id: guide-vm-ssh-unreachable
  kind: guide
  product: virtualization
  title: virtctl cannot reach the guest's port
  url: https://docs.okd.io/latest/virt/managing_vms/virt-accessing-vm-ssh.html
  errors:
    kubevirt/kubevirt:
      - 'dialing VM: dial tcp <address> connect: no route to host'
      - 'dialing VM: dial tcp <address> connect: connection refused'
      - 'dialing VM: dial tcp <address> connection timed out'
  cause: '`virtctl ssh` and `port-forward` connect to the VM''s address from `virt-api`. The guest has not booted or has no address, nothing listens on the port, or a firewall or network policy blocks it.'
  checks:
    - Log in with `virtctl console <vm> -n <namespace>`, and check `ip a` and the service.
  steps:
    - Use DHCP on the pod network, start the service, and allow traffic from `openshift-cnv`. If the interface lists `ports`, add this one. Reach a secondary network's address directly.
  tasks:
    - connect to a VM with SSH
    - access a virtual machine with virtctl ssh

- id: guide-vm-mac-address
  kind: guide
  product: virtualization
  title: KubeMacPool refuses the VM's MAC address or is down
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/KubemacpoolDown.md
  errors:
    k8snetworkplumbingwg/kubemacpool:
      - failed to allocate requested mac address
      - Failed to allocate mac to the vm object
      - failed calling webhook "mutatevirtualmachines.kubemacpool.io"
    openshift/runbooks:
      - KubemacpoolDown
      - KubeMacPoolDuplicateMacsFound
      - KubemacpoolMACCollisionDetected
  cause: Another VM already has that MAC address, as after a clone, restore or repeated migration. If the webhook cannot be called, the KubeMacPool pod is down.
  checks:
    - '`oc get vm -A -o yaml | grep -i <mac>` finds the owner. `oc get pods -n openshift-cnv -l app=kubemacpool` shows the pod.'
  steps:
    - Remove `macAddress` from the new VM's interface, so that it gets a fresh one. For a Velero restore, label the Restore `velero.kubevirt.io/clear-mac-address=true`.
    - text: If the pod is crashing, read its log, and delete it once the cause is mended.
      hazards: [restarts]

- id: guide-vm-hotplug-failed
  kind: guide
  product: virtualization
  title: A disk cannot be hot plugged into the VM
  url: https://docs.okd.io/latest/virt/managing_vms/virtual_disks/virt-hot-plugging-virtual-disks.html
  errors:
    kubevirt/kubevirt:
      - Unable to add volume <name> because it already exists
      - Unable to remove volume <name> because it is not hotpluggable
      - failed to mount block hotplug volume
      - failed to mount filesystem hotplug volume
      - hotplugged Disk <name> requires bus to be
  cause: Hot plug attaches the claim through an `hp-volume` pod on the VM's node. It fails if that pod cannot mount the claim, the name is taken, or the bus is unsupported. A disk that the VM booted with cannot be unplugged.
  checks:
    - '`oc get vmi <vm> -n <namespace> -o jsonpath=''{.status.volumeStatus}''`, and the `hp-volume` pod''s events.'
  steps:
    - Use a new volume name, the `scsi` bus, and a claim that no other node has attached.

- id: guide-virt-components-down
  kind: guide
  product: virtualization
  title: A control component of OpenShift Virtualization is down
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VirtAPIDown.md
  errors:
    kubevirt/kubevirt:
      - VirtAPIDown
      - VirtControllerDown
      - VirtOperatorDown
      - NoReadyVirtController
      - VirtHandlerDaemonSetRolloutFailing
      - failed calling webhook <x> kubevirt.io <x> no endpoints available for service "virt-api"
      - failed calling webhook <x> virt-api <x> context deadline exceeded
      - failed calling webhook <x> kubevirt-operator-webhook
      - virt-handler is not responsive
      - VirtHandlerDown
      - NoReadyVirtAPI
      - NoReadyVirtHandler
      - NoReadyVirtOperator
      - NoLeadingVirtOperator
      - LowReadyVirtControllersCount
      - LowVirtAPICount
    kubevirt/hyperconverged-cluster-operator:
      - HCOInstallationIncomplete
      - KubeVirt is not available <x> deploying
      - KubeVirtNotAvailable
      - HCOOperatorConditionsUnhealthy
    kubevirt/containerized-data-importer:
      - CDINotReady
      - CDIOperatorDown
      - failed calling webhook <x> cdi.kubevirt.io <x> no endpoints available for service "cdi-api"
    kubevirt/ssp-operator:
      - SSPDown
      - SSPTemplateValidatorDown
      - failed calling webhook <x> no endpoints available for service "virt-template-validator"
  cause: '`virt-api`, `virt-controller` or `virt-handler` has no ready pod or cannot be reached, or the HyperConverged resource was never created. Running VMs go on, but cannot be changed or migrated.'
  checks:
    - '`oc get pods -n openshift-cnv -o wide` and `oc describe hyperconverged kubevirt-hyperconverged -n openshift-cnv`.'
  steps:
    - 'Create the HyperConverged if it is missing. Otherwise mend the pod''s scheduling or crash: check `spec.infra.nodePlacement`, and that the API server can reach the pod network. Do not delete the HyperConverged.'
  cases:
    - title: OpenShift Virtualization is not fully installed, or was not fully removed
      errors:
        kubernetes/kubernetes:
          - failed calling webhook <x> service "virt-api" not found
          - failed calling webhook <x> service "cdi-api" not found
          - failed calling webhook <x> service "hco-webhook-service" not found
          - no matches for kind "VirtualMachine" in version "kubevirt.io/v1"
          - no matches for kind "DataVolume" in version "cdi.kubevirt.io/v1beta1"
      cause: 'The operator alone deploys neither KubeVirt nor CDI: the HyperConverged resource does. It is missing or still deploying, or an uninstall removed the namespace and left webhook configurations whose Service is gone.'
      checks:
        - '`oc get hyperconverged,kubevirt,cdi -A`, and `oc get validatingwebhookconfigurations,mutatingwebhookconfigurations | grep -E ''virt|cdi|hco''`.'
      steps:
        - Install the operator, create the HyperConverged `kubevirt-hyperconverged` in `openshift-cnv`, and wait until it is Available.
        - text: Only if the product was removed for good, save and delete the leftover webhook configuration that the error names, and its APIServices.
          hazards: [deletes]
    - title: The HyperConverged resource has the wrong name or namespace
      errors:
        kubevirt/hyperconverged-cluster-operator:
          - invalid namespace for v1beta1.HyperConverged
      cause: The operator accepts one HyperConverged, named `kubevirt-hyperconverged`, in its own namespace.
      checks:
        - '`oc get csv -A | grep hyperconverged`'
      steps:
        - Install the operator and create the resource in `openshift-cnv`, or in `kubevirt-hyperconverged` for the community operator.
    - title: KubeVirt's calls to the API server are failing
      url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VirtHandlerRESTErrorsBurst.md
      errors:
        kubevirt/kubevirt:
          - VirtHandlerRESTErrorsBurst
          - VirtControllerRESTErrorsBurst
          - VirtApiRESTErrorsBurst
          - VirtOperatorRESTErrorsBurst
      cause: Most of that component's recent requests failed. The API server is overloaded or restarting, or the pod's node cannot reach it. Running VMs go on.
      checks:
        - '`oc get co kube-apiserver`, and the log of the pod that the alert names.'
      steps:
        - text: Mend the API server or that node's network. If only one pod still fails, delete it while no migration runs on its node.
          hazards: [restarts]

- id: guide-virt-outdated-workloads
  kind: guide
  product: virtualization
  title: VMs still run in launcher pods from before the update
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/OutdatedVirtualMachineInstanceWorkloads.md
  errors:
    kubevirt/kubevirt:
      - OutdatedVirtualMachineInstanceWorkloads
  cause: After an update, VMs are live migrated into new pods. Those that cannot migrate stay on the old QEMU and libvirt.
  checks:
    - '`oc get vmi -A -l kubevirt.io/outdatedLauncherImage -o wide`'
  steps:
    - text: Migrate them, or restart those that cannot migrate, in a maintenance window. Check that the HyperConverged's `workloadUpdateStrategy` includes `LiveMigrate`.
      hazards: [restarts]

- id: guide-virt-operand-modified
  kind: guide
  product: virtualization
  title: The HyperConverged operator reverts direct edits to its components
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/KubeVirtCRModified.md
  errors:
    kubevirt/hyperconverged-cluster-operator:
      - KubeVirtCRModified
      - UnsupportedHCOModification
      - Unsupported feature was activated via an HCO annotation
  cause: Someone, or a GitOps tool, changes the KubeVirt or CDI resource directly, or the HyperConverged has a `jsonpatch` annotation.
  checks:
    - '`oc get hyperconverged kubevirt-hyperconverged -n openshift-cnv -o yaml` shows the annotations.'
  steps:
    - 'Make the change in the HyperConverged''s spec. Find out what a `jsonpatch` annotation does before you remove it: VMs may depend on the feature that it turns on.'

- id: guide-virt-uninstall-blocked
  kind: guide
  product: virtualization
  title: OpenShift Virtualization is not removed while VMs or DataVolumes exist
  url: https://docs.okd.io/latest/virt/install/uninstalling-virt.html
  errors:
    kubevirt/kubevirt:
      - Rejecting the uninstall request, since there are still
    kubevirt/containerized-data-importer:
      - rejecting the uninstall request, since there are still DataVolumes present
  cause: The uninstall strategy protects workloads, which would be deleted with their definitions.
  checks:
    - '`oc get vm,vmi,dv -A`'
  steps:
    - text: 'If nobody meant to uninstall, delete nothing and ask support: this refusal is what keeps the VMs. To uninstall, export or back up what you need, delete those objects with their disks, and then delete the HyperConverged.'
      hazards: [deletes]
  tasks:
    - uninstall OpenShift Virtualization
    - remove KubeVirt from the cluster

- id: guide-vm-stuck-terminating
  kind: guide
  product: virtualization
  title: A VM does not stop, or does not restart after its node failed
  url: https://docs.okd.io/latest/virt/managing_vms/advanced_vm_management/virt-high-availability-for-vms.html
  errors:
    kubevirt/kubevirt:
      - VirtualMachineStuckOnNode
  cause: The VM's node or its `virt-handler` does not answer, so KubeVirt cannot confirm that the guest has stopped.
  checks:
    - '`oc get vm,vmi -n <namespace> -o wide` and `oc get node <node>`.'
  steps:
    - text: If the node is healthy, try `virtctl stop <vm> -n <namespace>`. For a guest that hangs, add `--force --grace-period=0`, which is like pulling its plug and loses unwritten data.
      hazards: [restarts]
    - text: If the node is dead, power it off first, then taint it `node.kubernetes.io/out-of-service=nodeshutdown:NoExecute`. A guest running twice corrupts its disk. The taint deletes all its pods; remove it once the node has booted afresh.
      hazards: [deletes, restarts]
  cases:
    - title: The VM's run strategy does not allow this request
      errors:
        kubevirt/kubevirt:
          - Halted does not support manual restart requests
          - Always does not support manual start requests
          - virtualmachine.kubevirt.io <name> VM is already running
          - virtualmachine.kubevirt.io <name> VM is not running
      cause: A `Halted` VM is stopped, so there is nothing to restart. A VM with `Always` is already meant to run, and KubeVirt keeps trying to start it.
      checks:
        - '`oc get vm,vmi,dv,pods -n <namespace>` shows its state.'
      steps:
        - Start a halted VM with `virtctl start <vm> -n <namespace>`. If an `Always` VM is not running, paste its pod's or DataVolume's event here.
    - title: VMs run on a node that has no virt-handler
      url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/OrphanedVirtualMachineInstances.md
      errors:
        kubevirt/kubevirt:
          - OrphanedVirtualMachineInstances
      cause: The guests still run, but cannot be managed or migrated. Usually a new taint or placement rule keeps `virt-handler` off their node.
      checks:
        - Compare `oc get pods -n openshift-cnv -l kubevirt.io=virt-handler -o wide` with `oc get vmi -A -o wide`.
      steps:
        - text: Undo that taint or label change, or admit the node under the HyperConverged's `spec.workloads.nodePlacement`, which rolls the `virt-handler` pods. The VMs need not be stopped.
          hazards: [restarts]

- id: guide-vm-launcher-unreachable
  kind: guide
  product: virtualization
  title: virt-handler cannot reach the VM's launcher process
  errors:
    kubevirt/kubevirt:
      - unable to create virt-launcher client connection
      - No command socket found for vmi
      - timed out waiting for domain to be defined
      - cannot detect vm <x> launcher-sock
      - unknown error encountered sending command SyncVMI <x> DeadlineExceeded
  cause: The launcher pod has just ended or not yet started, or `virt-handler` did not get as far as defining the VM. Once at a start or stop is harmless.
  checks:
    - '`oc logs <virt-handler-pod> -n openshift-cnv` on the VM''s node, filtered by the VM''s name, has the first error.'
  steps:
    - text: Mend that error, and start the VM again. If all VMs on the node fail, delete its `virt-handler` pod while no migration runs there. Running VMs are not stopped.
      hazards: [restarts]

- id: guide-vm-network-setup
  kind: guide
  product: virtualization
  title: KubeVirt cannot set up the VM's network interface
  errors:
    kubevirt/kubevirt:
      - failed to configure vmi network
      - SyncFailed <x> Critical network error
      - virt-handler <x> Critical network error
      - failed plugging phase1 at nic
      - Bridge on pod network configuration is not enabled under kubevirt-config
  cause: '`virt-handler` could not wire the pod''s interface to the guest. The secondary interface is missing from the pod, or its CNI type, such as macvlan or ipvlan, does not work with bridge binding.'
  checks:
    - Read the launcher pod's `k8s.v1.cni.cncf.io/network-status` annotation and `oc get net-attach-def -n <namespace> -o yaml`.
  steps:
    - text: Use `masquerade` on the pod network, and a Linux bridge or OVN localnet attachment for the others. Restart the VM.
      hazards: [restarts]
  cases:
    - title: The network attachment asks for the old cnv-bridge plugin
      errors:
        containernetworking/cni:
          - failed to find plugin "cnv-bridge" in path
          - failed to find plugin "cnv-tuning" in path
      cause: The attachment uses a plugin name that only OpenShift Virtualization installs, and this node does not have it.
      checks:
        - '`oc get net-attach-def -n <namespace> -o yaml`'
      steps:
        - text: Change the attachment's `type` to `bridge` (and `cnv-tuning` to `tuning`), and start the VM again.
          hazards: [restarts]

- id: guide-vm-container-disk
  kind: guide
  product: virtualization
  title: The VM's container disk has no usable image
  errors:
    kubevirt/kubevirt:
      - no supported file disk found for volume
      - more than one file found in folder <x> only one disk is allowed
    kubevirt/containerized-data-importer:
      - Failed to find VM disk image file in the container image
  cause: A container disk must have exactly one raw or qcow2 file in `/disk`, readable by user 107. An ordinary container image cannot boot as a VM.
  checks:
    - '`oc image extract <image> --path /disk/:.` in an empty folder shows what it has.'
  steps:
    - Build it `FROM scratch` with `ADD --chown=107:107 <file> /disk/`.

- id: guide-vm-state-storage
  kind: guide
  product: virtualization
  title: The VM's persistent TPM or EFI state has no storage
  url: https://docs.okd.io/latest/virt/managing_vms/virt-using-vtpm-devices.html
  errors:
    kubevirt/kubevirt:
      - backend VM storage requires a backend storage class defined in the custom resource
      - FailedBackendStorageCreate
      - persistent-state-for <x> unbound immediate PersistentVolumeClaims
      - persistent-state-for <x> ProvisioningFailed
  cause: A persistent TPM or EFI, as Windows 11 templates have, needs a small file system claim beside the disks. No storage class is set for it, or that class cannot provision it.
  checks:
    - '`oc get pvc -n <namespace> | grep persistent-state-for`'
  steps:
    - 'Set the HyperConverged''s `spec.vmStateStorageClass` to a class with file system volumes, ReadWriteMany if possible. Never delete a bound state claim: it holds the BitLocker keys.'

- id: guide-vm-rbd-crc
  kind: guide
  product: virtualization
  title: Windows VMs on Ceph RBD cause checksum errors without the rxbounce option
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/VMStorageClassWarning.md
  errors:
    openshift/runbooks:
      - VMStorageClassWarning
      - VirtualMachineCRCErrors
    torvalds/linux:
      - 'libceph: <x> bad crc/signature'
  cause: Windows changes its read buffers while they are in use, which fails the kernel RBD client's checksum and slows the whole cluster.
  checks:
    - '`oc get storageclass <class> -o jsonpath=''{.parameters.mapOptions}''` should have `krbd:rxbounce`.'
  steps:
    - Put VM disks on `ocs-storagecluster-ceph-rbd-virtualization`. Existing volumes keep their options until they are moved to it.

- id: guide-vm-live-migrate
  kind: guide
  product: virtualization
  title: Live migrating a VM to another node
  url: https://docs.okd.io/latest/virt/live_migration/virt-initiating-live-migration.html
  cause: A VM can move while it runs if its disks are ReadWriteMany and it has no host devices.
  checks:
    - '`oc get vmi <vm> -n <namespace> -o wide` shows `LIVE-MIGRATABLE`.'
  steps:
    - Run `virtctl migrate <vm> -n <namespace>`, and follow it with `oc get vmim -n <namespace>`.
  tasks:
    - live migrate a virtual machine
    - move a VM to another node

- id: guide-vm-expand-disk
  kind: guide
  product: virtualization
  title: Expanding a VM's disk
  url: https://docs.okd.io/latest/virt/managing_vms/virtual_disks/virt-expanding-vm-disks.html
  cause: A VM's disk grows with its claim, if the storage class allows expansion. It cannot shrink.
  checks:
    - '`oc get storageclass` shows `ALLOWVOLUMEEXPANSION`.'
  steps:
    - Raise `spec.resources.requests.storage` with `oc edit pvc <pvc> -n <namespace>`, not in the DataVolume. Then grow the partition and file system in the guest.
  tasks:
    - expand a VM disk
    - resize a virtual machine's disk
    - increase the disk size of a KubeVirt VM

- id: guide-vm-disk-image-missing
  kind: guide
  product: virtualization
  title: The VM's claim has no disk.img, or no room for one
  errors:
    libvirt/libvirt:
      - Cannot access storage file '/var/run/kubevirt-private/vmi-disks <x> No such file or directory
    kubevirt/kubevirt:
      - not enough space, demanded size <n> is bigger than available space
  cause: On a file system claim, KubeVirt uses the file `disk.img` at its root, and creates an empty one of the claim's size if there is none. The import did not finish, the file has another name, or the file system's overhead leaves too little room.
  checks:
    - '`oc get dv,pvc -n <namespace>` shows whether the import succeeded.'
  steps:
    - 'If the claim holds a raw image under another name, rename it to `disk.img`. Otherwise fill a new claim through a DataVolume or `virtctl image-upload`. For an empty disk, use a DataVolume with a `blank` source, which allows for the overhead, or `volumeMode: Block`.'
  cases:
    - title: The VM's disk size is not aligned to the storage's block size
      errors:
        qemu/qemu:
          - Image size is not a multiple of request alignment
      cause: The size of `disk.img` is no multiple of the storage's block size, as happens with sizes in `G` and not `Gi` on 4 KiB storage.
      checks:
        - '`oc get pvc <pvc> -n <namespace> -o jsonpath=''{.spec.resources}''`'
      steps:
        - Import or clone the disk again with a size in `Gi`, or expand the claim to a whole number of them.

- id: guide-virtctl-version
  kind: guide
  role: side-remark
  product: virtualization
  title: virtctl's version differs from the cluster's
  errors:
    kubevirt/kubevirt:
      - You are using a client virtctl version that is different from the KubeVirt version running in the cluster
  cause: '`virtctl` adds this warning to any failure when the versions differ. The real error is the other line.'
  checks:
    - '`virtctl version`'
  steps:
    - Download `virtctl` from the console's Command Line Tools page, and try again.

- id: guide-vm-migrate-forbidden
  kind: guide
  product: virtualization
  title: The user may not live migrate VMs
  url: https://docs.okd.io/latest/virt/live_migration/virt-about-live-migration.html
  errors:
    kubernetes/kubernetes:
      - cannot create resource "virtualmachineinstancemigrations" in API group "kubevirt.io"
      - cannot update resource "virtualmachines/migrate" in API group "subresources.kubevirt.io"
  cause: From OpenShift Virtualization 4.19, a project's `admin` and `edit` roles no longer include live migration. It needs the cluster role `kubevirt.io:migrate`.
  checks:
    - '`oc auth can-i create virtualmachineinstancemigrations -n <namespace> --as=<user>`'
  steps:
    - For a trusted user, run `oc create rolebinding kvmigrate --clusterrole=kubevirt.io:migrate --user=<user> -n <namespace>`.
