- id: guide-install-cloud-quota
  kind: guide
  title: A cloud quota is too low for the cluster
  errors:
    openshift/installer:
      - is not available in <region> because the required number of resources <count> is more than
      - error(MissingQuota)
  cause: The account's limit on the named resource in that region is too low, or leftovers of failed installations use it up. The bootstrap machine counts too.
  checks:
    - Compare use with limits in the provider's quota page, or with `openstack limits show --absolute`.
  steps:
    - Ask the provider to raise the named quota, or use another region or fewer zones.
    - text: Remove a failed attempt with `openshift-install destroy cluster --dir <dir>`. It deletes the whole cluster named in metadata.json, so check that first.
      hazards: [deletes]
  cases:
    - title: The AWS account's vCPU quota is used up
      url: https://docs.okd.io/latest/installing/installing_aws/installing-aws-account.html
      errors:
        aws:
          - You have requested more vCPU capacity than your current vCPU limit
          - VcpuLimitExceeded
      cause: EC2 limits running vCPUs for each instance family and region. The quota for GPU families is often 0.
      checks:
        - Run `aws service-quotas get-service-quota --service-code ec2 --quota-code L-1216C47A` for standard instances, or L-DB2E81BA for G and VT.
      steps:
        - Raise it with `aws service-quotas request-service-quota-increase`, or choose smaller or fewer instances.
        - text: Then delete each Failed worker machine that has no node, so that its machine set makes a new one.
          hazards: [deletes]
    - title: The AWS account has no Elastic IP, VPC, gateway or load balancer to spare
      url: https://docs.okd.io/latest/installing/installing_aws/installing-aws-account.html
      errors:
        aws:
          - AddressLimitExceeded
          - VpcLimitExceeded
          - NatGatewayLimitExceeded
          - TooManyLoadBalancers
          - TooManyBuckets
          - TooManyHostedZones
          - 'The maximum number of <resource> has been reached: status code 400'
        aws-ec2:
          - The maximum number of VPCs has been reached
          - The maximum number of addresses has been reached
          - The maximum number of internet gateways has been reached
      cause: A regional quota is used up. A cluster takes one VPC, and a NAT gateway and Elastic IP for each zone; the default is five VPCs and five addresses.
      checks:
        - Run `aws ec2 describe-addresses` and `aws ec2 describe-vpcs`, and look for leftovers of old clusters.
      steps:
        - Raise the named quota in Service Quotas, list fewer `zones` in install-config.yaml, or install into an existing VPC.
    - title: The Azure subscription's core quota is used up
      url: https://docs.okd.io/latest/installing/installing_azure/installing-azure-account.html
      errors:
        azure:
          - Operation could not be completed as it results in exceeding approved <family> quota
          - PublicIPCountLimitReached
        Azure/ARO-RP:
          - Resource quota of <name> exceeded. Maximum allowed <count> Current in use
      cause: Azure limits vCPUs for each region and each VM family, and public addresses. A default cluster, ARO included, needs about 44 cores while it installs, more than a new or trial subscription has.
      checks:
        - Run `az vm list-usage -l <region> -o table`.
      steps:
        - Ask for more in the portal's Quotas page, for both the family and Total Regional vCPUs, or choose a VM size from a family with room.
    - title: The Google Cloud project's quota is used up
      url: https://docs.okd.io/latest/installing/installing_gcp/installing-gcp-account.html
      errors:
        gcp:
          - Quota '<name>' exceeded. Limit
      cause: The project's quota, often SSD_TOTAL_GB or CPUS, is too low in that region. Seven machines with 128 GB disks need 896 GB of SSD.
      checks:
        - Run `gcloud compute regions describe <region>` and compare usage with limit.
      steps:
        - Ask for more under IAM & Admin, Quotas, or use another region.
    - title: The OpenStack project's quota is used up
      url: https://docs.okd.io/latest/installing/installing_openstack/installing-openstack-installer-custom.html
      errors:
        openstack:
          - 'Quota exceeded for <resource>: Requested <count>, but already used'
          - OverQuota <message> Quota exceeded for resources
          - 'VolumeLimitExceeded: Maximum number of volumes allowed'
          - VolumeSizeExceedsAvailableQuota
      cause: The project has reached its limit on cores, RAM, ports, security group rules or Cinder volumes.
      checks:
        - Run `openstack quota show` and `openstack limits show --absolute`.
      steps:
        - Have the cloud's administrator raise it with `openstack quota set`. The request is retried.

