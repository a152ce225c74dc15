- id: guide-how-update-cluster
  kind: guide
  title: Update the cluster
  url: https://docs.okd.io/latest/updating/updating_a_cluster/updating-cluster-cli.html
  component: cluster-version-operator
  tasks:
    - update the cluster
    - upgrade OpenShift
    - upgrade the cluster from the CLI
    - change the update channel
    - upgrade to the next minor version
  cause: An update changes the operators first, and then drains and reboots every node in turn. It goes one minor release at a time and cannot be rolled back.
  checks:
    - Run `oc get co,mcp,nodes` and `oc get pdb -A`. Mend anything degraded, paused or NotReady, and budgets that allow no disruption.
    - Run `oc adm upgrade` and read any Upgradeable=False. Check that installed operators support the target.
  steps:
    - Back up etcd. For a minor update, run `oc adm upgrade channel stable-<4.y>`, which starts nothing.
    - text: Run `oc adm upgrade --to=<version>` with a recommended version, and never `--force`. Every node reboots.
      hazards: [restarts]
    - Follow it with `oc adm upgrade` and `oc get co,mcp`.

- id: guide-how-control-plane-only-update
  kind: guide
  title: Update from one EUS release to the next with one worker reboot
  url: https://docs.okd.io/latest/updating/updating_a_cluster/control-plane-only-update.html
  component: cluster-version-operator
  tasks:
    - do a control plane only update
    - do an EUS to EUS upgrade
    - upgrade two minor versions with one worker reboot
    - skip a minor version
  cause: Between even-numbered releases, the control plane passes through the odd release while the workers stay paused, so they reboot only once. Keep the pause short, for paused workers get no fixes.
  checks:
    - Run `oc get co,mcp` and see that all are healthy and updated. Check that each installed operator has a version for all three releases.
  steps:
    - Back up etcd and run `oc adm upgrade channel eus-<4.y+2>`. Pause every pool but master with `oc patch mcp/<pool> --type=merge -p '{"spec":{"paused":true}}'`.
    - text: Run `oc adm upgrade --to=<4.y+1.z>` and wait until it completes. Update operators as they require, then do the same for 4.y+2. The control plane nodes reboot each time, and there is no rollback.
      hazards: [restarts]
    - text: Unpause each pool with `oc patch mcp/<pool> --type=merge -p '{"spec":{"paused":false}}'`. The workers drain and reboot in turn.
      hazards: [restarts]

- id: guide-how-cancel-update
  kind: guide
  title: Cancel or roll back an update
  url: https://docs.okd.io/latest/updating/understanding_updates/intro-to-updates.html
  component: cluster-version-operator
  tasks:
    - cancel an upgrade
    - roll back a cluster upgrade
    - downgrade OpenShift
    - stop an update in progress
  cause: An update can be withdrawn only before the cluster has accepted the release. After that the only supported way is forward, and restoring etcd is no way to roll back.
  checks:
    - Run `oc adm upgrade`. ReleaseAccepted=False means that nothing has changed yet.
  steps:
    - If it was not accepted, run `oc adm upgrade --clear`.
    - If it is under way, you can spare the remaining workers for now with `oc patch mcp/worker --type=merge -p '{"spec":{"paused":true}}'`. Do not pause the master pool.
    - Mend the operator that holds it up, or collect `oc adm must-gather` for Red Hat support.

- id: guide-how-speed-up-node-updates
  kind: guide
  title: Update several workers at a time
  url: https://docs.okd.io/latest/updating/understanding_updates/understanding-openshift-update-duration.html
  component: machine-config-operator
  tasks:
    - speed up a cluster upgrade
    - update more than one worker at a time
    - change maxUnavailable of a machine config pool
  cause: A pool updates one node at a time by default, and counts cordoned and NotReady nodes against that limit.
  checks:
    - Run `oc adm top nodes` and `oc get pdb -A`, and see that the rest can carry the pods of several nodes.
  steps:
    - text: Run `oc patch mcp/worker --type=merge -p '{"spec":{"maxUnavailable":<count>}}'`. That many nodes then drain and reboot together. Keep the master pool, and pools with storage nodes or all your routers, at 1.
      hazards: [restarts]

- id: guide-how-reinstall-operator
  kind: guide
  title: Reinstall an operator
  url: https://docs.okd.io/latest/operators/admin/olm-troubleshooting-operator-issues.html
  component: olm
  tasks:
    - reinstall an operator
    - recreate an operator's subscription
    - fix an operator stuck in Pending or Replacing
    - retry a failed operator install
  cause: Deleting a Subscription and its CSV removes only the operator's own deployment and roles. Its CRDs, custom resources and workloads stay. For ODF and Virtualization, whose operators depend on each other, ask Red Hat support first.
  checks:
    - Run `oc get subscriptions.operators.coreos.com,csv,installplan -n <namespace>` and note the installed version and channel. See in `oc get packagemanifest <package> -n openshift-marketplace -o yaml` that the catalog still has that version.
  steps:
    - Save `oc get subscriptions.operators.coreos.com <name> -n <namespace> -o yaml`, and remove its status, uid, resourceVersion and old startingCSV.
    - text: Run `oc delete subscriptions.operators.coreos.com <name> -n <namespace>` and `oc delete csv <csv> -n <namespace>`. The operator and its webhooks stop. Leave its CRDs and namespace alone. For ODF or Virtualization, ask Red Hat support first.
      hazards: [deletes, restarts]
    - text: 'Apply the saved subscription. It installs the channel''s newest version, so to keep yours, set `startingCSV` to it and `installPlanApproval: Manual`, and approve the plan.'
      hazards: [restarts]

