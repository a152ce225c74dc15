- id: guide-install-api-never-up
  kind: guide
  title: The installer never reaches the bootstrap Kubernetes API
  url: https://docs.openshift.com/container-platform/4.21/support/troubleshooting/troubleshooting-installations.html
  component: installer
  errors:
    - Failed waiting for Kubernetes API. This error usually happens when there is a problem on the bootstrap host
    - 'waiting for Kubernetes API: context deadline exceeded'
  cause: 'Either the installer cannot reach api.CLUSTER.DOMAIN on 6443 (DNS, load balancer, firewall, a private cluster), or the bootstrap machine never started its API: it got no Ignition config, cannot pull the release image, or is too small.'
  checks:
    - Run `dig +short api.CLUSTER.DOMAIN` and `nc -zv api.CLUSTER.DOMAIN 6443` from the installer's host.
    - Run `ssh core@BOOTSTRAP journalctl -b -u release-image -u bootkube` and look for pull errors or a repeating failure.
  steps:
    - Point api and api-int at the load balancer, with the bootstrap machine as a backend on 6443 and 22623, then resume with `openshift-install wait-for bootstrap-complete --dir DIR`.
    - If image pulls fail, correct the pull secret, proxy or mirror and install again from an empty directory. First save the logs with `openshift-install gather bootstrap --dir DIR`; the bundle holds secrets.

- id: guide-install-bootstrap-incomplete
  kind: guide
  title: Bootstrap does not complete because the control plane never forms
  url: https://docs.openshift.com/container-platform/4.21/support/troubleshooting/troubleshooting-installations.html
  component: installer
  errors:
    - Failed to wait for bootstrapping to complete
    - This error usually happens when there is a problem with control plane hosts
    - 'Bootstrap failed to complete: timed out waiting for the condition'
    - 'failed to wait for bootstrapping to complete: timed out waiting for the condition'
  cause: The temporary API came up, but the control plane machines did not take over. They cannot fetch Ignition from api-int:22623, resolve api-int or pull images; or their disks are too slow for etcd, their clocks differ, or the Ignition files were stale.
  checks:
    - Run `oc --kubeconfig DIR/auth/kubeconfig get nodes,csr,co`. No nodes points to Ignition, DNS or the load balancer; NotReady nodes point to the network or image pulls.
    - Run `ssh core@BOOTSTRAP journalctl -b -u bootkube`, and read a control plane machine's console, for the repeating error.
  steps:
    - Mend DNS, the load balancer or registry access, then resume with `openshift-install wait-for bootstrap-complete --dir DIR`. A slow installation may finish after the timeout.
    - Before starting over, save the logs with `openshift-install gather bootstrap --dir DIR`. The bundle holds secrets.

- id: guide-install-operators-unavailable
  kind: guide
  title: Installation times out waiting for cluster operators
  url: https://docs.openshift.com/container-platform/4.21/installing/validation_and_troubleshooting/installing-troubleshooting.html
  component: installer
  errors:
    - 'failed to initialize the cluster: Some cluster operators are still updating'
    - 'failed to initialize the cluster: Cluster <operators> not available'
    - 'failed to initialize the cluster: Cluster operator <name> is still updating'
    - 'failed to initialize the cluster: Working towards <version>'
    - Cluster initialization failed because one or more operators are not functioning properly
  cause: The control plane is up, but some operators are not. When they are ingress, authentication, console and monitoring, usually no workers have joined (unapproved CSRs or failed machines), or *.apps does not resolve to a load balancer that reaches the routers.
  checks:
    - With `KUBECONFIG=DIR/auth/kubeconfig`, run `oc get nodes,csr,co` and look for missing workers and Pending requests.
    - Run `dig +short test.apps.CLUSTER.DOMAIN` and `oc get pods -n openshift-ingress -o wide`. The address must lead to the routers' nodes.
  steps:
    - Approve your workers' requests with `oc adm certificate approve CSR`, in two rounds, or mend what `oc describe machines -n openshift-machine-api` reports.
    - Add the wildcard record and forward ports 80 and 443 to the routers' nodes.
    - Resume with `openshift-install wait-for install-complete --dir DIR`. There is no need to reinstall.

