- id: guide-olm-orphaned-csv
  kind: guide
  title: A subscription cannot resolve because of a leftover or duplicate operator
  url: https://docs.okd.io/latest/operators/admin/olm-troubleshooting-operator-issues.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - clusterserviceversion <name> exists and is not referenced by a subscription
      - 'constraints not satisfiable: <bundles> originate from package'
      - '@existing/<namespace>//<csv> originate from package'
  cause: A ClusterServiceVersion from an earlier install remains without its Subscription, or two subscriptions want the same package. OLM resolves a namespace as a whole, so this blocks every operator in it.
  checks:
    - Run `oc get subscriptions.operators.coreos.com,csv,installplan -n <namespace>` and look for a CSV that no subscription lists as installed, or a duplicate subscription.
  steps:
    - text: If two subscriptions name the same package, delete the newer with `oc delete subscriptions.operators.coreos.com <name> -n <namespace>`. The operator keeps running.
      hazards: [deletes]
    - text: Otherwise reinstall the operator whose CSV the message names. First see that the catalog still has that version. For ODF or Virtualization, ask Red Hat support instead. Save its subscription, and delete that and the CSV with `oc delete csv <csv> -n <namespace>`. The operator and its webhooks stop. Its CRDs and custom resources stay; do not delete those.
      hazards: [deletes, restarts]
    - text: 'Subscribe again with `startingCSV` set to the version that was installed and `installPlanApproval: Manual`, and approve the plan; otherwise OLM jumps to the newest version. Restore automatic approval afterwards if you had it, for Manual holds back every operator in the namespace.'
      hazards: [restarts]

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
    - text: On a disconnected cluster, mirror the missing package, channel or dependency and update the CatalogSource. Operators with automatic approval then upgrade to what it holds.
      hazards: [restarts]

- id: guide-olm-catalog-unreachable
  kind: guide
  role: consequence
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
      - 'failed to list bundles: rpc error: code = Unavailable'
      - 'error encountered while listing bundles: rpc error'
    grpc-ecosystem/grpc-health-probe:
      - failed to connect service ":50051" within
  cause: The catalog's pod does not serve. Its index image cannot be pulled (typical of the default catalogs on a disconnected cluster), it starts too slowly or crashes, or a network policy blocks port 50051. One broken global catalog blocks resolution for all subscriptions. A few probe failures at startup are normal. One broken catalog in openshift-marketplace stops every subscription from resolving, whichever catalog it uses.
  checks:
    - Run `oc get catalogsource,pods -n openshift-marketplace`, then `oc describe pod <name> -n openshift-marketplace`. Look for pull errors, OOM kills or failed probes.
  steps:
    - For your own catalog, correct the image or its pull secret with `oc edit catalogsource <name> -n openshift-marketplace`. Edits to a default catalog are reverted, so mend the global pull secret, proxy or firewall for those.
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
    - text: Make the bundle image pullable, then run `oc delete job <job> -n openshift-marketplace` and `oc delete configmap <job> -n openshift-marketplace`. They share a name, and OLM recreates both. With automatic approval, the installation or upgrade then goes on.
      hazards: [deletes, restarts]
    - text: 'If it stays failed and no version of the operator is installed, delete the subscription and create it again. If this is an upgrade, keep the installed CSV: with the bundle still failing, you would be left with no operator.'
      hazards: [deletes]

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
    - text: Or, only if no other operator is in that namespace, and never in openshift-operators, change `targetNamespaces` with `oc edit operatorgroup <name> -n <namespace>`; leave it out for all namespaces. The operator restarts, and stops managing any namespace that is left out.
      hazards: [restarts]

