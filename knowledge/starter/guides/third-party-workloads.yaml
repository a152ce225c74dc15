- id: guide-host-path-read-only
  kind: guide
  title: A node agent mounts a host path that is read-only on RHCOS
  errors:
    cri-o/cri-o:
      - failed to mkdir /usr/<path> read-only file system
      - failed to mkdir /boot/<path> read-only file system
      - 'failed to mkdir /<path>: mkdir <path>: operation not permitted'
      - 'Error: failed to mkdir <path>: mkdir <path>: read-only file system'
    kubernetes/kubernetes:
      - 'MountVolume.SetUp failed for volume <volume> mkdir /usr/<path>: read-only file system'
      - 'MountVolume.SetUp failed for volume <volume> mkdir /<path>: operation not permitted'
  cause: The pod has a hostPath volume for a directory that the node lacks and cannot create. On Red Hat CoreOS /usr and /boot are read-only and / is immutable; only /etc and /var are writable, with /opt, /mnt and /usr/local linked into /var.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -A2 hostPath` lists the paths.'
  steps:
    - text: Turn on the chart's or operator's OpenShift option, remove a mount that is not needed (such as /usr/src), or move it under /var. FlexVolume plugins go in /etc/kubernetes/kubelet-plugins/volume/exec, and CNI binaries in /var/lib/cni/bin. Do not remount /usr.
      hazards: [restarts]

- id: guide-host-path-denied
  kind: guide
  title: SELinux keeps a node agent from the host's logs or sockets
  errors:
    golang/go:
      - 'open /var/log/pods/<file>: permission denied'
      - 'open /var/log/containers/<file>: permission denied'
      - 'open /var/log/pods: permission denied'
      - 'dial unix <path>/crio.sock: connect: permission denied'
      - 'dial unix <path>/kubelet.sock: connect: permission denied'
      - 'dial unix /csi/csi.sock: connect: permission denied'
      - 'listen unix /var/lib/kubelet/<path> bind: permission denied'
      - 'listen unix /csi/csi.sock: bind: permission denied'
      - 'listen unix /registration/<socket> bind: permission denied'
      - 'open /host/<file>: permission denied'
      - 'mkdir /host/<dir>: permission denied'
    fluent/fluent-bit:
      - '[input:tail:<name>] read error, check permissions'
    ruby/ruby:
      - Permission denied @ rb_sysopen - /var/log/<file>.pos
  cause: 'The pod may mount the hostPath, but SELinux confines it as container_t, which may not use the node''s files and sockets, even as root. Granting an SCC is not enough: the container must also ask for `privileged: true` or the SELinux type spc_t.'
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -E ''openshift.io/scc|privileged|runAsUser|spc_t''` shows how it runs.'
    - '`oc debug node/<node> -- chroot /host ausearch -m avc -ts recent` shows the denials.'
  steps:
    - text: 'For a trusted agent only, grant its own service account the privileged SCC with `oc adm policy add-scc-to-user privileged -z <serviceaccount> -n <namespace>`. Then give the container `runAsUser: 0` and either `seLinuxOptions.type: spc_t` or `privileged: true`. That amounts to root on the node. Do not relabel the node''s directories or turn SELinux off.'
      hazards: [restarts]

