- id: guide-pull-unauthorized
  kind: guide
  title: 'The registry refuses the pull: missing or wrong pull secret'
  url: https://docs.okd.io/latest/openshift_images/managing_images/using-image-pull-secrets.html
  errors:
    containers/image:
      - 'reading manifest <tag> in <image>: unauthorized'
      - reading manifest <tag> in <image> requested access to the resource is denied
      - 'unable to retrieve auth token: invalid username/password'
    quay/quay:
      - 'unauthorized: access to the requested resource is not authorized'
    moby/moby:
      - pull access denied for <image>, repository does not exist or may require
    kubernetes/kubernetes:
      - Unable to retrieve some image pull secrets
  cause: The image is private and the pod has no valid pull secret for that registry host, or the credentials have expired. Docker Hub and Quay answer the same for a repository that does not exist, so check the name too.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.imagePullSecrets}''` shows the secrets in use, which must be in that namespace.'
    - '`oc image info <image> -a <auth-file>` tests the name and credentials.'
  steps:
    - 'Create a pull secret and link it: `oc create secret generic <secret> -n <namespace> --type=kubernetes.io/dockerconfigjson --from-file=.dockerconfigjson=<auth-file>`, then `oc secrets link <serviceaccount> <secret> --for=pull -n <namespace>`.'
    - text: 'Only new pods get a newly linked secret: `oc rollout restart deployment/<name> -n <namespace>`.'
      hazards: [restarts]

- id: guide-redhat-registry-login
  kind: guide
  title: registry.redhat.io needs valid Red Hat credentials
  url: https://docs.okd.io/latest/openshift_images/managing_images/using-image-pull-secrets.html
  errors:
    red-hat-registry:
      - Please login to the Red Hat Registry using your Customer Portal credentials
    containers/image:
      - 'registry.redhat.io/<image> unable to retrieve auth token: invalid username/password'
  cause: The pull secret has no entry for registry.redhat.io, or its token was revoked. OKD clusters have none by default, and podman and oc-mirror use their own auth file.
  checks:
    - '`oc get secret pull-secret -n openshift-config -o jsonpath=''{.data.\.dockerconfigjson}'' | base64 -d | jq ''.auths|keys''` lists the registries without their passwords.'
  steps:
    - On a workstation, run `podman login registry.redhat.io`, or use the pull secret from console.redhat.com as the auth file.
    - For the cluster, save the global pull secret with `oc extract secret/pull-secret -n openshift-config`, merge the new entry into that file, and run `oc set data secret/pull-secret -n openshift-config --from-file=.dockerconfigjson=<file>`. This replaces it on every node, so keep all other entries.

- id: guide-image-not-found
  kind: guide
  title: The image tag or digest does not exist in the registry
  url: https://docs.okd.io/latest/openshift_images/managing_images/tagging-images.html
  errors:
    containers/image:
      - 'reading manifest <tag> in <image>: manifest unknown'
      - 'reading manifest <tag> in <image>: name unknown'
    distribution/distribution:
      - 'manifest unknown: manifest unknown'
    moby/moby:
      - manifest for <image> not found
    quay/quay:
      - was deleted or has expired. To pull, revive via time machine
    red-hat-registry:
      - This repository does not use the "latest" tag
  cause: The registry answered but has no such tag, digest or repository. It is misspelled, was never pushed or mirrored, or was pruned. A name without a tag means `latest`, which many repositories lack.
  checks:
    - '`skopeo list-tags docker://<registry>/<repository>` lists the tags; for the internal registry use `oc get istag -n <namespace>`.'
  steps:
    - text: 'Use a tag that exists: `oc set image deployment/<name> <container>=<image>:<tag> -n <namespace>`.'
      hazards: [restarts]
    - Otherwise build, push or mirror the missing image. The kubelet retries by itself.

- id: guide-pull-rate-limit
  kind: guide
  title: Docker Hub's pull rate limit was reached
  url: https://docs.okd.io/latest/openshift_images/managing_images/using-image-pull-secrets.html
  errors:
    docker-hub:
      - 'toomanyrequests: You have reached your <kind> rate limit'
      - You may increase the limit by authenticating and upgrading
      - docker.io/<image> toomanyrequests
  cause: Docker Hub limits anonymous pulls by source address, and all nodes behind one NAT share the allowance.
  checks:
    - '`oc get pods -A -o yaml | grep ''image: docker.io'' | sort | uniq -c` shows what comes from Docker Hub.'
  steps:
    - 'Pull with an account: `oc create secret generic dockerhub -n <namespace> --type=kubernetes.io/dockerconfigjson --from-file=.dockerconfigjson=<auth-file>`, then `oc secrets link <serviceaccount> dockerhub --for=pull -n <namespace>`. It applies to new pods; builds use the `builder` account.'
    - 'Mirror the image to your own registry and use `imagePullPolicy: IfNotPresent`. The limit also resets within hours.'

