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
      cause: Argo CD lists every kind in the namespaces that it manages. An operator has added a kind that the controller's role does not cover, and all applications become Unknown.
      steps:
        - Append the kind to `spec.resourceExclusions` in the ArgoCD resource if Argo CD need not manage it. Otherwise grant the account in the message list and watch on it.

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
    - Add the server and namespace to `spec.destinations`, or correct the application's destination or project.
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
        - Add the group and kind to `spec.clusterResourceWhitelist` (or mend the namespaced lists) with `oc edit appproject <project> -n <argocd-namespace>`, and sync again.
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
  cause: Argo CD maps groups to its own roles, and OpenShift GitOps gives other users none. Holding cluster-admin as a user is not enough. Argo CD also says "permission denied" for an application or project that does not exist.
  checks:
    - User Info in Argo CD shows your groups. Compare with `oc get argocd <name> -n <argocd-namespace> -o jsonpath='{.spec.rbac}'`, and check the application's name.
  steps:
    - 'Add lines such as `p, role:<team>, applications, <verb>, <project>/*, allow` and `g, <group>, role:<team>` to `spec.rbac.policy` of the ArgoCD resource, keeping those that are there. Keep `role:admin` for cluster administrators: it gives all of the instance''s rights. Put the user in that OpenShift group, then log out and in. Edits to argocd-rbac-cm are reverted.'

- id: guide-argocd-repo-auth
  kind: guide
  product: gitops
  title: Argo CD has no working credentials for the Git repository
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/private-repositories/
  errors:
    argoproj/argo-cd:
      - Unknown desc = authentication required
      - 'failed to list refs: authentication required'
      - repository not accessible <detail> authentication required
      - Unable to connect HTTP repository <detail> authentication required
      - 'error testing repository connectivity: <detail> authorization failed'
      - 'error testing repository connectivity: <detail> authentication required'
      - 'failed to list refs: authorization failed'
      - 'failed to list refs: repository not found'
      - desc = repository not found
      - 'git fetch origin <flags> failed exit status 128: fatal: could not read Username for'
  cause: No repository secret matches the URL, or its token has expired or cannot read the repository. A secret counts only in Argo CD's namespace, with the right label, and for its own project if it names one.
  checks:
    - '`oc get secrets -n <argocd-namespace> -l argocd.argoproj.io/secret-type` lists them, and Settings > Repositories shows their state.'
  steps:
    - Create or update a secret labelled `argocd.argoproj.io/secret-type=repository`, with `url` as in the application, `username`, and an access token as `password`. For GitLab, end the URL in `.git`. Then hard refresh the application.
  cases:
    - title: Argo CD has no accepted SSH key for the repository
      errors:
        argoproj/argo-cd:
          - 'error creating SSH agent: "SSH agent requested but SSH_AUTH_SOCK not-specified"'
          - SSH agent requested but SSH_AUTH_SOCK
          - 'failed to list refs: ssh: handshake failed: ssh: unable to authenticate'
          - 'error testing repository connectivity: <detail> ssh: unable to authenticate'
          - 'rpc error: code = Unknown desc = ssh: handshake failed: ssh: unable to authenticate'
      cause: The URL is an SSH one, but no repository secret with an `sshPrivateKey` matches it, or the Git server does not know that key.
      steps:
        - Create a secret labelled `argocd.argoproj.io/secret-type=repository` in Argo CD's namespace, with the exact `url` and an `sshPrivateKey` without passphrase. Add the public key to the repository as a deploy key.

- id: guide-argocd-ssh-host-key
  kind: guide
  product: gitops
  title: Argo CD does not know the Git server's SSH host key
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/private-repositories/
  errors:
    golang/crypto:
      - 'ssh: handshake failed: knownhosts: key is unknown'
      - 'ssh: handshake failed: knownhosts: key mismatch'
  cause: The server's host key is missing from Argo CD's known hosts, or has changed. A server on another port needs an entry of the form `[host]:port`.
  checks:
    - Run `ssh-keyscan <git-host>`, and compare the keys with those that the server's owner publishes.
  steps:
    - Add the verified keys under Settings > Repository certificates and known hosts, and remove stale ones. To keep them for a new instance, put them in `spec.initialSSHKnownHosts.keys` of the ArgoCD resource.

