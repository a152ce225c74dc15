- id: guide-control-plane-node-not-ready
  kind: guide
  role: consequence
  title: Control plane operators are degraded because a control plane node is NotReady
  url: https://docs.okd.io/latest/support/troubleshooting/verifying-node-health.html
  component: kube-apiserver
  errors:
    openshift/library-go:
      - 'The master nodes not ready: node <node> not ready since'
      - 'NodeControllerDegraded: The master nodes not ready'
  cause: 'The etcd, kube-apiserver, kube-controller-manager and kube-scheduler operators all report the same thing: one control plane node is NotReady. The fault is on that node, and the reason in brackets is its Ready condition. For some minutes during an update, it is only rebooting.'
  checks:
    - Run `oc get nodes -l node-role.kubernetes.io/master`, `oc get mcp master` and `oc get csr`. Look for an update in progress or Pending requests.
    - Run `ssh core@<node> 'systemctl status kubelet crio; sudo journalctl -u kubelet -n 50'`.
  steps:
    - If the master pool is updating, wait 15 minutes. Do not drain or reboot another control plane node meanwhile.
    - Power the node on, restore its route to api-int on port 6443, or approve its own Pending requests with `oc adm certificate approve <csr>`. The operators recover by themselves.
    - text: If the machine is lost for good, back up etcd on a healthy node and replace the machine by the procedure for an unhealthy etcd member.
      hazards: [deletes]

- id: guide-static-pod-missing-operand
  kind: guide
  role: wrapper
  title: A control plane static pod is missing on a node
  component: kube-apiserver
  errors:
    openshift/library-go:
      - 'GuardControllerDegraded: Missing operand on node'
      - Missing operand on node <node>
      - Missing PodIP in operand <pod> on node
  cause: The operator expects its static pod on that control plane node and finds none. This is normal for some minutes during installation or after a node is replaced. If it lasts, the installer pod that writes the manifest has not finished there, usually because the node's network or kubelet is not working.
  checks:
    - Run `oc get pods -A -o wide --field-selector spec.nodeName=<node> | grep -E 'installer|etcd|kube-'` and describe the newest installer pod that is not Completed.
    - Run `ssh core@<node> 'ls /etc/kubernetes/manifests; sudo crictl ps -a'` to see whether the manifest arrived and its containers start.
  steps:
    - If the cluster is still installing or revisions still advance, wait.
    - 'Mend what the installer pod''s events or log name: an image pull, the pod network, or a Pending CSR. The operator retries.'
    - text: If no installer runs and the other control plane nodes are healthy, start a new revision with `oc patch <kubeapiserver-or-other-operator> cluster --type=merge -p '{"spec":{"forceRedeploymentReason":"<unique-text>"}}'`. That component restarts on each node in turn.
      hazards: [restarts]

- id: guide-static-pod-did-not-show-up
  kind: guide
  role: wrapper
  title: The kubelet did not start a new revision of a control plane static pod
  component: kube-apiserver
  errors:
    openshift/library-go:
      - static pod lifecycle failure - static pod <pod> didn't show up, waited
      - static pod <pod> for revision <number> on node <node> didn't show up, waited
  cause: The installer wrote the new manifest, but the kubelet on that node did not report the pod in time. The kubelet is overloaded or stuck stopping the old pod, or cannot register it with the API. Often it clears by itself.
  checks:
    - Run `oc get pods -n <namespace> -o wide -L revision` and compare the nodes' revisions.
    - Run `oc adm node-logs <node> -u kubelet --tail=200` and look for the pod's name.
  steps:
    - Wait 15 minutes, for the operator retries.
    - text: If the other control plane nodes are healthy, run `sudo systemctl restart kubelet` on that node. The kubelet reads the manifest again and replaces the pod.
      hazards: [restarts]

