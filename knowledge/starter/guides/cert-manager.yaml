- id: guide-acme-challenge-failing
  kind: guide
  product: cert-manager
  title: cert-manager cannot fetch its own HTTP-01 challenge
  url: https://cert-manager.io/docs/troubleshooting/acme/
  errors:
    cert-manager/cert-manager:
      - Waiting for HTTP-01 challenge propagation
      - failed to perform self check GET request
  cause: cert-manager first requests the challenge URL from inside the cluster, and that fails. Port 80 is closed, the load balancer cannot be reached from inside, or the name points elsewhere.
  checks:
    - Run `oc describe challenge -n <namespace>`, then `curl -i http://<host>/.well-known/acme-challenge/<token>` from a pod and from outside.
  steps:
    - Point the name at the router, and open port 80 from the internet and from pods. If only pods fail, let internal DNS give the router's internal address.
    - For a cluster that is not public, use a DNS-01 solver.
  cases:
    - title: The DNS-01 TXT record is not visible to cert-manager
      errors:
        cert-manager/cert-manager:
          - for DNS-01 challenge propagation
          - DNS record for "<domain>" not yet propagated
          - 'propagation check failed <detail> :53: i/o timeout'
          - NS <server> returned REFUSED for _acme-challenge
          - NS <server> returned SERVFAIL for _acme-challenge
          - NS <server> returned NXDOMAIN for _acme-challenge
      cause: cert-manager cannot see the TXT record on the authoritative servers. A private zone hides the public one, outbound DNS is blocked, or the record went into the wrong zone. A few minutes' wait is normal.
      checks:
        - Compare `dig +short TXT _acme-challenge.<domain> @1.1.1.1` with the same query from a pod.
      steps:
        - text: If it is visible outside and the cluster can reach a public resolver, add `--dns01-recursive-nameservers-only` and `--dns01-recursive-nameservers=<public-resolver>:53` to `spec.controllerConfig.overrideArgs` with `oc edit certmanager cluster`. The controller restarts.
          hazards: [restarts]
        - 'If not, point the solver at the public zone. If `_acme-challenge` is a CNAME, set `cnameStrategy: Follow`.'
    - title: The HTTP-01 request reaches something other than cert-manager's solver
      errors:
        cert-manager/cert-manager:
          - wrong status code '<code>', expected '200'
          - did not get expected response <key> when querying endpoint
          - 'Waiting for HTTP-01 challenge propagation: wrong status code'
      cause: The router has no route to the solver pod, because the solver has the wrong ingress class or its pod is not reachable, or DNS points at another server. A route in another namespace that already claims the host keeps the solver's route from being admitted.
      checks:
        - '`oc get ingress,route,pods -n <namespace> | grep cm-acme-http-solver` should show all three.'
      steps:
        - Set the issuer's `http01.ingress.ingressClassName` to openshift-default, allow the router to reach port 8089 in any NetworkPolicy, and check the DNS record.
        - If the solver's route shows HostAlreadyClaimed, put the Certificate in the namespace that has the host.
        - text: 'If its Ingress has no route at all, and upstream cert-manager is 1.18 or later, turn off the feature gate ACMEHTTP01IngressPathTypeExact: OpenShift makes no route for `pathType: Exact`. The controller restarts.'
          hazards: [restarts]
    - title: The certificate's name does not resolve inside the cluster
      errors:
        cert-manager/cert-manager:
          - failed to perform self check GET request <url> no such host
          - 'failed to perform self check GET request <url> dial tcp: lookup <host> on 172.30.0.10:53: no such host'
      cause: The cluster's DNS has no record for the name, so the HTTP-01 self-check cannot start.
      checks:
        - Run `getent hosts <host>` in a pod.
      steps:
        - Create the record in public DNS, and in any private zone for the same domain. cert-manager retries by itself.
    - title: The HTTP-01 self-check is redirected to HTTPS or sent through a proxy
      errors:
        cert-manager/cert-manager:
          - 'failed to perform self check GET request <url> remote error: tls'
          - failed to perform self check GET request <url> proxyconnect tcp
          - 'failed to perform self check GET request <url> http: server gave HTTP response to HTTPS client'
      cause: The challenge must be answered over plain HTTP on port 80. A load balancer or route redirects it to a port without working TLS, or the cluster's proxy is in the way.
      steps:
        - Exempt `/.well-known/acme-challenge/` from the redirect, and let the proxy reach the host. Or use a DNS-01 solver.

