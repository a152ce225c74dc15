- id: guide-olm-orphaned-csv
  kind: guide
  title: A subscription cannot resolve because of a leftover or duplicate operator
  url: https://docs.okd.io/latest/operators/admin/olm-troubleshooting-operator-issues.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - clusterserviceversion <name> exists and is not referenced by a subscription
      - 'constraints not satisfiable: <bundles> originate from package'
  cause: A ClusterServiceVersion from an earlier install remains without its Subscription, or two subscriptions want the same package. OLM resolves a namespace as a whole, so this blocks every operator in it.
  checks:
    - Run `oc get subscriptions.operators.coreos.com,csv,installplan -n <namespace>` and look for a CSV that no subscription lists as installed, or a duplicate subscription.
  steps:
    - text: Save the subscription, run `oc delete subscriptions.operators.coreos.com <name> -n <namespace>` and `oc delete csv <csv> -n <namespace>`, and create the subscription again. The operator stops meanwhile. Its CRDs and custom resources stay; do not delete those.
      hazards: [deletes, restarts]

- id: guide-olm-package-not-found
  kind: guide
  title: A subscription names a package, channel or version that the catalog lacks
  url: https://docs.okd.io/latest/operators/admin/olm-adding-operators-to-cluster.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - no operators found in package <package> in the catalog referenced by subscription
      - no operators found in channel <channel> of package
      - no operators found from catalog <catalog> in namespace
      - no operators found with name <csv> in channel
      - 'constraints not satisfiable: <bundle> requires an operator'
  cause: The subscription's name, channel, startingCSV, source or sourceNamespace matches nothing, or a dependency is absent. Channels come and go when a cluster update changes the catalog, and a mirrored catalog holds only what was selected.
  checks:
    - Run `oc get packagemanifest <package> -n openshift-marketplace -o jsonpath='{.status.catalogSource} {.status.channels[*].name}'` and compare with the subscription.
    - Run `oc get catalogsource,pods -n openshift-marketplace` and see that the catalog exists and runs.
  steps:
    - text: Correct the field, or remove `startingCSV`, with `oc edit subscriptions.operators.coreos.com <name> -n <namespace>`. A new channel may upgrade and restart the operator and what it manages, which cannot be undone.
      hazards: [restarts]
    - On a disconnected cluster, mirror the missing package, channel or dependency and update the CatalogSource.

- id: guide-olm-catalog-unreachable
  kind: guide
  title: OLM cannot reach a catalog source
  url: https://docs.okd.io/latest/operators/admin/olm-troubleshooting-operator-issues.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - failed to populate resolver cache from source <catalog>
      - error using <catalog> failed to list bundles
      - 'Last Observed State: TRANSIENT_FAILURE'
      - 'lastObservedState: TRANSIENT_FAILURE'
      - error using catalogsource <catalog> error encountered while listing bundles
      - error using catalogsource <catalog> no registry client established
    grpc-ecosystem/grpc-health-probe:
      - failed to connect service ":50051" within
  cause: The catalog's pod does not serve. Its index image cannot be pulled (typical of the default catalogs on a disconnected cluster), it starts too slowly or crashes, or a network policy blocks port 50051. One broken global catalog blocks resolution for all subscriptions. A few probe failures at startup are normal.
  checks:
    - Run `oc get catalogsource,pods -n openshift-marketplace`, then `oc describe pod <name> -n openshift-marketplace`. Look for pull errors, OOM kills or failed probes.
  steps:
    - Correct the image or its pull secret with `oc edit catalogsource <name> -n openshift-marketplace`.
    - text: On a disconnected cluster, remove the default catalogs with `oc patch operatorhub cluster --type=merge -p '{"spec":{"disableAllDefaultSources":true}}'`. Subscriptions that use them must be pointed at your mirror.
      hazards: [deletes]
    - text: Remove an obsolete catalog with `oc delete catalogsource <name> -n openshift-marketplace`. Its operators keep running but get no updates.
      hazards: [deletes]

- id: guide-olm-bundle-unpack
  kind: guide
  title: An operator's bundle was not unpacked in time
  url: https://docs.okd.io/latest/operators/admin/olm-troubleshooting-operator-issues.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - 'bundle unpacking failed. Reason: DeadlineExceeded'
      - 'bundle unpacking failed. Reason: BackoffLimitExceeded'
      - Bundle unpacking failed <reason> Job was active longer than specified deadline
      - bundle contents have not yet been persisted to installplan status
  cause: The job that pulls the bundle image failed, usually because the image is not mirrored, the registry was unreachable or its pod could not be scheduled. By default OLM does not retry while the failed job exists.
  checks:
    - Run `oc get jobs,pods -n openshift-marketplace` and `oc get events -n openshift-marketplace`. Look for the failed job and its pull or scheduling error.
  steps:
    - text: Make the bundle image pullable, then run `oc delete job <job> -n openshift-marketplace` and `oc delete configmap <job> -n openshift-marketplace`. They share a name, and OLM recreates both.
      hazards: [deletes]
    - text: If it stays failed, save the subscription, run `oc delete subscriptions.operators.coreos.com <name> -n <namespace>` and `oc delete csv <csv> -n <namespace>`, and subscribe again. The operator stops meanwhile; its custom resources stay.
      hazards: [deletes, restarts]

