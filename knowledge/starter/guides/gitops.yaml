- id: guide-argocd-controller-forbidden
  kind: guide
  product: gitops
  title: Argo CD's application controller has no rights in the target namespace
  errors:
    kubernetes/kubernetes:
      - argocd-application-controller" cannot <verb> resource <resource> in API group
      - 'is forbidden: User "system:serviceaccount:<account>-argocd-application ... controller" cannot <verb> resource <resource> in API group <group> in the namespace'
  cause: The namespace lacks the `argocd.argoproj.io/managed-by` label, so the GitOps operator has given the controller no role there. If it has the label, the kind is one that this role does not cover, such as a quota or an operator's custom resource.
  checks:
    - '`oc get namespace <namespace> --show-labels` shows the label, and `oc get rolebindings -n <namespace>` the controller''s binding.'
  steps:
    - Run `oc label namespace <namespace> argocd.argoproj.io/managed-by=openshift-gitops`, with the namespace of your Argo CD instance as the value, and sync again. That instance becomes an administrator of the namespace.
    - 'If the label is there, create a Role for the refused kind and bind it to the service account in the message. Do not edit the operator''s own roles: it reverts them.'
  cases:
    - title: Argo CD's components watch the whole cluster without the roles for it
      errors:
        kubernetes/kubernetes:
          - applicationset-controller" cannot list resource <resource> in API group <group> at the cluster scope
          - argocd-server" cannot list resource <resource> in API group <group> at the cluster scope
      cause: With `sourceNamespaces`, Argo CD lists applications in all namespaces, which only a cluster-scoped instance may. With upstream manifests, the ClusterRoleBindings name the namespace argocd, wherever you install them.
      steps:
        - text: Add the instance's namespace to ARGOCD_CLUSTER_CONFIG_NAMESPACES in the operator's Subscription, keeping openshift-gitops and any others in the list; the operator restarts, and the instance gains cluster-wide rights. With upstream manifests, correct the bindings' subjects.
          hazards: [restarts]
    - title: Argo CD cannot grant rights that its controller lacks
      errors:
        kubernetes/kubernetes:
          - argocd-application-controller" (groups=<groups>) is attempting to grant RBAC permissions not currently held
      cause: Kubernetes lets an account create a role or binding only for rights that it holds itself.
      steps:
        - Give the controller's account those rights, or `bind` on that one role. Anyone who can push to Git then gains them too.
    - title: Argo CD's application controller may not manage this cluster-scoped kind
      when:
        - at the cluster scope
      errors:
        kubernetes/kubernetes:
          - 'is forbidden: User "system:serviceaccount:<account>-argocd-application ... controller" cannot <verb> resource <resource> in API group <group> at the cluster scope'
      cause: The GitOps operator grants the controller only a fixed set of cluster-scoped kinds, and none to a namespaced instance. The `managed-by` label does not help here.
      checks:
        - '`oc auth can-i create <resource> --as=<service-account-in-the-message>` confirms it.'
      steps:
        - Create a ClusterRole for that resource, and bind it with `oc adm policy add-cluster-role-to-user <role> -z <instance>-argocd-application-controller -n <argocd-namespace>`. Sync again. Avoid cluster-admin, which anyone who can push to Git would inherit.
    - title: Argo CD may not list one kind, so it cannot build its cache
      when:
        - failed to load initial state of resource
      cause: Argo CD lists every kind in the namespaces that it manages, and one refusal makes all applications Unknown. Either the namespace was added to the cluster's list without the `argocd.argoproj.io/managed-by` label, or an operator has added a kind that the controller's role does not cover.
      steps:
        - For a built-in kind such as Service, label that namespace `argocd.argoproj.io/managed-by=<argocd-namespace>`, which makes the instance its administrator.
        - 'For an operator''s kind, add `resource.respectRBAC: normal` to `spec.extraConfig` in the ArgoCD resource, or append the kind to `spec.resourceExclusions` if Argo CD need not manage it. Otherwise grant the account in the message list and watch on it.'

- id: guide-argocd-namespaced-mode
  kind: guide
  product: gitops
  title: A namespace-scoped Argo CD instance cannot manage this namespace or cluster-level resource
  errors:
    argoproj/argo-cd:
      - can not be managed when in namespaced mode
  cause: Any instance but the default one is namespace-scoped, so it refuses cluster-level objects such as Namespaces, CRDs and ClusterRoles.
  checks:
    - '`oc get subscription openshift-gitops-operator -n <operator-namespace> -o yaml` shows whether ARGOCD_CLUSTER_CONFIG_NAMESPACES names the instance''s namespace.'
  steps:
    - Move the cluster-level objects to an application of the default instance in openshift-gitops.
    - text: Or add the instance's namespace to ARGOCD_CLUSTER_CONFIG_NAMESPACES in the Subscription's `spec.config.env`, keeping openshift-gitops in the list. The operator restarts, and that instance's users gain cluster-wide rights.
      hazards: [restarts]
  cases:
    - title: The target namespace is not managed by this Argo CD instance
      errors:
        argoproj/argo-cd:
          - Namespace "<name>" for <kind> "<object>" is not managed
      cause: A namespace-scoped instance sees only the namespaces that are labelled as its own.
      checks:
        - '`oc get namespace <namespace> --show-labels` shows any `argocd.argoproj.io/managed-by` label.'
      steps:
        - Run `oc label namespace <namespace> argocd.argoproj.io/managed-by=<argocd-namespace>` and refresh. The instance becomes an administrator of the namespace.
        - 'For a remote cluster, add the namespace to `namespaces` in its cluster secret, keeping those that are there. If that list is empty, leave it so: all namespaces are then managed.'

