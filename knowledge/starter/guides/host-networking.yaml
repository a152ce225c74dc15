- id: guide-nmstate-policy-failed
  kind: guide
  role: wrapper
  product: nmstate
  title: A node network policy failed and was rolled back
  url: https://docs.okd.io/latest/networking/k8s_nmstate/k8s-nmstate-troubleshooting-node-network.html
  errors:
    nmstate/kubernetes-nmstate:
      - FailedToConfigure
      - nodes failed to configure
      - error reconciling NodeNetworkConfigurationPolicy
      - ConfigurationAborted
      - failed to execute nmstatectl
  cause: The policy could not be applied on some node, which kept its old configuration. The reason is in that node's enactment, and the other nodes abort.
  checks:
    - '`oc get nnce` finds the failing one, and `oc get nnce <node>.<policy> -o jsonpath=''{.status.conditions[?(@.type=="Failing")].message}''` gives the error.'
  steps:
    - Compare the policy's interface names with `oc get nns <node> -o yaml`, correct it and apply it again. Try one node first, and leave br-ex and its ports out.
  cases:
    - title: The network policy selects no node
      errors:
        nmstate/kubernetes-nmstate:
          - Policy does not match any node
      cause: No node has all the labels in the policy's `nodeSelector`, or the NMState resource runs no handler on those nodes.
      checks:
        - Run `oc get nodes --show-labels` and `oc get pods -n openshift-nmstate -o wide`.
      steps:
        - Correct the selector, starting with one node. The policy is applied as soon as it matches, so first see that it leaves br-ex and its port alone, or the node can lose its network.
    - title: An earlier network change on the node is still waiting to be confirmed
      errors:
        nmstate/nmstate:
          - Another checkpoint exists
          - a checkpoint for device <name> already exists
      cause: NetworkManager keeps a checkpoint until a change is committed or times out. The handler was restarted midway, or two policies ran at once.
      steps:
        - Wait ten minutes for the rollback, then change the policy's `description` so that it is applied again, to all of its nodes.

- id: guide-nmstate-interface-missing
  kind: guide
  product: nmstate
  title: The network policy names an interface that the node does not have
  url: https://docs.okd.io/latest/networking/k8s_nmstate/k8s-nmstate-troubleshooting-node-network.html
  errors:
    nmstate/nmstate:
      - 'InvalidArgument: Ethernet interface <name> does not exists'
      - Controller interface <name> is holding unknown port
      - Failed to find unknown type interface <name> in current state
      - No suitable device found for this connection
  cause: Interface names differ between nodes and hardware, and the policy selects a node where this one is absent.
  checks:
    - '`oc get nns <node> -o jsonpath=''{.status.currentState.interfaces[*].name}''` lists the real names.'
  steps:
    - Correct the name, checking that it is not the port of br-ex on any selected node. Or narrow the policy's `nodeSelector` and write one policy for each kind of hardware.

- id: guide-nmstate-verification
  kind: guide
  product: nmstate
  title: The node's network did not end up as the policy asked
  errors:
    nmstate/nmstate:
      - 'VerificationError: Verification failure'
      - libnmstate.error.NmstateVerificationError
      - 'NmstateError: VerificationError'
  cause: 'NMState applied the state, read back something else and rolled back. The message names the field: often an MTU above the parent''s, a bond option that the driver ignores, or a port that something else manages.'
  checks:
    - Compare "desire" and "current" in the enactment's message with `oc get nns <node> -o yaml`.
  steps:
    - text: 'Correct or drop that field. Raise the MTU of the ports and the bond in the same policy as the VLAN''s, unless they carry br-ex: that needs the cluster''s MTU migration. The links can drop briefly, so try one node first.'
      hazards: [restarts]

