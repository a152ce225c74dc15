- id: guide-quay-object-storage-missing
  kind: guide
  product: quay
  title: The Quay operator has no object storage for the registry
  errors:
    quay/quay-operator:
      - ObjectStorageComponentDependencyError
      - cannot use ObjectStorage component when ObjectBucketClaims API not available
      - error checking for object storage support
      - awaiting for bucket claim to be processed
  cause: Managed object storage means an ObjectBucketClaim on ODF's NooBaa. That API is missing, or the claim is not bound.
  checks:
    - '`oc describe quayregistry -n <quay-namespace>` and `oc get obc -n <quay-namespace>`.'
  steps:
    - 'Install ODF''s Multicloud Object Gateway and let it become Ready. Or, only for a registry that has no images yet, set the `objectstorage` component to `managed: false`, with `DISTRIBUTED_STORAGE_CONFIG` in the config bundle. Existing layers are not moved.'

- id: guide-quay-rollout-blocked
  kind: guide
  product: quay
  title: The Quay operator blocks the rollout because components and config bundle disagree
  errors:
    quay/quay-operator:
      - marked as unmanaged, but configBundleSecret is missing necessary fields
      - component marked as managed, but configBundleSecret contains required fields
      - unable to get configBundleSecret
      - RolloutBlocked <x> ConfigInvalid
      - ComponentOverrideInvalid
      - cannot override replicas with managed HPA
      - RouteComponentDependencyError
  cause: An unmanaged component needs its settings in the bundle's `config.yaml`, and a managed one must have none there. Your own `ssl.cert` and `ssl.key` need `tls` unmanaged.
  checks:
    - '`oc get quayregistry -n <quay-namespace> -o jsonpath=''{..status.conditions}''` names the component.'
  steps:
    - text: Add or remove those fields, or change its `managed` flag. Quay's pods restart. Do not switch the database or storage of a registry that has data without moving the data.
      hazards: [restarts]
  cases:
    - title: Quay's managed monitoring needs an operator that watches all namespaces
      errors:
        quay/quay-operator:
          - MonitoringComponentDependencyError
          - monitoring is only supported in AllNamespaces mode
      cause: The operator was installed for one namespace, where it cannot set up monitoring.
      checks:
        - '`oc get operatorgroup -n <quay-namespace> -o yaml`'
      steps:
        - 'Set the `monitoring` component to `managed: false` in the QuayRegistry.'

- id: guide-quay-config-validation
  kind: guide
  product: quay
  title: Quay does not start because its configuration fails validation
  errors:
    quay/quay:
      - DistributedStorage <x> Could not connect to storage
      - Could not connect to Redis with values provided in
      - Could not connect to storage <name> Error
      - Configuration validation failed <x> Field Group
  cause: 'At start Quay tests each group of settings, and exits if one fails. The red row of the table in its log names it: usually the object store''s endpoint, keys or CA, Redis, or a certificate without the server''s name.'
  checks:
    - '`oc logs -n <quay-namespace> -l quay-component=quay-app --tail=80`'
  steps:
    - text: Correct that setting in the config bundle secret, and add a private CA to it as `extra_ca_cert_<name>.crt`. The operator restarts Quay.
      hazards: [restarts]
  cases:
    - title: Quay's certificate does not cover its host name
      errors:
        quay/quay:
          - 'HostSettings <x> x509: certificate is valid for'
          - 'Could not validate certificates <x> x509: certificate is valid for'
        quay/quay-operator:
          - provided certificate/key pair not valid for host
      cause: The `ssl.cert` in the config bundle must have `SERVER_HOSTNAME` among its subject alternative names, and match `ssl.key`.
      checks:
        - '`openssl x509 -in ssl.cert -noout -ext subjectAltName`'
      steps:
        - text: Put a certificate for that name, with its chain, in the config bundle, or, on a new registry, correct `SERVER_HOSTNAME`, which every image's name holds. Quay restarts.
          hazards: [restarts]

