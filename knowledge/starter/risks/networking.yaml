- id: NMStateServiceFailure
  kind: update-risk
  title: The NMState service can fail on bare-metal nodes, so that they cannot be added or redeployed
  url: https://issues.redhat.com/browse/CORENET-6419
  aliases: [OCPBUGS-61695, OCPBUGS-61824, OCPBUGS-61835, OCPBUGS-61840, OCPBUGS-61859, OCPBUGS-61869]
  component: nmstate
  condition: >-
    the cluster's platform is BareMetal or None, and its nodes rely on the NMState service, as for configuring `br-ex`
  impact: Scaling up and redeploying nodes fail.
  cause:
    text: >-
      The systemd unit of nmstate 2.2.48 depends on `NetworkManager-wait-online`, which keeps it from starting on some
      nodes.
    source: summary of the release notes
  checks:
    - text: Read the platform with `oc get infrastructure cluster -o jsonpath='{.status.platformStatus.type}'`.
      inferred: true
    - text: On a node that did not join, run `systemctl status nmstate`.
      inferred: true
  affected: [4.16.46 to 4.16.49, 4.17.38 to 4.17.40, 4.18.22 to 4.18.24, 4.19.8 to 4.19.13]
  fixes:
    - 4.16.50 RHSA-2025:17690
    - 4.17.41 RHSA-2025:17232
    - 4.18.25 RHBA-2025:16732
    - 4.19.14 RHBA-2025:16693
    - 4.20.0 RHSA-2025:9562
    - 4.21.1 RHSA-2026:2129

- id: DualStackNeedsController
  kind: update-risk
  title: The update can get stuck on dual-stack clusters with multiple networks
  url: https://issues.redhat.com/browse/SDN-3996
  component: multus
  condition: the cluster is updating, is dual-stack and uses multiple networks
  impact: The update may not finish.
  checks:
    - text: >-
        Look for both IPv4 and IPv6 ranges in `oc get network.config.openshift.io cluster -o
        jsonpath='{.spec.clusterNetwork}'`.
      inferred: true
    - text: List the additional networks with `oc get network-attachment-definitions -A`.
      inferred: true
  affected: [4.12.18 to 4.12.20]
  unflagged: [4.12.21 RHBA-2023:3546]

- id: MultiNetworkAttachmentsWhereaboutsVersion
  kind: update-risk
  title: The update can get stuck on clusters with multiple network attachments
  url: https://access.redhat.com/solutions/7024726
  component: multus
  condition: the cluster is updating and has pods that are attached to additional networks
  impact: The update may not finish.
  checks:
    - text: List the additional networks with `oc get network-attachment-definitions -A`.
      inferred: true
  affected:
    - 4.12.18 to 4.12.25
    - 4.13.0-ec.1 to 4.13.0-ec.4
    - 4.13.0-rc.0
    - 4.13.0-rc.2 to 4.13.0-rc.8
    - 4.13.0 to 4.13.4
  unflagged: [4.12.26 RHBA-2023:4221, 4.13.5 RHSA-2023:4091]

- id: IngressDegradedOnRouterReloads
  kind: update-risk
  title: Requests through routes may fail while the router reloads, after updating to 4.14
  url: https://issues.redhat.com/browse/NE-1689
  component: router
  condition: routes get requests during router reloads, above all from Apache HttpClient before 5.0
  impact: Some incoming HTTP requests fail. The more routes and endpoints a cluster has, the likelier it is.
  cause:
    text: The HAProxy of 4.14 closes idle keep-alive connections when the router restarts.
    source: summary of the release note on OCPBUGS-32435
  checks:
    - text: >-
        Count the routes with `oc get routes -A --no-headers | wc -l`, and see whether the failing clients use Apache
        HttpClient.
      inferred: true
  steps:
    - text: Move those clients to Apache HttpClient 5.0 or later.
      inferred: true
  affected: [4.14.0 to 4.14.22]
  unflagged: [4.14.23 RHBA-2024:2051]

- id: MetallbBgpBfdFrrRpm
  kind: update-risk
  title: MetalLB can fail to establish BGP sessions that use BFD
  url: https://issues.redhat.com/browse/CNF-17689
  component: metallb
  condition: the cluster uses MetalLB with both BGP and BFD
  impact: >-
    LoadBalancer services become less available, or unreachable. The update is flagged wherever the MetalLB Operator
    is installed.
  checks:
    - text: Look for a BFD profile in `oc get bgppeers -A -o custom-columns=NAME:.metadata.name,BFD:.spec.bfdProfile`.
      inferred: true
  affected: [4.18.10 to 4.18.11]
  unflagged: [4.18.12 RHSA-2025:4427]

