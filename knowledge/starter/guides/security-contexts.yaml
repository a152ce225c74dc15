- id: guide-scc-no-provider
  kind: guide
  title: No security context constraint (SCC) admits the pod
  url: https://docs.okd.io/latest/authentication/managing-security-context-constraints.html
  errors:
    openshift/apiserver-library-go:
      - unable to validate against any security context constraint
      - 'provider "<scc>": Forbidden: not usable by user or serviceaccount'
      - 'runAsUser: Invalid value: <uid>: must be in the ranges'
      - 'fsGroup: Invalid value: <gid> is not an allowed group'
      - 'supplementalGroups: Invalid value: <gid> is not an allowed group'
      - 'pods <name> is forbidden: unable to validate against any security'
      - is not an allowed group, provider
      - would validate successfully against the `restricted` security context constraint
      - 'seLinuxOptions.level: Invalid value: <level> must be'
  cause: 'The pod asks for something that no SCC open to its service account allows: most often a fixed runAsUser or fsGroup outside the project''s range (usual in Helm charts), else capabilities or host access. The "Invalid value" parts name the fields; "not usable by user or serviceaccount" only lists SCCs that were not granted. An empty `securityContext: {}` in Helm values is merged with the chart''s defaults and removes nothing.'
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o yaml | oc adm policy scc-subject-review -f -` names an SCC that would admit the pod for you. Add `-z <serviceaccount> -n <namespace>` to ask for its service account.'
    - '`oc describe namespace <namespace>` shows the allowed IDs in `openshift.io/sa.scc.uid-range`.'
  steps:
    - text: Remove `runAsUser`, `runAsGroup`, `fsGroup` and `seLinuxOptions` from the securityContext in the manifest, or set each to `null` in the chart's values (or use the chart's OpenShift switch), so that OpenShift assigns them under restricted-v2. Files already on a volume keep their old owner.
      hazards: [restarts]
    - 'If the image needs one fixed non-root UID, grant its service account the nonroot-v2 SCC: `oc adm policy add-scc-to-user nonroot-v2 -z <serviceaccount> -n <namespace>`. The pod''s `serviceAccountName` must name that account, not your own user.'
    - 'Only if it must run as root: `oc adm policy add-scc-to-user anyuid -z <serviceaccount> -n <namespace>`. Use a dedicated service account, since every pod that uses it may then be root. Never edit the default SCCs.'
  cases:
    - title: The pod asks to run as root (runAsUser 0), which its SCC forbids
      when: ['runAsUser: Invalid value: 0: must be in the ranges']
      cause: 'A container or init container sets `runAsUser: 0`, and the restricted-v2 security context constraint (SCC) allows only UIDs from the project''s range. In charts it is often an init container that fixes volume permissions.'
      checks:
        - '`oc get <kind>/<name> -n <namespace> -o yaml | grep -E ''runAsUser|fsGroup|serviceAccountName''` shows where, and which account runs it.'
      steps:
        - text: Remove `runAsUser` and `fsGroup`, and turn off any such init container. OpenShift assigns both and makes volumes writable.
          hazards: [restarts]
        - 'Only if it must be root: `oc adm policy add-scc-to-user anyuid -z <serviceaccount> -n <namespace>`, for a dedicated service account, and leave `seccompProfile` unset. If the message also names hostPath or privileged, anyuid is not enough.'
    - title: The SCC that the pod requires by annotation does not exist
      errors:
        openshift/apiserver-library-go:
          - failed to retrieve the required SCC
      cause: The pod's `openshift.io/required-scc` annotation pins an SCC that this cluster does not have.
      checks:
        - '`oc get scc` lists them.'
      steps:
        - Correct the annotation in the pod template, or create that SCC and grant it to the pod's service account.
    - title: The pod sets SELinux options that its SCC does not allow
      errors:
        openshift/apiserver-library-go:
          - 'seLinuxOptions.type: Invalid value: <type> must be'
      cause: The pod sets `seLinuxOptions`, and the restricted security context constraints (SCCs) allow only the project's own level and no type. The value comes from a chart's defaults, or from a pod copied or restored from another namespace.
      checks:
        - '`oc describe namespace <namespace>` shows the allowed level in `openshift.io/sa.scc.mcs`.'
      steps:
        - text: Remove `seLinuxOptions`, and any fixed `runAsUser` and `fsGroup`, from the pod and its containers. In Helm values, set each to `null`.
          hazards: [restarts]
        - 'Only for a trusted node agent that needs a type such as spc_t, grant its own service account the vendor''s SCC, with `seLinuxContext.type: RunAsAny`. That lifts SELinux confinement.'
    - title: The container asks for privilege escalation, which restricted-v2 forbids
      errors:
        openshift/apiserver-library-go:
          - Allowing privilege escalation for containers is not allowed
      cause: 'A container sets `allowPrivilegeEscalation: true`. The restricted-v2 security context constraint (SCC), the default since 4.11, forbids that, although the older restricted SCC allowed it.'
      checks:
        - '`oc get <kind>/<name> -n <namespace> -o yaml | grep -E ''allowPrivilegeEscalation|runAsUser|serviceAccountName''` shows where.'
      steps:
        - text: 'Set `allowPrivilegeEscalation: false`, and remove any fixed `runAsUser` and `fsGroup`.'
          hazards: [restarts]
        - 'If it needs a setuid binary or file capabilities, grant its own service account an SCC that allows them: `oc adm policy add-scc-to-user nonroot -z <serviceaccount> -n <namespace>`. The image must then have a numeric non-root user, and the pod no `seccompProfile`.'
    - title: The pod uses a kind of volume that its SCC does not list
      errors:
        openshift/apiserver-library-go:
          - csi volumes are not allowed to be used
          - ephemeral volumes are not allowed to be used
          - image volumes are not allowed to be used
          - not usable by user or serviceaccount <detail> csi volumes ... are not allowed to be used
      cause: The `volumes` list of the security context constraint (SCC) lacks this type. That is usual for a custom SCC, and for inline CSI volumes such as the Secrets Store's or SPIFFE's before 4.13.
      checks:
        - '`oc get scc -o custom-columns=NAME:.metadata.name,VOLUMES:.volumes` shows what each allows.'
      steps:
        - Add the type to `volumes` in your own SCC, or in a copy of restricted-v2 that you grant to the pod's service account. Never edit the default SCCs.

- id: guide-scc-host-access
  kind: guide
  title: The pod's SCC forbids hostPath, host networking or privileged containers
  url: https://docs.okd.io/latest/authentication/managing-security-context-constraints.html
  errors:
    openshift/apiserver-library-go:
      - hostPath volumes are not allowed to be used
      - Host network is not allowed to be used
      - Privileged containers are not allowed
      - Host ports are not allowed to be used
      - Host PID is not allowed to be used
      - unable to validate against any security context constraint <detail> hostPath volumes are not allowed to be used
      - unable to validate against any security context constraint <detail> Privileged containers are not allowed
      - unable to validate against any security context constraint <detail> Host network is not allowed to be used
      - not usable by user or serviceaccount <detail> hostPath volumes are not allowed to be used
      - not usable by user or serviceaccount <detail> Privileged containers are not allowed
      - Host IPC is not allowed to be used
      - 'hostPort: Invalid value: <port> Host ports are not allowed'
      - unable to validate against any security context constraint <detail> Host PID is not allowed to be used
      - unable to validate against any security context constraint <detail> Host ports are not allowed to be used
  cause: The pod asks for access to the node, and its service account may use no security context constraint (SCC) that allows it. Granting anyuid does not help here. Node agents such as CSI node plugins, log collectors and exporters need the privileged SCC or the vendor's own, which many charts create only when their OpenShift option is on.
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o yaml | grep -E ''hostPath|hostNetwork|hostPID|hostPort|privileged|serviceAccountName''` shows what it asks for and which account runs it.'
  steps:
    - 'If it is not a node agent, remove the host access: use a PVC for hostPath, or an emptyDir for scratch files alone, and a Service for host ports. Copy any existing data to the claim first.'
    - 'Otherwise grant a dedicated service account the narrowest SCC that fits, such as hostnetwork-v2 or hostmount-anyuid: `oc adm policy add-scc-to-user <scc> -z <serviceaccount> -n <namespace>`. Either exposes the node to the pod.'
    - 'Last, for trusted agents only: `oc adm policy add-scc-to-user privileged -z <serviceaccount> -n <namespace>`. This amounts to root on the node.'
  cases:
    - title: The pod's SCC forbids NFS volumes written into the pod
      errors:
        openshift/apiserver-library-go:
          - nfs volumes are not allowed to be used
          - unable to validate against any security context constraint <detail> nfs volumes ... are not allowed to be used
      cause: The pod mounts an NFS share directly, and the restricted SCCs allow such storage only through a claim.
      checks:
        - '`oc get <kind>/<name> -n <namespace> -o jsonpath=''{.spec.template.spec.volumes}''` shows the volume.'
      steps:
        - Have an admin create a PersistentVolume for the share, and mount it through a claim.
        - 'For an NFS provisioner, grant its own account an SCC that lists `nfs`: `oc adm policy add-scc-to-user hostmount-anyuid -z <serviceaccount> -n <namespace>`. That also allows host mounts and root.'

