- id: guide-cluster-dns-unreachable
  kind: guide
  title: Pods cannot reach the cluster's DNS service
  url: https://docs.okd.io/latest/networking/networking_operators/dns-operator.html
  errors:
    golang/go:
      - 'on 172.30.0.10:53: read udp <addresses> i/o timeout'
      - 'on 172.30.0.10:53: read udp <addresses> connection refused'
      - 'dial udp 172.30.0.10:53: <error>'
    isc-projects/bind9:
      - communications error to 172.30.0.10#53
    nodejs/node:
      - getaddrinfo EAI_AGAIN <service>.svc
    glibc:
      - <service>.svc.cluster.local <detail> Temporary failure in name resolution
  cause: Queries to CoreDNS get no answer. An egress network policy blocks them (OpenShift's DNS pods listen on 5353, so allowing port 53 is not enough), a dns-default pod is down, or the pod network between nodes is broken.
  checks:
    - Run `oc get networkpolicy -n <namespace> -o yaml` and look for the Egress policy type.
    - Run `oc get pods -n openshift-dns -o wide`, then from the failing pod `dig -p 5353 @<dns-pod-ip> kubernetes.default.svc.cluster.local`. If only the pod on the same node answers, the overlay is at fault.
  steps:
    - Only if an egress policy already selects the pod, add a rule to it for the openshift-dns namespace on UDP and TCP 5353. A first egress policy would block all its other traffic.
    - If queries fail only across nodes, open UDP 6081 (Geneve), or 4789 for OpenShift SDN, between all nodes.
    - text: If one DNS pod is unhealthy, run `oc delete pod <name> -n openshift-dns`. It is recreated.
      hazards: [deletes, restarts]

- id: guide-cluster-dns-name-missing
  kind: guide
  title: Cluster DNS does not know the name
  url: https://docs.okd.io/latest/networking/networking_operators/dns-operator.html
  errors:
    golang/go:
      - 'on 172.30.0.10:53: no such host'
      - lookup <service>.svc.cluster.local <server> no such host
    openjdk/jdk:
      - 'UnknownHostException: <service>.svc.cluster.local'
    curl/curl:
      - 'Could not resolve host: <service>.svc'
    nodejs/node:
      - getaddrinfo ENOTFOUND <service>.svc
    postgres/postgres:
      - could not translate host name <service>.svc <detail> Name or service not known
  cause: CoreDNS answered that the name does not exist. For a service, the name or namespace is wrong, or it is headless and has no ready pods. For any other name, including *.apps, the nodes' upstream DNS servers lack the record.
  checks:
    - For a service, run `oc get svc,endpoints <name> -n <namespace>` and see that it exists and has addresses.
    - For another name, run `oc debug node/<node> -- chroot /host sh -c 'cat /etc/resolv.conf; getent hosts <name>'`. Failure there puts the fault upstream.
  steps:
    - Use <service>.<namespace>.svc.cluster.local across namespaces, and get a headless service's pods Ready.
    - Add the missing record upstream, or forward its zone to the right server under `spec.servers` with `oc edit dns.operator/default`.

- id: guide-dns-upstream-failing
  kind: guide
  title: The upstream DNS servers fail or do not answer
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-dns-operator/CoreDNSErrorsHigh.md
  errors:
    golang/go:
      - 'lookup <host> on <server>:53: server misbehaving'
    coredns/coredns:
      - '[ERROR] plugin/errors: <query> read udp <addresses> i/o timeout'
      - '[ERROR] plugin/errors: <query> connection refused'
      - 'plugin/loop: Loop <addresses> detected for zone'
    openshift/cluster-dns-operator:
      - CoreDNSErrorsHigh
  cause: 'The resolver returned SERVFAIL. In a cluster, CoreDNS usually cannot reach the servers in the node''s resolv.conf or in a forwarding rule: they are down, firewalled, refuse recursion, or point back at CoreDNS. If the server in the message is not the cluster''s DNS service, the error is from a node or workstation, and that machine''s own resolver is at fault.'
  checks:
    - Run `oc logs -n openshift-dns ds/dns-default -c dns --tail=50` and note the upstream address in the errors.
    - Run `oc debug node/<node> -- chroot /host dig @<upstream> <name>` and look for a timeout, REFUSED or SERVFAIL.
  steps:
    - Restore the upstream server, and allow UDP and TCP 53 and recursion from every node.
    - If the address is wrong, correct it in DHCP or the node's network settings, or set `spec.upstreamResolvers` with `oc edit dns.operator/default`. A mistake there breaks outside names for every pod.

- id: guide-cni-not-ready
  kind: guide
  role: consequence
  title: A node's network plugin is not ready
  url: https://docs.okd.io/latest/networking/ovn_kubernetes_network_provider/ovn-kubernetes-troubleshooting-sources.html
  errors:
    cri-o/ocicni:
      - No CNI configuration file in <directory> Has your network provider started?
      - 'Network plugin returns error: Missing CNI default network'
    containerd/containerd:
      - cni plugin not initialized
      - cni config uninitialized
    openshift/multus-cni:
      - still waiting for readinessindicatorfile
    containernetworking/cni:
      - failed to find plugin "<name>" in path
  cause: The network plugin has not put its configuration or binary on the node. That is normal for a few minutes after a boot. If it lasts, the ovnkube-node (or sdn) or multus pod there is crashing, cannot pull its image or cannot reach api-int, or the node's CSRs are unapproved.
  checks:
    - Run `oc get pods -A -o wide --field-selector spec.nodeName=<node> | grep -E 'ovn|sdn|multus'` and look for a pod that is not Ready.
    - Run `oc logs -n openshift-ovn-kubernetes <ovnkube-pod> --all-containers --tail=50` for its first error.
    - Run `oc get co network` and `oc get csr`. Look for a configuration error or Pending requests.
  steps:
    - Approve your own nodes' Pending requests with `oc adm certificate approve <csr>`, and mend what the network pod's log names. Do not write a CNI file by hand.
    - text: If that node's pod is stuck, run `oc delete pod <name> -n openshift-ovn-kubernetes`. It is recreated, and the node's traffic may pause briefly.
      hazards: [deletes, restarts]

- id: guide-ovn-pod-setup-timeout
  kind: guide
  title: OVN-Kubernetes times out while wiring a new pod
  url: https://docs.okd.io/latest/networking/ovn_kubernetes_network_provider/ovn-kubernetes-troubleshooting-sources.html
  component: ovn-kubernetes
  errors:
    ovn-kubernetes/ovn-kubernetes:
      - timed out waiting for OVS port binding
      - 'failed to get pod annotation: timed out waiting for annotations'
      - timed out waiting for OVS flows
      - error while waiting on flows for pod
  cause: OVN did not assign the pod an address or program its port in time. The node's ovnkube pod is unhealthy or short of CPU, too many pods started at once, or the node's subnet has no free address.
  checks:
    - Run `oc get pods -n openshift-ovn-kubernetes -o wide` and look for restarts on the pod's node.
    - Run `oc logs -n openshift-ovn-kubernetes <name> --all-containers --tail=200` and look for the pod's name, long poll intervals or lost database connections.
  steps:
    - 'If it follows a burst of pods or a reboot, wait: the kubelet retries. `oc adm cordon <node>` keeps more pods away until you uncordon it.'
    - text: If one node stays affected, run `oc delete pod -n openshift-ovn-kubernetes -l app=ovnkube-node --field-selector spec.nodeName=<node>`. Its traffic may pause briefly.
      hazards: [deletes, restarts]

- id: guide-pod-addresses-exhausted
  kind: guide
  title: A node's pod subnet has no free IP address
  errors:
    containernetworking/plugins:
      - no IP addresses available in range set
    ovn-kubernetes/ovn-kubernetes:
      - failed to assign pod addresses for pod <pod> full
  cause: The node's pod subnet, or a host-local range on a secondary network, is used up. Either maxPods is higher than the subnet holds, or addresses leaked when pods ended uncleanly.
  checks:
    - Compare `oc get pods -A --field-selector spec.nodeName=<node> --no-headers | wc -l` with the hostPrefix in `oc get network.config cluster -o yaml`. Far fewer pods than addresses means a leak.
  steps:
    - If the node really has that many pods, add nodes and keep maxPods below the subnet's size. hostPrefix cannot be changed.
    - text: For a leak on one node, and for a control plane or storage node only while its peers are healthy, run `oc adm drain <node> --ignore-daemonsets --delete-emptydir-data`, reboot it, and run `oc adm uncordon <node>`. Its pods are evicted and their emptyDir data is lost.
      hazards: [deletes, restarts]
  cases:
    - title: A Whereabouts range has no free IP address
      url: https://docs.okd.io/latest/networking/multiple_networks/secondary_networks/configuring-ip-secondary-nwt.html
      errors:
        k8snetworkplumbingwg/whereabouts:
          - Could not allocate IP in range
      cause: Every address in the secondary network's range is allocated. The range is too small, or it still holds addresses of pods that ended uncleanly, as after a node's power loss or a forced deletion.
      checks:
        - Run `oc get ippools.whereabouts.cni.cncf.io -A -o yaml` and look for podref entries of pods that are gone.
        - Run `oc get ds whereabouts-reconciler -n openshift-multus`.
      steps:
        - If the reconciler is missing, add the whereabouts-shim entry from the linked page to `spec.additionalNetworks` with `oc edit network.operator cluster`. It frees stale addresses on its schedule.
        - 'If the addresses are really in use, widen `range_start` and `range_end` over addresses that nothing else on that network uses. Do not delete the IPPool: live addresses would be given out twice.'
    - title: The cluster network has no subnet left for another node
      url: https://docs.okd.io/latest/networking/configuring_network_settings/configuring-cluster-network-range.html
      errors:
        ovn-kubernetes/ovn-kubernetes:
          - error allocating <networks> for node <node> no subnets available
        openshift/cluster-network-operator:
          - V4SubnetAllocationThresholdExceeded
      cause: Each node takes one subnet of size hostPrefix from the cluster network, and they are all or nearly all taken. A /20 with hostPrefix 23 holds only eight nodes.
      checks:
        - Compare `oc get nodes --no-headers | wc -l` with `oc get network.config cluster -o jsonpath='{.spec.clusterNetwork}'`.
      steps:
        - text: Delete the Node objects of workers that no longer exist, which frees their subnets.
          hazards: [deletes]
        - text: On 4.13 and later, shorten the clusterNetwork mask with `oc edit network.config cluster`, keeping its address, if the wider range overlaps nothing. The network pods roll out again. This cannot be undone, and hostPrefix cannot change.
          hazards: [restarts]

- id: guide-multus-attachment-failed
  kind: guide
  title: Multus cannot attach a pod's secondary network
  url: https://docs.okd.io/latest/networking/multiple_networks/secondary_networks/attaching-pod.html
  component: multus
  errors:
    openshift/multus-cni:
      - cannot find a network-attachment-definition <name> in namespace
  cause: The pod's k8s.v1.cni.cncf.io/networks annotation names a NetworkAttachmentDefinition that does not exist in that namespace. It is misspelt, is in another project, or was never generated by the operator that should create it.
  checks:
    - Run `oc get net-attach-def -A` and compare names and namespaces with the annotation.
  steps:
    - Create the definition in the pod's namespace, or in default and refer to it as `default/<name>`. Every project can use one that is in default.
  cases:
    - title: A secondary network's master interface does not exist on the node
      errors:
        containernetworking/plugins:
          - 'error adding container to network "<name>": Link not found'
          - 'failed to lookup master "<interface>": Link not found'
      cause: The definition's `master` names an interface that this node lacks. Names differ between hardware, or the VLAN or bond was never created there.
      checks:
        - Compare `oc get net-attach-def <name> -n <namespace> -o yaml` with `oc debug node/<node> -- chroot /host ip -br link`.
      steps:
        - Correct `master`, create the interface with an NMState policy, or keep the pod on nodes that have it with a nodeSelector.
    - title: A pod asks for a secondary network from another namespace
      errors:
        openshift/multus-cni:
          - namespace isolation enabled, annotation violates permission
      cause: Multus lets a pod use definitions only from its own namespace or a global one, such as default.
      checks:
        - Run `oc get net-attach-def -A` and compare with the pod's k8s.v1.cni.cncf.io/networks annotation.
      steps:
        - Create the definition in the pod's namespace, or in default and refer to it as `default/<name>`. Every project can use one that is in default.
    - title: A secondary network's master interface is already claimed
      errors:
        containernetworking/plugins:
          - 'failed to create macvlan: device or resource busy'
          - 'failed to create ipvlan: device or resource busy'
      cause: An interface can carry macvlan or ipvlan children, or be a port of a bridge or bond, but only one of these. The node's primary interface is already a port of br-ex.
      checks:
        - Run `oc debug node/<node> -- chroot /host ip -d link show <interface>` and look for a master.
      steps:
        - Set `master` to the bridge or bond itself, or to a separate VLAN or interface. Do not mix macvlan and ipvlan on one.

- id: guide-api-service-address-unreachable
  kind: guide
  title: Pods cannot reach the Kubernetes API at its service address
  url: https://docs.okd.io/latest/networking/network_security/network_policy/about-network-policy.html
  errors:
    golang/go:
      - 'dial tcp 172.30.0.1:443: i/o timeout'
      - 'dial tcp 172.30.0.1:443: connect: no route to host'
      - 'dial tcp 172.30.0.1:443: connect: connection refused'
      - 'dial tcp 10.96.0.1:443: i/o timeout'
  cause: The kubernetes service does not lead to an API server. If one namespace is affected, an egress network policy or egress firewall blocks the control plane's addresses on 6443. If one node, its network plugin is broken. Brief refusals everywhere mean that API servers are restarting.
  checks:
    - Run `oc get networkpolicy,egressfirewall -n <namespace>` and look for egress rules.
    - Run `oc get co kube-apiserver network` and `oc get pods -A -o wide | grep -Ev 'Running|Completed'` to see whether the failures share a node.
  steps:
    - Only if an egress policy or firewall already applies to the pod, add a rule to it for TCP 6443 to the addresses in `oc get endpoints kubernetes -n default`. Policies see those, not the service address. A first egress policy would block all its other traffic.
    - text: If one node is affected, run `oc delete pod -n openshift-ovn-kubernetes -l app=ovnkube-node --field-selector spec.nodeName=<node>`. Its traffic may pause briefly.
      hazards: [deletes, restarts]

- id: guide-proxy-failing
  kind: guide
  title: The HTTP proxy is unreachable or refuses the request
  url: https://docs.okd.io/latest/networking/configuring_network_settings/enable-cluster-wide-proxy.html
  errors:
    golang/go:
      - 'proxyconnect tcp: dial tcp'
    curl/curl:
      - Received HTTP code <status> from proxy after CONNECT
      - CONNECT tunnel failed, response <status>
    python/cpython:
      - 'Tunnel connection failed: <status>'
    openjdk/jdk:
      - Unable to tunnel through proxy
  cause: The request went to a proxy that is down, wants credentials (407) or forbids the destination (403). If the destination is internal, it should have bypassed the proxy and is missing from noProxy.
  checks:
    - Run `oc get proxy cluster -o jsonpath='{.status.noProxy}'` and see whether an internal destination is covered.
    - From the node or pod, run `curl -sI -x http://<proxy>:<port> https://<host>/` and read the proxy's answer.
  steps:
    - Restore the proxy, or have it allow the destination from the nodes' addresses.
    - For one workload or workstation, correct its own HTTPS_PROXY and NO_PROXY. Ordinary pods do not inherit the cluster's settings.
    - text: For the nodes or the platform's operators, correct the URL or credentials (percent-encoded), or add the internal domain with a leading dot to `spec.noProxy`, with `oc edit proxy/cluster`. The nodes reboot in turn.
      hazards: [restarts]
  cases:
    - title: The proxy wants credentials that it did not get
      when:
        - code 407
        - response 407
        - 'failed: 407'
      errors:
        golang/go:
          - Proxy Authentication Required
      cause: The proxy answered 407. The user name or password in the proxy URL is missing, expired or not percent-encoded, or the proxy wants NTLM or Kerberos, which OpenShift cannot do.
      checks:
        - From a node, run `curl -sI -x http://<proxy>:<port> -U <user> https://quay.io/` and read Proxy-Authenticate.
      steps:
        - For one workload or workstation, correct its own HTTPS_PROXY. Or have the proxy admit the nodes' addresses without a login.
        - text: For the cluster, set `http://<user>:<encoded-password>@<proxy>:<port>` with `oc edit proxy/cluster`. The nodes reboot in turn.
          hazards: [prints-secret, restarts]
    - title: The client speaks TLS to a proxy that expects plain HTTP
      errors:
        golang/go:
          - 'proxyconnect tcp: tls: first record does not look like a TLS handshake'
      cause: The proxy's URL begins with https://, but its port speaks plain HTTP. httpsProxy names the proxy for HTTPS traffic, and is normally an http:// URL too.
      checks:
        - Read the scheme in HTTPS_PROXY or in the proxy object's `spec.httpsProxy`.
      steps:
        - text: Change it to http://. If that is in `proxy/cluster`, the nodes reboot in turn.
          hazards: [restarts]

- id: guide-service-port-or-address-taken
  kind: guide
  title: A service's node port or cluster IP is taken or out of range
  url: https://docs.okd.io/latest/networking/configuring_network_settings/configuring-node-port-service-range.html
  errors:
    kubernetes/kubernetes:
      - provided port is already allocated
      - provided port is not in the valid range
      - provided IP is already allocated
      - provided IP is not in the valid range
  cause: The manifest pins a nodePort or clusterIP that another service holds or that lies outside the cluster's range (30000-32767 for ports by default). Manifests exported from another cluster often do.
  checks:
    - Run `oc get svc -A | grep <value>` with the port or address to find its holder.
  steps:
    - 'Remove `nodePort`, `clusterIP` and `clusterIPs` from the manifest so that free ones are assigned (keep `clusterIP: None` for a headless service), or choose a free value in range.'

- id: guide-mtu-mismatch
  kind: guide
  title: The cluster network's MTU does not fit the underlying network
  url: https://docs.okd.io/latest/networking/advanced_networking/changing-cluster-network-mtu.html
  errors:
    ovn-kubernetes/ovn-kubernetes:
      - interface MTU <size> is too small for specified overlay MTU
      - of network interface <name> is too small for specified overlay MTU
    iputils/iputils:
      - 'ping: local error: message too long, mtu=<size>'
      - Frag needed and DF set (mtu = <size>)
  cause: The overlay needs 100 bytes of headroom on OVN-Kubernetes (more with IPsec; 50 on OpenShift SDN), and a node's interface or the path between nodes has less. Small requests then work while TLS handshakes and large transfers hang. A ping that is larger than the intended MTU always fails, and shows no fault.
  checks:
    - Compare `oc get network.config cluster -o jsonpath='{.status.clusterNetworkMTU}'` with `ip link` on each node.
    - On a node, run `ping -M do -c 3 -s <size> <other-node>`, with <size> 28 below the interface's MTU. Loss shows a narrower path.
  steps:
    - text: Give every node interface and switch port the intended MTU. Changing a live interface can cut the node off, so drain it first and have console access. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]
    - text: If the path cannot carry it, lower the cluster's MTU by the documented migration, never by editing `mtu` alone. Every node reboots at least twice.
      hazards: [restarts]

