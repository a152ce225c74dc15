- id: guide-update-service-unreachable
  kind: guide
  title: The cluster cannot reach the update service
  url: https://docs.okd.io/latest/updating/understanding_updates/how-updates-work.html
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - 'Unable to retrieve available updates: Get <url>'
      - 'Unable to retrieve available updates: unexpected HTTP status'
      - CannotRetrieveUpdates
    openshift/oc:
      - 'Cannot display available updates: Reason: RemoteFailed'
  cause: The cluster version operator cannot fetch the update graph from api.openshift.com or your own update service. A firewall, proxy, DNS or untrusted certificate is in the way, or the cluster is disconnected. Running workloads are not affected.
  checks:
    - Run `oc adm upgrade` and read the end of the message.
    - Run `oc get clusterversion version -o jsonpath='{.spec.upstream}'` and see whether a custom URL is right.
  steps:
    - Allow HTTPS to api.openshift.com from the control plane nodes or their proxy. A 5xx answer usually passes by itself.
    - On a disconnected cluster, point `spec.upstream` at a local OpenShift Update Service, or clear the channel with `oc adm upgrade channel`. With no channel, no updates are recommended.

- id: guide-update-not-in-channel
  kind: guide
  title: The current or wanted version is not in the cluster's channel
  url: https://docs.okd.io/latest/updating/understanding_updates/understanding-update-channels-release.html
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - currently reconciling cluster version <version> not found in the "<channel>" channel
      - The update channel has not been configured
    openshift/oc:
      - The update <version> is not one of the available updates
      - No updates available. You may <still> upgrade to a specific release image
  cause: The channel is unset or does not hold the cluster's version, or it offers no recommended path to the target. Releases reach stable later than fast, and a path with a known risk is listed only as conditional.
  checks:
    - Run `oc adm upgrade --include-not-recommended` for the channel, its targets and their risks.
  steps:
    - Choose a channel that holds your version with `oc adm upgrade channel stable-4.Y`. That starts no update.
    - Take a recommended release, or wait for the target to be promoted.
    - text: If you have read a conditional update's risk and accept it, run `oc adm upgrade --allow-not-recommended --to <version>`. Every node reboots, and there is no rollback.
      hazards: [restarts]

- id: guide-update-admin-ack
  kind: guide
  title: A minor update waits for an administrator's acknowledgement
  url: https://docs.okd.io/latest/updating/preparing_for_updates/updating-cluster-prepare.html
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - remove several APIs which require admin consideration
      - 'Reason: AdminAckRequired'
      - failed because of "AdminAckRequired"
  cause: The next minor release removes APIs or changes something that you must review first. Patch updates are not blocked.
  checks:
    - Run `oc get configmap admin-gates -n openshift-config-managed -o yaml` for the gate's key and explanation.
    - Run `oc get apirequestcounts` and look for recent requests to APIs with a REMOVEDINRELEASE value.
  steps:
    - Do what the gate's explanation asks, such as moving your workloads and tools off the removed APIs. Anything that still uses them breaks after the update.
    - text: Then run `oc patch configmap admin-acks -n openshift-config --type=merge -p '{"data":{"<gate-key>":"true"}}'`. If an update was already requested, it starts now and reboots every node; `oc adm upgrade --clear` withdraws it beforehand.
      hazards: [restarts]

- id: guide-update-blocked-by-operator
  kind: guide
  title: An installed operator blocks the next minor update
  url: https://docs.okd.io/latest/operators/admin/olm-upgrading-operators.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - ClusterServiceVersions blocking cluster upgrade
      - ClusterServiceVersions blocking minor version upgrades
      - is incompatible with OpenShift minor versions greater than
      - maximum supported OCP version for <operator> is
      - 'Reason: IncompatibleOperatorsInstalled'
  cause: An operator declares a maxOpenShiftVersion below the next minor release. Patch updates are not blocked.
  checks:
    - Run `oc describe co operator-lifecycle-manager` and read Upgradeable for the operators' names.
    - Run `oc get installplan -A` and look for an upgrade that awaits approval.
  steps:
    - text: Upgrade the operator to a release that supports both cluster versions, by approving its install plan or changing its channel. It restarts and cannot be downgraded. A cluster update that was already requested then starts.
      hazards: [restarts]
    - text: If it is unused, uninstall it by its own documentation. Do not force the cluster update past it.
      hazards: [deletes]

