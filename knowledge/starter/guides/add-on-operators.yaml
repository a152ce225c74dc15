- id: guide-knative-revision-failed
  kind: guide
  role: wrapper
  product: serverless
  title: The Knative revision never became ready
  errors:
    knative/serving:
      - Initial scale was never achieved
      - does not have any ready Revision
      - RevisionMissing
      - Revision "<name>" failed with message
  cause: The revision's pod crashed, could not be scheduled, or did not listen on its port before the progress deadline. Knative then scales it to zero, and the pod disappears.
  checks:
    - '`oc describe revision <name> -n <namespace>` and `oc get events -n <namespace>` keep the reason.'
  steps:
    - Make the container listen on 0.0.0.0 at $PORT, or declare its `containerPort`. For a slow start, raise the template's annotation `serving.knative.dev/progress-deadline`. Any change to the template makes a new revision.
  cases:
    - title: Knative cannot resolve the image's tag to a digest
      url: https://knative.dev/docs/serving/tag-resolution/
      errors:
        knative/serving:
          - failed to resolve image to digest
          - 'Unable to fetch image "<image>": failed to resolve image to digest: <request> x509: certificate signed by unknown authority'
      cause: Knative's controller asks the registry itself, with the service account's pull secrets and without the nodes' mirrors or CAs.
      steps:
        - Check the image's name and link a pull secret to the service account, or give the image by digest.
        - text: For a private CA, set `spec.controller-custom-certs` in KnativeServing, which restarts the controller.
          hazards: [restarts]

- id: guide-knative-ingress
  kind: guide
  role: wrapper
  product: serverless
  title: Knative's ingress is not ready
  errors:
    knative/serving:
      - IngressNotConfigured
      - Ingress has not yet been reconciled
      - Waiting for load balancer to be ready
  cause: Kourier or the mesh gateway has not taken the route, or cannot reach the service through a NetworkPolicy. It is normal for a few seconds.
  checks:
    - Run `oc get knativeserving -n knative-serving` and `oc get pods -n knative-serving-ingress`, and read the net-kourier-controller or net-istio-controller log.
  steps:
    - Allow traffic from knative-serving and knative-serving-ingress into the namespace. With Service Mesh, the namespace must be a member of the mesh. Joining it, like a first network policy, blocks the namespace's other callers, so allow those first.
  cases:
    - title: Knative's activator gave up waiting for the revision
      errors:
        knative/serving:
          - activator request timeout
      cause: No pod became ready in time after scaling from zero, or the activator cannot reach it.
      checks:
        - Run `oc get revisions,pods -n <namespace>`.
      steps:
        - 'Mend the pod, or keep one running with the annotation `autoscaling.knative.dev/min-scale: "1"`. Raise the template''s `timeoutSeconds` for slow starts.'

- id: guide-knative-feature-flag
  kind: guide
  product: serverless
  title: Knative does not allow this pod field by default
  url: https://knative.dev/docs/serving/configuration/feature-flags/
  errors:
    knative/serving:
      - 'admission webhook "validation.webhook.serving.knative.dev" denied the request: validation failed: must not set the field(s)'
      - Persistent volume claim support is disabled
      - Persistent volume write support is disabled
  cause: Claims, node selectors, tolerations and some other pod fields are behind feature flags.
  steps:
    - 'Enable the flag, such as `kubernetes.podspec-persistent-volume-claim: enabled`, under `spec.config.features` with `oc edit knativeserving knative-serving -n knative-serving`.'

- id: guide-acs-sensor
  kind: guide
  product: acs
  title: ACS Sensor cannot connect to Central
  errors:
    stackrox/stackrox:
      - checking central status over HTTP failed
      - Could not create connection to Central
      - 'Sensor reported an error: opening stream'
      - Communication with Central stopped
  cause: '`centralEndpoint` is wrong or unreachable, something in between ends TLS, or the init bundle has expired or came from another Central.'
  checks:
    - '`oc logs deployment/sensor -n stackrox` shows the error.'
  steps:
    - text: Set the SecuredCluster's `centralEndpoint` to `<central-route-host>:443`, over a passthrough route. After certificate errors, apply a new init bundle and restart Sensor.
      hazards: [restarts]
  cases:
    - title: The secured cluster has no init bundle
      errors:
        stackrox/stackrox:
          - some init-bundle secrets missing in namespace
          - please make sure you have downloaded init-bundle secrets
      cause: The SecuredCluster needs Central's certificates before it can be deployed.
      steps:
        - Generate an init bundle or cluster registration secret in Central, and apply it in the SecuredCluster's namespace. Keep the file secret.

