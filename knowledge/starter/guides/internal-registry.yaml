- id: guide-registry-no-storage
  kind: guide
  title: The internal registry is removed or has no storage
  url: https://docs.okd.io/latest/registry/configuring_registry_storage/configuring-registry-storage-baremetal.html
  errors:
    openshift/cluster-image-registry-operator:
      - storage backend not configured
      - All registry resources are removed
    openshift/openshift-apiserver:
      - the integrated container image registry is not configured
    openshift/oc:
      - the integrated registry has not been configured
  cause: 'On platforms without object storage, such as bare metal and vSphere, the image registry starts as Removed. It needs storage and `managementState: Managed` before builds can push.'
  checks:
    - '`oc get configs.imageregistry.operator.openshift.io cluster -o yaml` shows `managementState` and `storage`.'
  steps:
    - 'If `spec.storage` is already set, only switch the registry on: `oc patch configs.imageregistry.operator.openshift.io cluster --type=merge -p ''{"spec":{"managementState":"Managed"}}''`.'
    - 'If it is empty, also set `spec.storage.pvc.claim` with `oc edit configs.imageregistry.operator.openshift.io cluster`. An empty name makes the operator request 100Gi of ReadWriteMany storage. For ReadWriteOnce, name your own claim and set `replicas: 1` and `rolloutStrategy: Recreate`.'
    - text: 'On a test cluster with no storage at all, set `spec.storage.emptyDir: {}`. All images are lost whenever the registry pod is replaced.'
      hazards: [deletes]

- id: guide-registry-push-500
  kind: guide
  title: The registry fails with a server error during a push
  url: https://docs.okd.io/latest/applications/pruning-objects.html
  errors:
    openshift/builder:
      - 'Failed to push image: <detail> received unexpected HTTP status: 500 Internal Server Error'
    containers/image:
      - 'writing blob: <detail> received unexpected HTTP status: 500 Internal Server Error'
    distribution/distribution:
      - blob upload unknown to registry
  cause: 'The registry cannot write to its storage: it is full, not writable by the registry''s UID, or its bucket credentials fail. "blob upload unknown" suggests replicas that do not share one storage.'
  checks:
    - '`oc logs deployment/image-registry -n openshift-image-registry` shows the internal registry''s storage error (for another registry, read its own log); `oc exec deployment/image-registry -n openshift-image-registry -- df -h /registry` shows a full volume.'
  steps:
    - Expand the volume, or mend its permissions or credentials. Several replicas need object storage or one ReadWriteMany volume.
    - text: 'Only if the push was to this cluster''s internal registry and its storage is full: log in as a cluster admin with a token (the installer''s kubeconfig has none), review the dry run `oc adm prune images --keep-tag-revisions=3 --keep-younger-than=60m`, then add `--confirm`. Pruned images cannot be restored, even if something outside the cluster uses them.'
      hazards: [deletes]

- id: guide-internal-registry-pull
  kind: guide
  title: A pod may not pull from another project in the internal registry
  url: https://docs.okd.io/latest/openshift_images/managing_images/using-image-pull-secrets.html
  errors:
    containers/image:
      - reading manifest <tag> in image-registry.openshift-image-registry.svc:5000/<image> authentication required
    kubernetes/kubernetes:
      - Failed to pull image "image-registry.openshift-image-registry.svc:5000/<image> authentication required
  cause: The pod's service account lacks the system:image-puller role in the image's project, the project name in the image is wrong, or the pod lacks its account's generated dockercfg secret.
  checks:
    - '`oc auth can-i get imagestreams --subresource=layers -n <image-project> --as=system:serviceaccount:<namespace>:<serviceaccount>` should answer yes.'
  steps:
    - 'Grant it: `oc policy add-role-to-user system:image-puller system:serviceaccount:<namespace>:<serviceaccount> -n <image-project>`.'
    - 'If the pod sets its own `imagePullSecrets`, the account''s are not added: link yours with `oc secrets link <serviceaccount> <secret> --for=pull -n <namespace>` and remove the list from the template.'

- id: guide-registry-rwo-claim
  kind: guide
  title: The image registry's ReadWriteOnce claim needs one replica and the Recreate strategy
  url: https://docs.okd.io/latest/registry/configuring_registry_storage/configuring-registry-storage-baremetal.html
  errors:
    openshift/cluster-image-registry-operator:
      - cannot use ReadWriteOnce access mode with RollingUpdate rollout strategy
      - cannot use ReadWriteOnce access mode with more than one replica of the image registry
      - PVC <name> does not contain the necessary access modes
      - could not create default PVC, it already exists and is not owned by the operator
  cause: Block storage mounts on one node at a time, so the operator refuses it with several replicas or rolling updates. A claim that you made yourself must also be named in the configuration.
  checks:
    - '`oc get pvc -n openshift-image-registry` shows the claim''s name and access mode.'
  steps:
    - text: Run `oc patch configs.imageregistry.operator.openshift.io cluster --type=merge -p '{"spec":{"rolloutStrategy":"Recreate","replicas":1}}'`, and set `spec.storage.pvc.claim` to that claim. The registry is then down during each rollout; high availability needs ReadWriteMany or object storage.
      hazards: [restarts]