- id: guide-olm-csv-not-ready
  kind: guide
  role: wrapper
  title: An operator's ClusterServiceVersion never reaches Succeeded
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-operator-issues.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - 'install failed: deployment <name> not ready before timeout'
      - 'installing: waiting for deployment <name> to become ready'
      - InstallCheckFailed <details> install timeout
  cause: 'The operator''s deployment is not available: its pod cannot pull its image, cannot be scheduled or admitted, or crashes, often for lack of memory. For the first minutes of an installation, waiting is normal.'
  checks:
    - Run `oc get pods -n <namespace>` and `oc get events -n <namespace>` for the pod's own error.
  steps:
    - text: Mend the pod's error. Set resources, node selectors or tolerations under `spec.config` with `oc edit subscriptions.operators.coreos.com <name> -n <namespace>`, for OLM reverts edits to the deployment. The operator restarts.
      hazards: [restarts]
  cases:
    - title: The operator needs a newer Kubernetes than the cluster has
      errors:
        operator-framework/operator-lifecycle-manager:
          - 'CSV version requirement not met: minKubeVersion'
          - minKubeVersion <version> > server version
      cause: The bundle's `minKubeVersion` is above this OpenShift release's Kubernetes version, so its CSV stays Pending.
      checks:
        - '`oc version` shows the cluster''s.'
      steps:
        - Subscribe to a channel that supports this release, or update the cluster first.
    - title: An operator's CSV is Pending because a CRD, account or permission is missing
      errors:
        operator-framework/operator-lifecycle-manager:
          - one or more requirements couldn't be found
          - Policy rule not satisfied for service account
          - Service account is owned by another ClusterServiceVersion
          - 'message: Service account does not exist'
      cause: The CSV needs CRDs, service accounts and roles that its install plan should have created. The plan failed or is unfinished, someone deleted one of them, or the cluster is older than the operator's minKubeVersion. After a failed upgrade or a reinstall, these are often leftovers of the earlier version, or were removed with it.
      checks:
        - Run `oc get csv <csv> -n <namespace> -o jsonpath='{.status.requirementStatus}'` and look for NotPresent or PresentNotSatisfied.
        - Run `oc get installplan -n <namespace>` and describe the newest.
      steps:
        - If the plan is still installing, wait. If it failed, mend its error first.
        - text: 'Then reinstall it, so that a new plan creates what is missing. First see that the catalog still has its version. For ODF or Virtualization, ask Red Hat support instead. Save the subscription, and delete it and the CSV. The operator stops; its CRDs and custom resources stay. Subscribe again with `startingCSV` set to the version that was installed and `installPlanApproval: Manual`, and approve the plan; otherwise OLM jumps to the newest version.'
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
    - text: Once the objects fit, run `oc delete installplan <name> -n <namespace>` on the failed plan. OLM makes a new one, and the upgrade goes on. If none appears, ask the vendor before you remove the subscription or CSV.
      hazards: [deletes]

- id: guide-olm-install-plan-approval
  kind: guide
  title: An operator waits for its install plan to be approved
  url: https://docs.okd.io/latest/operators/admin/olm-upgrading-operators.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - InstallPlanPending <details> RequiresApproval
      - 'reason: RequiresApproval'
      - 'phase: RequiresApproval'
  cause: The subscription's approval is Manual, so even the first installation waits. One Manual subscription makes every subscription in its namespace manual, and they share one plan.
  checks:
    - Run `oc get installplan -n <namespace>`, and read `spec.clusterServiceVersionNames` of the unapproved one for everything that it would install.
  steps:
    - text: Run `oc patch installplan <name> -n <namespace> --type=merge -p '{"spec":{"approved":true}}'`. Every operator in the plan is upgraded, and cannot be downgraded.
      hazards: [restarts]

- id: guide-olm-catalog-source-missing
  kind: guide
  title: A subscription's catalog source does not exist
  url: https://docs.okd.io/latest/operators/admin/olm-status.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - targeted catalogsource <catalog> missing
      - UnhealthyCatalogSourceFound
    openshift/console:
      - CatalogSource was removed
      - This Operator's catalog source could not be found
  cause: The subscription's `source` or `sourceNamespace` names no usable catalog. The default catalogs were disabled, or mirroring made one under another name. Only catalogs in openshift-marketplace or the subscription's own namespace count.
  checks:
    - Compare `oc get catalogsource -A` with `oc get subscriptions.operators.coreos.com <name> -n <namespace> -o yaml`.
  steps:
    - text: Point `spec.source` and `spec.sourceNamespace` at a catalog that has the package, or recreate the catalog. With automatic approval the operator may then upgrade.
      hazards: [restarts]

