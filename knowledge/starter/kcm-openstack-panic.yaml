id: BZ#2102383
aliases: [kcm-openstack-panic]
kind: bug
title: kube-controller-manager panics on OpenStack after authentication fails
url: https://bugzilla.redhat.com/show_bug.cgi?id=2102383
source: summary of the report
component: kube-controller-manager
platforms: [OpenStack]
condition: the cluster is on OpenStack
errors:
  - |
    k8s.io/kubernetes/vendor/k8s.io/legacy-cloud-providers/openstack.(*Instances).InstanceExistsByProviderID(...)
        /go/src/k8s.io/kubernetes/vendor/k8s.io/legacy-cloud-providers/openstack/openstack_instances.go:178
    k8s.io/kubernetes/vendor/k8s.io/cloud-provider/controllers/nodelifecycle.ensureNodeExistsByProviderID(...)
        /go/src/k8s.io/kubernetes/vendor/k8s.io/cloud-provider/controllers/nodelifecycle/node_lifecycle_controller.go:238
    k8s.io/kubernetes/vendor/k8s.io/cloud-provider/controllers/nodelifecycle.(*CloudNodeLifecycleController).MonitorNodes(...)
        /go/src/k8s.io/kubernetes/vendor/k8s.io/cloud-provider/controllers/nodelifecycle/node_lifecycle_controller.go:146
  - "cannot initialize cloud provider, only limited functionality is available : cloud provider is not initialized: cannot initialize cloud provider using data from the secret: Authentication failed"
impact: kube-controller-manager (KCM) crashes with a nil pointer panic while a node is NotReady.
cause: >-
  When OpenStack authentication fails, the cloud provider still hands out a partially initialised Instances
  object with an empty compute client. Once a node is NotReady, the node lifecycle controller uses that nil
  client to look up the node's server, and panics. The report does not say why authentication failed.
checks:
  - text: |-
      Look for failed authentication in the controller manager's log:
      ```
      oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager -c kube-controller-manager --tail=-1 | grep -i 'cannot initialize cloud provider'
      ```
    inferred: true
  - text: Look for a NotReady node with `oc get nodes`.
    inferred: true
steps:
  - text: >-
      Make OpenStack authentication work again: check that the credentials in the secret
      `kube-system/openstack-credentials` are still valid, and correct them if not. The fix only stops the
      panic, so this is needed on every version.
    inferred: true
  - text: Bring the NotReady nodes back. The call that panics is made only for them.
    inferred: true
seen: [4.9.31]
fixes:
  - version: 4.12.0
    erratum: RHSA-2022:7399