- id: guide-conntrack-table-full
  kind: guide
  title: A node drops packets because its connection tracking table is full
  url: https://docs.okd.io/latest/scalability_and_performance/using-node-tuning-operator.html
  errors:
    torvalds/linux:
      - 'nf_conntrack: table full, dropping packet'
    openshift/cluster-monitoring-operator:
      - of conntrack entries are used
      - NodeHighNumberConntrackEntriesUsed
  cause: The node tracks nearly as many connections as nf_conntrack_max allows, usually because a workload opens very many short ones or the node carries heavy ingress traffic.
  checks:
    - Run `oc debug node/<node> -- chroot /host sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max` and compare the two.
  steps:
    - Make the busiest workload reuse connections, or spread it over more nodes.
    - Raise `net.netfilter.nf_conntrack_max` with a Tuned profile. A node runs only one profile, so add it to the custom one that the node has, or `include=` its present one, such as openshift-node. Each entry uses kernel memory.

- id: guide-network-policy-timeouts
  kind: guide
  title: Connections to a pod time out under a network policy
  url: https://docs.okd.io/latest/networking/network_security/network_policy/about-network-policy.html
  cause: Once any NetworkPolicy selects a pod, traffic in that direction is dropped unless a policy allows it. The router, monitoring and other namespaces each need a rule, and ports are the pod's, not the service's.
  checks:
    - Run `oc describe networkpolicy -n <namespace>` at both ends and compare the selectors with the pods' labels.
    - Run `oc get endpoints <service> -n <namespace>`. An empty list is a selector or readiness fault, not a policy.
  steps:
    - 'Only if a policy already selects the pod in that direction, add one for the same pods that allows the source. A first policy would block all other sources. For routes, allow namespaces labelled `policy-group.network.openshift.io/ingress: ""`. Deleting the deny policy instead exposes every pod in the project.'

