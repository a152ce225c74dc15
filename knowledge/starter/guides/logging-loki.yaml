- id: guide-loki-rate-limit
  kind: guide
  product: logging
  title: Loki rejects logs because the tenant's ingestion rate limit is reached
  url: https://grafana.com/docs/loki/latest/operations/request-validation-rate-limits/
  errors:
    grafana/loki:
      - Ingestion rate limit exceeded for user
      - LokiTenantRateLimit
      - reduce log volume or contact your Loki administrator to see if the limit can be increased
    vectordotdev/vector:
      - 'Server responded with an error: 429 Too Many Requests <x> loki'
      - lokistack <x> 429 Too Many Requests
      - component_type=loki <x> 429 Too Many Requests
  cause: The collectors send more than the LokiStack's ingestion rate or burst size allows, so Loki answers 429. They retry, so a short burst after a first start or an outage clears by itself. Logs are lost if it lasts.
  checks:
    - '`sum by (tenant, reason) (rate(loki_discarded_samples_total[5m]))` in the console''s metrics shows the tenant and the limit.'
  steps:
    - text: Raise `spec.limits.global.ingestion.ingestionRate` and `ingestionBurstSize` (in MB) with `oc edit lokistack <name> -n <loki-namespace>`. Loki's pods restart.
      hazards: [restarts]
    - Drop noisy logs with a `drop` or `kubeAPIAudit` filter in the ClusterLogForwarder, or choose a larger `spec.size`.
  cases:
    - title: One log stream exceeds Loki's per-stream rate limit
      errors:
        grafana/loki:
          - Per stream rate limit exceeded
      cause: One container, named by the labels in the message, logs faster than a single stream may. The tenant's overall limit is not the problem.
      checks:
        - Read the stream's labels in the message to find the pod.
      steps:
        - Lower that application's log level.
        - text: Or raise `perStreamRateLimit` and `perStreamRateLimitBurst` under the LokiStack's `spec.limits.global.ingestion`. Loki's pods restart, and the ingesters use more memory.
          hazards: [restarts]

- id: guide-loki-stream-limit
  kind: guide
  product: logging
  title: Loki rejects new streams because the tenant has too many active ones
  url: https://grafana.com/docs/loki/latest/operations/request-validation-rate-limits/
  errors:
    grafana/loki:
      - Maximum active stream limit exceeded
  cause: Each distinct set of labels is a stream. Many short-lived pods, or a label with many values, has used up the tenant's limit.
  checks:
    - '`sum by (tenant) (loki_ingester_memory_streams)` shows the count.'
  steps:
    - Remove labels with many values from the output's `labelKeys`.
    - text: Or raise `spec.limits.global.ingestion.maxGlobalStreamsPerTenant` in the LokiStack. Loki's pods restart, and the ingesters use more memory.
      hazards: [restarts]

- id: guide-loki-entry-too-old
  kind: guide
  product: logging
  title: Loki drops log entries whose timestamps are too old or out of order
  url: https://grafana.com/docs/loki/latest/operations/troubleshooting/troubleshoot-ingest/
  errors:
    grafana/loki:
      - entry too far behind
      - has timestamp too old
      - 'entry with timestamp <time> ignored, reason: ''entry out of order'''
      - entry out of order for stream
      - greater_than_max_sample_age
      - oldest acceptable timestamp is
  cause: Loki accepts entries only within about an hour of a stream's newest one, and none older than a week. A collector that starts for the first time, or catches up after an outage, sends older ones. Those entries are dropped.
  checks:
    - Compare the rejected timestamps with now, and see whether the errors stop after the backlog.
  steps:
    - 'If it follows an installation or outage, wait: new logs are not affected.'
    - If it goes on, correct the node's clock, and keep a label such as the host name in `labelKeys` so that nodes do not share a stream.
  cases:
    - title: Loki drops log entries dated in the future
      errors:
        grafana/loki:
          - has timestamp too new
      cause: The entry is more than ten minutes ahead of Loki's clock. The sending node's clock is wrong, or a local time was parsed as UTC.
      checks:
        - '`oc debug node/<sending-node> -- chroot /host chronyc tracking`'
      steps:
        - Correct the time synchronization, or the time zone with which the timestamp is parsed.

