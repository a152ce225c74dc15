- id: guide-pull-unauthorized
  kind: guide
  title: 'The registry refuses the pull: missing or wrong pull secret'
  url: https://docs.okd.io/latest/openshift_images/managing_images/using-image-pull-secrets.html
  errors:
    containers/image:
      - 'reading manifest <tag> in <image>: unauthorized'
      - reading manifest <tag> in <image> requested access to the resource is denied
      - 'unable to retrieve auth token: invalid username/password'
      - 'reading manifest <tag> in <image>: authentication required'
      - 'Requesting bearer token: <detail> 401'
      - 'Requesting bearer token: <detail> 403 Forbidden'
      - 'Failed to pull image <image> unauthorized: authentication required'
      - 'reading manifest <tag> in <image>: denied'
      - 'denied: requested access to the resource is denied <detail> unauthorized: authentication required'
      - 'unauthorized: The client does not have permission for manifest'
      - 'unable to retrieve auth token: <detail> unauthorized: authentication failed'
      - 'Requesting bearer token: invalid status code from registry'
      - Failed to pull image <image> no basic auth credentials
    quay/quay:
      - 'unauthorized: access to the requested resource is not authorized'
      - 'unauthorized: Could not find robot with username'
    moby/moby:
      - pull access denied for <image>, repository does not exist or may require
    openshift/oc:
      - unable to read image <image> unauthorized
  cause: The image is private and the pod has no valid pull secret for that registry host, or the credentials have expired. Docker Hub and Quay answer the same for a repository that does not exist, so check the name too.
  checks:
    - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.imagePullSecrets}''` shows the secrets in use, which must be in that namespace.'
    - '`oc image info <image> -a <auth-file>` tests the name and credentials.'
  steps:
    - 'Create a pull secret and link it: `oc create secret generic <secret> -n <namespace> --type=kubernetes.io/dockerconfigjson --from-file=.dockerconfigjson=<auth-file>`, then `oc secrets link <serviceaccount> <secret> --for=pull -n <namespace>`.'
    - text: 'Only new pods get a newly linked secret: `oc rollout restart deployment/<name> -n <namespace>`.'
      hazards: [restarts]
  cases:
    - title: The pod names a pull secret that does not exist in its namespace
      errors:
        kubernetes/kubernetes:
          - Unable to retrieve some image pull secrets
          - FailedToRetrieveImagePullSecret
      cause: An entry in the pod's `imagePullSecrets`, or its service account's, names a secret that is not in the namespace. It is only a warning while the pull succeeds without it. A `-dockercfg-` name was generated, and goes stale when manifests are copied or the internal registry is removed.
      checks:
        - '`oc get secrets -n <namespace>` shows what exists; `oc get serviceaccount <serviceaccount> -n <namespace> -o jsonpath=''{.imagePullSecrets}''` shows what the account adds.'
      steps:
        - text: Create the secret in this namespace, or remove the stale name from the pod template or service account. Existing pods keep the old list until they are replaced.
          hazards: [restarts]
    - title: Amazon ECR refuses the pull because its token is missing or has expired
      when: [dkr.ecr]
      errors:
        aws-ecr:
          - 'denied: Your authorization token has expired. Reauthenticate and try again'
      cause: ECR tokens last 12 hours, so a pull secret made by hand soon stops working. Without a secret, nodes on AWS use their instance role, which needs ECR read rights.
      checks:
        - '`oc get secret <secret> -n <namespace>` shows the secret''s age.'
      steps:
        - On AWS, give the worker role read access to the repository, including in its repository policy if it is in another account.
        - Elsewhere, renew the secret on a schedule from `aws ecr get-login-password`, with a CronJob or the External Secrets Operator.
    - title: The cluster's global pull secret is not accepted for OpenShift's own images
      when: [quay.io/openshift-release-dev]
      cause: The quay.io entry in the global pull secret is missing, revoked or was overwritten with a personal login. In a disconnected cluster, the pull only reached quay.io because the mirror failed first.
      checks:
        - '`oc get secret pull-secret -n openshift-config -o jsonpath=''{.data.\.dockerconfigjson}'' | base64 -d | jq ''.auths|keys''` lists its registries. Read any "Mirrors also failed" part of the message.'
      steps:
        - Download a current pull secret from console.redhat.com, merge into it every other entry of the present secret, such as a mirror's, and run `oc set data secret/pull-secret -n openshift-config --from-file=.dockerconfigjson=<file>`. It replaces the secret on every node. On a workstation, pass that file with `-a` or `--authfile`.
    - title: 'Docker Hub denies the image: it is private, or the name lacks its registry'
      when: [docker.io/library]
      cause: Docker Hub answers "denied" for a repository that does not exist. A name without a registry, such as `myapp:latest`, is looked up under docker.io/library, and not in the project's image streams or on your workstation.
      checks:
        - '`oc get pod <pod> -n <namespace> -o jsonpath=''{.spec.containers[*].image}''` shows the name as written.'
      steps:
        - text: Write the full name. For an image stream that is `image-registry.openshift-image-registry.svc:5000/<project>/<name>:<tag>`, or run `oc set image-lookup <imagestream> -n <namespace>` and apply the workload again.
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
    - For the cluster, save the global pull secret in an empty directory with `oc extract secret/pull-secret -n openshift-config`, merge the new entry into that file, and run `oc set data secret/pull-secret -n openshift-config --from-file=.dockerconfigjson=<file>`. This replaces it on every node, so keep all other entries.

- id: guide-image-not-found
  kind: guide
  title: The image tag or digest does not exist in the registry
  url: https://docs.okd.io/latest/openshift_images/managing_images/tagging-images.html
  errors:
    containers/image:
      - 'reading manifest <tag> in <image>: manifest unknown'
      - 'reading manifest <tag> in <image>: name unknown'
      - Failed to pull image <image> manifest unknown
      - 'name unknown: repository not found'
      - 'reading manifest <tag> in <image>: not found'
      - 'Failed to pull image <image> not found: manifest unknown'
      - 'unknown: Tag <tag> was deleted or has expired'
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
    - text: 'Use an existing tag of the intended version, since another may convert stored data: `oc set image deployment/<name> <container>=<image>:<tag> -n <namespace>`.'
      hazards: [restarts]
    - Otherwise build, push or mirror the missing image. The kubelet retries by itself.
  cases:
    - title: 'The internal registry has no such image: it was never built, or was pruned'
      when: [image-registry.openshift-image-registry.svc]
      cause: The image stream lacks that tag or digest. The build has not finished, the project or tag is wrong, the image was pruned, or the registry lost its storage, as with emptyDir.
      checks:
        - '`oc get istag,builds -n <image-project>` shows the tags and builds.'
      steps:
        - text: Build or import it again, with `oc start-build <name> -n <image-project>` or `oc import-image <name>:<tag> -n <image-project>`, or refer to a tag that exists. Deployments with a trigger on that tag then roll out.
          hazards: [restarts]
        - If images vanish whenever the registry restarts, give the registry persistent storage.
    - title: Bitnami no longer publishes this tag on Docker Hub
      url: https://github.com/bitnami/containers/issues/83267
      when: [docker.io/bitnami]
      cause: In 2025 Bitnami moved its versioned images out of docker.io/bitnami. Charts that name them fail as soon as a node has to pull again.
      checks:
        - '`skopeo inspect docker://docker.io/bitnamilegacy/<image>:<tag>` shows whether the archive has the tag.'
      steps:
        - text: As a stopgap, set the chart's `image.repository` to `bitnamilegacy/<image>` with the same tag. Newer charts also need `global.security.allowInsecureImages=true`. Those images get no security fixes, so move to a maintained one.
          hazards: [restarts]

