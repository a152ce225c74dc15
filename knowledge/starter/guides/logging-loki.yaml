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
      - loki/api/v1/push <x> 429 Too Many Requests
      - error sending batch <x> server returned HTTP status 429 Too Many Requests
    vectordotdev/vector:
      - 'Server responded with an error: 429 Too Many Requests <x> loki'
      - lokistack <x> 429 Too Many Requests
      - component_type=loki <x> 429 Too Many Requests
  cause: The collectors send more than the LokiStack's ingestion rate or burst size allows, so Loki answers 429. They retry, so a short burst after a first start or an outage clears by itself. Logs are lost if it lasts.
  checks:
    - '`sum by (tenant, reason) (rate(loki_discarded_samples_total[5m]))` in the console''s metrics shows the tenant and the limit.'
  steps:
    - text: Raise `spec.limits.global.ingestion.ingestionRate` and `ingestionBurstSize` (in MB) with `oc edit lokistack <name> -n <loki-namespace>`. Outside the operator, these are `ingestion_rate_mb` and `ingestion_burst_size_mb` in `limits_config`. Loki's pods restart.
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
        - text: Or raise `perStreamRateLimit` and `perStreamRateLimitBurst` under the LokiStack's `spec.limits.global.ingestion`. Outside the operator, that is `per_stream_rate_limit`. Loki's pods restart, and the ingesters use more memory.
          hazards: [restarts]

