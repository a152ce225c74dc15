- id: guide-vector-config-error
  kind: guide
  product: logging
  title: The log collector crashes on its generated configuration
  errors:
    vectordotdev/vector:
      - 'vector::cli: Configuration error'
      - 'vector::topology::builder: Configuration error'
      - 'vector::topology: Configuration error'
  cause: Vector refuses a value that passed the operator's validation, such as a malformed template, regular expression, URL or certificate. All collectors then crash, and no logs are collected.
  checks:
    - '`oc logs <collector-pod> -n openshift-logging --previous` names the component.'
  steps:
    - text: Undo the last change to the ClusterLogForwarder, or correct that output or filter. The collectors restart.
      hazards: [restarts]
    - For `PKCS#12` or `key values mismatch`, put a matching certificate and key in the output's secret.

- id: guide-vector-watch-failed
  kind: guide
  role: consequence
  product: logging
  title: The log collector has lost its watch on the API server
  errors:
    vectordotdev/vector:
      - Watcher Stream received an error. Retrying
      - 'kube_client::client::builder: failed with error'
  cause: Vector watches pods and namespaces to label logs. `too old resource version` now and then is harmless. Constant errors mean that a proxy or network policy blocks the API server.
  checks:
    - See whether it repeats on every collector, and read its `error=`.
  steps:
    - text: Allow the collectors to reach the API server. If you set proxy variables for them yourself, add the service network to their `NO_PROXY`, which restarts them. The cluster proxy exempts it already.
      hazards: [restarts]

- id: guide-logging-6-api-moved
  kind: guide
  product: logging
  title: Logging 6 has moved ClusterLogForwarder to observability.openshift.io and dropped ClusterLogging
  url: https://github.com/openshift/cluster-logging-operator/blob/HEAD/docs/administration/upgrade/v6.0_changes.adoc
  errors:
    kubernetes/kubernetes:
      - no matches for kind "ClusterLogForwarder" in version "logging.openshift.io/v1"
      - no matches for kind "ClusterLogging" in version "logging.openshift.io/v1"
      - the server doesn't have a resource type "clusterlogging"
  cause: Logging 6 has one resource, `ClusterLogForwarder` in `observability.openshift.io/v1`, with a different spec. `ClusterLogging` is gone, and old resources are not converted. The error also appears if the operator is not installed at all.
  checks:
    - '`oc get csv -n openshift-logging` shows the version, and `oc api-resources --api-group=observability.openshift.io` the kind.'
  steps:
    - Create a service account, and bind `collect-application-logs`, `collect-infrastructure-logs` and, for a LokiStack, `logging-collector-logs-writer` to it.
    - Rewrite the forwarder in the new group, with `spec.serviceAccount.name` and an explicit output in place of `default`. The console's log view now comes from the Cluster Observability Operator's `UIPlugin`.
  tasks:
    - upgrade from Logging 5 to Logging 6
    - migrate a ClusterLogForwarder to observability.openshift.io
    - update OpenShift Logging to version 6

- id: guide-logging-6-not-installed
  kind: guide
  product: logging
  title: The forwarder is written for Logging 6, which is not installed
  errors:
    kubernetes/kubernetes:
      - no matches for kind "ClusterLogForwarder" in version "observability.openshift.io/v1"
  cause: This API group comes with Red Hat OpenShift Logging 6. The operator is missing, still installing, or on a `stable-5` channel.
  checks:
    - '`oc get subscription,csv -n openshift-logging`'
  steps:
    - Install the operator from a `stable-6` channel, and apply again once its CSV has succeeded. Updating from 5 needs the forwarder rewritten first.

- id: guide-logging-collector-unauthorized
  kind: guide
  product: logging
  title: The log forwarder's service account may not collect those logs
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-logging-operator/ClusterLogForwarderNotReady.md
  errors:
    openshift/cluster-logging-operator:
      - insufficient permissions on service account, not authorized to collect
      - ClusterRoleMissing
      - ServiceAccountDoesNotExist
  cause: The operator deploys no collector until the forwarder's service account exists and has a cluster role for each log type in its pipelines.
  checks:
    - '`oc get clusterlogforwarder -A -o yaml` names the log types in its `Authorized` condition.'
  steps:
    - Run `oc adm policy add-cluster-role-to-user collect-application-logs -z <account> -n <forwarder-namespace>`, and the same with `collect-infrastructure-logs` and `collect-audit-logs` as needed.
  tasks:
    - forward logs to an external system
    - send audit logs to Splunk or syslog
    - set up a ClusterLogForwarder

