- id: guide-gateway-api-crds-managed
  kind: guide
  title: The Gateway API CRDs cannot be installed or changed, as the Ingress Operator manages them
  url: https://docs.okd.io/latest/networking/ingress_load_balancing/configuring_ingress_cluster_traffic/ingress-gateway-api.html
  errors:
    openshift/cluster-ingress-operator:
      - Gateway API Custom Resource Definitions are managed by the Ingress Operator and may not be modified
      - ValidatingAdmissionPolicy 'openshift-ingress-operator-gatewayapi-crd-admission' with binding <binding> denied request
      - openshift-ingress-operator-gatewayapi-crd-admission
  cause: From 4.19 OpenShift installs the standard channel of the Gateway API CRDs, and an admission policy refuses anyone else's, including experimental ones such as TCPRoute. Charts that bundle them, such as Envoy Gateway's, Traefik's and Kong's, fail to install.
  checks:
    - '`oc get crd -o name | grep gateway.networking` lists what the cluster has.'
  steps:
    - 'Install without the Gateway API CRDs: use the chart''s own switch, or `helm install --skip-crds` and apply its other CRDs separately. Choose a release that works with the cluster''s CRD version and without the experimental kinds. Do not remove the policy; it is put back.'

- id: guide-gateway-api-crds-unmanaged
  kind: guide
  title: Gateway API CRDs that OpenShift does not manage degrade ingress or block the update to 4.19
  errors:
    openshift/cluster-ingress-operator:
      - Unmanaged Gateway API CRDs found
      - GatewayAPICRDsDegraded
  cause: Another product installed Gateway API CRDs. From 4.19 the Ingress Operator takes over the standard ones and does not accept others, such as the experimental channel's.
  checks:
    - '`oc get crd -o name | grep gateway.networking` lists them; `oc get <crd> -A` shows whether one is in use.'
  steps:
    - text: Back up all Gateway API objects. Annotate the CRDs `helm.sh/resource-policy=keep`, or `argocd.argoproj.io/sync-options=Prune=false`, since Helm and Argo CD delete what they no longer install. Then stop the chart or operator from installing them. Move each extra CRD's traffic elsewhere, and only then run `oc delete crd <name>`, which deletes them all. Keep the standard CRDs.
      hazards: [deletes]
    - On 4.18, once the rest fit the next release's version, give the acknowledgement that `oc adm upgrade` names. An update that was already requested then starts.

- id: guide-gateway-api-kind-missing
  kind: guide
  title: A controller needs a Gateway API kind that the cluster does not serve
  errors:
    kubernetes/kubernetes:
      - no matches for kind "<kind>" in version "gateway.networking.k8s.io/v1alpha2"
      - no matches for kind "<kind>" in version "gateway.networking.k8s.io/v1alpha3"
      - no matches for kind "<kind>" in version ... "gateway.networking.k8s.io/v1"
      - no matches for kind "<kind>" in version "gateway.networking.x-k8s.io
  cause: Before 4.19 OpenShift has no Gateway API CRDs. From 4.19 it has the standard channel only, so experimental kinds and alpha versions (TCPRoute, UDPRoute, early TLSRoute and BackendTLSPolicy) are missing and cannot be added.
  checks:
    - '`oc api-resources --api-group=gateway.networking.k8s.io` lists the kinds and versions.'
  steps:
    - From 4.19, turn off the controller's experimental features, or use a release of it that needs only the kinds listed.
    - Before 4.19, install the standard channel's CRDs in the version that the controller names.

- id: guide-gateway-not-programmed
  kind: guide
  title: A Gateway is not programmed because it has no address or no controller
  errors:
    istio/istio:
      - Assigned to service(s) <service> but failed to assign to all requested addresses
      - address pending for hostname
      - Failed to assign to any requested addresses
      - AddressNotAssigned
    kubernetes-sigs/gateway-api:
      - 'Waiting for controller <detail> Reason: Pending <detail> Programmed'
  cause: The Gateway's Service is of type LoadBalancer and has no address, as on bare metal or vSphere without MetalLB. If it says "Waiting for controller", no controller has accepted its GatewayClass.
  checks:
    - '`oc get gatewayclass`, and `oc get gateway,service,pods -n <namespace>`.'
  steps:
    - Without a cloud load balancer, install MetalLB with an address pool.
    - 'For OpenShift''s own implementation, use a GatewayClass with `controllerName: openshift.io/gateway-controller/v1`, and read `oc describe co ingress`.'
  cases:
    - title: A Service Mesh subscription keeps OpenShift from enabling the Gateway API
      errors:
        openshift/cluster-ingress-operator:
          - prevents enabling operator-managed Gateway API
          - does not support operator-managed Gateway API
          - Operator-managed Gateway API may not work as intended
      cause: The Ingress Operator installs its own version of Service Mesh 3 for the Gateway API. An existing subscription, to Service Mesh 2 or to another version, conflicts with it.
      checks:
        - '`oc get subscriptions.operators.coreos.com -A | grep -E ''servicemesh|sail''` lists them.'
      steps:
        - Move to the version that the message names, by Service Mesh's migration guide. Do not uninstall an operator whose mesh still carries traffic.

- id: guide-gateway-route-not-attached
  kind: guide
  title: An HTTPRoute is not accepted by its Gateway, or may not use its backend
  errors:
    kubernetes-sigs/gateway-api:
      - NotAllowedByListeners
      - NoMatchingListenerHostname
      - RefNotPermitted
      - NoMatchingParent
    istio/istio:
      - but namespace <namespace> is not allowed by the parent
      - not accessible to a route in namespace <namespace> missing a ReferenceGrant
  cause: A listener admits only routes from the Gateway's own namespace by default, and only with a host name that fits its own. A Service or certificate in another namespace needs a ReferenceGrant there.
  checks:
    - '`oc describe httproute <name> -n <namespace>` shows the reason for each parent.'
  steps:
    - Correct `parentRefs` and `hostnames`, or select the route's namespace in the listener's `allowedRoutes.namespaces`. For RefNotPermitted, have the owner of the target's namespace create the ReferenceGrant.
