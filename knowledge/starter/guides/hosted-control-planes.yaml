- id: guide-hcp-release-unsupported
  kind: guide
  title: The HyperShift operator does not support the hosted cluster's release
  url: https://docs.okd.io/latest/hosted_control_planes/hcp-updating.html
  errors:
    openshift/hypershift:
      - the latest version supported is <version> Attempting to use
      - the minimum version supported <platform> Attempting to use
  cause: Each multicluster engine release supports a fixed range of hosted versions, and the release image is outside it.
  checks:
    - Run `oc get configmap supported-versions -n hypershift -o yaml`.
  steps:
    - text: Choose a release in that range with `--release-image` or `spec.release.image`, or first update the multicluster engine operator. On a running hosted cluster, a new release starts an update, and must not be older than the present one.
      hazards: [restarts]

- id: guide-hcp-nodepool-version
  kind: guide
  title: A NodePool's version or architecture does not fit its hosted cluster
  url: https://docs.okd.io/latest/hosted_control_planes/hcp-updating.html
  errors:
    openshift/hypershift:
      - NodePool version <version> cannot be higher than the HostedCluster version
      - which is the minimum NodePool version compatible with
      - is not supported by the HostedCluster payload type
  cause: A node pool may not be newer than its control plane, nor more than a few minor versions older. Another CPU architecture needs a multi-architecture release.
  checks:
    - Run `oc get hostedclusters,nodepools -n <clusters-namespace>`.
  steps:
    - text: Update the HostedCluster first and let it finish. Then set the NodePool's `spec.release.image` to a fitting release, which reboots its nodes, or replaces them and loses their local data.
      hazards: [deletes, restarts]

- id: guide-hcp-load-balancer-pending
  kind: guide
  title: A hosted control plane waits for a load balancer for its API
  errors:
    openshift/hypershift:
      - kube-apiserver load balancer is not provisioned
      - Konnectivity load balancer is not provisioned
      - load balancer is not provisioned; <time> since creation
  cause: The hosted API is published through a LoadBalancer service on the management cluster, and nothing has given it an address.
  checks:
    - Run `oc get services -n <clusters-namespace>-<cluster>` and describe the one that is pending.
  steps:
    - On premises, install MetalLB on the management cluster with an IPAddressPool that has a free address, and an L2Advertisement. On a cloud, mend the error in the service's events.

- id: guide-hcp-etcd-unavailable
  kind: guide
  title: A hosted cluster's etcd pods do not start
  url: https://docs.okd.io/latest/hosted_control_planes/hcp-troubleshooting.html
  errors:
    openshift/hypershift:
      - EtcdWaitingForQuorum
      - EtcdStatefulSetNotFound
  cause: The hosted etcd runs as a StatefulSet on the management cluster. Usually its claims are Pending for want of a default storage class, or three pods cannot be spread over three nodes or zones. It is normal in the first minutes.
  checks:
    - Run `oc get pods,pvc -n <clusters-namespace>-<cluster> | grep etcd` and describe what is Pending.
  steps:
    - Give the management cluster a default storage class on fast disks, and three schedulable nodes. On a smaller one, create hosted clusters with `--control-plane-availability-policy SingleReplica`.

- id: guide-hcp-nodes-not-joining
  kind: guide
  title: A NodePool's machines do not join the hosted cluster
  url: https://docs.okd.io/latest/hosted_control_planes/hcp-troubleshooting.html
  errors:
    openshift/hypershift:
      - IgnitionNotReached
      - of <count> machines are not ready <detail> WaitingForNodeRef
      - of <count> machines are not healthy <detail> NodeProvisioning
      - machines are not ready <detail> WaitingForInfrastructure
  cause: The machines were not created, or cannot reach the ignition-server route and the hosted API on the management cluster. DNS for the management cluster's *.apps, a firewall or an unreachable registry is the usual reason.
  checks:
    - Run `oc describe nodepool <name> -n <clusters-namespace>` and `oc get machines.cluster.x-k8s.io,routes -n <clusters-namespace>-<cluster>`, and read a machine's console.
  steps:
    - Let the nodes' network resolve and reach the ignition, konnectivity and oauth routes on 443, and the hosted API's address.
    - If no VM exists, mend the error in the log of capi-provider in that namespace. On OpenShift Virtualization, look for Pending VMs and data volumes.
  cases:
    - title: No free agent matches the NodePool
      errors:
        openshift/cluster-api-provider-agent:
          - NoSuitableAgents
      cause: On the Agent platform, a machine takes an agent that is approved, passes validation, is unbound and matches the pool's agentLabelSelector. There is none.
      checks:
        - Run `oc get agents -n <agent-namespace> --show-labels`.
      steps:
        - text: Boot a host from the InfraEnv's ISO, approve its agent and give it the pool's labels. Its disk is erased when it joins.
          hazards: [deletes]

