- id: guide-metrics-api-unavailable
  kind: guide
  role: consequence
  title: The resource metrics API is unavailable
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-viewing.html
  component: monitoring
  errors:
    kubernetes/kubernetes:
      - Metrics API not available
      - the server is currently unable to handle the request (get <resource>.metrics.k8s.io
      - 'error: metrics not available yet'
      - Metrics not available for pod <pod>
  cause: '`oc adm top` and autoscalers read metrics.k8s.io, served by metrics-server (prometheus-adapter in older releases). Its pods are down or cannot scrape the kubelets, or the pod is too new to have samples. CRC ships with monitoring off.'
  checks:
    - Run `oc get apiservice v1beta1.metrics.k8s.io` and `oc get pods -n openshift-monitoring`, and look for what is not ready.
    - Run `oc logs -n openshift-monitoring deploy/metrics-server` and look for scrape errors on port 10250.
  steps:
    - For a new pod or node, wait two minutes. Otherwise mend the metrics pods, and approve your nodes' Pending serving requests with `oc adm certificate approve <csr>`.
    - text: On CRC, run `crc config set enable-cluster-monitoring true`, give it at least 14 GiB of memory, and restart it.
      hazards: [restarts]

- id: guide-prometheus-disk-full
  kind: guide
  title: Prometheus has filled its volume
  url: https://docs.okd.io/latest/support/troubleshooting/investigating-monitoring-issues.html
  component: monitoring
  errors:
    prometheus/prometheus:
      - write <path> prometheus/wal <segment> no space left on device
      - 'write to WAL: log samples: <path> no space left on device'
      - compaction failed <details> prometheus <path> no space left on device
      - prometheus/chunks_head <file> no space left on device
  cause: The time series outgrew the volume, through long retention or a label with unbounded values. New samples are lost and alerts may not fire.
  checks:
    - Run `oc exec -n openshift-monitoring prometheus-k8s-0 -c prometheus -- df -h /prometheus` to see the use.
    - Query `topk(10, max by (namespace, job) (scrape_samples_post_metric_relabeling))` for the largest targets.
  steps:
    - If the storage class allows it, raise the size with `oc edit pvc <name> -n openshift-monitoring`.
    - text: Set `prometheusK8s.retentionSize` below the volume's size with `oc edit configmap cluster-monitoring-config -n openshift-monitoring`. Prometheus restarts and drops its oldest data.
      hazards: [deletes, restarts]
    - text: If it cannot start, remove the oldest TSDB blocks as the linked page shows. That history is lost.
      hazards: [deletes]

- id: guide-monitoring-config-invalid
  kind: guide
  title: The monitoring config map cannot be parsed
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - the Cluster Monitoring ConfigMap could not be parsed
      - the User Workload Configuration from <key> could not be parsed
      - failed to parse data at key "config.yaml"
      - the user workload monitoring configuration in <key> could not be parsed
      - 'Reason: InvalidConfiguration <details> error unmarshaling'
      - UserWorkloadInvalidConfiguration
    kubernetes/kubernetes:
      - admission webhook "monitoringconfigmaps.openshift.io" denied the request
  cause: config.yaml in cluster-monitoring-config or user-workload-monitoring-config has bad indentation, a wrong type, or an unknown or repeated field. Newer releases reject fields that older ones ignored.
  checks:
    - Run `oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml` and find the line or field that the message names.
  steps:
    - text: Correct it with `oc edit configmap cluster-monitoring-config -n openshift-monitoring`, or `oc edit configmap user-workload-monitoring-config -n openshift-user-workload-monitoring`. Field names are case-sensitive. The affected pods restart.
      hazards: [restarts]

- id: guide-monitoring-rollout-stuck
  kind: guide
  role: wrapper
  title: The monitoring operator is degraded because Prometheus or Alertmanager is not ready
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - waiting for Prometheus openshift-monitoring/k8s
      - waiting for Alertmanager openshift-monitoring/main
      - waiting for Prometheus object changes failed
      - waiting for Alertmanager object changes failed
      - Failed to rollout the stack
      - waiting for Prometheus openshift-user-workload-monitoring/user-workload
      - waiting for ThanosRuler object changes failed
  cause: A monitoring pod does not become ready, and the end of the message names it. Usually its volume is unbound or tied to another node, no node fits its selector or memory request, or Prometheus is killed for memory while it replays its write-ahead log.
  checks:
    - Run `oc get pods,pvc -n openshift-monitoring -o wide` and look for Pending or restarting pods.
    - Run `oc describe pod <name> -n openshift-monitoring` for scheduling, mount or OOMKilled details.
  steps:
    - Bring back any NotReady node, and provide the storage or memory that the events ask for. The operator recovers by itself.
    - text: Correct the node selector, tolerations or resources with `oc edit configmap cluster-monitoring-config -n openshift-monitoring`. The pods restart.
      hazards: [restarts]
    - text: A new storage class there applies only to new claims. If a claim is Pending on a wrong class, correct the config map, then delete that claim and its pod. Deleting a Bound claim loses its metrics or silences.
      hazards: [deletes, restarts]
  cases:
    - title: Prometheus or Alertmanager is Pending because its volume is not bound
      when:
        - unbound immediate PersistentVolumeClaims
        - didn't find available persistent volumes to bind
      cause: The volumeClaimTemplate in the monitoring config map names a storage class that does not exist or cannot provision, or there is no default class or free local volume.
      checks:
        - Run `oc get pvc -n openshift-monitoring`, describe the Pending claim, and compare with `oc get storageclass`.
      steps:
        - Mend the provisioner, or add one volume for each replica.
        - text: 'If the class is wrong, correct it in the config map, then delete the Pending claim and its pod, for an existing claim keeps its class. Leave Bound claims alone: they hold the metrics.'
          hazards: [deletes, restarts]
    - title: Prometheus or Alertmanager cannot move because its volume is tied to a node or zone
      when:
        - volume node affinity conflict
        - didn't match PersistentVolume's node affinity
      cause: The replica's volume is in a zone or on a node where it may no longer run, usually after monitoring was moved to infra nodes or a node was replaced.
      checks:
        - Run `oc get pvc -n openshift-monitoring`, and compare the volume's nodeAffinity with the nodes that the nodeSelector allows.
      steps:
        - Uncordon or add an eligible node in the volume's zone.
        - text: Otherwise, while the other replica is Ready, delete this replica's claim and pod so that a new volume is made. Its history is lost.
          hazards: [deletes, restarts]

- id: guide-servicemonitor-skipped
  kind: guide
  title: User workload monitoring rejects a ServiceMonitor that reads files
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusOperatorRejectedResources.md
  component: monitoring
  errors:
    prometheus-operator/prometheus-operator:
      - it accesses file system via bearer token file which Prometheus specification prohibits
      - it accesses file system via tls config which Prometheus specification prohibits
  cause: Monitors in user projects may not read files inside the Prometheus pod, so one with bearerTokenFile, caFile, certFile or keyFile is skipped and its metrics never appear.
  checks:
    - Run `oc logs -n openshift-user-workload-monitoring deploy/prometheus-operator -c prometheus-operator | grep -i skipping` for the monitors affected.
  steps:
    - With `oc edit servicemonitor <name> -n <namespace>`, replace the file fields by `authorization.credentials` and `tlsConfig.ca`, `cert` and `keySecret`, which refer to secrets or config maps in the same project.

- id: guide-prometheus-duplicate-series
  kind: guide
  title: Prometheus meets duplicate series or samples
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusDuplicateTimestamps.md
  component: monitoring
  errors:
    prometheus/prometheus:
      - Error on ingesting samples with different value but same timestamp
      - Error on ingesting out-of-order samples
      - 'many-to-many matching not allowed: matching labels must be unique on one side'
      - found duplicate series for the match group
    openshift/cluster-monitoring-operator:
      - PrometheusDuplicateTimestamps
      - PrometheusOutOfOrderTimestamps
  cause: Two sources give the same labels. Two monitors scrape one target, relabelling drops the label that told series apart, or an exporter repeats a series. In a query, the side of a join that must be unique has several matches, often briefly after a restart.
  checks:
    - Run `oc get servicemonitor,podmonitor -A` and look for two that select the target named in the log.
    - For a join, query `count by (<labels>) (<metric>) > 1` with the join's labels to see the duplicates.
  steps:
    - Narrow the overlapping monitor's selector, or keep the distinguishing label.
    - In your own rule, make the one side unique with `max by (<labels>) (<metric>)`.

- id: guide-alertmanager-notify-failed
  kind: guide
  role: wrapper
  title: Alertmanager cannot deliver notifications
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/AlertmanagerFailedToSendAlerts.md
  component: alertmanager
  errors:
    prometheus/alertmanager:
      - Notify for alerts failed
      - Notify attempt failed, will retry later
      - notify retry canceled <reason> attempts
    openshift/cluster-monitoring-operator:
      - AlertmanagerFailedToSendAlerts
      - AlertmanagerClusterFailedToSendAlerts
  cause: A receiver rejects the notification or cannot be reached. Its URL, token or SMTP settings are wrong, its certificate is untrusted, or a firewall or proxy is in the way. Alerts may be firing unseen.
  checks:
    - Run `oc logs -n openshift-monitoring alertmanager-main-0 -c alertmanager --tail=50` for the receiver and its answer.
  steps:
    - Correct the receiver in the console under Administration, Cluster Settings, Configuration, Alertmanager. That page shows its credentials.
    - If it times out, open the firewall to the receiver or set `proxy_url` in its `http_config`.
  cases:
    - title: Alertmanager's mail server refuses its TLS or login settings
      when:
        - does not advertise the STARTTLS extension
        - unencrypted connection
        - email auth
      cause: '`require_tls` is on by default and the mail server offers no STARTTLS on that port, or it refuses the login. Alerts are firing unseen.'
      checks:
        - Run `openssl s_client -starttls smtp -connect <smarthost>:<port>` from a node.
      steps:
        - 'Use the server''s submission port, usually 587, with valid credentials. Only for a trusted relay that needs no login, set `require_tls: false`, which sends alerts in clear text.'
    - title: Alertmanager does not trust its receiver's certificate
      errors:
        prometheus/alertmanager:
          - 'Notify for alerts failed <details> x509: certificate signed by unknown authority'
          - 'Notify attempt failed, will retry later <details> x509: certificate signed by unknown authority'
      cause: The receiver, or a proxy in between, has a certificate from a CA that Alertmanager does not know. Alerts are firing unseen.
      checks:
        - Run `openssl s_client -connect <host>:<port> -showcerts` from a node and read the issuer.
      steps:
        - text: Put the CA in a secret, list it under `alertmanagerMain.secrets` in cluster-monitoring-config, and set the receiver's `tls_config.ca_file` to its file under /etc/alertmanager/secrets. Alertmanager restarts.
          hazards: [restarts]

- id: guide-monitoring-no-persistent-storage
  kind: guide
  title: Prometheus runs without persistent storage
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - Prometheus is running without persistent storage which can lead to data loss
      - PrometheusDataPersistenceNotConfigured
  cause: This is advice, not a failure. Metrics are kept in an emptyDir, so a replica loses its history whenever its pod is moved, as in every update.
  checks:
    - Run `oc get pvc -n openshift-monitoring` and `oc get storageclass`.
  steps:
    - text: Add `prometheusK8s.volumeClaimTemplate` with a block storage class to cluster-monitoring-config in openshift-monitoring. The pods are recreated, and the present history is lost.
      hazards: [deletes, restarts]

- id: guide-monitoring-component-rollout
  kind: guide
  title: The monitoring operator is degraded because one of its deployments is not ready
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - waiting for DeploymentRollout of openshift-monitoring/<name>
      - waiting for DeploymentRollout of openshift-user-workload-monitoring/<name>
      - reconciling Prometheus Operator Admission Webhook Deployment failed
  cause: The deployment in the message lacks a ready replica. Most have two that must be on different nodes, so the usual cause is too few Ready workers, or a node selector in cluster-monitoring-config that fits too few.
  checks:
    - Run `oc get nodes` and `oc get pods -n openshift-monitoring -o wide`, and describe the pod that is not Ready.
  steps:
    - Get at least two eligible nodes Ready. On a new cluster, approve the workers' Pending CSRs. The operator recovers by itself.
    - text: Correct the component's nodeSelector or tolerations in cluster-monitoring-config. Its pods restart.
      hazards: [restarts]
  cases:
    - title: The monitoring operator is degraded because node-exporter is not ready on some node
      errors:
        openshift/cluster-monitoring-operator:
          - waiting for DaemonSetRollout of openshift-monitoring/node-exporter
          - reconciling node-exporter DaemonSet failed
      cause: node-exporter must run on every node. A node is NotReady, or another exporter already holds host port 9100 there.
      checks:
        - Run `oc get pods -n openshift-monitoring -l app.kubernetes.io/name=node-exporter -o wide` and `oc get nodes`.
      steps:
        - Bring the node back, or move the other exporter to another port.
    - title: The monitoring operator waits for a route that no router has admitted
      errors:
        openshift/cluster-monitoring-operator:
          - Route to become ready failed <details> no status available
          - waiting for RouteReady of openshift-monitoring
      cause: Monitoring's routes have no status because no router is running or selects them. The fault is in ingress.
      checks:
        - Run `oc get co ingress` and `oc get pods -n openshift-ingress -o wide`.
      steps:
        - Get the routers running, which needs Ready workers, and see that the default ingress controller's selectors include openshift-monitoring.

- id: guide-prometheus-target-down
  kind: guide
  title: Prometheus cannot scrape some targets
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/TargetDown.md
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - TargetDown <details> targets
      - targets in <namespace> namespace have been unreachable for more than 15 minutes
  cause: Scrapes of the service in the alert fail. Its pods or their node are down, a network policy keeps Prometheus out, or the monitor has the wrong port, scheme or credentials.
  checks:
    - Open Observe, Targets in the console, filter by Down, and read the error.
    - Run `oc get pods,networkpolicy -n <namespace> -o wide`.
  steps:
    - For a timeout, and only if a network policy already selects the pods, add a rule to it for ingress from openshift-monitoring or openshift-user-workload-monitoring. A first policy would block all their other clients. For a refusal, correct the port, and make the application listen on all addresses.
    - For 401, 403 or a certificate error, correct `authorization` and `tlsConfig` in the ServiceMonitor. Remove monitors that an uninstalled operator left behind.
  cases:
    - title: A target refuses Prometheus' scrape with 401 or 403
      errors:
        prometheus/prometheus:
          - scrape <detail> server returned HTTP status 401 Unauthorized
          - scrape <detail> server returned HTTP status 403 Forbidden
      cause: The metrics endpoint, usually kube-rbac-proxy or controller-runtime's, wants a bearer token that may `get` the /metrics URL, and the ServiceMonitor sends none that may.
      checks:
        - '`oc get servicemonitor <name> -n <namespace> -o yaml` shows its `authorization`.'
      steps:
        - Bind a service account to the operator's metrics-reader ClusterRole, and name that account's token secret in `authorization.credentials`.

- id: guide-prometheus-scrape-format
  kind: guide
  title: Prometheus rejects what a target returns
  url: https://prometheus.io/docs/prometheus/latest/migration/
  component: monitoring
  errors:
    prometheus/prometheus:
      - non-compliant scrape target sending blank Content-Type and no fallback_scrape_protocol specified for target
      - received unsupported Content-Type <type> and no fallback_scrape_protocol specified for target
      - expected a valid start token, got
      - '"INVALID" is not a valid start token'
  cause: The endpoint does not return Prometheus' text format, or does not say so. Often the path is wrong and an HTML or JSON page comes back. Prometheus 3 also refuses a missing or unknown Content-Type, which version 2 forgave.
  checks:
    - From a pod, run `curl -si http://<pod-ip>:<port>/<path> | head` and read the header and body.
  steps:
    - 'Correct the monitor''s `path` and `port`, or make the application send `Content-Type: text/plain; version=0.0.4`.'
    - If only the header is wrong and `oc explain servicemonitor.spec.fallbackScrapeProtocol` knows the field, set it to PrometheusText0.0.4.

- id: guide-prometheus-scrape-limit
  kind: guide
  title: A scrape is dropped because it exceeds a limit
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusScrapeBodySizeLimitHit.md
  component: monitoring
  errors:
    prometheus/prometheus:
      - sample limit exceeded
      - label_limit exceeded
      - target_limit exceeded
    openshift/cluster-monitoring-operator:
      - PrometheusScrapeBodySizeLimitHit
      - PrometheusScrapeSampleLimitHit
      - PrometheusLabelLimitHit
  cause: The target returns more samples, labels or bytes than the monitor or the cluster's enforced limit allows, so the whole scrape is discarded. Usually a label has unbounded values, such as IDs or URLs.
  checks:
    - Query `topk(10, scrape_samples_post_metric_relabeling)`, and read the enforced limits in the monitoring config maps.
  steps:
    - Remove the unbounded label in the application, or drop the series with `metricRelabelings`.
    - text: If the size is right, raise the limit in the config map. Prometheus may restart, and needs more memory.
      hazards: [restarts]

- id: guide-prometheus-rejected-resources
  kind: guide
  title: The Prometheus operator ignores an invalid monitor, rule or AlertmanagerConfig
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusOperatorRejectedResources.md
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - PrometheusOperatorRejectedResources
    prometheus-operator/prometheus-operator:
      - ServiceMonitor <name> was rejected due to invalid configuration
      - PodMonitor <name> was rejected due to invalid configuration
      - PrometheusRule <name> was rejected due to invalid configuration
      - AlertmanagerConfig <name> was rejected due to invalid configuration
      - scrapeTimeout <duration> greater than scrapeInterval
  cause: A ServiceMonitor, PodMonitor, PrometheusRule or AlertmanagerConfig is invalid, so it is left out and its metrics or alerts are missing. It refers to a secret or key that does not exist, reads a file, or has a timeout longer than its interval.
  checks:
    - Run `oc logs -n openshift-user-workload-monitoring deploy/prometheus-operator -c prometheus-operator | grep -i skipping`, or the same in openshift-monitoring, for the object and the reason.
  steps:
    - Correct that object, or create the secret in its namespace. If an operator owns it, report it to that operator's vendor.

- id: guide-prometheus-rule-invalid
  kind: guide
  title: A PrometheusRule is refused because a rule does not parse
  component: monitoring
  errors:
    kubernetes/kubernetes:
      - admission webhook "prometheusrules.openshift.io" denied the request
    prometheus-operator/prometheus-operator:
      - 'denied the request: Rules are not valid'
  cause: An expression, duration, label name or template in the rule is invalid. Helm often causes it by expanding `{{ $labels }}` itself.
  checks:
    - Save what is under `spec` to a file and run `promtool check rules <file>`, or read the log of prometheus-operator-admission-webhook in openshift-monitoring.
  steps:
    - Correct the rule, trying its expression under Observe, Metrics. In a Helm chart, escape Prometheus' own braces.

- id: guide-prometheus-rule-failures
  kind: guide
  title: Prometheus or Thanos Ruler fails to evaluate rules
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusRuleFailures.md
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - PrometheusRuleFailures
      - PrometheusMissingRuleEvaluations
      - ThanosRuleHighRuleEvaluationFailures
    prometheus/prometheus:
      - vector contains metrics with the same labelset after applying
      - query processing would load too many samples into memory
  cause: A rule's query fails or takes too long, so its alert cannot fire. It joins series that are not unique, yields duplicates, or reads too many samples.
  checks:
    - Run `oc logs -n openshift-monitoring prometheus-k8s-0 -c prometheus | grep 'Evaluating rule failed' | tail -3` for the rule and its error.
  steps:
    - In your own rule or query, aggregate away the duplicates, or narrow its selectors and range.
    - If the rule is OpenShift's, look for a second exporter or monitor that feeds the same series to the platform's Prometheus.

- id: guide-prometheus-remote-write-failing
  kind: guide
  role: wrapper
  title: Prometheus cannot send samples to its remote write endpoint
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusRemoteStorageFailures.md
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - PrometheusRemoteStorageFailures
      - PrometheusRemoteWriteBehind
      - PrometheusRemoteWriteDesiredShards
    prometheus/prometheus:
      - Failed to send batch, retrying
      - non-recoverable error <details> server returned HTTP status
  cause: The remote endpoint is unreachable, slow or refuses the samples. Network errors and 5xx are retried for about two hours, but samples refused with 4xx are dropped. Local metrics are not affected.
  checks:
    - Run `oc logs -n openshift-monitoring prometheus-k8s-0 -c prometheus | grep -i remote | tail` for the endpoint's answer.
  steps:
    - text: Correct the URL, credentials, CA or proxy under `remoteWrite` in the monitoring config map. Prometheus may restart.
      hazards: [restarts]
    - For 429 or a growing lag, raise the receiver's limits or send less with `writeRelabelConfigs`. For out-of-order errors, have the receiver tell the two replicas and each cluster apart by label.

- id: guide-prometheus-storage-corrupt
  kind: guide
  title: Prometheus cannot open or compact its database
  url: https://prometheus.io/docs/prometheus/latest/storage/
  component: monitoring
  errors:
    prometheus/prometheus:
      - opening storage failed <details> corruption
      - opening storage failed <details> invalid magic number
      - opening storage failed <details> out of sequence m-mapped chunk
      - 'opening storage failed: reloadBlocks'
      - Encountered WAL read error, attempting repair
      - opening storage failed <details> corruption in segment
      - corruption in head chunk file
    openshift/cluster-monitoring-operator:
      - PrometheusTSDBReloadsFailing
      - PrometheusTSDBCompactionsFailing
  cause: A block or the write-ahead log on this replica's volume is damaged, after a crash or a full disk, or because the volume is NFS, which Prometheus does not support. The other replica has its own copy.
  checks:
    - Run `oc logs -n <namespace> <pod> -c prometheus --previous | tail -20` for the file, and see that the other replica is Ready.
  steps:
    - If it says that it is repairing the log, let it finish. If the volume is full, enlarge it.
    - text: 'If it names a block or a file in chunks_head and does not start, snapshot the volume, then use a debug pod to remove that block, or the whole chunks_head directory. Those samples are lost on this replica. Do not remove single files from wal: Prometheus does not start with a gap there.'
      hazards: [deletes, restarts]
    - text: As a last resort, and only while the other replica is Ready, delete this replica's claim and pod. Its whole history is lost. Use block storage from then on.
      hazards: [deletes, restarts]
  cases:
    - title: Prometheus cannot lock or write its data directory
      errors:
        prometheus/prometheus:
          - 'opening storage failed: lock DB directory'
          - Unable to create mmap-ed active query log
          - Error opening query log file <path> permission denied
      cause: Prometheus cannot write to its volume, or another process holds it. The volume ignores fsGroup, as NFS and hostPath do, or two pods share one directory.
      checks:
        - Run `oc get pvc -n <namespace>` and see that each replica has its own volume, and what kind it is.
      steps:
        - Give each replica its own block volume, or make the directory writable for the pod's group. Do not remove the lock while another Prometheus runs on it.

- id: guide-prometheus-list-watch-forbidden
  kind: guide
  title: Prometheus may not discover targets in a namespace
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/PrometheusKubernetesListWatchFailures.md
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - PrometheusKubernetesListWatchFailures
    kubernetes/kubernetes:
      - User "system:serviceaccount:openshift-monitoring:prometheus-k8s" cannot list resource <resource> in API group <group> in the namespace
  cause: The namespace has the label openshift.io/cluster-monitoring=true and a monitor, but gives the platform's Prometheus no role there. That label is meant for Red Hat's own components.
  checks:
    - Run `oc get namespace <namespace> --show-labels` and `oc get servicemonitor,rolebinding -n <namespace>`.
  steps:
    - For your own application, and never in an openshift-* namespace, run `oc label namespace <namespace> openshift.io/cluster-monitoring-` and use user workload monitoring.
    - For a Red Hat operator, bind prometheus-k8s there to a Role that can get, list and watch services, endpoints, endpointslices and pods.

- id: guide-alertmanager-config-invalid
  kind: guide
  title: Alertmanager cannot load its configuration
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/AlertmanagerFailedReload.md
  component: alertmanager
  errors:
    openshift/cluster-monitoring-operator:
      - AlertmanagerFailedReload
      - AlertmanagerConfigInconsistent
    prometheus/alertmanager:
      - Loading configuration file failed <details> alertmanager
      - undefined receiver <name> used in route
      - root route must specify a default receiver
      - no global SMTP smarthost set
      - no global Slack API URL set
      - no Slack API URL nor App token set
    prometheus-operator/prometheus-operator:
      - provision alertmanager configuration
  cause: alertmanager.yaml has a syntax error, a route to a receiver that is not defined, or a receiver that lacks a required field. Alertmanager keeps its last good configuration, but may not start again after a restart.
  checks:
    - Run `oc logs -n openshift-monitoring alertmanager-main-0 -c alertmanager --tail=20`, and the prometheus-operator's log, for the line.
  steps:
    - text: In an empty directory, since an old local copy is not overwritten, run `oc extract secret/alertmanager-main -n openshift-monitoring --keys=alertmanager.yaml`, correct the file, and test it with `amtool check-config`. It holds the receivers' credentials.
      hazards: [prints-secret]
    - Put it back with `oc set data secret/alertmanager-main -n openshift-monitoring --from-file=alertmanager.yaml`. It is reloaded without a restart.

- id: guide-alertmanager-no-receivers
  kind: guide
  title: No alert receiver is configured
  url: https://docs.okd.io/latest/post_installation_configuration/configuring-alert-notifications.html
  component: alertmanager
  errors:
    openshift/cluster-monitoring-operator:
      - AlertmanagerReceiversNotConfigured
      - Alerts are not configured to be sent to a notification system
  cause: Alertmanager has no receiver with an integration, so alerts show only in the console. Every new cluster starts so.
  checks:
    - Open Administration, Cluster Settings, Configuration, Alertmanager in the console.
  steps:
    - Add email, Slack, PagerDuty or a webhook to the Default and Critical receivers there.

- id: guide-watchdog-alert
  kind: guide
  title: The Watchdog alert always fires, by design
  url: https://docs.okd.io/latest/post_installation_configuration/configuring-alert-notifications.html
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - This is an alert meant to ensure that the entire alerting pipeline is functional
      - An alert that should always be firing to certify that Alertmanager is working properly
  cause: Nothing is wrong. Watchdog fires all the time, so that an outside service can notice when alerting stops.
  checks:
    - See which receiver its route names in the Alertmanager configuration.
  steps:
    - Route it to a dead man's switch, or to a receiver with no integration.

- id: guide-telemeter-client-failing
  kind: guide
  title: The cluster cannot send telemetry to Red Hat
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/TelemeterClientFailures.md
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - TelemeterClientFailures
    openshift/telemeter:
      - unable to forward results <details> infogw.api.openshift.com
      - unable to authorize to server <details> infogw.api.openshift.com
  cause: telemeter-client cannot reach infogw.api.openshift.com, or its token from the pull secret is refused. Workloads and local monitoring are not affected.
  checks:
    - Run `oc logs -n openshift-monitoring deploy/telemeter-client -c telemeter-client --tail=20`.
  steps:
    - Allow HTTPS to that host through the firewall or proxy. For 401 or 403, renew the cloud.openshift.com entry of the global pull secret.

- id: guide-monitoring-deprecated-config
  kind: guide
  title: The monitoring config map uses a deprecated field
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/ClusterMonitoringOperatorDeprecatedConfig.md
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - ClusterMonitoringOperatorDeprecatedConfig
      - k8sPrometheusAdapter is deprecated and usage should be removed
      - k8sPrometheusAdapter is a deprecated config use metricsServer instead
  cause: cluster-monitoring-config sets a field that no longer has any effect, usually k8sPrometheusAdapter, which metrics-server replaced in 4.16.
  checks:
    - Run `oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml`.
  steps:
    - text: Remove the field, moving any nodeSelector, tolerations and resources to `metricsServer`. Its pods restart.
      hazards: [restarts]

- id: guide-monitoring-api-forbidden
  kind: guide
  title: A client such as Grafana is refused by Thanos Querier or Prometheus
  component: monitoring
  errors:
    brancz/kube-rbac-proxy:
      - Forbidden (user=<user> verb=<verb> resource=prometheuses, subresource=api)
      - Forbidden (user=<user> verb=<verb> resource=alertmanagers, subresource=api)
      - Bad Request. The request or configuration is malformed
  cause: The monitoring APIs sit behind a proxy that checks RBAC. Port 9091 needs the cluster-monitoring-view role, and the tenancy port 9092 needs a `namespace` parameter and view rights in that project.
  checks:
    - Run `oc auth can-i get prometheuses/k8s --subresource=api -n openshift-monitoring --as=<user>`.
  steps:
    - For one project's metrics, or for Bad Request, use port 9092 with the parameter `namespace=<project>`, and give the client the view role in that project.
    - For port 9091 or the route, run `oc adm policy add-cluster-role-to-user cluster-monitoring-view -z <service-account> -n <client-namespace>`. It can then read every project's metrics.
    - For Alertmanager's API, bind the Role monitoring-alertmanager-view or monitoring-alertmanager-edit in openshift-monitoring.

- id: guide-monitoring-replicas-on-one-node
  kind: guide
  title: Both replicas of a highly available component run on one node
  url: https://github.com/openshift/runbooks/blob/master/alerts/HighlyAvailableWorkloadIncorrectlySpread.md
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - HighlyAvailableWorkloadIncorrectlySpread
  cause: The replicas' volumes were made on the same node or zone, so the pods cannot be spread, and one failure takes both.
  checks:
    - Run `oc get pods,pvc -n <namespace> -o wide`.
  steps:
    - text: Only for Prometheus, Alertmanager or Thanos Ruler, and while the other replica is Ready on a claim of its own, cordon the node, delete one replica's claim and pod, and uncordon the node once it runs elsewhere. That replica's history is lost.
      hazards: [deletes, restarts]

- id: guide-prometheus-cannot-reach-alertmanager
  kind: guide
  title: Prometheus cannot deliver alerts to Alertmanager
  component: alertmanager
  errors:
    openshift/cluster-monitoring-operator:
      - PrometheusNotConnectedToAlertmanagers
      - PrometheusErrorSendingAlertsToSomeAlertmanagers
      - PrometheusNotificationQueueRunningFull
      - AlertmanagerClusterDown
      - AlertmanagerMembersInconsistent
    prometheus/prometheus:
      - Alert notification queue full, dropping alerts
  cause: One or all Alertmanager pods are down or unreachable, so alerts may fire without anyone being told. They are Pending or crashing, a network policy blocks ports 9093 to 9095, or an extra Alertmanager in the configuration is wrong.
  checks:
    - Run `oc get pods,networkpolicy -n openshift-monitoring`, and `oc logs -n openshift-monitoring prometheus-k8s-0 -c prometheus | grep -i 'sending alert' | tail -3`.
  steps:
    - Get the Alertmanager pods running, and correct any policy that you added to that namespace, or `additionalAlertmanagerConfigs`.
