- id: guide-keycloak-redirect-uri
  kind: guide
  product: keycloak
  title: Keycloak's client does not list the application's redirect URI
  errors:
    keycloak/keycloak:
      - 'Invalid parameter: redirect_uri'
      - error=invalid_redirect_uri
      - Incorrect redirect_uri
      - 'Missing parameters: id_token_hint'
  cause: The `redirect_uri` in the login request matches none of the client's valid redirect URIs. Behind an edge route, applications often send http:// for https://.
  checks:
    - Read `redirect_uri` in the browser's address bar or in Keycloak's LOGIN_ERROR event.
  steps:
    - Add that exact URI to the client, or make the application use its public address. OpenShift's is `https://oauth-openshift.apps.<domain>/oauth2callback/<provider-name>`.
    - At logout, send `post_logout_redirect_uri` with `id_token_hint`, and list it in the client too.
  cases:
    - title: The Keycloak client does not list the application's web origin
      errors:
        chromium/chromium:
          - protocol/openid-connect/<endpoint> from origin <origin> has been blocked by CORS policy
      cause: The origin is not among the client's Web origins. If the blocked URL ends in /auth, a script is following a login redirect, which only the whole page can do.
      steps:
        - Add the origin, without a path or trailing slash, to the client's Web origins, or `+` for all of its redirect URIs. For /auth, send the browser itself to the login page.

- id: guide-keycloak-proxy
  kind: guide
  product: keycloak
  title: Keycloak does not know its public HTTPS address behind the route
  url: https://www.keycloak.org/server/reverseproxy
  errors:
    keycloak/keycloak:
      - Timeout when waiting for 3rd party check iframe message
      - We are sorry... HTTPS required
      - error_description "HTTPS required"
      - Non-secure context detected; cookies are not secured
      - 'Mixed Content: The page at <url> requested an insecure <detail> /realms/'
      - 'Mixed Content: The page at <url> requested an insecure <detail> 3p-cookies/step1.html'
      - somethingWentWrongDescription
      - org.keycloak.events <detail> ssl_required
      - ssl_required <detail> LOGIN_ERROR
  cause: The router ends TLS, and Keycloak ignores the forwarded headers or has another host name, so it builds wrong URLs.
  checks:
    - '`curl https://<host>/realms/master/.well-known/openid-configuration` shows the URLs that it believes in.'
  steps:
    - text: 'In the Keycloak resource, set `spec.hostname.hostname` to the public URL and, for an edge or re-encrypt route, `spec.proxy.headers: xforwarded`. The pods restart, and a new host name changes the issuer that every client expects. Do not set that with passthrough, where clients could forge the headers.'
      hazards: [restarts]

