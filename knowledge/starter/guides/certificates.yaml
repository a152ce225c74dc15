- id: guide-certificate-expired
  kind: guide
  title: A TLS certificate has expired
  errors:
    golang/go:
      - 'x509: certificate has expired or is not yet valid'
      - 'certificate has expired or is not yet valid: current time <now> is after'
      - 'remote error: tls: expired certificate'
    curl/curl:
      - 'SSL certificate problem: certificate has expired'
    python/cpython:
      - 'certificate verify failed: certificate has expired'
    openjdk/jdk:
      - 'java.security.cert.CertificateExpiredException: NotAfter'
    nodejs/node:
      - CERT_HAS_EXPIRED
  cause: A certificate is past its end date. Custom ingress and API certificates are never renewed for you. Internal ones rotate by themselves, unless the cluster was shut down at the time or a pod never reloaded its own. A wrong clock gives the same error.
  checks:
    - Run `openssl s_client -connect <host>:<port> -servername <host> </dev/null | openssl x509 -noout -issuer -dates` and compare with `date -u`. The issuer tells a custom certificate from an internal one.
    - Run `oc get csr` and look for Pending requests after a shutdown. If login is down, use the installer's `auth/kubeconfig`.
  steps:
    - After a shutdown, wait some minutes for the control plane to renew its own. Then check that each Pending request comes from one of your nodes, and approve it with `oc adm certificate approve <csr>`, in two rounds.
    - text: Check that the new key fits the certificate, then renew a custom one with `oc set data secret/<name> -n <its-namespace> --from-file=tls.crt=fullchain.pem --from-file=tls.key=key.pem` (openshift-ingress for the router, openshift-config for the API). The routers may restart.
      hazards: [restarts]
    - text: For a service serving certificate, run `oc delete secret <name> -n <its-namespace>` to have it reissued, and restart the pods that mount it. Do this only if the service's serving-cert-secret-name annotation names that secret.
      hazards: [deletes, restarts]
  cases:
    - title: The ingress certificate has expired, so the console and login fail
      url: https://docs.okd.io/latest/security/certificates/replacing-default-ingress-certificate.html
      when: [oauth-openshift.apps, console-openshift-console.apps, RouterCertsDegraded, canary-openshift-ingress-canary]
      errors:
        openshift/cluster-authentication-operator:
          - 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift <request> x509: certificate has expired or is not yet valid'
          - 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift <request> x509: certificate has expired or is not yet valid'
          - 'RouterCertsDegraded: <secret> certificate could not validate route hostname <host> x509: certificate has expired or is not yet valid'
        openshift/console-operator:
          - 'failed to GET route <url> x509: certificate has expired or is not yet valid'
          - 'RouteHealthAvailable: failed to GET route <url> x509: certificate has expired or is not yet valid'
      cause: The router's default certificate for *.apps is past its end date. A custom one is never renewed for you. OAuth is served with it, so `oc login` fails too.
      checks:
        - Use the installer's `auth/kubeconfig`. `oc get ingresscontroller default -n openshift-ingress-operator -o jsonpath='{.spec.defaultCertificate.name}'` names a custom secret, or nothing if the operator made it.
      steps:
        - text: For a custom one, check that the new key fits the certificate, then run `oc set data secret/<secret> -n openshift-ingress --from-file=tls.crt=fullchain.pem --from-file=tls.key=key.pem`. If the CA changed, add it to the proxy's trustedCA first, which can restart services on the nodes or reboot them.
          hazards: [restarts]
        - text: 'Only if the operator made it: save and delete the secrets router-ca in openshift-ingress-operator and router-certs-default in openshift-ingress, then restart the ingress operator''s pod, which issues new ones. The routers, OAuth and console roll out, and clients must trust the new CA.'
          hazards: [deletes, restarts]