- id: guide-acs-policy-blocked
  kind: guide
  product: acs
  title: An ACS policy blocks the deployment
  errors:
    stackrox/stackrox:
      - Failed currently enforced policies from
      - admission webhook "policyeval.stackrox.io" denied the request
      - StackRox enforcement <detail> scaled to 0 replicas
  cause: The workload violates a policy that is enforced at deploy time. The message lists the policy and each violation.
  steps:
    - Mend the violation, such as a fixable CVE or the latest tag, or ask the policy's owner for an exclusion.
    - In an emergency, and if bypassing is allowed, annotate the workload `admission.stackrox.io/break-glass=<ticket>`. That is recorded as a violation.

- id: guide-compliance-scan
  kind: guide
  product: compliance
  title: The compliance scan found failing rules
  url: https://docs.okd.io/latest/security/compliance_operator/co-scans/compliance-operator-remediation.html
  errors:
    ComplianceAsCode/compliance-operator:
      - 'ComplianceSuite''s result is: NON-COMPLIANT'
      - DONE NON-COMPLIANT
      - The compliance suite <name> returned as NON-COMPLIANT
  tasks:
    - apply compliance remediations
    - rerun a compliance scan
    - list failed compliance checks
  cause: The scan worked, and at least one rule failed. Some rules have an automatic remediation, and the rest need manual work.
  checks:
    - '`oc get compliancecheckresults -n openshift-compliance -l compliance.openshift.io/check-status=FAIL` lists them.'
  steps:
    - text: 'Read each ComplianceRemediation, then set its `spec.apply: true`. Those that are MachineConfigs or KubeletConfigs reboot the pool''s nodes one at a time, so etcd and any Ceph cluster must be healthy. Some turn off SSH or USB, or restrict registries, so try them on a test cluster first.'
      hazards: [restarts]
    - Scan again with `oc annotate compliancescans/<scan> -n openshift-compliance compliance.openshift.io/rescan=`.
  cases:
    - title: The compliance scan's nodes gave different results
      url: https://docs.okd.io/latest/security/compliance_operator/co-scans/compliance-operator-advanced.html
      errors:
        ComplianceAsCode/compliance-operator:
          - 'ComplianceSuite''s result is: INCONSISTENT'
      cause: Nodes of one pool differ, often because a rollout was under way.
      checks:
        - The INCONSISTENT check results name the nodes in the annotation `compliance.openshift.io/inconsistent-source`.
      steps:
        - Let the pool finish updating, then run `oc annotate compliancescans/<scan> -n openshift-compliance compliance.openshift.io/rescan=`.
    - title: The compliance scan could not run
      url: https://docs.okd.io/latest/security/compliance_operator/co-scans/compliance-operator-troubleshooting.html
      errors:
        ComplianceAsCode/compliance-operator:
          - 'ComplianceSuite''s result is: ERROR'
          - 'ComplianceSuite''s result is: NOT-APPLICABLE'
          - DONE NOT-APPLICABLE
      cause: The scanner failed or had nothing to scan. The ScanSetting's `roles` match no node, the profile is for another platform, or a scan pod timed out or ran out of memory.
      checks:
        - '`oc describe compliancescans -n openshift-compliance` has the error.'
      steps:
        - Correct the roles or profile, or raise the ScanSetting's `scanLimits` and `timeout`. Then run `oc annotate compliancescans/<scan> -n openshift-compliance compliance.openshift.io/rescan=`.