- id: guide-nmstate-probe-rollback
  kind: guide
  product: nmstate
  title: The network policy cut the node off, so it was rolled back
  url: https://docs.okd.io/latest/networking/k8s_nmstate/k8s-nmstate-troubleshooting-node-network.html
  errors:
    nmstate/kubernetes-nmstate:
      - 'rolling back desired state configuration: failed runnig probes after network changes'
      - failed runnig probe 'ping'
      - failed runnig probe 'api-server'
      - failed to retrieve default gw at runProbes
  cause: After the change, the node could not reach its default gateway or the API server. The policy moved the primary interface, or replaced the default route.
  checks:
    - '`oc get nnce <node>.<policy> -o yaml` names the probe.'
  steps:
    - 'Leave br-ex and its ports out of the policy. On other interfaces with DHCP, set `auto-gateway: false` and `auto-dns: false`. Try it on one node first.'
  cases:
    - title: NMState's DNS probe fails after the change
      errors:
        nmstate/kubernetes-nmstate:
          - failed runnig probe 'dns'
          - failed checking DNS connectivity
          - 'rolling back desired state configuration: failed runnig probes after network changes: failed runnig probe ''dns'''
      cause: The probe looks up root-servers.net, which a disconnected DNS server does not answer, or the policy changed the name servers.
      steps:
        - Let the DNS server answer for root-servers.net, or on recent versions set `spec.probeConfiguration.dns.host` in the NMState resource to a name that it knows.

- id: guide-nmstate-invalid-state
  kind: guide
  product: nmstate
  title: NMState refuses the policy's desired state
  errors:
    nmstate/nmstate:
      - 'NmstateError: InvalidArgument'
      - libnmstate.error.NmstateValueError
      - Provide file is not valid NetworkState or NetworkPolicy
  cause: A field is misspelt, wrongly indented or not valid for that type of interface. The API server does not check `desiredState`, so it fails on the node.
  checks:
    - The enactment's message names the field. `nmstatectl gc <file>` checks a state offline.
  steps:
    - Correct the field and apply the policy again.
  cases:
    - title: A bond or bridge port is given an address or two controllers
      errors:
        nmstate/nmstate:
          - cannot have IP enabled as it is attached to a controller
          - is overbooked by two controller
      cause: A port belongs to one bond or bridge and has no address of its own.
      steps:
        - 'Set `ipv4.enabled: false` and `ipv6.enabled: false` on the port, and put the address on the bond or bridge. Never take a port that br-ex uses.'
    - title: The policy's route or DNS has no usable interface
      errors:
        nmstate/nmstate:
          - The next hop interface of desired Route <route> has been marked as
          - Route with empty next hop interface is not supported
          - Failed to find suitable <kind> interface for DNS
      cause: A route needs a `next-hop-interface` with that IP family enabled, and name servers need an interface to be stored on.
      steps:
        - Name the interface, and give it its address in the same policy.
        - 'For name servers, give the interface a static address or `auto-dns: false`, unless it is br-ex or its port: changing those can cut the node off. On recent versions, a policy with only `dns-resolver` sets them globally. Try it on one node first.'

- id: guide-nmstate-policy-pending
  kind: guide
  product: nmstate
  title: A node network policy waits for other nodes
  errors:
    nmstate/kubernetes-nmstate:
      - MaxUnavailableLimitReached
      - is still in progress <detail> nodenetworkconfigurationpolicies
      - admission webhook "nodenetworkconfigurationpolicies-update-validate.nmstate.io" denied the request
  cause: Only `maxUnavailable` nodes, half by default, are configured at once. A node that is down, or whose handler restarted midway, can hold its place.
  checks:
    - Run `oc get nnce` and `oc get pods -n openshift-nmstate -o wide`.
  steps:
    - Wait for the Progressing nodes, and mend any that is not ready or has no handler.
    - text: If nothing progresses, save the policy, delete it and create it again. Deleting it leaves the nodes' configuration as it is, and creating it applies it to all of them again.
      hazards: [deletes]

- id: guide-nmstate-remove-interface
  kind: guide
  product: nmstate
  title: Remove an interface that a node network policy made
  url: https://docs.okd.io/latest/networking/k8s_nmstate/k8s-nmstate-updating-node-network-config.html
  tasks:
    - remove an interface created by an NNCP
    - undo a NodeNetworkConfigurationPolicy
    - delete a bridge or bond with NMState
  cause: Deleting a policy does not undo it. The interface must first be declared absent.
  checks:
    - Check that no pod or virtual machine uses the interface, and that it does not carry br-ex.
  steps:
    - text: 'Set the interface''s `state: absent`, and in the same policy set its former ports `state: up` with their addresses, or they stay down. Delete the policy once `oc get nncp` shows Available.'
      hazards: [deletes]