- id: guide-unknown-certificate-authority
  kind: guide
  title: A client does not trust the CA that signed the server's certificate
  url: https://docs.okd.io/latest/networking/configuring_network_settings/configuring-a-custom-pki.html
  errors:
    golang/go:
      - 'x509: certificate signed by unknown authority'
    curl/curl:
      - 'SSL certificate problem: unable to get local issuer certificate'
      - 'SSL certificate problem: <self-signed> certificate in certificate chain'
    python/cpython:
      - 'certificate verify failed: <self-signed> certificate in certificate chain'
      - 'certificate verify failed: unable to get local issuer certificate'
    nodejs/node:
      - unable to verify the first certificate
      - SELF_SIGNED_CERT_IN_CHAIN
      - UNABLE_TO_GET_ISSUER_CERT_LOCALLY
  cause: The server's certificate does not chain to a CA in the client's trust store. It comes from a private or cluster-internal CA, the server omits an intermediate, or a proxy re-signs the traffic. Pods do not inherit the cluster's trusted CAs by themselves.
  checks:
    - Run `openssl s_client -connect <host>:<port> -servername <host> -showcerts </dev/null` and read the issuers. Look for a missing intermediate or a proxy's CA.
    - Run `oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'` and see whether that config map in openshift-config holds the CA.
  steps:
    - If an intermediate is missing, have the server send the full chain. On a workstation, add the CA to the system's trust store or pass it with `--certificate-authority` or `--cacert`.
    - For a pod, mount a config map labelled `config.openshift.io/inject-trusted-cabundle=true` (or, for in-cluster services, annotated `service.beta.openshift.io/inject-cabundle=true`) and point the application at it. Java needs it imported into its truststore.
    - text: For cluster components, append the CA to ca-bundle.crt in the config map named by the proxy's `spec.trustedCA`, keeping the CAs already there. Nodes may restart services or reboot. Image registries use `additionalTrustedCA` in image.config.openshift.io/cluster.
      hazards: [restarts]
  cases:
    - title: A Java application's truststore lacks the server's CA
      errors:
        openjdk/jdk:
          - unable to find valid certification path to requested target
          - PKIX path building failed
      cause: Java uses its own truststore, which has neither your company's CA nor the cluster's ingress or service CA. Mounting a PEM bundle does not change it.
      checks:
        - '`openssl s_client -connect <host>:<port> -servername <host> -showcerts </dev/null` shows the issuer, and whether intermediates are sent.'
      steps:
        - text: Copy the image's cacerts into an emptyDir in an init container, add each CA with `keytool -importcert`, and set `-Djavax.net.ssl.trustStore`. keytool reads only a file's first certificate. For an operator's product, use the trust setting of its custom resource.
          hazards: [restarts]
        - For in-cluster services, the CA is in every pod at /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt.
    - title: A pod does not trust the service CA that signs in-cluster services
      when: [thanos-querier.openshift-monitoring.svc, prometheus-k8s.openshift-monitoring.svc, alertmanager-main.openshift-monitoring.svc]
      cause: OpenShift's own services have certificates from the service CA, which is in neither the image's trust store nor the service account's ca.crt.
      checks:
        - '`oc exec <pod> -n <namespace> -- ls /var/run/secrets/kubernetes.io/serviceaccount` shows service-ca.crt.'
      steps:
        - text: Point the client's CA setting at /var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt, or at the openshift-service-ca.crt config map that every namespace has.
          hazards: [restarts]
    - title: A client does not trust the ingress certificate of the cluster's routes
      when: ['https://oauth-openshift.apps']
      cause: The default *.apps certificate is signed by the ingress operator's own CA, or was replaced by one from a private CA. The client trusts only public CAs or the API's.
      checks:
        - '`oc get configmap default-ingress-cert -n openshift-config-managed -o yaml` shows the chain.'
      steps:
        - Add that config map's ca-bundle.crt to the client's trust store or CA setting.