- id: guide-quay-database
  kind: guide
  product: quay
  title: Quay cannot connect to its PostgreSQL database
  errors:
    quay/quay:
      - peewee.OperationalError
      - Field Group <x> Could not connect to database. Error
      - psycopg2.OperationalError <x> quay-database
  cause: The database pod is down, its volume is full, or `DB_URI` has the wrong host or password.
  checks:
    - '`oc get pods,pvc -n <quay-namespace>` and `oc logs -n <quay-namespace> -l quay-component=postgres --tail=50`.'
  steps:
    - 'Get the database running: expand a full claim, and never delete it. For an external database, correct `DB_URI`, with special characters URL-encoded.'
  cases:
    - title: Quay has used up the database's connections
      when:
        - too many clients already
        - remaining connection slots are reserved
      errors:
        quay/quay:
          - peewee.OperationalError <x> sorry, too many clients already
          - playhouse.pool.MaxConnectionsExceeded
      cause: Each Quay pod runs dozens of workers with their own connections, and more pods have exceeded `max_connections`.
      checks:
        - Run `select count(*) from pg_stat_activity` on the database.
      steps:
        - text: Run fewer Quay pods, or raise `max_connections`, which restarts PostgreSQL. For the managed database, set `POSTGRESQL_MAX_CONNECTIONS` in the `postgres` component's `overrides.env`.
          hazards: [restarts]
    - title: Quay's database lacks the pg_trgm extension
      errors:
        quay/quay:
          - you must install the pg_trgm extension
      cause: Quay's search indexes need `pg_trgm`, which an external database does not have by default.
      checks:
        - Run `\dx` in `psql` on Quay's database.
      steps:
        - As a superuser, run `CREATE EXTENSION IF NOT EXISTS pg_trgm;` there.
    - title: Quay's database files are from another PostgreSQL version
      errors:
        postgres/postgres:
          - quay-database <x> database files are incompatible with server
          - clair-postgres <x> database files are incompatible with server
          - quay-database <x> Incompatible data directory
          - clair-postgres <x> Incompatible data directory
      cause: The operator moved to a newer PostgreSQL image, and the job that upgrades the data did not run or finish.
      checks:
        - '`oc get jobs,pods,pvc -n <quay-namespace>`'
      steps:
        - Take a snapshot of the database's claim, delete no claim, and ask support to complete the upgrade.

- id: guide-quay-migration-failed
  kind: guide
  role: wrapper
  product: quay
  title: Quay's database upgrade job fails, and the registry stays down
  errors:
    quay/quay-operator:
      - quay-app-upgrade <x> BackoffLimitExceeded
      - MigrationsFailed
      - MigrationsJobMissing
    quay/quay:
      - Can't locate revision identified by <x> quay
  cause: Quay's pods start only after the `quay-app-upgrade` job has migrated the schema. It fails on invalid configuration or an unreachable database, or when the database is from a newer Quay.
  checks:
    - '`oc logs -n <quay-namespace> job/<registry>-quay-app-upgrade` and `oc get pods,pvc -n <quay-namespace>`.'
  steps:
    - text: Back up the database and mend what the log shows. Then delete the failed job, so that the operator runs it again. Delete no database claim, and do not downgrade.
      hazards: [deletes]
  cases:
    - title: Quay's PostgreSQL upgrade has failed
      errors:
        quay/quay-operator:
          - PostgresUpgradeFailed
      cause: A job copies the database from the old PostgreSQL to a new claim. The old pod is not running, or the new claim is unbound or too small. Until it succeeds, the old claim holds the only copy.
      checks:
        - '`oc get jobs,pods,pvc -n <quay-namespace>`, then the log of the `postgres-upgrade` pod.'
      steps:
        - Take a snapshot of the old claim, and delete neither claim. Mend the scheduling or storage fault, and the job tries again. If it has given up, ask support.
    - title: Quay is migrating its database
      errors:
        quay/quay-operator:
          - MigrationsInProgress <x> running database migrations
      cause: This is normal after an installation or update, and takes long on a large database. The registry is down until the job ends.
      checks:
        - '`oc get pods -n <quay-namespace>` and `oc logs -n <quay-namespace> job/<registry>-quay-app-upgrade`.'
      steps:
        - Let a running job finish. If its pod is Pending or keeps failing, paste its event or error here.

