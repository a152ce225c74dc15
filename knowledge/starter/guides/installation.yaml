- id: guide-install-api-never-up
  kind: guide
  role: wrapper
  title: The installer never reaches the bootstrap Kubernetes API
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-installations.html
  component: installer
  errors:
    openshift/installer:
      - Failed waiting for Kubernetes API. This error usually happens when there is a problem on the bootstrap host
      - Failed waiting for Kubernetes API. This error usually happens when there is a problem on the bootstrap host that prevents creating a temporary control plane
      - 'waiting for Kubernetes API: context deadline exceeded'
      - 'failed waiting for Kubernetes API: Get'
      - 'Attempted to gather ClusterOperator status after <failure> listing ClusterOperator objects: Get <url> dial tcp'
      - 'Still waiting for the Kubernetes API: Get'
      - 'Still waiting for the Kubernetes API: an error on the server'
      - 'Still waiting for the Kubernetes API: the server could not find the requested resource'
  cause: The bootstrap machine never started its temporary API, or the installer cannot reach it at api.<cluster>.<domain> on 6443. Usually the bootstrap machine got no Ignition config or address, or cannot pull the release image; otherwise DNS, the load balancer or a firewall is in the way.
  checks:
    - From the installer's host, run `dig +short api.<cluster>.<domain>` and `nc -zv api.<cluster>.<domain> 6443`.
    - Run `ssh core@<bootstrap> journalctl -b -u release-image -u bootkube` and look for pull errors or a repeating failure. If SSH fails, read the machine's console.
  steps:
    - Point api and api-int at the load balancer, with the bootstrap machine as a backend on 6443 and 22623, then resume with `openshift-install wait-for bootstrap-complete --dir <dir>`.
    - If image pulls fail, correct the pull secret, proxy or mirror and install again from an empty directory. First save the logs with `openshift-install gather bootstrap --dir <dir>`; the bundle holds secrets.
  cases:
    - title: The installer's host cannot resolve the cluster's API name
      when: [no such host, server misbehaving]
      cause: DNS has no record for api.<cluster>.<domain> as seen from the installer's host. The record was never made, the base domain's zone is not delegated, or the cluster is private and the host is outside its network.
      checks:
        - Run `dig +short api.<cluster>.<domain>` and `dig NS <domain>` on that host.
      steps:
        - 'Add the api record (the API VIP or load balancer), or delegate the base domain to the cloud zone''s name servers. For `publish: Internal`, run the installer from a host that uses the private zone.'
        - Resume with `openshift-install wait-for bootstrap-complete --dir <dir>`.
    - title: The installer's certificates are not those of the cluster that answers
      when: [x509]
      errors:
        golang/go:
          - verification error" while trying to verify candidate authority certificate "kube-apiserver-lb-signer"
      cause: The API that answers was built from other Ignition files than this directory's, the files are over 24 hours old, or the load balancer ends TLS. A reused installation directory keeps old certificates in the hidden .openshift_install_state.json.
      checks:
        - Run `openssl s_client -connect api.<cluster>.<domain>:6443 </dev/null | openssl x509 -noout -issuer -dates`, and compare with the time at which the files were made.
      steps:
        - Make the load balancer pass TCP through, and take any earlier cluster's machines out of it.
        - text: Otherwise, only if the cluster never finished installing, generate the Ignition files in a new, empty directory and reinstall every machine, which erases their disks.
          hazards: [deletes]

- id: guide-install-bootstrap-incomplete
  kind: guide
  role: wrapper
  title: Bootstrap does not complete because the control plane never forms
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-installations.html
  component: installer
  errors:
    openshift/installer:
      - Failed to wait for bootstrapping to complete
      - This error usually happens when there is a problem with control plane hosts
      - Failed to wait for bootstrapping to complete. This error usually happens when there is a problem with control plane hosts that prevents the control plane operators from creating the control plane
      - 'Bootstrap failed to complete: timed out waiting for the condition'
      - 'bootstrap process timed out: context deadline exceeded'
  cause: The temporary API came up, but the control plane machines did not take over. They cannot fetch Ignition from api-int:22623, resolve api-int or pull images; or their disks are too slow for etcd, their clocks differ, or the Ignition files were stale.
  checks:
    - Run `oc --kubeconfig <dir>/auth/kubeconfig get nodes,csr,co`. No nodes points to Ignition, DNS or the load balancer; NotReady nodes point to the network or image pulls.
    - Run `ssh core@<bootstrap> journalctl -b -u bootkube`, and read a control plane machine's console, for the repeating error.
  steps:
    - Mend DNS, the load balancer or registry access, then resume with `openshift-install wait-for bootstrap-complete --dir <dir>`. A slow installation may finish after the timeout.
    - Before starting over, save the logs with `openshift-install gather bootstrap --dir <dir>`. The bundle holds secrets.

