- id: guide-gpu-driver-not-loaded
  kind: guide
  product: gpu
  title: The NVIDIA driver is not loaded on the node
  errors:
    nvidia-driver:
      - NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver
      - 'Failed to initialize NVML: Driver Not Loaded'
      - 'initialization error: nvml error: driver not loaded'
      - could not load NVML library
      - 'failed to initialize NVML: ERROR_LIBRARY_NOT_FOUND'
      - NVIDIA kernel module not loaded
    NVIDIA/gpu-operator:
      - failed to validate the driver, retrying after
      - Attempting to validate a driver container installation <detail> failed
      - GPUOperatorNodeDeploymentDriverFailed
      - 'chroot: failed to run command ''nvidia-smi'': No such file or directory'
      - running command chroot with args [/run/nvidia/driver nvidia-smi] <output> command failed, retrying after
      - 'cannot statx ''/run/nvidia/validations/.driver-ctr-ready'': No such file or directory'
  cause: The driver pod has not finished building and loading the module, so every other GPU pod waits in Init. That takes some minutes after each boot.
  checks:
    - '`oc logs -n nvidia-gpu-operator -l app.kubernetes.io/component=nvidia-driver --all-containers --tail=60` shows the build and any error.'
  steps:
    - If it has taken over 15 minutes, mend the first error in that log. Most often the driver version in the ClusterPolicy does not support the GPU or the node's kernel.

- id: guide-gpu-secure-boot
  kind: guide
  product: gpu
  title: Secure Boot refuses the unsigned NVIDIA module
  errors:
    kmod-project/kmod:
      - 'could not insert ''nvidia'': Key was rejected by service'
      - 'could not insert ''nvidia'': Required key not available'
      - 'could not insert ''nvidia'': Operation not permitted'
  cause: The operator builds the module on the node and does not sign it.
  checks:
    - '`oc debug node/<node> -- chroot /host mokutil --sb-state` shows the state.'
  steps:
    - text: 'Use a precompiled driver signed with a key that you have enrolled. Or, if your policy allows unsigned kernel code, drain the node and turn off Secure Boot: one node at a time, and only while etcd and any Ceph cluster are healthy. Disk encryption that is bound to the TPM''s Secure Boot state would then no longer unlock.'
      hazards: [restarts]

- id: guide-gpu-no-device
  kind: guide
  product: gpu
  title: The NVIDIA driver cannot take the GPU
  errors:
    nvidia-driver:
      - 'could not insert ''nvidia'': No such device'
      - 'NVRM: No NVIDIA GPU found'
      - 'NVRM: The NVIDIA probe routine was not called for'
      - 'NVRM: GPU <address> RmInitAdapter failed'
      - nvidia-smi <detail> No devices were found
      - is not supported by the NVIDIA <version> driver release
    NVIDIA/k8s-driver-manager:
      - Failed to unload nouveau driver
  cause: Another driver (nouveau or vfio-pci) holds the card, or this driver branch or kind of module does not support it.
  checks:
    - '`oc debug node/<node> -- chroot /host lspci -nnk -d 10de:` shows the driver in use, and `dmesg` the NVRM lines.'
  steps:
    - text: 'Set a `driver.version` and `driver.kernelModuleType` in the ClusterPolicy that suit the card: the newest need the open module, and vGPU needs the guest driver. GPU pods are evicted.'
      hazards: [restarts]
    - text: If nouveau holds it, block that with a MachineConfig, which reboots the pool's nodes one at a time, so etcd and any Ceph cluster must be healthy.
      hazards: [restarts]
  cases:
    - title: The virtual machine has too little address space for the GPU
      errors:
        nvidia-driver:
          - 'NVRM: This PCI I/O region assigned to your NVIDIA device is invalid'
      cause: The card's memory does not fit in the machine's MMIO window.
      steps:
        - text: 'Drain and power off the VM: one at a time, and only while etcd and any Ceph cluster are healthy. On vSphere, use EFI and set `pciPassthru.use64bitMMIO=TRUE` and a large enough `pciPassthru.64bitMMIOSizeGB`. On hardware, turn on decoding above 4G.'
          hazards: [restarts]