- id: guide-dns-operator-degraded
  kind: guide
  role: wrapper
  title: The DNS operator is degraded because DNS pods are missing on some nodes
  url: https://docs.okd.io/latest/networking/networking_operators/dns-operator.html
  component: dns
  errors:
    openshift/cluster-dns-operator:
      - DNS default is degraded
      - DNS "default" is unavailable
      - No DNS pods are available
      - Too many DNS pods are unavailable
      - DNS "default" reports Progressing=True <count> available DNS pods, want
      - available node-resolver pods, want
      - No DNS pods are desired
  cause: dns-default and node-resolver are daemon sets, and some of their pods are not ready. Usually their nodes are NotReady or have no pod network. If none is desired, the DNS node placement matches no node.
  checks:
    - Run `oc get nodes` and `oc get pods -n openshift-dns -o wide`, and describe a pod that is not Ready.
    - Run `oc get dns.operator/default -o jsonpath='{.spec.nodePlacement}'`.
  steps:
    - Bring back the nodes or their network plugin, or wait if they are rebooting. The operator recovers by itself.
    - text: Correct the selector or tolerations with `oc edit dns.operator/default`. The DNS pods move, and a selector that matches nothing stops all cluster DNS.
      hazards: [restarts]

- id: guide-api-int-not-resolved
  kind: guide
  title: A node cannot resolve api-int, the API's internal name
  errors:
    golang/go:
      - lookup api-int.<domain> on <server> no such host
      - lookup api-int.<domain> on <server> read udp <addresses> connection refused
    kubernetes/kubernetes:
      - Unable to register node with API server <details> lookup api-int.<domain> no such host
      - Failed to ensure lease exists, will retry <details> lookup api-int.<domain> no such host
  cause: Kubelets and the network plugin reach the API as api-int.<cluster>.<domain>, and this node's resolver does not know it. On user-provisioned clusters the record or the DNS server is missing. On bare metal, vSphere and OpenStack with managed VIPs, the node's own CoreDNS serves it and must be first in resolv.conf.
  checks:
    - On the node, run `cat /etc/resolv.conf; getent hosts api-int.<cluster>.<domain>; sudo crictl ps --name coredns`.
  steps:
    - Add the record for the internal API load balancer, or link the private DNS zone to the nodes' network. Make DHCP hand out a server that has it.
    - text: If the node's own address is missing from resolv.conf on a cluster with managed VIPs, undo hand edits to that file and run `sudo systemctl restart NetworkManager` from its console. Its network drops briefly.
      hazards: [restarts]

