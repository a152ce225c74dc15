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
    - title: The collector's exporter and its backend disagree on TLS or protocol
      when:
        - first record does not look like a TLS handshake
        - error reading server preface
        - frame too large
        - malformed HTTP response
      errors:
        open-telemetry/opentelemetry-collector:
          - 'Exporting failed <x> authentication handshake failed: tls: first record does not look like a TLS handshake'
      cause: The `otlp` exporter speaks gRPC with TLS by default. The backend listens without TLS, or that port is for OTLP over HTTP.
      checks:
        - 'Compare the exporter''s `endpoint` with the backend''s ports: 4317 is gRPC, and 4318 HTTP.'
      steps:
        - text: 'For a backend without TLS, set `tls.insecure: true` on the exporter, which sends in the clear. For 4318, use the `otlphttp` exporter. The collector restarts.'
          hazards: [restarts]
    - title: The collector does not trust its backend's certificate
      when:
        - x509
      errors:
        open-telemetry/opentelemetry-collector:
          - 'Exporting failed <x> x509: certificate signed by unknown authority'
      cause: The backend has a private CA. A TempoStack's or LokiStack's gateway is signed by the service CA.
      checks:
        - Read the exporter's `tls` section.
      steps:
        - text: 'Set `tls.ca_file: /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt`, and use the Service''s full name. The collector restarts.'
          hazards: [restarts]
    - title: The backend does not take this signal, or not at this path
      when:
        - Unimplemented
        - HTTP Status Code 404
      errors:
        grpc/grpc-go:
          - unknown service opentelemetry.proto.collector
      cause: Metrics or logs are sent to a backend that takes only traces, such as Tempo or Jaeger, or the receiving collector has no pipeline for them. `otlphttp` also appends `/v1/traces` to its endpoint.
      checks:
        - Compare `service.pipelines` on both sides.
      steps:
        - text: Use that exporter only in the `traces` pipeline, or add the missing pipeline. In an application, set `OTEL_METRICS_EXPORTER=none` and `OTEL_LOGS_EXPORTER=none`.
          hazards: [restarts]
    - title: Nothing listens at the exporter's endpoint
      when:
        - connection refused
        - no such host
        - no children to pick from
      cause: The Service's name or port is wrong, or the backend is down. From version 0.104, a receiver with no `endpoint` may listen on localhost only.
      checks:
        - '`oc get svc,endpoints -n <backend-namespace>`'
      steps:
        - text: Correct the exporter's `endpoint`, or set the receiver's to `0.0.0.0:4317`. A TempoStack with a gateway takes traces only through that gateway.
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
      - '''exporters'' unknown type'
      - '''receivers'' unknown type'
      - '''service.telemetry.metrics'' <x> has invalid keys: address'
      - '''migration.MetricsConfigV030'' has invalid keys: address'
  cause: The configuration names a component that this build lacks, a key that was removed, or a component that it does not define. Red Hat's build has only some of the contrib components.
  checks:
    - '`oc logs deploy/<name>-collector -n <namespace>` lists the valid names.'
  steps:
    - text: Correct `spec.config`. Replace the `logging` exporter with `debug`, and `jaeger` or `loki` with an OTLP exporter.
      hazards: [restarts]
    - '`service.telemetry.metrics.address` was removed: use `readers` with a `prometheus` exporter.'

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
  cases:
    - title: The instrumentation's init container cannot keep its files' owner
      errors:
        open-telemetry/opentelemetry-operator:
          - can't preserve ownership of '/otel-auto-instrumentation
      cause: Older operators copy the agent with `cp -a`, which a non-root user may not do in full. The files are copied all the same.
      checks:
        - See whether the application starts and sends spans.
      steps:
        - If it does, ignore it. Otherwise update the operator and its instrumentation images.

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

