- id: guide-probe-refused
  kind: guide
  role: consequence
  title: A health probe fails because nothing listens on its port, or the application is unhealthy
  url: https://docs.okd.io/latest/applications/application-health.html
  errors:
    kubernetes/kubernetes:
      - 'probe failed: <request> connect: connection refused'
      - 'probe failed: HTTP probe failed with statuscode: <code>'
      - failed liveness probe, will be restarted
      - failed startup probe, will be restarted
  cause: The application is still starting, listens on another port or only on 127.0.0.1, or reports itself unhealthy (5xx), often for a dependency. A 401, 403 or 404 means a wrong probe path. Failed liveness and startup probes restart the container; a failed readiness probe takes it out of the Service.
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows each probe''s port, path and timing.'
    - '`oc logs <pod> -n <namespace>`, with `--previous` after a restart, shows when and where it listens, or why it is unhealthy.'
  steps:
    - Mend what the log reports, make the application listen on 0.0.0.0, and match the probe's port, path and scheme to it.
    - text: 'If it only starts slowly, add a startup probe: `oc set probe deployment/<name> -n <namespace> -c <container> --startup --get-url=http://:<port>/<path> --period-seconds=10 --failure-threshold=30`.'
      hazards: [restarts]
  cases:
    - title: 'The probe gets 401, 403 or 404: its path is wrong or needs a login'
      errors:
        kubernetes/kubernetes:
          - 'probe failed: HTTP probe failed with statuscode: 404'
          - 'probe failed: HTTP probe failed with statuscode: 401'
          - 'probe failed: HTTP probe failed with statuscode: 403'
          - 'probe failed: HTTP probe failed with statuscode: 400'
      cause: The application answers, but not with success at that path. The path or context root is wrong, the endpoint wants authentication, or the server refuses the pod's address as a Host header.
      checks:
        - '`oc exec <pod> -n <namespace> -- curl -si http://localhost:<port>/<path>` shows the answer.'
      steps:
        - text: Point the probe at a health path that needs no login, such as `oc set probe deployment/<name> -n <namespace> -c <container> --readiness --get-url=http://:<port>/<path>`, and likewise with `--liveness`. Set a `Host` header in `httpHeaders` if the server checks it.
          hazards: [restarts]
    - title: The application reports itself unhealthy to its probe (500 or 503)
      errors:
        kubernetes/kubernetes:
          - 'probe failed: HTTP probe failed with statuscode: 500'
          - 'probe failed: HTTP probe failed with statuscode: 503'
      cause: The application is listening, and its own health check fails. It is still starting, or a dependency such as a database is down. The probe is only the messenger.
      checks:
        - '`oc logs <pod> -n <namespace>` and `oc exec <pod> -n <namespace> -- curl -s http://localhost:<port>/<path>` name the failing check.'
      steps:
        - Mend the dependency or setting that the health output names.
        - text: If it only starts slowly, add a startup probe, and keep checks of other services out of the liveness probe.
          hazards: [restarts]
    - title: The probe uses the wrong scheme for its port
      errors:
        kubernetes/kubernetes:
          - 'probe failed: <request> http: server gave HTTP response to HTTPS client'
          - 'probe failed: <request> malformed HTTP response'
      cause: The probe speaks HTTPS to a plain port, or HTTP to a TLS or gRPC port.
      checks:
        - '`oc describe pod <pod> -n <namespace>` shows each probe''s scheme and port.'
      steps:
        - text: Set `httpGet.scheme` to what the port speaks, or use a `grpc` or `tcpSocket` probe.
          hazards: [restarts]
    - title: The probe's command is missing from the image
      errors:
        kubernetes/kubernetes:
          - 'probe errored: <detail> executable file <name> not found in $PATH'
          - 'probe failed: <detail> command not found'
      cause: An exec probe runs inside the container, and this image has no such program. Minimal images lack curl, and often a shell.
      checks:
        - '`oc describe pod <pod> -n <namespace>` shows the probe''s command.'
      steps:
        - text: Use an `httpGet` or `tcpSocket` probe, which the kubelet runs itself, or add the program to the image.
          hazards: [restarts]

- id: guide-probe-timeout
  kind: guide
  role: consequence
  title: A health probe times out
  url: https://docs.okd.io/latest/applications/application-health.html
  errors:
    kubernetes/kubernetes:
      - 'probe failed: <request> context deadline exceeded'
      - 'probe failed: <request> (Client.Timeout exceeded while awaiting headers)'
      - 'probe failed: command timed out'
      - 'probe failed: <request> i/o timeout'
  cause: The container did not answer within timeoutSeconds, which is 1 by default. It is overloaded, throttled by its CPU limit or paused for garbage collection, or the check waits on a dependency. If many pods on one node fail together, suspect the node.
  checks:
    - '`oc adm top pod <pod> -n <namespace> --containers` shows use near the CPU limit.'
    - '`oc get events -A --field-selector reason=Unhealthy -o wide` shows whether failures share a node.'
  steps:
    - text: 'Allow more time: `oc set probe deployment/<name> -n <namespace> -c <container> --liveness --timeout-seconds=5 --failure-threshold=5`, or `--readiness` for that probe.'
      hazards: [restarts]
    - Raise the CPU request and limit if it is throttled, and keep the liveness check free of calls to other services.

