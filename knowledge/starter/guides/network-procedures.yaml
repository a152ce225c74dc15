- id: guide-how-migrate-from-sdn
  kind: guide
  title: Migrate from OpenShift SDN to OVN-Kubernetes
  url: https://docs.redhat.com/en/documentation/openshift_container_platform/4.16/html/networking/ovn-kubernetes-network-plugin#initiating-limited-live-migration_migrate-from-openshift-sdn
  component: ovn-kubernetes
  tasks:
    - migrate from OpenShift SDN to OVN-Kubernetes
    - migrate from SDN to OVN
    - switch the network plugin to OVN
    - start the live migration to OVN-Kubernetes
  cause: The migration must be done before 4.17. The limited live migration, on the latest 4.16, keeps workloads running while every node reboots about twice. Multitenant mode needs the offline migration, and egress router pods must be removed first. Read the 4.16 procedure whole before you start.
  checks:
    - Run `oc get co,mcp,nodes` and `oc get pdb -A`. Everything must be healthy, with no paused pool and no budget that blocks drains.
    - See that 100.64.0.0/16 and 100.88.0.0/16 are unused in your network, that UDP 6081 is open between nodes, and that no NMState policy configures the primary interface.
  steps:
    - Back up etcd. If those ranges are in use, first set other internal subnets in the network operator's ovnKubernetesConfig.
    - In each namespace that already has ingress network policies, and only for the pods that they select, allow the routers and host-network clients with the labels policy-group.network.openshift.io/ingress and policy-group.network.openshift.io/host-network. OVN-Kubernetes blocks some such traffic that OpenShift SDN let through. A policy that selects more pods would block their other clients.
    - text: Run `oc patch Network.config.openshift.io cluster --type=merge -p '{"metadata":{"annotations":{"network.openshift.io/network-type-migration":""}},"spec":{"networkType":"OVNKubernetes"}}'`. The nodes drain and reboot in turn, twice. Egress IPs and multicast do not work meanwhile, and the pod MTU drops by 50.
      hazards: [restarts]
    - Follow `oc get network.config cluster -o jsonpath='{.status.conditions}'`. Only when it has finished, run `oc annotate network.config cluster network.openshift.io/network-type-migration-`.

- id: guide-how-change-mtu
  kind: guide
  title: Change the cluster network's MTU
  url: https://docs.okd.io/latest/networking/advanced_networking/changing-cluster-network-mtu.html
  component: ovn-kubernetes
  tasks:
    - change the cluster MTU
    - change the MTU of the cluster network
    - enable jumbo frames
    - lower the overlay MTU
  cause: The MTU changes only by a migration in three stages, with at least two rolling reboots, and cannot be rolled back midway. The overlay's MTU must be 100 below the interfaces', and 46 more with IPsec.
  checks:
    - Run `oc get network.config cluster -o jsonpath='{.status.clusterNetworkMTU}'`, and see that every switch and hypervisor carries the new size and all pools are healthy.
  steps:
    - text: Run `oc patch Network.operator.openshift.io cluster --type=merge -p '{"spec":{"migration":{"mtu":{"network":{"from":<old>,"to":<new>},"machine":{"to":<interface-mtu>}}}}}'`. Wait until every pool has rebooted.
      hazards: [restarts]
    - text: If the interfaces' MTU changes too, set it now through DHCP or a NetworkManager MachineConfig, and wait for the pools again. Go on only when `ip link` shows the new size on every node.
      hazards: [restarts]
    - text: Run `oc patch Network.operator.openshift.io cluster --type=merge -p '{"spec":{"migration":null,"defaultNetwork":{"ovnKubernetesConfig":{"mtu":<new>}}}}'`. The nodes reboot once more.
      hazards: [restarts]

- id: guide-how-forward-dns
  kind: guide
  title: Forward a DNS zone to your own servers
  url: https://docs.okd.io/latest/networking/networking_operators/dns-operator.html
  component: dns
  tasks:
    - configure DNS forwarding
    - forward a domain to another DNS server
    - add a custom DNS server for pods
    - change the CoreDNS upstream resolvers
    - edit the Corefile
  cause: The DNS operator writes the Corefile and reverts edits to it. Forwarding applies to pods only, not to image pulls or anything else on the nodes.
  checks:
    - From a node, run `dig @<server> <name>` to see that the server answers.
  steps:
    - Run `oc edit dns.operator/default`, and add an entry to `spec.servers` with a `name`, its `zones` and `forwardPlugin.upstreams`. CoreDNS reloads within a minute or two.
    - To send all other names elsewhere, set `spec.upstreamResolvers`. Those servers must also know the cluster's api and apps names, or login breaks.