- id: guide-hcp-oidc-aws
  kind: guide
  title: A hosted cluster on AWS has no working OIDC bucket or identity provider
  url: https://docs.okd.io/latest/hosted_control_planes/hcp-deploy/hcp-deploy-aws.html
  errors:
    openshift/hypershift:
      - check the --oidc-storage-provider-s3-bucket-name flag
      - hypershift wasn't configured with a S3 bucket or credentials
      - InvalidIdentityProvider
    kubernetes/kubernetes:
      - configmaps "oidc-storage-provider-s3-config" not found
  cause: The HyperShift operator publishes each cluster's OIDC documents in an S3 bucket that AWS must be able to read. The bucket or its secret is missing, or the IAM provider or roles were deleted.
  checks:
    - Run `oc get secret hypershift-operator-oidc-provider-s3-credentials -n local-cluster`, and `curl <issuer-url>/.well-known/openid-configuration`.
  steps:
    - Create that secret with the keys bucket, region and credentials, for a bucket that holds nothing else, since its objects are publicly readable. Restore the IAM OIDC provider and roles if they are gone.

- id: guide-hcp-konnectivity
  kind: guide
  title: A hosted control plane has no tunnel to its nodes
  url: https://docs.okd.io/latest/hosted_control_planes/hcp-troubleshooting.html
  errors:
    kubernetes-sigs/apiserver-network-proxy:
      - 'error dialing backend: No agent available'
      - :10250/<path> No agent available
      - failed calling webhook <name> No agent available
      - Failed to get a backend <error> No agent available
  cause: The hosted API server reaches kubelets and webhooks through konnectivity agents on the workers, and none is connected. There are no Ready workers, or they cannot reach the konnectivity route. `oc logs` and `oc exec` fail meanwhile.
  checks:
    - In the hosted cluster, run `oc get nodes` and `oc get pods -n kube-system -o wide`. Read the agent's log on a node with `crictl logs`.
  steps:
    - Bring up at least one worker, and let workers resolve and reach the konnectivity-server route of the management cluster, with no TLS inspection.

- id: guide-hcp-config-read-only
  kind: guide
  title: A hosted cluster's configuration must be changed on its HostedCluster
  errors:
    openshift/hypershift:
      - This resource cannot be created, updated, or deleted. Please ask your administrator to modify the resource in the HostedCluster object
  cause: Cluster-wide settings such as OAuth, proxy, image and ingress are copied into a hosted cluster from the management cluster, and are read-only inside it.
  steps:
    - text: On the management cluster, set it under `spec.configuration` in `oc edit hostedcluster <name> -n <clusters-namespace>`. Proxy and image changes reboot the nodes, or replace them and lose their local data.
      hazards: [deletes, restarts]
    - On ROSA, use `rosa edit cluster` or `rosa create idp`.

- id: guide-hcp-kubeconfig
  kind: guide
  title: Log in to a hosted cluster
  url: https://docs.okd.io/latest/hosted_control_planes/hcp-manage/hcp-manage-bm.html
  tasks:
    - get the kubeconfig of a hosted cluster
    - access a hosted control plane cluster
    - find the kubeadmin password of a HyperShift cluster
  cause: The management cluster keeps each hosted cluster's administrator credentials in secrets beside its HostedCluster.
  checks:
    - Run `oc get hostedclusters -A` for its name and namespace.
  steps:
    - Run `hcp create kubeconfig --name <cluster> --namespace <clusters-namespace> > <file>`. The file gives full access.
    - text: For the console, run `oc extract secret/<cluster>-kubeadmin-password -n <clusters-namespace> --to=-`.
      hazards: [prints-secret]

- id: guide-hcp-network-overlap
  kind: guide
  title: A hosted cluster's networks overlap each other or the management cluster's
  errors:
    openshift/hypershift:
      - spec.networking.<network> Invalid value <cidr> overlap
      - CIDR ranges in machineNetwork, clusterNetwork, and serviceNetwork must be unique and non-overlapping
  cause: The machine, cluster and service networks must be apart. On OpenShift Virtualization they must also differ from the management cluster's, on whose pod network the nodes run.
  checks:
    - Compare `spec.networking` of the HostedCluster with `oc get network.config cluster -o yaml`.
  steps:
    - The ranges cannot be changed later. Create the hosted cluster with others, using `--cluster-cidr` and `--service-cidr`.