- id: guide-oom-killed
  kind: guide
  title: The container was killed for running out of memory
  url: https://docs.okd.io/latest/nodes/clusters/nodes-cluster-resource-configure.html
  errors:
    kubernetes/kubernetes:
      - 'Reason: OOMKilled'
      - 'OOMKilled <detail> Exit Code: 137'
      - terminated <detail> OOMKilled
      - command terminated with exit code 137
      - 'Last State: Terminated Reason: OOMKilled'
      - READY STATUS RESTARTS AGE <pods> OOMKilled
    torvalds/linux:
      - 'Memory cgroup out of memory: Kill'
  cause: The container reached its memory limit, which may be a LimitRange default, and the kernel killed it (exit code 137). The limit is too low, a heap is sized beyond it, or the program leaks. Less often the whole node ran out.
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows Last State and the memory limit.'
    - '`oc adm top pod <pod> -n <namespace> --containers`, repeated, shows whether use levels off or keeps growing.'
  steps:
    - text: 'Raise the memory limit: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=memory=<size> --limits=memory=<size>`. For an operator''s pod, set it in the custom resource or Subscription.'
      hazards: [restarts]
    - Keep the heap well under the limit (`-XX:MaxRAMPercentage` for Java, `--max-old-space-size` for Node.js). If use grows without end, a higher limit only delays the kill.
    - text: For an operator that OLM installed, set `spec.config.resources` in its Subscription, as edits to its Deployment are undone. The operator restarts. Operators cache the objects that they watch, so a bundle's limit is often too low on a cluster with many secrets or config maps.
      hazards: [restarts]
  cases:
    - title: The memory limit is too small for the container to start
      errors:
        opencontainers/runc:
          - container init was OOM-killed (memory limit too low?)
        cri-o/cri-o:
          - set memory limit <n> too low; should be at least
      cause: 'The limit is below what the runtime itself needs. The unit is usually wrong: `512m` is half a byte and `512` is 512 bytes, while `512Mi` was meant.'
      checks:
        - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].resources}''` shows the value.'
      steps:
        - text: 'Correct it: `oc set resources deployment/<name> -n <namespace> -c <container> --limits=memory=512Mi --requests=memory=256Mi`, sized to suit.'
          hazards: [restarts]

- id: guide-evicted-ephemeral-storage
  kind: guide
  title: The pod was evicted for ephemeral storage
  url: https://docs.okd.io/latest/storage/understanding-ephemeral-storage.html
  errors:
    kubernetes/kubernetes:
      - 'The node was low on resource: ephemeral-storage'
      - Pod ephemeral local storage usage exceeds the total limit of containers
      - exceeded its local ephemeral storage limit
      - Usage of EmptyDir volume "<name>" exceeds the limit
  cause: Logs, emptyDir volumes and files written inside containers use the node's disk. The pod passed its own limit, or the node's disk ran low and the kubelet evicted the pods furthest above their requests.
  checks:
    - '`oc describe pod <pod> -n <namespace>` names the container and its usage.'
    - '`ssh core@<node> df -h /var` shows how full the node is. `oc debug node` is refused while it has DiskPressure.'
  steps:
    - Write less, or move the data to a PVC. Set an `ephemeral-storage` request and limit that fit real use; enlarge the node's disk if it is always near full.
    - text: Evicted pods are only records. `oc delete pods -n <namespace> --field-selector=status.phase=Failed` removes all failed pods there, with their logs.
      hazards: [deletes]

- id: guide-evicted-memory
  kind: guide
  title: The pod was evicted because its node ran low on memory
  url: https://docs.okd.io/latest/nodes/clusters/nodes-cluster-overcommit.html
  errors:
    kubernetes/kubernetes:
      - 'The node was low on resource: memory'
  cause: 'The node is overcommitted: pods use more memory than they request. The kubelet first evicts those above their request, so pods without one go early.'
  checks:
    - '`oc adm top pods -A --sort-by=memory` shows the heavy users; `oc describe node <node>` shows their requests.'
  steps:
    - text: 'Set requests near real use, and limits on the heavy pods: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=memory=<size> --limits=memory=<size>`.'
      hazards: [restarts]
    - Add workers or memory if honest requests no longer fit.

- id: guide-missing-configmap-secret
  kind: guide
  title: The pod refers to a ConfigMap, Secret or key that does not exist
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-secrets.html
  errors:
    kubernetes/kubernetes:
      - 'MountVolume.SetUp failed for volume "<volume>" : secret "<name>" not found'
      - 'MountVolume.SetUp failed for volume "<volume>" : configmap "<name>" not found'
      - 'Error: secret "<name>" not found'
      - 'Error: configmap "<name>" not found'
      - CreateContainerConfigError <detail> secret "<name>" not found
      - CreateContainerConfigError <detail> configmap "<name>" not found
  cause: A volume or environment variable names an object or key that is not in the pod's own namespace, so the pod waits in ContainerCreating or CreateContainerConfigError. It is misspelled, in another project, or not yet made by the operator or certificate issuer that owns it.
  checks:
    - '`oc get secret,configmap -n <namespace>` shows what exists; `oc describe secret <name> -n <namespace>` lists keys without values.'
  steps:
    - 'Correct the reference, or create the object: `oc create secret generic <name> -n <namespace> --from-file=<key>=<file>` or `oc create configmap <name> -n <namespace> --from-file=<file>`. If it existed before, restore its old values: a new password or key does not open existing data. The kubelet retries by itself.'
    - If an operator should generate it, read that operator's log instead. A serving certificate needs the annotation `service.beta.openshift.io/serving-cert-secret-name` on its Service.
  cases:
    - title: The ConfigMap or Secret lacks the key that the pod refers to
      errors:
        kubernetes/kubernetes:
          - couldn't find key <key> in Secret
          - couldn't find key <key> in ConfigMap
          - references non-existent secret key
          - references non-existent config key
      cause: The object exists, but has no key of that name. Keys are case-sensitive, `--from-file` uses the file's name as the key, and chart versions differ in the keys that they expect.
      checks:
        - '`oc describe secret <name> -n <namespace>` (or `configmap`) lists its keys.'
      steps:
        - 'Correct the key in the workload, or add it: `oc set data secret/<name> -n <namespace> --from-file=<key>=<file>`. The kubelet retries by itself.'