- id: guide-keycloak-startup-options
  kind: guide
  product: keycloak
  title: Keycloak in production mode lacks TLS or a host name
  url: https://www.keycloak.org/server/hostname
  errors:
    keycloak/keycloak:
      - Key material not provided to setup HTTPS
      - hostname is not configured; either configure hostname, or set hostname-strict to false
      - Strict hostname resolution configured but no hostname setting provided
      - hostname-backchannel-dynamic must be set to false when
      - Provided hostname is neither a plain hostname nor a valid URL
  cause: '`start` needs a certificate or explicit plain HTTP, and a host name. With a dynamic backchannel or an admin host name, that must be a full URL.'
  steps:
    - text: 'In the Keycloak resource, set `spec.http.tlsSecret` (or `spec.http.httpEnabled: true` behind an edge route) and `spec.hostname.hostname: https://<host>`. The pods restart.'
      hazards: [restarts]
  cases:
    - title: The Keycloak image was built with other options than it is started with
      url: https://www.keycloak.org/operator/customizing-keycloak
      errors:
        keycloak/keycloak:
          - The following build time options have values that differ from what is persisted
          - The '--optimized' flag was used for first ever server start
          - build time non-cli options have values that differ
      cause: With a custom image the operator starts Keycloak as optimized, so the database vendor, features and health settings are fixed at build time.
      steps:
        - text: 'Run `kc.sh build` with those options in the image, or set `spec.startOptimized: false`. The pods restart.'
          hazards: [restarts]
    - title: Keycloak no longer has this option
      url: https://www.keycloak.org/docs/latest/upgrading/
      errors:
        keycloak/keycloak:
          - Hostname v1 options <options> are still in use
          - 'Unknown option: ''--proxy'' <detail> --proxy-headers'
          - 'Unknown option: ''--hostname-strict-https'''
          - 'Unknown option: ''--auto-build'''
      cause: Keycloak 26 removed `proxy`, `hostname-url`, `hostname-port` and `hostname-strict-https`.
      steps:
        - text: Use `proxy-headers=xforwarded` with `http-enabled=true` for the old edge mode, and a full URL as `hostname`. In the Keycloak resource these are `spec.proxy.headers`, `spec.http.httpEnabled` and `spec.hostname.hostname`. The pods restart.
          hazards: [restarts]
    - title: Keycloak cannot rebuild itself on a read-only or foreign file system
      errors:
        keycloak/keycloak:
          - Failed to run 'build' command
          - /opt/keycloak/lib/quarkus/<file> Read-only file system
          - ReadOnlyFileSystemException <detail> keycloak
      cause: Without `--optimized`, Keycloak rebuilds under /opt/keycloak/lib at each start. That fails on a read-only root, on files that group 0 cannot write, or on a provider JAR of another version.
      steps:
        - text: Run `kc.sh build` in your image, keep its files writable by group 0, and start with `--optimized`. Add `--verbose` to see a provider's error. The pods restart.
          hazards: [restarts]

- id: guide-keycloak-database
  kind: guide
  product: keycloak
  title: Keycloak cannot connect to its database
  url: https://www.keycloak.org/server/db
  errors:
    keycloak/keycloak:
      - 'keycloak <detail> ERROR: Failed to obtain JDBC connection'
      - ExecutionExceptionHandler <detail> Failed to obtain JDBC connection
      - Failed to start server in (production) mode <detail> JDBC connection
      - org.keycloak <detail> Unable to acquire JDBC Connection
      - keycloak <detail> Acquisition timeout while waiting for new connection
      - keycloak <detail> Sorry, acquisition timeout
  cause: The database is down or unreachable, or `spec.db` has the wrong host, name or credentials. The next ERROR line says which.
  checks:
    - Run `oc get keycloak -n <namespace> -o yaml`, and check the database's pod and endpoints.
  steps:
    - text: Correct `spec.db` or its secrets, which restarts the pods. After "acquisition timeout" under load, raise `spec.db.poolMaxSize` within the database's own limit.
      hazards: [restarts]
  cases:
    - title: Keycloak's database migration failed or is locked
      errors:
        keycloak/keycloak:
          - 'keycloak <detail> ERROR: Failed to update database'
          - Incorrect state of migration. You are trying to run server version
          - keycloak <detail> liquibase.exception
      cause: An update was interrupted, two versions ran at once, or an older Keycloak was started on a newer schema.
      steps:
        - text: 'Back up the database. Run a single instance of the newer version, and let it finish. To go back, restore the backup from before the update: the schema cannot be downgraded, and later changes are lost.'
          hazards: [deletes, restarts]
    - title: Keycloak's database user may not create tables
      errors:
        keycloak/keycloak:
          - keycloak <detail> permission denied for schema public
          - permission denied for schema public <detail> databasechangelog
      cause: From PostgreSQL 15, only the database's owner may create objects in the public schema.
      steps:
        - As a database administrator, in Keycloak's database, run `GRANT ALL ON SCHEMA public TO <user>;`.
    - title: A Keycloak transaction ran past its timeout
      errors:
        keycloak/keycloak:
          - 'keycloak <detail> ARJUNA012117: TransactionReaper::check'
          - 'ARJUNA012117: TransactionReaper::check <detail> keycloak'
      cause: A migration, import or LDAP sync took over five minutes, or the database is slow or locked.
      steps:
        - text: Look for locks and load in the database. For a large migration or import, raise QUARKUS_TRANSACTION_MANAGER_DEFAULT_TRANSACTION_TIMEOUT for that start. The pods restart.
          hazards: [restarts]

