- id: guide-vllm-kv-cache
  kind: guide
  product: openshift-ai
  title: The model's context does not fit in the GPU memory left for vLLM's cache
  errors:
    vllm-project/vllm:
      - is larger than the maximum number of tokens that can be stored in KV cache
      - KV cache is needed, which is larger than the available KV cache memory
      - No available memory for the cache blocks
  cause: After loading the weights, too little GPU memory remains for one request of the model's full length.
  steps:
    - text: Add `--max-model-len=<tokens>`, no higher than the message's estimate, to the model's runtime arguments. Or raise `--gpu-memory-utilization` to 0.95, use a quantized model, or add GPUs with `--tensor-parallel-size`. The model is redeployed.
      hazards: [restarts]
  cases:
    - title: Something else is using the GPU that vLLM wants
      errors:
        vllm-project/vllm:
          - on startup is less than desired GPU memory utilization
      cause: vLLM claims 90% of the GPU by default, and another process or time-sliced pod holds part of it.
      steps:
        - text: Stop the other workload, or lower `--gpu-memory-utilization`. The model is redeployed.
          hazards: [restarts]
    - title: '`--max-model-len` is above what the model supports'
      errors:
        vllm-project/vllm:
          - User-specified max_model_len <length> is greater than the derived max_model_len
      cause: The model's config.json gives a shorter context than the runtime's arguments ask for.
      steps:
        - text: Lower `--max-model-len` to the derived value, or leave it out. The model is redeployed.
          hazards: [restarts]

- id: guide-ai-cuda-out-of-memory
  kind: guide
  product: openshift-ai
  title: The model or batch does not fit in GPU memory
  errors:
    pytorch/pytorch:
      - CUDA out of memory. Tried to allocate
      - 'torch.OutOfMemoryError: CUDA out of memory'
      - torch.cuda.OutOfMemoryError
      - 'CUDA error: out of memory'
  cause: The weights take about 2 GB for each billion parameters at 16 bits, and the batch and cache come on top. The pod's memory limit has no bearing on it.
  checks:
    - '`oc exec <pod> -n <namespace> -- nvidia-smi` shows the GPU''s size and use.'
  steps:
    - text: Use a smaller or quantized model, a smaller batch or context (`--max-num-seqs`, `--max-model-len`), or more GPUs with `--tensor-parallel-size`. The workload restarts.
      hazards: [restarts]

- id: guide-vllm-model-unsupported
  kind: guide
  product: openshift-ai
  title: This vLLM version does not know the model's architecture
  errors:
    vllm-project/vllm:
      - Model architectures <names> are not supported for now
      - but Transformers does not recognize this architecture
      - Model architectures <names> failed to be inspected
  cause: The model is newer than the serving runtime's vLLM or Transformers.
  steps:
    - text: Use a serving runtime with a newer vLLM image, and redeploy.
      hazards: [restarts]
  cases:
    - title: The GPU is too old for the model's data type or quantization
      errors:
        vllm-project/vllm:
          - Bfloat16 is only supported on GPUs with compute capability of at least 8.0
          - is not supported for the current GPU. Minimum capability
          - no kernel image is available for execution on the device
      cause: Cards such as the T4 and V100 lack bfloat16 and the newer quantization kernels, and an image holds code only for the GPUs that it was built for.
      steps:
        - text: For bfloat16, add `--dtype=half`. Otherwise use another quantization, image or GPU.
          hazards: [restarts]
    - title: vLLM finds no GPU in its pod
      errors:
        vllm-project/vllm:
          - Failed to infer device type
          - No platform detected, vLLM is running on UnspecifiedPlatform
      cause: The pod requests no accelerator, or the runtime's image is for another kind.
      steps:
        - text: Redeploy with a hardware profile that gives `nvidia.com/gpu`, and the runtime that suits the hardware.
          hazards: [restarts]
    - title: The model needs its own code to be run
      errors:
        huggingface/transformers:
          - contains custom code which must be executed to correctly load the model
          - set the option trust_remote_code=True
      cause: The model ships Python code, which is not run by default.
      steps:
        - text: If you trust its publisher, add `--trust-remote-code`. That code runs with the pod's credentials.
          hazards: [restarts]
    - title: vLLM cannot split the model over this number of GPUs
      errors:
        vllm-project/vllm:
          - must be divisible by tensor parallel size
          - is larger than the number of available GPUs
          - The number of required GPUs exceeds the total number of available GPUs
      cause: '`--tensor-parallel-size` must divide the number of attention heads, and not exceed the pod''s GPUs.'
      steps:
        - text: Set it and the pod's GPU limit to the same value, such as 2, 4 or 8.
          hazards: [restarts]