- id: guide-mount-propagation-privileged
  kind: guide
  title: A container needs to be privileged for its mounts or eBPF programs
  errors:
    kubernetes/kubernetes:
      - Bidirectional mount propagation is available only to privileged containers
    cilium/ebpf:
      - 'failed to set memlock rlimit: operation not permitted'
      - 'map create: operation not permitted'
  cause: The container is a node agent, such as a CSI plugin or an eBPF tracer, and runs without the privileges that this needs. Often its securityContext was removed to get past the restricted SCC.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -E ''openshift.io/scc|privileged''` shows how it runs.'
  steps:
    - text: 'For a trusted agent only, run `oc adm policy add-scc-to-user privileged -z <serviceaccount> -n <namespace>` for its own service account, and set `privileged: true` on that container. That amounts to root on the node.'
      hazards: [restarts]

- id: guide-kernel-headers-missing
  kind: guide
  title: An agent cannot build its kernel module, as RHCOS has no kernel headers
  url: https://docs.okd.io/latest/hardware_enablement/psap-driver-toolkit.html
  errors:
    dell/dkms:
      - Your kernel headers for kernel <version> cannot be found
    iovisor/bcc:
      - Unable to find kernel headers. Try rebuilding kernel with CONFIG_IKHEADERS
    make:
      - '/lib/modules/<version>/build: No such file or directory'
    falcosecurity/falco:
      - Unable to find a prebuilt falco
  cause: The agent builds or downloads a driver for the node's kernel. Red Hat CoreOS has no kernel-devel package by default, and each OpenShift update brings a kernel for which the vendor may have no build yet.
  checks:
    - '`oc get nodes -o wide` shows the kernel version.'
  steps:
    - text: Switch the agent to its CO-RE or modern eBPF driver, which needs no headers, or update it to a release that supports this OpenShift version.
      hazards: [restarts]
    - Otherwise build the module with the Driver Toolkit image and load it with the Kernel Module Management operator.

- id: guide-dns-service-name
  kind: guide
  title: A chart expects kube-dns, but OpenShift's DNS service is dns-default
  errors:
    nginx/nginx:
      - host not found in resolver "kube-dns.kube-system.svc
    kubernetes/kubernetes:
      - services "kube-dns" not found
    golang/go:
      - lookup kube-dns.kube-system.svc <server> no such host
  cause: OpenShift has no kube-dns or coredns Service in kube-system. Its cluster DNS is dns-default in openshift-dns, whose pods listen on port 5353.
  checks:
    - '`oc get service dns-default -n openshift-dns` shows it.'
  steps:
    - text: 'Set the chart''s resolver to `dns-default.openshift-dns.svc.cluster.local`. In Grafana''s Loki, Mimir and Tempo charts that is `global.dnsService: dns-default` and `global.dnsNamespace: openshift-dns`.'
      hazards: [restarts]

- id: guide-nginx-upstream-name
  kind: guide
  title: nginx cannot resolve an upstream's name and exits
  errors:
    nginx/nginx:
      - host not found in upstream
  cause: nginx resolves each upstream once, at start. The Service has another name, is in another namespace or does not exist yet, or an egress policy blocks DNS, which on OpenShift needs port 5353 in openshift-dns.
  checks:
    - '`oc get service,networkpolicy -n <namespace>` shows the names and any policy.'
  steps:
    - Create the Service first, or name it as `<service>.<its-namespace>.svc.cluster.local`. If an egress policy already selects the pod, add a rule to it for openshift-dns on UDP and TCP 5353.

- id: guide-host-port-reserved
  kind: guide
  title: A chart's node exporter cannot start because OpenShift's own holds port 9100
  errors:
    golang/go:
      - 'listen tcp <address>:9100: bind: address already in use'
      - 'listen tcp :9100: bind: address already in use'
  cause: OpenShift's monitoring already runs node-exporter on every node's port 9100, and a second one on the host network cannot bind it.
  checks:
    - '`oc get daemonset -A | grep node-exporter` lists both.'
  steps:
    - 'Turn the chart''s off (`nodeExporter.enabled: false` in kube-prometheus-stack) and use the platform''s metrics, or give it a port that is free on the nodes. Leave OpenShift''s alone.'

- id: guide-kubelet-scrape-certificate
  kind: guide
  title: An agent does not trust the kubelet's certificate
  errors:
    golang/go:
      - 'Get "https://<node>:10250/metrics <detail> x509: certificate signed by unknown authority'
      - 'Get "https://<node>:10250/stats <detail> x509: certificate signed by unknown authority'
      - 'Get "https://<node>:10250/pods <detail> x509: certificate signed by unknown authority'
    DataDog/datadog-agent:
      - impossible to reach Kubelet with host
  cause: On OpenShift a signer of its own issues the kubelets' serving certificates, and the service account's ca.crt does not include it.
  checks:
    - '`oc get configmap kubelet-serving-ca -n openshift-config-managed` shows the CA''s config map.'
  steps:
    - text: 'Point the agent''s kubelet CA setting at that bundle, or at /etc/kubernetes/kubelet-ca.crt on the node. A copy must be refreshed, as the CA rotates. Turning verification off (`insecure_skip_verify`, `tlsVerify: false`) also works, but exposes the agent''s token to an impostor.'
      hazards: [restarts]

- id: guide-cookie-file-mode
  kind: guide
  title: A program refuses its key or cookie file because fsGroup made it readable by the group
  errors:
    rabbitmq/rabbitmq-server:
      - Cookie file <path> must be accessible by owner only
    postgres/postgres:
      - private key file <path> has group or world access
    mongodb/mongo:
      - permissions on <keyfile> are too open
  cause: OpenShift gives each pod an fsGroup, and the kubelet adds group permissions to the files of its volumes at every mount. The program wants a file that only its owner can read.
  checks:
    - '`oc debug pod/<pod> -n <namespace> -- ls -lL <file>` shows the mode.'
  steps:
    - text: 'For a Secret, try `defaultMode: 0400`. If the program still refuses, have an init container copy the file to an emptyDir and run `chmod 600` on the copy.'
      hazards: [restarts]
    - text: 'For a file on a claim, run `chmod 600` on it at start, and set `fsGroupChangePolicy: OnRootMismatch` in the pod''s securityContext.'
      hazards: [restarts]

- id: guide-platform-crd-conflict
  kind: guide
  title: A chart tries to install CRDs that OpenShift already manages
  errors:
    kubernetes/kubernetes:
      - conflict with "cluster-version-operator"
      - conflicts with "cluster-version-operator"
    helm/helm:
      - CustomResourceDefinition "<name>.monitoring.coreos.com" in namespace "" exists and cannot be imported into the current release
      - CustomResourceDefinition "<name>.snapshot.storage.k8s.io" in namespace "" exists and cannot be imported into the current release
  cause: OpenShift ships the Prometheus Operator's and the volume snapshot CRDs itself, and the cluster version operator puts back any change to what it manages.
  checks:
    - '`oc get crd <name> -o yaml --show-managed-fields | grep manager:` shows who manages it.'
  steps:
    - 'If Helm or Argo CD already tracks these CRDs, annotate them `helm.sh/resource-policy=keep` or `argocd.argoproj.io/sync-options=Prune=false`, since it deletes what it no longer installs. Then turn off the chart''s CRDs (`crds.enabled: false` or `--skip-crds`) and its snapshot controller, and use a chart version that fits the cluster''s. Never force, adopt or delete these CRDs: deleting one removes every such object, the platform''s included.'

- id: guide-olm-installed-twice
  kind: guide
  title: OLM is being installed on a cluster that already has it
  errors:
    operator-framework/operator-sdk:
      - 'detected existing OLM resources: OLM must be completely uninstalled before installation'
      - 'Failed to get OLM status: no existing installation found'
  cause: OpenShift includes OLM, in openshift-operator-lifecycle-manager. Upstream instructions assume the namespaces olm and operators and the catalog operatorhubio-catalog, none of which exist here.
  checks:
    - '`oc get co operator-lifecycle-manager` shows OpenShift''s.'
  steps:
    - 'Skip that step, and subscribe with `source: community-operators` and `sourceNamespace: openshift-marketplace`. Never run `operator-sdk olm uninstall` here: it deletes OLM''s CRDs and every operator with them.'

- id: guide-browser-sandbox-denied
  kind: guide
  title: Chromium cannot start its sandbox in a pod
  errors:
    chromium:
      - 'Failed to move to new namespace: PID namespaces supported, Network namespace supported, but failed'
      - No usable sandbox!
      - 'chrome_crashpad_handler: --database is required'
  cause: Chromium's sandbox needs user namespaces, which the default seccomp profile blocks, and its crash handler needs a writable home, which the arbitrary UID lacks.
  checks:
    - '`oc exec <pod> -n <namespace> -- sh -c ''id; ls -ld $HOME''` shows both.'
  steps:
    - text: Set `HOME`, `XDG_CONFIG_HOME` and `XDG_CACHE_HOME` to /tmp. For trusted pages only, start it with `--no-sandbox`.
      hazards: [restarts]

- id: guide-apparmor-unavailable
  kind: guide
  title: A pod asks for AppArmor, but OpenShift nodes use SELinux
  errors:
    kubernetes/kubernetes:
      - 'Cannot enforce AppArmor: AppArmor is not enabled on the host'
  cause: The pod has an AppArmor annotation or `appArmorProfile`, and the kubelet refuses it because RHCOS has no AppArmor.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -i apparmor` shows where.'
  steps:
    - text: Remove it from the manifest, or turn off the chart's AppArmor option.
      hazards: [restarts]