- id: guide-logging-forwarder-invalid
  kind: guide
  role: wrapper
  product: logging
  title: The ClusterLogForwarder is invalid, so the collector is not deployed or updated
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-logging-operator/ClusterLogForwarderNotReady.md
  errors:
    openshift/cluster-logging-operator:
      - ClusterLogForwarderNotReady
      - one or more conditions [inputs, outputs, pipelines, filters] have failed validation
      - 'refs not found: outputs'
      - 'refs not found: inputs'
      - clusterlogforwarder is not ready
      - invalid clusterlogforwarder spec
      - no valid inputs, outputs, or pipelines
      - is/are required fields and must be
      - ValidationFailure <x> secret <name> not found
      - unrecognized outputs <x> no valid outputs
      - 'invalid: unrecognized outputs'
      - CollectorDeadEnd
  cause: An input, output, filter or pipeline fails validation. Usually a pipeline names an output that does not exist, or a secret or its key is missing from the forwarder's namespace.
  checks:
    - '`oc get clusterlogforwarder -A -o yaml` has the reason under `status.outputConditions`, `pipelineConditions` and the like.'
  steps:
    - text: Correct that entry or create the secret. The collectors restart. Logging 6 has no `default` output.
      hazards: [restarts]
  cases:
    - title: The forwarder is in Logging 5's form, which Logging 6 refuses
      url: https://github.com/openshift/cluster-logging-operator/blob/HEAD/docs/administration/upgrade/v6.0_changes.adoc
      errors:
        kubernetes/kubernetes:
          - 'ClusterLogForwarder <name> is invalid: spec.serviceAccount: Required value'
          - ClusterLogForwarder <x> unknown field "spec.serviceAccountName"
          - Additional type specific spec is required for the output type
      cause: Logging 6 needs `spec.serviceAccount.name`, and each output's URL and credentials under a key named for its type. Changing only the `apiVersion` is not enough.
      checks:
        - '`oc explain clusterlogforwarder.spec.outputs --api-version=observability.openshift.io/v1`'
      steps:
        - Add the service account, move each `url` under its type's key, such as `http.url`, and replace `secret` with `authentication` and `tls`.
    - title: A log output has TLS settings but a plain URL
      errors:
        openshift/cluster-logging-operator:
          - URL scheme not secure
      cause: The output has a `tls` section, but its URL starts with `http://`, `tcp://` or `udp://`.
      checks:
        - Read the output's `url` in the ClusterLogForwarder.
      steps:
        - text: Use `https://` or `tls://`, or remove the `tls` section. The collectors restart.
          hazards: [restarts]
    - title: A name in the ClusterLogForwarder is not a valid label
      errors:
        kubernetes/kubernetes:
          - 'ClusterLogForwarder <x> is invalid <x> name: Invalid value <x> should match'
      cause: In Logging 6, the names of inputs, outputs, filters and pipelines may have only lower-case letters, digits and dashes.
      checks:
        - The message names the field.
      steps:
        - text: Rename it, for example with dashes in place of underscores, and change the references to it. The collectors restart.
          hazards: [restarts]

