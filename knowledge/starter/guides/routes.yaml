- id: guide-route-not-available
  kind: guide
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
    - If the project has network policies, allow ingress from namespaces labelled `policy-group.network.openshift.io/ingress`.

- id: guide-route-timeout
  kind: guide
  title: A route answers 504 after 30 seconds
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/routes/nw-configuring-routes.html
  errors:
    haproxy/haproxy:
      - 504 Gateway Time-out The server didn't respond in time
      - The server didn't respond in time.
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
  cause: Setting a host or certificate needs permission on `routes/custom-host`. A host must also be a valid DNS name, and the generated label `<route>-<namespace>` may not exceed 63 characters.
  checks:
    - '`oc auth can-i create routes --subresource=custom-host -n <namespace>` tests the permission.'
  steps:
    - Leave `spec.host` out and keep the route's name short, or set a valid lowercase host without scheme or port.
    - For a custom host, have an admin add `create` (and `update`, to change it) on `routes/custom-host` to the caller's role.