- id: guide-quay-secret-key
  kind: guide
  product: quay
  title: Quay cannot decrypt stored tokens because its database key has changed
  errors:
    quay/quay:
      - DecryptionFailureException
      - data.encryption <x> InvalidTag
      - Failed to decrypt username or password for mirroring
  cause: Robot tokens and mirror passwords are encrypted with `DATABASE_SECRET_KEY`. The registry was reinstalled or restored with a new key over the old database.
  checks:
    - Compare the `<registry>-quay-registry-managed-secret-keys` secret with its backup.
  steps:
    - text: Save the present `DATABASE_SECRET_KEY`, then put the original in the config bundle. Quay restarts, and tokens made since the change stop working. Without the original, the older tokens and passwords must be created again.
      hazards: [restarts]

- id: guide-quay-quota
  kind: guide
  product: quay
  title: Quay refuses the push because the organization's quota is used up
  errors:
    quay/quay:
      - Quota has been exceeded on namespace
  cause: The organization has reached its reject limit. Deleted tags count until the time machine's period, two weeks by default, has passed.
  checks:
    - The organization's page in Quay shows its use and limit.
  steps:
    - Have a superuser raise the quota.
    - text: Or delete old tags, add an auto-prune policy and shorten the time machine. Those images cannot then be recovered.
      hazards: [deletes]

- id: guide-quay-read-only
  kind: guide
  product: quay
  title: Quay refuses writes because the registry or repository is read-only or a mirror
  errors:
    quay/quay:
      - System is currently read-only. Pulls will succeed but all write operations are currently suspended
      - tag is immutable and cannot be overwritten
  cause: 'The registry has `REGISTRY_STATE: readonly`, as during a backup, or the repository or tag is protected. Only its robot can push to a mirror.'
  checks:
    - Look at the repository's state in its settings, and at the config bundle. For quay.io, see its status page.
  steps:
    - text: Push to another repository or tag, or set the state to Normal. Remove `REGISTRY_STATE` once the maintenance is over, which restarts Quay.
      hazards: [restarts]

- id: guide-quay-login-failed
  kind: guide
  product: quay
  title: Quay refuses the login
  errors:
    quay/quay:
      - Invalid Username or Password <x> quay
      - quay <x> Invalid Username or Password
      - Could not find robot with
      - Client login with unencrypted passwords is disabled
      - Robot accounts have been disabled
  cause: The password or robot token is wrong or was regenerated. Users who sign in through OIDC or Red Hat SSO cannot use that password in a client.
  checks:
    - Try `podman login <registry>`. A robot's name has the form `org+name`.
  steps:
    - Use the robot's current token, or generate a CLI password or application token in the account's settings. Update the pull secrets that hold the old one.
  cases:
    - title: Quay cannot complete an OIDC login
      errors:
        quay/quay:
          - Got non-2XX response for code exchange
      cause: 'The identity provider refused Quay''s request for a token: the client secret is wrong or has expired, or the redirect address is not registered.'
      checks:
        - Read the provider's log, and the `*_LOGIN_CONFIG` block in the config bundle.
      steps:
        - text: Register `https://<quay-host>/oauth2/<provider>/callback`, and correct `CLIENT_SECRET`, which restarts Quay.
          hazards: [restarts]

- id: guide-quay-storage-errors
  kind: guide
  product: quay
  title: Quay cannot write or read image layers in its object storage
  errors:
    quay/quay:
      - Error when writing to stream in stream_write_internal
      - storage.cloud <x> botocore.exceptions
      - endpoints.v2.blob <x> BlobUploadException
      - Storage check failed with exception
      - 'storage/cloud.py <x> ClientError: An error occurred'
  cause: The bucket is full, unreachable or refusing Quay's keys, so pushes fail with 500 or `blob upload invalid`. With managed storage, NooBaa is unhealthy or out of space.
  checks:
    - '`oc logs -n <quay-namespace> -l quay-component=quay-app --tail=200 | grep -i boto`, and `oc get noobaa,backingstore -n openshift-storage`.'
  steps:
    - text: Mend or enlarge the store, or correct `DISTRIBUTED_STORAGE_CONFIG` and its CA in the config bundle, which restarts Quay.
      hazards: [restarts]
  cases:
    - title: Quay does not trust its object store's certificate
      when:
        - CERTIFICATE_VERIFY_FAILED
      errors:
        quay/quay:
          - quay <x> SSL validation failed for <x> CERTIFICATE_VERIFY_FAILED
          - storage.cloud <x> SSL validation failed for
      cause: The S3 endpoint has a private CA, or a certificate that was replaced since Quay started.
      checks:
        - '`openssl s_client -connect <s3-host>:443 -showcerts` shows the issuer.'
      steps:
        - text: Add the CA to the config bundle as `extra_ca_cert_<name>.crt`. Quay restarts.
          hazards: [restarts]
    - title: The object store refuses the parts of a large layer
      when:
        - EntityTooLarge
        - EntityTooSmall
        - InvalidPart
        - UploadPartCopy
      cause: Quay uploads and joins layers in parts, and this store limits their size or number, or cannot copy them. Small images push, and large ones fail.
      checks:
        - Quay's log names the S3 operation.
      steps:
        - text: 'With Red Hat support, set `maximum_chunk_size_mb` or `server_side_assembly: false` for the store in `DISTRIBUTED_STORAGE_CONFIG`. Layers over 50 GB need a larger `minimum_chunk_size_mb`. Quay restarts.'
          hazards: [restarts]