- id: guide-loki-line-too-long
  kind: guide
  product: logging
  title: Loki drops a log line that exceeds its size limit
  url: https://grafana.com/docs/loki/latest/operations/request-validation-rate-limits/
  errors:
    grafana/loki:
      - Max entry size <n> bytes exceeded for stream
  cause: One record, with its metadata, is larger than `maxLineSize`, 256 kB by default. Audit events and merged stack traces are the usual ones. It is not retried.
  checks:
    - The message gives the stream and the size.
  steps:
    - Trim the record with a `prune` or `kubeAPIAudit` filter in the ClusterLogForwarder.
    - text: Or raise `spec.limits.global.ingestion.maxLineSize` (bytes) in the LokiStack. Loki's pods restart.
      hazards: [restarts]

- id: guide-loki-labels-invalid
  kind: guide
  product: logging
  title: Loki rejects a stream for its labels
  url: https://grafana.com/docs/loki/latest/operations/request-validation-rate-limits/
  errors:
    grafana/loki:
      - entry for stream <labels> has <n> label names; limit
      - has label value too long
      - has label name too long
      - error at least one label pair is required per stream
      - has duplicate label name
      - max_label_names_per_series
  cause: The stream has no labels, too many, or one that is too long. The entries are dropped.
  checks:
    - The message shows the labels and the limit.
  steps:
    - 'Send a few short labels: shorten `labelKeys` in the ClusterLogForwarder''s output.'
    - text: Or raise `maxLabelNamesPerSeries` or `maxLabelValueLength` under the LokiStack's `spec.limits.global.ingestion`. Loki's pods restart.
      hazards: [restarts]

- id: guide-loki-flush-failed
  kind: guide
  role: wrapper
  product: logging
  title: Loki cannot write to its object storage
  url: https://github.com/grafana/loki/blob/main/operator/docs/lokistack/object_storage.md
  errors:
    grafana/loki:
      - failed to flush chunks
      - store put chunk
      - LokiIngesterFlushFailureRateCritical
      - failed to init delete store
      - 'failed to flush chunks <x> dial tcp <address> connect: connection refused'
      - 'failed to flush chunks <x> dial tcp: lookup <host> i/o timeout'
      - failed to run compaction <x> failed to list tables
      - failed to build table names cache
      - 'error initialising module: compactor <x> failed to get s3 object'
  cause: The bucket's endpoint is unreachable, full or refusing Loki. Ingesters keep unflushed logs in memory and in their write-ahead log, so they will run out of both.
  checks:
    - '`oc logs -n <loki-namespace> -l app.kubernetes.io/component=ingester --tail=50` ends each line with the store''s own error.'
  steps:
    - text: 'Correct the endpoint, bucket and region in the secret named by the LokiStack''s `spec.storage.secret`, or mend the store. A changed secret restarts Loki''s pods. Do not delete the ingesters'' claims: they hold the unflushed logs.'
      hazards: [restarts]
  cases:
    - title: The object store rejects Loki's credentials
      when:
        - SignatureDoesNotMatch
        - InvalidAccessKeyId
        - AccessDenied
        - WebIdentityErr
        - NoCredentialProviders
        - AuthenticationFailed
        - AuthorizationFailure
        - 'status code: 403'
      errors:
        grafana/loki:
          - 'failed to flush chunks <x> SignatureDoesNotMatch: The request signature we calculated does not match the signature you provided'
          - store put chunk <x> InvalidAccessKeyId
          - store put chunk <x> AccessDenied
          - store put chunk <x> WebIdentityErr
          - store put chunk <x> NoCredentialProviders
      cause: The access key in the LokiStack's storage secret is wrong, was rotated, ends in a newline, or has no rights on the bucket. With STS, the role does not trust Loki's service accounts.
      checks:
        - '`oc get lokistack -A -o jsonpath=''{..spec.storage.secret.name}''` names the secret. Try its keys with an S3 client.'
      steps:
        - text: Put the right `access_key_id` and `access_key_secret` in that secret, and allow list, get, put and delete on the bucket. The operator restarts Loki's pods, which then flush what they hold.
          hazards: [restarts]
    - title: Loki does not trust the object store's certificate
      when:
        - x509
      errors:
        grafana/loki:
          - 'store put chunk <x> x509: certificate signed by unknown authority'
          - 'failed to init delete store <x> x509: certificate signed by unknown authority'
      cause: The S3 endpoint has a private CA that the LokiStack was not given. ODF's internal endpoint is signed by the service CA.
      checks:
        - '`oc get lokistack -A -o jsonpath=''{..spec.storage.tls}''`'
      steps:
        - text: Put the CA in a ConfigMap under the key `service-ca.crt`, and name it in `spec.storage.tls.caName`. For ODF's internal endpoint, name `openshift-service-ca.crt`. Loki's pods restart.
          hazards: [restarts]
    - title: Loki's bucket does not exist at that endpoint
      when:
        - NoSuchBucket
        - no such host
        - PermanentRedirect
        - AuthorizationHeaderMalformed
      cause: The secret's `bucketnames`, `endpoint` or `region` is wrong, or the store needs path-style addresses. Loki does not create the bucket.
      checks:
        - Compare the secret with the store. For an ObjectBucketClaim, the real name is `BUCKET_NAME` in its ConfigMap.
      steps:
        - text: Correct the secret, or create the bucket for a new LokiStack. Logs in an earlier bucket are not moved. Loki's pods restart.
          hazards: [restarts]

