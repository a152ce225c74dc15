- id: guide-acm-cluster-offline
  kind: guide
  product: acm
  title: A managed cluster's agent has stopped reporting to the hub
  errors:
    open-cluster-management-io/ocm:
      - Registration agent stopped updating its lease
      - ManagedClusterLeaseUpdateStopped
  cause: The hub has had no lease update from the klusterlet for five minutes. The cluster is down or hibernating, cannot reach the hub's API on port 6443, or no longer trusts the hub's certificate.
  checks:
    - On the managed cluster, run `oc get klusterlet klusterlet -o yaml` and read the agent's log in the namespace open-cluster-management-agent.
    - On the hub, `oc get csr -l open-cluster-management.io/cluster-name=<cluster>` shows pending requests.
  steps:
    - Restore DNS, the firewall or the proxy between the cluster and the hub's API. The cluster returns by itself.
    - text: After certificate or Unauthorized errors, run `oc extract secret/<cluster>-import -n <cluster> --keys=import.yaml --confirm` on the hub, and `oc apply -f import.yaml` on the managed cluster. The file holds a token. Do not detach the cluster for this.
      hazards: [prints-secret]
    - If it only flaps on a poor link, raise `spec.leaseDurationSeconds` of the ManagedCluster.
  cases:
    - title: The managed cluster's clock differs from the hub's
      errors:
        open-cluster-management-io/ocm:
          - The clock of hub and agent is out of sync
          - ManagedClusterClockOutOfSync
      cause: The agent stamps its lease with its own time, so the hub takes a slow clock for a lost cluster.
      checks:
        - Compare `oc debug node/<node> -- chroot /host chronyc tracking` on both clusters.
      steps:
        - Let the nodes of both reach their NTP servers. The status recovers by itself.
    - title: The managed cluster's own API server is not healthy
      errors:
        open-cluster-management-io/ocm:
          - The kube-apiserver is not ok, status code
          - ManagedClusterKubeAPIServerUnavailable
      cause: The agent reaches the hub, and reports that its own cluster's API fails its health check.
      checks:
        - On the managed cluster, run `oc get --raw '/readyz?verbose'` and `oc get clusteroperators`.
      steps:
        - Mend the failing check there, most often etcd. Nothing needs to change on the hub.

- id: guide-acm-klusterlet-bootstrap
  kind: guide
  product: acm
  title: The klusterlet cannot log in to the hub with its bootstrap secret
  errors:
    open-cluster-management-io/ocm:
      - 'with bootstrap secret <request> dial tcp: lookup <host> on 172.30.0.10:53: no such host'
      - BootstrapSecretError
      - BootstrapSecretUnauthorized
      - BootstrapSecretMissing
      - Failed to create <review> with bootstrap secret
      - HubKubeConfigSecretMissing
      - HubKubeConfigMissing
      - HubKubeConfigUnauthorized
  cause: The managed cluster cannot reach the hub's API, or the token in bootstrap-hub-kubeconfig has expired. If the reason includes BootstrapSecretFunctional, the connection works and the hub has not yet accepted the cluster.
  checks:
    - On the managed cluster, `oc get klusterlet klusterlet -o yaml` shows the hub's address and the error.
  steps:
    - 'Let the managed cluster resolve and reach that address, and check that the ManagedCluster on the hub has `hubAcceptsClient: true`.'
    - text: For a new token, run `oc extract secret/<cluster>-import -n <cluster> --keys=import.yaml --confirm` on the hub, and `oc apply -f import.yaml` on the managed cluster. The file holds a token.
      hazards: [prints-secret]
  cases:
    - title: The klusterlet does not trust the hub's API certificate
      errors:
        open-cluster-management-io/ocm:
          - 'with bootstrap secret <request> x509: certificate signed by unknown authority'
          - 'Failed to update work status with err <request> x509: certificate signed by unknown authority'
          - 'cluster.open-cluster-management.io/v1/managedclusters <request> x509: certificate signed by unknown authority'
          - 'work.open-cluster-management.io/v1/namespaces <request> x509: certificate signed by unknown authority'
      cause: The hub's API certificate was replaced after the import, or its secret lacks the full chain, so the agent holds the wrong CA.
      checks:
        - '`openssl s_client -connect <hub-api>:6443 -showcerts` shows the chain that the hub serves.'
      steps:
        - text: On the hub, run `oc delete secret <cluster>-import -n <cluster>`. It is made again with the present CA.
          hazards: [deletes]
        - text: Run `oc extract secret/<cluster>-import -n <cluster> --keys=import.yaml --confirm`, and `oc apply -f import.yaml` on the managed cluster. The file holds a token. This does not detach the cluster.
          hazards: [prints-secret]

