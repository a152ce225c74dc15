- id: ShortNameImageReferences
  kind: update-risk
  title: CRI-O in 4.21 refuses to pull images by a short name, which has no domain
  url: https://issues.redhat.com/browse/OCPNODE-4070
  aliases: [OCPBUGS-76356]
  component: cri-o
  condition: a workload's image has no domain in its name
  impact: Workloads that use such short names may break.
  cause:
    text: >-
      4.21.0 made CRI-O enforce short name mode, so an unqualified name with several possible sources is refused.
      Fixed releases turn that off.
    source: summary of the release notes
  checks:
    - text: Look for images with no domain in `oc get pods -A -o jsonpath='{.items[*].spec.containers[*].image}'`.
      inferred: true
  steps:
    - text: Write each image's full name, beginning with its registry.
      inferred: true
  affected: [4.21.0 to 4.21.1]
  fixes: [4.21.2 RHBA-2026:2637]

- id: CrunConflictsWithNVIDIA
  kind: update-risk
  title: crun 1.23 breaks GPU workloads under the NVIDIA GPU Operator
  url: https://issues.redhat.com/browse/RUN-3446
  aliases: [OCPBUGS-60663]
  component: crun
  condition: the cluster has the NVIDIA GPU Operator and runs its containers with crun
  impact: >-
    The GPU stack may fail to deploy, and GPU workloads have trouble. The update is flagged wherever the operator is
    installed.
  cause: >-
    crun 1.23 and the operator conflict over eBPF: creating a BPF program is denied permission.
  checks:
    - text: >-
        See whether the operator is installed with `oc get clusterserviceversions -A | grep gpu-operator-certified`.
      inferred: true
  steps:
    - text: >-
        On each GPU worker, set `no-cgroups = true` in the NVIDIA toolkit's `nvidia-container-runtime/config.toml`,
        which is under `/var/usrlocal/nvidia/toolkit/.config/`.
      source: summary of the release notes
  affected: [4.18.22 to 4.18.23]
  unflagged: [4.18.24 RHBA-2025:15714]

- id: RuncShareProcessNamespace
  kind: update-risk
  title: runc fails to start containers in pods that set shareProcessNamespace
  url: https://issues.redhat.com/browse/RUN-3748
  aliases: [OCPBUGS-65976, OCPBUGS-65977, OCPBUGS-65978]
  component: runc
  condition: >-
    a pod sets `shareProcessNamespace: true` and its node uses runc
  impact: Containers in some of those pods do not launch.
  cause: A regression in some runc 1.2 releases.
  checks:
    - text: >-
        List those pods: `oc get pods -A -o jsonpath='{range
        .items[?(@.spec.shareProcessNamespace==true)]}{.metadata.namespace}/{.metadata.name} {end}'`
      inferred: true
  steps:
    - text: Take `shareProcessNamespace` out of the pods that can do without it.
      inferred: true
  affected: [4.12.83, 4.14.59, 4.16.53, 4.17.44, 4.18.29, 4.19.19 to 4.19.20, 4.20.4 to 4.20.6]
  fixes: [4.16.54 RHBA-2025:22725, 4.17.45 RHBA-2025:22266, 4.18.30 RHBA-2025:22696]
  unflagged: [4.12.84 RHBA-2026:0317, 4.14.60 RHBA-2025:22733, 4.19.21 RHBA-2025:22786, 4.20.8 RHBA-2025:23103]

- id: DTK_4_16_58_KernelMismatch
  kind: update-risk
  title: Driver builds fail on 4.16.58, whose Driver Toolkit is for another kernel than its nodes run
  url: https://redhat.atlassian.net/browse/OCPBUGS-78529
  component: driver-toolkit
  condition: >-
    an operator builds drivers with the Driver Toolkit (DTK), such as Kernel Module Management or the operators for
    NVIDIA, AMD, Intel and Habana accelerators
  impact: Driver containers fail, so GPU drivers are not built or installed.
  cause: The kernel version in the Driver Toolkit differs from the one in RHCOS.
  checks:
    - text: >-
        Look for such operators in `oc get clusterserviceversions -A | grep -E
        'gpu|kernel-module|habana|intel-device|ai-chips'`.
      inferred: true
  steps:
    - text: Avoid 4.16.58 if you run one of those operators.
  affected: [4.16.58]
  fixes: [4.16.59 RHSA-2026:5910]

