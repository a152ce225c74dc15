- id: guide-velero-location-unavailable
  kind: guide
  role: wrapper
  product: oadp
  title: Velero cannot reach or list its backup storage location
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/oadp-operator-issues.html
  errors:
    vmware-tanzu/velero:
      - BackupStorageLocation <name> is unavailable
      - backup can't be created because BackupStorageLocation <name> is in Unavailable
      - 'Current BackupStorageLocations available/unavailable/unknown: 0/1/0'
      - Error listing backups in backup store
      - Error getting backup store for this location
      - BackupStorageLocation is invalid, marking as unavailable
      - Error getting a backup store <x> backup-storage-location
      - fail to validate backup store
      - BackupStorageLocation <name> is in Unavailable
      - BackupStorageLocation is in unavailable state
      - Error getting a backup store
      - error getting the backup store
  cause: Velero lists the bucket every minute, and that fails. The endpoint is unreachable, or the bucket, region or credentials are wrong. No backup or restore runs meanwhile.
  checks:
    - '`oc get backupstoragelocations.velero.io -n openshift-adp -o yaml` has the store''s own error in `status.message`.'
  steps:
    - text: 'Correct `spec.backupLocations` in the DataProtectionApplication, which can restart Velero. A store other than AWS needs `s3Url`, `s3ForcePathStyle: "true"` and a `region`. Check DNS, the proxy and the firewall from the Velero pod.'
      hazards: [restarts]
  cases:
    - title: Velero's Azure location lacks a setting or a role
      when:
        - AuthorizationFailed
        - ListKeys
        - the following keys do not have values
        - AuthorizationPermissionMismatch
        - AuthorizationFailure
      errors:
        vmware-tanzu/velero:
          - storageAccount is required in
          - unable to get all required environment variables <x> AZURE_
      cause: The location needs `storageAccount`, `resourceGroup` and `subscriptionId`. Unless told to use a key or Entra ID, the plugin lists the account's keys, which its identity may not do. `AuthorizationFailure` means that the account's firewall does not admit the cluster.
      checks:
        - '`oc get backupstoragelocations.velero.io -n openshift-adp -o jsonpath=''{..spec.config}''`'
      steps:
        - text: 'Complete the `config` in the DataProtectionApplication. With an access key, add `storageAccountKeyEnvVar: AZURE_STORAGE_ACCOUNT_ACCESS_KEY`. With an identity, add `useAAD: "true"` and give it Storage Blob Data Contributor on the account.'
          hazards: [restarts]
        - For the firewall, allow the cluster's subnet on the storage account, or use a private endpoint.
    - title: The object store refuses Velero because their clocks differ
      when:
        - RequestTimeTooSkewed
      cause: S3 signatures are valid for 15 minutes, and the clock of Velero's node or of the store is further off.
      checks:
        - '`oc debug node/<velero-node> -- chroot /host chronyc tracking`, and the store''s time.'
      steps:
        - Mend NTP on the side that is wrong.
    - title: Velero's bucket holds other data at its top level
      url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/oadp-installation-issues.html
      errors:
        vmware-tanzu/velero:
          - Backup store contains invalid top-level directories
      cause: Velero expects only its own folders, such as `backups` and `kopia`, under the location's prefix.
      checks:
        - The message lists the foreign folders.
      steps:
        - text: Set `objectStorage.prefix` for the location in the DataProtectionApplication. To see existing backups, use the prefix that they were written with.
          hazards: [restarts]
    - title: Velero does not trust the object store's certificate
      url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/oadp-use-cases/oadp-usecase-enable-ca-cert.html
      when:
        - x509
      errors:
        vmware-tanzu/velero:
          - 'BackupStorageLocation <name> is unavailable <x> x509: certificate signed by unknown authority'
          - 'BackupStorageLocation <name> is unavailable <x> tls: failed to verify certificate: x509: certificate signed by unknown authority'
          - 'Error listing backups in backup store <x> x509: certificate signed by unknown authority'
          - 'error to connect backup repo <x> x509: certificate signed by unknown authority'
          - 'error to connect to storage <x> x509: certificate signed by unknown authority'
      cause: The S3 endpoint has a private CA that the location was not given.
      checks:
        - '`openssl s_client -connect <s3-host>:443 -showcerts` shows the issuer.'
      steps:
        - text: 'Put the base64 of the CA bundle in the location''s `objectStorage.caCert` in the DataProtectionApplication. The `velero` client needs `--cacert` too. For a test only, `insecureSkipTLSVerify: "true"` in its `config` skips the check.'
          hazards: [restarts]
    - title: The cloud does not let Velero assume its role
      when:
        - AssumeRoleWithWebIdentity
        - WebIdentityErr
        - AADSTS70021
      errors:
        vmware-tanzu/velero:
          - BackupStorageLocation <name> is unavailable <x> Not authorized to perform sts:AssumeRoleWithWebIdentity
      cause: The role's trust policy does not match this cluster's OIDC provider or Velero's service account.
      checks:
        - Compare it with `oc get authentication cluster -o jsonpath='{.spec.serviceAccountIssuer}'`.
      steps:
        - Trust `system:serviceaccount:openshift-adp:velero` and `openshift-adp-controller-manager` for that provider, and check the role in the credentials secret.
    - title: The object store rejects Velero's credentials, or Velero finds none
      url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/oadp-installation-issues.html
      when:
        - InvalidAccessKeyId
        - SignatureDoesNotMatch
        - AccessDenied
        - NoCredentialProviders
        - no EC2 IMDS role found
        - failed to get shared config profile
        - 'StatusCode: 403'
        - invalid_grant
        - AADSTS7000215
        - AADSTS7000222
        - storage.objects.list
      errors:
        vmware-tanzu/velero:
          - 'BackupStorageLocation <name> is unavailable <x> InvalidAccessKeyId: The AWS Access Key Id you provided does not exist'
          - 'BackupStorageLocation <name> is unavailable <x> SignatureDoesNotMatch: The request signature we calculated'
          - 'BackupStorageLocation <name> is unavailable <x> NoCredentialProviders: no valid providers in chain'
          - unable to get credentials <x> unable to get key for secret
          - BackupStorageLocation <name> is unavailable <x> failed to refresh cached credentials, no EC2 IMDS role found
          - BackupStorageLocation <name> is unavailable <x> AccessDenied
          - Error listing backups in backup store <x> failed to refresh cached credentials, no EC2 IMDS role found
          - 'Error listing backups in backup store <x> NoCredentialProviders: no valid providers in chain'
          - 'Error listing backups in backup store <x> InvalidAccessKeyId: The AWS Access Key Id you provided does not exist'
      cause: The key in the credentials secret is wrong or lacks rights on the bucket, or the file is malformed. For S3 it needs a `[default]` line, or the location's profile, and values without quotes.
      checks:
        - '`oc get dpa -n openshift-adp -o yaml` names the secret and key, by default `cloud-credentials` and `cloud`.'
      steps:
        - 'Correct the file, keeping any other profiles in it, and load it: `oc set data secret/cloud-credentials -n openshift-adp --from-file=cloud=<file>`. Allow list, get, put and delete on the bucket.'
    - title: Velero's bucket is missing, or in another region
      when:
        - NoSuchBucket
        - PermanentRedirect
        - AuthorizationHeaderMalformed
        - BucketRegionError
        - ContainerNotFound
      cause: The location's bucket name or region is wrong, or without `s3Url` the request went to AWS. Velero does not create the bucket.
      checks:
        - Compare `oc get backupstoragelocations.velero.io -n openshift-adp -o yaml` with the store.
      steps:
        - text: Create the bucket, or correct `bucket`, `region` and `s3Url` in the DataProtectionApplication.
          hazards: [restarts]
    - title: Velero's S3 address or region does not suit the store
      when:
        - S3 API Requests must be made to API port
        - A region must be set
        - MissingRegion
        - Invalid region
        - server gave HTTP response to HTTPS client
        - first record does not look like a TLS handshake
        - was not a valid URI
      cause: The location's `s3Url` has the wrong scheme or port, such as MinIO's console in place of its API on 9000, or `region` is missing. The AWS plugin needs a region even for another vendor's store.
      checks:
        - '`oc get backupstoragelocations.velero.io -n openshift-adp -o jsonpath=''{..spec.config}''`'
      steps:
        - text: 'In the DataProtectionApplication, give `s3Url` with its scheme and API port, `s3ForcePathStyle: "true"` and a `region`, such as `us-east-1`.'
          hazards: [restarts]
    - title: Velero cannot resolve or connect to the object store
      when:
        - no such host
        - connection refused
        - i/o timeout
      errors:
        vmware-tanzu/velero:
          - 'BackupStorageLocation <name> is unavailable <x> dial tcp: lookup <host> no such host'
          - 'BackupStorageLocation <name> is unavailable <x> dial tcp <address> connect: connection refused'
          - BackupStorageLocation <name> is unavailable <x> dial tcp <address> i/o timeout
      cause: The endpoint does not resolve, or a firewall, proxy or network policy blocks it. Without `s3Url` Velero goes to AWS, and without `s3ForcePathStyle` it puts the bucket's name before the host name, which most other stores have no DNS for.
      checks:
        - Read the host name in the error, and try it from a pod in `openshift-adp`.
      steps:
        - text: 'Set `s3Url` and `s3ForcePathStyle: "true"` in the location''s `config` in the DataProtectionApplication. Open the port, or add an internal store to `NO_PROXY` in Velero''s and the node agent''s `podConfig.env`.'
          hazards: [restarts]
    - title: Velero's plugin does not know a key in the location's config
      errors:
        vmware-tanzu/velero:
          - config has invalid keys <x> valid keys are
      cause: The key is misspelt, belongs to another provider, or is newer than the plugin, as `checksumAlgorithm` is for the legacy AWS plugin.
      checks:
        - The message lists the valid keys.
      steps:
        - text: Remove or correct it in the DataProtectionApplication, or use the plugin version that goes with this Velero.
          hazards: [restarts]