- id: guide-pull-rate-limit
  kind: guide
  title: Docker Hub's pull rate limit was reached
  url: https://docs.okd.io/latest/openshift_images/managing_images/using-image-pull-secrets.html
  errors:
    docker-hub:
      - 'toomanyrequests: You have reached your <kind> rate limit'
      - You may increase the limit by authenticating and upgrading
      - docker.io/<image> toomanyrequests
      - 'toomanyrequests: You have reached your pull rate limit'
      - 'toomanyrequests: You have reached your unauthenticated pull rate limit'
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
    openshift/openshift-apiserver:
      - 'Internal error occurred: <image> Get "https://<host>/v2/": x509: certificate signed by unknown authority'
  cause: The registry, or a proxy that intercepts TLS, presents a certificate from a private CA that the node or client does not trust, or omits an intermediate.
  checks:
    - '`openssl s_client -connect <host>:<port> -showcerts </dev/null` shows the issuer; `oc get image.config.openshift.io cluster -o jsonpath=''{.spec.additionalTrustedCA}''` names any config map in use.'
  steps:
    - text: 'If such a config map exists in openshift-config, add the CA to it, keyed by host name (`host..5000` for a port). If not: `oc create configmap registry-cas -n openshift-config --from-file=<host>=ca.crt`, then `oc patch image.config.openshift.io/cluster --type=merge -p ''{"spec":{"additionalTrustedCA":{"name":"registry-cas"}}}''`. The OpenShift API server and the internal registry roll out.'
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
    openshift/oc:
      - 'unable to upload blob <digest> http: server gave HTTP response to HTTPS client'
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
      - 'pinging container registry <host> connect: connection refused'
      - 'pinging container registry <host> connect: no route to host'
      - 'pinging container registry <host> connect: network is unreachable'
      - pinging docker registry <host> dial tcp
      - pinging container registry <host> context deadline exceeded
      - pinging container registry <host> TLS handshake timeout
      - pinging container registry <host> connection reset by peer
      - pinging container registry <host> Forbidden
      - pinging container registry <host> EOF
  cause: Pulls use the node's own DNS, proxy and firewall path, and one of them fails. In a disconnected cluster the image has no mirror rule, or is pulled by tag while the rule covers only digests.
  checks:
    - '`oc debug node/<node> -- chroot /host curl -sSI https://<host>/v2/` shows a DNS or connection error; 401 means reachable.'
    - text: '`oc get proxy cluster -o yaml` and `oc get imagedigestmirrorset,imagetagmirrorset,imagecontentsourcepolicy` show the proxy and mirrors.'
      hazards: [prints-secret]
  steps:
    - Correct the host name or DNS record, or allow the registry and its CDN hosts in the firewall or proxy.
    - text: If disconnected, mirror the image and apply an ImageDigestMirrorSet, or an ImageTagMirrorSet for tags. Changes to mirror or proxy settings can drain or reboot nodes.
      hazards: [restarts]
  cases:
    - title: The node cannot reach the internal image registry
      when: [pinging container registry image-registry.openshift-image-registry.svc]
      cause: The registry is removed or has no ready pod, or the node lacks its name. Nodes resolve it from /etc/hosts, which the node-resolver daemon set maintains. The name does not resolve outside the cluster.
      checks:
        - '`oc get co image-registry` and `oc get pods -n openshift-image-registry` show the registry; `oc debug node/<node> -- chroot /host grep image-registry /etc/hosts` shows the entry.'
      steps:
        - Mend what the image-registry operator reports. If the entry is missing, read the log of that node's node-resolver pod in openshift-dns.
        - From a workstation, use the registry's route, which `oc get route -n openshift-image-registry` shows.
    - title: The node cannot resolve the registry's name
      when: [no such host, server misbehaving, lookup <host> on <server> read udp]
      errors:
        containers/image:
          - pinging container registry <host> server misbehaving
          - pinging container registry <host> lookup <name> no such host
      cause: Pulls use the node's DNS servers, not the cluster's, and they do not resolve this name. In a disconnected cluster, the image has no mirror rule or its mirror failed first.
      checks:
        - '`oc debug node/<node> -- chroot /host sh -c ''cat /etc/resolv.conf; getent hosts <host>''` tests it. Use SSH if the debug image cannot be pulled either.'
      steps:
        - Correct the name in the image, or add the record or a forwarder on the node's DNS server.
        - text: If disconnected, mirror the image and apply an ImageDigestMirrorSet, or an ImageTagMirrorSet for tags. Changes to mirror rules can drain nodes.
          hazards: [restarts]

