id: cinder-provisioning
kind: bug
title: Cinder volumes are not provisioned because the OpenStack cloud provider cannot initialise
source: summary of the report
component: kube-controller-manager
platforms: [OpenStack]
condition: the cluster is on OpenStack and cannot authenticate to it
errors:
  - "openstack.go:295] Cannot initialize cloud provider using data from the secret."
  - "openstack_instances.go:69] cannot initialize cloud provider, only limited functionality is available : cloud provider is not initialized"
  - "core.go:77] Failed to start service controller: the cloud provider does not support external load balancers"
  - |
    goroutinemap.go:150] Operation for "provision-namespace/claim" failed. No retries permitted. Error: "recovered from panic \"runtime error: invalid memory address or nil pointer dereference\". (err=<nil>) Call stack:
    /go/src/github.com/openshift/origin/vendor/github.com/gophercloud/gophercloud/openstack/client.go:300
    /go/src/github.com/openshift/origin/vendor/k8s.io/kubernetes/pkg/cloudprovider/providers/openstack/openstack_client.go:72
    /go/src/github.com/openshift/origin/vendor/k8s.io/kubernetes/pkg/cloudprovider/providers/openstack/openstack.go:919
    /go/src/github.com/openshift/origin/vendor/k8s.io/kubernetes/pkg/cloudprovider/providers/openstack/openstack_volumes.go:459
    /go/src/github.com/openshift/origin/vendor/k8s.io/kubernetes/pkg/volume/cinder/cinder_util.go:218
    /go/src/github.com/openshift/origin/vendor/k8s.io/kubernetes/pkg/volume/cinder/cinder.go:561
impact: >-
  A PVC gets no Cinder volume, and its events show no error. The errors are only in the
  kube-controller-manager log.
cause:
  text: >-
    kube-controller-manager cannot authenticate to OpenStack with the data in the secret
    `kube-system/openstack-credentials`, probably because the credentials are wrong. The log message hides the
    underlying error, and the report never confirms it.
  suspected: true
checks:
  - text: |-
      Look for the message in the controller manager's log:
      ```
      oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager --all-containers --tail=-1 | grep -i 'cannot initialize cloud provider'
      ```
    inferred: true
steps:
  - text: |-
      Compare the two copies of the credentials with each other and with OpenStack. These commands print the password, so do not paste their output.
      ```
      oc get secret -n kube-system openstack-credentials --template='{{index .data "clouds.yaml"}}' | base64 -d
      oc get secret -n kube-system openstack-credentials --template='{{index .data "clouds.conf"}}' | base64 -d
      ```
    hazards: [prints-secret]
  - If they are wrong or differ, update them with the correct credentials.
  - text: Do not upgrade for this alone. The erratum makes the error clearer, and provisioning still fails.
    inferred: true
seen: ["4.2"]
fixes:
  - version: 4.2.13
    erratum: RHBA-2020:0014
    caveat: only improves the error message
