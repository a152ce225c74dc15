- id: guide-rosa-login
  kind: guide
  title: The rosa CLI is not logged in, or its token has expired
  errors:
    openshift/rosa:
      - Not logged in, run the 'rosa login' command
      - your authorization token needs to be updated
      - Failed to create OCM connection
    red-hat-sso:
      - sso.redhat.com <detail> Offline user session not found
      - 'Failed to get token <detail> invalid_grant: Offline user session not found'
      - can't get access token <detail> Offline user session not found
  cause: The CLI has no valid Red Hat session. Offline tokens lapse after 30 days without use.
  checks:
    - Run `rosa whoami`.
  steps:
    - Run `rosa login --use-auth-code`, or `--use-device-code` without a browser. In automation, use a service account with `--client-id` and `--client-secret`.

- id: guide-rosa-not-enabled
  kind: guide
  title: ROSA is not enabled or has no billing account linked
  errors:
    openshift/rosa:
      - A billing account is required for Hosted Control Plane clusters
      - You must have a valid billing account associated to continue
      - You must accept the Terms and Conditions in order to continue
    openshift-cluster-manager:
      - billing account <id> not linked to organization <id> at the aws marketplace
  cause: The AWS account has not enabled ROSA in the Marketplace and been linked to your Red Hat organization, or Red Hat's terms are not accepted.
  checks:
    - Run `rosa whoami` and confirm both accounts.
  steps:
    - In the billing account's AWS console, open ROSA, choose Get started, enable it, and continue to Red Hat to link the accounts and accept the terms.
    - Create the cluster again with `--billing-account <id>`.

- id: guide-rosa-account-roles
  kind: guide
  title: ROSA's account roles are missing, or too old for the version
  errors:
    openshift/rosa:
      - No account roles found
      - Account role <role> is not compatible with version
      - Operator role <role> is not compatible with cluster version
  cause: The Installer, Support and Worker roles (and ControlPlane for classic) must exist in this AWS account, for this kind of cluster and at least this version. Classic and hosted control plane clusters use different roles.
  checks:
    - Run `rosa list account-roles` and `aws sts get-caller-identity`.
  steps:
    - Create them with `rosa create account-roles --mode auto`, adding `--hosted-cp` for hosted control planes.
    - For old roles, run `rosa upgrade account-roles --prefix <prefix>`, and `rosa upgrade operator-roles -c <cluster>` for an existing cluster.

- id: guide-rosa-role-not-assumable
  kind: guide
  title: Red Hat cannot assume a ROSA role, or the OCM and user roles are not linked
  errors:
    openshift-cluster-manager:
      - CLUSTERS-MGMT-400 <detail> Failed to assume role
      - 'is not authorized to perform: sts:AssumeRole on resource <arn> Installer-Role'
      - CLUSTERS-MGMT-400 <detail> sts_user_role
      - CLUSTERS-MGMT-400 <detail> sts_ocm_role
  cause: The installer role's trust policy was changed or wants an external ID, or your Red Hat account has no linked ocm-role and user-role in this AWS account. A role made seconds ago may not be visible yet.
  checks:
    - Run `rosa list ocm-role`, `rosa list user-role` and `aws iam get-role --role-name <prefix>-Installer-Role`.
  steps:
    - Create what is missing with `rosa create ocm-role` and `rosa create user-role`, or link it with `rosa link ocm-role --role-arn <arn>` and `rosa link user-role --role-arn <arn>`.
    - Restore the installer role's trust policy, or pass its `--external-id`, and try again.

- id: guide-rosa-waiting-for-oidc
  kind: guide
  title: A ROSA cluster waits for its operator roles and OIDC provider
  errors:
    openshift-cluster-manager:
      - Waiting for OIDC configuration
      - Operator Role(s) not found
    openshift/rosa:
      - already has OIDC provider but has not yet started installation
  cause: An STS cluster stays in the waiting state until its operator roles and OIDC provider exist and trust its issuer. Without `--mode auto` you must create them.
  checks:
    - Run `rosa describe cluster -c <cluster>` and `rosa list operator-roles`.
  steps:
    - Run `rosa create operator-roles -c <cluster> --mode auto` and `rosa create oidc-provider -c <cluster> --mode auto`. Installation then starts by itself.

- id: guide-rosa-quota
  kind: guide
  title: The AWS account's quotas are below ROSA's minimum
  errors:
    openshift/rosa:
      - Insufficient AWS quotas
      - quota code <code> not valid, expected quota of at least
  cause: ROSA checks fixed minimums for the region, such as on-demand vCPUs and EBS storage, whatever the cluster's size.
  checks:
    - Run `rosa verify quota --region <region>`.
  steps:
    - Raise each one with `aws service-quotas request-service-quota-increase --service-code <service> --quota-code <code> --desired-value <value> --region <region>`.