- id: guide-registry-blocked
  kind: guide
  title: The cluster's image policy rejects the image
  url: https://docs.okd.io/latest/openshift_images/image-configuration.html
  errors:
    containers/image:
      - 'Source image rejected: Running image <image> is rejected by policy'
      - registry <host> is blocked in <file>
    openshift/openshift-apiserver:
      - 'forbidden: registry "<host>" not allowed by whitelist'
    cri-o/cri-o:
      - SignatureValidationFailed
  cause: The registry is missing from `allowedRegistries` or `allowedRegistriesForImport`, is in `blockedRegistries`, or a policy demands a signature that the image or its mirror lacks.
  checks:
    - '`oc get image.config.openshift.io cluster -o yaml` shows the lists; `oc debug node/<node> -- chroot /host cat /etc/containers/policy.json` shows the signature rules.'
  steps:
    - Use a copy from an allowed registry, signed if the policy requires it.
    - text: If the registry is approved, use `oc edit image.config.openshift.io/cluster` to take it out of `blockedRegistries`, or to add it to the allowed list that is already there. Do not start an allowed list, which blocks every registry not in it. Keep quay.io, registry.redhat.io, any mirror and the internal registry allowed. The change rolls out to every node and can drain them.
      hazards: [restarts]
  cases:
    - title: The image lacks the signature that the node's policy requires
      when: [A signature was required, None of the signatures were accepted]
      errors:
        containers/image:
          - 'Source image rejected: A signature was required, but no signature exists'
          - 'Source image rejected: None of the signatures were accepted'
          - 'Source image rejected: Invalid GPG signature'
      cause: A rule in policy.json, from a ClusterImagePolicy or a machine config, wants a signature for this repository, and none was found. Mirrors often hold the image without its signatures, and some catalog images are not signed with that key.
      checks:
        - '`oc get clusterimagepolicy` and `oc debug node/<node> -- chroot /host cat /etc/containers/policy.json` show the rule. On a workstation, run `podman image trust show`.'
      steps:
        - Mirror or sign the image together with its signatures, or add the publisher's key to the rule for that repository. Turning the check off lets tampered images run.