- id: guide-missing-service-account
  kind: guide
  title: The pod's service account does not exist
  url: https://docs.okd.io/latest/authentication/understanding-and-creating-service-accounts.html
  errors:
    kubernetes/kubernetes:
      - 'error looking up service account <namespace>/<name>: serviceaccount "<name>" not found'
      - 'Error creating: pods <name> serviceaccount "<name>" not found'
      - 'failed to fetch token: serviceaccounts "<name>" not found'
  cause: '`serviceAccountName` names an account that is not in this namespace. If `default` is missing, the project is brand new or kube-controller-manager is unwell; `pipeline` is made by the Pipelines operator.'
  checks:
    - '`oc get serviceaccounts -n <namespace>` lists those that exist.'
  steps:
    - Correct the name in the workload, or run `oc create serviceaccount <name> -n <namespace>` and bind the roles and SCC that it needs.

- id: guide-exec-format
  kind: guide
  title: The image is for another CPU architecture, or its script has no shebang
  errors:
    opencontainers/runc:
      - 'exec <path>: exec format error'
      - 'exec user process caused: exec format error'
    containers/crun:
      - 'exec container process <path>: Exec format error'
    bash:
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
  url: https://docs.okd.io/latest/openshift_images/create-images.html
  errors:
    containers/crun:
      - executable file `<name>` not found in $PATH
      - exec container process (missing dynamic library?)
    opencontainers/runc:
      - 'exec: "<command>": executable file not found in'
      - 'exec user process caused: no such file or directory'
      - 'unable to start container process: exec: <path> no such file or directory'
      - 'exec /<path>.sh: no such file or directory'
    cri-o/cri-o:
      - 'container create failed: <detail> executable file <name> not found'
    kubernetes/kubernetes:
      - 'CrashLoopBackOff Last State: Terminated Reason: Error Exit Code: 127'
  cause: The command is not in the image, is hidden by a volume, or is written with its arguments as one string. If the file is there, it lacks the execute bit, has CRLF line endings, or needs an interpreter or libc that the image lacks.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].command}''` shows any override; `oc image info <image>` shows the entrypoint.'
    - '`oc debug deployment/<name> -n <namespace> -- ls -l <path>` shows the file and its mode.'
  steps:
    - Correct `command` and `args`, one word to a list item, with an absolute path. Minimal images may have no bash, or no shell at all.
    - Rebuild with `chmod 755` on the script, LF line endings, and a binary that is static or built for the base image.
  cases:
    - title: The entrypoint is not executable for the arbitrary UID
      errors:
        opencontainers/runc:
          - starting container process caused <exec> permission denied
          - 'unable to start container process: exec: <path> permission denied'
          - 'exec /<path>.sh: permission denied'
        containers/crun:
          - 'open executable: Permission denied'
          - 'exists but it is not executable: Operation not permitted'
      cause: The command lacks the execute bit for group root and others, or lies in a directory such as /root that the arbitrary UID cannot enter. A script from a ConfigMap is not executable by default.
      checks:
        - '`oc debug deployment/<name> -n <namespace> -- ls -l <path>` shows its mode.'
      steps:
        - 'Add `RUN chmod 755 <path>` to the Dockerfile, and keep the program outside /root. For a ConfigMap volume, set `defaultMode: 0755`.'
    - title: The entrypoint script has Windows line endings
      errors:
        bash:
          - '^M: bad interpreter: No such file or directory'
          - '$''\r'': command not found'
          - 'env: ''bash\r'': No such file or directory'
      cause: The script was saved with CRLF, so the kernel looks for an interpreter whose name ends in a carriage return.
      checks:
        - '`file <script>` says "with CRLF line terminators".'
      steps:
        - Convert it with `dos2unix <script>`, add `*.sh text eol=lf` to .gitattributes, and build the image again.
    - title: The container has no command to run
      errors:
        cri-o/cri-o:
          - 'Error: no command specified'
      cause: The image has no ENTRYPOINT or CMD, and the pod gives no `command`. It is a base, builder or data image, or was made with `podman import`, which drops them.
      checks:
        - '`oc image info <image>` shows the entrypoint and command.'
      steps:
        - text: Set `command` in the container, or build the image again with a CMD.
          hazards: [restarts]
    - title: The image has no such shell for oc exec, rsh or debug
      when: [exec failed, command terminated with exit code]
      cause: The command is not in the container. Alpine images have `sh` but no bash, and distroless ones have no shell.
      checks:
        - '`oc exec <pod> -n <namespace> -- /bin/sh -c ''echo ok''` shows whether there is a shell.'
      steps:
        - Use `oc rsh -n <namespace> <pod>`, which runs /bin/sh. With no shell, `oc debug pod/<pod> -n <namespace> --image=registry.access.redhat.com/ubi9/ubi` starts a copy of the pod with other tools and the same volumes.

- id: guide-immutable-field
  kind: guide
  title: An update changes a field that cannot be changed
  errors:
    kubernetes/kubernetes:
      - 'Invalid value: <value>: field is immutable'
      - field is immutable
  cause: The field that the message names is fixed when the object is created. A chart or manifest upgrade that changes it is the usual trigger.
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o yaml` shows the live value of the field that the message names.'
  steps:
    - Keep the live value in your manifest, or leave out a generated one.
    - 'If the value must change, create a second object under a new name and move its users over. Do not delete the old one until you know what goes with it: deleting a CRD deletes all its objects, and deleting a claim, a volume or an operator''s resource can destroy data.'
  cases:
    - title: A CRD's scope, group or names cannot be changed
      when: [CustomResourceDefinition, spec.scope, spec.names.kind, spec.names.plural]
      cause: The new definition differs from the installed CRD in a field that is fixed at creation. Two versions of an operator, or two products, disagree about it.
      checks:
        - '`oc get crd <name> -o yaml` shows the live definition, and `oc get <name> -A` the objects that depend on it.'
      steps:
        - 'Keep the live value, or follow the operator''s own migration notes. Do not delete the CRD to apply it again: that deletes every object of its kind in every namespace, and a saved copy of the CRD does not hold them.'
    - title: A persistent volume's source or node affinity cannot be changed
      when: [The PersistentVolume <name> is invalid, PersistentVolume <name> is invalid nodeAffinity]
      errors:
        kubernetes/kubernetes:
          - spec.persistentvolumesource is immutable after creation
      cause: A PV's server, path, handle and node affinity are fixed at creation.
      checks:
        - '`oc get pv <pv> -o yaml` shows its source, claim and reclaim policy.'
      steps:
        - 'Create a new PV and claim with the right values, and point the workload at the new claim. Leave the old pair until the data is confirmed: under the Delete reclaim policy, deleting the claim destroys it.'
    - title: A Deployment's or DaemonSet's selector cannot be changed
      when: ['Deployment <name> is invalid: spec.selector', 'DaemonSet <name> is invalid: spec.selector']
      cause: '`spec.selector` is immutable, and the new manifest has other labels in it. A chart upgrade, a renamed release or Kustomize''s `commonLabels` is the usual trigger.'
      checks:
        - '`oc get <kind>/<name> -n <namespace> -o jsonpath=''{.spec.selector}''` shows the live selector.'
      steps:
        - Keep the live selector in the manifest, and add new labels only to the pod template. In Kustomize, use `labels` in place of `commonLabels`.
        - text: If the selector must change, save the manifest, delete that Deployment or DaemonSet alone, and apply again. Its pods are down meanwhile, and their emptyDir data is lost.
          hazards: [deletes, restarts]
    - title: A Job's pod template cannot be changed
      when: ['Job <name> is invalid: spec.template', 'Job <name> is invalid: spec.selector']
      cause: A Job of that name exists already, and its template is immutable. A new image tag in a migration job is the usual trigger.
      checks:
        - '`oc get job <name> -n <namespace>` shows whether it has finished.'
      steps:
        - Give each run a new name, or set `ttlSecondsAfterFinished`, or make it a Helm or Argo CD hook.
        - text: Once it has finished, `oc delete job <name> -n <namespace>` and apply again. Its logs go, and the job runs again.
          hazards: [deletes]
    - title: A StatefulSet's volumeClaimTemplates, selector or serviceName cannot be changed
      errors:
        kubernetes/kubernetes:
          - updates to statefulset spec for fields other than
      cause: Only a few fields of a StatefulSet can be updated, such as the replicas and the pod template. A new size or storage class in `volumeClaimTemplates` is the usual trigger.
      checks:
        - '`oc diff -f <file>` fails likewise, so compare the file with `oc get statefulset <name> -n <namespace> -o yaml`.'
      steps:
        - Keep the live values. To grow the storage, raise `spec.resources.requests.storage` on each existing claim.
        - text: To change the template for future claims, save the manifest, run `oc delete statefulset <name> -n <namespace> --cascade=orphan`, which leaves its pods and claims, and apply it with the same selector. Keep the claim templates' names, or the pods get new, empty claims. Any change to the pod template rolls the pods.
          hazards: [deletes, restarts]
    - title: A running pod's spec cannot be changed
      errors:
        kubernetes/kubernetes:
          - pod updates may not change fields other than
      cause: Little but the image and tolerations of an existing pod can be updated.
      checks:
        - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.metadata.ownerReferences}''` names its controller.'
      steps:
        - text: Make the change in the Deployment or StatefulSet, which replaces the pods. For a bare pod, create a new one under another name.
          hazards: [restarts]
    - title: A Service's clusterIP cannot be changed
      when: [spec.clusterIP]
      errors:
        kubernetes/kubernetes:
          - spec.clusterIPs <value> may not change once set
      cause: The manifest sets `clusterIP` to another value, or to an empty one, or switches the Service to or from headless.
      checks:
        - '`oc get service <name> -n <namespace> -o jsonpath=''{.spec.clusterIP}''` shows the live value.'
      steps:
        - Remove `clusterIP` and `clusterIPs` from the manifest. For a headless Service, create a second one under a new name.
    - title: A role binding's roleRef cannot be changed
      errors:
        kubernetes/kubernetes:
          - cannot change roleRef
      cause: A binding of that name already points at another role.
      checks:
        - '`oc get rolebinding <name> -n <namespace> -o wide` (or `clusterrolebinding`) shows its role and subjects.'
      steps:
        - Create the binding under a new name.
        - text: Then delete the old one if it is yours and unneeded. Its subjects lose that role.
          hazards: [deletes]
    - title: A storage class's parameters cannot be changed
      when: [volumeBindingMode]
      errors:
        kubernetes/kubernetes:
          - updates to parameters are forbidden
          - updates to reclaimPolicy are forbidden
          - updates to provisioner are forbidden
      cause: A storage class's provisioner, parameters, reclaim policy and binding mode are fixed at creation.
      checks:
        - '`oc get storageclass <class> -o yaml` shows the live values.'
      steps:
        - Create a class under a new name and use it for new claims. Existing volumes keep their settings.
    - title: A route's host may be changed only with the custom-host permission
      when: [spec.host]
      cause: Changing a route's host needs `update` on `routes/custom-host`, which project admins lack by default. A manifest with an empty `host` also tries to change the generated one.
      checks:
        - '`oc auth can-i update routes --subresource=custom-host -n <namespace>` confirms it.'
      steps:
        - Leave `host` out of the manifest, create a second route for the new host, or have an admin grant that permission.

- id: guide-namespace-terminating
  kind: guide
  title: The namespace is being deleted, or is stuck in Terminating
  url: https://docs.okd.io/latest/applications/projects/working-with-projects.html
  errors:
    kubernetes/kubernetes:
      - unable to create new content in namespace <namespace> because it is being terminated
      - Some content in the namespace has finalizers remaining
      - 'Some resources are remaining: <resource> has <n> resource instances'
      - The system is ensuring all content is removed from this namespace
      - Discovery failed for some groups, <n> failing
  cause: A namespace goes only when everything in it has gone. Objects hold finalizers whose operator was already removed, or an unavailable APIService stops the controller from listing what is left.
  checks:
    - '`oc get namespace <namespace> -o jsonpath=''{.status.conditions}''` names the remaining resources and finalizers.'
    - '`oc get apiservice | grep False` shows unavailable APIs.'
  steps:
    - text: If the deletion was a mistake, stop here, set its volumes' reclaim policy to Retain and back up what is left. Otherwise wait a few minutes. Then restore the failing API service, or reinstall the operator that owns the finalizer, so that it can clean up.
      hazards: [deletes]
    - text: 'If an APIService belongs to an add-on that is uninstalled for good: `oc delete apiservice <name>`. Never do it for one of the platform''s.'
      hazards: [deletes]
    - text: 'Last, clear the finalizer on each stuck object: `oc patch <kind>/<name> -n <namespace> --type=merge -p ''{"metadata":{"finalizers":null}}''`. Its cleanup is skipped, so disks or load balancers may be orphaned. Leave the namespace''s own finalizer alone, and those of claims that a pod still uses. Clear none on Ceph or other storage that holds data.'
      hazards: [deletes]

- id: guide-job-failed
  kind: guide
  role: wrapper
  title: A job reached its backoff limit or deadline
  url: https://docs.okd.io/latest/nodes/jobs/nodes-nodes-jobs.html
  errors:
    kubernetes/kubernetes:
      - Job has reached the specified backoff limit
      - 'job failed: BackoffLimitExceeded'
  cause: The job's pods failed more often than `backoffLimit` allows (6 by default), or ran past `activeDeadlineSeconds`. The real error is in the pod's log.
  checks:
    - '`oc logs job/<name> -n <namespace>` shows the error. If the pods are gone, see `oc describe job <name> -n <namespace>`, and use `restartPolicy: Never` to keep the next ones.'
  steps:
    - 'Mend the error, or raise `activeDeadlineSeconds` if it was only slow. A failed job does not retry: create a new one, such as `oc create job <new-name> --from=cronjob/<name> -n <namespace>`, once you know that running it twice is safe.'
  cases:
    - title: A job ran past its activeDeadlineSeconds
      errors:
        kubernetes/kubernetes:
          - Job was active longer than specified deadline
          - Pod was active on the node longer than the specified deadline
      cause: The job's time limit covers all its pods, including the time that they wait to be scheduled or pull an image. When it passes, the running pods are deleted along with their logs.
      checks:
        - '`oc describe job <name> -n <namespace>` and `oc get events -n <namespace>` show whether its pod ever started.'
      steps:
        - Mend what held the pod up, or raise `activeDeadlineSeconds`. Then create a new job, once you know that running it twice is safe.

- id: guide-cronjob-missed-starts
  kind: guide
  title: A cron job missed its start times
  url: https://docs.okd.io/latest/nodes/jobs/nodes-nodes-jobs.html
  errors:
    kubernetes/kubernetes:
      - too many missed start times
      - Cannot determine if job needs to be started
      - Missed scheduled time to start a job
      - Not starting job because prior execution is running and concurrency policy is Forbid
  cause: 'The cron job could not start on time: it was suspended, the cluster was off, or an earlier run was still active under `concurrencyPolicy: Forbid`. After 100 misses, older releases stop scheduling it.'
  checks:
    - '`oc get cronjob,jobs -n <namespace>` shows SUSPEND, the last schedule and any job that is still running.'
  steps:
    - 'Limit how far back misses count: `oc patch cronjob <name> -n <namespace> -p ''{"spec":{"startingDeadlineSeconds":300}}''`. A run that is due may start at once. Give hanging jobs an `activeDeadlineSeconds`. A run that cannot start within five minutes is skipped from then on.'

- id: guide-hpa-no-metrics
  kind: guide
  role: consequence
  title: The horizontal pod autoscaler cannot get metrics
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-autoscaling.html
  errors:
    kubernetes/kubernetes:
      - 'unable to get metrics for resource <resource>: no metrics returned from resource metrics API'
      - did not receive metrics for <which> pods
      - the HPA was unable to compute the replica count
      - FailedGetResourceMetric
  cause: Utilization is a share of the request, so every container, sidecars included, needs a request for that resource. Otherwise the pods are too new or not ready, or the metrics API is down.
  checks:
    - '`oc describe hpa <name> -n <namespace>` gives the reason under Conditions.'
    - '`oc adm top pods -n <namespace>` fails if the metrics API is down.'
  steps:
    - text: 'Set a request on each container that lacks one: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=cpu=100m,memory=256Mi`, sized to suit. Allow a few minutes for metrics.'
      hazards: [restarts]
    - If no pod has metrics, mend what `oc describe co monitoring` reports.
  cases:
    - title: The autoscaler cannot compute utilization because a container has no request
      errors:
        kubernetes/kubernetes:
          - 'failed to get <resource> utilization: missing request for'
          - 'the HPA was unable to compute the replica count: <detail> missing request for'
          - FailedGetResourceMetric <detail> missing request for
          - missing request for cpu
          - missing request for memory
      cause: Utilization is a share of the request, and at least one container of the target's pods, often an injected sidecar, has no request for that resource.
      checks:
        - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].resources}''` shows which.'
      steps:
        - text: 'Set a request on each container that lacks one: `oc set resources deployment/<name> -n <namespace> -c <container> --requests=cpu=100m,memory=256Mi`, sized to suit. Or use a `ContainerResource` metric for the main container.'
          hazards: [restarts]
    - title: The autoscaler's custom or external metric has no provider
      errors:
        kubernetes/kubernetes:
          - unable to fetch metrics from custom metrics API
          - unable to fetch metrics from external metrics API
          - no custom metrics API (custom.metrics.k8s.io) registered
      cause: OpenShift serves only CPU and memory to autoscalers. Other metrics need an adapter, which is missing or whose query fails.
      checks:
        - '`oc get apiservice | grep metrics` shows the providers; `oc describe scaledobject -n <namespace>` shows a trigger''s error.'
      steps:
        - Install the Custom Metrics Autoscaler Operator and scale with a ScaledObject. If it is there, mend the trigger's address, query or authentication from its operator's log in openshift-keda.
    - title: The autoscaler's target does not exist
      errors:
        kubernetes/kubernetes:
          - the HPA controller was unable to get the target's current scale
          - FailedGetScale
      cause: '`scaleTargetRef` has the wrong name, kind or apiVersion, or the workload was deleted.'
      checks:
        - '`oc get hpa <name> -n <namespace> -o jsonpath=''{.spec.scaleTargetRef}''` shows the target.'
      steps:
        - 'Correct it: a Deployment is `apps/v1`, and a DeploymentConfig `apps.openshift.io/v1`.'

- id: guide-rollout-timed-out
  kind: guide
  role: wrapper
  title: A rollout timed out because its new pods never became ready
  url: https://docs.okd.io/latest/applications/deployments/managing-deployment-processes.html
  errors:
    kubernetes/kubernetes:
      - deployment "<name>" exceeded its progress deadline
      - ReplicaSet "<name>" has timed out progressing
      - Deployment does not have minimum availability <detail> ProgressDeadlineExceeded
    openshift/oc:
      - pods for rc <name> took longer than <n> seconds to become
    openshift/openshift-controller-manager:
      - replication controller "<name>" has failed progressing
    openshift/cluster-monitoring-operator:
      - KubeDeploymentRolloutStuck
  cause: The new pods were not ready within the deadline, 10 minutes by default. They are crashing, failing a readiness probe, unable to pull or schedule, or were never created because of a quota or SCC.
  checks:
    - '`oc get pods -n <namespace>` and `oc get events -n <namespace> --sort-by=.lastTimestamp` show the new pods'' state, or FailedCreate if there are none.'
  steps:
    - Mend the fault in the pods' events or logs; a Deployment then goes on by itself. If they are only slow, raise `progressDeadlineSeconds`.
    - text: 'For a workload of your own, roll back to restore service: `oc rollout undo deployment/<name> -n <namespace>` (or `dc/<name>`). Check first that the old version can use any migrated data. An operator undoes this for its own.'
      hazards: [restarts]

- id: guide-read-only-filesystem
  kind: guide
  title: The container writes to a read-only path
  errors:
    coreutils/coreutils:
      - 'cannot create <path>: Read-only file system'
      - 'cannot touch <path>: Read-only file system'
      - 'changing ownership of <path>: Read-only file system'
    python/cpython:
      - 'OSError: [Errno 30] Read-only file system'
      - No usable temporary directory found in
    nodejs/node:
      - 'EROFS: read-only file system'
    nginx/nginx:
      - 'failed (30: Read-only file system)'
    golang/go:
      - 'mkdir <path>: read-only file system'
      - 'open /tmp/<file>: read-only file system'
      - 'open /etc/<file>: read-only file system'
    openjdk/jdk:
      - 'java.nio.file.FileSystemException: <path>: Read-only file system'
  cause: 'The container has `readOnlyRootFilesystem: true`, or the path is a ConfigMap or Secret mount, which is always read-only. A PVC that used to be writable was probably remounted read-only after storage errors. A custom SCC with `readOnlyRootFilesystem: true`, such as a security agent''s, can also impose it on pods that never asked; `openshift.io/scc` on the pod shows which applied.'
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -E ''readOnly|mountPath''` shows which applies.'
  steps:
    - text: 'If the path is not on a claim and holds only scratch files: `oc set volume deployment/<name> -n <namespace> -c <container> --add --type=emptyDir --mount-path=<dir>`. That hides what is there, and what is written goes with the pod. To change a ConfigMap''s file, copy it into an emptyDir in an init container.'
      hazards: [restarts]
    - text: For a PVC that turned read-only, mend the storage first, then recreate the pod so that the volume is mounted afresh.
      hazards: [restarts]

