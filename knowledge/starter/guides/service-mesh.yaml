- id: guide-mesh-upstream-connect
  kind: guide
  role: consequence
  product: service-mesh
  title: Envoy cannot connect to the service's pod
  url: https://istio.io/latest/docs/ops/common-problems/network-issues/
  errors:
    envoyproxy/envoy:
      - upstream connect error or disconnect/reset before headers
      - upstream_reset_before_response_started
      - 'upstream connect error or disconnect/reset before headers. reset reason: connection failure'
  cause: The proxy found an endpoint, but the connection failed or was closed. The application does not listen on the Service's targetPort, listens on localhost only, or the two sides disagree on mutual TLS.
  checks:
    - 'The access log of `oc logs <pod> -c istio-proxy -n <namespace>` has a flag: UF for no connection, UC for a closed one. `istioctl x describe pod <pod> -n <namespace>` shows the TLS modes.'
  steps:
    - Make the application listen on 0.0.0.0 at the targetPort, and give the Service's port the right `appProtocol`. Then check that both pods have sidecars and the DestinationRule's TLS mode fits.
  cases:
    - title: Envoy sends mutual TLS to a pod that speaks plain text
      when:
        - WRONG_VERSION_NUMBER
      errors:
        envoyproxy/envoy:
          - 'TLS error: <code>:SSL routines:OPENSSL_internal:WRONG_VERSION_NUMBER'
          - upstream connect error or disconnect/reset before headers <detail> SSL routines <detail> wrong version number
          - 'TLS_error: <code> SSL routines:OPENSSL_internal:WRONG_VERSION_NUMBER'
      cause: A DestinationRule sets ISTIO_MUTUAL or SIMPLE, but the target has no sidecar, has mTLS disabled, or serves plain HTTP on that port.
      checks:
        - '`oc get destinationrules,peerauthentications -A` shows the modes, and `oc get pods -n <namespace>` whether the target has its sidecar.'
      steps:
        - text: 'Give the target a sidecar and restart it. If it is outside the mesh, set `trafficPolicy.tls.mode: DISABLE` in a DestinationRule for that host alone; that traffic is then unencrypted.'
          hazards: [restarts]
    - title: Envoy does not trust the other side's certificate
      errors:
        envoyproxy/envoy:
          - 'TLS error: <code>:SSL routines:OPENSSL_internal:CERTIFICATE_VERIFY_FAILED'
          - upstream connect error or disconnect/reset before headers <detail> certificate verify failed
          - OPENSSL_internal:SSLV3_ALERT_CERTIFICATE_EXPIRED
          - OPENSSL_internal:TLSV1_ALERT_UNKNOWN_CA
      cause: The two proxies have different root CAs or trust domains, a workload's certificate has expired, or a DestinationRule that starts TLS lacks the server's CA.
      checks:
        - '`istioctl proxy-config secret <pod> -n <namespace>` shows the certificate and root. Compare both sides.'
      steps:
        - text: If one is stale, see that the pod reaches istiod, and restart the pod. Meshes that talk to each other need a common root.
          hazards: [restarts]
        - For an outside server, give its CA by `credentialName` or `caCertificates`, and set `sni`.
    - title: The service closed the connection that Envoy was using
      errors:
        envoyproxy/envoy:
          - 'upstream connect error or disconnect/reset before headers <detail> reset reason: connection termination'
          - upstream_reset_before_response_started{connection_termination}
      cause: If every request fails, plain text is being sent to a pod that demands mutual TLS, or HTTP to a TLS port. If only some do, the application closes idle connections before Envoy does.
      checks:
        - '`oc get peerauthentications,destinationrules -A` shows the modes.'
      steps:
        - 'For constant failures, remove `tls.mode: DISABLE` from the DestinationRule or give the caller a sidecar, and check the port''s `appProtocol`.'
        - For occasional ones, set the DestinationRule's `connectionPool.http.idleTimeout` below the application's keep-alive time.
    - title: Nothing listens on the port that Envoy forwards to
      errors:
        envoyproxy/envoy:
          - 'upstream connect error or disconnect/reset before headers <detail> delayed connect error: 111'
          - 'delayed connect error: Connection refused'
          - delayed_connect_error:_111
      cause: 'The pod refused the connection: the application listens on 127.0.0.1 or another port, or is starting or stopping.'
      checks:
        - Compare the Service's `targetPort` with `oc exec <pod> -n <namespace> -- ss -ltn`.
      steps:
        - Bind to 0.0.0.0 on that port. Add a readiness probe, and a short preStop sleep if it happens during rollouts.
    - title: Envoy's connection to the pod times out
      errors:
        envoyproxy/envoy:
          - 'upstream connect error or disconnect/reset before headers <detail> reset reason: connection timeout'
          - 'upstream connect error or disconnect/reset before headers <detail> delayed connect error: 113'
      cause: A NetworkPolicy or firewall drops the traffic, or the endpoint's address is stale.
      checks:
        - Run `oc get networkpolicy -n <namespace>` and `istioctl proxy-status`.
      steps:
        - 'Allow traffic from the gateway''s or caller''s namespace. In Service Mesh 2, do it with a NetworkPolicy in the member namespace: adding a namespace to the member roll blocks its callers and routes from outside the mesh.'
    - title: Envoy and the service speak different HTTP versions
      errors:
        envoyproxy/envoy:
          - 'upstream connect error or disconnect/reset before headers <detail> reset reason: protocol error'
      cause: The Service's port is declared as a protocol that the application does not speak, or its reply has invalid headers.
      steps:
        - 'Set the port''s `appProtocol` to what it serves: `http`, `http2`, `grpc`, or `tcp` to stop Envoy from parsing it.'
    - title: Envoy's circuit breaker is rejecting requests
      errors:
        envoyproxy/envoy:
          - 'upstream connect error or disconnect/reset before headers <detail> reset reason: overflow'
          - upstream_reset_before_response_started{overflow}
      cause: The limits in the DestinationRule's `connectionPool` are reached (flag UO).
      steps:
        - Scale the service, or raise `maxConnections`, `http1MaxPendingRequests` and `http2MaxRequests`.
    - title: The other side resets Envoy's TLS handshake
      errors:
        envoyproxy/envoy:
          - 'TLS_error: <code> system library:OPENSSL_internal:Connection reset by peer'
          - 'TLS error: <code> system library:OPENSSL_internal:Connection reset by peer'
      cause: The server, gateway or a firewall closed the connection at the handshake. The DestinationRule sends no SNI or a wrong one, or the east-west or egress gateway has no server for that name.
      checks:
        - '`istioctl proxy-config cluster <pod> -n <namespace> --fqdn <host> -o json` shows the TLS settings in use.'
      steps:
        - Set `trafficPolicy.tls.sni` to the server's name, and check the gateway's hosts and the firewall.