- id: MultusCniVersionThirdPartyCniBreak
  kind: update-risk
  title: With a third-party CNI plugin such as Cilium, Multus lets only host-network pods be created
  url: https://redhat.atlassian.net/browse/CORENET-7361
  component: multus
  condition: the cluster uses a third-party CNI plugin instead of OVN-Kubernetes
  impact: The cluster may fail altogether after the update, since no pod on the pod network can be created.
  cause: The `cniVersion` of Multus is incompatible with the plugin.
  checks:
    - text: >-
        Read the plugin with `oc get network.config.openshift.io cluster -o jsonpath='{.status.networkType}'`.
        OVNKubernetes is spared.
      inferred: true
  steps:
    - text: Choose 4.22.6 or later as the update's target.
  affected: [4.22.3 to 4.22.5]
  unflagged: [4.22.6 RHSA-2026:40768]

- id: MultusUpgradeBlocked
  kind: update-risk
  title: The update from 4.13 to 4.14 deadlocks, as Multus rejects a kubeconfig with brackets
  url: https://redhat.atlassian.net/browse/OCPBUGS-85381
  component: multus
  condition: the cluster is updating from 4.13
  impact: The update never finishes.
  cause: The Multus CNI plugin refuses a kubeconfig that has brackets in it.
  checks:
    - text: Run `oc get clusteroperator network` and `oc get pods -n openshift-multus`.
      inferred: true
  affected: [4.14.65 to 4.14.66]
  unflagged: [4.14.68 RHSA-2026:28893]

- id: NetPolicyTimeoutsHostNetworkedPodTraffic
  kind: update-risk
  title: Network policies may block traffic that they used to allow, where the ingress controller uses HostNetwork
  url: https://issues.redhat.com/browse/SDN-4481
  component: network-policy
  condition: >-
    an ingress controller is published with the HostNetwork strategy and the cluster has certain network policies
  impact: >-
    Traffic is disrupted in namespaces that let it through before the update. The update is flagged for clusters with
    any NetworkPolicy on on-premises platforms.
  checks:
    - text: >-
        Run `oc get ingresscontrollers -n openshift-ingress-operator -o
        jsonpath='{.items[*].status.endpointPublishingStrategy.type}'` and `oc get networkpolicies -A`. The flagged
        platforms are None, BareMetal, VSphere, OpenStack, Nutanix, Libvirt, KubeVirt, EquinixMetal and External.
      inferred: true
  affected: [4.12.48 to 4.12.49, 4.13.30 to 4.13.33]
  unflagged: [4.12.50 RHSA-2024:0833, 4.13.34 RHSA-2024:0845]

- id: NetworkManagerOVNBridgeMapping
  kind: update-risk
  title: NetworkManager may delete OVS ports when RHCOS updates, which cuts nodes off and wedges the update
  url: https://issues.redhat.com/browse/CORENET-6483
  component: networkmanager
  condition: >-
    the cluster is updating, is on premises, and has OVN bridge mappings from NMState or runs OpenShift Virtualization
  impact: Kubernetes loses access to those nodes, and the update gets stuck.
  cause: NetworkManager may remove ovs-ports during the operating system's update.
  checks:
    - text: >-
        Run `oc get nodenetworkconfigurationpolicies -o yaml | grep bridge-mappings`. The flagged platforms are None,
        BareMetal, OpenStack and VSphere.
      inferred: true
    - text: >-
        See whether the operator is installed with `oc get clusterserviceversions -A | grep
        kubevirt-hyperconverged-operator`.
      inferred: true
  affected: [4.19.13 to 4.19.18]
  unflagged: [4.19.19 RHBA-2025:21363]

