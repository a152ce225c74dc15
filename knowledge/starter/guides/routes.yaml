- id: guide-route-not-available
  kind: guide
  role: consequence
  title: A route answers 503 "Application is not available"
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/routes/creating-basic-routes.html
  errors:
    openshift/router:
      - The application is currently not serving requests at this endpoint
      - Application is not available <detail> It may not have been started or is still starting
      - Route and path matches, but all pods are down
  cause: The router has no working backend for that host and path. No pod is ready, the Service's selector or targetPort is wrong, the application listens only on localhost, you used https on a route without TLS, or a NetworkPolicy blocks the router.
  checks:
    - '`oc get endpoints <service> -n <namespace>` shows no addresses if no ready pod matches.'
    - '`oc describe route <name> -n <namespace>` shows the host, path, port and TLS termination.'
  steps:
    - With no endpoints, mend the pods' readiness or the Service's selector. Otherwise match the route's and Service's targetPort to the port on which the application listens at 0.0.0.0.
    - 'If http works and https does not, and the route has no `tls` section: `oc patch route <name> -n <namespace> -p ''{"spec":{"tls":{"termination":"edge","insecureEdgeTerminationPolicy":"Allow"}}}''`. `Allow` keeps http clients working; `Redirect` sends them to https. A pod that serves TLS itself needs passthrough, or reencrypt with its CA.'
    - Only if a NetworkPolicy already restricts ingress to these pods, add one that allows namespaces labelled `policy-group.network.openshift.io/ingress`. A first policy would block all their other traffic.

- id: guide-route-timeout
  kind: guide
  title: A route answers 504 after 30 seconds
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/routes/nw-configuring-routes.html
  errors:
    haproxy/haproxy:
      - 504 Gateway Time-out The server didn't respond in time
  cause: The application took longer than the router's timeout, 30 seconds by default. A load balancer in front has its own idle timeout.
  checks:
    - '`curl -so /dev/null -w ''%{http_code} %{time_total}\n'' https://<host>/<path>` shows whether it fails at 30 seconds.'
  steps:
    - 'If the request is meant to be slow: `oc annotate route <name> -n <namespace> --overwrite haproxy.router.openshift.io/timeout=120s`. Raise the external load balancer''s timeout to match. Otherwise find in the pod''s log what it waits for.'

- id: guide-route-bad-gateway
  kind: guide
  title: A route answers 502, or uses the wrong protocol to its pod
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/routes/securing-routes.html
  errors:
    haproxy/haproxy:
      - The server returned an invalid or incomplete response
    golang/go:
      - Client sent an HTTP request to an HTTPS server
    nginx/nginx:
      - The plain HTTP request was sent to HTTPS port
    apache/tomcat:
      - This combination of host and port requires TLS
  cause: 'The route''s TLS termination does not fit the pod: an edge route sends plain HTTP to a TLS port. A 502 can also mean that the pod closed the connection early or sent invalid or oversized headers.'
  checks:
    - '`oc get route <name> -n <namespace>` shows the port and termination; `oc exec <pod> -n <namespace> -- curl -sI http://localhost:<port>/` shows whether that port speaks HTTP.'
  steps:
    - With `oc edit route <name> -n <namespace>`, use edge for an HTTP port, and reencrypt or passthrough for a TLS port. If the 502 is intermittent, look for pod restarts and a short keep-alive timeout in the application.

- id: guide-route-host-claimed
  kind: guide
  title: The route's host is already claimed by another route
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/routes/nw-configuring-routes.html
  errors:
    openshift/router:
      - route <name> already exposes <host> and is older
      - a route in another namespace holds <host>
      - HostAlreadyClaimed
  cause: The oldest route owns a host name. A newer one with the same host and path, or by default any in another namespace, is not admitted.
  checks:
    - '`oc get routes -A | grep <host>` finds the owner.'
  steps:
    - Give the new route another host or path, or move it to the owner's namespace.
    - text: 'If the older route is obsolete: `oc delete route <older-route> -n <its-namespace>`. Its traffic goes to the new one.'
      hazards: [deletes]
    - text: 'To share hosts between namespaces, set `spec.routeAdmission.namespaceOwnership: InterNamespaceAllowed` on the IngressController. Any project can then take over paths of another''s host.'
      hazards: [restarts]