- id: guide-metallb-no-address
  kind: guide
  product: metallb
  title: MetalLB has no address for a LoadBalancer service
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/metallb/metallb-configure-address-pools.html
  errors:
    metallb/metallb:
      - 'Failed to allocate IP for "<service>": no available IPs'
      - no available IPs <detail> IP allocation failed
      - IP allocation failed <detail> no available IPs
      - no available IPs in pool
      - AllocationFailed <detail> no available IPs
  cause: 'No IPAddressPool can serve the service. The pools are full, missing from MetalLB''s namespace, have `autoAssign: false`, or are of another IP family.'
  checks:
    - Compare `oc get ipaddresspools -n metallb-system` with `oc get svc -A | grep LoadBalancer`.
  steps:
    - Add unused addresses to a pool in MetalLB's namespace, and see that an L2Advertisement or BGPAdvertisement covers it. For a pool that is not auto-assigned, name it in the service's address-pool annotation.
  cases:
    - title: The service asks for an address or pool that MetalLB cannot give it
      errors:
        metallb/metallb:
          - 'Failed to allocate IP for "<service>": <address> is not allowed in config'
          - is not compatible with requested address pool
          - not compatible for ip assignment
          - 'Failed to allocate IP for "<service>": unknown pool'
      cause: The requested address is in no pool, the pool's name is wrong, or its `serviceAllocation` excludes this service.
      steps:
        - Correct the service's `loadBalancerIPs` or address-pool annotation, or extend the pool.
    - title: Another service already has the requested address
      errors:
        metallb/metallb:
          - can't change sharing key for <service> address also in use by
          - 'Failed to allocate IP for "<service>": can''t change sharing key'
          - does not match existing sharing key
      cause: Services share an address only with the same sharing key, different ports, and either the Cluster traffic policy or the same selector.
      steps:
        - Choose another address, or give both the same `metallb.io/allow-shared-ip` annotation (`metallb.universe.tf/allow-shared-ip` on older versions).
    - title: The service asks for its address in two ways
      errors:
        metallb/metallb:
          - service can not have both <annotation> and svc.Spec.LoadBalancerIP
      cause: MetalLB takes either the `loadBalancerIPs` annotation or `spec.loadBalancerIP`, and gives no address if both are set.
      steps:
        - Keep one of them, with the same address.

- id: guide-metallb-config-invalid
  kind: guide
  product: metallb
  title: MetalLB refuses an address pool that overlaps or is malformed
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/metallb/metallb-configure-address-pools.html
  errors:
    metallb/metallb:
      - overlaps with already defined CIDR
      - invalid CIDR <range> in pool
      - MetalLBConfigNotLoaded
      - MetalLBStaleConfig
  cause: Each entry must be a CIDR or a first-last range that no other pool covers. While the configuration is invalid, MetalLB keeps the last good one.
  checks:
    - Run `oc get ipaddresspools -n metallb-system` and `oc logs deployment/controller -c controller -n metallb-system`.
  steps:
    - Correct the entry, writing one address as `/32`. A service whose address leaves every pool loses it.
  cases:
    - title: The MetalLB resource is in the wrong namespace
      errors:
        metallb/metallb:
          - 'metallb.io" denied the request: resource must be created in <name> namespace'
      cause: MetalLB reads pools, peers and advertisements only in its own namespace.
      steps:
        - Create it in the namespace that the message names.
    - title: MetalLB's AddressPool kind has been removed
      errors:
        kubernetes/kubernetes:
          - no matches for kind "AddressPool" in version "metallb.io
      cause: It was replaced by IPAddressPool, which announces nothing by itself.
      steps:
        - Create an IPAddressPool with the same addresses, and an L2Advertisement or BGPAdvertisement for it.
    - title: The MetalLB resource has the wrong name
      errors:
        metallb/metallb-operator:
          - IncorrectMetalLBResourceName
          - Incorrect MetalLB resource name
      cause: The operator acts only on a MetalLB resource named metallb in its own namespace.
      steps:
        - Create it with that name there.
    - title: A MetalLB peer refers to a profile or secret that does not exist
      errors:
        metallb/metallb:
          - referencing non existing bfd profile
          - secret ref not found for peer config
          - secret type mismatch on <name> type "kubernetes.io/basic-auth" is expected
      cause: The BGPPeer's `bfdProfile` or `passwordSecret` is not in MetalLB's namespace, or the secret is of another type. MetalLB keeps its last good configuration.
      steps:
        - Create it there. The secret must be of type kubernetes.io/basic-auth, with the key `password`.

