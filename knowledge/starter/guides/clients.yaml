- id: guide-no-kubeconfig
  kind: guide
  title: oc has no kubeconfig or context
  url: https://docs.okd.io/latest/cli_reference/openshift_cli/managing-cli-profiles.html
  errors:
    openshift/oc:
      - Missing or incomplete configuration info
    kubernetes/kubernetes:
      - The connection to the server localhost:8080 was refused
      - 'invalid configuration: no configuration has been provided'
      - context was not found for specified context
      - current-context must exist in order to minify
      - 'error: current-context is not set'
    helm/helm:
      - 'Kubernetes cluster unreachable: Get "http://localhost:8080'
  cause: 'The client found no usable kubeconfig: you have not logged in, KUBECONFIG names a missing file, or sudo or a CI job has another home directory. kubectl and helm then try localhost:8080.'
  checks:
    - '`echo $KUBECONFIG; oc config get-contexts` shows the file and whether a context is current.'
  steps:
    - Run `oc login https://api.<cluster>:6443`, or `export KUBECONFIG=<path>`, or choose a context with `oc config use-context <name>`.

- id: guide-api-unreachable
  kind: guide
  title: oc cannot reach the API server
  url: https://docs.okd.io/latest/support/troubleshooting/diagnosing-oc-issues.html
  errors:
    kubernetes/kubernetes:
      - The connection to the server <host>:6443 was refused - did you specify the right host or port?
      - 'Unable to connect to the server: dial tcp'
      - 'Unable to connect to the server: net/http: TLS handshake timeout'
      - 'Unable to connect to the server: EOF'
    openshift/oc:
      - verify you have provided the correct host and port and that the server is currently running
  cause: '"no such host" is DNS or a missing VPN; a timeout is a firewall or proxy; "refused" or EOF means that the load balancer or the API servers behind it are down. The kubeconfig may also point to an old cluster.'
  checks:
    - text: '`oc whoami --show-server` shows the address, and `env | grep -i _proxy` any proxy.'
      hazards: [prints-secret]
    - '`curl -k https://api.<cluster>:6443/readyz`, also from another network, should print ok.'
  steps:
    - If only you are affected, mend your VPN, DNS or `NO_PROXY`, or choose the right context with `oc config use-context <name>`.
    - If everyone is, check the load balancer's backends on port 6443, and run `sudo crictl ps -a --name kube-apiserver` over SSH on a control plane node to see whether it is running.
  cases:
    - title: The API's host name does not resolve
      when: [no such host, server misbehaving]
      cause: Your DNS servers do not know `api.<cluster>`. You are off the VPN, the record is in a private zone, or the kubeconfig points to a cluster that no longer exists.
      checks:
        - '`oc whoami --show-server` shows the name, and `dig +short api.<cluster>` whether it resolves.'
      steps:
        - Connect to the cluster's network or add its DNS forwarder, or choose the right context with `oc config use-context <name>`. Logging in also needs `oauth-openshift.apps.<cluster>` to resolve.

- id: guide-client-untrusted-ca
  kind: guide
  title: oc does not trust the cluster's certificate
  url: https://docs.okd.io/latest/cli_reference/openshift_cli/managing-cli-profiles.html
  errors:
    kubernetes/kubernetes:
      - 'Unable to connect to the server: <detail> x509: certificate signed by unknown authority'
    openshift/oc:
      - The server uses a certificate signed by an unknown authority
      - The server is using a certificate that does not match its hostname
    golang/go:
      - 'x509: <name> certificate is not trusted'
      - 'x509: <name> certificate is not standards compliant'
  cause: 'The kubeconfig''s CA does not cover the certificate presented: the cluster uses its own CA, was reinstalled or got a new certificate, or a proxy intercepts TLS. `oc login` must also trust the ingress certificate of the OAuth route.'
  checks:
    - '`openssl s_client -connect api.<cluster>:6443 -servername api.<cluster> </dev/null | openssl x509 -noout -issuer -ext subjectAltName` shows the issuer and names.'
  steps:
    - Get the API and ingress CAs from an admin, put both in one file, and run `oc login https://api.<cluster>:6443 --certificate-authority=<file>`.
    - 'Use `--insecure-skip-tls-verify` only on a throwaway cluster: your credentials can be intercepted.'

