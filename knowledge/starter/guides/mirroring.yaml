- id: guide-oc-mirror-catalog-filter
  kind: guide
  title: oc-mirror's operator filter leaves an invalid catalog
  url: https://docs.okd.io/latest/disconnected/about-installing-oc-mirror-v2.html
  errors:
    openshift/oc-mirror:
      - The rendered catalog is invalid
      - Please check the minVersion, maxVersion, and default channel for each invalid package
    operator-framework/operator-registry:
      - multiple channel heads found in graph
      - no channel head found in graph
    sherine-k/catalog-filter:
      - filtering by <range> results in an empty channel
  cause: The minVersion and maxVersion of a package cut its channel's upgrade graph into pieces, or leave it empty.
  checks:
    - List the versions with `oc mirror list operators --catalog <catalog> --package <package> --channel <channel>`, adding `--v1` where a version flag is required.
  steps:
    - Remove maxVersion, or both bounds to take only the channel's latest version, and run it again. With v1, add `--skip-pruning`, or the versions that drop out are deleted from the mirror.
  cases:
    - title: oc-mirror's filter leaves out the package's default channel
      errors:
        openshift/oc-mirror:
          - The current default channel was not valid, so an attempt was made to automatically assign a new default channel
          - the current default channel <channel> for package <package> could not be determined
        sherine-k/catalog-filter:
          - the default channel "<channel>" was filtered out
      cause: A catalog must hold each package's default channel, and the ImageSetConfiguration lists only other channels.
      steps:
        - Set `defaultChannel` on the package to one of the channels that you list, or list the default channel too.

- id: guide-oc-mirror-version-flag
  kind: guide
  title: oc-mirror needs --v1 or --v2, and a configuration of the same version
  url: https://docs.okd.io/latest/disconnected/oc-mirror-migration-v1-to-v2.html
  errors:
    openshift/oc-mirror:
      - the use of the flag --v1 or --v2 is mandatory
      - detected a v2 ImageSetConfiguration, please use --v2
      - config GVK not recognized
      - decode ImageSetConfiguration <format> unknown field "storageConfig"
  cause: The plugin holds two programs. v2 reads `mirror.openshift.io/v2alpha1` and has no storageConfig; the deprecated v1 reads v1alpha2. Recent builds refuse to guess.
  checks:
    - Run `head -5 <config>`.
  steps:
    - 'Set `apiVersion: mirror.openshift.io/v2alpha1`, remove `storageConfig`, and add `--v2` to the command.'

- id: guide-oc-mirror-arguments
  kind: guide
  title: oc-mirror v2's arguments fit none of its three workflows
  url: https://docs.okd.io/latest/disconnected/about-installing-oc-mirror-v2.html
  errors:
    openshift/oc-mirror:
      - mirror to mirror workflow detected. --workspace is mandatory
      - when destination is docker://, either --from <workflow> or --workspace
      - when destination is file://, mirrorToDisk workflow is assumed
      - --workspace flag must have a file:// protocol prefix
      - destination must have either file:// <workflow> or docker://
  cause: The prefixes and flags choose the workflow, and each needs its own combination.
  steps:
    - To disk, run `oc mirror -c <config> file://<dir> --v2`. From disk, run `oc mirror -c <config> --from file://<dir> docker://<registry> --v2`.
    - From registry to registry, run `oc mirror -c <config> --workspace file://<dir> docker://<registry> --v2`.

