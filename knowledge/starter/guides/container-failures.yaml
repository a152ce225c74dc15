- id: guide-java-heap
  kind: guide
  title: A Java process runs out of heap or metaspace in its container
  url: https://docs.okd.io/latest/nodes/clusters/nodes-cluster-resource-configure.html
  errors:
    openjdk/jdk:
      - 'java.lang.OutOfMemoryError: Java heap space'
      - 'java.lang.OutOfMemoryError: GC overhead limit exceeded'
      - 'java.lang.OutOfMemoryError: Metaspace'
  cause: The JVM reached its own ceiling, not the container's. Unless told otherwise, it takes a quarter of the memory limit for its heap. Some older images also cap metaspace.
  checks:
    - text: '`oc exec <pod> -n <namespace> -- java -XshowSettings:vm -version` shows the default maximum heap; `oc set env pod/<pod> -n <namespace> --list | grep -i java` shows the options.'
      hazards: [prints-secret]
  steps:
    - text: Give the heap more of the limit with `-XX:MaxRAMPercentage=70` in the image's Java options, and remove a small `-Xmx` or `-XX:MaxMetaspaceSize`. Raise the memory limit if that is not enough. For an operator's pod, set both in its custom resource.
      hazards: [restarts]
    - If use grows without end, take a heap dump with `-XX:+HeapDumpOnOutOfMemoryError` and look for a leak.

- id: guide-node-heap
  kind: guide
  title: Node.js runs out of heap in its container
  errors:
    nodejs/node:
      - Allocation failed - JavaScript heap out of memory
  cause: V8 reached its own heap limit, which it derives from the container's memory limit unless `--max-old-space-size` is set. Front-end builds often need several gigabytes.
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows the memory limit and any NODE_OPTIONS.'
  steps:
    - text: Raise the memory limit, and set `NODE_OPTIONS=--max-old-space-size=<MiB>` to about three quarters of it. For a build, set both on the BuildConfig.
      hazards: [restarts]

- id: guide-cpu-level-unsupported
  kind: guide
  title: The image needs a newer CPU level than the node offers
  errors:
    glibc:
      - 'Fatal glibc error: CPU does not support x86-64-v2'
      - 'Fatal glibc error: CPU does not support x86-64-v3'
      - CPU ISA level is lower than required
    mongodb/mongo:
      - requires a CPU with AVX support
  cause: RHEL 9 and UBI 9 need x86-64-v2, and RHEL 10 needs v3. On virtual machines the hypervisor usually hides those instructions behind a generic CPU model such as kvm64 or qemu64, or an old EVC baseline.
  checks:
    - '`/lib64/ld-linux-x86-64.so.2 --help` on the host lists the supported levels.'
  steps:
    - text: Give the VM the host's CPU model, or raise the EVC baseline, then power it off and on. Drain a cluster node first. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]
    - On hardware that is really too old, use an image built on an older base, such as UBI 8.

- id: guide-shared-library-missing
  kind: guide
  title: The program in the image lacks a shared library or needs a newer glibc
  errors:
    glibc:
      - 'error while loading shared libraries: <library> cannot open shared object file'
      - version `GLIBC_<version>' not found (required by
    musl:
      - Error loading shared library <library> No such file or directory (needed by
  cause: The binary was built on another base image than the one that it runs on, or a multi-stage build left its libraries behind.
  checks:
    - '`oc debug deployment/<name> -n <namespace> -- ldd <binary>` lists what is not found.'
  steps:
    - Build and run on the same base, such as UBI 9 for both stages, and install the library in the last stage. For Go, build with `CGO_ENABLED=0`.

- id: guide-application-module-missing
  kind: guide
  title: The application's main file or a module is missing from the container
  errors:
    nodejs/node:
      - 'Error: Cannot find module <name> MODULE_NOT_FOUND'
      - 'Error: Cannot find module ''/opt/app-root/src'
    npm/cli:
      - 'npm <level> Missing script: "start"'
    openjdk/jdk:
      - 'Error: Unable to access jarfile'
      - no main manifest attribute, in
    sclorg/s2i-python-container:
      - 'ERROR: don''t know how to run your application'
  cause: The image does not hold what its start command names. The build put it elsewhere or skipped a dependency, a volume is mounted over the application's directory, or the arbitrary UID may not read it.
  checks:
    - '`oc debug deployment/<name> -n <namespace> -- ls -la <dir>` shows what is there; `oc set volume deployment/<name> -n <namespace>` lists the mounts.'
  steps:
    - Correct the path or the build's `contextDir`, and build an executable artifact. With S2I, give Node.js a `start` script, and Python an `app.py` or `APP_MODULE`.
    - text: If a volume hides the directory, mount it elsewhere, or mount single files with `subPath`.
      hazards: [restarts]

- id: guide-address-in-use
  kind: guide
  title: Two processes in the pod or on its node want the same port
  errors:
    golang/go:
      - 'listen tcp <address>: bind: address already in use'
    nodejs/node:
      - 'listen EADDRINUSE: address already in use'
    openjdk/jdk:
      - 'java.net.BindException: Address already in use'
    nginx/nginx:
      - 'bind() to <address> failed (98: Address <already> in use)'
  cause: Another process already listens on that port. All containers of a pod share one network namespace, and a `hostNetwork` pod shares the node's, where an earlier copy may still be running.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.hostNetwork} {.spec.containers[*].ports}''` shows both; for a host port, `oc debug node/<node> -- chroot /host ss -ltnp` names the holder.'
  steps:
    - text: Give one of the two another port, or keep them on different nodes. Do not move a platform component's port; move the other program.
      hazards: [restarts]