- id: guide-olm-two-providers
  kind: guide
  title: Two operators provide the same API
  url: https://docs.okd.io/latest/operators/understanding/olm/olm-understanding-dependency-resolution.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - 'constraints not satisfiable: <bundles> provide <kind> subscription <name> requires'
      - conflicting CRD owner in namespace
      - OwnerConflict
  cause: Only one operator in a namespace may own a CRD. Usually the community and Red Hat editions of a product are both subscribed, or a dependency was also installed by hand from another catalog.
  checks:
    - Run `oc get subscriptions.operators.coreos.com,csv -n <namespace>` and find the two that the message names.
  steps:
    - text: 'Keep the one that manages your workloads, and delete the other''s subscription and CSV. Do not delete the shared CRDs: that deletes all their objects.'
      hazards: [deletes]

- id: guide-olm-operator-not-upgradeable
  kind: guide
  title: An operator has told OLM not to upgrade it now
  url: https://docs.okd.io/latest/operators/admin/olm-managing-operatorconditions.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - 'operator is not upgradeable: <reason>'
      - OperatorConditionNotUpgradeable
  cause: The running operator set Upgradeable=False in its OperatorCondition, so the new CSV stays Pending. It does so while it migrates data or while its product is unhealthy.
  checks:
    - Run `oc get operatorcondition -n <namespace> -o yaml` and read the condition's message.
  steps:
    - Mend what the message names, or let the migration finish. The upgrade continues by itself. Override the condition only on the vendor's advice, since it may protect data.

- id: guide-olm-package-server-unavailable
  kind: guide
  title: OLM's package server is unavailable, so OperatorHub is empty
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - ClusterServiceVersion openshift-operator-lifecycle-manager/packageserver observed in phase Failed
      - ClusterServiceVersion openshift-operator-lifecycle-manager/packageserver observed in phase <phase> InstallCheckFailed
      - packageserver <details> APIServices not installed
    kubernetes/kubernetes:
      - the server is currently unable to handle the request (get packagemanifests.packages.operators.coreos.com)
  cause: The packageserver pods, which serve PackageManifests, are not ready or cannot be reached from the API servers. Usually a control plane node or its pod network is down, or their certificate expired while the cluster was off. Installed operators keep running.
  checks:
    - Run `oc get apiservice v1.packages.operators.coreos.com` and `oc get pods -n openshift-operator-lifecycle-manager -o wide`, and read a packageserver pod's log.
  steps:
    - Mend the control plane node or its network first.
    - text: If the log shows certificate errors, run `oc delete secret packageserver-service-cert -n openshift-operator-lifecycle-manager` and `oc delete pod -l app=packageserver -n openshift-operator-lifecycle-manager`. OLM issues a new one.
      hazards: [deletes, restarts]

- id: guide-olm-catalog-cache-invalid
  kind: guide
  title: A custom catalog's pod crashes because its cache does not match its content
  component: olm
  errors:
    operator-framework/operator-registry:
      - 'cache requires rebuild: cache reports digest as'
      - 'integrity check failed: read existing cache digest'
  cause: '`opm serve` refuses the catalog image, because its cache was built from other content or by another opm version. It is typical of catalogs that were filtered or edited after the cache was made.'
  checks:
    - Run `oc logs -n openshift-marketplace <name> --previous`, and `opm validate <catalog-directory>` on the source.
  steps:
    - text: Build the catalog again with the opm or oc-mirror of the cluster's release, so that the cache is made last. Then point the CatalogSource at the new image. Operators with automatic approval then upgrade to what it holds.
      hazards: [restarts]