- id: guide-static-pod-installer-failed
  kind: guide
  role: wrapper
  title: An installer pod for a control plane component fails or cannot start
  component: kube-apiserver
  errors:
    openshift/library-go:
      - NodeInstallerDegraded <count> nodes are failing on revision
      - Pod <pod> on node <node> observed degraded networking
      - 'InstallerPodContainerWaitingDegraded: Pod <pod> on node <node> container "installer" is waiting since'
      - 'InstallerPodPendingDegraded: Pod <pod> on node <node> is Pending since'
  cause: New revisions of etcd, the API server, the controller manager and the scheduler are copied to each node by an installer pod, and one failed or cannot start. It needs the pod network and the API's service address, so the usual cause is that node's network plugin, followed by a full disk. The old revision keeps running.
  checks:
    - Run `oc get pods -n <namespace> -l app=installer -o wide`, then `oc describe pod` and `oc logs` on the newest that is not Completed.
    - Run `oc get pods -n openshift-ovn-kubernetes -o wide` and look at that node's pod.
  steps:
    - Mend the error in the installer's events or log. The operator retries with a growing delay. Old installer pods in Error are harmless once a later one has completed.
    - text: If it has stopped retrying and all control plane nodes are Ready with the component healthy on each, run `oc patch <kubeapiserver-or-other-operator> cluster --type=merge -p '{"spec":{"forceRedeploymentReason":"<unique-text>"}}'`. That component restarts on each node in turn.
      hazards: [restarts]

- id: guide-static-pod-crashing
  kind: guide
  title: A control plane static pod's container keeps failing
  component: kube-apiserver
  errors:
    openshift/library-go:
      - 'StaticPodsDegraded: pod/<pod> container <name> is waiting'
      - 'StaticPodsDegraded: pod/<pod> container <name> is terminated'
      - 'StaticPodsDegraded: pod/<pod> container <name> is not ready'
      - a static pod <pod> was rolled back to revision
  cause: 'A container of the named static pod exits or never becomes ready. On one node, suspect that node: memory, disk, or its path to etcd and api-int. On each node in turn, suspect the last configuration change. The controller manager and scheduler also exit whenever they lose their lease to a slow API.'
  checks:
    - Run `oc logs -n <namespace> <pod> -c <container> --previous --tail=50`. With the API down, use `sudo crictl ps -a` and `sudo crictl logs <container-id>` on the node.
    - Run `oc get co etcd kube-apiserver` and `oc adm top nodes`. Mend etcd first if it is degraded too.
  steps:
    - Paste the container's last error for a specific answer. Deleting the pod with `oc` does not restart a static pod, and edits to its manifest are overwritten.
    - text: If it began with a change to `apiserver/cluster`, `scheduler/cluster` or an unsupported override, undo that change. A new revision rolls out node by node.
      hazards: [restarts]

- id: guide-static-pod-missing-resources
  kind: guide
  title: A control plane operator cannot roll out because a secret or config map is missing
  component: kube-apiserver
  errors:
    openshift/library-go:
      - 'InstallerControllerDegraded: missing required resources'
      - 'missing required resources: <list> configmaps'
      - 'missing required resources: <list> secrets'
      - 'RevisionControllerDegraded: configmap <name> not found'
      - 'RevisionControllerDegraded: configmaps <name> not found'
      - 'RevisionControllerDegraded: secret <name> not found'
      - 'RevisionControllerDegraded: secrets <name> not found'
  cause: A new revision needs secrets and config maps that do not exist yet. For a few minutes during installation that is normal. Later it means that someone deleted one, or that the operator which supplies it, such as etcd or service-ca, is not working.
  checks:
    - Run `oc get co etcd service-ca kube-apiserver authentication`, and read the degraded operator's log for the name that is missing.
  steps:
    - During installation, wait, and mend any control plane node that has not joined.
    - Mend the supplying operator, or recreate a secret of your own that the configuration names in openshift-config. Do not write the operator's generated secrets by hand.

- id: guide-static-pod-revision-progressing
  kind: guide
  role: side-remark
  title: A control plane component is rolling out a new revision
  component: kube-apiserver
  errors:
    openshift/library-go:
      - NodeInstallerProgressing <counts> nodes have achieved new revision
  cause: This is routine. After a configuration change or a certificate rotation, the component restarts on one control plane node at a time, which takes about five minutes a node for the API server. It is a fault only if the numbers stand still for half an hour or the revision keeps rising.
  checks:
    - Run `oc get pods -n openshift-kube-apiserver -o wide -L revision`, or the same in the component's namespace, and look for an installer that is not Completed.
    - Run `oc get events -n openshift-kube-apiserver-operator | grep -i revision` for what triggers each revision.
  steps:
    - Wait, and do not reboot control plane nodes meanwhile.
    - If revisions never end, stop the tool that keeps rewriting the secret or config map which the events name.

