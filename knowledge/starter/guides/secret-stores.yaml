- id: guide-eso-sync-failed
  kind: guide
  role: wrapper
  product: external-secrets
  title: External Secrets cannot read the secret from the provider
  errors:
    external-secrets/external-secrets:
      - could not get secret data from provider
      - SecretSyncedError
      - error processing spec.data
  cause: The key or property does not exist, or the store's identity may not read it. The condition hides the provider's answer, which is in the events.
  checks:
    - '`oc describe externalsecret <name> -n <namespace>` shows it.'
  steps:
    - Correct `remoteRef` or the provider's policy, then run `oc annotate externalsecret <name> -n <namespace> force-sync=$(date +%s) --overwrite`.
  cases:
    - title: The provider has no secret at that key
      errors:
        external-secrets/external-secrets:
          - 'error processing spec.data <key> err: Secret does not exist'
          - 'error retrieving secret at <key> err: Secret does not exist'
          - cannot find secret data for key
      cause: '`remoteRef.key` or `property` is wrong. For Vault, the key is relative to the store''s `path`, and the store''s `version` must match the KV engine''s.'
      steps:
        - Correct the key, property, region or version. It syncs again by itself.
    - title: AWS denies access to the secret or parameter
      errors:
        aws:
          - 'is not authorized to perform: secretsmanager:GetSecretValue'
          - 'is not authorized to perform: ssm:GetParameter'
          - error processing spec.data <key> AccessDeniedException
      cause: The role or user in the message lacks the right to read that secret or to use its KMS key.
      steps:
        - Allow it secretsmanager:GetSecretValue and DescribeSecret (or ssm:GetParameter) on the ARN, which ends in six random characters, and kms:Decrypt. If it is the wrong identity, correct the store's `auth`.
    - title: Azure Key Vault denies access to the secret
      errors:
        azure:
          - does not have secrets get permission on key vault
          - Microsoft.KeyVault/vaults/secrets/getSecret/action
          - Client address is not authorized and caller is not a trusted service
      cause: The identity has no right to read secrets, or the vault's firewall does not admit the cluster.
      steps:
        - Give it the Key Vault Secrets User role, or an access policy with Get, and allow the cluster's outbound address.
    - title: The provider's secret is not JSON
      errors:
        external-secrets/external-secrets:
          - error processing spec.dataFrom <detail> unable to unmarshal secret
          - unable to unmarshal secret from JSON
      cause: '`dataFrom.extract` and `property` need a value that is a JSON object, and this one is plain text.'
      steps:
        - Fetch it whole with `data` and a `remoteRef` without `property`, or store it as JSON.
    - title: External Secrets has no AWS credentials
      errors:
        external-secrets/external-secrets:
          - could not get provider client <detail> NoCredentialProviders
          - 'error processing spec.data <key> NoCredentialProviders: no valid providers in chain'
          - 'InvalidProviderConfig <detail> NoCredentialProviders: no valid providers in chain'
          - InvalidProviderConfig <detail> no EC2 IMDS role found
      cause: The store has no `auth`, and pods on OpenShift cannot use the node's role.
      steps:
        - Set `auth.jwt.serviceAccountRef` to an account annotated with `eks.amazonaws.com/role-arn`, or `auth.secretRef` to an access key.