- id: guide-crashloop
  kind: guide
  title: Pod is in CrashLoopBackOff
  url: https://docs.okd.io/latest/support/troubleshooting/investigating-pod-issues.html
  cause: 'The container keeps exiting, and the kubelet waits longer before each restart. The status does not say why: an application error, missing configuration, file permissions, a memory kill, a failed liveness probe, or a command that simply finishes.'
  checks:
    - '`oc logs <pod> -n <namespace> -c <container> --previous` shows the last run''s output.'
    - '`oc describe pod <pod> -n <namespace>` shows the exit code: 0 finished, 126 or 127 a bad command, 137 killed.'
  steps:
    - Mend the error in the log, or paste it for a specific guide. `oc debug pod/<pod> -n <namespace>` opens a shell in a copy of the pod.

- id: guide-hpa-at-maximum
  kind: guide
  title: The horizontal pod autoscaler is at its maximum replicas
  url: https://docs.okd.io/latest/nodes/pods/nodes-pods-autoscaling.html
  errors:
    kubernetes/kubernetes:
      - the desired replica count is more than the maximum replica count
    openshift/cluster-monitoring-operator:
      - KubeHpaMaxedOut
      - has been running at max replicas for longer than 15 minutes
  cause: The metric stays above its target at `maxReplicas`. Either the load is real, or the request is so small that idle pods exceed the target. Memory is a poor signal for runtimes that never give it back, such as Java.
  checks:
    - '`oc describe hpa <name> -n <namespace>` shows the metric against its target; `oc adm top pods -n <namespace>` shows real use.'
  steps:
    - For real load, raise `maxReplicas`, if quota and nodes have room.
    - text: Otherwise raise the request to what a pod normally uses.
      hazards: [restarts]