- id: guide-loki-ring-unhealthy
  kind: guide
  product: logging
  title: Loki has too few healthy ingesters in its ring
  url: https://grafana.com/docs/loki/latest/operations/troubleshooting/troubleshoot-operations/
  errors:
    grafana/dskit:
      - too many unhealthy instances in the ring
      - at least <n> live replicas required, could only find
      - POST /loki/api/v1/push (500) <x> at least <n> live replicas required, could only find
      - code = Unknown desc = empty ring
      - empty ring <x> loki
      - loki <x> empty ring
      - ingester <x> empty ring
      - scheduler <x> empty ring
      - (500) <x> empty ring
      - POST /loki/api/v1/push (500) <x> empty ring
      - found an existing instance(s) with a problem in the ring
      - past heartbeat timeout <x> ingester
  cause: Writes and queries need a quorum of ingesters. Some are Pending, crashing or replaying their log, or one that died is still listed in the ring. With two ingesters and two replicas, one being down is enough.
  checks:
    - '`oc get pods -n <loki-namespace> -l app.kubernetes.io/component=ingester -o wide`, then the events and log of each that is not Ready.'
  steps:
    - 'Get the ingesters Ready: mend their scheduling, volume, memory or object storage error.'
    - text: 'If all are Ready and the error stays, restart the distributors and queriers: `oc delete pod -n <loki-namespace> -l ''app.kubernetes.io/component in (distributor,querier)''`.'
      hazards: [restarts]
    - 'To survive one ingester''s restart, set `spec.template.ingester.replicas: 3` in the LokiStack, if a node has room for another.'

- id: guide-loki-memberlist
  kind: guide
  product: logging
  title: Loki's pods cannot find their own address or each other
  url: https://grafana.com/docs/loki/latest/operations/troubleshooting/troubleshoot-operations/
  errors:
    grafana/dskit:
      - memberlist-kv <x> no private IP address found, and explicit IP not provided
      - loki <x> no private IP address found, and explicit IP not provided
      - no useable address found for interfaces
      - 'joining memberlist cluster: failed to reach any nodes'
      - joining memberlist cluster failed
      - failed to join memberlist cluster
      - failed to fast-join the memberlist cluster
  cause: Loki's gossip ring uses a private address by default, and finds none when the pod network is outside RFC 1918 or IPv6. If it has an address but joins nobody, DNS or a network policy blocks port 7946. A few such lines at start are normal.
  checks:
    - '`oc get pods -n <loki-namespace> -o wide` shows the addresses, and `oc get networkpolicy -n <loki-namespace>` the policies.'
  steps:
    - text: 'Set `spec.hashRing.type: memberlist` and `spec.hashRing.memberlist.instanceAddrType: podIP` in the LokiStack, with `enableIPv6: true` on IPv6. Loki''s pods restart.'
      hazards: [restarts]
    - Allow TCP 7946 between Loki's pods.

