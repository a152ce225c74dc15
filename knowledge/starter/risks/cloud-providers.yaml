- id: NoCloudConfConfigMap
  kind: update-risk
  title: The update to 4.19 does not finish on AWS clusters that have no cloud-conf config map
  url: https://issues.redhat.com/browse/OCPCLOUD-3052
  aliases: [OCPBUGS-59251, OCPBUGS-60950]
  component: cloud-controller-manager
  platforms: [aws]
  condition: >-
    the cluster is on AWS, is updating from 4.18, and has no `cloud-conf` config map, as when it was installed as 4.13
    or earlier
  impact: The cluster cannot complete its update to 4.19.
  cause:
    text: >-
      4.19 needs the AWS `cloud-conf` config map, which only clusters installed as 4.14 or later were given. Fixed
      releases create a default one.
    source: summary of the release notes
  checks:
    - text: >-
        The cluster is exposed if this finds nothing: `oc get configmap cloud-conf -n
        openshift-cloud-controller-manager`
      inferred: true
  affected: [4.19.0 to 4.19.9]
  fixes: [4.19.10 RHBA-2025:14823, 4.20.0 RHSA-2025:9562]

- id: AWSMintModeWithoutCredentials
  kind: update-risk
  title: The update to 4.13.9 does not finish on AWS in mint mode once the root credentials are removed
  url: https://issues.redhat.com/browse/NE-1376
  aliases: [OCPBUGS-17733]
  component: cloud-credential-operator
  platforms: [aws]
  condition: >-
    the cluster is on AWS in mint mode, is updating from an earlier 4.13, and its `aws-creds` secret was removed
  impact: The update cannot complete.
  cause:
    text: >-
      4.13.9 changed the Ingress Operator's credentials request, which trips up clusters in mint mode that have no
      root secret.
    source: summary of the release notes
  checks:
    - text: Read the mode with `oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'`.
      inferred: true
    - text: See whether `oc get secret aws-creds -n kube-system` finds the secret.
      inferred: true
  steps:
    - text: Put the `aws-creds` secret back in `kube-system` until the update has finished.
      inferred: true
  affected: [4.13.9]
  fixes: [4.13.10 RHSA-2023:4731]

- id: AWSCustomDomainNodesNotReady
  kind: update-risk
  title: Nodes on AWS with a custom domain name go NotReady
  url: https://issues.redhat.com/browse/MCO-1031
  component: machine-config-operator
  platforms: [aws]
  condition: the cluster is on AWS and its nodes have a custom domain name
  impact: The nodes turn NotReady. The update is flagged for every AWS cluster, whatever its domain.
  checks:
    - text: Run `oc get nodes`, and look for NotReady nodes and for names outside AWS's own `.internal` domains.
      inferred: true
  affected:
    - 4.14.0-ec.0 to 4.14.0-ec.4
    - 4.14.0-rc.0 to 4.14.0-rc.7
    - 4.14.0 to 4.14.15
    - 4.15.0
    - 4.15.2 to 4.15.3
    - 4.15.5 to 4.15.6
    - 4.15.8
  unflagged: [4.14.16 RHBA-2024:1205, 4.15.9 RHSA-2024:1770]

- id: AWSECRLegacyCredProvider
  kind: update-risk
  title: Image pulls from Amazon ECR fail after updating to 4.14 where they rely on the node's IAM policy
  url: https://issues.redhat.com/browse/OCPCLOUD-2434
  component: kubelet
  platforms: [aws]
  condition: >-
    the cluster is on AWS and pulls from ECR through the AmazonEC2ContainerRegistryReadOnly policy of its nodes
  impact: >-
    Pods cannot pull their images from Elastic Container Registry (ECR). The update is flagged where a pod runs an ECR
    image.
  cause:
    text: >-
      The code that supplied AWS image credentials was taken out of the kubelet in 4.14, so only pulls with a pull
      secret still authenticate.
    source: summary of the release note on OCPBUGS-27486
  checks:
    - text: >-
        List the ECR images in use: `oc get pods -A -o yaml | grep 'image: .*dkr.ecr'`
      inferred: true
  steps:
    - text: Give the pods that use ECR a pull secret for it.
      inferred: true
  affected: [4.14.0-ec.0 to 4.14.0-ec.4, 4.14.0-rc.0 to 4.14.0-rc.7, 4.14.0 to 4.14.10]
  unflagged: [4.14.11 RHSA-2024:0642]