- id: guide-dns-nameserver-limit
  kind: guide
  role: side-remark
  title: The node's resolv.conf has more name servers or search domains than pods can use
  errors:
    kubernetes/kubernetes:
      - Nameserver limits were exceeded, some nameservers have been omitted
      - Search Line limits were exceeded, some search paths have been omitted
  cause: Resolvers use three name servers at most, so the kubelet drops the rest and warns. It is harmless if the first three work. On-premise clusters put the node's own CoreDNS first, which takes one place.
  checks:
    - Run `oc debug node/<node> -- chroot /host cat /etc/resolv.conf`.
  steps:
    - Ignore it, or give the nodes fewer servers and search domains through DHCP or their network configuration.

- id: guide-multus-daemon-unreachable
  kind: guide
  title: Pods cannot start because the Multus daemon on their node does not answer
  component: multus
  errors:
    openshift/multus-cni:
      - 'failed to send CNI request: Post "http://dummy/cni"'
      - 'CmdAdd (shim): timed out waiting for the condition'
      - 'CmdAdd (shim): failed to send CNI request'
      - '/run/multus/socket/multus.sock: connect'
  cause: CRI-O hands each pod's network setup to the node's multus pod, which is restarting, was killed for memory, or has not started. For a minute after a boot or during an update, that is normal.
  checks:
    - Run `oc get pods -n openshift-multus -l app=multus -o wide`, and `oc logs -n openshift-multus <name> --previous` for that node's pod.
  steps:
    - Mend the multus pod's own error. It also waits for the node's ovnkube-node pod. The kubelet retries the other pods by itself.
    - text: If it is stuck, run `oc delete pod -n openshift-multus -l app=multus --field-selector spec.nodeName=<node>`. Running pods keep their network.
      hazards: [deletes, restarts]