- id: guide-metallb-webhook
  kind: guide
  product: metallb
  title: MetalLB's webhook is not ready
  errors:
    kubernetes/kubernetes:
      - failed calling webhook "<name>.metallb.io"
      - failed calling webhook "ipaddresspoolvalidationwebhook.metallb.io"
      - failed calling webhook "l2advertisementvalidationwebhook.metallb.io"
      - 'failed calling webhook "<name>.metallb.io" ... failed to call webhook: Post <url> context deadline exceeded'
      - 'failed calling webhook "<name>.metallb.io" ... failed to call webhook: Post <url> no endpoints available for service'
      - 'failed calling webhook "ipaddresspoolvalidationwebhook.metallb.io": <request> x509: certificate signed by unknown authority'
  cause: The pool was applied before the webhook's pod was ready, or the API server cannot reach that pod through a NetworkPolicy or proxy.
  checks:
    - Run `oc get pods,endpoints,networkpolicy -n metallb-system`.
  steps:
    - text: 'Wait for the webhook pod and apply again; in Argo CD, use a later sync wave. If it is ready, allow the API server to reach it. If MetalLB is installed twice, keep the CRDs when you remove one: `helm uninstall` can delete them, and with them every pool and address.'
      hazards: [deletes]

- id: guide-metallb-bgp-down
  kind: guide
  product: metallb
  title: MetalLB's BGP session does not come up
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/metallb/metallb-troubleshoot-support.html
  errors:
    metallb/metallb:
      - MetalLBBGPSessionDown
      - failed to connect to peer <detail> op connect
      - unexpected peer ASN
    FRRouting/frr:
      - OPEN Message Error/Bad Peer AS
      - Last reset <time> Waiting for peer OPEN
  cause: The AS numbers or password differ from the router's, the router does not list this node, or TCP port 179 is blocked.
  checks:
    - 'Run `vtysh -c ''show bgp neighbor''` in the node''s frr container: in openshift-frr-k8s from 4.17, and in the speaker pod before that.'
  steps:
    - 'Match the BGPPeer''s `myASN`, `peerASN` and password to the router, and add each node there. Set `ebgpMultiHop: true` if the router is not on the node''s subnet.'

- id: guide-metallb-memberlist
  kind: guide
  product: metallb
  title: MetalLB's speakers cannot reach each other
  errors:
    hashicorp/memberlist:
      - partial join <detail> Failed to join <address>:7946
      - partial join <detail> Failed to join <address>:9122
      - 'speakerlist.go <detail> memberlist: Suspect <node> has failed, no acks received'
      - speakerlist.go <detail> No installed keys could decrypt the message
  cause: The speakers' gossip port is blocked between nodes, or they hold different keys. In layer 2 mode, several nodes or none may then answer for an address.
  checks:
    - '`oc get pods -n metallb-system -o wide` shows the speakers, and the log gives the port.'
  steps:
    - text: Allow that port, TCP and UDP, between the nodes. After a decryption error, restart the speakers; their addresses fail over meanwhile.
      hazards: [restarts]
  cases:
    - title: MetalLB's speakers wait for a secret that the controller makes
      errors:
        kubernetes/kubernetes:
          - secret "memberlist" not found
          - secret "metallb-memberlist" not found
      cause: The controller creates that secret when it starts. If it stays missing, the controller is not running; with upstream manifests, the SCC refuses its fixed user.
      checks:
        - Run `oc get pods,events -n metallb-system`.
      steps:
        - Mend the controller's pod, and the speakers start by themselves. The MetalLB Operator sets up the SCCs for you.