- id: guide-apiserver-replica-unavailable
  kind: guide
  role: wrapper
  title: An OpenShift API server replica is unavailable
  component: openshift-apiserver
  errors:
    openshift/library-go:
      - APIServerDeploymentDegraded <count> requested instances are unavailable for apiserver.openshift-apiserver
      - requested instances are unavailable for apiserver.openshift-apiserver
      - no apiserver.openshift-apiserver pods available on any node
  cause: openshift-apiserver runs one pod on each control plane node, and the words in brackets give the missing pod's state. Pending means that a control plane node is cordoned or NotReady, as in every update. A crashing or unready container usually cannot reach etcd or the Kubernetes API over the pod network.
  checks:
    - Run `oc get nodes -l node-role.kubernetes.io/master` and `oc get pods -A -l apiserver=true -o wide`.
    - Run `oc logs -n openshift-apiserver <name> -c openshift-apiserver --tail=50`, and look for etcd or DNS timeouts.
  steps:
    - If the master pool is updating, wait. If a node was left cordoned after maintenance, run `oc adm uncordon <control-plane-node>`.
    - Otherwise mend etcd or that node's network plugin first. The operator recovers by itself.

- id: guide-openshift-api-services-unavailable
  kind: guide
  role: wrapper
  title: OpenShift's own APIs are unavailable because the API server cannot reach their pods
  component: openshift-apiserver
  errors:
    openshift/library-go:
      - APIServicesAvailable <group> an attempt failed with statusCode = 503
      - 'APIServicesAvailable: apiservices.apiregistration.k8s.io <group> not available'
      - 'APIServicesAvailable: PreconditionNotReady'
      - 'APIServicesAvailable <group> is not ready: 503'
  cause: Routes, projects, images and users are served by openshift-apiserver and oauth-apiserver pods, which kube-apiserver reaches over the pod network. Either those pods are not ready, or overlay traffic between control plane nodes is lost. If the failing groups change from minute to minute, suspect the overlay.
  checks:
    - Run `oc get apiservice | grep False` and `oc get pods -A -l apiserver=true -o wide`.
    - From each control plane node, run `curl -k -m 5 https://<apiserver-pod-ip>:8443/healthz` for each pod. Timeouts only across nodes show an overlay fault.
  steps:
    - If the pods are not ready, read their logs and mend etcd or their node.
    - If only traffic across nodes fails, allow UDP 6081 between the nodes, and check the MTU and any hypervisor firewall or checksum offload fault. Do not delete OpenShift's APIService objects.

- id: guide-api-error-budget-burn
  kind: guide
  title: The API server answers too many requests slowly or with errors
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/KubeAPIErrorBudgetBurn.md
  component: kube-apiserver
  errors:
    openshift/cluster-kube-apiserver-operator:
      - KubeAPIErrorBudgetBurn
      - The API server is burning too much error budget
  cause: Too large a share of API requests is slow or ends in 5xx. The usual causes are slow etcd disks, control plane nodes short of CPU or memory, a failing webhook or aggregated API, and a client that lists everything too often. After an installation or update it can fire for some hours and fade.
  checks:
    - Open the console's API Performance and etcd dashboards. Look for fsync over 10 ms, and for the resource with the most 5xx answers.
    - Run `oc adm top nodes -l node-role.kubernetes.io/master` and `oc get apiservice | grep False`.
  steps:
    - Mend the failing webhook or API service, or slow the client that `oc get apirequestcounts <resource> -o yaml` shows at the top.
    - text: If etcd or the nodes are saturated, give the control plane faster disks or larger machines, one node at a time and only while all etcd members are healthy.
      hazards: [restarts]