- id: GCPMintModeRoleAdmin
  kind: update-risk
  title: GCP clusters in mint mode may lack permissions for the CredentialsRequests of 4.15 release candidates
  url: https://issues.redhat.com/browse/CCO-522
  component: cloud-credential-operator
  platforms: [gcp]
  condition: the cluster is on GCP and its Cloud Credential Operator is in mint mode
  impact: The 4.15 CredentialsRequests may not be provisioned until more permissions are granted.
  checks:
    - text: >-
        Read the mode with `oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'`, and the operator's
        state with `oc get clusteroperator cloud-credential`.
      inferred: true
  steps:
    - text: >-
        Grant the root credential the permissions that it lacks. The risk's name points to the Role Administrator
        role.
      inferred: true
  affected: [4.15.0-rc.0 to 4.15.0-rc.5, 4.15.0-rc.7 to 4.15.0-rc.8]
  unflagged: [4.15.0 RHSA-2023:7198]

- id: NonZonalAzureMachineSetScaling
  kind: update-risk
  title: Existing machine sets cannot scale in Azure regions without availability zones
  url: https://issues.redhat.com/browse/OCPCLOUD-2975
  aliases: [OCPBUGS-56380, OCPBUGS-56653, OCPBUGS-56654, OCPBUGS-56655, OCPBUGS-56656, OCPBUGS-56657]
  component: machine-api
  platforms: [azure]
  condition: the cluster is in an Azure region without availability zones and has machine sets from an earlier release
  impact: Scaling up the older machine sets fails. The update is flagged for every Azure cluster, whatever its region.
  cause:
    text: >-
      The fault domain count changed from a fixed 2 to the most that the region offers. The controller then tries to
      change existing availability sets, which are immutable.
    source: summary of the release notes
  checks:
    - text: >-
        Run `oc get machines.machine.openshift.io -n openshift-machine-api`, and look for an empty ZONE column and for
        new machines that failed.
      inferred: true
  steps:
    - text: Add capacity with a new machine set, since only those from earlier releases are said to fail.
      inferred: true
  affected: [4.15.48 to 4.15.51, 4.16.38 to 4.16.41, 4.17.17 to 4.17.31, 4.18.1 to 4.18.15]
  fixes:
    - 4.15.52 RHSA-2025:8299
    - 4.16.42 RHSA-2025:8556
    - 4.17.32 RHSA-2025:8280
    - 4.18.16 RHSA-2025:8284
    - 4.19.0 RHSA-2024:11038
    - 4.20.0 RHSA-2025:9562

- id: AzureDefaultVMType
  kind: update-risk
  title: New machines are not added to load balancers after old Azure clusters update to 4.14
  url: https://issues.redhat.com/browse/OCPCLOUD-2409
  component: cloud-controller-manager
  platforms: [azure]
  condition: the cluster is on Azure and was installed as 4.8 or earlier, or is an ARO cluster
  impact: Load balancers cannot be attached to new machines. The update is also flagged for clusters installed as 4.9.
  checks:
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
  affected: [4.14.0-ec.0 to 4.14.0-ec.4, 4.14.0-rc.0 to 4.14.0-rc.7, 4.14.0 to 4.14.9]
  unflagged: [4.14.10 RHSA-2024:0290]

- id: AzureSystemDLooping
  kind: update-risk
  title: The kubelet and CRI-O never start on nodes of older Azure clusters, because of a systemd dependency loop
  url: https://issues.redhat.com/browse/MCO-1257
  component: rhcos
  platforms: [azure]
  condition: the cluster is on Azure and was installed as a release before 4.12.54
  impact: Nodes boot without CRI-O and the kubelet, and so cannot run pods.
  cause: >-
    systemd finds a loop among its units' dependencies, and breaks it by dropping ones that CRI-O and the kubelet
    need.
  checks:
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
    - text: On the node's console, look for the loop with `journalctl -b | grep 'ordering cycle'`.
      inferred: true
  affected: [4.13.46]
  unflagged: [4.13.48 RHSA-2024:5444]

- id: AROSystemDLooping
  kind: update-risk
  title: The kubelet and CRI-O never start on nodes of older ARO clusters, because of a systemd dependency loop
  url: https://access.redhat.com/solutions/7082093
  component: rhcos
  platforms: [azure]
  condition: the cluster is Azure Red Hat OpenShift (ARO) and was installed as 4.12 or earlier
  impact: Nodes boot without CRI-O and the kubelet, and so cannot run pods.
  cause: >-
    systemd finds a loop among its units' dependencies, and breaks it by dropping ones that CRI-O and the kubelet
    need.
  checks:
    - text: It is an ARO cluster if `oc get clusteroperator aro` finds that operator.
      inferred: true
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
  affected: [4.13.46]
  unflagged: [4.13.48 RHSA-2024:5444]