- id: guide-acme-authorization
  kind: guide
  product: cert-manager
  title: The ACME server could not validate the domain
  url: https://cert-manager.io/docs/troubleshooting/acme/
  errors:
    cert-manager/cert-manager:
      - 'Error accepting authorization: acme: authorization error for'
      - 'Failed to wait for order resource <name> to become ready: order is in "invalid" state'
    letsencrypt/boulder:
      - urn:ietf:params:acme:error:connection
      - urn:ietf:params:acme:error:dns
      - urn:ietf:params:acme:error:unauthorized
      - Timeout during connect (likely firewall problem)
      - 'DNS problem: NXDOMAIN looking up'
      - Incorrect TXT record <value> found at _acme-challenge
      - No TXT record found at _acme-challenge
      - no valid A records found for
  cause: The challenge passed inside the cluster but not from the internet. Public DNS lacks the name or has a stale A, AAAA or TXT record, or port 80 is firewalled.
  checks:
    - From outside, run `dig <host> A <host> AAAA` and `curl -i http://<host>/`.
    - '`oc describe order,challenge -n <namespace>` has the ACME server''s reason.'
  steps:
    - 'Mend DNS or the firewall, then retry with `cmctl renew <certificate> -n <namespace>`. Failed attempts are rate-limited, so test against the staging server, with a separate issuer and Secret: no client trusts its certificates.'
  cases:
    - title: A CAA record forbids this certificate authority
      errors:
        letsencrypt/boulder:
          - CAA record for <domain> prevents issuance
          - urn:ietf:params:acme:error:caa
      cause: The domain or a parent has CAA records that do not list the CA.
      steps:
        - Add a record such as `0 issue "letsencrypt.org"` (and `issuewild` for wildcards), then run `cmctl renew <certificate> -n <namespace>`.

- id: guide-acme-rate-limit
  kind: guide
  product: cert-manager
  title: Let's Encrypt's rate limit is reached
  url: https://letsencrypt.org/docs/rate-limits/
  errors:
    letsencrypt/boulder:
      - urn:ietf:params:acme:error:rateLimited
      - too many certificates <count> already issued for
      - too many failed authorizations
  cause: The same names were issued or failed too often. Usually the certificate's Secret keeps being deleted, or two Certificates share it.
  checks:
    - '`oc get certificaterequests -n <namespace>` shows how often it is issued.'
  steps:
    - 'Stop the reissuing, and wait for the time in the message: the limit cannot be reset. Meanwhile restore the Secret from a backup or use another CA. Test against the staging server, with a separate issuer and Secret: no client trusts its certificates.'

- id: guide-acme-rejected-name
  kind: guide
  product: cert-manager
  title: The ACME server does not issue for this name
  errors:
    letsencrypt/boulder:
      - urn:ietf:params:acme:error:rejectedIdentifier
      - Domain name does not end with a valid public suffix
      - is redundant with a wildcard domain in the same request
      - Domain name needs at least one dot
  cause: A public CA refuses internal names such as .local or .svc, and a name that a wildcard in the same request already covers.
  steps:
    - Remove the name from the Certificate's `dnsNames`. For internal names use a CA or Vault issuer.
  cases:
    - title: The certificate's common name is too long or not among its DNS names
      errors:
        cert-manager/cert-manager:
          - CSR doesn't contain a SAN short enough to fit in CN
          - 'spec.commonName: Too long'
          - does not exist in <names> or <addresses> The CSR PEM requests a commonName
          - requests a commonName that is not present in the list of dnsNames
      cause: A common name holds at most 64 bytes, and for ACME must also be one of `dnsNames`.
      steps:
        - Leave `commonName` out, or set it to a short name that is in `dnsNames` too.

- id: guide-acme-no-solver
  kind: guide
  product: cert-manager
  title: The issuer has no solver that fits the certificate's names
  url: https://cert-manager.io/docs/configuration/acme/
  errors:
    cert-manager/cert-manager:
      - no configured challenge solvers can be used for this challenge
      - Failed to determine a valid solver configuration for the set of domains on the Order
  cause: A wildcard name needs a DNS-01 solver, or the solvers' selectors do not match the name.
  checks:
    - '`oc get clusterissuer <name> -o jsonpath=''{.spec.acme.solvers}''` shows them.'
  steps:
    - Add a `dns01` solver or correct the selector's `dnsZones`, then run `cmctl renew <certificate> -n <namespace>`.