- id: guide-mesh-no-healthy-upstream
  kind: guide
  product: service-mesh
  title: Envoy has no healthy endpoint for the service
  errors:
    envoyproxy/envoy:
      - no healthy upstream
      - UH no_healthy_upstream
  cause: No pod is ready, the DestinationRule's subset has labels that no pod carries, or outlier detection has ejected them all.
  checks:
    - Run `oc get endpoints -n <namespace>` and `istioctl proxy-config endpoints <pod> -n <namespace>`.
  steps:
    - Get the pods ready, or make the subset's labels match theirs. If the endpoints show as FAILED, mend the errors that ejected them.

- id: guide-mesh-no-route
  kind: guide
  product: service-mesh
  title: Envoy has no route for the request's host or path
  url: https://istio.io/latest/docs/ops/common-problems/network-issues/
  errors:
    envoyproxy/envoy:
      - 404 NR route_not_found
      - response_code_details route_not_found
  cause: No VirtualService that is bound to this Gateway matches the Host header and path. If two Gateways share a wildcard certificate, browsers also reuse a connection for the wrong one.
  checks:
    - '`istioctl proxy-config routes <gateway-pod> -n <gateway-namespace>` lists the routes, and `istioctl analyze -A` the broken references.'
  steps:
    - Make the hosts agree in the Gateway and VirtualService, and write `gateways` as `<gateway-namespace>/<name>`.
  cases:
    - title: The route points to a service or subset that Envoy does not know
      errors:
        envoyproxy/envoy:
          - NC cluster_not_found
        istio/istio:
          - Referenced host+subset in destinationrule not found
          - Referenced host not found
        kiali/kiali:
          - KIA1107
          - KIA1101
      cause: The VirtualService names a subset that no DestinationRule defines, or a host or port that is not visible from here.
      steps:
        - Define the subset before you route to it, and use the service's full name. Check `exportTo`, Sidecar resources and `discoverySelectors`.
    - title: The gateway has no listener for this TLS name
      errors:
        envoyproxy/envoy:
          - NR filter_chain_not_found
      cause: On a gateway, the client's SNI matches no server, or it sent none. On a sidecar, plain text arrived where mutual TLS is required.
      steps:
        - Call the gateway by a host name in the Gateway, through a passthrough route. For a sidecar, bring the caller into the mesh.
    - title: The VirtualService's Gateway is missing or selects no pods
      errors:
        istio/istio:
          - Referenced gateway not found
          - Referenced selector not found
      cause: The Gateway is in another namespace, or its selector matches no gateway pod. Service Mesh 3 deploys no gateway by itself.
      steps:
        - Refer to it as `<gateway-namespace>/<name>`, and deploy a gateway whose pods have the selector's labels.