- id: guide-acm-import-failed
  kind: guide
  role: wrapper
  product: acm
  title: The hub cannot import the cluster with the credentials that it was given
  errors:
    stolostron/managedcluster-import-controller:
      - AutoImportSecretInvalid
      - ManagedClusterImportFailed
      - ManagedClusterWaitForImporting
      - Try to import managed cluster, apply resources error
  cause: The auto-import-secret is missing, its token has expired or is not cluster-admin, or the hub cannot reach the cluster's API.
  checks:
    - '`oc get managedcluster <cluster> -o yaml` shows the ManagedClusterImportSucceeded condition. `oc logs -n multicluster-engine -l app=managedcluster-import-controller-v2 --tail=100` has more.'
  steps:
    - Put a working `kubeconfig`, or `server` and `token`, in the secret auto-import-secret in the cluster's namespace on the hub. If the hub cannot reach the cluster, run the console's import command on the cluster itself.
  cases:
    - title: An old auto-import-secret blocks the import
      errors:
        kubernetes/kubernetes:
          - '"auto-import-secret" already exists'
      cause: An earlier attempt left its secret behind.
      steps:
        - text: Run `oc delete secret auto-import-secret -n <cluster>` on the hub, and import again.
          hazards: [deletes]
    - title: The cluster still has a klusterlet from an earlier import
      errors:
        kubernetes/kubernetes:
          - customresourcedefinitions.apiextensions.k8s.io "klusterlets.operator.open-cluster-management.io" already exists
        stolostron/console:
          - The cluster cannot be imported because its Klusterlet CRD already exists
      cause: The cluster is managed by another hub, or was not fully detached.
      checks:
        - On that cluster, `oc get klusterlet -o yaml` shows the hub that it reports to.
      steps:
        - text: If it reports to this hub, or is a hub itself, delete nothing. Otherwise detach it from the old hub and import again. If that hub is gone, run `oc delete klusterlet klusterlet`, wait for it to go, and delete that one CRD. Either way, the workloads that the old hub deployed through ManifestWorks, subscriptions or pruning policies can be deleted with their data, so back them up first.
          hazards: [deletes]
    - title: The user may not accept a cluster to the hub
      errors:
        open-cluster-management-io/ocm:
          - cannot update the HubAcceptsClient field
      cause: Setting `hubAcceptsClient` needs `update` on managedclusters/accept in the group register.open-cluster-management.io.
      steps:
        - Have an administrator import the cluster, or grant that right to the user or to Argo CD's account.

- id: guide-acm-addon-unavailable
  kind: guide
  role: wrapper
  product: acm
  title: An ACM add-on's agent is not running on the managed cluster
  errors:
    open-cluster-management-io/ocm:
      - manager add-on is not available
      - controller add-on is not available
      - collector add-on is not available
      - framework add-on is not available
      - ManagedClusterAddOnLeaseNotFound
      - ManagedClusterAddOnLeaseUpdateStopped
      - The status of <name> add-on is unknown
  cause: The add-on's pod is pending, crashing or cannot pull its image, or the whole cluster is offline.
  checks:
    - Run `oc get managedclusteraddons -n <cluster>` on the hub, and `oc get pods -n open-cluster-management-agent-addon` on the managed cluster.
  steps:
    - Mend that pod by its events and log. On a cluster that is not OpenShift, image pulls need `spec.imagePullSecret` in the MultiClusterHub. Behind a proxy, set `proxyConfig` in the KlusterletAddonConfig.