- id: guide-oc-mirror-images-failed
  kind: guide
  role: wrapper
  title: oc-mirror could not copy some images
  url: https://docs.okd.io/latest/disconnected/about-installing-oc-mirror-v2.html
  errors:
    openshift/oc-mirror:
      - some errors occurred during the mirroring
      - '[Worker] error mirroring image'
      - one or more errors occurred while uploading images
      - skipping operator bundle <image> because one of its related images failed to mirror
    openshift/oc:
      - 'error: unable to push <image> failed to upload blob'
      - 'error: unable to retrieve source image <image> manifest'
      - an error occurred during planning
  cause: Single images failed, often from a passing registry error. A failed release image stops the run; a failed operator image leaves that operator incomplete.
  checks:
    - Read the reason for each image in working-dir/logs/mirroring_errors_*.txt.
  steps:
    - Run the same command again. What was copied is kept, but a v2 run to disk first deletes the mirror_*.tar files in its folder.
    - If an image is gone from its source, choose another version of that operator, or leave it out. With v1, add `--skip-pruning`, or what drops out is deleted from the mirror.
  cases:
    - title: oc-mirror times out on large images or a slow registry
      when: [context deadline exceeded, unexpected EOF, Too Many Requests, Gateway Timeout]
      cause: Each image has ten minutes by default, and parallel copies can swamp a proxy or a small registry.
      steps:
        - Run it again with `--image-timeout 60m --parallel-images 2 --parallel-layers 2`. What was copied is kept.
    - title: oc-mirror is not logged in to the source or the mirror registry
      when: [unauthorized, authentication required, access to the resource is denied]
      errors:
        openshift/oc-mirror:
          - '[Worker] error <mirroring an image> initiating layer upload to <repository> unauthorized: access to the requested resource is not authorized'
      cause: One auth file must hold both the Red Hat pull secret and a login that may push to the mirror. In Quay, that user must also be able to create the organizations.
      checks:
        - Run `jq '.auths | keys' $XDG_RUNTIME_DIR/containers/auth.json`, which prints only the registries.
      steps:
        - Save the pull secret as a file, add the mirror with `podman login --authfile <file> <registry>`, and pass `--authfile <file>` to oc-mirror v2.
    - title: oc-mirror does not trust the registry's certificate
      when: [x509]
      errors:
        openshift/oc-mirror:
          - '[Worker] error <mirroring an image> pinging container registry <host>: Get "https://<host>/v2/": <tls> x509: certificate signed by unknown authority'
      cause: The host lacks the CA of the mirror registry, or of a proxy that inspects TLS.
      steps:
        - Copy the CA to /etc/pki/ca-trust/source/anchors and run `sudo update-ca-trust`. The mirror registry for Red Hat OpenShift keeps it in quay-rootCA/rootCA.pem under its quayRoot.
    - title: oc-mirror has run out of disk space
      when: [no space left on device]
      cause: v2 keeps every image in a cache under $HOME/.oc-mirror as well as in the archive, so it needs about twice the image set's size.
      checks:
        - Run `df -h $HOME <dir> /var/tmp`.
      steps:
        - Put the cache on a larger file system with `--cache-dir <dir>`, and list only the operators that you need.
    - title: oc-mirror cannot copy an image's signature
      errors:
        containers/image:
          - 'reading signatures: <detail> name unknown'
          - 'reading signatures: reading manifest <digest>.sig'
          - 'writing signatures: <detail> manifest invalid'
      cause: Recent oc-mirror builds copy sigstore signatures by default. This image has none, as with many certified and community operators, or the mirror refuses them.
      steps:
        - Mirror those images in a run of their own with `--remove-signatures`. Keep the signatures of release images, which newer clusters verify.

- id: guide-oc-mirror-no-release
  kind: guide
  title: oc-mirror finds no release in the channel and version range
  url: https://docs.okd.io/latest/disconnected/about-installing-oc-mirror-v2.html
  errors:
    openshift/oc-mirror:
      - no release images found
      - GetReleaseReferenceImages <detail> APIRequestError
  cause: The versions are not in the named channel for that architecture, or the host cannot reach the update graph at api.openshift.com.
  checks:
    - Run `curl -s 'https://api.openshift.com/api/upgrades_info/v1/graph?channel=<channel>' | jq -r '.nodes[].version'`.
  steps:
    - Set minVersion and maxVersion to versions in that list; new ones reach fast before stable. Allow api.openshift.com through the proxy.
    - From disk to mirror, use the same configuration that made the archive.

