- id: guide-quota-exceeded
  kind: guide
  title: The project's resource quota is used up
  url: https://docs.okd.io/latest/applications/quotas/quotas-setting-per-project.html
  errors:
    kubernetes/kubernetes:
      - 'is forbidden: exceeded quota: <quota>'
      - 'exceeded quota: <quota>, requested: <amount>, used: <amount>, limited: <amount>'
      - 'forbidden: exceeded quota: <quota>, requested:'
    openshift/cluster-monitoring-operator:
      - KubeQuotaExceeded
      - KubeQuotaFullyUsed
  cause: The new object would take the project over a ResourceQuota or ClusterResourceQuota. Quota counts requests and limits, not real use, and a rolling update needs room for its extra pods.
  checks:
    - '`oc describe quota -n <namespace>` and `oc describe appliedclusterresourcequota -n <namespace>` compare Used with Hard.'
  steps:
    - text: 'Lower oversized requests or limits: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=cpu=<cpu>,memory=<memory>`. Or scale down what is idle.'
      hazards: [restarts]
    - 'If only rollouts fail, set `maxSurge: 0` and `maxUnavailable: 1` in the strategy. A single replica is then down during each rollout.'
    - 'Have a cluster admin raise the quota: `oc edit resourcequota <quota> -n <namespace>`.'
  cases:
    - title: The project's storage quota is used up
      when: ['requested: requests.storage', 'requested: persistentvolumeclaims', storageclass.storage.k8s.io/requests.storage]
      cause: The new or enlarged claim would take the project over its quota for storage or for the number of claims. Claims count even when no pod uses them, and a StatefulSet leaves its own behind.
      checks:
        - '`oc describe quota -n <namespace>` compares Used with Hard; `oc describe pvc -n <namespace>` shows each claim''s size and "Used By".'
      steps:
        - Request less, or have a cluster admin raise it with `oc edit resourcequota <quota> -n <namespace>`.
        - text: Delete a claim only once its owner confirms that the data is unwanted. The volume is usually destroyed with it.
          hazards: [deletes]
    - title: The project has as many objects of that kind as its quota allows
      when: ['requested: pods=1', 'requested: count', 'requested: secrets', 'requested: configmaps', 'requested: services', 'requested: replicationcontrollers']
      cause: A quota caps the number of these objects. Old Helm revisions, finished jobs and pipeline runs, and old replica sets often fill it.
      checks:
        - '`oc describe quota -n <namespace>` shows which count is at its limit.'
      steps:
        - text: 'Remove what is finished with, and keep less history: `--history-max` in Helm, `revisionHistoryLimit`, or `ttlSecondsAfterFinished` on jobs.'
          hazards: [deletes]
        - Or have a cluster admin raise it with `oc edit resourcequota <quota> -n <namespace>`.

- id: guide-quota-must-specify
  kind: guide
  title: A quota requires requests or limits that the pod does not set
  url: https://docs.okd.io/latest/applications/quotas/quotas-setting-per-project.html
  errors:
    kubernetes/kubernetes:
      - 'failed quota: <quota>: must specify'
      - must specify limits.cpu,limits.memory
      - 'must specify limits.cpu for: <container>'
  cause: Where a quota covers CPU or memory, every container must state that request or limit, including init containers, sidecars, and build and deployer pods. No LimitRange supplies a default here.
  checks:
    - '`oc describe quota,limitrange -n <namespace>` shows what the quota tracks and whether there are defaults.'
  steps:
    - text: 'Set them on each container that lacks them: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=cpu=100m,memory=256Mi --limits=cpu=500m,memory=512Mi`, with sizes that suit the application. A BuildConfig takes them in `spec.resources`. Without `-c`, the command overwrites every container''s values.'
      hazards: [restarts]
    - Or have an admin add a LimitRange with `default` and `defaultRequest`, which also covers injected containers. Every container in the project without a limit gets that one when next created, and is killed if it needs more memory.

- id: guide-limit-range
  kind: guide
  title: The pod or claim is outside the project's LimitRange
  url: https://docs.okd.io/latest/nodes/clusters/nodes-cluster-limit-ranges.html
  errors:
    kubernetes/kubernetes:
      - maximum <resource> usage per Container is <max>, but limit is
      - minimum <resource> usage per Container is <min>, but request is
      - maximum <resource> usage per Pod is
      - minimum <resource> usage per Pod is
      - max limit to request ratio per <kind> is <ratio>, but provided ratio is
      - storage usage per PersistentVolumeClaim is <size>, but request is
  cause: A LimitRange sets the minimum, maximum or limit-to-request ratio for each container, pod or claim, and this one is outside it. Pod bounds count all containers together.
  checks:
    - '`oc describe limitrange -n <namespace>` shows the bounds and defaults.'
  steps:
    - text: 'Bring the values within the bounds: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=<resource>=<value> --limits=<resource>=<value>`. For a claim, change the size in its manifest.'
      hazards: [restarts]
    - If the workload needs more, have an admin run `oc edit limitrange <name> -n <namespace>`.

- id: guide-request-above-limit
  kind: guide
  title: A container's request is higher than its limit
  url: https://docs.okd.io/latest/nodes/clusters/nodes-cluster-limit-ranges.html
  errors:
    kubernetes/kubernetes:
      - must be less than or equal to memory limit
      - must be less than or equal to cpu limit
  cause: 'The request exceeds the limit. If you set no limit, a LimitRange added its default one. Check the units too: `m` is a thousandth and `Mi` a mebibyte.'
  checks:
    - '`oc describe limitrange -n <namespace>` shows the default limit.'
  steps:
    - text: 'Set both explicitly, the limit at least as high as the request: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=<resource>=<value> --limits=<resource>=<value>`.'
      hazards: [restarts]

- id: guide-quota-status-unknown
  kind: guide
  title: Requests are refused because a quota's usage has not been computed
  url: https://docs.okd.io/latest/applications/quotas/quotas-setting-per-project.html
  errors:
    kubernetes/kubernetes:
      - 'status unknown for quota: <quota>'
  cause: The quota controller has not yet filled in this quota's usage. That is normal for a moment after it is created. If it lasts, the quota names a resource that does not exist, or an unavailable API service stalls the controller.
  checks:
    - '`oc get resourcequota -n <namespace> -o yaml` shows entries of `spec.hard` that `status.used` lacks; `oc get apiservice | grep False` shows broken APIs.'
  steps:
    - Retry after a minute. Then correct the resource's name in the quota, or mend the API service.
