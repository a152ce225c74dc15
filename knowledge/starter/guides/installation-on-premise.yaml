- id: guide-vsphere-vcenter-access
  kind: guide
  title: vCenter rejects the login
  url: https://docs.okd.io/latest/installing/installing_vsphere/ipi/ipi-vsphere-installation-reqs.html
  platforms: [vsphere]
  errors:
    vcenter:
      - Cannot complete login due to an incorrect user name or password
    openshift/installer:
      - unable to connect to vCenter
    openshift/vsphere-problem-detector:
      - failed to connect to vcenter
  cause: The vCenter password is wrong or was changed, or the account is locked, often by components that keep trying the old password. The user must be written as user@domain.
  checks:
    - Run `govc about` with the same account, from the machines' network.
  steps:
    - text: Correct the password in install-config.yaml, or on a running cluster in the vsphere-creds secret in kube-system. Components that use it restart. Then unlock the account.
      hazards: [restarts]
  cases:
    - title: vCenter cannot be reached
      when: [dial tcp, context deadline exceeded]
      cause: vCenter's name does not resolve, port 443 is blocked, or the request is sent to a proxy that cannot reach it.
      checks:
        - Run `curl -kI https://<vcenter>/sdk` from the installer's host and from the machines' network.
      steps:
        - text: Mend DNS or the firewall, and add vCenter to `noProxy`. On a running cluster, a proxy change reboots the nodes in turn.
          hazards: [restarts]
    - title: The vCenter account lacks a privilege
      errors:
        vcenter:
          - 'ServerFaultCode: Permission to perform this operation was denied'
          - 'ServerFaultCode: NoPermission'
        openshift/vsphere-problem-detector:
          - missing privileges for datastore
          - missing privileges for datacenter
          - missing privileges for resource pool
          - missing privileges for compute cluster
          - missing privileges for vcenter
        openshift/installer:
          - privileges missing for vSphere
      cause: 'The account has no role with the needed privilege on one object: vCenter itself, the cluster, datastore, port group or folder. Often the role does not propagate to children.'
      checks:
        - On a running cluster, run `oc logs -n openshift-cluster-storage-operator deploy/vsphere-problem-detector-operator`, which lists missing privileges.
      steps:
        - Grant the privileges on the linked page for each object, with propagation where it says so.
    - title: vCenter's certificate is not trusted
      errors:
        golang/go:
          - 'Post "https://<vcenter>/sdk": <tls> x509: certificate signed by unknown authority'
      cause: The host that calls vCenter does not have its root CA.
      steps:
        - Download https://<vcenter>/certs/download.zip, copy certs/lin/* to /etc/pki/ca-trust/source/anchors on that host, and run `sudo update-ca-trust extract`.

- id: guide-vsphere-object-not-found
  kind: guide
  title: A vSphere template, folder, datastore or resource pool is not where the configuration says
  url: https://docs.okd.io/latest/machine_management/creating_machinesets/creating-machineset-vsphere.html
  errors:
    openshift/machine-api-operator:
      - template not found, specify valid value
      - folder not found, specify valid value
      - datastore not found, specify valid value
      - resource pool not found, specify valid value
      - multiple <objects> found, specify one in config
      - unable to get network for <name> network <name> not found
    vmware/govmomi:
      - path <name> resolves to multiple networks
      - default resource pool resolves to multiple instances, please specify
  cause: The object was renamed, moved or deleted in vCenter, its name is not unique, or the account cannot see it. The RHCOS template is often deleted as an unused VM.
  checks:
    - Compare `workspace` and `template` in the machine set, or the failure domain in install-config.yaml, with `govc find / -name '<name>'`.
  steps:
    - Give the full inventory path, such as /<datacenter>/vm/<folder>. If the template is gone, import the release's RHCOS OVA under that name and never power it on.
    - text: Delete the Failed worker machines that have no node, so that their machine set makes new ones.
      hazards: [deletes]

- id: guide-vsphere-ova-import
  kind: guide
  title: The installer cannot upload the RHCOS image to vSphere
  url: https://docs.okd.io/latest/installing/installing_vsphere/ipi/ipi-vsphere-installation-reqs.html
  errors:
    openshift/installer:
      - 'failed to import ova: failed to'
      - 'failed to upload: Post <url> nfc'
      - failed to use cached vsphere image
  cause: The installer downloads the OVA and sends it straight to an ESXi host, not through vCenter. Its host cannot resolve or reach the ESXi hosts on 443, a proxy is in the way, or the download failed.
  checks:
    - From the installer's host, run `curl -kI https://<esxi-host>/` for each host, by the name that vCenter uses.
  steps:
    - Open 443 to every ESXi host, add their DNS records and list them in NO_PROXY.
    - Offline, serve the OVA locally and set `platform.vsphere.clusterOSImage`, or name an imported template in the failure domain's `topology.template`.