- id: guide-mesh-rbac-denied
  kind: guide
  product: service-mesh
  title: An AuthorizationPolicy denies the request
  url: https://istio.io/latest/docs/ops/common-problems/security-issues/
  errors:
    envoyproxy/envoy:
      - 'RBAC: access denied'
      - rbac_access_denied_matched_policy
  cause: Once any ALLOW policy selects a workload, whatever matches no rule is denied. Rules on principals or namespaces match only over mutual TLS.
  checks:
    - '`istioctl x authz check <pod> -n <namespace>` lists the policies. In the access log, `matched_policy[none]` means that no ALLOW rule matched, and a name there is the DENY policy that did.'
  steps:
    - If the caller should have access, add it to the existing ALLOW policy as `cluster.local/ns/<caller-namespace>/sa/<account>`, and see that it has a sidecar. Creating a first ALLOW policy would lock out all other callers. Look at policies in the control plane's namespace too, which apply to the whole mesh.

- id: guide-mesh-jwt
  kind: guide
  product: service-mesh
  title: Envoy rejects the request's JWT
  url: https://istio.io/latest/docs/ops/common-problems/security-issues/
  errors:
    google/jwt_verify_lib:
      - Jwt issuer is not configured
      - Audiences in Jwt are not allowed
      - Jwt is not in the form of Header.Payload.Signature
      - jwt_authn_access_denied
      - Jwt header is an invalid JSON
      - 401 <detail> Jwt is expired
  cause: The token's `iss` or `aud` differs from the RequestAuthentication, even by a trailing slash, or the token is expired or not a JWT.
  checks:
    - Decode the token's payload locally, and compare with `oc get requestauthentications -A -o yaml`.
  steps:
    - 'Have the client send a valid token from the configured issuer. Only if you trust the token''s issuer and audience, add them to `jwtRules`, keeping the present ones: replacing them locks out the other clients.'
  cases:
    - title: Istio has no signing keys for the JWT's issuer
      errors:
        google/jwt_verify_lib:
          - Jwks doesn't have key to match kid or alg from Jwt
          - Jwks remote fetch is failed
          - Jwt verification fails
      cause: istiod could not fetch `jwksUri`, often because of a private CA, or the issuer has rotated its keys.
      checks:
        - Search istiod's log for "jwks".
      steps:
        - Correct the URI and let istiod reach and trust it, or give the keys inline as `jwks`.

- id: guide-mesh-proxy-not-ready
  kind: guide
  role: consequence
  product: service-mesh
  title: The sidecar gets no configuration from istiod
  errors:
    istio/istio:
      - 'Envoy proxy is NOT ready: config not received from'
      - Envoy proxy is NOT ready
      - 'Readiness probe failed: Get <address>:15021/healthz/ready'
      - 'Startup probe failed: Get <address>:15021/healthz/ready'
      - 'failed to warm certificate: failed to generate workload certificate'
      - 'StreamAggregatedResources gRPC config stream to xds-grpc closed: 14'
      - 'failed to sign CSR: create certificate <detail> code = Unavailable'
      - 'transport: Error while dialing <detail> lookup istiod'
      - 'Error while dialing <detail> :15012: i/o timeout'
      - 'Error while dialing <detail> :15012: connect: connection refused'
      - timeout waiting for Envoy proxy to become ready
  cause: The proxy cannot reach istiod on port 15012. istiod is down, a NetworkPolicy or DNS is in the way, or the pod was injected for a revision that is gone. A few failed probes at start are normal.
  checks:
    - Run `oc logs <pod> -c istio-proxy -n <namespace>` and `oc get pods -A -l app=istiod`.
  steps:
    - text: Mend istiod, or allow egress to it and to DNS. If the revision changed, correct the namespace's `istio.io/rev` label and restart the pod.
      hazards: [restarts]
  cases:
    - title: The sidecar does not trust istiod's certificate
      errors:
        istio/istio:
          - 'failed to generate workload certificate: <detail> x509: certificate signed by unknown authority'
          - 'gRPC config stream <detail> x509: certificate signed by unknown authority'
      cause: The root in the namespace's istio-ca-root-cert ConfigMap is not istiod's. The CA was replaced, or two control planes write that ConfigMap.
      checks:
        - Run `oc get pods -A -l app=istiod`, and compare the ConfigMap with the one in istiod's namespace.
      steps:
        - text: After a change of CA, restart the pod. With two control planes, first give each its own namespaces with `discoverySelectors`. Label every mesh and gateway namespace beforehand, since one that is not selected drops out of the mesh.
          hazards: [restarts]
    - title: istiod closed the proxy's stream, as it does every half hour
      errors:
        envoyproxy/envoy:
          - 'gRPC config stream to xds-grpc closed: 0'
          - 'gRPC config stream closed: 0'
      cause: istiod ends each connection after about 30 minutes to spread the load, and the proxy reconnects. This is harmless.
      steps:
        - Do nothing if `istioctl proxy-status` shows the proxy as SYNCED.
    - title: istiod does not accept the proxy's service account token
      errors:
        istio/istio:
          - Unauthenticated desc = request authenticate failure
          - failed to authenticate client from <address> KubeJWTAuthenticator
      cause: The token has expired or has the wrong audience, the clocks differ, or in a mesh of several clusters the proxy's cluster name is not one that istiod has a remote secret for.
      checks:
        - istiod's log gives the reason for each authenticator.
      steps:
        - text: 'Check the nodes'' clocks, create the remote secret under the name in that cluster''s `global.multiCluster.clusterName`, and recreate the pod. Do not rename a running cluster: its proxies keep the old name and are then refused too.'
          hazards: [restarts]
    - title: istiod has not put its root certificate in the namespace
      errors:
        kubernetes/kubernetes:
          - 'MountVolume.SetUp failed for volume "istiod-ca-cert" : configmap "istio-ca-root-cert" not found'
          - configmap "istio-ca-root-cert" not found
      cause: istiod writes that ConfigMap only to namespaces that it watches. It is not running, or this one is outside its `discoverySelectors` or member roll.
      checks:
        - Run `oc get pods -A -l app=istiod` and `oc get namespace <namespace> --show-labels`.
      steps:
        - Mend istiod, or give the namespace the label that the mesh selects. In Service Mesh 2, joining the member roll blocks callers and routes from outside the mesh, so allow those first.