- id: guide-devspaces-start
  kind: guide
  product: devspaces
  title: The Dev Spaces workspace did not start
  errors:
    devfile/devworkspace-operator:
      - DevWorkspace failed to progress past step <step> for longer than timeout
      - 'Error creating DevWorkspace deployment: Detected unrecoverable event'
      - 'Error creating DevWorkspace deployment: Container <name> has state'
      - Failed to start workspace <detail> failed to progress past phase
  cause: The workspace's pod could not be scheduled, mount its volume or pull its image in time, or a container exited.
  checks:
    - '`oc get events -n <namespace> --sort-by=.lastTimestamp` in the user''s namespace shows which.'
  steps:
    - Mend that. For slow pulls or autoscaling, raise `spec.devEnvironments.startTimeoutSeconds` in the CheCluster, and add FailedScheduling to `ignoredUnrecoverableEvents`.
    - If a second workspace cannot mount the user's volume, stop the first, or use the per-workspace storage strategy for new ones. Files are not moved between strategies.
  cases:
    - title: A postStart command of the workspace failed
      errors:
        devfile/devworkspace-operator:
          - Detected unrecoverable event FailedPostStartHook
      cause: A devfile postStart command or the editor's start script failed, often because the image lacks a shell, a library or a writable home folder.
      steps:
        - Try the devfile with the Universal Developer Image and without its postStart events, then add them back one by one.
    - title: Dev Spaces cannot read the repository's devfile
      errors:
        eclipse-che/che-dashboard:
          - Failed to fetch the devfile
          - Failed to request factory resolver
          - Could not reach devfile at
      cause: The repository is private and the user has no token for it, or the Git server's CA is not trusted.
      steps:
        - Add a personal access token under User Preferences, or set up OAuth for that Git server. For a private CA, create a ConfigMap beside the CheCluster with the labels `app.kubernetes.io/part-of=che.eclipse.org` and `app.kubernetes.io/component=ca-bundle`.
    - title: The user has reached the limit of running workspaces
      errors:
        eclipse-che/che-dashboard:
          - You are not allowed to start more workspaces
          - You can only have <count> running workspace at a time
      cause: A user may run one workspace at a time by default.
      steps:
        - Stop the other one, or raise `spec.devEnvironments.maxNumberOfRunningWorkspacesPerUser` in the CheCluster. Several at once need ReadWriteMany or per-workspace storage.

- id: guide-keda-scaler
  kind: guide
  role: wrapper
  product: keda
  title: KEDA cannot read the trigger's metric
  url: https://docs.okd.io/latest/nodes/cma/nodes-cma-autoscaling-custom-trigger.html
  errors:
    kedacore/keda:
      - KEDAScalerFailed
      - error getting metric for trigger
      - ScaledObject doesn't have correct triggers specification
      - Failed to ensure HPA is correctly created for ScaledObject
      - ScaledObjectCheckFailed
      - unable to get external metric <name> scaledobject.keda.sh/name
  cause: The trigger's address, metadata or credentials are wrong, so the autoscaler has no value to act on.
  checks:
    - '`oc logs deployment/keda-operator -n openshift-keda` shows the scaler''s error.'
  steps:
    - Correct the trigger or its TriggerAuthentication, which must be in the ScaledObject's namespace.
  cases:
    - title: OpenShift's monitoring refuses KEDA's query
      url: https://docs.okd.io/latest/nodes/cma/nodes-cma-autoscaling-custom-trigger.html
      errors:
        kedacore/keda:
          - prometheus query api returned error. status
      cause: Thanos Querier needs a bearer token that may read metrics, and on port 9092 the namespace too.
      steps:
        - 'Use `https://thanos-querier.openshift-monitoring.svc.cluster.local:9092` with `namespace` and `authModes: bearer`. Refer to a TriggerAuthentication for a service account that may get pods and pods.metrics.k8s.io there.'
    - title: The workload already has an autoscaler
      errors:
        kedacore/keda:
          - is already managed by the hpa
          - is already managed by the ScaledObject
      cause: KEDA makes its own HorizontalPodAutoscaler, and two would fight.
      steps:
        - text: Move the old one's metrics into the ScaledObject as triggers, and its `minReplicas` into `minReplicaCount`, whose default of 0 lets the workload scale to nothing. Then delete the old one.
          hazards: [deletes]