- id: guide-vector-output-failing
  kind: guide
  role: wrapper
  product: logging
  title: The log collector cannot deliver to an output
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-logging-operator/ClusterLogForwarderOutputErrorRate.md
  errors:
    vectordotdev/vector:
      - 'vector::sinks::util::retries: Retrying after'
      - Service call failed. No retries or retries exhausted
      - Non-retriable error; dropping the request
      - Not retriable; dropping the request
      - 'vector::internal_events::http_client: HTTP error'
      - vector::topology::builder <x> Healthcheck failed
      - 'vector::internal_events::socket: Unable to connect'
      - 'vector_common::internal_event::component_events_dropped: Events dropped'
      - 'vector::internal_events::socket: Error sending data'
      - 'vector::sinks::elasticsearch::service: Response contained errors'
    openshift/cluster-logging-operator:
      - ClusterLogForwarderOutputErrorRate
      - CollectorHighErrorRate
      - CollectorVeryHighErrorRate
  cause: The output named in `component_id` is unreachable or returns errors. Vector retries timeouts, 429 and 5xx, and drops a batch that gets any other 4xx. One blocked output also holds up the others that share its input.
  checks:
    - '`oc logs <collector-pod> -n openshift-logging --tail=100` has the reason in `error=`. Read the receiver''s log for the same time.'
  steps:
    - text: Mend the receiver, or the firewall, proxy or URL on the way. Changing the ClusterLogForwarder restarts the collectors.
      hazards: [restarts]
  cases:
    - title: Elasticsearch 8 or OpenSearch rejects the collector's old bulk format
      when:
        - unknown parameter [_type]
      errors:
        elastic/elasticsearch:
          - Action/metadata line <n> contains an unknown parameter [_type]
      cause: The collector sends `_type`, which Elasticsearch 8 and OpenSearch 2 have removed. Every batch is dropped.
      checks:
        - Compare the server's version with the output's `elasticsearch.version`.
      steps:
        - text: 'Set `elasticsearch.version: 8` on the output in the ClusterLogForwarder. The collectors restart.'
          hazards: [restarts]
    - title: The log collector does not trust the output's certificate
      when:
        - certificate verify failed
        - unable to get local issuer certificate
        - self-signed certificate
        - hostname mismatch
        - self signed certificate
      errors:
        vectordotdev/vector:
          - error trying to connect <x> certificate verify failed <x> self-signed certificate in certificate chain
      cause: The receiver's CA is not in the output's TLS settings, or its certificate lacks the URL's host name. A LokiStack's gateway is signed by the service CA.
      checks:
        - Read the output's `tls` section in the ClusterLogForwarder.
      steps:
        - text: 'Set `tls.ca`. For a LokiStack, use `configMapName: openshift-service-ca.crt` and `key: service-ca.crt`. The collectors restart.'
          hazards: [restarts]
    - title: The log output refuses batches as too large
      when:
        - 413 Payload Too Large
        - 413 Request Entity Too Large
        - MessageSizeTooLarge
      cause: The batch or record exceeds the receiver's size limit, and is dropped.
      checks:
        - Find the limit of the receiver, or of the proxy before it.
      steps:
        - text: Set the output's `tuning.maxWrite` below it, or raise it at the receiver. The collectors restart.
          hazards: [restarts]
    - title: The log output rejects the collector's credentials
      when:
        - 401 Unauthorized
        - Invalid token
        - UnrecognizedClientException
      cause: The token or password in the output's secret is wrong or has expired. Those logs are dropped.
      checks:
        - The output's `authentication` section names the secret and keys.
      steps:
        - text: Update the secret, without a trailing newline. The collectors restart.
          hazards: [restarts]
    - title: The collector cannot resolve or connect to the output's host
      when:
        - dns error
        - Connection refused
      cause: The output's host name does not resolve, or nothing listens on its port. For a LokiStack, the `target` name or namespace is wrong, or the gateway is down.
      checks:
        - Compare the output's URL or target with `oc get svc,endpoints -n <receiver-namespace>`.
      steps:
        - text: Start the receiver, or correct the output. The collectors restart.
          hazards: [restarts]
    - title: A log record is too large for syslog over UDP
      when:
        - Message too long
      errors:
        vectordotdev/vector:
          - vector <x> Message too long (os error 90)
      cause: A UDP datagram holds at most 64 kB, and audit events are often larger. Those records are dropped.
      checks:
        - The output's URL starts with `udp://`.
      steps:
        - text: Send over `tcp://` or `tls://`, or shorten the records with a `prune` or `kubeAPIAudit` filter. The collectors restart.
          hazards: [restarts]
    - title: AWS refuses the collector's role or keys
      when:
        - AccessDeniedException
        - AssumeRoleWithWebIdentity
        - InvalidIdentityToken
        - CredentialsNotLoaded
      cause: The role in the output's secret does not trust the forwarder's service account and this cluster's OIDC provider, or may not write to CloudWatch Logs.
      checks:
        - Compare the role's trust policy with the forwarder's `spec.serviceAccount.name` and namespace.
      steps:
        - Trust `system:serviceaccount:<forwarder-namespace>:<account>`, and allow `logs:CreateLogGroup`, `CreateLogStream`, `DescribeLogGroups`, `DescribeLogStreams`, `PutLogEvents` and `PutRetentionPolicy`.
    - title: Splunk refuses the index or the acknowledgement setting
      when:
        - Incorrect index
        - Data channel is missing
      cause: The HEC token may not write to the output's `index`, or it has indexer acknowledgement on and the request has no channel.
      checks:
        - Compare `splunk.index` in the ClusterLogForwarder with the token's allowed indexes.
      steps:
        - Create the index and allow it for the token, or turn off the token's indexer acknowledgement.
    - title: The log output does not answer in time
      when:
        - Request timed out
        - Connection timed out
        - Connection reset by peer
        - connection closed before message completed
      errors:
        vectordotdev/vector:
          - 'vector::sinks::util::retries: Request timed out'
      cause: A firewall, egress rule or proxy drops the connection, or the receiver is overloaded. A load balancer that closes idle connections causes occasional resets, which Vector retries without loss.
      checks:
        - Try the output's URL from a debug pod on a collector's node, and read the receiver's load.
      steps:
        - text: Open the port, or add an internal receiver to the cluster proxy's `noProxy`, keeping its entries, which can reboot the nodes in turn. For a slow receiver, scale it, or lower the output's `tuning.maxWrite`, which restarts the collectors.
          hazards: [restarts]
    - title: The output's health check fails at the collector's start
      errors:
        vectordotdev/vector:
          - 'Healthcheck failed <x> Unexpected status: 404 Not Found'
          - 'Healthcheck: Failed Reason <x> 404 Not Found'
      cause: Vector probes a path such as Loki's `/ready`, which a gateway or proxy in front of the store does not serve. That is harmless if logs arrive, and Vector goes on sending.
      checks:
        - Look for new logs in the store, and for later errors of the same output.
      steps:
        - 'If logs arrive, ignore it. In a Vector of your own, set `healthcheck.enabled: false` on the sink. Otherwise correct the URL''s path.'
    - title: The log output rejects a batch as malformed
      when:
        - 400 Bad Request
      cause: The receiver refuses some records, and Vector drops the batch. For Loki they are too old, too long or wrongly labelled. For Splunk the index is not allowed, and for Elasticsearch a field conflicts with the mapping.
      checks:
        - Only the receiver's log has the reason. For a LokiStack, read the distributor's, or `sum by (reason) (rate(loki_discarded_samples_total[5m]))`.
      steps:
        - Paste that reason here. After a first start or an outage, Loki refuses the old backlog, and the errors end by themselves.