- id: guide-manifest-invalid
  kind: guide
  title: The manifest is not valid YAML or does not fit the schema
  errors:
    kubernetes/kubernetes:
      - 'error converting YAML to JSON: yaml:'
      - 'error validating data: <detail> unknown field'
      - 'strict decoding error: unknown field'
      - 'cannot be handled as a <kind>: json: cannot unmarshal'
      - 'error validating data: <detail> apiVersion not set'
      - 'error validating data: <detail> missing required field'
      - 'error validating data: <detail> invalid type for'
      - Object 'Kind' is missing in
  cause: The indentation is wrong or uses tabs, a field is misspelled or at the wrong level, or a value has the wrong type, such as an unquoted number in `env`.
  checks:
    - '`oc apply --dry-run=server -f <file>` tests it; `oc explain <kind>.<path>` shows the valid fields. For a chart, read `helm template --debug <chart>`.'
  steps:
    - Correct the line or field that the message names, and quote numbers and booleans where text is expected. Turning validation off only drops unknown fields silently.
  cases:
    - title: A Secret's data is not valid base64
      errors:
        kubernetes/kubernetes:
          - 'cannot be handled as a Secret: illegal base64 data at input byte'
          - Secret <detail> illegal base64 data at input byte
      cause: Values under `data` must be base64, and one is plain text or was wrapped.
      checks:
        - '`oc apply --dry-run=server -f <file>` tests it.'
      steps:
        - Put plain values under `stringData`, or encode with `base64 -w0` (`b64enc` in a chart).
    - title: A number or boolean stands where the API wants a string
      errors:
        kubernetes/kubernetes:
          - 'json: cannot unmarshal number into Go struct field <field> of type string'
          - 'json: cannot unmarshal bool into Go struct field <field> of type string'
      cause: Environment values, labels, annotations and ConfigMap data must be strings, and YAML reads an unquoted 8080, true or no as another type.
      checks:
        - The message names the field; `oc apply --dry-run=server -f <file>` tests the change.
      steps:
        - Quote the value, or add `| quote` in a chart.

- id: guide-object-modified
  kind: guide
  role: side-remark
  title: The update conflicts with another writer
  url: https://kubernetes.io/docs/reference/using-api/server-side-apply/
  errors:
    kubernetes/kubernetes:
      - the object has been modified; please apply your changes to the latest version and try again
      - Apply failed with <n> conflict
      - 'metadata.resourceVersion: Invalid value: <value> must be specified for an update'
  cause: The object changed after it was read, the file holds a stale resourceVersion, or another field manager owns the field. In a controller's log an occasional conflict is harmless and is retried.
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o yaml --show-managed-fields` shows who writes which fields.'
  steps:
    - Remove `resourceVersion`, `uid` and `status` from the file, and see with `oc diff -f <file>` that it does not undo the other writer's change. Then apply it again, or use `oc patch`.
    - If an operator or GitOps tool owns the field, change it at that source. `oc apply --server-side --force-conflicts -f <file>` takes the field over, but the other writer may change it back.

- id: guide-annotation-too-long
  kind: guide
  title: The object is too large for client-side apply
  url: https://kubernetes.io/docs/reference/using-api/server-side-apply/
  errors:
    kubernetes/kubernetes:
      - 'metadata.annotations: Too long: must have at most 262144 bytes'
      - 'metadata.annotations: Too long: may not be more than 262144 bytes'
  cause: '`oc apply` stores the whole object in its last-applied-configuration annotation, and annotations are limited to 256 KiB. Large CRDs and ConfigMaps exceed that.'
  checks:
    - '`wc -c <file>` shows the size.'
  steps:
    - 'Use `oc apply --server-side -f <file>`, or the sync option `ServerSideApply=true` in Argo CD. Do not delete a CRD to recreate it: that deletes all its resources.'

- id: guide-oc-glibc
  kind: guide
  title: The oc binary needs a newer glibc than the host has
  errors:
    glibc:
      - 'oc: /lib64/libc.so.6: version `GLIBC_<version>'' not found'
      - 'oc-mirror: /lib64/libc.so.6: version `GLIBC_<version>'' not found'
  cause: From 4.16 the default Linux client is built for RHEL 9, and does not start on RHEL 8 or other older systems.
  checks:
    - '`ldd --version` shows the host''s glibc; RHEL 8 has 2.28.'
  steps:
    - Download the RHEL 8 build of the client, which has `rhel8` in its name for oc, or run it on RHEL 9 or in a UBI 9 container. Do not replace the system's glibc.