- id: guide-image-name-invalid
  kind: guide
  title: The image name is malformed or has no registry
  url: https://docs.okd.io/latest/openshift_images/image-configuration.html
  errors:
    kubernetes/kubernetes:
      - couldn't parse image <reference> invalid reference format
      - Failed to apply default image tag <image> invalid reference format
      - InvalidImageName
    containers/image:
      - 'invalid reference format: repository name must be lowercase'
  cause: The reference holds capitals, spaces, `https://`, an empty tag or an unexpanded variable, or it is a short name that the runtime will not guess a registry for.
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o yaml | grep ''image:''` shows the name as rendered.'
  steps:
    - Write the fully qualified name, such as `docker.io/library/nginx:1.27`, in the manifest, chart values or FROM line.
    - To refer to an image stream by its short name, run `oc set image-lookup <imagestream> -n <namespace>` and apply the workload again.
  cases:
    - title: CRI-O will not guess the registry of a short image name
      errors:
        containers/image:
          - short-name resolution enforced but cannot prompt without a TTY
          - short-name "<name>" did not resolve to an alias
        cri-o/cri-o:
          - short name mode is enforcing
          - image name <name> returns ambiguous list
      cause: The image is named without its registry, as in `redis:7`, and the node's `unqualified-search-registries` lists several or none. CRI-O and Podman then refuse to choose, whereas Docker and containerd assume docker.io.
      checks:
        - '`oc get pod <pod> -n <namespace> -o jsonpath=''{..image}''` shows the names.'
      steps:
        - text: Write the fully qualified name, such as `docker.io/library/redis:7`, in the manifest or FROM line, or set the chart's `image.registry` to docker.io.
          hazards: [restarts]
        - To refer to an image stream by its short name, run `oc set image-lookup <imagestream> -n <namespace>` and apply the workload again.
    - title: A workload's image is blank because its image trigger has not fired
      errors:
        kubernetes/kubernetes:
          - 'image: Invalid value: " ": must not have leading or trailing whitespace'
      cause: The template leaves `image` as a space for an image stream trigger to fill in. The tag does not exist yet, or the workload is a Deployment without the `image.openshift.io/triggers` annotation.
      checks:
        - '`oc get istag -n <namespace>`, and `oc set triggers deployment/<name> -n <namespace>`.'
      steps:
        - text: Build or import the tag, then run `oc set triggers deployment/<name> --from-image=<stream>:<tag> -c <container> -n <namespace>`, or write the image's full name.
          hazards: [restarts]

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
      - Error resolving ImageStreamTag <tag> in namespace
      - unable to find latest tagged image
      - is not currently pointing to an image, cannot use it as the source of a tag
    openshift/openshift-controller-manager:
      - InvalidImageReference
      - Referenced image could not be resolved
  cause: The tag is not in that project, or its import failed for credentials, trust or network reasons. Sample builder images are in the `openshift` namespace, and are absent when the Samples Operator is removed, as in disconnected clusters. Old builder tags are removed from the openshift namespace by updates.
  checks:
    - '`oc describe imagestream <name> -n <namespace>` lists the tags and any import error; `oc get imagestreams -n openshift` lists the samples.'
  steps:
    - text: 'Use a tag that exists, with its namespace, or import it: `oc import-image <name>:<tag> --from=<registry>/<image>:<tag> --confirm -n <namespace>`. A private registry needs a pull secret in that namespace first. Builds and deployments with a trigger on that tag then start.'
      hazards: [restarts]

- id: guide-image-pull-backoff
  kind: guide
  title: Pod is in ImagePullBackOff or ErrImagePull
  url: https://docs.okd.io/latest/support/troubleshooting/investigating-pod-issues.html
  cause: 'The node cannot pull the image. The status does not say why: a wrong name or tag, a missing pull secret, an untrusted certificate, a rate limit, or no route to the registry.'
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows the registry''s answer in the "Failed to pull image" event.'
  steps:
    - Mend what that event reports, or paste it for a specific guide. The kubelet retries at most five minutes apart.

- id: guide-pull-interrupted
  kind: guide
  title: An image's layers fail to download although the registry answers
  url: https://docs.okd.io/latest/installing/install_config/configuring-firewall.html
  errors:
    containers/image:
      - 'copying system image from manifest list: <detail> unexpected EOF'
      - 'writing blob: storing blob to file <path> happened during read:'
      - Failed to pull image <image> copying <what> context canceled
      - reading blob <digest> Get "https://<cdn>.quay.io
      - 'parsing image configuration: Get "https://<cdn> dial tcp'
      - 'parsing image configuration: Get "https://<cdn> Forbidden'
      - Digest did not match, expected
  cause: The manifest came from the registry, but layers come from its CDN or object store, under other host names. A firewall or proxy blocks those, or cuts long downloads short.
  checks:
    - '`oc debug node/<node> -- chroot /host podman pull --authfile /var/lib/kubelet/config.json <image>` shows the host that fails. If it works, the image stays on the node.'
  steps:
    - Allow that host in the firewall or proxy. Quay.io and registry.redhat.io need cdn.quay.io and cdn01.quay.io to cdn06.quay.io.
    - If downloads break midway, exempt them from the proxy's scanning and size limits, or mirror the image nearby.
  cases:
    - title: The kubelet limits how many pulls start each second
      errors:
        kubernetes/kubernetes:
          - pull QPS exceeded
      cause: Many pods started on one node at once, and the kubelet's limit of five pulls a second refused the rest. They are retried.
      checks:
        - '`oc get pods -n <namespace>` shows whether they start within a few minutes.'
      steps:
        - text: 'Usually nothing is needed. If it recurs, use `imagePullPolicy: IfNotPresent`, or raise `registryPullQPS` in a KubeletConfig, which reboots the pool''s nodes in turn. Edit the pool''s existing KubeletConfig if there is one, or the PerformanceProfile that owns it, for a second one replaces the first''s settings.'
          hazards: [restarts]
    - title: The disk filled up while the image was being pulled
      url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-garbage-collection.html
      errors:
        containers/image:
          - 'writing blob: storing blob to file <path> no space left on device'
          - 'writing blob: adding layer with blob <digest> no space left on device'
      cause: Layers are downloaded to /var/tmp and then unpacked under /var/lib/containers, so a pull needs several times the image's compressed size. That filesystem ran out.
      checks:
        - '`ssh core@<node> df -h /var` shows what is free. On a workstation, use `podman system df`.'
      steps:
        - text: Free space with `sudo crictl rmi --prune` on the node, or `podman image prune` on a workstation. Removed images must be pulled again, so in a disconnected cluster make sure that the mirror has them.
          hazards: [deletes]
        - If it recurs, give the nodes larger disks or use a smaller image.

- id: guide-image-never-pull
  kind: guide
  title: The image is not on the node and the pull policy is Never
  url: https://docs.okd.io/latest/openshift_images/managing_images/image-pull-policy.html
  errors:
    kubernetes/kubernetes:
      - is not present with pull policy of Never
      - ErrImageNeverPull
  cause: '`imagePullPolicy: Never` uses only what the node already has. An image built on your workstation is not there, even with OpenShift Local.'
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -E ''image:|imagePullPolicy''` shows both.'
  steps:
    - text: Push the image to a registry, refer to it by its full name, and set the policy to IfNotPresent.
      hazards: [restarts]