- id: guide-loki-stream-limit
  kind: guide
  product: logging
  title: Loki rejects new streams because the tenant has too many active ones
  url: https://grafana.com/docs/loki/latest/operations/request-validation-rate-limits/
  errors:
    grafana/loki:
      - Maximum active stream limit exceeded
      - reduce the number of active streams
  cause: Each distinct set of labels is a stream. Many short-lived pods, or a label with many values, has used up the tenant's limit.
  checks:
    - '`sum by (tenant) (loki_ingester_memory_streams)` shows the count.'
  steps:
    - Remove labels with many values from the output's `labelKeys`.
    - text: Or raise `spec.limits.global.ingestion.maxGlobalStreamsPerTenant` in the LokiStack (`max_global_streams_per_user` elsewhere). Loki's pods restart, and the ingesters use more memory.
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
    - Outside the operator, `reject_old_samples_max_age` sets the week, and half of `max_chunk_age` the hour.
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
  cases:
    - title: A log entry has too much structured metadata for Loki
      errors:
        grafana/loki:
          - has structured metadata too large
          - has too many structured metadata labels
      cause: With OTLP, every attribute that is no stream label is stored as structured metadata, which may have 64 kB and 128 entries. The entry is dropped.
      checks:
        - The message gives the stream and the limit.
      steps:
        - text: Drop attributes at the collector, or under the LokiStack's `otlp` settings. Outside the operator, raise `max_structured_metadata_size` or `max_structured_metadata_entries_count`.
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
      - failed to run compaction <x> failed to list tables
      - failed to build table names cache
      - 'error initialising module: compactor <x> failed to get s3 object'
      - failed to upload delete requests file
      - failed to upload table <x> PutObject
      - 'error initialising module: store <x> error creating object client'
  cause: The bucket's endpoint is unreachable, full or refusing Loki. Ingesters keep unflushed logs in memory and in their write-ahead log, so they will run out of both.
  checks:
    - '`oc logs -n <loki-namespace> -l app.kubernetes.io/component=ingester --tail=50` ends each line with the store''s own error.'
  steps:
    - text: 'Correct the endpoint, bucket and region in the secret named by the LokiStack''s `spec.storage.secret`, or mend the store. A changed secret restarts Loki''s pods. Do not delete the ingesters'' claims: they hold the unflushed logs.'
      hazards: [restarts]
  cases:
    - title: Loki's object store is full or throttling
      when:
        - QuotaExceeded
        - XMinioStorageFull
        - SlowDown
        - InsufficientStorage
      cause: The bucket has reached its quota, or the store is out of space or limits requests. Without a retention setting, Loki never deletes anything.
      checks:
        - Check the bucket's size and quota, and `oc get lokistack -A -o jsonpath='{..retention}'`.
      steps:
        - Add space or raise the quota.
        - text: Set `spec.limits.global.retention.days` in the LokiStack. Loki's pods restart, and older logs are deleted for good.
          hazards: [deletes, restarts]
    - title: An S3-compatible store rejects the checksums that Loki's newer AWS SDK sends
      url: https://github.com/grafana/loki/issues/21926
      when:
        - aws-chunked
        - x-amz-content-sha256
        - XAmzContentSHA256Mismatch
        - MissingContentLength
        - NotImplemented
      errors:
        grafana/loki:
          - store put chunk <x> x-amz-content-sha256 must be UNSIGNED-PAYLOAD
          - failed to upload delete requests file <x> x-amz-content-sha256 must be UNSIGNED-PAYLOAD
          - store put chunk <x> aws-chunked
      cause: Loki 3.6.11 and 3.7, and Logging 6.4.6, upload with a trailing checksum in `aws-chunked` encoding. Stores such as older NetApp ONTAP, Swift and OCI do not support that. The credentials are not at fault, and unflushed logs pile up in the ingesters.
      checks:
        - See whether the errors began with an update of Loki, and whether the store supports `STREAMING-AWS4-HMAC-SHA256-PAYLOAD-TRAILER`.
      steps:
        - text: Upgrade the store's firmware (ONTAP 9.11.1 or later), or update to a Loki that sends the checksum as a plain header. For a LokiStack, ask support which release that is. Keep the ingesters' claims.
          hazards: [restarts]
        - text: 'Outside the operator, set `AWS_REQUEST_CHECKSUM_CALCULATION=when_required` on Loki 3.7.0 or 3.7.1. Later releases ignore it: pin the image to 3.6.10.'
          hazards: [restarts]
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
      errors:
        grafana/loki:
          - unable to list rules <x> NoSuchBucket
      cause: The secret's `bucketnames`, `endpoint` or `region` is wrong, or the store needs path-style addresses. Loki does not create the bucket.
      checks:
        - Compare the secret with the store. For an ObjectBucketClaim, the real name is `BUCKET_NAME` in its ConfigMap.
      steps:
        - text: 'Correct the secret (`forcepathstyle: "true"` asks for path-style addresses), or create the bucket for a new LokiStack. Logs in an earlier bucket are not moved. Loki''s pods restart.'
          hazards: [restarts]
    - title: Loki cannot connect to its object store
      when:
        - connection refused
        - i/o timeout
        - TLS handshake timeout
        - server gave HTTP response to HTTPS client
      errors:
        grafana/loki:
          - 'failed to flush chunks <x> dial tcp <address> connect: connection refused'
          - failed to flush chunks <x> dial tcp <address> i/o timeout
      cause: The endpoint in the storage secret is down, has the wrong scheme or port, or is blocked by a firewall, network policy or proxy. Ingesters keep unflushed logs until their memory or write-ahead log is full.
      checks:
        - Try the endpoint with `curl` from a pod in Loki's namespace. For ODF, check `oc get noobaa,backingstore -n openshift-storage`.
      steps:
        - text: Mend the store or the path to it, or correct `endpoint`, which restarts Loki's pods. Adding an internal store to the cluster proxy's `noProxy` reboots the nodes in turn. Keep the ingesters' claims.
          hazards: [restarts]
    - title: The object store answers Loki with a server error
      when:
        - InternalError
        - ServiceUnavailable
        - 'status code: 500'
        - 'status code: 503'
        - 'StatusCode: 500'
        - 'StatusCode: 503'
      cause: The store itself is failing. With ODF, NooBaa's backing store is usually full or rejected, or its endpoint or database pod is short of memory.
      checks:
        - '`oc get noobaa,backingstore -n openshift-storage` and `oc get pods -n openshift-storage -l app=noobaa`, or the store''s own log.'
      steps:
        - Mend or enlarge the store. Loki retries by itself. Keep the ingesters' claims, which hold the unflushed logs.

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
    grafana/loki:
      - error getting ingester clients <x> empty ring
      - Ingester is shutting down
      - instance <x> not found in the ring <x> ingester
  cause: Writes and queries need a quorum of ingesters. Some are Pending, crashing or replaying their log, or one that died is still listed in the ring. With two ingesters and two replicas, one being down is enough.
  checks:
    - '`oc get pods -n <loki-namespace> -l app.kubernetes.io/component=ingester -o wide`, then the events and log of each that is not Ready.'
  steps:
    - 'Get the ingesters Ready: mend their scheduling, volume, memory or object storage error.'
    - text: 'If all are Ready and the error stays, restart the distributors and queriers: `oc delete pod -n <loki-namespace> -l ''app.kubernetes.io/component in (distributor,querier)''`.'
      hazards: [restarts]
    - 'To survive one ingester''s restart, set `spec.template.ingester.replicas: 3` in the LokiStack, if a node has room for another.'
    - 'Outside the operator, a single Loki needs `replication_factor: 1`. Remove a dead instance with Forget on the `/ring` page, or set `autoforget_unhealthy: true`.'
  cases:
    - title: Tempo has no healthy ingester in its ring
      when:
        - tempo
      errors:
        grafana/tempo:
          - error finding ingesters in Querier <x> empty ring
          - pusher failed to consume trace data <x> empty ring
      cause: Tempo's ingesters are Pending or crashing, most often on their volume or object storage, or cannot join the gossip ring on port 7946.
      checks:
        - '`oc get pods -n <namespace> -l app.kubernetes.io/component=ingester`, then that pod''s events and log.'
      steps:
        - text: 'Get the ingesters Ready, and keep `replicationFactor` no higher than their number. On IPv6 or a pod network outside the private ranges, set `spec.hashRing.memberlist.instanceAddrType: podIP` in the TempoStack, which restarts its pods.'
          hazards: [restarts]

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
          - Recovered from WAL segments with errors
          - 'Ingester not ready: waiting for <n> after being ready'
          - 'Ingester not ready: ingester check ready failed'
          - 'ingester not ready: Starting'
        kubernetes/kubernetes:
          - 'loki-ingester <x> Readiness probe failed: HTTP probe failed with statuscode: 503'
          - 'Readiness probe failed: HTTP probe failed with statuscode: 503 <x> loki-ingester'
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
    - text: Or raise `maxQuerySeries`, `maxEntriesLimitPerQuery` or `maxChunksPerQuery` under the LokiStack's `spec.limits.global.queries`. Elsewhere they are `max_query_series`, `max_entries_limit_per_query` and, for the range, `max_query_length`. Loki's pods restart.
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
      - component_type=loki <x> 302 Found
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
    - 'Outside the operator, `allow_structured_metadata: false` in `limits_config` lets Loki 3 start on the old schema.'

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
      - 'mkdir : no such file or directory <x> error initialising module'
      - MULTIPLE CONFIG ERRORS FOUND
      - invalid schema config <x> loki
  cause: Loki 3 has removed settings such as `shared_store` and `enforce_metric_name`, and needs `delete_request_store` with retention. A LokiStack writes its own configuration, so this is a chart or hand-made installation.
  checks:
    - The message names the field and its line.
  steps:
    - text: Remove or rename that field as the upgrade notes say, and restart. Leave the existing `schema_config` periods unchanged.
      hazards: [restarts]
    - An empty path in `mkdir` means that `common.path_prefix` or the compactor's `working_directory` is not set.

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
      - 'store put chunk: mkdir <x> read-only file system'
      - mkdir /data/loki <x> permission denied
      - mkdir /rules <x> read-only file system
      - mkdir <x> permission denied <x> error initialising module
  cause: Loki's data path is not on a writable volume. It has no persistence enabled, uses a relative path, or the volume does not belong to the user that OpenShift assigned.
  checks:
    - Compare `common.path_prefix` with the pod's volume mounts.
  steps:
    - text: Mount a persistent volume there. Remove the chart's fixed `runAsUser` and `fsGroup`, so that OpenShift sets them, or use the Loki Operator.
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
      - failed to load chunk <x> request context canceled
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

