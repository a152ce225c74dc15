- id: guide-network-operator-rollout-stuck
  kind: guide
  role: wrapper
  title: The network operator is degraded because one of its pods does not become ready
  url: https://docs.okd.io/latest/networking/ovn_kubernetes_network_provider/ovn-kubernetes-troubleshooting-sources.html
  component: cluster-network-operator
  errors:
    openshift/cluster-network-operator:
      - DaemonSet <name> rollout is not making progress - last change
      - Deployment <name> rollout is not making progress - last change
      - DaemonSet <name> is not available (awaiting <count> nodes)
      - rollout is not making progress - pod <pod> is in CrashLoopBackOff State
  cause: The network's daemon sets need a ready pod on every node, and the one named lacks some. If several daemon sets each await the same number of nodes, those nodes are NotReady or rebooting. If only one does, its pod is failing.
  checks:
    - Run `oc get nodes` and `oc get pods -A -o wide | grep -E 'ovn|multus|network' | grep -v Running`.
  steps:
    - Bring back the NotReady nodes, or wait if an update is rebooting them. The operator recovers by itself.
    - Otherwise describe the failing pod and paste its error for a specific answer.
  cases:
    - title: The network operator is degraded because ovnkube-node crashes on a node
      when:
        - ovnkube-node is in CrashLoopBackOff
        - pod ovnkube-node <id> is in CrashLoopBackOff
      cause: A container of that node's ovnkube-node pod keeps exiting, so no new pod there gets a network. Usually the node cannot reach api-int, br-ex or its default route is missing, or the node's OVN certificate request is unapproved.
      checks:
        - Run `oc logs -n openshift-ovn-kubernetes <pod> -c ovnkube-controller --previous --tail=30` and read the last line.
        - Over SSH, run `systemctl status ovs-configuration openvswitch; ip route`, and run `oc get csr` for Pending requests.
      steps:
        - Mend what the last line names, or paste it for a specific answer. Keep new pods away meanwhile with `oc adm cordon <name>`, and uncordon it afterwards.
        - text: Then run `oc delete pod <pod> -n openshift-ovn-kubernetes` to skip the back-off. That node's traffic may pause briefly.
          hazards: [deletes, restarts]

- id: guide-network-operator-unsafe-change
  kind: guide
  title: The network operator refuses a configuration change
  url: https://docs.okd.io/latest/networking/networking_operators/cluster-network-operator.html
  component: cluster-network-operator
  errors:
    openshift/cluster-network-operator:
      - Not applying unsafe configuration change
      - cannot change ovn-kubernetes MTU without migration
      - cannot change default network type
      - cannot change ovn-kubernetes genevePort
      - The operator configuration is invalid <details> Use 'oc edit network.operator.openshift.io cluster' to fix
      - The cluster configuration is invalid <details> Use 'oc edit network.config.openshift.io cluster' to fix
  cause: Someone set a field that is invalid or cannot be changed in place, such as the MTU, the network type, the service network or hostPrefix. The network runs on as before, but the operator applies nothing else until the edit is undone.
  checks:
    - Run `oc get configmap applied-cluster -n openshift-network-operator -o yaml` for the configuration in force.
  steps:
    - Put the old value back with the `oc edit` command that the message gives.
    - For the MTU or the network type, use the documented migration. The service network and hostPrefix can only be chosen at installation.

- id: guide-proxy-configuration-invalid
  kind: guide
  title: The network operator rejects the cluster-wide proxy settings
  url: https://docs.okd.io/latest/networking/configuring_network_settings/enable-cluster-wide-proxy.html
  component: cluster-network-operator
  errors:
    openshift/cluster-network-operator:
      - The configuration is invalid for proxy 'cluster'
      - httpProxy requires a 'http' URI scheme
      - httpProxy or httpsProxy must be set when using proxy
      - readinessEndpoint probe failed for endpoint
  cause: A field of `proxy/cluster` is malformed, so the old settings stay in force. httpProxy must begin with http://, and noProxy is a list of domains, addresses and CIDRs parted by commas, with no spaces or URLs.
  checks:
    - Run `oc describe co network` for the field, and compare `spec` with `status` in the proxy object. It may show the proxy's password.
  steps:
    - text: Correct it with `oc edit proxy/cluster`. Write `.example.com` for subdomains. Once it is accepted, the nodes reboot in turn.
      hazards: [restarts]
  cases:
    - title: The proxy's trusted CA config map is missing or holds no valid certificate
      when:
        - trustedCA
      errors:
        openshift/cluster-network-operator:
          - failed to validate configmap reference for proxy trustedCA
          - failed to validate trust bundle for proxy trustedCA
          - failed to validate additional trust bundle configmap
      cause: '`spec.trustedCA.name` must name a config map in openshift-config whose key is exactly ca-bundle.crt and holds only PEM certificates.'
      checks:
        - Run `oc get configmap <name> -n openshift-config -o yaml` and check the key's name and content.
      steps:
        - text: Create or correct it from a PEM file with `--from-file=ca-bundle.crt=<file>`. The file must hold every CA still in use, since it replaces the bundle. The bundle then goes to every node, which restarts services there or, on older releases, reboots them in turn.
          hazards: [restarts]

