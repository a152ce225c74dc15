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
  cause: The indentation is wrong or uses tabs, a field is misspelled or at the wrong level, or a value has the wrong type, such as an unquoted number in `env`.
  checks:
    - '`oc apply --dry-run=server -f <file>` tests it; `oc explain <kind>.<path>` shows the valid fields. For a chart, read `helm template --debug <chart>`.'
  steps:
    - Correct the line or field that the message names, and quote numbers and booleans where text is expected. Turning validation off only drops unknown fields silently.

- id: guide-object-modified
  kind: guide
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
    - Remove `resourceVersion`, `uid` and `status` from the file and run `oc apply -f <file>` again, or use `oc patch`.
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

- id: guide-helm-operation-in-progress
  kind: guide
  title: A Helm release is stuck pending or failed
  url: https://helm.sh/docs/helm/helm_rollback/
  errors:
    helm/helm:
      - another operation (install/upgrade/rollback) is in progress
      - has no deployed releases
      - cannot re-use a name that is still in use
  cause: An earlier helm run was interrupted or failed, leaving the release pending or with no deployed revision; or `helm install` was run for a release that exists.
  checks:
    - '`helm history <release> -n <namespace>` shows each revision''s status. Make sure that no other job is still deploying it.'
  steps:
    - If the release is healthy, use `helm upgrade --install <release> <chart> -n <namespace>` with your usual values.
    - text: 'If it is pending, return to the last good revision: `helm rollback <release> <revision> -n <namespace>`, then upgrade again.'
      hazards: [restarts]
    - text: 'If it never deployed: `helm uninstall <release> -n <namespace>`, then install again. That deletes its resources, including any PVCs that the chart made.'
      hazards: [deletes]

- id: guide-helm-ownership
  kind: guide
  title: Helm will not take over an existing resource
  errors:
    helm/helm:
      - 'exists and cannot be imported into the current release: invalid ownership metadata'
      - rendered manifests contain a resource that already exists
  cause: The chart renders an object that already exists and was made by hand, by OpenShift or by another release.
  checks:
    - '`oc get <kind>/<name> -n <namespace> -o jsonpath=''{.metadata.annotations}''` shows any `meta.helm.sh/release-name`.'
  steps:
    - If something else owns it, rename it or turn it off in the chart's values.
    - 'Otherwise adopt it: `oc label <kind>/<name> -n <namespace> app.kubernetes.io/managed-by=Helm --overwrite` and `oc annotate <kind>/<name> -n <namespace> meta.helm.sh/release-name=<release> meta.helm.sh/release-namespace=<namespace> --overwrite`. Helm will then overwrite it, and delete it on uninstall.'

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
