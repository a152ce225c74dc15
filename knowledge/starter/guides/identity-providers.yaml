- id: guide-login-failed
  kind: guide
  title: The identity provider rejects the user name or password
  url: https://docs.okd.io/latest/authentication/identity_providers/configuring-htpasswd-identity-provider.html
  errors:
    openshift/oc:
      - Login failed (401 Unauthorized)
      - Verify you have provided correct credentials
      - Verify you have provided the correct credentials
    openshift/oauth-server:
      - Invalid login or password. Please try again
  cause: 'The password is wrong, or the identity provider does not know the user: the htpasswd secret is stale or lacks the key `htpasswd`, the OAuth pods have not rolled out yet, the LDAP filter misses the user, or kubeadmin was removed. Single sign-on providers often accept no password from the CLI.'
  checks:
    - '`oc get oauth cluster -o yaml` lists the providers and their secrets.'
    - '`oc get pods -n openshift-authentication` should show pods newer than the last change, and `oc logs -n openshift-authentication -l app=oauth-openshift --tail=200` shows provider errors.'
  steps:
    - With single sign-on, use "Copy login command" in the console, or `oc login --web <api-url>` (oc 4.13 or later).
    - text: For htpasswd, work in an empty directory, since an old local copy is not overwritten. Get the current file with `oc extract secret/<secret> -n openshift-config`, run `htpasswd -B htpasswd <user>`, then `oc set data secret/<secret> -n openshift-config --from-file=htpasswd`. The OAuth pods roll out again, and users missing from the file can no longer log in.
      hazards: [restarts]

- id: guide-identity-conflict
  kind: guide
  title: Login fails because the user is mapped to another identity
  url: https://docs.okd.io/latest/authentication/understanding-identity-provider.html
  errors:
    openshift/oauth-server:
      - cannot be claimed by identity "<identity>" because it is already mapped to
      - Error authenticating <login> with provider <provider> cannot be claimed by identity
      - Error creating or updating mapping for <identity> cannot be claimed by identity
  cause: 'With `mappingMethod: claim`, a user name belongs to the first identity that used it. The provider was renamed or replaced, or two providers have the same user name. The CLI shows only a 500 error.'
  checks:
    - '`oc get identity | grep <user>` and `oc get user <user>` show an identity from the old provider.'
  steps:
    - text: 'If both providers vouch for the same people, set `mappingMethod: add` with `oc edit oauth cluster`. Whoever has that name in either provider then gets the account.'
      hazards: [restarts]
    - text: Otherwise, if the new login is the same person, run `oc delete identity <provider>:<id>` and `oc delete user <user>`, then log in again. The user's tokens stop working; role bindings go by name and pass to the new user.
      hazards: [deletes]

- id: guide-ldap-bind
  kind: guide
  title: LDAP rejects the bind DN or its password
  url: https://docs.okd.io/latest/authentication/identity_providers/configuring-ldap-identity-provider.html
  errors:
    go-ldap/ldap:
      - LDAP Result Code 49 "Invalid Credentials"
  cause: 'The bindDN or its password is wrong, expired or locked. Active Directory adds a code: data 52e is a wrong password, 532 an expired one, 533 a disabled account and 775 a locked one. "error binding password for" is about the user''s own password instead.'
  checks:
    - '`ldapsearch -x -H <ldap-url> -D ''<bindDN>'' -W -b ''<baseDN>'' ''(uid=<user>)''` should return exactly one entry.'
    - '`oc get oauth cluster -o yaml` shows the url, bindDN and ca in use.'
  steps:
    - text: 'Store the right bind password: `oc set data secret/<secret> -n openshift-config --from-file=bindPassword=<file>`, with no trailing newline in the file. The OAuth pods roll out again.'
      hazards: [restarts]
    - text: Correct `bindDN` with `oc edit oauth cluster`. Group sync has the same settings in its own file.
      hazards: [restarts]
  cases:
    - title: The LDAP server is unreachable or its certificate is not trusted
      errors:
        go-ldap/ldap:
          - LDAP Result Code 200 "Network Error"
          - 'LDAP Result Code 200 "Network Error" <detail> x509: certificate signed by unknown authority'
          - LDAP Result Code 8 "Strong Auth Required"
      cause: 'The OAuth pods cannot make a secure connection. The end of the message says why: a blocked port, a CA that is not configured, or TLS on one side only. `insecure: false` with ldap:// uses StartTLS.'
      checks:
        - '`openssl s_client -connect <ldap-host>:636 -showcerts </dev/null` shows the chain; `oc get oauth cluster -o yaml` shows `url`, `insecure` and `ca`.'
      steps:
        - text: 'Put the LDAP server''s CA chain under the key `ca.crt` of a config map in openshift-config, name it in the provider''s `ca`, and use ldaps:// with `insecure: false`. The OAuth pods roll out.'
          hazards: [restarts]
        - For a timeout, open the port from the control plane nodes.
    - title: The LDAP base DN or a group's member does not exist
      errors:
        go-ldap/ldap:
          - LDAP Result Code 32 "No Such Object"
      cause: The search starts at a DN that does not exist, or that the bind account may not see.
      checks:
        - '`ldapsearch -x -H <ldap-url> -D ''<bindDN>'' -W -b ''<baseDN>'' -s base` tests it.'
      steps:
        - text: Correct the base DN in the provider's `url` with `oc edit oauth cluster`, or `baseDN` in the sync file.
          hazards: [restarts]