- id: guide-oc-cp-no-tar
  kind: guide
  title: oc cp or oc rsync finds no tar or rsync in the container
  url: https://docs.okd.io/latest/nodes/containers/nodes-containers-copying-files.html
  errors:
    openshift/oc:
      - rsync not available in container
      - No available strategies to copy
    opencontainers/runc:
      - 'exec: "tar": executable file not found'
  cause: '`oc cp` runs tar inside the container, and `oc rsync` needs rsync or tar. Minimal images have neither.'
  checks:
    - '`oc exec <pod> -n <namespace> -- sh -c ''command -v tar rsync''` prints nothing if both are missing.'
  steps:
    - 'Stream one file: `oc exec <pod> -n <namespace> -- cat <path> > <local-file>`. For a directory, add tar to the image, or mount the volume in a pod that has it.'

- id: guide-name-invalid
  kind: guide
  title: An object's name or label is not valid
  url: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/
  errors:
    kubernetes/kubernetes:
      - a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters
      - a lowercase RFC 1123 label must consist of lower case alphanumeric characters
      - a DNS-1035 label must consist of lower case alphanumeric characters
      - a valid label must be an empty string or consist of alphanumeric characters
      - 'metadata.labels: Invalid value: <value> must be no more than 63'
      - 'metadata.name: Invalid value: <value> must be no more than'
  cause: Names take lowercase letters, digits and hyphens, and labels at most 63 characters. A branch name, an underscore, an empty variable or a long generated prefix is the usual source.
  checks:
    - '`oc apply --dry-run=server -f <file>` names the field and shows the value as rendered.'
  steps:
    - Shorten or clean the value. In a chart, use `| lower | trunc 63 | trimSuffix "-"`, or set `fullnameOverride`.

- id: guide-namespace-mismatch
  kind: guide
  title: The manifest's namespace differs from the one on the command line
  errors:
    kubernetes/kubernetes:
      - the namespace from the provided object "<name>" does not match the namespace
      - the namespace of the provided object does not match the namespace sent on the request
  cause: The file has its own `metadata.namespace`, and `-n` or the request names another.
  checks:
    - '`grep -n ''namespace:'' <file>` shows it.'
  steps:
    - Remove `metadata.namespace` from the file, or leave out `-n`.

- id: guide-exec-stream-broken
  kind: guide
  title: oc exec, rsh or port-forward cannot hold its streaming connection
  url: https://docs.okd.io/latest/nodes/containers/nodes-containers-remote-commands.html
  errors:
    kubernetes/kubernetes:
      - 'websocket: bad handshake'
      - 'Error from server (BadRequest): Upgrade request required'
      - 'error upgrading connection: <detail> Upgrade request required'
      - 'unable to upgrade connection: Upgrade request required'
  cause: These commands upgrade the connection to WebSocket or SPDY, and a proxy or layer 7 load balancer between you and the API does not pass the upgrade on.
  checks:
    - '`oc exec <pod> -n <namespace> -v=7 -- true` shows who answers the upgrade.'
  steps:
    - Add the API's host to `NO_PROXY`, or make the load balancer pass TCP through on port 6443. Use an `oc` of the cluster's version.

- id: guide-exec-container-not-running
  kind: guide
  role: wrapper
  title: oc exec or oc logs finds no running container
  url: https://docs.okd.io/latest/support/troubleshooting/investigating-pod-issues.html
  errors:
    kubernetes/kubernetes:
      - 'unable to upgrade connection: container not found'
      - cannot exec into a container in a completed pod
      - 'is waiting to start: PodInitializing'
      - 'is waiting to start: ContainerCreating'
      - previous terminated container <name> in pod <name> not found
    cri-o/cri-o:
      - container is not created or running
  cause: The container has not started yet, or has exited. With PodInitializing, an init container is still running or failing.
  checks:
    - '`oc describe pod <pod> -n <namespace>` shows each container''s state and the events.'
  steps:
    - 'Read the log of the one that holds things up: `oc logs <pod> -n <namespace> -c <container>`, with `--previous` after a crash. For ContainerCreating, mend the mount or network error in the events.'
    - For a shell despite the crash, run `oc debug pod/<pod> -n <namespace>`.