- id: guide-route-certificate-invalid
  kind: guide
  title: The router rejects the route's certificate or key
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/routes/securing-routes.html
  errors:
    openshift/router:
      - ExtendedValidationFailed
      - 'spec.tls.certificate: Invalid value: "redacted certificate data"'
      - 'spec.tls.key: Invalid value: "redacted key data"'
      - 'error verifying certificate: x509 <detail> spec.tls.certificate'
      - 'spec.tls.certificate: Invalid value: "redacted certificate data": error verifying certificate: x509: certificate signed by unknown authority'
  cause: The route's certificate has expired, does not match its key or does not chain to `caCertificate`, or the PEM is malformed or the key encrypted. A passthrough route may hold no certificate at all.
  checks:
    - '`oc describe route <name> -n <namespace>` gives the reason. `openssl x509 -in tls.crt -noout -enddate -pubkey` and `openssl pkey -in tls.key -pubout` must show the same public key.'
  steps:
    - Put a valid PEM certificate, its unencrypted key and the CA chain into `spec.tls` with `oc edit route <name> -n <namespace>`. For a host under the apps domain, removing all three from an edge or reencrypt route uses the router's default certificate.

- id: guide-route-host-refused
  kind: guide
  title: The route's host cannot be set or is not valid
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/routes/creating-basic-routes.html
  errors:
    openshift/library-go:
      - you do not have permission to set the host field of the route
      - host must conform to DNS <rfc> conventions
      - 'spec.host: Invalid value: <host> must be no more than 63 characters'
      - 'spec.host: Forbidden: you do not have permission'
      - 'spec.tls: Forbidden: you do not have permission to set certificate fields on the route'
      - host must conform to DNS 952 subdomain conventions
  cause: Setting a host or certificate needs permission on `routes/custom-host`. A host must also be a valid DNS name, and the generated label `<route>-<namespace>` may not exceed 63 characters.
  checks:
    - '`oc auth can-i create routes --subresource=custom-host -n <namespace>` tests the permission.'
  steps:
    - Leave `spec.host` out and keep the route's name short, or set a valid lowercase host without scheme or port.
    - For a custom host, have an admin add `create` (and `update`, to change it) on `routes/custom-host` to the caller's role.

- id: guide-ingress-canary-failing
  kind: guide
  role: consequence
  title: The ingress operator's canary route cannot be reached
  errors:
    openshift/cluster-ingress-operator:
      - Canary route checks for the default ingress controller are failing
      - CanaryChecksRepetitiveFailures
      - error sending canary HTTP request
      - 'error sending canary HTTP request: DNS error: <request> on 172.30.0.10:53: no such host'
  cause: The operator calls a test route under *.apps, through DNS, the load balancer and the routers, and it keeps failing. Usually the wildcard record is missing or wrong, or the load balancer does not send port 443 to the routers' nodes or is unreachable from inside the cluster.
  checks:
    - '`oc logs deployment/ingress-operator -c ingress-operator -n openshift-ingress-operator | grep -i canary` shows the error; `oc get pods -n openshift-ingress -o wide` shows the routers'' nodes.'
    - '`dig +short canary-openshift-ingress-canary.<apps-domain>` should give the ingress load balancer or VIP.'
  steps:
    - For a DNS error, add `*.apps` on the DNS servers that the nodes use. For a timeout or EOF, point the load balancer at the routers' nodes in TCP mode, and allow the nodes to reach it.
    - text: If the canary pods in openshift-ingress-canary are not running, mend those. With a cluster proxy, it must be able to reach the apps domain, or that domain must be in `noProxy`. Changing that reboots the nodes in turn.
      hazards: [restarts]