- id: guide-metallb-not-reachable
  kind: guide
  product: metallb
  title: Make a MetalLB address reachable
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/metallb/about-advertising-ipaddresspool.html
  errors:
    metallb/metallb:
      - the specified interfaces used to announce LB IP don't exist
      - the interfaces specified by LB IP <address> doesn't exist in assigned node
  tasks:
    - fix a MetalLB IP that is not reachable
    - advertise a MetalLB address pool
    - use MetalLB on a secondary interface
  cause: 'A pool only assigns addresses. To be announced, an address needs an advertisement, a ready endpoint and an eligible node. It does not answer ping. A node with the label `node.kubernetes.io/exclude-from-external-load-balancers` is not eligible, and with `externalTrafficPolicy: Local` only one that runs the pod is.'
  checks:
    - '`oc describe svc <name> -n <namespace>` should show "announcing from node". Try `arping <address>` from the same subnet.'
  steps:
    - Create an L2Advertisement or BGPAdvertisement for the pool, with `interfaces` that exist on the nodes. On a virtual platform, let the ports use addresses that are not their own.
    - text: 'For a secondary interface, set `gatewayConfig.ipForwarding: Global` in the cluster''s Network operator resource. OVN''s pods roll, and nodes then forward between all their interfaces.'
      hazards: [restarts]
  cases:
    - title: MetalLB withdrew the address because no endpoint is ready
      errors:
        metallb/metallb:
          - withdrawing service announcement <detail> noEndpoints
          - withdrawing service announcement <detail> noLocalEndpoints
      cause: 'An address is announced only while the service has a ready pod. With `externalTrafficPolicy: Local`, that pod must be on a node that may announce.'
      checks:
        - '`oc get endpointslices -n <namespace> -o wide` shows the endpoints.'
      steps:
        - Get a pod ready, and see that the advertisement's `nodeSelectors` cover its node.

- id: guide-metallb-not-owner
  kind: guide
  role: side-remark
  product: metallb
  title: MetalLB moved the address to another node
  errors:
    metallb/metallb:
      - withdrawing service announcement <detail> notOwner
  cause: In layer 2 mode one node answers for an address, and the others log this. It is normal unless it keeps moving, or no node announces it.
  checks:
    - '`oc describe svc <name> -n <namespace>` shows "announcing from node".'
  steps:
    - If none does, check for a ready endpoint, an L2Advertisement, and the label `node.kubernetes.io/exclude-from-external-load-balancers` on the nodes. If it keeps moving, look for unready nodes or restarting speakers.

