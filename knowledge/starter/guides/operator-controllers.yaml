- id: guide-controller-cache-sync
  kind: guide
  role: consequence
  title: An operator exits because it cannot list a kind that it watches
  errors:
    kubernetes-sigs/controller-runtime:
      - failed to wait for <name> caches to sync <detail> timed out waiting for cache to be synced
      - timed out waiting for cache to be synced for Kind
      - failed waiting for <kind> Informer to sync
      - if kind is a CRD, it should be installed before calling Start
  cause: The controller watches a kind whose CRD is not installed, or that its service account may not list and watch. It gives up after two minutes and restarts. Helm does not add or update the CRDs in a chart's crds directory on upgrade.
  checks:
    - '`oc logs <pod> -n <namespace> --previous | grep -E ''forbidden|no matches for kind|failed to list''` names the kind.'
  steps:
    - Apply the missing CRDs of the operator's version, or grant its service account `list` and `watch` on that kind. If the kind is an optional integration, turn that off.

- id: guide-controller-namespace-not-watched
  kind: guide
  title: An operator is asked for an object outside the namespaces that it watches
  errors:
    kubernetes-sigs/controller-runtime:
      - because of unknown namespace for the cache
  cause: The operator was installed for certain namespaces, and its resource refers to an object in another.
  checks:
    - '`oc get operatorgroup -n <operator-namespace> -o yaml` shows `targetNamespaces`; without OLM, see `WATCH_NAMESPACE` in its Deployment.'
  steps:
    - Put the object in a watched namespace, or install the operator for all namespaces if it supports that.

- id: guide-controller-owner-invalid
  kind: guide
  title: An operator cannot own an object in another namespace, or one that has an owner
  errors:
    kubernetes-sigs/controller-runtime:
      - cross-namespace owner references are disallowed
      - cluster-scoped resource must not have a namespace-scoped owner
      - is already owned by another <kind> controller
  cause: An object has one controlling owner, in its own namespace. Two custom resources produce an object of the same name, or one points at another namespace.
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o jsonpath=''{.metadata.ownerReferences}''` shows the present owner.'
  steps:
    - text: Give the second resource, or the object that it makes, another name, and keep both in one namespace. A resource is renamed only by making a new one, and deleting the old one deletes what it owns, so move any data first. If the operator chooses the namespace itself, report it to its vendor.
      hazards: [deletes]

- id: guide-webhook-serving-certificate-missing
  kind: guide
  title: An operator exits because its webhook has no serving certificate
  errors:
    kubernetes-sigs/controller-runtime:
      - 'open /tmp/k8s-webhook-server/serving-certs/tls.crt: no such file or directory'
    kubernetes/kubernetes:
      - 'MountVolume.SetUp failed for volume "cert" : secret "webhook-server-cert" not found'
  cause: The operator's manifests expect cert-manager or OLM to supply the webhook's certificate, and neither did.
  checks:
    - '`oc get certificate,secret -n <namespace>` shows whether it was issued.'
  steps:
    - Install the operator through OLM, or install cert-manager first.
    - 'Or use the service CA: annotate the webhook''s Service with `service.beta.openshift.io/serving-cert-secret-name=<secret>`, mount that secret, and annotate the webhook configuration with `service.beta.openshift.io/inject-cabundle=true`.'

- id: guide-crd-schema-outdated
  kind: guide
  title: An object has a field that the installed CRD does not know
  errors:
    kubernetes/kubernetes:
      - field not declared in schema
      - failed to create typed patch object <detail> field not declared in schema
  cause: The CRD is older than the manifest or operator, or the field is misspelt. Helm does not update the CRDs in a chart's crds directory, and OpenShift keeps its own, such as monitoring.coreos.com, at the cluster's version.
  checks:
    - '`oc explain <kind>.<field>` shows whether the cluster knows the field.'
  steps:
    - 'If OLM installed the operator, update it through OLM. Otherwise apply the CRDs of the operator''s version with `oc apply --server-side -f <crds>`. Never delete a CRD to update it: its objects go with it. For a CRD of OpenShift''s, leave the field out.'

- id: guide-crd-rule-too-new
  kind: guide
  title: A CRD uses a validation rule that this cluster's Kubernetes cannot compile
  errors:
    kubernetes/kubernetes:
      - x-kubernetes-validations <rule> compilation failed <detail> undeclared reference to
      - estimated rule cost exceeds budget by factor of
  cause: The CRD's CEL rules need a newer Kubernetes than this OpenShift release has, or exceed its cost limit.
  checks:
    - '`oc version` shows the Kubernetes version; compare it with the operator''s requirements.'
  steps:
    - Install a release of the operator that supports this version, or update the cluster first.

- id: guide-sidecar-init-unsupported
  kind: guide
  title: A pod uses native sidecars, which the cluster or a webhook does not support
  errors:
    kubernetes/kubernetes:
      - 'initContainers[<n>].readinessProbe: Forbidden: may not be set for init containers'
      - 'initContainers[<n>].startupProbe: Forbidden: may not be set for init containers'
      - 'initContainers[<n>].lifecycle: Forbidden: may not be set for init containers'
      - 'initContainers[<n>].livenessProbe: Forbidden: may not be set for init containers'
  cause: 'An init container may have probes only with `restartPolicy: Always`, which works from OpenShift 4.16. On a later release, a mutating webhook built on an older Kubernetes library can drop that field.'
  checks:
    - '`oc version`, and `oc get mutatingwebhookconfigurations`.'
  steps:
    - Update the product whose webhook rewrites pods, or turn off native sidecars in the chart or injector.

- id: guide-kube-rbac-proxy-image-gone
  kind: guide
  title: An operator cannot pull kube-rbac-proxy from gcr.io/kubebuilder, which is retired
  errors:
    kubernetes/kubernetes:
      - Failed to pull image "gcr.io/kubebuilder/kube-rbac-proxy <detail> manifest unknown
      - Failed to pull image "gcr.io/kubebuilder/kube-rbac-proxy <detail> not found
      - Back-off pulling image "gcr.io/kubebuilder/kube-rbac-proxy
    containers/image:
      - reading manifest <tag> in gcr.io/kubebuilder/kube-rbac-proxy
  cause: Operators scaffolded by older Kubebuilder and Operator SDK releases have a sidecar from gcr.io/kubebuilder, and that registry was shut down. Pods fail once they land on a node without the cached image.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].image}''` shows it.'
  steps:
    - text: Update the operator to a release without that image. Meanwhile use the same version from quay.io/brancz/kube-rbac-proxy, in the chart's values or, under OLM, in the ClusterServiceVersion.
      hazards: [restarts]