- id: guide-install-aws-credentials
  kind: guide
  title: AWS rejects the credentials or their permissions
  url: https://docs.okd.io/latest/installing/installing_aws/installing-aws-account.html
  platforms: [aws]
  errors:
    openshift/installer:
      - current credentials insufficient for performing cluster installation
      - AWS credentials cannot be used to either create new creds or use as-is
      - Action not allowed with tested creds
      - Tested creds not able to perform all requested actions
    aws:
      - 'UnauthorizedOperation: You are not authorized to perform this operation'
  cause: The IAM user or role lacks a permission that the installer or an operator needs.
  checks:
    - Run `aws sts get-caller-identity` and confirm the account and user.
    - Run `grep -i 'not allowed' <dir>/.openshift_install.log` for the missing actions, or `aws sts decode-authorization-message --encoded-message <text>`.
  steps:
    - Attach the documented permissions to that user or role.
    - If they are right and only the installer's simulation fails, as under a service control policy, set `credentialsMode` in install-config.yaml to Mint, Passthrough or Manual, which skips it.
  cases:
    - title: An AWS service control policy denies the action
      errors:
        aws:
          - with an explicit deny in a service control policy
          - because no service control policy allows
      cause: The AWS organization forbids the action, whatever IAM allows. Such policies often limit regions, or require tags, encryption or IMDSv2.
      checks:
        - Find the denied call in CloudTrail. From the management account, run `aws organizations list-policies-for-target --target-id <account> --filter SERVICE_CONTROL_POLICY`.
      steps:
        - Meet the policy's condition, or have the organization's administrator exempt the cluster's roles. More IAM permissions do not help.
    - title: The AWS access key is invalid or has expired
      errors:
        aws:
          - 'InvalidClientTokenId: The security token included in the request is invalid'
          - AWS was not able to validate the provided access credentials
          - The security token included in the request is expired
      cause: The key was deleted or deactivated, comes from another profile, or is a temporary one that has run out. A wrong clock, or a region that is not enabled, can give the same refusal.
      checks:
        - Run `aws sts get-caller-identity`, `aws configure list` and `date -u`.
      steps:
        - 'For a CLI or the installer, log in again or export a valid key. Temporary credentials need `credentialsMode: Manual`.'
        - If the key is a running cluster's own, in mint or passthrough mode, put a valid key in the aws-creds secret in kube-system. An application or layered operator has its own secret.
    - title: The installer or CLI finds no AWS credentials
      errors:
        aws/aws-sdk-go:
          - 'NoCredentialProviders: no valid providers in chain'
          - failed to refresh cached credentials, no EC2 IMDS role found
      cause: The AWS SDK found no key, profile or web identity token. Pods on OpenShift cannot fall back on the node's instance role.
      checks:
        - On a workstation, run `aws sts get-caller-identity`. For a pod, see that its credentials secret is mounted and has the expected key names.
      steps:
        - Set AWS_PROFILE or run `aws configure`. Give a pod a credentials secret, or on an STS cluster annotate its service account with `eks.amazonaws.com/role-arn` before the pod is created.
    - title: The installer refuses temporary AWS credentials unless credentialsMode is Manual
      errors:
        openshift/installer:
          - AWS credentials provided by <provider> are not valid for default credentials mode
          - credentials provided by SSOProvider are not valid for default credentials mode
      cause: By default the installer hands its own credentials to the cluster, so they must be an IAM user's long-lived key. SSO, assumed roles and instance profiles expire.
      checks:
        - '`aws sts get-caller-identity` shows an assumed-role ARN.'
      steps:
        - 'Set `credentialsMode: Manual` and create the cluster''s roles with `ccoctl aws create-all`, or install with an IAM user''s access key.'