- id: guide-control-plane-overloaded
  kind: guide
  title: Control plane nodes are short of CPU or memory
  url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/ExtremelyHighIndividualControlPlaneMemory.md
  component: kube-apiserver
  errors:
    openshift/cluster-kube-apiserver-operator:
      - ExtremelyHighIndividualControlPlaneCPU
      - HighOverallControlPlaneCPU
      - CPU utilization across all <count> control plane nodes is higher than
      - Extreme CPU pressure can cause slow serialization and poor performance from the kube-apiserver and etcd
    openshift/machine-config-operator:
      - ExtremelyHighIndividualControlPlaneMemory
      - HighOverallControlPlaneMemory
  cause: The control plane is too small for its load, so the loss of one node, as in any update, would overload the others. Very many secrets, config maps or operators, or a client that keeps listing them, drive kube-apiserver's use. On a compact cluster, workloads compete too.
  checks:
    - Run `oc adm top nodes -l node-role.kubernetes.io/master` and `oc adm top pods -A --sort-by=memory | head -20`.
    - Run `oc get --raw /metrics | grep -E '^apiserver_(storage|resource)_objects' | sort -gk2 | tail -20` for the most numerous objects.
  steps:
    - Put off updates and reboots. Stop the client or job that creates the load, and move workloads off the control plane.
    - text: Back up etcd, then enlarge the control plane machines one at a time, waiting for all etcd members to be healthy in between.
      hazards: [restarts]

- id: guide-kube-apiserver-webhook-condition
  kind: guide
  title: The kube-apiserver operator reports a webhook whose service is missing or unreachable
  component: kube-apiserver
  errors:
    openshift/cluster-kube-apiserver-operator:
      - ValidatingAdmissionWebhookConfigurationError <webhook> unable to find service
      - MutatingAdmissionWebhookConfigurationError <webhook> unable to find service
      - WebhookServiceConnectionError
      - WebhookServiceNotFound
      - WebhookServiceNotReady
      - AdmissionWebhookMatchesVirtualResource
  cause: The operator probes every webhook, and the one that it names has no service, does not answer, or has a wrong CA bundle. It is usually left over from an uninstalled product. VirtualResourceAdmissionError means instead that a webhook's wildcard rule also catches access reviews and similar requests.
  checks:
    - Run `oc get validatingwebhookconfigurations,mutatingwebhookconfigurations` and read the named webhook's `clientConfig.service` and `rules`.
  steps:
    - If the product is still in use, get its webhook pods running, or narrow its rules through the product's own settings.
    - text: 'If the product is gone, save its webhook configuration and delete that object. Whatever it enforced is no longer enforced. For a conversion webhook, reinstall the product: deleting the CRD deletes all its objects.'
      hazards: [deletes]

- id: guide-kube-apiserver-named-certificate
  kind: guide
  title: The API server's custom certificate secret is missing or unusable
  url: https://docs.okd.io/latest/security/certificates/api-server.html
  component: kube-apiserver
  errors:
    openshift/cluster-kube-apiserver-operator:
      - spec.servingCerts.namedCertificates <index> servingCertificate.name cannot be empty
      - ObserveNamedCertificatesFailed
    kubernetes/kubernetes:
      - failed to load SNI cert and key
  cause: '`apiserver/cluster` has a named certificate that cannot be used. Its secret is unnamed or not in openshift-config, lacks tls.crt or tls.key, or holds a key that does not match.'
  checks:
    - Run `oc get apiserver cluster -o jsonpath='{.spec.servingCerts}'` and `oc describe secret <name> -n openshift-config`.
  steps:
    - text: 'Create the secret with `oc create secret tls <name> --cert=<chain.crt> --key=<key> -n openshift-config`, or correct the name. The API servers restart in turn. Never list api-int among the names: the nodes would stop trusting the API.'
      hazards: [restarts]

- id: guide-audit-log-errors
  kind: guide
  title: An API server cannot write its audit log
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/AuditLogError.md
  component: kube-apiserver
  errors:
    openshift/cluster-kube-apiserver-operator:
      - AuditLogError
      - An API Server had an error writing to an audit log
  cause: An API server failed to write audit events, so some are lost. Usually /var/log on a control plane node is full, or the log file's permissions or attributes were changed.
  checks:
    - On the node, run `df -h /var/log` and `sudo ls -l /var/log/kube-apiserver /var/log/openshift-apiserver /var/log/oauth-apiserver`.
  steps:
    - Free the disk or restore the files' mode 0600. Remove nothing under /var/lib, which holds etcd's data. If nobody can explain a changed file, tell your security team before you alter it.