- id: guide-mesh-config-rejected
  kind: guide
  product: service-mesh
  title: Envoy rejects the configuration that istiod sends
  errors:
    envoyproxy/envoy:
      - Error adding/updating listener(s)
      - Only unique values for domains are permitted
      - multiple filter chains with the same matching rules are defined
      - Didn't find a registered implementation for
    istio/istio:
      - 'ADS:LDS: ACK ERROR'
      - 'ADS:CDS: ACK ERROR'
      - 'ADS:RDS: ACK ERROR'
  cause: Two Gateways, ServiceEntries or VirtualServices claim one host and port, or an EnvoyFilter does not suit this Envoy version. Running proxies keep their old configuration, but new ones may not start.
  checks:
    - '`istioctl analyze -A` and `oc get envoyfilters -A` find the object.'
  steps:
    - Remove the duplicate or mend the filter before you restart any gateway.

- id: guide-mesh-cni
  kind: guide
  product: service-mesh
  title: Istio's CNI plugin has not set up the pod's traffic redirection
  url: https://istio.io/latest/docs/ops/diagnostic-tools/cni/
  errors:
    istio/istio:
      - iptables validation failed; workload is not ready for Istio
      - Error connecting to 127.0.0.6:15002
    openshift/multus-cni:
      - cannot find a network-attachment-definition (istio-cni) in namespace
      - cannot find a network-attachment-definition (<version>-istio-cni) in namespace
      - failed to find plugin "istio-cni" in path
      - error adding container to network "istio-cni"
      - error adding container to network "<version>-istio-cni"
      - plugin type="istio-cni" name="istio-cni" failed (add)
  cause: The pod started before the Istio CNI pod on its node, or that is not installed. Service Mesh 3 needs an IstioCNI resource, and in version 2 the namespace must be a member of the mesh.
  checks:
    - '`oc get pods -A -o wide | grep istio-cni` should show a ready pod on the node.'
  steps:
    - text: Create the IstioCNI resource named default, or add the namespace to the member roll, or mend the CNI pod. Joining the roll blocks callers and routes from outside the mesh, so allow those first. Then delete the failing pod so that it is made again.
      hazards: [restarts]
  cases:
    - title: Istio's CNI plugin has an expired token on the node
      errors:
        istio/istio:
          - 'plugin type="istio-cni" name="istio-cni" failed (add): Unauthorized'
          - 'error adding container to network "<version>-istio-cni": Unauthorized'
      cause: The plugin uses a kubeconfig that the Istio CNI pod wrote on the node, and its token is no longer valid.
      steps:
        - text: Delete the istio-cni pod on that node, which writes it again. The waiting pods then start.
          hazards: [restarts]
    - title: The istio-init container may not change iptables on OpenShift
      errors:
        istio/istio:
          - 'istio-init <detail> iptables-restore: unable to initialize table ''nat'''
          - 'Command error output: xtables parameter problem: iptables-restore: unable to initialize table'
          - 'iptables-restore: unable to initialize table ''nat'''
      cause: Istio was installed without its CNI plugin, so each pod tries to set iptables rules itself.
      steps:
        - text: Install with the `openshift` profile, or use OpenShift Service Mesh, and restart the pods. Do not grant applications the privileged SCC.
          hazards: [restarts]