- id: guide-ldap-group-sync
  kind: guide
  title: LDAP group sync fails on a member outside the user query
  url: https://docs.okd.io/latest/authentication/ldap-syncing.html
  errors:
    openshift/oc:
      - membership lookup for user <user> in group <group> failed because of
      - Error determining LDAP group membership for
    openshift/library-go:
      - would search outside of the base dn specified
  cause: 'A group lists a member that `usersQuery` cannot find: a deleted account, a nested group, or an entry outside its baseDN.'
  checks:
    - '`oc adm groups sync --sync-config=<file>` is a dry run without `--confirm`, and names the member.'
  steps:
    - Widen `usersQuery.baseDN`, or set `tolerateMemberNotFoundErrors` and `tolerateMemberOutOfScopeErrors` to true under `rfc2307`. Skipped members drop out of the group and lose its roles, so read the dry run first.
  cases:
    - title: Group sync will not overwrite a group that it did not make from this server
      errors:
        openshift/oc:
          - openshift.io/ldap.host label did not match sync host
          - openshift.io/ldap.url annotation did not match sync host
          - openshift.io/ldap.uid annotation did not match LDAP UID
      cause: A group of that name exists already. It was made by hand, or synced from another LDAP address or DN.
      checks:
        - '`oc get group <name> -o yaml` shows its `openshift.io/ldap.*` label and annotations.'
      steps:
        - If it is the same group, set those to the new values with `oc edit group <name>`, and sync again. Its members are then replaced by LDAP's.
    - title: The LDAP search returns more entries than the server allows
      errors:
        go-ldap/ldap:
          - LDAP Result Code 4 "Size Limit Exceeded"
      cause: The server caps one result, at 1000 entries in Active Directory, and the query does not page.
      checks:
        - The sync file shows `pageSize` for each query.
      steps:
        - 'Set `pageSize: 500` in the queries. Narrowing the filter also works, but those whom it leaves out lose their groups.'