- id: guide-garbage-collector-degraded
  kind: guide
  title: kube-controller-manager is degraded because it cannot query monitoring
  component: kube-controller-manager
  errors:
    openshift/cluster-kube-controller-manager-operator:
      - 'GarbageCollectorDegraded: error fetching rules'
      - 'GarbageCollectorDegraded: error querying alerts'
      - 'GarbageCollectorDegraded: error fetching rules <url> lookup thanos-querier.openshift-monitoring.svc on <server> no such host'
      - 'GarbageCollectorDegraded: error fetching rules <url> thanos-querier.openshift-monitoring.svc <details> connection refused'
  cause: The operator asks Thanos Querier whether a garbage collector alert fires, and cannot reach it. The controller manager itself is fine. Monitoring or cluster DNS is down, or during installation has no worker node to run on yet.
  checks:
    - Run `oc get co monitoring dns ingress`, `oc get nodes` and `oc get pods -n openshift-monitoring`.
  steps:
    - Get the workers Ready and mend the monitoring or DNS operator. This condition then clears by itself.

- id: guide-garbage-collector-sync-failed
  kind: guide
  title: The garbage collector cannot sync because an API is broken
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/GarbageCollectorSyncFailed.md
  component: kube-controller-manager
  errors:
    openshift/cluster-kube-controller-manager-operator:
      - GarbageCollectorSyncFailed
    kubernetes/kubernetes:
      - timed out waiting for dependency graph builder sync during GC sync
      - unable to sync caches for garbage collector
  cause: The garbage collector must list every kind of object, and one cannot be listed. Usually a CRD's conversion webhook or an aggregated API was left behind by an uninstalled operator. Meanwhile dependents of deleted objects may stay.
  checks:
    - Run `oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager -c kube-controller-manager --tail=500 | grep -i 'failed to list'` for the kind.
    - Run `oc get apiservice | grep False`.
  steps:
    - text: Restore the webhook or API service, by reinstalling its operator if need be. Collection resumes by itself, and then deletes all the dependents that were waiting.
      hazards: [deletes]

- id: guide-pod-security-violation-alert
  kind: guide
  title: The PodSecurityViolation alert reports workloads that would fail pod security admission
  url: https://docs.okd.io/latest/authentication/understanding-and-managing-pod-security-admission.html
  component: kube-apiserver
  errors:
    openshift/cluster-kube-apiserver-operator:
      - PodSecurityViolation <details> was created somewhere in the cluster but it did not match the PodSecurity
      - One or more workloads users created in the cluster don't match their Pod Security profile
  cause: 'Some workload exceeds the pod security level that its namespace audits. The alert is informational: the workload was admitted and runs.'
  checks:
    - Run `oc adm node-logs --role=master --path=kube-apiserver/audit.log | grep pod-security.kubernetes.io/audit-violations | tail` for the namespace and the rule.
  steps:
    - Give the workload a security context that fits the level, or label its namespace with the level that it really needs.

- id: guide-insights-cannot-report
  kind: guide
  title: The Insights operator cannot upload its report
  url: https://docs.okd.io/latest/support/remote_health_monitoring/remote-health-reporting.html
  component: insights
  errors:
    openshift/insights-operator:
      - 'Unable to report: unable to build request to connect to Insights server'
      - unable to build request to connect to Insights server
      - 'Unable to report: gateway server reported unexpected error code'
  cause: The operator cannot reach console.redhat.com, or the service answers with an error. A firewall, proxy or DNS is in the way, or the cluster is disconnected. Workloads are not affected.
  checks:
    - Run `oc logs -n openshift-insights deploy/insights-operator --tail=50` and read the end of the error.
  steps:
    - text: Allow HTTPS to console.redhat.com, and add an intercepting proxy's CA to the cluster's trusted bundle, which can restart node services or reboot the nodes. A 5xx answer passes by itself.
      hazards: [restarts]
    - text: On a disconnected cluster, remove only the `cloud.openshift.com` entry from the global pull secret, after saving a private copy. That turns off Insights and Telemetry.
      hazards: [prints-secret]
  cases:
    - title: Red Hat refuses the Insights operator's token
      errors:
        openshift/insights-operator:
          - your Red Hat account is not enabled for remote support or your token has expired
          - 'Reporting was not allowed: your Red Hat account is not enabled'
          - gateway server <url> returned 401
      cause: The `cloud.openshift.com` token in the global pull secret is no longer valid, often because its owner's account was closed or the cluster was transferred.
      checks:
        - Run `oc describe co insights`, and check the cluster's owner at console.redhat.com/openshift.
      steps:
        - text: Download the present owner's pull secret, merge into it every other entry of the cluster's secret, such as a mirror's or ARO's, and run `oc set data secret/pull-secret -n openshift-config --from-file=.dockerconfigjson=<file>`. Keep a private copy of the old one.
          hazards: [prints-secret]