- id: guide-keycloak-client-credentials
  kind: guide
  product: keycloak
  title: Keycloak rejects the client's id or secret
  errors:
    keycloak/keycloak:
      - Invalid client or Invalid client credentials
      - error=invalid_client_credentials
      - LOGIN_ERROR <detail> client_not_found
      - Client secret not provided in request
      - unauthorized_client Invalid client secret
      - unauthorized_client <detail> Invalid client credentials
      - We are sorry... Client not found
  cause: The client does not exist in this realm, or the application has an old secret or sends none to a confidential client.
  checks:
    - Keycloak's log has the event, with the realm and `clientId`.
  steps:
    - Copy the client's id and present secret into the application, with no trailing newline, and check the realm in its issuer URL.
  cases:
    - title: The Keycloak client may not use this grant
      errors:
        keycloak/keycloak:
          - Client not allowed for direct access grants
          - Client not enabled to retrieve service account
          - Public client not allowed to retrieve service account
          - Client is not allowed to initiate browser login with given response_type
      cause: The flow that the application uses is off for the client.
      steps:
        - 'Turn it on under the client''s Capability config: Standard flow for browsers, Service account roles for client credentials, or, only if the application cannot use a browser, Direct access grants for passwords.'
    - title: The application asks for a scope that the Keycloak client lacks
      errors:
        keycloak/keycloak:
          - 'invalid_scope <detail> Invalid scopes:'
      cause: The scope, often `groups`, is not among the client's scopes.
      steps:
        - Create that client scope with its mapper and add it to the client, or stop asking for it.
    - title: Keycloak rejects the user's name or password
      errors:
        keycloak/keycloak:
          - error=invalid_user_credentials
          - invalid_grant <detail> Invalid user credentials
          - LOGIN_ERROR <detail> error=user_not_found
          - error=user_temporarily_disabled
      cause: The password is wrong, the user is in another realm, or brute force detection has locked the account. The bootstrap administrator's variables count only at the first start, and only for the master realm.
      checks:
        - The event in Keycloak's log has the realm and `username`.
      steps:
        - Use the right realm, or reset the password and unlock the user in the admin console.
    - title: The Keycloak client requires PKCE
      errors:
        keycloak/keycloak:
          - 'Missing parameter: code_challenge_method'
          - PKCE code verifier not specified
          - PKCE verification failed
      cause: The client has a PKCE method set, and the application sends no challenge, or loses its verifier between replicas.
      steps:
        - Turn on PKCE with S256 in the application. If it cannot, and is a confidential client, clear the method in the client's settings.
    - title: Keycloak cannot verify the SAML request
      errors:
        keycloak/keycloak:
          - We are sorry... Invalid requester
          - LOGIN_ERROR <detail> error=invalid_signature
          - SigAlg was null
      cause: The client requires signed requests, and the application does not sign them or uses another key.
      steps:
        - Import the application's present certificate under the client's Keys, and turn on request signing in the application.
    - title: The token for Keycloak's userinfo endpoint lacks the openid scope
      errors:
        keycloak/keycloak:
          - USER_INFO_REQUEST_ERROR <detail> Missing openid scope
          - insufficient_scope <detail> Missing openid scope
      cause: From Keycloak 20, userinfo answers 403 unless the token was requested with that scope.
      steps:
        - Add `openid` to the scopes that the application asks for.