- id: guide-registry-untrusted-ca
  kind: guide
  title: The registry's certificate is not trusted
  url: https://docs.okd.io/latest/openshift_images/image-configuration.html
  errors:
    containers/image:
      - 'pinging container registry <host> x509: certificate signed by unknown authority'
      - 'pinging docker registry <host> x509: certificate signed by unknown authority'
      - 'Get "https://<host>/v2/": <detail> x509: certificate signed by unknown authority'
      - 'Failed to pull image <image> x509: certificate signed by unknown authority'
  cause: The registry, or a proxy that intercepts TLS, presents a certificate from a private CA that the node or client does not trust, or omits an intermediate.
  checks:
    - '`openssl s_client -connect <host>:<port> -showcerts </dev/null` shows the issuer; `oc get image.config.openshift.io cluster -o jsonpath=''{.spec.additionalTrustedCA}''` names any config map in use.'
  steps:
    - text: 'If such a config map exists in openshift-config, add the CA to it, keyed by host name (`host..5000` for a port). If not: `oc create configmap registry-cas -n openshift-config --from-file=<host>=ca.crt`, then `oc patch image.config.openshift.io/cluster --type=merge -p ''{"spec":{"additionalTrustedCA":{"name":"registry-cas"}}}''`.'
      hazards: [restarts]
    - On a workstation, copy the CA to `/etc/pki/ca-trust/source/anchors/` and run `sudo update-ca-trust`.
    - 'Use `--tls-verify=false` or `insecureRegistries` only as a last resort: images and credentials can then be intercepted.'

- id: guide-registry-plain-http
  kind: guide
  title: The registry speaks HTTP where HTTPS is expected
  url: https://docs.okd.io/latest/openshift_images/image-configuration.html
  errors:
    containers/image:
      - 'pinging <kind> registry <host> http: server gave HTTP response to HTTPS client'
      - 'Get "https://<host>/v2/": http: server gave HTTP response to HTTPS client'
  cause: The registry has no TLS on that port, and container tools use HTTPS unless it is listed as insecure.
  checks:
    - '`curl -i http://<host>:<port>/v2/` answers 200 or 401 if it is plain HTTP.'
  steps:
    - Enable TLS on the registry, or use its TLS port.
    - text: On a trusted network only, add it to `spec.registrySources.insecureRegistries` with `oc edit image.config.openshift.io/cluster`. The change rolls out to all nodes and may drain them; images and credentials travel unencrypted.
      hazards: [restarts]

- id: guide-registry-unreachable
  kind: guide
  title: The node cannot reach the registry
  url: https://docs.okd.io/latest/openshift_images/image-configuration.html
  errors:
    containers/image:
      - pinging container registry <host> i/o timeout
      - pinging container registry <host> no such host
      - 'pinging container registry <host> connect: connection refused'
      - 'pinging container registry <host> connect: no route to host'
      - 'pinging container registry <host> connect: network is unreachable'
      - pinging docker registry <host> dial tcp
  cause: Pulls use the node's own DNS, proxy and firewall path, and one of them fails. In a disconnected cluster the image has no mirror rule, or is pulled by tag while the rule covers only digests.
  checks:
    - '`oc debug node/<node> -- chroot /host curl -sSI https://<host>/v2/` shows a DNS or connection error; 401 means reachable.'
    - text: '`oc get proxy cluster -o yaml` and `oc get imagedigestmirrorset,imagetagmirrorset,imagecontentsourcepolicy` show the proxy and mirrors.'
      hazards: [prints-secret]
  steps:
    - Correct the host name or DNS record, or allow the registry and its CDN hosts in the firewall or proxy.
    - text: If disconnected, mirror the image and apply an ImageDigestMirrorSet, or an ImageTagMirrorSet for tags. Changes to mirror or proxy settings can drain or reboot nodes.
      hazards: [restarts]

- id: guide-registry-blocked
  kind: guide
  title: The cluster's image policy rejects the image
  url: https://docs.okd.io/latest/openshift_images/image-configuration.html
  errors:
    containers/image:
      - 'Source image rejected: Running image <image> is rejected by policy'
      - 'Source image rejected: A signature was required, but no signature exists'
      - registry <host> is blocked in <file>
    openshift/openshift-apiserver:
      - 'forbidden: registry "<host>" not allowed by whitelist'
  cause: The registry is missing from `allowedRegistries` or `allowedRegistriesForImport`, is in `blockedRegistries`, or a policy demands a signature that the image or its mirror lacks.
  checks:
    - '`oc get image.config.openshift.io cluster -o yaml` shows the lists; `oc debug node/<node> -- chroot /host cat /etc/containers/policy.json` shows the signature rules.'
  steps:
    - Use a copy from an allowed registry, signed if the policy requires it.
    - text: If the registry is approved, add it with `oc edit image.config.openshift.io/cluster`. Keep quay.io, registry.redhat.io and the internal registry allowed, or platform pods fail. The change rolls out to every node.
      hazards: [restarts]