- id: guide-update-manual-credentials
  kind: guide
  title: A minor update waits for manually managed cloud credentials
  url: https://docs.okd.io/latest/updating/preparing_for_updates/preparing-manual-creds-update.html
  component: cloud-credential-operator
  errors:
    openshift/cloud-credential-operator:
      - Upgradeable annotation cloudcredential.openshift.io/upgradeable-to on cloudcredential.operator.openshift.io/cluster object needs updating before upgrade
      - 'Reason: MissingUpgradeableAnnotation'
  cause: The cluster uses manual credentials mode, such as STS or workload identity, so you must prepare the next release's cloud permissions and then say so.
  checks:
    - Run `oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'` and expect Manual.
  steps:
    - Extract the new requests with `oc adm release extract --credentials-requests --included --from=<release-image> --to=<dir>` and update the roles and secrets, with ccoctl if you used it. Give `create-all` the cluster's own `--public-key-file`, as the documentation shows, or it publishes a new signing key and the cloud refuses every component's token.
    - text: Only then run `oc annotate cloudcredential cluster cloudcredential.openshift.io/upgradeable-to=<version> --overwrite`; annotating first can leave components without permissions mid-update. If an update was already requested, it starts now and reboots every node; `oc adm upgrade --clear` withdraws it beforehand.
      hazards: [restarts]

- id: guide-update-not-upgradeable
  kind: guide
  role: wrapper
  title: The cluster reports Upgradeable=False
  url: https://docs.okd.io/latest/updating/understanding_updates/intro-to-updates.html
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - should not be upgraded between minor versions
      - Precondition "ClusterVersionUpgradeable" failed
      - ClusterNotUpgradeable
  cause: 'An operator says that the next minor release is unsafe, and the rest of the message says why: a degraded pool, old kubelets, an unsupported setting. Patch updates still work, unless ClusterVersion has overrides. TechPreviewNoUpgrade and CustomNoUpgrade can never be undone.'
  checks:
    - Run `oc adm upgrade` and read each reason under Upgradeable=False.
    - Run `oc get clusterversion version -o jsonpath='{.spec.overrides}'` and look for unmanaged components.
  steps:
    - Mend what the named operator asks for; `oc describe co <name>` has its whole message. Do not use `--force`, which skips the safety and signature checks.
    - An update that was already requested starts as soon as the block lifts. To withdraw a request that was never accepted, run `oc adm upgrade --clear`.
  cases:
    - title: ClusterVersion overrides block every update
      errors:
        openshift/cluster-version-operator:
          - Disabling ownership via cluster version overrides prevents upgrades
          - ClusterVersionOverridesSet
      cause: '`spec.overrides` marks some component as unmanaged, and that blocks patch updates too.'
      checks:
        - Run `oc get clusterversion version -o jsonpath='{.spec.overrides}'`, and find out why each was set.
      steps:
        - text: Remove them with `oc patch clusterversion version --type=json -p '[{"op":"remove","path":"/spec/overrides"}]'`. Hand changes to those components are reverted, and a requested update starts.
          hazards: [restarts]
    - title: A minor update is blocked by a degraded or updating machine config pool
      when: [DegradedPool, machine config pools are degraded, PoolUpdating, machine config pools are updating]
      cause: The machine-config operator allows no minor update while a pool is degraded or still updating. The reason is on one of its nodes.
      checks:
        - Run `oc get mcp`, then `oc describe mcp <pool>`, and read NodeDegraded.
      steps:
        - Let the pool finish, or mend what the node's reason names; paste it for a specific answer. Do not use `--force`.

- id: guide-update-unverified
  kind: guide
  title: A release image's signature cannot be verified
  url: https://docs.okd.io/latest/disconnected/updating/mirroring-image-repository.html
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - The update cannot be verified
    openshift/library-go:
      - unable to locate a valid signature for one or more sources
      - unable to verify sha256:<digest> against keyrings
      - release images that are not accessed via digest cannot be verified
  cause: The cluster found no trusted signature for the release. On a disconnected cluster, the signature config map was not applied. Otherwise the image was named by tag, the signature stores are blocked, or it is an unsigned nightly.
  checks:
    - Run `oc get configmap -n openshift-config-managed -l release.openshift.io/verification-signatures` and look for the release's digest.
    - Run `oc get clusterversion version -o jsonpath='{.spec.desiredUpdate}'` and see that the image ends in @sha256:.
  steps:
    - text: Apply the signature that mirroring wrote, with `oc apply -f <signature-file>`, or allow HTTPS to mirror.openshift.com. The requested update then starts.
      hazards: [restarts]
    - text: If you named a tag, request the update again by digest. Every node reboots. Do not use `--force`, which skips verification and every precondition.
      hazards: [restarts]