- id: guide-loki-grafana-datasource
  kind: guide
  role: wrapper
  product: logging
  title: Grafana cannot query Loki
  errors:
    grafana/grafana:
      - Unable to connect with Loki. Please check the server logs
      - Unable to fetch labels from Loki
      - Data source connected, but no labels were received
    observatorium/api:
      - fallback to read cookie, no serviceaccount bearer token or mTLS certs provided
  cause: The data source's request is refused or does not arrive. A LokiStack needs the tenant in the URL, a bearer token and the service CA. A plain Loki with `auth_enabled` needs the `X-Scope-OrgID` header.
  checks:
    - Grafana's own log has the status under `tsdb.loki`.
  steps:
    - 'Use `https://<lokistack>-gateway-http.<loki-namespace>.svc:8080/api/logs/v1/application`, trust the service CA, and add an `Authorization: Bearer` header. Its service account needs `cluster-logging-application-view`, and everyone who can use the data source sees what that account may see.'
  tasks:
    - add LokiStack as a Grafana data source
    - query OpenShift logs from Grafana
    - connect Grafana to the Loki gateway

- id: guide-lokistack-tenants
  kind: guide
  product: logging
  title: The LokiStack has no valid tenant mode
  errors:
    grafana/loki:
      - Invalid tenants configuration
      - InvalidTenantsConfiguration
      - TenantsSpec cannot be nil when gateway flag is enabled
  cause: The gateway needs `spec.tenants.mode`. The OpenShift modes take no `authentication` or `authorization` of your own, while `static` and `dynamic` need both.
  checks:
    - '`oc get lokistack -A -o jsonpath=''{..spec.tenants}''`'
  steps:
    - text: 'For a new LokiStack, set `spec.tenants.mode: openshift-logging`, or `openshift-network` for flows, without custom tenant settings. If it already holds logs, keep its mode and correct only what the message names: another mode has other tenants, so its clients are refused and its logs cannot be read. The gateway restarts.'
      hazards: [restarts]