- id: guide-sriov-no-nic
  kind: guide
  product: sriov
  title: The SR-IOV policy selects no supported network card
  url: https://docs.okd.io/latest/networking/networking_operators/sr-iov-operator/configuring-sriov-operator.html
  errors:
    openshift/sriov-network-operator:
      - no supported NIC is selected by the nicSelector in CR
      - vendor/device <ids> is not supported
      - vendor and device ID is not in supported list
  cause: The `nicSelector` matches no card on the selected nodes, or the model is not on the operator's supported list.
  checks:
    - Compare it with `oc get sriovnetworknodestates <node> -n openshift-sriov-network-operator -o yaml` and the ConfigMap supported-nic-ids there.
  steps:
    - text: Correct `vendor`, `deviceID` (the physical function's) and `pfNames`, keeping clear of the card that carries br-ex. Once the policy is accepted, its nodes are drained one at a time and may reboot, so etcd and any Ceph cluster must be healthy.
      hazards: [restarts]
    - text: 'For an unlisted card, set `enableOperatorWebhook: false` in the SriovOperatorConfig. That is unsupported, and turns off all policy checks. The nodes are drained one at a time and may reboot, so etcd and any Ceph cluster must be healthy.'
      hazards: [restarts]
  cases:
    - title: The SR-IOV policy selects no node
      errors:
        openshift/sriov-network-operator:
          - no matched node is selected by the nodeSelector in CR
      cause: No node has the labels in the policy's `nodeSelector`.
      steps:
        - text: Label the nodes. Applying the policy then drains them one at a time and may reboot them, so etcd and any Ceph cluster must be healthy.
          hazards: [restarts]

- id: guide-sriov-unsupported-card
  kind: guide
  role: side-remark
  product: sriov
  title: The SR-IOV daemon skips a card that is not on its supported list
  errors:
    openshift/sriov-network-operator:
      - 'DiscoverSriovDevices(): unsupported device'
      - 'IsSupportedModel(): found unsupported model'
  cause: The card's vendor and device are not in the ConfigMap supported-nic-ids, so it is left out of the node state. For a card that you do not use for SR-IOV, this is harmless.
  steps:
    - If you need the card, compare `lspci -nn` with that ConfigMap, and update the operator to a release that lists it.

- id: guide-sriov-policy-invalid
  kind: guide
  product: sriov
  title: The SR-IOV policy's virtual functions overlap or exceed the card's limit
  url: https://docs.okd.io/latest/networking/hardware_networks/configuring-sriov-device.html
  errors:
    openshift/sriov-network-operator:
      - is overlapped with existing policy
      - numVfs(<count>) in CR <name> exceed the maximum allowed value
      - PF name nicSelector, end range exceeds the maximum VF index
  cause: Two policies claim the same functions of one card, or `numVfs` is above its `totalvfs`.
  checks:
    - '`oc get sriovnetworknodepolicies,sriovnetworknodestates -n openshift-sriov-network-operator -o yaml` shows both.'
  steps:
    - text: Give each policy its own range, as in `ens1f0#0-3`, with the same `numVfs`. The nodes are drained one at a time and may reboot, so etcd and any Ceph cluster must be healthy.
      hazards: [restarts]
  cases:
    - title: The SR-IOV policy combines vfio-pci with RDMA
      errors:
        openshift/sriov-network-operator:
          - '''deviceType: vfio-pci'' conflicts with ''isRdma: true'''
      cause: RDMA needs the kernel's driver.
      steps:
        - text: 'For DPDK on Mellanox, use `deviceType: netdevice` with `isRdma: true`. On Intel, use `vfio-pci` without `isRdma`. The nodes are drained, and `vfio-pci` can reboot them to turn on the IOMMU. That goes one node at a time, and etcd and any Ceph cluster must be healthy.'
          hazards: [restarts]

- id: guide-sriov-vfs-not-created
  kind: guide
  product: sriov
  title: The node cannot create virtual functions
  errors:
    openshift/sriov-network-operator:
      - 'sriov_numvfs: cannot allocate memory'
      - 'sriov_numvfs: no such file or directory'
      - 'sriov_numvfs: device or resource busy'
      - fail to set NumVfs for device
      - 'cannot config SRIOV device: NumVfs <count> is larger than TotalVfs'
    torvalds/linux:
      - not enough MMIO resources for SR-IOV
      - can't enable <count> VFs (bus <number> out of range of
  cause: SR-IOV is off in the firmware, for the machine or for that card, or the firmware reserved too little address space.
  checks:
    - '`oc get sriovnetworknodestates <node> -n openshift-sriov-network-operator -o yaml` shows `lastSyncError` and `totalvfs`.'
  steps:
    - text: Drain the node, and turn on SR-IOV, VT-d or AMD-Vi, and decoding above 4G in its firmware. Do one node at a time, and only while etcd and any Ceph cluster are healthy. If the error stays, lower `numVfs`.
      hazards: [restarts]
  cases:
    - title: Secure Boot keeps the operator from setting the Mellanox firmware
      errors:
        openshift/sriov-network-operator:
          - mellanox device detected when in lockdown mode
      cause: In kernel lockdown the operator cannot write the card's firmware settings.
      steps:
        - text: 'Drain the node and set SRIOV_EN and NUM_OF_VFS with mstconfig before Secure Boot is on: one node at a time, and only while etcd and any Ceph cluster are healthy. Then add `mellanox` to `disablePlugins` in the SriovOperatorConfig.'
          hazards: [restarts]
    - title: vfio-pci cannot take the function because the IOMMU is off
      errors:
        torvalds/linux:
          - 'vfio-pci: probe of <address> failed with error -22'
          - probe with driver vfio-pci failed with error -22
      cause: vfio-pci needs VT-d or AMD-Vi in the firmware, and on Intel the kernel argument `intel_iommu=on`, which the SR-IOV operator adds.
      checks:
        - '`oc debug node/<node> -- ls /sys/kernel/iommu_groups` lists nothing when it is off.'
      steps:
        - text: Drain the node and turn it on in the firmware. Do one node at a time, and only while etcd and any Ceph cluster are healthy.
          hazards: [restarts]

- id: guide-sriov-insufficient
  kind: guide
  product: sriov
  title: No node has a free SR-IOV virtual function for the pod
  errors:
    kubernetes/kubernetes:
      - 'nodes are available: <count> Insufficient openshift.io/<resource>'
      - cannot allocate unhealthy devices openshift.io/<resource>
  cause: The functions are all in use, the policy has not been applied, or the SriovNetwork's `resourceName` differs from the policy's.
  checks:
    - '`oc describe node <node>` shows the resource under Allocatable, and `oc get sriovnetworknodestates -n openshift-sriov-network-operator` the sync status.'
  steps:
    - Correct the name in the SriovNetwork, or mend the failed sync. A pod that failed admission after a reboot must be made again.
    - text: To get more, raise `numVfs`. The nodes are drained one at a time and may reboot, so etcd and any Ceph cluster must be healthy.
      hazards: [restarts]

- id: guide-sriov-pod-no-device
  kind: guide
  product: sriov
  title: The pod asks for an SR-IOV network without being given a device
  errors:
    k8snetworkplumbingwg/sriov-cni:
      - 'LoadConf(): VF pci addr is required'
      - VF pci addr is required
  cause: The pod does not request the `openshift.io/<resource>` device, because the resource injector is off or was down when the pod was made.
  checks:
    - Look for it in the pod's `resources`, and for network-resources-injector in openshift-sriov-network-operator.
  steps:
    - text: 'Set `enableInjector: true` in the SriovOperatorConfig, or add the request and limit by hand. Then create the pod again.'
      hazards: [restarts]
  cases:
    - title: The virtual function is still held by an earlier pod
      errors:
        k8snetworkplumbingwg/sriov-cni:
          - pci address <address> is already allocated
          - SRIOV-CNI failed to configure VF
      cause: The last pod's network was not torn down, often after a forced deletion, or the card refuses the network's VLAN, MAC or rate setting.
      checks:
        - Look for terminating pods on the node, and read `dmesg` there.
      steps:
        - text: 'Let the old pod finish, or correct the SriovNetwork, and create the pod again. If the function stays stuck, drain and reboot the node: one at a time, and only while etcd and any Ceph cluster are healthy.'
          hazards: [restarts]
    - title: The virtual function has no driver that the pod can use
      errors:
        k8snetworkplumbingwg/sriov-cni:
          - does not have a interface name or a dpdk driver
      cause: The function is still in an earlier pod's network namespace, or is bound to no driver because vfio-pci could not take it without an IOMMU.
      checks:
        - '`oc debug node/<node> -- chroot /host lspci -nnk -s <address>` shows its driver.'
      steps:
        - text: Let the old pod finish, check the policy's `deviceType`, and create the pod again.
          hazards: [restarts]

- id: guide-sriov-no-operator-config
  kind: guide
  product: sriov
  title: The SR-IOV operator has no default SriovOperatorConfig
  url: https://docs.okd.io/latest/networking/networking_operators/sr-iov-operator/configuring-sriov-operator.html
  errors:
    openshift/sriov-network-operator:
      - default SriovOperatorConfig object not found
      - SriovOperatorConfig.sriovnetwork.openshift.io "default" not found
      - only default SriovOperatorConfig in <name> namespace is used
  cause: From 4.16 the operator does not create it, and without it no daemon runs and no node states appear.
  steps:
    - text: 'Create a SriovOperatorConfig named default in openshift-sriov-network-operator, with `enableInjector: true` and `enableOperatorWebhook: true`. On a single node, add `disableDrain: true`. Any existing node policies then take effect, which drains their nodes one at a time and may reboot them, so etcd and any Ceph cluster must be healthy.'
      hazards: [restarts]

- id: guide-nmstate-not-installed
  kind: guide
  product: nmstate
  title: The NMState operator has no instance, or its webhook is not ready
  url: https://docs.okd.io/latest/networking/networking_operators/k8s-nmstate-about-the-k8s-nmstate-operator.html
  errors:
    kubernetes/kubernetes:
      - no matches for kind "NodeNetworkConfigurationPolicy" in version "nmstate.io
      - the server doesn't have a resource type "nncp"
      - the server doesn't have a resource type "nns"
      - failed calling webhook "nodenetworkconfigurationpolicies-<name>.nmstate.io"
  cause: The policy CRDs, handlers and webhook are deployed only once an NMState resource named nmstate exists. Installing the operator is not enough.
  checks:
    - Run `oc get nmstate` and `oc get pods -n openshift-nmstate`.
  steps:
    - Install the Kubernetes NMState Operator, create an NMState named nmstate, wait for its pods, and apply again.

- id: guide-sriov-dpdk-hugepages
  kind: guide
  product: sriov
  title: The DPDK application has no huge pages
  url: https://docs.okd.io/latest/networking/hardware_networks/using-dpdk-and-rdma.html
  errors:
    DPDK/dpdk:
      - 'EAL: Cannot get hugepage information'
      - 'EAL: FATAL: Cannot get hugepage information'
  cause: The pod requests no huge pages or has no mount for them, or the node has none of that size on the card's NUMA node.
  checks:
    - '`oc describe node <node>` shows `hugepages-1Gi` and `hugepages-2Mi`.'
  steps:
    - text: 'Add `hugepages-1Gi` to the container''s limits, an emptyDir with `medium: HugePages`, and the IPC_LOCK capability. The pod is made again.'
      hazards: [restarts]
    - text: If the node has none, add them to its existing PerformanceProfile, which reboots that pool's nodes one at a time, so etcd and any Ceph cluster must be healthy.
      hazards: [restarts]

- id: guide-ptp-tx-timestamp
  kind: guide
  product: ptp
  title: ptp4l gets no hardware timestamp from the network card in time
  errors:
    richardcochran/linuxptp:
      - timed out while polling for tx timestamp
      - increasing tx_timestamp_timeout may correct this issue
  cause: The card's driver returned the transmit timestamp too late, because its kernel thread was starved or its firmware is old. The port goes FAULTY and the clock runs free for a while.
  steps:
    - text: Raise `tx_timestamp_timeout` in the PtpConfig's `ptp4lConf`, to 50 for example, which restarts ptp4l and loses the lock briefly. If it stays, have the card's firmware updated.
      hazards: [restarts]

- id: guide-sriov-drain-stuck
  kind: guide
  product: sriov
  title: The SR-IOV operator cannot drain the node
  url: https://docs.okd.io/latest/networking/networking_operators/sr-iov-operator/configuring-sriov-operator.html
  errors:
    openshift/sriov-network-operator:
      - 'syncStatus: InProgress, lastSyncError: timed out waiting for the condition'
      - 'drainNode(): failed to drain node'
      - 'drainNode(): Draining failed, retrying'
  cause: The operator drains a node before it changes its cards. A disruption budget or a pod that will not stop blocks that, and a single node has nowhere to move pods to.
  checks:
    - Read the sriov-network-operator and config daemon logs, and run `oc get poddisruptionbudgets -A`.
  steps:
    - Let the named pod move, by adding a replica or room on another node.
    - text: 'On a single node only, set `disableDrain: true` in the SriovOperatorConfig. Pods lose their virtual functions during the change, and the node may reboot.'
      hazards: [restarts]
