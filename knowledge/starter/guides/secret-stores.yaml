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
      cause: The mount or path is wrong. Over the API and in agent templates, KV version 2 needs `data/` after the mount.
      steps:
        - Check with `vault secrets list -detailed`, and use `<mount>/data/<path>`.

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
    - title: The secret provider is not running on the node
      errors:
        kubernetes-sigs/secrets-store-csi-driver:
          - failed to mount secrets store objects for pod <pod> error connecting to provider
          - error connecting to provider <name> provider not found
      cause: The driver needs a provider's DaemonSet, which is installed apart from it and needs the privileged SCC.
      steps:
        - Install the provider, grant its service account that SCC, and see that it tolerates the node's taints.