- id: guide-multus-definition-invalid
  kind: guide
  title: A secondary network's definition or a pod's network annotation is malformed
  url: https://docs.okd.io/latest/networking/multiple_networks/secondary_networks/creating-secondary-nwt-other-cni.html
  component: multus
  errors:
    openshift/multus-cni:
      - failed to parse pod Network Attachment Selection Annotation JSON format
      - Invalid network object (failed at '/')
      - 'LoadDelegateNetConf: error unmarshalling delegate config'
    containernetworking/plugins:
      - IPAM plugin returned missing IP config
    kubernetes/kubernetes:
      - admission webhook "multus-validating-config.k8s.io" denied the request
  cause: The JSON in the NetworkAttachmentDefinition's `spec.config`, or in the pod's k8s.v1.cni.cncf.io/networks annotation, is invalid or incomplete. A trailing comma, a missing `type`, or static IPAM with no address are typical.
  checks:
    - Run `oc get net-attach-def <name> -n <namespace> -o jsonpath='{.spec.config}' | jq .`.
  steps:
    - Correct the JSON. The annotation is either names parted by commas or a JSON list of objects. With static IPAM, give the pod `ips` with a prefix length.

- id: guide-multus-dhcp-failed
  kind: guide
  title: A pod's secondary network gets no DHCP lease
  url: https://docs.okd.io/latest/networking/multiple_networks/secondary_networks/configuring-ip-secondary-nwt.html
  component: multus
  errors:
    containernetworking/plugins:
      - error dialing DHCP daemon
      - '/run/cni/dhcp.sock: connect: no such file or directory'
      - 'error calling DHCP.Allocate: no more tries'
      - no DHCP packet received within
  cause: DHCP IPAM needs a daemon on each node, which the network operator deploys only if one of its own additionalNetworks uses DHCP. If the daemon runs, its requests get no answer on that interface or VLAN.
  checks:
    - Run `oc get ds dhcp-daemon -n openshift-multus`.
  steps:
    - If it is missing, add the dhcp-shim entry from the linked page to `spec.additionalNetworks` with `oc edit network.operator cluster`.
    - Otherwise check the VLAN and DHCP server, and let the hypervisor's port carry other MAC addresses. Whereabouts needs no server.