- id: guide-statefulset-stuck
  kind: guide
  role: wrapper
  title: A StatefulSet is stuck behind one pod that is not ready
  url: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#forced-rollback
  errors:
    openshift/cluster-monitoring-operator:
      - KubeStatefulSetReplicasMismatch
      - KubeStatefulSetUpdateNotRolledOut
      - has not matched the expected number of replicas <detail> StatefulSet
  cause: A StatefulSet starts and updates its pods in order, and stops at the first that is not Ready. It does not replace that pod even after the template is corrected.
  checks:
    - '`oc get pods -n <namespace> -L controller-revision-hash` shows the stuck pod and its revision; `oc describe statefulset <name> -n <namespace>` shows any FailedCreate.'
  steps:
    - Mend what that pod's events and log report.
    - text: If you corrected the template and the broken pod still has the old revision, delete that pod alone, without `--force`. Its claim is kept. Leave the healthy members running, as they may hold the quorum.
      hazards: [deletes, restarts]

- id: guide-daemonset-misscheduled
  kind: guide
  title: A daemon set's pods run on nodes that it no longer tolerates
  url: https://docs.okd.io/latest/nodes/jobs/nodes-pods-daemonsets.html
  errors:
    openshift/cluster-monitoring-operator:
      - KubeDaemonSetMisScheduled
      - are running where they are not supposed to run
  cause: The nodes were tainted NoSchedule after the pods started, as when infra or storage nodes are set apart. The pods keep running, and would not be placed there again.
  checks:
    - '`oc get daemonset <name> -n <namespace> -o yaml` shows `numberMisscheduled` and its tolerations; compare the nodes'' taints.'
  steps:
    - text: If it should run there, add the toleration, through its operator if it has one. For DNS that is `spec.nodePlacement` in `oc edit dns.operator default`.
      hazards: [restarts]
    - text: If it should not, delete its pods on those nodes. They do not come back, so never do it for a storage or network driver that the nodes' pods use.
      hazards: [deletes]