- id: AMD19hFirmware
  kind: update-risk
  title: Nodes with AMD family 19h CPUs, such as Milan and Bergamo, can fail to boot after an OS update
  url: https://issues.redhat.com/browse/COS-2747
  component: rhcos
  condition: a node has an AMD CPU of family 19h (25 in decimal)
  impact: Those nodes may not come back after their operating system is updated.
  cause:
    text: The risk's name points to firmware.
    suspected: true
  checks:
    - text: In the console's metrics page, query `node_cpu_info{vendor="AuthenticAMD",family="25"}`.
      inferred: true
  affected: [4.12.45 to 4.12.51]

- id: CRIAuthPluginRHEL
  kind: update-risk
  title: The kubelet may not start on RHEL nodes in Azure and GCP on 4.16 prereleases
  url: https://issues.redhat.com/browse/OCPCLOUD-2582
  component: kubelet
  platforms: [azure, gcp]
  condition: the cluster is on Azure or GCP, has RHEL nodes, and updates from 4.15.10 or an earlier 4.15
  impact: The kubelet may stay down on those nodes until their operating system is updated.
  checks:
    - text: List the RHEL nodes with `oc get nodes -l node.openshift.io/os_id=rhel`.
      inferred: true
  steps:
    - text: Update the operating system of the RHEL nodes.
      hazards: [restarts]
  affected: [4.16.0-ec.0 to 4.16.0-ec.6, 4.16.0-rc.0]
  unflagged: [4.16.0 RHSA-2024:0041]

- id: CRIOLayerCompressionPulls
  kind: update-risk
  title: CRI-O may fail to pull images whose layers are compressed in certain ways
  url: https://issues.redhat.com/browse/OCPNODE-3074
  component: cri-o
  condition: the cluster pulls an image with such layers
  impact: Those images cannot be pulled. The risk does not say which kind of compression sets it off.
  checks:
    - text: >-
        Look for pulls that fail although the image exists: `oc get events -A --field-selector reason=Failed`
      inferred: true
  affected: [4.18.1 to 4.18.6]
  unflagged: [4.18.7 RHBA-2025:3293]

- id: ContinuousNodeRebootingDueToKernelPanic
  kind: update-risk
  title: Nodes reboot over and over with a kernel panic when third-party kernel modules load
  url: https://issues.redhat.com/browse/COS-3700
  component: kernel
  condition: nodes load third-party kernel modules
  impact: The nodes keep rebooting.
  cause: Loading a third-party module panics the kernel.
  checks:
    - text: >-
        Look for modules marked O, for out of tree, in `oc debug node/NODE -- chroot /host grep '(.*O' /proc/modules`.
      inferred: true
  steps:
    - text: Keep the third-party modules from loading, if the nodes can do without them.
      inferred: true
  affected: [4.16.47 to 4.16.50, 4.17.40 to 4.17.42, 4.18.24 to 4.18.26]
  unflagged: [4.16.51 RHSA-2025:19017, 4.17.43 RHSA-2025:19314, 4.18.27 RHSA-2025:19047]

- id: FCoEBootFromSANKernelDriverQedf
  kind: update-risk
  title: Nodes that boot from SAN over FCoE with the qedf driver do not boot after updating
  url: https://issues.redhat.com/browse/COS-3068
  component: kernel
  condition: nodes boot from SAN over Fibre Channel over Ethernet (FCoE), on devices that use the `qedf` kernel driver
  impact: Those nodes fail to boot once they are updated.
  checks:
    - text: Before updating, look for the driver with `oc debug node/NODE -- chroot /host grep qedf /proc/modules`.
      inferred: true
  affected: [4.16.25 to 4.16.26, 4.17.7 to 4.17.8]
  unflagged: [4.16.27 RHBA-2024:10973, 4.17.9 RHBA-2024:11010]