- id: guide-oidc-login-fails
  kind: guide
  title: Login through an OpenID Connect provider fails at the token exchange
  url: https://docs.okd.io/latest/authentication/identity_providers/configuring-oidc-identity-provider.html
  errors:
    openshift/oauth-server:
      - Error getting access token from an external OIDC provider
      - 'AuthenticationError: <detail> unauthorized_client'
      - 'AuthenticationError: <detail> invalid_client'
    microsoft-entra:
      - 'AADSTS7000215: Invalid client secret provided <detail> AuthenticationError'
  cause: The user logged in at the provider, but the OAuth server could not redeem the code. The client secret is wrong or has expired, as Entra ID's do, or the pods cannot reach or trust the token endpoint.
  checks:
    - '`oc logs -n openshift-authentication -l app=oauth-openshift --tail=100` shows the provider''s answer.'
  steps:
    - text: 'Store a current secret, its value and not its ID: `oc set data secret/<secret> -n openshift-config --from-file=clientSecret=<file>`, with no trailing newline. The OAuth pods roll out.'
      hazards: [restarts]
    - text: For an x509 error, put the provider's CA under `ca.crt` in the config map that the provider's `ca` names.
      hazards: [restarts]
  cases:
    - title: The identity provider does not accept OpenShift's redirect URI
      errors:
        microsoft-entra:
          - AADSTS50011 <detail> oauth2callback
        keycloak/keycloak:
          - invalid_redirect_uri <detail> oauth2callback
      cause: The callback address registered at the provider differs from the one that OpenShift sends. It ends with the identity provider's name in OpenShift, including its case.
      checks:
        - '`oc get oauth cluster -o jsonpath=''{.spec.identityProviders[*].name}''` shows the names.'
      steps:
        - Register `https://oauth-openshift.apps.<cluster>/oauth2callback/<provider-name>` at the provider. A hosted cluster has another OAuth host; copy the address from the error.
    - title: The provider's token lacks the claim that OpenShift needs
      errors:
        openshift/oauth-server:
          - could not retrieve id claim for
          - id_token did not contain a 'sub' claim
          - no id_token returned in
      cause: The provider returned no ID token, or one without the expected claim. The client lacks the openid scope, or is not set up for OpenID Connect.
      checks:
        - '`oc get oauth cluster -o yaml` shows `claims` and `extraScopes`.'
      steps:
        - Allow the openid, profile and email scopes for the client at the provider, and have it issue ID tokens.

- id: guide-login-error-page
  kind: guide
  role: wrapper
  title: Login ends with "An authentication error occurred" or a 500 error
  url: https://docs.okd.io/latest/authentication/understanding-identity-provider.html
  errors:
    openshift/oauth-server:
      - An authentication error occurred
    openshift/oc:
      - 'Error from server (InternalError): Internal error occurred: unexpected response: 500'
  cause: The OAuth server hides the reason from the user. Most often the user name is still mapped to an identity from an earlier provider; otherwise the provider is unreachable, untrusted or rejects the cluster's own credentials.
  checks:
    - '`oc logs -n openshift-authentication -l app=oauth-openshift --tail=200 | grep -i error` gives the reason; `oc get identity | grep <user>` shows old identities.'
  steps:
    - Mend what the log reports, or paste that line for a specific guide.
    - text: 'If the user has a stale identity: `oc delete identity <provider>:<id>` and `oc delete user <user>`, then log in again. Their tokens stop working; role bindings go by name and stay.'
      hazards: [deletes]
  cases:
    - title: The user was deleted, but its identity was left behind
      errors:
        openshift/oauth-server:
          - lookup of user for <identity> failed
          - identity.user.uid <uid> and user.uid <uid> do not match for identity
          - Error creating or updating mapping for <identity> users.user.openshift.io <name> not found
      cause: 'An Identity points at a User that is gone or was created anew. With `mappingMethod: lookup`, the mapping was never made.'
      checks:
        - '`oc get identity,user | grep <user>` shows both sides.'
      steps:
        - text: Run `oc delete identity <provider>:<id>`, and log in again. With `lookup`, create the user and identity, and join them with `oc create useridentitymapping <provider>:<id> <user>`.
          hazards: [deletes]

- id: guide-idp-config-invalid
  kind: guide
  title: The authentication operator cannot apply an identity provider
  url: https://docs.okd.io/latest/authentication/understanding-identity-provider.html
  errors:
    openshift/cluster-authentication-operator:
      - 'OAuthServerConfigObservationDegraded: failed to apply IDP'
      - 'OAuthServerConfigObservationDegraded: error validating secret'
      - 'OAuthServerConfigObservationDegraded: error validating configMap'
      - 'failed to apply IDP <name> config <detail> x509: certificate signed by unknown authority'
      - failed to apply IDP <name> config
  cause: The provider's secret or config map is not in openshift-config or lacks its fixed key, or the operator cannot reach or trust an OpenID issuer's discovery address.
  checks:
    - '`oc get oauth cluster -o yaml` names the objects; `oc describe secret <secret> -n openshift-config` lists its keys.'
  steps:
    - text: 'Create it in openshift-config with the right key: `htpasswd`, `bindPassword` or `clientSecret` in a secret, and `ca.crt` in a config map. The OAuth pods roll out.'
      hazards: [restarts]
    - text: For OpenID, make `issuer` equal the one in its /.well-known/openid-configuration, set `ca` for a private CA, and allow the address in the proxy.
      hazards: [restarts]