- id: guide-install-operators-unavailable
  kind: guide
  role: wrapper
  title: Installation times out waiting for cluster operators
  url: https://docs.okd.io/latest/installing/validation_and_troubleshooting/installing-troubleshooting.html
  component: installer
  errors:
    openshift/installer:
      - 'failed to initialize the cluster: Some cluster operators are still updating'
      - 'failed to initialize the cluster: Cluster <operators> not available'
      - 'failed to initialize the cluster: Cluster operator <name> is still updating'
      - 'failed to initialize the cluster: Working towards <version>'
      - Cluster initialization failed because one or more operators are not functioning properly
      - 'failed to initialize the cluster: Multiple errors are preventing progress'
      - Still waiting for the cluster to initialize
      - 'failed to initialize the cluster: timed out waiting for the condition'
      - Error checking cluster operator Progressing status
      - These cluster operators were not stable
      - 'waiting for openshift-console URL: context deadline exceeded'
  cause: The control plane is up, but some operators are not. When they are ingress, authentication, console and monitoring, usually no workers have joined (unapproved CSRs or failed machines), or *.apps does not resolve to a load balancer that reaches the routers.
  checks:
    - With `KUBECONFIG=<dir>/auth/kubeconfig`, run `oc get nodes,csr,co` and look for missing workers and Pending requests.
    - Run `dig +short test.apps.<cluster>.<domain>` and `oc get pods -n openshift-ingress -o wide`. The address must lead to the routers' nodes.
  steps:
    - Approve your workers' requests with `oc adm certificate approve <csr>`, in two rounds, or mend what `oc describe machines.machine.openshift.io -n openshift-machine-api` reports.
    - Add the wildcard record and forward ports 80 and 443 to the routers' nodes.
    - Resume with `openshift-install wait-for install-complete --dir <dir>`. There is no need to reinstall.
  cases:
    - title: Installation stalls because no worker node has joined
      errors:
        openshift/cluster-authentication-operator:
          - Got 0 worker nodes <counts> none are schedulable or ready for ingress pods
      cause: The routers run on workers, and there is none, so ingress, authentication and console stay unavailable. The workers' certificate requests are not approved, or their machines failed to be created or to boot.
      checks:
        - Run `oc get csr` for Pending requests, and `oc get machines.machine.openshift.io -n openshift-machine-api` for Failed or Provisioned machines.
      steps:
        - Approve your workers' requests with `oc adm certificate approve <csr>`, in two rounds. For a failed machine, mend the quota, permission or network error in its `oc describe`.
        - For a three-node cluster, let the control plane run workloads with `oc patch scheduler cluster --type merge -p '{"spec":{"mastersSchedulable":true}}'`, and send ports 80 and 443 to those nodes. Applications then share the nodes with etcd.
        - Resume with `openshift-install wait-for install-complete --dir <dir>`.

- id: guide-install-machines-not-provisioned
  kind: guide
  role: wrapper
  title: The installer's control plane machines are not created or get no address in time
  component: installer
  errors:
    openshift/installer:
      - control-plane machines were not provisioned within
      - failed to provision control-plane machines within
      - infrastructure was not ready within
      - 'failed to provision control-plane machines: <reason> context deadline exceeded'
      - 'machines are not ready: client rate limiter Wait returned an error'
      - 'infrastructure is not ready: <reason> context deadline exceeded'
      - Control plane machines were not provisioned in time
  cause: 'From 4.16 the installer builds the network and machines through a local Cluster API, and that timed out. The real error is earlier in the log: a quota or permission on a cloud, or on vSphere and Nutanix a VM that got no DHCP address.'
  checks:
    - Run `grep -iE 'error|failed' <dir>/.openshift_install.log | tail -40`, and read the conditions in the files under <dir>/.clusterapi_output.
    - In the provider's console, see whether the machines exist, are running and have an address inside machineNetwork.
  steps:
    - Mend the quota, permission or DHCP fault that you find.
    - text: Remove the failed attempt with `openshift-install destroy cluster --dir <dir>`, which deletes everything of the cluster in its metadata.json, and install again from an empty directory.
      hazards: [deletes]
  cases:
    - title: The installer's vSphere VMs get no IP address
      when: [vsphere]
      errors:
        openshift/installer:
          - timeout waiting for an available IP address
      cause: The bootstrap and control plane VMs were cloned, but report no address. Their port group has no DHCP server, or is the wrong network; installer-provisioned vSphere needs DHCP unless `platform.vsphere.hosts` gives static addresses.
      checks:
        - Open a VM's console in vCenter, and see whether it shows an address in `machineNetwork`.
      steps:
        - text: Provide DHCP on that network, correct `networks`, or list static addresses under `hosts`. Then, only if the installation never finished, run `openshift-install destroy cluster --dir <dir>`, which deletes the whole cluster, and install from an empty directory. For a VM that you are adding to a running cluster, create just that VM again.
          hazards: [deletes]

- id: guide-install-gather-ssh
  kind: guide
  title: The installer cannot collect logs from the bootstrap machine over SSH
  url: https://docs.okd.io/latest/installing/validation_and_troubleshooting/installing-troubleshooting.html
  errors:
    openshift/installer:
      - 'failed to create SSH client: failed to use the provided keys for authentication'
      - 'failed to create SSH client: failed to use pre-existing agent'
      - must provide bootstrap host address
  cause: Log gathering needs the bootstrap machine's address, port 22, and the private key for the sshKey in install-config.yaml. This failure only hides the logs; the installation failed for another reason.
  checks:
    - Run `ssh-add -l` and `ssh core@<bootstrap> true`. A refused key on a machine that answers may also mean that Ignition never ran.
  steps:
    - Run `openshift-install gather bootstrap --dir <dir> --key <private-key> --bootstrap <address> --master <address>`, with `--master` once for each control plane machine. The bundle holds secrets.