- id: guide-certificate-wrong-name
  kind: guide
  title: A certificate does not cover the host name that was used
  url: https://docs.okd.io/latest/security/certificates/api-server.html
  errors:
    golang/go:
      - 'x509: certificate is valid for <names>, not <host>'
      - 'x509: certificate is not valid for any names, but wanted to match'
    curl/curl:
      - no alternative certificate subject name matches target host name
    openjdk/jdk:
      - No subject alternative DNS name matching <host> found
    python/cpython:
      - 'certificate verify failed: Hostname mismatch'
    nodejs/node:
      - Hostname/IP does not match certificate's altnames
      - ERR_TLS_CERT_ALTNAME_INVALID
  cause: The name in the URL is not among the certificate's subject alternative names. Either DNS or a load balancer sends the request to the wrong server (often api and *.apps are crossed), or the certificate lacks the name. A wildcard covers one label only, and service certificates cover `<service>.<project>.svc`, not the short name.
  checks:
    - Run `openssl s_client -connect <host>:<port> -servername <host> </dev/null | openssl x509 -noout -subject -ext subjectAltName` to see whose certificate answers.
    - Run `dig +short <host>` and compare it with the intended load balancer's address.
  steps:
    - If another server answers, correct the DNS record or the load balancer's backend. The API and ingress balancers should pass TCP through without ending TLS.
    - 'Otherwise use a name that the certificate lists, or reissue it with the missing name. Never put a custom certificate on api-int: it degrades the cluster.'
  cases:
    - title: A route's host is outside the router's wildcard certificate, or the request reached the router by mistake
      when: ['certificate is valid for *.apps']
      cause: The router answered with its default certificate, which covers exactly one label under apps.<domain>. The host has more labels or another domain, the passthrough route that should answer is missing or not admitted, or DNS sends this name to the ingress address.
      checks:
        - '`oc get route -A | grep <host>`, and `dig +short <host>`.'
      steps:
        - Correct the DNS record or the route, use a host directly under apps.<domain>, or give the route a certificate of its own.

- id: guide-certificate-without-san
  kind: guide
  title: A certificate has no subject alternative name for the host or address
  url: https://docs.okd.io/latest/security/certificates/replacing-default-ingress-certificate.html
  errors:
    golang/go:
      - 'x509: certificate relies on legacy Common Name field'
      - 'x509: cannot validate certificate for <address> because it doesn''t contain any IP SANs'
    openjdk/jdk:
      - No subject alternative names present
  cause: Current clients ignore the Common Name and need the host in subjectAltName; a connection by IP address needs an IP entry there. The old GODEBUG=x509ignoreCN=0 switch no longer works.
  checks:
    - Run `openssl x509 -in <cert> -noout -subject -ext subjectAltName` and look for the DNS or IP entry.
  steps:
    - If you connect by address, use a DNS name that the certificate lists. For a ServiceMonitor, set `tlsConfig.serverName` to `<service>.<project>.svc`.
    - Otherwise have it reissued, from a request such as `openssl req -new -key <key> -subj /CN=<host> -addext 'subjectAltName=DNS:<host>' -out <host>.csr`, and install it on the server.

- id: guide-certificate-key-mismatch
  kind: guide
  title: A TLS secret holds the wrong key or is not valid PEM
  url: https://docs.okd.io/latest/security/certificates/replacing-default-ingress-certificate.html
  errors:
    golang/go:
      - 'tls: private key does not match public key'
      - 'tls: failed to find any PEM data in <kind> input'
      - 'tls: found a certificate rather than a key in the PEM for the private key'
      - 'tls: failed to parse private key'
    haproxy/haproxy:
      - inconsistencies between private key and certificate loaded from PEM file
  cause: The key does not belong to the first certificate in the file, often because the chain is in the wrong order. Or the data is DER, encrypted, empty, swapped or base64-encoded twice.
  checks:
    - Compare `openssl x509 -in <cert> -noout -pubkey | sha256sum` with `openssl pkey -in <key> -pubout | sha256sum`. They must be equal.
    - Run `openssl x509 -in <cert> -noout -subject`. It must show the server, not a CA.
  steps:
    - text: Put the server's certificate first, then the intermediates, all in PEM with an unencrypted key. Load them with `oc set data secret/<name> -n <its-namespace> --from-file=tls.crt=fullchain.pem --from-file=tls.key=key.pem`. Routers that use the secret may restart.
      hazards: [restarts]