- id: guide-olm-catalog-pod-security
  kind: guide
  title: A catalog source's pod is refused by pod security admission
  url: https://docs.okd.io/latest/operators/admin/olm-managing-custom-catalogs.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - couldn't ensure registry server <details> violates PodSecurity
      - error creating new pod <details> violates PodSecurity "restricted:latest"
  cause: The catalog pod runs in legacy mode, which the namespace's restricted level forbids.
  checks:
    - Run `oc get catalogsource <name> -n <namespace> -o jsonpath='{.spec.grpcPodConfig}'`.
  steps:
    - 'Set `spec.grpcPodConfig.securityContextConfig: restricted`. An old SQLite catalog that cannot run so must be rebuilt as a file-based one, or moved to a namespace that enforces baseline.'

- id: guide-olm-operator-deprecated
  kind: guide
  title: An installed operator, channel or version is deprecated
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - olm.channel/<channel> deprecated
      - olm.package/<package> deprecated
      - olm.bundle/<bundle> deprecated
  cause: The catalog marks the package, the subscribed channel or the installed version as deprecated. It runs on, but may get no more fixes.
  checks:
    - Run `oc describe subscriptions.operators.coreos.com <name> -n <namespace>` and read the vendor's message.
  steps:
    - text: Move to the channel or successor that it names, by the product's upgrade notes. The operator is upgraded and cannot be downgraded.
      hazards: [restarts]

- id: guide-olm-v1-no-bundle
  kind: guide
  title: A ClusterExtension matches no bundle in any catalog
  url: https://docs.okd.io/latest/extensions/catalogs/catalog-content-resolution.html
  component: olm
  errors:
    operator-framework/operator-controller:
      - no bundles found for package <package>
  cause: No serving ClusterCatalog has that package in the channel and version range that the extension asks for. OLM v1 does not read CatalogSources.
  checks:
    - Run `oc get clustercatalog`, and compare with `spec.source.catalog` in `oc get clusterextension <name> -o yaml`.
  steps:
    - Correct the package, channel, version or selector, or add a ClusterCatalog that has it.
  cases:
    - title: A ClusterExtension cannot update straight to the requested version
      url: https://docs.okd.io/latest/extensions/ce/update-paths.html
      errors:
        operator-framework/operator-controller:
          - error upgrading from currently installed version <version> no bundles found for package
      cause: The catalog has no update edge from the installed version to the one requested, which is lower or too far ahead.
      checks:
        - Run `opm render <catalog-image>` and read the channel's replaces, skips and skipRange.
      steps:
        - text: 'Ask for the next version on the path, and go step by step. `upgradeConstraintPolicy: SelfCertified` skips the check, but an untested jump can lose data.'
          hazards: [restarts]
    - title: A ClusterExtension's package is in several catalogs of equal priority
      errors:
        operator-framework/operator-controller:
          - in multiple catalogs with the same priority
      cause: OLM v1 will not choose between catalogs that rank the same.
      checks:
        - Run `oc get clustercatalog -o custom-columns=NAME:.metadata.name,PRIORITY:.spec.priority`.
      steps:
        - Select one under `spec.source.catalog.selector` with the label olm.operatorframework.io/metadata.name, or raise its priority.

- id: guide-olm-v1-permissions
  kind: guide
  title: A ClusterExtension's service account lacks permissions
  url: https://docs.okd.io/latest/extensions/ce/managing-ce.html
  component: olm
  errors:
    operator-framework/operator-controller:
      - 'pre-authorization failed: service account requires the following permissions to manage cluster extension'
      - unable to authenticate with the Kubernetes cluster using ServiceAccount
      - cannot update resource "clusterextensions/finalizers"
  cause: OLM v1 installs with the service account that the ClusterExtension names. It must exist, may manage every object in the bundle, and must itself hold each permission that the bundle's roles grant.
  checks:
    - Run `oc get clusterextension <name> -o jsonpath='{.status.conditions}'` for the missing rules.
  steps:
    - Create the account in `spec.namespace`, and bind it to roles with those rules and with update on clusterextensions/finalizers. OLM retries by itself. Avoid cluster-admin outside test clusters.

