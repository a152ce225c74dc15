- id: guide-helm-operation-in-progress
  kind: guide
  title: A Helm release is stuck pending after an interrupted run
  url: https://helm.sh/docs/helm/helm_rollback/
  errors:
    helm/helm:
      - another operation (install/upgrade/rollback) is in progress
  cause: An earlier helm run was killed or timed out, and left its revision as pending-install, pending-upgrade or pending-rollback.
  checks:
    - '`helm history <release> -n <namespace>` shows each revision''s status. Make sure that no other job is still deploying it.'
  steps:
    - text: 'Once no other run is deploying it, return to the last deployed revision: `helm rollback <release> <revision> -n <namespace>`, then upgrade again. A rollback deletes what later revisions added, PVCs included, and undoes no database migration.'
      hazards: [deletes, restarts]
    - text: 'If it never deployed: `helm uninstall <release> -n <namespace>`, then install again. That deletes its resources, including any PVCs that the chart made.'
      hazards: [deletes]
  cases:
    - title: A Helm release of that name exists already
      errors:
        helm/helm:
          - cannot re-use a name that is still in use
          - cannot reuse a name that is still in use
      cause: '`helm install` was run for a release that exists in this namespace, perhaps as failed.'
      checks:
        - '`helm history <release> -n <namespace>` shows its revisions.'
      steps:
        - text: If that release is yours, use `helm upgrade --install <release> <chart> -n <namespace>` with all your usual values, which replace its present ones. Otherwise choose another name.
          hazards: [restarts]
    - title: A Helm release has no deployed revision to upgrade from
      errors:
        helm/helm:
          - 'UPGRADE FAILED: <name> has no deployed releases'
          - 'Error: <name> has no deployed releases'
      cause: The first install never succeeded, the release is stuck uninstalling, or you are in the wrong namespace.
      checks:
        - '`helm history <release> -n <namespace>` shows each revision''s status.'
      steps:
        - text: 'If an earlier revision worked: `helm rollback <release> <revision> -n <namespace>`. That deletes what later revisions added, PVCs included.'
          hazards: [deletes, restarts]
        - text: If none did, see that none of its pods or claims is in use, since the history can be incomplete. Only then run `helm uninstall <release> -n <namespace>` and install again. That deletes its resources, including any PVCs that the chart made.
          hazards: [deletes]