- id: guide-oauth-route-unreachable
  kind: guide
  role: consequence
  title: The authentication operator cannot reach the OAuth route
  errors:
    openshift/cluster-authentication-operator:
      - 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift'
      - 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift'
      - 'OAuthServerRouteEndpointAccessibleControllerAvailable: <url> returned "503 Service Unavailable"'
  cause: The operator calls the OAuth server through *.apps, as a user would, and gets no answer. The routers are not running, the load balancer does not send port 443 to their nodes, or a proxy or firewall is in the way. The console and ingress operators usually fail with it.
  checks:
    - '`oc get pods -n openshift-ingress -o wide` and `oc get pods -n openshift-authentication` show both ends.'
    - '`curl -kI --resolve oauth-openshift.<apps-domain>:443:<router-node-ip> https://oauth-openshift.<apps-domain>/healthz` bypasses the load balancer, where the routers use the host network.'
  steps:
    - If the routers are Pending, bring up workers for them, and approve their pending CSRs.
    - If they answer directly, point the load balancer's ports 443 and 80 at their nodes in TCP mode, and allow the nodes to reach it.
  cases:
    - title: The cluster cannot resolve the *.apps wildcard name
      when: [no such host, server misbehaving]
      errors:
        openshift/cluster-authentication-operator:
          - 'OAuthServerRouteEndpointAccessibleControllerAvailable: <request> lookup oauth-openshift <name> on 172.30.0.10:53: no such host'
          - 'OAuthServerRouteEndpointAccessibleControllerDegraded: <request> lookup oauth-openshift <name> on 172.30.0.10:53: no such host'
        openshift/console-operator:
          - 'failed to GET route <url> lookup console-openshift-console <name> on 172.30.0.10:53: no such host'
      cause: The DNS servers that the nodes use have no wildcard record for the apps domain, so the OAuth and console routes cannot be checked.
      checks:
        - '`oc debug node/<control-plane-node> -- chroot /host getent hosts oauth-openshift.<apps-domain>` tests it.'
      steps:
        - Add `*.apps.<cluster>.<domain>`, pointing at the ingress load balancer or VIP, on the DNS servers that the nodes use. The operators recover by themselves.

- id: guide-platform-route-not-admitted
  kind: guide
  role: consequence
  title: No router has admitted the OAuth or console route
  errors:
    openshift/cluster-authentication-operator:
      - route is not available at canonical host
      - no ingress for host <host> in route oauth-openshift in namespace openshift-authentication
    openshift/console-operator:
      - no ingress for host <host> in route console in namespace openshift-console
  cause: A router admits a route by writing its status, and none has. Usually no router pod runs, because no worker is Ready, which is normal early in an installation. Otherwise a selector on the default IngressController leaves the route out.
  checks:
    - '`oc get pods -n openshift-ingress -o wide` and `oc get nodes,csr` show whether the routers have a node.'
    - '`oc get ingresscontroller default -n openshift-ingress-operator -o yaml` shows any `nodePlacement`, `routeSelector` and `namespaceSelector`.'
  steps:
    - If the routers are Pending, bring up workers for them. Check that each Pending request is from one of your machines, and run `oc adm certificate approve <csr>`; a second round follows. The operators then recover by themselves.
    - text: If the routers run, let the default IngressController's selectors take in the routes of openshift-authentication and openshift-console. The routers restart, and serve every other route that the wider selector matches.
      hazards: [restarts]

