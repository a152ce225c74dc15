- id: MCOContainerRuntimeConfigStaleFinalizer
  kind: update-risk
  title: A stale finalizer on a ContainerRuntimeConfig degrades the Machine Config Operator and stops the update
  url: https://issues.redhat.com/browse/OCPNODE-3119
  aliases: [OCPBUGS-52188]
  component: machine-config-operator
  condition: >-
    the cluster is updating and has a ContainerRuntimeConfig with a finalizer that names a MachineConfig that no
    longer exists
  impact: >-
    The machine-config operator may go Degraded, and the update does not finish by itself. It is flagged for every
    cluster that has a ContainerRuntimeConfig.
  cause:
    text: The container runtime controller fails on the missing MachineConfig, where fixed releases ignore it.
    source: summary of the release notes
  checks:
    - text: >-
        Compare `oc get containerruntimeconfigs -o custom-columns=NAME:.metadata.name,FINALIZERS:.metadata.finalizers`
        with `oc get machineconfigs`.
      inferred: true
  steps:
    - text: Remove the stale finalizers from the ContainerRuntimeConfig by hand.
  affected: [4.17.11 to 4.17.24]
  fixes: [4.17.25 RHSA-2025:3798]

- id: InvalidArchitectureValueOfMachinesetsAnnotation
  kind: update-risk
  title: >-
    Several labels in a machine set's autoscaler annotation degrade the Machine Config Operator and block the update
    to 4.19
  url: https://issues.redhat.com/browse/MCO-1834
  aliases: [OCPBUGS-60119, OCPBUGS-60224, OCPBUGS-63346, OCPBUGS-63364]
  component: machine-config-operator
  platforms: [aws, gcp]
  condition: >-
    the cluster is on AWS or GCP, is updating from 4.18 to 4.19, and has a machine set with several labels in its
    `capacity.cluster-autoscaler.kubernetes.io/labels` annotation
  impact: The machine-config cluster operator goes Degraded, which blocks the update.
  cause:
    text: The Machine Config Operator cannot handle more than one label in that annotation.
    source: summary of the release notes
  checks:
    - text: >-
        Look for values with a comma in `oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml |
        grep capacity.cluster-autoscaler.kubernetes.io/labels`.
      inferred: true
  steps:
    - text: >-
        Note the annotation's value, and leave only its architecture label in it until the cluster runs a fixed
        release.
      inferred: true
  affected: [4.19.0 to 4.19.8]
  fixes: [4.17.43 RHSA-2025:19314, 4.18.27 RHSA-2025:19047, 4.19.9 RHSA-2025:13848, 4.20.0 RHSA-2025:9562]

- id: LabeledMachineConfigAndContainerRuntimeConfigBlocksMCO
  kind: update-risk
  title: Certain KubeletConfigs and ContainerRuntimeConfigs keep machine config pools from updating
  url: https://issues.redhat.com/browse/MCO-1585
  component: machine-config-operator
  condition: the cluster has a KubeletConfig or ContainerRuntimeConfig, though only some of them cause it
  impact: Machine config pools have trouble updating. The risk does not say which configs set it off.
  checks:
    - text: Run `oc get kubeletconfigs,containerruntimeconfigs` and `oc get machineconfigpools`.
      inferred: true
  affected:
    - 4.14.47 to 4.14.50
    - 4.15.45 to 4.15.48
    - 4.16.31 to 4.16.37
    - 4.17.12 to 4.17.22
    - 4.18.1 to 4.18.5
    - 4.19.0-ec.1 to 4.19.0-ec.3
  unflagged:
    - 4.14.51 RHSA-2025:4177
    - 4.15.49 RHSA-2025:3790
    - 4.16.38 RHSA-2025:3301
    - 4.17.23 RHSA-2025:3297
    - 4.18.6 RHSA-2025:3066
    - 4.19.0 RHSA-2024:11038