- id: guide-ingress-certificate-untrusted
  kind: guide
  title: Operators are degraded because they do not trust the ingress certificate
  url: https://docs.okd.io/latest/security/certificates/replacing-default-ingress-certificate.html
  errors:
    openshift/cluster-authentication-operator:
      - 'RouterCertsDegraded: <secret> certificate could not validate route hostname'
      - 'OAuthServerRouteEndpointAccessibleControllerAvailable: <request> x509: certificate signed by unknown authority'
      - 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift <request> x509: certificate signed by unknown authority'
      - 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift <request> x509: certificate signed by unknown authority'
    openshift/console-operator:
      - 'RouteHealthDegraded: failed to GET route <url> x509: certificate signed by unknown authority'
      - 'RouteHealthAvailable: failed to GET route <url> x509: certificate signed by unknown authority'
    openshift/console:
      - 'error contacting auth provider <request> x509: certificate signed by unknown authority'
      - 'error contacting auth provider (retrying in <time> request to OAuth issuer endpoint <url> failed <request> x509: certificate signed by unknown authority'
  cause: The default ingress certificate was replaced without adding its root CA to the cluster's trust bundle, its chain is incomplete, or it does not cover *.apps. A load balancer that ends TLS with its own certificate has the same effect.
  checks:
    - Run `openssl s_client -connect oauth-openshift.<apps-domain>:443 -showcerts </dev/null` and check the wildcard name, the dates and the chain.
    - Run `oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'` and see whether that config map in openshift-config holds the root CA.
  steps:
    - text: Make tls.crt in the router's secret in openshift-ingress hold the wildcard certificate, then the intermediates, then the root. The routers may restart.
      hazards: [restarts]
    - text: If a trustedCA config map exists, append the root CA to it. If not, run `oc create configmap custom-ca --from-file=ca-bundle.crt=<root-ca-file> -n openshift-config` and `oc patch proxy/cluster --type=merge -p '{"spec":{"trustedCA":{"name":"custom-ca"}}}'`. Nodes may restart services or reboot in turn.
      hazards: [restarts]

- id: guide-tls-to-plain-port
  kind: guide
  title: A TLS client reached a port that speaks plain HTTP
  errors:
    golang/go:
      - 'tls: first record does not look like a TLS handshake'
    openssl/openssl:
      - SSL routines:<function>:wrong version number
    python/cpython:
      - '[SSL: WRONG_VERSION_NUMBER] wrong version number'
    openjdk/jdk:
      - Unsupported or unrecognized SSL message
  cause: The other end does not speak TLS on that port. The URL has https:// or the wrong port, or a passthrough or re-encrypt route or a load balancer points at a plain port.
  checks:
    - Run `curl -sI http://<host>:<port>/`. An HTTP answer shows that the port is plain.
  steps:
    - Correct the scheme and port in the client's URL, or turn on TLS in the server. In a service mesh, compare the DestinationRule's TLS mode with whether the target has a sidecar.
    - 'For a route to a plain port, use edge termination: `oc patch route <name> -n <namespace> --type=merge -p ''{"spec":{"tls":{"termination":"edge","destinationCACertificate":null}}}''`. Traffic from the router to the pod is then unencrypted.'
  cases:
    - title: The proxy's URL starts with https:// although the proxy speaks plain HTTP
      url: https://docs.okd.io/latest/networking/configuring_network_settings/enable-cluster-wide-proxy.html
      when: [proxyconnect, ProxyError, Unable to connect to proxy]
      cause: HTTPS_PROXY names the proxy for https requests, but most proxies are themselves reached over plain HTTP.
      checks:
        - text: '`env | grep -i _proxy` shows the URL, and any password in it.'
          hazards: [prints-secret]
      steps:
        - Start HTTPS_PROXY with http:// in the client's environment.
        - text: If the cluster-wide proxy has the mistake, correct `spec.httpsProxy` with `oc edit proxy cluster`. Every node drains and reboots in turn.
          hazards: [restarts]