- id: guide-gpu-driver-build
  kind: guide
  product: gpu
  title: The NVIDIA driver cannot be built for the node's kernel
  errors:
    NVIDIA/gpu-driver-container:
      - Could not resolve Linux kernel version
      - 'Unable to find a match: kernel-headers'
      - 'FATAL: failed to install elfutils packages. RHEL entitlement may be improperly deployed'
      - imagetag missing, using entitlement-based fallback
      - 'nvidia <detail> Unable to find a match: kernel-devel'
      - 'nvidia <detail> Unable to find a match: kernel-core'
    nvidia-driver:
      - /usr/src/nvidia-<version>/kernel <file> Error 1
      - GPL-incompatible module nvidia.ko uses GPL-only symbol
      - Failed to build the nvidia kernel modules
  cause: The driver is built in the Driver Toolkit image for the node's RHCOS version. That image is missing or its build failed, and the fallback needs RHEL repositories. After an OpenShift update, a pinned `driver.version` is often too old for the new kernel.
  checks:
    - Run `oc get imagestream driver-toolkit -n openshift -o yaml`, and read the log of the driver pod's openshift-driver-toolkit-ctr container.
  steps:
    - text: 'Set `operator.use_ocp_driver_toolkit: true` in the ClusterPolicy, and see that the image stream has the node''s version. After compile errors, update the GPU operator or `driver.version`. The driver pods restart, which evicts GPU pods on the working nodes too.'
      hazards: [restarts]
  cases:
    - title: There is no NVIDIA driver image for this OpenShift version
      errors:
        containers/image:
          - nvcr.io/nvidia/driver <detail> manifest unknown
          - Failed to pull image "nvcr.io/nvidia/driver
      cause: The image's tag is the driver version plus the operating system's, and NVIDIA has not published that pair, or it was not mirrored.
      steps:
        - text: Update the GPU operator to a release that supports this OpenShift version, and clear any pinned `driver.version`. The driver pods restart, which evicts GPU pods on the working nodes too.
          hazards: [restarts]
    - title: The NVIDIA driver pod is waiting for its build
      errors:
        NVIDIA/gpu-driver-container:
          - Waiting for openshift-driver-toolkit-ctr container to
      cause: The module is compiled in the Driver Toolkit container after each boot, which takes some minutes. If it never ends, that container cannot start or its build has failed.
      checks:
        - Read the log of the driver pod's openshift-driver-toolkit-ctr container.
      steps:
        - text: Allow 15 minutes. After compile errors, update the GPU operator or `driver.version` to one that supports this kernel. The driver pods restart, which evicts GPU pods on the working nodes too.
          hazards: [restarts]
    - title: The Driver Toolkit image cannot be pulled
      errors:
        containers/image:
          - Failed to pull image "image-registry.openshift-image-registry.svc:5000/openshift/driver-toolkit
          - Back-off pulling image "image-registry.openshift-image-registry.svc:5000/openshift/driver-toolkit
      cause: The driver pod takes that image from the internal registry, which is Removed or has no storage, as is the default on bare metal and vSphere.
      checks:
        - Run `oc get configs.imageregistry.operator.openshift.io cluster -o jsonpath='{.spec.managementState}'`.
      steps:
        - Give the internal registry storage and set it to Managed, or update the GPU operator to a release that pulls the image from its source.

- id: guide-gpu-no-nodes-found
  kind: guide
  product: gpu
  title: The GPU operator sees no GPU nodes
  errors:
    NVIDIA/gpu-operator:
      - NFDLabelsMissing
      - No GPU node found, watching for new nodes to join the cluster
      - NoGPUNodes
      - 'WARNING: NFD labels missing in the cluster, GPU nodes cannot be discovered'
      - GPUOperatorReconciliationFailedNfdLabelsMissing
  cause: The operator relies on Node Feature Discovery's label `feature.node.kubernetes.io/pci-10de.present`. NFD has no instance, or its worker does not run on the GPU nodes.
  checks:
    - Run `oc get nodes -l feature.node.kubernetes.io/pci-10de.present=true` and `oc get nodefeaturediscovery,pods -n openshift-nfd`.
  steps:
    - 'Install the NFD operator and create a NodeFeatureDiscovery, with `deviceLabelFields: [vendor]` for PCI. Its worker must tolerate the nodes'' taints.'