- id: guide-eso-store-not-ready
  kind: guide
  role: wrapper
  product: external-secrets
  title: The SecretStore cannot log in to its provider
  errors:
    external-secrets/external-secrets:
      - SecretStore "<name>" is not ready
      - ClusterSecretStore "<name>" is not ready
      - the desired SecretStore <name> is not ready
      - InvalidProviderConfig
      - could not get provider client
      - could not validate provider
      - invalid vault credentials
      - SecretStore <detail> unable to validate store
      - unable to validate store <detail> SecretStore
  cause: The store's credentials, address or CA are wrong. In a ClusterSecretStore, each secret or service account reference needs a `namespace`.
  checks:
    - '`oc describe secretstore <name> -n <namespace>`, or `clustersecretstore`, shows the provider''s error in its events.'
  steps:
    - Correct the store's `auth`, `server` or `caProvider`. Its ExternalSecrets recover by themselves.
  cases:
    - title: External Secrets cannot reach the provider
      url: https://docs.okd.io/latest/security/external_secrets_operator/external-secrets-operator-config-net-policy.html
      errors:
        external-secrets/external-secrets:
          - unable to log in to auth method <detail> i/o timeout
          - unable to log in to auth method <detail> context deadline exceeded
          - could not get provider client <detail> i/o timeout
          - 'invalid vault credentials: context deadline exceeded'
          - InvalidProviderConfig <detail> context deadline exceeded
          - InvalidProviderConfig <detail> i/o timeout
      cause: The connection is dropped. Red Hat's operator denies its controller all outbound traffic to providers until you allow it.
      steps:
        - Add an egress rule for the provider under `spec.controllerConfig.networkPolicies` with `oc edit externalsecretsconfigs.operator.openshift.io cluster`. Otherwise check the firewall and proxy.
    - title: The ExternalSecret's store is missing or of another kind
      errors:
        external-secrets/external-secrets:
          - could not get SecretStore <name> not found
          - could not get ClusterSecretStore <name> not found
          - is not allowed from namespace <name> denied by spec.condition
      cause: '`secretStoreRef.kind` defaults to SecretStore, which must be in the same namespace. A ClusterSecretStore''s `conditions` can also exclude the namespace.'
      steps:
        - 'Set `kind: ClusterSecretStore`, correct the name, or add the namespace to the store''s `conditions`.'
    - title: External Secrets does not trust the provider's certificate
      errors:
        external-secrets/external-secrets:
          - 'unable to log in to auth method <detail> x509: certificate signed by unknown authority'
          - 'could not get provider client <detail> x509: certificate signed by unknown authority'
          - 'InvalidProviderConfig <detail> x509: certificate signed by unknown authority'
      cause: The provider has a private CA that the store does not name.
      steps:
        - Set the store's `caProvider` to a ConfigMap or Secret with the CA, with its `namespace` in a ClusterSecretStore, or put it in `caBundle`.
    - title: The store's reference has a wrong or missing namespace
      errors:
        external-secrets/external-secrets:
          - namespace should either be empty or match the namespace of the SecretStore
          - namespace not allowed with namespaced SecretStore
          - cluster scope requires namespace
          - cannot get Kubernetes secret "<name>" <detail> not found
      cause: A SecretStore reads credentials only in its own namespace. A ClusterSecretStore needs a `namespace` in each reference, or it looks in the ExternalSecret's.
      steps:
        - Put the credentials beside the SecretStore, or use a ClusterSecretStore and set `namespace` on each reference.
    - title: External Secrets may not request a token for the store's service account
      errors:
        kubernetes/kubernetes:
          - external-secrets" cannot create resource "serviceaccounts/token"
      cause: The store logs in with `serviceAccountRef`, and the controller's role was narrowed so that it cannot make tokens.
      steps:
        - Create a Role in that account's namespace with `create` on serviceaccounts/token, limited by `resourceNames`, and bind it to the controller's account.

- id: guide-eso-target
  kind: guide
  product: external-secrets
  title: External Secrets cannot write the target Secret
  errors:
    external-secrets/external-secrets:
      - target is owned by another ExternalSecret
      - failed to take ownership of target secret
      - could not update secret, target is immutable
      - secret will not be created due to CreationPolicy=Merge
  cause: 'Another controller owns the Secret, it is immutable, or `creationPolicy: Merge` finds none to merge into.'
  checks:
    - '`oc get secret <name> -n <namespace> -o jsonpath=''{.metadata.ownerReferences}''` shows the owner.'
  steps:
    - 'Use another `target.name`. To add keys to a Secret that something else makes, use `creationPolicy: Merge`; to create it, use `Owner`, which also deletes it with the ExternalSecret.'
  cases:
    - title: The ExternalSecret's template or keys are not valid
      errors:
        external-secrets/external-secrets:
          - 'could not apply template: could not execute template'
          - unable to execute template at key
          - unable to parse template at key
          - 'invalid secret keys (TIP: use rewrite or conversionStrategy to change keys)'
      cause: The template names a key that was not fetched, or a key has characters that are not allowed.
      steps:
        - Refer to each `secretKey` by its exact name, using `{{ index . "my-key" }}` for names with dashes. In a Helm chart, escape the braces. Clean keys with `rewrite`.
    - title: A PushSecret will not overwrite a secret that it did not create
      errors:
        external-secrets/external-secrets:
          - secret not managed by external-secrets
      cause: 'The provider''s secret exists without the `managed-by: external-secrets` tag or metadata.'
      steps:
        - text: Push to another key. Or, if nothing else writes that secret, add the tag; its value is then overwritten.
          hazards: [deletes]
    - title: The ExternalSecret fetches nothing
      errors:
        external-secrets/external-secrets:
          - either data or dataFrom should be specified
      cause: '`spec.data` and `spec.dataFrom` are both missing, often through wrong indentation or an empty Helm value.'
      steps:
        - Add one of them directly under `spec`.