- id: guide-velero-s3-checksum
  kind: guide
  product: oadp
  title: An S3-compatible store rejects the checksums that Velero's AWS plugin sends
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/oadp-use-cases/oadp-usecase-legacy-aws-plugin.html
  errors:
    vmware-tanzu/velero-plugin-for-aws:
      - error putting object <x> XAmzContentSHA256Mismatch
      - error putting object <x> api error InvalidArgument
      - error putting object <x> api error NotImplemented
      - error putting object <x> MissingContentLength
      - error putting object <x> api error InvalidDigest
      - error putting object <x> BadDigest
      - error putting object <x> x-amz-sdk-checksum-algorithm
      - error putting object <x> api error SignatureDoesNotMatch
      - error putting object <x> api error InvalidRequest
      - error putting object <x> aws-chunked
      - error putting object <x> x-amz-content-sha256
      - 'error putting object <x> StatusCode: 501'
      - error putting object <x> XAmzContentChecksumMismatch
      - Error uploading log file <x> XAmzContentSHA256Mismatch
  cause: Since OADP 1.4 the plugin adds a CRC32 checksum to uploads, which many S3-compatible stores do not accept. The location is Available, yet every backup fails at the end.
  checks:
    - '`oc get backups.velero.io <backup> -n openshift-adp -o jsonpath=''{.status.failureReason}''`'
  steps:
    - text: 'Set `checksumAlgorithm: ""` in the location''s `config` in the DataProtectionApplication, or in the BackupStorageLocation outside OADP.'
      hazards: [restarts]
    - text: If that is not enough, replace `aws` with `legacy-aws` in `defaultPlugins`. Velero restarts, which fails any running backup.
      hazards: [restarts]
  cases:
    - title: A bucket with Object Lock needs the checksum that Velero was told to leave out
      when:
        - Content-MD5
      cause: 'S3 refuses uploads without a checksum to a bucket with Object Lock, and the location has `checksumAlgorithm: ""`.'
      checks:
        - '`oc get backupstoragelocations.velero.io -n openshift-adp -o jsonpath=''{..spec.config}''`'
      steps:
        - text: 'Set `checksumAlgorithm: CRC32` in the location''s `config` in the DataProtectionApplication.'
          hazards: [restarts]

- id: guide-velero-location-missing
  kind: guide
  product: oadp
  title: The backup names no usable storage location
  url: https://velero.io/docs/main/locations/
  errors:
    vmware-tanzu/velero:
      - an existing backup storage location was not specified at backup creation time
      - There is no existing BackupStorageLocation set as default
      - BackupStorageLocation.velero.io <name> not found
      - backup storage location <name> is currently in read-only mode
      - has more than one possible volume snapshot location
      - error getting backup storage location <x> not found
  cause: The Backup names a location that does not exist or is read-only, or names none while none is the default. OADP calls its locations `<dpa>-1` and so on, not `default`.
  checks:
    - '`oc get backupstoragelocations.velero.io,volumesnapshotlocations.velero.io -n openshift-adp`'
  steps:
    - 'Create a new Backup with the right `spec.storageLocation`, or set `default: true` on one location in the DataProtectionApplication.'