- id: NetworkNodeIdentityWebhookUserConflict
  kind: update-risk
  title: Webhook users may conflict when updating out of some 4.14 and 4.15 prereleases
  url: https://issues.redhat.com/browse/SDN-4160
  component: ovn-kubernetes
  condition: the cluster is standalone, not hosted, and updates from this release to one that fixes OCPBUGS-20104
  impact: The update out of the prerelease may meet webhook user conflicts.
  checks:
    - text: During the update, look for failing pods in `oc get pods -n openshift-network-node-identity`.
      inferred: true
  affected: [4.14.0-rc.3 to 4.14.0-rc.4, 4.15.0-ec.0]
  unflagged: [4.14.0 RHSA-2023:5006, 4.15.0 RHSA-2023:7198]

- id: IPsecLargeClusterConnectivity
  kind: update-risk
  title: Large clusters with IPsec lose pod-to-pod connectivity now and then on 4.19
  url: https://issues.redhat.com/browse/CORENET-6196
  aliases: [OCPBUGS-55453]
  component: ovn-kubernetes
  condition: the cluster has IPsec enabled and more than 120 nodes
  impact: >-
    Connections time out from pods on some nodes to services on others. The release notes know of no workaround, and
    it was not reproduced with 120 nodes or fewer.
  checks:
    - text: >-
        See whether IPsec is on with `oc get network.operator.openshift.io cluster -o
        jsonpath='{.spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig}'`. No output, or the mode Disabled, means
        that it is off.
      inferred: true
    - text: Count the nodes with `oc get nodes --no-headers | wc -l`.
      inferred: true
  affected: [4.19.0 to 4.19.28]
  unflagged: [4.19.29 RHSA-2026:10093]

- id: OVNCrashOnMigratedDualStack
  kind: update-risk
  title: OVN-Kubernetes keeps crashing on clusters that were converted to dual-stack
  url: https://issues.redhat.com/browse/SDN-4013
  component: ovn-kubernetes
  condition: the cluster uses OVN-Kubernetes and was converted to dual-stack after it was installed
  impact: OVN-Kubernetes crashes again and again.
  checks:
    - text: >-
        Look for both IPv4 and IPv6 ranges in `oc get network.config.openshift.io cluster -o
        jsonpath='{.spec.clusterNetwork}'`.
      inferred: true
    - text: Look for failing pods in `oc get pods -n openshift-ovn-kubernetes`.
      inferred: true
  affected: [4.12.1 to 4.12.4]
  unflagged: [4.12.5 RHSA-2023:0890]

- id: OVNEgressIPFailure
  kind: update-risk
  title: Egress IPs may stop working after updating to 4.18
  url: https://issues.redhat.com/browse/CORENET-6114
  component: ovn-kubernetes
  condition: the cluster uses OVN-Kubernetes, has egress IPs assigned, and was updated from 4.17
  impact: EgressIP may fail. The risk does not say in what way.
  checks:
    - text: Look for assigned addresses in `oc get egressips`.
      inferred: true
  affected: [4.18.1 to 4.18.21]
  unflagged: [4.18.22 RHSA-2025:13325]

- id: OVNIPsecConnectivity
  kind: update-risk
  title: With OVN IPsec, pods on some nodes may lose contact with each other on 4.15
  url: https://issues.redhat.com/browse/SDN-5422
  component: ovn-kubernetes
  condition: the cluster uses OVN-Kubernetes with IPsec enabled
  impact: >-
    Pod-to-pod traffic between a set of nodes may stop, which can amount to an outage. Updates from 4.14 are flagged.
  checks:
    - text: >-
        See whether IPsec is on with `oc get network.operator.openshift.io cluster -o
        jsonpath='{.spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig}'`. No output, or the mode Disabled, means
        that it is off.
      inferred: true
  affected: [4.15.0-rc.0 to 4.15.0-rc.5, 4.15.0-rc.7 to 4.15.0-rc.8, 4.15.0, 4.15.2 to 4.15.3, 4.15.5 to 4.15.41]
  unflagged: [4.15.42 RHSA-2024:11562]

- id: OVNIPsecPausedMCPConnectivity
  kind: update-risk
  title: With OVN IPsec, the pod network may go down during the update to 4.15 while a worker pool is paused
  url: https://issues.redhat.com/browse/CORENET-5630
  component: ovn-kubernetes
  condition: >-
    the cluster uses OVN-Kubernetes with IPsec enabled, and is updating from 4.14 with a worker machine config pool
    paused
  impact: The cluster may lose pod network connectivity during the update. It is flagged for every cluster with IPsec.
  checks:
    - text: >-
        See whether IPsec is on with `oc get network.operator.openshift.io cluster -o
        jsonpath='{.spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig}'`. No output, or the mode Disabled, means
        that it is off.
      inferred: true
    - text: Run `oc get machineconfigpools -o custom-columns=NAME:.metadata.name,PAUSED:.spec.paused`.
      inferred: true
  steps:
    - text: Update with no worker pool paused. Unpausing a pool reboots its nodes if changes are waiting.
      inferred: true
  affected: [4.15.0, 4.15.2 to 4.15.3, 4.15.5 to 4.15.48]
  unflagged: [4.15.49 RHSA-2025:3790]