- id: guide-update-payload-download
  kind: guide
  title: The cluster cannot download the release image
  url: https://docs.okd.io/latest/updating/understanding_updates/how-updates-work.html
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - Unable to download and prepare the update
      - 'Unable to apply <version>: could not download the update'
  cause: 'The version pod that unpacks the release did not finish. Usually a control plane node cannot pull the image: it is not mirrored, no mirror rule covers it, or the pull secret or proxy is wrong. The cluster has not begun to change.'
  checks:
    - Run `oc get pods -n openshift-cluster-version` and `oc get events -n openshift-cluster-version` for the version pod's error.
    - Run `oc adm release info <release-image>` against your mirror to see that the digest is there.
  steps:
    - text: Mirror the release, or mend the mirror rules, pull secret or proxy. The operator retries, and the update then starts.
      hazards: [restarts]
    - To withdraw the request meanwhile, run `oc adm upgrade --clear`.

- id: guide-update-waiting-on-operator
  kind: guide
  title: An update is held up by a cluster operator
  url: https://docs.okd.io/latest/updating/troubleshooting_updates/gathering-data-cluster-update.html
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - 'Unable to apply <version>: the cluster operator <name> has not yet successfully rolled out'
      - 'Unable to apply <version>: the cluster operator <name> is <state>'
      - 'Unable to apply <version>: wait has exceeded 40 minutes for these operators'
      - 'Unable to apply <version>: some cluster operators <state>'
      - Working towards <version> complete), waiting on <operator>
      - Working towards <version> waiting up to 40 minutes on
      - 'Unable to apply <version>: an unknown error has occurred: MultipleErrors'
    openshift/oc:
      - 'error: the cluster is already upgrading'
      - 'the cluster is already upgrading: Reason'
  cause: Operators update in order, and the update waits for one that is unfinished or unhealthy. The fault is in that operator's own message. Network, dns and machine-config visit every node, so one NotReady node or blocked drain holds them.
  checks:
    - Run `oc get co` and `oc describe co <name>` for the operator that is behind or degraded.
    - Run `oc get nodes,mcp` and look for a NotReady node or a degraded pool.
  steps:
    - 'If it still progresses, wait: machine-config takes several minutes a node.'
    - Mend the operator's own error, or paste it for a specific answer. The update resumes by itself. Do not force it or return to the old version, which is unsupported.
    - If it stays stuck, collect `oc adm must-gather` for Red Hat support.
  cases:
    - title: An update is waiting for the machine-config operator to update the nodes
      when:
        - operator machine-config
        - waiting on machine-config
        - 'operators: machine-config'
      cause: This last stage drains and reboots each control plane node in turn, which takes ten minutes or more a node. If it stands still, a drain is blocked, a node did not come back, or the pool is degraded.
      checks:
        - Run `oc get mcp,nodes`, and look for a node that stays SchedulingDisabled or NotReady.
        - Run `oc logs -n openshift-machine-config-operator deploy/machine-config-controller -c machine-config-controller --tail=30` for eviction errors.
      steps:
        - If the updated count still rises, wait.
        - Otherwise paste the eviction error, or NodeDegraded from `oc describe mcp master`, for a specific answer. Do not force the update or reboot other control plane nodes.

- id: guide-cluster-operator-degraded
  kind: guide
  title: A cluster operator is Degraded or not Available
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-operator-issues.html
  cause: 'Degraded is only a status. When several operators fail together, the cause is usually beneath them: nodes, etcd, the network, DNS or ingress. Authentication and console mostly follow ingress.'
  checks:
    - Run `oc get co` and `oc describe co <name>`, and read the condition that changed first.
    - Run `oc get nodes,mcp` and `oc get pods -A | grep -Ev 'Running|Completed'` for a shared cause.
  steps:
    - Mend the lowest layer first, and paste the condition's message for a specific answer.