- id: guide-vllm-request
  kind: guide
  product: openshift-ai
  title: The request is longer than the model's context
  errors:
    vllm-project/vllm:
      - This model's maximum context length is <count> tokens. However
      - is longer than the maximum model length of
      - '''max_tokens'' or ''max_completion_tokens'' is too large'
  cause: The prompt and `max_tokens` together exceed the server's `--max-model-len`.
  steps:
    - Shorten the prompt or lower `max_tokens`. Raise `--max-model-len` only if the model and GPU memory allow.
  cases:
    - title: The model has no chat template
      errors:
        vllm-project/vllm:
          - default chat template is no longer allowed, so you must provide a chat template
      cause: The chat endpoint needs a template, and base models ship none.
      steps:
        - text: Use the instruct variant or `/v1/completions`, or redeploy with `--chat-template=<file>`.
          hazards: [restarts]
    - title: Tool calling is not turned on in vLLM
      errors:
        vllm-project/vllm:
          - tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set
      cause: The client sent tools, and the server has no parser for them.
      steps:
        - text: Redeploy with `--enable-auto-tool-choice` and the `--tool-call-parser` for the model's family.
          hazards: [restarts]
    - title: The request names a model that vLLM does not serve
      errors:
        vllm-project/vllm:
          - The model <name> does not exist <detail> NotFoundError
          - NotFoundError <detail> The model <name> does not exist
      cause: The request's `model` must equal `--served-model-name`, which in OpenShift AI is the deployment's name and not the Hugging Face id.
      steps:
        - Use the id that `GET /v1/models` returns.

- id: guide-ai-shared-memory
  kind: guide
  product: openshift-ai
  title: The pod's /dev/shm is too small for PyTorch or NCCL
  errors:
    pytorch/pytorch:
      - This might be caused by insufficient shared memory (shm)
      - It is possible that dataloader's workers are out of shared memory
      - Error while creating shared memory segment /dev/shm/nccl
      - NCCL WARN <detail> failed to extend /dev/shm/nccl
  cause: A container gets 64 MB of shared memory, which data loaders and multi-GPU jobs soon fill.
  steps:
    - text: 'Mount an emptyDir with `medium: Memory` and a `sizeLimit` of a few GiB at /dev/shm. It counts against the pod''s memory limit.'
      hazards: [restarts]

- id: guide-ai-model-download
  kind: guide
  product: openshift-ai
  title: The model cannot be fetched from Hugging Face
  errors:
    huggingface/huggingface_hub:
      - Cannot access gated repo for url
      - GatedRepoError
      - You are trying to access a gated repo
      - We couldn't connect to 'https://huggingface.co' to load
      - LocalEntryNotFoundError
  cause: The model is gated and the pod has no token, or the pod is offline. OpenShift AI's vLLM runtime sets HF_HUB_OFFLINE=1.
  steps:
    - text: Serve the model from S3, a claim or an OCI image. Or accept its licence, and set HF_TOKEN from a secret and HF_HUB_OFFLINE=0.
      hazards: [restarts]
  cases:
    - title: The model's folder has no config.json at its top
      errors:
        huggingface/transformers:
          - /mnt/models does not appear to have a file named config.json
          - Invalid repository ID or local directory specified
          - 'Repo id must be in the form ''repo_name'' or ''namespace/repo_name'': ''/mnt/models'
      cause: The storage path points above or below the model's folder, so /mnt/models is empty or nested.
      steps:
        - text: Point the path at the folder that holds config.json and the weights, and redeploy.
          hazards: [restarts]
    - title: The model's weight files are incomplete
      errors:
        huggingface/safetensors:
          - 'Error while deserializing header: HeaderTooLarge'
          - 'Error while deserializing header: MetadataIncompleteBuffer'
          - 'Error while deserializing header: header too large'
          - 'Error while deserializing header: InvalidHeaderDeserialization'
      cause: The files are Git LFS pointers, or their download or upload was cut short.
      steps:
        - text: Compare their sizes with the source, fetch them again with `git lfs pull` or the Hugging Face client, upload them, and redeploy.
          hazards: [restarts]
    - title: The model server finds no numbered version folder
      errors:
        openvinotoolkit/model_server:
          - No version found for model in path
      cause: OpenVINO Model Server expects the files in a folder such as `<model>/1/`.
      steps:
        - text: Copy the files into a subfolder named 1, give its parent as the path, and redeploy.
          hazards: [restarts]

- id: guide-kserve-storage
  kind: guide
  product: openshift-ai
  title: KServe's storage initializer cannot download the model
  errors:
    kserve/kserve:
      - Failed to fetch model. No model found in
      - Cannot recognize storage type for
      - storage-initializer <detail> Unable to locate credentials
      - kserve <detail> botocore.exceptions
      - kserve_storage <detail> S3 error
      - botocore.exceptions <detail> storage-initializer
      - storage-initializer <detail> SSL validation failed for
      - storage-initializer <detail> Could not connect to the endpoint URL
      - storage-initializer <detail> NoSuchBucket
      - Back-off restarting failed container storage-initializer
  cause: The path matches nothing in the bucket, or the connection's endpoint, keys or CA are wrong.
  checks:
    - '`oc logs <pod> -c storage-initializer -n <namespace>` shows the error.'
  steps:
    - Give the path as a folder inside the bucket, without the bucket's name or a leading slash, and check the connection's secret. For a private CA, add it to `trustedCABundle.customCABundle` in the DSCInitialization.
  cases:
    - title: The model was never put in /mnt/models
      errors:
        kserve/kserve:
          - 'No such file or directory: ''/mnt/models'''
          - Could not find base path /mnt/models for servable
          - fail to locate model file for model <name> under dir /mnt/models
      cause: The pod has no storage initializer, or the path held no model. KServe's webhook adds it only if `storageUri` has a scheme such as `s3://` or `pvc://`, and skips namespaces with a `control-plane` label.
      checks:
        - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.initContainers[*].name}''` shows whether it is there.'
      steps:
        - text: Correct `storageUri`, and deploy the model in an ordinary project while KServe's controller is running. The pod is made again.
          hazards: [restarts]

- id: guide-kserve-runtime
  kind: guide
  product: openshift-ai
  title: No serving runtime supports the model's format
  errors:
    kserve/kserve:
      - No runtime found to support specified framework/version
      - no runtime found to support predictor with model type
      - NoSupportingRuntime
      - No ServingRuntimes or ClusterServingRuntimes with the name
      - RuntimeNotRecognized
  cause: In OpenShift AI, a ServingRuntime must be in the model's own project, and either be named by it or auto-select its format.
  checks:
    - '`oc get servingruntimes -n <namespace> -o yaml` shows `supportedModelFormats`.'
  steps:
    - Create the runtime there from its template, and set `spec.predictor.model.runtime` and a matching `modelFormat.name`.
  cases:
    - title: The model asks for Serverless mode, but Knative is not installed
      errors:
        kserve/kserve:
          - ServerlessModeRejected
          - It is not possible to use Serverless deployment mode when Knative Services are not available
          - It is not possible to use Knative deployment mode when Knative Services are not available
      cause: That mode needs OpenShift Serverless, and OpenShift AI 3 no longer has it.
      steps:
        - 'Create the InferenceService with the annotation `serving.kserve.io/deploymentMode: RawDeployment`.'
    - title: An InferenceService's deployment mode cannot be changed
      errors:
        kserve/kserve:
          - deploymentMode cannot be changed from
      cause: The mode is fixed when the InferenceService is created.
      steps:
        - Create a second InferenceService with the new mode, and move its clients to the new address before you remove the first.

- id: guide-kserve-webhook
  kind: guide
  product: openshift-ai
  title: KServe's controller is not running, so its webhook fails
  errors:
    kubernetes/kubernetes:
      - failed calling webhook "<kind>.kserve-webhook-server.<name>"
      - 'failed calling webhook "<kind>.kserve-webhook-server.<name>": failed to call webhook: Post <url> no endpoints available for service'
  cause: kserve-controller-manager is starting, crashing or out of memory, or KServe was removed and left its webhooks.
  checks:
    - Run `oc get pods -n redhat-ods-applications` and `oc describe datasciencecluster`.
  steps:
    - Wait for that pod or mend it, see that the `kserve` component is Managed, and apply again.

- id: guide-rhoai-prerequisites
  kind: guide
  product: openshift-ai
  title: OpenShift AI lacks an operator that a component needs
  errors:
    opendatahub-io/opendatahub-operator:
      - operator servicemeshoperator not found. Please install the operator before enabling
      - operator serverless-operator not found. Please install the operator before enabling
      - failed to find the pre-requisite operator subscription
      - ServiceMesh operator must be installed for this component's configuration
      - Serverless operator must be installed for this component's configuration
      - ServiceMesh needs to be set to 'Managed' in DSCI CR
  cause: In OpenShift AI 2, KServe's Serverless mode needs the Service Mesh 2 and Serverless operators.
  checks:
    - '`oc describe datasciencecluster` and `oc describe dscinitialization` show the conditions.'
  steps:
    - Install the operator that the message names.
    - text: 'If no model uses that mode, set KServe''s `serving.managementState: Removed` and `defaultDeploymentMode: RawDeployment`, and `serviceMesh.managementState: Removed` in the DSCInitialization. Knative Serving and that mesh are deleted.'
      hazards: [deletes]

- id: guide-vllm-engine-failed
  kind: guide
  role: wrapper
  product: openshift-ai
  title: vLLM's engine process died, and the reason is further up its log
  errors:
    vllm-project/vllm:
      - Engine core initialization failed
      - Engine process failed to start
      - EngineDeadError
      - AsyncEngineDeadError
  cause: This line only reports that the worker died. The usual reasons are too little GPU memory for the context, an unsupported model, or too little shared memory.
  checks:
    - Run `oc logs <pod> -n <namespace> --previous`, and paste the first error in it.
  steps:
    - text: If that is about memory, lower `--max-model-len` or use a smaller model. If there is none and the container was OOMKilled, raise its memory limit.
      hazards: [restarts]

- id: guide-rhoai-component-operator
  kind: guide
  product: openshift-ai
  title: An OpenShift AI component needs an operator that is not installed
  errors:
    opendatahub-io/opendatahub-operator:
      - Kueue operator not installed, install it or change kueue component state to Removed
      - JobSet operator not installed, please install it first
      - ClusterObservability operator must be installed for metrics configuration
      - Tempo operator must be installed for traces configuration
  cause: OpenShift AI relies on separate operators for these components, and reports Not Ready without them.
  steps:
    - Install the operator that the message names from OperatorHub, and create its instance if it has one.
    - text: 'If you do not use the component, set its `managementState: Removed` in the DataScienceCluster, or take the setting out of the DSCInitialization. Its pods are removed.'
      hazards: [deletes]

- id: guide-rhoai-pipeline-server
  kind: guide
  product: openshift-ai
  title: The pipeline server cannot reach its object storage or database
  errors:
    opendatahub-io/data-science-pipelines-operator:
      - Could not connect to (<endpoint>) <detail> ObjectStoreAvailable
      - FailingToDeploy <detail> Could not connect to database
  cause: The operator tests both before it deploys the server. The connection's endpoint, bucket or keys are wrong, or its CA is not trusted.
  checks:
    - '`oc get datasciencepipelinesapplications -n <namespace> -o yaml` shows the failing condition.'
  steps:
    - Correct `spec.objectStorage` or `spec.database` there, and create the bucket. For a private CA, add it to `trustedCABundle.customCABundle` in the DSCInitialization.

- id: guide-ai-nccl
  kind: guide
  role: wrapper
  product: openshift-ai
  title: NCCL cannot connect the GPUs
  errors:
    pytorch/pytorch:
      - 'NCCL error: unhandled system error'
      - 'ncclSystemError: System call'
      - Watchdog caught collective operation timeout
  cause: The usual causes are a /dev/shm that is too small, the wrong network interface, blocked traffic between the pods, or one worker that has died.
  checks:
    - Run it with NCCL_DEBUG=INFO, and read the first WARN of every worker.
  steps:
    - text: 'Mount an emptyDir with `medium: Memory` at /dev/shm, and set NCCL_SOCKET_IFNAME to the pods'' interface. The workload restarts.'
      hazards: [restarts]

- id: guide-rhoai-singleton
  kind: guide
  product: openshift-ai
  title: The cluster already has a DSCInitialization or DataScienceCluster
  errors:
    opendatahub-io/opendatahub-operator:
      - Only one instance of DSCInitialization object is allowed
      - Only one instance of DataScienceCluster object is allowed
  cause: There is one of each, and the operator creates default-dsci by itself.
  steps:
    - Edit the one that `oc get dscinitialization,datasciencecluster` shows, or use its name in your manifest. Deleting it removes OpenShift AI's components.

- id: guide-rhoai-notebook-webhook
  kind: guide
  product: openshift-ai
  title: OpenShift AI's notebook controller is down, so workbenches cannot start
  errors:
    kubernetes/kubernetes:
      - failed calling webhook "notebooks.opendatahub.io"
      - no endpoints available for service "odh-notebook-controller-webhook-service"
  cause: odh-notebook-controller-manager is starting or crashing, often out of memory on a cluster with many ConfigMaps and Secrets.
  checks:
    - Run `oc get pods -n redhat-ods-applications`, and describe that pod.
  steps:
    - Mend it, see that the `workbenches` component is Managed in the DataScienceCluster, and start the workbench again.

- id: guide-ai-kueue-quota
  kind: guide
  product: openshift-ai
  title: Kueue holds the workload back for lack of quota
  errors:
    kubernetes-sigs/kueue:
      - couldn't assign flavors to pod set
      - insufficient unused quota for <resource> in flavor
      - couldn't assign flavors to pod set <name> insufficient quota for <resource> in flavor
  cause: The ClusterQueue's `nominalQuota` is used up or below the request, or does not cover a resource that the pods ask for.
  checks:
    - Run `oc describe workloads.kueue.x-k8s.io -n <namespace>` and `oc describe clusterqueue`.
  steps:
    - Wait for other workloads, ask for less, or add the resource and quota to the ClusterQueue's `resourceGroups`.
  cases:
    - title: The workload's Kueue queue does not exist or is inactive
      errors:
        kubernetes-sigs/kueue:
          - LocalQueue <name> doesn't exist
          - ClusterQueue <name> is inactive
          - ClusterQueue <name> doesn't exist
      cause: The label `kueue.x-k8s.io/queue-name` must name a LocalQueue in the same namespace, whose ClusterQueue and ResourceFlavors all exist.
      steps:
        - Correct the label, or create the missing queue or flavor.

- id: guide-rhoai-not-ready
  kind: guide
  role: wrapper
  product: openshift-ai
  title: A component of the DataScienceCluster is not ready
  errors:
    opendatahub-io/opendatahub-operator:
      - DataScienceCluster <detail> Some components are not ready
      - 'Some components are not ready: <names> kserve'
      - 'Some components are not ready: <names> dashboard'
  cause: The named component lacks an operator that it needs, or its pods cannot be scheduled or pulled.
  checks:
    - '`oc describe datasciencecluster` has a condition for each, and `oc get pods -n redhat-ods-applications` shows the pods.'
  steps:
    - Install the operator that the condition names, or mend the pod. The dashboard's replicas often wait for CPU on small clusters.

- id: guide-kserve-model-load
  kind: guide
  role: wrapper
  product: openshift-ai
  title: KServe's model server could not load the model
  errors:
    kserve/kserve:
      - ModelLoadFailed
      - BlockedByFailedLoad
  cause: 'The storage initializer or the server exited: the path or credentials are wrong, the runtime does not suit the format, or memory ran out.'
  checks:
    - '`oc get inferenceservice <name> -n <namespace> -o jsonpath=''{.status.modelStatus}''` has the last failure, and `oc logs <pod> -n <namespace> --all-containers` the rest.'
  steps:
    - text: Correct the storage path, runtime or memory limit in the InferenceService. The model is redeployed.
      hazards: [restarts]

- id: guide-rhoai-workbench-image
  kind: guide
  product: openshift-ai
  title: The workbench's image cannot be pulled from the internal registry
  errors:
    containers/image:
      - Failed to pull image "image-registry.openshift-image-registry.svc:5000/redhat-ods-applications/
      - Back-off pulling image "image-registry.openshift-image-registry.svc:5000/redhat-ods-applications/
  cause: The image stream's tag failed to import or was dropped by an update, or the internal registry is not running.
  checks:
    - Run `oc describe imagestream <name> -n redhat-ods-applications` and `oc get clusteroperator image-registry`.
  steps:
    - text: Mend the import or the registry, or edit the workbench and choose a present image version. It restarts, and keeps only what is on its storage.
      hazards: [restarts]