- id: LeakedMachineConfigBlocksMCO
  kind: update-risk
  title: The Machine Config Operator stalls on an orphaned KubeletConfig or ContainerRuntimeConfig
  url: https://issues.redhat.com/browse/OCPNODE-1502
  component: machine-config-operator
  condition: the cluster has an orphaned KubeletConfig or ContainerRuntimeConfig
  impact: The Machine Config Operator stops making progress.
  cause:
    text: >-
      A regression makes a second MachineConfig for one KubeletConfig or ContainerRuntimeConfig, and the duplicate
      makes the update fail.
    source: summary of the release note on OCPBUGS-7719
    suspected: true
  checks:
    - text: >-
        Compare `oc get kubeletconfigs,containerruntimeconfigs` with the generated entries in `oc get machineconfigs`.
      inferred: true
  affected: [4.11.26 to 4.11.32, 4.12.2 to 4.12.7, 4.13.0-ec.3 to 4.13.0-ec.4]
  unflagged: [4.11.33 RHBA-2023:1396, 4.12.8 RHBA-2023:1269, 4.13.0 RHSA-2023:1326]

- id: MachineConfigNodesV1AlphaControlPlaneLabels
  kind: update-risk
  title: The update may be held up by control-plane nodes that have only the master role
  url: https://issues.redhat.com/browse/MCO-1890
  component: machine-config-operator
  condition: >-
    the cluster is updating and its control-plane nodes lack the `control-plane` role, as in standalone clusters
    installed as 4.11 or earlier
  impact: The cluster may not reach the new release until the nodes have that role.
  checks:
    - text: Look for `control-plane` in the ROLES column of `oc get nodes -l node-role.kubernetes.io/master`.
      inferred: true
  steps:
    - text: Add the `control-plane` role to the control-plane nodes.
    - text: To do so, run `oc label nodes -l node-role.kubernetes.io/master node-role.kubernetes.io/control-plane=`.
      inferred: true
  affected: [4.19.12 to 4.19.13]
  unflagged: [4.19.14 RHBA-2025:16693]

- id: MachineConfigServerCARotation
  kind: update-risk
  title: Clusters that ran 4.18.0-ec.4 cannot add machines without manual steps
  url: https://issues.redhat.com/browse/MCO-1481
  component: machine-config-operator
  condition: the cluster was updated from 4.18.0-ec.4
  impact: New machines cannot be scaled up until manual steps are taken, which the risk does not spell out.
  cause: 4.18.0-ec.4 changed how the machine-config server's CA is managed, and 4.18.0-rc.0 took that change back.
  checks:
    - text: Look for 4.18.0-ec.4 in `oc get clusterversion version -o jsonpath='{.status.history[*].version}'`.
      inferred: true
  affected: [4.18.0-rc.0 to 4.18.0-rc.10, 4.18.1]
  unflagged: [4.18.2 RHBA-2025:1904]

- id: OSUpdateFailureDueToImagePullPolicy
  kind: update-risk
  title: A restrictive image policy can make a node's OS update fail when the OS image is already on its disk
  url: https://issues.redhat.com/browse/MCO-1896
  component: machine-config-operator
  condition: the cluster is standalone, not hosted, and has a restrictive image policy
  impact: Nodes may have trouble updating their operating system. The update is flagged for every standalone cluster.
  checks:
    - text: >-
        Look for allowed or blocked registries in `oc get image.config.openshift.io cluster -o
        jsonpath='{.spec.registrySources}'`, and for degraded pools in `oc get machineconfigpools`.
      inferred: true
  affected: [4.19.12 to 4.19.15, 4.20.0]
  unflagged: [4.19.16 RHBA-2025:17662, 4.20.1 RHSA-2025:19003]

- id: RHELFailedRebootMissingService
  kind: update-risk
  title: RHEL worker nodes fail to reboot during an update
  url: https://issues.redhat.com/browse/MCO-1702
  component: machine-config-operator
  condition: the cluster has RHEL worker nodes, as opposed to RHCOS ones
  impact: The RHEL workers do not reboot when they are updated.
  cause: A service that the reboot needs is missing on those nodes.
  checks:
    - text: List the RHEL nodes with `oc get nodes -l node.openshift.io/os_id=rhel`.
      inferred: true
  affected: [4.16.38 to 4.16.41, 4.17.22 to 4.17.32, 4.18.6 to 4.18.16]
  unflagged: [4.16.42 RHSA-2025:8556, 4.17.33 RHSA-2025:8552, 4.18.17 RHSA-2025:8560]