- id: guide-olm-v1-unsupported-bundle
  kind: guide
  title: OLM v1 cannot install this kind of bundle
  url: https://docs.okd.io/latest/extensions/ce/olmv1-supported-extensions.html
  component: olm
  errors:
    operator-framework/operator-controller:
      - has a dependency declared via property <property> which is currently not supported
      - 'unsupported bundle: bundle does not support AllNamespaces install mode'
      - webhookDefinitions are not supported
      - apiServiceDefintions are not supported
      - do not support targeting all namespaces
  cause: OLM v1 does not resolve dependencies or install API services. Depending on the release, it also refuses bundles with webhooks or without the AllNamespaces install mode.
  checks:
    - Run `oc get clusterextension <name> -o jsonpath='{.status.conditions}'`, and see that it was never installed.
  steps:
    - text: 'If it was never installed, delete the ClusterExtension and use a Subscription, which remains supported. Do not delete an installed one: that deletes its CRDs and all their objects.'
      hazards: [deletes]

- id: guide-olm-v1-object-exists
  kind: guide
  title: A ClusterExtension cannot take over objects that already exist
  url: https://docs.okd.io/latest/extensions/ce/managing-ce.html
  component: olm
  errors:
    operator-framework/operator-controller:
      - already exists in namespace <namespace> and cannot be managed by operator-controller
  cause: A CRD or other object of the bundle is already there, from a Subscription, a Helm chart or another extension. OLM v1 allows one owner, and does not adopt.
  checks:
    - Run `oc get <kind> <name> -o yaml` and read its labels and owners.
  steps:
    - text: Keep the existing installation. Delete the new ClusterExtension only if it was never installed, for deleting an installed one deletes its CRDs and all their objects. Do not delete a CRD to make room unless it has no objects.
      hazards: [deletes]

- id: guide-olm-v1-crd-upgrade-unsafe
  kind: guide
  title: OLM v1 refuses an update that changes a CRD unsafely
  url: https://docs.okd.io/latest/extensions/ce/crd-upgrade-safety.html
  component: olm
  errors:
    operator-framework/operator-controller:
      - failed upgrade safety validation
      - validating upgrade for CRD <name> failed
  cause: The new version removes a field or stored version, or tightens a rule, so existing objects could become invalid. The installed version keeps running.
  checks:
    - Run `oc get clusterextension <name> -o jsonpath='{.status.conditions}'` for the change, and see whether your objects use that field.
  steps:
    - Stay on this version, or choose one that the vendor supports for this path.
    - text: 'Only if the vendor says that it is safe, back up the objects and set `spec.install.preflight.crdUpgradeSafety.enforcement: None`. Data in removed fields can be lost. Remove the setting after the update.'
      hazards: [restarts]

- id: guide-olm-csv-abnormal-alert
  kind: guide
  role: wrapper
  title: An operator's ClusterServiceVersion has not been healthy for some time
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-operator-issues.html
  component: olm
  errors:
    operator-framework/operator-lifecycle-manager:
      - CsvAbnormalFailedOver2Min
      - CsvAbnormalOver30Min
  cause: 'The CSV in the alert is Failed, or stuck in Pending, Installing or Replacing. Its status has the reason: usually an unavailable deployment, a missing requirement or a wrong OperatorGroup.'
  checks:
    - Run `oc get csv,installplan,pods -n <namespace>` and `oc describe csv <csv> -n <namespace>`.
  steps:
    - Paste the CSV's status message for a specific answer. If it is Replacing, the fault is in the newer CSV.