- id: guide-oadp-dpa-invalid
  kind: guide
  product: oadp
  title: The DataProtectionApplication is invalid, so Velero is not deployed
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/installing/about-installing-oadp.html
  errors:
    openshift/oadp-operator:
      - no default backupstoragelocations configured
      - no backupstoragelocations configured, ensure a backupstoragelocation has been configured
      - Storage location named 'default' must be set as default
      - only one DPA CR can exist per OADP installation namespace
      - Only one Storage Location be set as default
      - region for AWS backupstoragelocation
      - error parsing AWS secret
      - must provide a valid credential secret
      - is missing data for key <x> DataProtectionApplication
      - error finding AWS Profile for the supplied AWS credential
      - for the supplied AWS credential
      - bucket name for <x> backupstoragelocation cannot be empty
      - for Azure backupstoragelocation config cannot be empty
      - DPA CR Velero configuration cannot
      - plugin must be present in <x> defaultPlugins
    kubernetes/kubernetes:
      - DataProtectionApplication <x> Secret "cloud-credentials" not found
  cause: The operator's validation failed. It wants one DataProtectionApplication in a namespace, exactly one default location, a region for S3, and a credentials secret that it can parse.
  checks:
    - '`oc get dpa -n openshift-adp -o jsonpath=''{..status.conditions}''`'
  steps:
    - Correct the field that the condition names. For a store other than AWS, any region name will usually do.
    - The secret is `cloud-credentials` in the same namespace, with the key `cloud` and, for S3, a `[default]` profile.
  cases:
    - title: Image backup needs a prefix on the backup location
      errors:
        openshift/oadp-operator:
          - BackupLocation must have velero prefix when backupImages is not set to false
          - backupstoragelocation object storage cannot be empty. It is required for backing up images
          - backupImages needs to be set to false when noDefaultBackupLocation is set
      cause: OADP stores image streams' images beside Velero's folder, so Velero's data needs a prefix.
      checks:
        - Read `objectStorage` in `oc get dpa -n openshift-adp -o yaml`.
      steps:
        - 'Set `prefix: velero`. If the bucket already has backups at its top level, set `spec.backupImages: false` instead.'
    - title: The DataProtectionApplication still has settings that OADP has removed
      errors:
        openshift/oadp-operator:
          - Delete restic object from spec.configuration, use spec.configuration.nodeAgent instead
          - Delete vsm from spec.configuration.velero.defaultPlugins
      cause: '`configuration.restic` and the VolSync data mover were replaced by the node agent and Velero''s own data mover.'
      checks:
        - '`oc get dpa -n openshift-adp -o yaml`'
      steps:
        - text: 'Replace them with `spec.configuration.nodeAgent`, with `enable: true` and `uploaderType: kopia`. Velero restarts. Take a new backup: those of the old data mover cannot be restored.'
          hazards: [restarts]

- id: guide-velero-node-agent-missing
  kind: guide
  product: oadp
  title: Velero's node agent does not run on the volume's node
  url: https://velero.io/docs/main/file-system-backup/
  errors:
    vmware-tanzu/velero:
      - daemonset pod not found in running state in node
      - node-agent pod is not running in node
      - daemonsets.apps "node-agent" not found
      - error to check node agent status
      - daemonset pod not found in running state
      - node-agent is not running <x> velero
  cause: File system backup and the data mover need a `node-agent` pod on that node. The agent is not enabled, or does not tolerate the node's taint.
  checks:
    - '`oc get pods -n openshift-adp -l name=node-agent -o wide`'
  steps:
    - text: 'Set `spec.configuration.nodeAgent.enable: true` and `uploaderType: kopia` in the DataProtectionApplication, and add tolerations under `nodeAgent.podConfig`. Outside OADP, install with `--use-node-agent`. Do it while no backup runs.'
      hazards: [restarts]
  cases:
    - title: Velero's node agent is not privileged, and cannot read the pods' volumes
      errors:
        vmware-tanzu/velero:
          - could not read pod volumes host path
          - 'open /host_pods/: permission denied'
      cause: The agent mounts the kubelet's pod directory, which SELinux lets only a privileged container read. OADP arranges that, but a Velero installed by its own CLI or chart does not.
      checks:
        - '`oc get ds node-agent -n <velero-namespace> -o yaml` should have `privileged: true`.'
      steps:
        - text: Use OADP. Or run `oc adm policy add-scc-to-user privileged -z velero -n <velero-namespace>`, which gives that account root on the nodes, and install with `--privileged-node-agent`.
          hazards: [restarts]

- id: guide-velero-restarted
  kind: guide
  product: oadp
  title: Velero or its node agent restarted during the backup or restore
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/pods-crash-or-restart-due-to-lack-of-memory-or-cpu.html
  errors:
    vmware-tanzu/velero:
      - during the server starting, mark it as
      - during the velero server starting, mark it as cancel
      - 'velero <x> plugin process exited <x> signal: killed'
      - 'error running restic backup <x> signal: killed'
      - found a backup with status "InProgress" during the server starting
      - 'Error backing up item <x> rpc error: code = Unavailable desc = error reading from server: EOF'
      - 'velero <x> rpc error: code = Unavailable desc = error reading from server: EOF'
      - node-agent <x> OOMKilled <x> velero
  cause: An operation that is in progress when the server starts is marked Failed. The pod was most likely OOM-killed, as happens with many objects or millions of files, or was evicted or reconfigured.
  checks:
    - '`oc describe pods -n openshift-adp | grep -B3 -A5 ''Last State''` shows `OOMKilled`.'
  steps:
    - text: Raise the memory in `podConfig.resourceAllocations` under the DataProtectionApplication's `configuration.velero` or `configuration.nodeAgent`. Then create a new backup or restore.
      hazards: [restarts]

- id: guide-velero-snapshot-class
  kind: guide
  product: oadp
  title: Velero finds no VolumeSnapshotClass for the volume's driver
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/backup-and-restore-cr-issues.html
  errors:
    vmware-tanzu/velero:
      - failed to get volumesnapshotclass for
      - ensure that the desired VolumeSnapshotClass has the
      - failed to get VolumeSnapshotClass for StorageClass
      - velero.io/csi-volumesnapshot-class label
      - error getting volumesnapshotclass
  cause: A CSI backup needs a VolumeSnapshotClass of the claim's driver that is labelled for Velero.
  checks:
    - '`oc get volumesnapshotclass --show-labels`'
  steps:
    - 'Label one class for each driver: `oc label volumesnapshotclass <class> velero.io/csi-volumesnapshot-class=true`. Then back up again.'
    - 'If the driver has no snapshots, set `defaultVolumesToFsBackup: true` in the Backup.'

- id: guide-velero-snapshot-timeout
  kind: guide
  product: oadp
  title: A CSI snapshot is not ready within Velero's timeout
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/oadp-timeouts.html
  errors:
    vmware-tanzu/velero:
      - Timed out awaiting reconciliation of volumesnapshot
      - CSI got timed out with error
      - fail to wait VolumeSnapshot change to ReadyToUse
      - error wait volume snapshot ready
      - VolumeSnapshotContent <name> has error
  cause: The driver did not finish the snapshot in ten minutes. It is failing, has reached its snapshot limit, or is slow on a large volume.
  checks:
    - '`oc describe volumesnapshot -n <namespace>` during a backup, and the log of the driver''s `csi-snapshotter` container.'
  steps:
    - Mend the driver's error. If it is only slow, raise `spec.csiSnapshotTimeout` in the Backup.
  cases:
    - title: Velero is waiting for a CSI snapshot
      errors:
        vmware-tanzu/velero:
          - Waiting for CSI driver to reconcile volumesnapshot
          - Waiting for volumesnapshotcontents <name> to have snapshot handle
      cause: The CSI driver has not taken the snapshot yet. Every backup logs this for a moment. If it goes on for minutes, the driver is failing or slow, and Velero gives up after ten.
      checks:
        - '`oc describe volumesnapshot -n <namespace>` shows any error from the driver.'
      steps:
        - If it lasts, mend the error in the log of the driver's `csi-snapshotter` container, or raise `spec.csiSnapshotTimeout` in the next Backup.