- id: guide-eso-api-version
  kind: guide
  product: external-secrets
  title: The manifest's External Secrets API version is not served
  errors:
    kubernetes/kubernetes:
      - no matches for kind "<kind>" in version ... "external-secrets ... .io/v1beta1"
      - no matches for kind "<kind>" in version ... "external-secrets ... .io/v1"
  cause: Version 0.16 added `external-secrets.io/v1`, and 0.17 stopped serving v1beta1. Or the operator is not installed.
  checks:
    - '`oc api-resources --api-group=external-secrets.io` shows what is served.'
  steps:
    - 'Change the manifest''s apiVersion to that. Do not delete the CRDs: the Secrets that they own go with them.'
  cases:
    - title: External Secrets' webhook is not ready
      errors:
        kubernetes/kubernetes:
          - failed calling webhook "validate.<kind>.external-secrets ... .io"
          - 'failed calling webhook "validate.<kind>.external-secrets ... .io": failed to call webhook: Post <url> no endpoints available for service'
          - 'failed calling webhook "validate.<kind>.external-secrets ... .io": <request> x509: certificate signed by unknown authority'
          - conversion webhook for external-secrets.io/<version> failed
        external-secrets/external-secrets:
          - ca cert not yet ready
          - invalid certs. retrying
      cause: The webhook or its certificate controller is not running. The operator deploys them only once its own configuration resource exists.
      checks:
        - '`oc get pods -A | grep external-secrets` shows them.'
      steps:
        - Create the ExternalSecretsConfig named cluster (an OperatorConfig for the community operator), wait for the pods, and apply again.