- id: guide-oauth-well-known
  kind: guide
  role: wrapper
  title: The authentication operator waits for the API servers to serve OAuth metadata
  errors:
    openshift/cluster-authentication-operator:
      - 'WellKnownAvailable: The well-known endpoint is not yet available'
      - WellKnownReadyControllerDegraded
      - need at least <n> kube-apiservers, got
  cause: Each kube-apiserver must serve the OAuth metadata, and one does not yet. It is rolling out a revision, as during installation, or a control plane node is down or unreachable.
  checks:
    - '`oc get co kube-apiserver`, `oc get pods -n openshift-kube-apiserver -l apiserver` and `oc get nodes` show the rollout.'
  steps:
    - 'While kube-apiserver is Progressing, wait: each node takes several minutes. Otherwise mend the missing node or what that operator reports. Restarting the OAuth pods does not help.'

- id: guide-oauth-pods-unavailable
  kind: guide
  role: wrapper
  title: The OAuth server or OAuth API server lacks ready pods
  errors:
    openshift/cluster-authentication-operator:
      - 'OAuthServerDeploymentDegraded: <n> requested instances are unavailable for oauth-openshift'
      - 'OAuthServerDeploymentAvailable: no oauth-openshift.openshift-authentication pods available on any node'
      - 'APIServerDeploymentDegraded: <n> requested instances are unavailable for apiserver.openshift-oauth-apiserver'
      - OAuthServerServiceEndpointAccessibleControllerAvailable
      - oauth service endpoints are not ready
      - No subsets found for the endpoints of oauth-server
      - OAuthServerServiceEndpointsEndpointAccessibleControllerAvailable
  cause: One pod runs on each control plane node. One missing usually means that its node is down, cordoned or updating. If all are missing, they crash on their configuration, or wait for the OAuth route to be admitted.
  checks:
    - '`oc get nodes -l node-role.kubernetes.io/master`, `oc get pods -n openshift-authentication -o wide` and `oc get pods -n openshift-oauth-apiserver -o wide` show which.'
  steps:
    - During an update, wait for the node. Otherwise bring it back, or mend what the pod's log and `oc get co ingress` report. Use the installer's kubeconfig while login is down.

- id: guide-oauth-proxy-redirect
  kind: guide
  title: OAuth refuses an application's login because its redirect address is not registered
  url: https://docs.okd.io/latest/authentication/using-service-accounts-as-oauth-client.html
  errors:
    openshift/library-go:
      - has no redirectURIs; set serviceaccounts.openshift.io/oauth-redirecturi
    openshift/oauth-server:
      - The request is missing a required parameter, includes an invalid parameter value, includes a parameter more than once, or is otherwise malformed
      - The authorization server encountered an unexpected condition that prevented it from fulfilling the request
  cause: An application that logs in through OpenShift, such as Jenkins or one behind oauth-proxy, sent a redirect address that its client does not list. Its route was renamed, or you opened it under another host name.
  checks:
    - '`oc get serviceaccount <serviceaccount> -n <namespace> -o yaml` shows the `oauth-redirectreference` annotation; `oc get events -n <namespace>` shows OAuth errors. For an OAuthClient, see its `redirectURIs`.'
  steps:
    - Make the annotation name the route that users open, or add the exact https address to the OAuthClient's `redirectURIs`.
  cases:
    - title: oauth-proxy cannot redeem the login code, or its cookie secret is not usable
      errors:
        openshift/oauth-proxy:
          - error redeeming code <detail> unauthorized_client
          - cookie_secret must be 16, 24, or 32 bytes to create an AES cipher
      cause: The proxy logs in to OAuth as its service account, with that account's token as the client secret. `--openshift-service-account` names another account than the pod's, or a stored token is stale. The cookie secret must have a valid AES key length.
      checks:
        - '`oc get pod <pod> -n <namespace> -o yaml | grep -E ''serviceAccountName|openshift-service-account|client-secret-file''` shows them.'
      steps:
        - text: Name the pod's own account, drop `--client-id` and `--client-secret`, and make the cookie secret with `openssl rand -hex 16`. A new cookie secret logs everyone out.
          hazards: [restarts]