- id: guide-argocd-project-refuses
  kind: guide
  product: gitops
  title: The Argo CD project does not permit the application's destination
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/projects/
  errors:
    argoproj/argo-cd:
      - application destination <server> is not permitted in project
      - do not match any of the allowed destinations in project
      - namespace <name> is not permitted in project
  cause: The server or namespace is not in the AppProject's `spec.destinations`.
  checks:
    - '`oc get appproject <project> -n <argocd-namespace> -o yaml` shows what is allowed.'
  steps:
    - text: Add the server and namespace to `spec.destinations`, or correct the application's destination or project. With automatic pruning, a new destination can delete the objects at the old one.
      hazards: [deletes]
  cases:
    - title: The Argo CD project does not permit the repository
      errors:
        argoproj/argo-cd:
          - application repo <url> is not permitted in project
          - helm repos <url> are not permitted in project
      cause: The URL is not in the AppProject's `spec.sourceRepos`. The repositories of a chart's dependencies must be listed too.
      steps:
        - Add the URL, as the message spells it, to `spec.sourceRepos` with `oc edit appproject <project> -n <argocd-namespace>`.
    - title: The Argo CD project does not permit this kind of resource
      errors:
        argoproj/argo-cd:
          - resource <kind> is not permitted in project
      cause: A project denies every cluster-scoped kind that is not in `clusterResourceWhitelist`, and the namespaced kinds in `namespaceResourceBlacklist`.
      steps:
        - Add the group and kind to `spec.clusterResourceWhitelist` (or mend the namespaced lists) with `oc edit appproject <project> -n <argocd-namespace>`, and sync again. Anyone who can push to the project's repositories can then create that kind.
    - title: The application's Argo CD project does not exist
      errors:
        argoproj/argo-cd:
          - Application referencing project <name> which does not exist
          - appproject.argoproj.io "<name>" not found
          - error getting app project <name> not found
      cause: '`spec.project` names an AppProject that is not in Argo CD''s own namespace. If it was deleted first, the application cannot be deleted either.'
      checks:
        - '`oc get appprojects -A` shows where the projects are.'
      steps:
        - Create the AppProject in the Argo CD instance's namespace, or correct `spec.project`.
    - title: The project does not accept applications from this namespace
      url: https://argo-cd.readthedocs.io/en/stable/operator-manual/app-any-namespace/
      errors:
        argoproj/argo-cd:
          - in namespace <name> is not permitted to use project
      cause: An Application outside Argo CD's namespace needs its namespace listed by both the instance and the project.
      steps:
        - Add the namespace to the AppProject's `spec.sourceNamespaces`. Never do so for a privileged project such as default.
        - text: If the ArgoCD resource's `spec.sourceNamespaces` lacks it, add it there too. Argo CD's pods restart.
          hazards: [restarts]

- id: guide-argocd-user-permission-denied
  kind: guide
  product: gitops
  title: Argo CD's own RBAC denies the user, or the application does not exist
  url: https://argo-cd.readthedocs.io/en/stable/operator-manual/rbac/
  errors:
    argoproj/argo-cd:
      - 'permission denied: applications, <verb> sub'
      - 'permission denied: repositories, create'
      - 'permission denied: clusters, create'
      - 'permission denied: projects, <verb> sub'
      - 'Unable to create application: permission denied'
      - 'Unable to sync: permission denied'
      - 'argocd app <command> rpc error: code = PermissionDenied desc = permission denied'
      - 'Unable to delete application: permission denied'
      - 'permission denied: logs, get'
      - 'permission denied: applicationsets, <verb> sub'
      - 'Unable to load data: permission denied: <resource> sub'
  cause: Argo CD maps groups to its own roles, and OpenShift GitOps gives other users none. Holding cluster-admin as a user is not enough. Argo CD also says "permission denied" for an application or project that does not exist. From Argo CD 3, reading logs needs its own `logs, get` rule.
  checks:
    - User Info in Argo CD shows your groups. Compare with `oc get argocd <name> -n <argocd-namespace> -o jsonpath='{.spec.rbac}'`, and check the application's name.
  steps:
    - 'Add lines such as `p, role:<team>, applications, <verb>, <project>/*, allow` and `g, <group>, role:<team>` to `spec.rbac.policy` of the ArgoCD resource, keeping those that are there. Keep `role:admin` for cluster administrators: it gives all of the instance''s rights. Put the user in that OpenShift group, then log out and in. Edits to argocd-rbac-cm are reverted.'

- id: guide-argocd-redis
  kind: guide
  product: gitops
  title: Argo CD cannot use its Redis cache
  url: https://argo-cd.readthedocs.io/en/stable/faq/
  errors:
    argoproj/argo-cd:
      - error getting cached app managed resources
      - error getting cached app resource tree
      - 'desc = <detail> cache: key is missing'
      - 'Unable to load data: <detail> cache: key is missing'
      - 'argocd <detail> cache: key is missing'
      - Failed to cache app resources
      - 'failed to list refs: <detail> NOAUTH Authentication required'
      - 'failed to list refs: <detail> WRONGPASS invalid username-password pair'
      - 'failed to list refs: dial tcp <address>:6379'
      - Reconnect to redis because error
      - Failed to resync revoked tokens
      - error setting app resource tree
      - error setting app managed resources
      - 'Failed to save cluster info: dial tcp'
      - 'Failed to save cluster info: NOAUTH Authentication required'
  cause: Redis is down or was just emptied, the application controller that fills it is not running, or the pods hold an old Redis password. Redis is only a cache, so nothing is lost. A NetworkPolicy or DNS failure on the way to port 6379 has the same effect.
  checks:
    - '`oc get pods -n <argocd-namespace>` shows whether Redis and the application controller run.'
  steps:
    - If all are running, hard refresh the application.
    - text: After NOAUTH or WRONGPASS, or if it persists, restart the Redis pod, then the server, repo server and application controller. Running syncs are interrupted.
      hazards: [restarts]
  cases:
    - title: Argo CD's Redis pod is refused by the SCC
      errors:
        openshift/apiserver-library-go:
          - 'argocd-redis <detail> unable to validate against any security context constraint <detail> Invalid value: 999: must be in the ranges'
          - 'redis-ha <detail> unable to validate against any security context constraint <detail> Invalid value: 1000: must be in the ranges'
      cause: The upstream manifests and Helm chart fix Redis's `runAsUser`, which is outside the namespace's range.
      steps:
        - text: 'Set `openshift.enabled: true` in the chart, and remove `runAsUser` and `fsGroup` from Redis''s securityContext. Or use the OpenShift GitOps operator, which needs no such change.'
          hazards: [restarts]