- id: guide-image-name-invalid
  kind: guide
  title: The image name is malformed or has no registry
  url: https://docs.okd.io/latest/openshift_images/image-configuration.html
  errors:
    kubernetes/kubernetes:
      - couldn't parse image <reference> invalid reference format
    containers/image:
      - 'invalid reference format: repository name must be lowercase'
      - short-name resolution enforced but cannot prompt without a TTY
      - short-name "<name>" did not resolve to an alias
    cri-o/cri-o:
      - short name mode is enforcing, but image name <name> returns ambiguous list
  cause: The reference holds capitals, spaces, `https://`, an empty tag or an unexpanded variable, or it is a short name that the runtime will not guess a registry for.
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o yaml | grep ''image:''` shows the name as rendered.'
  steps:
    - Write the fully qualified name, such as `docker.io/library/nginx:1.27`, in the manifest, chart values or FROM line.
    - To refer to an image stream by its short name, run `oc set image-lookup <imagestream> -n <namespace>` and apply the workload again.

- id: guide-image-no-architecture
  kind: guide
  title: The image has no variant for the node's architecture
  url: https://docs.okd.io/latest/openshift_images/image-streams-manage.html
  errors:
    containers/image:
      - no image found in <list> for architecture
    moby/moby:
      - no matching manifest for <platform> in the manifest list entries
  cause: The multi-arch image was not built or mirrored for this node's architecture.
  checks:
    - '`oc image info <image> --show-multiarch` lists its platforms; compare `oc get nodes -L kubernetes.io/arch`.'
  steps:
    - Use or build a tag for that platform, such as `podman build --platform linux/amd64 -t <image> .`. On a mixed cluster, add a nodeSelector for `kubernetes.io/arch`.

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

- id: guide-push-denied
  kind: guide
  title: The registry refuses the push
  url: https://docs.okd.io/latest/cicd/builds/creating-build-inputs.html
  errors:
    openshift/builder:
      - 'Failed to push image: <detail> unauthorized'
      - 'Failed to push image: <detail> requested access to the resource is denied'
    containers/image:
      - 'trying to reuse blob <digest> at destination: <detail> authentication required'
      - initiating layer upload to <path> requested access to the resource is denied
      - 'writing blob: initiating layer upload to <path> unauthorized'
  cause: The credentials are missing, expired or read-only, or the repository path is wrong. The internal registry needs `<registry>/<project>/<name>` with an existing project, and also denies pushes over the project's image quota.
  checks:
    - '`oc get bc <name> -n <namespace> -o jsonpath=''{.spec.output}''` shows the target and pushSecret; `oc describe quota -n <project>` shows image quotas.'
  steps:
    - 'For a build that pushes to an external registry, set a secret with write access: `oc set build-secret --push bc/<name> <secret> -n <namespace>`.'
    - For the internal registry, log in with a token (`oc whoami -t | podman login -u unused --password-stdin <registry>`), and have an admin grant `oc policy add-role-to-user registry-editor <user> -n <project>`.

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
    - '`oc logs deployment/image-registry -n openshift-image-registry` shows the storage error; `oc exec deployment/image-registry -n openshift-image-registry -- df -h /registry` shows a full volume.'
  steps:
    - Expand the volume, or mend its permissions or credentials. Several replicas need object storage or one ReadWriteMany volume.
    - text: To free space, log in as a cluster admin with a token (the installer's kubeconfig has none), review the dry run `oc adm prune images --keep-tag-revisions=3 --keep-younger-than=60m`, then add `--confirm`. Pruned images cannot be restored, even if something outside the cluster uses them.
      hazards: [deletes]

- id: guide-imagestream-tag-missing
  kind: guide
  title: An image stream tag is missing or failed to import
  url: https://docs.okd.io/latest/openshift_images/image-streams-manage.html
  errors:
    openshift/oc:
      - unable to locate any images in image streams
      - 'Import failed (InternalError): Internal error occurred'
      - unable to locate any local docker images with name
    openshift/openshift-apiserver:
      - imagestreamtags.image.openshift.io "<name>" not found
      - you may not have access to the container image
  cause: The tag is not in that project, or its import failed for credentials, trust or network reasons. Sample builder images are in the `openshift` namespace, and are absent when the Samples Operator is removed, as in disconnected clusters.
  checks:
    - '`oc describe imagestream <name> -n <namespace>` lists the tags and any import error; `oc get imagestreams -n openshift` lists the samples.'
  steps:
    - 'Use a tag that exists, with its namespace, or import it: `oc import-image <name>:<tag> --from=<registry>/<image>:<tag> --confirm -n <namespace>`. A private registry needs a pull secret in that namespace first.'

- id: guide-image-pull-backoff
  kind: guide
  title: Pod is in ImagePullBackOff or ErrImagePull
  url: https://docs.okd.io/latest/support/troubleshooting/investigating-pod-issues.html
  cause: 'The node cannot pull the image. The status does not say why: a wrong name or tag, a missing pull secret, an untrusted certificate, a rate limit, or no route to the registry.'
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows the registry''s answer in the "Failed to pull image" event.'
  steps:
    - Mend what that event reports, or paste it for a specific guide. The kubelet retries at most five minutes apart.
