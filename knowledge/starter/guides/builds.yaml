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
      - 'remote: Support for password authentication was removed'
      - 'remote: Invalid username or token. Password authentication is not supported'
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
    - 'Add the CA to the build''s source secret: `oc set data secret/<secret> -n <namespace> --from-file=ca.crt=<ca-file>`, and attach it with `oc set build-secret --source bc/<name> <secret> -n <namespace>`. If the build has no such secret, make one with `oc create secret generic` and the same `--from-file`.'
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
      - 'building at STEP <step> while running runtime: exit status 137'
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
      - This system is not registered with an entitlement server <detail> No match for argument
      - Errors during downloading metadata for repository 'rhel-<version>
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

- id: guide-git-unreachable
  kind: guide
  title: The build cannot reach the Git server
  url: https://docs.okd.io/latest/cicd/builds/creating-build-inputs.html
  errors:
    git/git:
      - 'fatal: unable to access <url> Could not resolve host'
      - 'fatal: unable to access <url> Failed to connect to <host> port'
      - 'fatal: unable to access <url> CONNECT tunnel failed'
      - 'fatal: unable to access <url> Received HTTP code <code> from proxy after CONNECT'
  cause: The pod that clones has no path to the server. The name does not resolve in the cluster, the proxy is missing or refuses the host, or an egress rule blocks it.
  checks:
    - '`oc debug -n <namespace> -- curl -sSI <git-url>` tests it from the project; `oc get networkpolicy,egressfirewall -n <namespace>` shows its rules.'
  steps:
    - Correct the URL, or allow the host in DNS, the proxy and the egress rules.
    - For a proxy that only the clone needs, set `httpProxy`, `httpsProxy` or `noProxy` under `spec.source.git` in the BuildConfig.

- id: guide-git-dubious-ownership
  kind: guide
  title: Git refuses a repository that another UID owns
  url: https://git-scm.com/docs/git-config#Documentation/git-config.txt-safedirectory
  errors:
    git/git:
      - 'fatal: detected dubious ownership in repository at'
      - 'fatal: unsafe repository <path> is owned by someone else'
  cause: Git will not use a working tree whose owner is not the current user. On OpenShift, a volume's root belongs to root, and steps may run under different UIDs.
  checks:
    - '`ls -lnd <path>; id -u` in the container shows both.'
  steps:
    - Run `git config --global --add safe.directory <path>` first, with a writable HOME, or clone into a subdirectory of the volume.

- id: guide-build-needs-root
  kind: guide
  title: A Dockerfile step fails because the base image's user is not root
  url: https://docs.okd.io/latest/openshift_images/create-images.html
  errors:
    rpm-software-management/dnf:
      - This command has to be run with superuser privileges
      - 'error: Failed to create: /var/cache/yum/metadata'
    apt:
      - 'List directory /var/lib/apt/lists/partial is missing. - Acquire (13: Permission denied)'
      - 'Could not open lock file <path> open (13: Permission denied)'
    apk-tools:
      - 'Unable to lock database: Permission denied'
  cause: Packages can be installed only by root. The base image sets a non-root USER, as UBI's language images do, or the command was run in a pod, where the UID is arbitrary.
  checks:
    - '`oc image info <base-image>` shows its User.'
  steps:
    - Install packages in the Dockerfile, between `USER 0` and `USER 1001`. They cannot be installed in a running pod or an S2I assemble script.

