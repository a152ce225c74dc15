- id: guide-otel-export-failed
  kind: guide
  role: wrapper
  product: tracing
  title: The OpenTelemetry Collector cannot export, and drops data
  errors:
    open-telemetry/opentelemetry-collector:
      - Exporting failed. Will retry the request after interval
      - Exporting failed. Dropping data
      - Exporting failed. Rejecting data
      - sending queue is full <x> exporter
      - exporter <x> sending queue is full
      - no more retries left <x> exporter
      - Exporting failed. The error is not retryable
  cause: The exporter's backend is unreachable, too slow or refusing it. The line's `error` has the reason. OTLP uses port 4317 for gRPC and 4318 for HTTP, and a mix-up of ports or TLS is common.
  checks:
    - '`oc logs deploy/<name>-collector -n <namespace>`, and the backend''s endpoints.'
  steps:
    - text: Correct the exporter's `endpoint` and `tls` in the OpenTelemetryCollector, which restarts it. Use `otlp` for gRPC and `otlphttp` for HTTP.
      hazards: [restarts]
  cases:
    - title: The trace gateway refuses the collector's token or tenant
      when:
        - Unauthenticated
        - PermissionDenied
        - HTTP Status Code 401
        - HTTP Status Code 403
      cause: A TempoStack's gateway needs a bearer token, the tenant's name in `X-Scope-OrgID`, and the right to write to that tenant. Other backends need their own key.
      checks:
        - Read the exporter's `auth` and `headers`.
      steps:
        - text: Add the `bearertokenauth` extension and the header. Bind the collector's account to a ClusterRole with `create` on the tenant, in group `tempo.grafana.com`, with resource name `traces`.
          hazards: [restarts]

- id: guide-otel-memory-limiter
  kind: guide
  product: tracing
  title: The OpenTelemetry Collector refuses data because it is near its memory limit
  errors:
    open-telemetry/opentelemetry-collector:
      - data refused due to high memory usage
      - Memory usage is above soft limit. Refusing data
      - Memory usage is above hard limit. Forcing a GC
  cause: The `memory_limiter` processor is pushing back, because input is too high or a slow exporter's queue is growing.
  checks:
    - Look for `Exporting failed` in the collector's log.
  steps:
    - text: Mend the exporter, or raise `spec.replicas` or the memory limit in the OpenTelemetryCollector, along with the limiter's own.
      hazards: [restarts]

- id: guide-otel-config-invalid
  kind: guide
  product: tracing
  title: The OpenTelemetry Collector does not start because of its configuration
  errors:
    open-telemetry/opentelemetry-collector:
      - 'error decoding ''exporters'': unknown type'
      - 'error decoding ''receivers'': unknown type'
      - 'error decoding ''processors'': unknown type'
      - 'failed to get config: cannot unmarshal the configuration'
      - service::pipelines <x> which is not configured
      - the logging exporter has been deprecated, use the debug exporter instead
  cause: The configuration names a component that this build lacks, a key that was removed, or a component that it does not define. Red Hat's build has only some of the contrib components.
  checks:
    - '`oc logs deploy/<name>-collector -n <namespace>` lists the valid names.'
  steps:
    - text: Correct `spec.config`. Replace the `logging` exporter with `debug`, and `jaeger` or `loki` with an OTLP exporter.
      hazards: [restarts]

- id: guide-otel-injection
  kind: guide
  product: tracing
  title: OpenTelemetry auto-instrumentation is not injected into the pod
  errors:
    open-telemetry/opentelemetry-operator:
      - no OpenTelemetry Instrumentation instances available
      - multiple OpenTelemetry Instrumentation instances available
      - failed to select an OpenTelemetry Instrumentation instance for this pod
  cause: With the annotation set to `true`, the pod's namespace must have exactly one Instrumentation when the pod is created.
  checks:
    - '`oc get instrumentation -A`'
  steps:
    - text: Create one, or give its `namespace/name` as the annotation's value on the pod template. Then restart the workload.
      hazards: [restarts]