- id: guide-loki-wal-full
  kind: guide
  product: logging
  title: A Loki ingester's write-ahead log has filled its volume or is slow to replay
  url: https://grafana.com/docs/loki/latest/operations/storage/wal/
  errors:
    grafana/loki:
      - Error writing to WAL, disk full
      - /tmp/wal <x> no space left on device
      - /loki/wal <x> no space left on device
  cause: The write-ahead log grows while chunks cannot be flushed to object storage. At restart the ingester replays all of it, and is not Ready, or runs out of memory, meanwhile.
  checks:
    - '`oc logs <ingester-pod> -n <loki-namespace>` shows `failed to flush` or the replay.'
  steps:
    - Mend the object storage first, and expand the `wal-` claim if its class allows. Then let the replay finish.
    - text: As a last resort, deleting the `wal-` claim and the pod gets that ingester started. Its unflushed logs are lost for good unless another ingester has them, and while the store is down the others fill up too. Never do so for two ingesters.
      hazards: [deletes]
  cases:
    - title: A Loki ingester is still replaying its write-ahead log
      url: https://grafana.com/docs/loki/latest/operations/storage/wal/
      errors:
        grafana/loki:
          - 'Ingester not ready: <x> Starting'
          - Recovered from WAL segments with errors
      cause: At each start an ingester replays its log, and is not Ready until that ends. It skips segments that a crash has damaged, and needs no repair for them.
      checks:
        - '`oc logs <ingester-pod> -n <loki-namespace>` shows the replay, and any `failed to flush`.'
      steps:
        - Wait, since a restart begins the replay again. Keep its claim. If flushes fail, mend the object storage.

- id: guide-loki-query-overload
  kind: guide
  product: logging
  title: Loki's query queue is full or queries time out
  url: https://grafana.com/docs/loki/latest/operations/troubleshooting/troubleshoot-query/
  errors:
    grafana/loki:
      - too many outstanding requests
      - Request timed out, decrease the duration of the request or add more label matchers
      - LokiReadPathHighLoad
  cause: Loki splits a query by time, and the pieces of long ranges or many dashboard panels overflow the tenant's queue or outlast the timeout.
  checks:
    - '`oc adm top pods -n <loki-namespace>` shows whether the queriers are busy.'
  steps:
    - Shorten the range, and select by stream labels such as the namespace before filtering text.
    - text: Add queriers with the LokiStack's `spec.template.querier.replicas`, or raise `spec.limits.global.queries.queryTimeout`. Outside the operator, raise `max_outstanding_requests_per_tenant`.
      hazards: [restarts]

- id: guide-loki-query-limit
  kind: guide
  product: logging
  title: A Loki query exceeds a limit on series, entries or range
  url: https://grafana.com/docs/loki/latest/operations/troubleshooting/troubleshoot-query/
  errors:
    grafana/loki:
      - maximum of series <n> reached for a single query
      - maximum number of series <n> reached for a single query
      - max entries limit per query exceeded
      - the query time range exceeds the limit
      - the query would read too many bytes
      - the query hit the max number of chunks limit
  cause: The query asks for more than the tenant's limits allow. A parser such as `| json` in a metric query turns every field into a label, which makes many series.
  checks:
    - The message gives the limit.
  steps:
    - Narrow the range and selector, or aggregate with `sum by (...)`.
    - text: Or raise `maxQuerySeries`, `maxEntriesLimitPerQuery` or `maxChunksPerQuery` under the LokiStack's `spec.limits.global.queries`. Loki's pods restart.
      hazards: [restarts]
  cases:
    - title: A Loki query has no label that narrows it
      errors:
        grafana/loki:
          - queries require at least one regexp or equality matcher that does not have an empty-compatible value
      cause: LogQL needs one stream label that cannot be empty. A dashboard variable without a value often causes this.
      checks:
        - Look for `{}` or `=~".*"` in the query.
      steps:
        - Select with a real value, such as `{log_type="application"}`, or use `=~".+"`.

- id: guide-loki-message-too-large
  kind: guide
  product: logging
  title: A push to Loki or a query's result exceeds the gRPC message size
  url: https://docs.okd.io/latest/observability/network_observability/troubleshooting-network-observability.html
  errors:
    grpc/grpc-go:
      - 'loki <x> ResourceExhausted desc = grpc: received message larger than max'
      - ResourceExhausted desc = trying to send message larger than max <x> loki
      - 'ResourceExhausted desc = grpc: received message larger than max <x> logproto.Pusher'
      - 'logproto <x> ResourceExhausted desc = grpc: received message larger than max'
      - 'ResourceExhausted desc = grpc: received message larger than max <x> loki'
    grafana/loki:
      - response larger than the max message size
  cause: One batch or result is larger than Loki's gRPC limit, which the operator fixes at 100 MiB and upstream at 4 MiB.
  checks:
    - The message gives both sizes.
  steps:
    - 'Send smaller batches: `tuning.maxWrite` on the ClusterLogForwarder''s output, or `spec.loki.writeBatchSize` in the FlowCollector. For a query, ask for fewer lines. Outside the operator, raise `grpc_server_max_recv_msg_size`.'