- id: CSRNotApprovedBadCerts
  kind: update-risk
  title: CSRs may not be approved automatically on 4.16.0-ec.4 in clusters installed as 4.13 or earlier
  url: https://issues.redhat.com/browse/MCO-1091
  component: machine-config-operator
  condition: the cluster was installed as 4.13 or earlier
  impact: Certificate signing requests may stay pending.
  cause: The client certificates that the installer made lack some groups.
  checks:
    - text: Look for pending requests in `oc get csr`.
      inferred: true
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
  steps:
    - text: Approve each request that you know to be from one of your nodes with `oc adm certificate approve NAME`.
      inferred: true
  affected: [4.16.0-ec.4]
  unflagged: [4.16.0 RHSA-2024:0041]

- id: AWSOldBootImages
  kind: update-risk
  title: AWS boot images from 4.2 are incompatible with the 4.12 release candidates
  url: https://issues.redhat.com/browse/COS-1942
  component: rhcos
  platforms: [aws]
  condition: the cluster is on AWS and still uses 4.2 boot images, which one installed as 4.3 or later does not
  impact: Machines that boot from those images fail to join the cluster.
  checks:
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
  steps:
    - text: Point the machine sets at boot images of 4.3 or later.
      inferred: true
  affected: [4.12.0-rc.0 to 4.12.0-rc.7]
  unflagged: [4.12.0 RHSA-2022:7399]

- id: OldBootImagesComposeFSvsGrubProbe
  kind: update-risk
  title: The update to 4.19 fails on clusters that were installed as 4.2 or earlier
  url: https://issues.redhat.com/browse/COS-3357
  component: rhcos
  condition: the cluster is updating from 4.18 and was installed as 4.1 or 4.2
  impact: >-
    The update fails. It is flagged for every cluster installed as 4.9 or earlier, since the query cannot tell those
    apart.
  cause: The old boot images are incompatible with 4.19.
  checks:
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
  affected: [4.19.0 to 4.19.4]
  unflagged: [4.19.5 RHSA-2025:11363]

- id: OldBootImagesMissingOSReleaseRHELVersion
  kind: update-risk
  title: Machines from 4.1 or 4.2 boot images never become nodes in 4.16
  url: https://issues.redhat.com/browse/MCO-1212
  component: machine-config-operator
  condition: the cluster still uses 4.1 or 4.2 boot images, which one installed as 4.3 or later does not
  impact: New machines fail to join the cluster. The update is flagged for every cluster installed as 4.9 or earlier.
  cause:
    text: The `machine-config-daemon-firstboot` service fails, because its binary does not suit the old image.
    source: summary of the release note on OCPBUGS-28974
    suspected: true
  checks:
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
  steps:
    - text: Point the machine sets at boot images of 4.3 or later.
      inferred: true
  affected: [4.16.0 to 4.16.2]
  unflagged: [4.16.3 RHSA-2024:4469]

- id: OldBootImagesPodmanMissingAuthFlag
  kind: update-risk
  title: Nodes that were installed with 4.1 cannot update in place to 4.12
  url: https://issues.redhat.com/browse/MCO-540
  component: machine-config-operator
  condition: the cluster was installed as 4.1
  impact: The in-place update does not work on nodes from 4.1. Clusters installed as 4.2 or later are spared.
  cause: 4.12 runs podman with `--authfile` to update a node, which does not work on those nodes.
  checks:
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
  affected: [4.12.0-rc.8, 4.12.0 to 4.12.8]
  unflagged: [4.12.9 RHSA-2023:1409]

- id: SCOSBootImage
  kind: update-risk
  title: The coreos-bootimages config map keeps flipping between RHCOS and SCOS content
  url: https://issues.redhat.com/browse/COS-3765
  component: machine-config-operator
  impact: What reads the config map may find either RHCOS or CentOS Stream CoreOS (SCOS) boot images in it.
  checks:
    - text: >-
        See whether it keeps changing: `oc get configmap coreos-bootimages -n openshift-machine-config-operator
        --watch`
      inferred: true
  affected: [4.19.18]
  unflagged: [4.19.19 RHBA-2025:21363]