- id: guide-olm-operator-group-count
  kind: guide
  title: An operator's namespace has no OperatorGroup, or more than one
  url: https://docs.okd.io/latest/operators/understanding/olm/olm-understanding-operatorgroups.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - no operator group found that is managing this namespace
      - more than one operator group(s) are managing this namespace
      - csv created in namespace with multiple operatorgroups, can't pick one automatically
      - csv in namespace with no operatorgroups
  cause: OLM needs exactly one OperatorGroup in the subscription's namespace. A second often appears when both the console and a manifest create one; openshift-operators already has its own.
  checks:
    - Run `oc get operatorgroup -n <namespace>` and count them.
  steps:
    - If there is none, create one whose `targetNamespaces` suits the operator's install modes.
    - text: If there are several, run `oc delete operatorgroup <name> -n <namespace>` on the extra one. Keep the one whose targets the installed operators rely on, and global-operators in openshift-operators.
      hazards: [deletes]

- id: guide-olm-install-mode
  kind: guide
  title: An operator does not support its OperatorGroup's target namespaces
  url: https://docs.okd.io/latest/operators/understanding/olm/olm-understanding-operatorgroups.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - InstallModeType not supported, cannot configure to watch
      - intersecting operatorgroups provide the same apis
  cause: The OperatorGroup selects a scope (own, single or all namespaces) that the operator does not support, or another copy of the operator already serves those namespaces.
  checks:
    - Compare `oc get csv <csv> -n <namespace> -o jsonpath='{.spec.installModes}'` with `oc get operatorgroup -n <namespace> -o yaml`.
    - Run `oc get subscriptions.operators.coreos.com -A` and look for a second copy.
  steps:
    - Install the operator once, in a namespace of its own with a fitting OperatorGroup.
    - text: Or change `targetNamespaces` with `oc edit operatorgroup <name> -n <namespace>`; leave it out for all namespaces. Every operator there restarts with the new scope.
      hazards: [restarts]

- id: guide-olm-csv-not-ready
  kind: guide
  title: An operator's ClusterServiceVersion never reaches Succeeded
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-operator-issues.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - 'install failed: deployment <name> not ready before timeout'
      - 'installing: waiting for deployment <name> to become ready'
      - one or more requirements couldn't be found
      - InstallCheckFailed <details> install timeout
  cause: 'The operator''s deployment is not available: its pod cannot pull its image, cannot be scheduled or admitted, or crashes, often for lack of memory. "Requirements couldn''t be found" means instead that a CRD, service account or permission is missing.'
  checks:
    - Run `oc get pods -n <namespace>` and `oc get events -n <namespace>` for the pod's own error.
    - Run `oc get csv <csv> -n <namespace> -o jsonpath='{.status.requirementStatus}'` and look for NotPresent or PresentNotSatisfied.
  steps:
    - text: Mend the pod's error. Set resources, node selectors or tolerations under `spec.config` with `oc edit subscriptions.operators.coreos.com <name> -n <namespace>`, for OLM reverts edits to the deployment. The operator restarts.
      hazards: [restarts]
    - text: If requirements are missing, save the subscription, run `oc delete subscriptions.operators.coreos.com <name> -n <namespace>` and `oc delete csv <csv> -n <namespace>`, and subscribe again. The operator stops meanwhile; its custom resources stay.
      hazards: [deletes, restarts]

- id: guide-olm-crd-upgrade
  kind: guide
  title: An operator upgrade is refused because its new CRD does not fit stored objects
  url: https://docs.okd.io/latest/operators/understanding/olm/olm-understanding-dependency-resolution.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - error validating existing CRs against new CRD's schema
      - risk of data loss updating <crd> new CRD removes version
    kubernetes/kubernetes:
      - 'status.storedVersions[<index>]: Invalid value: <version> must appear in spec.versions'
      - status.storedVersions <version> missing from spec.versions
  cause: An existing custom resource is invalid under the new schema, or the new CRD drops a version in which objects may still be stored, often because an upgrade step was skipped.
  checks:
    - Run `oc describe installplan <name> -n <namespace>` for the object and field.
    - Run `oc get crd <name> -o jsonpath='{.status.storedVersions}'` and look for the dropped version.
  steps:
    - 'Correct the named object, or follow the vendor''s storage migration or intermediate release. Do not delete the CRD: that deletes all its objects.'
    - text: Once the objects fit, run `oc delete installplan <name> -n <namespace>` on the failed plan, and recreate the subscription if no new plan appears.
      hazards: [deletes]
