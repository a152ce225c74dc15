- id: ConsoleAvailableUpdatesNull
  kind: update-risk
  title: The console's Cluster Settings page breaks when no updates are available and Upgradeable is False
  url: https://issues.redhat.com/browse/CONSOLE-3428
  aliases: [OCPBUGS-6053]
  component: console
  condition: the ClusterVersion has `availableUpdates` null and `Upgradeable=False`
  impact: The Cluster Settings page shows an error.
  cause:
    text: A regression left the console unable to handle a null `status.availableUpdates`.
    source: summary of the release notes
  checks:
    - text: Run `oc adm upgrade`, and look for Upgradeable=False together with no available updates.
      inferred: true
  steps:
    - text: Use `oc adm upgrade` instead of the page, or resolve what makes Upgradeable False.
  affected: [4.12.1, 4.13.0-ec.2]
  fixes: [4.13.0 RHSA-2023:1326]
  unflagged: [4.12.2 RHSA-2023:0569]

- id: ConsoleEnabledTargetDownAlert
  kind: update-risk
  title: The TargetDown alert fires for the console's metrics
  url: https://issues.redhat.com/browse/CONSOLE-4632
  aliases: [OCPBUGS-56148, OCPBUGS-57180, OCPBUGS-57181, OCPBUGS-57182]
  component: console
  condition: the cluster has the Console capability enabled
  impact: Scrapes of the console's metrics get a 401, and the TargetDown alert fires for it.
  cause:
    text: >-
      The console's `/metrics` endpoint misreads the bearer token in the Authorization header, so its TokenReview
      fails.
    source: summary of the release notes
  checks:
    - text: >-
        In the console, see whether the alert is for the console's own metrics target, and whether that target's error
        is a 401.
      inferred: true
  steps:
    - text: Silence TargetDown for that target alone until you update.
      inferred: true
  affected: [4.17.29 to 4.17.34, 4.18.12 to 4.18.17, 4.19.0]
  fixes: [4.17.35 RHSA-2025:10294, 4.18.18 RHSA-2025:9269, 4.19.1 RHSA-2025:9278, 4.20.0 RHSA-2025:9562]

- id: ConsoleCrashOnMissingPlugin
  kind: update-risk
  title: The web console may crash-loop when its configuration names a plugin that does not exist
  url: https://issues.redhat.com/browse/CONSOLE-4762
  component: console
  condition: the Console Operator's configuration lists a plugin that has no ConsolePlugin resource
  impact: The console's pods may crash again and again after the update.
  checks:
    - text: >-
        Compare `oc get console.operator.openshift.io cluster -o jsonpath='{.spec.plugins}'` with `oc get
        consoleplugins`.
      inferred: true
  steps:
    - text: Take the missing plugins out of `spec.plugins` with `oc edit console.operator.openshift.io cluster`.
      inferred: true
  affected: [4.19.7 to 4.19.13]
  unflagged: [4.19.14 RHBA-2025:16693]

- id: ConsoleImplicitlyEnabled
  kind: update-risk
  title: Updating to early 4.14 enables the Console capability for good on clusters that had it disabled
  url: https://issues.redhat.com/browse/OTA-1031
  component: cluster-version-operator
  condition: the cluster updates from 4.13 or an early 4.14 prerelease with the Console capability disabled
  impact: The Console capability is enabled implicitly, and a capability can never be disabled again.
  checks:
    - text: >-
        Look for Console in `oc get clusterversion version -o jsonpath='{.status.capabilities.enabledCapabilities}'`.
      inferred: true
  affected: [4.14.0-rc.2 to 4.14.0-rc.7, 4.14.0 to 4.14.1]
  unflagged: [4.14.2 RHSA-2023:6837]

- id: ControlPlaneStatusGreyIcon
  kind: update-risk
  title: The console's control plane status stays grey although the cluster is healthy
  url: https://redhat.atlassian.net/browse/CONSOLE-5337
  component: console
  condition: the cluster is standalone, not hosted
  impact: The status indicator never turns green, even with healthy cluster operators.
  checks:
    - text: Get the true state from `oc get clusteroperators`.
      inferred: true
  affected: [4.20.23 to 4.20.24]
  unflagged: [4.20.25 RHSA-2026:25194]

- id: AlertmanagerV1NotSupported
  kind: update-risk
  title: >-
    The update to 4.19 fails on the Cluster Monitoring Operator if its configuration still uses Alertmanager API v1
  url: https://issues.redhat.com/browse/MON-4270
  component: cluster-monitoring-operator
  condition: >-
    the cluster is updating from 4.18, and `cluster-monitoring-config` or `user-workload-monitoring-config` gives an
    Alertmanager the API version v1
  impact: The update fails at the Cluster Monitoring Operator. Updates from 4.18.16 to 4.18.18 are flagged.
  cause:
    text: 4.19 has Prometheus 3, which does not support version v1 of the Alertmanager API.
    source: summary of the release note on OCPBUGS-56251
  checks:
    - text: >-
        Look for an Alertmanager with `apiVersion: v1` in `oc get configmap cluster-monitoring-config -n
        openshift-monitoring -o jsonpath='{.data}'` and `oc get configmap user-workload-monitoring-config -n
        openshift-user-workload-monitoring -o jsonpath='{.data}'`.
      inferred: true
  steps:
    - text: Change that Alertmanager's `apiVersion` to `v2` before updating.
      inferred: true
  affected: [4.19.0 to 4.19.3]
  unflagged: [4.19.4 RHSA-2025:10771]

- id: CMOSuddenStrictConfigValidation
  kind: update-risk
  title: >-
    Stricter validation of its config maps can degrade the Cluster Monitoring Operator during an update to a 4.18
    prerelease
  url: https://issues.redhat.com/browse/OCPBUGS-42671
  component: cluster-monitoring-operator
  condition: >-
    the cluster is updating, and `cluster-monitoring-config` or `user-workload-monitoring-config` has unknown or
    duplicated fields
  impact: The Cluster Monitoring Operator may go Degraded and Unavailable.
  cause:
    text: The operator now rejects unknown and duplicated fields, which it used to let pass.
    source: summary of the release notes
  checks:
    - text: Read the message of `oc get clusteroperator monitoring`.
      inferred: true
  steps:
    - text: Correct the config map as the operator's error message says.
  affected: [4.18.0-ec.3 to 4.18.0-ec.4, 4.18.0-rc.0 to 4.18.0-rc.1]
  fixes: [4.18.1 RHEA-2024:6122]

- id: KubeStateMetricsTimezonePanic
  kind: update-risk
  title: kube-state-metrics crash-loops when a CronJob sets a time zone
  url: https://redhat.atlassian.net/browse/MON-4619
  component: kube-state-metrics
  condition: a CronJob sets `.spec.timeZone`
  impact: Monitoring breaks, and an update may stall.
  cause: The kube-state-metrics image has no time zone data.
  checks:
    - text: >-
        Run `oc get cronjobs -A -o
        custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,ZONE:.spec.timeZone`.
      inferred: true
  steps:
    - text: Take `timeZone` out of those CronJobs, and shift their schedules to make up for it.
      inferred: true
  affected: [4.20.29 to 4.20.31, 4.21.24 to 4.21.26, 4.22.0 to 4.22.7]
  unflagged: [4.20.32 RHSA-2026:48676, 4.21.27 RHSA-2026:48670, 4.22.8 RHSA-2026:48693]