- id: guide-mesh-uid-1337
  kind: guide
  product: service-mesh
  title: The sidecar's user 1337 is outside the namespace's range
  url: https://istio.io/latest/docs/setup/platform-setup/openshift/
  errors:
    openshift/apiserver-library-go:
      - 'unable to validate against any security context constraint <detail> runAsUser: Invalid value: 1337: must be in the ranges'
      - unable to validate against any security context constraint <detail> 1337 is not an allowed group
  cause: Istio or its gateway chart was installed with settings for plain Kubernetes, which fix the user at 1337.
  steps:
    - text: Install with `global.platform=openshift` (Istio 1.20 or later) and the CNI plugin, remove any fixed `runAsUser` from the gateway, and roll out again.
      hazards: [restarts]

- id: guide-mesh-injection
  kind: guide
  product: service-mesh
  title: Get a sidecar injected into a pod
  url: https://istio.io/latest/docs/ops/common-problems/injection/
  errors:
    istio/istio:
      - is missing the Istio proxy
      - The namespace is not enabled for Istio injection
      - Failed to pull image "auto" ... istio
      - docker.io/library/auto
      - initializing source docker://auto:latest
  tasks:
    - enable Istio sidecar injection
    - add a namespace to the service mesh
    - fix a sidecar that is not injected
  cause: Sidecars are injected only when a pod is created, in a namespace that belongs to the mesh. A gateway's image `auto` is a placeholder that injection replaces.
  checks:
    - Run `oc get namespace <namespace> --show-labels`, and in Service Mesh 3 `oc get istiorevisions`.
  steps:
    - text: In Service Mesh 3, label the namespace `istio.io/rev=<revision>`, or `istio-injection=enabled` if the revision or its tag is called default. It must match any `discoverySelectors`. Then run `oc rollout restart deployment/<name> -n <namespace>`.
      hazards: [restarts]
    - text: 'In Service Mesh 2, add the namespace to the ServiceMeshMemberRoll and put `sidecar.istio.io/inject: "true"` on the pod template, which rolls the pods. Joining adds network policies that block callers outside the mesh, and routes to pods without the label `maistra.io/expose-route: "true"`, so allow those first.'
      hazards: [restarts]

- id: guide-mesh-webhook
  kind: guide
  product: service-mesh
  title: Istio's webhook cannot reach istiod
  url: https://istio.io/latest/docs/ops/common-problems/injection/
  errors:
    kubernetes/kubernetes:
      - failed calling webhook "<name>.sidecar-injector.istio.io"
      - failed calling webhook "validation.istio.io"
      - 'failed calling webhook "<name>.istio.io" ... failed to call webhook: Post <url> no endpoints available for service'
      - 'failed calling webhook "<name>.istio.io" ... failed to call webhook: Post <url> context deadline exceeded'
      - 'failed calling webhook "<name>.istio.io": <request> x509: certificate signed by unknown authority'
  cause: istiod is down or closed off on port 15017, or the webhook is left from a control plane that was removed. No pod can be created in the namespaces that it selects.
  checks:
    - '`oc get mutatingwebhookconfigurations,validatingwebhookconfigurations | grep istio` and `oc get pods -A -l app=istiod` show both sides.'
  steps:
    - text: Mend istiod, and allow the API server to reach it. After a certificate error, restart istiod so that it writes its CA again.
      hazards: [restarts]
    - text: If that control plane is gone for good, delete its webhook configuration. New pods then get no sidecar.
      hazards: [deletes]

- id: guide-mesh-egress-blocked
  kind: guide
  product: service-mesh
  title: The mesh blocks traffic to a host that it does not know
  url: https://istio.io/latest/docs/tasks/traffic-management/egress/egress-control/
  errors:
    istio/istio:
      - UH <request> BlackHoleCluster
      - destination_service_name="BlackHoleCluster"
      - upstream_cluster BlackHoleCluster
      - 502 - direct_response <request> block_all
  cause: The outbound traffic policy is REGISTRY_ONLY, and the host has no ServiceEntry that this namespace can see.
  checks:
    - '`oc get serviceentries,sidecars -A` shows what is known.'
  steps:
    - 'Create a ServiceEntry with the host, its port and protocol, and `resolution: DNS`.'

- id: guide-mesh-gateway-secret
  kind: guide
  product: service-mesh
  title: The Istio gateway cannot load its TLS secret
  url: https://istio.io/latest/docs/tasks/traffic-management/ingress/secure-ingress/
  errors:
    istio/istio:
      - failed to fetch key and certificate for
      - Referenced credentialName not found
      - is not authorized to read secrets
      - attempted to access unauthorized certificates
    envoyproxy/envoy:
      - Secret is not supplied by SDS
  cause: The secret in `credentialName` must be in the gateway pod's namespace, and the gateway's service account must be allowed to read secrets there.
  checks:
    - '`istioctl proxy-config secret <gateway-pod> -n <gateway-namespace>` shows it as WARMING.'
  steps:
    - Create the TLS secret in that namespace, and give the account a Role with get, list and watch on secrets. The gateway can then read every secret there.