- id: guide-install-dns-zone
  kind: guide
  title: The installer cannot find a public zone for the base domain
  url: https://docs.okd.io/latest/installing/installing_aws/installing-aws-account.html
  component: installer
  platforms: [aws, gcp]
  errors:
    openshift/installer:
      - no public route53 zone found
      - no matching Route53Zone found
      - no matching public DNS Zone found
  cause: A public cluster needs a public DNS zone named exactly as baseDomain, in the same account or project. The zone is missing, private or elsewhere.
  checks:
    - Run `aws route53 list-hosted-zones-by-name --dns-name <domain>` or `gcloud dns managed-zones list`.
  steps:
    - 'Create and delegate the public zone, correct `baseDomain`, or set `publish: Internal`.'
  cases:
    - title: The DNS zone still has records of a cluster with the same name
      errors:
        openshift/installer:
          - the zone already has record sets for the domain of the cluster
          - already exists in DNS Zone <zone> and might be in use by another cluster
        aws:
          - Tried to create resource record set <record> but it already exists
      cause: Another cluster of this name is running, or was removed without its api and *.apps records.
      checks:
        - Run `dig +short api.<cluster>.<domain>` and see whether a cluster answers there.
      steps:
        - Choose another cluster name.
        - text: If the earlier cluster is unwanted, run `openshift-install destroy cluster --dir <old-dir>`. That deletes all of it.
          hazards: [deletes]

- id: guide-install-aws-subnets
  kind: guide
  title: The existing AWS subnets do not fit the cluster
  url: https://docs.okd.io/latest/installing/installing_aws/ipi/installing-aws-vpc.html
  errors:
    openshift/installer:
      - No public subnet provided for zone
      - No private subnets found
      - private subnet <id> is also in zone
      - No subnets provided for zones
    aws:
      - InvalidSubnetID.NotFound
  cause: Each zone needs exactly one private subnet and, for a public cluster, one public subnet, all in one VPC in the cluster's region. A subnet counts as public when its route table leads to an internet gateway.
  checks:
    - Run `aws ec2 describe-subnets --subnet-ids <ids>` and `aws ec2 describe-route-tables --filters Name=association.subnet-id,Values=<id>`.
  steps:
    - 'List one private and one public subnet for each zone in use. With private subnets only, set `publish: Internal`.'
  cases:
    - title: An AWS subnet has no free addresses
      errors:
        aws:
          - Not enough IP space available in
          - InsufficientFreeAddressesInSubnet
      cause: Machines, load balancers and endpoints each take addresses, and a load balancer wants eight free in each subnet.
      checks:
        - Run `aws ec2 describe-subnets --subnet-ids <id> --query 'Subnets[].AvailableIpAddressCount'`.
      steps:
        - Use a larger subnet inside the machine network. A subnet cannot be resized.

- id: guide-aws-kms-key-denied
  kind: guide
  title: An instance or volume cannot use its KMS key
  errors:
    aws:
      - Client.InvalidKMSKey.InvalidState
      - The KMS key provided is in an incorrect state
      - 'Client.InternalError: Client error on launch'
      - 'is not authorized to perform: kms:GenerateDataKeyWithoutPlaintext'
      - 'is not authorized to perform: kms:CreateGrant'
    kubernetes-sigs/aws-ebs-csi-driver:
      - Could not create volume <volume> InvalidVolume.NotFound
      - failed to get an available volume in EC2
  cause: The EBS volume is encrypted with a customer-managed key, perhaps the account's default one, that is disabled or that the cluster's role may not use. EC2 then ends the instance, or removes the volume, just after creating it.
  checks:
    - Run `aws ec2 get-ebs-default-kms-key-id`, `aws kms describe-key --key-id <key>` and `aws kms get-key-policy --key-id <key> --policy-name default`.
  steps:
    - Enable the key. In its policy, let the installer's, the Machine API's and the EBS CSI driver's roles use kms:Decrypt, Encrypt, ReEncrypt*, GenerateDataKey*, DescribeKey and CreateGrant.

- id: guide-aws-api-throttled
  kind: guide
  title: AWS throttles the account's API calls
  errors:
    aws:
      - 'Throttling: Rate exceeded'
      - 'RequestLimitExceeded: Request limit exceeded'
  cause: All clusters and tools in an account share its API rate limits. Route 53 and IAM have the lowest.
  checks:
    - In CloudTrail, group the throttled calls by user agent to find the busiest caller.
  steps:
    - 'Wait: operators retry with back-off. Run fewer installations at once, and mend any controller that is failing in a loop.'
    - If it lasts, ask AWS for a higher rate or spread clusters over accounts.