- id: guide-install-pull-secret
  kind: guide
  title: The pull secret given to the installer is malformed
  url: https://docs.okd.io/latest/installing/installing_platform_agnostic/installing-platform-agnostic.html
  component: installer
  errors:
    openshift/installer:
      - 'pullSecret: Invalid value'
      - Go struct field <type>.pullSecret of type string
      - 'invalid "install-config.yaml" file: pullSecret'
  cause: The pull secret is not one JSON string with an auths object. It was cut short, gained line breaks or curly quotes when pasted, or is unquoted, so that YAML read it as a mapping.
  checks:
    - Run `jq '.auths | keys' pull-secret.json`. It should list the registries, and prints no credentials.
  steps:
    - 'Download it again from console.redhat.com/openshift/install/pull-secret and put it on one line between single quotes: `pullSecret: ''{"auths":...}''`. If the error quoted a real secret and was shared, replace that secret.'

- id: guide-install-config-invalid
  kind: guide
  role: wrapper
  title: The installer rejects install-config.yaml
  component: installer
  errors:
    openshift/installer:
      - invalid "install-config.yaml" file
      - failed to unmarshal install-config.yaml
      - 'failed to create install config: <field> Invalid value'
      - invalid install-config configuration
  cause: The file has a YAML error, or a field that fails validation; the end of the message names it. Fields from another release are refused too.
  checks:
    - Run `openshift-install explain installconfig.<field>` to see what this installer accepts.
  steps:
    - Correct the named field, keep a copy (the installer consumes the file), and test it in an empty directory with `openshift-install create manifests --dir <dir>`.
  cases:
    - title: install-config.yaml is not valid YAML
      when: [error converting YAML to JSON]
      cause: The indentation or quoting is wrong at or just before the line named. The usual places are an unquoted pullSecret, a wrapped sshKey, and an additionalTrustBundle whose lines are not indented under `|`.
      checks:
        - Run `yamllint install-config.yaml`.
      steps:
        - Put pullSecret and sshKey on one line each, between single quotes. Indent every line of a certificate by two spaces, and use no tabs.
    - title: The sshKey in install-config.yaml is not a public key
      when: [sshKey]
      cause: sshKey must hold one whole line of an OpenSSH public key. It holds a path, a private key or a broken line, or an ed25519 key on a FIPS cluster.
      checks:
        - Run `ssh-keygen -lf <key>.pub` to see that the file is a public key.
      steps:
        - 'Paste the content of the .pub file on one line between single quotes. With `fips: true`, use an RSA or ECDSA key.'
    - title: The networks in install-config.yaml overlap
      when: [must not overlap with, overlaps with]
      cause: machineNetwork, clusterNetwork and serviceNetwork must be apart from one another and from OVN-Kubernetes' own 100.64.0.0/16 and 100.88.0.0/16.
      steps:
        - Keep machineNetwork as the hosts' real subnet, and move clusterNetwork or serviceNetwork to a range that your site does not use. The service network cannot be changed after installation.
    - title: A VIP or subnet lies outside machineNetwork
      errors:
        openshift/installer:
          - IP expected to be in one of the machine networks
          - CIDR range start <address> is outside of the specified machine networks
      cause: The API and ingress VIPs, and any existing subnets, must be inside `networking.machineNetwork`. If that is left out, it defaults to 10.0.0.0/16.
      steps:
        - Set `networking.machineNetwork[0].cidr` to the hosts' subnet or the VPC's range, and pick two unused addresses in it, outside the DHCP range, as VIPs.
    - title: OpenShiftSDN cannot be chosen for a new cluster
      errors:
        openshift/installer:
          - networkType OpenShiftSDN is not supported, please use OVNKubernetes
          - networkType OpenShiftSDN is deprecated, please use OVNKubernetes
      cause: From 4.15, new clusters cannot use OpenShift SDN.
      steps:
        - 'Set `networking.networkType: OVNKubernetes` in install-config.yaml.'
    - title: install-config.yaml names a vSphere network, datastore or cluster that vCenter does not show
      errors:
        openshift/installer:
          - unable to find network provided
          - platform.vsphere.failureDomains.topology <field> Invalid value <path> not found
          - full path of <object> must be provided in format
          - could not find vSphere cluster at
      cause: The name or inventory path is wrong, the port group is not on that compute cluster, or the account may not see it. Under `failureDomains`, `computeCluster`, `datastore`, `folder` and `resourcePool` take full paths.
      checks:
        - With the installer's account, run `govc find / -type n`, and likewise `-type c` and `-type s`.
      steps:
        - Write the paths as shown, such as `/<datacenter>/host/<cluster>` and `/<datacenter>/datastore/<name>`, and give the account the documented role on each.
    - title: The API and ingress VIPs in install-config.yaml are missing or the same
      errors:
        openshift/installer:
          - must specify at least one VIP for the API
          - must specify VIP for ingress, when VIP for API is set
          - VIP for API must not be one of the Ingress VIPs
          - IPs for both API and Ingress should not be the same
      cause: On bare metal, vSphere and Nutanix the cluster balances its own traffic, and needs two different unused addresses in the machine network.
      checks:
        - '`dig +short api.<cluster>.<domain> test.apps.<cluster>.<domain>` shows what DNS expects.'
      steps:
        - 'Set `apiVIPs` and `ingressVIPs`. For a single node, or machines that you provision behind your own load balancer, use `platform: {none: {}}`.'
    - title: The additionalTrustBundle in install-config.yaml is not valid PEM
      when: [additionalTrustBundle]
      cause: 'The certificates are not indented under `additionalTrustBundle: |`, are cut off, or have other text between them.'
      checks:
        - '`openssl crl2pkcs7 -nocrl -certfile <ca-file> | openssl pkcs7 -print_certs -noout` lists what the file holds.'
      steps:
        - Paste the CA certificates whole, each line indented by two spaces.
    - title: The instance type in install-config.yaml is too small or not offered
      errors:
        openshift/installer:
          - instance type does not meet minimum resource requirements of
          - instance type <type> not found in region
          - instance type supported architectures <list> do not match specified architecture
      cause: The control plane needs at least 4 vCPUs and 16 GB of memory, and workers 2 vCPUs and 8 GB, of the release's architecture.
      checks:
        - Look the type up in the cloud's catalog for that region.
      steps:
        - Choose another `type` for that pool, or leave it out for the default.
    - title: The Azure resource group for the cluster is not empty
      errors:
        openshift/installer:
          - resource group must be empty but it has
      cause: '`platform.azure.resourceGroupName` must name an empty group, since destroying the cluster deletes the whole group.'
      checks:
        - '`az resource list -g <group> -o table` shows what it holds.'
      steps:
        - Name a new group, or leave the field out. An existing VNet's group goes in `networkResourceGroupName`.

