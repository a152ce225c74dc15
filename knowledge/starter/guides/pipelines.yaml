- id: guide-pipeline-task-missing
  kind: guide
  product: pipelines
  title: A pipeline run refers to a task or pipeline that does not exist
  errors:
    tektoncd/pipeline:
      - can't be Run; it contains Tasks that don't exist
      - Couldn't retrieve Task "<name>"
      - Error retrieving pipeline for pipelinerun
      - tasks.tekton.dev "<name>" not found
      - pipelines.tekton.dev "<name>" not found
      - CouldntGetTask
      - CouldntGetPipeline
  cause: The Task or Pipeline is not in the run's namespace, or its name is misspelt. The tasks that come with OpenShift Pipelines are in openshift-pipelines and need the cluster resolver.
  checks:
    - '`oc get tasks,pipelines -n <namespace>` and `oc get tasks -n openshift-pipelines` list what exists.'
  steps:
    - 'Apply the missing object in the run''s namespace, or refer to it with `resolver: cluster` and the params `kind`, `name` and `namespace`. Start a new run.'
  cases:
    - title: The pipeline uses a ClusterTask, which OpenShift Pipelines 1.17 removed
      when:
        - clustertasks.tekton.dev
      errors:
        tektoncd/pipeline:
          - clustertasks.tekton.dev "<name>" not found
          - no matches for kind "ClusterTask" in version
          - custom task ref must specify apiVersion
      cause: 'ClusterTasks are gone, and `kind: ClusterTask` is now read as a custom task. The same tasks are in the namespace openshift-pipelines.'
      checks:
        - '`oc get task <name> -n openshift-pipelines -o yaml` shows the new parameter and workspace names.'
      steps:
        - 'Change the `taskRef` to `resolver: cluster` with the params `kind: task`, `name: <task>` and `namespace: openshift-pipelines`. Adapt the parameters (git-clone''s `url` is now `URL`) and start a new run.'
    - title: A Tekton resolver cannot fetch the task or pipeline
      url: https://tekton.dev/docs/pipelines/resolution/
      when:
        - error requesting remote resource
      errors:
        tektoncd/pipeline:
          - 'error requesting remote resource: error getting'
          - resolution took longer than global timeout
          - TaskRunResolutionFailed
          - requested resource <name> not found on hub
      cause: The git, bundle, hub or cluster resolver got a wrong name, path or revision, lacks credentials, or cannot reach the source in time.
      checks:
        - '`oc logs deployment/tekton-pipelines-remote-resolvers -n openshift-pipelines` has the reason.'
      steps:
        - Correct the resolver's params and credentials, then start a new run. Without internet access, copy the task into the cluster and use the cluster resolver.

- id: guide-tekton-params
  kind: guide
  product: pipelines
  title: A Tekton run lacks a parameter that has no default
  errors:
    tektoncd/pipeline:
      - missing values for these params which have no default values
      - pipelineRun missing parameters
      - parameters is missing some parameters required by Pipeline
  cause: The task or pipeline declares a parameter without a default, and the caller does not pass it. Names are case-sensitive.
  checks:
    - '`tkn task describe <task>` or `tkn pipeline describe <pipeline>` lists the parameters.'
  steps:
    - Pass the named parameters in the PipelineRun, pipeline task or TriggerTemplate, or give them defaults. Start a new run.
  cases:
    - title: A Tekton parameter has the wrong type
      errors:
        tektoncd/pipeline:
          - param types don't match the user-specified type
          - parameters have inconsistent types
          - parameters have mismatching types with Pipeline
          - variable type invalid in
      cause: A string was passed for an array, or the reverse.
      steps:
        - Pass a YAML list for an array. Hand on a whole array as `$(params.<name>[*])`, alone in its list item.
    - title: A Tekton script or field uses a variable that is not declared
      errors:
        tektoncd/pipeline:
          - non-existent variable in
      cause: A `$(params...)`, `$(results...)` or `$(workspaces...)` reference names something that this task or pipeline does not declare.
      steps:
        - Declare it in the same spec, or correct its spelling. The end of the message gives the field.
    - title: The Tekton run passes a parameter that is not declared
      errors:
        tektoncd/pipeline:
          - didn't need these params but they were provided anyway
      cause: The task or pipeline has no parameter of that name, often after it was replaced by a newer version.
      steps:
        - Remove or rename the parameter, or declare it.