- id: guide-loki-chart-resolver
  kind: guide
  product: logging
  title: The Loki chart's gateway looks for kube-dns, which OpenShift does not have
  errors:
    nginx/nginx:
      - host not found in resolver "kube-dns.kube-system.svc.cluster.local
  cause: The nginx gateway of the Loki, Tempo and Mimir charts names the cluster's DNS Service. On OpenShift that is `dns-default` in `openshift-dns`.
  checks:
    - '`oc get svc -n openshift-dns`'
  steps:
    - text: 'Set the chart''s `global.dnsService: dns-default` and `global.dnsNamespace: openshift-dns`, and upgrade the release.'
      hazards: [restarts]

- id: guide-loki-chart-values
  kind: guide
  product: logging
  title: The Loki chart's values mix deployment modes or lack storage
  errors:
    grafana/loki:
      - You have more than zero replicas configured for
      - Cannot run scalable targets (backend, read, write) or distributed targets without an object storage backend
      - loki/templates <x> Values.loki.storage.bucketNames
  cause: The chart defaults to the scalable mode, which needs an object store with `loki.storage.bucketNames`. Another mode needs the default targets turned off.
  checks:
    - '`helm get values <release> -n <loki-namespace>`'
  steps:
    - 'For a new, small Loki, set `deploymentMode: SingleBinary`, and `read.replicas`, `write.replicas` and `backend.replicas` to 0. Otherwise give the store and its bucket names. Change a running Loki''s mode only as its migration guide says.'

- id: guide-loki-index-gateway
  kind: guide
  product: logging
  title: A Loki querier cannot reach the index gateway
  errors:
    grafana/loki:
      - index-gateway-grpc <x> Error while dialing
      - Error while dialing <x> index-gateway-grpc
      - index gateway is unhealthy in the ring
      - no index gateway instances found for tenant
  cause: Queries need an index gateway, and its pods are down, out of memory or disk, or blocked by a network policy. Ingestion goes on.
  checks:
    - '`oc get pods -n <loki-namespace> -l app.kubernetes.io/component=index-gateway`, then their events and log.'
  steps:
    - Mend their volume, scheduling or object storage error, and allow TCP 9095 between Loki's pods.