- id: guide-helm-ownership
  kind: guide
  title: Helm will not take over an existing resource
  errors:
    helm/helm:
      - 'exists and cannot be imported into the current release: invalid ownership metadata'
      - rendered manifests contain a resource that already exists
  cause: The chart renders an object that already exists and was made by hand, by OpenShift or by another release.
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o jsonpath=''{.metadata.annotations}''` shows any `meta.helm.sh/release-name`.'
  steps:
    - If something else owns it, rename it or turn it off in the chart's values.
    - text: 'Otherwise adopt it: `oc label <kind>/<name> -n <namespace> app.kubernetes.io/managed-by=Helm --overwrite` and `oc annotate <kind>/<name> -n <namespace> meta.helm.sh/release-name=<release> meta.helm.sh/release-namespace=<namespace> --overwrite`. Helm will then overwrite it, and delete it on uninstall. Do not adopt a CRD, namespace or claim: its objects or data would go with it.'
      hazards: [deletes]

- id: guide-helm-timeout
  kind: guide
  role: wrapper
  title: Helm timed out waiting for the release's pods
  url: https://helm.sh/docs/intro/using_helm/
  errors:
    helm/helm:
      - 'INSTALLATION FAILED: context deadline exceeded'
      - 'UPGRADE FAILED: context deadline exceeded'
      - 'INSTALLATION FAILED: timed out waiting for the condition'
      - 'UPGRADE FAILED: timed out waiting for the condition'
      - has been rolled back due to atomic being set
      - has been uninstalled due to atomic being set
      - has been rolled back due to rollback-on-failure being set
      - has been uninstalled due to rollback-on-failure being set
  cause: With `--wait` or `--atomic`, Helm gives resources five minutes to become ready, and some did not. On OpenShift, a chart's fixed `runAsUser` or `fsGroup` often keeps its pods from being created at all.
  checks:
    - '`oc get pods,pvc -n <namespace>` and `oc get events -n <namespace> --sort-by=.lastTimestamp` show what was waiting. Look for FailedCreate.'
  steps:
    - Mend what the events report, or paste one for a specific guide. If it is only slow, add `--timeout 15m`.
  cases:
    - title: A Helm hook's job failed or never finished
      url: https://helm.sh/docs/topics/charts_hooks/
      errors:
        helm/helm:
          - 'failed pre-install: <detail> timed out waiting for the condition'
          - 'failed post-install: <detail> timed out waiting for the condition'
          - pre-upgrade hooks failed
          - post-upgrade hooks failed
          - 'failed pre-install: <detail> job <name> failed: BackoffLimitExceeded'
          - 'failed post-install: <detail> job <name> failed: BackoffLimitExceeded'
      cause: The chart runs a Job as a hook, and it did not succeed. On OpenShift its pod is often refused by the SCC for a fixed UID, since hooks have their own securityContext and service account.
      checks:
        - '`oc get jobs -n <namespace>`, then `oc describe job <name> -n <namespace>` and `oc logs job/<name> -n <namespace>`, show why.'
      steps:
        - Mend that error, or unset the hook's `runAsUser` and `fsGroup` in the values, and run Helm again. `--no-hooks` also skips any migration that the hook performs.

- id: guide-helm-template-error
  kind: guide
  title: A Helm chart does not render with these values
  url: https://helm.sh/docs/chart_template_guide/debugging/
  errors:
    helm/helm:
      - executing "<template>" at <value> nil pointer evaluating interface
      - YAML parse error on <template> error converting YAML to JSON
      - values don't meet the specifications of the schema(s) in the following chart(s)
      - execution error at (<template>.yaml
      - 'error calling include: template: no template <name> associated with template'
  cause: A value that the template needs is missing, misspelled or of the wrong type, or a block is indented wrongly. After a chart upgrade, `--reuse-values` causes this by leaving out the new chart's defaults.
  checks:
    - '`helm template <release> <chart> -f <values> --debug` shows the line; `helm show values <chart>` shows the expected keys.'
  steps:
    - Set the value that the message names, at the right level. On upgrades, pass your values file, or use `--reset-then-reuse-values` (Helm 3.14 or later).

- id: guide-helm-chart-not-found
  kind: guide
  title: Helm cannot fetch the chart or its dependencies
  url: https://helm.sh/docs/helm/helm_repo/
  errors:
    helm/helm:
      - is not a valid chart repository or cannot be reached
      - found in Chart.yaml, but missing in charts/ directory
      - no cached repo found. (try 'helm repo update')
      - not found in <repo> index. (try 'helm repo update')
      - 'Error: no repository definition for'
  cause: The repository is not added or its index is stale, the address has no index.yaml, or the chart's dependencies were never downloaded. OCI registries are not added as repositories.
  checks:
    - '`helm repo list` and `helm search repo <chart> --versions` show what Helm knows.'
  steps:
    - Run `helm repo add <repo> <url>` and `helm repo update`, then `helm dependency build <chart>` for a local chart.
    - For an OCI registry, run `helm registry login <host>` and install from `oci://<host>/<path>`.

- id: guide-helm-kube-version
  kind: guide
  title: The chart's kubeVersion rejects this cluster
  url: https://helm.sh/docs/topics/charts/
  errors:
    helm/helm:
      - 'chart requires kubeVersion: <range> which is incompatible with Kubernetes'
  cause: The cluster's Kubernetes version is outside the range in Chart.yaml. `helm template` does not ask the cluster, and assumes a built-in version.
  checks:
    - '`oc version` shows the Kubernetes version; `helm show chart <chart>` shows the range.'
  steps:
    - Choose a chart version that covers it. With `helm template`, pass `--kube-version <version>`.