- id: guide-registry-operator-unavailable
  kind: guide
  role: wrapper
  title: The image registry has no available pod
  url: https://docs.okd.io/latest/registry/configuring-registry-operator.html
  errors:
    openshift/cluster-image-registry-operator:
      - 'Available: The deployment does not have available replicas'
      - Registry deployment has timed out progressing
  cause: The registry's pods are Pending or crashing. Most often their claim is unbound, because the operator asks for ReadWriteMany and the default class is block storage. Otherwise no node fits them, or the bucket's credentials fail.
  checks:
    - '`oc get pods,pvc -n openshift-image-registry` shows which; `oc describe pod` or `oc logs deployment/image-registry -n openshift-image-registry` gives the reason.'
  steps:
    - text: 'For a Pending claim, create one that your storage can serve and name it in `spec.storage.pvc.claim` of `configs.imageregistry.operator.openshift.io/cluster`. ReadWriteOnce also needs `replicas: 1` and `rolloutStrategy: Recreate`.'
      hazards: [restarts]
    - Otherwise mend the scheduling or storage error that the pod reports.

- id: guide-registry-storage-access
  kind: guide
  role: wrapper
  title: The image registry operator cannot reach or use its bucket
  url: https://docs.okd.io/latest/registry/configuring-registry-operator.html
  errors:
    openshift/cluster-image-registry-operator:
      - 'Unable to apply resources: unable to sync storage configuration'
      - unable to get cluster minted credentials <detail> installer-cloud-credentials
  cause: 'The operator could not check or create the registry''s object storage. The rest of the message is the provider''s answer: credentials that are missing or lack rights, a policy that forbids the bucket''s settings, or an endpoint that it cannot reach.'
  checks:
    - '`oc get configs.imageregistry.operator.openshift.io cluster -o yaml` shows `spec.storage` and the StorageExists condition.'
  steps:
    - text: 'Mend the rights or the network path that the message names. Your own keys go in the secret image-registry-private-configuration-user in openshift-image-registry. Do not set the registry to Removed to reset it: that can delete the bucket and its images.'
      hazards: [restarts]
  cases:
    - title: The image registry is configured with two kinds of storage
      errors:
        openshift/cluster-image-registry-operator:
          - exactly one storage type should be configured at the same time
          - 'unable to sync storage configuration: exactly one storage type should be configured'
      cause: '`spec.storage` has two entries, usually `emptyDir` left beside a new `pvc` or `s3` by a merge patch.'
      checks:
        - '`oc get configs.imageregistry.operator.openshift.io cluster -o jsonpath=''{.spec.storage}''` shows both.'
      steps:
        - text: Remove the unwanted entry with `oc edit configs.imageregistry.operator.openshift.io cluster`. Images are not moved between them, and those in an emptyDir are lost.
          hazards: [deletes, restarts]

- id: guide-image-pruner-failed
  kind: guide
  title: The image-registry operator is degraded because the pruner job failed
  url: https://docs.okd.io/latest/applications/pruning-objects.html
  errors:
    openshift/cluster-image-registry-operator:
      - 'ImagePrunerDegraded: Job has reached the specified backoff limit'
      - ImagePrunerJobFailed
    openshift/oc:
      - The following objects have invalid references
      - failed to build graph - no changes made
  cause: The last run of the image pruner failed. It could not reach the registry, or some workload has an image reference that cannot be parsed. The condition stays until a later run succeeds or the failed job is removed.
  checks:
    - '`oc get jobs -n openshift-image-registry` and `oc logs job/<name> -n openshift-image-registry` show the error.'
  steps:
    - text: For invalid references, correct the objects listed. Otherwise mend the registry. As a last resort, run `oc patch imagepruner.imageregistry/cluster --type=merge -p '{"spec":{"ignoreInvalidImageReferences":true}}'`; the next run may then delete images that those objects were meant to use.
      hazards: [deletes]
    - text: 'Then clear the condition: `oc delete job <failed-job> -n openshift-image-registry`. Only its log is lost.'
      hazards: [deletes]

- id: guide-registry-route-missing
  kind: guide
  title: The internal registry is not exposed outside the cluster
  url: https://docs.okd.io/latest/registry/securing-exposing-registry.html
  errors:
    openshift/openshift-apiserver:
      - routes.route.openshift.io "default-route" not found
    openshift/oc:
      - registry does not have public hostname
  tasks:
    - expose the internal image registry
    - push an image to the internal registry
    - log in to the internal registry with podman
    - create the default route for the image registry
  cause: The internal registry has no route until an admin asks for one.
  checks:
    - '`oc get route -n openshift-image-registry` shows any that exists.'
  steps:
    - text: Run `oc patch configs.imageregistry.operator.openshift.io cluster --type=merge -p '{"spec":{"defaultRoute":true}}'`. The registry becomes reachable, with a login, wherever the router is, and the OpenShift API server rolls out.
      hazards: [restarts]
    - Trust the ingress CA on your workstation, run `oc whoami -t | podman login -u unused --password-stdin <route-host>`, and push to `<route-host>/<project>/<name>:<tag>`.