- id: guide-selector-labels-mismatch
  kind: guide
  title: A workload's selector does not match its pod template's labels
  url: https://docs.okd.io/latest/applications/deployments/what-deployments-are.html
  errors:
    kubernetes/kubernetes:
      - '`selector` does not match template `labels`'
      - 'spec.selector: Required value'
      - missing required field "selector" in io.k8s.api.apps
  cause: '`spec.selector.matchLabels` is required, and each of its labels must also be in `spec.template.metadata.labels`. Manifests converted from a DeploymentConfig often lack `matchLabels`.'
  checks:
    - '`oc apply --dry-run=server -f <file>` tests the manifest.'
  steps:
    - Add the selector's labels to the template. On an existing workload, change the template only, as the selector is immutable.

- id: guide-service-no-endpoints
  kind: guide
  title: A Service has no endpoints because no ready pod matches it
  url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  errors:
    kubernetes/kubernetes:
      - no endpoints available for service
      - Service <name> does not have any active Endpoint
  cause: The Service's selector matches no pod, the pods that it matches are not Ready, or its named targetPort is not among their ports.
  checks:
    - '`oc get service <service> -n <namespace> -o wide` shows the selector, and `oc get pods -n <namespace> -l <selector>` what it matches and whether they are Ready.'
  steps:
    - If pods match but are not Ready, mend their readiness probe or crash, starting from `oc describe pod`.
    - 'If none match, correct the selector to the pod template''s labels, or scale the workload up unless it was stopped on purpose. Leave an operator''s selector alone: it may pick a database''s primary.'