- id: guide-scc-capabilities
  kind: guide
  title: The container needs a Linux capability that its SCC drops
  url: https://docs.okd.io/latest/authentication/managing-security-context-constraints.html
  errors:
    openshift/apiserver-library-go:
      - 'capabilities.add: Invalid value: "<capability>": capability may not be added'
      - unable to validate against any security context constraint <detail> capability may not be added
      - not usable by user or serviceaccount <detail> capability may not be added
      - 'capabilities.add: Invalid value: "<capability>": capability may not be added <detail> not usable by user or serviceaccount'
    mirror/busybox:
      - 'ping: permission denied (are you root?)'
    iputils/iputils:
      - 'ping: socket: Operation not permitted'
    iptables:
      - 'Could not fetch rule set generation id: Permission denied (you must be root)'
  cause: The restricted-v2 security context constraint (SCC) drops all capabilities and lets a pod add only NET_BIND_SERVICE. Tools such as ping and iptables need NET_RAW or NET_ADMIN.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -E -A4 ''openshift.io/scc|capabilities''` shows the SCC and the capabilities of a running pod.'
  steps:
    - 'Do without the capability if you can: remove it from `capabilities.add`, and test connections with `curl` instead of ping.'
    - text: Otherwise copy restricted-v2 under a new name, with the capability in `allowedCapabilities`, grant it with `oc adm policy add-scc-to-user <scc> -z <serviceaccount> -n <namespace>`, and list the capability in the container's `capabilities.add`. NET_ADMIN and SYS_ADMIN weaken isolation considerably.
      hazards: [restarts]
    - text: 'That admits the pod, but a non-root process still does not hold the capability. Either give the binary file capabilities in the image (`setcap cap_net_admin+ep <binary>`) and allow privilege escalation in the SCC and the container, or let the SCC use `runAsUser.type: RunAsAny` and run that container as UID 0. Both weaken isolation further.'
      hazards: [restarts]

- id: guide-scc-seccomp
  kind: guide
  title: The pod sets a seccomp profile that its SCC does not allow
  url: https://docs.okd.io/latest/authentication/managing-security-context-constraints.html
  errors:
    openshift/apiserver-library-go:
      - 'Forbidden: seccomp may not be set'
      - is not an allowed seccomp profile. Valid values are
      - unable to validate against any security context constraint <detail> seccomp may not be set
      - seccomp may not be set <detail> not usable by user or serviceaccount
      - 'unable to validate against any security context constraint <detail> Forbidden: seccomp may not be set <detail> must be in the ranges <detail> not usable by user or serviceaccount'
  cause: Older security context constraints (SCCs) such as anyuid, nonroot and restricted allow no seccomp profile, while the v2 ones allow only runtime/default. A pod with both a fixed UID and `seccompProfile` therefore fails even after anyuid is granted.
  checks:
    - '`oc get scc <scc> -o jsonpath=''{.seccompProfiles}''` prints nothing if the SCC allows none.'
  steps:
    - 'Remove the fixed `runAsUser` and `fsGroup` and use `seccompProfile.type: RuntimeDefault`, so that restricted-v2 admits the pod.'
    - For a fixed non-root UID, run `oc adm policy add-scc-to-user nonroot-v2 -z <serviceaccount> -n <namespace>`.
    - If it must be root, use a custom SCC that lists `runtime/default` in `seccompProfiles`. Root in a container weakens isolation.

- id: guide-pod-security-violation
  kind: guide
  role: consequence
  title: Pod security admission warns about or rejects the pod
  url: https://docs.okd.io/latest/authentication/understanding-and-managing-pod-security-admission.html
  errors:
    kubernetes/kubernetes:
      - would violate PodSecurity "<level>"
      - 'is forbidden: violates PodSecurity'
      - must set securityContext.allowPrivilegeEscalation=false
      - violate the new PodSecurity enforce level
  cause: 'The pod''s securityContext falls short of the namespace''s pod security level. "would violate" is only a warning and the object is still created; "forbidden: violates" is a rejection. This check is separate from SCCs.'
  checks:
    - '`oc get namespace <namespace> --show-labels` shows the `pod-security.kubernetes.io/enforce` and `warn` levels.'
  steps:
    - 'Set what the message lists on each container''s securityContext: `allowPrivilegeEscalation: false`, `capabilities.drop: [ALL]`, `runAsNonRoot: true` and `seccompProfile.type: RuntimeDefault`.'
    - Run the workload in a project of its own. `default`, `kube-*` and most `openshift-*` namespaces do not get their labels synchronized with SCCs.
    - 'If it really needs privileges: `oc label namespace <namespace> security.openshift.io/scc.podSecurityLabelSync=false pod-security.kubernetes.io/enforce=privileged --overwrite`. This lifts the check for every pod there; a suitable SCC is still needed.'
  cases:
    - title: A namespace's pod security level rejects a privileged pod, although an SCC may allow it
      errors:
        kubernetes/kubernetes:
          - 'is forbidden: violates PodSecurity <level> host namespaces'
          - 'is forbidden: violates PodSecurity <level> hostPath volumes'
          - 'is forbidden: violates PodSecurity <level> privileged (container'
          - 'is forbidden: violates PodSecurity <level> restricted volume types'
      cause: Pod security admission is separate from SCCs, and the namespace's `pod-security.kubernetes.io/enforce` label is restricted or baseline. Node agents, CSI drivers and debug pods need the privileged level.
      checks:
        - '`oc get namespace <namespace> --show-labels` shows the level.'
      steps:
        - For a namespace that holds only such trusted pods, run `oc label namespace <namespace> security.openshift.io/scc.podSecurityLabelSync=false pod-security.kubernetes.io/enforce=privileged --overwrite`. That lifts the check for every pod there. The service account still needs a fitting SCC.

- id: guide-run-as-non-root
  kind: guide
  title: runAsNonRoot is set but the image runs as root or as a named user
  url: https://docs.okd.io/latest/openshift_images/create-images.html
  errors:
    kubernetes/kubernetes:
      - container has runAsNonRoot and image will run as root
      - container has runAsNonRoot and image has non-numeric user
      - container's runAsUser breaks non-root policy
  cause: 'The kubelet cannot prove that the container is non-root: the image''s USER is root or a name, and no runAsUser was set. On OpenShift that means the pod got an SCC that assigns no UID (anyuid, nonroot), or runs in a namespace such as `default` that skips SCCs.'
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -E ''openshift.io/scc|runAs''` shows the SCC and any UID; `oc image info <image>` shows the image''s User.'
  steps:
    - text: 'Run it in an ordinary project under restricted-v2, which assigns a UID. On 4.14 and later the pod template annotation `openshift.io/required-scc: restricted-v2` pins that SCC.'
      hazards: [restarts]
    - Or rebuild the image with a numeric user, such as `USER 1001`, or set a non-zero `runAsUser` that the SCC allows.
  cases:
    - title: A platform pod got the wrong SCC, so it cannot run as non-root
      url: https://docs.okd.io/latest/authentication/managing-security-context-constraints.html
      when: ['run as root (pod: <name>_openshift-<namespace>, container', 'is non-root (pod: <name>_openshift-<namespace>, container']
      cause: A custom SCC with a priority, or a default one granted to all users or service accounts, admitted this platform pod in place of its usual SCC. That SCC assigns no UID. It shows when pods are recreated, as in an update.
      checks:
        - '`oc get pod <pod> -n <namespace> -o yaml | grep openshift.io/scc` names the SCC; `oc adm policy who-can use scc <scc>` and the SCC''s own `users` and `groups` show who gets it.'
      steps:
        - Grant that SCC to the service accounts that need it, then withdraw it from `system:authenticated` and `system:serviceaccounts`, but never withdraw restricted-v2, which ordinary pods need. Unset a custom SCC's `priority`; workloads that need it can pin it with `openshift.io/required-scc`.
        - text: Then `oc delete pod <pod> -n <namespace>`, so that its replacement is admitted afresh.
          hazards: [restarts]