- id: guide-loki-tenant-missing
  kind: guide
  product: logging
  title: A request to Loki names no tenant
  url: https://grafana.com/docs/loki/latest/operations/multi-tenancy/
  errors:
    grafana/dskit:
      - 401 <x> no org id
      - loki <x> no org id
      - no org id <x> loki
      - no org id <x> X-Scope-OrgID
  cause: Loki runs with several tenants, and the request has no `X-Scope-OrgID` header. With a LokiStack, the client has bypassed the gateway, which sets it.
  checks:
    - Check the URL in the client or Grafana data source.
  steps:
    - Use the gateway's route with `/api/logs/v1/application` (or `infrastructure`, `audit`) and a bearer token. For a plain Loki, send the header, or set the output's `tenantKey`.

- id: guide-loki-gateway-forbidden
  kind: guide
  product: logging
  title: The LokiStack gateway refuses a collector or reader that lacks a role
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-logging-operator/CollectorHigh403ForbiddenResponseRate.md
  errors:
    openshift/cluster-logging-operator:
      - CollectorHigh403ForbiddenResponseRate
    vectordotdev/vector:
      - component_type=loki <x> 403 Forbidden
      - 'lokistack <x> Server responded with an error: 403 Forbidden'
    observatorium/api:
      - You don't have permission to access this tenant
    openshift/logging-view-plugin:
      - Missing permissions to get logs
  cause: The gateway checks RBAC for each tenant. A collector's service account needs the right to write, and a user the right to view. Logs refused with 403 are dropped.
  checks:
    - '`oc get clusterrolebindings -o wide | grep logs-writer` should list the collector''s service account. `oc auth can-i` cannot test this right, and says no even when it is granted.'
  steps:
    - 'For a collector: `oc adm policy add-cluster-role-to-user logging-collector-logs-writer -z <account> -n <collector-namespace>`.'
    - 'For a reader: `oc create rolebinding view-logs --clusterrole=cluster-logging-application-view --user=<user> -n <project>`. The user must also select that namespace in the query.'
  tasks:
    - give users access to their application logs in Loki
    - let developers view logs in the console
    - grant access to LokiStack logs

- id: guide-lokistack-storage-secret
  kind: guide
  product: logging
  title: The LokiStack is degraded because its object storage secret is missing or invalid
  url: https://github.com/grafana/loki/blob/main/operator/docs/lokistack/object_storage.md
  errors:
    grafana/loki:
      - Missing object storage secret
      - Invalid object storage secret contents
      - MissingObjectStorageSecret
      - InvalidObjectStorageSecret
      - Missing object storage CA config map
      - Invalid object storage CA configmap contents
      - endpoint for AWS S3 must include correct region
      - scheme of S3 endpoint URL is unsupported
  cause: The operator deploys nothing until the secret in `spec.storage.secret` exists in the LokiStack's namespace with the keys of its type. The same goes for the CA ConfigMap.
  checks:
    - '`oc describe lokistack -n <loki-namespace>` names the missing field.'
  steps:
    - For S3, give `bucketnames`, `endpoint` (with `https://`), `access_key_id`, `access_key_secret` and, on AWS, `region`. The CA goes under `service-ca.crt`, or the key named in `caKey`.

- id: guide-lokistack-pending
  kind: guide
  role: wrapper
  product: logging
  title: Some LokiStack components are Pending or not ready
  url: https://github.com/grafana/loki/blob/main/operator/docs/lokistack/sop.md
  errors:
    grafana/loki:
      - LokiStack components pending on dependencies
      - LokiStack components failed
      - LokistackComponentsNotReadyWarning
      - All components are running, but some readiness checks are failing
      - Cluster contains no nodes matching the labels used for zone-awareness
  cause: Some of Loki's pods cannot be scheduled or started. Usually the nodes have less free CPU or memory than the chosen size asks for, or `spec.storageClassName` does not provision.
  checks:
    - '`oc get pods,pvc -n <loki-namespace>`, then `oc describe` one that is Pending.'
  steps:
    - text: Add capacity, or on a new LokiStack choose a smaller `spec.size`, such as `1x.extra-small`. On a running one, that lowers its limits and can remove ingesters with their unflushed logs. Add tolerations under `spec.template` for infra nodes.
      hazards: [restarts]
    - Use a block storage class. The class of existing claims cannot be changed.