- id: guide-mesh-v2-control-plane
  kind: guide
  product: service-mesh
  title: The Service Mesh 2 control plane lacks an add-on's operator
  errors:
    maistra/istio-operator:
      - Dependency "Jaeger CRD" is missing
      - Dependency "Kiali CRD" is missing
      - DependencyMissingError
  cause: The ServiceMeshControlPlane enables Jaeger or Kiali, whose operator is not installed. Red Hat's Jaeger operator has been retired.
  checks:
    - '`oc get smcp -A -o yaml` shows the condition.'
  steps:
    - text: 'Install the Kiali operator. For Jaeger, set `spec.tracing.type: None` and send traces to Tempo through OpenTelemetry. A Jaeger that the mesh deployed is removed.'
      hazards: [deletes]
  cases:
    - title: The namespace cannot join this Service Mesh 2 control plane
      errors:
        maistra/istio-operator:
          - cannot reconcile namespace <name> in mesh <mesh> as it is already a member of
          - ServiceMeshMemberRoll must be named
          - does not have permission to use ServiceMeshControlPlane
      cause: A namespace belongs to one mesh. The member roll must be called default and be in the control plane's namespace, and a member's author needs the mesh-user role there.
      checks:
        - '`oc get namespace <namespace> --show-labels` shows `maistra.io/member-of`.'
      steps:
        - Correct the name or grant the role. To move a namespace, take it out of the other roll first, which cuts it off from that mesh.
    - title: The Service Mesh 2 operator does not support this control plane version
      errors:
        maistra/istio-operator:
          - 'smcp.validation.maistra.io" denied the request: Only <versions> versions are supported'
          - 'smcp.validation.maistra.io" denied the request: <detail> support for <version> has been dropped'
      cause: Each operator release takes only a few values of `spec.version`.
      steps:
        - text: Set `spec.version` to one that the message lists. Update an existing mesh one minor version at a time, which restarts its gateways; restart the workloads afterwards.
          hazards: [restarts]
    - title: The Service Mesh 2 control plane waits for a component
      errors:
        maistra/istio-operator:
          - Paused until the following components become ready
          - The following components are not fully available
      cause: A deployment in the control plane's namespace is not available, most often for lack of CPU or memory, a quota or an image pull.
      checks:
        - '`oc get pods,events -n <control-plane-namespace>` shows which.'
      steps:
        - Mend that pod. The operator then goes on by itself.

- id: guide-mesh-v3-not-ready
  kind: guide
  product: service-mesh
  title: The Service Mesh 3 control plane lacks its IstioCNI or namespace
  errors:
    istio-ecosystem/sail-operator:
      - IstioCNI resource does not exist
      - IstioCNINotFound
      - IstioCNINotHealthy
      - IstiodNotReady
      - ZTunnel resource does not exist
  cause: On OpenShift, an Istio resource needs a healthy IstioCNI named default, and ambient mode a ZTunnel too. Their namespaces are not created for you.
  checks:
    - '`oc get istio,istiocni,istiorevisions` shows the states.'
  steps:
    - Create the namespace istio-cni and an IstioCNI named default, at the same version as Istio. If istiod is not ready, read its pod's events.
  cases:
    - title: The Service Mesh 3 operator does not offer this Istio version
      errors:
        kubernetes/kubernetes:
          - 'Istio "<name>" is invalid: spec.version: Unsupported value'
          - 'IstioCNI "<name>" is invalid: spec.version: Unsupported value'
      cause: Each operator release installs only the versions that the message lists.
      steps:
        - text: Set `spec.version` to a listed one, on the IstioCNI too. With the InPlace strategy, move one minor version at a time; istiod restarts, and the workloads need a restart afterwards.
          hazards: [restarts]

- id: guide-kiali-prometheus
  kind: guide
  product: service-mesh
  title: Kiali cannot query Prometheus
  url: https://kiali.io/docs/configuration/p8s-jaeger-grafana/prometheus/
  errors:
    kiali/kiali:
      - Could not fetch metrics <detail> api/v1/query
      - Cannot load the graph <detail> api/v1/query
      - 'Cannot load the graph: client_error: client error: 403'
      - 'Cannot load the graph: server_error: server error: 503'
      - Failed to fetch Prometheus configuration
      - Could not fetch health <detail> api/v1/query
  cause: Kiali's Prometheus address or credentials are wrong. Service Mesh 3 ships no Prometheus and uses OpenShift's user workload monitoring.
  checks:
    - '`oc logs deployment/kiali -n <kiali-namespace>` shows the URL and the status.'
  steps:
    - text: 'In the Kiali resource, set `external_services.prometheus.url` to `https://thanos-querier.openshift-monitoring.svc.cluster.local:9091`, with `auth.type: bearer`, `auth.use_kiali_token: true` and `thanos_proxy.enabled: true`. Bind Kiali''s account to cluster-monitoring-view. Kiali restarts.'
      hazards: [restarts]
    - If the graph is only empty, add a PodMonitor for the proxies in each mesh namespace.