- id: guide-database-settings-missing
  kind: guide
  title: A database image exits because its password variables are not set
  errors:
    sclorg/container-common-scripts:
      - You must either specify the following environment variables
    docker-library/postgres:
      - Database is uninitialized and superuser password is not specified
    docker-library/mysql:
      - Database is uninitialized and password option is not specified
  cause: The image creates its first user from environment variables, and they are missing. Red Hat's images use other names than Docker Hub's, such as POSTGRESQL_PASSWORD for POSTGRES_PASSWORD. If it ran before, its data volume is no longer mounted.
  checks:
    - '`oc logs <pod> -n <namespace>` lists the variables that it wants; `oc set volume deployment/<name> -n <namespace>` shows whether the data''s claim is mounted.'
  steps:
    - text: For a new database, put those variables in a Secret and run `oc set env deployment/<name> -n <namespace> --from=secret/<secret>`.
      hazards: [restarts]

- id: guide-service-link-variable
  kind: guide
  title: A Service's automatic environment variable overrides the application's port setting
  url: https://kubernetes.io/docs/tutorials/services/connect-applications-service/
  errors:
    python/cpython:
      - 'invalid literal for int() with base 10: ''tcp://'
    openjdk/jdk:
      - 'NumberFormatException: For input string: "tcp://'
    golang/go:
      - 'strconv.<function>: parsing "tcp://<address>": invalid syntax'
  cause: For each Service in the project, pods get a variable such as `REDIS_PORT=tcp://172.30.0.5:6379`. The application reads a variable of that name and expects a number.
  checks:
    - '`oc debug deployment/<name> -n <namespace> -- env | grep ''_PORT=tcp''` lists them.'
  steps:
    - text: 'Set `enableServiceLinks: false` in the pod template, or set that variable yourself.'
      hazards: [restarts]

- id: guide-shared-memory-small
  kind: guide
  title: The container's /dev/shm is too small for PostgreSQL
  errors:
    postgres/postgres:
      - could not resize shared memory segment <name> No space left on device
  cause: A pod gets 64 MiB of /dev/shm, which PostgreSQL's parallel queries outgrow. The data volume is not what is full.
  checks:
    - '`oc exec <pod> -n <namespace> -- df -h /dev/shm` shows its size.'
  steps:
    - text: 'Mount an emptyDir with `medium: Memory` and a `sizeLimit` at /dev/shm. What it holds counts against the memory limit.'
      hazards: [restarts]

- id: guide-lifecycle-hook-failed
  kind: guide
  role: wrapper
  title: A container's postStart or preStop hook fails
  url: https://kubernetes.io/docs/concepts/containers/container-lifecycle-hooks/
  errors:
    kubernetes/kubernetes:
      - FailedPostStartHook
      - PostStartHookError
      - FailedPreStopHook
  cause: The hook's command failed. A failed postStart hook kills the container; it runs alongside the entrypoint, so the application may not be up yet, or may have crashed already. A failed preStop hook does not block the deletion.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].lifecycle}''` shows the hooks, and `oc logs <pod> -n <namespace> --previous` whether the application failed first.'
  steps:
    - text: Make the hook wait for what it needs and work without root, or move its work to an init container.
      hazards: [restarts]

- id: guide-working-directory-denied
  kind: guide
  title: The container cannot enter its working directory
  url: https://docs.okd.io/latest/openshift_images/create-images.html
  errors:
    opencontainers/runc:
      - 'chdir to cwd (<path>) set in config.json failed: permission denied'
    containers/crun:
      - 'crun: chdir <path> Permission denied'
  cause: The image's WORKDIR, such as /root or /home/nonroot, is open only to its owner, and OpenShift runs the container under an arbitrary UID.
  checks:
    - '`oc image info <image>` shows the working directory and user.'
  steps:
    - text: 'Set `workingDir: /` on the container, or change the image''s WORKDIR to a directory that group 0 may enter.'
      hazards: [restarts]

- id: guide-argument-list-too-long
  kind: guide
  title: The container cannot start because its environment is too large
  errors:
    opencontainers/runc:
      - 'exec <path>: argument list too long'
      - 'exec user process caused: argument list too long'
  cause: One variable exceeds the kernel's 128 KiB limit, or all together are too large. A big ConfigMap or Secret is loaded with `envFrom`, or the project has thousands of Services, each of which adds variables.
  checks:
    - '`oc get services -n <namespace> --no-headers | wc -l` counts them; `oc describe pod <pod> -n <namespace>` shows "Environment Variables from".'
  steps:
    - text: 'Mount large values as files, and set `enableServiceLinks: false` in the pod template.'
      hazards: [restarts]