- id: guide-otel-sdk-export
  kind: guide
  product: tracing
  title: An application cannot send its telemetry to the collector
  errors:
    open-telemetry/opentelemetry-java:
      - Failed to export spans. The request could not be executed
      - Failed to export spans. Server responded with
    open-telemetry/opentelemetry-python:
      - Transient error StatusCode.UNAVAILABLE encountered while exporting
    open-telemetry/opentelemetry-go:
      - 'traces export: <x> connection refused'
      - 'traces export: context deadline exceeded'
  cause: The SDK's endpoint is wrong, or still its default of localhost, or the port does not suit the protocol. The Java agent 2 and Python's auto-instrumentation use HTTP on 4318, while gRPC is on 4317.
  checks:
    - Read `OTEL_EXPORTER_OTLP_ENDPOINT` and `OTEL_EXPORTER_OTLP_PROTOCOL` in the pod.
  steps:
    - text: Set the endpoint, or the Instrumentation's `spec.exporter.endpoint`, to `http://<name>-collector.<collector-namespace>.svc:4318` or `:4317`, and enable that protocol in the collector's `otlp` receiver. Restart the workload.
      hazards: [restarts]

- id: guide-otel-kubelet-scrape
  kind: guide
  product: tracing
  title: The collector's kubeletstats receiver cannot read the kubelet
  errors:
    open-telemetry/opentelemetry-collector-contrib:
      - kubeletstats <x> stats/summary <x> x509
      - 'stats/summary <x> x509: certificate signed by unknown authority <x> kubeletstats'
      - kubelet request GET <x> stats/summary failed <x> 403 Forbidden
  cause: The kubelet's certificate is signed by its own CA, which the service account's bundle lacks, or the collector's account may not get `nodes/stats`.
  checks:
    - '`oc auth can-i get nodes --subresource=stats --as=system:serviceaccount:<namespace>:<account>`'
  steps:
    - For 403, bind the account to a ClusterRole with `get` on `nodes/stats`.
    - text: 'For x509, mount a copy of `kubelet-serving-ca` from `openshift-config-managed` and name it in the receiver''s `ca_file`. `insecure_skip_verify: true` also works, but trusts any server with the token.'
      hazards: [restarts]

- id: guide-jaeger-removed
  kind: guide
  product: tracing
  title: The Jaeger operator is not installed, and has been replaced by Tempo
  errors:
    kubernetes/kubernetes:
      - no matches for kind "Jaeger" in version "jaegertracing.io/v1"
  cause: The cluster has no Jaeger CRD. Red Hat has retired its Jaeger operator, and newer catalogs do not have it.
  checks:
    - '`oc get csv -A | grep -iE ''jaeger|tempo''`'
  steps:
    - Install the Tempo Operator, and create a TempoMonolithic or TempoStack with the Jaeger UI enabled. Send traces through an OpenTelemetry Collector. Stored traces are not moved.

- id: guide-netobserv-out-of-memory
  kind: guide
  product: network-observability
  title: A Network Observability pod runs out of memory
  url: https://docs.okd.io/latest/observability/network_observability/troubleshooting-network-observability.html
  errors:
    kubernetes/kubernetes:
      - netobserv-controller-manager <x> OOMKilled
      - flowlogs-pipeline <x> OOMKilled
      - netobserv-ebpf-agent <x> OOMKilled
  cause: The operator and the pipeline cache the cluster's objects, and the agent its flows, so their default limits are too small for a large or busy cluster.
  checks:
    - '`oc get pods -A | grep -E ''netobserv|flowlogs''` shows which one restarts.'
  steps:
    - text: For the operator, raise `spec.config.resources.limits.memory` in its Subscription. For the others, raise `spec.processor.resources` or `spec.agent.ebpf.resources` in the FlowCollector, or sample fewer flows.
      hazards: [restarts]

- id: guide-netobserv-agent-start
  kind: guide
  product: network-observability
  title: The eBPF agent cannot load its programs
  errors:
    netobserv/netobserv-ebpf-agent:
      - can't instantiate NetObserv eBPF Agent
      - can't remove mem lock. The agent could not be able to start eBPF programs
  cause: The agent lacks the privileges that this kernel or an enabled feature needs, or the kernel's verifier refuses its program.
  checks:
    - '`oc logs -n netobserv-privileged -l app=netobserv-ebpf-agent --tail=50`, and the kernel in `oc get nodes -o wide`.'
  steps:
    - text: 'For `operation not permitted`, set `spec.agent.ebpf.privileged: true` in the FlowCollector, which gives the agents full access to the nodes. For a verifier error, turn off the newest entry in `features`, or update the operator.'
      hazards: [restarts]