- id: guide-velero-data-mover-prepare
  kind: guide
  product: oadp
  title: The data mover's temporary pod or volume does not become ready
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/installing/configuring-backup-restore-pvc-datamover.html
  errors:
    vmware-tanzu/velero:
      - timeout on preparing data upload
      - timeout on preparing data download
      - found a dataupload <name> with expose error
      - 'with expose error: Pod is unschedulable <x> pod has unbound immediate PersistentVolumeClaims'
      - found a du <name> with expose error
      - found a datadownload <name> with expose error
      - error to expose snapshot
      - because the exposing pod <name> is in abnormal status
      - error to wait target PVC consumed
      - DataUpload is canceled
      - DataDownload is canceled
      - timeout on preparing PVB
      - fail to patch dynamic PV
  cause: The data mover restores each snapshot to a temporary claim and mounts it in a pod, within 30 minutes. The claim stayed Pending or the pod was not scheduled. CephFS clones often take longer, since they copy every file. A transfer is also cancelled when its node agent restarts or its pod is evicted.
  checks:
    - During a run, `oc get datauploads,datadownloads,pvc,pods -n openshift-adp`, and describe what is Pending.
  steps:
    - text: 'Mend that. For CephFS, set `readOnly: true` and `spcNoRelabeling: true` for its class under the DataProtectionApplication''s `configuration.nodeAgent.backupPVC`, or raise `dataMoverPrepareTimeout` there.'
      hazards: [restarts]
    - When restoring to a `WaitForFirstConsumer` class, include the pods that use the claim.

- id: guide-velero-operation-timeout
  kind: guide
  product: oadp
  title: Velero's volume transfer takes longer than its timeout
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/oadp-timeouts.html
  errors:
    vmware-tanzu/velero:
      - timed out waiting for all PodVolumeBackups to complete
      - timed out waiting for all PodVolumeRestores to complete
      - Asynchronous action timed out
      - timed out waiting for fs backup to complete
  cause: The volumes were not copied within the limit, four hours by default. They are large, or one transfer never began. A restore cannot begin until its pod is scheduled and its `restore-wait` container runs.
  checks:
    - '`oc get podvolumebackups,podvolumerestores,datauploads,datadownloads -n openshift-adp` shows the progress of each.'
  steps:
    - If one never started, mend its pod or that node's agent.
    - text: If they progress, raise `configuration.nodeAgent.timeout` in the DataProtectionApplication, or `spec.itemOperationTimeout` in the Backup or Restore for the data mover.
      hazards: [restarts]

- id: guide-velero-repository-missing
  kind: guide
  product: oadp
  title: Velero's backup repository is no longer in the bucket
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/restic-issues.html
  errors:
    kopia/kopia:
      - repository not initialized in the provided storage
      - error to connect backup repo <x> BLOB not found
    restic/restic:
      - Is there a repository at the following location
      - 'Fatal: unable to open config file: Stat'
    vmware-tanzu/velero:
      - backup repository is not ready
      - failed to wait BackupRepository
  cause: The BackupRepository object points at a Kopia or Restic repository that Velero cannot open. Usually the bucket was emptied, its prefix changed, or a lifecycle rule removed files.
  checks:
    - '`oc get backuprepositories.velero.io -n openshift-adp -o yaml` has the reason in `status.message`.'
  steps:
    - If it is a network or credentials error, mend the storage location. Remove any expiry rule from the bucket.
    - text: Otherwise run `oc delete backuprepositories.velero.io <name> -n openshift-adp`. That removes nothing from the bucket, and the next backup connects or initializes anew. Backups whose data is gone cannot be restored.
      hazards: [deletes]
  cases:
    - title: Velero's repository password is not the one that the repository was created with
      url: https://velero.io/docs/main/file-system-backup/
      errors:
        kopia/kopia:
          - unable to create format manager <x> invalid repository password
        restic/restic:
          - wrong password or no key found
      cause: The secret `velero-repo-credentials` was changed, or differs from the source cluster's.
      checks:
        - Compare its `repository-password` with the cluster that wrote the backups.
      steps:
        - text: 'Save the present password first: one serves all repositories, and any made with it become unreadable. Put the original back while no backup runs, and restart Velero and the node agents. Without the original, those backups cannot be read: use a new prefix for new ones.'
          hazards: [restarts]
    - title: A stale lock blocks Velero's Restic repository
      errors:
        restic/restic:
          - repository is already locked
          - unable to create lock in backend
      cause: A Restic process was killed while it held the lock, or another cluster uses the same repository.
      checks:
        - The message gives the lock's holder and age.
      steps:
        - 'Wait: Velero removes stale locks every few minutes. Make sure that only one cluster writes to this location, and move to Kopia.'
    - title: Velero's backup repository gets no usable credentials
      when:
        - error to get repo credentials
        - no EC2 IMDS role found
        - NoCredentialProviders
        - InvalidAccessKeyId
        - SignatureDoesNotMatch
        - Access Denied
      cause: Kopia and Restic open the bucket with their own client, not through the plugin. The location's secret lacks the profile that it names, has a wrong key, or uses a login method that only the plugin supports.
      checks:
        - '`oc get backuprepositories.velero.io -n openshift-adp -o yaml` has the reason in `status.message`.'
      steps:
        - Give the location a `credential` whose file has that profile, or `[default]`, with keys that may read and write the whole prefix. Then back up again.
    - title: Kopia cannot write its configuration or cache in Velero's pod
      url: https://velero.io/docs/main/file-system-backup/
      errors:
        kopia/kopia:
          - 'mkdir <x> udmrepo: read-only file system'
          - 'mkdir <x> udmrepo: permission denied'
          - unable to create cache directory <x> kopia
      cause: Kopia keeps files in `udmrepo` and `.cache` under the home directory. The pod has a read-only root file system, or runs as a user without a writable home.
      checks:
        - Read the security context and `HOME` of the Velero and node agent pods.
      steps:
        - text: Use OADP, which provides these directories. Otherwise mount an `emptyDir` at both paths, or set `HOME` to a writable volume.
          hazards: [restarts]

- id: guide-velero-maintenance-failed
  kind: guide
  role: wrapper
  product: oadp
  title: Kopia's repository maintenance fails or fills the node's disk
  url: https://velero.io/docs/main/repository-maintenance/
  errors:
    vmware-tanzu/velero:
      - error to prune backup repo
      - failed to prune repo <x> velero
      - error to maintain repo
    kopia/kopia:
      - maintenance must be run by designated user
      - kopia <x> cache <x> no space left on device
  cause: Maintenance jobs remove the data of deleted backups. They fail when they run out of memory or cache space, or when someone's `kopia` client has taken over the repository's ownership. The bucket then keeps growing.
  checks:
    - '`oc get jobs,pods -n openshift-adp`, the failed job''s log, and `status.recentMaintenance` of the BackupRepository.'
  steps:
    - text: Raise the resources under the DataProtectionApplication's `configuration.repositoryMaintenance`, and bound the cache with `nodeAgent.cacheLimitMB` (OADP 1.5). Do it while no backup runs, since Velero and its agents restart.
      hazards: [restarts]
    - For the ownership error, run `kopia maintenance set --owner=default@default` on that repository.