- id: guide-ovn-database-unavailable
  kind: guide
  title: OVN's components on a node cannot reach its database
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/OVNKubernetesControllerDisconnectedSouthboundDatabase.md
  component: ovn-kubernetes
  errors:
    openshift/cluster-network-operator:
      - OVNKubernetesControllerDisconnectedSouthboundDatabase
      - OVNKubernetesNorthdInactive
      - SouthboundStale
      - NorthboundStale
    openvswitch/ovs:
      - 'ovnnb_db.sock: database connection failed'
      - 'ovnsb_db.sock: database connection failed'
      - 'ovnsb_db.sock: connection attempt failed'
    ovn-kubernetes/ovn-kubernetes:
      - error when trying to initialize libovsdb NB client
      - error when trying to initialize libovsdb SB client
      - failed to initialize libovsdb NB client
      - failed to initialize libovsdb SB client
  cause: From 4.14 each node runs its own OVN databases in the ovnkube-node pod, and nbdb, sbdb or northd there is down or too slow. Existing traffic flows, but new pods, services and policies are not programmed. A few such lines at pod startup are normal.
  checks:
    - Run `oc get pods -n openshift-ovn-kubernetes -o wide`, then `oc logs -n openshift-ovn-kubernetes <name> -c nbdb --tail=50`, and the same for sbdb and northd.
    - Check the node for a full /var and for CPU or memory saturation.
  steps:
    - Free the node's disk or load.
    - text: Run `oc delete pod -n openshift-ovn-kubernetes -l app=ovnkube-node --field-selector spec.nodeName=<node>`. That node's traffic may pause briefly.
      hazards: [deletes, restarts]
    - If the log says that the database file is corrupt, ask Red Hat support for the rebuild procedure of your release.

- id: guide-ovn-control-plane-down
  kind: guide
  title: OVN-Kubernetes has no running control plane
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NoRunningOvnControlPlane.md
  component: ovn-kubernetes
  errors:
    openshift/cluster-network-operator:
      - NoRunningOvnControlPlane
      - NoOvnClusterManagerLeader
      - NoRunningOvnMaster
      - NoOvnMasterLeader
  cause: No ovnkube-control-plane pod (ovnkube-master before 4.14) runs or holds the lease, or Prometheus cannot scrape it. New nodes then get no subnet, and egress IPs do not fail over.
  checks:
    - Run `oc get pods,lease -n openshift-ovn-kubernetes -o wide`, and read the log of a control plane pod.
  steps:
    - Get the control plane nodes Ready and api-int reachable from them, since the pods lose their lease when the API is slow. If the pods are healthy, allow TCP 9000-9999 between nodes for scraping.

- id: guide-ovn-node-pod-missing
  kind: guide
  title: A node has no running ovnkube-node pod
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NodeWithoutOVNKubeNodePodRunning.md
  component: ovn-kubernetes
  errors:
    openshift/cluster-network-operator:
      - NodeWithoutOVNKubeNodePodRunning
      - All Linux nodes should be running an ovnkube-node pod
  cause: The node's ovnkube-node pod is absent or not running, so new pods there get no network. The node is down, or the pod cannot pull its image or start.
  checks:
    - Run `oc get node <node>` and `oc get pods -n openshift-ovn-kubernetes -o wide --field-selector spec.nodeName=<node>`, and describe the pod.
  steps:
    - Bring the node back, or mend the pod's own error. Keep new pods away meanwhile with `oc adm cordon <node>`, and uncordon it afterwards.