- id: guide-argocd-crd-missing
  kind: guide
  product: gitops
  title: Argo CD's dry run fails because the resource's CRD is not installed yet
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/sync-options/
  errors:
    argoproj/argo-cd:
      - The Kubernetes API could not find <kind> for requested resource <name> Make sure the <kind> CRD is installed on the destination cluster
      - CRD is installed on the destination cluster
    argoproj/gitops-engine:
      - one or more synchronization tasks are not valid <detail> the server could not find the requested resource
      - failed to discover server resources for group version <version> the server could not find the requested resource
      - 'one or more objects failed to apply, reason: <detail> ensure CRDs are installed first'
  cause: Argo CD validates every object before it applies any. A custom resource fails if its operator is installed by the same sync, is missing, or serves another API version.
  checks:
    - '`oc api-resources | grep -i <kind>` on the destination shows the served version.'
  steps:
    - 'If the same sync installs the operator, annotate the resource `argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true`, give it a later `argocd.argoproj.io/sync-wave`, and set a retry policy.'
    - Otherwise install the operator, or correct the apiVersion.

- id: guide-argocd-shared-resource
  kind: guide
  product: gitops
  title: Two Argo CD applications manage the same resource
  errors:
    argoproj/argo-cd:
      - SharedResourceWarning
      - is part of applications <first> and <second>
      - 'Shared resource found: <object> is part of'
  cause: Both applications render the object and take turns to overwrite it. With label tracking, an operator that copies `app.kubernetes.io/instance` causes the same warning.
  checks:
    - '`argocd app manifests <application>` shows which of them renders it.'
  steps:
    - 'Keep it in one application. Annotate it `argocd.argoproj.io/sync-options: Prune=false` in both, and sync, before you remove it from the other, or that one may delete it.'
    - 'If the label is being copied, set `spec.resourceTrackingMethod: annotation` in the ArgoCD resource. Every application then needs a sync.'
  cases:
    - title: One Argo CD application renders the same resource twice
      errors:
        argoproj/argo-cd:
          - RepeatedResourceWarning
          - appeared 2 times among application resources
      cause: Two files, subcharts or sources produce the same kind, name and namespace. With several sources, the last wins.
      steps:
        - Remove the duplicate. A recursive directory source may be picking up both a base and its overlays.

- id: guide-argocd-operation-stuck
  kind: guide
  role: consequence
  product: gitops
  title: An Argo CD sync is still running and blocks the next one
  url: https://argo-cd.readthedocs.io/en/stable/faq/
  errors:
    argoproj/argo-cd:
      - FailedPrecondition desc = another operation is already in progress
      - Unable to <action> another operation is already in progress
      - argocd <detail> another operation is already in progress
      - waiting for completion of hook
      - waiting for healthy state of
      - 'Operation has completed with phase: Running'
  cause: The sync waits for a hook Job or an earlier wave that does not become healthy. A claim that waits for its first consumer in a later wave never does.
  checks:
    - '`oc get applications.argoproj.io <application> -n <argocd-namespace> -o jsonpath=''{.status.operationState.message}''` names the object. Read its events and logs.'
  steps:
    - Mend that object, and put a claim in the same wave as its pod.
    - text: End the sync with `argocd app terminate-op <application>`, and sync again. Running hooks are deleted.
      hazards: [deletes]

- id: guide-argocd-sync-held
  kind: guide
  product: gitops
  title: Argo CD holds back a sync that would delete resources
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/auto_sync/
  errors:
    argoproj/argo-cd:
      - auto-sync will wipe out all resources
      - resources require pruning
      - ignored (requires pruning)
  cause: Live objects are no longer in the rendered manifests. Argo CD deletes them only when pruning is on, and never empties an application by itself.
  checks:
    - '`argocd app diff <application>` shows what would go. If that is everything, suspect a wrong path or values file.'
  steps:
    - If the objects should stay, restore them in Git or correct the source.
    - text: If they should go, run `argocd app sync <application> --prune`. Claims and namespaces go with their data.
      hazards: [deletes]
  cases:
    - title: An Argo CD sync window blocks the sync
      url: https://argo-cd.readthedocs.io/en/stable/user-guide/sync_windows/
      errors:
        argoproj/argo-cd:
          - 'cannot sync: blocked by sync window'
          - Sync prevented by sync window
      cause: The project has an active deny window, or allow windows of which none is open.
      checks:
        - '`argocd proj windows list <project>` shows them.'
      steps:
        - 'Wait for the window, or ask the project''s owner to set `manualSync: true` on it.'
    - title: Argo CD does not repeat a failed automatic sync of the same commit
      errors:
        argoproj/argo-cd:
          - 'Skipping auto-sync: failed previous sync attempt to'
          - Failed last sync attempt to
      cause: Once its retries are used up, automatic sync waits for a new commit.
      steps:
        - Mend the fault in `.status.operationState.message`, then run `argocd app sync <application>`.