- id: guide-mesh-timeout
  kind: guide
  product: service-mesh
  title: Envoy gave up waiting for the service's reply
  errors:
    envoyproxy/envoy:
      - upstream request timeout
      - 504 UT response_timeout
  cause: The reply took longer than the route's `timeout` or `retries.perTryTimeout`.
  checks:
    - '`oc get virtualservices -n <namespace> -o yaml` shows them.'
  steps:
    - Find why the service is slow, or raise the timeout. An OpenShift route in front has its own, in the annotation `haproxy.router.openshift.io/timeout`.
  cases:
    - title: Envoy closed a stream that was idle for too long
      errors:
        envoyproxy/envoy:
          - 408 SI stream_idle_timeout
      cause: Neither side sent anything within the stream's idle timeout.
      steps:
        - Send keep-alive messages on long streams, or find why the service does not answer.

- id: guide-mesh-istioctl-no-istiod
  kind: guide
  product: service-mesh
  title: istioctl looks for the control plane in the wrong place
  errors:
    istio/istio:
      - no running Istio pods in
      - unable to find any Istiod instances
  cause: istioctl assumes the namespace istio-system and the default revision.
  checks:
    - '`oc get pods -A -l app=istiod --show-labels` shows both.'
  steps:
    - Pass `--istioNamespace <control-plane-namespace>` and `--revision <revision>`.

- id: guide-mesh-ambient
  kind: guide
  product: service-mesh
  title: The ambient mesh's ztunnel is not serving this pod
  errors:
    istio/istio:
      - no ztunnel connection
      - failed to add pod to ztunnel
      - istio-cni cmdAdd failed to contact node Istio CNI agent
      - 'error adding container to network "istio-cni": <detail> no ztunnel connection'
      - 'plugin type="istio-cni" name="istio-cni" failed (add): <detail> no ztunnel connection'
    istio/ztunnel:
      - connection timed out, maybe a NetworkPolicy is blocking HBONE port 15008
      - failed to connect to server "/var/run/ztunnel/ztunnel.sock"
      - failed to connect to the Istio CNI node agent over
  cause: 'ztunnel or the Istio CNI agent is not running on the node, or a NetworkPolicy blocks the tunnel''s port 15008. The IstioCNI, like the Istio resource, needs `profile: ambient`.'
  checks:
    - '`oc get pods -A -o wide | grep -E ''ztunnel|istio-cni''` should show both on each node.'
  steps:
    - Mend those pods, and allow TCP 15008 in the namespace's NetworkPolicies.
    - text: 'If probes fail, set OVN''s `gatewayConfig.routingViaHost: true` in the Network operator resource, as ambient mode needs. OVN''s pods roll, which disturbs traffic briefly.'
      hazards: [restarts]
  cases:
    - title: istiod does not trust ztunnel's namespace
      errors:
        istio/istio:
          - request impersonation authentication failure
          - impersonation failed for identity
      cause: istiod lets only ztunnel's service account in one namespace ask for other pods' certificates, and ztunnel runs in another.
      steps:
        - text: Set `spec.values.pilot.trustedZtunnelNamespace` in the Istio resource to the ZTunnel's namespace. istiod restarts.
          hazards: [restarts]

- id: guide-kiali-istiod
  kind: guide
  product: service-mesh
  title: Kiali cannot find the Istio control plane
  errors:
    kiali/kiali:
      - unable to proxy Istiod pods
      - Error fetching Istio deployment status
  cause: Kiali looks in the wrong namespace or revision, may not see istiod's namespace, or does not support this Istio version.
  checks:
    - Compare `oc get kiali -A -o yaml` with `oc get pods -A -l app=istiod`.
  steps:
    - text: Include the control plane's namespace in Kiali's `deployment.discovery_selectors`, or set `istio_namespace` on Kiali 1. Use the Kiali version that goes with the mesh. Kiali restarts.
      hazards: [restarts]
  cases:
    - title: Kiali does not know a cluster that the metrics name
      errors:
        kiali/kiali:
          - is not found or is not accessible for Kiali
      cause: The telemetry carries a cluster name that is not Kiali's own or one of its remote clusters. Often one Prometheus holds several meshes' metrics.
      steps:
        - text: Set `kubernetes_config.cluster_name` in the Kiali resource to Istio's cluster name, and add a remote secret for each other cluster, or narrow `external_services.prometheus.query_scope`. Kiali restarts.
          hazards: [restarts]