- id: guide-fips-algorithm-refused
  kind: guide
  title: A program fails on a FIPS cluster because it uses a forbidden algorithm
  url: https://docs.okd.io/latest/installing/overview/installing-fips.html
  errors:
    openssl/openssl:
      - digital envelope routines <detail> disabled for FIPS
      - FATAL FIPS SELFTEST FAILURE
    golang-fips/go:
      - FIPS mode is enabled, but the required OpenSSL <part> available
    openjdk/jdk:
      - 'FIPS mode: only SunJSSE TrustManagers may be used'
  cause: Containers inherit FIPS mode from their node. The program uses MD5 or another unapproved algorithm, or its image lacks a working FIPS build of OpenSSL.
  checks:
    - '`oc exec <pod> -n <namespace> -- cat /proc/sys/crypto/fips_enabled` prints 1.'
  steps:
    - Use a release of the image that supports FIPS, built on UBI, and choose approved algorithms, such as SCRAM in place of MD5 passwords. FIPS mode cannot be turned off on an installed cluster.
  cases:
    - title: A Go program cannot load OpenSSL on a FIPS cluster
      errors:
        golang-fips/go:
          - 'opensslcrypto: can''t initialize OpenSSL'
          - 'openssl: can''t retrieve OpenSSL version'
          - FIPS mode is enabled, but the required OpenSSL backend is unavailable
      cause: In FIPS mode a binary built with Red Hat's Go toolset loads the system's OpenSSL. The image has none (distroless, ubi-micro), or one of another RHEL release than the binary was built for.
      checks:
        - '`oc debug node/<node> -- cat /proc/sys/crypto/fips_enabled` prints 1.'
      steps:
        - Use a release of the image that was rebuilt for FIPS, or go back to the last that worked. For your own, build with CGO on the same UBI release that it runs on, with openssl-libs installed. For `oc`, take the build for your RHEL version.

- id: guide-container-completes
  kind: guide
  title: The container's command finishes at once, so it is restarted forever
  url: https://docs.okd.io/latest/support/troubleshooting/investigating-pod-issues.html
  errors:
    kubernetes/kubernetes:
      - 'CrashLoopBackOff Last State: Terminated Reason: Completed Exit Code: 0'
  cause: The main process exits successfully, and a Deployment restarts whatever exits. The image only runs a shell, the server puts itself in the background, or the work is a one-off. A server that a failed liveness probe stops may also exit with 0.
  checks:
    - '`oc image info <image>` shows its entrypoint and command; `oc describe pod <pod> -n <namespace>` shows any probe failures.'
  steps:
    - text: 'Run the server in the foreground, such as `nginx -g ''daemon off;''`. Use a Job for one-off work, or `command: [sleep, infinity]` for a tools pod.'
      hazards: [restarts]

- id: guide-database-password-stale
  kind: guide
  title: The database refuses the password that the application has
  errors:
    postgres/postgres:
      - 'FATAL: password authentication failed for user'
    mysql/mysql-server:
      - 'Access denied for user <user> (using password: YES)'
  cause: The application's Secret and the database disagree. Many database images set the password only when the volume is empty, so a changed or regenerated Secret, as after reinstalling a chart over its old claim, never reaches the database.
  checks:
    - '`oc get secret,pvc -n <namespace>` shows whether the Secret is younger than the claim.'
  steps:
    - text: Restore the earlier password in the Secret, or change the user's password inside the database, which locks out its other clients, and restart the application. Check that the value has no trailing newline. Do not delete the claim, which destroys the data.
      hazards: [restarts]

- id: guide-systemd-in-container
  kind: guide
  title: An image expects systemd as its first process
  errors:
    systemd/systemd:
      - System has not been booted with systemd as init system (PID 1)
  cause: The entrypoint calls `systemctl`, and a container has no systemd. In `oc debug node`, it means that `chroot /host` was left out.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].command}''` shows the command.'
  steps:
    - Start the program itself in the foreground. On a node, run `chroot /host` first.

- id: guide-container-open-files
  kind: guide
  title: A process has used up its own file descriptors
  errors:
    golang/go:
      - 'accept4: too many open files'
      - 'socket: too many open files'
    openjdk/jdk:
      - 'java.net.SocketException: Too many open files'
      - 'java.io.IOException: Too many open files'
    nodejs/node:
      - 'EMFILE: too many open files'
  cause: The process reached its nofile limit, usually by leaking connections or files. A pod's spec has no field for that limit; it comes from CRI-O.
  checks:
    - '`oc exec <pod> -n <namespace> -- sh -c ''grep "open files" /proc/1/limits; ls /proc/1/fd | wc -l''` shows the limit and the use.'
  steps:
    - text: Mend the leak or cap the connection pool; restarting the pod gives relief. If the soft limit is below the hard one, raise it with `ulimit -n` in the entrypoint.
      hazards: [restarts]