- id: guide-keepalived-vip-conflict
  kind: guide
  title: Keepalived's virtual IPs clash with another cluster on the same network
  url: https://docs.okd.io/latest/installing/installing_bare_metal/ipi/ipi-install-troubleshooting.html
  errors:
    acassen/keepalived:
      - ip address associated with VRID <id> not present in MASTER advert
      - one or more VIP associated with VRID mismatch actual MASTER advert
      - received an invalid passwd
      - invalid ip number count
  cause: Another keepalived on this network segment uses the same virtual router ID. The installer derives the IDs from the cluster's name, so two clusters can collide, and the API or ingress VIP then flaps or sits on two nodes.
  checks:
    - On a node, run `grep virtual_router_id /etc/keepalived/keepalived.conf`, and compare with other clusters and routers on the segment.
  steps:
    - Power off leftover machines of an earlier installation, once you are sure that no cluster uses them. Otherwise separate the two by VLAN, change the other party's ID, or install under another cluster name.

- id: guide-neighbour-table-overflow
  kind: guide
  title: A node drops packets because its ARP table is full
  url: https://docs.okd.io/latest/scalability_and_performance/using-node-tuning-operator.html
  errors:
    torvalds/linux:
      - 'arp_cache: neighbor table overflow'
      - 'ndisc_cache: neighbor table overflow'
  cause: The node knows more neighbours than gc_thresh3 allows, so new peers are unreachable at random. It happens on large flat networks, or when a custom Tuned profile does not include OpenShift's own, which raises the limit.
  checks:
    - On the node, run `sysctl net.ipv4.neigh.default.gc_thresh3; ip neigh | wc -l`.
  steps:
    - Make your Tuned profile `include=openshift-node`, or raise the gc_thresh values in it.