- id: guide-acme-account
  kind: guide
  product: cert-manager
  title: cert-manager cannot register with the ACME server
  errors:
    cert-manager/cert-manager:
      - 'Failed to register ACME account: <request> dial tcp: lookup <host> on 172.30.0.10:53: server misbehaving'
      - Failed to register ACME account
      - Failed to verify ACME account
      - ErrRegisterACMEAccount
      - ErrVerifyACMEAccount
      - 'cert-manager <detail> api.letsencrypt.org/directory": dial tcp'
      - 'Error initializing issuer: <request> api.letsencrypt.org/directory'
  cause: The controller cannot reach the ACME directory, because of DNS, a firewall or a proxy, or `spec.acme.server` is wrong.
  checks:
    - '`oc describe clusterissuer <name>` shows the whole error.'
  steps:
    - Correct the URL, or allow the cert-manager namespace out to it on port 443. The issuer retries by itself.
  cases:
    - title: cert-manager does not trust the ACME server or proxy
      url: https://docs.okd.io/latest/security/cert_manager_operator/cert-manager-operator-proxy.html
      errors:
        cert-manager/cert-manager:
          - 'Failed to register ACME account: <request> x509: certificate signed by unknown authority'
      cause: The ACME server has a private CA, or a proxy re-signs the connection.
      steps:
        - Put the CA, in base64, in the issuer's `spec.acme.caBundle`.
        - text: Or create a ConfigMap in cert-manager labelled `config.openshift.io/inject-trusted-cabundle=true`, and name it in TRUSTED_CA_CONFIGMAP_NAME in the operator's Subscription. cert-manager restarts.
          hazards: [restarts]
    - title: The ACME server refuses the account's details
      errors:
        letsencrypt/boulder:
          - urn:ietf:params:acme:error:invalidContact
          - urn:ietf:params:acme:error:externalAccountRequired
          - contact email has forbidden domain
      cause: The issuer has a sample or invalid e-mail address, or the CA wants an external account binding.
      steps:
        - Set a real address in `spec.acme.email`, and `externalAccountBinding` if the CA asks for it.