- id: guide-cgroup-v2-unaware
  kind: guide
  title: A program expects cgroup v1, and the nodes use cgroup v2
  errors:
    openjdk/jdk:
      - CgroupInfo.getMountPoint()" because "anyController" is null
    coreutils/coreutils:
      - '/sys/fs/cgroup/memory/memory.limit_in_bytes: No such file or directory'
      - '/sys/fs/cgroup/cpu/cpu.cfs_quota_us: No such file or directory'
  cause: New clusters use cgroup v2 from 4.14, and all do from 4.19. Old runtimes and start scripts read cgroup v1 files; they crash, or size their heap by the node's memory and are OOM-killed.
  checks:
    - '`oc exec <pod> -n <namespace> -- stat -fc %T /sys/fs/cgroup` prints cgroup2fs.'
  steps:
    - text: Update the image to a current JDK or runtime, and have scripts read /sys/fs/cgroup/memory.max. Meanwhile set the heap size yourself; for Java, `-XX:-UseContainerSupport` with `-Xmx`.
      hazards: [restarts]

- id: guide-iptables-legacy-missing
  kind: guide
  title: A container uses legacy iptables, which the node's kernel has not loaded
  errors:
    iptables:
      - can't initialize iptables table <table> Table does not exist (do you need to insmod?)
      - 'iptables-restore: unable to initialize table'
  cause: RHCOS uses nftables, and does not load the legacy ip_tables modules. The image calls iptables-legacy, or runs without NET_ADMIN.
  checks:
    - '`oc debug node/<node> -- chroot /host lsmod | grep -E ''ip_tables|nf_tables''` shows what is loaded.'
  steps:
    - text: Switch the product to its nftables backend (iptables-nft), or for a service mesh to its CNI plugin, which needs no privileged init container.
      hazards: [restarts]