- id: guide-rosa-egress-blocked
  kind: guide
  title: A ROSA cluster's subnets cannot reach the required endpoints
  errors:
    openshift-cluster-manager:
      - Inflight checks failed
      - Failed Inflight Checks
    openshift/osd-network-verifier:
      - egressURL error
  cause: The network verifier could not reach hosts that the cluster needs. The private subnets have no route to a NAT or transit gateway, or a firewall or proxy blocks those hosts.
  checks:
    - Run `rosa describe cluster -c <cluster>` for the blocked hosts, and read the subnets' route tables.
  steps:
    - Add the default route, and allow those hosts without TLS inspection. Check again with `rosa verify network -c <cluster> --watch`.

- id: guide-rosa-subnets
  kind: guide
  title: The subnets given to ROSA do not fit the kind of cluster
  errors:
    openshift/rosa:
      - the number of subnets for a <kind> should be
      - must have at least one public subnet when not using both
      - The number of public subnets for a private hosted cluster should be zero
  cause: A public classic cluster needs a public and a private subnet in each of one or three zones, and a private one only the private subnets. A public hosted cluster needs at least one of each.
  checks:
    - Run `aws ec2 describe-subnets --subnet-ids <ids>`, and see which have a route to an internet gateway.
  steps:
    - Pass the right set in `--subnet-ids`, with `--private` for a cluster without public subnets, and a `--machine-cidr` that holds them all.

- id: guide-rosa-managed-resource
  kind: guide
  title: ROSA or OpenShift Dedicated forbids changing a resource that Red Hat manages
  errors:
    openshift/managed-cluster-validating-webhooks:
      - Prevented from accessing Red Hat managed resources
      - Prevented from accessing Red Hat managed namespaces
      - admission webhook "<name>.managed.openshift.io" denied
      - Modifying default SCCs <names> is not allowed
      - Deleting default SCCs <names> is not allowed
  cause: On managed clusters a webhook keeps even cluster-admin from changing nodes, machine sets, default SCCs and the platform's namespaces.
  steps:
    - 'Change nodes, their labels and taints through machine pools: `rosa edit machinepool <pool> -c <cluster>`, or OpenShift Cluster Manager. `--labels` and `--taints` replace the pool''s whole list, so repeat the ones that it has.'
    - Use a namespace or SCC of your own, with a name that does not start with openshift, kube or redhat. For anything else, open a support case.

- id: guide-rosa-create-admin
  kind: guide
  title: Get administrator access to a ROSA cluster
  tasks:
    - create a cluster admin on ROSA
    - log in to a ROSA cluster
    - reset the ROSA cluster-admin password
    - grant cluster-admin to a ROSA user
  cause: ROSA gives you no kubeadmin. You add a cluster-admin user, or grant the role to a user of your identity provider.
  checks:
    - Run `rosa list idps -c <cluster>` and `rosa list users -c <cluster>`.
  steps:
    - text: Run `rosa create admin -c <cluster>`, which prints the login command with its password. It can take some minutes to work. For a lost password, run `rosa delete admin -c <cluster>` first.
      hazards: [deletes, prints-secret]
    - For a person, run `rosa grant user cluster-admin --user <name> -c <cluster>`.

- id: guide-rosa-upgrade
  kind: guide
  title: Update a ROSA cluster
  tasks:
    - upgrade a ROSA cluster
    - schedule a ROSA upgrade
    - upgrade ROSA HCP machine pools
  cause: ROSA updates are scheduled through the rosa CLI or OpenShift Cluster Manager, not with `oc adm upgrade`. With hosted control planes, the control plane and each machine pool are updated separately.
  checks:
    - Run `rosa list upgrades -c <cluster>`, and see that no PodDisruptionBudget in `oc get pdb -A` allows 0 disruptions.
  steps:
    - text: Run `rosa upgrade cluster -c <cluster> --version <version>`, and accept the role changes that it proposes. On classic clusters, nodes drain and reboot in turn. It cannot be rolled back.
      hazards: [restarts]
    - text: With hosted control planes, then run `rosa upgrade machinepool <pool> -c <cluster> --version <version>`. Its nodes are replaced, with their local data.
      hazards: [deletes, restarts]

- id: guide-aro-network-permissions
  kind: guide
  title: An ARO service principal lacks Network Contributor on the network
  errors:
    Azure/ARO-RP:
      - 'service principal (Application ID: <id>) does not have required permissions on'
      - platform managed identity does not have required permissions on
      - InvalidResourceProviderPermissions
      - InvalidServicePrincipalPermissions
      - InvalidWorkloadIdentityPermissions
      - service principal does not have Network Contributor <role> on
  cause: Both the cluster's identity and the Azure Red Hat OpenShift resource provider need rights on the VNet, and on any route table, NAT gateway or own network security group on its subnets. The message says which one lacks them.
  checks:
    - Run `az role assignment list --scope <resource-id> -o table`.
  steps:
    - Run `az role assignment create --assignee <app-id> --role "Network Contributor" --scope <resource-id>`, or for a managed identity its own ARO role. Wait some minutes and try again.