- id: guide-acme-dns-provider
  kind: guide
  role: wrapper
  product: cert-manager
  title: cert-manager cannot create the DNS-01 record at the provider
  url: https://cert-manager.io/docs/configuration/acme/dns01/
  errors:
    cert-manager/cert-manager:
      - Error presenting challenge
      - Error cleaning up challenge
  cause: The solver's credentials are missing or may not change the zone. A ClusterIssuer reads its secrets from the cert-manager namespace.
  checks:
    - '`oc describe challenge -n <namespace>` shows the provider''s answer.'
  steps:
    - Correct the secret, its key and its rights on the zone. The challenge is retried by itself.
  cases:
    - title: cert-manager may not change the Route 53 zone
      url: https://docs.okd.io/latest/security/cert_manager_operator/cert-manager-authenticate.html
      errors:
        cert-manager/cert-manager:
          - failed to determine Route 53 hosted zone ID
          - failed to change Route 53 record set
          - 'Error presenting challenge: <detail> Route 53'
          - 'Error presenting challenge: <detail> NoCredentialProviders: no valid providers in chain'
          - 'Error presenting challenge: <detail> no EC2 IMDS role found'
      cause: The controller has no AWS credentials, they lack Route 53 rights, or the account has no public zone for the name.
      steps:
        - Grant route53:GetChange, ChangeResourceRecordSets, ListResourceRecordSets and ListHostedZonesByName, and set the solver's `region` and the public `hostedZoneID`.
        - text: For ambient credentials, name their secret in CLOUD_CREDENTIALS_SECRET_NAME in the operator's Subscription. The controller restarts.
          hazards: [restarts]
    - title: Cloudflare refuses cert-manager's token or shows it no zone
      errors:
        cert-manager/cert-manager:
          - while attempting to find Zones for domain
          - while querying the Cloudflare API for
          - Found no Zones for domain
      cause: The token lacks Zone Read and DNS Edit on the zone, or an API token was given as `apiKeySecretRef`.
      steps:
        - Create a token with those two rights, store it without a newline, and refer to it by `apiTokenSecretRef`.
    - title: cert-manager cannot work out the DNS zone
      errors:
        cert-manager/cert-manager:
          - Could not find the SOA record in the DNS tree for the domain
          - When querying the SOA record for the domain
          - Could not determine authoritative nameservers for
          - could not find the start of authority
      cause: Its SOA look-up goes through the cluster's DNS, which fails or answers from a private zone.
      steps:
        - text: Add `--dns01-recursive-nameservers-only` and `--dns01-recursive-nameservers=<public-resolver>:53` to `spec.controllerConfig.overrideArgs` with `oc edit certmanager cluster`. The controller restarts.
          hazards: [restarts]
    - title: The issuer has no DNS credentials and may not use the controller's
      errors:
        cert-manager/cert-manager:
          - empty credentials; perhaps you meant to enable ambient credentials
      cause: The solver names no secret. Only a ClusterIssuer may fall back on the controller's own cloud identity.
      steps:
        - Use a ClusterIssuer, or refer to a secret with the credentials in the solver. The flag `--issuer-ambient-credentials` also works, but lets anyone who can create an Issuer use that identity.
    - title: The DNS solver's secret is not in the namespace where cert-manager looks
      errors:
        cert-manager/cert-manager:
          - 'Error presenting challenge: <detail> secret "<name>" not found'
          - 'Error presenting challenge: <detail> specified key "<key>" not found in secret'
      cause: A ClusterIssuer reads its secrets from the cert-manager namespace, and an Issuer from its own.
      steps:
        - Create the secret there, with the key that the solver names. The challenge is retried by itself.
    - title: The DNS server refuses cert-manager's RFC 2136 update
      errors:
        cert-manager/cert-manager:
          - DNS update failed. Server replied
          - 'DNS update failed: dns: bad authentication'
      cause: The TSIG key's name, algorithm or secret is wrong, the clocks differ, or the zone's `update-policy` does not let the key write `_acme-challenge` TXT records.
      steps:
        - Test the key with `nsupdate`, and make `tsigKeyName`, `tsigAlgorithm` and the secret match it.
    - title: cert-manager may not change the Azure or Google DNS zone
      errors:
        cert-manager/cert-manager:
          - not found in AzureDNS for domain
          - No matching GoogleCloud domain found for domain
          - GoogleCloud API call failed
      cause: The solver names the wrong zone, resource group or project, or its identity lacks DNS Zone Contributor or roles/dns.admin.
      steps:
        - Set `hostedZoneName` to the public zone, check the resource group or project, and grant that role.
    - title: The HTTP-01 solver's pod is refused in the namespace
      errors:
        kubernetes/kubernetes:
          - pods "cm-acme-http-solver-<id>" is forbidden
          - 'pods "cm-acme-http-solver-<id>" is forbidden: unable to validate against any security context constraint'
      cause: 'The solver runs in the Certificate''s namespace, where a quota, LimitRange or SCC rejects it. It sets `seccompProfile: RuntimeDefault`, which restricted-v2 allows and the older restricted and anyuid SCCs do not.'
      steps:
        - text: Make room in the quota, or fit the `--acme-http01-solver-resource-*` arguments to the LimitRange, which restarts the controller. After an SCC error, see that cert-manager's account may use restricted-v2.
          hazards: [restarts]

- id: guide-certmanager-issuer-missing
  kind: guide
  product: cert-manager
  title: The certificate's issuer is missing or of another kind
  url: https://cert-manager.io/docs/troubleshooting/
  errors:
    cert-manager/cert-manager:
      - Referenced "Issuer" not found
      - Referenced "ClusterIssuer" not found
      - issuer.cert-manager.io "<name>" not found
      - clusterissuer.cert-manager.io "<name>" not found
  cause: '`issuerRef.kind` defaults to Issuer, which must be in the certificate''s own namespace.'
  checks:
    - '`oc get issuers,clusterissuers -A` lists them.'
  steps:
    - 'Set `issuerRef.kind: ClusterIssuer` or correct the name. On an Ingress, the annotation for that is `cert-manager.io/cluster-issuer`.'
  cases:
    - title: The certificate's issuer is not ready
      errors:
        cert-manager/cert-manager:
          - Referenced issuer does not have a Ready status condition
          - IssuerNotReady
      cause: The issuer failed its own set-up, so requests wait.
      checks:
        - '`oc describe clusterissuer <name>`, or `oc describe issuer <name> -n <namespace>`, gives the reason.'
      steps:
        - Mend that, most often a secret in the wrong namespace or an unreachable server. Waiting requests then go on.