- id: guide-velero-volume-backup-failed
  kind: guide
  role: wrapper
  product: oadp
  title: Velero cannot read a volume's files
  url: https://velero.io/docs/main/file-system-backup/
  errors:
    vmware-tanzu/velero:
      - pod volume backup failed
      - data path backup failed
      - Failed to run kopia backup
      - error running restic backup
      - pod volume backup canceled
  cause: The node agent failed while copying a volume. Files changed or vanished under it, the pod went away, or the connection to the bucket broke. The rest of the message says which.
  checks:
    - '`oc get podvolumebackups,datauploads -n openshift-adp -o yaml` has each `status.message`. Read that node''s `node-agent` log.'
  steps:
    - Back up again. Exclude scratch volumes with the pod annotation `backup.velero.io/backup-volumes-excludes`, and use CSI snapshots for busy data.
  cases:
    - title: Velero's node agent is denied access to the volume's files
      url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/restic-issues.html
      when:
        - permission denied
      errors:
        vmware-tanzu/velero:
          - pod volume backup failed <x> permission denied
          - data path backup failed <x> permission denied
          - 'fork/exec /usr/bin/restic: permission denied'
      cause: The agent runs as root, which an NFS export with `root_squash` maps to nobody. A read-only data mover volume can be denied by SELinux too.
      checks:
        - Check the export's options and the files' group.
      steps:
        - text: 'Make the files readable by a group, and add its ID to `configuration.nodeAgent.supplementalGroups` in the DataProtectionApplication. For a read-only `backupPVC`, set `spcNoRelabeling: true`.'
          hazards: [restarts]
    - title: Velero's node agent cannot find the volume's directory on the node
      errors:
        vmware-tanzu/velero:
          - error identifying unique volume path on host
          - 'expected one matching path: /host_pods'
          - unexpected directory structure for host-pods volume
      cause: The pod had finished or was deleted, so its volume was no longer mounted. If every volume fails, the kubelet's directory is not where the agent expects it.
      checks:
        - '`oc get pod <pod> -n <namespace>`'
      steps:
        - text: Exclude short-lived pods with the label `velero.io/exclude-from-backup=true`; their volumes' files are then not saved. For another kubelet directory, set `FS_PV_HOSTPATH` in the OADP Subscription's environment.
          hazards: [restarts]

- id: guide-velero-volume-restore-failed
  kind: guide
  role: wrapper
  product: oadp
  title: Velero cannot write a volume's files back
  url: https://velero.io/docs/main/file-system-backup/
  errors:
    vmware-tanzu/velero:
      - pod volume restore failed
      - data path restore failed
      - Failed to run kopia restore
  cause: The node agent failed while filling the new volume. It is too small, the storage refuses to change owners, as NFS with `root_squash` does, or the snapshot is gone from the repository.
  checks:
    - '`oc get podvolumerestores,datadownloads -n openshift-adp -o yaml` has each `status.message`.'
  steps:
    - 'For `no space left`, restore into a larger claim, or set `uploaderConfig.writeSparseFiles: true` in the Restore. For `operation not permitted`, map to another storage class, or allow root on the export for the restore alone.'
  cases:
    - title: The storage does not let Velero set the restored files' owners
      when:
        - operation not permitted
      errors:
        vmware-tanzu/velero:
          - pod volume restore failed <x> chown <x> operation not permitted
          - data path restore failed <x> chown <x> operation not permitted
          - Failed to run kopia restore <x> operation not permitted
      cause: The node agent restores owners and modes as root. NFS with `root_squash`, EFS access points and SMB shares refuse that.
      checks:
        - Read the target storage class and its export options.
      steps:
        - Restore to a class that allows it, with the `change-storage-class` ConfigMap, or allow root on the export (`no_root_squash`) for the restore alone.
    - title: The volume's snapshot is not in the backup repository
      errors:
        vmware-tanzu/velero:
          - Unable to load snapshot <id> snapshot not found
      cause: The repository does not have this snapshot. The location has another bucket or prefix than the backup's, the repository was emptied and created again, or this cluster's view of it is out of date.
      checks:
        - Compare both clusters' storage locations, and read the bucket's lifecycle rules.
      steps:
        - 'Restore through a location that has the original bucket and prefix and `accessMode: ReadOnly`. Add it as a second one: if you repoint the location that this cluster backs up to, its own backups drop out of the list and expiry deletes from the original bucket. If the data was removed, use another backup.'

- id: guide-velero-volume-skipped
  kind: guide
  product: oadp
  title: Velero saved the volume's object but not its data
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/backing_up_and_restoring/oadp-backing-up-pvs-csi-doc.html
  errors:
    vmware-tanzu/velero:
      - Persistent volume is not a supported volume type for
      - is a hostPath volume which is not supported for pod volume backup
      - No volume ID returned by volume snapshotter for persistent volume
      - Block volumes are not supported for fs backup
      - Skipping PVC <name> associated PV <name> is not a CSI volume
      - is declared in pod <name> but not mounted by any container
  cause: This method does not cover the volume. If no other method did, a restore brings back an empty volume although the backup says Completed. File system backup skips `hostPath` and block volumes, and claims that no running pod mounts.
  checks:
    - '`oc exec -n openshift-adp deploy/velero -c velero -- ./velero backup describe <backup> --details` lists how each volume was saved.'
  steps:
    - text: 'For CSI volumes, add `csi` to `defaultPlugins` and label a VolumeSnapshotClass. For others, set `defaultVolumesToFsBackup: true` in the Backup. Then test a restore.'
      hazards: [restarts]
  cases:
    - title: A claim in the backup is not bound to a volume
      errors:
        vmware-tanzu/velero:
          - has no volume backing this claim
          - is in phase Pending and is not bound to a volume
      cause: The claim is Pending, often because its class waits for a first consumer, so there is nothing to snapshot. The backup ends PartiallyFailed, but no data is missing.
      checks:
        - '`oc get pvc -n <namespace>`'
      steps:
        - Let a pod bind the claim, or label it `velero.io/exclude-from-backup=true`. Remove that label once it holds data.

- id: guide-velero-restore-exists
  kind: guide
  role: side-remark
  product: oadp
  title: Velero did not restore objects that already exist
  url: https://velero.io/docs/main/restore-reference/
  errors:
    vmware-tanzu/velero:
      - 'already exists. Warning: the in-cluster version is different than the backed-up version'
      - could not restore, <kind> already exists
      - already exists in the cluster and is the same as the backed up version
  cause: Velero never overwrites by default. For `kube-root-ca.crt`, default service accounts and role bindings, this warning is harmless. For a claim, it means that the data was not restored.
  checks:
    - '`oc exec -n openshift-adp deploy/velero -c velero -- ./velero restore describe <restore>` lists them.'
  steps:
    - If only such default objects are listed, do nothing. To get a claim's data back, restore into another namespace with `namespaceMapping`. The copy starts at once, with the same credentials and scheduled jobs.
    - text: '`existingResourcePolicy: update` overwrites the live objects, Secrets included, with their older copies, and can roll workloads. It restores no volume data.'
      hazards: [deletes, restarts]