- id: guide-quay-health-failing
  kind: guide
  role: wrapper
  product: quay
  title: Quay's health check fails, so its pods are not ready
  errors:
    quay/quay:
      - FAILED HEALTH CHECK <x> services_expanded
      - health.healthcheck <x> FAILED HEALTH CHECK
      - /health/instance <x> 503
      - /health/instance <x> context deadline exceeded
      - /health/instance <x> connection refused
      - gunicorn_registry.sock failed
      - gunicorn_web.sock failed
  cause: One of the services that Quay tests is failing, or its workers have not started. Short of CPU or memory, they take minutes or are killed.
  checks:
    - '`oc logs <pod> -n <quay-namespace> | grep ''FAILED HEALTH''` shows which service is `False`. `oc describe pod <pod> -n <quay-namespace>` shows `OOMKilled`.'
  steps:
    - text: Mend the database, Redis or storage that it names. Otherwise give the `quay` component more resources in the QuayRegistry's `overrides`.
      hazards: [restarts]
  cases:
    - title: Quay's workers time out or are killed
      errors:
        benoitc/gunicorn:
          - gunicorn-registry <x> WORKER TIMEOUT
          - gunicorn-web <x> WORKER TIMEOUT
          - gunicorn-registry <x> was sent SIGKILL! Perhaps out of memory
      cause: The pod has too little CPU or memory for its workers, or they block on a slow database or object store. Clients get 502.
      checks:
        - '`oc adm top pods -n <quay-namespace>`, and the database''s load.'
      steps:
        - text: Give the `quay` component more resources in the QuayRegistry's `overrides`, or lower `WORKER_COUNT_REGISTRY` and `WORKER_COUNT_WEB` in its `env`. Quay restarts.
          hazards: [restarts]

- id: guide-quay-mirror-failed
  kind: guide
  role: wrapper
  product: quay
  title: Quay's repository mirroring cannot sync from its source
  errors:
    quay/quay:
      - Source docker:// <image> failed to sync
      - repomirrorworker <x> failed to sync
      - RepoMirrorSkopeoException
      - repo_mirror_sync_failed
  cause: The mirror worker's `skopeo` failed. It cannot log in to, reach or trust the source or Quay itself, or no tag matches the pattern.
  checks:
    - The repository's usage log, or `oc logs -n <quay-namespace> -l quay-component=quay-mirror --tail=100`, has skopeo's error.
  steps:
    - text: Correct the credentials, proxy and tag pattern in the mirror's settings, give its robot write access, and choose Sync Now. A sync deletes every tag in the repository that the pattern or the source no longer gives, so do not narrow the pattern.
      hazards: [deletes]

- id: guide-quay-ldap
  kind: guide
  product: quay
  title: Quay cannot bind to LDAP or find the user
  errors:
    quay/quay:
      - data.users.externalldap <x> LDAP search exception
      - data.users.externalldap <x> Traceback
      - Failed to follow referral when looking up username
      - Exception when trying to health check LDAP
      - LDAP Admin dn or password is invalid
  cause: The bind account, base DN or user filter is wrong, or Quay does not trust the server's certificate. A user also needs the mail attribute.
  checks:
    - Run `ldapsearch` with the same `LDAP_ADMIN_DN`, base and filter.
  steps:
    - text: Correct the `LDAP_*` settings and add the CA to the config bundle. `LDAP_BASE_DN` and `LDAP_USER_RDN` are lists, and the RDN is relative to the base. Quay restarts.
      hazards: [restarts]