- id: guide-vsphere-hardware-version
  kind: guide
  title: VMs, ESXi or vCenter are too old for the vSphere CSI driver
  url: https://docs.okd.io/latest/updating/updating_a_cluster/updating-hardware-on-nodes-running-on-vsphere.html
  errors:
    openshift/vmware-vsphere-csi-driver-operator:
      - has hardware version <version> which is below the minimum required version
      - is on ESXI version <version> which is below minimum required version
      - found older vcenter version <version> minimum required version
    openshift/machine-api-operator:
      - Hardware lower than <version> is not supported, clone stopped
  cause: The driver needs virtual hardware 15 or later and a supported vSphere release. Until then it is not installed, or minor updates are blocked.
  checks:
    - Run `oc get co storage -o yaml` for the object and the version needed.
  steps:
    - Update vCenter and ESXi if they are named, and raise the template's hardware version without powering it on.
    - text: 'For each node in turn: drain it, shut the VM down, upgrade its compatibility, start it and uncordon it. Wait until it is Ready, and etcd and any storage cluster are healthy, before the next. The upgrade cannot be undone.'
      hazards: [restarts]

- id: guide-node-cloud-uninitialized
  kind: guide
  title: A node keeps the uninitialized taint because the cloud controller cannot find its VM
  errors:
    kubernetes/kubernetes:
      - 'untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}'
      - failed to get instance metadata for node
      - failed to get provider ID for node
    kubernetes/cloud-provider-vsphere:
      - unable to find suitable IP address for node
  cause: The cloud controller manager removes this taint once it matches the node to a VM. It cannot log in to the cloud or vCenter, or finds no VM with the node's name or UUID. Agent-based installations on vSphere often still have placeholder vCenter settings.
  checks:
    - Read the logs of the pods that `oc get pods -n openshift-cloud-controller-manager` lists.
    - Run `oc get configmap cloud-provider-config -n openshift-config -o yaml`, and compare the server, datacenter and folder with the VM's.
  steps:
    - Correct the credentials in kube-system, and make a new node's name match its instance. Do not rename a node that runs etcd or has local volumes. Removing the taint by hand leaves the node without a provider ID.
    - text: If cloud-provider-config is wrong, correct it. That can drain and reboot every node in turn.
      hazards: [restarts]

- id: guide-openstack-no-valid-host
  kind: guide
  title: OpenStack finds no hypervisor for an instance
  url: https://docs.okd.io/latest/installing/installing_openstack/installing-openstack-installer-custom.html
  platforms: [openstack]
  errors:
    openstack:
      - No valid host was found
      - Exceeded maximum number of retries. Exhausted all hosts available
      - Flavor's disk is too small for requested image
  cause: Nova found no hypervisor that fits the flavor, zone and anti-affinity policy, or the flavor's disk is too small.
  checks:
    - Run `openstack server show <name> -c fault` for the reason.
    - Run `openstack flavor show <flavor>` and `openstack server group list --long`. Strict anti-affinity needs a hypervisor for each machine.
  steps:
    - Choose a flavor and zone with room (16 GB, 4 vCPUs and 100 GB for the control plane), or ask the cloud's operator for capacity.
    - 'With too few hypervisors, set `serverGroupPolicy: soft-anti-affinity` before installing. One host''s failure can then take several machines.'
  cases:
    - title: An OpenStack subnet or floating IP pool has no free address
      errors:
        openstack:
          - IpAddressGenerationFailure
          - NeutronError <type> No more IP addresses available on network
      cause: Neutron has given out every address in the subnet's allocation pool. Ports left by deleted machines often hold some.
      checks:
        - Run `openstack port list --network <network>` and `openstack floating ip list --status DOWN`.
      steps:
        - Widen the allocation pool, or ask the cloud's operator for more addresses.

- id: guide-openstack-authentication
  kind: guide
  title: OpenStack refuses the credentials in clouds.yaml
  url: https://docs.okd.io/latest/installing/installing_openstack/installing-openstack-installer-custom.html
  errors:
    openshift/installer:
      - 'failed to create a network client: Authentication failed'
      - 'failed to create a network client: Error parsing CA Cert'
    openstack:
      - The request you have made requires authentication
    gophercloud/gophercloud:
      - You must provide exactly one of DomainID or DomainName to authenticate by Username
      - unable to load clouds.yaml
  cause: The password or application credential in clouds.yaml is wrong or has expired, or the file lacks the user's domain or a readable `cacert`.
  checks:
    - Run `openstack --os-cloud <cloud> token issue -c expires` with the same file.
  steps:
    - Correct clouds.yaml, including the password, which Horizon's download leaves out.
    - On a running cluster, correct a copy of the secret's own file, since yours may have other clouds' passwords or another `cacert` path. Store it with `oc set data -n kube-system secret/openstack-credentials --from-file=clouds.yaml=<file>`. The cloud in it must be named openstack.

