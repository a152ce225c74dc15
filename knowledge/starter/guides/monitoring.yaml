- id: guide-metrics-api-unavailable
  kind: guide
  title: The resource metrics API is unavailable
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-viewing.html
  component: monitoring
  errors:
    kubernetes/kubernetes:
      - Metrics API not available
      - the server is currently unable to handle the request (get <resource>.metrics.k8s.io
      - metrics not available yet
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
      - 'write /prometheus/wal/<segment>: no space left on device'
      - 'write to WAL: log samples: <path> no space left on device'
      - compaction failed <details> no space left on device
      - '/prometheus/chunks_head/<file>: no space left on device'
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
  title: The monitoring operator is degraded because Prometheus or Alertmanager is not ready
  component: monitoring
  errors:
    openshift/cluster-monitoring-operator:
      - waiting for Prometheus openshift-monitoring/k8s
      - waiting for Alertmanager openshift-monitoring/main
      - waiting for Prometheus object changes failed
      - waiting for Alertmanager object changes failed
      - Failed to rollout the stack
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