- id: guide-olm-install-component-failed
  kind: guide
  role: wrapper
  title: An operator's install plan or CSV fails on an object that it cannot create or update
  errors:
    operator-framework/operator-lifecycle-manager:
      - InstallComponentFailed
      - 'install strategy failed: <reason>'
      - api-server resource not found installing <kind>
      - error creating csv <name> operators.coreos.com
  cause: OLM applies the bundle's objects in turn, and the API server refused one. The rest of the message names it.
  checks:
    - '`oc get installplan,csv -n <namespace>`, then `oc describe` the failed one.'
  steps:
    - text: 'Mend what the message names. A Failed install plan is not retried: `oc delete installplan <name> -n <namespace>` makes OLM create another, which may install a newer version.'
      hazards: [deletes]
  cases:
    - title: An operator's upgrade changes its Deployment's selector, which is immutable
      errors:
        operator-framework/operator-lifecycle-manager:
          - 'install strategy failed: Deployment.apps <name> is invalid: spec.selector <value> field is immutable'
      cause: The new bundle gives the operator's Deployment other selector labels than the installed one has, and Kubernetes does not allow that change.
      checks:
        - '`oc get csv -n <namespace>` shows the new version Failed or Pending beside the old.'
      steps:
        - text: 'Delete only the operator''s own Deployment, which the message names: `oc delete deployment <name> -n <namespace>`. OLM creates it anew. Its operands keep running, but its webhooks are down meanwhile.'
          hazards: [deletes, restarts]
    - title: An operator's bundle uses an API that this cluster does not serve
      errors:
        operator-framework/operator-lifecycle-manager:
          - api-server resource not found installing <kind> not found on the cluster
      cause: The bundle holds an object of a removed API version, or of a kind whose CRD is not installed.
      checks:
        - '`oc api-resources | grep <kind>` shows what is served.'
      steps:
        - Subscribe to a channel of the operator that supports this OpenShift version, or install the missing CRD's operator first.

- id: guide-olm-scoped-account-forbidden
  kind: guide
  title: An operator cannot be installed because its OperatorGroup's service account lacks permissions
  url: https://docs.okd.io/latest/operators/admin/olm-creating-policy.html
  errors:
    operator-framework/operator-lifecycle-manager:
      - 'error creating clusterrole <name> is forbidden: User "system:serviceaccount:<namespace>:<name>" cannot create resource "clusterroles"'
      - please make sure the service account exists. sa=
  cause: The OperatorGroup sets `spec.serviceAccountName`, so OLM installs with that account's rights and not its own.
  checks:
    - '`oc get operatorgroup -n <namespace> -o yaml` shows the account.'
  steps:
    - text: Have a cluster admin create the account and grant what the message names, then run `oc delete installplan <name> -n <namespace>` on the failed plan so that OLM tries again. Anyone who may create Subscriptions in that namespace can use what you grant.
      hazards: [deletes]

- id: guide-olm-catalog-startup-slow
  kind: guide
  role: side-remark
  title: A catalog's pod fails its startup probe while it builds its cache
  errors:
    operator-framework/operator-lifecycle-manager:
      - 'Startup probe failed: timeout: failed to connect service ":50051" within'
  cause: A catalog pod answers only once it has loaded or built its cache, so a few of these events at each refresh are normal. A large custom catalog without a prebuilt cache, or a slow node, can exceed the probe's time and restart forever.
  checks:
    - '`oc get pods -n openshift-marketplace` shows whether it becomes Ready.'
  steps:
    - If it does, nothing is needed. Otherwise build the cache into the image with `RUN ["/bin/opm", "serve", "/configs", "--cache-dir=/tmp/cache", "--cache-only"]`, or filter the catalog to fewer packages.

- id: guide-olm-run-bundle-timeout
  kind: guide
  role: wrapper
  title: operator-sdk run bundle times out
  errors:
    operator-framework/operator-sdk:
      - 'Failed to run bundle: install plan is not available for the subscription'
      - 'Failed to run bundle: error waiting for CSV to install'
      - 'Failed to run bundle: create catalog: error creating registry pod'
  cause: The temporary catalog pod did not start, or OLM could not resolve or install the bundle within two minutes. The bundle image is private, pod security refuses the pod, or an earlier attempt left objects behind.
  checks:
    - '`oc get pods,catalogsource,subscriptions.operators.coreos.com,installplan,csv -n <namespace>`, and the subscription''s conditions.'
  steps:
    - Run it in a new project with `--security-context-config restricted`, `--timeout 10m`, and `--pull-secret-name` for a private image.