- id: guide-port-forward-refused
  kind: guide
  title: oc port-forward finds nothing on the pod's port, or cannot open the local one
  url: https://docs.okd.io/latest/nodes/containers/nodes-containers-port-forwarding.html
  errors:
    kubernetes/kubernetes:
      - an error occurred forwarding <ports> connection refused
      - 'error: lost connection to pod'
      - unable to listen on any of the requested ports
  cause: The forward connects to localhost inside the pod, where nothing listens on that port, or the pod restarted. "unable to listen" is about your own machine, where the port is taken or below 1024.
  checks:
    - '`oc exec <pod> -n <namespace> -- ss -ltn` shows the pod''s ports, if the image has ss.'
  steps:
    - 'Use the container''s own port and a free local one: `oc port-forward pod/<pod> -n <namespace> 18080:<port>`.'

- id: guide-oc-version-skew
  kind: guide
  title: The oc client is too far from the cluster's version
  url: https://docs.okd.io/latest/cli_reference/openshift_cli/getting-started-cli.html
  errors:
    kubernetes/kubernetes:
      - version difference between client <version> and server <version> exceeds the supported minor version skew
      - 'SchemaError(<type>): invalid object doesn''t have additional properties'
  cause: Clients are supported within one minor version of the server. An older one can misread the API or lack flags.
  checks:
    - '`oc version` shows both, and `type -a oc` any older copy on the path.'
  steps:
    - Download the matching `oc` from the console's "Command Line Tools" page.

- id: guide-kubeconfig-unwritable
  kind: guide
  title: oc cannot read or write its kubeconfig
  url: https://docs.okd.io/latest/cli_reference/openshift_cli/managing-cli-profiles.html
  errors:
    openshift/oc:
      - KUBECONFIG is set to a file that cannot be created or modified
    kubernetes/kubernetes:
      - error loading config file <path> permission denied
      - 'open <path>/config.lock: permission denied'
      - 'open <path>/config.lock: file exists'
      - 'open <path>/kubeconfig.lock: permission denied'
  cause: The file or its directory belongs to another user, often after `sudo oc`, or HOME is not writable, as in a pod. A lock file can also be left by an `oc` that was killed.
  checks:
    - '`echo $KUBECONFIG; ls -la ~/.kube` shows the path and owners.'
  steps:
    - Use a file of your own, such as `export KUBECONFIG=$(mktemp)`, and log in again. Or take back ~/.kube with `chown`; keep the file private, as it holds credentials.

- id: guide-template-parameter-missing
  kind: guide
  title: A template lacks a required parameter
  url: https://docs.okd.io/latest/applications/creating_applications/using-templates.html
  errors:
    openshift/library-go:
      - parameter <name> is required and must be specified
    openshift/oc:
      - 'error: unknown parameter name'
  cause: The template has a required parameter without a value, or was given one that it does not define.
  checks:
    - '`oc process --parameters -f <file>` lists them.'
  steps:
    - Pass it with `-p <NAME>=<value>` or `--param-file`. `--ignore-unknown-parameters` allows a file that several templates share.

- id: guide-patch-invalid
  kind: guide
  title: oc patch cannot parse or apply the patch
  url: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/update-api-object-kubectl-patch/
  errors:
    kubernetes/kubernetes:
      - application/strategic-merge-patch+json is not supported by
      - the body of the request was in an unknown format - accepted media types include
      - 'unable to parse <patch> yaml: did not find expected'
      - 'Error from server (BadRequest): json: cannot unmarshal array into Go value of type map[string]interface'
      - 'Error from server (BadRequest): invalid character <character> looking for beginning of object key string'
  cause: The patch does not fit its type. Custom resources do not take the default strategic merge, a list of operations needs `--type=json`, and Windows shells strip the quotes from JSON.
  checks:
    - Add `--dry-run=server -o yaml` to see the result without changing anything.
  steps:
    - Use `--type=merge` for an object, which replaces whole lists, and `--type=json` for a list of operations. `--patch-file <file>` avoids quoting.