- id: guide-install-fips-binary
  kind: guide
  title: A FIPS cluster needs the FIPS installer on a host in FIPS mode
  url: https://docs.okd.io/latest/installing/overview/installing-fips.html
  errors:
    openshift/installer:
      - target cluster is in FIPS mode, enable FIPS mode on the host
      - use the FIPS-capable installer binary for RHEL 9 on a host with FIPS enabled
  cause: 'With `fips: true`, the cluster''s keys must be made by validated cryptography. From 4.16 that takes the openshift-install-fips binary, on RHEL 9 running in FIPS mode.'
  checks:
    - Run `cat /proc/sys/crypto/fips_enabled` on the installer's host. It must print 1.
  steps:
    - On a RHEL 9 host in FIPS mode, run `oc adm release extract --registry-config <pull-secret> --command=openshift-install-fips --to . <release-image>` and install with that binary.

- id: guide-install-directory-reused
  kind: guide
  title: The installation directory holds an earlier cluster's state, or lacks its metadata
  errors:
    openshift/installer:
      - terraform.tfstate already exists. There may already be a running cluster
      - terraform state files alread exist. There may already be a running cluster
      - 'Failed while preparing to destroy cluster: open <dir> metadata.json: no such file or directory'
  cause: The installer keeps a cluster's identity in its directory, partly in hidden files. A directory cannot be used for a second installation, and `destroy` works only from the one that holds metadata.json.
  checks:
    - Run `ls -la <dir>` and `jq '{clusterName,infraID}' <dir>/metadata.json`.
  steps:
    - To install, copy install-config.yaml into a new, empty directory. Keep the old one until its cluster is gone.
    - text: To remove the old cluster, run `openshift-install destroy cluster --dir <its-dir>`, which deletes all of it. If metadata.json is lost, write one with clusterName, clusterID, infraID and the platform's section; check infraID twice, since everything tagged with it is deleted.
      hazards: [deletes]

- id: guide-install-release-image-pull
  kind: guide
  title: The bootstrap machine cannot pull the release image
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-installations.html
  errors:
    openshift/installer:
      - The bootstrap machine failed to download the release image
      - Pull failed. Retrying <image> release
      - 'release-image-download.sh <line> Error: initializing source'
  cause: release-image.service cannot pull the payload, so nothing else starts. The machine has no DNS or route to the registry, the pull secret is refused, or in a disconnected installation install-config.yaml lacks the mirror or its CA.
  checks:
    - 'On the bootstrap machine, run `journalctl -b -u release-image` and read the end of the error: no such host, i/o timeout, unauthorized, manifest unknown or x509.'
  steps:
    - Mend DNS, the firewall or the proxy; the pull is retried by itself.
    - For a mirror, put `imageDigestSources` (`imageContentSources` before 4.14), its CA in `additionalTrustBundle` and its login in `pullSecret`, and use the installer of exactly the mirrored version. Then install again from an empty directory.

- id: guide-install-bootkube-api-int
  kind: guide
  title: The bootstrap machine cannot resolve or reach api and api-int
  url: https://docs.okd.io/latest/installing/installing_platform_agnostic/installing-platform-agnostic.html
  errors:
    openshift/installer:
      - The bootstrap machine is unable to resolve API and/or API-Int Server URLs
      - Unable to resolve API_INT_URL
      - Unable to resolve API_URL
      - Unable to reach API_INT_URL's https endpoint
  cause: bootkube checks both API names, and one has no DNS record or does not lead to a working load balancer. It can show briefly in a good installation, and matters if bootstrap then times out.
  checks:
    - On the bootstrap machine, run `dig +short api-int.<cluster>.<domain>` and `curl -k https://api-int.<cluster>.<domain>:6443/readyz`.
  steps:
    - 'Add api and api-int to the DNS server that the machines use. Have the load balancer pass TCP 6443 and 22623 to the bootstrap and control plane machines. Keep 22623 closed to outsiders: it serves secrets.'
    - Resume with `openshift-install wait-for bootstrap-complete --dir <dir>`.