- id: guide-nutanix-prism-access
  kind: guide
  title: The installer or Machine API cannot use Prism Central
  url: https://docs.okd.io/latest/installing/installing_nutanix/preparing-to-install-on-nutanix.html
  errors:
    nutanix-cloud-native/prism-go-client:
      - invalid Nutanix credentials
    openshift/installer:
      - 'platform.nutanix.prismCentral: Invalid value'
      - 'platform.nutanix.subnetUUIDs: Invalid value'
    golang/go:
      - :9440/api/nutanix <path> x509
    kubernetes/kubernetes:
      - secret "nutanix-credentials" not found
  cause: Prism Central refuses the login, its certificate on 9440 is not trusted, or the credentials secrets were never made. Nutanix always uses manual credentials mode.
  checks:
    - Run `curl -u <user> https://<prism-central>:9440/api/nutanix/v3/users/me` from the installer's host.
  steps:
    - 'Add Prism''s CA to the host''s trust store and to `additionalTrustBundle`, with `additionalTrustBundlePolicy: Always`.'
    - Make the secrets with `ccoctl nutanix create-shared-secrets` and copy them into the manifests directory, or apply them to the running cluster.

- id: guide-baremetal-bmc
  kind: guide
  title: A bare metal host's BMC cannot be reached or refuses the login
  url: https://docs.okd.io/latest/installing/installing_bare_metal/ipi/ipi-install-troubleshooting.html
  platforms: [baremetal]
  errors:
    openstack/ironic:
      - Failed to get power state for node
      - 'IPMI call failed: power status'
      - Redfish connection failed for node
    ipmitool/ipmitool:
      - Unable to establish IPMI v2 / RMCP+ session
  cause: Ironic cannot talk to the BMC, so the BareMetalHost shows a registration error. Its address, system path, credentials or driver is wrong, IPMI over LAN is off, or the control plane has no route to it.
  checks:
    - Run `oc describe bmh <name> -n <its-namespace>`, and from a control plane node `curl -k -u <user> https://<bmc>/redfish/v1/Systems`.
  steps:
    - text: 'For a running node, first see that the host has `online: true` and is provisioned or has `externallyProvisioned: true`, or it is powered off or rebooted once its BMC answers. Then correct the credentials secret and open the path to the BMC. The `bmc.address` must end in the system''s real path, such as /redfish/v1/Systems/System.Embedded.1 with idrac-virtualmedia on Dell, or /redfish/v1/Systems/1 on HPE.'
      hazards: [restarts]
  cases:
    - title: Ironic does not trust the BMC's certificate
      when: [CERTIFICATE_VERIFY_FAILED, certificate verify failed]
      cause: Most BMCs come with a self-signed certificate, which Ironic refuses.
      steps:
        - text: 'For a running node, first see that the host has `online: true` and is provisioned or has `externallyProvisioned: true`, or it is powered off or rebooted once its BMC answers. Give the BMC a certificate that the cluster trusts. Only if that cannot be done, set `bmc.disableCertificateVerification: true`, which exposes its credentials to interception.'
          hazards: [restarts]
    - title: A bare metal host does not boot the agent or call back, so inspection times out
      errors:
        openstack/ironic:
          - timeout reached while inspecting the node
          - Timeout reached while waiting for callback for node
      cause: The host was powered on but its agent never reported. It did not boot the image (wrong boot MAC, boot mode or virtual media), got no address, or cannot reach Ironic on the control plane.
      checks:
        - Watch the host's console while it boots. If the agent's system starts, run `journalctl -u ironic-agent` on it.
      steps:
        - Correct `bootMACAddress` and `bootMode`, and give the host DHCP or a static `networkConfig`. Let the BMC reach the control plane on 6180 and 6183, and the host on 6385 and 5050. Inspection is retried.

- id: guide-baremetal-virtual-media
  kind: guide
  title: The BMC cannot mount the virtual media image
  url: https://docs.okd.io/latest/installing/installing_bare_metal/ipi/ipi-install-troubleshooting.html
  errors:
    redfish:
      - VirtualMedia.InsertMedia returned code
      - Unable to mount remote share
      - Virtual Media is detached or Virtual Media devices are already in use
    openstack/ironic:
      - No suitable virtual media device found
      - Inserting virtual media into <device> failed for node
  cause: The BMC itself downloads the ISO from the cluster, on 6183 or 6180. It has no route there or distrusts the certificate, other media is still attached, or its licence or firmware lacks virtual media.
  checks:
    - Read the ExtendedInfo in `oc describe bmh <name> -n <its-namespace>`, and the BMC's own log.
  steps:
    - Eject any attached media, open those ports from the BMC network, and let the BMC's remote file share accept the certificate.
    - 'If BMCs cannot reach the provisioning network, set `virtualMediaViaExternalNetwork: true` in the Provisioning resource. Check the firmware against the supported versions.'