- id: guide-oc-mirror-local-cache
  kind: guide
  title: oc-mirror v2 cannot start or reach its local cache registry
  url: https://docs.okd.io/latest/disconnected/about-installing-oc-mirror-v2.html
  errors:
    openshift/oc-mirror:
      - 55000 is already bound and cannot be used
      - '[Executor] <port> is already bound and cannot be used'
    containers/image:
      - pinging container registry localhost:55000
  cause: v2 runs a registry for its cache on localhost:55000. Another run holds the port, or requests for localhost are sent to a proxy.
  checks:
    - text: Run `ss -ltnp | grep 55000` and `env | grep -i _proxy`.
      hazards: [prints-secret]
  steps:
    - Let the other run finish, or give this one its own `--port` and `--cache-dir`. Add localhost and 127.0.0.1 to NO_PROXY.

- id: guide-oc-mirror-archive-incomplete
  kind: guide
  title: oc-mirror's archive is missing, or lacks images that an earlier one held
  url: https://docs.okd.io/latest/disconnected/about-installing-oc-mirror-v2.html
  errors:
    openshift/oc-mirror:
      - no tar archives matching
      - unable to find graph image in local cache
      - graph image not found in cache
    containers/image:
      - localhost:55000 <image> manifest unknown
      - localhost:55000 <image> blob unknown to registry
  cause: 'Archives are incremental: each holds only what is new since the last. On the disconnected side an earlier archive was skipped, the cache was cleared, the configuration differs, or `--from` does not name the folder that holds mirror_*.tar.'
  checks:
    - Run `ls -l <dir>/mirror_*.tar`, and compare the configuration on both sides.
  steps:
    - text: Make a full archive on the connected side with `--since 2020-01-01`, carry all its parts over, and load it with the same configuration. The run first deletes the mirror_*.tar files in its folder.
      hazards: [deletes]

- id: guide-oc-mirror-sequence
  kind: guide
  title: oc-mirror v1 refuses an image set that is out of sequence
  url: https://docs.okd.io/latest/disconnected/installing-mirroring-disconnected.html
  errors:
    openshift/oc-mirror:
      - invalid mirror sequence order, want
  cause: v1 numbers its archives and records the last one in the target registry. One was skipped, or the metadata in storageConfig was lost.
  checks:
    - Compare the numbers in the message with the mirror_seq*.tar files that you have.
  steps:
    - Publish the missing archives in order.
    - If they are lost, move to v2, which keeps no sequence. With v1, add `--skip-pruning` to any fresh start, or it may delete images that clusters still use.

- id: guide-oc-mirror-umask
  kind: guide
  title: oc-mirror runs under a umask that makes catalogs unreadable
  errors:
    openshift/oc-mirror:
      - Detected bad umask
      - oc-mirror requires a umask of 0022
  cause: With a stricter umask, files in the rebuilt catalog image cannot be read by the catalog pod, which then fails with permission denied.
  steps:
    - Run `umask 0022` and mirror again with a new workspace, so that the catalog is rebuilt.

- id: guide-mirror-registry-install
  kind: guide
  title: The mirror registry for Red Hat OpenShift fails to install or start
  url: https://docs.okd.io/latest/disconnected/installing-mirroring-creating-registry.html
  errors:
    quay/mirror-registry:
      - FAILED - RETRYING <host> Waiting for Quay to become alive at
      - mirror_appliance <task> UNREACHABLE
      - Status code was -1 and not [200] <detail> health/instance
  cause: The installer works over SSH, even locally, and then polls https://<quayHostname>:8443. That name does not resolve to this host, SSH or the port is blocked, or the quay-app container fails.
  checks:
    - Run `getent hosts <quay-hostname>`, `podman ps -a` and `podman logs quay-app` as the installing user.
  steps:
    - text: 'Use a fully qualified name that resolves to the host, open 8443, and let the user SSH to it. Only for a registry that no cluster uses yet, run `./mirror-registry install` again: it writes new keys and a new CA, which the nodes do not trust. After a failed `upgrade`, repeat that instead.'
      hazards: [restarts]
    - If it stops at logout, run `loginctl enable-linger <user>`.