- id: guide-keycloak-invalid-grant
  kind: guide
  product: keycloak
  title: Keycloak's session or code has expired or was already used
  errors:
    keycloak/keycloak:
      - invalid_grant <detail> Code not valid
      - invalid_grant <detail> Token is not active
      - invalid_grant <detail> Session not active
      - Session doesn't have required client
      - Offline user session not found
      - Maximum allowed refresh token reuse exceeded
      - CODE_TO_TOKEN_ERROR <detail> invalid_code
      - REFRESH_TOKEN_ERROR <detail> Token is not active
      - REFRESH_TOKEN_ERROR <detail> Session not active
      - invalid_token <detail> REFRESH_TOKEN_ERROR
  cause: A code works once and for a minute, and a refresh token only while its session lasts. If it happens at random, the Keycloak pods have not formed one cluster.
  checks:
    - Compare the realm's session timeouts with the application's refresh interval. Each pod's log should show a cluster view with all the pods.
  steps:
    - Log in again, and refresh before SSO Session Idle runs out. For random failures, allow ports 7800 and 57800 between the pods.
  cases:
    - title: The Keycloak user has a required action pending
      errors:
        keycloak/keycloak:
          - Account is not fully set up
          - error=resolve_required_actions
      cause: The password is temporary, or the profile lacks a required field such as e-mail or name. A password grant cannot show those forms.
      steps:
        - Log in once in a browser, or complete the profile and clear the required actions.
    - title: The token was issued under another Keycloak address
      errors:
        keycloak/keycloak:
          - Invalid token issuer. Expected
      cause: Keycloak was reached by two host names, and takes its issuer from each request.
      steps:
        - text: 'Set `spec.hostname.hostname` to the public URL, and `backchannelDynamic: true` for internal callers. The pods restart, and clients that expect the other issuer must be changed.'
          hazards: [restarts]

- id: guide-keycloak-cookie
  kind: guide
  product: keycloak
  title: The browser did not return Keycloak's login cookie
  errors:
    keycloak/keycloak:
      - Cookie not found. Please make sure cookies are enabled in your browser
      - error=cookie_not_found
      - Restart login cookie not found
      - Your login attempt timed out. Login will start from the beginning
      - org.keycloak.events <detail> expired_code
      - expired_code <detail> LOGIN_ERROR
  cause: The login began on another host name or over plain HTTP, runs in an iframe of another site, or was resumed from an old page.
  steps:
    - Start again from the application. If everyone has it, use one HTTPS host name throughout, and check `spec.hostname` and `spec.proxy.headers`.

- id: guide-keycloak-cluster
  kind: guide
  product: keycloak
  title: Keycloak's pods cannot form their cache cluster
  url: https://www.keycloak.org/server/caching
  errors:
    infinispan/infinispan:
      - 'keycloak <detail> ISPN000476: Timed out waiting for responses for request'
      - keycloak <detail> too many JOIN attempts
      - keycloak <detail> JOIN(<member>) sent to <member> timed out
      - keycloak <detail> failed sending discovery request
  cause: A NetworkPolicy or mesh sidecar blocks JGroups between the pods, or pods of two versions are running.
  checks:
    - Search each pod's log for ISPN000094, which lists the members.
  steps:
    - text: Allow TCP 7800 and 57800 between the pods, and keep those ports out of any sidecar. Then restart the pods; sessions that are only in memory are lost.
      hazards: [restarts]

- id: guide-keycloak-truststore
  kind: guide
  product: keycloak
  title: Keycloak does not trust the LDAP server or identity provider
  url: https://www.keycloak.org/server/keycloak-truststore
  errors:
    keycloak/keycloak:
      - org.keycloak <detail> PKIX path building failed
      - Could not make http request <detail> PKIX path building failed
      - Error when authenticating to LDAP <detail> SSLHandshakeException
  cause: The other server's CA is not in Keycloak's truststore.
  steps:
    - text: Put the CA, as PEM, in a Secret and name it under `spec.truststores` in the Keycloak resource. The pods restart.
      hazards: [restarts]