- id: guide-aws-marketplace-subscription
  kind: guide
  title: The account has not subscribed to the machine image
  errors:
    aws:
      - In order to use this AWS Marketplace product you need to accept terms and subscribe
    azure:
      - You have not accepted the legal terms on this subscription
      - MarketplacePurchaseEligibilityFailed
      - VMMarketplaceInvalidInput
  cause: The machine uses a marketplace image whose terms this account has not accepted, or whose purchase plan the machine set leaves out.
  checks:
    - Read the image in `oc get machinesets.machine.openshift.io <name> -n openshift-machine-api -o yaml`.
  steps:
    - 'On AWS, subscribe at the link in the message. On Azure, run `az vm image terms accept --urn <urn>` and set the image''s `type: MarketplaceWithPlan`. The offer may be charged for.'
    - text: Delete the Failed worker machines that have no node, so that their machine set makes new ones.
      hazards: [deletes]

- id: guide-install-azure-credentials
  kind: guide
  title: The Azure identity lacks a role for the action
  url: https://docs.okd.io/latest/installing/installing_azure/installing-azure-account.html
  platforms: [azure]
  errors:
    azure:
      - does not have authorization to perform action <action> over scope
      - LinkedAuthorizationFailed
  cause: The service principal or managed identity has no role that allows the action on that scope. The installer needs Contributor and User Access Administrator; operators also need rights on a VNet or disk encryption set in another resource group.
  checks:
    - Run `az role assignment list --assignee <app-id> --all -o table`.
  steps:
    - Grant the role with `az role assignment create --assignee <app-id> --role <role> --scope <scope>`, and allow some minutes.
  cases:
    - title: The Azure service principal's client secret has expired or is wrong
      errors:
        azure:
          - 'failed to ensure load balancer <detail> AADSTS7000222: The provided client secret keys'
          - 'Failed to refresh the Token <detail> AADSTS7000222: The provided client secret keys for app'
          - 'Failed to refresh the Token <detail> AADSTS7000215: Invalid client secret provided'
          - AADSTS7000215
          - AADSTS7000222
          - The provided client secret keys for app <id> are expired
          - Invalid client secret provided. Ensure the secret being sent in the request is the client secret value
      cause: The client secret has expired, or its ID was entered in place of its value. On a cluster, machines, disks and load balancers then cannot be changed.
      checks:
        - Run `az ad app credential list --id <app-id> -o table` for the end dates.
      steps:
        - First find whose application ID the message names. If it is an ARO cluster's own service principal, run `az aro update --refresh-credentials -n <cluster> -g <group>`, and nothing else.
        - text: For any other, add a secret with `az ad app credential reset --id <app-id> --append`, which prints it; without `--append` the existing ones are revoked.
          hazards: [prints-secret]
        - Put it in ~/.azure/osServicePrincipal.json for the installer, or as azure_client_secret in the azure-credentials secret in kube-system if it is a running cluster's own. An application or layered operator has its own secret.
    - title: An Azure resource provider or feature is not registered in the subscription
      errors:
        azure:
          - The subscription is not registered to use namespace
          - MissingSubscriptionRegistration
          - Microsoft.Compute/EncryptionAtHost feature is not enabled for this subscription
        Azure/ARO-RP:
          - The resource provider 'Microsoft.<name>' is not registered
      cause: A subscription must register each resource provider, and encryption at host, before first use.
      checks:
        - Run `az provider show -n <provider> --query registrationState`.
      steps:
        - Run `az provider register -n <provider> --wait`. ARO needs Microsoft.RedHatOpenShift, Compute, Storage and Authorization.
        - For encryption at host, first run `az feature register --namespace Microsoft.Compute --name EncryptionAtHost`.

- id: guide-azure-os-provisioning-timeout
  kind: guide
  title: An Azure VM times out in OS provisioning because Ignition does not finish
  errors:
    azure:
      - OSProvisioningTimedOut
      - OS Provisioning for VM <name> did not finish in the allotted time
  cause: RHCOS reports ready to Azure only after it has fetched its Ignition config. The bootstrap machine cannot reach its storage blob, or another machine cannot resolve or reach api-int:22623.
  checks:
    - Run `az vm boot-diagnostics get-boot-log -g <group> -n <vm>` and look for Ignition's GET errors.
  steps:
    - Let the subnets reach Azure Storage and the internal load balancer on 22623 and 6443. Custom DNS servers must forward the cluster's zone to 168.63.129.16.
    - text: Then install again, or delete the Failed worker machine so that its machine set makes another.
      hazards: [deletes]