- id: guide-certmanager-ca-secret
  kind: guide
  product: cert-manager
  title: The CA issuer cannot read its key pair
  url: https://cert-manager.io/docs/configuration/ca/
  errors:
    cert-manager/cert-manager:
      - Error getting keypair for CA issuer
      - ErrGetKeyPair
      - 'Error initializing issuer: ... secret <name> not found'
  cause: 'The secret is missing, is not a CA, or is in the wrong namespace: a ClusterIssuer reads it from cert-manager, and an Issuer from its own namespace.'
  checks:
    - '`oc get secret <name> -n cert-manager` shows whether it is there.'
  steps:
    - Create it there, with the CA's certificate as tls.crt and its unencrypted key as tls.key.

- id: guide-certmanager-issuing
  kind: guide
  role: wrapper
  product: cert-manager
  title: The certificate has not been issued yet
  url: https://cert-manager.io/docs/troubleshooting/
  errors:
    cert-manager/cert-manager:
      - Issuing certificate as Secret does not exist
      - Waiting on certificate issuance from order
      - The certificate request has failed to complete and will be retried
      - Backing off from issuance due to previously failed issuance
      - Fields on existing CertificateRequest resource not up to date
      - Issuing certificate as Existing issued Secret is not up to date for spec
  cause: 'This is the Certificate''s state while its request is pending or has failed. The reason is further down: on the CertificateRequest, or for ACME on the Challenge.'
  checks:
    - Run `oc describe certificaterequest,order,challenge -n <namespace>`, and paste the Reason here.
  steps:
    - Mend that reason. After a failure cert-manager waits from 1 to 32 hours, so retry with `cmctl renew <certificate> -n <namespace>`.

- id: guide-certmanager-secret-conflict
  kind: guide
  product: cert-manager
  title: Two Certificates or issuers compete for one Secret
  errors:
    cert-manager/cert-manager:
      - Issuing certificate as Secret was previously issued by
      - Secret was issued for <name> If this message is not transient, you might have two conflicting Certificates pointing to the same secret
      - you might have two conflicting Certificates pointing to the same secret
      - refusing to update non-owned certificate resource
  cause: Two Certificates have the same `secretName`, often one written by hand and one made from an Ingress annotation. Just after a change of issuer, the message is normal.
  checks:
    - '`oc get certificates -n <namespace>` shows the secrets.'
  steps:
    - text: Give each its own `secretName`, or remove the annotation or the duplicate. Where cert-manager runs with `--enable-certificate-owner-ref`, the Secret is deleted with its Certificate and issued anew.
      hazards: [deletes]
  cases:
    - title: The stored private key does not fit the Certificate's new settings
      errors:
        cert-manager/cert-manager:
          - Existing private key is not up to date for spec
          - existing private key in Secret <name> does not match requirements on Certificate resource
      cause: The key's algorithm or size changed, and the rotation policy keeps the old key.
      steps:
        - 'Set `spec.privateKey.rotationPolicy: Always`. A new key is issued, so anything that pins the old one must be updated.'

- id: guide-certmanager-webhook
  kind: guide
  product: cert-manager
  title: cert-manager's webhook is not reachable or not trusted yet
  url: https://cert-manager.io/docs/troubleshooting/webhook/
  errors:
    kubernetes/kubernetes:
      - failed calling webhook "webhook. ... cert-manager ... .io"
      - 'failed calling webhook "webhook. ... cert-manager ... .io": failed to call webhook: Post <url> no endpoints available for service'
      - 'failed calling webhook "webhook. ... cert-manager ... .io": failed to call webhook: Post <url> context deadline exceeded'
    cert-manager/cert-manager:
      - the cert-manager webhook deployment is not ready yet
  cause: The webhook pod is still starting or is down, or a NetworkPolicy keeps the API server from its port 10250.
  checks:
    - Run `oc get pods,endpoints,networkpolicy -n cert-manager`.
  steps:
    - After an install, wait for `oc rollout status deployment/cert-manager-webhook -n cert-manager` and apply again. Otherwise mend the pod or allow the port.
  cases:
    - title: cert-manager's webhook has no current CA bundle
      errors:
        kubernetes/kubernetes:
          - 'failed calling webhook "webhook. ... cert-manager ... .io": <request> x509: certificate signed by unknown authority'
          - 'failed calling webhook "webhook. ... cert-manager ... .io": <request> x509: certificate has expired or is not yet valid'
        cert-manager/cert-manager:
          - unable to fetch associated secret <detail> cert-manager-webhook-ca
          - the cert-manager webhook CA bundle is not injected yet
      cause: cainjector has not written the webhook's CA into the webhook configuration. It is still starting, is failing, or a second cert-manager is installed.
      checks:
        - Run `oc logs deployment/cert-manager-cainjector -n cert-manager` and `oc get deployments -A | grep cert-manager`.
      steps:
        - text: Wait two minutes after an install. Then mend cainjector, and run `oc rollout restart deployment/cert-manager-webhook -n cert-manager`.
          hazards: [restarts]
    - title: cert-manager cannot hold its leader lease
      errors:
        kubernetes/kubernetes:
          - error retrieving resource lock kube-system/cert-manager <detail> forbidden
          - error initially creating leader election record <detail> cert-manager <detail> kube-system
      cause: The Helm chart keeps its leases in kube-system, where its roles are missing or a managed cluster forbids them. Without the lease, nothing is issued or injected.
      steps:
        - text: Set the chart's `global.leaderElection.namespace` to cert-manager's own namespace. The pods restart.
          hazards: [restarts]

