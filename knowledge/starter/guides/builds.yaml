- id: guide-git-auth
  kind: guide
  title: The build cannot authenticate to the Git repository over HTTPS
  url: https://docs.okd.io/latest/cicd/builds/creating-build-inputs.html
  errors:
    openshift/builder:
      - failed to fetch requested repository "<url>" with provided credentials
      - requested repository "<url>" not found
    git/git:
      - 'fatal: could not read Username for'
      - 'fatal: Authentication failed for'
    gitlab:
      - 'remote: HTTP Basic: Access denied'
  cause: The repository is private and the build has no source secret, the token has expired, or the URL is wrong. GitHub and GitLab want an access token in place of a password.
  checks:
    - '`oc get bc <name> -n <namespace> -o jsonpath=''{.spec.source}''` shows the URL and any sourceSecret.'
  steps:
    - 'Create and attach a source secret: `oc create secret generic <secret> -n <namespace> --type=kubernetes.io/basic-auth --from-literal=username=<user> --from-file=password=<token-file>`, then `oc set build-secret --source bc/<name> <secret> -n <namespace>`, and start a new build.'
    - In a pipeline, annotate the secret with `tekton.dev/git-0=https://<git-host>` and run `oc secrets link pipeline <secret> -n <namespace>`.

- id: guide-git-ssh
  kind: guide
  title: The build cannot clone over SSH
  url: https://docs.okd.io/latest/cicd/builds/creating-build-inputs.html
  errors:
    git/git:
      - 'Host key verification failed. fatal: Could not read from remote repository'
      - 'Permission denied (publickey). fatal: Could not read from remote repository'
      - 'git@<host>: Permission denied (publickey'
  cause: The build has no SSH key, the key has a passphrase or is not registered with the repository, or known_hosts does not match the server.
  checks:
    - '`oc describe secret <secret> -n <namespace>` should list `ssh-privatekey`; `GIT_SSH_COMMAND=''ssh -i <key>'' git ls-remote <url>` tests the key.'
  steps:
    - Register a deploy key without a passphrase, then run `oc create secret generic <secret> -n <namespace> --type=kubernetes.io/ssh-auth --from-file=ssh-privatekey=<key> --from-file=known_hosts=<file>` and `oc set build-secret --source bc/<name> <secret> -n <namespace>`. Verify the host's fingerprint before trusting it.

- id: guide-git-untrusted-ca
  kind: guide
  title: The build does not trust the Git server's certificate
  url: https://docs.okd.io/latest/cicd/builds/creating-build-inputs.html
  errors:
    git/git:
      - 'fatal: unable to access <url> SSL certificate problem'
      - 'fatal: unable to access <url> Peer''s Certificate issuer is not recognized'
      - 'fatal: unable to access <url> server certificate verification failed'
  cause: The Git server, or a proxy that intercepts TLS, uses a private CA or sends an incomplete chain.
  checks:
    - '`openssl s_client -connect <git-host>:443 -showcerts </dev/null` shows the issuer and chain.'
  steps:
    - 'Add the CA to the build''s source secret: `oc set data secret/<secret> -n <namespace> --from-file=ca.crt=<ca-file>`, and attach it with `oc set build-secret --source bc/<name> <secret> -n <namespace>`.'
    - 'Last: `oc set env bc/<name> GIT_SSL_NO_VERIFY=true -n <namespace>` turns verification off, which exposes the source and credentials to interception.'

- id: guide-build-source-missing
  kind: guide
  title: The build cannot find its branch, context directory or Dockerfile
  url: https://docs.okd.io/latest/cicd/builds/creating-build-inputs.html
  errors:
    openshift/builder:
      - provided context directory does not exist
      - open /tmp/build/inputs/<path> no such file or directory
    git/git:
      - 'fatal: couldn''t find remote ref'
      - pathspec '<ref>' did not match any file(s) known to git
    containers/buildah:
      - 'checking on sources under "<dir>": copier: stat: <path> no such file or directory'
  cause: The BuildConfig's `ref`, `contextDir` or `dockerfilePath` does not fit the repository, such as master for main. COPY sees only files inside the context directory that are committed and not in .dockerignore.
  checks:
    - '`oc get bc <name> -n <namespace> -o jsonpath=''{.spec.source}{.spec.strategy}''` shows the paths; `git ls-tree -r --name-only <ref>` shows what is committed.'
  steps:
    - Correct them with `oc edit bc <name> -n <namespace>`; `dockerfilePath` is relative to `contextDir`, and case matters. For files built locally, use `oc start-build <name> --from-dir=<dir> -n <namespace>`, which uploads that directory.