- id: guide-update-sdn-removed
  kind: guide
  title: The update to 4.17 is blocked because the cluster still uses OpenShift SDN
  url: https://docs.redhat.com/en/documentation/openshift_container_platform/4.16/html/networking/ovn-kubernetes-network-plugin#initiating-limited-live-migration_migrate-from-openshift-sdn
  component: cluster-network-operator
  errors:
    openshift/cluster-network-operator:
      - OpenShiftSDNConfigured
      - Cluster is configured with OpenShiftSDN, which is not supported in the next version
  cause: OpenShift SDN was removed in 4.17. Patch updates within 4.16 still work.
  checks:
    - Run `oc get network.config cluster -o jsonpath='{.status.networkType}'`.
  steps:
    - text: 'Update to the latest 4.16, then migrate to OVN-Kubernetes by that release''s procedure. Every node reboots about twice. Never force the update: the cluster would lose its pod network.'
      hazards: [restarts]

- id: guide-update-cgroup-v1
  kind: guide
  title: The update to 4.19 is blocked because nodes use cgroup v1
  url: https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/nodes/index#nodes-clusters-cgroups-2_nodes-cluster-cgroups-2
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - Cluster is using deprecated cgroup v1
      - Please update the 'cgroupMode' in the 'cluster' object of nodes.config.openshift.io resource type to 'v2'
      - ClusterOnCgroupV1
  cause: cgroup v1 is removed in 4.19, and clusters that were installed before 4.14 keep it until you switch.
  checks:
    - Run `oc get nodes.config cluster -o jsonpath='{.spec.cgroupMode}'`.
  steps:
    - First update old runtimes, such as Java before 8u372 or 11.0.16, which cannot read their memory limit under v2.
    - text: Run `oc patch nodes.config cluster --type=merge -p '{"spec":{"cgroupMode":"v2"}}'`. Every node drains and reboots in turn.
      hazards: [restarts]

- id: guide-update-kubelet-skew
  kind: guide
  title: An update is blocked because some kubelets are too old
  url: https://docs.okd.io/latest/updating/updating_a_cluster/control-plane-only-update.html
  component: kube-apiserver
  errors:
    openshift/cluster-kube-apiserver-operator:
      - KubeletMinorVersionUnsupportedNextUpgrade
      - will not be supported in the next OpenShift minor version upgrade
      - too far behind the target API server version
      - 'KubeletMinorVersionUpgradeable: Kubelet <versions> will not be supported in the next OpenShift'
      - will not be supported in the next OpenShift version upgrade
  cause: Some nodes still run an earlier minor release, and one more control plane update would leave them too far behind. Their pool is paused or stuck, or they are RHEL or Windows nodes, which update separately.
  checks:
    - Run `oc get nodes` for the versions, and `oc get mcp -o custom-columns=NAME:.metadata.name,PAUSED:.spec.paused`.
  steps:
    - text: Mend the stuck pool, or unpause it with `oc patch mcp/<pool> --type=merge -p '{"spec":{"paused":false}}'`. Its nodes drain and reboot in turn.
      hazards: [restarts]

- id: guide-update-conditional-risk
  kind: guide
  title: An update is not recommended because a known risk applies to the cluster
  url: https://docs.okd.io/latest/updating/updating_a_cluster/updating-cluster-cli.html
  component: cluster-version-operator
  errors:
    openshift/oc:
      - is not one of the recommended updates, but is available as a conditional update
      - To accept the Recommended=False risk and to proceed with update use --allow-not-recommended
    openshift/cluster-version-operator:
      - Update from <version> to <version> is not recommended
      - Could not evaluate exposure to update risk
      - OpenShiftUpdateRiskMightApply
  cause: Red Hat has declared a risk for this update, and the cluster matches its condition, or could not be checked because monitoring is down. The update is still supported.
  checks:
    - Run `oc adm upgrade --include-not-recommended`, and read the risk and its link.
  steps:
    - Prefer a recommended release, or wait for one with the fix.
    - text: If you accept the risk, back up etcd and run `oc adm upgrade --allow-not-recommended --to <version>`. Every node reboots, and there is no rollback.
      hazards: [restarts]

- id: guide-update-rollback-refused
  kind: guide
  title: The cluster refuses to go back to an older release or to skip a minor one
  url: https://docs.okd.io/latest/updating/understanding_updates/intro-to-updates.html
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - Precondition "ClusterVersionRollback" failed
      - Precondition "ClusterVersionGiantHop" failed
      - is less than the current target <version> rollback
  cause: The requested release is older than the present one, or more than one minor release ahead. Neither is supported, and the cluster has not begun to change.
  checks:
    - Run `oc adm upgrade` and `oc get clusterversion version -o jsonpath='{.status.history}'`.
  steps:
    - Withdraw the request with `oc adm upgrade --clear`, and go forward one minor release at a time. Do not use `--force`. If an update broke something, ask Red Hat support.