- id: HighNodeStatusReportFrequency
  kind: update-risk
  title: Too short a default nodeStatusReportFrequency overloads the control plane
  url: https://issues.redhat.com/browse/MCO-1094
  aliases: [OCPBUGS-29713, OCPBUGS-29797, OCPBUGS-30285]
  component: kubelet
  impact: The control plane and its operators use much more CPU.
  cause:
    text: >-
      The default of `nodeStatusUpdateFrequency` went from 0s to 10s, and `nodeStatusReportFrequency` followed it.
      Fixed releases set the latter to 5m.
    source: summary of the release notes
  checks:
    - text: Read `nodeStatusReportFrequency` in `oc get --raw /api/v1/nodes/NODE/proxy/configz`. It should be 5m.
      inferred: true
  steps:
    - text: Set `nodeStatusReportFrequency` to `5m` in the pool's KubeletConfig. Edit the existing one if there is one, or the PerformanceProfile that owns it, for a second one replaces the first's settings. Rolling that out reboots the pool's nodes.
      inferred: true
  affected: [4.12.51, 4.13.33 to 4.13.36, 4.14.12 to 4.14.15]
  fixes: [4.13.37 RHBA-2024:1200, 4.15.2 RHSA-2024:1210, 4.16.0 RHSA-2024:0041]
  unflagged: [4.12.53 RHSA-2024:1265, 4.14.16 RHBA-2024:1205]

- id: KubeletStartFailingFromRestoreconTimeout
  kind: update-risk
  title: The kubelet sometimes does not start on 4.18, because the SELinux restorecon before it fails
  url: https://issues.redhat.com/browse/OCPNODE-3245
  component: kubelet
  condition: restorecon fails on a node, as it does only in some cases
  impact: The kubelet stays down on that node. Updates from 4.17 are flagged.
  cause: >-
    `kubelet.service` first runs an SELinux `restorecon`, and that step fails.
  checks:
    - text: >-
        Over SSH or on the node's console, look for a failed or timed-out restorecon in `journalctl -b -u kubelet`.
      inferred: true
  affected: [4.18.0 to 4.18.12]
  unflagged: [4.18.13 RHSA-2025:4712]

- id: NUMAResourcesOperatorCrashLoopBackOff
  kind: update-risk
  title: The NUMA Resources Operator cannot be deployed or kept running
  url: https://issues.redhat.com/browse/COS-3078
  aliases: [OCPBUGS-45639, OCPBUGS-45983]
  component: numa-resources-operator
  condition: the cluster has the NUMA Resources Operator
  impact: The operator's critical components keep restarting.
  cause: New SELinux changes in these releases.
  checks:
    - text: >-
        See whether the operator is installed with `oc get clusterserviceversions -A | grep numaresources-operator`.
      inferred: true
    - text: Look for CrashLoopBackOff in `oc get pods -n openshift-numaresources`.
      inferred: true
  steps:
    - text: Avoid the affected releases if you plan to deploy the NUMA Resources Operator.
      source: summary of the release notes
  affected: [4.16.25 to 4.16.26, 4.17.7 to 4.17.8]
  fixes: [4.16.27 RHBA-2024:10973]
  unflagged: [4.17.9 RHBA-2024:11010]

- id: PerformanceProfilesCPUQuota
  kind: update-risk
  title: CPU quota faults disturb pods on early 4.13 clusters that use a PerformanceProfile
  url: https://issues.redhat.com/browse/OCPNODE-1705
  component: node-tuning-operator
  condition: the cluster has a PerformanceProfile
  impact: Pods may not run properly.
  checks:
    - text: See whether there is one with `oc get performanceprofiles`.
      inferred: true
  affected: [4.13.0-ec.1 to 4.13.0-ec.4, 4.13.0-rc.0, 4.13.0-rc.2 to 4.13.0-rc.8, 4.13.0 to 4.13.4]
  unflagged: [4.13.5 RHSA-2023:4091]