- id: guide-install-bootkube-timeout
  kind: guide
  role: wrapper
  title: bootkube times out waiting for the control plane's pods
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-installations.html
  errors:
    openshift/cluster-bootstrap:
      - 'error while checking pod status: timed out waiting for the condition'
      - 'bootkube.sh <line> Error: error while checking pod status'
    systemd/systemd:
      - 'bootkube.service: Failed with result'
      - 'bootkube.service: Main process exited'
  cause: 'bootkube waits for the API server, scheduler and controller manager to run on the control plane machines, and restarts when they do not. Usually those machines have not joined: no Ignition from api-int:22623, wrong DNS, or stale certificates. A restart or two is normal on slow hardware.'
  checks:
    - On the bootstrap machine, run `sudo oc --kubeconfig /opt/openshift/auth/kubeconfig get nodes,csr`, and read the lines before the exit in `journalctl -b -u bootkube`.
    - On a control plane machine, run `journalctl -b -u kubelet` and `sudo crictl ps -a`.
  steps:
    - Mend api-int, the load balancer or registry access for the control plane machines. bootkube goes on by itself.
    - If the log names a manifest that you added, correct it and install again from an empty directory.

- id: guide-install-bootkube-manifests-pending
  kind: guide
  role: side-remark
  title: bootkube cannot create some manifests yet, which is normal early on
  errors:
    openshift/library-go:
      - bootkube.sh <line> unable to get REST mapping for <file> no matches for kind
      - unable to get REST mapping for <file> no matches for kind "MachineConfig" in version "machineconfiguration.openshift.io/v1"
  cause: bootkube applies every manifest in a loop, and some kinds exist only once their operator has started. The lines stop by themselves. If one of your own manifests needs an operator that is installed later, bootstrap never completes.
  checks:
    - Run `journalctl -b -u bootkube -f` on the bootstrap machine and see whether the list shrinks.
  steps:
    - Wait. If it is still there after 20 minutes, see whether the control plane machines have joined.
    - Take any custom resource of an optional operator out of the manifests directory, install again, and apply it afterwards.

- id: guide-install-node-hostname
  kind: guide
  title: A node boots as localhost, or before it has an address
  url: https://docs.okd.io/latest/installing/installing_bare_metal/ipi/ipi-install-troubleshooting.html
  errors:
    systemd/systemd:
      - Failed Units <count> NetworkManager-wait-online.service nodeip-configuration.service
    kubernetes/kubernetes:
      - nodes "localhost.localdomain" is forbidden
      - node "localhost.localdomain" not found
  cause: The node got no host name from DHCP or reverse DNS when it started, so the kubelet registers as localhost.localdomain and clashes with others.
  checks:
    - On the node, run `hostnamectl` and `dig +short -x <its-address>`.
  steps:
    - Give the node a name through DHCP option 12, a PTR record or its `ip=` kernel argument.
    - text: On the node, run `sudo systemctl restart NetworkManager`, which drops its network briefly. When the name is right, restart nodeip-configuration.service and kubelet, and approve only the requests that carry the right name.
      hazards: [restarts]

- id: guide-ignition-unreachable
  kind: guide
  title: A booting machine cannot fetch its Ignition config
  url: https://docs.okd.io/latest/installing/installing_platform_agnostic/installing-platform-agnostic.html
  component: ignition
  errors:
    coreos/ignition:
      - 'GET error: Get "https://<host>:22623/config/<pool>": dial tcp'
      - 'GET error: Get "https://<host>:22623/config/<pool>": EOF'
      - A start job is running for Ignition (fetch)
      - 'failed to fetch config: <reason> unable to fetch resource'
  cause: The machine cannot reach the machine config server at api-int:22623. It has no address or route, a firewall blocks the port, or the load balancer has no healthy backend on it.
  checks:
    - From the machines' network, run `dig +short api-int.<cluster>.<domain>` and `nc -zv api-int.<cluster>.<domain> 22623`.
    - During bootstrap, run `ssh core@<bootstrap> sudo crictl ps` and look for machine-config-server.
  steps:
    - 'Pass TCP 22623 through to the bootstrap and control plane machines. Keep that port closed to outsiders: it serves secrets. Ignition retries by itself.'
    - If the machine has no address, mend DHCP or its `ip=` and `nameserver=` kernel arguments and boot it again.
  cases:
    - title: A booting machine cannot resolve api-int for its Ignition config
      when: [lookup]
      errors:
        coreos/ignition:
          - 'GET error: Get "https://api-int.<domain>:22623/config/<pool>": dial tcp: lookup api-int'
      cause: The machine has no working DNS server, or that server has no api-int record. A lookup on [::1]:53 means that it was given no DNS server at all.
      checks:
        - Run `dig +short api-int.<cluster>.<domain> @<the-machines-dns>`.
      steps:
        - Add the api-int record, and hand out that DNS server by DHCP or the `nameserver=` kernel argument. When installing from the live ISO, `coreos-installer install --copy-network` keeps static settings.
    - title: The machine config server answers Ignition with an Internal Server Error
      errors:
        coreos/ignition:
          - 'GET result: Internal Server Error'
      cause: The bootstrap machine serves only the control plane's config, so workers get this until bootstrap completes, which is normal. Later, it means that the bootstrap machine is still in the load balancer, or that the pool asked for has no rendered config.
      checks:
        - Run `oc get mcp` and `oc logs -n openshift-machine-config-operator -l k8s-app=machine-config-server --tail=200`.
      steps:
        - Wait for `openshift-install wait-for bootstrap-complete --dir <dir>`, then take the bootstrap machine out of the load balancer. Ignition retries by itself.