- id: guide-certmanager-vault
  kind: guide
  product: cert-manager
  title: cert-manager cannot log in to Vault or sign with it
  url: https://cert-manager.io/docs/configuration/vault/
  errors:
    cert-manager/cert-manager:
      - Failed to initialize Vault client
      - Vault failed to sign certificate
      - failed to sign certificate by vault
  cause: Vault refuses the issuer's login, or the PKI role does not allow the request's names, key type or lack of a common name.
  checks:
    - '`oc describe issuer <name> -n <namespace>` and the CertificateRequest show Vault''s answer.'
  steps:
    - For a login error, match the issuer's `mountPath`, `role` and service account to Vault's role, and set `caBundle`. For a signing error, use the path `<pki>/sign/<role>`, and adjust the role's `allowed_domains` or `require_cn`.

- id: guide-certmanager-not-approved
  kind: guide
  product: cert-manager
  title: Nothing approves the CertificateRequest
  url: https://cert-manager.io/docs/usage/certificaterequest/
  errors:
    cert-manager/cert-manager:
      - Not signing CertificateRequest until it is Approved
      - The CertificateRequest was denied by an approval controller
  cause: Requests are signed only once approved. The message is normal for a moment; it stays if approver-policy has no matching policy, or cert-manager may not approve for an external issuer.
  checks:
    - '`oc get certificaterequests -n <namespace>` shows APPROVED and DENIED. If APPROVED is True, the fault is in the issuer or challenge.'
  steps:
    - Add a CertificateRequestPolicy that covers it, or grant cert-manager `approve` on that issuer's `signers`.

- id: guide-certmanager-renew
  kind: guide
  product: cert-manager
  title: Renew a cert-manager certificate now
  tasks:
    - renew a cert-manager certificate
    - force cert-manager to reissue a certificate
    - trigger a manual renewal with cmctl
  cause: cert-manager renews at two thirds of a certificate's life. A manual renewal keeps the old certificate in place until the new one is issued.
  checks:
    - '`oc get certificate <name> -n <namespace> -o jsonpath=''{.status.renewalTime}''` shows when it is due.'
  steps:
    - 'Run `cmctl renew <name> -n <namespace>`. Do not delete the Secret: its users would have no certificate if issuing fails.'

- id: guide-certmanager-dns-webhook
  kind: guide
  product: cert-manager
  title: cert-manager cannot call the DNS-01 webhook solver
  url: https://cert-manager.io/docs/configuration/acme/dns01/webhook/
  errors:
    kubernetes/kubernetes:
      - 'is forbidden: User "system:serviceaccount:<project>:cert-manager" ... cannot create resource <solver> in API group "<name>.acme.<domain>" at the cluster scope'
      - 'Error presenting ... challenge: ... the server could not find the requested resource'
      - 'Error presenting ... challenge: ... the server is currently unable to handle the request'
  cause: The issuer's `groupName` or `solverName` differs from the webhook's, the webhook is down, or its chart granted access to another cert-manager account.
  checks:
    - '`oc get apiservices | grep -v Local` shows the webhook''s group and whether it is available.'
  steps:
    - Use that group as `groupName`. Install the chart with cert-manager's real namespace and service account.