- id: guide-aws-service-linked-role
  kind: guide
  title: The AWS account lacks the service-linked role for load balancers
  errors:
    aws:
      - 'is not authorized to perform: iam:CreateServiceLinkedRole'
      - AccessDenied <detail> iam:CreateServiceLinkedRole
  cause: The first load balancer in an account creates the role AWSServiceRoleForElasticLoadBalancing, which the installer's role may not do.
  checks:
    - Run `aws iam get-role --role-name AWSServiceRoleForElasticLoadBalancing`.
  steps:
    - As an account administrator, run `aws iam create-service-linked-role --aws-service-name elasticloadbalancing.amazonaws.com`, and try again.

- id: guide-aws-account-unverified
  kind: guide
  title: AWS has blocked the account or not yet verified it for the region
  errors:
    aws:
      - Your request for accessing resources in this region is being validated
      - This account is currently blocked and not recognized as a valid account
  cause: AWS checks an account the first time that it launches instances in a region, and blocks one with billing or security problems.
  steps:
    - Wait for AWS's email, usually minutes and at most some hours, then try again. For a blocked account, open a case with AWS Support.

- id: guide-azure-policy-denied
  kind: guide
  title: An Azure Policy or lock forbids a cluster resource
  errors:
    azure:
      - RequestDisallowedByPolicy
      - KeyBasedAuthenticationNotPermitted
      - Key based authentication is not permitted on this storage account
      - ScopeLocked
  cause: A policy or lock on the subscription refuses what the installer or an operator does. Common ones require tags, or forbid public addresses or shared-key access to storage accounts.
  checks:
    - Read the policy's name in the error, or run `az monitor activity-log list --status Failed --offset 2h` and `az lock list`.
  steps:
    - Meet the rule, as with `platform.azure.userTags`, or have the policy's owner exempt the cluster's resource group. Then try again.

- id: guide-install-gcp-project
  kind: guide
  title: A Google Cloud service account lacks a permission
  url: https://docs.okd.io/latest/installing/installing_gcp/installing-gcp-account.html
  platforms: [gcp]
  errors:
    gcp:
      - 'googleapi: Error 403: Required ''<permission>'' permission for'
      - The user does not have access to service account <name> iam.serviceAccountUser
  cause: The service account has no role with the named permission, in this project or in the host project of a shared VPC.
  checks:
    - Run `gcloud projects get-iam-policy <project>`, and compare with the linked page.
  steps:
    - Grant the role with `gcloud projects add-iam-policy-binding <project> --member serviceAccount:<email> --role <role>`. Allow a few minutes.
  cases:
    - title: A required Google Cloud API is disabled
      errors:
        gcp:
          - API has not been used in project <project> before or it is disabled
        openshift/installer:
          - the following required services are not enabled in this project
      cause: OpenShift needs the Compute, Resource Manager, DNS, IAM, IAM Credentials and Service Usage APIs, and one is off.
      checks:
        - Run `gcloud services list --enabled --project <project>`.
      steps:
        - Run `gcloud services enable <name>.googleapis.com --project <project>`, wait a few minutes and try again.
    - title: A Google Cloud organization policy forbids the resource
      errors:
        gcp:
          - 'googleapi: Error 412: Constraint <name> violated'
          - Key creation is not allowed on this service account
      cause: A constraint forbids something that the cluster creates, such as service account keys, external addresses or VMs without Secure Boot.
      checks:
        - Run `gcloud resource-manager org-policies describe <constraint> --project <project> --effective`.
      steps:
        - 'Meet it, as with Workload Identity for keys, `publish: Internal` for addresses or `secureBoot: Enabled`, or ask the organization''s administrator for an exception.'
    - title: The Google Cloud service account key is no longer valid
      errors:
        gcp:
          - invalid_grant <description> Invalid JWT Signature
      cause: The key was deleted, disabled or expired by policy.
      checks:
        - Run `gcloud iam service-accounts keys list --iam-account <email>`.
      steps:
        - Create a new key and put it in the secret that held the old one. For the cluster itself that is service_account.json in gcp-credentials in kube-system.