- id: guide-arbitrary-uid-files
  kind: guide
  title: The container is denied its own files under OpenShift's arbitrary UID
  url: https://docs.okd.io/latest/openshift_images/create-images.html
  errors:
    golang/go:
      - 'mkdir <path>: permission denied'
      - 'open /opt/<file>: permission denied'
      - 'open /app/<file>: permission denied'
      - 'open /tmp/<file>: permission denied'
      - 'stat /root/<file>: permission denied'
    coreutils/coreutils:
      - 'mkdir: cannot create directory <path>: Permission denied'
      - 'touch: cannot touch <path>: Permission denied'
      - 'cp: cannot create regular file <path>: Permission denied'
      - 'sed: couldn''t open temporary file <path>: Permission denied'
      - 'cp: cannot create directory <path>: Permission denied'
      - 'mv: cannot move <path>: Permission denied'
      - 'ln: failed to create symbolic link <path>: Permission denied'
    mirror/busybox:
      - 'mkdir: can''t create directory <path>: Permission denied'
      - 'cp: can''t create <path>: Permission denied'
      - 'sed: can''t create temp file <path>: Permission denied'
      - 'sh: can''t create <path>: Permission denied'
      - 'touch: <path>: Permission denied'
    nodejs/node:
      - 'EACCES: permission denied, mkdir'
      - 'EACCES: permission denied, open'
      - 'Error: EACCES: permission denied'
    python/cpython:
      - 'PermissionError: [Errno 13] Permission denied'
      - 'OSError: [Errno 13] Permission denied'
      - 'IOError: [Errno 13] Permission denied'
      - 'sqlite3.OperationalError: unable to open database file'
      - 'sqlite3.OperationalError: attempt to write a readonly database'
    openjdk/jdk:
      - 'java.io.FileNotFoundException: <path> (Permission denied)'
      - java.nio.file.AccessDeniedException
      - 'java.io.IOException: Permission denied'
    ruby/ruby:
      - Permission denied @ dir_s_mkdir
      - Permission denied @ rb_sysopen
    php/php-src:
      - 'Failed to open stream: Permission denied'
    dotnet/runtime:
      - 'System.UnauthorizedAccessException: Access to the path <path> is denied'
    git/git:
      - 'could not lock config file <path>.gitconfig: Permission denied'
      - 'could not create work tree dir <dir>: Permission denied'
    bash:
      - '.sh: line <n>: /<path>: Permission denied'
      - '.sh: <n>: cannot create <path>: Permission denied'
    tar:
      - 'tar: <path> Cannot mkdir: Permission denied'
      - 'tar: <path> Cannot open: Permission denied'
    rust-lang/rust:
      - 'kind: PermissionDenied, message: "Permission denied"'
    postgres/postgres:
      - 'could not create lock file <path>: Permission denied'
    apache/httpd:
      - 'Could not open configuration file <path>: Permission denied'
    redis/redis:
      - 'can''t open config file <path>: Permission denied'
  cause: OpenShift runs containers as an arbitrary non-root UID in group 0, and the image expects root or one fixed user to own the path. If the path is on a mounted volume, the volume's ownership is at fault instead.
  checks:
    - '`oc debug deployment/<name> -n <namespace> -- sh -c ''id; ls -ld <path>''` uses a temporary copy of the pod to show the UID and whether group root may write there.'
  steps:
    - Use an image built for non-root use, such as a UBI image, or add `RUN chgrp -R 0 <dir> && chmod -R g=u <dir>` to the Dockerfile. If the path starts with a dot directory, such as /.cache or /.config, set `HOME=/tmp` in the container.
    - text: 'For caches and PID files, never for data, mount an emptyDir: `oc set volume deployment/<name> -n <namespace> -c <container> --add --type=emptyDir --mount-path=<dir>`. It hides what the image has there, and its content goes with the pod.'
      hazards: [restarts]
    - 'Last: `oc adm policy add-scc-to-user anyuid -z <serviceaccount> -n <namespace>` lets new pods run as the image''s user, even root, which weakens isolation. Use a dedicated service account: every pod of that account changes its UID when next created, and may lose access to its files.'
  cases:
    - title: nginx cannot write its cache or PID file as a non-root user
      errors:
        nginx/nginx:
          - 'mkdir() "/var/cache/nginx/<dir>" failed (13: Permission denied)'
          - 'open() "<dir>/nginx.pid" failed (13: Permission denied)'
          - 'could not open error log file: open() <path> failed (13: Permission denied)'
          - 'mkdir() "/var/lib/nginx/<dir>" failed (13: Permission denied)'
          - directive makes sense only if the master process runs with super-user privileges
          - '/etc/nginx/conf.d/<file>: Permission denied'
          - 'nginx: [emerg] mkdir() <path> failed (13: Permission denied)'
          - 'nginx: [emerg] open() <path> failed (13: Permission denied)'
      cause: The standard nginx image expects to start as root, and OpenShift runs it under an arbitrary UID that cannot write /var/cache/nginx or /var/run, nor bind port 80. The warning about the "user" directive is harmless by itself.
      checks:
        - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].image}''` shows the image.'
      steps:
        - text: Use `docker.io/nginxinc/nginx-unprivileged` or a UBI nginx image, and point the Service at port 8080.
          hazards: [restarts]
        - To keep your image, add `RUN chgrp -R 0 /var/cache/nginx /var/run /var/log/nginx && chmod -R g=u /var/cache/nginx /var/run /var/log/nginx`, and listen on 8080.
    - title: Apache httpd cannot write its PID or log files as a non-root user
      errors:
        apache/httpd:
          - 'Permission denied: AH00091: <program> could not open error log file'
          - 'Permission denied: AH00099: could not create'
          - 'AH00099: could not create <path>/httpd.pid'
      cause: The image expects root to own its run and log directories, and OpenShift runs it under an arbitrary UID in group 0.
      checks:
        - '`oc debug deployment/<name> -n <namespace> -- ls -ld <dir>` shows whether group root may write there.'
      steps:
        - text: Use `registry.access.redhat.com/ubi9/httpd-24`, which listens on 8080.
          hazards: [restarts]
        - To keep your image, run `chgrp -R 0` and `chmod -R g=u` on those directories in the Dockerfile, and change `Listen` to 8080.
    - title: npm cannot write its cache because HOME is not writable
      errors:
        npm/cli:
          - Your cache folder contains root-owned files
          - 'EACCES: permission denied, mkdir ''/.npm'
      cause: The arbitrary UID has no writable home, so npm tries /.npm, or a cache that root filled during the build. The `sudo chown` that npm suggests does not apply in a pod.
      checks:
        - '`oc debug deployment/<name> -n <namespace> -- sh -c ''id; echo $HOME''` shows both.'
      steps:
        - text: 'Move the cache: `oc set env deployment/<name> -n <namespace> npm_config_cache=/tmp/.npm`. Or start the program with `node` in place of `npm start`.'
          hazards: [restarts]
    - title: A tool cannot write under HOME, which is / for the arbitrary UID
      when: ['denied: ''/.ansible', mkdir /.kube, mkdir /root, mkdir /.cache, mkdir /.config, mkdir /.local, mkdir /.docker, 'denied: ''/.cache', 'denied: ''/.local', 'denied: ''/.config']
      errors:
        pypa/pip:
          - 'Could not install packages due to an OSError: [Errno 13] Permission denied'
        apache/maven:
          - Could not create local repository at <path>.m2/repository
        golang/go:
          - 'mkdir /root/<dir>: permission denied'
          - failed to initialize build cache at <path> permission denied
        python/cpython:
          - 'PermissionError: [Errno 13] Permission denied: ''/root/'
        ansible/ansible:
          - Unable to create local directories(/.ansible/tmp)
        huggingface/transformers:
          - There was a problem when trying to write in your cache folder
      cause: OpenShift runs the container under an arbitrary non-root UID. Its HOME is / or /root, where it may not write, so pip, Maven, Go, oc and others cannot make their dot directories.
      checks:
        - '`oc debug deployment/<name> -n <namespace> -- sh -c ''id; ls -ld $HOME''` shows the UID and its home.'
      steps:
        - text: 'Give it a writable home: `oc set env deployment/<name> -n <namespace> HOME=/tmp`, or set HOME in the job or task step. Java needs `-Duser.home=/tmp`.'
          hazards: [restarts]
        - 'In the image, install packages at build time, and make a home for group 0: `RUN mkdir /home/app && chgrp 0 /home/app && chmod g=u /home/app` and `ENV HOME=/home/app`.'

- id: guide-arbitrary-uid-no-passwd
  kind: guide
  title: The random UID has no entry in /etc/passwd
  url: https://docs.okd.io/latest/openshift_images/create-images.html
  errors:
    coreutils/coreutils:
      - cannot find name for user ID <uid>
    python/cpython:
      - 'getpwuid(): uid not found'
      - 'OSError: No username set in the environment'
    openssh/openssh-portable:
      - No user exists for uid <uid>
    postgres/postgres:
      - 'could not look up effective user ID <uid>: user does not exist'
    mirror/busybox:
      - 'whoami: unknown uid <uid>'
    golang/go:
      - 'user: unknown userid <uid>'
      - 'user: Current requires cgo or $USER set in environment'
    nodejs/node:
      - uv_os_get_passwd returned ENOENT
    openjdk/jdk:
      - 'LoginException: java.lang.NullPointerException: invalid null input: name'
    sudo-project/sudo:
      - 'sudo: you do not exist in the passwd database'
      - 'sudo: unknown uid <uid> who are you'
    git/git:
      - unable to look up current user in the passwd file
    hadoop:
      - 'KerberosAuthException: failure to login <detail> invalid null input'
  cause: The program looks up the name of the arbitrary UID that OpenShift assigned. CRI-O normally adds it to /etc/passwd, but not if the image lacks that file or a mount covers it; builds and other runtimes may not add it either.
  checks:
    - '`oc exec <pod> -n <namespace> -- sh -c ''id; tail -3 /etc/passwd''` shows whether the UID is listed.'
  steps:
    - Set `USER` and a writable `HOME` in the container's environment, which is enough for many programs, and remove any mount over /etc/passwd.
    - 'Otherwise have the entrypoint supply the entry with nss_wrapper. Avoid making /etc/passwd writable: it allows privilege escalation in the container.'
  cases:
    - title: The image's USER is a name that its /etc/passwd does not have
      errors:
        opencontainers/runc:
          - 'unable to find user <name>: no matching entries in passwd file'
      cause: The runtime cannot turn the image's user name into a UID, since the final stage's /etc/passwd lacks it or a mount covers that file.
      checks:
        - '`oc image info <image>` shows the User.'
      steps:
        - Use a numeric user in the Dockerfile, such as `USER 1001`.

- id: guide-entrypoint-needs-root
  kind: guide
  title: The image's entrypoint tries to chown files or switch user without being root
  url: https://docs.okd.io/latest/openshift_images/create-images.html
  errors:
    coreutils/coreutils:
      - 'chown: changing ownership of <path>: Operation not permitted'
      - 'chmod: changing permissions of <path>: Operation not permitted'
      - 'cp: preserving times for <path>: Operation not permitted'
      - 'cp: failed to preserve ownership for <path>: Operation not permitted'
      - 'chgrp: changing group of <path>: Operation not permitted'
      - 'chroot: cannot change root directory to <path>: Operation not permitted'
    postgres/postgres:
      - 'could not change permissions of directory <path>: Operation not permitted'
    tianon/gosu:
      - 'failed switching to <user>: operation not permitted'
    ncopa/su-exec:
      - 'su-exec: setgroups: Operation not permitted'
      - 'su-exec: setgroups(<gid>): Operation not permitted'
    sudo-project/sudo:
      - 'sudo: The "no new privileges" flag is set'
      - 'sudo: effective uid is not 0'
    mirror/busybox:
      - 'chown: <path>: Operation not permitted'
      - 'chmod: <path>: Operation not permitted'
      - 'su: must be suid to work properly'
      - 'su: can''t set groups: Operation not permitted'
    Supervisor/supervisor:
      - Can't drop privilege as nonroot user
    util-linux/util-linux:
      - 'setpriv: setresuid failed: Operation not permitted'
      - 'runuser: may not be used by non-root users'
      - 'su: cannot set groups: Operation not permitted'
    nginx/nginx:
      - 'chown(<path>) failed (1: Operation not permitted)'
    golang/go:
      - 'chmod /<path>: operation not permitted'
      - 'chown /<path>: operation not permitted'
    nodejs/node:
      - 'EPERM: operation not permitted, chmod'
      - 'EPERM: operation not permitted, chown'
    tar:
      - Cannot change ownership to uid <uid> Operation not permitted
      - 'Cannot utime: Operation not permitted'
      - Cannot change mode to <mode> Operation not permitted
    rsync:
      - 'rsync: <detail> failed to set times on <path> Operation not permitted'
    shadow-maint/shadow:
      - cannot lock /etc/passwd; try again later
      - cannot lock /etc/group; try again later
    just-containers/s6-overlay:
      - 's6-overlay-suexec: fatal'
      - 's6-applyuidgid: fatal: unable to set supplementary group list'
      - 'preinit: fatal: /run belongs to uid'
    cron:
      - 'seteuid: Operation not permitted'
    openjdk/jdk:
      - 'java.nio.file.FileSystemException: <path>: Operation not permitted'
  cause: The image expects to start as root, but the restricted SCC gives it an arbitrary UID with no capabilities. A non-owner also cannot chmod a volume's mount point, and NFS with root_squash or SMB refuses chown even to root. The root of a volume belongs to root, so even a process that may write there cannot chmod or chown it.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -E ''openshift.io/scc|runAsUser|fsGroup|mountPath''` shows the SCC, the UID and whether the path is a mount.'
  steps:
    - Use an image that supports arbitrary UIDs, or turn off its chown step (`volumePermissions.enabled=false` in many charts). The pod's fsGroup already makes block volumes writable.
    - For a new database, put the data in a subdirectory of the mount, such as `PGDATA=/var/lib/postgresql/data/pgdata`. Existing data must be moved there first, or the database starts empty.
    - 'Last: `oc adm policy add-scc-to-user anyuid -z <serviceaccount> -n <namespace>` lets new pods start as root, which weakens isolation. Use a dedicated service account: every pod of that account changes its UID when next created, and may lose access to its files.'
  cases:
    - title: PostgreSQL cannot change the permissions of its data directory
      when: [initdb, /var/lib/postgresql]
      cause: The data directory is the volume's mount point, which root owns, and PostgreSQL runs under an arbitrary UID that may write there but not chmod it.
      checks:
        - '`oc debug <kind>/<name> -n <namespace> -- ls -lan /var/lib/postgresql/data` shows the owner, and whether a database is there already.'
      steps:
        - text: 'If the volume is empty, use a subdirectory: `oc set env <kind>/<name> -n <namespace> PGDATA=/var/lib/postgresql/data/pgdata`. Existing data must be moved there first, or the database starts empty.'
          hazards: [restarts]
        - For a new database, you can use an image made for OpenShift, such as `registry.redhat.io/rhel9/postgresql-16`. Mount the claim at /var/lib/pgsql/data, or the data goes with the pod, and use its POSTGRESQL_ variables. Existing data needs a dump and restore.