- id: guide-acm-hub-install
  kind: guide
  product: acm
  title: The MultiClusterHub or MultiClusterEngine does not finish installing
  errors:
    stolostron/multiclusterhub-operator:
      - Not all hub components ready
      - MCE version <version> does not meet channel <channel> requirements
  cause: 'A component is not available: its pods cannot be scheduled or pulled, or the multicluster engine''s Subscription waits for approval or for a catalog.'
  checks:
    - '`oc get multiclusterhub -A -o yaml` and `oc get multiclusterengine -o yaml` mark the components that are not ready. `oc get subscriptions.operators.coreos.com,installplans,pods -n multicluster-engine` shows why.'
  steps:
    - Approve the InstallPlan or mend the pod. With a mirrored catalog, mirror the multicluster-engine package too, and name the catalog in the annotation `installer.open-cluster-management.io/mce-subscription-spec`.
  cases:
    - title: The cluster already has a MultiClusterHub
      errors:
        stolostron/multiclusterhub-operator:
          - MultiClusterHub in Standalone mode already exists
        stolostron/backplane-operator:
          - MultiClusterEngine in Standalone mode already exists
      cause: A cluster has one hub and one engine. The hub creates or adopts the engine itself.
      steps:
        - 'Edit the one that `oc get multiclusterhub -A` or `oc get multiclusterengine` shows. Do not delete it to make room: that uninstalls the hub.'

- id: guide-acm-hub-delete
  kind: guide
  product: acm
  title: The hub cannot be uninstalled while it still manages things
  errors:
    stolostron/multiclusterhub-operator:
      - cannot delete MultiClusterHub resource because <kind> resource(s) exist
    stolostron/backplane-operator:
      - cannot delete <name> resource. Existing <kind> resources must first be deleted
      - cannot delete MultiClusterEngine resource because <kind> resource(s) exist
  cause: A webhook refuses the deletion while managed clusters, observability, discovery or an AgentServiceConfig exist.
  checks:
    - '`oc get managedclusters,multiclusterobservabilities,discoveryconfigs,agentserviceconfigs -A` lists them.'
  steps:
    - text: 'Go on only if the hub runs no hosted clusters. Detaching removes what ManifestWorks, subscriptions and pruning policies deployed, so back that up. Detach each cluster but local-cluster, delete the other listed resources, then delete the hub. Choose Detach, not Destroy: destroying a cluster, or deleting its ClusterDeployment or namespace, deletes its machines.'
      hazards: [deletes]

- id: guide-acm-detach-stuck
  kind: guide
  product: acm
  title: Detach a managed cluster that is stuck detaching
  errors:
    kubernetes/kubernetes:
      - 'Some content in the namespace has finalizers remaining: ... open-cluster ... management.io/manifest-work-cleanup'
      - 'Some content in the namespace has finalizers remaining: addon.open-cluster-management.io/addon-pre-delete'
  tasks:
    - detach a managed cluster from ACM
    - remove a cluster that is stuck detaching
    - remove an offline cluster from the hub
  cause: The hub waits for the cluster's agent to clean up its add-ons and ManifestWorks, which an offline cluster cannot do.
  checks:
    - '`oc get managedclusteraddons,manifestworks,clusterdeployments -n <cluster>` shows what remains.'
  steps:
    - text: Detach with `oc delete managedcluster <cluster>`, with the cluster online if you can. What ManifestWorks deployed there is removed, as are the objects of policies with `pruneObjectBehavior`, and ApplicationSets may delete its applications. Its namespace on the hub goes too. Leave any ClusterDeployment and its namespace alone, since deleting those destroys the cluster.
      hazards: [deletes]
    - text: If the cluster is gone for good, clear the finalizers of the remaining add-ons and works with `oc patch <managedclusteraddon-or-manifestwork>/<name> -n <cluster> --type=merge -p '{"metadata":{"finalizers":null}}'`.
      hazards: [deletes]

- id: guide-acm-placement-empty
  kind: guide
  product: acm
  title: An ACM Placement selects no clusters
  errors:
    open-cluster-management-io/ocm:
      - No valid ManagedClusterSetBindings found in placement namespace
      - NoManagedClusterSetBindings
      - None of ManagedClusterSets <names> is bound to placement namespace
  cause: A Placement sees only the cluster sets that are bound to its own namespace.
  checks:
    - '`oc get managedclustersetbindings -n <namespace>` shows the bindings.'
  steps:
    - Create a ManagedClusterSetBinding there, with the set's name as both its name and `spec.clusterSet`. The set called global holds every cluster, and whatever uses the Placement then rolls out to those that match.
  cases:
    - title: No cluster matches the Placement's predicates
      errors:
        open-cluster-management-io/ocm:
          - No ManagedCluster matches any of the cluster predicate
          - NoManagedClusterMatched
          - AllManagedClusterSetsEmpty
      cause: The clusters lack the labels, are not in the bound set, or are tainted as unreachable or unavailable.
      checks:
        - '`oc get managedclusters --show-labels` shows their labels and sets.'
      steps:
        - Correct the selector or labels, including `cluster.open-cluster-management.io/clusterset`. A cluster that leaves another Placement or set can lose what that deployed, so prefer to change this selector. Tolerate the unreachable and unavailable taints to keep offline clusters selected.
    - title: The user may not bind or join the cluster set
      errors:
        open-cluster-management-io/ocm:
          - is not allowed to bind cluster set
          - cannot add/remove a ManagedCluster to/from ManagedClusterSet
      cause: Binding needs `create` on managedclustersets/bind, and adding a cluster on managedclustersets/join.
      steps:
        - Have an administrator grant the ClusterRole `open-cluster-management:managedclusterset:admin:<set>` to the user or to Argo CD's account.

