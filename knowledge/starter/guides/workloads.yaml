- id: guide-probe-refused
  kind: guide
  title: A health probe finds nothing listening, or gets an error status
  url: https://docs.openshift.com/container-platform/4.21/applications/application-health.html
  errors:
    - 'probe failed: <request> connect: connection refused'
    - 'probe failed: HTTP probe failed with statuscode: <code>'
    - 'failed liveness probe, will be restarted'
    - 'failed startup probe, will be restarted'
  cause: The application is still starting, listens on another port or only on 127.0.0.1, or reports itself unhealthy (5xx), often for a dependency. A 401, 403 or 404 means a wrong probe path. Failed liveness and startup probes restart the container; a failed readiness probe takes it out of the Service.
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows each probe''s port, path and timing.'
    - '`oc logs <pod> -n <namespace>`, with `--previous` after a restart, shows when and where it listens, or why it is unhealthy.'
  steps:
    - Mend what the log reports, make the application listen on 0.0.0.0, and match the probe's port, path and scheme to it.
    - text: 'If it only starts slowly, add a startup probe: `oc set probe deployment/<name> -n <namespace> --startup --get-url=http://:<port>/<path> --period-seconds=10 --failure-threshold=30`.'
      hazards: [restarts]

- id: guide-probe-timeout
  kind: guide
  title: A health probe times out
  url: https://docs.openshift.com/container-platform/4.21/applications/application-health.html
  errors:
    - 'probe failed: <request> context deadline exceeded'
    - 'probe failed: <request> (Client.Timeout exceeded while awaiting headers)'
    - 'probe failed: command timed out'
    - 'probe failed: <request> i/o timeout'
  cause: The container did not answer within timeoutSeconds, which is 1 by default. It is overloaded, throttled by its CPU limit or paused for garbage collection, or the check waits on a dependency. If many pods on one node fail together, suspect the node.
  checks:
    - '`oc adm top pod <pod> -n <namespace> --containers` shows use near the CPU limit.'
    - '`oc get events -A --field-selector reason=Unhealthy -o wide` shows whether failures share a node.'
  steps:
    - text: 'Allow more time: `oc set probe deployment/<name> -n <namespace> --liveness --timeout-seconds=5 --failure-threshold=5`, or `--readiness` for that probe.'
      hazards: [restarts]
    - Raise the CPU request and limit if it is throttled, and keep the liveness check free of calls to other services.

- id: guide-oom-killed
  kind: guide
  title: The container was killed for running out of memory
  url: https://docs.openshift.com/container-platform/4.21/nodes/clusters/nodes-cluster-resource-configure.html
  errors:
    - 'Reason: OOMKilled'
    - 'OOMKilled <detail> Exit Code: 137'
    - 'Memory cgroup out of memory: Kill'
    - 'container init was OOM-killed (memory limit too low?)'
  cause: The container reached its memory limit, which may be a LimitRange default, and the kernel killed it (exit code 137). The limit is too low, a heap is sized beyond it, or the program leaks. Less often the whole node ran out.
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows Last State and the memory limit.'
    - '`oc adm top pod <pod> -n <namespace> --containers`, repeated, shows whether use levels off or keeps growing.'
  steps:
    - text: 'Raise the memory limit: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=memory=<size> --limits=memory=<size>`. For an operator''s pod, set it in the custom resource or Subscription.'
      hazards: [restarts]
    - Keep the heap well under the limit (`-XX:MaxRAMPercentage` for Java, `--max-old-space-size` for Node.js). If use grows without end, a higher limit only delays the kill.

- id: guide-evicted-ephemeral-storage
  kind: guide
  title: The pod was evicted for ephemeral storage
  url: https://docs.openshift.com/container-platform/4.21/storage/understanding-ephemeral-storage.html
  errors:
    - 'The node was low on resource: ephemeral-storage'
    - 'Pod ephemeral local storage usage exceeds the total limit of containers'
    - 'exceeded its local ephemeral storage limit'
    - 'Usage of EmptyDir volume "<name>" exceeds the limit'
  cause: Logs, emptyDir volumes and files written inside containers use the node's disk. The pod passed its own limit, or the node's disk ran low and the kubelet evicted the pods furthest above their requests.
  checks:
    - '`oc describe pod <pod> -n <namespace>` names the container and its usage.'
    - '`oc debug node/<node> -- chroot /host df -h /var` shows how full the node is.'
  steps:
    - Write less, or move the data to a PVC. Set an `ephemeral-storage` request and limit that fit real use; enlarge the node's disk if it is always near full.
    - text: Evicted pods are only records. `oc delete pods -n <namespace> --field-selector=status.phase=Failed` removes all failed pods there, with their logs.
      hazards: [deletes]