- id: guide-node-interface-errors
  kind: guide
  title: A node's network interface is flapping or has errors
  errors:
    openshift/cluster-monitoring-operator:
      - NodeNetworkInterfaceFlapping
      - NodeNetworkReceiveErrs
      - NodeNetworkTransmitErrs
      - NodeBondingDegraded
  cause: 'The named interface or bond member keeps losing its link or drops frames. The cause is nearly always outside OpenShift: a cable, optic, switch port, LACP or MTU mismatch, or the adapter''s firmware.'
  checks:
    - On the node, run `ip -s link show <interface>`, `sudo ethtool -S <interface>` and `sudo dmesg -T | grep <interface>`, and compare with the switch's counters.
  steps:
    - text: Drain the node before work on its only link, then mend the cable, port settings or firmware. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]

- id: guide-pod-connectivity-outage
  kind: guide
  role: side-remark
  title: The network checker reports lost connectivity between nodes or to the API
  url: https://docs.okd.io/latest/networking/advanced_networking/verifying-connectivity-endpoint.html
  errors:
    openshift/cluster-network-operator:
      - ConnectivityOutageDetected
      - Connectivity outage detected <target> failed to establish a TCP connection to
  cause: A probe pod could not open a connection to the target in the message. Short outages during node reboots and API rollouts are normal. Lasting ones to network-check-target pods mean that the overlay to that node is broken.
  checks:
    - Run `oc get podnetworkconnectivitycheck -n openshift-network-diagnostics`, and read `status.outages` of the one named.
  steps:
    - If the outages match no maintenance, check that node's ovnkube-node pod, UDP 6081 between the nodes, and the MTU. For a load balancer target, check its health checks.