- id: guide-ipv6-unavailable
  kind: guide
  title: A workload asks for IPv6 on a cluster that has only IPv4
  errors:
    kubernetes/kubernetes:
      - 'spec.ipFamilies[<n>]: Invalid value: "IPv6": not configured on this cluster'
      - this cluster is not configured for dual-stack services
    nginx/nginx:
      - 'socket() [::]:<port> failed (97: Address family not supported by protocol)'
  cause: The Service requires an IP family that the cluster lacks, or the server listens on [::] while the node's kernel has IPv6 turned off.
  checks:
    - '`oc get network.config cluster -o jsonpath=''{.status.serviceNetwork}''` shows the families.'
  steps:
    - text: 'Use `ipFamilyPolicy: PreferDualStack` without `ipFamilies`, or turn off the chart''s IPv6 option and listen on 0.0.0.0.'
      hazards: [restarts]

- id: guide-host-header-refused
  kind: guide
  title: An application refuses the route's or the probe's host name
  errors:
    django/django:
      - 'Invalid HTTP_HOST header: <host> You may need to add <host> to ALLOWED_HOSTS'
    vitejs/vite:
      - Blocked request. This host <host> is not allowed
  cause: The application accepts only listed Host headers. A route sends its own host name, and a probe sends the pod's IP address.
  checks:
    - '`oc get route -n <namespace>` shows the host.'
  steps:
    - text: Add the route's host to the application's allowed hosts, and give each probe a `Host` entry under `httpHeaders`.
      hazards: [restarts]

- id: guide-token-mount-conflict
  kind: guide
  title: A volume at /run/secrets keeps the service account token from being mounted
  errors:
    opencontainers/runc:
      - error mounting <source> to rootfs at "/var/run/secrets/kubernetes.io/serviceaccount" <detail> read-only file system
    containers/crun:
      - 'mkdir `/run/secrets/kubernetes.io`: Read-only file system'
  cause: The pod mounts a Secret or another read-only volume at /run/secrets or /var/run/secrets, as Docker Compose does, so the runtime cannot create the token's mount point beneath it.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep mountPath` shows it.'
  steps:
    - text: Mount it at a subdirectory, such as /run/secrets/app, or file by file with `subPath`.
      hazards: [restarts]

- id: guide-config-file-owner
  kind: guide
  title: A program refuses a configuration file that its UID does not own
  errors:
    elastic/beats:
      - must be owned by the user identifier <uid> or root
      - can only be writable by the owner but the permissions are
  cause: Beats insist that their configuration belongs to root or the running user, and that only the owner can write it. Under OpenShift's arbitrary UID and fsGroup it does not.
  checks:
    - '`oc debug pod/<pod> -n <namespace> -- ls -lnL <file>` shows the owner and mode.'
  steps:
    - text: 'Mount the file from a ConfigMap with `defaultMode: 0640`, or start the program with `--strict.perms=false`.'
      hazards: [restarts]