- id: guide-image-format-unsupported
  kind: guide
  title: The registry or runtime does not accept the image's format
  errors:
    containers/image:
      - unsupported docker v2s2 media type
      - unsupported image-specific operation on artifact with type
      - Copying this image would require changing layer representation, which we cannot do
    distribution/distribution:
      - 'manifest invalid: manifest invalid'
  cause: The reference is not an image in a format that both sides know. It is a Helm chart or another OCI artifact, uses zstd or attestation layers that an older registry refuses, or would need a conversion that changes its digest.
  checks:
    - '`skopeo inspect --raw docker://<image>` shows the media types.'
  steps:
    - Build again as a plain image, with `podman build --format docker` or `docker buildx build --provenance=false`, and push with gzip compression.
    - To copy by digest, use a registry that accepts OCI manifests, with `skopeo copy --all --preserve-digests`.

- id: guide-signature-copy-refused
  kind: guide
  title: podman or skopeo will not copy a signed image to this destination
  errors:
    containers/image:
      - Can not copy signatures to
      - Would invalidate signatures
      - 'writing signatures: <detail> not supported'
  cause: Red Hat's images carry signatures, and the destination cannot store them, or the copy would change the manifest that they sign.
  checks:
    - '`skopeo inspect --raw docker://<image>` shows whether it is a manifest list.'
  steps:
    - Copy straight from registry to registry with `skopeo copy --all`. If the destination cannot hold signatures, add `--remove-signatures`; a policy that requires them will then reject the copy.