- id: guide-mirror-image-not-mirrored
  kind: guide
  title: An image is missing from the mirror, so the pull falls back to its source
  url: https://docs.okd.io/latest/openshift_images/image-configuration.html
  errors:
    containers/image:
      - Mirrors also failed
  cause: 'The node tried each mirror and then the original registry. The error that matters is the mirror''s, in the brackets: usually manifest unknown, since the image was never mirrored or lies under another path. A digest mirror set applies only to pulls by digest; an image named by tag needs an ImageTagMirrorSet.'
  checks:
    - Run `oc get imagedigestmirrorsets,imagetagmirrorsets,imagecontentsourcepolicies -o yaml` and `oc image info <mirror>/<path>@<digest>`.
  steps:
    - 'Add the image, or that operator version, to the ImageSetConfiguration and mirror again. Keep its other entries: oc-mirror v1 deletes from the mirror what is no longer listed, unless given `--skip-pruning`.'
    - text: Apply the mirror sets that oc-mirror generates. They replace earlier ones of the same name, so first check with `oc diff -f <file>` that no mirror still in use is dropped, and rename them if one is. Changing or removing entries can drain the nodes in turn. Pulls by tag need an ImageTagMirrorSet.
      hazards: [restarts]
  cases:
    - title: The mirror registry does not have the image
      errors:
        containers/image:
          - 'Mirrors also <failed at the mirror> reading manifest <digest> in <repository>: manifest unknown'
          - 'Mirrors also <failed at the mirror> reading manifest <digest> in <repository>: name unknown'
          - Mirrors also <failed at the mirror> manifest unknown <source> pinging container registry
      cause: The image was never mirrored, was pruned, or lies under another path than the mirror set gives. Often the catalog offers an operator version whose images were not copied. The error about the original registry is only the fallback.
      checks:
        - Run `oc image info <mirror>/<path>@<digest>`, and compare the path with `oc get imagedigestmirrorsets -o yaml`.
      steps:
        - 'Add the image or operator version to the ImageSetConfiguration, mirror again, and read oc-mirror''s error log for images that it skipped. Keep its other entries: oc-mirror v1 deletes from the mirror what is no longer listed, unless given `--skip-pruning`.'
    - title: The nodes have no login for the mirror registry
      errors:
        containers/image:
          - 'Mirrors also <failed at the mirror> reading manifest <digest> in <repository>: unauthorized'
          - 'Mirrors also <failed at the mirror> reading manifest <digest> in <repository>: authentication required'
      cause: Mirrors are pulled with the cluster's global pull secret only, and it has no valid entry for the mirror's host and port. Quay gives the same answer for a repository that does not exist.
      checks:
        - Run `oc get secret pull-secret -n openshift-config -o jsonpath='{.data.\.dockerconfigjson}' | base64 -d | jq '.auths | keys'`, which prints only the registries.
      steps:
        - Add the mirror's login to a copy of that secret, keeping its other entries, and store it with `oc set data secret/pull-secret -n openshift-config --from-file=.dockerconfigjson=<file>`.
    - title: The mirror registry's certificate is not trusted by the nodes
      when: [x509]
      errors:
        containers/image:
          - 'Mirrors also <failed at the mirror> pinging container registry <host>: Get "https://<host>/v2/": <tls> x509: certificate signed by unknown authority'
      cause: The nodes lack the mirror's CA, or its certificate has expired or was replaced.
      checks:
        - Run `oc get image.config cluster -o jsonpath='{.spec.additionalTrustedCA}'` and `openssl s_client -connect <mirror>:<port> </dev/null | openssl x509 -noout -issuer -dates`.
      steps:
        - Add the CA to the config map in openshift-config that `additionalTrustedCA` names, under the key `<mirror>..<port>`. Renew an expired certificate on the registry.