- id: guide-evicted-memory
  kind: guide
  title: The pod was evicted because its node ran low on memory
  url: https://docs.openshift.com/container-platform/4.21/nodes/clusters/nodes-cluster-overcommit.html
  errors:
    - 'The node was low on resource: memory'
  cause: 'The node is overcommitted: pods use more memory than they request. The kubelet first evicts those above their request, so pods without one go early.'
  checks:
    - '`oc adm top pods -A --sort-by=memory` shows the heavy users; `oc describe node <node>` shows their requests.'
  steps:
    - text: 'Set requests near real use, and limits on the heavy pods: `oc set resources deployment/<name> -n <namespace> --requests=memory=<size> --limits=memory=<size>`.'
      hazards: [restarts]
    - Add workers or memory if honest requests no longer fit.

- id: guide-missing-configmap-secret
  kind: guide
  title: The pod refers to a ConfigMap, Secret or key that does not exist
  url: https://docs.openshift.com/container-platform/4.21/nodes/pods/nodes-pods-secrets.html
  errors:
    - 'MountVolume.SetUp failed for volume "<volume>" : secret "<name>" not found'
    - 'MountVolume.SetUp failed for volume "<volume>" : configmap "<name>" not found'
    - 'Error: secret "<name>" not found'
    - 'Error: configmap "<name>" not found'
    - 'couldn''t find key <key> in <kind> <name>'
    - 'references non-existent <kind> key'
  cause: A volume or environment variable names an object or key that is not in the pod's own namespace, so the pod waits in ContainerCreating or CreateContainerConfigError. It is misspelled, in another project, or not yet made by the operator or certificate issuer that owns it.
  checks:
    - '`oc get secret,configmap -n <namespace>` shows what exists; `oc describe secret <name> -n <namespace>` lists keys without values.'
  steps:
    - 'Correct the reference, or create the object: `oc create secret generic <name> -n <namespace> --from-file=<key>=<file>` or `oc create configmap <name> -n <namespace> --from-file=<file>`. The kubelet retries by itself.'
    - If an operator should generate it, read that operator's log instead. A serving certificate needs the annotation `service.beta.openshift.io/serving-cert-secret-name` on its Service.

- id: guide-missing-service-account
  kind: guide
  title: The pod's service account does not exist
  url: https://docs.openshift.com/container-platform/4.21/authentication/understanding-and-creating-service-accounts.html
  errors:
    - 'error looking up service account <namespace>/<name>: serviceaccount "<name>" not found'
    - 'Error creating: pods <name> serviceaccount "<name>" not found'
  cause: '`serviceAccountName` names an account that is not in this namespace. If `default` is missing, the project is brand new or kube-controller-manager is unwell; `pipeline` is made by the Pipelines operator.'
  checks:
    - '`oc get serviceaccounts -n <namespace>` lists those that exist.'
  steps:
    - Correct the name in the workload, or run `oc create serviceaccount <name> -n <namespace>` and bind the roles and SCC that it needs.

- id: guide-exec-format
  kind: guide
  title: The image is for another CPU architecture, or its script has no shebang
  url: https://docs.openshift.com/container-platform/4.21/openshift_images/image-streams-manage.html
  errors:
    - 'exec <path>: exec format error'
    - 'exec user process caused: exec format error'
    - 'exec container process <path>: Exec format error'
    - 'cannot execute binary file: Exec format error'
  cause: The binary was built for another architecture, typically arm64 on an Apple silicon laptop for amd64 nodes. Otherwise the entrypoint script lacks a `#!` first line.
  checks:
    - '`oc image info <image>` shows the image''s architecture; `oc get nodes -L kubernetes.io/arch` shows the nodes''.'
  steps:
    - Rebuild for the nodes with `podman build --platform linux/amd64 -t <image> .`, or publish a multi-arch image. Push it under a new tag so that no node uses its cached copy.
    - If the architecture is right, start the script with `#!/bin/sh`. On a mixed cluster, add a nodeSelector for `kubernetes.io/arch`.