- id: guide-aro-subnet-invalid
  kind: guide
  title: ARO refuses the VNet or a subnet
  errors:
    Azure/ARO-RP:
      - InvalidLinkedVNet
      - 'is invalid: must not have a network security group attached'
      - 'is invalid: must be /27 or larger'
      - 'is invalid: must have network security group <id> attached'
  cause: ARO needs two subnets of at least /27 in the cluster's region, apart from its pod and service ranges. It attaches its own network security group, unless the cluster is created to use yours.
  checks:
    - Run `az network vnet subnet show --ids <subnet-id>`.
  steps:
    - For a new cluster, use subnets with no security group, or keep yours and create it with `--enable-preconfigured-nsg`.
    - For an existing cluster, attach the group that the message names again.

- id: guide-aro-service-principal
  kind: guide
  title: ARO cannot log in with the cluster's service principal
  errors:
    Azure/ARO-RP:
      - InvalidServicePrincipalCredentials
      - InvalidServicePrincipalToken
      - The provided service principal must not have the Application.ReadWrite.OwnedBy permission
  cause: The client secret is wrong, has expired or is too new to have spread through Entra ID, or the principal holds a Graph permission that ARO refuses.
  checks:
    - Run `az aro show -n <cluster> -g <group> --query servicePrincipalProfile.clientId` and `az ad app credential list --id <app-id> -o table`.
  steps:
    - For an existing cluster, run `az aro update --refresh-credentials -n <cluster> -g <group>`, which can take up to two hours.
    - For a new one, pass the secret's value rather than its ID, remove that Graph permission, and try again after a few minutes.
  cases:
    - title: You may not create the cluster's service principal in Entra ID
      errors:
        Azure/azure-cli:
          - az aro <command> Insufficient privileges to complete the operation
      cause: Without `--client-id`, the command registers an application in Entra ID. That takes a directory permission, which being Owner of the subscription does not give.
      checks:
        - Run `az ad signed-in-user show`, and ask whether users may register applications in your tenant.
      steps:
        - Have an administrator create a service principal for this cluster alone, and pass its `--client-id` and `--client-secret` to `az aro create`.

- id: guide-aro-deny-assignment
  kind: guide
  title: ARO's managed resource group cannot be changed directly
  errors:
    azure:
      - the access is denied because of the deny assignment
      - DenyAssignmentAuthorizationFailed
  cause: A deny assignment protects the resource group that holds an ARO cluster's VMs, disks and load balancers, even from the subscription's owner.
  steps:
    - 'Make the change through the cluster: machine sets for VMs, services for load balancers, claims for disks, or `az aro update`.'
    - Keep your own resources, such as storage accounts and snapshots, in another resource group.

- id: guide-rosa-hcp-prerequisites
  kind: guide
  title: rosa create cluster lacks the VPC or OIDC configuration that a hosted control plane needs
  errors:
    openshift/rosa:
      - All hosted clusters need a pre-configured VPC
      - Hosted Control Plane requires an OIDC Configuration ID
      - Could not find the following subnet provided in region
      - There was a problem retrieving OIDC Config
  cause: ROSA with hosted control planes creates no VPC and no OIDC configuration of its own. Both must exist first, in the same region and Red Hat organization.
  checks:
    - Run `rosa whoami`, `rosa list oidc-config` and `aws ec2 describe-subnets --region <region>`.
  steps:
    - Create them with `rosa create network` and `rosa create oidc-config --mode auto`, then pass `--subnet-ids`, `--oidc-config-id` and `--region`.

- id: guide-rosa-cluster-not-found
  kind: guide
  title: The rosa CLI cannot find the cluster
  errors:
    openshift/rosa:
      - There is no cluster with identifier or name
  cause: rosa lists only the clusters of the Red Hat organization that you are logged in to and of the AWS account in your current credentials.
  checks:
    - '`rosa whoami` shows both; `rosa list clusters --all` covers every AWS account.'
  steps:
    - Set `AWS_PROFILE` to the cluster's account, or log in to its organization.