- id: guide-login-needs-token
  kind: guide
  title: oc login asks for a token because the identity provider takes no password from the CLI
  errors:
    openshift/oc:
      - You must obtain an API token by visiting
  cause: The cluster's identity provider, such as OpenID, GitHub or Google, works only in a browser, or `oc login` was run without a user name.
  checks:
    - '`oc whoami --show-server` shows which cluster it is.'
  steps:
    - Run `oc login --web <api-url>`, or open that address and paste the `oc login --token` command that it shows. For htpasswd or LDAP, pass `-u <user>`. In automation, use a service account's token.

- id: guide-login-oauth-unreachable
  kind: guide
  title: oc login reaches the API, but not the OAuth server
  errors:
    openshift/oc:
      - lookup oauth-openshift.apps.<domain> no such host - verify you have provided the correct host and port
      - 'couldn''t get <url>/.well-known/oauth-authorization-server: unexpected response status'
  cause: A login also goes to oauth-openshift.apps.<domain> on port 443, through the routers. Your host cannot resolve the *.apps wildcard, the load balancer or a proxy drops the connection, or the routers or OAuth pods are down. A 404 for .well-known means that the address is not the API's, or that the cluster has no OAuth server yet.
  checks:
    - Run `curl -kv https://oauth-openshift.apps.<domain>/healthz`. With the installer's kubeconfig, which needs no OAuth, run `oc get co authentication ingress`.
  steps:
    - Use `https://api.<cluster>.<domain>:6443` as the server, add the *.apps record to the DNS that you use, and list the domain in `NO_PROXY`. Otherwise mend the operator that is degraded.

- id: guide-object-already-exists
  kind: guide
  title: oc new-app or new-build finds objects from an earlier attempt
  errors:
    openshift/oc:
      - buildconfigs.build.openshift.io "<name>" already exists
      - imagestreamtag.image.openshift.io "<name>" already exists
      - deploymentconfigs.apps.openshift.io "<name>" already exists
  cause: These commands only create. Deleting the application's Deployment leaves its BuildConfig, image stream and Service behind.
  checks:
    - '`oc get all -l app=<name> -n <namespace>` lists what remains.'
  steps:
    - To build again, run `oc start-build <name> -n <namespace>`. For a second application, pass another `--name`.

- id: guide-field-conflicts-with-live
  kind: guide
  title: An apply leaves two fields set that exclude each other
  errors:
    kubernetes/kubernetes:
      - may not be specified when `value` is not empty
      - may not be specified when strategy `type` is 'Recreate'
      - may not specify more than 1 handler type
      - 'ports[<n>].name: Duplicate value'
  cause: 'A patch adds the new field, and the live object keeps the old one, because it was a default or was set by someone else: `value` beside `valueFrom`, `rollingUpdate` beside Recreate, or two kinds of probe. Or the manifest itself has both.'
  checks:
    - Compare the manifest with `oc get <kind>/<name> -n <namespace> -o yaml`.
  steps:
    - text: Set the old field to `null` in the manifest, or remove it with `oc edit` while you add the new one, then apply again.
      hazards: [restarts]

- id: guide-oc-wrong-binary
  kind: guide
  title: The oc binary does not run on this workstation
  errors:
    zsh:
      - 'exec format error: oc'
      - 'exec format error: ./oc'
    bash:
      - 'oc: cannot execute binary file'
      - 'openshift-install: cannot execute binary file'
    macos:
      - '"oc" cannot be opened because the developer cannot be verified'
  cause: The download is for another operating system or processor, or macOS has quarantined it.
  checks:
    - Compare `file $(command -v oc)` with `uname -sm`.
  steps:
    - Download the build for your system. On macOS, after checking its checksum, allow it under Privacy & Security.

- id: guide-must-gather-timeout
  kind: guide
  title: oc adm must-gather times out
  url: https://docs.okd.io/latest/support/gathering-cluster-data.html
  errors:
    openshift/oc:
      - 'gather did not start: <reason> timed out waiting for the condition'
      - gather did not start for pod
      - gather never finished
      - 'gather did not start: unable to pull image'
  cause: The gather pod cannot be scheduled or pull its image, as on a disconnected cluster, or collecting takes longer than the default ten minutes.
  checks:
    - While it runs, `oc get pods -A | grep must-gather` shows its state.
  steps:
    - Add `--timeout=60m`, `--node-name=<healthy-node>`, or `--image=<mirrored-image>`. If no pod can start, use `oc adm inspect clusteroperators`, which needs none.