- id: guide-insights-sca-certificates
  kind: guide
  title: The Insights operator cannot fetch entitlement certificates
  url: https://docs.okd.io/latest/support/remote_health_monitoring/insights-operator-simple-access.html
  component: insights
  errors:
    openshift/insights-operator:
      - Failed to pull SCA certs from
      - SimpleContentAccessNotAvailable
      - Simple content access (SCA) is not enabled
  cause: The operator could not get Simple Content Access certificates from api.openshift.com. A 404 means that the organization has none enabled, and a timeout means a firewall or proxy. Only builds that install RHEL packages need them.
  checks:
    - Run `oc describe co insights` and read the SCAAvailable condition.
  steps:
    - If you need entitled builds, enable Simple Content Access for the organization and allow HTTPS to api.openshift.com. The operator tries again every eight hours.
    - 'Otherwise set `disabled: true` under `sca` in config.yaml of the insights-config config map in openshift-insights (4.15 and later).'

- id: guide-samples-imports-failing
  kind: guide
  title: The samples operator cannot import its image streams
  url: https://docs.okd.io/latest/openshift_images/samples-operator-alt-registry.html
  component: samples
  errors:
    openshift/cluster-samples-operator:
      - Samples installation in error at <version> FailedImageImports
      - FailedImageImports
      - SamplesImagestreamImportFailing
      - SamplesRetriesMissingOnImagestreamImportFailing
      - Samples operator is detecting problems with imagestream image imports
      - SamplesTBRInaccessibleOnBoot
  cause: The sample image streams in the openshift namespace cannot be imported from registry.redhat.io. The cluster is disconnected or behind a proxy, the pull secret lacks that registry, or the allowed registries exclude it. Only the samples are affected.
  checks:
    - Run `oc get configs.samples.operator.openshift.io cluster -o yaml` for the failing streams, and `oc describe is <name> -n openshift` for the registry's error.
  steps:
    - Mend the access, or set `spec.samplesRegistry` to your mirror and list the streams that you do not mirror in `spec.skippedImagestreams`.
    - text: If nobody uses the samples, run `oc patch configs.samples.operator.openshift.io cluster --type=merge -p '{"spec":{"managementState":"Removed"}}'`. That deletes the sample streams and templates, and breaks builds that refer to them.
      hazards: [deletes]

- id: guide-marketplace-catalog-not-ready
  kind: guide
  title: A default OperatorHub catalog is not ready
  url: https://docs.okd.io/latest/operators/admin/olm-restricted-networks.html
  component: marketplace
  errors:
    operator-framework/operator-marketplace:
      - OperatorHubSourceError
      - Operators shipped via the <name> source are not available for installation until the issue is fixed
  cause: The pod of a default catalog does not serve, usually because it cannot pull its index from registry.redhat.io. Installed operators keep running, but none can be installed or upgraded.
  checks:
    - Run `oc get catalogsource,pods -n openshift-marketplace`, and describe the pod that is not Ready.
  steps:
    - Mend the global pull secret, proxy or firewall for registry.redhat.io.
    - text: On a disconnected cluster, run `oc patch operatorhub cluster --type=merge -p '{"spec":{"disableAllDefaultSources":true}}'`. The default catalogs are removed, so point subscriptions at your mirrored catalog.
      hazards: [deletes]

- id: guide-node-tuning-profile-degraded
  kind: guide
  title: A Tuned profile is applied with errors
  url: https://docs.okd.io/latest/scalability_and_performance/using-node-tuning-operator.html
  component: node-tuning
  errors:
    openshift/cluster-node-tuning-operator:
      - Profiles failed to be applied
      - TuneD daemon issued one or more error message(s) during profile application
      - TuneD daemon issued one or more sysctl override message(s) during profile application
      - NTODegraded
  cause: TuneD could not apply part of a profile on some nodes. A sysctl or included profile does not exist on that kernel, or a file in /etc/sysctl.d overrides the value.
  checks:
    - Run `oc get profiles.tuned.openshift.io -n openshift-cluster-node-tuning-operator`, then read the log of the tuned pod on a Degraded node.
  steps:
    - text: Correct your own Tuned or PerformanceProfile, not the default one, or remove the competing sysctl. A change to kernel arguments, a PerformanceProfile or a MachineConfig reboots the pool's nodes.
      hazards: [restarts]
  cases:
    - title: Nodes of one pool calculate different kernel arguments
      errors:
        openshift/cluster-node-tuning-operator:
          - Profiles with bootcmdline conflict
      cause: The pool's nodes differ in CPU count or topology, so one profile yields different kernel arguments, and the operator will not choose between them.
      checks:
        - Run `oc get nodes -o custom-columns=NAME:.metadata.name,CPU:.status.capacity.cpu` and compare the pool's nodes.
      steps:
        - text: Put each kind of hardware in its own machine config pool with its own profile. The new pool must select the old pool's other MachineConfigs too. The moved nodes reboot. Control plane nodes cannot leave the master pool, so give them equal CPUs instead.
          hazards: [restarts]