- id: guide-acm-policy-noncompliant
  kind: guide
  product: acm
  title: An ACM policy finds an object missing or different
  errors:
    open-cluster-management-io/config-policy-controller:
      - NonCompliant; violation - <object> not found
      - violation - <object> found but not as specified
      - NonCompliant; violation - <object> found in namespace
      - NonCompliant; violation - no instances of <kind> found as specified
  cause: 'The cluster does not match the policy''s template. With `remediationAction: inform` that is only reported. An enforced policy stays so if the API refuses the change, or if it checks a status.'
  checks:
    - '`oc describe configurationpolicy <name> -n <cluster>` on the managed cluster shows the related objects, and the diff if `recordDiff` is on.'
  steps:
    - text: Correct the object or the template. Setting `enforce` makes the change on every selected cluster, where `mustonlyhave` removes the fields that the template lacks and `mustnothave` deletes the object. A MachineConfig reboots nodes.
      hazards: [deletes, restarts]
  cases:
    - title: The policy's kind does not exist on the managed cluster
      errors:
        open-cluster-management-io/config-policy-controller:
          - couldn't find mapping resource with kind <kind> please check if you have CRD deployed
          - template-error; Mapping not found
          - Mapping not found, check if the required ConstraintTemplate has been deployed
      cause: The operator that provides the kind is not installed there, or the apiVersion is wrong.
      steps:
        - Install it first, and order the policies with `dependencies` or `extraDependencies`.
    - title: The policy's object has no namespace
      errors:
        open-cluster-management-io/config-policy-controller:
          - namespaced object <name> has no namespace specified from the policy namespaceSelector nor the object metadata
      cause: A namespaced object needs a namespace, and the selector matched none.
      steps:
        - Set `metadata.namespace` in the template, or a `namespaceSelector` that matches.
    - title: The policy waits for another policy
      errors:
        open-cluster-management-io/governance-policy-framework-addon:
          - 'Dependencies were not satisfied: <count> still pending'
      cause: A policy in its `dependencies` or `extraDependencies` does not have the wanted state on this cluster, or is not placed on it.
      steps:
        - Mend the policy that the message names, and check its name, namespace and placement. This one then goes on.
    - title: The OperatorPolicy does not approve the operator's update
      errors:
        open-cluster-management-io/config-policy-controller:
          - an InstallPlan to update to <versions> is available for approval
      cause: 'The policy only informs, has `upgradeApproval: None`, or its `versions` list lacks the new version.'
      steps:
        - text: 'If you want the update, add the version to `spec.versions` and set `upgradeApproval: Automatic` in an enforced policy. The operator is updated on every selected cluster.'
          hazards: [restarts]
    - title: The policy would change an immutable field
      errors:
        open-cluster-management-io/config-policy-controller:
          - cannot be updated, likely due to immutable fields not matching
      cause: The object exists with another value in a field that the API does not let anyone change.
      steps:
        - Make the template agree with the object.
        - text: 'Or set `recreateOption: IfRequired` on that template. The object is deleted and made again on every selected cluster, so never use it for a claim, namespace or CRD.'
          hazards: [deletes]

