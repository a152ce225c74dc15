# States that a table shows without a message. A scan gives these by id: see data/scan/kinds.toml.
- id: guide-pod-not-starting
  kind: guide
  title: The pod has a node, but its containers have not started
  url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
  cause: In ContainerCreating, the kubelet is still mounting volumes, setting up the pod's network or pulling an image. In Init, an init container has not finished, often because it waits for another service. Only the pod's events and the init container's log tell which.
  checks:
    - '`oc describe pod <pod> -n <namespace>` ends with the events. Look for FailedMount, FailedAttachVolume and FailedCreatePodSandBox.'
    - 'If the status begins with Init, `oc logs <pod> -n <namespace> --all-containers --prefix --ignore-errors` shows what the init container waits for.'
    - '`oc get pods -A -o wide --field-selector status.phase=Pending` shows whether all such pods are on one node.'
  steps:
    - Ask about the text of the last warning event, which names the volume, Secret or network at fault. The pod starts by itself once that is mended.

- id: guide-pod-not-ready
  kind: guide
  title: The pod runs, but fails its readiness probe
  url: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  cause: A container is running and has not passed its readiness or startup probe, so no Service sends it traffic. The program is still starting, waits for something that it depends on, or the probe asks the wrong port or path.
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows which container has Ready False, its probes, and an Unhealthy event with the reply.'
    - '`oc logs <pod> -n <namespace> --all-containers --tail=50` shows what the program waits for.'
  steps:
    - If the log names a database or another service, mend that first. The pod becomes ready without a restart.
    - text: If the program is well, correct the probe's port, path or timeout in the workload that owns the pod.
      hazards: [restarts]

- id: guide-pod-evicted
  kind: guide
  title: The kubelet evicted the pod
  url: https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
  cause: Its node ran short of memory or disk, or the pod went over its own limit of ephemeral storage. The evicted pod stays listed as a record, and its controller, if it has one, makes another.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.status.message}''` names the resource that ran out.'
    - '`oc describe node <node>` shows whether DiskPressure or MemoryPressure is still True.'
  steps:
    - Ask about that message. Requests that match the pod's real use make the kubelet choose it last.

- id: guide-workload-not-ready
  kind: guide
  title: The workload has fewer ready pods than it wants
  url: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#failed-deployment
  cause: Either its pods exist and are not ready, or the API server refuses to create them, because of a quota, a security context constraint, a webhook or a missing service account. A refusal shows only in events, since there is no pod to describe.
  checks:
    - '`oc get pods -n <namespace> -o wide` shows whether its pods exist, and their state.'
    - '`oc get events -n <namespace> --field-selector reason=FailedCreate` shows a refusal.'
  steps:
    - Ask about the refusal's text, or about the output of `oc describe pod` for a pod that is not ready.

- id: guide-machine-not-created
  kind: guide
  title: The platform has not created the Machine's instance
  url: https://docs.okd.io/latest/machine_management/machine-phases-lifecycle.html
  cause: A Machine stays in Provisioning while the platform refuses the request in a way that may pass, such as a lack of capacity or quota. It becomes Failed if the provider spec is invalid or its instance has gone, and is then never tried again.
  checks:
    - '`oc describe machines.machine.openshift.io <machine> -n openshift-machine-api` has the platform''s reply under Error Message, in the provider status or in the events.'
    - '`oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=100` has each attempt.'
  steps:
    - Correct what the reply names in the MachineSet, or in the cloud account. A change to a MachineSet applies only to new Machines.
    - text: Then delete a Failed worker Machine, so that its MachineSet makes another. A control plane Machine needs the procedure for replacing an etcd member instead.
      hazards: [deletes]

- id: guide-liveness-restarts
  kind: guide
  title: The kubelet restarts the container because its liveness probe fails
  url: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
  cause: The program did not stop by itself. It was killed after failing its liveness or startup probe several times in a row. The probe asks the wrong port, path or protocol, begins before the program has started, or the program really hangs.
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows the probe beside the container''s ports, and the reply in an Unhealthy event.'
    - '`oc logs <pod> -n <namespace> -c <container> --previous` shows how far the program had got.'
  steps:
    - text: Correct the probe in the workload that owns the pod. For a slow start, add a startup probe rather than a longer delay.
      hazards: [restarts]

- id: guide-container-exited
  kind: guide
  title: The container exited with an error
  url: https://kubernetes.io/docs/tasks/debug/debug-application/determine-reason-pod-failure/
  cause: Its program ended with an exit code other than 0. A Job's pod is then replaced until the Job's backoff limit is reached, and the failed pods stay so that their logs can be read.
  checks:
    - '`oc logs <pod> -n <namespace> --all-containers --tail=50` ends with the reason.'
    - '`oc describe pod <pod> -n <namespace>` has the exit code. 137 is a kill, 126 and 127 a command that could not be run.'
  steps:
    - Ask about the last lines of that log.