- id: guide-vault-kubernetes-auth
  kind: guide
  product: vault
  title: Vault refuses the Kubernetes login
  url: https://developer.hashicorp.com/vault/docs/auth/kubernetes
  errors:
    hashicorp/vault:
      - '/login Code: 403. Errors: * permission denied'
      - 'Error making API request. URL: PUT <address>/v1/auth/<mount>/login ... Code: 403. Errors: <count> permission denied'
      - unable to log in with Kubernetes auth
      - error authenticating <request> auth/kubernetes/login
  cause: Vault could not review the pod's token. Its reviewer token has expired or lacks system:auth-delegator, `kubernetes_host` or the CA is wrong, or the client uses the wrong mount path or Vault namespace.
  checks:
    - Run `vault read auth/<mount>/config`. Vault's own log at debug level has the reason.
  steps:
    - 'Check the client''s mount path, and bind the reviewing account to system:auth-delegator. A mount serves one cluster: if its `kubernetes_host` is another''s, enable a new mount, since rewriting it locks that cluster out. Otherwise write the whole config again with this cluster''s API address and CA. If Vault runs in this cluster, leave out `token_reviewer_jwt` so that it uses its own fresh token.'
  cases:
    - title: The Vault role does not cover this service account
      errors:
        hashicorp/vault-plugin-auth-kubernetes:
          - service account name not authorized
          - 'Errors: * namespace not authorized'
          - 'Code: 400. Errors: * invalid role name'
          - 'invalid audience (aud) claim: audience claim does not match any expected audience'
      cause: The role is missing on that mount, or its bound accounts, namespaces or audience differ from the pod's.
      checks:
        - '`vault read auth/<mount>/role/<role>` shows them.'
      steps:
        - Add the account and namespace to the role, repeating the present ones because each list is replaced, and make the client ask for its audience.
    - title: Vault expects another token issuer
      errors:
        hashicorp/vault-plugin-auth-kubernetes:
          - claim "iss" is invalid
          - 'Errors: * invalid issuer (iss) claim'
      cause: The mount still validates the issuer, and the cluster's bound tokens have their own.
      steps:
        - Write `auth/<mount>/config` again with `disable_iss_validation=true`, repeating its other settings, since the write replaces them. `vault read` does not show `token_reviewer_jwt`, so have that token at hand if one is set, or every login on this mount can fail. The API server checks the issuer anyway.
    - title: The client does not trust Vault's certificate
      errors:
        hashicorp/vault:
          - 'error authenticating <request> auth/kubernetes/login": tls: failed to verify certificate: x509: certificate signed by unknown authority'
          - '/v1/sys/seal-status <detail> x509: certificate signed by unknown authority'
          - '/v1/auth/<mount>/login": x509: certificate signed by unknown authority'
      cause: Vault's CA is not known to the agent or the command.
      steps:
        - text: 'For the injector, add the annotations `vault.hashicorp.com/tls-secret` and `vault.hashicorp.com/ca-cert: /vault/tls/ca.crt`, which rolls the pods. For the command, set VAULT_CACERT.'
          hazards: [restarts]
    - title: The Vault agent cannot reach Vault
      errors:
        hashicorp/vault:
          - 'auth.handler: error authenticating: <detail> context deadline exceeded'
          - 'auth.handler: error authenticating: <detail> i/o timeout'
          - 'auth.handler: error authenticating: <detail> no such host'
      cause: The agent's login gets no answer, so the pod stays in Init. Vault's address is wrong or blocked, a mesh sidecar has not started yet, or Vault hangs on its call to the cluster's API.
      steps:
        - Check `vault.hashicorp.com/service`, and open the way from the pod to port 8200 and from Vault to the cluster's API.
        - text: 'In a mesh, add `vault.hashicorp.com/agent-init-first: "true"` to the pod template, which rolls the pods.'
          hazards: [restarts]

- id: guide-vault-policy
  kind: guide
  product: vault
  title: The Vault token's policy does not cover the path
  url: https://developer.hashicorp.com/vault/docs/concepts/policies
  errors:
    hashicorp/vault:
      - 'Error making API request <request> Code: 403. Errors: <count> permission denied'
      - preflight capability check returned 403
      - cannot read secret data from Vault <request> permission denied
      - 'Errors: * missing client token'
      - '2 errors occurred: * permission denied * invalid token'
      - 'vault.read(<path>): Error making API request <detail> permission denied'
  cause: The policy lacks the path, or the token has expired. With KV version 2, the policy's path must have `data/` after the mount.
  checks:
    - '`vault token capabilities <mount>/data/<path>` shows what the token may do.'
  steps:
    - Grant `read` on `<mount>/data/<path>` in a policy of the login role, and log in again. `vault policy write` replaces the whole policy, so start from `vault policy read`.
  cases:
    - title: The Vault path does not exist in this form
      errors:
        hashicorp/vault:
          - vault.read <detail> no secret exists at
          - vault <detail> no secret exists at
          - Invalid path for a versioned K/V secrets engine
          - 'Errors: * no handler for route'
        hashicorp/vault-secrets-operator:
          - empty response from Vault, path
      cause: The mount or path is wrong. Over the API and in agent templates, KV version 2 needs `data/` after the mount.
      steps:
        - Check with `vault secrets list -detailed`, and use `<mount>/data/<path>`.
        - 'In a VaultStaticSecret, set `type: kv-v2` and give `path` without the mount or `data/`.'