- id: guide-ignition-stale
  kind: guide
  title: A machine boots with an Ignition file whose CA does not fit the cluster
  url: https://docs.okd.io/latest/machine_management/user_infra/adding-bare-metal-compute-user-infra.html
  component: ignition
  errors:
    coreos/ignition:
      - ':22623/config/<pool> x509: certificate signed by unknown authority'
      - ':22623/config/<pool> x509: certificate has expired or is not yet valid'
      - ':22623/config/<pool> tls: failed to verify certificate: x509'
  cause: 'The Ignition file does not belong to this cluster: the installation directory was reused, or an old file is still served. A wrong clock on the machine, or a load balancer that ends TLS on 22623, gives the same error.'
  checks:
    - Run `openssl s_client -connect api-int.<cluster>.<domain>:22623 </dev/null | openssl x509 -noout -issuer -dates`, and compare with the machine's clock.
  steps:
    - Correct the clock, and make the load balancer pass TCP through.
    - To add a node to a running cluster, get a current file with `oc extract -n openshift-machine-api secret/worker-user-data-managed --keys=userData --to=<dir>`.
    - text: For a new cluster, generate everything again in a new, empty directory and reinstall all its machines, which erases their disks.
      hazards: [deletes]
  cases:
    - title: The boot image does not understand the Ignition config's version
      errors:
        coreos/ignition:
          - 'failed to fetch config: unsupported config version'
          - 'failed to acquire config: unsupported config version'
      cause: The boot image and the Ignition file are of different generations. Images before 4.6 read only spec 2, later ones only spec 3, and an old image refuses a newer 3.x.
      checks:
        - Run `jq .ignition.version <file>.ign`, and compare the image with `openshift-install coreos print-stream-json`.
      steps:
        - Boot the RHCOS image of the cluster's release, with the file from `oc extract -n openshift-machine-api secret/worker-user-data-managed --keys=userData --to=<dir>`.

- id: guide-ignition-config-invalid
  kind: guide
  title: Ignition cannot parse or apply the config, and the machine drops to an emergency shell
  url: https://docs.okd.io/latest/installing/install_config/installing-customizing.html
  errors:
    coreos/ignition:
      - 'failed to fetch config: config is not valid'
      - 'failed to acquire config: config is not valid'
      - 'Ignition failed: failed to create files'
      - 'failed to fetch config: not a config (empty)'
      - Ignition has failed. Please ensure your config is valid
  cause: 'The machine was given something other than valid Ignition JSON, such as Butane YAML, an HTML error page or wrongly encoded data. Or the config writes to a read-only path, or over a file without `overwrite: true`.'
  checks:
    - Run `curl -s <ignition-url> | jq .ignition.version`, and read `journalctl -t ignition` in the emergency shell. On vSphere, guestinfo.ignition.config.data.encoding must be base64.
  steps:
    - Convert Butane with `butane --strict`, write files only under /etc and /var, and serve the result unchanged.
    - text: Reinstall the machine with the corrected config, which erases its disk. Ignition runs only on the first boot.
      hazards: [deletes]

- id: guide-coreos-installer-busy-disk
  kind: guide
  title: coreos-installer refuses a disk that is in use
  errors:
    coreos/coreos-installer:
      - found busy partitions
      - checking for exclusive access to <device>
      - 'couldn''t reread partition table: device is in use'
  cause: 'The live system activated something left on the target disk: an LVM volume group, software RAID, swap or multipath. Or the target is the medium that was booted.'
  checks:
    - Run `lsblk -f` and make sure, by size and serial number, that this is the disk to erase.
  steps:
    - Release it with `sudo vgchange -an <group>`, `sudo mdadm --stop <array>` or `sudo swapoff <partition>`. For multipath, install to the /dev/mapper device.
    - text: Run `coreos-installer install` again. It erases that disk.
      hazards: [deletes]

- id: guide-coreos-installer-fetch
  kind: guide
  title: The live image or coreos-installer cannot download its rootfs or Ignition file
  url: https://docs.okd.io/latest/installing/installing_bare_metal/upi/installing-bare-metal.html
  errors:
    coreos/coreos-installer:
      - refusing to fetch Ignition config over HTTP without --ignition-hash or --insecure-ignition
      - downloading source Ignition config
      - --insecure not specified and signature not found
    coreos/fedora-coreos-config:
      - Couldn't establish connectivity with the server specified by coreos.live.rootfs_url
      - Couldn't fetch, verify, and unpack image specified by coreos.live.rootfs_url
  cause: The machine cannot reach the web server or gets a 403 or 404, the rootfs is of another RHCOS version than the kernel and initramfs, or an Ignition file is fetched over HTTP with no hash.
  checks:
    - From the same network, run `curl -I <url>`. Ignition files are created unreadable to other users, which gives a 403.
  steps:
    - Make the file readable to the web server, open its port to the machines' network alone, for the file holds secrets, and give the machine an address and DNS. Take kernel, initramfs and rootfs from one release.
    - 'For HTTP, add `--ignition-hash=sha512-<digest>`, with the digest from `sha512sum <file>.ign`. Leave out `--image-url`: the live image holds the system.'