- id: guide-acm-policy-template
  kind: guide
  product: acm
  title: A template in an ACM policy cannot be resolved
  errors:
    stolostron/go-template-utils:
      - failed to resolve the template <template> error calling
      - failed to parse the template JSON string
      - template-error; failed to resolve the template
      - template-error; Failed to create policy template
  cause: A function such as `fromSecret` or `lookup` names an object that does not exist, or the result is not valid YAML. `{{hub ... hub}}` runs on the hub, and plain `{{ }}` on the managed cluster.
  checks:
    - '`oc describe policy <name> -n <cluster>` on the hub shows the failing call.'
  steps:
    - Create the object where the template runs, or correct the call. Pipe multi-line values to `autoindent`.
    - 'If the braces belong to the object, as in an alert rule, annotate the ConfigurationPolicy `policy.open-cluster-management.io/disable-templates: "true"`.'
  cases:
    - title: A hub template reads outside the policy's namespace
      errors:
        stolostron/go-template-utils:
          - the namespace argument is restricted to
          - lookup of cluster-scoped resource <name> is not allowed
      cause: Hub templates may read only the policy's own namespace by default.
      steps:
        - Keep the object in that namespace, or from ACM 2.12 name an account that may read it in `spec.hubTemplateOptions.serviceAccountName`.
    - title: The policy's name and namespace are too long together
      errors:
        open-cluster-management-io/governance-policy-propagator:
          - the combined length of the policy namespace and name <detail> cannot exceed
      cause: The copy on each cluster is named `<policy-namespace>.<policy>`, which must fit in a label of 63 characters.
      steps:
        - Shorten the policy's name.

- id: guide-acm-policy-generator
  kind: guide
  product: acm
  title: Kustomize cannot find the PolicyGenerator plugin
  errors:
    kubernetes-sigs/kustomize:
      - unable to find plugin root - tried <paths>
      - external plugins disabled; unable to load external plugin
      - 'failed to load generator: plugin <name> PolicyGenerator'
  cause: The plugin's program is not where Kustomize looks, or plugins are not enabled. In Argo CD it must be copied into the repo server.
  steps:
    - Locally, put it in `~/.config/kustomize/plugin/policy.open-cluster-management.io/v1/policygenerator/` and pass `--enable-alpha-plugins`.
    - text: 'In the ArgoCD resource, add the init container from ACM''s documentation under `spec.repo`, set KUSTOMIZE_PLUGIN_HOME, and set `kustomizeBuildOptions: --enable-alpha-plugins`. The repo server restarts.'
      hazards: [restarts]

- id: guide-acm-observability
  kind: guide
  product: acm
  title: ACM observability cannot use its object storage
  errors:
    stolostron/multicluster-observability-operator:
      - ObjectStorageSecretNotFound
      - ObjectStorageConfInvalid
      - no s3 bucket in config file
      - no s3 endpoint in config file
  cause: The secret named in `storageConfig.metricObjectStorage` is missing, or its thanos.yaml is incomplete. The endpoint must have no `https://` in front.
  checks:
    - '`oc get multiclusterobservability observability -o yaml` shows the condition.'
  steps:
    - Create or correct the secret in open-cluster-management-observability, with `type`, `bucket`, `endpoint` and the keys.
  cases:
    - title: A managed cluster's metrics collector has a stale client certificate
      errors:
        golang/go:
          - while trying to verify candidate authority certificate "observability-client-ca-certificate"
      cause: The hub's observability CA changed, and the managed cluster kept its old certificate.
      steps:
        - text: On the managed cluster, run `oc delete secret observability-controller-open-cluster-management.io-observability-signer-client-cert -n open-cluster-management-addon-observability`. It is issued again, and the collector restarts.
          hazards: [deletes, restarts]
    - title: ACM's Thanos compactor has halted
      errors:
        thanos-io/thanos:
          - ACMThanosCompactHalted
      cause: The compactor stops on a full volume or a corrupt block, and the bucket then grows without retention.
      checks:
        - '`oc logs observability-thanos-compact-0 -n open-cluster-management-observability` shows the error before "halting".'
      steps:
        - text: For a full volume, raise `storageConfig.compactStorageSize` in the MultiClusterObservability. The pod restarts. For a corrupt block, ask support before you remove anything from the bucket.
          hazards: [restarts]
    - title: A managed cluster cannot send its metrics to the hub
      errors:
        stolostron/multicluster-observability-operator:
          - unable to forward results <detail> observatorium
          - metrics-collector <detail> unable to forward results
          - Failed to send metrics <detail> observability
      cause: The metrics collector cannot reach the hub's observatorium-api route, does not trust it, or Thanos Receive behind it is down or full.
      checks:
        - Read the metrics-collector log in open-cluster-management-addon-observability. On the hub, run `oc get pods,pvc -n open-cluster-management-observability`.
      steps:
        - After a timeout, open DNS, the firewall or the proxy to that route. After a 5xx status, mend the Thanos Receive pods.