- id: guide-mirror-icsp-idms-conflict
  kind: guide
  title: ImageContentSourcePolicy and ImageDigestMirrorSet conflict
  url: https://docs.okd.io/latest/openshift_images/image-configuration.html
  errors:
    openshift/kubernetes:
      - can't create <kind> when ImageContentSourcePolicy resources exist
    openshift/runtime-utils:
      - conflicting mirrorSourcePolicy is set for the same source
  cause: Early releases with ImageDigestMirrorSet refuse it beside the deprecated ImageContentSourcePolicy. On any release, one source cannot have two different mirrorSourcePolicy values.
  checks:
    - Run `oc get imagecontentsourcepolicies,imagedigestmirrorsets,imagetagmirrorsets -o yaml`.
  steps:
    - text: Give each source one policy. Changing it can drain the nodes in turn.
      hazards: [restarts]
    - Keep to ImageContentSourcePolicy until the cluster accepts both, then convert with `oc adm migrate icsp <file> --dest-dir <dir>`. Never leave a disconnected cluster with neither.

- id: guide-mirror-images-procedure
  kind: guide
  title: Mirror a release and operators for a disconnected cluster
  url: https://docs.okd.io/latest/disconnected/about-installing-oc-mirror-v2.html
  tasks:
    - mirror images for a disconnected installation
    - mirror operators with oc-mirror
    - set up an air-gapped operator catalog
    - use oc-mirror v2
    - install operators in a disconnected cluster
  cause: oc-mirror copies what an ImageSetConfiguration lists, and writes the resources that point a cluster at the mirror.
  checks:
    - 'Try the configuration with `oc mirror -c <config> file://<dir> --dry-run --v2`. List operators'' dependencies too: they are not added for you.'
  steps:
    - text: Run `oc mirror -c <config> file://<dir> --v2`, carry the archives over, and run `oc mirror -c <config> --from file://<dir> docker://<registry> --v2`. A run to disk first deletes the mirror_*.tar files in its folder, so move away any that are not loaded yet.
      hazards: [deletes]
    - text: Run `oc apply -f <dir>/working-dir/cluster-resources`. Nodes may be drained in turn. These files replace earlier ones, so the configuration must list everything still in use.
      hazards: [restarts]
    - text: Turn off the online catalogs with `oc patch operatorhub cluster --type merge -p '{"spec":{"disableAllDefaultSources":true}}'`, and point existing subscriptions at the new CatalogSource. Those with automatic approval then upgrade to what it holds.
      hazards: [restarts]

- id: guide-mirror-update-disconnected
  kind: guide
  title: Update a disconnected cluster
  url: https://docs.okd.io/latest/disconnected/updating/disconnected-update.html
  tasks:
    - update a disconnected cluster
    - upgrade an air-gapped OpenShift cluster
    - upgrade OpenShift from a mirror registry
    - upgrade without internet access
  cause: The cluster needs the release's images in its mirror and the release's signature in a config map. Without a local update service, you name the release by digest.
  checks:
    - Confirm in Red Hat's update graph that the step is supported, and see that `oc get co` and `oc get mcp` are healthy.
  steps:
    - text: Back up etcd. Mirror the target release with oc-mirror, and apply its signature-configmap.json and mirror sets from working-dir/cluster-resources. The mirror sets replace earlier ones of the same name, so first check with `oc diff -f <file>` that no mirror still in use is dropped, and rename them if one is. Nodes may be drained in turn.
      hazards: [restarts]
    - text: Run `oc adm upgrade --allow-explicit-upgrade --to-image <registry>/<repository>@<digest>`. Every node reboots in turn, and an update cannot be rolled back. Do not add `--force`.
      hazards: [restarts]

- id: guide-mirror-delete-images
  kind: guide
  title: Free space in a mirror registry
  url: https://docs.okd.io/latest/disconnected/about-installing-oc-mirror-v2.html
  tasks:
    - delete old images from the mirror registry
    - prune mirrored releases with oc-mirror
    - clean up the disconnected registry
  cause: oc-mirror v2 never prunes by itself. You list what to remove in a DeleteImageSetConfiguration.
  checks:
    - Run `oc mirror delete --config <delete-config> --workspace file://<dir> --generate docker://<registry> --v2`, and read working-dir/delete/delete-images.yaml. No cluster may still use those images.
  steps:
    - text: Releases and operators share images, so first take out of delete-images.yaml any that a cluster or a kept release uses. Then run `oc mirror delete --delete-yaml-file <dir>/working-dir/delete/delete-images.yaml docker://<registry> --v2`. The space returns after the registry's garbage collection.
      hazards: [deletes]