- id: guide-cco-requests-failing
  kind: guide
  role: wrapper
  title: The Cloud Credential Operator cannot provision credentials
  url: https://docs.okd.io/latest/authentication/managing_cloud_provider_credentials/about-cloud-credential-operator.html
  component: cloud-credential-operator
  errors:
    openshift/cloud-credential-operator:
      - credentials requests are failing to sync
      - CredentialsProvisionFailure
      - CloudCredentialOperatorProvisioningFailed
      - cloud credentials insufficient to satisfy credentials request
      - CloudCredentialOperatorInsufficientCloudCreds
  cause: The root credential in kube-system is invalid, missing or lacks permissions, so a CredentialsRequest cannot be met. In mint mode, the root credential must be back in place for a minor update.
  checks:
    - Run `oc get credentialsrequests -n openshift-cloud-credential-operator -o custom-columns=NAME:.metadata.name,OK:.status.provisioned`, and describe those that are false.
    - Run `oc logs -n openshift-cloud-credential-operator deploy/cloud-credential-operator -c cloud-credential-operator` for the cloud's own error.
  steps:
    - Put a valid credential with the documented permissions in aws-creds, azure-credentials, gcp-credentials, openstack-credentials or vsphere-creds in kube-system. The operator retries.
  cases:
    - title: A CredentialsRequest is left over from a removed operator
      errors:
        openshift/cloud-credential-operator:
          - CloudCredentialOperatorTargetNamespaceMissing
      cause: The request names a namespace that does not exist.
      checks:
        - Run `oc get credentialsrequests -A -o custom-columns=NAME:.metadata.name,TARGET:.spec.secretRef.namespace`.
      steps:
        - text: Create the namespace if the operator is still to come. Otherwise delete that one request, which also removes a cloud user minted for it.
          hazards: [deletes]

- id: guide-aws-sts-web-identity
  kind: guide
  title: An IAM role does not trust the pod's service account
  url: https://docs.okd.io/latest/authentication/managing_cloud_provider_credentials/cco-short-term-creds.html
  errors:
    aws:
      - Not authorized to perform sts:AssumeRoleWithWebIdentity
      - 'WebIdentityErr: failed to retrieve credentials'
  cause: The role's trust policy does not name this cluster's OIDC provider and exactly this service account, or the role ARN is wrong.
  checks:
    - Run `aws iam get-role --role-name <role> --query Role.AssumeRolePolicyDocument` and `oc get authentication cluster -o jsonpath='{.spec.serviceAccountIssuer}'`.
  steps:
    - 'Correct it with `aws iam update-assume-role-policy`, keeping the other entries: the principal is the issuer''s OIDC provider, and `<issuer>:sub` is `system:serviceaccount:<its-namespace>:<service-account>`. The issuer is written without https://.'
  cases:
    - title: The pod cannot reach AWS STS to exchange its token
      errors:
        aws:
          - 'WebIdentityErr: failed to retrieve credentials <detail> send request failed'
      cause: The request to the STS endpoint never got an answer. A firewall, proxy or network policy blocks it, or a private VPC has no STS endpoint.
      checks:
        - From a node, run `curl -I https://sts.<region>.amazonaws.com`.
      steps:
        - Allow that host, or add an STS interface endpoint to the VPC. A private endpoint is regional, so the client needs `sts_regional_endpoints = regional`.
    - title: AWS cannot verify the cluster's service account tokens
      errors:
        aws:
          - No OpenIDConnect provider found in your account
          - Couldn't retrieve verification key from your identity provider
          - InvalidIdentityToken
          - OpenIDConnect provider's HTTPS certificate doesn't match configured thumbprint
      cause: The IAM OIDC provider for the cluster's issuer is missing, does not list the token's audience, or AWS cannot read a matching key at the issuer's URL. The bucket may have been deleted or made private, or the cluster was installed without ccoctl's signing key.
      checks:
        - Run `aws iam list-open-id-connect-providers`, and `curl <issuer>/.well-known/openid-configuration` from outside your network. Compare the keys at its jwks_uri with `oc get --raw /openid/v1/jwks`.
      steps:
        - On ROSA, recreate the provider with `rosa create oidc-provider --cluster <cluster>`.
        - Elsewhere, restore the provider with the audiences openshift and sts.amazonaws.com, and make the discovery document and the cluster's current public keys readable again.