- id: guide-registry-upload-too-large
  kind: guide
  title: A proxy in front of the registry refuses large layers
  errors:
    containers/image:
      - 'writing blob: <detail> 413 Request Entity Too Large'
      - error parsing HTTP 413 response body
      - 'writing blob: <detail> 504 Gateway Time-out'
  cause: A reverse proxy, load balancer or route before the registry limits the size or duration of a request, and one layer exceeds it.
  checks:
    - '`podman history <image>` shows the layers'' sizes.'
  steps:
    - 'Raise the limit there: `client_max_body_size 0` in nginx, or the `haproxy.router.openshift.io/timeout` annotation on a route and the load balancer''s own timeout.'

- id: guide-registry-login-failed
  kind: guide
  title: podman or skopeo cannot log in to the registry
  url: https://docs.okd.io/latest/registry/accessing-the-registry.html
  errors:
    containers/common:
      - 'logging into "<host>": invalid username/password'
      - authenticating creds for "<host>"
    openshift/oc:
      - no token is currently in use for this session
  cause: The registry refused the credentials, or the login never reached it. The internal registry takes an OAuth token and not your password, and the installer's kubeconfig has no token. A user name with a colon, such as kube:admin, does not work.
  checks:
    - '`oc whoami` shows who you are; `curl -sI https://<host>/v2/` should answer 401.'
  steps:
    - For the internal registry, run `oc login` as a user, then `oc whoami -t | podman login -u unused --password-stdin <host>`.
    - For another registry, use a current robot or access token, and give only its host and port.