- id: guide-how-set-egress-ip
  kind: guide
  title: Give a namespace a fixed source address
  url: https://docs.okd.io/latest/networking/ovn_kubernetes_network_provider/configuring-egress-ips-ovn.html
  component: ovn-kubernetes
  tasks:
    - configure an egress IP
    - give a namespace a static outbound IP
    - assign an egress IP to a project
  cause: An EgressIP makes the selected pods' traffic leave the cluster from one address, which OVN-Kubernetes moves between labelled nodes.
  checks:
    - Choose a free address in the nodes' subnet, outside any DHCP range.
  steps:
    - Label two or more nodes with `oc label node <name> k8s.ovn.org/egress-assignable=""`.
    - Create an EgressIP (k8s.ovn.org/v1) with the address in `spec.egressIPs` and a `spec.namespaceSelector` for your namespace, such as its kubernetes.io/metadata.name label. Never leave the selector empty, which takes in the platform's namespaces too. Open connections from those pods may drop.
    - See that `oc get egressip` shows an assigned node.

- id: guide-how-set-egress-firewall
  kind: guide
  title: Limit which outside addresses a namespace can reach
  url: https://docs.okd.io/latest/networking/network_security/egress_firewall/configuring-egress-firewall-ovn.html
  component: ovn-kubernetes
  tasks:
    - configure an egress firewall
    - block outbound traffic from a namespace
    - restrict internet access for a project
  cause: A namespace has one EgressFirewall, named default. The first matching rule wins, and traffic that matches none is allowed. It does not apply to host-network pods.
  checks:
    - Run `oc get endpoints kubernetes -n default` for the API servers' addresses, which a final deny would also block.
  steps:
    - Create an EgressFirewall (k8s.ovn.org/v1) with Allow rules for those addresses and for each `cidrSelector` or `dnsName` that the pods need, and last a Deny for 0.0.0.0/0. It takes effect at once.
    - See that `oc get egressfirewall -n <namespace>` says that the rules were applied.

- id: guide-how-enable-ipsec
  kind: guide
  title: Encrypt pod traffic with IPsec
  url: https://docs.okd.io/latest/networking/network_security/configuring-ipsec-ovn.html
  component: ovn-kubernetes
  tasks:
    - enable IPsec
    - encrypt traffic between nodes
    - encrypt pod-to-pod traffic
  cause: OVN-Kubernetes can encrypt all pod traffic between nodes. Traffic between host-network pods is not covered.
  checks:
    - See that UDP 500, UDP 4500 and ESP are open between all nodes, that no pool is paused, and that the cluster's MTU is at least 146 below the interfaces'.
  steps:
    - text: If the MTU lacks that room, lower the cluster's MTU by 46 first, by the MTU migration, which reboots every node twice.
      hazards: [restarts]
    - text: On 4.15 and later, run `oc patch networks.operator.openshift.io cluster --type=merge -p '{"spec":{"defaultNetwork":{"ovnKubernetesConfig":{"ipsecConfig":{"mode":"Full"}}}}}'`. Every node reboots in turn, and traffic can be interrupted briefly.
      hazards: [restarts]

- id: guide-how-route-via-host
  kind: guide
  title: Send pods' outbound traffic through the node's routing table
  url: https://docs.okd.io/latest/networking/ovn_kubernetes_network_provider/configuring-gateway.html
  component: ovn-kubernetes
  tasks:
    - enable routingViaHost
    - switch to local gateway mode
    - make pods use the node's static routes
    - enable IP forwarding on secondary interfaces
  cause: By default, pods' outbound traffic leaves straight through br-ex and ignores the node's own routes. Local gateway mode uses them, at the cost of hardware offload.
  checks:
    - Run `oc get network.operator cluster -o jsonpath='{.spec.defaultNetwork.ovnKubernetesConfig.gatewayConfig}'`.
  steps:
    - text: Run `oc patch network.operator cluster --type=merge -p '{"spec":{"defaultNetwork":{"ovnKubernetesConfig":{"gatewayConfig":{"routingViaHost":true}}}}}'`. The OVN pods restart on every node, and connections can drop.
      hazards: [restarts]
    - text: 'For traffic over other interfaces on 4.14 and later, also set `ipForwarding: Global` there. The nodes will then forward between all their networks.'
      hazards: [restarts]

- id: guide-how-capture-packets
  kind: guide
  title: Capture a node's or pod's packets
  url: https://docs.okd.io/latest/support/gathering-cluster-data.html
  tasks:
    - run tcpdump on a node
    - capture packets from a pod
    - take a network trace
  cause: A node's debug pod shares the node's network and has tcpdump. A capture can hold passwords and personal data.
  checks:
    - Run `oc get pod <pod> -n <namespace> -o wide` for its node and address.
  steps:
    - Run `oc debug node/<node>`, and without chroot, `tcpdump -nn -i any -c 100000 -w /host/var/tmp/trace.pcap host <address>`.
    - Fetch it with `oc debug node/<node> -- cat /host/var/tmp/trace.pcap > trace.pcap`.