- id: guide-external-ips-disabled
  kind: guide
  title: A Service may not set externalIPs
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/configuring_ingress_cluster_traffic/configuring-externalip.html
  errors:
    openshift/kubernetes:
      - externalIPs have been disabled
      - 'spec.externalIPs <value> Forbidden: externalIP is not allowed'
  cause: OpenShift refuses `spec.externalIPs` unless the cluster's policy allows the range, since such a Service can capture traffic for any address.
  checks:
    - '`oc get network.config cluster -o jsonpath=''{.spec.externalIP}''` shows the policy.'
  steps:
    - Use a route, a NodePort, or a LoadBalancer Service with MetalLB.
    - text: Or have an admin add a narrow range to `spec.externalIP.policy.allowedCIDRs` with `oc edit network.config cluster`. The API servers roll out again.
      hazards: [restarts]

- id: guide-endpoints-restricted
  kind: guide
  title: Endpoints may not point into the cluster's own networks
  errors:
    openshift/kubernetes:
      - 'is forbidden: endpoint address <address> is not allowed'
      - 'is forbidden: endpoint port TCP:22623 is not allowed'
  cause: OpenShift lets only privileged callers write pod or service addresses into Endpoints, since that would get around network isolation. Patroni and some operators do so.
  checks:
    - '`oc auth can-i create endpoints --subresource=restricted -n <namespace> --as=<user>` confirms it.'
  steps:
    - text: Use a Service with a selector, or the product's ConfigMap mode (`kubernetes_use_configmaps` in the Zalando Postgres operator). That setting switches every database of the operator, so first scale any running one to a single instance, or it can get two primaries. For a trusted controller, an admin can grant `create` on `endpoints/restricted`.
      hazards: [restarts]

- id: guide-pod-sandbox-network-failed
  kind: guide
  role: wrapper
  title: A pod's network cannot be set up or torn down
  errors:
    openshift/multus-cni:
      - 'CmdAdd (shim): CNI request failed with status 400'
      - error adding pod <pod> to CNI network "multus-cni-network"
      - failed to destroy network for pod sandbox
  cause: Multus passes on an error from the network plugin or from a secondary network. The reason is at the end of the message, after "ERRORED". A few such events while a node starts or updates are normal.
  checks:
    - '`oc get pods -n openshift-ovn-kubernetes -o wide` and `oc get pods -n openshift-multus -o wide` show whether that node''s pods are ready.'
  steps:
    - Paste the whole event for a specific answer. If one node is affected, mend its ovnkube-node or multus pod; the kubelet retries by itself.