- id: guide-how-uninstall-operator
  kind: guide
  title: Uninstall an operator
  url: https://docs.okd.io/latest/operators/admin/olm-deleting-operators-from-cluster.html
  component: olm
  tasks:
    - uninstall an operator
    - remove an operator from the cluster
    - delete an operator completely
  cause: OLM removes the operator but not what it created. Use the product's own procedure if it has one.
  checks:
    - Run `oc get csv <csv> -n <namespace> -o jsonpath='{.spec.customresourcedefinitions.owned[*].name}'`, and list the objects of each kind in all namespaces.
  steps:
    - text: If its workloads and their data should go too, delete its custom resources first, while the operator can still run their finalizers.
      hazards: [deletes]
    - text: Run `oc delete subscriptions.operators.coreos.com <name> -n <namespace>` and `oc delete csv <csv> -n <namespace>`.
      hazards: [deletes]
    - text: Remove a CRD only if it has no objects left and no other operator uses it, for deleting it deletes them in every namespace.
      hazards: [deletes]

- id: guide-how-pin-operator
  kind: guide
  title: Install an operator at one version, or upgrade it by hand
  url: https://docs.okd.io/latest/operators/admin/olm-adding-operators-to-cluster.html
  component: olm
  tasks:
    - install a specific operator version
    - pin an operator version
    - stop an operator from upgrading automatically
    - approve an install plan
    - change an operator's channel
    - install an operator from the CLI
  cause: A Subscription with manual approval stays at its version until you approve a plan. That holds for every operator in its namespace. OLM cannot downgrade.
  checks:
    - Run `oc get packagemanifest <package> -n openshift-marketplace -o yaml` for its channels, versions and install modes.
  steps:
    - 'Create a namespace with one OperatorGroup, and a Subscription with the `name`, `channel`, `source`, `sourceNamespace`, `installPlanApproval: Manual` and, for an older version, `startingCSV`. For an installed operator, edit those fields.'
    - text: Read the plan in `oc get installplan -n <namespace>`, and run `oc patch installplan <name> -n <namespace> --type=merge -p '{"spec":{"approved":true}}'`. Every operator in it is installed or upgraded.
      hazards: [restarts]

- id: guide-how-enable-user-workload-monitoring
  kind: guide
  title: Monitor your own applications
  component: monitoring
  tasks:
    - enable user workload monitoring
    - scrape my application's metrics
    - enable monitoring for user-defined projects
    - create a ServiceMonitor
  cause: A second Prometheus scrapes the ServiceMonitors and PodMonitors in user projects. It skips namespaces that have the label openshift.io/cluster-monitoring=true.
  checks:
    - Run `oc get configmap cluster-monitoring-config -n openshift-monitoring -o yaml`, and keep what it holds.
  steps:
    - 'Add `enableUserWorkload: true` to its config.yaml, creating the config map if need be. Wait for the pods in openshift-user-workload-monitoring.'
    - In the application's namespace, create a ServiceMonitor whose `selector` matches the Service's labels and whose `port` is the name of the Service's port. Look for it under Observe, Targets.

- id: guide-how-configure-prometheus-storage
  kind: guide
  title: Set Prometheus' storage and retention
  component: monitoring
  tasks:
    - configure persistent storage for Prometheus
    - change the Prometheus retention
    - keep metrics for longer
    - resize the Prometheus volume
  cause: By default Prometheus keeps 15 days in an emptyDir. It needs block storage, one volume for each of its two replicas.
  checks:
    - Run `oc get pvc -n openshift-monitoring` and `oc get storageclass`.
  steps:
    - text: In cluster-monitoring-config in openshift-monitoring, set `retention`, a `retentionSize` of about 80% of the volume, and `volumeClaimTemplate` under `prometheusK8s`. The pods restart. History in an emptyDir, or beyond the new retention, is lost.
      hazards: [deletes, restarts]
    - To enlarge existing volumes, raise each claim's size with `oc edit pvc <name> -n openshift-monitoring`, and then the template's to match.

- id: guide-how-configure-alert-receivers
  kind: guide
  title: Send alerts to Slack, email or PagerDuty
  url: https://docs.okd.io/latest/post_installation_configuration/configuring-alert-notifications.html
  component: alertmanager
  tasks:
    - configure Alertmanager receivers
    - send alerts to Slack
    - send alerts by email
    - set up alert notifications
    - edit the Alertmanager configuration
  cause: The platform's routes and receivers are in the secret alertmanager-main. The console edits it under Administration, Cluster Settings, Configuration, Alertmanager.
  checks:
    - See that pods in openshift-monitoring can reach the receiver, through the proxy if there is one.
  steps:
    - text: In an empty directory, since an old local copy is not overwritten, run `oc extract secret/alertmanager-main -n openshift-monitoring --keys=alertmanager.yaml`, and keep a private copy.
      hazards: [prints-secret]
    - Add the receiver and a route to it, keep the Watchdog route, and test the file with `amtool check-config alertmanager.yaml`.
    - Run `oc set data secret/alertmanager-main -n openshift-monitoring --from-file=alertmanager.yaml`. It is reloaded without a restart.

- id: guide-how-silence-alert
  kind: guide
  title: Silence an alert
  component: alertmanager
  tasks:
    - silence an alert
    - mute an alert during maintenance
    - disable a platform alert
  cause: A silence stops notifications for a time, while the alert still fires. The platform's own rules cannot be edited, for their operators restore them.
  checks:
    - Note the alert's labels under Observe, Alerting, so that the silence is no wider than needed.
  steps:
    - Choose Silence alert there, and give a duration and a comment. Without persistent storage for Alertmanager, silences are lost if all its pods restart together.
    - To mute it for good, route it to a receiver with no integration, or drop it with an AlertRelabelConfig in openshift-monitoring (4.14 and later).