- id: guide-storage-operator-driver-progressing
  kind: guide
  title: The storage operator waits for its CSI driver's pods
  component: storage
  errors:
    openshift/library-go:
      - 'DriverNodeServiceControllerProgressing: Waiting for DaemonSet to deploy node pods'
      - Waiting for DaemonSet to deploy node pods
      - Waiting for the DaemonSet to deploy the CSI Node Service
      - 'DriverControllerServiceControllerAvailable: Waiting for Deployment'
  cause: The platform's CSI driver runs a pod on every node and a controller on the control plane, and one is not ready. One NotReady or rebooting node is enough. If the controller is the one, its cloud credentials are usually missing or refused.
  checks:
    - Run `oc get nodes` and `oc get pods -n openshift-cluster-csi-drivers -o wide`, then describe the pod that is not Ready and read its csi-driver container's log.
  steps:
    - Bring the node back, or wait if nodes are being added or updated.
    - Otherwise mend the secret or cloud access that the pod names. The operator recovers by itself.

- id: guide-cluster-version-operator-down
  kind: guide
  title: The cluster version operator is not running or not scraped
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-version-operator/ClusterVersionOperatorDown.md
  component: cluster-version-operator
  errors:
    openshift/cluster-version-operator:
      - ClusterVersionOperatorDown
      - Cluster version operator has disappeared from Prometheus target discovery
  cause: Prometheus cannot scrape the cluster version operator. Someone scaled it to zero, its pod cannot start, or port 9099 on the control plane is blocked. While it is down the cluster neither updates nor repairs its operators.
  checks:
    - Run `oc get deploy,pods -n openshift-cluster-version -o wide` and read the pod's log.
  steps:
    - text: If it was scaled down, find out why, then run `oc scale deploy/cluster-version-operator -n openshift-cluster-version --replicas=1`. It reverts hand changes to operators and resumes any requested update.
      hazards: [restarts]
    - If it runs, allow TCP 9000-9999 between the nodes.

- id: guide-control-plane-target-down
  kind: guide
  title: Prometheus cannot reach any API server, controller manager or scheduler
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-controller-manager-operator/KubeControllerManagerDown.md
  component: kube-apiserver
  errors:
    openshift/cluster-monitoring-operator:
      - KubeAPIDown
      - KubeAPI has disappeared from Prometheus target discovery
    openshift/cluster-kube-controller-manager-operator:
      - KubeControllerManagerDown
      - KubeControllerManager has disappeared from Prometheus target discovery
    openshift/cluster-kube-scheduler-operator:
      - KubeSchedulerDown
      - KubeScheduler has disappeared from Prometheus target discovery
  cause: 'No instance of the component could be scraped for 15 minutes. If the cluster works, only the scrape is broken: a firewall between Prometheus'' nodes and the control plane, or an expired metrics client certificate. Otherwise the static pods are down on every node.'
  checks:
    - Run `oc get co kube-apiserver kube-controller-manager kube-scheduler monitoring`, and read the error under Observe, Targets.
    - If the API does not answer, run `sudo crictl ps -a --name kube-` on each control plane node.
  steps:
    - If only the scrape fails, allow TCP 6443 and 10250-10259 to the control plane, and approve monitoring's Pending request if `oc get csr` shows one.
    - If the pods are down, read `sudo crictl logs <container-id>`, and mend etcd first if they cannot reach it.