- id: RHEL96Kernel331Panic
  kind: update-risk
  title: 4.19.8 has a kernel regression, and never left the candidate channels
  url: https://issues.redhat.com/browse/COS-3503
  component: kernel
  impact: The release was not shipped, and updating to it is not recommended.
  cause: A regression in kernel-5.14.0-570.33.1.el9_6.
  checks:
    - text: Look for 5.14.0-570.33.1 in the KERNEL-VERSION column of `oc get nodes -o wide`.
      inferred: true
  steps:
    - text: Do not update to 4.19.8.
  affected: [4.19.8]
  unflagged: [4.19.9 RHSA-2025:13848]

- id: RHELKernelHighLoadIOWait
  kind: update-risk
  title: Nodes have a high load average and I/O wait after booting kernel 4.18.0-372.88.1
  url: https://issues.redhat.com/browse/COS-2705
  component: kernel
  impact: Nodes may fail to start or stop pods, probes may fail, and both workloads and host processes may hang.
  cause: It begins with the reboot into kernel-4.18.0-372.88.1.el8_6 or a later one.
  checks:
    - text: >-
        Read the KERNEL-VERSION column of `oc get nodes -o wide`, and compare the nodes' load and iowait with those
        before the update.
      inferred: true
  affected: [4.11.58, 4.12.49 to 4.12.51]
  unflagged: [4.11.59 RHSA-2024:1464, 4.12.53 RHSA-2024:1265]

- id: S390xContainerDataFailure
  kind: update-risk
  title: Autoscaling, eviction and container metrics do not work on s390x nodes
  url: https://redhat.atlassian.net/browse/OCPNODE-4579
  component: kubelet
  condition: the cluster has s390x (IBM Z) nodes
  impact: Pods on those nodes are not autoscaled or evicted, and their metrics are missing from dashboards.
  cause: The data about containers is malformed on s390x.
  checks:
    - text: List those nodes with `oc get nodes -l kubernetes.io/arch=s390x`.
      inferred: true
  affected: [4.22.0-ec.3 to 4.22.0-ec.5, 4.22.0-rc.0 to 4.22.0-rc.5, 4.22.0 to 4.22.5]
  unflagged: [4.22.6 RHSA-2026:40768]

- id: SeccompFilterErrno524
  kind: update-risk
  title: >-
    Pods may fail to start with CreateContainerError on early 4.13, from an RHCOS kernel defect (seccomp filter, errno
    524)
  url: https://issues.redhat.com/browse/COS-2437
  component: kernel
  impact: >-
    Pods that are scheduled to an affected node may not start. The seccomp error is inferred from the risk's name.
  cause: The RHCOS kernel of these releases has a known defect.
  checks:
    - text: >-
        The risk's name suggests what to look for in the pods' events: `oc get events -A | grep 'errno 524'`
      inferred: true
  affected: [4.13.0 to 4.13.9]
  unflagged: [4.13.10 RHSA-2023:4731]

- id: SigstoreSignatureMirroring
  kind: update-risk
  title: 4.21 needs the release images' Sigstore signatures to be on your mirror
  url: https://issues.redhat.com/browse/OCPNODE-4065
  component: cri-o
  condition: >-
    the cluster updates from 4.20.12 and mirrors quay.io/openshift-release-dev/ocp-release without its Sigstore
    signatures
  impact: >-
    4.21 requires those signatures on every mirror of that repository. The update is flagged for every cluster with an
    ImageDigestMirrorSet or ImageContentSourcePolicy.
  checks:
    - text: Look for a mirror in `oc get imagedigestmirrorsets,imagecontentsourcepolicies -o yaml | grep ocp-release`.
      inferred: true
  steps:
    - text: Copy the Sigstore signatures to each of those mirrors before updating.
      inferred: true
  affected: [4.21.0]
  unflagged: [4.21.1 RHSA-2026:2129]