- id: guide-velero-restore-refused
  kind: guide
  role: wrapper
  product: oadp
  title: The API server refuses an object that Velero restores
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/restoring-workarounds-for-velero-backups-that-use-admission-webhooks.html
  errors:
    vmware-tanzu/velero:
      - 'resource restore error: error restoring'
      - Velero <x> error restoring <x> admission webhook <x> denied the request
      - error restoring <x> the server could not find the requested resource
      - error preparing persistentvolumeclaims
  cause: 'The target cluster rejects the object: its CRD or operator is missing, a webhook denies it or is not running yet, or a node port is taken. The restore ends PartiallyFailed.'
  checks:
    - '`oc exec -n openshift-adp deploy/velero -c velero -- ./velero restore describe <restore>` gives each reason.'
  steps:
    - Install the operators first, and exclude objects that they generate with `excludedResources`. Then run a new Restore, which skips what exists.
  cases:
    - title: Restored pods are refused by pod security, because their SCC is not there yet
      url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/restic-issues.html
      when:
        - violates PodSecurity
        - unable to validate against any security context constraint
      errors:
        vmware-tanzu/velero:
          - 'error restoring pods <x> is forbidden: violates PodSecurity'
          - error restoring pods <x> unable to validate against any security context constraint
      cause: The pod needs an SCC or a namespace label that the target lacks when the pod is restored.
      checks:
        - Compare the pod's `openshift.io/scc` annotation with `oc get scc` on the target.
      steps:
        - Create that SCC and its role binding first, or include SCCs in the backup, and restore again.
    - title: Velero cannot restore OpenShift's generated role bindings
      errors:
        vmware-tanzu/velero:
          - error restoring rolebindings.authorization.openshift.io
          - error restoring clusterrolebindings.authorization.openshift.io
      cause: OpenShift serves each role binding twice, under `authorization.openshift.io` and `rbac.authorization.k8s.io`, and creates the `system:` ones itself. Restoring the first form can fail though the binding is there.
      checks:
        - '`oc get rolebindings -n <namespace>` shows whether any is really missing.'
      steps:
        - Add `rolebindings.authorization.openshift.io` and `roles.authorization.openshift.io` to `excludedResources`, and enable OADP's `openshift` plugin.
    - title: The restore finds no record of the volume's moved data
      errors:
        vmware-tanzu/velero:
          - no DataUpload result cm found
          - fail get DataUploadResult for restore
      cause: The restore needs the backup's DataUpload for that claim. The upload failed, a resource filter or label selector left it out, or Velero runs in another namespace than on the source cluster.
      checks:
        - '`oc exec -n openshift-adp deploy/velero -c velero -- ./velero backup describe <backup> --details` must show that upload as Completed.'
      steps:
        - Restore a backup whose upload completed, without filters that leave out `datauploads`. Install Velero in a namespace of the same name on both clusters.

- id: guide-velero-hook-failed
  kind: guide
  role: wrapper
  product: oadp
  title: A Velero backup or restore hook failed
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/backing_up_and_restoring/oadp-creating-backup-hooks-doc.html
  errors:
    vmware-tanzu/velero:
      - Error executing hook <x> hookPhase
      - hookPhase=pre <x> command terminated with exit code
  cause: 'The hook''s command exited with an error, ran past its 30 seconds, or named a container that is not running. With `onError: Fail`, the pod''s backup stops. Commands do not run in a shell.'
  checks:
    - '`oc exec -n openshift-adp deploy/velero -c velero -- ./velero backup logs <backup> | grep -i hook` shows its output.'
  steps:
    - Try the command with `oc exec`. Correct the container, wrap it in `/bin/sh -c`, or raise the hook's timeout. If a pre hook froze or locked something, check that it was released.
  cases:
    - title: The hook that freezes a VM's file systems failed
      when:
        - virt-freezer
      errors:
        kubevirt/kubevirt:
          - Error executing hook <x> virt-freezer
      cause: KubeVirt adds a freeze hook to every launcher pod. It fails when the VM is paused, or its guest agent is absent or cannot freeze a file system.
      checks:
        - '`oc get vmi <vm> -n <namespace> -o jsonpath=''{.status.conditions}''` shows `AgentConnected` and `Paused`.'
      steps:
        - Get `qemu-guest-agent` running in the guest, unpause the VM, and back up again. A stopped VM needs no freeze.

- id: guide-velero-partially-failed
  kind: guide
  role: wrapper
  product: oadp
  title: A Velero backup or restore finished with errors in some items
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/backup-and-restore-cr-issues.html
  errors:
    vmware-tanzu/velero:
      - 'Backup completed with status: PartiallyFailed'
      - 'Restore completed with status: PartiallyFailed'
      - 'Phase: PartiallyFailed <x> velero'
      - velero <x> PartiallyFailed
      - Error backing up item <x> backup <x> error
      - Error backing up item <x> velero
      - WaitingForPluginOperationsPartiallyFailed
      - FinalizingPartiallyFailed
  cause: At least one object or volume failed, and the rest was processed. The usual causes are a missing snapshot class, an absent node agent and a failed hook. Do not rely on it until you know what is missing.
  checks:
    - '`oc exec -n openshift-adp deploy/velero -c velero -- ./velero backup logs <backup> | grep level=error`, or `restore logs`. Paste the first error here.'
  steps:
    - Mend that item or exclude it, and create a new Backup or Restore.
  cases:
    - title: A pod in the backup names a claim that does not exist
      errors:
        vmware-tanzu/velero:
          - error getting persistent volume claim for volume <x> not found
      cause: A finished or Pending pod still refers to a claim that was deleted. The other volumes were saved.
      checks:
        - The error's line names the pod.
      steps:
        - text: Delete that pod if it is not needed, or label it `velero.io/exclude-from-backup=true`.
          hazards: [deletes]

- id: guide-velero-download-failed
  kind: guide
  product: oadp
  title: The velero client cannot download logs or details from the bucket
  url: https://velero.io/docs/main/troubleshooting/
  errors:
    vmware-tanzu/velero:
      - error getting backup resource list
      - error getting backup volume info
      - 'error getting warnings: <x> X-Amz-Algorithm'
      - download request download url timeout
      - 'error getting errors: <x> X-Amz-Algorithm'
      - 'velero <x> logs.gz <x> dial tcp: lookup <host> no such host'
  cause: The client fetches these straight from object storage by a signed URL. Your machine cannot resolve an in-cluster endpoint, or does not trust its certificate. The backup itself may be fine.
  checks:
    - '`oc get backups.velero.io <backup> -n openshift-adp -o yaml` shows the real phase.'
  steps:
    - 'Run the client in the pod: `oc exec -n openshift-adp deploy/velero -c velero -- ./velero backup describe <backup> --details`. Or set `publicUrl` in the location''s `config`, and pass `--cacert`.'
  cases:
    - title: The backup or restore has no log in the bucket
      errors:
        vmware-tanzu/velero:
          - 'velero <x> An error occurred: file not found'
          - 'error getting operation info: file not found'
      cause: Velero uploads the log only when a run ends. This one failed validation, was cut off by a restart of Velero, or could not write to the bucket.
      checks:
        - '`oc get backups.velero.io,restores.velero.io -n openshift-adp -o yaml` has `failureReason` and `validationErrors`.'
      steps:
        - Read `oc logs deploy/velero -n openshift-adp`, also with `--previous`, and paste its first error here.