- id: guide-aggregated-api-errors
  kind: guide
  title: An aggregated API is unavailable now and then
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeAggregatedAPIErrors.md
  component: kube-apiserver
  errors:
    openshift/cluster-monitoring-operator:
      - KubeAggregatedAPIErrors
      - KubeAggregatedAPIDown
      - Kubernetes aggregated API <name> has reported errors
      - Kubernetes aggregated API <name> has been only <share> available over the last
  cause: kube-apiserver could not reach the pods behind the APIService in the alert. They are restarting or gone, or the pod network from a control plane node loses traffic. Meanwhile discovery errors appear and namespaces cannot finish deleting.
  checks:
    - Run `oc get apiservice <name> -o yaml` for its service and condition, and look at that service's pods.
  steps:
    - Get those pods running steadily. If several APIs are affected at once, check the control plane nodes' network and load.
    - text: Only if the product was uninstalled, remove its leftover with `oc delete apiservice <name>`.
      hazards: [deletes]

- id: guide-client-certificate-expiring
  kind: guide
  title: A client of the API server uses a certificate that is about to expire
  component: kube-apiserver
  errors:
    kubernetes-monitoring/kubernetes-mixin:
      - KubeClientCertificateExpiration
      - A client certificate used to authenticate to kubernetes apiserver is expiring in less than
  cause: Some client authenticates with a certificate near its end. The alert does not say which. It is usually a kubelet whose renewal awaits approval, or a hand-made kubeconfig. OVN's and Multus' node certificates last only a day, so they can raise it harmlessly.
  checks:
    - Run `oc get csr` for Pending requests, and check the dates of the certificates in your own kubeconfigs.
  steps:
    - Approve your own nodes' requests with `oc adm certificate approve <csr>`, and issue new certificates for your own clients.

- id: guide-insights-recommendation
  kind: guide
  title: Insights has a recommendation for the cluster
  url: https://docs.okd.io/latest/support/remote_health_monitoring/using-insights-to-identify-issues-with-your-cluster.html
  component: insights
  errors:
    openshift/insights-operator:
      - InsightsRecommendationActive
      - Insights recommendation <text> with total risk <level> was detected on the cluster
  cause: Red Hat's analysis of the cluster's last report matched a known risk. The alert is advice, and names the recommendation.
  checks:
    - Open the alert's link, or the cluster under Advisor at console.redhat.com/openshift.
  steps:
    - Follow the recommendation, or disable it there if it does not apply. The alert clears after the next upload, within about two hours.
  cases:
    - title: The Insights operator is turned off
      url: https://docs.okd.io/latest/support/remote_health_monitoring/remote-health-reporting.html
      errors:
        openshift/insights-operator:
          - InsightsDisabled
          - Insights operator is disabled. In order to enable Insights and benefit from recommendations
      cause: The global pull secret has no cloud.openshift.com entry, so nothing is reported to Red Hat. On a disconnected cluster that is intended.
      checks:
        - Run `oc describe co insights` and read the Disabled condition.
      steps:
        - text: To turn it on, merge that entry from your account's pull secret into the global pull secret. Otherwise silence the alert.
          hazards: [prints-secret]

- id: guide-multiple-default-storage-classes
  kind: guide
  title: The cluster has more than one default storage class
  url: https://docs.okd.io/latest/storage/dynamic-provisioning.html
  component: storage
  errors:
    openshift/cluster-storage-operator:
      - MultipleDefaultStorageClasses
      - More than one default StorageClass detected
  cause: Two storage classes are marked as the default, often after a storage product was installed. Claims that name no class get the newest, and on older releases are refused.
  checks:
    - Run `oc get storageclass` and look for two with (default).
  steps:
    - Run `oc annotate storageclass <name> storageclass.kubernetes.io/is-default-class=false --overwrite` on the one that should not be. Existing volumes are not affected. If the mark comes back, turn it off in the resource of the operator that owns the class.

- id: guide-storage-no-default-class
  kind: guide
  role: side-remark
  title: The platform has no default storage class, which is normal without a cloud
  errors:
    openshift/cluster-storage-operator:
      - No default StorageClass for this platform
  cause: On bare metal and platform none, OpenShift installs no storage driver. The operator is healthy, but claims stay Pending until you add storage.
  checks:
    - '`oc get storageclass` lists none.'
  steps:
    - Install LVM Storage, OpenShift Data Foundation or your array's CSI driver, and mark one class as the default.