- id: guide-argocd-repo-untrusted-ca
  kind: guide
  product: gitops
  title: Argo CD does not trust the Git or Helm server's certificate
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/private-repositories/
  errors:
    argoproj/argo-cd:
      - 'failed to list refs: <request> x509: certificate signed by unknown authority'
      - 'error testing repository connectivity: <request> x509: certificate signed by unknown authority'
      - 'repository not accessible <request> x509: certificate signed by unknown authority'
      - 'failed to generate manifest <request> x509: certificate signed by unknown authority'
      - 'git-upload-pack <detail> x509: certificate signed by unknown authority'
  cause: The repository's CA is not in argocd-tls-certs-cm, where the repo server looks it up by host name.
  checks:
    - '`oc get configmap argocd-tls-certs-cm -n <argocd-namespace> -o yaml` shows the hosts that have one.'
  steps:
    - Add the CA chain with `argocd cert add-tls <git-host> --from <ca.pem>`, or in that ConfigMap under the host's name, without a port. Wait a minute, then hard refresh.

- id: guide-argocd-source-not-found
  kind: guide
  product: gitops
  title: The application's path does not exist at that Git revision
  errors:
    argoproj/argo-cd:
      - app path does not exist
  cause: '`spec.source.path` is misspelt, was moved, or is only on another branch. Git keeps no empty folders.'
  checks:
    - '`git ls-tree -r --name-only <revision> <path>` in a clone shows what is there.'
  steps:
    - text: Correct `path` (relative to the repository's root) or `targetRevision`, or push the folder. With automatic pruning, whatever the new source lacks is deleted at once, so turn that off until you have read `argocd app diff <application>`.
      hazards: [deletes]
  cases:
    - title: Argo CD cannot find the application's branch or tag
      errors:
        argoproj/argo-cd:
          - Unable to resolve '<revision>' to a commit SHA
      cause: '`targetRevision` names a branch or tag that the repository lacks, often master for main, or a branch deleted after a merge.'
      checks:
        - '`git ls-remote <url>` lists the references.'
      steps:
        - text: Set `targetRevision` to one that exists. With automatic pruning, whatever that revision lacks is deleted. For a Helm repository, use `chart` in place of `path`.
          hazards: [deletes]

- id: guide-argocd-kustomize-build
  kind: guide
  role: wrapper
  product: gitops
  title: Kustomize cannot find or read a resource that the kustomization lists
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/kustomize/
  errors:
    kubernetes-sigs/kustomize:
      - 'accumulating resources: accumulation err'
      - kustomize build <path> failed exit status 1
      - unable to find one of 'kustomization.yaml', 'kustomization.yml' or 'Kustomization' in directory
  cause: A path under `resources` is wrong, not committed or not valid YAML, or a remote base cannot be cloned. The innermost error, at the end, names it.
  checks:
    - Run `oc kustomize <folder>` in a fresh clone of the same revision.
  steps:
    - Correct the path or file and push. In Argo CD, hard refresh to drop the cached error. A private remote base must accept the application's own credentials.
  cases:
    - title: Kustomize's Helm support is off
      errors:
        kubernetes-sigs/kustomize:
          - must specify --enable-helm
      cause: The kustomization has `helmCharts`, which Kustomize renders only with `--enable-helm`.
      steps:
        - 'Set `spec.kustomizeBuildOptions: --enable-helm` in the ArgoCD resource, and hard refresh. On the command line, add that flag.'
    - title: Kustomize refuses a file outside the kustomization's folder
      errors:
        kubernetes-sigs/kustomize:
          - security; file <path> is not in or below
      cause: Kustomize loads single files only from its own folder or below.
      steps:
        - Give the other folder a kustomization.yaml and refer to the folder, or move the file.
    - title: Kustomize loads the same resource twice
      errors:
        kubernetes-sigs/kustomize:
          - may not add resource with an already registered id
      cause: Two files or bases define the same kind, name and namespace.
      steps:
        - Include it once, and make the second copy a patch under `patches`.
    - title: A Kustomize patch matches no resource
      errors:
        kubernetes-sigs/kustomize:
          - failed to find unique target for patch
          - no matches for Id <id> failed to find unique target
      cause: The patch's apiVersion, kind, name or namespace differs from the resource in the base.
      steps:
        - Make them equal, namespace included, or give the patch an explicit `target`.

- id: guide-argocd-helm-render
  kind: guide
  role: wrapper
  product: gitops
  title: Argo CD cannot render the Helm chart
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/helm/
  errors:
    argoproj/argo-cd:
      - helm template . --name-template <arguments> failed exit status 1
  cause: '`helm template` failed in the repo server, and the text after "Error:" says why. Argo CD renders without a cluster, so `lookup` returns nothing.'
  checks:
    - Run `helm template <chart> -f <values>` on the same revision and values.
  steps:
    - Mend the template or values, push, and hard refresh. `valueFiles` are relative to the chart; a file in another repository needs a second source with `ref`.
  cases:
    - title: Argo CD cannot download the chart or its dependencies
      errors:
        argoproj/argo-cd:
          - helm dependency build` failed exit status 1
          - helm pull --destination <arguments> failed exit status 1
          - 'error fetching chart: failed to fetch chart'
          - helm repo add <arguments> failed exit status 1
          - helm registry login <arguments> failed exit status 1
      cause: The chart's repository is private or unreachable, lacks that version, or is an OCI registry registered as a plain Helm repository.
      checks:
        - Run `helm show chart` with the same address and version.
      steps:
        - 'Register each chart repository in a repository secret with `type: helm` and credentials. For OCI, set `enableOCI: "true"` and leave `oci://` out of the secret''s URL. Check `chart` and `targetRevision`, then hard refresh.'

- id: guide-argocd-manifest-timeout
  kind: guide
  product: gitops
  title: Argo CD's repo server takes too long to generate manifests
  url: https://argo-cd.readthedocs.io/en/stable/operator-manual/high_availability/
  errors:
    argoproj/argo-cd:
      - 'failed to generate manifest <detail> rpc error: code = DeadlineExceeded desc = context deadline exceeded'
      - 'ComparisonError <detail> rpc error: code = DeadlineExceeded desc = context deadline exceeded'
      - failed timeout after 1m30s
      - 'failed to list refs: <request> context deadline exceeded'
  cause: The repo server is short of CPU, the repository is large, or Git cannot be reached. The controller waits 60 seconds, and each tool gets 90.
  checks:
    - '`oc logs deployment/<instance>-repo-server -n <argocd-namespace>` shows what is slow, and `oc adm top pods -n <argocd-namespace>` the load.'
  steps:
    - If the log shows connections timing out, open the firewall or proxy to the Git server.
    - text: Otherwise raise `spec.repo.resources`, `spec.repo.replicas` and `spec.repo.execTimeout` in the ArgoCD resource, and ARGOCD_APPLICATION_CONTROLLER_REPO_SERVER_TIMEOUT_SECONDS in `spec.controller.env`. Those pods restart.
      hazards: [restarts]

- id: guide-argocd-repo-server-down
  kind: guide
  product: gitops
  title: Argo CD cannot reach its repo server
  errors:
    grpc/grpc-go:
      - 'ComparisonError <detail> dial tcp <address>:8081: connect: connection refused'
      - 'failed to generate manifest <detail> dial tcp <address>:8081: connect: connection refused'
      - 'Unable to <action> repository <detail> dial tcp <address>:8081: connect: connection refused'
      - 'argocd <detail> dial tcp <address>:8081: connect: connection refused'
      - 'ComparisonError <detail> dial tcp <address>:8081: i/o timeout'
      - 'failed to generate manifest <detail> dial tcp <address>:8081: i/o timeout'
      - 'Unable to <action> repository <detail> dial tcp <address>:8081: i/o timeout'
      - 'argocd <detail> dial tcp <address>:8081: i/o timeout'
      - 'transport: Error while dialing <detail> lookup <instance>-repo-server'
      - failed to generate manifest <detail> code = ... Unavailable desc
  cause: The repo server pod is not ready, often after running out of memory, or DNS or a NetworkPolicy keeps the controller from its port 8081.
  checks:
    - '`oc get pods,networkpolicy -n <argocd-namespace>`, then `oc describe pod` on the repo server, shows restarts and OOMKilled.'
  steps:
    - text: If it was killed, raise `spec.repo.resources.limits.memory` in the ArgoCD resource. The pod restarts.
      hazards: [restarts]
    - If it is healthy, allow DNS and port 8081 within the namespace, then hard refresh.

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
  cause: Redis is down or was just emptied, the application controller that fills it is not running, or the pods hold an old Redis password. Redis is only a cache, so nothing is lost.
  checks:
    - '`oc get pods -n <argocd-namespace>` shows whether Redis and the application controller run.'
  steps:
    - If all are running, hard refresh the application.
    - text: After NOAUTH or WRONGPASS, or if it persists, restart the Redis pod, then the server, repo server and application controller. Running syncs are interrupted.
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
      cause: The token in the cluster secret has expired, or its service account was deleted.
      steps:
        - Log in to that cluster and run `argocd cluster add <context> --upsert`, or put a new token in the cluster secret.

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
      cause: Dex logs in to OpenShift's OAuth server with its service account's token, which has been replaced or has expired.
      steps:
        - text: Delete the Dex pod in Argo CD's namespace so that it loads the present configuration, and log in again.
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

- id: guide-argocd-plugin
  kind: guide
  product: gitops
  title: No config management plugin sidecar takes the application
  url: https://argo-cd.readthedocs.io/en/stable/operator-manual/config-management-plugins/
  errors:
    argoproj/argo-cd:
      - could not find plugin supporting the given repository
      - couldn't find cmp-server plugin with name
      - could not find cmp-server plugin with name
  cause: Plugins run only as sidecars of the repo server. None is running by that name, or its `discover` rule does not match. A plugin with a version is called `<name>-<version>`.
  checks:
    - Run `oc logs deployment/<instance>-repo-server -c <sidecar> -n <argocd-namespace>`.
  steps:
    - text: Correct `spec.source.plugin.name`, or add the sidecar under `spec.repo.sidecarContainers` of the ArgoCD resource, which restarts the repo server. Then hard refresh.
      hazards: [restarts]
  cases:
    - title: An Argo CD plugin's command failed
      errors:
        argoproj/argo-cd:
          - plugin sidecar failed. error generating manifests in cmp
          - error generating manifests in cmp
      cause: The plugin's `generate` command exited with an error, which ends the message. Variables from the application reach it with the prefix ARGOCD_ENV_.
      steps:
        - Mend what the command reports, such as a missing tool, credential or secret path, then hard refresh.

- id: guide-argocd-invalid-manifest
  kind: guide
  product: gitops
  title: A file in the application's folder is not a Kubernetes manifest
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/directory/
  errors:
    argoproj/argo-cd:
      - 'Failed to unmarshal "<file>": <detail> Object ''Kind'' is missing'
      - FailedPrecondition desc = Failed to unmarshal
  cause: A directory source reads every YAML and JSON file as a manifest. The named one is broken, or is a values file or template.
  steps:
    - Mend the file. If it is no manifest, leave it out with `spec.source.directory.exclude`. For a chart or kustomization, point `path` at its folder and remove the `directory` block.
  cases:
    - title: The repository has a symbolic link that leaves it
      errors:
        argoproj/argo-cd:
          - repository contains out-of-bounds symlinks
      cause: Argo CD refuses the whole repository if any link points outside it.
      steps:
        - Remove the link that the message names, or make it relative and inside the repository.
    - title: A resource in the application has no namespace
      errors:
        argoproj/argo-cd:
          - InvalidSpecError <detail> Namespace for <object> is missing
      cause: Neither the manifest nor the application's destination gives a namespace.
      steps:
        - Set `spec.destination.namespace`.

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
    - Take the object out of Git, or set `spec.resourceExclusions` in the ArgoCD resource to a list without that kind.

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
  cause: Git changed a Job's template, a selector or a StatefulSet's claim template. The API accepts that only in a new object.
  checks:
    - '`argocd app diff <application>` shows the field.'
  steps:
    - If the change was not meant, revert it. A label added to every resource often reaches the selectors too.
    - text: 'Make a Job a hook with `argocd.argoproj.io/hook: Sync`, so that each sync recreates it. Delete a Deployment, or a StatefulSet with `--cascade=orphan`, and sync; the Deployment is down meanwhile. Never do so for a CRD, claim or volume.'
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
    - Add the sync option `CreateNamespace=true`, with the label `argocd.argoproj.io/managed-by` under `syncPolicy.managedNamespaceMetadata`. Or put a Namespace in Git.

- id: guide-argocd-helm-repo-as-git
  kind: guide
  product: gitops
  title: Argo CD treats a Helm or OCI repository as Git, or the reverse
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/helm/
  errors:
    argoproj/argo-cd:
      - failed to get git client for repo <url> unsupported scheme "oci"
      - 'failed to list refs: unsupported scheme'
      - spec.source.repoURL and either spec.source.path or spec.source.chart are required
      - invalid revision <revision> improper constraint
      - 'is not a valid chart repository or cannot be reached: <detail> object required'
  cause: A source with `chart` is a Helm repository, and needs a version as `targetRevision`. A source with `path` is Git. Before Argo CD 3.1, an OCI registry must be written without `oci://`.
  steps:
    - For a chart, set `repoURL`, `chart` and a version. For Git, set `repoURL`, `path` and a branch, tag or commit.

- id: guide-argocd-manifest-size
  kind: guide
  product: gitops
  title: The application's manifests exceed an Argo CD size limit
  errors:
    argoproj/argo-cd:
      - exceeded max combined manifest file size
      - 'ComparisonError <detail> grpc: received message larger than max'
      - failed to generate manifest <detail> message larger than max
  cause: A directory source may total 10 MB, and a reply from the repo server is limited too. Often `recurse` picks up files that are not manifests.
  steps:
    - text: Narrow the `path`, use `directory.include`, or split the application. Turn off automatic pruning first, or the objects that drop out are deleted.
      hazards: [deletes]
    - text: Or raise ARGOCD_REPO_SERVER_MAX_COMBINED_DIRECTORY_MANIFESTS_SIZE in `spec.repo.env` of the ArgoCD resource, or ARGOCD_GRPC_MAX_SIZE_MB on every component. Those pods restart and use more memory.
      hazards: [restarts]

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