- id: guide-ignition-unreachable
  kind: guide
  title: A booting machine cannot fetch its Ignition config
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_platform_agnostic/installing-platform-agnostic.html
  component: ignition
  errors:
    - 'GET error: Get "https://<host>:22623/config/<pool>": dial tcp'
    - 'GET error: Get "https://<host>:22623/config/<pool>": EOF'
    - 'GET result: Internal Server Error'
    - A start job is running for Ignition (fetch)
    - 'failed to fetch config: <reason> unable to fetch resource'
  cause: The machine cannot get its config from the machine config server at api-int:22623. It has no address or DNS, or the load balancer has no healthy backend on that port. Workers get Internal Server Error until bootstrap completes, which is normal.
  checks:
    - From the machines' network, run `dig +short api-int.CLUSTER.DOMAIN` and `nc -zv api-int.CLUSTER.DOMAIN 22623`.
    - During bootstrap, run `ssh core@BOOTSTRAP sudo crictl ps` and look for machine-config-server.
  steps:
    - 'Add the api-int record, and pass TCP 22623 through to the bootstrap and control plane machines. Keep that port closed to outsiders: it serves secrets. Ignition retries by itself.'
    - If the machine has no address, mend DHCP or its `ip=` and `nameserver=` kernel arguments and boot it again.

- id: guide-ignition-stale
  kind: guide
  title: A machine boots with a stale or incompatible Ignition config
  url: https://docs.openshift.com/container-platform/4.21/machine_management/user_infra/adding-bare-metal-compute-user-infra.html
  component: ignition
  errors:
    - ':22623/config/<pool> x509: certificate signed by unknown authority'
    - ':22623/config/<pool> x509: certificate has expired or is not yet valid'
    - 'failed to fetch config: unsupported config version'
    - 'failed to acquire config: unsupported config version'
  cause: The Ignition file does not belong to this cluster or boot image. The install directory was reused, the files are over 24 hours old, the machine's clock is wrong, a load balancer ends TLS on 22623, or the boot image is from another release.
  checks:
    - Run `openssl s_client -connect api-int.CLUSTER.DOMAIN:22623 </dev/null | openssl x509 -noout -issuer -dates`, and compare with the machine's clock.
    - Run `jq .ignition.version FILE.ign` and `openshift-install coreos print-stream-json`, and see that you boot the matching image.
  steps:
    - Correct the clock, and make the load balancer pass TCP through.
    - To add a node to a running cluster, get a current file with `oc extract -n openshift-machine-api secret/worker-user-data-managed --keys=userData --to=DIR` and use a matching boot image.
    - text: For a new cluster, generate everything again in a new, empty directory and reinstall all the machines, which erases their disks.
      hazards: [deletes]

- id: guide-install-pull-secret
  kind: guide
  title: The pull secret given to the installer is malformed
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_platform_agnostic/installing-platform-agnostic.html
  component: installer
  errors:
    - 'pullSecret: Invalid value'
    - 'invalid pull secret: <reason>'
    - Go struct field <type>.pullSecret of type string
  cause: The pull secret is not one JSON string with an auths object. It was cut short, gained line breaks or curly quotes when pasted, or is unquoted, so that YAML read it as a mapping.
  checks:
    - Run `jq '.auths | keys' pull-secret.json`. It should list the registries, and prints no credentials.
  steps:
    - 'Download it again from console.redhat.com/openshift/install/pull-secret and put it on one line between single quotes: `pullSecret: ''{"auths":...}''`. If the error quoted a real secret and was shared, replace that secret.'

- id: guide-install-config-invalid
  kind: guide
  title: The installer rejects install-config.yaml
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_bare_metal/ipi/ipi-install-troubleshooting.html
  component: installer
  errors:
    - invalid "install-config.yaml" file
    - failed to unmarshal install-config.yaml
    - 'failed to create install config: <field> Invalid value'
    - invalid install-config configuration
  cause: The file has a YAML error, or a field that fails validation; the end of the message names it. Common ones are overlapping networks, VIPs or subnets outside machineNetwork, a broken sshKey, and fields from another release.
  checks:
    - Run `openshift-install explain installconfig.FIELD` to see what this installer accepts.
  steps:
    - Correct the named field, keep a copy (the installer consumes the file), and test it in an empty directory with `openshift-install create manifests --dir DIR`.