- id: guide-certmanager-ingress-shim
  kind: guide
  product: cert-manager
  title: cert-manager makes no Certificate for the Ingress
  url: https://cert-manager.io/docs/usage/ingress/
  errors:
    cert-manager/cert-manager:
      - Skipped a TLS block
      - Could not determine issuer for ingress due to bad annotations
      - 'TLS entry <number> is invalid: <detail> secretName'
  cause: Each `spec.tls` entry needs both `hosts` and `secretName`, and the Ingress exactly one issuer annotation.
  steps:
    - Add them, with either `cert-manager.io/cluster-issuer` or `cert-manager.io/issuer`.

- id: guide-certmanager-object-modified
  kind: guide
  role: side-remark
  product: cert-manager
  title: cert-manager retried an update after a conflict, which is harmless
  errors:
    cert-manager/cert-manager:
      - re-queuing item due to optimistic locking on resource
  cause: Several of cert-manager's controllers write the same Certificate, and the loser tries again.
  steps:
    - Ignore it. If a certificate is not ready, `oc describe certificaterequest,challenge -n <namespace>` has the real reason.

- id: guide-certmanager-not-installed
  kind: guide
  product: cert-manager
  title: cert-manager is not installed
  errors:
    kubernetes/kubernetes:
      - no matches for kind "<kind>" in version ... "cert-manager ... .io/v1"
      - (post certificates.cert-manager.io)
      - the cert-manager CRDs are not yet installed on the Kubernetes API server
  cause: The manifest needs cert-manager, which is not installed or has not finished installing.
  checks:
    - Run `oc get crd certificates.cert-manager.io` and `oc get pods -n cert-manager`.
  steps:
    - Install the cert-manager Operator for Red Hat OpenShift, wait for its three pods, and apply again. Never install a second cert-manager beside it.

- id: guide-acme-order-failed
  kind: guide
  role: wrapper
  product: cert-manager
  title: The ACME server refused the order
  url: https://cert-manager.io/docs/troubleshooting/acme/
  errors:
    cert-manager/cert-manager:
      - 'to become ready: order is in "errored" state'
      - 'Failed to finalize Order: <status> urn:ietf:params:acme:error'
      - 'Failed to create Order: <status> urn:ietf:params:acme:error'
      - Order resource due to bad request, marking Order as failed
  cause: The ACME server answered with an error, which ends the message. A failed Order is never tried again; cert-manager makes a new one after an hour or more.
  checks:
    - Run `oc describe order -n <namespace>`.
  steps:
    - Mend what it names, then run `cmctl renew <certificate> -n <namespace>`. After orderNotReady or a server error, that alone is enough.
  cases:
    - title: The ACME server no longer knows the issuer's account
      errors:
        letsencrypt/boulder:
          - urn:ietf:params:acme:error:accountDoesNotExist
          - KeyID header contained an invalid account URL
      cause: The issuer's `server` was changed, as from staging to production, or its account key was replaced, and it still uses the old account.
      steps:
        - Give `spec.acme.privateKeySecretRef.name` a new name, so that a new account is registered. An external account binding may need new credentials. Then run `cmctl renew <certificate> -n <namespace>`.

- id: guide-certmanager-invalid-certificate
  kind: guide
  product: cert-manager
  title: cert-manager rejects the Certificate's fields
  url: https://cert-manager.io/docs/usage/certificate/
  errors:
    cert-manager/cert-manager:
      - at least one of commonName <names> must be set
      - certificate duration must be greater than
      - certificate duration <length> must be greater than renewBefore
  cause: A Certificate needs at least one name, usually in `dnsNames`, and a `duration` of an hour or more that is longer than `renewBefore`.
  steps:
    - Correct the field in the message. Write durations in hours, as in `2160h`.

- id: guide-certmanager-gateway-api
  kind: guide
  product: cert-manager
  title: cert-manager's Gateway API support does not match the cluster
  url: https://cert-manager.io/docs/usage/gateway/
  errors:
    cert-manager/cert-manager:
      - the Gateway API CRDs do not seem to be present
      - couldn't Present challenge <name> gateway api is not enabled
  cause: Support is off unless `--enable-gateway-api` is set. With it set, the controller stops at start if the Gateway API CRDs are missing.
  steps:
    - text: Install the CRDs (OpenShift has them from 4.19), set the flag and restart the controller. If you use no Gateways, remove the flag.
      hazards: [restarts]