- id: guide-privileged-port
  kind: guide
  title: A non-root container cannot bind a port below 1024
  url: https://docs.okd.io/latest/openshift_images/create-images.html
  errors:
    nginx/nginx:
      - 'bind() to <address> failed (13: Permission denied)'
    apache/httpd:
      - 'Permission denied: AH00072: make_sock: could not bind to address'
    golang/go:
      - 'listen tcp <address>: bind: permission denied'
      - 'listen udp <address>: bind: permission denied'
    nodejs/node:
      - 'listen EACCES: permission denied'
    openjdk/jdk:
      - 'java.net.BindException: Permission denied'
      - 'java.net.SocketException: Permission denied <detail> bind0'
    haproxy/haproxy:
      - cannot bind socket (Permission denied)
    python/cpython:
      - error while attempting to bind on address <address> permission denied
    dotnet/runtime:
      - 'SocketException (13): Permission denied <detail> Bind'
  cause: The container runs as a non-root UID, and ports below 1024, such as 80 and 443, are privileged.
  checks:
    - '`oc logs <pod> -n <namespace> --previous` shows which port it tried.'
  steps:
    - Configure the server to listen on 8080 or 8443, or use an unprivileged image, and point the Service's `targetPort` and the probes at that port. The Service can still offer port 80.
    - text: If the port cannot change, add the sysctl `net.ipv4.ip_unprivileged_port_start` with value "0" under the pod's `securityContext.sysctls`. It affects only that pod's network namespace.
      hazards: [restarts]