- id: guide-lokistack-schema
  kind: guide
  product: logging
  title: Loki's storage schema is old, or was changed for a past date
  url: https://github.com/grafana/loki/blob/main/operator/docs/lokistack/sop.md
  errors:
    grafana/loki:
      - The schema configuration does not contain the most recent schema version
      - StorageNeedsSchemaUpdate
      - LokistackSchemaUpgradesRequired
      - Cannot retroactively <verb> schema
      - schema v13 is required to store Structured Metadata
      - index type is required to store Structured Metadata
      - includes structured metadata, but this feature is disallowed
  cause: Structured metadata and OTLP need schema v13 with the TSDB index. A schema can only be added from a future date, because stored logs are read with the one that they were written in.
  checks:
    - '`oc get lokistack -A -o jsonpath=''{..spec.storage.schemas}''`'
  steps:
    - text: 'Append `version: v13` with an `effectiveDate` two days ahead to `spec.storage.schemas`. Leave the old entries as they are, or their logs become unreadable. Loki''s pods restart.'
      hazards: [restarts]

- id: guide-loki-discarded-samples
  kind: guide
  role: wrapper
  product: logging
  title: Loki is discarding logs or failing requests
  url: https://github.com/grafana/loki/blob/main/operator/docs/lokistack/sop.md
  errors:
    grafana/loki:
      - LokiDiscardedSamplesWarning
      - LokiRequestErrors
      - LokiStackWriteRequestErrors
      - LokiStackReadRequestErrors
  cause: Loki rejects entries that break a rate or size limit, and fails requests when ingesters or the object store are down. The alert's `reason` or `route` label says which.
  checks:
    - '`sum by (tenant, reason) (rate(loki_discarded_samples_total[5m]))`, and `oc logs -n <loki-namespace> -l app.kubernetes.io/component=distributor --tail=50`. Paste the error here.'
  steps:
    - text: For `rate_limited`, `stream_limit` or `line_too_long`, raise that limit under the LokiStack's `spec.limits.global.ingestion`. For 5xx errors, get the ingesters Ready.
      hazards: [restarts]

- id: guide-loki-config-invalid
  kind: guide
  product: logging
  title: Loki does not start because its configuration is from another version
  url: https://grafana.com/docs/loki/latest/setup/upgrade/
  errors:
    grafana/loki:
      - 'failed parsing config: <file> yaml: unmarshal errors <x> not found in type'
      - field shared_store not found in type
      - field enforce_metric_name not found in type
      - field max_look_back_period not found in type
      - compactor.delete-request-store should be configured when retention is enabled <x> CONFIG ERROR
      - delete-request-store should be configured when retention is enabled
      - You must provide a schema_config for Loki
  cause: Loki 3 has removed settings such as `shared_store` and `enforce_metric_name`, and needs `delete_request_store` with retention. A LokiStack writes its own configuration, so this is a chart or hand-made installation.
  checks:
    - The message names the field and its line.
  steps:
    - text: Remove or rename that field as the upgrade notes say, and restart. Leave the existing `schema_config` periods unchanged.
      hazards: [restarts]

- id: guide-loki-data-directory
  kind: guide
  product: logging
  title: Loki cannot write to its data directory
  errors:
    grafana/loki:
      - mkdir /loki <x> permission denied
      - 'mkdir /var/loki: read-only file system'
      - mkdir /var/loki <x> permission denied
      - creating WAL folder at <path> permission denied
  cause: Loki's data path is not on a writable volume. It has no persistence enabled, uses a relative path, or the volume does not belong to the user that OpenShift assigned.
  checks:
    - Compare `common.path_prefix` with the pod's volume mounts.
  steps:
    - text: Mount a volume there. Remove the chart's fixed `runAsUser` and `fsGroup`, so that OpenShift sets them, or use the Loki Operator.
      hazards: [restarts]

- id: guide-loki-chunk-missing
  kind: guide
  product: logging
  title: Loki's index points at chunks that are gone from the bucket
  errors:
    grafana/loki:
      - failed to load chunk <x> NoSuchKey
      - 'failed to get s3 object: NoSuchKey'
  cause: Something other than Loki deleted the objects, usually a lifecycle rule that is shorter than the retention. Queries over that time fail.
  checks:
    - Read the bucket's lifecycle rules, and try a query over the last hour.
  steps:
    - Remove the rule, or make it longer than the LokiStack's retention. Those logs are gone, and the errors end when their index expires.