- id: guide-argocd-schema-diff
  kind: guide
  product: gitops
  title: Argo CD's built-in schema lacks a field of the resource
  url: https://argo-cd.readthedocs.io/en/stable/faq/
  errors:
    argoproj/argo-cd:
      - error calculating structured merge diff <detail> field not declared in schema
      - error building typed value from <side> resource <field> field not declared in schema
      - 'error calculating structured merge diff: error building typed value'
      - failed to perform pre-diff normalization <detail> field not declared in schema
      - Failed to compare desired state to live state <detail> field not declared in schema
      - 'terminatingReplicas: field not declared in schema'
  cause: With server-side apply, Argo CD compares objects by a schema built into it. The cluster is newer and has a field that it does not know, or the manifest has a misspelt field.
  checks:
    - '`oc explain <kind>.<field>` shows whether the cluster knows the field.'
  steps:
    - 'If the field is real, update OpenShift GitOps. Meanwhile annotate the application `argocd.argoproj.io/compare-options: ServerSideDiff=true`. Otherwise correct the manifest.'
  cases:
    - title: The manifest has duplicate list entries, so no patch can be made
      errors:
        argoproj/argo-cd:
          - The order in patch list <list> doesn't match $setElementOrder list
      cause: A list such as `env` or `ports` has two entries with the same key.
      steps:
        - Remove the duplicate from the manifest, and from the live object if it has one. Then apply again.

- id: guide-argocd-cluster-unknown
  kind: guide
  product: gitops
  title: Argo CD has no cluster by the application's destination name or URL
  url: https://argo-cd.readthedocs.io/en/stable/operator-manual/declarative-setup/
  errors:
    argoproj/argo-cd:
      - 'unable to find destination server: there are no clusters with this name'
      - there are no clusters with this name
      - error getting cluster by server <url> not found
      - application destination can't have both name and server defined
      - InvalidSpecError <detail> cluster '<url>' has not been configured
      - Destination server missing from app spec
      - 'cannot register cluster: in-cluster has been disabled'
  cause: The destination must match exactly one cluster secret, by `name` or by `server` but not both.
  checks:
    - '`argocd cluster list` shows the registered clusters.'
  steps:
    - Correct `spec.destination`; the local cluster is `https://kubernetes.default.svc`, and automatic sync deploys to the new destination at once. Register another with `argocd cluster add <context>`, which creates an administrator account there, or with ACM's GitOpsCluster.

- id: guide-argocd-cluster-cache
  kind: guide
  role: wrapper
  product: gitops
  title: Argo CD cannot list the destination cluster's resources
  errors:
    argoproj/gitops-engine:
      - error synchronizing cache state
      - failed to sync cluster <url> failed to load initial state of resource
      - 'Failed to load live state: failed to get cluster info for'
  cause: Argo CD lists every kind in the cluster before it compares anything. One kind that it may not list, a dead conversion webhook or an unreachable API server makes all the cluster's applications Unknown.
  checks:
    - The end of the message names the kind and the reason. `argocd cluster list` shows the connection.
  steps:
    - Mend that API or the connection, or grant list and watch on that kind.
    - If Argo CD need not manage the kind, add it to `spec.resourceExclusions` in the ArgoCD resource.
  cases:
    - title: Argo CD's token for the destination cluster is no longer valid
      errors:
        argoproj/argo-cd:
          - error synchronizing cache state <detail> the server has asked for the client to provide credentials
          - failed to get cluster info for <url> the server has asked for the client to provide credentials
          - 'getting credentials: exec: executable argocd-k8s-auth failed'
      cause: The token in the cluster secret has expired, or its service account was deleted.
      steps:
        - text: Put a new token in `bearerToken` of the cluster secret's `config`. If you run `argocd cluster add <context> --upsert` instead, repeat the cluster's `--name`, `--namespace` and every `--label`, since it replaces them. An ApplicationSet deletes the applications of a cluster that it no longer selects.
          hazards: [deletes]
    - title: Argo CD does not trust the destination cluster's API certificate
      errors:
        argoproj/argo-cd:
          - 'error synchronizing cache state <request> tls: failed to verify certificate: x509: certificate signed by unknown authority'
          - 'error synchronizing cache state <request> x509: certificate signed by unknown authority'
      cause: The `caData` in the cluster's secret is missing, or is from before the API certificate was replaced.
      steps:
        - Put the present CA, in base64, in `tlsClientConfig.caData` of the cluster secret's `config`, and leave the rest of the secret as it is.
    - title: Argo CD cannot connect to the destination cluster's API
      errors:
        argoproj/argo-cd:
          - error synchronizing cache state <request> dial tcp <address> i/o timeout
          - error synchronizing cache state <request> dial tcp <address> connection refused
          - 'error synchronizing cache state <request> dial tcp: lookup <host> no such host'
      cause: The cluster is down or gone, or a firewall or proxy keeps the application controller from its API. The address in the cluster secret must work from inside the pod.
      checks:
        - '`argocd cluster list` shows the address and state.'
      steps:
        - Open the way to that address and port, and check the cluster proxy's `noProxy`. Argo CD reconnects by itself.
    - title: No application controller shard takes this cluster
      errors:
        argoproj/argo-cd:
          - controller is configured to ignore cluster
      cause: The cluster is assigned to another shard, or to one that does not exist, after the number of controller replicas changed.
      steps:
        - text: Make `spec.controller.sharding.replicas` cover any `shard` in the cluster secrets, and restart the application controller. Running syncs are interrupted.
          hazards: [restarts]