- id: guide-selinux-denial
  kind: guide
  title: SELinux denies a container access to a file or volume
  errors:
    torvalds/linux:
      - 'avc: denied { <permission> } for <details> scontext=system_u:system_r:container_t'
    opencontainers/selinux:
      - 'lsetxattr <path>: operation not supported'
  cause: 'The file''s SELinux label does not fit the container: a hostPath is never relabelled, a volume shared between projects carries another project''s MCS level, or the filesystem cannot store labels.'
  checks:
    - '`oc debug node/<node> -- chroot /host ausearch -m avc -ts recent` shows the denials: compare scontext with tcontext.'
  steps:
    - Use a PVC, such as a local volume, instead of hostPath, so that it is labelled for the pod, and copy the data to it. Pods that share a volume need the same `seLinuxOptions.level`.
    - 'For a directory that holds only this application''s data: `oc debug node/<node> -- chroot /host chcon -Rt container_file_t <dir>`. Any container that mounts it can then use it. Relabelling a system directory can break the node. Do not disable SELinux.'

- id: guide-sysctl-forbidden
  kind: guide
  title: The pod sets a sysctl that is not allowed
  url: https://docs.okd.io/latest/nodes/containers/nodes-containers-sysctls.html
  errors:
    kubernetes/kubernetes:
      - 'forbidden sysctl: "<sysctl>" not allowlisted'
      - 'forbidden sysctl: "<sysctl>" not whitelisted'
    openshift/apiserver-library-go:
      - unsafe sysctl "<sysctl>" is not allowed
    elastic/elasticsearch:
      - max virtual memory areas vm.max_map_count [<n>] is too low
    procps:
      - 'sysctl: permission denied on key'
      - 'sysctl: setting key <key> Read-only file system'
      - 'sysctl: error setting key <key> Read-only file system'
  cause: A pod may set only safe, namespaced sysctls. Unsafe ones must be allowed by both the SCC and the kubelet, and node-level ones such as vm.max_map_count cannot be set by a pod at all. An init container that runs `sysctl -w`, as in Elasticsearch, OpenSearch and SonarQube charts, needs privileges; turn it off and set the value on the node.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.securityContext.sysctls}''` lists what it asks for.'
  steps:
    - Remove the sysctl if it is only tuning. Scale the workload down meanwhile if SysctlForbidden pods pile up.
    - Set a node-level sysctl with a Tuned profile of the Node Tuning Operator. It affects every pod on those nodes. A node runs only one profile, so add it to the custom one that the node has, or `include=` its present one, such as openshift-node.
    - text: For an unsafe sysctl, list it under `allowedUnsafeSysctls` in a custom SCC and in a KubeletConfig. That reboots the pool's nodes in turn, and the sysctl can destabilize them. Edit the pool's existing KubeletConfig if there is one, or the PerformanceProfile that owns it, for a second one replaces the first's settings.
      hazards: [restarts]

- id: guide-scc-namespace-annotation
  kind: guide
  title: The namespace has no UID range annotation
  url: https://docs.okd.io/latest/authentication/managing-security-context-constraints.html
  errors:
    openshift/apiserver-library-go:
      - unable to find annotation openshift.io/sa.scc.uid-range
      - unable to find annotation openshift.io/sa.scc.mcs
  cause: SCC admission needs annotations that cluster-policy-controller puts on each new namespace. That controller is down or late, or a tool created or overwrote the namespace with only some of them.
  checks:
    - '`oc describe namespace <namespace>` should show `openshift.io/sa.scc.uid-range`, `mcs` and `supplemental-groups`.'
    - '`oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager -c cluster-policy-controller --tail=200` shows errors if all new namespaces lack them.'
  steps:
    - In a namespace that was just created, wait a minute and retry. If all new namespaces are affected, mend what `oc describe co kube-controller-manager` reports.
    - Stop the manifest or GitOps tool from setting or pruning these annotations, and restore the earlier values. A different range can lock pods out of their existing files.

- id: guide-file-capabilities-exec
  kind: guide
  title: A binary with file capabilities cannot start because the SCC drops them
  url: https://docs.okd.io/latest/authentication/managing-security-context-constraints.html
  errors:
    opencontainers/runc:
      - 'exec user process caused: operation not permitted'
      - 'exec /usr/bin/<program>: operation not permitted'
      - 'exec /usr/local/bin/<program>: operation not permitted'
      - 'exec /usr/sbin/<program>: operation not permitted'
    containers/crun:
      - 'exec container process <path>: Operation not permitted'
    cri-o/cri-o:
      - 'exec /<program>: operation not permitted'
    bash:
      - 'line <n>: /usr/sbin/<program>: Operation not permitted'
      - 'exec: /usr/<program>: Operation not permitted'
      - '/opt/mssql/bin/sqlservr: Operation not permitted'
  cause: The binary has a file capability, usually NET_BIND_SERVICE, and restricted-v2 drops all capabilities. The kernel then refuses to run it. Images of Caddy, CoreDNS and ingress controllers are often built so.
  checks:
    - '`podman run --rm --entrypoint getcap <image> <binary>` shows the capability, if the image has getcap.'
  steps:
    - text: Add `NET_BIND_SERVICE` to the container's `securityContext.capabilities.add`, which restricted-v2 allows.
      hazards: [restarts]
    - Or remove it in the image with `RUN setcap -r <binary>`, and listen on a port above 1023.

- id: guide-nested-containers-denied
  kind: guide
  title: Podman or Buildah cannot create a user namespace inside a pod
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-user-namespaces.html
  errors:
    containers/buildah:
      - 'Error during unshare(CLONE_NEWUSER): Operation not permitted'
      - error writing "0 0 4294967295" to /proc/<pid>/uid_map
      - cannot set up namespace using "/usr/bin/newuidmap"
      - no subuid ranges found for user
    containers/podman:
      - 'cannot clone: Operation not permitted'
      - cannot re-exec process
    containers/storage:
      - potentially insufficient UIDs or GIDs available in user namespace
    rootless-containers/rootlesskit:
      - '[rootlesskit:parent] error: failed to'
  cause: Rootless container tools need a user namespace, subordinate IDs and the SETUID and SETGID capabilities. The restricted-v2 SCC and its seccomp profile give none of them.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep openshift.io/scc` shows the SCC.'
  steps:
    - To build images, use a BuildConfig, or the buildah task of OpenShift Pipelines under the `pipeline` account.
    - text: 'In your own pod, set `BUILDAH_ISOLATION=chroot` and `STORAGE_DRIVER=vfs`, and run as the image''s build user under an SCC that keeps SETUID and SETGID. Where the cluster has the nested-container SCC, an admin can grant it for pods with `hostUsers: false`. Avoid privileged, which is root on the node.'
      hazards: [restarts]