- id: guide-velero-backup-name-taken
  kind: guide
  product: oadp
  title: A backup of that name is already in the bucket
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/backing_up_and_restoring/oadp-deleting-backups.html
  errors:
    vmware-tanzu/velero:
      - backup already exists in object storage
  cause: Deleting a Backup with `oc delete` leaves its files in the bucket, and Velero syncs it back. Another cluster may also write to the same prefix.
  checks:
    - '`oc get backups.velero.io -n openshift-adp`'
  steps:
    - Use a new name.
    - text: To remove a backup with its snapshots and files, run `oc exec -n openshift-adp deploy/velero -c velero -- ./velero backup delete <backup> --confirm`. That destroys the earlier backup, which may be another cluster's.
      hazards: [deletes]
  tasks:
    - delete a Velero backup
    - remove an OADP backup from object storage

- id: guide-velero-backup-not-found
  kind: guide
  product: oadp
  title: Velero cannot find the backup to restore
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/oadp-advanced-topics/oadp-backing-up-data-one-cluster-restoring-another-cluster.html
  errors:
    vmware-tanzu/velero:
      - 'Error retrieving backup: <x> not found'
      - backups.velero.io <name> not found
      - No completed backups found for schedule
      - Either a backup or schedule must be specified as a source for the restore
  cause: The backup has expired (after 30 days by default), has not been synced from the bucket yet, or is looked for in the wrong namespace. The client's default is `velero`, while OADP uses `openshift-adp`.
  checks:
    - '`oc get backups.velero.io,backupstoragelocations.velero.io -n openshift-adp`'
  steps:
    - 'Pass `-n openshift-adp`, and create the Restore there. On another cluster, use the same bucket and prefix with `accessMode: ReadOnly`, so that it cannot delete or maintain those backups, and wait a minute for the sync.'
  cases:
    - title: The command asked for another kind of Backup, or looked in the wrong namespace
      errors:
        kubernetes/kubernetes:
          - backups.config.openshift.io <name> not found
          - 'An error occurred: deployments.apps "velero" not found'
          - the server could not find the requested resource (get backups.velero.io)
      cause: Several APIs have a kind named Backup, so `oc get backup` may not mean Velero's. The `velero` client looks in the namespace `velero`, while OADP uses `openshift-adp`.
      checks:
        - '`oc api-resources | grep -i backup`'
      steps:
        - Write `backups.velero.io` in full, and pass `-n openshift-adp`.

- id: guide-velero-plugin-missing
  kind: guide
  product: oadp
  title: Velero lacks a plugin that the location or backup needs, or has one twice
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/oadp-features-plugins.html
  errors:
    vmware-tanzu/velero:
      - unable to locate <kind> plugin named velero.io
      - unable to register plugin <x> because another plugin is already registered for this kind and name
    hashicorp/go-plugin:
      - velero <x> Unrecognized remote plugin message
      - Incompatible API version with plugin <x> velero
  cause: The location's `provider` has no plugin installed. A duplicate comes from adding the separate CSI plugin, which is built in from Velero 1.14 (OADP 1.4).
  checks:
    - '`oc get dpa -n openshift-adp -o jsonpath=''{..configuration.velero}''`'
  steps:
    - text: Add `aws`, `azure` or `gcp` to `defaultPlugins`, and remove `velero-plugin-for-csi` from `customPlugins`. Any S3 store uses `aws`. Velero restarts, which fails any running backup.
      hazards: [restarts]
    - A custom plugin's image must be built for this Velero version and the node's architecture.

- id: guide-velero-crds-outdated
  kind: guide
  product: oadp
  title: Velero's custom resource definitions are missing or from another version
  url: https://velero.io/docs/main/troubleshooting/
  errors:
    vmware-tanzu/velero:
      - not found in Velero API group
      - Velero custom resources not found
      - no matches for kind "DataUpload" in version "velero.io/v2alpha1"
      - velero <x> no matches for kind "VolumeSnapshotClass" in version "snapshot.storage.k8s.io/v1beta1"
  cause: The CRDs are cluster-wide, and do not match this server. Another Velero, MTC or backup product installed its own version, or an update skipped them.
  checks:
    - '`oc get csv -A | grep -iE ''oadp|mtc''` and `oc get crd | grep velero.io`.'
  steps:
    - Bring every Velero installation on the cluster to one version. Outside OADP, run `velero install --crds-only --dry-run -o yaml | oc apply -f -`. Do not delete the CRDs.

- id: guide-velero-volume-region
  kind: guide
  product: oadp
  title: Velero looks for the cloud volume in the wrong region
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/troubleshooting/backup-and-restore-cr-issues.html
  errors:
    vmware-tanzu/velero:
      - error getting volume info <x> InvalidVolume.NotFound
      - error taking snapshot of volume
  cause: A native cloud snapshot failed. The snapshot location's region or resource group is not the volume's, or its credentials may not create snapshots.
  checks:
    - '`oc get volumesnapshotlocations.velero.io -n openshift-adp -o yaml`'
  steps:
    - text: Correct `spec.snapshotLocations` in the DataProtectionApplication, or use CSI snapshots. Then back up again.
      hazards: [restarts]

- id: guide-velero-restore-wait
  kind: guide
  product: oadp
  title: A restored pod waits in its init container for Velero to fill its volume
  url: https://velero.io/docs/main/file-system-backup/
  errors:
    vmware-tanzu/velero:
      - The filesystem restore done file <path> is not found yet
      - 'Not found: /restores/ <x> .velero'
      - restore-wait <x> Init:0/1
      - /restores/ <x> .velero <x> permission denied
  cause: The `restore-wait` container holds the pod until the node agent has restored the files. That is normal during the transfer. It waits for ever if the transfer failed or never began.
  checks:
    - '`oc get podvolumerestores -n openshift-adp` shows the phase and bytes, and `oc get pods -n openshift-adp -l name=node-agent -o wide` whether its node has an agent.'
  steps:
    - Wait while the bytes grow. Otherwise mend the agent and restore into a new namespace, where the copy starts with the same credentials and scheduled jobs. Removing the init container starts the application on incomplete data.
    - For `permission denied`, the helper runs as another user than the volume's owner. Set its `securityContext` in the `fs-restore-action-config` ConfigMap.

- id: guide-velero-filters-invalid
  kind: guide
  product: oadp
  title: The backup's or restore's filters contradict each other
  url: https://velero.io/docs/main/resource-filtering/
  errors:
    vmware-tanzu/velero:
      - Invalid included/excluded namespace lists
      - Invalid included/excluded resource lists
      - are old filter parameters
      - are non-restorable resources
      - encountered labelSelector as well as orLabelSelectors in backup spec
  cause: It failed validation and did not run. A name is both included and excluded, old and new filter fields are mixed, or a namespace is not valid or does not exist.
  checks:
    - '`oc get backups.velero.io,restores.velero.io -n openshift-adp -o yaml` has `status.validationErrors`.'
  steps:
    - Correct the filters, and create it again under a new name.

