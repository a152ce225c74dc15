- id: HyperShiftClusterVersionOperatorMetrics
  kind: update-risk
  title: The cluster-version operator's metrics cannot be scraped in HyperShift clusters
  url: https://issues.redhat.com/browse/OTA-1705
  aliases: [OCPBUGS-62867, OCPBUGS-62868, OCPBUGS-62869]
  component: hypershift
  condition: the cluster has a hosted control plane (HyperShift)
  impact: The hosted cluster's cluster-version operator (CVO) metrics are missing.
  cause:
    text: >-
      The CVO began to demand a bearer token for its metrics, and the scraper of a hosted control plane sends none.
    source: summary of the release notes
  checks:
    - text: >-
        The control plane is hosted if `oc get infrastructure cluster -o jsonpath='{.status.controlPlaneTopology}'`
        prints External.
      inferred: true
  affected: [4.18.23 to 4.18.26, 4.19.9 to 4.19.16]
  fixes: [4.18.27 RHSA-2025:19047, 4.19.17 RHSA-2025:18233, 4.20.1 RHSA-2025:19003]

- id: HCPMetallbCNOCannotDeployFRRK8S
  kind: update-risk
  title: MetalLB stops advertising services in HyperShift clusters that update to 4.19
  url: https://issues.redhat.com/browse/CNTRLPLANE-1109
  component: metallb
  condition: the cluster has a hosted control plane (HyperShift) and the MetalLB Operator, and updates from 4.18
  impact: MetalLB no longer advertises its services, which may become unreachable from outside the cluster.
  cause: The Cluster Network Operator fails to deploy FRR-K8s, which MetalLB depends on.
  checks:
    - text: >-
        The control plane is hosted if `oc get infrastructure cluster -o jsonpath='{.status.controlPlaneTopology}'`
        prints External.
      inferred: true
    - text: See whether the operator is installed with `oc get clusterserviceversions -A | grep metallb-operator`.
      inferred: true
  affected: [4.19.0 to 4.19.3]
  unflagged: [4.19.4 RHSA-2025:10771]

- id: HCPServiceHealthCheckDisruption
  kind: update-risk
  title: LoadBalancer services of HyperShift clusters on AWS are disrupted while a node pool updates
  url: https://issues.redhat.com/browse/CNTRLPLANE-1110
  aliases: [OCPBUGS-59101]
  component: hypershift
  platforms: [aws]
  condition: the cluster has a hosted control plane (HyperShift), is on AWS, and updates a node pool
  impact: Services of type LoadBalancer may be down for a while during the update.
  cause:
    text: >-
      The AWS load balancers probe a TCP node port instead of `HTTP:10256/healthz`, so their health checks do not
      follow whether a node is ready.
    source: summary of the release notes
  checks:
    - text: >-
        The control plane is hosted if `oc get infrastructure cluster -o jsonpath='{.status.controlPlaneTopology}'`
        prints External.
      inferred: true
    - text: In AWS, see whether the load balancer's health check targets a TCP port.
      inferred: true
  steps:
    - text: Update node pools only when a short outage of those services is acceptable.
      inferred: true
  affected: [4.19.0 to 4.19.4]
  fixes: [4.19.5 RHSA-2025:11363]

- id: HostedClusterIsProgressingStuckCondition
  kind: update-risk
  title: A HostedCluster stays Progressing although it is fully deployed
  url: https://issues.redhat.com/browse/CNTRLPLANE-256
  component: hypershift
  condition: the cluster has a hosted control plane (HyperShift)
  impact: >-
    The deployment never counts as complete, because a condition keeps saying "HostedCluster is deploying, upgrading,
    or reconfiguring". A cluster that really is deploying says the same.
  checks:
    - text: >-
        On the management cluster, run `oc get hostedclusters -A`, and look for one that is available but stays
        progressing.
      inferred: true
  affected: [4.17.16 to 4.17.19]
  unflagged: [4.17.20 RHSA-2025:2445]