- id: guide-vector-too-many-files
  kind: guide
  product: logging
  title: The log collector falls behind, or runs out of memory or disk buffer
  url: https://github.com/openshift/cluster-logging-operator/blob/HEAD/docs/administration/high-volume-log-loss.adoc
  errors:
    openshift/cluster-logging-operator:
      - CollectorSourceDiscardedLogs
      - DiskBufferUsage
      - CollectorNodeDown
    vectordotdev/vector:
      - Source send cancelled <x> vector
      - vector <x> Source send cancelled
      - file_source <x> Too many open files
  cause: The collector on a node is down or cannot keep up. While an output is slow it buffers and keeps rotated files open, and can be OOM-killed.
  checks:
    - '`oc get pods -n openshift-logging -l app.kubernetes.io/component=collector -o wide` shows restarts, and its log shows a failing output.'
  steps:
    - Mend the slow output first. If the pods are healthy and only `CollectorNodeDown` fires, let Prometheus through the namespace's network policies.
    - text: Raise `spec.collector.resources` in the ClusterLogForwarder, and exclude or rate-limit noisy containers in its input.
      hazards: [restarts]

- id: guide-vector-line-too-long
  kind: guide
  product: logging
  title: The log collector discards a line that is too long
  errors:
    vectordotdev/vector:
      - Found line that exceeds max_line_bytes
      - Found line that exceeds max_merged_line_bytes
  cause: A container or audit log has a single line beyond Vector's size limit. That line is dropped, and the others go on.
  checks:
    - The collector's log gives the limit and the length.
  steps:
    - Make the application write shorter lines. Where the application input has `tuning.maxMessageSize`, raise it, and the receiver's limit too.

- id: guide-vector-pod-metadata
  kind: guide
  role: side-remark
  product: logging
  title: The log collector read a log whose pod was already gone
  errors:
    vectordotdev/vector:
      - Failed to annotate event with pod metadata
      - Failed to annotate event with namespace metadata
      - Currently ignoring file too small to fingerprint
  cause: The pod was deleted before its last lines were read, or its log file is still empty. Occasional lines like these are harmless, though such records lack their labels.
  checks:
    - See whether it names only short-lived pods.
  steps:
    - If it is constant, the collector is far behind or cannot watch the API server. Look in its log for a failing output or `Watcher Stream received an error`.