- id: guide-oadp-vm-backup
  kind: guide
  product: oadp
  title: OADP will not back up a VM without its instance, pod or disks
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/installing/installing-oadp-kubevirt.html
  errors:
    kubevirt/kubevirt-velero-plugin:
      - VM cannot be safely backed up
      - VM would not be restored correctly
      - VM is running but launcher pod is not included in the backup
      - VMI owned by a VM and the VM is not included in the backup
  cause: The KubeVirt plugin refuses a backup that could not be restored consistently. The filters leave out the VM's instance, launcher pod, DataVolumes or claims, or the VM is starting or stopping.
  checks:
    - Read the Backup's resource filters and label selector, and `oc get vm -n <namespace>`.
  steps:
    - Include all of these, or the whole namespace, and back up while the VM is running or stopped. Use CSI snapshots or the data mover.
  tasks:
    - back up virtual machines with OADP
    - back up a KubeVirt VM with Velero

- id: guide-velero-deletion-failed
  kind: guide
  product: oadp
  title: Velero cannot delete a backup
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/backing_up_and_restoring/oadp-deleting-backups.html
  errors:
    vmware-tanzu/velero:
      - cannot delete backup because backup storage location
      - error to ensure repo <x> skip deleting PVB snapshots
      - Unable to download tarball for backup
  cause: Deletion needs the backup's storage location to exist, be Available and be writable. Object lock on the bucket also blocks it.
  checks:
    - '`oc get deletebackuprequests.velero.io -n openshift-adp -o yaml` has the errors.'
  steps:
    - text: 'Mend the location, and request the deletion again. Leave a read-only location as it is, and delete from the cluster that writes to it: once writable, this cluster also deletes every expired backup there. Kopia frees the space only in later maintenance runs.'
      hazards: [deletes]

- id: guide-oadp-image-backup
  kind: guide
  product: oadp
  title: OADP cannot copy an image stream's images
  errors:
    openshift/openshift-velero-plugin:
      - '[imagecopy] Error copying image'
      - error executing custom action (groupResource=imagestreams.image.openshift.io
  cause: OADP copies internal registry images to the bucket with its own S3 client. That fails if the internal registry is absent, or the store's CA, region or secret does not suit it.
  checks:
    - '`oc logs deploy/velero -n openshift-adp | grep imagecopy`'
  steps:
    - text: 'If the images are rebuilt or kept elsewhere, set `spec.backupImages: false` in the DataProtectionApplication. They are then in no backup. Otherwise correct what the log names.'
      hazards: [restarts]

- id: guide-oadp-back-up-application
  kind: guide
  product: oadp
  title: Backing up and restoring a namespace with OADP
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/backing_up_and_restoring/oadp-creating-backup-cr.html
  cause: A Backup saves a namespace's objects to the bucket. Its CSI snapshots stay on the same storage unless the data mover copies them out. OADP does not back up etcd.
  checks:
    - '`oc get backupstoragelocations.velero.io -n openshift-adp` must show Available.'
  steps:
    - 'Create a `Backup` (`velero.io/v1`) in `openshift-adp` with `includedNamespaces`, and `snapshotMoveData: true` if the node agent is enabled. A `Schedule` repeats it.'
    - To restore, create a `Restore` with `backupName`. Existing objects are skipped, so use `namespaceMapping` to restore beside them. The copy starts at once, with the same credentials and scheduled jobs.
  tasks:
    - back up a namespace with OADP
    - restore an application from a Velero backup
    - schedule backups with OADP
    - back up persistent volumes with Velero

- id: guide-velero-upload-refused
  kind: guide
  role: wrapper
  product: oadp
  title: Velero cannot write the backup to its bucket
  errors:
    vmware-tanzu/velero:
      - Error uploading log file <x> error putting object
      - error uploading backup json
      - 'rpc error: code = Unknown desc = error putting object'
  cause: The location can be listed, so it shows Available, but an upload fails and the backup ends Failed without logs. With an S3-compatible store, the usual cause is the checksum that the AWS plugin sends.
  checks:
    - '`oc logs deploy/velero -n openshift-adp | grep ''error putting object''` ends with the store''s own error.'
  steps:
    - text: 'For a store other than AWS, set `checksumAlgorithm: ""` in the location''s `config` in the DataProtectionApplication. Check its free space and any proxy''s size limit.'
      hazards: [restarts]
  cases:
    - title: The bucket's object lock stops Velero from updating a backup
      when:
        - OperationAborted
        - retentionPolicyNotMet
        - Object Lock
        - BlobImmutableDueToPolicy
      cause: Velero rewrites a backup's metadata when it finalizes it. A retention or immutability policy without versioning refuses that, and the backup stays Finalizing.
      checks:
        - Read the bucket's object lock, retention and versioning settings.
      steps:
        - Use a bucket with versioning, where a write makes a new version, or one without immutability.
    - title: Velero may list the bucket but not write to it
      when:
        - AccessDenied
        - AuthorizationPermissionMismatch
        - storage.objects.create
      errors:
        vmware-tanzu/velero-plugin-for-aws:
          - 'error putting object <x> api error AccessDenied: Access Denied'
      cause: The credentials lack `s3:PutObject` under the prefix, or the bucket's policy demands an encryption header or KMS key.
      checks:
        - Upload a file under the same prefix with the same keys.
      steps:
        - Allow `PutObject`, `DeleteObject`, `AbortMultipartUpload` and `ListMultipartUploadParts`, and the use of the bucket's KMS key.
        - text: If the policy demands encryption, set `serverSideEncryption` or `kmsKeyId` in the location's `config`.
          hazards: [restarts]

- id: guide-velero-watch-not-allowed
  kind: guide
  role: side-remark
  product: oadp
  title: Velero logs that it cannot watch OpenShift's role bindings during a restore
  errors:
    vmware-tanzu/velero:
      - Failed to watch authorization.openshift.io <x> the server does not allow this method on the requested resource
      - 'Failed to watch *unstructured.Unstructured: the server does not allow this method on the requested resource'
  cause: The restore's informer cache tries to watch every kind, and some of OpenShift's APIs have no watch. This is harmless, and no RBAC fault. A restore that hangs has another cause.
  checks:
    - '`oc get podvolumerestores,datadownloads -n openshift-adp` shows what a restore is waiting for.'
  steps:
    - text: 'Ignore it, or set `spec.configuration.velero.disableInformerCache: true` in the DataProtectionApplication while no backup or restore runs.'
      hazards: [restarts]

- id: guide-oadp-deploymentconfig-restore
  kind: guide
  product: oadp
  title: Restored DeploymentConfigs stay at zero replicas until a script is run
  url: https://docs.okd.io/latest/backup_and_restore/application_backup_and_restore/backing_up_and_restoring/restoring-applications.html
  cause: A DeploymentConfig would replace its restored pods before their volumes are filled. OADP therefore restores it with no replicas, and its pods detached from it.
  checks:
    - '`oc get dc,pods -n <namespace> --show-labels` shows OADP''s labels.'
  steps:
    - text: Once the restore has completed, run `dc-post-restore.sh <restore>` from OADP's documentation. It deletes the detached pods and scales the DeploymentConfigs up again.
      hazards: [deletes, restarts]
  tasks:
    - restore a DeploymentConfig with OADP
    - scale up DeploymentConfigs after a Velero restore
    - run the dc-post-restore script