- id: guide-hcp-secret-invalid
  kind: guide
  title: A hosted cluster's pull secret, SSH key or CA bundle is missing or has the wrong key
  errors:
    openshift/hypershift:
      - hostedcluster pull secret <name> must have a .dockerconfigjson key
      - hostedcluster SSHKey secret <name> must have a id_rsa.pub key
      - hostedcluster AdditionalTrustBundle configmap <name> must have a ca-bundle.crt key
  cause: The HostedCluster refers to an object in its own namespace that must hold its data under a fixed key.
  checks:
    - '`oc describe secret <name> -n <clusters-namespace>` lists the keys without their values.'
  steps:
    - text: Put the data under the key that the message names, with `oc set data`. Changing it for a running cluster can replace the NodePools' nodes in turn, and their local data is lost.
      hazards: [deletes, restarts]

- id: guide-hcp-service-publishing
  kind: guide
  title: A hosted cluster's service publishing strategy is not valid
  errors:
    openshift/hypershift:
      - if serviceType is 'APIServer' and publishing strategy is 'Route', then hostname must be set
      - can't be published with the same hostname <host> as service type
      - service type <type> with publishing strategy <strategy> is not supported, use Route
      - ignition server service strategy not specified
  cause: '`spec.services` must give APIServer, OAuthServer, Konnectivity and Ignition each a strategy that the platform supports, and an API published as a Route needs a host name of its own.'
  checks:
    - '`oc get hostedcluster <name> -n <clusters-namespace> -o jsonpath=''{.spec.services}''` shows them.'
  steps:
    - Use LoadBalancer for APIServer and Route for the rest. The field cannot be changed later, so correct the manifest and create the hosted cluster from it.

- id: guide-hcp-release-lookup
  kind: guide
  role: wrapper
  title: The HyperShift operator cannot read the hosted cluster's release image
  errors:
    openshift/hypershift:
      - failed to lookup release image
      - failed to extract release metadata
      - failed to get controlPlaneOperatorImage
      - failed to look up release image metadata
  cause: The operator fetches the release image itself, with the HostedCluster's pull secret and its own trust store. The secret lacks that registry, the image is not mirrored, or the mirror's CA is unknown to the operator.
  checks:
    - Run `oc adm release info <image> -a <pull-secret-file>`, and `oc logs deployment/operator -n hypershift`.
  steps:
    - text: Name the release by digest, and give the HostedCluster a pull secret for its registry. For a mirror, add the ImageDigestMirrorSet and the CA on the management cluster, and `spec.imageContentSources` on the HostedCluster. The mirror set can drain the management cluster's nodes. On a running hosted cluster, a new release starts an update, and a new pull secret or source list replaces the NodePools' nodes in turn, losing their local data.
      hazards: [deletes, restarts]

- id: guide-hcp-no-machine-config
  kind: guide
  title: A hosted cluster has no MachineConfig or Machine API
  url: https://docs.okd.io/latest/hosted_control_planes/hcp-machine-config.html
  errors:
    kubernetes/kubernetes:
      - no matches for kind "MachineConfig" in version "machineconfiguration.openshift.io/v1"
      - no matches for kind "MachineConfigPool" in version "machineconfiguration.openshift.io/v1"
      - no matches for kind "KubeletConfig" in version "machineconfiguration.openshift.io/v1"
      - the server doesn't have a resource type "mcp"
      - the server doesn't have a resource type "machineconfig"
  cause: Clusters with a hosted control plane, such as ROSA HCP and IBM Cloud's, run no Machine Config Operator. Their nodes are configured from outside, through the NodePool. The same error comes from a cluster that is not OpenShift.
  checks:
    - '`oc get infrastructure cluster -o jsonpath=''{.status.controlPlaneTopology}''` prints External.'
  steps:
    - text: On the management cluster, put the manifest in a config map under the key `config`, and add it to the NodePool's `spec.config`. The pool's nodes are rebooted in turn, or replaced and lose their local data.
      hazards: [deletes, restarts]
    - text: On ROSA, use `rosa create kubeletconfig` or `rosa create tuning-configs`; a machine pool's nodes can be replaced when you attach one. For an operator that needs MachineConfigs, ask its vendor for hosted control plane support.
      hazards: [restarts]