- id: guide-pull-secret-malformed
  kind: guide
  title: A pull secret or auth file is not valid JSON or base64
  url: https://docs.okd.io/latest/openshift_images/managing_images/using-image-pull-secrets.html
  errors:
    kubernetes/kubernetes:
      - 'data[.dockerconfigjson]: Invalid value: "<secret contents redacted>"'
      - 'data[.dockerconfigjson]: Required value'
      - unable to parse auth field, must be formatted as base64(username:password)
    containers/image:
      - reading JSON file <path> unmarshaling JSON at
  cause: The file is cut short, encoded twice or under the wrong key, or an `auth` value is not the base64 of `user:password` on one line.
  checks:
    - '`jq ''.auths|keys'' <auth-file>` must list the registries.'
  steps:
    - 'Have the tool write it: `podman login --authfile <auth-file> <host>`. Then `oc create secret generic <secret> -n <namespace> --type=kubernetes.io/dockerconfigjson --from-file=.dockerconfigjson=<auth-file>`.'

- id: guide-image-tag-and-digest
  kind: guide
  title: An image is named by both tag and digest, which skopeo and oc-mirror refuse
  errors:
    containers/image:
      - Docker references with both a tag and digest are currently not supported
  cause: The reference has the form `name:tag@sha256:...`. The kubelet accepts that, but skopeo and older mirroring and import tools do not.
  checks:
    - '`skopeo inspect docker://<name>@<digest>` confirms that the digest alone works.'
  steps:
    - Drop the tag and keep the digest. If it is in an operator's related images, use a current oc-mirror with `--v2`.

- id: guide-image-layer-uid
  kind: guide
  title: An image's layer cannot be unpacked because a file's owner is out of range
  errors:
    containers/storage:
      - potentially insufficient UIDs or GIDs available in user namespace (requested <ids> for <path> lchown
      - there might not be enough IDs available in the namespace
      - processing tar file <detail> lchown <path> invalid argument
  cause: A file in the image belongs to a UID above 65535, often one that OpenShift assigned during a build, and the user namespace that unpacks it maps fewer.
  checks:
    - The message names the UID and the file.
  steps:
    - 'Rebuild with those files owned by a low UID, in the same layer that adds them: `COPY --chown=1001:0`, or `tar --no-same-owner`.'

- id: guide-image-manifest-list-filter
  kind: guide
  title: oc needs to be told which architecture of a manifest list to use
  errors:
    openshift/oc:
      - the image is a manifest list and contains multiple images - use --filter-by-os to select from
  cause: The tag names images for several architectures.
  checks:
    - The message lists them.
  steps:
    - Add `--filter-by-os=linux/amd64`. When mirroring, use `--keep-manifest-list=true` instead, so that the digest stays the same.