- id: guide-entrypoint-not-found
  kind: guide
  title: The container's command is missing or not executable
  url: https://docs.openshift.com/container-platform/4.21/openshift_images/create-images.html
  errors:
    - 'executable file `<name>` not found in $PATH'
    - 'exec: "<command>": executable file not found in'
    - 'exec user process caused: no such file or directory'
    - 'exec container process (missing dynamic library?)'
    - 'starting container process caused <exec> permission denied'
    - 'unable to start container process: exec: <path> no such file or directory'
  cause: The command is not in the image, is hidden by a volume, or is written with its arguments as one string. If the file is there, it lacks the execute bit, has CRLF line endings, or needs an interpreter or libc that the image lacks.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].command}''` shows any override; `oc image info <image>` shows the entrypoint.'
    - '`oc debug deployment/<name> -n <namespace> -- ls -l <path>` shows the file and its mode.'
  steps:
    - Correct `command` and `args`, one word to a list item, with an absolute path. Minimal images may have no bash, or no shell at all.
    - Rebuild with `chmod 755` on the script, LF line endings, and a binary that is static or built for the base image.

- id: guide-immutable-field
  kind: guide
  title: An update changes a field that cannot be changed
  url: https://docs.openshift.com/container-platform/4.21/applications/deployments/what-deployments-are.html
  errors:
    - 'Invalid value: <value>: field is immutable'
    - 'updates to statefulset spec for fields other than'
    - 'pod updates may not change fields other than'
    - 'may not change once set'
    - 'cannot change roleRef'
  cause: 'Some fields are fixed at creation: a Deployment''s selector, a Job''s template, a StatefulSet''s volumeClaimTemplates, a Service''s clusterIP, a binding''s roleRef and most of a pod. A chart upgrade that changes labels is a common trigger.'
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o yaml` shows the live value of the field that the message names.'
  steps:
    - Keep the live value in your manifest, or leave out a generated one such as `clusterIP`. For a pod, edit its Deployment instead.
    - text: For a StatefulSet, `oc delete statefulset <name> -n <namespace> --cascade=orphan` leaves its pods and claims; then apply the new manifest with the same selector.
      hazards: [deletes]
    - text: Otherwise save a copy, run `oc delete <kind>/<name> -n <namespace>` and apply again. The workload is down meanwhile. Never do this to a PVC whose data you need.
      hazards: [deletes]

- id: guide-namespace-terminating
  kind: guide
  title: The namespace is being deleted, or is stuck in Terminating
  url: https://docs.openshift.com/container-platform/4.21/applications/projects/working-with-projects.html
  errors:
    - 'unable to create new content in namespace <namespace> because it is being terminated'
    - 'Some content in the namespace has finalizers remaining'
    - 'Some resources are remaining: <resource> has <n> resource instances'
    - 'The system is ensuring all content is removed from this namespace'
    - 'Discovery failed for some groups, <n> failing'
  cause: A namespace goes only when everything in it has gone. Objects hold finalizers whose operator was already removed, or an unavailable APIService stops the controller from listing what is left.
  checks:
    - '`oc get namespace <namespace> -o jsonpath=''{.status.conditions}''` names the remaining resources and finalizers.'
    - '`oc get apiservice | grep False` shows unavailable APIs.'
  steps:
    - Wait a few minutes. Then restore the failing API service, or reinstall the operator that owns the finalizer, so that it can clean up.
    - text: 'If an APIService belongs to something uninstalled for good: `oc delete apiservice <name>`.'
      hazards: [deletes]
    - text: 'Last, clear the finalizer on each stuck object: `oc patch <kind>/<name> -n <namespace> --type=merge -p ''{"metadata":{"finalizers":null}}''`. Its cleanup is skipped, so disks or load balancers may be orphaned. Leave the namespace''s own finalizer alone.'
      hazards: [deletes]

- id: guide-job-failed
  kind: guide
  title: A job reached its backoff limit or deadline
  url: https://docs.openshift.com/container-platform/4.21/nodes/jobs/nodes-nodes-jobs.html
  errors:
    - 'Job has reached the specified backoff limit'
    - 'job failed: BackoffLimitExceeded'
    - 'Pod was active on the node longer than the specified deadline'
  cause: The job's pods failed more often than `backoffLimit` allows (6 by default), or ran past `activeDeadlineSeconds`. The real error is in the pod's log.
  checks:
    - '`oc logs job/<name> -n <namespace>` shows the error. If the pods are gone, see `oc describe job <name> -n <namespace>`, and use `restartPolicy: Never` to keep the next ones.'
  steps:
    - 'Mend the error, or raise `activeDeadlineSeconds` if it was only slow. A failed job does not retry: create a new one, such as `oc create job <new-name> --from=cronjob/<name> -n <namespace>`, once you know that running it twice is safe.'