- id: guide-tempo-ingestion-limit
  kind: guide
  product: tracing
  title: Tempo refuses spans because a tenant limit is reached
  errors:
    grafana/tempo:
      - 'RATE_LIMITED: ingestion rate limit'
      - LIVE_TRACES_EXCEEDED
      - TRACE_TOO_LARGE
  cause: The tenant sends more bytes a second, more live traces or a larger trace than Tempo allows. Those spans are dropped.
  checks:
    - '`sum by (reason) (rate(tempo_discarded_spans_total[5m]))`'
  steps:
    - text: Sample more, or raise `ingestionRateLimitBytes`, `maxTracesPerUser` or `maxBytesPerTrace` under the TempoStack's `spec.limits.global.ingestion`. Tempo's pods restart and need more memory.
      hazards: [restarts]

- id: guide-tempo-storage
  kind: guide
  product: tracing
  title: Tempo cannot use its object storage
  errors:
    grafana/tempo:
      - unexpected error from ListObjects on
      - failed to init module services <x> failed to create store
    grafana/tempo-operator:
      - storage secret must contain <name> field
      - field of storage secret must be a valid URL
  cause: The storage secret is incomplete or wrong, the bucket does not exist, or the endpoint's CA is not trusted.
  checks:
    - '`oc describe tempostack -n <namespace>` and the ingester''s log.'
  steps:
    - text: For S3, give `bucket`, `endpoint`, `access_key_id` and `access_key_secret`. For a private CA, set `spec.storage.tls.enabled` and `caName`. Tempo's pods restart.
      hazards: [restarts]

- id: guide-netobserv-loki
  kind: guide
  product: network-observability
  title: Network Observability cannot write flows to Loki or read them
  url: https://docs.okd.io/latest/observability/network_observability/troubleshooting-network-observability.html
  errors:
    netobserv/flowlogs-pipeline:
      - flowlogs-pipeline <x> error sending batch
      - component=client <x> error sending batch <x> netobserv
    netobserv/network-observability-console-plugin:
      - Unable to get flows <x> Loki
      - Unable to get flows <x> Request failed with status code
      - Unable to get overview <x> Loki
      - Unable to get topology <x> Loki
      - Unable to get topology <x> Request failed with status code
  cause: The FlowCollector's Loki settings do not match a running Loki. It needs its own LokiStack with the tenant mode `openshift-network`, apart from the one for logs.
  checks:
    - '`oc get flowcollector cluster -o jsonpath=''{.spec.loki}''`, `oc get lokistack -A` and `oc logs -n netobserv -l app=flowlogs-pipeline --tail=50`.'
  steps:
    - text: 'Set `spec.loki.mode: LokiStack` with its name and namespace, or `spec.loki.enable: false` to use metrics only. The pipeline restarts. For query timeouts, shorten the time range.'
      hazards: [restarts]

- id: guide-netobserv-dropped-flows
  kind: guide
  product: network-observability
  title: The eBPF agent drops network flows
  url: https://docs.okd.io/latest/observability/network_observability/configuring-operator.html
  errors:
    netobserv/network-observability-operator:
      - NetObservAgentFlowsDropped
      - NetObservNoFlows
      - NetObservLokiError
    netobserv/netobserv-ebpf-agent:
      - couldn't send flow records to collector
      - flows were dropped during the last <x> because the agent is forwarding more flows than the remote ingestor is able to process
  cause: The agent's cache is full, or `flowlogs-pipeline` is down, blocked by a network policy or held up by Loki.
  checks:
    - '`oc get pods -n netobserv` and `oc get pods -n netobserv-privileged` show restarts.'
  steps:
    - text: Mend the pipeline or Loki first. Then raise `spec.agent.ebpf.cacheMaxFlows` and its memory, or `sampling`, in the FlowCollector. The agents restart.
      hazards: [restarts]