- id: guide-install-cloud-quota
  kind: guide
  title: A cloud quota is too low for the cluster
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_aws/installing-aws-account.html
  platforms: [aws, azure, gcp, openstack]
  errors:
    - is not available in <region> because the required number of resources <count> is more than
    - You have requested more vCPU capacity than your current vCPU limit
    - The maximum number of <resource> has been reached
    - Operation could not be completed as it results in exceeding approved <family> quota
    - Quota '<name>' exceeded. Limit
    - 'Quota exceeded for <resource>: Requested <count>, but already used'
  cause: The account's limit on vCPUs, addresses, VPCs, gateways or disks in that region is too low, or leftovers of failed installations use it up. The bootstrap machine counts too.
  checks:
    - 'Compare use with limits: `aws service-quotas list-service-quotas --service-code ec2`, `az vm list-usage -l REGION -o table`, `gcloud compute regions describe REGION` or `openstack limits show --absolute`.'
  steps:
    - Ask the provider to raise the named quota, or use another region or fewer zones.
    - text: Remove a failed attempt with `openshift-install destroy cluster --dir DIR`. It deletes the whole cluster named in DIR/metadata.json, so check that first.
      hazards: [deletes]

- id: guide-install-aws-credentials
  kind: guide
  title: AWS rejects the credentials or their permissions
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_aws/installing-aws-account.html
  platforms: [aws]
  errors:
    - current credentials insufficient for performing cluster installation
    - 'InvalidClientTokenId: The security token included in the request is invalid'
    - AWS was not able to validate the provided access credentials
    - 'UnauthorizedOperation: You are not authorized to perform this operation'
    - with an explicit deny in a service control policy
    - AWS credentials cannot be used to either create new creds or use as-is
  cause: The key is wrong, expired or from another profile, or lacks a required permission. A service control policy can deny what IAM allows, and also misleads the installer's permission simulation.
  checks:
    - Run `aws sts get-caller-identity` and confirm the account and user.
    - Run `grep -i 'not allowed' DIR/.openshift_install.log` for the missing actions.
  steps:
    - 'Use valid credentials with the documented permissions, and have any service control policy allow them. Temporary STS credentials need `credentialsMode: Manual`.'
    - If the permissions are right and only the simulation fails, set `credentialsMode` in install-config.yaml to Mint, Passthrough or Manual, which skips it.
    - On a running cluster in mint or passthrough mode, put a valid key in the aws-creds secret in kube-system.

- id: guide-install-dns-zone
  kind: guide
  title: The installer cannot find the base domain's zone, or finds old records in it
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_aws/installing-aws-account.html
  component: installer
  platforms: [aws, gcp]
  errors:
    - no public route53 zone found
    - no matching Route53Zone found
    - no matching public DNS Zone found
    - the zone already has record sets for the domain of the cluster
    - Tried to create resource record set <record> but it already exists
    - already exists in DNS Zone <zone> and might be in use by another cluster
  cause: A public cluster needs a public zone for baseDomain in the same account or project, with no records for the cluster's name. The zone is missing or private, or another cluster of that name left records.
  checks:
    - Run `aws route53 list-hosted-zones-by-name --dns-name DOMAIN` or `gcloud dns managed-zones list`, and `dig +short api.CLUSTER.DOMAIN` for an old record.
  steps:
    - 'Create and delegate the public zone, correct `baseDomain`, or set `publish: Internal`. For a clash, choose another cluster name.'
    - text: If the earlier cluster is unwanted, run `openshift-install destroy cluster --dir OLD_DIR`. That deletes all of it.
      hazards: [deletes]

- id: guide-install-azure-credentials
  kind: guide
  title: Azure rejects the service principal or its roles
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_azure/installing-azure-account.html
  platforms: [azure]
  errors:
    - does not have authorization to perform action <action> over scope
    - 'AADSTS7000215: Invalid client secret'
    - 'AADSTS7000222: The provided client secret keys <for app> are expired'
    - The subscription is not registered to use namespace
  cause: The client secret is wrong or has expired, the principal lacks the Contributor and User Access Administrator roles, or a resource provider is not registered in the subscription.
  checks:
    - Run `az ad app credential list --id APP_ID` for the end dates, and `az role assignment list --assignee APP_ID --all -o table` for the roles.
  steps:
    - Grant a missing role with `az role assignment create --assignee APP_ID --role ROLE --scope /subscriptions/ID`, or register the provider with `az provider register --namespace NAME`.
    - text: Add a secret with `az ad app credential reset --id APP_ID --append`, which prints it; without `--append` the existing ones are revoked. Put it in ~/.azure/osServicePrincipal.json, or for a running cluster in the azure-credentials secret in kube-system.
      hazards: [prints-secret]