- id: guide-router-pods-unavailable
  kind: guide
  role: wrapper
  title: The ingress controller's router pods are not running
  url: https://docs.okd.io/latest/networking/networking_operators/ingress-operator.html
  errors:
    openshift/cluster-ingress-operator:
      - 'ingress controller reports Available=False: IngressControllerUnavailable'
      - DeploymentReplicasMinAvailable=False (DeploymentMinimumReplicasNotMet
      - DeploymentReplicasAllAvailable=False (DeploymentReplicasNotAvailable
      - 'PodsScheduled=False (PodsNotScheduled: Some pods are not scheduled'
  cause: Too few router pods are ready. They run on workers, one to a node on the host network, so the usual cause is that workers have not joined, or that `nodePlacement` selects too few nodes or tainted ones.
  checks:
    - '`oc get pods -n openshift-ingress -o wide` and `oc describe pod <router-pod> -n openshift-ingress` give the reason; `oc get nodes` and `oc get csr` show missing workers.'
  steps:
    - Bring up the workers, approving CSRs that come from your machines. On a three-node cluster, the control plane must be schedulable.
    - text: Otherwise correct `spec.nodePlacement` or lower `spec.replicas` with `oc edit ingresscontroller <name> -n openshift-ingress-operator`. The routers roll out, and the load balancer must point at their new nodes.
      hazards: [restarts]

- id: guide-router-reload-failed
  kind: guide
  title: The router cannot reload HAProxy, so route changes are not served
  errors:
    openshift/router:
      - 'error reloading router: exit status 1'
    openshift/cluster-ingress-operator:
      - HAProxyReloadFail
  cause: HAProxy rejects the configuration that the router generated, and goes on serving the old one. One route with a bad certificate or annotation is the usual cause. New router pods cannot start while it lasts.
  checks:
    - '`oc logs deployment/router-default -n openshift-ingress | grep -A8 ALERT` names the line, file or backend, which contains the route''s namespace and name.'
  steps:
    - 'Correct that route''s certificate or annotation, or the default certificate if that is the file named. Do not restart the routers before then: the running ones are all that still serves traffic.'
  cases:
    - title: The router refuses a certificate signed with SHA-1 or a weak key
      errors:
        openssl/openssl:
          - unable to load chain certificate into SSL Context <file> ca md too weak
          - ca md too weak
          - ee key too small
        openshift/router:
          - router does not support CA-signed certs using SHA1
      cause: From 4.16, HAProxy uses OpenSSL 3, which refuses SHA-1 signatures and short RSA keys. A route's or the default certificate, or an intermediate, has one. Other programs on RHEL 9 refuse them likewise.
      checks:
        - '`openssl x509 -in <cert> -noout -text | grep -E ''Signature Algorithm|Public-Key''` shows both, for each certificate in the chain.'
      steps:
        - Have it reissued with SHA-256 and at least 2048 bits, and put it in the route or secret. Do so before updating to 4.16.

- id: guide-route-header-too-large
  kind: guide
  title: A request's headers are too large for the router or the application
  url: https://docs.okd.io/latest/networking/networking_operators/ingress-operator.html
  errors:
    haproxy/haproxy:
      - Your browser sent an invalid request
    nginx/nginx:
      - Request Header Or Cookie Too Large
      - upstream sent too big header while reading response header from upstream
  cause: The request is malformed or, more often, its cookies or token exceed the header buffer. "Your browser sent an invalid request" is the router's page; the other messages come from nginx in the pod.
  checks:
    - Try in a private window, or with `curl -v` and no cookies.
  steps:
    - Shrink the token or cookies, such as by sending fewer group claims. For nginx, raise `large_client_header_buffers` or `proxy_buffer_size`.
    - text: For the router, raise `spec.tuningOptions.headerBufferBytes` on the IngressController. The routers roll out and use more memory.
      hazards: [restarts]

- id: guide-route-redirect-loop
  kind: guide
  title: A route redirects in a loop
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/routes/securing-routes.html
  errors:
    chromium/chromium:
      - ERR_TOO_MANY_REDIRECTS
    curl/curl:
      - Maximum (50) redirects followed
  cause: TLS ends at the router or a load balancer, so the next hop sees plain HTTP and redirects to https again. Either the application ignores X-Forwarded-Proto, or a load balancer sends https traffic to the router's port 80.
  checks:
    - '`curl -skIL --max-redirs 3 https://<host>/` shows each Location.'
  steps:
    - 'Make the application trust `X-Forwarded-Proto`, or turn off its own redirect and use the route''s `insecureEdgeTerminationPolicy: Redirect`. Have any load balancer pass port 443 to the routers'' port 443.'

- id: guide-route-tls-settings
  kind: guide
  title: The route's TLS settings do not fit its termination type
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/routes/securing-routes.html
  errors:
    openshift/library-go:
      - passthrough termination does not support paths
      - passthrough termination does not support certificates
      - edge termination does not support destination certificates
      - invalid value for InsecureEdgeTerminationPolicy option, acceptable values are
      - 'spec.tls.termination: Unsupported value'
  cause: With passthrough the router never decrypts, so the route can have no path, certificate or key, and no `Allow` policy. `destinationCACertificate` belongs to re-encrypt only.
  checks:
    - '`oc apply --dry-run=server -f <file>` names the field.'
  steps:
    - Remove that field, or use `reencrypt` if you need paths or the router's certificate in front of a TLS pod.

- id: guide-route-wildcard-refused
  kind: guide
  title: The router does not admit wildcard routes
  url: https://docs.okd.io/latest/networking/networking_operators/ingress-operator.html
  errors:
    openshift/router:
      - wildcard routes are not allowed
  cause: 'The route has `wildcardPolicy: Subdomain`, and ingress controllers refuse that by default.'
  checks:
    - '`oc describe route <name> -n <namespace>` shows which router refused it.'
  steps:
    - text: 'Use one route for each host, or set `spec.routeAdmission.wildcardPolicy: WildcardsAllowed` on the IngressController. The routers roll out, and any project may then claim a whole subdomain.'
      hazards: [restarts]

- id: guide-route-external-certificate
  kind: guide
  title: The router may not read the secret that a route's externalCertificate names
  errors:
    openshift/library-go:
      - router serviceaccount does not have permission to get this secret
      - router serviceaccount does not have permission to watch this secret
      - router serviceaccount does not have permission to list this secret
      - ExternalCertificateValidationFailed
  cause: A route with `spec.tls.externalCertificate` needs a kubernetes.io/tls secret in its own namespace that the router's service account may get, list and watch.
  checks:
    - '`oc get secret <secret> -n <namespace>` shows that it exists, and its type.'
  steps:
    - Run `oc create role <role> --verb=get,list,watch --resource=secrets --resource-name=<secret> -n <namespace>` and `oc create rolebinding <role> --role=<role> --serviceaccount=openshift-ingress:router -n <namespace>`, then apply the route again.

- id: guide-ingress-not-converted
  kind: guide
  title: An Ingress gets no route
  errors:
    openshift/route-controller-manager:
      - IncompleteIngressToRouteRules
      - Incomplete ingress to route rules detected
  cause: OpenShift makes a route from an Ingress only if its class is openshift-default or unset, each rule has a host, the path type is not Exact, and the Service and TLS secret exist.
  checks:
    - '`oc describe ingress <name> -n <namespace>`, and `oc get route,ingressclass -n <namespace>`.'
  steps:
    - 'Set `ingressClassName: openshift-default` unless another controller serves it, give each rule a host and `pathType: Prefix`, and create the secret that `tls` names. That publishes the Service on the default router, with every path below the rule''s. An nginx annotation has no effect; choose TLS with `route.openshift.io/termination`.'

- id: guide-route-exposure-refused
  kind: guide
  title: oc cannot create a route because the Service has no port to use
  errors:
    openshift/oc:
      - you need to provide a route port via --port when exposing a non-existent service
      - service <name> doesn't support TCP
    kubernetes/kubernetes:
      - couldn't find port via --port flag or introspection
  cause: A route points at a TCP port of a Service. The Service does not exist in this project, or the image declares no port, so none was made.
  checks:
    - '`oc get service -n <namespace>` lists them.'
  steps:
    - Create it with `oc expose deployment/<name> --port=<port> -n <namespace>`, then run `oc create route edge --service=<name> -n <namespace>`. That publishes the application.

- id: guide-route-field-missing
  kind: guide
  title: A route is refused because its target, port or path is not valid
  errors:
    openshift/library-go:
      - 'spec.port.targetPort: Required value'
      - 'spec.to.name: Required value'
      - 'spec.to.kind: Invalid value <kind> must reference a Service'
      - 'spec.path: Invalid value: <path> path must begin with /'
  cause: The route must name a Service in `spec.to`, and if it has `spec.port`, a `targetPort`. In a chart, a value rendered empty.
  checks:
    - '`helm template` or `oc process` shows the route as it is sent.'
  steps:
    - Set `spec.to.name`, and `targetPort` to the name of the Service's port, or leave `spec.port` out. Start `spec.path` with a slash.

- id: guide-route-connection-closed
  kind: guide
  title: A TLS connection to a route is closed during the handshake
  errors:
    curl/curl:
      - SSL_ERROR_SYSCALL in connection to <name>.apps.<domain>:443
      - SSL_ERROR_SYSCALL in connection to oauth-openshift.apps
      - SSL_ERROR_SYSCALL in connection to console-openshift-console.apps
  cause: The load balancer accepted the connection and has no healthy router behind it, or a passthrough route has no ready pod or points at a port without TLS.
  checks:
    - Run `oc get pods -n openshift-ingress -o wide`, and `curl -kv --resolve <host>:443:<router-node-ip> https://<host>/`.
  steps:
    - If that works, point the load balancer's port 443 at the routers' nodes, in TCP mode. Otherwise mend the routers, or the route's pods and `targetPort`.