- id: guide-install-firstboot-failed
  kind: guide
  role: wrapper
  title: A new node fails its first-boot update and never joins
  url: https://docs.okd.io/latest/installing/installing_bare_metal/ipi/ipi-install-troubleshooting.html
  errors:
    systemd/systemd:
      - Failed Units <count> machine-config-daemon-firstboot.service
      - 'machine-config-daemon-firstboot.service: Failed with result'
      - Failed to start Machine Config Daemon Firstboot
      - 'machine-config-daemon-pull.service: Failed with result'
  cause: Before the kubelet starts, a new node pulls the cluster's OS image and reboots into it. That pull or rebase failed, usually from DNS, the proxy, the mirror or the pull secret, or a very old boot image.
  checks:
    - On the node, run `journalctl -b -u machine-config-daemon-pull -u machine-config-daemon-firstboot`.
  steps:
    - text: Mend the node's access to the registry, then run `sudo systemctl restart machine-config-daemon-firstboot.service`. The node reboots.
      hazards: [restarts]
    - If the boot image is several releases older than the cluster, provision the node from a current one.

- id: guide-install-registry-config-missing
  kind: guide
  title: The image registry's configuration does not exist yet
  url: https://docs.okd.io/latest/installing/installing_platform_agnostic/installing-platform-agnostic.html
  errors:
    kubernetes/kubernetes:
      - configs.imageregistry.operator.openshift.io "cluster" not found
  cause: The Image Registry Operator creates this resource when it first runs, late in the installation. It never does if the ImageRegistry capability is off.
  checks:
    - Run `oc get co image-registry` and `oc get clusterversion version -o jsonpath='{.status.capabilities.enabledCapabilities}'`.
  steps:
    - Wait until the operator is listed, then run the command again.
    - If the capability is off, add ImageRegistry to the ClusterVersion's `spec.capabilities.additionalEnabledCapabilities`. It cannot be turned off again.

- id: guide-install-add-worker-node
  kind: guide
  title: Add a worker node to an on-premise cluster
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-adding-node-iso.html
  tasks:
    - add a worker node to a bare metal cluster
    - add a worker to a single-node OpenShift cluster
    - add a node to a UPI cluster
    - add a node after an agent-based installation
    - create an ISO to add a node
  cause: Without machine sets, a new host boots from an image that points it at the cluster, and you approve its certificates. From 4.17, `oc adm node-image` builds that image.
  checks:
    - See that the host can resolve api-int.<cluster>.<domain>, reach it on 6443 and 22623, and gets a host name.
  steps:
    - text: From 4.17, run `oc adm node-image create --mac-address=<mac>` and boot the host from the ISO, which erases its disk. Use a nodes-config.yaml for static addresses.
      hazards: [deletes]
    - text: On earlier releases, get the config with `oc extract -n openshift-machine-api secret/worker-user-data-managed --keys=userData --to=<dir>`, boot the matching RHCOS ISO and run `coreos-installer install <disk> --ignition-file <file>`, which erases that disk.
      hazards: [deletes]
    - Watch `oc get csr` and approve the host's two requests, one after the other, with `oc adm certificate approve <csr>`.

- id: guide-install-destroy-cluster
  kind: guide
  title: Uninstall a cluster that the installer created
  url: https://docs.okd.io/latest/installing/installing_aws/uninstalling-cluster-aws.html
  tasks:
    - uninstall an OpenShift cluster
    - destroy an IPI cluster
    - clean up after a failed installation
    - delete the cloud resources of a cluster
  cause: The installer finds a cluster's resources by the infrastructure ID in metadata.json, and deletes all that carry it.
  checks:
    - Run `jq '{clusterName,infraID}' <dir>/metadata.json`, and compare with `oc get infrastructure cluster -o jsonpath='{.status.infrastructureName}'`.
  steps:
    - text: Back up what you need, then run `openshift-install destroy cluster --dir <dir>`. It asks nothing, and deletes the machines, their disks, provisioned volumes and the registry's storage.
      hazards: [deletes]
    - text: If ccoctl made the credentials, remove them afterwards with `ccoctl aws delete --name <name> --region <region>`, or its azure or gcp form.
      hazards: [deletes]

- id: guide-install-local-control-plane
  kind: guide
  title: The installer cannot start its temporary Cluster API control plane on this host
  errors:
    openshift/installer:
      - failed to run cluster api system
      - failed to run local control plane
      - failed to run controller <provider> infrastructure provider
  cause: From 4.16 the installer unpacks etcd, kube-apiserver and provider binaries into the installation directory and runs them on loopback. That fails if the file system is mounted noexec, fapolicyd blocks them, a proxy takes loopback traffic, or the host is too slow or small.
  checks:
    - Read .openshift_install.log and the logs in .clusterapi_output in that directory; `findmnt -T <dir>` shows noexec.
  steps:
    - Use a local directory from which programs may run, have fapolicyd trust it, and add `localhost,127.0.0.1` to `NO_PROXY`. Run the installer again from a new directory.

- id: guide-install-terraform-failed
  kind: guide
  role: wrapper
  title: The installer fails while it creates the cluster's infrastructure
  errors:
    openshift/installer:
      - 'failed to create cluster: failed to apply Terraform'
      - 'failed to apply Terraform: exit status'
      - 'failed to apply Terraform: failed to complete the change'
      - failure applying terraform for <stage> stage
      - failed during pre-provisioning
      - failed provisioning resources after infrastructure ready
      - failed preparing ignition data
  cause: The cloud or hypervisor refused one of the installer's requests. The first ERROR above this line gives the reason, usually a permission, a quota, a policy or a leftover of an earlier attempt.
  checks:
    - Run `grep -m10 level=error <dir>/.openshift_install.log`.
  steps:
    - text: Mend that. Check that `<dir>/metadata.json` names this failed attempt and no cluster in use. Then run `openshift-install destroy cluster --dir <dir>`, which deletes all of it without asking, and install from an empty directory. This stage cannot be resumed.
      hazards: [deletes]