- id: OVNInterConnectTransitionIPsec
  kind: update-risk
  title: With OVN IPsec, some traffic may go unencrypted for a while during the update to 4.14
  url: https://issues.redhat.com/browse/SDN-4871
  component: ovn-kubernetes
  condition: the cluster uses OVN-Kubernetes with IPsec enabled, and is updating from 4.13
  impact: For a part of the update, pod-to-node and node-to-node traffic may not be encrypted.
  checks:
    - text: >-
        See whether IPsec is on with `oc get network.operator.openshift.io cluster -o
        jsonpath='{.spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig}'`. No output, or the mode Disabled, means
        that it is off.
      inferred: true
  affected: [4.14.0-ec.0 to 4.14.0-ec.4, 4.14.0-rc.0 to 4.14.0-rc.7, 4.14.0 to 4.14.31]
  unflagged: [4.14.32 RHSA-2024:4329]

- id: OVNKubeMasterDSPrestop
  kind: update-risk
  title: The update can get stuck on OVN-Kubernetes clusters that were installed as 4.10 or earlier
  url: https://issues.redhat.com/browse/SDN-4196
  component: ovn-kubernetes
  condition: the cluster is updating, uses OVN-Kubernetes and was installed as 4.10 or earlier
  impact: The update may not finish.
  cause:
    text: The risk's name points to the preStop hook of the ovnkube-master daemon set.
    suspected: true
  checks:
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
    - text: Look for failing pods in `oc get pods -n openshift-ovn-kubernetes`.
      inferred: true
  affected: [4.12.41 to 4.12.47, 4.13.16 to 4.13.19, 4.13.21 to 4.13.29]
  unflagged: [4.12.48 RHSA-2024:0485, 4.13.30 RHBA-2024:0286]

- id: OVNMulticastPacketLoss
  kind: update-risk
  title: OVN multicast fails between pods on the same node in 4.16 release candidates
  url: https://issues.redhat.com/browse/SDN-5055
  component: ovn-kubernetes
  condition: the cluster uses OVN-Kubernetes and multicast
  impact: Multicast packets are lost when the sender and the receiver share a node.
  cause:
    text: A regression that came with an update of the OVN-Kubernetes RPM package.
    source: summary of the release note on OCPBUGS-34778
  checks:
    - text: Look for namespaces with multicast in `oc get namespaces -o yaml | grep multicast-enabled`.
      inferred: true
  steps:
    - text: Schedule senders and receivers on different nodes.
      inferred: true
  affected: [4.16.0-rc.0 to 4.16.0-rc.6]
  unflagged: [4.16.0 RHSA-2024:0041]

- id: OVNWithMultipleClusterNetworks
  kind: update-risk
  title: >-
    With several cluster networks of one IP family, the update to 4.18 does not finish and new pods cannot be created
  url: https://issues.redhat.com/browse/CORENET-5832
  component: ovn-kubernetes
  condition: >-
    the cluster uses OVN-Kubernetes, is updating from 4.17, and has more than one cluster network CIDR of the same IP
    family
  impact: The update cannot complete, and creating pods fails.
  checks:
    - text: >-
        Look for two IPv4 or two IPv6 ranges in `oc get network.config.openshift.io cluster -o
        jsonpath='{.spec.clusterNetwork}'`.
      inferred: true
  affected: [4.18.1 to 4.18.8]
  unflagged: [4.18.9 RHSA-2025:3775]