- id: guide-oc-mirror-release-signature
  kind: guide
  title: oc-mirror cannot fetch or verify a release's signature
  errors:
    openshift/oc-mirror:
      - '[GenerateReleaseSignatures] no signature found for'
      - '[GenerateReleaseSignatures] invalid signature for'
      - '[GenerateReleaseSignatures] unable to read signature message for'
      - '[GenerateReleaseSignatures] message was not signed for'
  cause: oc-mirror downloads each release's signature from mirror.openshift.com and checks it with Red Hat's key. The host is blocked or a proxy answers in its place, or the release is a nightly or OKD's, which that key did not sign.
  checks:
    - Run `curl -I https://mirror.openshift.com/pub/openshift-v4/signatures/openshift/release/` on that host.
  steps:
    - Allow mirror.openshift.com through the proxy or firewall. For OKD, set `OCP_SIGNATURE_URL` and `OCP_SIGNATURE_VERIFICATION_PK` to its signature store and key.

- id: guide-oc-mirror-no-credentials
  kind: guide
  title: oc-mirror or oc finds no registry credentials file
  errors:
    openshift/oc-mirror:
      - 'stat <path>/containers/auth.json: no such file or directory'
      - 'oc mirror <arguments> open <path>/.docker/config.json: no such file or directory'
      - error checking push permissions for
    openshift/oc:
      - unable to load --registry-config
  cause: The tool reads one auth file that must hold both Red Hat's pull secret and the mirror registry's login. The default under $XDG_RUNTIME_DIR is lost at logout and differs under sudo.
  checks:
    - '`jq ''.auths | keys'' <auth-file>` lists its registries without their secrets.'
  steps:
    - Save the pull secret as ~/.docker/config.json, unless that exists, and add the mirror with `podman login --authfile ~/.docker/config.json <registry>`. The account must be allowed to create repositories and push.

- id: guide-oc-mirror-archive-size
  kind: guide
  title: oc-mirror's archiveSize is smaller than one of the layers
  errors:
    openshift/oc-mirror:
      - is too small compared to sizes of files that need to be included in the archive
  cause: With `--strict-archive`, oc-mirror stops when a single blob is larger than `archiveSize`.
  checks:
    - The message lists the files and their sizes.
  steps:
    - Raise `archiveSize` in the ImageSetConfiguration, or drop `--strict-archive`.

- id: guide-oc-mirror-plugin-missing
  kind: guide
  title: oc does not find the oc-mirror plugin, or a library that it needs
  errors:
    openshift/oc:
      - unknown command "mirror" for "oc"
    openshift/oc-mirror:
      - 'oc-mirror: error while loading shared libraries: libgpgme.so'
      - 'oc-mirror: error while loading shared libraries: libdevmapper.so'
  cause: oc-mirror is a separate Linux binary, which must be on the PATH and executable. It links against the system's gpgme.
  checks:
    - Run `oc plugin list` and `ldd $(command -v oc-mirror)`.
  steps:
    - Download the build for your RHEL version, run `chmod +x oc-mirror`, move it to /usr/local/bin, and install the library that `ldd` misses.

- id: guide-oc-mirror-catalog-rebuild
  kind: guide
  role: wrapper
  title: oc-mirror v1 cannot rebuild a catalog image
  errors:
    openshift/oc-mirror:
      - error rebuilding catalog images from file-based catalogs
      - error regenerating the cache for
  cause: To rebuild a catalog, oc-mirror v1 runs the opm binary from that catalog on your host. That fails on another RHEL release or architecture, in a noexec or fapolicyd-protected directory, or with a workspace left by an earlier run.
  checks:
    - Run `oc-mirror version`, `cat /etc/redhat-release` and `findmnt -T .`.
  steps:
    - Use the latest oc-mirror with `--v2` and a new workspace, on RHEL 9.