- id: guide-tekton-workspace
  kind: guide
  product: pipelines
  title: A Tekton workspace is declared but not bound
  url: https://tekton.dev/docs/pipelines/workspaces/
  errors:
    tektoncd/pipeline:
      - pipeline requires workspace with name <name> be provided by pipelinerun
      - declared workspace "<name>" is required but has not been bound
      - workspace binding "<name>" does not match any declared workspace
      - expects workspace with name <name> but none exists in pipeline spec
      - doesn't bind Pipeline <name> Workspaces correctly
  cause: Workspace names must agree between the run, the pipeline and each task, and every one that is not optional needs a volume.
  checks:
    - Compare `spec.workspaces` of the run, the pipeline and the task.
  steps:
    - Bind it under that exact name in the PipelineRun or TriggerTemplate. Use a `volumeClaimTemplate` or claim if tasks share files, since an emptyDir lasts one task.
  cases:
    - title: A Tekton task binds more than one claim
      url: https://tekton.dev/docs/pipelines/affinityassistants/
      errors:
        tektoncd/pipeline:
          - more than one PersistentVolumeClaim is bound
      cause: 'With the affinity assistant set to `coschedule: workspaces`, a task may use only one claim.'
      steps:
        - 'Use one claim with a `subPath` for each workspace, or set `spec.pipeline.coschedule: pipelineruns` with `oc edit tektonconfig config`, which applies to the whole cluster.'

- id: guide-tekton-result-missing
  kind: guide
  product: pipelines
  title: A Tekton task uses a result that an earlier task did not write
  errors:
    tektoncd/pipeline:
      - Could not find result with name <name> for task
      - InvalidTaskResultReference
      - invalid result reference in pipeline task
      - is not a named result returned by pipeline task
      - invalid pipelineresults <names> the referred results don't exist
  cause: The earlier task does not declare that result, was skipped, or ended without writing it.
  checks:
    - '`oc get taskrun <name> -n <namespace> -o jsonpath=''{.status.results}''` shows what it wrote.'
  steps:
    - Declare the result, and write to `$(results.<name>.path)` on every path through the script. Check the spelling and case of the reference.

- id: guide-tekton-result-too-large
  kind: guide
  product: pipelines
  title: A Tekton task's results exceed the 4 KB termination message
  url: https://tekton.dev/docs/pipelines/tasks/
  errors:
    tektoncd/pipeline:
      - Termination message is above max allowed size 4096
      - TaskRunResultLargerThanAllowedLimit
  cause: Results travel in the containers' termination messages, which hold 4096 bytes at most, and less when the pod has many steps.
  steps:
    - Write large data to a workspace and pass only its path.
    - 'Or set `results-from: sidecar-logs` and `max-result-size` in the pipeline feature flags through TektonConfig. The controller then needs to read pod logs.'

- id: guide-tekton-timeout
  kind: guide
  product: pipelines
  title: A Tekton run hit its timeout
  url: https://tekton.dev/docs/pipelines/pipelineruns/
  errors:
    tektoncd/pipeline:
      - PipelineRun "<name>" failed to finish within
      - TaskRun "<name>" failed to finish within
      - PipelineRunTimeout
      - TaskRunTimeout
      - TaskRun cancelled as the PipelineRun it belongs to has timed out
  cause: Runs are stopped after an hour by default. Time that the pod spends Pending counts, and a task's own timeout cannot outlast the pipeline's.
  checks:
    - '`tkn pipelinerun describe <name> -n <namespace>` shows the slow task, and `oc get events -n <namespace>` whether its pod ever started.'
  steps:
    - If the work needs longer, set `spec.timeouts.pipeline` and `spec.timeouts.tasks` on the PipelineRun, and `timeout` on the pipeline task. Start a new run.

- id: guide-tekton-scc
  kind: guide
  product: pipelines
  title: The pipeline's service account may not run a privileged step
  errors:
    tektoncd/pipeline:
      - 'failed to create ... task run ... pod <detail> is forbidden: unable to validate against any security context constraint'
      - PodAdmissionFailed
      - failed to create ... task run ... pod <detail> violates PodSecurity
      - 'provider pipelines-scc: <field> capability may not be added'
      - 'provider pipelines-scc: <field> Privileged containers are not allowed'
  cause: 'The step asks for more than pipelines-scc allows, usually `privileged: true` in an upstream buildah or Docker task, or the run does not use the `pipeline` account.'
  checks:
    - '`oc get taskrun <name> -n <namespace> -o yaml` shows the account and the steps'' securityContext.'
  steps:
    - Use the buildah task in openshift-pipelines with the `pipeline` account. It needs only the SETFCAP capability and the vfs storage driver.
    - If more is truly needed, grant a fitting SCC to a dedicated account and name that in the run. Anyone who can start runs there gains it.
  cases:
    - title: The namespace asks for an SCC above Pipelines' limit
      errors:
        tektoncd/operator:
          - has requested SCC <name> but it is less restrictive than <limit> maxAllowed
      cause: The namespace's `operator.tekton.dev/scc` annotation names an SCC that allows more than `spec.platforms.openshift.scc.maxAllowed` in TektonConfig.
      steps:
        - Ask for a stricter SCC. Raising `maxAllowed` lets every namespace ask for that much.

- id: guide-tekton-pod-creation
  kind: guide
  product: pipelines
  title: The pipeline service account does not exist in the namespace
  errors:
    tektoncd/pipeline:
      - failed to create ... task run ... pod <detail> serviceaccounts "<name>" not found
      - 'translating TaskSpec to Pod: serviceaccounts "<name>" not found'
  cause: The operator creates the `pipeline` account in every namespace except those starting with openshift- or kube-, unless `createRbacResource` is off in TektonConfig.
  checks:
    - Run `oc get serviceaccounts -n <namespace>` and `oc get tektonconfig config -o yaml`.
  steps:
    - Run in an ordinary namespace, or create an account and name it in `taskRunTemplate.serviceAccountName`.