- id: guide-docker-socket-missing
  kind: guide
  title: The workload expects a Docker daemon, which OpenShift nodes do not have
  errors:
    moby/moby:
      - Cannot connect to the Docker daemon at unix:///var/run/docker.sock
      - 'dial unix /var/run/docker.sock: connect: no such file or directory'
    kubernetes/kubernetes:
      - 'hostPath type check failed: /var/run/docker.sock is not a socket file'
    testcontainers/testcontainers-java:
      - Could not find a valid Docker environment
    containerd/containerd:
      - 'dial unix /run/containerd/containerd.sock: connect: no such file or directory'
  cause: OpenShift runs CRI-O, so there is no docker.sock on a node or in a pod. On a workstation, the message means that Docker is not running.
  checks:
    - '`oc get nodes -o wide` shows the runtime.'
  steps:
    - Build images with a BuildConfig or Buildah, and copy them with `skopeo copy`.
    - 'For a monitoring agent, choose CRI-O in its settings. Do not mount the runtime''s socket into ordinary pods: it gives root on the node.'

- id: guide-scc-default-modified
  kind: guide
  title: A default SCC was changed, which blocks updates or breaks platform pods
  url: https://docs.okd.io/latest/authentication/managing-security-context-constraints.html
  errors:
    openshift/cluster-kube-apiserver-operator:
      - Default SecurityContextConstraints object(s) have mutated
      - DefaultSecurityContextConstraints_Mutated
  cause: Someone, or a product's installer, edited a default security context constraint, often by adding users to it.
  checks:
    - '`oc get scc <scc> -o yaml --show-managed-fields` shows who changed what.'
  steps:
    - First give the affected workloads a custom SCC, or grant the default one with `oc adm policy add-scc-to-user`. Then put the default's fields back.