- id: guide-cronjob-missed-starts
  kind: guide
  title: A cron job missed its start times
  url: https://docs.openshift.com/container-platform/4.21/nodes/jobs/nodes-nodes-jobs.html
  errors:
    - 'too many missed start times'
    - 'Cannot determine if job needs to be started'
    - 'Missed scheduled time to start a job'
  cause: 'The cron job could not start on time: it was suspended, the cluster was off, or an earlier run was still active under `concurrencyPolicy: Forbid`. After 100 misses, older releases stop scheduling it.'
  checks:
    - '`oc get cronjob,jobs -n <namespace>` shows SUSPEND, the last schedule and any job that is still running.'
  steps:
    - 'Limit how far back misses count: `oc patch cronjob <name> -n <namespace> -p ''{"spec":{"startingDeadlineSeconds":300}}''`. A run that is due may start at once. Give hanging jobs an `activeDeadlineSeconds`.'

- id: guide-hpa-no-metrics
  kind: guide
  title: The horizontal pod autoscaler cannot get metrics
  url: https://docs.openshift.com/container-platform/4.21/nodes/pods/nodes-pods-autoscaling.html
  errors:
    - 'failed to get <resource> utilization: missing request for'
    - 'unable to get metrics for resource <resource>: no metrics returned from resource metrics API'
    - 'did not receive metrics for <which> pods'
    - 'the HPA was unable to compute the replica count'
  cause: Utilization is a share of the request, so every container, sidecars included, needs a request for that resource. Otherwise the pods are too new or not ready, or the metrics API is down.
  checks:
    - '`oc describe hpa <name> -n <namespace>` gives the reason under Conditions.'
    - '`oc adm top pods -n <namespace>` fails if the metrics API is down.'
  steps:
    - text: 'Set requests on all containers: `oc set resources deployment/<name> -n <namespace> --requests=cpu=100m,memory=256Mi`, sized to suit. Allow a few minutes for metrics.'
      hazards: [restarts]
    - If no pod has metrics, mend what `oc describe co monitoring` reports.

- id: guide-rollout-timed-out
  kind: guide
  title: A rollout timed out because its new pods never became ready
  url: https://docs.openshift.com/container-platform/4.21/applications/deployments/managing-deployment-processes.html
  errors:
    - 'deployment "<name>" exceeded its progress deadline'
    - 'ReplicaSet "<name>" has timed out progressing'
    - 'pods for rc <name> took longer than <n> seconds to become'
    - 'replication controller "<name>" has failed progressing'
  cause: The new pods were not ready within the deadline, 10 minutes by default. They are crashing, failing a readiness probe, unable to pull or schedule, or were never created because of a quota or SCC.
  checks:
    - '`oc get pods -n <namespace>` and `oc get events -n <namespace> --sort-by=.lastTimestamp` show the new pods'' state, or FailedCreate if there are none.'
  steps:
    - Mend the fault in the pods' events or logs; a Deployment then goes on by itself. If they are only slow, raise `progressDeadlineSeconds`.
    - text: 'To restore service, roll back: `oc rollout undo deployment/<name> -n <namespace>` (or `dc/<name>`). Check first that the old version can use any migrated data.'
      hazards: [restarts]

- id: guide-read-only-filesystem
  kind: guide
  title: The container writes to a read-only path
  url: https://docs.openshift.com/container-platform/4.21/nodes/containers/nodes-containers-volumes.html
  errors:
    - 'cannot create <path>: Read-only file system'
    - 'OSError: [Errno 30] Read-only file system'
    - 'EROFS: read-only file system'
    - 'failed (30: Read-only file system)'
  cause: 'The container has `readOnlyRootFilesystem: true`, or the path is a ConfigMap or Secret mount, which is always read-only. A PVC that used to be writable was probably remounted read-only after storage errors.'
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -E ''readOnly|mountPath''` shows which applies.'
  steps:
    - text: 'Mount scratch space there: `oc set volume deployment/<name> -n <namespace> --add --type=emptyDir --mount-path=<dir>`. To change a ConfigMap''s file, copy it into an emptyDir in an init container.'
      hazards: [restarts]
    - For a PVC that turned read-only, mend the storage first, then recreate the pod so that the volume is mounted afresh.

- id: guide-crashloop
  kind: guide
  title: Pod is in CrashLoopBackOff
  url: https://docs.openshift.com/container-platform/4.21/support/troubleshooting/investigating-pod-issues.html
  cause: 'The container keeps exiting, and the kubelet waits longer before each restart. The status does not say why: an application error, missing configuration, file permissions, a memory kill, a failed liveness probe, or a command that simply finishes.'
  checks:
    - '`oc logs <pod> -n <namespace> -c <container> --previous` shows the last run''s output.'
    - '`oc describe pod <pod> -n <namespace>` shows the exit code: 0 finished, 126 or 127 a bad command, 137 killed.'
  steps:
    - Mend the error in the log, or paste it for a specific guide. `oc debug pod/<pod> -n <namespace>` opens a shell in a copy of the pod.
