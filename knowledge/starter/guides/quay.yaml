- id: guide-quay-object-storage-missing
  kind: guide
  product: quay
  title: The Quay operator has no object storage for the registry
  errors:
    quay/quay-operator:
      - ObjectStorageComponentDependencyError
      - cannot use ObjectStorage component when ObjectBucketClaims API not available
      - error checking for object storage support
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
  cause: 'At start Quay tests each group of settings, and exits if one fails. The red row of the table in its log names it: usually the object store''s endpoint, keys or CA, Redis, or a certificate without the server''s name.'
  checks:
    - '`oc logs -n <quay-namespace> -l quay-component=quay-app --tail=80`'
  steps:
    - text: Correct that setting in the config bundle secret, and add a private CA to it as `extra_ca_cert_<name>.crt`. The operator restarts Quay.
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
    - text: Put the original `DATABASE_SECRET_KEY` in the config bundle. Quay restarts. Without it, those tokens and passwords must be created again.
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
    - Correct the credentials, proxy and tag pattern in the mirror's settings, give its robot write access, and choose Sync Now.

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
