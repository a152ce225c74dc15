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
      - unable to resolve git revision <revision> authentication required
      - failed to generate manifest <detail> authentication required
      - failed to generate manifest <detail> authorization failed
      - git fetch origin <flags> failed exit status 128 <detail> Authentication failed for
      - 'git fetch origin <flags> failed exit status 128 <detail> HTTP Basic: Access denied'
      - could not refresh installation id <id> token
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
          - Unable to connect SSH repository <detail> unable to authenticate
          - git fetch origin <flags> failed exit status 128 <detail> Permission denied (publickey
      cause: The URL is an SSH one, but no repository secret with an `sshPrivateKey` matches it, or the Git server does not know that key.
      steps:
        - Create a secret labelled `argocd.argoproj.io/secret-type=repository` in Argo CD's namespace, with the exact `url` and an `sshPrivateKey` without passphrase. Add the public key to the repository as a deploy key.
    - title: Argo CD cannot read the repository's SSH private key
      errors:
        argoproj/argo-cd:
          - 'Unable to connect SSH repository <detail> ssh: no key found'
          - 'desc = <detail> ssh: no key found'
          - 'failed to list refs: <detail> ssh: this private key is passphrase protected'
      cause: '`sshPrivateKey` is not a whole private key. It lost its line breaks, was encoded in base64 twice, is the public key, or has a passphrase, which Argo CD does not support.'
      steps:
        - Store the private key without a passphrase, with its BEGIN and END lines, as a `|` block under `stringData`. Then hard refresh.
    - title: The Git server redirects Argo CD or answers with a web page
      errors:
        argoproj/argo-cd:
          - 'git-upload-pack" status code: 301'
          - 'git-upload-pack" status code: 302'
          - 'failed to list refs: <detail> invalid pkt-len found'
          - 'error testing repository connectivity: <detail> invalid pkt-len found'
      cause: The URL is not the clone URL. GitLab needs the `.git` suffix, and a login page or proxy in front of the server gives the same error.
      steps:
        - Use the exact clone URL in both the application and the repository secret, and check the token.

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
      - 'git fetch origin <flags> failed exit status 128 <detail> SSL certificate problem: unable to get local issuer certificate'
      - 'git fetch origin <flags> failed exit status 128 <detail> SSL certificate problem: self signed certificate'
      - git fetch origin <flags> failed exit status 128 <detail> server certificate verification failed
      - 'Unable to connect HTTP repository <detail> x509: certificate signed by unknown authority'
      - 'helm pull --destination <arguments> x509: certificate signed by unknown authority'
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
      - evalsymlink failure on
      - 'must build at directory: not a valid directory'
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
    - title: The kustomization has a field that this Kustomize version does not know
      errors:
        kubernetes-sigs/kustomize:
          - 'invalid Kustomization: json: unknown field'
          - 'invalid Kustomization: json: cannot unmarshal'
          - cannot unmarshal string into Go struct field Kustomization.patches
      cause: The field is misspelt or has the wrong form. From Kustomize 5, each entry of `patches` is a mapping with `path` or `patch`, not a bare file name.
      steps:
        - Correct the field, or run `kustomize edit fix`. Test with the Kustomize version that `argocd version` shows.
    - title: A Kustomize JSON patch points to a path that the resource lacks
      errors:
        kubernetes-sigs/kustomize:
          - 'kustomize <detail> operation does not apply: doc is missing path'
          - 'kustomize <detail> operation does not apply: doc is missing key'
      cause: '`replace` and `remove` need the field to exist, and `add` needs its parent. A slash in a key must be written `~1`.'
      steps:
        - 'Use `op: add` with the parent included, or a strategic merge patch.'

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
    - title: The Helm values file is not where Argo CD looks
      errors:
        argoproj/argo-cd:
          - 'helm template . --name-template <arguments> failed exit status 1: Error: open <file> no such file or directory'
          - resolved to outside repository root
          - cannot reference a different revision of the same repository
          - failed to find repo "$values
      cause: '`helm.valueFiles` are relative to the chart''s folder and must be in the same source and revision. A chart from a Helm repository cannot see files in Git by itself.'
      steps:
        - 'Correct the path. For a file in Git, add a second source with `ref: values` and write `$values/<path>`; sources in one repository need the same `targetRevision`. Set `ignoreMissingValueFiles: true` only if the chart''s defaults are safe to deploy.'
    - title: Argo CD cannot download the chart or its dependencies
      errors:
        argoproj/argo-cd:
          - helm dependency build` failed exit status 1
          - helm pull --destination <arguments> failed exit status 1
          - 'error fetching chart: failed to fetch chart'
          - helm repo add <arguments> failed exit status 1
          - helm registry login <arguments> failed exit status 1
          - helm pull oci://<chart> failed exit status 1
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
      - 'name resolver error: produced zero addresses <detail> argocd'
      - 'ComparisonError <detail> name resolver error: produced zero addresses'
      - 'ComparisonError <detail> code = Unavailable desc = error reading from server: EOF'
  cause: The repo server pod is not ready, often after running out of memory, or DNS or a NetworkPolicy keeps the controller from its port 8081.
  checks:
    - '`oc get pods,networkpolicy -n <argocd-namespace>`, then `oc describe pod` on the repo server, shows restarts and OOMKilled.'
  steps:
    - text: If it was killed, raise `spec.repo.resources.limits.memory` in the ArgoCD resource. The pod restarts.
      hazards: [restarts]
    - If it is healthy, allow DNS and port 8081 within the namespace, then hard refresh.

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
    - title: The Argo CD Vault Plugin has no settings or no value for a placeholder
      errors:
        argoproj-labs/argocd-vault-plugin:
          - Must provide a supported Vault Type
          - could not replace all placeholders in Template
      cause: The sidecar lacks AVP_TYPE and its login settings, or the path or key of a placeholder does not exist.
      steps:
        - text: Give the sidecar the AVP variables in `spec.repo.sidecarContainers`, which restarts the repo server. With KV version 2, put `data/` in the path. Then hard refresh.
          hazards: [restarts]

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
    - text: Mend the file. If it is no manifest, leave it out with `spec.source.directory.exclude`. For a chart or kustomization, point `path` at its folder and remove the `directory` block. With automatic pruning, the objects that drop out are deleted.
      hazards: [deletes]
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
    - title: A manifest has no apiVersion
      errors:
        argoproj/argo-cd:
          - groupVersion shouldn't be empty
      cause: A rendered object lacks `apiVersion`. The key is misspelt, or a template's `{{-` has joined it to the comment above.
      steps:
        - Find the object with `argocd app manifests <application>` or `helm template`, and correct it.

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

- id: guide-argocd-repo-unreachable
  kind: guide
  product: gitops
  title: Argo CD's repo server cannot reach the Git server
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/private-repositories/
  errors:
    argoproj/argo-cd:
      - 'error testing repository connectivity: <request> i/o timeout'
      - 'failed to list refs: dial tcp <address>:22'
      - git fetch origin <flags> failed exit status 128 <detail> Could not resolve host
      - 'rpc error: <detail> info/refs?service=git-upload-pack": context deadline exceeded'
      - 'rpc error: <detail> info/refs?service=git-upload-pack": dial tcp'
      - 'rpc error: <detail> info/refs?service=git-upload-pack": dial tcp: lookup <host> no such host'
      - 'rpc error: <detail> info/refs?service=git-upload-pack": proxyconnect tcp'
      - 'rpc error: <detail> info/refs?service=git-upload-pack": EOF'
      - Unable to connect HTTP repository <request> dial tcp
      - 'failed to list refs: ssh: handshake failed: EOF'
      - 'failed to list refs: ssh: handshake failed: read tcp'
  cause: The repo server pod has no way to the Git host. A proxy is needed or wrongly used, DNS does not know the name, or a firewall, egress firewall or NetworkPolicy drops the connection.
  checks:
    - '`oc exec deployment/<instance>-repo-server -n <argocd-namespace> -- git ls-remote <url>` tries it from the pod. Being asked for credentials means that the server is reachable.'
  steps:
    - Set `proxy` (and `noProxy`) in the repository's secret, or have the host's name and port opened to the cluster. An HTTP proxy does not carry SSH, so use the HTTPS URL there. Then hard refresh.

- id: guide-argocd-repo-cache
  kind: guide
  product: gitops
  title: The repo server's local clone is damaged or its disk is full
  errors:
    argoproj/argo-cd:
      - 'git checkout --force <revision> failed exit status 128 <detail> index.lock'': File exists'
      - 'path to cached source <detail> .lock'': File exists'
      - git fetch origin <flags> failed exit status <detail> cannot lock ref
      - 'git checkout --force <revision> failed exit status 128: fatal: reference is not a tree'
      - 'git checkout --force <revision> failed exit status 128: fatal: unable to read tree'
      - _argocd-repo <path> no space left on device
      - failed to initialize repository resources <detail> No space left on device
  cause: A Git command was killed at its timeout and left a lock file, history was rewritten by a force push, or the clones have filled /tmp. The clone is only a cache.
  checks:
    - '`git ls-remote <url>` shows whether the revision still exists.'
  steps:
    - text: Delete the repo server's pod so that it clones again, then hard refresh. If it recurs on a large repository, raise `spec.repo.execTimeout` in the ArgoCD resource.
      hazards: [restarts]

- id: guide-argocd-signature
  kind: guide
  product: gitops
  title: The Argo CD project accepts only signed commits
  url: https://argo-cd.readthedocs.io/en/stable/user-guide/gpg-verification/
  errors:
    argoproj/argo-cd:
      - in Git is not signed, but a signature is required
      - Found good signature made with <key> but this key is not allowed in AppProject
  cause: The AppProject has `signatureKeys`, and the commit is unsigned or signed by another key. Merges made in a Git server's web pages carry the server's key.
  steps:
    - Push a commit signed by a listed key. To trust another key, run `argocd gpg add --from <file>` and `argocd proj add-signature-key <project> <key-id>`.

- id: guide-argocd-image-updater
  kind: guide
  product: gitops
  title: Argo CD Image Updater cannot read the registry or write to Git
  errors:
    argoproj-labs/argocd-image-updater:
      - Could not get tags from registry
      - are not configured in Argo CD settings
      - 'Could not update application spec: could not get creds for repo'
      - 'Could not update application spec: `git push'
  cause: It has no credentials or CA for the registry, or with Git write-back has no repository secret that may push to the branch.
  steps:
    - Give it a pull secret for the registry, and a secret with write access in the write-back method, as in `git:secret:<argocd-namespace>/<secret>`.
  cases:
    - title: Argo CD Image Updater skips an application of plain manifests
      errors:
        argoproj-labs/argocd-image-updater:
          - because it's not of supported source type
      cause: It sets images only through Helm parameters or Kustomize.
      steps:
        - text: Add a kustomization.yaml that lists all the manifests. With automatic pruning, any that it leaves out is deleted.
          hazards: [deletes]