- id: guide-acm-search-database
  kind: guide
  product: acm
  title: ACM search's database is short of memory or space
  errors:
    postgres/postgres:
      - 'search <detail> could not resize shared memory segment "/PostgreSQL.<id>" to <size> bytes: No space left on device (SQLSTATE 53100)'
  cause: PostgreSQL's parallel queries have filled the pod's /dev/shm. In ACM this is search-postgres on a large hub, and search and the topology view fail.
  checks:
    - Run `oc get search search-v2-operator -n open-cluster-management -o yaml`.
  steps:
    - text: Raise `spec.deployments.database.resources.limits.memory` in that Search resource, and size PostgreSQL's buffers as ACM's troubleshooting guide shows. The database restarts and is filled again from the clusters.
      hazards: [restarts]
  cases:
    - title: ACM's search service is not running
      errors:
        stolostron/console:
          - Error querying search results
          - The search service is unavailable or degraded
      cause: A search pod is pending or crashing, most often search-postgres or the indexer for lack of memory.
      checks:
        - Run `oc get pods -n open-cluster-management | grep search`.
      steps:
        - text: Raise that component's `resources` under `spec.deployments` of the Search resource. It restarts, and the index is filled again from the clusters.
          hazards: [restarts]

- id: guide-acm-backup-collision
  kind: guide
  product: acm
  title: Two hubs write ACM backups to the same place
  errors:
    stolostron/cluster-backup-operator:
      - BackupCollision
      - is using the same storage location. This is a backup collision
  cause: Another hub wrote the latest backup, or restored the managed clusters, so this hub's BackupSchedule has stopped.
  checks:
    - '`oc get backupschedule -n open-cluster-management-backup -o yaml` names the other hub.'
  steps:
    - text: Decide which hub is active, and delete the BackupSchedule on the other. Then delete it and create it again on the active one. Existing backups stay.
      hazards: [deletes]

- id: guide-acm-submariner-degraded
  kind: guide
  product: acm
  title: Submariner's gateways cannot connect the clusters
  errors:
    stolostron/submariner-addon:
      - There are no connections on gateways
      - Failed to successfully ping the remote endpoint IP
  cause: UDP ports 4500 and 4490, or ESP, are blocked between the gateway nodes, no node is a gateway, or the clusters' networks overlap.
  checks:
    - '`subctl diagnose all` and `subctl show connections` show which.'
  steps:
    - Open those ports between the gateways, and UDP 4800 inside each cluster. Check that a node has the label `submariner.io/gateway=true`. Overlapping networks need Globalnet, which is chosen at installation.

- id: guide-acm-subscription
  kind: guide
  product: acm
  title: An ACM application subscription may not deploy outside its namespace
  errors:
    stolostron/multicloud-operators-subscription:
      - not deployed by a subscription admin
      - is not on the allow list. Not deployed
  cause: Only a subscription administrator's subscription may deploy policies or keep its resources' own namespaces, and its allow list then limits the kinds.
  checks:
    - '`oc get clusterrolebinding open-cluster-management:subscription-admin -o yaml` shows who is one.'
  steps:
    - Add the user to that binding, add the kind to `spec.allow` if the list is used, and apply the subscription again as that user. They can then deploy to any namespace of the managed clusters.
  cases:
    - title: An ACM application subscription cannot clone its Git channel
      errors:
        stolostron/multicloud-operators-subscription:
          - Failed to git clone with the primary channel
      cause: The Channel has no working credentials or CA for the repository, or the subscription names a branch that does not exist.
      steps:
        - Name a secret with `user` and `accessToken` in the Channel's `secretRef`, and a ConfigMap with `caCerts` in its `configMapRef`. Check the annotation `apps.open-cluster-management.io/git-branch`.