- id: HyperShiftKubeAPIPort443
  kind: update-risk
  title: Pods in HyperShift clusters whose API server port is 443 have trouble reaching the Kubernetes service IP
  url: https://issues.redhat.com/browse/HOSTEDCP-1849
  component: hypershift
  condition: the cluster has a hosted control plane (HyperShift) whose `spec.networking.apiServer.port` is 443
  impact: >-
    Pods on compute nodes may fail to connect to the internal Kubernetes API by its service IP. The update is flagged
    for every hosted cluster.
  checks:
    - text: >-
        On the management cluster, run `oc get hostedclusters -A -o
        custom-columns=NAME:.metadata.name,PORT:.spec.networking.apiServer.port`.
      inferred: true
  affected: [4.15.17 to 4.15.24]
  unflagged: [4.15.25 RHSA-2024:4955]

- id: HyperShiftNodePoolSkewBinaryDownload
  kind: update-risk
  title: HyperShift clusters can fail to create nodes for node pools on older 4.14 and 4.15 releases
  url: https://issues.redhat.com/browse/HOSTEDCP-1941
  component: hypershift
  condition: >-
    the cluster has a hosted control plane (HyperShift), and a NodePool on a 4.14 release before 4.14.34 or a 4.15
    release before 4.15.23
  impact: Those node pools may get no new nodes. The update is flagged for every hosted cluster.
  checks:
    - text: On the management cluster, read the VERSION column of `oc get nodepools -A`.
      inferred: true
  steps:
    - text: Bring each node pool to 4.14.34, 4.15.23 or a later release of its stream, but not past its control plane. Its nodes are replaced, with their local data, or rebooted.
      inferred: true
      hazards: [deletes, restarts]
  affected: [4.15.23 to 4.15.30, 4.16.4 to 4.16.10]
  unflagged: [4.15.31 RHSA-2024:6409, 4.16.11 RHBA-2024:6401]

- id: HyperShiftProxyScheme
  kind: update-risk
  title: Login may stop working in HyperShift clusters that need a proxy for their identity provider
  url: https://issues.redhat.com/browse/CNTRLPLANE-1407
  component: hypershift
  condition: >-
    the cluster has a hosted control plane (HyperShift), with a proxy that its identity provider or ingress canary
    probes need
  impact: Users may be unable to log in. The update is flagged for every hosted cluster.
  checks:
    - text: >-
        On the management cluster, run `oc get hostedclusters -A -o
        custom-columns=NAME:.metadata.name,PROXY:.spec.configuration.proxy.httpsProxy`.
      inferred: true
  steps:
    - text: Before updating, make sure that you have an admin kubeconfig that needs no login.
      inferred: true
  affected: [4.18.22 to 4.18.24, 4.19.4 to 4.19.13]
  unflagged: [4.18.25 RHBA-2025:16732, 4.19.14 RHBA-2025:16693]

- id: HyperShiftRedundantRouter
  kind: update-risk
  title: >-
    The update of a hosted cluster on bare metal or KubeVirt may not finish if its routes use the management cluster's
    apps domain
  url: https://issues.redhat.com/browse/CNTRLPLANE-2254
  component: hypershift
  condition: >-
    the cluster has a hosted control plane (HyperShift) on bare metal or KubeVirt, is updating, and publishes a
    service such as OAuthServer or Ignition as a Route whose hostname is under the management cluster's `.apps` domain
  impact: The update may never complete. It is flagged for every hosted cluster.
  cause:
    text: The update creates a LoadBalancer service that is given no address, and waits for it.
    source: summary of the release note on OCPBUGS-75930
    suspected: true
  checks:
    - text: >-
        On the management cluster, read each `servicePublishingStrategy` in `oc get hostedclusters -A -o
        jsonpath='{.items[*].spec.services}'`.
      inferred: true
  affected: [4.19.18 to 4.19.25, 4.20.0 to 4.20.6, 4.20.8 to 4.20.15]
  unflagged: [4.19.26 RHSA-2026:4434, 4.20.16 RHSA-2026:3855]