- id: OVNlibreswan
  kind: update-risk
  title: 4.14.40 brings back libreswan CVEs on clusters with OVN IPsec
  url: https://issues.redhat.com/browse/SDN-5477
  component: ovn-kubernetes
  condition: the cluster uses OVN-Kubernetes with IPsec enabled
  impact: Some libreswan vulnerabilities that had been fixed are open again.
  checks:
    - text: >-
        See whether IPsec is on with `oc get network.operator.openshift.io cluster -o
        jsonpath='{.spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig}'`. No output, or the mode Disabled, means
        that it is off.
      inferred: true
  affected: [4.14.40]
  unflagged: [4.14.41 RHSA-2024:9620]

- id: OVNLocalnetWithNoSubnets
  kind: update-risk
  title: A localnet network without subnets stops the update to 4.17, and new workloads with it
  url: https://issues.redhat.com/browse/SDN-5485
  aliases: [OCPBUGS-43454, OCPBUGS-44195]
  component: ovn-kubernetes
  condition: the cluster has a localnet network with no subnets, as is usual with OpenShift Virtualization
  impact: >-
    The ovnkube-control-plane pods do not run, the update fails and new workloads cannot be created. The update is
    flagged for clusters that have OpenShift Virtualization and any network attachment definition.
  cause:
    text: The `ovnkube-cluster-manager` container cannot process a localnet network that defines no subnets.
    source: summary of the release notes
  checks:
    - text: Look for one without `subnets` in `oc get network-attachment-definitions -A -o yaml | grep localnet`.
      inferred: true
    - text: Look for failing pods in `oc get pods -n openshift-ovn-kubernetes`.
      inferred: true
  affected: [4.17.0 to 4.17.6]
  fixes: [4.17.7 RHSA-2024:10518, 4.18.1 RHEA-2024:6122]

- id: PrecisionTimeProtocolDPLLPins
  kind: update-risk
  title: Older PTP Operators may fail to synchronize clocks or to serve time
  url: https://redhat.atlassian.net/browse/CORENET-6950
  component: ptp-operator
  condition: the cluster has a PTP Operator that was built before about April 2026
  impact: >-
    System clocks may not be synchronized, and downstream clients might get no time. The query flags builds dated up
    to September 2026.
  checks:
    - text: Read the date in the version that `oc get clusterserviceversions -A | grep ptp-operator` shows.
      inferred: true
  steps:
    - text: Update the PTP Operator to its newest build before you update the cluster.
      inferred: true
  affected: [4.19.27 to 4.19.28, 4.20.18 to 4.20.19, 4.21.8 to 4.21.11]
  unflagged: [4.19.29 RHSA-2026:10093, 4.20.20 RHBA-2026:12066, 4.21.12 RHBA-2026:10088]

- id: SRIOVFailedToConfigureVF
  kind: update-risk
  title: SR-IOV Operators from before 2024-08-26 do not work with the kernel of 4.14.34, 4.15.25, 4.16.7 and later
  url: https://issues.redhat.com/browse/NHE-1171
  component: sriov
  condition: the cluster has an SR-IOV Network Operator dated before 20240826
  impact: >-
    The old operator is incompatible with these releases and with all later ones, even those that are no longer
    flagged.
  cause: Data structures in the kernel changed.
  checks:
    - text: Read the date in the version that `oc get clusterserviceversions -A | grep sriov-network-operator` shows.
      inferred: true
  steps:
    - text: Update the SR-IOV Network Operator to a version dated 20240826 or later, and only then the cluster.
      hazards: [restarts]
  affected: [4.14.34, 4.15.25 to 4.15.27, 4.16.7]
  unflagged: [4.14.35 RHSA-2024:5433, 4.15.28 RHSA-2024:5439, 4.16.8 RHSA-2024:5422]

- id: WhereaboutsControllerCreateContainerError
  kind: update-risk
  title: The update to 4.18 cannot finish on clusters that use the whereabouts shim
  url: https://issues.redhat.com/browse/CORENET-6189
  component: whereabouts
  condition: the cluster is updating from 4.17 and uses the `whereabouts-shim` network attachment
  impact: The update does not complete.
  cause:
    text: >-
      The Cluster Network Operator stops, because a `release.openshift.io/version` annotation is missing in
      `openshift-multus`.
    source: summary of the release note on OCPBUGS-57643
    suspected: true
  checks:
    - text: >-
        Look for the shim in `oc get network.operator.openshift.io cluster -o
        jsonpath='{.spec.additionalNetworks[*].name}'`.
      inferred: true
  affected: [4.18.1 to 4.18.21]
  unflagged: [4.18.22 RHSA-2025:13325]