- id: guide-clair-scan-queued
  kind: guide
  product: quay
  title: Quay cannot get scan results from Clair, so images stay Queued
  errors:
    quay/quay:
      - Connection error when trying to connect to security scanner endpoint
      - Security scanner endpoint responded with
      - Failed to perform indexing, security scanner API error
      - util.secscan.v4.api <x> APIRequestFailure
    quay/clair:
      - encountered error while fetching a layer
  cause: Clair is down, rejects Quay's shared key, or cannot download layers. It fetches them from the object store's URL, which it must reach and trust.
  checks:
    - '`oc get pods -n <quay-namespace>` and `oc logs -n <quay-namespace> -l quay-component=clair-app --tail=100`.'
  steps:
    - text: Mend Clair's database, or add the store's CA to the config bundle. For an unmanaged Clair, make `SECURITY_SCANNER_V4_PSK` match its `auth.psk.key`.
      hazards: [restarts]
  cases:
    - title: Clair cannot index RHEL images without Red Hat's mapping files
      errors:
        quay/claircore:
          - 'rhel: unable to create a mappingFile object'
          - unable to create a mappingFile object
      cause: The indexer downloads Red Hat's repository-to-CPE and container name maps, and a proxy, firewall or disconnected network blocks that.
      checks:
        - '`oc logs -n <quay-namespace> -l quay-component=clair-app --tail=100` names the URL.'
      steps:
        - text: Allow that host, or mount copies and name them in Clair's `repo2cpe_mapping_file` and `name2repos_mapping_file`. Clair restarts.
          hazards: [restarts]

- id: guide-clair-updaters
  kind: guide
  product: quay
  title: Clair cannot download vulnerability data, so scans show nothing
  errors:
    quay/claircore:
      - errors encountered during updater run
      - failed constructing factory, excluding from run
      - libvuln/updates <x> error while updating
  cause: Clair fetches its feeds from the internet. A proxy or firewall blocks them, or a feed has moved since this release. Images can then pass only because there is no data.
  checks:
    - '`oc logs -n <quay-namespace> -l quay-component=clair-app --tail=200` names the updater and URL.'
  steps:
    - Allow those hosts, or update Quay. When disconnected, disable the updaters and load the data with `clairctl export-updaters` and `import-updaters`.

- id: guide-quay-first-user
  kind: guide
  product: quay
  title: Creating the first user and superuser in Quay
  errors:
    quay/quay:
      - Cannot initialize user in a non-empty database
      - Cannot initialize user, FEATURE_USER_INITIALIZE is False
  cause: Quay has no default account. The initialize API works once, and only while there are no users.
  checks:
    - '`oc get quayregistry -n <quay-namespace> -o jsonpath=''{..spec.configBundleSecret}''` names the config bundle.'
  steps:
    - text: 'List the name under `SUPER_USERS` in its `config.yaml`, with `FEATURE_USER_INITIALIZE: true` on a new registry. Quay restarts. Whoever first registers that name becomes a superuser, and the initialize API needs no login, so keep the route private until the next step is done.'
      hazards: [restarts]
    - Post the user name, password and email to `/api/v1/user/initialize`. If users exist, list an account that you already own instead.
  tasks:
    - create a superuser in Quay
    - create the first Quay admin user

- id: guide-quay-redis
  kind: guide
  product: quay
  title: Quay cannot reach Redis
  errors:
    quay/quay:
      - Could not connect to redis <x> BUILDLOGS_REDIS
      - redis.exceptions.ConnectionError <x> quay-redis
  cause: Redis holds build logs and user events, and Quay's health check and start need it. Its pod is down, or the host or password is wrong.
  checks:
    - '`oc get pods -n <quay-namespace> -l quay-component=redis`'
  steps:
    - text: Get Redis running, or correct `BUILDLOGS_REDIS` and `USER_EVENTS_REDIS` in the config bundle, which restarts Quay.
      hazards: [restarts]