- id: guide-argocd-cli-login
  kind: guide
  product: gitops
  title: The argocd client cannot speak gRPC through the route
  url: https://argo-cd.readthedocs.io/en/stable/operator-manual/ingress/
  errors:
    argoproj/argo-cd:
      - Failed to invoke grpc call. Use flag --grpc-web in grpc calls
      - 'gRPC connection not ready: context deadline exceeded'
      - Argo CD server address unspecified
      - session.SessionService/Create failed with status code
      - cluster.SettingsService/Get failed with status code
      - argocd login <detail> unexpected content-type
      - argocd login <detail> transport is closing
      - argocd login <detail> context deadline exceeded
  cause: The client has no server to talk to, or the router or a proxy in between does not carry HTTP/2.
  checks:
    - '`oc get route -n <argocd-namespace>` shows the host.'
  steps:
    - Run `argocd login <route-host> --grpc-web --skip-test-tls`, adding `--sso` for an OpenShift login.
  cases:
    - title: The Argo CD session is no longer valid
      errors:
        argoproj/argo-cd:
          - 'invalid session: <detail> token is expired'
          - 'invalid session: signature is invalid'
          - 'invalid session: token signature is invalid'
          - 'invalid session: failed to verify the token'
          - Unauthenticated desc = no session information
          - 'invalid session: account password has changed since token issued'
          - token verification failed for all audiences
          - 'invalid session token: failed to verify signature'
          - 'invalid session: token has invalid claims: token is expired'
          - 'invalid session: SSO is not configured'
      cause: The token has expired, or Dex or the server changed its signing key.
      steps:
        - text: Log in again, clearing the site's cookies in a browser. For automation, make a new token with `argocd account generate-token --account <account>`.
          hazards: [prints-secret]

- id: guide-argocd-sso
  kind: guide
  product: gitops
  title: Argo CD's single sign-on cannot reach Dex or the identity provider
  url: https://argo-cd.readthedocs.io/en/stable/operator-manual/user-management/
  errors:
    argoproj/argo-cd:
      - 'Failed to query provider "<issuer>": Get <url> openid-configuration'
      - failed to query provider <issuer> api/dex
      - 'dex-server <detail> :5556: connect: connection refused'
    dexidp/dex:
      - failed to open connector openshift
      - failed to create connector openshift
  cause: Dex is not running, or the issuer's address is unreachable or has a certificate that Argo CD does not trust.
  checks:
    - Run `oc logs deployment/<instance>-dex-server -n <argocd-namespace>`, and read `spec.sso` in the ArgoCD resource.
  steps:
    - 'For OpenShift login, set `spec.sso.provider: dex` and `spec.sso.dex.openShiftOAuth: true`. For another provider with a private CA, add `rootCA` to `spec.oidcConfig`.'
    - text: After a change of the ingress certificate, restart the Dex and server pods. Users must log in again.
      hazards: [restarts]
  cases:
    - title: Argo CD's configured URL differs from the one in the browser
      errors:
        argoproj/argo-cd:
          - 'Invalid redirect URL: the protocol and host (including port) must match'
      cause: The login's return address must match `url` in argocd-cm, which the operator takes from the route.
      steps:
        - Open Argo CD at its route's host, or set `spec.server.host` in the ArgoCD resource to the name that people use.
    - title: Dex's OpenShift client secret is stale
      errors:
        dexidp/dex:
          - 'Failed to authenticate: oidc: failed to get token: oauth2: <detail> unauthorized_client'
          - 'Failed to authenticate: openshift: failed to get token'
        argoproj/argo-cd:
          - config referenced '$oidc.dex.clientSecret', but key does not exist in secret
      cause: Dex logs in to OpenShift's OAuth server with its service account's token, which has been replaced or has expired.
      steps:
        - text: Delete the Dex pod in Argo CD's namespace so that it loads the present configuration, and log in again.
          hazards: [restarts]
    - title: Dex admits only members of certain groups
      errors:
        dexidp/dex:
          - is not in any of the required groups
      cause: '`spec.sso.dex.groups` in the ArgoCD resource limits who may log in, and the user is in none of those OpenShift groups.'
      steps:
        - Add the user with `oc adm groups add-users <group> <user>`, which also gives that group's other rights, or add one of the user's groups to the list.
    - title: The ArgoCD resource's SSO settings contradict each other
      errors:
        argoproj-labs/argocd-operator:
          - illegal SSO configuration
          - must supply valid dex configuration when requested SSO provider is dex
          - Keycloak SSO provider is no longer supported
      cause: '`spec.sso.provider` needs the block of the same name and no other. Newer operators no longer deploy Keycloak.'
      steps:
        - text: 'Set `spec.sso.provider: dex` with `spec.sso.dex.openShiftOAuth: true`, and remove `spec.sso.keycloak`. For your own Keycloak, use `spec.oidcConfig` in place of `spec.sso`. The login pods restart, and a Keycloak that the operator deployed goes with its users.'
          hazards: [deletes, restarts]
    - title: Argo CD's settings refer to a secret key that it cannot find
      errors:
        argoproj/argo-cd:
          - config referenced <key> but key does not exist in secret
      cause: A `$name` value is read from argocd-secret. A `$secret:key` value needs that Secret to be in Argo CD's namespace and labelled as part of Argo CD.
      steps:
        - Correct the key, and run `oc label secret <name> -n <argocd-namespace> app.kubernetes.io/part-of=argocd`.
    - title: The login's cookie is missing or too large
      errors:
        argoproj/argo-cd:
          - 'auth/callback <detail> http: named cookie not present'
          - data length is less than nonce size
          - invalid cookie, longer than max length 4093
      cause: The login began on another host name than Argo CD's configured URL, or was resumed from an old page. A token with very many groups can also outgrow its cookie.
      steps:
        - Open Argo CD at its route's host and log in afresh. For the size, have the provider send only the groups that Argo CD uses.
    - title: The identity provider rejects Argo CD's client secret
      errors:
        argoproj/argo-cd:
          - 'failed to get token: oauth2: "invalid_client"'
          - 'failed to get token: oauth2: "unauthorized_client" "Invalid client'
      cause: The client secret has expired or is wrong, or its `$` reference was not resolved and was sent as it stands.
      steps:
        - text: Update the secret, and label a Secret of your own `app.kubernetes.io/part-of=argocd`. Restart the Argo CD server's pod.
          hazards: [restarts]