- id: guide-update-manifest-rejected
  kind: guide
  title: The cluster version operator cannot apply one of the release's manifests
  url: https://docs.okd.io/latest/updating/understanding_updates/how-updates-work.html
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - Could not update <resource> the server is reporting an internal error
      - Could not update <resource> the object is invalid, possibly due to local cluster configuration
      - Could not update <resource> the server has forbidden updates to this resource
      - UpdatePayloadResourceInvalid
      - UpdatePayloadResourceForbidden
      - UpdatePayloadClusterError
  cause: The API server refused an object of the release. Usually a third-party admission webhook or policy engine blocks it or is down, or someone changed that object by hand.
  checks:
    - Run `oc logs -n openshift-cluster-version deploy/cluster-version-operator | grep -i 'error running apply' | tail -3` for the API server's own answer.
  steps:
    - Mend the webhook, or exempt the openshift-* namespaces from the policy, or undo the hand change. The operator retries, and any update in progress goes on.

- id: guide-update-tech-preview
  kind: guide
  title: A cluster with a Technology Preview feature set cannot update
  url: https://docs.okd.io/latest/nodes/clusters/nodes-cluster-enabling-features.html
  component: cluster-version-operator
  errors:
    openshift/cluster-kube-apiserver-operator:
      - TechPreviewNoUpgrade <details> Cluster has enabled Technology Preview features that cannot be undone
    openshift/cluster-config-operator:
      - 'FeatureGatesUpgradeable: "<set>" does not allow updates'
      - 'should not be upgraded between minor versions: FeatureGatesUpgradeable: "<set>" does not allow updates'
    openshift/api:
      - TechPreviewNoUpgrade may not be changed
      - CustomNoUpgrade may not be changed
      - once enabled, tech preview features may not be disabled
  cause: The cluster's feature set is TechPreviewNoUpgrade or CustomNoUpgrade. That cannot be undone, and it blocks minor updates for good.
  checks:
    - Run `oc get featuregate cluster -o jsonpath='{.spec.featureSet}'`.
  steps:
    - Install a new cluster and move the workloads to it. Do not force the update on a cluster that matters.

- id: guide-update-rhel-workers
  kind: guide
  title: The update to 4.19 is blocked by RHEL worker nodes
  url: https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html/updating_clusters/preparing-to-update-a-cluster#updating-cluster-prepare-past-4-18
  component: machine-config-operator
  errors:
    openshift/machine-config-operator:
      - RHEL nodes, including <node> but OpenShift 4.19 requires RHCOS
      - 'Reason: RHELNodes'
  cause: Package-based RHEL workers are no longer supported from 4.19.
  checks:
    - Run `oc get nodes -l node.openshift.io/os_id=rhel -o wide` and read OS-IMAGE.
  steps:
    - text: Add RHCOS workers, move any local volumes and ODF disks by their own procedures, then drain and delete the RHEL nodes one at a time. Data on their local disks is lost. Image layering can supply the extra packages. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [deletes, restarts]

- id: guide-removed-api-in-use
  kind: guide
  title: Something still calls an API that the next release removes
  url: https://docs.okd.io/latest/updating/preparing_for_updates/updating-cluster-prepare.html
  component: kube-apiserver
  errors:
    openshift/cluster-kube-apiserver-operator:
      - APIRemovedInNextReleaseInUse
      - APIRemovedInNextEUSReleaseInUse
      - Deprecated API that will be removed in the next version is being used
      - Deprecated API that will be removed in the next EUS version is being used
  cause: A client used an API version in the last hours that a coming release no longer serves. Nothing is broken yet. Calls from the garbage collector and kube-controller-manager can be ignored, since they watch every API.
  checks:
    - Run `oc get apirequestcounts <resource>.<version>.<group> -o jsonpath='{.status.last24h..byUser[*].username}'` for the callers.
  steps:
    - Update those operators, tools and manifests to the newer API version before you update the cluster.

- id: guide-update-resource-deletions
  kind: guide
  title: A minor update waits for objects that are still being deleted
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - upgrades are not allowed while resource deletions are in progress
      - ResourceDeletesInProgress
  cause: The present release removes some objects of the last one, and those in the message are stuck Terminating, usually on a finalizer or a broken API service.
  checks:
    - Run `oc get <kind> <name> -o yaml` for each, and read its finalizers and conditions.
  steps:
    - Mend the controller or API service that the deletion waits for. The block then lifts by itself.