- id: guide-vault-sealed
  kind: guide
  product: vault
  title: Vault is sealed
  url: https://developer.hashicorp.com/vault/docs/concepts/seal
  errors:
    hashicorp/vault:
      - Vault is sealed
      - security barrier not initialized
      - seal configuration missing, not initialized
      - 'core: stored unseal keys are supported, but none were found'
  cause: Vault seals itself at each restart unless auto-unseal is set up, and its pod is not ready until it is unsealed. A new server must first be initialized, or joined to the others.
  checks:
    - '`oc exec <pod> -n <namespace> -- vault status` shows Initialized and Sealed.'
  steps:
    - Run `oc exec -it <pod> -n <namespace> -- vault operator unseal` with enough key shares, on each pod.
    - text: Only for a new installation, run `vault operator init` on one pod and keep its keys safe. If a Vault that held data says that it is not initialized, check its volume and do not initialize it.
      hazards: [prints-secret]
  cases:
    - title: Vault has no active node
      errors:
        hashicorp/vault:
          - local node not active but active cluster node not found
      cause: Too few Raft members are unsealed and in touch to elect a leader.
      steps:
        - Unseal a majority of the pods, and allow port 8201 between them. Keep their volumes.
    - title: A Vault pod cannot join the Raft cluster
      errors:
        hashicorp/vault:
          - failed to get raft challenge
          - 'core: failed to retry join raft cluster'
          - Error joining the node to the Raft cluster
      cause: The leader is not yet initialized and unsealed, or `leader_api_addr` has the wrong name, scheme or CA. This is normal until the first pod is unsealed.
      steps:
        - Unseal the first pod, and check `retry_join` against the names in its certificate. Then unseal the others with the same keys. Never initialize a second pod.
    - title: Vault cannot use its unseal key
      errors:
        hashicorp/vault:
          - 'Error unsealing: <detail> cipher: message authentication failed'
          - 'Error unsealing: <detail> invalid key'
          - Error parsing Seal configuration
          - error fetching AWS KMS wrapping key information
      cause: The key shares belong to another initialization, or with auto-unseal Vault cannot reach or may not use its KMS or transit key.
      steps:
        - 'Use the shares from this storage''s own `vault operator init`, or restore the credentials and access in the `seal` stanza. Keep the volume and the KMS key: without them the data cannot be read, even with recovery keys.'

- id: guide-sealed-secrets-decrypt
  kind: guide
  product: sealed-secrets
  title: The SealedSecret was sealed for another key, name or namespace
  errors:
    bitnami-labs/sealed-secrets:
      - no key could decrypt secret
      - ErrUnsealFailed
  cause: A SealedSecret is tied to one controller's key and, by default, to its name and namespace. It was renamed, moved or copied from another cluster, or the controller was reinstalled.
  checks:
    - '`kubeseal --validate < <file>` tests it against this cluster.'
  steps:
    - Seal it again from the plain Secret, with the final name and namespace and this cluster's certificate.
    - text: After a rebuild, restore the old key secrets into the controller's namespace and restart the controller.
      hazards: [restarts]
  cases:
    - title: A Secret of that name exists and is not the controller's
      errors:
        bitnami-labs/sealed-secrets:
          - already exists and is not managed by SealedSecret
      cause: The controller does not overwrite a Secret that it did not create.
      steps:
        - text: Run `oc annotate secret <name> -n <namespace> sealedsecrets.bitnami.com/managed=true`, and restart the controller so that it retries. The Secret's data is then replaced.
          hazards: [restarts, deletes]

- id: guide-sealed-secrets-kubeseal
  kind: guide
  product: sealed-secrets
  title: kubeseal cannot find the controller
  errors:
    bitnami-labs/sealed-secrets:
      - cannot get sealed secret service
      - 'cannot fetch certificate: <detail> sealed-secrets'
  cause: kubeseal looks for sealed-secrets-controller in kube-system, and the Helm chart uses another name and namespace.
  checks:
    - '`oc get services -A | grep sealed-secrets` shows them.'
  steps:
    - Pass `--controller-name` and `--controller-namespace`, or seal offline with `--cert <file>`.