- id: guide-baremetal-host-not-managed
  kind: guide
  title: A BareMetalHost is ignored, or its credentials cannot be found
  errors:
    metal3-io/baremetal-operator:
      - BMC CredentialsName secret doesn't exist
      - Missing BMC connection detail
      - Unknown BMC type <type> for address
      - BMC address can not be changed if the BMH is not in the Registering state
  cause: The host's `spec.bmc` is incomplete. credentialsName must name a secret in the same namespace with the keys username and password, and the address must start with a known driver, such as redfish-virtualmedia://.
  checks:
    - Run `oc get bmh <name> -n <its-namespace> -o jsonpath='{.spec.bmc}'` and `oc describe secret <secret> -n <its-namespace>`.
  steps:
    - text: 'If the host is a running node that Metal3 did not provision, first see that it has `externallyProvisioned: true` and `online: true`, or it is rebooted for inspection or powered off once its BMC answers. Then create or correct the secret, or the address.'
      hazards: [restarts]
    - 'To change the address of a registered host, first annotate it with `baremetalhost.metal3.io/detached=`, and remove that afterwards. Do not delete a provisioned BareMetalHost: that wipes the machine.'

- id: guide-baremetal-cleaning-failed
  kind: guide
  role: wrapper
  title: A BareMetalHost is stuck in deprovisioning because cleaning fails
  errors:
    metal3-io/baremetal-operator:
      - 'Cleaning failed: <reason> clean step'
    openstack/ironic:
      - Timeout reached while cleaning the node
      - Failed to prepare node <id> for cleaning
  cause: Before a host is released, Ironic boots its agent to wipe the disks' metadata. The BMC is unreachable, the agent's image is gone, or the host does not boot it.
  checks:
    - Run `oc describe bmh <name> -n <its-namespace>` and watch the host's console.
  steps:
    - text: Mend the BMC's credentials or the boot path; cleaning is retried. It wipes every disk that the host sees, so unmap shared SAN volumes first.
      hazards: [deletes]
    - To skip it, run `oc patch bmh <name> -n <its-namespace> --type merge -p '{"spec":{"automatedCleaningMode":"disabled"}}'`. The old data then stays on the disks.

- id: guide-baremetal-no-available-host
  kind: guide
  title: A machine waits because no BareMetalHost is available
  url: https://docs.okd.io/latest/installing/installing_bare_metal/bare-metal-expanding-the-cluster.html
  errors:
    openshift/cluster-api-provider-baremetal:
      - No available BareMetalHost found
  cause: The machine set has more replicas than there are hosts in the available state that fit its hostSelector.
  checks:
    - Run `oc get bmh -n openshift-machine-api` and read each host's state, consumer and error.
  steps:
    - text: Add a BareMetalHost for a spare server, or mend a spare one that is stuck in registering or inspecting. Cleaning can wipe every disk that it sees, so unmap shared SAN volumes first. The machine then takes it.
      hazards: [deletes]

- id: guide-baremetal-libvirt
  kind: guide
  title: The installer cannot start the bootstrap VM on the provisioner host
  url: https://docs.okd.io/latest/installing/installing_bare_metal/ipi/ipi-install-installation-workflow.html
  errors:
    openshift/installer:
      - could not connect to libvirt
      - 'platform.baremetal.externalBridge: Invalid value'
      - 'platform.baremetal.provisioningBridge: Invalid value'
  cause: Bare metal IPI runs the bootstrap machine under libvirt. libvirt is not running, the user may not use it, or the named bridge does not exist.
  checks:
    - Run `virsh -c qemu:///system list` and `ip link show type bridge` as the installing user.
  steps:
    - 'Start libvirtd, add the user to the libvirt group and log in again. Create the bridges from the host''s console, since that can drop SSH, or set `provisioningNetwork: Disabled` with virtual media.'