- id: guide-build-output-reference
  kind: guide
  title: The build stays New because its output image stream cannot be resolved
  url: https://docs.okd.io/latest/cicd/builds/managing-build-output.html
  errors:
    openshift/openshift-controller-manager:
      - Output image could not be resolved
      - New (InvalidOutputReference)
      - the referenced output image stream <name> does not exist
  cause: The image stream named in the output does not exist, or the internal image registry is not enabled.
  checks:
    - '`oc get imagestream <name> -n <namespace>` should exist and show an image repository; an empty one means that the registry is off.'
  steps:
    - 'Create it: `oc create imagestream <name> -n <namespace>`.'
    - 'If the registry is Removed, give it storage and set `managementState: Managed` with `oc edit configs.imageregistry.operator.openshift.io cluster`, or push to an external registry with an output of kind DockerImage.'

- id: guide-build-out-of-memory
  kind: guide
  title: The build ran out of memory
  url: https://docs.okd.io/latest/cicd/builds/advanced-build-operations.html
  errors:
    openshift/openshift-controller-manager:
      - The build pod was killed due to an out of memory condition
      - Failed (OutOfMemoryKilled)
    containers/buildah:
      - building at STEP <step> exit status 137
    facebook/create-react-app:
      - The build failed because the process exited too early. This probably means the system ran out of memory
  cause: The build pod reached its memory limit, often a small LimitRange default. The application's own limits do not apply to its build.
  checks:
    - '`oc describe pod <build>-build -n <namespace>` shows the limit and the OOMKilled state.'
  steps:
    - 'Raise it and build again: `oc patch bc <name> -n <namespace> -p ''{"spec":{"resources":{"requests":{"memory":"2Gi"},"limits":{"memory":"4Gi"}}}}''`. Keep the tool''s heap below the limit with `MAVEN_OPTS` or `NODE_OPTIONS`.'

- id: guide-s2i-builder-unfit
  kind: guide
  title: The image is not a usable S2I builder, or its scripts cannot run
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-s2i.html
  errors:
    openshift/source-to-image:
      - must specify a user that is numeric and within the range of allowed users
      - '/usr/libexec/s2i/assemble: No such file or directory'
      - failed to install [assemble run]
      - '/tmp/scripts/assemble: Permission denied'
  cause: A source build needs a builder image with assemble and run scripts and a numeric, non-root USER. This one is an ordinary runtime image, or the repository's own .s2i/bin script is not executable.
  checks:
    - '`oc image info <builder-image>` should show a numeric User and the label `io.openshift.s2i.scripts-url`.'
  steps:
    - Use an S2I builder from `oc get imagestreams -n openshift`, or build from a Dockerfile with `oc new-build <git-url> --strategy=docker`.
    - 'End your own builder''s Dockerfile with `USER 1001`, and commit scripts as executable: `git update-index --chmod=+x .s2i/bin/assemble`.'

- id: guide-build-entitlement
  kind: guide
  title: The build cannot install RHEL packages without an entitlement
  url: https://docs.okd.io/latest/cicd/builds/running-entitled-builds.html
  errors:
    rpm-software-management/dnf:
      - This system is not registered with an entitlement server <detail> Unable to find a match
      - There are no enabled repositories in "/etc/yum.repos.d"
      - 'Status code: 403 for https://cdn.redhat.com'
  cause: UBI repositories hold only part of RHEL. Other packages need an entitlement certificate in the build, and it is missing or has expired.
  checks:
    - '`oc get secret etc-pki-entitlement -n openshift-config-managed` shows whether the cluster has one; `podman run --rm <base-image> dnf info <package>` shows whether the package needs it.'
  steps:
    - Copy that secret into the build's namespace and mount it at `/etc/pki/entitlement` under the strategy's `volumes`. Run `rm -rf /etc/rhsm-host` before dnf in the Dockerfile. The copy must be renewed when the certificate rotates.

- id: guide-build-strategy-forbidden
  kind: guide
  title: The build strategy is not allowed for this user
  url: https://docs.okd.io/latest/cicd/builds/securing-builds-by-strategy.html
  errors:
    openshift/openshift-apiserver:
      - build strategy Docker is not allowed
      - build strategy Custom is not allowed
      - build strategy Source is not allowed
  cause: Each strategy is an RBAC permission. Custom is off by default, and admins often withdraw Docker.
  checks:
    - '`oc auth can-i create builds --subresource=docker -n <namespace>` tests the Docker strategy.'
  steps:
    - Use an allowed strategy, or build elsewhere and deploy the image.
    - 'An admin can allow it in one project: `oc adm policy add-role-to-user system:build-strategy-docker <user> -n <namespace>`. Docker and custom builds run with high privileges, so grant them only to trusted users.'