- id: ARO420UDRWorkerNodesFail
  kind: update-risk
  title: Disconnected or user-routed ARO clusters cannot add or replace nodes after updating to 4.20
  url: https://access.redhat.com/solutions/7133826
  platforms: [azure]
  condition: >-
    the cluster is Azure Red Hat OpenShift (ARO), was updated from 4.19, and is disconnected or has a user-defined
    route (UDR) for 0.0.0.0/0
  impact: No node can be added or replaced. The update is flagged for every ARO cluster.
  checks:
    - text: It is an ARO cluster if `oc get clusteroperator aro` finds that operator.
      inferred: true
    - text: >-
        Look for machines that never got a node in `oc get machines.machine.openshift.io -n openshift-machine-api -o
        wide`.
      inferred: true
  steps:
    - text: >-
        Keep the nodes that you have: do not scale down or replace any until new ones can join.
      inferred: true
  affected: [4.20.0 to 4.20.6, 4.20.8 to 4.20.13]
  unflagged: [4.20.14 RHSA-2026:2119]

- id: ARODNSWrongBootSequence
  kind: update-risk
  title: ARO clusters that cannot reach the ARO registry and Quay cannot add or replace nodes after an update
  url: https://access.redhat.com/solutions/7074686
  platforms: [azure]
  condition: >-
    the cluster is Azure Red Hat OpenShift (ARO), and is disconnected or has a user-defined route (UDR) for 0.0.0.0/0
    that blocks ARO's container registry (ACR) and Quay
  impact: No node can be added or replaced. Updates from the previous minor version are flagged for every ARO cluster.
  checks:
    - text: It is an ARO cluster if `oc get clusteroperator aro` finds that operator.
      inferred: true
    - text: >-
        Look for machines that never got a node in `oc get machines.machine.openshift.io -n openshift-machine-api -o
        wide`.
      inferred: true
  steps:
    - text: Let the nodes' traffic reach ARO's container registry and Quay.
      inferred: true
  affected: [4.13.25 to 4.13.46, 4.13.48 to 4.13.50, 4.14.0 to 4.14.37]

- id: AROBrokenDNSMasq
  kind: update-risk
  title: New worker nodes fail to join ARO clusters
  url: https://issues.redhat.com/browse/MCO-958
  component: machine-config-operator
  platforms: [azure]
  condition: the cluster is Azure Red Hat OpenShift (ARO)
  impact: Adding a worker node fails.
  cause:
    text: The risk's name points to a broken dnsmasq.
    suspected: true
  checks:
    - text: It is an ARO cluster if `oc get clusteroperator aro` finds that operator.
      inferred: true
    - text: >-
        Look for machines that never got a node in `oc get machines.machine.openshift.io -n openshift-machine-api -o
        wide`.
      inferred: true
  steps:
    - text: >-
        Keep the nodes that you have: do not scale down or replace any until new ones can join.
      inferred: true
  affected: [4.13.25 to 4.13.29, 4.14.2 to 4.14.9]
  unflagged: [4.13.30 RHBA-2024:0286, 4.14.10 RHSA-2024:0290]

- id: AROMissingInternalLBSAN
  kind: update-risk
  title: ARO clusters on 4.19 have trouble creating machines, as a certificate lacks the internal load balancer's SAN
  url: https://access.redhat.com/solutions/7128495
  component: machine-config-operator
  platforms: [azure]
  condition: the cluster is Azure Red Hat OpenShift (ARO)
  impact: Creating new machines goes wrong. The bug is tracked as OCPBUGS-59780.
  cause: >-
    The certificate that the Machine Config Operator provisions has no subject alternative name (SAN) for the internal
    load balancer.
  checks:
    - text: It is an ARO cluster if `oc get clusteroperator aro` finds that operator.
      inferred: true
    - text: >-
        Look for machines that never got a node in `oc get machines.machine.openshift.io -n openshift-machine-api -o
        wide`.
      inferred: true
  steps:
    - text: >-
        Keep the nodes that you have: do not scale down or replace any until new ones can join.
      inferred: true
  affected: [4.19.0 to 4.19.7]
  unflagged: [4.19.9 RHSA-2025:13848]

- id: AcceleratedNetworkingRace
  kind: update-risk
  title: New worker nodes may fail to join Azure clusters with Accelerated Networking
  url: https://issues.redhat.com/browse/OPNET-479
  platforms: [azure]
  condition: the cluster is on Azure and uses Accelerated Networking
  impact: Adding a worker node may fail. The update is flagged only for Azure Red Hat OpenShift (ARO) clusters.
  checks:
    - text: >-
        Look for `true` in `oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml | grep
        acceleratedNetworking`.
      inferred: true
    - text: >-
        Look for machines that never got a node in `oc get machines.machine.openshift.io -n openshift-machine-api -o
        wide`.
      inferred: true
  affected:
    - 4.13.0-ec.1 to 4.13.0-ec.4
    - 4.13.0-rc.0
    - 4.13.0-rc.2 to 4.13.0-rc.8
    - 4.13.0 to 4.13.19
    - 4.13.21 to 4.13.39
  unflagged: [4.13.40 RHBA-2024:1761]