- id: guide-install-root-device
  kind: guide
  title: No disk matches the host's root device hints
  url: https://docs.okd.io/latest/installing/installing_bare_metal/ipi/ipi-install-troubleshooting.html
  errors:
    openstack/ironic-python-agent:
      - No suitable device was found for deployment
    openshift/assisted-service:
      - No disk found matching root device hints
      - No eligible disks were found, please check specific disks to see why they are not eligible
      - Requested installation disk is not part of the host's valid disks
  cause: No disk fits every hint, or none is large enough. Names such as /dev/sda can change between boots, and a RAID controller may show no disk until a volume is made.
  checks:
    - On the host, run `lsblk -o NAME,SIZE,WWN,SERIAL` and `ls -l /dev/disk/by-path`, and compare with the hints.
  steps:
    - text: Set `rootDeviceHints` to the disk's wwn, serialNumber or /dev/disk/by-path name. Installation erases the disk that matches.
      hazards: [deletes]

- id: guide-agent-host-validation
  kind: guide
  title: An agent-based or assisted installation waits on failed host validations
  url: https://docs.okd.io/latest/installing/installing_with_agent_based_installer/preparing-to-install-with-agent-based-installer.html
  errors:
    openshift/assisted-service:
      - Host cannot be installed due to following failing validation(s)
      - The agent's validations are failing
      - Cluster has hosts that are not ready to install
  cause: A host fails a check that must pass before installation starts. The check is named after this message, or in the host's own status.
  checks:
    - Run `openshift-install agent wait-for bootstrap-complete --dir <dir> --log-level=debug`, or on a hub `oc describe agent <name> -n <its-namespace>`.
  steps:
    - Mend the hardware, DNS or network that is named. Validation repeats by itself.
    - text: If agent-config.yaml or install-config.yaml is wrong, correct it, run `openshift-install agent create image --dir <dir>` in an empty directory holding both, and boot the hosts that are still to be installed from the new image.
      hazards: [restarts]
  cases:
    - title: A host has too little CPU, memory or disk for its role
      errors:
        openshift/assisted-service:
          - Host does not meet the minimum hardware requirements
          - Require at least <count> CPU cores for <role> role
          - Require at least <size> RAM for role
      cause: A control plane host needs 4 cores, 16 GiB and a 100 GB disk, a worker 2 cores and 8 GiB, and a single node 8 cores on most releases. Each chosen operator adds to that.
      steps:
        - text: Give the host what the message asks for and boot it from the image again, or leave out the extra operators.
          hazards: [restarts]
    - title: A host cannot synchronize its clock with NTP
      when: [Host couldn't synchronize with any NTP server]
      errors:
        openshift/assisted-service:
          - failing validation(s) <others> Host couldn't synchronize with any NTP server
          - Host clock is not synchronized <detail> please configure an NTP server
      cause: The host reaches no NTP server. The default public pool is out of reach on closed networks.
      checks:
        - On the host, run `chronyc sources`.
      steps:
        - Open UDP 123 to your NTP server and offer it by DHCP, or list it under `additionalNTPSources` in agent-config.yaml or the InfraEnv. A changed file needs a new image.
    - title: A host cannot resolve api, api-int or *.apps
      errors:
        openshift/assisted-service:
          - Couldn't resolve domain name <name> on the host
          - create the necessary DNS entries to resolve this domain name
      cause: With user-managed networking, and on a single node, the records must exist before installation starts.
      checks:
        - On the host, run `dig +short <the-name>` and `cat /etc/resolv.conf`.
      steps:
        - Add api, api-int and *.apps under <cluster>.<domain>, pointing at the load balancer or the single node. Validation repeats by itself.
    - title: A wildcard DNS record covers the whole cluster domain
      errors:
        openshift/assisted-service:
          - DNS wildcard configuration was detected for domain
      cause: A record such as *.<cluster>.<domain> or *.<domain> answers every name. Through the search path, pods would resolve outside names to that address.
      checks:
        - Run `dig +short nonsense.<cluster>.<domain>`. It must print nothing.
      steps:
        - Replace that record with api, api-int and *.apps alone.
    - title: The hosts are not on one machine network or cannot reach each other
      errors:
        openshift/assisted-service:
          - No connectivity to the majority of hosts in the cluster
          - Host does not belong to machine network CIDRs
          - Host has not yet been configured with a default route
      cause: machineNetwork does not hold the host's address, the host lacks a default route, or a VLAN, bond or firewall keeps hosts apart. The connectivity check also fails briefly while hosts are still booting.
      checks:
        - On each host, run `ip -br address` and `ip route`, and ping the others.
      steps:
        - Mend the switch or routes. If `machineNetwork` or a host's `networkConfig` is wrong, correct it and boot from a new image.
    - title: A host has no usable host name
      errors:
        openshift/assisted-service:
          - Hostname localhost is forbidden
          - Hostname <name> is not unique in cluster
      cause: DHCP and reverse DNS gave the host no name, or the same name as another.
      steps:
        - Set `hostname` for its MAC address in agent-config.yaml, rename it in the console or in the Agent's `spec.hostname`, or give it a name by DHCP.
    - title: A host cannot pull the installation images
      errors:
        openshift/assisted-service:
          - Failed to fetch container images needed for installation from
      cause: The host cannot reach or log in to the registry, or the mirror lacks the release.
      checks:
        - On the host, run `sudo podman pull <image>` for the real error.
      steps:
        - Mend DNS, the proxy, the pull secret, or the mirror and its CA, and start the installation again.
    - title: A host's installation disk is too slow for etcd
      errors:
        openshift/assisted-service:
          - While preparing the previous installation the installation disk speed measurement failed or was found to be insufficient
          - Host's disk <name> is slower than the supported speed
      cause: The installer measured fdatasync above 10 ms, which is too slow for etcd. Hard disks and busy shared datastores are the usual causes.
      checks:
        - The host's events give the measured time.
      steps:
        - text: Put the control plane on SSD or NVMe, choose that disk with `rootDeviceHints`, and start the installation again. It erases that disk.
          hazards: [deletes]

- id: guide-agent-vip-unavailable
  kind: guide
  title: The API or ingress VIP is in use or outside the machine network
  errors:
    openshift/assisted-service:
      - vips <address> is already in use in cidr
      - vip <address> does not belong to machine-network-cidr
      - virtual IPs are undefined and must be provided
  cause: The VIPs must be two unused addresses in the hosts' subnet. They are held by the cluster itself, so a load balancer's or host's address does not do.
  checks:
    - Run `arping -c 3 <vip>` from that subnet. Nothing should answer before installation.
  steps:
    - Choose free addresses outside the DHCP range and update DNS. With your own load balancer, use platform none, or user-managed networking, and give no VIPs.

- id: guide-agent-boot-order
  kind: guide
  title: A host booted the installation image again instead of its disk
  errors:
    openshift/assisted-service:
      - Expected the host to boot from disk, but it booted the installation image
      - Host failed to boot from the installation disk within the expected time
      - installing-pending-user-action
  cause: The system was written to disk, but on reboot the firmware chose the ISO, the network or another disk.
  checks:
    - Look at the host's console and boot order.
  steps:
    - text: Detach the ISO, put the disk named in the message first, and reboot the host. The installation goes on by itself.
      hazards: [restarts]

- id: guide-agent-stage-timeout
  kind: guide
  title: An assisted installation times out on a host
  errors:
    openshift/assisted-service:
      - Host failed to install because its installation stage <stage> took longer than expected
      - Host failed to install due to timeout while connecting to host
      - Host failed to install because its installation stage <stage> did not sufficiently progress
  cause: After writing its disk and rebooting, the host did not go on. Usually it came back with another address or no DNS, and cannot fetch Ignition from port 22623 or pull images. A timeout while writing the image points to a slow disk or virtual media.
  checks:
    - Read the host's console, and if SSH works run `journalctl -b -p warning` and `sudo crictl ps -a`.
  steps:
    - Reserve each host's address in DHCP, and mend api-int, the load balancer or registry access.
    - text: If the installation has failed for good, save its logs, reset it and boot all its hosts from the image again. Their disks are erased. When adding a host to a running cluster, boot only that host.
      hazards: [deletes]

- id: guide-agent-image-nmstate
  kind: guide
  title: The agent installer cannot build its image because nmstatectl is missing or rejects the network
  url: https://docs.okd.io/latest/installing/installing_with_agent_based_installer/installing-with-agent-based-installer.html
  errors:
    openshift/installer:
      - staticNetwork configuration is not valid
      - '"nmstatectl": executable file not found'
      - failed to execute 'nmstatectl gc'
  cause: Each host's `networkConfig` is checked with nmstatectl on the machine that builds the image. The program is not installed, or the YAML is not valid NMState.
  checks:
    - Save one host's networkConfig to a file and run `nmstatectl gc <file>`.
  steps:
    - Install it with `sudo dnf install /usr/bin/nmstatectl`, or correct the field that it names. Each interface must also be listed with its MAC address under the host's `interfaces`.

- id: guide-agent-rendezvous
  kind: guide
  title: The agent installer has no usable rendezvous host
  url: https://docs.okd.io/latest/installing/installing_with_agent_based_installer/preparing-to-install-with-agent-based-installer.html
  errors:
    openshift/installer:
      - missing rendezvousIP in agent-config
      - failed to retrieve rendezvous IP
      - has role 'worker' and has the rendezvousIP assigned to it
  cause: One control plane host runs the installation service, and it is known by `rendezvousIP`. That is unset, belongs to a worker, or is an address that no host gets.
  checks:
    - Compare `rendezvousIP` in agent-config.yaml with the hosts' static or reserved addresses.
  steps:
    - Set it to the fixed address of a control plane host, and create the image again in an empty directory.

- id: guide-agent-base-iso
  kind: guide
  title: The agent installer cannot extract the base ISO from the release image
  url: https://docs.okd.io/latest/installing/installing_with_agent_based_installer/understanding-disconnected-installation-mirroring.html
  errors:
    openshift/installer:
      - Failed to extract base ISO from release payload
      - failed to get base ISO image
      - Unable to validate mirror config because "oc" command is not available
  cause: The installer calls `oc` to take the ISO out of the release. `oc` is not on the PATH, or cannot read the release from the mirror; the fallback download then fails offline.
  checks:
    - Run `oc adm release info -a <pull-secret> <mirror>/openshift/release-images:<version>-x86_64`, and compare with `openshift-install version`.
  steps:
    - Put the same release's `oc` on the PATH and trust the mirror's CA on this host. List both ocp-release and ocp-v4.0-art-dev under `imageDigestSources`, and the mirror's login in `pullSecret`.

- id: guide-assisted-ignition-download
  kind: guide
  title: A host being added cannot download Ignition from the cluster
  errors:
    openshift/assisted-service:
      - failed to download the ignition file from <url> please ensure the host can reach
      - Ignition is not downloadable. Please ensure host connectivity to the cluster's API
  cause: The new host cannot resolve or reach the cluster's api or api-int name on the Ignition port, 22623 or 22624. For a hosted cluster it is the ignition-server route on the management cluster.
  checks:
    - On the host, run `curl -kI <the-url>` and `dig +short <its-host-name>`.
  steps:
    - Add the DNS record, and open the port from the host's network only. Validation repeats by itself.

- id: guide-assisted-os-image-missing
  kind: guide
  title: The assisted service has no OS image for the release or architecture
  errors:
    openshift/assisted-service:
      - No OS image for Openshift version <version> and architecture
      - No OS images are available for version
      - does not have a matching OpenShift release image
  cause: The AgentServiceConfig's `osImages` has no RHCOS entry for that version and architecture, or no ClusterImageSet matches.
  checks:
    - Run `oc get agentserviceconfig agent -o jsonpath='{.spec.osImages}'` and `oc get clusterimagesets`.
  steps:
    - text: Add an entry with openshiftVersion, version, cpuArchitecture and a url that the hub can reach, and a ClusterImageSet for the release. The assisted services restart.
      hazards: [restarts]

- id: guide-assisted-pull-secret
  kind: guide
  title: The assisted service refuses the pull secret
  url: https://docs.okd.io/latest/hosted_control_planes/hcp-troubleshooting.html
  errors:
    openshift/assisted-service:
      - pull secret must contain auth for
      - invalid pull secret data in secret
      - failed to get pull secret for update
  cause: The secret named by the InfraEnv or ClusterDeployment lacks the key .dockerconfigjson, or has no login for a registry that the installation uses.
  checks:
    - Run `oc get secret <name> -n <its-namespace> -o jsonpath='{.data.\.dockerconfigjson}' | base64 -d | jq '.auths | keys'`, which prints only the registries.
  steps:
    - Put a full pull secret in it with `oc set data secret/<name> -n <its-namespace> --from-file=.dockerconfigjson=<file>`. Offline, give the AgentServiceConfig a `mirrorRegistryRef`.

- id: guide-assisted-insufficient-agents
  kind: guide
  title: A cluster installation waits for enough approved agents
  errors:
    openshift/assisted-service:
      - The cluster currently requires <count> agents but only <count> have registered
      - The cluster currently requires exactly <count> master agents <counts> but currently registered
      - The installation is pending on the approval of <count> agents
      - The cluster must have exactly <count> dedicated control plane nodes
  cause: The AgentClusterInstall starts only when as many agents as its `provisionRequirements` ask for are registered, approved and bound to it.
  checks:
    - Run `oc get agents -n <its-namespace>`. For a host that is missing, run `journalctl -u agent` on it.
  steps:
    - Boot the missing hosts from the InfraEnv's ISO, and let them resolve and reach the hub's assisted-service route.
    - text: Approve each of your hosts with `oc patch agent <name> -n <its-namespace> --type merge -p '{"spec":{"approved":true}}'`. Installation then erases its disk.
      hazards: [deletes]

- id: guide-sno-image-based-upgrade-cleanup
  kind: guide
  title: An image-based upgrade cannot return to Idle until it is cleaned up by hand
  url: https://docs.okd.io/latest/edge_computing/image_based_upgrade/cnf-image-based-upgrade-base.html
  errors:
    openshift-kni/lifecycle-agent:
      - Perform cleanup manually then add 'lca.openshift.io/manual-cleanup-done' annotation
  cause: While aborting or finalizing, the Lifecycle Agent could not remove an old stateroot or the OADP backups.
  checks:
    - Run `oc get ibu upgrade -o yaml`, and read the Lifecycle Agent's log in openshift-lifecycle-agent for what is left.
  steps:
    - text: Remove what it names, as the linked page shows. Never remove the stateroot that `ostree admin status` marks as booted.
      hazards: [deletes]
    - Run `oc annotate ibu upgrade lca.openshift.io/manual-cleanup-done=`, and the agent tries again.

- id: guide-hive-provision-failed
  kind: guide
  role: wrapper
  title: Hive stopped trying to install a cluster
  url: https://github.com/openshift/hive/blob/master/docs/troubleshooting.md
  errors:
    openshift/hive:
      - InstallAttemptsLimitReached
      - Install attempts limit reached
      - Provisioning failed terminally
  cause: The installer failed as many times as the ClusterDeployment's `installAttemptsLimit` allows. The cause is in the ProvisionFailed condition and the provision pod's log.
  checks:
    - Run `oc describe clusterdeployment <name> -n <its-namespace>` and `oc logs -n <its-namespace> -l hive.openshift.io/job-type=provision -c hive --tail=100`.
  steps:
    - text: Mend the credential, quota, DNS or install-config fault that it names. Once ProvisionStopped is true, Hive does not try again, even with a higher limit. Check that `spec.installed` is false, save the ClusterDeployment and its secrets, delete it and create it again. That destroys the failed attempt's cloud resources.
      hazards: [deletes]

- id: guide-agent-rest-api-waiting
  kind: guide
  role: side-remark
  title: The agent installer's wait-for never reaches the rendezvous host
  errors:
    openshift/installer:
      - Agent Rest API never initialized. Bootstrap Kube API never initialized
      - Cannot access Rendezvous Host
      - Waiting for cluster install to initialize. Sleeping for
  cause: wait-for polls the rendezvous host on port 8090, and gets no answer. That is normal for the first minutes. If it lasts, the host did not get `rendezvousIP` (often a MAC address or interface name in agent-config.yaml is wrong), cannot pull the release image, or a firewall or proxy is in the way.
  checks:
    - Read the host's console, or run `ssh core@<rendezvous-ip> journalctl -u assisted-service -u agent -u agent-register-cluster`.
  steps:
    - Open port 8090 from your host, and put that address in `NO_PROXY`.
    - text: For a wrong address, mirror or CA, correct the configuration, create the image again in an empty directory and boot the hosts from it. Installation erases their disks.
      hazards: [deletes]

- id: guide-openstack-external-network
  kind: guide
  title: The installer cannot find the OpenStack network, flavor or floating IP
  errors:
    openshift/installer:
      - 'platform.openstack.externalNetwork: Not found'
      - 'platform.openstack.apiFloatingIP: Not found'
      - 'platform.openstack.ingressFloatingIP: Not found'
      - 'platform.openstack.type: Not found'
      - Flavor did not meet the following minimum requirements
      - Cannot set floating ips when external network not specified
  cause: install-config.yaml names something that the project in clouds.yaml cannot see, or a flavor below the minimum. Floating IPs must exist and be unattached before the installation.
  checks:
    - Run `openstack network list --external`, `openstack floating ip list` and `openstack flavor list`.
  steps:
    - Correct the name, or run `openstack floating ip create <external-network>`. Give the control plane at least 4 vCPUs, 16 GB of memory and 100 GB of disk.

- id: guide-baremetal-provisioning-missing
  kind: guide
  title: BareMetalHosts are ignored because Metal3 is not running or not watching their namespace
  errors:
    kubernetes/kubernetes:
      - failed calling webhook "baremetalhost.metal3.io" <request> no endpoints available for service
      - failed calling webhook "baremetalhost.metal3.io" <request> service <name> not found
      - provisionings.metal3.io "provisioning-configuration" not found
  cause: 'The metal3 pods start only when a Provisioning resource exists, which a cluster that was not installer-provisioned lacks. Hosts outside openshift-machine-api also need `watchAllNamespaces: true`.'
  checks:
    - '`oc get provisioning -o yaml`, and `oc get pods -n openshift-machine-api | grep metal3`.'
  steps:
    - text: 'If a Provisioning exists, mend the metal3 pods. If not, first see that every BareMetalHost of a machine in use has `online: true` and `externallyProvisioned: true`: Metal3 powers off or reboots the others, and can erase their disks. Then create one named provisioning-configuration with `provisioningNetwork: Disabled` and `watchAllNamespaces: true`.'
      hazards: [deletes, restarts]