- id: guide-argocd-admin-password
  kind: guide
  product: gitops
  title: Get or reset the Argo CD admin password
  errors:
    argoproj/argo-cd:
      - Unauthenticated desc = Invalid username
      - secrets "argocd-initial-admin-secret" not found
  tasks:
    - get the Argo CD admin password
    - reset the Argo CD admin password
    - log in to OpenShift GitOps as admin
  cause: The GitOps operator keeps the first admin password in the secret `<instance>-cluster`. There is no argocd-initial-admin-secret, and OpenShift users must use the "Log in via OpenShift" button.
  steps:
    - text: Read it with `oc extract secret/openshift-gitops-cluster -n openshift-gitops --to=-`.
      hazards: [prints-secret]
    - To change it, log in as admin and run `argocd account update-password`. The secret then no longer shows it. Editing the secret changes the password only with older operators.

- id: guide-argocd-applicationset
  kind: guide
  role: wrapper
  product: gitops
  title: An ApplicationSet's template cannot be rendered
  url: https://argo-cd.readthedocs.io/en/stable/operator-manual/applicationset/GoTemplate/
  errors:
    argoproj/argo-cd:
      - failed to execute go template <template> map has no entry for key
      - failed to execute go template
      - ApplicationGenerationFromParamsError
      - error generating params from git
      - error generating application from params
  cause: 'The template uses a parameter that the generator does not give, or the generator itself failed. With `goTemplate: true`, parameters start with a dot, as in `{{.path.basename}}`.'
  checks:
    - '`oc describe applicationset <name> -n <argocd-namespace>` shows the whole error.'
  steps:
    - text: 'Correct the parameter, or the generator''s URL and credentials. Preview with `argocd appset generate <file>`: an application that is no longer generated gets deleted.'
      hazards: [deletes]
  cases:
    - title: An ApplicationSet generates two applications with one name
      errors:
        argoproj/argo-cd:
          - contains applications with duplicate name
      cause: The template's name does not vary with every generator parameter.
      steps:
        - text: Change the generator so that only the colliding entries get new names, for example by renaming one folder. Changing `template.metadata.name` renames every application, and the old ones are deleted with their resources.
          hazards: [deletes]
    - title: An ApplicationSet's generator cannot read its source
      errors:
        argoproj/argo-cd:
          - error listing repos <detail> API rate limit exceeded
          - error fetching Secret token
          - scm provider not allowed
          - scm providers are disabled
      cause: The SCM or pull request generator has no valid `tokenRef`, has used up the provider's rate limit, or its URL is not allowed.
      steps:
        - text: Put the token's Secret in the ApplicationSet's namespace, and raise `requeueAfterSeconds`. The token must see every repository, or the applications of the others are deleted. List the provider's URL in `spec.applicationSet.scmProviders` of the ArgoCD resource if that is set.
          hazards: [deletes]

- id: guide-argocd-resource-excluded
  kind: guide
  product: gitops
  title: Argo CD is set to ignore this kind of resource
  errors:
    argoproj/argo-cd:
      - ExcludedResourceWarning
      - Resource <name> is excluded in the settings
  cause: The kind is in the instance's resource exclusions, so it is never applied. OpenShift GitOps excludes TaskRuns and PipelineRuns, and Argo CD 3 also Endpoints and EndpointSlices.
  checks:
    - '`oc get configmap argocd-cm -n <argocd-namespace> -o yaml` shows `resource.exclusions`.'
  steps:
    - text: Take the object out of Git, or set `spec.resourceExclusions` in the ArgoCD resource to a list without that kind. Every application with automatic pruning can then delete objects of that kind that carry its tracking label, such as PipelineRuns or backups.
      hazards: [deletes]

- id: guide-argocd-always-out-of-sync
  kind: guide
  product: gitops
  title: Stop an Argo CD application from staying OutOfSync after a sync
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/diffing/
  tasks:
    - fix an Argo CD application that is always OutOfSync
    - ignore differences in Argo CD
    - make Argo CD ignore a field
  cause: Something changes the object after each sync. On OpenShift that is often a service account's `imagePullSecrets`, a route's host, an injected CA bundle, an image trigger or an autoscaler.
  checks:
    - '`argocd app diff <application>` shows the field.'
  steps:
    - 'List the field in the application''s `spec.ignoreDifferences`, and add the sync option `RespectIgnoreDifferences=true`. Taking it out of Git instead resets it at the next sync: without `replicas`, a workload drops to one pod.'

- id: guide-argocd-delete-stuck
  kind: guide
  product: gitops
  title: Delete an Argo CD application that is stuck deleting
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/app_deletion/
  errors:
    argoproj/argo-cd:
      - Unable to delete application resources
      - objects remaining for deletion
  tasks:
    - delete an Argo CD application that is stuck
    - delete an Argo CD application without deleting its resources
    - remove the finalizer of an Argo CD application
  cause: The application's finalizer waits until all its resources are gone. One of them has a finalizer of its own, or the cluster, project or repository is gone.
  checks:
    - '`argocd app resources <application>` shows what remains.'
  steps:
    - Mend what holds that resource, or restore the project or cluster.
    - 'If an ApplicationSet or a parent application manages it, stop that first: it puts the finalizer back, and the deletion then takes the resources too. On an ApplicationSet, set `syncPolicy.preserveResourcesOnDeletion: true`.'
    - text: To drop the application and leave its remaining resources, run `oc patch applications.argoproj.io <application> -n <argocd-namespace> --type=merge -p '{"metadata":{"finalizers":null}}'`. If it is still there, run `argocd app delete <application> --cascade=false`. Without that flag, its resources are deleted.
      hazards: [deletes]