- id: guide-ovn-br-ex-missing
  kind: guide
  title: A node cannot set up br-ex, its external bridge
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-network-issues.html
  component: ovn-kubernetes
  errors:
    openshift/machine-config-operator:
      - Failed to start Configures OVS with proper host networking configuration
      - 'ovs-configuration.service: Failed with result'
      - 'ERROR: Unable to find default gateway interface'
      - configure-ovs exited with error
    ovn-kubernetes/ovn-kubernetes:
      - 'error looking up gw interface: "br-ex"'
      - unable to find default gateway and none provided via config
  cause: At boot, ovs-configuration moves the interface that has the node's address and default route into br-ex, and that failed. The node had no default route or DHCP lease in time, or a NetworkManager profile or NMState policy has taken over that interface.
  checks:
    - From the console or SSH, run `sudo journalctl -b -u ovs-configuration -u nodeip-configuration`, `nmcli connection show` and `ip route`.
  steps:
    - Restore the link, the DHCP lease and the default route on the primary interface, and correct any profile or NMState policy that competes for it. Deleting a policy does not undo it. Work from the console, since a mistake cuts the node off.
    - text: Drain the node if it is still reachable, and reboot it so that br-ex is built again. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]

- id: guide-ovn-subnet-overlap
  kind: guide
  title: One of OVN-Kubernetes' internal subnets overlaps another network
  url: https://docs.okd.io/latest/networking/ovn_kubernetes_network_provider/configure-ovn-kubernetes-subnets.html
  component: ovn-kubernetes
  errors:
    ovn-kubernetes/ovn-kubernetes:
      - 'illegal network configuration: <subnet> overlaps'
      - built-in join subnet <subnet> overlaps
      - transit switch subnet <subnet> overlaps
  cause: OVN-Kubernetes keeps 100.64.0.0/16 (join), 100.88.0.0/16 (transit) and a range in 169.254.0.0/16 (masquerade) for itself. The cluster, service, machine or user-defined network overlaps one of them, or each other.
  checks:
    - Compare the two subnets in the message with `oc get network.operator cluster -o yaml`.
  steps:
    - For a user-defined network or a new cluster, choose a range that does not overlap.
    - text: If the message names the join or transit subnet, set an unused `internalJoinSubnet` or `internalTransitSwitchSubnet` under `spec.defaultNetwork.ovnKubernetesConfig.ipv4`. The OVN pods restart on every node, which can take 30 minutes and interrupt traffic.
      hazards: [restarts]

- id: guide-ovn-node-certificate
  kind: guide
  title: A node's OVN or Multus pod has no valid client certificate
  component: ovn-kubernetes
  errors:
    ovn-kubernetes/ovn-kubernetes:
      - failed to start the node certificate manager
      - 'certificate was not signed: context deadline exceeded'
    openshift/multus-cni:
      - 'Multus: <pod> error waiting for pod: Unauthorized'
      - 'error getting pod: Unauthorized'
  cause: 'From 4.14, ovnkube-node and Multus each use a short-lived certificate for their node, which network-node-identity approves. It has expired or was never issued: the cluster was shut down, the kubelet''s own certificate is not renewed, or the clock is wrong. On older releases, Multus holds an expired token.'
  checks:
    - Run `oc get csr` for Pending requests, and `oc get pods -n openshift-network-node-identity`.
    - Run `date -u` on the node.
  steps:
    - Approve your own nodes' Pending kubelet requests with `oc adm certificate approve <csr>`, correct the clock, and get the network-node-identity pods running.
    - text: Then run `oc delete pod -n openshift-multus -l app=multus --field-selector spec.nodeName=<node>`, and the same for `app=ovnkube-node` in openshift-ovn-kubernetes if it still fails. That node's traffic may pause briefly.
      hazards: [deletes, restarts]

- id: guide-ovn-long-poll-interval
  kind: guide
  role: side-remark
  title: Open vSwitch or ovn-controller is starved of CPU
  component: ovn-kubernetes
  errors:
    openvswitch/ovs:
      - Unreasonably long <duration> poll interval
      - no response to inactivity probe after <count> seconds, disconnecting
      - blocked <duration> waiting for <thread> to quiesce
  cause: One pass of the daemon's main loop took over a second. The node is short of CPU, or there are very many flows, usually from large network policies or heavy pod churn. An occasional line is harmless; constant ones go with slow pod starts and dropped connections.
  checks:
    - Run `oc adm top node <node>` and `oc adm top pods -n openshift-ovn-kubernetes --containers`, and check the hypervisor for CPU steal.
  steps:
    - Lighten the node, and simplify policies that select very many pods or use many `except` blocks.
    - text: With a PerformanceProfile, reserve more CPUs for the system. The pool's nodes reboot in turn.
      hazards: [restarts]