- id: guide-azure-workload-identity
  kind: guide
  title: Entra ID has no federated credential for the pod's service account
  url: https://docs.okd.io/latest/authentication/managing_cloud_provider_credentials/cco-short-term-creds.html
  errors:
    azure:
      - No matching federated identity record found for presented assertion
      - AADSTS700213
      - AADSTS70021
      - AADSTS700211
  cause: The managed identity has no federated credential whose issuer, subject and audience equal the token's. A trailing slash in the issuer is enough to break it.
  checks:
    - Compare `az identity federated-credential list --identity-name <identity> -g <group>` with `oc get authentication cluster -o jsonpath='{.spec.serviceAccountIssuer}'`.
  steps:
    - Run `az identity federated-credential create --name <name> --identity-name <identity> -g <group> --issuer <issuer> --subject system:serviceaccount:<its-namespace>:<service-account> --audiences <the-tokens-audience>`, and allow a few minutes.

- id: guide-ccoctl-s3-public-access
  kind: guide
  title: ccoctl cannot publish the OIDC bucket because public access is blocked
  url: https://docs.okd.io/latest/installing/installing_aws/ipi/installing-aws-customizations.html
  errors:
    openshift/cloud-credential-operator:
      - failed to apply public access policy to the bucket
      - failed to allow public access for the bucket
    aws:
      - 'failed to upload <document> AccessControlListNotSupported: The bucket does not allow ACLs'
  cause: ccoctl serves the issuer's keys from a public S3 bucket, which the account forbids. Old builds of ccoctl and the installer also use ACLs, which new buckets have refused since April 2023.
  checks:
    - Run `aws s3control get-public-access-block --account-id <account>`.
  steps:
    - For a cluster that is not installed yet, use ccoctl and the installer from a current patch release, and add `--create-private-s3-bucket` to `ccoctl aws create-all`, which serves the keys through CloudFront.

- id: guide-cco-manual-secrets-missing
  kind: guide
  title: An operator has no cloud credentials secret in manual mode
  url: https://docs.okd.io/latest/authentication/managing_cloud_provider_credentials/cco-mode-manual.html
  errors:
    kubernetes/kubernetes:
      - secret "ebs-cloud-credentials" not found
      - secret "installer-cloud-credentials" not found
      - secret "aws-cloud-credentials" not found
      - secret "azure-cloud-credentials" not found
      - secret "gcp-cloud-credentials" not found
  cause: The secret for one of the release's CredentialsRequests does not exist. In manual mode you must supply each one; in other modes the Cloud Credential Operator has failed to make it.
  checks:
    - Run `oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'` and `oc get co cloud-credential`.
  steps:
    - 'In manual mode, extract the requests with `oc adm release extract --credentials-requests --to <dir> <release-image>`, make the missing credential, and apply only its secret. On AWS with STS, use `ccoctl aws create-iam-roles` with the cluster''s existing name and `--identity-provider-arn`. Do not run `create-all` without the cluster''s own `--public-key-file`: it would publish a new signing key, and the cloud would refuse every component''s token.'
    - In another mode, mend the root credential in kube-system.

- id: guide-cco-rotate-credentials
  kind: guide
  title: Rotate the cluster's cloud or vCenter credentials
  url: https://docs.okd.io/latest/post_installation_configuration/changing-cloud-credentials-configuration.html
  tasks:
    - rotate the cloud provider credentials
    - change the vCenter password in OpenShift
    - update the vSphere credentials
    - rotate the AWS access key of the cluster
    - update the Azure service principal secret
  cause: In mint and passthrough modes, the Cloud Credential Operator derives every component's credentials from one root secret in kube-system. Clusters with short-term tokens have none.
  checks:
    - Run `oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'`. Keep the old credential valid until the end, if you can.
  steps:
    - text: Put the new values under the same keys with `oc set data secret/<name> -n kube-system --from-file=<key>=<file>`. The name is aws-creds, azure-credentials, gcp-credentials, openstack-credentials or vsphere-creds. On ARO, use `az aro update --refresh-credentials` instead. Components that use it restart. On vSphere without the CSI Driver Operator, also redeploy kube-controller-manager, as the linked page shows.
      hazards: [restarts]
    - text: In mint mode only, delete each secret named in a CredentialsRequest's `spec.secretRef` for your provider. The operator makes new ones.
      hazards: [deletes]
    - When `oc get co` shows no degraded operator and the provider records no more use of it, revoke the old credential.