- id: guide-fluentd-buffer
  kind: guide
  role: wrapper
  product: logging
  title: Fluentd cannot flush its buffer to the log store
  errors:
    fluent/fluentd:
      - failed to flush the buffer. retry_times
      - failed to flush the buffer <x> error_class
      - Fluent::Plugin::Buffer::BufferOverflowError
      - buffer space has too many data
      - buffer flush took longer time than slow_flush_log_threshold
      - Could not communicate to Elasticsearch, resetting connection
      - could not push logs to Elasticsearch cluster
    openshift/cluster-logging-operator:
      - FluentdQueueLengthIncreasing
  cause: The output, usually Elasticsearch, is down, full or too slow, so chunks pile up in `/var/lib/fluentd` on the nodes. The line's `error=` has the reason.
  checks:
    - '`oc exec -n openshift-logging -c elasticsearch <es-pod> -- health` for the bundled store, or the receiver''s own health.'
  steps:
    - Mend the store or the connection to it. Fluentd then drains its buffer. Deleting buffer files loses those logs.
    - 'Plan the move to Vector: Logging 6 has no Fluentd.'

- id: guide-elasticsearch-disk
  kind: guide
  product: logging
  title: Elasticsearch's disk is nearly full, and its indices turn read-only at 95%
  errors:
    elastic/elasticsearch:
      - flood stage disk watermark
      - disk usage exceeded flood-stage watermark
      - index read-only / allow delete
      - high disk watermark <n> exceeded on
      - low disk watermark <n> exceeded on
    openshift/elasticsearch-operator:
      - ElasticsearchNodeDiskWatermarkReached
      - ElasticsearchDiskSpaceRunningLow
  cause: At 85% of a node's disk Elasticsearch places no more replicas there, and at 95% it blocks writes. Retention is too long for the volume, or the `elasticsearch-im-*` jobs fail.
  checks:
    - '`oc exec -n openshift-logging -c elasticsearch <es-pod> -- es_util --query=''_cat/allocation?v''`'
  steps:
    - text: 'Expand the volumes, or delete the oldest indices with their logs: `es_util --query=<index> -XDELETE` in that pod. Name each index in full, and keep `.security`, `.kibana*` and the newest index of each log type, which takes the writes. Shorten `retentionPolicy` in the ClusterLogging.'
      hazards: [deletes]
    - If writes stay blocked, run `es_util --query=_all/_settings -XPUT -d '{"index.blocks.read_only_allow_delete":null}'`.

- id: guide-elasticsearch-unhealthy
  kind: guide
  product: logging
  title: The logging Elasticsearch cluster is red or has no master
  errors:
    openshift/elasticsearch-operator:
      - ElasticsearchClusterNotHealthy
      - ElasticsearchJVMHeapUseHigh
      - ElasticsearchWriteRequestsRejectionJumps
      - Elasticsearch node is not ready to accept HTTP requests yet
      - Error while attemping to determine the active write alias
    elastic/elasticsearch:
      - master_not_discovered_exception
      - not enough master nodes discovered during pinging
      - Open Distro Security not initialized
      - es_rejected_execution_exception
    elastic/kibana:
      - Kibana server is not ready yet
  cause: Elasticsearch pods are down, cannot reach each other on port 9300, or are out of heap or disk, so shards are unassigned. Kibana and the `elasticsearch-im-*` jobs fail meanwhile.
  checks:
    - '`oc get pods -n openshift-logging -l component=elasticsearch`, then `oc exec -n openshift-logging -c elasticsearch <es-pod> -- es_util --query=''_cluster/allocation/explain?pretty''`.'
  steps:
    - text: Get all its pods running. If heap is short, raise their memory in the ClusterLogging, which restarts them. Do not delete their claims.
      hazards: [restarts]
    - 'Plan the move to Loki: Logging 6 does not manage Elasticsearch.'
  cases:
    - title: Elasticsearch has reached its limit on shards
      errors:
        elastic/elasticsearch:
          - maximum shards open
          - maximum normal shards open
      cause: Each data node may hold 1,000 shards, and no new index can be created past that. Long retention, or an index for each namespace, makes too many.
      checks:
        - '`oc exec -n openshift-logging -c elasticsearch <es-pod> -- es_util --query=_cluster/health?pretty` shows `active_shards`.'
      steps:
        - text: Add a data node, or shorten the retention, which deletes older logs. Raising `cluster.max_shards_per_node` helps only while the heap allows.
          hazards: [deletes]
    - title: Elasticsearch is out of heap
      errors:
        elastic/elasticsearch:
          - circuit_breaking_exception
          - '[parent] Data too large, data for'
      cause: The request would take the JVM's heap past its limit. The heap is half of the pod's memory, and too many shards or a large query fill it.
      checks:
        - '`oc exec -n openshift-logging -c elasticsearch <es-pod> -- es_util --query=''_cat/nodes?v''` shows `heap.percent`.'
      steps:
        - text: Raise the memory under `logStore.elasticsearch.resources` in the ClusterLogging, if the nodes have room. Its pods restart in turn.
          hazards: [restarts]