- id: guide-install-config-not-found
  kind: guide
  title: The installer asks questions or fails because it finds no install-config.yaml
  errors:
    openshift/installer:
      - 'failed to generate asset "SSH Key": failed UserInput'
      - 'failed to generate asset "Platform": failed UserInput'
      - 'failed to generate asset "Pull Secret": failed UserInput'
      - missing configuration or manifest file
  cause: The directory has no file named exactly install-config.yaml, so the installer prompts, which fails without a terminal. An earlier run consumed the file, it ends in .yml, or `--dir` names another place.
  checks:
    - Run `ls -la <dir>`.
  steps:
    - Copy your saved install-config.yaml, and for the agent installer agent-config.yaml, into a new, empty directory and pass it with `--dir`.

- id: guide-install-rhcos-download
  kind: guide
  title: The installer cannot download the RHCOS image
  errors:
    openshift/installer:
      - failed to download image <url> rhcos
      - Get "https://rhcos.mirror.openshift.com/<path> dial tcp
      - Checksum mismatch for <path> image_cache <file> expected <digest> found
  cause: The installer's host fetches the boot image from rhcos.mirror.openshift.com, which mirroring does not cover. It has no route or proxy there, or a cached download is incomplete.
  checks:
    - '`openshift-install coreos print-stream-json` gives the image''s address and sha256.'
  steps:
    - Set `HTTPS_PROXY` on that host, or serve the image yourself and name it in the platform's `clusterOSImage` (`bootstrapOSImage` on bare metal) with `?sha256=<digest>`. After a checksum error, move the cached image under ~/.cache/openshift-installer aside.

- id: guide-install-no-worker-for-router
  kind: guide
  title: Installation stalls because the routers have no worker to run on
  errors:
    openshift/cluster-ingress-operator:
      - 'ingresscontroller "default" is degraded: DegradedConditions <detail> Make sure you have sufficient worker nodes'
  cause: The routers run only on nodes with the worker role, and none is Ready, so the authentication, console and monitoring operators wait too. The workers' CSRs are Pending, their machines failed, or there are none and the control plane is not schedulable.
  checks:
    - '`oc get nodes,csr`, and `oc get machines.machine.openshift.io -n openshift-machine-api`.'
  steps:
    - Check that each Pending request is from one of your machines and run `oc adm certificate approve <csr>`; a second round follows. Otherwise mend the Machine's error.
    - For a three-node cluster, run `oc patch schedulers.config.openshift.io cluster --type=merge -p '{"spec":{"mastersSchedulable":true}}'`, and point the load balancer's ports 80 and 443 at those nodes. Any workload may then run there.

- id: guide-install-ignition-expired
  kind: guide
  title: The installation's Ignition files are older than their 24-hour certificates
  errors:
    openshift/installer:
      - Bootstrap Ignition-Config Certificate <name> expired at
      - Please regenerate ignition configuration files in a new directory
      - 'Bootstrap Ignition-Config: <count> certificates expired'
  cause: The certificates in the generated Ignition files last 24 hours, and the directory's hidden state file keeps them even when the files are generated again.
  checks:
    - '`ls -la <dir>` shows their age.'
  steps:
    - text: If the cluster never finished bootstrapping, generate the files in a new, empty directory and reinstall all its machines, which erases their disks. For a cluster that did, the warning is harmless.
      hazards: [deletes]

- id: guide-coreos-duplicate-boot-label
  kind: guide
  title: RHCOS does not boot because two disks have a file system labelled boot
  errors:
    coreos/coreos-installer:
      - System has <count> devices with a filesystem labeled 'boot'
      - Expected one filesystem with label <boot> but found
  cause: An earlier installation is still on another disk, or one SAN disk is seen through several paths without multipath.
  checks:
    - From the live ISO, `lsblk -o NAME,LABEL,WWN,SIZE` shows them. The same WWN means one disk.
  steps:
    - For one disk with several paths, install with the kernel arguments `rd.multipath=default root=/dev/disk/by-label/dm-mpath-root rw`, and wipe nothing.
    - text: For another disk, with another WWN, first make sure that no other machine boots from it or uses it over the SAN. Only if you do not need its contents, run `wipefs -a` on its partitions and then on it, by their /dev/disk/by-id names.
      hazards: [deletes]

- id: guide-load-balancer-no-backend
  kind: guide
  title: The cluster's load balancer has no healthy backend
  errors:
    haproxy/haproxy:
      - backend api-server has no server available!
      - backend machine-config-server has no server available!
      - backend ingress-router has no server available!
      - backend ingress-https has no server available!
      - backend ingress-http has no server available!
  cause: Every server of that HAProxy backend fails its health check. During installation that is normal until the bootstrap machine serves 6443 and 22623 and the routers start. Otherwise the addresses are wrong, the routers moved to other nodes, or a firewall or SELinux stops HAProxy from connecting.
  checks:
    - From the load balancer, run `curl -k https://<node>:6443/readyz` for the API, or `curl http://<node>:1936/healthz/ready` for a router.
  steps:
    - 'List every node that can run the service, open the ports, and on RHEL run `sudo setsebool -P haproxy_connect_any 1`. Keep 22623 closed to outsiders: it serves secrets.'