- id: guide-egress-ip-not-assigned
  kind: guide
  title: An egress IP is not assigned to any node
  url: https://docs.okd.io/latest/networking/ovn_kubernetes_network_provider/configuring-egress-ips-ovn.html
  component: ovn-kubernetes
  errors:
    ovn-kubernetes/ovn-kubernetes:
      - No assignable nodes found for EgressIP
      - no assignable nodes for EgressIP <name> please tag at least one node with label
      - No matching nodes found, which can host any of the egress IPs
      - Not all egress IPs for EgressIP <name> could be assigned, please tag more nodes
  cause: No Ready node both has the label k8s.ovn.org/egress-assignable and an interface in the egress IP's subnet. Each address of one EgressIP also needs a node of its own, and the node must answer health checks on TCP 9107.
  checks:
    - Run `oc get egressip` and `oc get nodes -l k8s.ovn.org/egress-assignable -o wide`, and compare the subnets.
  steps:
    - Label two or more nodes in that subnet with `oc label node <name> k8s.ovn.org/egress-assignable=""`, or choose an address from the nodes' subnet.
    - Allow TCP 9107 between the nodes.
  cases:
    - title: An egress IP is already in use
      errors:
        ovn-kubernetes/ovn-kubernetes:
          - EgressIPConflict
          - 'for EgressIP: <name> is already allocated for EgressIP'
          - Egress IP <address> is conflicting with a host <node> IP address and will not be assigned
      cause: The address belongs to a node or to another EgressIP object.
      checks:
        - Run `oc get egressip -o yaml` and `oc get nodes -o wide`, and look for the address.
      steps:
        - Choose a free address. To share one among namespaces, widen the `namespaceSelector` of the single EgressIP that holds it.
    - title: The cloud refuses to assign an egress IP
      errors:
        openshift/cloud-network-config-controller:
          - CloudResponseError
          - Error processing cloud assignment request
      cause: The cloud would not add the address to the node's interface. It is in use or reserved, the instance has reached its limit of addresses, or the controller lacks permission.
      checks:
        - Run `oc get cloudprivateipconfig <address> -o yaml` for the cloud's answer, and read the node's cloud.network.openshift.io/egress-ipconfig annotation for its capacity.
      steps:
        - Choose a free address in the node's subnet, label more nodes as egress-assignable, or restore the permission.

- id: guide-egress-firewall-not-applied
  kind: guide
  title: An egress firewall is rejected or not applied
  url: https://docs.okd.io/latest/networking/network_security/egress_firewall/configuring-egress-firewall-ovn.html
  component: ovn-kubernetes
  errors:
    ovn-kubernetes/ovn-kubernetes:
      - EgressFirewall Rules not correctly applied
      - cannot create EgressFirewall Rule to destination
      - egressFirewall for namespace <namespace> has too many rules
      - 'The EgressFirewall <name> is invalid: metadata.name'
  cause: A namespace has one EgressFirewall, which must be named default, and each rule needs exactly one valid cidrSelector, dnsName or nodeSelector. Wildcard DNS names work only where the DNSNameResolver feature is on. Until it applies, do not count on its rules.
  checks:
    - Run `oc get egressfirewall default -n <namespace> -o yaml` and read `status.messages`.
  steps:
    - Correct the rule that the status names. The first matching rule wins, so allow the API servers' addresses before any final deny of 0.0.0.0/0.

- id: guide-udn-namespace-label
  kind: guide
  title: A primary user-defined network and its namespace's label do not go together
  url: https://docs.okd.io/latest/networking/multiple_networks/primary_networks/about-user-defined-networks.html
  component: ovn-kubernetes
  errors:
    ovn-kubernetes/ovn-kubernetes:
      - invalid primary network state for namespace
      - a valid primary user defined network or network attachment definition custom resource, and required namespace label
      - The 'k8s.ovn.org/primary-user-defined-network' label cannot be added/removed after the namespace was created
  cause: A primary user-defined network needs both the network object and the label k8s.ovn.org/primary-user-defined-network on the namespace. The label can only be set when the namespace is created, and pods in a labelled namespace do not start until the network exists.
  checks:
    - Run `oc get namespace <namespace> --show-labels` and `oc get userdefinednetwork,net-attach-def -n <namespace>`.
  steps:
    - 'If the label is there, create the UserDefinedNetwork with `role: Primary`, or make a ClusterUserDefinedNetwork select the namespace.'
    - If it is not, create a new namespace from a manifest that has the label, then the network, and only then the workloads.