- id: guide-elasticsearch-mapping
  kind: guide
  product: logging
  title: Elasticsearch rejects log records whose fields conflict with the index
  errors:
    elastic/elasticsearch:
      - mapper_parsing_exception
      - Limit of total fields <n> has been exceeded
      - document_parsing_exception
    fluent/fluentd:
      - Rejected by Elasticsearch
  cause: Applications that share an index use one field with different types, or together have too many fields. Parsed JSON and labels such as `app` beside `app.kubernetes.io/name` cause it. The records are dropped.
  checks:
    - The rejection names the field.
  steps:
    - text: Send each JSON format to its own index, or remove the field with a `prune` filter in the ClusterLogForwarder. The collectors restart.
      hazards: [restarts]

- id: guide-logging-elasticsearch-to-loki
  kind: guide
  product: logging
  title: Moving from Elasticsearch and Fluentd to Loki and Vector
  url: https://github.com/openshift/cluster-logging-operator/blob/HEAD/docs/administration/upgrade/v6.0_changes.adoc
  cause: Logging 6 manages neither Elasticsearch, Kibana nor Fluentd. Stored logs are not converted, so the old store runs beside Loki until they expire.
  checks:
    - '`oc get clusterlogging instance -n openshift-logging -o yaml` shows the store and collector in use. Save it.'
  steps:
    - Install the Loki Operator, and create a bucket, its secret and a LokiStack.
    - text: 'To keep the old logs, set the ClusterLogging to `Unmanaged` and remove the `ownerReferences` from the Elasticsearch and Kibana resources. Otherwise they are deleted with the ClusterLogging. On Logging 5, taking out `logStore` deletes them even so: change its type instead.'
      hazards: [deletes]
    - text: 'On Logging 5.9, set `logStore.type: lokistack` with its name and `collection.type: vector`, remove `visualization`, and return to `Managed`. On 6, create a ClusterLogForwarder with a `lokiStack` output instead. Vector rereads the nodes'' logs, so expect duplicates at first.'
      hazards: [restarts]
  tasks:
    - migrate from Elasticsearch to Loki
    - switch the log collector from Fluentd to Vector
    - replace Kibana and Elasticsearch with LokiStack

- id: guide-vector-template-field
  kind: guide
  product: logging
  title: A log record lacks the field that an output's template uses
  errors:
    vectordotdev/vector:
      - Failed to render template <x> Missing fields on event
  cause: The output's index, topic, tenant or label is built from a field that some records do not have. Journal and audit logs have no `kubernetes` fields. Those records are dropped, or lose that label.
  checks:
    - The message names the field and the output.
  steps:
    - text: Give the template a fallback, such as `{.kubernetes.namespace_name||"none"}`, or send each log type through its own pipeline. The collectors restart.
      hazards: [restarts]

- id: guide-kibana-no-permissions
  kind: guide
  product: logging
  title: Kibana's user may not read those logs
  errors:
    elastic/elasticsearch:
      - no permissions for [indices:data/read
      - no permissions for [indices:admin
  cause: A user sees only the `app` logs of projects in which they may read pod logs. The `infra` and `audit` indices need cluster-wide rights.
  checks:
    - '`oc auth can-i get pods --subresource=log -n <project> --as=<user>`'
  steps:
    - Give the user `view` on the project, have them log in to Kibana again, and use the index pattern `app*`.

- id: guide-fluentd-cri-format
  kind: guide
  product: logging
  title: Fluentd's parser does not fit CRI-O's log format
  errors:
    fluent/fluentd:
      - pattern not matched <x> stdout F
      - pattern not matched <x> stderr F
      - pattern not match <x> stdout F
  cause: CRI-O writes each line as time, stream, tag and message, not as Docker's JSON, so a `json` parser matches nothing.
  checks:
    - The warning quotes the line.
  steps:
    - text: Use the `cri` parser in the `tail` source (`FLUENT_CONTAINER_TAIL_PARSER_TYPE=cri` in the DaemonSet images), and restart Fluentd.
      hazards: [restarts]