- id: guide-mesh-http-version
  kind: guide
  product: service-mesh
  title: Envoy refuses an HTTP/1.0 request
  url: https://istio.io/latest/docs/ops/common-problems/network-issues/
  errors:
    envoyproxy/envoy:
      - 426 Upgrade Required <headers> istio-envoy
      - 426 <flags> low_version
  cause: Envoy needs HTTP/1.1 or later. NGINX's `proxy_pass` and some health checks use 1.0 by default.
  steps:
    - Make the client use HTTP/1.1; in NGINX, set `proxy_http_version 1.1;`.

- id: guide-mesh-invalid-config
  kind: guide
  product: service-mesh
  title: Istio rejects the resource as invalid
  url: https://istio.io/latest/docs/ops/common-problems/validation/
  errors:
    istio/istio:
      - 'validation.istio.io" denied the request: configuration is invalid'
  cause: The end of the message names the rule. Usual ones are a Gateway's HTTPS server without `tls` or `credentialName`, a route without a destination, and a wildcard host without a gateway.
  checks:
    - '`istioctl validate -f <file>` checks a file offline.'
  steps:
    - Correct that field and apply the resource again.
  cases:
    - title: Istio cannot tell the Service port's protocol
      url: https://istio.io/latest/docs/ops/configuration/traffic-management/protocol-selection/
      errors:
        istio/istio:
          - doesn't follow the naming convention of Istio port
        kiali/kiali:
          - Port name must follow <protocol> form
      cause: The port has no `appProtocol`, and its name does not start with a protocol. Istio then guesses, which fails for protocols where the server speaks first, such as MySQL.
      steps:
        - Set the port's `appProtocol` to `http`, `grpc`, `tcp` or `tls`. Renaming the port also works, but breaks routes that refer to its name.

- id: guide-mesh-v2-webhook
  kind: guide
  product: service-mesh
  title: The Service Mesh 2 operator's webhook does not answer
  errors:
    kubernetes/kubernetes:
      - failed calling webhook "<name>.maistra.io"
      - 'failed calling webhook "<name>.maistra.io": failed to call webhook: Post <url> connect: connection refused'
      - 'failed calling webhook "<name>.maistra.io": failed to call webhook: Post <url> no endpoints available for service'
      - 'failed calling webhook "<name>.maistra.io": failed to call webhook: Post <url> service "maistra-admission-controller" not found'
  cause: The istio-operator pod is still starting or is crashing, or the operator was removed before its control plane and left its webhooks.
  checks:
    - Run `oc get pods -n openshift-operators -l name=istio-operator`.
  steps:
    - Wait for that pod or mend it, and apply again.
    - text: If the operator is gone for good, delete the configurations that `oc get validatingwebhookconfigurations,mutatingwebhookconfigurations | grep maistra` lists.
      hazards: [deletes]

- id: guide-kiali-tracing
  kind: guide
  product: service-mesh
  title: Kiali cannot query the tracing service
  url: https://kiali.io/docs/configuration/p8s-jaeger-grafana/tracing/
  errors:
    kiali/kiali:
      - Kiali <detail> Could not fetch traces
      - Could not fetch traces <detail> Kiali
      - Could not fetch traces <detail> rpc error
  cause: '`external_services.tracing` has the wrong URL, provider, port or credentials. Tempo''s gateway needs a token and the tenant in the path, and does not speak Jaeger''s gRPC.'
  steps:
    - text: 'In the Kiali resource, set `provider: tempo`, the `internal_url` and `use_grpc: false` under `external_services.tracing`, with bearer `auth` for a gateway. Kiali restarts.'
      hazards: [restarts]

- id: guide-mesh-wasm
  kind: guide
  product: service-mesh
  title: The proxy cannot fetch a WebAssembly plugin
  errors:
    istio/istio:
      - cannot fetch Wasm module
    envoyproxy/envoy:
      - Plugin configured to fail closed failed to load
  cause: Each proxy pulls the module itself, without the nodes' mirrors, pull secret or CAs. By default it refuses requests while the plugin is missing.
  steps:
    - Correct the WasmPlugin's `url`, and name an `imagePullSecret` in its namespace. In a disconnected cluster, give the mirror's own address.

- id: guide-mesh-start-order
  kind: guide
  product: service-mesh
  title: Start and stop the sidecar in step with the application
  tasks:
    - make a Job finish with an Istio sidecar
    - make the application wait for the Istio proxy
    - fix an init container that has no network in the mesh
  cause: Traffic is redirected before the proxy runs, so init containers and early connections fail. The proxy also keeps running after a Job's own container has ended.
  steps:
    - text: 'From Istio 1.24 on OpenShift 4.16 or later, annotate the pod template `sidecar.istio.io/nativeSidecar: "true"`, which mends all three. The pods roll.'
      hazards: [restarts]
    - text: 'On older meshes, set `holdApplicationUntilProxyStarts: true` in the annotation `proxy.istio.io/config`, which rolls the pods, and end a Job with `curl -X POST localhost:15020/quitquitquit`.'
      hazards: [restarts]