- id: guide-keycloak-broker
  kind: guide
  product: keycloak
  title: Keycloak's login through another identity provider failed
  errors:
    keycloak/keycloak:
      - Unexpected error when authenticating with identity provider
      - Failed to make identity provider oauth callback
      - IDENTITY_PROVIDER_LOGIN_ERROR
  cause: Keycloak could not exchange the code or verify the token. Its secret for that provider has expired, the issuer differs, or it cannot reach the provider.
  checks:
    - The "Caused by" line in Keycloak's log gives the provider's answer.
  steps:
    - Update the client secret, URLs or issuer under Identity providers, and allow Keycloak out to the token endpoint.
  cases:
    - title: A Keycloak user with that name or e-mail already exists
      errors:
        keycloak/keycloak:
          - already exists. How do you want to continue
          - federated_identity_account_exists
          - ModelDuplicateException <detail> already exists in Keycloak. Existing Keycloak user is
      cause: The identity provider or LDAP server has a user whose name or e-mail belongs to an account that is not linked to it.
      steps:
        - Have the user choose "Add to existing account", or correct the duplicate e-mail. Link automatically only if the provider verifies addresses, or one user can take over another's account.

- id: guide-keycloak-admin
  kind: guide
  product: keycloak
  title: Get or recover Keycloak's admin account
  url: https://www.keycloak.org/server/bootstrap-admin-recovery
  errors:
    keycloak/keycloak:
      - You will need local access to create the administrative user
      - You need local access to create the initial admin user
      - You are logged in as a temporary admin user
  tasks:
    - get the Keycloak admin password
    - reset the Keycloak admin password
    - create a Keycloak admin user
  cause: The operator makes a temporary administrator only at the first start on an empty database. Changing its secret later has no effect.
  steps:
    - text: Read it with `oc extract secret/<keycloak-name>-initial-admin -n <namespace> --to=-`. Log in, create a permanent administrator, and remove the temporary one once the new login works.
      hazards: [prints-secret]
    - text: If it is lost, on Keycloak 26 stop all instances and run `kc.sh bootstrap-admin user` with the same database settings. Nobody can log in meanwhile.
      hazards: [restarts]