- id: guide-gpu-policy-not-ready
  kind: guide
  role: wrapper
  product: gpu
  title: The GPU ClusterPolicy waits for its operands
  errors:
    NVIDIA/gpu-operator:
      - ClusterPolicy is not ready, states not ready
      - nvidia-operator-validator-<id> 0/1 Init:0/4
      - nvidia-container-toolkit-daemonset-<id> 0/1 Init:0/1
      - GPUOperatorReconciliationFailed
      - GPUOperatorNodeDeploymentFailed
  cause: 'The operands start in order: driver, container toolkit, validator, device plugin. All those after the first failure wait in Init.'
  checks:
    - '`oc get pods -n nvidia-gpu-operator -o wide` shows the first that is not ready.'
  steps:
    - Read that pod's log, starting with the driver's, and mend its error. Allow 15 minutes after an install or reboot.
  cases:
    - title: The GPU operator's CUDA test fails although the driver is loaded
      errors:
        NVIDIA/gpu-operator:
          - nvidia-operator-validator-<id> 0/1 Init:2/4
          - Failed to allocate device vector A
          - Back-off restarting failed container cuda-validation
          - nvidia-cuda-validator 0/1 Init:CrashLoopBackOff
          - nvidia-cuda-validator 0/1 Init:Error
      cause: The validator's sample program cannot use the GPU. Fabric Manager is not running on an NVSwitch machine, MIG is on with no slices, a vGPU has no licence, or the driver is too old for the validator. With the open kernel module, some kernels fail it through a fault between HMM and KASLR.
      checks:
        - Read the log of the nvidia-cuda-validator pod's cuda-validation container, and `nvidia-smi -q` in the driver pod.
      steps:
        - text: 'Mend what they show: set a `nvidia.com/mig.config` label, license the vGPU, or clear a pinned `driver.version`. GPU workloads on the node are stopped.'
          hazards: [restarts]
        - text: 'If none applies and the card supports it, set `driver.kernelModuleType: proprietary` in the ClusterPolicy. The driver is reloaded, which evicts GPU pods.'
          hazards: [restarts]
    - title: The GPU validator cannot create its device links
      errors:
        NVIDIA/gpu-operator:
          - Failed to create symlinks under /dev/char
          - error creating symlink creator
      cause: The validator links the NVIDIA devices under /dev/char, and fails if the module is not loaded or the driver is newer than the operator knows.
      steps:
        - text: See that the driver pod is ready, and update the GPU operator. To skip the links, add DISABLE_DEV_CHAR_SYMLINK_CREATION with the value "true" to `validator.driver.env` in the ClusterPolicy; containers may then lose their GPUs at a systemd reload.
          hazards: [restarts]

- id: guide-gpu-runtime
  kind: guide
  product: gpu
  title: The container runtime has no working NVIDIA hook
  errors:
    NVIDIA/nvidia-container-toolkit:
      - 'nvidia-container-cli: initialization error'
      - no runtime for "nvidia" is configured
      - failed to find runtime handler nvidia from runtime list
      - unresolvable CDI devices nvidia.com/gpu
      - Incompatible strategy detected auto
      - 'nvidia-container-cli: mount error'
      - 'nvidia-container-cli: device error'
      - unresolvable CDI devices runtime.nvidia.com/gpu
      - unresolvable CDI devices management.nvidia.com/gpu
      - No devices found. Waiting indefinitely
  cause: The container toolkit pod has not configured the runtime on this node, usually because the driver is not loaded yet or was reloaded.
  checks:
    - '`oc get pods -n nvidia-gpu-operator -o wide` shows the node''s driver and toolkit pods.'
  steps:
    - text: Get the driver pod ready first. Then delete the node's nvidia-container-toolkit pod, which sets up the runtime again and may restart CRI-O, and recreate the workload.
      hazards: [restarts]
  cases:
    - title: NVIDIA's hook fails when the container is created
      errors:
        NVIDIA/nvidia-container-toolkit:
          - error executing hook <path>/nvidia-container-runtime-hook
          - error executing hook <path>/nvidia-cdi-hook
      cause: The hook could not set up the GPU. A change in crun broke it on some releases, OpenShift 4.18.22 among them, and 4.18.24 has the mended crun. Otherwise the driver is not loaded, or was reloaded after the toolkit started.
      checks:
        - '`oc get pods -n nvidia-gpu-operator -o wide` shows the node''s driver and toolkit pods, and `oc debug node/<node> -- chroot /host crun --version` the runtime.'
      steps:
        - text: On an affected release, update OpenShift to the latest of its stream, which reboots the nodes one at a time, so etcd and any Ceph cluster must be healthy. Running the GPU nodes with runc also avoids it.
          hazards: [restarts]
        - text: Otherwise get the driver pod ready, delete the node's nvidia-container-toolkit pod, which may restart CRI-O, and recreate the workload.
          hazards: [restarts]