- id: guide-quay-layer-too-large
  kind: guide
  product: quay
  title: Quay refuses a layer that is larger than its limit
  errors:
    quay/quay:
      - Uploaded blob is larger than allowed by this registry
      - quay <x> 413 Request Entity Too Large
  cause: One layer exceeds `MAXIMUM_LAYER_SIZE`, 20G by default, or the body limit of a proxy in front of Quay.
  checks:
    - '`podman history <image>` shows the layers'' sizes.'
  steps:
    - text: Split the layer, or raise `MAXIMUM_LAYER_SIZE` in the config bundle, which restarts Quay.
      hazards: [restarts]

- id: guide-quay-push-gateway-error
  kind: guide
  product: quay
  title: A push to Quay is cut off by a timeout or a restarting pod
  errors:
    containers/image:
      - quay <x> uploading layer <x> 502 Bad Gateway
      - quay <x> uploading layer <x> 504 Gateway Time
      - writing blob <x> quay <x> 502 Bad Gateway
      - writing blob <x> quay <x> 504 Gateway Time
  cause: The route or a load balancer gave up while Quay was writing the layer to slow object storage, or a Quay or NooBaa pod was OOM-killed. For quay.io, it is the service's own outage.
  checks:
    - '`oc get pods -n <quay-namespace>` and `oc get pods -n openshift-storage -l app=noobaa` show restarts.'
  steps:
    - Push again, with fewer layers in parallel. Raise the load balancer's timeout and the route's `haproxy.router.openshift.io/timeout`, and mend a slow or full store.

- id: guide-quay-manifest-refused
  kind: guide
  product: quay
  title: Quay refuses the manifest's format or the repository's name
  errors:
    quay/quay:
      - manifest schema version not supported
      - Nested repositories are not supported
  cause: The registry is too old for, or not set to accept, OCI manifests, that artifact type, or a name with several slashes.
  checks:
    - '`skopeo inspect --raw <source>` shows the media type.'
  steps:
    - Push with `--format v2s2`, which changes the digest, or to a name of the form `org/repo`.
    - text: Or update Quay, and set `FEATURE_GENERAL_OCI_SUPPORT` or `FEATURE_EXTENDED_REPOSITORY_NAMES` to true in the config bundle. Quay restarts.
      hazards: [restarts]

- id: guide-quay-csrf
  kind: guide
  product: quay
  title: Quay rejects a request for its CSRF token
  errors:
    quay/quay:
      - CSRF token was invalid or missing
  cause: An API call had no OAuth token, so Quay took it for a browser's. Robot tokens and passwords do not work there. In a browser, the session cookie is lost when the address or scheme differs from Quay's settings.
  checks:
    - Compare the URL with `SERVER_HOSTNAME` and `PREFERRED_URL_SCHEME`.
  steps:
    - 'For the API, create an OAuth token under an organization''s Applications, and send it as `Authorization: Bearer`.'
    - text: 'Behind a proxy that ends TLS, set `EXTERNAL_TLS_TERMINATION: true` and `PREFERRED_URL_SCHEME: https`. Quay restarts.'
      hazards: [restarts]

- id: guide-quay-proxy-cache
  kind: guide
  product: quay
  title: Quay's proxy cache cannot get the image from the upstream registry
  errors:
    quay/quay:
      - UpstreamRegistryError
      - the requested image may not exist in the upstream registry
  cause: The organization's upstream address or credentials are wrong, the image is not there, or Quay cannot reach or trust that registry. Docker Hub's official images need `library/` in their path.
  checks:
    - Pull the image straight from upstream with the same credentials.
  steps:
    - Correct the path or the organization's proxy cache settings, and let Quay's pods reach that registry.

- id: guide-quay-api-scope
  kind: guide
  product: quay
  title: Quay's API refuses a token that lacks the scope
  errors:
    quay/quay:
      - '"error_type": "insufficient_scope"'
  cause: The OAuth token was generated without this call's scope, or its user has no such right. Superuser calls need the `super:user` scope and a user in `SUPER_USERS`.
  checks:
    - Read the token's scopes under the organization's Applications.
  steps:
    - Generate a token with only the scopes that the call needs, as a user who has that right.