- id: guide-udn-not-created
  kind: guide
  title: A user-defined network cannot be created, changed or deleted
  url: https://docs.okd.io/latest/networking/multiple_networks/primary_networks/about-user-defined-networks.html
  component: ovn-kubernetes
  errors:
    ovn-kubernetes/ovn-kubernetes:
      - primary network already exist in namespace
      - foreign NetworkAttachmentDefinition with the desired name already exist
      - UserDefinedNetwork <name> is invalid <field> Spec is immutable
  cause: A namespace can have only one primary network, a user-defined network cannot share its name with a hand-made NetworkAttachmentDefinition, and its spec cannot be edited.
  checks:
    - Run `oc get userdefinednetwork,net-attach-def -n <namespace>` and `oc get clusteruserdefinednetwork`, and read the network's conditions.
  steps:
    - 'Use another name, make it `role: Secondary`, or narrow the ClusterUserDefinedNetwork''s selector.'
    - text: To change a network, stop every pod and VM on it, delete it and create it again. They get new addresses, and a ClusterUserDefinedNetwork affects every namespace that it selects.
      hazards: [deletes, restarts]
  cases:
    - title: A user-defined network is not deleted while pods use it
      errors:
        ovn-kubernetes/ovn-kubernetes:
          - network in use by the following pods
      cause: Its finalizer waits until no pod is attached.
      checks:
        - Read the pods' names in the network's conditions.
      steps:
        - text: Stop those workloads, and the deletion completes. Do not remove the finalizer, which would leave them on a network that no longer exists.
          hazards: [restarts]

- id: guide-ovn-localnet-bridge-mapping
  kind: guide
  title: A localnet network has no bridge mapping on the node
  url: https://docs.okd.io/latest/networking/multiple_networks/secondary_networks/creating-secondary-nwt-ovnk.html
  component: ovn-kubernetes
  errors:
    ovn-kubernetes/ovn-kubernetes:
      - failed to find OVN bridge-mapping for network
      - failed bridge mapping validation
      - Failed to find bridge mapping for network
  cause: A localnet network reaches the wire through a mapping from its name to an OVS bridge, and this node has none of that name. The name is `physicalNetworkName`, or else the `name` inside the definition's JSON, not the object's name.
  checks:
    - Run `oc get nncp,nnce`, and on the node `sudo ovs-vsctl get Open_vSwitch . external_ids:ovn-bridge-mappings`.
  steps:
    - Add the name under `ovn.bridge-mappings` in a NodeNetworkConfigurationPolicy that selects this node, or correct the name in the network. Leave the physnet mapping alone.

- id: guide-ovn-ipsec-failing
  kind: guide
  title: IPsec tunnels between nodes do not come up
  url: https://docs.okd.io/latest/networking/network_security/configuring-ipsec-ovn.html
  component: ovn-kubernetes
  errors:
    openshift/cluster-network-operator:
      - DaemonSet <namespace> ovn-ipsec-host rollout is not making progress - last change
      - DaemonSet <namespace> ovn-ipsec-host is not available (awaiting <count> nodes)
      - DaemonSet <namespace> ovn-ipsec-containerized is not available (awaiting <count> nodes)
    libreswan/libreswan:
      - No response (or no acceptable response) to our first IKEv2 message
      - 'whack: Pluto is not running'
  cause: With IPsec on, pod traffic between two nodes flows only once their tunnel is up. A firewall drops IKE or ESP, or the node has not yet rebooted into the config that installs libreswan, as when its pool is paused.
  checks:
    - Run `oc get mcp` and `oc get pods -n openshift-ovn-kubernetes -l app=ovn-ipsec -o wide`.
    - On a node, run `sudo ipsec trafficstatus` and look for peers that are missing.
  steps:
    - Allow UDP 500, UDP 4500 and ESP (IP protocol 50) between all nodes.
    - text: Let every pool finish updating, and unpause any that is paused. Its nodes reboot in turn. The cluster's MTU must leave 46 bytes for IPsec.
      hazards: [restarts]