- id: guide-install-gcp-project
  kind: guide
  title: A GCP project lacks a required API or permission
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_gcp/installing-gcp-account.html
  platforms: [gcp]
  errors:
    - API has not been used in project <project> before or it is disabled
    - the following required services are not enabled in this project
    - 'googleapi: Error 403: Required ''<permission>'' permission for'
    - 'googleapi: Error 412: Constraint <name> violated'
  cause: An API that OpenShift needs is disabled, the service account lacks a role, or an organisation policy forbids the resource.
  checks:
    - Run `gcloud services list --enabled --project PROJECT` and `gcloud projects get-iam-policy PROJECT`, and compare with the linked page.
  steps:
    - Enable the API with `gcloud services enable NAME --project PROJECT`, or grant the role with `gcloud projects add-iam-policy-binding PROJECT --member serviceAccount:EMAIL --role ROLE`. Allow a few minutes.
    - For a constraint, ask the organisation's administrator for an exception.

- id: guide-vsphere-vcenter-access
  kind: guide
  title: vCenter rejects the login, privileges or certificate
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_vsphere/ipi/ipi-vsphere-installation-reqs.html
  platforms: [vsphere]
  errors:
    - Cannot complete login due to an incorrect user name or password
    - 'ServerFaultCode: Permission to perform this operation was denied'
    - unable to connect to vCenter
    - 'Post "https://<vcenter>/sdk": <tls> x509: certificate signed by unknown authority'
  cause: The vCenter password is wrong, changed or locked, the account lacks a privilege on one of the objects, or the installer's host cannot reach vCenter or does not trust its CA.
  checks:
    - Run `govc about` with the same account, written as user@domain, and see whether the login or TLS fails.
    - On a running cluster, run `oc logs -n openshift-cluster-storage-operator deploy/vsphere-problem-detector-operator` for missing privileges.
  steps:
    - Unlock the account and grant the documented privileges. For a certificate error, add the CAs from https://VCENTER/certs/download.zip to the host's trust store.
    - text: Correct the password in install-config.yaml, or on a running cluster in the vsphere-creds secret in kube-system. Components that use it restart; a stale password can lock the account again.
      hazards: [restarts]

- id: guide-openstack-no-valid-host
  kind: guide
  title: OpenStack cannot place or network an instance
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_openstack/installing-openstack-installer-custom.html
  platforms: [openstack]
  errors:
    - No valid host was found
    - Exceeded maximum number of retries. Exhausted all hosts available
    - IpAddressGenerationFailure
    - 'NeutronError <type> No more IP addresses available on network'
    - Flavor's disk is too small for requested image
  cause: Nova found no hypervisor that fits the flavor, zone and anti-affinity policy, the flavor's disk is too small, or the subnet or floating IP pool is used up.
  checks:
    - Run `openstack server show NAME -c fault` for the reason.
    - Run `openstack flavor show FLAVOR` and `openstack server group list --long`. Strict anti-affinity needs a hypervisor for each machine.
  steps:
    - Choose a flavor and zone with room (16 GB, 4 vCPUs and 100 GB for the control plane), or ask the cloud's operator for capacity or addresses.
    - 'With too few hypervisors, set `serverGroupPolicy: soft-anti-affinity` before installing. One host''s failure can then take several machines.'

- id: guide-baremetal-bmc
  kind: guide
  title: A bare metal host cannot be registered or inspected
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_bare_metal/ipi/ipi-install-troubleshooting.html
  platforms: [baremetal]
  errors:
    - Failed to get power state for node
    - 'IPMI call failed: power status'
    - timeout reached while inspecting the node
    - Timeout reached while waiting for callback for node
    - Unable to establish IPMI v2 / RMCP+ session
  cause: 'Power state errors mean that the BMC''s address, credentials, driver or certificate is wrong, or it is unreachable. A timeout means that the host did not boot the agent or call back: wrong boot MAC or boot mode, no DHCP, or virtual media blocked on ports 6180 and 6183.'
  checks:
    - Run `oc describe bmh NAME -n openshift-machine-api` and read the error message.
    - Run `curl -u USER https://BMC/redfish/v1/Systems` from the provisioning network, and watch the host's console as it boots.
  steps:
    - Correct `bmc.address`, the credentials, `bootMACAddress` or `bootMode` in install-config.yaml or the BareMetalHost, and open the path between the BMC and the cluster.
    - 'Only if the BMC''s certificate cannot be trusted, set `disableCertificateVerification: true`. That exposes its credentials to interception.'