- id: guide-secrets-store-mount
  kind: guide
  role: wrapper
  product: secrets-store-csi
  title: The Secrets Store CSI driver cannot fetch the pod's secrets
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-secrets-store.html
  errors:
    kubernetes-sigs/secrets-store-csi-driver:
      - failed to mount secrets store objects for pod
  cause: The provider refused the pod's identity or did not find an object. The end of the event has its answer.
  checks:
    - Run `oc describe pod <pod> -n <namespace>`, and read the provider pod's log on that node.
  steps:
    - Give the pod's service account access in the secret store, and check the object names in the SecretProviderClass.
  cases:
    - title: The pod's SecretProviderClass is not in its namespace
      errors:
        kubernetes-sigs/secrets-store-csi-driver:
          - failed to get secretproviderclass
          - MountVolume.SetUp failed for volume <detail> SecretProviderClass.secrets-store.csi.x-k8s.io "<name>" not found
      cause: The class must be in the same namespace as the pod.
      steps:
        - Create it there, or correct `secretProviderClass` in the volume.

- id: guide-vault-address
  kind: guide
  product: vault
  title: The client and Vault disagree on HTTP or HTTPS
  errors:
    hashicorp/vault:
      - '/v1/sys/<path>": http: server gave HTTP response to HTTPS client'
      - '/v1/auth/<path>": http: server gave HTTP response to HTTPS client'
      - Error making API request <request> Client sent an HTTP request to an HTTPS server
  cause: VAULT_ADDR defaults to `https://127.0.0.1:8200`, while the Helm chart's listener has TLS off unless `global.tlsDisable` is false.
  steps:
    - Set VAULT_ADDR, or the client's server address, to the scheme that the listener has. A route to a TLS listener must be passthrough or re-encrypt.

- id: guide-vault-startup
  kind: guide
  product: vault
  title: Vault was installed with settings for plain Kubernetes
  url: https://developer.hashicorp.com/vault/docs/platform/k8s/helm/openshift
  errors:
    hashicorp/vault:
      - 'Error initializing core: Failed to lock memory'
      - This usually means that the mlock syscall is not available
      - 'unable to set CAP_SETFCAP effective capability: Operation not permitted'
      - 'open /vault/data/vault.db: permission denied'
      - mkdir /vault/data/<path> permission denied
  cause: Vault tries to lock memory, set capabilities or write as user 100, which the restricted SCC does not allow.
  steps:
    - text: 'Set `global.openshift: true` in the Helm values, and `disable_mlock = true` in the configuration. Without the chart, also set SKIP_SETCAP and SKIP_CHOWN. Restart one pod at a time; each comes back sealed, so have the unseal keys ready.'
      hazards: [restarts]

- id: guide-vault-injector
  kind: guide
  product: vault
  title: Vault's agent injector does not add its containers
  url: https://developer.hashicorp.com/vault/docs/platform/k8s/injector
  errors:
    kubernetes/kubernetes:
      - failed calling webhook "vault.hashicorp.com"
    hashicorp/vault-k8s:
      - 'handler: http: TLS handshake error from <address> remote error: tls: bad certificate'
  tasks:
    - get the Vault agent injected into a pod
    - fix a missing Vault sidecar
    - inject Vault secrets into a pod
  cause: The API server cannot reach or does not trust the injector, or the annotations are on the Deployment and not on its pod template. The webhook ignores failures by default, so pods start without secrets.
  checks:
    - Read the vault-agent-injector pod's log, which shows each request that arrives.
  steps:
    - text: 'Put `vault.hashicorp.com/agent-inject: "true"` and the role on the pod template. After certificate errors, restart the injector, and keep Argo CD from resetting the webhook''s `caBundle`. Then recreate the pods.'
      hazards: [restarts]

- id: guide-vault-secrets-operator
  kind: guide
  role: wrapper
  product: vault
  title: The Vault Secrets Operator has no VaultAuth or connection for the secret
  errors:
    hashicorp/vault-secrets-operator:
      - VaultAuth.secrets.hashicorp.com "<name>" not found
      - VaultConnection.secrets.hashicorp.com "<name>" not found
      - Failed to get Vault auth login
  cause: '`vaultAuthRef` and `vaultConnectionRef` are looked up in the secret''s namespace. Without them, the operator uses those named default in its own. The VaultAuth''s service account must be in the secret''s namespace too.'
  checks:
    - '`oc get vaultauths,vaultconnections -A` lists them.'
  steps:
    - Create them or correct the references, and check the VaultAuth's `mount` and `role`.