- id: guide-load-balancer-not-provisioned
  kind: guide
  role: wrapper
  title: The cloud cannot create a service's load balancer
  errors:
    kubernetes/kubernetes:
      - 'Error syncing load balancer: failed to ensure load balancer'
    openshift/cluster-ingress-operator:
      - 'LoadBalancerPending: The LoadBalancer service is pending'
  cause: The cloud controller manager failed to create the load balancer; the end of the service's event gives the cloud's reason, often a quota or permission. On bare metal and vSphere nothing provides one until MetalLB or the like is installed.
  checks:
    - Run `oc describe service <name> -n <namespace>`, and read the logs of the pods in openshift-cloud-controller-manager.
  steps:
    - Mend the quota, permission or subnet that is named. The controller retries by itself.
    - Without a cloud, install MetalLB with an address pool, or use a route or NodePort.
  cases:
    - title: No AWS subnet is tagged for the load balancer
      errors:
        kubernetes/cloud-provider-aws:
          - could not find any suitable subnets for creating the ELB
        kubernetes-sigs/aws-load-balancer-controller:
          - unable to resolve at least one subnet
          - couldn't auto-discover subnets
      cause: Subnets are found by their tags, and none fits. A private cluster has no public subnet, so an internet-facing load balancer cannot be made in it.
      checks:
        - Run `aws ec2 describe-subnets --filters Name=vpc-id,Values=<vpc> --query 'Subnets[].[SubnetId,Tags]'`.
      steps:
        - 'For an internal one, annotate the service with `service.beta.kubernetes.io/aws-load-balancer-internal: "true"`.'
        - Tag public subnets `kubernetes.io/role/elb=1` and private ones `kubernetes.io/role/internal-elb=1`, and both `kubernetes.io/cluster/<infra-id>=shared` unless they have that key already.
    - title: A node has several security groups with the cluster's tag
      errors:
        kubernetes/cloud-provider-aws:
          - Multiple tagged security groups found for instance
      cause: The controller must find exactly one group tagged kubernetes.io/cluster/<infra-id> on each instance, and an added group carries the tag too.
      checks:
        - Run `aws ec2 describe-security-groups --group-ids <ids> --query 'SecurityGroups[].[GroupName,Tags]'`.
      steps:
        - Remove that tag from the group that you added, and leave the installer's own as they are.
    - title: An AWS security group has no room for the load balancer's rules
      errors:
        aws:
          - RulesPerSecurityGroupLimitExceeded
      cause: Each load balancer adds rules to the nodes' security group for its ports and source ranges, and the default limit is 60.
      steps:
        - Raise the quota for rules per security group, or share one ingress among services. Do not empty `loadBalancerSourceRanges`, which opens the service to everyone.

- id: guide-ingress-cloud-dns-record
  kind: guide
  title: The Ingress Operator cannot publish the *.apps record in the cloud's DNS
  errors:
    openshift/cluster-ingress-operator:
      - The record failed to provision in some zones
      - The DNS provider failed to ensure the record
      - DNSReady=False <reason> FailedZones
      - The wildcard record resource was not found
  cause: The operator writes the wildcard record in the zones named in dns.config/cluster. A zone is gone or in another account, its credentials are refused, or the router's load balancer has no address yet.
  checks:
    - Run `oc get dnsrecords -n openshift-ingress-operator -o yaml` for the provider's error, `oc get dns.config cluster -o yaml` for the zones, and `oc get service -n openshift-ingress`.
  steps:
    - Restore the zone or its tags, or the operator's permission on it. The operator retries.
    - 'If you keep DNS yourself, create the record, and set `dnsManagementPolicy: Unmanaged` under the IngressController''s `spec.endpointPublishingStrategy.loadBalancer`. Give the `scope` that its status shows, with `type: LoadBalancerService`: another scope changes the load balancer, and can make a private one public.'