- id: guide-pod-stuck-terminating
  kind: guide
  title: A pod stays Terminating on a hung process, a lost node or a finalizer
  errors:
    kubernetes/kubernetes:
      - Container runtime did not kill the pod within specified grace period
      - 'Status: Terminating (lasts <time>) Termination Grace Period'
  cause: The pod goes only once its kubelet confirms that it has stopped and its finalizers are cleared. A process hangs on unreachable storage such as NFS, the node is down, or a finalizer's controller is gone.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.nodeName} {.metadata.finalizers}''` shows its node and finalizers; `oc get nodes` shows whether that node is Ready.'
    - '`oc debug node/<node> -- chroot /host ps -eo stat,pid,wchan,cmd` shows hung processes in state D.'
  steps:
    - Restore the storage, the node or the finalizer's controller. The pod then goes by itself.
    - text: If a process stays in state D, drain the node and reboot it. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]
    - text: 'Last: `oc delete pod <pod> -n <namespace> --force --grace-period=0` removes only the record. For a StatefulSet''s pod or one with a volume, do it only once the node is powered off, or two copies may write the same data. It does not clear finalizers.'
      hazards: [deletes]

- id: guide-object-stuck-deleting
  kind: guide
  title: An object cannot be created again because its deletion waits on a finalizer
  url: https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/
  errors:
    kubernetes/kubernetes:
      - 'object is being deleted: <kind> "<name>" already exists'
      - no new finalizers can be added if the object is being deleted
      - create not allowed while custom resource definition is terminating
      - Detected changes to resource <name> which is currently being deleted
  cause: The old object has a deletion timestamp, and stays until each finalizer's controller has cleaned up. That controller is failing, or was uninstalled first. A terminating CRD waits likewise for all its objects.
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o jsonpath=''{.metadata.finalizers}''` names the controllers.'
  steps:
    - text: 'If the deletion was a mistake, stop here and back up the object and its data: the finalizer is all that keeps them. Otherwise read that controller''s log and mend it, or reinstall its operator, so that it can finish.'
      hazards: [deletes]
    - text: 'Only if the controller is gone for good: `oc patch <kind>/<name> -n <namespace> --type=merge -p ''{"metadata":{"finalizers":null}}''`. Its cleanup is skipped, so outside resources may be orphaned. What it owns is deleted with it. Never do this to a claim or volume in use, or to Ceph or other storage that holds data.'
      hazards: [deletes]

- id: guide-deploymentconfig-deprecated
  kind: guide
  role: side-remark
  title: DeploymentConfig is deprecated, but still works
  url: https://docs.okd.io/latest/applications/deployments/what-deployments-are.html
  errors:
    openshift/api:
      - DeploymentConfig is deprecated in v4.14+, unavailable in v4.10000+
  cause: This is only a warning. DeploymentConfigs are deprecated from 4.14, and "4.10000" means that no 4.x release removes them.
  checks:
    - '`oc get deploymentconfigs -A` lists those in use.'
  steps:
    - 'Nothing is needed now. Use Deployments for new work: move the selector under `matchLabels`, and replace image triggers with `oc set triggers deployment/<name> --from-image=<stream>:<tag> -c <container>`.'

- id: guide-cpu-throttled
  kind: guide
  title: A container is throttled by its CPU limit
  url: https://docs.okd.io/latest/nodes/clusters/nodes-cluster-overcommit.html
  errors:
    kubernetes-monitoring/kubernetes-mixin:
      - CPUThrottlingHigh
      - throttling of CPU in namespace
  cause: The container uses up its CPU limit within each 100 ms period and is paused for the rest. Bursty programs with many threads meet this while their average use looks low.
  checks:
    - '`oc adm top pod <pod> -n <namespace> --containers` shows use; compare the limit in `oc describe pod <pod> -n <namespace>`.'
  steps:
    - text: If latency or probes suffer, raise or remove the CPU limit, and keep the request near real use. Otherwise nothing is needed.
      hazards: [restarts]

- id: guide-pod-evicted-by-taint
  kind: guide
  title: Pods were removed or lost because their node went down
  url: https://docs.okd.io/latest/nodes/scheduling/nodes-scheduler-taints-tolerations.html
  errors:
    kubernetes/kubernetes:
      - 'Taint manager: deleting due to NoExecute taint'
      - TaintManagerEviction Marking for deletion Pod
      - The container could not be located when the pod was terminated
  cause: The pod's node was rebooted or unreachable, or got a NoExecute taint. The pod itself is not at fault, and its controller starts another. ContainerStatusUnknown can also follow an eviction.
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows its node and any eviction message; `oc describe node <node>` shows reboots, conditions and taints.'
  steps:
    - 'If no update or maintenance explains it, find out why the node went down: `oc adm node-logs <node> --boot=-1`.'
    - text: Leftover pods are only records. `oc delete pods -n <namespace> --field-selector=status.phase=Failed` removes all failed pods there, with their logs.
      hazards: [deletes]

- id: guide-cronjob-schedule-invalid
  kind: guide
  title: A cron job's schedule or time zone is not valid
  url: https://docs.okd.io/latest/nodes/jobs/nodes-nodes-jobs.html
  errors:
    robfig/cron:
      - 'spec.schedule: Invalid value: <schedule> expected exactly 5 fields'
    kubernetes/kubernetes:
      - cannot use TZ or CRON_TZ in schedule, use timeZone field instead
      - 'spec.timeZone: Invalid value: <zone> unknown time zone'
  cause: A schedule has five fields, from minute to day of the week, with no seconds or year. The zone goes in `spec.timeZone`.
  checks:
    - '`oc apply --dry-run=server -f <file>` tests it.'
  steps:
    - 'Write it as a quoted string, such as `"0 2 * * *"`, and name the zone as in `timeZone: Europe/Berlin`.'

- id: guide-workload-partitioning-refused
  kind: guide
  title: A pod is refused by workload partitioning's admission plugin
  errors:
    openshift/kubernetes:
      - the pod namespace <namespace> does not allow the workload type
      - ManagementCPUsOverride the cluster does not have any nodes
  cause: The pod has the annotation target.workload.openshift.io/management, and its namespace is not marked for such pods. "Does not have any nodes" appears during installation, until the first node joins.
  checks:
    - '`oc get namespace <namespace> -o yaml | grep workload.openshift.io`, and `oc get nodes`.'
  steps:
    - For a Red Hat operator's namespace, run `oc annotate namespace <namespace> workload.openshift.io/allowed=management`. For your own workload, remove the pod's annotation. With no nodes, find out why the control plane machines have not joined.