- id: guide-keycloak-realm-import
  kind: guide
  product: keycloak
  title: Keycloak cannot import the realm file
  url: https://www.keycloak.org/operator/realm-import
  errors:
    keycloak/keycloak:
      - 'ERROR: Script upload is disabled'
      - 'RuntimeException: Script upload is disabled'
      - already exists. Import skipped
      - Unrecognized field <name> (class org.keycloak.representations.idm
  cause: An import never updates an existing realm. It also fails on JavaScript policies, and on fields from a newer Keycloak.
  checks:
    - The import job's log shows which.
  steps:
    - 'Remove the `js` policies or unknown fields from the file. Change an existing realm through the admin console or API: deleting it to import again loses its users.'

- id: guide-keycloak-probes
  kind: guide
  role: consequence
  product: keycloak
  title: Keycloak does not answer its health probes on port 9000
  url: https://www.keycloak.org/observability/health
  errors:
    kubernetes/kubernetes:
      - 'probe failed: Get <address>:9000/health/started'
      - 'keycloak <detail> probe failed: Get <address>:9000/health/ready'
  cause: Keycloak is still starting, which takes minutes on little CPU, or has failed to. From version 25, health is on management port 9000, and only if `health-enabled` was set when the image was built.
  checks:
    - '`oc logs <pod> -n <namespace> --previous` shows how far it got.'
  steps:
    - text: Mend any ERROR in that log. Otherwise give it more CPU, build a custom image of the same version with KC_HEALTH_ENABLED=true, and use the operator of the same version as the image. The pods restart.
      hazards: [restarts]

- id: guide-keycloak-path
  kind: guide
  product: keycloak
  title: The Keycloak URL has a wrong path or realm
  errors:
    keycloak/keycloak:
      - Unable to find matching target resource method <detail> For more on this error consult the server log
      - /auth/realms/<realm> Unable to find matching target resource method
      - 'RESTEASY003210: Could not find resource for full path <url> /auth/realms'
      - '{"error":"Realm does not exist"'
  cause: Keycloak 17 and later, and Red Hat build of Keycloak, serve at `/realms/<realm>`, without RH-SSO's `/auth` prefix. Realm names are case-sensitive.
  checks:
    - '`curl https://<host>/realms/<realm>/.well-known/openid-configuration` shows whether the URL is right.'
  steps:
    - Take `/auth` out of the client's URL, and check the realm. Setting `http-relative-path=/auth` on the server also works, but changes the issuer for every client.

- id: guide-keycloak-ldap
  kind: guide
  role: wrapper
  product: keycloak
  title: Keycloak cannot bind to or search the LDAP server
  errors:
    keycloak/keycloak:
      - 'org.keycloak.models.ModelException: LDAP Query failed'
      - 'org.keycloak.models.ModelException: Querying of LDAP failed'
      - KC-SERVICES0055
      - keycloak <detail> Error when authenticating to LDAP
      - keycloak <detail> Error when connecting to LDAP
  cause: The bind DN or its password is wrong (error code 49), the users DN does not exist (32), or the server cannot be reached.
  checks:
    - Use Test connection and Test authentication under User federation.
  steps:
    - text: Correct the connection URL, bind credentials or users DN there. For Active Directory, set Referral to ignore, or use the global catalog's port. Keycloak deletes imported users whom the new settings no longer find, with their roles, so back up its database first.
      hazards: [deletes]
  cases:
    - title: The LDAP server rejects Keycloak's bind credentials
      errors:
        keycloak/keycloak:
          - Error when authenticating to LDAP <detail> error code 49
      cause: 'The bind DN or password is wrong. Active Directory adds a reason: 52e for a wrong password, 532 for an expired one, and 775 for a locked account.'
      steps:
        - Enter the full bind DN and its present password under User federation, and save.

- id: guide-keycloak-audience
  kind: guide
  product: keycloak
  title: Keycloak's token does not name the application as its audience
  errors:
    coreos/go-oidc:
      - 'oidc: expected audience <client> got ["account"]'
    oauth2-proxy/oauth2-proxy:
      - audience from claim aud with value [account] does not match
  cause: A Keycloak access token has only the audience `account` unless a mapper adds another.
  steps:
    - Add an Audience mapper for the client to its dedicated client scope, and log in again.

- id: guide-keycloak-email
  kind: guide
  product: keycloak
  title: Keycloak cannot send e-mail
  errors:
    keycloak/keycloak:
      - org.keycloak.email.EmailException
      - 'KC-SERVICES0029: Failed to send email'
      - Failed to send execute actions email
  cause: The realm's SMTP host, port, TLS mode or credentials are wrong, the server's CA is not trusted, or outbound SMTP is blocked, as clouds do on port 25.
  checks:
    - Use Test connection under Realm settings > Email. The last "Caused by" in the log is the server's answer.
  steps:
    - Use StartTLS on port 587 or SSL on 465, with an account that may send from the From address.

- id: guide-keycloak-theme
  kind: guide
  product: keycloak
  title: Keycloak cannot find the realm's theme
  url: https://www.keycloak.org/operator/customizing-keycloak
  errors:
    keycloak/keycloak:
      - Failed to find <type> theme <name> using built-in themes
  cause: The realm names a theme that this image lacks, or one whose parent theme a newer Keycloak has removed.
  steps:
    - text: Put the theme's JAR in /opt/keycloak/providers of a custom image of the running version (a newer one migrates the database for good), run `kc.sh build`, and set `spec.image`, which restarts the pods. Or choose a built-in theme for the realm.
      hazards: [restarts]