- id: guide-argocd-immutable-sync
  kind: guide
  product: gitops
  title: An Argo CD sync tries to change a field that cannot be changed
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/sync-options/
  errors:
    kubernetes/kubernetes:
      - 'one or more objects failed to apply, reason: <detail> field is immutable'
      - 'one or more objects failed to apply, reason: <detail> updates to statefulset spec for fields other than'
      - error when patching "/dev/shm/<file>" <detail> field is immutable
      - error when replacing "/dev/shm/<file>" <detail> field is immutable
  cause: Git changed a Job's template, a selector or a StatefulSet's claim template. The API accepts that only in a new object.
  checks:
    - '`argocd app diff <application>` shows the field.'
  steps:
    - If the change was not meant, revert it. A label added to every resource often reaches the selectors too.
    - text: 'If a Job is safe to run at every sync, make it a hook with `argocd.argoproj.io/hook: Sync`. Delete a Deployment, or a StatefulSet with `--cascade=orphan`, and sync; the Deployment is down meanwhile, and a renamed claim template gives empty volumes. Never do so for a CRD, claim or volume.'
      hazards: [deletes]

- id: guide-argocd-namespace-missing
  kind: guide
  product: gitops
  title: The application's destination namespace does not exist
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/sync-options/
  errors:
    kubernetes/kubernetes:
      - 'one or more objects failed to apply, reason: ... namespaces "<name>" not found'
  cause: Argo CD creates the destination namespace only when it is told to, and never any other.
  steps:
    - Add the sync option `CreateNamespace=true`, with the label `argocd.argoproj.io/managed-by` under `syncPolicy.managedNamespaceMetadata`. Or put a Namespace in Git, with the sync options `Prune=false,Delete=false`, so that Argo CD never deletes it and its contents.

- id: guide-argocd-hook-failed
  kind: guide
  role: wrapper
  product: gitops
  title: An Argo CD sync failed because a hook or resource did
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/sync-waves/
  errors:
    argoproj/argo-cd:
      - 'one or more synchronization tasks completed unsuccessfully, reason: Job has reached the specified backoff limit'
  cause: A hook Job, such as a migration or a Helm hook, failed every attempt, so the later phases did not run.
  checks:
    - '`oc logs job/<name> -n <namespace>` has its error, unless its delete policy has removed it.'
  steps:
    - Mend the Job and sync again. A PreSync hook cannot use a service account, Secret or ConfigMap that the same sync creates later.

- id: guide-argocd-server-side-diff
  kind: guide
  role: wrapper
  product: gitops
  title: The API server refuses the dry run by which Argo CD compares a resource
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/diff-strategies/
  errors:
    argoproj/argo-cd:
      - error running server side apply in dryrun mode for resource
      - error calculating server side diff
  cause: With server-side diff, Argo CD applies each manifest as a dry run. An invalid or immutable field, a webhook or missing rights then fails the whole comparison, and nothing syncs.
  checks:
    - '`oc apply --server-side --dry-run=server -f <file>` gives the same answer.'
  steps:
    - 'Mend what the end of the message names. To get the other resources synced meanwhile, annotate the application `argocd.argoproj.io/compare-options: ServerSideDiff=false`.'

- id: guide-argocd-settings-missing
  kind: guide
  product: gitops
  title: Argo CD cannot find its own ConfigMap or secret
  errors:
    argoproj/argo-cd:
      - configmap "argocd-cm" not found
      - configmaps "argocd-cm" not found
      - error retrieving argocd-cm
  cause: 'Argo CD reads argocd-cm only in the current namespace, and only with the label `app.kubernetes.io/part-of: argocd`. `argocd --core` and `argocd admin` take the namespace from your kubeconfig.'
  checks:
    - '`oc get configmap -A -l app.kubernetes.io/part-of=argocd` shows where it is.'
  steps:
    - For the client, run `oc project <argocd-namespace>`; with OpenShift GitOps, also set ARGOCD_REPO_SERVER_NAME to `<instance>-repo-server`. For a pod, put the label back on the ConfigMap.
  cases:
    - title: argocd-secret has lost the server's signing key
      errors:
        argoproj/argo-cd:
          - server.secretkey is missing
      cause: argocd-secret was replaced or emptied, often by a sync that manages it. The server writes the key only when it starts.
      steps:
        - text: Stop whatever overwrites the secret, and restart the Argo CD server's pod. A new key is made, so everyone logs in again and API tokens must be made anew.
          hazards: [restarts]

- id: guide-argocd-controller-memory
  kind: guide
  product: gitops
  title: Argo CD's application controller runs out of memory
  url: https://argo-cd.readthedocs.io/en/stable/operator-manual/high_availability/
  errors:
    kubernetes/kubernetes:
      - gitops-application-controller-<n> 0/1 OOMKilled
      - argocd-application-controller-<n> 0/1 OOMKilled
  cause: The controller caches every object of the clusters that it manages, and has outgrown its memory limit. Applications stay Unknown or Refreshing meanwhile.
  checks:
    - '`oc describe pod <pod> -n <argocd-namespace>` shows the limit and the last state.'
  steps:
    - text: Raise `spec.controller.resources.limits.memory` in the ArgoCD resource, within the namespace's quota. The controller restarts.
      hazards: [restarts]
    - To use less, append numerous kinds that Argo CD does not deploy to `spec.resourceExclusions`.