- id: guide-install-root-device
  kind: guide
  title: No disk matches the host's root device hints
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_bare_metal/ipi/ipi-install-troubleshooting.html
  errors:
    - No disk found with matching rootDeviceHints
    - No suitable device was found for deployment
    - No eligible disks were found, please check specific disks to see why they are not eligible
  cause: No disk fits every hint, or none is large enough. Names such as /dev/sda can change between boots, and a RAID controller may show no disk until a volume is made.
  checks:
    - On the host, run `lsblk -o NAME,SIZE,WWN,SERIAL` and `ls -l /dev/disk/by-path`, and compare with the hints.
  steps:
    - text: Set `rootDeviceHints` to the disk's wwn, serialNumber or /dev/disk/by-path name. Installation erases the disk that matches.
      hazards: [deletes]

- id: guide-agent-host-validation
  kind: guide
  title: An agent-based or assisted installation waits on failed host validations
  url: https://docs.openshift.com/container-platform/4.21/installing/installing_with_agent_based_installer/preparing-to-install-with-agent-based-installer.html
  errors:
    - Host does not meet the minimum hardware requirements
    - Host cannot be installed due to following failing validation(s)
    - No connectivity to the majority of hosts in the cluster
    - Host does not belong to machine network CIDRs
    - Couldn't resolve domain name <name> on the host
    - Hostname localhost is forbidden
  cause: 'A host fails a check that must pass before installation starts: too little CPU, memory or disk, no DNS for api, api-int or *.apps, no host name, an address outside machineNetwork, or no path to the other hosts.'
  checks:
    - Run `openshift-install agent wait-for bootstrap-complete --dir DIR --log-level=debug` for each failing validation.
    - On the rendezvous host, run `sudo journalctl -u assisted-service -u agent` for details.
  steps:
    - Mend the hardware, DNS or network that is named. Validation repeats by itself.
    - text: If agent-config.yaml or install-config.yaml is wrong, correct it, run `openshift-install agent create image --dir DIR` in an empty directory holding both, and boot every host from the new image.
      hazards: [restarts]

- id: guide-crc-virtualization
  kind: guide
  title: CRC cannot use the host's virtualization
  url: https://crc.dev/docs/troubleshooting/
  component: crc
  errors:
    - Virtualization is not available for your CPU
    - You need to enable virtualization in BIOS
    - one of the Hyper-V components is not running
    - Hyper-V not installed
  cause: Hardware virtualization is off in the firmware, the hypervisor is not installed or running, or CRC runs inside a virtual machine, which is unsupported. Windows Home has no Hyper-V.
  checks:
    - On Linux, run `lscpu | grep -i virtualization` and `ls -l /dev/kvm`. On Windows, run `systeminfo` and read Hyper-V Requirements.
  steps:
    - text: Enable VT-x or AMD-V in the firmware, and Hyper-V on Windows. Reboot, then run `crc setup` as your ordinary user.
      hazards: [restarts]

- id: guide-crc-start-fails
  kind: guide
  title: CRC cannot reach its virtual machine or daemon
  url: https://crc.dev/docs/troubleshooting/
  component: crc
  errors:
    - Failed to connect to the CRC VM with SSH
    - Cannot reach daemon API
    - Unable to determine VM's IP address
    - Failed internal DNS query
    - lookup api.crc.testing <server> no such host
  cause: The CRC daemon is not running, or the VM has no working network. A VPN, firewall or DNS setting is in the way, the VM was damaged by an unclean stop, or it runs under nested virtualization.
  checks:
    - Run `crc status` and `crc start --log-level debug`, and look for the first step that fails.
  steps:
    - text: Disconnect any VPN, then run `crc stop`, `crc setup` and `crc start`.
      hazards: [restarts]
    - text: Otherwise run `crc delete`, `crc cleanup`, `crc setup` and `crc start` with the latest release. Everything in the local cluster is lost.
      hazards: [deletes]