- id: guide-tls-no-common-cipher
  kind: guide
  title: Client and server share no TLS version or cipher
  url: https://docs.okd.io/latest/security/tls-security-profiles.html
  errors:
    golang/go:
      - 'tls: no cipher suite supported by both client and server'
      - 'tls: client offered only unsupported versions'
      - 'remote error: tls: protocol version not supported'
      - 'tls: server selected unsupported protocol version'
    openjdk/jdk:
      - 'Received fatal alert: protocol_version'
  cause: One side is too old for the other's TLS policy. The default Intermediate profile needs TLS 1.2, Modern needs 1.3, and FIPS mode removes further ciphers. In a server's log, these lines often come from a harmless scanner.
  checks:
    - Run `openssl s_client -connect <host>:<port> -tls1_2 </dev/null`, and again with `-tls1_3`, to see what the server accepts.
    - Run `oc get ingresscontroller default -n openshift-ingress-operator -o jsonpath='{.status.tlsProfile}'` for the router's policy.
  steps:
    - Update the older side, or enable TLS 1.2 or later in it.
    - text: Only if that is impossible, loosen `spec.tlsSecurityProfile` on the IngressController, which weakens TLS for every route and restarts the routers.
      hazards: [restarts]
    - text: 'Changing the profile on the APIServer resource is far heavier: it rolls out the control plane, and from 4.17 every node also drains and reboots in turn. Plan a maintenance window.'
      hazards: [restarts]

- id: guide-tls-client-rejected
  kind: guide
  title: A TLS handshake fails because the peer rejects or lacks a certificate
  errors:
    golang/go:
      - 'TLS handshake error from <address> remote error: tls: bad certificate'
      - 'TLS handshake error from <address> remote error: tls: unknown certificate authority'
  cause: 'This is the server''s side of the story: the client at that address did not trust the server''s certificate. The client has a stale or wrong CA, or used a name that the certificate lacks. A few such lines around a rotation, or from a scanner, are harmless.'
  checks:
    - '`oc get pods -A -o wide | grep <address>` finds the client, whose log has the exact x509 error.'
  steps:
    - text: Give that client the current CA, and restart it if it does not reload. If the client is the API server calling a webhook, mend that webhook's caBundle.
      hazards: [restarts]
  cases:
    - title: The server requires a client certificate, and none was sent
      errors:
        golang/go:
          - 'remote error: tls: certificate required'
          - 'tls: client didn''t provide a certificate'
        nginx/nginx:
          - No required SSL certificate was sent
      cause: The server uses mutual TLS. The client has no certificate configured, or an edge or re-encrypt route ended TLS before the pod.
      checks:
        - '`curl -v --cert <cert> --key <key> https://<host>/` shows whether a certificate is accepted.'
      steps:
        - Give the client a certificate from the CA that the server trusts, and expose the server with a passthrough route.

- id: guide-tls-handshake-eof
  kind: guide
  role: side-remark
  title: A server logs TLS handshake EOF errors, usually from health checks
  errors:
    golang/go:
      - 'http: TLS handshake error from <address>: EOF'
  cause: Something opened a TCP connection and closed it without a handshake. Load balancer health checks, TCP probes and the API server's spare webhook connections do so. It is harmless by itself.
  checks:
    - See whether the address belongs to a load balancer or node, and whether any request really fails.
  steps:
    - Nothing is needed. To quiet the API server's log, make the load balancer check `/readyz` over HTTPS in place of plain TCP.