- id: guide-knative-webhook
  kind: guide
  product: serverless
  title: Knative's webhook is not ready
  errors:
    kubernetes/kubernetes:
      - failed calling webhook "<name>.serving.knative.dev"
      - failed calling webhook "<name>.eventing.knative.dev"
      - 'failed calling webhook "<name>.knative.dev": failed to call webhook: Post <url> no endpoints available for service'
      - 'failed calling webhook "<name>.knative.dev": failed to call webhook: Post <url> context deadline exceeded'
  cause: The webhook pod in knative-serving or knative-eventing is starting or crashing, or the API server cannot reach it. In a Service Mesh 2 member namespace, the mesh's network policy blocks it.
  checks:
    - Run `oc get pods,networkpolicy -n knative-serving`, or the same in knative-eventing.
  steps:
    - Wait for the pod or mend it. If the namespace already has network policies, add one that admits the API server to the webhook's port 8443.

- id: guide-acs-image-scan
  kind: guide
  role: wrapper
  product: acs
  title: ACS cannot fetch or scan the image
  errors:
    stackrox/stackrox:
      - image enrichment error
      - error getting metadata for image
  cause: 'Central cannot read the image from its registry: the integration''s credentials or CA are wrong, or only a secured cluster can reach that registry.'
  steps:
    - Test the registry under Platform Configuration > Integrations. For an internal or mirrored registry, turn on delegated scanning, or pass `--cluster` to `roxctl image scan`.
  cases:
    - title: ACS has no integration for the image's registry
      errors:
        stackrox/stackrox:
          - 'no matching image registries found: please add an image integration for'
      cause: Central scans only images of registries that it has an integration for.
      steps:
        - Add an image integration with that exact host and a read-only account.
    - title: ACS's scanner is not ready
      errors:
        stackrox/stackrox:
          - no image scanners are integrated
          - the matcher is not initialized
      cause: Scanner is not running, or is still loading its vulnerability data, which can take an hour after installation. In offline mode it has none until you upload it.
      checks:
        - Run `oc get pods,pvc -n stackrox`, and read the scanner's log.
      steps:
        - Mend the scanner and its database's pod, and wait. Offline, upload the data with `roxctl scanner upload-db`.

- id: guide-acs-central-database
  kind: guide
  product: acs
  title: ACS Central cannot reach its database
  errors:
    stackrox/stackrox:
      - failed to connect to <user> database=central_active
      - central <detail> Timed out trying to open database
  cause: central-db is pending on its volume or resources, has a full volume, or has another password than the secret central-db-password.
  checks:
    - Run `oc get pods,pvc -n stackrox` and `oc logs deployment/central-db -n stackrox`.
  steps:
    - Mend that pod or expand its claim, and Central reconnects. Keep the claim, which holds all policies and history.

- id: guide-grafana-thanos-token
  kind: guide
  title: Connect Grafana to OpenShift's monitoring
  errors:
    grafana/grafana:
      - 401 Unauthorized - There was an error returned querying the Prometheus API
      - 403 Forbidden - There was an error returned querying the Prometheus API
  tasks:
    - connect Grafana to OpenShift monitoring
    - add Thanos Querier as a Grafana data source
    - fix a Grafana data source that gets 401 from Thanos
  cause: Thanos Querier wants a bearer token of an account with the cluster-monitoring-view role. The token has expired, its variable was not filled in, or the account lacks the role.
  steps:
    - Run `oc adm policy add-cluster-role-to-user cluster-monitoring-view -z <grafana-account> -n <namespace>`. Grafana's users can then read all of the cluster's metrics.
    - Create a Secret of type kubernetes.io/service-account-token for that account, and pass its token to the data source's Authorization header through `valuesFrom`. Use `https://thanos-querier.openshift-monitoring.svc.cluster.local:9091`.

- id: guide-grafana-no-instance
  kind: guide
  title: The Grafana dashboard or data source selects no Grafana instance
  errors:
    grafana/grafana-operator:
      - Instances could not be fetched, reconciliation will be retried
      - None of the available Grafana instances matched the selector
      - NoMatchingInstance
  cause: '`instanceSelector` matches no Grafana resource''s labels, that Grafana is not ready, or it is in another namespace.'
  checks:
    - Run `oc get grafanas -A --show-labels`.
  steps:
    - 'Give the Grafana resource the selector''s labels. From another namespace, set `allowCrossNamespaceImport: true` on the dashboard or data source.'