- id: guide-loki-query-syntax
  kind: guide
  product: logging
  title: A LogQL query is malformed, or a line does not parse
  url: https://grafana.com/docs/loki/latest/operations/troubleshooting/troubleshoot-query/
  errors:
    grafana/loki:
      - 'parse error at line <n> col <n> syntax error: unexpected'
      - 'pipeline error: ''JSONParserErr'''
      - 'pipeline error: ''SampleExtractionErr'''
      - 'pipeline error: ''LogfmtParserErr'''
  cause: A query must begin with a stream selector in braces, with quoted values and no dots or dashes in label names. A `pipeline error` means that some lines did not parse in a metric query.
  checks:
    - Try the selector alone, such as `{log_type="application"}`.
  steps:
    - Correct the query at the column named. Add `| __error__=""` after the parser to skip lines that do not parse.

- id: guide-loki-console-logs
  kind: guide
  product: logging
  title: The console cannot show logs from the LokiStack
  errors:
    openshift/logging-view-plugin:
      - Cannot connect to LokiStack
      - /api/proxy/plugin/logging-view-plugin <x> 502
      - /api/proxy/plugin/logging-view-plugin <x> 504
    grafana/loki:
      - /api/logs/v1/ <x> loki/api/v1/query_range <x> 504 Gateway Timeout
  cause: The log view's query failed at the gateway. The plugin names the wrong LokiStack, Loki's query pods are down, or the query outlasted its timeout.
  checks:
    - '`oc get uiplugin logging -o yaml` and `oc get lokistack,pods -n openshift-logging`.'
  steps:
    - Correct the UIPlugin's `spec.logging.lokiStack.name`. For timeouts, shorten the range, select a namespace, or raise `spec.logging.timeout`.
  tasks:
    - show logs in the OpenShift console
    - enable the Observe Logs page
    - install the logging UI plugin

- id: guide-loki-push-5xx
  kind: guide
  product: logging
  title: Loki's gateway answers pushes with a server error
  errors:
    vectordotdev/vector:
      - 'component_type=loki <x> Server responded with an error: 500 Internal Server Error'
      - 'component_type=loki <x> Server responded with an error: 502 Bad Gateway'
      - 'component_type=loki <x> Server responded with an error: 503 Service Unavailable'
    grafana/loki:
      - loki/api/v1/push <x> 504 Gateway Timeout
      - POST /loki/api/v1/push (500)
      - loki/api/v1/push <x> context deadline exceeded
  cause: The distributors could not get the logs to enough ingesters in time. Ingesters are restarting, out of memory or on slow disks. Collectors retry, so nothing is lost unless it lasts.
  checks:
    - '`oc get pods -n <loki-namespace>` and `oc logs -n <loki-namespace> -l app.kubernetes.io/component=distributor --tail=50`.'
  steps:
    - text: Get the ingesters Ready. If they are overloaded, raise the LokiStack's `spec.template.ingester.replicas` or `spec.size`, which restarts Loki's pods.
      hazards: [restarts]

- id: guide-loki-query-cancelled
  kind: guide
  role: side-remark
  product: logging
  title: Loki logs an error when a query is cancelled
  errors:
    grafana/loki:
      - error notifying scheduler about finished query
      - error notifying frontend about finished query
      - error processing requests from scheduler <x> context canceled
  cause: The client went away, or the query already had enough lines, so the remaining pieces were cancelled. This is harmless when queries return results.
  checks:
    - See whether users get timeouts.
  steps:
    - If they do, narrow the queries or add queriers. Otherwise ignore it.

- id: guide-loki-retention
  kind: guide
  product: logging
  title: Setting how long Loki keeps logs
  cause: The LokiStack deletes logs only when it has a retention setting. Without one, the bucket grows without end.
  checks:
    - '`oc get lokistack -A -o jsonpath=''{..spec.limits}''`'
  steps:
    - text: Set `spec.limits.global.retention.days`, or `spec.limits.tenants.<tenant>.retention.days`. Loki's pods restart, and the compactor deletes older logs for good. Red Hat supports up to 30 days.
      hazards: [deletes, restarts]
  tasks:
    - set log retention in LokiStack
    - change how long Loki keeps logs
    - delete old logs from Loki