- id: guide-acm-gitops-cluster
  kind: guide
  product: acm
  title: ACM cannot register its clusters with Argo CD
  errors:
    stolostron/multicloud-integrations:
      - invalid gitops namespace because argo server pod was not found
      - GitOpsCluster <name> failed to get managed cluster list
  cause: The GitOpsCluster's `argoServer.argoNamespace` has no Argo CD, or its Placement is not in the same namespace or selects nothing.
  checks:
    - Run `oc get gitopsclusters,placementdecisions,managedclustersetbindings -n <argocd-namespace>`.
  steps:
    - Put the GitOpsCluster, Placement and ManagedClusterSetBinding in Argo CD's namespace, and name that in `argoNamespace`.

- id: guide-acm-webhook
  kind: guide
  product: acm
  title: An ACM or MCE webhook has no running pod
  errors:
    kubernetes/kubernetes:
      - failed calling webhook "<name>.open-cluster ... management.io"
      - 'failed calling webhook "<name>.open-cluster ... management.io": failed to call webhook: Post <url> no endpoints available for service'
      - 'failed calling webhook "<name>.open-cluster ... management.io": failed to call webhook: Post <url> service "<name>" not found'
  cause: The hub's operator or ocm-webhook is starting or crashing, or an uninstall left the webhook's configuration behind.
  checks:
    - Run `oc get pods` in open-cluster-management, open-cluster-management-hub and multicluster-engine.
  steps:
    - Wait for the pod behind the named service, or mend it.
    - text: If ACM has been removed, delete the leftover that `oc get validatingwebhookconfigurations,mutatingwebhookconfigurations` shows for it.
      hazards: [deletes]

- id: guide-acm-manifestwork
  kind: guide
  role: wrapper
  product: acm
  title: A ManifestWork cannot be applied on the managed cluster
  errors:
    open-cluster-management-io/ocm:
      - AppliedManifestWorkFailed
      - AppliedManifestFailed
      - Failed to apply manifest work
  cause: 'The managed cluster''s API refused one of the manifests: its CRD or namespace is missing, a field is invalid, or the work agent lacks the right.'
  checks:
    - '`oc get manifestwork <name> -n <cluster> -o jsonpath=''{.status.resourceStatus}''` on the hub has each manifest''s error.'
  steps:
    - Correct the manifest or install what it needs. The agent retries by itself.
  cases:
    - title: ACM's work agent may not manage this kind
      errors:
        kubernetes/kubernetes:
          - klusterlet-work-sa" cannot <verb> resource <resource> in API group
      cause: The work agent has rights for the built-in kinds only.
      steps:
        - 'On the managed cluster, create a ClusterRole for that kind with the label `open-cluster-management.io/aggregate-to-work: "true"`. Anyone who may create ManifestWorks for this cluster gains those rights.'
    - title: The ManifestWork is too large
      errors:
        open-cluster-management-io/ocm:
          - the size of manifests is <size> bytes which exceeds the <limit> limit
      cause: One ManifestWork holds about 500 KB.
      steps:
        - text: Put new manifests in a second ManifestWork. One that you take out of a work is deleted from the cluster, unless another work already holds it or `deleteOption` orphans it.
          hazards: [deletes]

- id: guide-acm-cluster-group-upgrade
  kind: guide
  product: acm
  title: A ClusterGroupUpgrade ran out of time before its policies were compliant
  url: https://docs.okd.io/latest/edge_computing/cnf-talm-for-cluster-upgrades.html
  errors:
    openshift-kni/cluster-group-upgrades-operator:
      - Policy remediation took too long
  cause: Topology Aware Lifecycle Manager enforces the policies in order, and one stayed NonCompliant on some cluster until `remediationStrategy.timeout`.
  checks:
    - '`oc get clustergroupupgrade <name> -n <namespace> -o jsonpath=''{.status.clusters}''` names the cluster and policy.'
  steps:
    - text: Mend that policy's violation, then create a new ClusterGroupUpgrade, since one that timed out does not resume. Its policies may update or reboot the clusters.
      hazards: [restarts]
  cases:
    - title: The ClusterGroupUpgrade names policies or clusters that the hub lacks
      errors:
        openshift-kni/cluster-group-upgrades-operator:
          - ClusterGroupUpgrade <detail> Missing managed policies
          - NotAllManagedPoliciesExist
          - 'Unable to select clusters: cluster <name> is not a ManagedCluster'
      cause: Each entry of `managedPolicies` must exist and be bound to the selected clusters.
      steps:
        - text: Correct the names, and check the policies' placement and the clusters' labels. If `enable` is true, the upgrade then starts and may reboot the clusters.
          hazards: [restarts]