- id: guide-tekton-step-image
  kind: guide
  product: pipelines
  title: Tekton cannot pull or inspect a step's image
  errors:
    tektoncd/pipeline:
      - TaskRunImagePullFailed
      - the step "<step>" in TaskRun "<name>" failed to pull the image
      - 'translating TaskSpec to Pod: <request> UNAUTHORIZED'
      - 'translating TaskSpec to Pod: <request> MANIFEST_UNKNOWN'
      - 'translating TaskSpec to Pod: <request> x509: certificate signed by unknown authority'
      - 'translating TaskSpec to Pod: <request> i/o timeout'
      - 'translating TaskSpec to Pod: <request> no such host'
      - 'translating TaskSpec to Pod: <request> DENIED'
      - 'translating TaskSpec to Pod: <request> TOOMANYREQUESTS'
  cause: The image's name is wrong, or the run's account has no pull secret for it. For a step with neither `command` nor `script`, the controller also asks the registry itself, without the nodes' mirrors.
  checks:
    - '`oc image info <image>` shows whether the image exists.'
  steps:
    - Correct the image, or run `oc secrets link pipeline <secret> --for=pull -n <namespace>`. Give the step a `command` or `script`. Start a new run.

- id: guide-tekton-buildah-userns
  kind: guide
  product: pipelines
  title: Buildah cannot set up its user namespace or storage in the pipeline pod
  errors:
    containers/storage:
      - error writing "<map>" to /proc/<pid>/uid_map
      - '''overlay'' is not supported over overlayfs'
      - 'fuse: device not found, try ''modprobe fuse'' first'
      - 'newuidmap: write to uid_map failed: Operation not permitted'
      - error setting up pivot dir <detail> permission denied
      - 'ApplyLayer <detail> remount /, flags: 0x44000: permission denied'
      - failed to mount overlay for metacopy check
      - kernel does not support overlay fs <detail> /var/lib/containers <detail> backing file system is unsupported for this graph driver
    containers/buildah:
      - 'error running container: <detail> mount `proc` to `proc`: Operation not permitted'
      - 'error running subprocess: <detail> setting capabilities'
      - error ensuring container path <path> lstat /var/lib/containers/storage/overlay
      - 'error running subprocess: error setting supplemental groups list: operation not permitted'
  cause: Unprivileged buildah needs the SETFCAP capability, chroot isolation and a storage driver that works inside a container.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep openshift.io/scc` should show pipelines-scc.'
  steps:
    - Use the buildah task in openshift-pipelines and the `pipeline` account. In your own task, add the capability SETFCAP, set BUILDAH_ISOLATION=chroot and pass `--storage-driver=vfs`.
  cases:
    - title: The node allows no user namespaces
      errors:
        containers/buildah:
          - 'unshare(CLONE_NEWUSER): Invalid argument'
          - 'unshare(CLONE_NEWUSER): No space left on device'
          - user namespaces are not enabled in /proc/sys/user/max_user_namespaces
      cause: Buildah cannot create its user namespace. On a hardened node `user.max_user_namespaces` is 0. Otherwise the step runs without the SETFCAP capability, or under another account than `pipeline`.
      checks:
        - '`oc debug node/<node> -- sysctl user.max_user_namespaces` shows the limit.'
      steps:
        - Use the buildah task in openshift-pipelines with the `pipeline` account. If the limit is 0, run builds on nodes without that hardening, through the run's `podTemplate.nodeSelector`.

- id: guide-tekton-workspace-permissions
  kind: guide
  product: pipelines
  title: A Tekton step cannot use files that another user owns in the workspace
  errors:
    git/git:
      - detected dubious ownership in repository at '/workspace
      - '/workspace/<name>/.git: Permission denied'
      - Error running git [init <path> Permission denied
      - 'can''t create directory ''/workspace/<path>'': Permission denied'
      - 'cannot create directory ''/workspace/<path>'': Permission denied'
      - 'EACCES: permission denied, <call> ''/workspace/source'
  cause: 'The steps run as different users, or the volume is not writable by the pod''s group. git-clone runs as user 65532. Upstream examples cure this with `fsGroup: 65532`.'
  steps:
    - For "dubious ownership", run `git config --global --add safe.directory <path>` first in that step.
    - For "Permission denied", set `taskRunTemplate.podTemplate.securityContext.fsGroup` to a group that the SCC allows. On NFS, make the export writable by that group.
  cases:
    - title: Tekton could not copy credentials into the step's home folder
      url: https://tekton.dev/docs/pipelines/auth/
      errors:
        tektoncd/pipeline:
          - 'unsuccessful cred copy: <name> from "/tekton/creds" to'
      cause: The step's HOME is not writable by its user, or an earlier step made the files as another user. It is only a warning unless this step needs the credentials.
      steps:
        - If the step failed, read the lines after this one. If it needs the credentials, set HOME to `/tekton/home` and run the steps as one user.

- id: guide-tekton-git-credentials
  kind: guide
  product: pipelines
  title: Tekton's git-clone step has no credentials for the repository
  url: https://tekton.dev/docs/pipelines/auth/
  errors:
    tektoncd/pipeline:
      - 'Error running git [fetch <arguments> fatal: could not read Username for'
      - Error running git [fetch <arguments> Permission denied (publickey
      - Error running git [fetch <arguments> Host key verification failed
      - Error running git [fetch <arguments> Authentication failed for
      - appears to need SSH authentication but no SSH credentials have been provided
      - Error running git [fetch <arguments> Could not read from remote repository
      - 'Error running git [fetch <arguments> HTTP Basic: Access denied'
  cause: Tekton uses a Git secret only if it is linked to the run's account and annotated with the host.
  checks:
    - '`oc get serviceaccount pipeline -n <namespace> -o yaml` lists the linked secrets.'
  steps:
    - Create a basic-auth secret with a token, annotate it `tekton.dev/git-0=https://<git-host>`, and run `oc secrets link pipeline <secret> -n <namespace>`. For SSH, use an ssh-auth secret with `known_hosts`, and annotate it with the bare host.
  cases:
    - title: Tekton's git-clone step does not trust the Git server's certificate
      errors:
        tektoncd/pipeline:
          - Error running git [fetch <arguments> SSL certificate problem
      cause: The server's CA is not in the step's trust store.
      steps:
        - Put the CA in a ConfigMap under the key ca-bundle.crt, and bind it to the task's `ssl-ca-directory` workspace.
    - title: Tekton's git-clone step asks for a branch that does not exist
      errors:
        tektoncd/pipeline:
          - Error running git [fetch <arguments> couldn't find remote ref
      cause: The revision parameter names a missing branch, often master for main.
      steps:
        - Pass a branch, tag or full commit hash that `git ls-remote <url>` shows.
    - title: The workspace still holds an earlier clone
      errors:
        git/git:
          - destination path '/workspace/<path>' already exists and is not an empty directory
          - Error running git [remote add origin <url> remote origin already exists
      cause: The workspace is a claim that runs share, or the volume has a lost+found folder at its top.
      steps:
        - Give each run its own volume with a `volumeClaimTemplate`, or clone into a subdirectory.
        - text: Or set git-clone's DELETE_EXISTING to true. That empties the folder, also under any other run that is using it.
          hazards: [deletes]

- id: guide-tekton-step-failed
  kind: guide
  role: wrapper
  product: pipelines
  title: A step of a Tekton task exited with an error
  errors:
    tektoncd/pipeline:
      - Skipping step because a previous
      - 'exited with code <code> for logs run: kubectl'
      - TaskRun <name> "step-<step>" exited with code
      - 'task <name> has failed: "step-<step>" exited with code'
      - '"step-<name>" exited with code <code> reason: Failed <status> type: Succeeded'
  cause: The step's own command failed, and Tekton skipped the rest. The reason is in the log of the first step that failed.
  checks:
    - '`tkn taskrun logs <name> -n <namespace>` shows it. Paste its last lines here.'
  steps:
    - Mend what that log reports and start a new run. After exit code 137, raise the step's memory in `computeResources`.
  cases:
    - title: A Tekton step ran out of memory
      errors:
        tektoncd/pipeline:
          - 'exited with code 137 (image: <image> for logs run: kubectl'
          - '"step-<name>" exited with code 137: OOMKilled'
          - TaskRun <name> "step-<step>" exited with code 137
      cause: The step was killed, nearly always at its memory limit. If the task sets none, the namespace's LimitRange gives it one.
      checks:
        - '`oc describe pod <pod> -n <namespace>` shows OOMKilled and the limit.'
      steps:
        - Raise the step's `computeResources`, or set them for that task under the PipelineRun's `taskRunSpecs`. Start a new run.
    - title: The Tekton step's script cannot be started in its image
      errors:
        tektoncd/pipeline:
          - 'fork/exec /tekton/scripts/<script>: no such file or directory'
          - 'fork/exec /tekton/scripts/<script>: exec format error'
          - 'fork/exec /tekton/scripts/<script>: permission denied'
      cause: The image lacks the interpreter in the script's `#!` line, often bash, or has no shell at all. A script with Windows line endings, or an image for another architecture, fails alike.
      steps:
        - Use `#!/bin/sh` or an image that has the interpreter. For an image without a shell, use `command` and `args` in place of `script`.

- id: guide-tekton-invalid-spec
  kind: guide
  product: pipelines
  title: Tekton rejects a field that this API version does not have
  url: https://tekton.dev/docs/pipelines/migrating-v1beta1-to-v1/
  errors:
    tektoncd/pipeline:
      - 'admission webhook "webhook.pipeline.tekton.dev" denied the request: mutation failed: cannot decode incoming new object'
      - no matches for kind "PipelineResource" in version
  cause: A field is misplaced or belongs to an older API. In v1, a step's `resources` is `computeResources`, a PipelineRun's `serviceAccountName` is under `taskRunTemplate`, and `timeout` is `timeouts`. PipelineResources are gone.
  steps:
    - Rename or move the field in the message. Replace PipelineResources by params, workspaces and the git-clone task.
  cases:
    - title: The Tekton feature is behind a flag
      errors:
        tektoncd/pipeline:
          - requires "enable-api-fields" feature gate to be
      cause: The spec uses an alpha or beta field that the cluster has not enabled.
      steps:
        - Leave the field out, or set `spec.pipeline.enable-api-fields` with `oc edit tektonconfig config`. Alpha features are unsupported.
    - title: The pipeline's task order is impossible
      errors:
        tektoncd/pipeline:
          - task <name> depends on <other> but <other> wasn't present in Pipeline
          - couldn't add link between
      cause: A `runAfter` or result reference names a task that is not in the pipeline, or forms a cycle.
      steps:
        - Use the pipeline task's own `name`, not its taskRef, and remove any cycle.
    - title: Tekton's validation rejects the spec
      errors:
        tektoncd/pipeline:
          - 'admission webhook "validation.webhook.pipeline.tekton.dev" denied the request: validation failed: missing field(s)'
          - 'admission webhook "validation.webhook.pipeline.tekton.dev" denied the request: validation failed: expected exactly one, got'
          - 'admission webhook "validation.webhook.pipeline.tekton.dev" denied the request: validation failed: must not set the field(s)'
          - script cannot be used with command
      cause: 'The field at the end of the message is missing, or excludes another: `taskRef` or `taskSpec`, `name` or `resolver`, `script` or `command`, and one volume source for each workspace.'
      steps:
        - Add the missing field, or keep only one of the two, and create the object again.

- id: guide-tekton-operator-not-ready
  kind: guide
  role: wrapper
  product: pipelines
  title: OpenShift Pipelines' components are not ready
  errors:
    tektoncd/operator:
      - 'Components not in ready state: TektonPipeline'
      - 'Components not in ready state: TektonTrigger'
      - 'Components not in ready state: TektonAddon'
      - 'Components not in ready state: TektonChain'
      - 'Components not in ready state: TektonResult'
      - 'Components not in ready state: OpenShiftPipelinesAsCode'
      - TektonConfig <detail> Components not in ready state
      - 'TektonPipeline: reconcile again and proceed'
      - 'Installer set not ready: Main Reconcilation failed'
      - installer set not ready, will retry
      - TektonConfig <detail> PreReconciliation failed with message
    kubernetes/kubernetes:
      - failed calling webhook "<name>.tekton.dev" <request> no endpoints available for service
      - failed calling webhook "<name>.tekton.dev" <request> service "<name>" not found
  cause: A deployment in openshift-pipelines is not available, or an installer set is stuck after an update. Tekton's webhooks refuse new runs and pods meanwhile.
  checks:
    - '`oc get tektonconfig,tektoninstallerset` and `oc get pods -n openshift-pipelines` show which.'
  steps:
    - Mend the pod that is not running, by its events and log.
    - text: If an installer set stays not ready, delete that one with `oc delete tektoninstallerset <name>`. The operator recreates it and its pods. Leave one that holds a database's claim, which can go with it. Do not delete TektonConfig or the CRDs, which takes the pipelines with them.
      hazards: [deletes, restarts]
  cases:
    - title: Tekton's webhook has a stale certificate
      errors:
        kubernetes/kubernetes:
          - 'failed calling webhook "<name>.tekton.dev": failed to call webhook: Post <url> x509: certificate signed by unknown authority'
          - 'conversion webhook for tekton.dev/<version> failed: Post <url> x509: certificate signed by unknown authority'
          - 'tekton-triggers-core-interceptors <request> x509: certificate signed by unknown authority'
          - 'tekton-triggers-core-interceptors <request> x509: certificate has expired'
        tektoncd/triggers:
          - empty caBundle in clusterInterceptor spec
          - Timed out waiting on CaBundle to available for clusterInterceptor
      cause: Each of these pods makes its own certificate and writes the CA into its configuration. The two differ after an update or reinstall, or where a sync overwrites the `caBundle`.
      checks:
        - '`oc get pods -n openshift-pipelines` shows the pod behind the service in the message.'
      steps:
        - text: Delete that pod, which writes its CA again, and for the interceptors the EventListener's pod too. New runs are refused for a moment.
          hazards: [restarts]

- id: guide-triggers-listener-rbac
  kind: guide
  product: pipelines
  title: The EventListener's service account lacks the Triggers roles
  url: https://tekton.dev/docs/triggers/eventlisteners/
  errors:
    kubernetes/kubernetes:
      - 'triggers.tekton.dev is forbidden: User "system:serviceaccount:<account>" cannot list resource <resource> in API group "triggers.tekton.dev"'
      - 'couldn''t create resource with group version kind <kind> is forbidden: User "system:serviceaccount:<account>" cannot create resource'
  cause: The listener must read Triggers' objects, some of them cluster-wide, and create runs.
  checks:
    - '`oc get eventlistener <name> -n <namespace> -o jsonpath=''{.spec.serviceAccountName}''` shows the account.'
  steps:
    - Use the `pipeline` account. Or bind yours to the ClusterRole tekton-triggers-eventlistener-roles with a RoleBinding, and to tekton-triggers-eventlistener-clusterroles with a ClusterRoleBinding.

- id: guide-triggers-binding
  kind: guide
  product: pipelines
  title: A TriggerBinding names a field that the event does not have
  url: https://tekton.dev/docs/triggers/troubleshooting/
  errors:
    tektoncd/triggers:
      - failed to replace JSONPath value for param
      - failed to ApplyEventValuesToParams
  cause: The payload lacks the path in the binding. Push, pull request and ping events have different bodies.
  checks:
    - Compare the binding with the payload in the Git server's list of webhook deliveries.
  steps:
    - Correct the path, filter by `eventTypes` in an interceptor, or give the parameter a default in the TriggerTemplate.
  cases:
    - title: The webhook's body is not JSON
      errors:
        tektoncd/triggers:
          - Invalid event body format
      cause: The EventListener takes only JSON, and the sender posted a form or nothing.
      steps:
        - Set the webhook's content type to application/json and deliver it again.
    - title: An event's value breaks the TriggerTemplate's JSON
      errors:
        tektoncd/triggers:
          - couldn't unmarshal json from the TriggerTemplate
      cause: Values are put into the template as text, so a quote or line break in one, such as a commit message, makes it invalid.
      steps:
        - 'Leave that value out of the binding, or annotate the TriggerTemplate `triggers.tekton.dev/old-escape-quotes: "true"`.'

- id: guide-triggers-interceptor
  kind: guide
  product: pipelines
  title: The webhook's secret does not match the one in the cluster
  errors:
    tektoncd/triggers:
      - payload signature check failed
      - no X-Hub-Signature-256 header set
      - no X-Hub-Signature header set
      - Invalid X-GitLab-Token
      - no X-GitLab-Token header set
    openshift-pipelines/pipelines-as-code:
      - could not validate payload, check your webhook secret
  cause: The Git server signs events with another secret than the interceptor or Repository refers to, or with none. A trailing newline in the Secret is enough.
  steps:
    - Set the same value in the webhook and in the Secret, creating that with `--from-literal`. Deliver the event again.
  cases:
    - title: A Tekton interceptor filtered the event out
      errors:
        tektoncd/triggers:
          - interceptor stopped trigger processing <detail> event type <type> is not allowed
          - interceptor stopped trigger processing <detail> did not return true
      cause: The event's type is not in `eventTypes`, or the CEL filter was false. This is normal for events that the trigger is not meant for.
      steps:
        - If it should have run, compare the delivered payload and headers with the filter, and correct that.

- id: guide-pac-no-match
  kind: guide
  product: pipelines
  title: Pipelines as Code finds no PipelineRun for the event
  errors:
    openshift-pipelines/pipelines-as-code:
      - cannot match the event to any pipelineruns in the .tekton/ directory
      - cannot locate templates in <folder> directory for this repository
      - No matching PipelineRun found for the <event> event in .tekton/ directory
      - cannot match pipeline from webhook to pipelineruns
  cause: The commit has no PipelineRun in `.tekton/` whose `on-event` and `on-target-branch` annotations, or `on-cel-expression`, fit the event.
  checks:
    - '`oc get events -n <namespace>` shows the event and branch that were tried.'
  steps:
    - 'Add or correct the annotations, as in `pipelinesascode.tekton.dev/on-event: "[pull_request]"` and `pipelinesascode.tekton.dev/on-target-branch: "[main]"`, and push.'
  cases:
    - title: Pipelines as Code has no Repository for this URL
      errors:
        openshift-pipelines/pipelines-as-code:
          - cannot find a repository match for
      cause: No Repository resource has a `spec.url` equal to the URL in the event.
      checks:
        - '`oc get repositories.pipelinesascode.tekton.dev -A` lists them.'
      steps:
        - 'Create one with `tkn pac create repository`, or correct its URL: the web address, without `.git`.'

- id: guide-pac-not-allowed
  kind: guide
  product: pipelines
  title: Pipelines as Code does not run CI for this author
  errors:
    openshift-pipelines/pipelines-as-code:
      - is not allowed to trigger CI <event> this repo
      - Pending approval, waiting for an /ok-to-test
  cause: The author is not an owner, collaborator or organization member, and is not in the OWNERS file.
  steps:
    - Review the change, including `.tekton/`, since it runs with the namespace's secrets. Then have a member comment `/ok-to-test`.

- id: guide-pac-provider-secret
  kind: guide
  product: pipelines
  title: Pipelines as Code has no token for the Git provider
  errors:
    openshift-pipelines/pipelines-as-code:
      - failed to find git_provider details in repository spec
      - failed to find secret in git_provider section in repository spec
      - cannot get secret from repository
  cause: A Repository that is served by a webhook, and not by the GitHub App, needs `spec.git_provider.secret` in its own namespace.
  checks:
    - '`oc get repositories.pipelinesascode.tekton.dev <name> -n <namespace> -o yaml` shows the references.'
  steps:
    - Run `tkn pac webhook add -n <namespace>`, or create the secret and name it and its keys in `spec.git_provider.secret` and `webhook_secret`.

- id: guide-tekton-prune
  kind: guide
  product: pipelines
  title: Prune old pipeline runs and their pods
  tasks:
    - prune old PipelineRuns
    - clean up completed Tekton pods
    - delete old pipeline runs automatically
  cause: Finished runs keep their pods and claims until they are deleted, and count against quotas and etcd.
  checks:
    - '`oc get tektonconfig config -o jsonpath=''{.spec.pruner}''` shows the present setting.'
  steps:
    - text: 'Set `spec.pruner` in TektonConfig with `resources: [pipelinerun]`, a `schedule`, and either `keep` or `keep-since`. It applies to every namespace. Pruned runs lose their logs and the claims made from templates.'
      hazards: [deletes]

- id: guide-tekton-buildah-context
  kind: guide
  product: pipelines
  title: Buildah finds no Containerfile in the workspace
  errors:
    containers/buildah:
      - cannot find Containerfile or Dockerfile in context directory
      - 'stat /workspace/source/<file> Dockerfile: no such file or directory'
      - 'error reading info about "/workspace/source/<file>": stat'
      - checking on sources under "/workspace/source <detail> no such file or directory
  cause: The CONTEXT or DOCKERFILE parameter is wrong, or the clone is not in this task's workspace. A workspace bound to an emptyDir is empty again in each task.
  checks:
    - '`oc get pipelinerun <name> -n <namespace> -o jsonpath=''{.spec.workspaces}''` shows the binding.'
  steps:
    - Bind the workspace to a claim or `volumeClaimTemplate`, give the build `runAfter` on the clone task, and correct the two parameters.

- id: guide-tekton-quota
  kind: guide
  product: pipelines
  title: A Tekton task's pod does not fit the namespace's quota or any node
  url: https://tekton.dev/docs/pipelines/compute-resources/
  errors:
    tektoncd/pipeline:
      - TaskRun Pod exceeded available resources
      - ExceededResourceQuota
      - ExceededNodeResources
  cause: A task's pod requests the sum of all its steps, though they run one at a time. A LimitRange's defaults apply to every step.
  checks:
    - '`oc describe quota,limitrange -n <namespace>` shows the limits and their use.'
  steps:
    - Lower the steps' `computeResources`, run fewer pipelines at once, or raise the quota. The run starts by itself once it fits, unless it times out.
  cases:
    - title: A Tekton task's pod was evicted
      errors:
        tektoncd/pipeline:
          - TaskRun <name> PodEvicted
          - step-build <detail> exceeds its request <detail> ephemeral-storage
      cause: The build filled the node's disk or the pod's ephemeral storage. Buildah's vfs driver keeps a full copy of every layer.
      steps:
        - Request enough `ephemeral-storage` in the step's `computeResources`, or mount a volume at /var/lib/containers. Start a new run.

- id: guide-tekton-chains
  kind: guide
  product: pipelines
  title: Tekton Chains has no key to sign with
  errors:
    tektoncd/chains:
      - 'no valid private key found, looked for: [x509.pem, cosign.key]'
      - No signer x509 configured for
      - error configuring x509 signer
  cause: The secret signing-secrets in openshift-pipelines is empty. Runs still succeed, but nothing is signed.
  steps:
    - 'If you want signatures and have no key yet, run `cosign generate-key-pair k8s://openshift-pipelines/signing-secrets`. Otherwise ignore the message, or set `spec.chain.disabled: true` in TektonConfig.'

- id: guide-tekton-kaniko
  kind: guide
  product: pipelines
  title: Kaniko has no credentials to push the image
  errors:
    GoogleContainerTools/kaniko:
      - error checking push permissions -- make sure you entered the correct tag name
  cause: Kaniko reads config.json only from the folder in DOCKER_CONFIG, and a pull secret calls its key .dockerconfigjson. The account may also lack the right to push, or Kaniko may not trust the registry's CA.
  steps:
    - Mount the secret with its key named config.json, and point DOCKER_CONFIG at that folder. For the internal registry, the run's account needs system:image-builder in the image's namespace.
  cases:
    - title: Kaniko cannot unpack the base image without root
      errors:
        GoogleContainerTools/kaniko:
          - failed to get filesystem from image <detail> operation not permitted
          - failed to get filesystem from image <detail> permission denied
      cause: Kaniko overwrites its own container's root file system, so it must run as user 0 with CHOWN and related capabilities.
      steps:
        - Build with the buildah task in openshift-pipelines under the `pipeline` account, which needs no further rights.

- id: guide-tekton-git-no-remote
  kind: guide
  role: side-remark
  product: pipelines
  title: git-clone looked for a remote in a new folder, which is harmless
  errors:
    tektoncd-catalog/git-clone:
      - 'Error running git [remote get-url origin]: exit status 2'
  cause: git-clone asks whether the remote exists before it adds it, and logs the answer as an error.
  steps:
    - Ignore this line. If the task failed, the reason is in the lines after it.

- id: guide-tekton-run-immutable
  kind: guide
  product: pipelines
  title: A Tekton run cannot be changed or applied again
  errors:
    tektoncd/pipeline:
      - Once the PipelineRun has started, only status updates are allowed
      - Once the PipelineRun is complete, no updates are allowed
      - Once the TaskRun has started, only status and statusMessage updates are allowed
      - Once the TaskRun is complete, no updates are allowed
  cause: A run is one execution. Applying a changed file under the same name edits the old run and does not start another.
  steps:
    - Use `metadata.generateName` with `oc create -f <file>`, or `tkn pipeline start <pipeline> --last`.
  cases:
    - title: An object with generateName cannot be applied
      errors:
        kubernetes/kubernetes:
          - cannot use generate name with apply
      cause: '`oc apply` needs a fixed name, and runs and hook Jobs usually have only `generateName`.'
      steps:
        - Use `oc create -f <file>`.

- id: guide-tekton-affinity-assistant
  kind: guide
  product: pipelines
  title: A Tekton task's pod cannot be placed beside its workspace
  url: https://tekton.dev/docs/pipelines/affinityassistants/
  errors:
    tektoncd/pipeline:
      - affinity-assistant-<id> <detail> volume node affinity conflict
      - CouldntCreateOrUpdateAffinityAssistantStatefulSet
      - failed to create StatefulSet affinity-assistant
      - affinity-assistant-0 0/1 Pending
  cause: The affinity assistant keeps a run's pods on one node so that they can share a ReadWriteOnce volume. That node is full or cordoned, the claim is unbound, or the run's volumes are in different zones.
  checks:
    - '`oc get pods,pvc -n <namespace> -o wide`, then `oc describe pod` on the assistant, shows which.'
  steps:
    - 'Use one `volumeClaimTemplate` for the run, from a storage class with `volumeBindingMode: WaitForFirstConsumer`, and start a new run. With ReadWriteMany storage you can set `spec.pipeline.coschedule: disabled` in TektonConfig, for the whole cluster.'

- id: guide-triggers-reference-missing
  kind: guide
  product: pipelines
  title: The EventListener refers to a binding, template or interceptor that does not exist
  url: https://tekton.dev/docs/triggers/troubleshooting/
  errors:
    tektoncd/triggers:
      - triggerbinding.triggers.tekton.dev "<name>" not found
      - triggertemplate.triggers.tekton.dev "<name>" not found
      - clusterinterceptor.triggers.tekton.dev "<name>" not found
      - url resolution failed for interceptor
  cause: 'A `ref` is misspelt or in another namespace. A binding such as github-push that comes with OpenShift Pipelines needs `kind: ClusterTriggerBinding`.'
  checks:
    - '`oc get triggerbindings,triggertemplates -n <namespace>` and `oc get clustertriggerbindings,clusterinterceptors` list what exists.'
  steps:
    - Correct the `ref` and `kind`, or create the object in the listener's namespace. Deliver the event again.

- id: guide-tekton-results
  kind: guide
  product: pipelines
  title: Tekton Results cannot store runs in its database
  errors:
    tektoncd/results:
      - 'error upserting record: rpc error'
      - failed to connect to <detail> tekton-results-postgres-service
  cause: The Results database is pending for lack of a default storage class, is full, or has another password than its secret. Runs still work, but finished ones can wait on Results' finalizer.
  checks:
    - Run `oc get pods,pvc -n openshift-pipelines | grep -E 'results|postgre'`.
  steps:
    - Give the claim a storage class or more space, or mend the pod.
    - text: 'If you do not want Results, set `spec.result.disabled: true` in TektonConfig. Its pods are removed, and the stored history can be lost.'
      hazards: [deletes]

- id: guide-pac-remote-task
  kind: guide
  product: pipelines
  title: Pipelines as Code cannot find a task that the run refers to
  errors:
    openshift-pipelines/pipelines-as-code:
      - cannot find referenced task <name> if it's a remote task make sure to add it in the annotations
      - error getting remote task
      - error getting remote pipeline
  cause: It takes tasks only from `.tekton/` or from the run's annotations, not from the namespace. A task from a hub or URL also needs a way to that address.
  steps:
    - 'Put the Task in `.tekton/`, name it in the `pipelinesascode.tekton.dev/task` annotation, or use `resolver: cluster` in the `taskRef`.'
  cases:
    - title: Another Repository already has this URL
      errors:
        openshift-pipelines/pipelines-as-code:
          - repository already exist with url
          - repository already exists with URL
      cause: A Git repository can belong to only one Repository resource in the whole cluster.
      steps:
        - Use the one that `oc get repositories.pipelinesascode.tekton.dev -A` shows, or ask its owner to give it up.