- id: guide-gpu-version-mismatch
  kind: guide
  product: gpu
  title: The container's CUDA does not fit the node's NVIDIA driver
  errors:
    nvidia-driver:
      - CUDA driver version is insufficient for CUDA runtime version
      - The NVIDIA driver on your system is too old
      - 'unsatisfied condition: cuda>='
      - system has unsupported display driver / cuda driver combination
      - the provided PTX was compiled with an unsupported toolchain
      - forward compatibility was attempted on non supported HW
  cause: The image was built for a newer CUDA than the driver supports, or its own compatibility libraries hide the driver's. A pod that requests no GPU gets no driver and can say the same.
  checks:
    - '`nvidia-smi` in the driver pod shows the highest CUDA version. Check that the pod has a limit for `nvidia.com/gpu`.'
  steps:
    - Use an image built for that CUDA version or an older one.
    - text: Or raise `driver.version` in the ClusterPolicy, which evicts GPU pods node by node.
      hazards: [restarts]
  cases:
    - title: The loaded NVIDIA module is of another version than its libraries
      errors:
        nvidia-driver:
          - 'Failed to initialize NVML: Driver/library version mismatch'
          - 'nvml error: driver/library version mismatch'
          - 'NVRM: API mismatch: the client has the version'
      cause: The driver was updated while the old module stayed loaded, or the image carries its own driver libraries.
      steps:
        - text: 'Remove driver packages from the image. After an update, drain and reboot the node: one at a time, and only while etcd and any Ceph cluster are healthy.'
          hazards: [restarts]
    - title: The running container has lost access to its GPU
      errors:
        nvidia-driver:
          - 'Failed to initialize NVML: Unknown Error'
      cause: A systemd reload or CPU manager update reset the container's device rules, which the NVIDIA hook had added behind the runtime's back.
      steps:
        - text: 'Recreate the pod. To prevent it, update the GPU operator and set `cdi.enabled: true` in the ClusterPolicy, which restarts its operands.'
          hazards: [restarts]
    - title: The pod has no GPU
      errors:
        pytorch/pytorch:
          - Found no NVIDIA driver on your system
          - No CUDA GPUs are available
          - 'libcuda.so.1: cannot open shared object file'
          - no CUDA-capable device is detected
      cause: The driver and device are mounted only in containers that request a GPU.
      steps:
        - 'Add `nvidia.com/gpu: 1` to the container''s limits, or choose a GPU hardware profile. Check that the node lists that resource as allocatable.'
    - title: SELinux keeps the container from the GPU's devices
      errors:
        nvidia-driver:
          - 'Failed to initialize NVML: Insufficient Permissions'
      cause: The device files under /run/nvidia/driver/dev lack the container_file_t label, or the pod mounted them itself.
      checks:
        - '`oc debug node/<node> -- chroot /host ls -lZ /run/nvidia/driver/dev` shows the labels.'
      steps:
        - text: Request the GPU as `nvidia.com/gpu`, without host paths. If the labels are wrong, stop the node's GPU workloads and restart its driver pod, which sets them.
          hazards: [restarts]