- id: guide-build-dependencies-unreachable
  kind: guide
  title: The build cannot download its dependencies
  url: https://docs.okd.io/latest/cicd/builds/build-strategies.html
  errors:
    apache/maven:
      - Could not transfer artifact <artifact> from/to
      - Blocked mirror for repositories
    npm/cli:
      - 'request to https://registry.<host> failed, reason:'
      - This is a problem related to network connectivity
    pypa/pip:
      - Retrying (Retry(total=<n> after connection broken by <error> /simple/
    rpm-software-management/dnf:
      - Failed to download metadata for repo
  cause: The package manager in the build cannot reach its repository, or does not trust the proxy's or mirror's certificate. The end of the line says which. Maven also ignores the proxy variables, and blocks http:// repositories.
  checks:
    - '`oc debug -n <namespace> -- curl -sSI <repository-url>` tests the path from the project.'
  steps:
    - Point the build at your mirror with `oc set env bc/<name> -n <namespace>`, using `MAVEN_MIRROR_URL`, `NPM_MIRROR` or `PIP_INDEX_URL` for S2I builders, or allow the repository in the proxy.
    - 'For a certificate error, set `spec.mountTrustedCA: true` in the BuildConfig, which gives the build the cluster''s CA bundle. Node.js also needs `NODE_EXTRA_CA_CERTS`.'

- id: guide-build-step-failed
  kind: guide
  role: wrapper
  title: A Dockerfile step or the S2I assemble script failed
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-s2i.html
  errors:
    containers/buildah:
      - 'building at STEP <step> while running runtime: exit status'
    openshift/openshift-controller-manager:
      - Dockerfile build strategy has failed
      - Generic Build failure - check logs for details
      - Assemble script failed
    openshift/builder:
      - 'error: build error: building at STEP'
      - error building at STEP <step> error while running runtime
  cause: A command inside the build returned an error. This line only names the step; the command's own error is printed just above it.
  checks:
    - '`oc logs build/<build> -n <namespace>` shows the whole log.'
  steps:
    - Mend the first error above this line, or paste it for a specific guide. Exit status 127 is a missing command, and 126 a script that is not executable.
    - text: For more detail, run `oc start-build <name> -n <namespace> --build-loglevel=5 --follow`. If it succeeds, deployments with a trigger on its image roll out.
      hazards: [restarts]

- id: guide-build-stays-new
  kind: guide
  title: A build does not start because its pod cannot be created
  url: https://docs.okd.io/latest/cicd/builds/troubleshooting-builds.html
  errors:
    openshift/openshift-controller-manager:
      - CannotCreateBuildPod
      - Failed creating build pod
      - CannotRetrieveServiceAccount
      - Unable to look up the service account secrets for this build
  cause: The build controller could not make the build's pod. A quota or admission policy refused it, or the `builder` service account or its registry secret is missing.
  checks:
    - '`oc describe build <build> -n <namespace>` and `oc get events -n <namespace>` give the refusal; `oc get serviceaccount builder -n <namespace> -o yaml` shows the account.'
  steps:
    - For a quota, set `spec.resources` in the BuildConfig, or free some. For a policy, exempt build pods, which are privileged.
    - If the account or its secret is missing, mend what `oc get co openshift-controller-manager image-registry` reports.

- id: guide-build-buildkit-syntax
  kind: guide
  title: The Dockerfile uses syntax or a stage that the builder does not know
  url: https://docs.okd.io/latest/cicd/builds/build-strategies.html
  errors:
    openshift/imagebuilder:
      - 'Build error: Unknown instruction'
      - COPY only supports the --chmod
    containers/buildah:
      - no stage or image found with that name
  cause: OpenShift builds with Buildah, and an older one lacks some BuildKit features, such as here-documents and `COPY --link`. The same errors come from a line that lost its backslash, or a `--from` that names no stage.
  checks:
    - '`podman build .` on a workstation shows whether the file itself is sound.'
  steps:
    - Correct the line, or rewrite it with plain `RUN` and `COPY`. Declare an `ARG` that `FROM` uses before the first `FROM`.

- id: guide-new-app-no-match
  kind: guide
  title: oc new-app cannot tell how to build the repository
  url: https://docs.okd.io/latest/applications/creating_applications/creating-applications-using-cli.html
  errors:
    openshift/oc:
      - No language matched the source repository
      - multiple images or templates matched
      - only a partial match was found for
  cause: '`oc new-app` picks a builder from files such as pom.xml or package.json at the top of the repository. It found none, or several images fit the name.'
  checks:
    - '`oc get imagestreams -n openshift` lists the builders.'
  steps:
    - 'Name the builder and directory: `oc new-app <builder>:<tag>~<git-url> --context-dir=<dir>`. Use `--strategy=docker` for a Dockerfile, or `--image=<full-name>` for a ready image.'

- id: guide-binary-build-input
  kind: guide
  title: A binary build got no input, or its upload was cut off
  url: https://docs.okd.io/latest/cicd/builds/creating-build-inputs.html
  errors:
    openshift/oc:
      - has no valid source inputs, if this is a binary build you must specify one of
    openshift/builder:
      - unable to extract binary build input, must be a zip, tar, or gzipped tar
    openshift/openshift-apiserver:
      - timed out waiting for build <name> to start after
  cause: A binary build takes its source from `oc start-build`, so triggers and the console cannot start it. The upload also fails if the build pod does not start in time, or the connection is cut.
  checks:
    - '`oc get builds,pods -n <namespace>` shows whether the build is waiting behind another or its pod is Pending.'
  steps:
    - Run `oc start-build <name> -n <namespace> --from-dir=<dir> --follow`, from a directory that holds only what the build needs. Use `--from-file` for one file that is no archive.

- id: guide-build-base-image-eol
  kind: guide
  title: A build's base image is so old that its package repositories are gone
  errors:
    rpm-software-management/dnf:
      - 'Could not resolve host: mirrorlist.centos.org'
      - 'Cannot prepare internal mirrorlist: No URLs in mirrorlist'
      - 'Cannot find a valid baseurl for repo: base/7'
    Debian/apt:
      - The repository <url> buster Release' does not have a Release file
  cause: CentOS 7, CentOS 8, Stream 8 and Debian 10 have reached their end of life, and their repositories moved to archives.
  checks:
    - Read the Dockerfile's FROM line, or the BuildConfig's builder image.
  steps:
    - Move to a supported base, such as `registry.access.redhat.com/ubi9/ubi`. Pointing the repositories at vault.centos.org or archive.debian.org works meanwhile, without security fixes.

- id: guide-build-evicted-storage
  kind: guide
  title: A build fails because its pod ran out of disk
  errors:
    openshift/openshift-controller-manager:
      - BuildPodEvicted
    containers/buildah:
      - committing container for step <step> no space left on device
  cause: A build keeps its source, layers and caches in emptyDir volumes on the node's disk. That filled up or passed the pod's ephemeral-storage limit; BuildPodEvicted can also mean that the node ran short of memory.
  checks:
    - '`oc describe build <name> -n <namespace>` gives the kubelet''s reason.'
  steps:
    - Request `ephemeral-storage` in the BuildConfig's `spec.resources`, keep large files out with .dockerignore, or send builds to nodes with larger disks with `spec.nodeSelector`.