- id: guide-argocd-conversion-webhook
  kind: guide
  product: gitops
  title: The ArgoCD CRD's conversion webhook points to an operator that is not there
  errors:
    kubernetes/kubernetes:
      - conversion webhook for argoproj.io/v1alpha1, Kind=ArgoCD failed
      - conversion webhook for argoproj.io/v1beta1, Kind=ArgoCD failed
  cause: The CRD names the webhook service of a GitOps or community Argo CD operator that is down, was removed, or moved to another namespace. Installing both operators makes them fight over the CRD.
  checks:
    - Compare `oc get crd argocds.argoproj.io -o jsonpath='{.spec.conversion.webhook.clientConfig.service}'` with `oc get subscriptions.operators.coreos.com -A | grep -E 'gitops|argocd'`.
  steps:
    - 'Get one operator running, in the namespace that the CRD names, and write ArgoCD resources as `argoproj.io/v1beta1`. Do not delete the CRD: every Argo CD instance goes with it.'

- id: guide-argocd-orphaned-resources
  kind: guide
  role: side-remark
  product: gitops
  title: The namespace has objects that no Argo CD application manages
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/orphaned-resources/
  errors:
    argoproj/argo-cd:
      - OrphanedResourceWarning
      - Application has <count> orphaned resources
  cause: The project has orphaned resource monitoring on. It is only a warning, and OpenShift's own service accounts, secrets and role bindings set it off.
  steps:
    - 'List them under `spec.orphanedResources.ignore` in the AppProject, or set `warn: false` there.'

- id: guide-argocd-auto-sync-conflict
  kind: guide
  product: gitops
  title: Automatic sync keeps the application at its target revision
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/auto_sync/
  errors:
    argoproj/argo-cd:
      - rollback cannot be initiated when auto-sync is enabled
      - Cannot sync to <revision> auto-sync currently set to
      - Cannot use local sync when Automatic Sync Policy is enabled
  cause: With `syncPolicy.automated`, Argo CD would undo a rollback at once, so it refuses one.
  steps:
    - Revert the commit in Git. Or run `argocd app set <application> --sync-policy none` first; a parent application or ApplicationSet may turn it on again.

- id: guide-argocd-upsert
  kind: guide
  product: gitops
  title: The Argo CD object already exists with other settings
  errors:
    argoproj/argo-cd:
      - spec is different; use upsert flag to force update
  cause: '`argocd app create`, `repo add` and `cluster add` do not overwrite an existing entry.'
  steps:
    - text: Check that the existing one is yours, and repeat the command with `--upsert`, which replaces its settings and credentials. Repeat every option that it has now. A cluster that loses its labels loses the applications that an ApplicationSet made for them, and an application with automatic pruning deletes what its new source lacks.
      hazards: [deletes]

- id: guide-argocd-sync-tasks
  kind: guide
  role: wrapper
  product: gitops
  title: Argo CD's sync failed on one of its resources
  errors:
    argoproj/gitops-engine:
      - one or more synchronization tasks are not valid
      - one or more objects failed to apply (dry run)
  cause: Argo CD checks every resource before it applies any. Most often one's CRD is not installed yet, its apiVersion is no longer served, or the project does not permit its kind or namespace.
  checks:
    - '`oc get applications.argoproj.io <application> -n <argocd-namespace> -o jsonpath=''{.status.operationState.syncResult.resources}''` has each resource''s own message.'
  steps:
    - 'Mend the one marked SyncFailed. If the same sync installs its CRD, annotate it `argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true` and give it a later sync wave.'

- id: guide-argocd-notifications
  kind: guide
  product: gitops
  title: Argo CD has no notification service by the subscription's name
  url: https://argo-cd.readthedocs.io/en/stable/operator-manual/notifications/troubleshooting/
  errors:
    argoproj/notifications-engine:
      - notification service '<name>' is not supported
  cause: The annotation's last part must match a configured service. The operator overwrites argocd-notifications-cm.
  steps:
    - Define the service under `spec.services` of the NotificationsConfiguration named default-notifications-configuration. For `service.webhook.<name>`, subscribe with `<name>`.

- id: guide-argo-rollouts
  kind: guide
  product: gitops
  title: Argo Rollouts aborted the update and went back to the stable version
  url: https://argo-rollouts.readthedocs.io/en/stable/features/analysis/
  errors:
    argoproj/argo-rollouts:
      - Rollout aborted update to revision
      - assessed Error due to consecutiveErrors
      - assessed Failed due to failed <count> failureLimit
  cause: An analysis failed, its query could not be run, or the new pods missed the progress deadline.
  checks:
    - '`oc describe analysisruns -n <namespace>` shows the measurements.'
  steps:
    - text: Mend the application or the query, and push a new revision, or with the Rollouts plugin run `kubectl-argo-rollouts retry rollout <name> -n <namespace>`. The update starts again.
      hazards: [restarts]
  cases:
    - title: The RolloutManager's scope does not match the operator's
      errors:
        argoproj-labs/argo-rollouts-manager:
          - when Subscription has environment variable NAMESPACE_SCOPED_ARGO_ROLLOUTS set to
          - InvalidRolloutManagerScope
      cause: The operator runs either one cluster-scoped RolloutManager or namespace-scoped ones, as that variable says.
      steps:
        - Make the RolloutManager's `spec.namespaceScoped` agree with it. A namespace-scoped one no longer serves the Rollouts of other namespaces.

- id: guide-argocd-terminating-namespace
  kind: guide
  product: gitops
  title: A terminating namespace keeps the GitOps operator from reconciling
  errors:
    argoproj-labs/argocd-operator:
      - 'ArgoCD <detail> roles.rbac.authorization.k8s.io "<name>" is forbidden: unable to create new content in namespace <namespace> because it is being terminated'
      - controller_argocd <detail> unable to create new content in namespace <namespace> because it is being terminated
  cause: The operator tries to create its role in a managed or source namespace that is being deleted, and stops there. Other namespaces then get no roles.
  checks:
    - '`oc get namespace <namespace> -o yaml` shows what holds up its deletion.'
  steps:
    - Run `oc label namespace <namespace> argocd.argoproj.io/managed-by-`, take it out of `spec.sourceNamespaces` if it is listed, and mend what holds it. Update OpenShift GitOps.