- id: guide-gpu-fabric-manager
  kind: guide
  product: gpu
  title: CUDA cannot start because Fabric Manager is not running
  errors:
    nvidia-driver:
      - 'Error 802: system not yet initialized'
      - Failed to allocate device vector A (error code system not yet initialized
      - cudaErrorSystemNotReady
  cause: On machines with NVSwitch, CUDA waits for Fabric Manager, which runs in the driver pod and must match the driver's version.
  checks:
    - In the driver pod, `nvidia-smi -q | grep -A2 Fabric` shows the state.
  steps:
    - text: See that a VM is given the NVSwitches with its GPUs. Then drain the node and restart its driver pod. Do one node at a time, and only while etcd and any Ceph cluster are healthy.
      hazards: [restarts]

- id: guide-gpu-xid
  kind: guide
  product: gpu
  title: The GPU reported a hardware fault
  url: https://docs.nvidia.com/deploy/xid-errors/
  errors:
    nvidia-driver:
      - GPU has fallen off the bus
      - Unable to determine the device handle for GPU
      - uncorrectable ECC error encountered
      - 'NVRM: Xid (PCI'
    NVIDIA/k8s-device-plugin:
      - 'XidCriticalError: Xid=<number> on Device'
  cause: The driver logged an Xid error, or the device plugin marked the GPU unhealthy. Xid 79 is a lost card and 48, 94 and 95 are memory errors; 13, 31 and 43 are usually the application's fault.
  checks:
    - '`oc adm node-logs <node> --grep=Xid` shows the number.'
  steps:
    - text: 'For a hardware error, drain and power-cycle the node: one node at a time, and only while etcd and any Ceph cluster are healthy. If it returns, give the vendor the output of nvidia-bug-report.sh.'
      hazards: [restarts]

- id: guide-gpu-driver-upgrade
  kind: guide
  product: gpu
  title: The NVIDIA driver cannot be unloaded while it is in use
  errors:
    NVIDIA/k8s-driver-manager:
      - Could not unload NVIDIA driver kernel modules, driver is in use
      - Failed to uninstall nvidia driver components
      - Unable to cleanup driver modules
      - nvidia.com/gpu-driver-upgrade-state=upgrade-failed
  cause: 'A pod still holds the GPU, and the operator could not evict it: it has local storage, no controller or a disruption budget.'
  checks:
    - '`oc get nodes -L nvidia.com/gpu-driver-upgrade-state` shows the stuck nodes.'
  steps:
    - text: Stop the GPU workloads on that node, then run `oc label node <node> nvidia.com/gpu-driver-upgrade-state=upgrade-required --overwrite`.
      hazards: [restarts]

- id: guide-gpu-mig
  kind: guide
  product: gpu
  title: The GPU's MIG layout could not be applied
  errors:
    NVIDIA/mig-parted:
      - nvidia.com/mig.config.state=failed
      - selected mig-config not present
      - Error applying MIG configuration with hooks
      - error setting MIGConfig
    NVIDIA/k8s-device-plugin:
      - invalid MIG configuration <detail> migEnabled=true
  cause: The profile in the node's `nvidia.com/mig.config` label does not exist for this GPU, the GPU is in use, or uneven slices are used with the `single` strategy.
  checks:
    - Read the node's nvidia-mig-manager log in nvidia-gpu-operator.
  steps:
    - text: 'Stop the node''s GPU workloads and set a profile that the card has. Use `mig.strategy: mixed` in the ClusterPolicy for uneven slices; on every MIG node, pods must then ask for `nvidia.com/mig-<profile>` in place of `nvidia.com/gpu`. Some platforms need a reboot: one node at a time, and only while etcd and any Ceph cluster are healthy.'
      hazards: [restarts]

- id: guide-gpu-time-slicing
  kind: guide
  product: gpu
  title: Share a GPU between pods
  tasks:
    - share a GPU between pods
    - enable GPU time slicing
    - run several pods on one NVIDIA GPU
  cause: A GPU goes to one container unless the device plugin advertises replicas of it. Time slicing does not separate memory or faults; MIG does.
  steps:
    - text: 'Create a ConfigMap in nvidia-gpu-operator whose entry has `version: v1` and `sharing.timeSlicing.resources` with `name: nvidia.com/gpu` and `replicas`. Name it in the ClusterPolicy''s `devicePlugin.config.name`, and the entry in `devicePlugin.config.default`. The device plugin restarts, and every GPU node then shares its cards.'
      hazards: [restarts]

- id: guide-nfd-pods-failing
  kind: guide
  product: nfd
  title: Node Feature Discovery's image is older than its operator
  url: https://docs.okd.io/latest/hardware_enablement/psap-node-feature-discovery-operator.html
  errors:
    golang/go:
      - 'flag provided but not defined: <flag> Usage of nfd-master'
      - 'flag provided but not defined: <flag> Usage of nfd-worker'
  cause: The operator passes a flag that the image does not know, because an old image is pinned in the NodeFeatureDiscovery's `spec.operand.image`.
  checks:
    - Run `oc get pods -n openshift-nfd` and `oc get nodefeaturediscovery -n openshift-nfd -o yaml`.
  steps:
    - text: 'Set that field to the image for this OpenShift version. NFD''s pods restart. Do not delete the resource: losing its labels stops the GPU driver.'
      hazards: [restarts]

- id: guide-gpu-driver-packages
  kind: guide
  product: gpu
  title: The NVIDIA driver pod cannot reach its package repositories
  errors:
    rpm-software-management/dnf:
      - Failed to download metadata for repo 'cuda
      - Errors during downloading metadata for repository 'cuda
  cause: The driver container runs dnf against NVIDIA's repository, which a disconnected cluster or a re-signing proxy does not let through.
  steps:
    - text: 'Update the GPU operator, and keep `operator.use_ocp_driver_toolkit: true`. If it still needs packages, name a ConfigMap with your mirror''s repo file in the ClusterPolicy''s `driver.repoConfig.configMapName`. The driver pods restart, which evicts GPU pods on the working nodes too.'
      hazards: [restarts]

- id: guide-gpu-vgpu-licence
  kind: guide
  product: gpu
  title: The virtual GPU has no licence
  errors:
    nvidia-driver:
      - 'License Status : Unlicensed'
      - Valid GRID license not found
  cause: nvidia-gridd has no valid client token, or cannot reach the licence server. An unlicensed vGPU is slowed down after some minutes.
  checks:
    - '`nvidia-smi -q | grep -i license` in the driver pod shows the state.'
  steps:
    - text: 'Supply gridd.conf and client_configuration_token.tok through the ClusterPolicy''s `driver.licensingConfig`, with `nlsEnabled: true`, and allow port 443 to the server. The driver pods restart, which evicts GPU pods on the working nodes too.'
      hazards: [restarts]

- id: guide-gpu-peermem
  kind: guide
  product: gpu
  title: The nvidia-peermem module cannot load without NVIDIA's network driver
  errors:
    kmod-project/kmod:
      - 'could not insert ''nvidia_peermem'': Invalid argument'
  cause: '`driver.rdma.enabled` is true in the ClusterPolicy, but the MOFED or DOCA driver was not loaded when the GPU driver was built.'
  steps:
    - text: 'If you need peermem, get the NVIDIA Network Operator''s driver ready, then restart the GPU driver pod, one node at a time. Otherwise set `driver.rdma.enabled: false`; GPUDirect RDMA also works through DMA-BUF. GPU pods are evicted either way.'
      hazards: [restarts]

- id: guide-gpu-dcgm-exporter
  kind: guide
  product: gpu
  title: The DCGM exporter cannot collect its metrics
  errors:
    NVIDIA/dcgm-exporter:
      - 'Error watching fields: Profiling is not supported for this group of GPUs or GPU'
      - 'Error watching fields: The third-party Profiling module returned an unrecoverable error'
      - Error connecting to nv-hostengine
      - Host engine connection invalid/disconnected
  cause: The card or vGPU has no profiling counters, or the exporter cannot reach the nvidia-dcgm pod. GPU workloads are not affected.
  steps:
    - text: 'For profiling errors, name a ConfigMap without the DCGM_FI_PROF fields in the ClusterPolicy''s `dcgmExporter.config.name`. Otherwise mend the node''s nvidia-dcgm pod, or set `dcgm.enabled: false` so that the exporter runs its own engine. The exporter restarts.'
      hazards: [restarts]

- id: guide-nfd-worker-unreachable
  kind: guide
  product: nfd
  title: Node Feature Discovery's worker cannot reach its master or the API
  errors:
    kubernetes-sigs/node-feature-discovery:
      - failed to get self pod, cannot inherit ownerReference for NodeFeature
      - failed to advertise labels
      - createTransport failed to connect to <address> nfd-master
      - createTransport failed to connect to <address> node-feature-discovery-master
  cause: The master pod is not ready, or DNS, a NetworkPolicy or the node's pod network keeps the worker from it or from the API server. The node then gets no feature labels.
  checks:
    - '`oc get pods,networkpolicy -n openshift-nfd -o wide` shows whether it is one node or all.'
  steps:
    - text: If the master fails its probes, set `spec.operand.image` of the NodeFeatureDiscovery to the image for this OpenShift version, which restarts NFD's pods. If one node fails, mend its pod network.
      hazards: [restarts]

- id: guide-nfd-attribute-unreadable
  kind: guide
  role: side-remark
  product: nfd
  title: Node Feature Discovery cannot read an optional attribute, which is harmless
  errors:
    kubernetes-sigs/node-feature-discovery:
      - failed to read net iface attribute
      - can't detect whether turbo boost is enabled
  cause: Interfaces that are down or virtual have no speed, and many machines have no such CPU setting. The other labels are still set.
  steps:
    - Ignore it. If labels are missing, look for another error in the worker's log.