- id: guide-rosa-version-unavailable
  kind: guide
  title: ROSA does not offer the version for a new cluster or an upgrade
  errors:
    openshift/rosa:
      - Expected a valid OpenShift version
      - A valid version number must be specified <detail> Valid versions
      - Expected a valid version to upgrade to
  cause: ROSA takes only the versions that its channel group lists now. Old patch releases are withdrawn, and hosted control planes have a list of their own.
  checks:
    - Run `rosa list versions`, with `--hosted-cp` if it applies, or `rosa list upgrades -c <cluster>`.
  steps:
    - Choose a listed version, also where Terraform or a pipeline pins one.

- id: guide-managed-subscription-quota
  kind: guide
  title: The Red Hat organization has no quota for the managed cluster
  errors:
    openshift-cluster-manager:
      - CLUSTERS-MGMT-402
  cause: OpenShift Cluster Manager found no subscription quota for this kind of cluster or node. The marketplace account is not linked, or you are logged in to another organization.
  checks:
    - Run `ocm whoami` and `ocm account quota`.
  steps:
    - Enable the service in the cloud's marketplace and link that account to your Red Hat organization, or ask Red Hat for more quota.

- id: guide-cloud-destroy-dependency
  kind: guide
  title: A cluster's VPC, subnet or security group cannot be deleted while something uses it
  errors:
    aws-ec2:
      - 'DependencyViolation: The vpc <id> has dependencies and cannot be deleted'
      - 'DependencyViolation: The subnet <id> has dependencies and cannot be deleted'
      - 'DependencyViolation: resource <group> has a dependent object'
      - HostedZoneNotEmpty
  cause: 'Something without the cluster''s tag is still in the network: a load balancer, EFS mount target, VPC endpoint, peering or bastion, or a rule that refers to the security group. A hosted zone stays while it has records that others added.'
  checks:
    - '`aws ec2 describe-network-interfaces --filters Name=vpc-id,Values=<vpc>` shows what remains.'
  steps:
    - text: Confirm with its owner that each is unused and remove it, then run the deletion again.
      hazards: [deletes]

- id: guide-aro-deployment-timeout
  kind: guide
  role: wrapper
  title: ARO's creation fails with an internal error or a timeout
  errors:
    Azure/ARO-RP:
      - Kube API has not initialised successfully and is unavailable
      - Minimum number of worker nodes have not been successfully created
      - Ingress Cluster Operator has not started successfully
      - ARO Cluster Operator has failed to initialize successfully
      - Cluster failed to create <detail> raise an Azure support ticket
  cause: The cluster's VMs were made, but it did not come up. The usual causes are custom DNS servers on the VNet, a firewall or route table in the way, an Azure Policy that blocks resources, and too little quota for the workers. `az aro update` gives some of the same messages for a running cluster.
  checks:
    - Read the activity log of the cluster's managed resource group, and run `az vm list-usage -l <region> -o table`.
  steps:
    - text: 'Mend that. If the cluster has ever run, keep it: repeat the `az aro update` that failed, or open a support case. Only if `az aro create` itself failed, delete the cluster with `az aro delete` and create it again; if the log shows nothing, ask support first.'
      hazards: [deletes]

- id: guide-rosa-region-missing
  kind: guide
  title: The rosa CLI has no AWS region
  errors:
    openshift/rosa:
      - Region is not set. Use --region to set the region
      - rosa <arguments> AWS Region not set
  cause: rosa takes the region from `--region`, `AWS_REGION` or the AWS profile, and none is set.
  checks:
    - '`aws configure list` shows the profile.'
  steps:
    - Pass `--region <region>`, or export `AWS_REGION`.

- id: guide-rosa-machine-pool-replicas
  kind: guide
  title: A ROSA machine pool's size does not fit its zones or the cluster's minimum
  errors:
    openshift/rosa:
      - Multi AZ clusters require that the number of <what> be a multiple of 3
      - Multi AZ clusters require that the replicas be a multiple of 3
      - Multi AZ cluster requires at least 3 compute nodes
  cause: A pool that spans three zones has the same number of nodes in each, and the cluster keeps a minimum of untainted workers.
  checks:
    - '`rosa list machinepools -c <cluster>` shows them.'
  steps:
    - Use a multiple of three, or create a single-zone pool with `--availability-zone` or `--subnet`.

- id: guide-rosa-terraform-wait
  kind: guide
  title: Terraform gives up while a ROSA cluster is still installing
  errors:
    terraform-redhat/terraform-provider-rhcs:
      - Waiting for cluster creation finished with <error> is in state 'installing'
  cause: The provider's wait is shorter than the installation. The cluster goes on installing, but Terraform may mark it tainted and replace it on the next apply.
  checks:
    - '`rosa describe cluster -c <cluster>` and `rosa logs install -c <cluster>` show its progress.'
  steps:
    - text: Update the rhcs provider and raise its wait timeout. Once the cluster is ready, run `terraform untaint <resource>`, and read the plan before you apply it. While it is tainted, an apply destroys the cluster.
      hazards: [deletes]