- id: guide-scc-manifest-incomplete
  kind: guide
  title: A custom SCC is refused because required fields are missing
  url: https://docs.okd.io/latest/authentication/managing-security-context-constraints.html
  errors:
    kubernetes/kubernetes:
      - SecurityContextConstraints <name> is invalid <field> Required value
      - missing required field <name> in io.openshift.security.v1.SecurityContextConstraints
  cause: An SCC has no `spec`, and must state each `allowHost*` field, `allowPrivilegedContainer`, `readOnlyRootFilesystem` and its strategies at the top level.
  checks:
    - '`oc get scc restricted-v2 -o yaml` shows a complete one.'
  steps:
    - Add the fields that the message names, with restricted-v2's values unless the workload needs more.

- id: guide-scc-grant-wrong-account
  kind: guide
  title: An SCC or role was granted to a service account that does not exist
  errors:
    openshift/oc:
      - 'Warning: ServiceAccount ''<name>'' not found'
  cause: The binding was made, but no such account is in that namespace. `-z` takes the bare name and uses the current project unless `-n` is given.
  checks:
    - '`oc get serviceaccount -n <namespace>` lists them; the pod''s `serviceAccountName` says which it uses.'
  steps:
    - If a chart creates the account later, nothing is needed. Otherwise undo the grant with the matching `oc adm policy remove-` command, and repeat it with the right name and `-n`.

- id: guide-memory-lock-denied
  kind: guide
  title: A container may not lock memory or raise its limits
  errors:
    hashicorp/vault:
      - 'Failed to lock memory: cannot allocate memory'
      - unable to set CAP_SETFCAP effective capability
    bash:
      - 'ulimit: <limit> cannot modify limit: Operation not permitted'
    elastic/elasticsearch:
      - memory locking requested for <program> process but memory is not locked
      - Unable to lock JVM Memory
  cause: The restricted security context constraints (SCCs) drop the IPC_LOCK, SYS_RESOURCE and SETFCAP capabilities. Locking memory only guards against swap, which OpenShift nodes do not use by default.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep openshift.io/scc` shows the SCC.'
  steps:
    - text: 'Turn it off: `disable_mlock = true` and `SKIP_SETCAP=true` for Vault (its chart''s `global.openshift=true`), `bootstrap.memory_lock: false` for Elasticsearch and OpenSearch. Remove `ulimit` calls from the entrypoint.'
      hazards: [restarts]
