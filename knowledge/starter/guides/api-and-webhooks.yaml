- id: guide-webhook-no-endpoints
  kind: guide
  title: An admission webhook's service is missing or has no ready pods
  url: https://docs.okd.io/latest/architecture/admission-plug-ins.html
  errors:
    kubernetes/kubernetes:
      - 'failed calling webhook "<name>": <request> no endpoints available for service'
      - 'failed calling webhook "<name>": <request> connect: connection refused'
      - 'failed calling admission webhook "<name>": <request> no endpoints available for service'
  cause: The API server must consult a webhook before it accepts the request, and nothing serves it. The webhook's pods are starting, crashing or unschedulable.
  checks:
    - Run `oc get pods,endpoints -n <webhook-namespace>` for the namespace in the webhook's URL. Look for a ready pod behind the service.
    - Run `oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns='KIND:.kind,NAME:.metadata.name,HOOKS:.webhooks[*].name'` to find its configuration.
  steps:
    - If the operator was just installed or restarted, wait until its pod is Ready and retry. Otherwise mend the pod, starting from `oc describe pod <webhook-pod> -n <webhook-namespace>`.
    - text: If the product is gone for good, or the webhook blocks its own pods, save the configuration and run `oc delete validatingwebhookconfiguration <name>` (or `mutatingwebhookconfiguration`). Its checks and defaults stop applying across the cluster. If the product stays, put the configuration back once its pods run.
      hazards: [deletes]
  cases:
    - title: A webhook's service is gone, but its configuration was left behind
      errors:
        kubernetes/kubernetes:
          - 'failed calling webhook "<name>": <request> service "<service>" not found'
      cause: The operator was uninstalled, or its namespace deleted, and its cluster-wide webhook configuration stayed. Every request that it covers now fails. During an installation, the service may just not exist yet.
      checks:
        - '`oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns=''KIND:.kind,NAME:.metadata.name,HOOKS:.webhooks[*].name''` finds the configuration; `oc get all -n <webhook-namespace>` shows whether the product is there.'
      steps:
        - If the product is wanted, finish or repeat its installation, which brings the service back.
        - text: If it is gone for good, save the configuration and run `oc delete validatingwebhookconfiguration <name>` (or `mutatingwebhookconfiguration`). Its checks and defaults stop applying across the cluster.
          hazards: [deletes]

- id: guide-webhook-timeout
  kind: guide
  title: The API server times out calling an admission webhook
  url: https://docs.okd.io/latest/architecture/admission-plug-ins.html
  errors:
    kubernetes/kubernetes:
      - 'failed calling webhook "<name>": <request> context deadline exceeded'
      - 'failed calling webhook "<name>": <request> i/o timeout'
      - 'failed calling webhook "<name>": <request> Client.Timeout exceeded while awaiting headers'
      - 'failed calling webhook "<name>": <request> no route to host'
      - 'failed calling webhook "<name>": <request> net/http: TLS handshake timeout'
      - 'failed calling webhook "<name>": <request> EOF'
      - admission plugin "<name>" failed to complete <phase> in 13s
  cause: The webhook did not answer in time. A network policy or firewall blocks the control plane from its pod, the pod network between nodes is broken, or the pod is overloaded. With a hosted control plane, the call goes through the konnectivity agents on the workers.
  checks:
    - Run `oc get pods,networkpolicy -n <webhook-namespace> -o wide` for the webhook's namespace. Look for restarts or a default-deny policy.
    - Run `oc debug node/<control-plane-node> -- chroot /host nc -zv -w 5 <pod-ip> <port>`. A timeout means the network; a connection means a slow webhook.
  steps:
    - 'If a NetworkPolicy already selects the webhook''s pods, add one that allows ingress to its port. If none does, add none: a first policy blocks all other traffic to them. Also open the overlay (UDP 6081) between control plane and workers.'
    - If it is overloaded, give the webhook more CPU or replicas.
    - 'As a last resort, set `failurePolicy: Ignore` with `oc edit validatingwebhookconfiguration <name>` (or `mutatingwebhookconfiguration`), and restore it afterwards. Requests pass unchecked meanwhile.'

- id: guide-webhook-certificate
  kind: guide
  title: The API server does not accept a webhook's certificate
  url: https://docs.okd.io/latest/security/certificates/service-serving-certificate.html
  errors:
    kubernetes/kubernetes:
      - 'failed calling webhook "<name>": <request> x509: certificate signed by unknown authority'
      - 'failed calling webhook "<name>": <request> x509: certificate has expired or is not yet valid'
      - 'failed calling webhook "<name>": <request> x509: certificate is valid for'
      - 'failed calling webhook "<name>": <request> unable to load root certificates: unable to parse bytes as PEM block'
      - 'failed calling webhook "<name>": <request> remote error: tls: internal error'
  cause: The caBundle in the webhook configuration does not match what the pod serves. The certificate rotated and the pod did not reload it, the CA was never injected, or a reinstall or GitOps sync left a stale bundle. A placeholder or empty `caBundle` means that cert-manager's injector or the service CA has not filled it in, or that Helm or Argo CD keeps overwriting it.
  checks:
    - Run `oc get validatingwebhookconfiguration <name> -o yaml` (or `mutatingwebhookconfiguration`) and look for an empty caBundle and for who injects it.
    - Run `oc get secret <name> -n <webhook-namespace> -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -issuer -dates -ext subjectAltName` and check the dates and `<service>.<project>.svc`.
  steps:
    - text: Make the webhook reload its certificate with `oc rollout restart deployment/<name> -n <webhook-namespace>`. Requests that it covers may fail briefly.
      hazards: [restarts]
    - If it uses a service serving certificate, run `oc annotate validatingwebhookconfiguration <name> service.beta.openshift.io/inject-cabundle=true`, and stop GitOps from overwriting caBundle. With cert-manager, check that cainjector is running.

- id: guide-webhook-denied
  kind: guide
  role: wrapper
  title: An admission webhook or policy rejected the request
  url: https://docs.okd.io/latest/architecture/admission-plug-ins.html
  errors:
    kubernetes/kubernetes:
      - admission webhook "<name>" denied the request
      - ValidatingAdmissionPolicy '<name>' with binding '<binding>' denied request
  cause: The webhook or policy works, and the object breaks one of its rules. The text after "denied" is its own reason, and its name tells which operator or policy engine owns the rule.
  checks:
    - Run `oc apply --dry-run=server -f <file>` to see the whole reason without changing anything.
    - Run `oc get validatingwebhookconfigurations,validatingadmissionpolicies` to find the owner.
  steps:
    - Change the object as the reason asks. If the rule is wrong for your case, ask its owner for an exemption; removing the webhook would lift its checks for everyone.
  cases:
    - title: Gatekeeper refuses its ignore label on a namespace that is not exempt
      errors:
        open-policy-agent/gatekeeper:
          - Only exempt namespace can have the admission.gatekeeper.sh/ignore label
      cause: A namespace may carry admission.gatekeeper.sh/ignore only if Gatekeeper was started with `--exempt-namespace` for it. Otherwise every update of that namespace is denied, an operator's too.
      checks:
        - '`oc get namespace -l admission.gatekeeper.sh/ignore` lists them.'
      steps:
        - text: Exempt the namespace in Gatekeeper's chart or operator settings, which turns its policies off there, or remove the label.
          hazards: [restarts]
    - title: A Gatekeeper constraint rejected the object
      when: [validation.gatekeeper.sh]
      cause: The object breaks a policy of your organization. The name in square brackets is the constraint, and the text after it is its reason.
      checks:
        - '`oc get constraints` lists them; `oc get <kind> <constraint> -o yaml` shows one''s parameters and scope.'
      steps:
        - Change the object as the reason asks, or ask the policy's owner to add the namespace to `spec.match.excludedNamespaces`.
    - title: A Kyverno policy rejected the object
      when: [validate.kyverno.svc]
      cause: The object breaks a policy of your organization. The message lists each policy and rule, and the path that failed.
      checks:
        - '`oc get clusterpolicy <policy> -o yaml` shows the rule.'
      steps:
        - Change that field, or ask the policy's owner for a PolicyException.
    - title: A managed cluster does not let you change what Red Hat manages
      when: [managed.openshift.io]
      cause: On ROSA and OpenShift Dedicated, webhooks protect the platform's namespaces, nodes and configuration, even from cluster-admin.
      checks:
        - The message names what is protected.
      steps:
        - Make the change through `rosa` or OpenShift Cluster Manager, such as labels and taints on a machine pool, or in a project of your own. Otherwise open a support case. Do not remove the webhook.

- id: guide-conversion-webhook
  kind: guide
  title: A CRD's conversion webhook fails, so its objects cannot be read
  url: https://docs.okd.io/latest/operators/understanding/olm/olm-webhooks.html
  errors:
    kubernetes/kubernetes:
      - conversion webhook for <kind> failed
      - conversion webhook for <kind> returned invalid
  cause: The CRD has several versions, and the operator that converts between them is down, uninstalled or has a stale certificate. Listing the objects, garbage collection and namespace deletion can all stall.
  checks:
    - Run `oc get crd <name> -o jsonpath='{.spec.conversion.webhook.clientConfig.service}'`, then `oc get pods,endpoints -n <webhook-namespace>` for that service.
  steps:
    - Mend or reinstall the operator so that the webhook answers.
    - text: 'Only if the product and all its data are unwanted: turn conversion off with `oc patch crd <name> --type=merge -p ''{"spec":{"conversion":{"strategy":"None","webhook":null}}}''`, or the deletion hangs, then run `oc delete crd <name>`. That deletes every object of the kind in every namespace, and whatever they own.'
      hazards: [deletes]

- id: guide-api-service-unavailable
  kind: guide
  role: consequence
  title: An aggregated API service is unavailable
  url: https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/apiserver-aggregation/
  errors:
    kubernetes/kubernetes:
      - unable to retrieve the complete list of server APIs
      - 'couldn''t get resource list for <group>: the server is currently unable to handle the request'
      - stale GroupVersion discovery
      - failing or missing response from https://<address>/apis/
      - the server is currently unable to handle the request (get <resource>.openshift.io
      - 'Error from server (ServiceUnavailable): the server is currently unable to handle the request'
    openshift/library-go:
      - 'APIServicesAvailable: <group> is not ready'
  cause: An APIService points at a backend that does not answer, so discovery is incomplete; that also stalls Helm and namespace deletion. Its pods are down, the control plane cannot reach them over the pod network, or an uninstalled add-on left it behind.
  checks:
    - Run `oc get apiservice | grep -v True` for the service and the reason.
    - Run `oc get pods,endpoints -n <its-namespace> -o wide` for that service. Ready pods with FailedDiscoveryCheck point to the network.
  steps:
    - Mend the backing pods, or the network policy or overlay between them and the control plane. For *.openshift.io groups, start with `oc describe co openshift-apiserver`.
    - text: If the add-on was removed for good, run `oc delete apiservice <name>`. That API disappears. Never do it for one of the platform's.
      hazards: [deletes]

- id: guide-api-version-removed
  kind: guide
  title: A manifest uses an API version that has been removed
  url: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
  errors:
    kubernetes/kubernetes:
      - no matches for kind "<kind>" in version ... "extensions/v1beta1"
      - no matches for kind "<kind>" in version ... "policy/v1beta1"
      - no matches for kind "<kind>" in version ... "batch/v1beta1"
      - no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"
      - no matches for kind "Ingress" in version "networking.k8s.io/v1beta1"
      - no matches for kind "HorizontalPodAutoscaler" in version "autoscaling/v2beta1"
      - no matches for kind "HorizontalPodAutoscaler" in version "autoscaling/v2beta2"
      - no matches for kind "PodSecurityPolicy" in version "policy/v1beta1" ... ensure CRDs are installed first
      - no matches for kind "<kind>" in version ... "policy/v1beta1" ... ensure CRDs are installed first
      - no matches for kind "<kind>" in version ... "batch/v1beta1" ... ensure CRDs are installed first
      - no matches for kind "<kind>" in version ... "extensions/v1beta1" ... ensure CRDs are installed first
    helm/helm:
      - contains removed kubernetes api(s) for this kubernetes version
  cause: 'The manifest, chart or stored Helm release names a beta API that this cluster no longer serves. PodSecurityPolicy has no newer version: OpenShift uses security context constraints.'
  checks:
    - Run `oc api-resources | grep -i <kind>` for the version that is served now.
  steps:
    - Use a newer chart or operator, or change `apiVersion` and any fields that moved. Test with `oc apply --dry-run=server -f <file>`.
    - If the old API is in a stored Helm release, preview `helm mapkubeapis <release> -n <its-namespace> --dry-run` (a plugin), then run it without `--dry-run`. It rewrites the release record.

- id: guide-kind-not-found
  kind: guide
  title: The cluster does not know a kind because its CRD is not installed
  url: https://docs.okd.io/latest/operators/understanding/crds/crd-extending-api-with-crds.html
  errors:
    kubernetes/kubernetes:
      - no matches for kind "<kind>" in version
      - ensure CRDs are installed first
      - the server doesn't have a resource type "<name>"
      - no kind "<kind>" is registered for version
  cause: No API serves that kind and version. The CRD or its operator is not installed yet, was applied in the same batch as its objects, or serves another version. Otherwise the name is misspelled, or you are logged out or on another cluster. A chart or kustomization that holds both a CRD and an object of its kind fails the same way on the first run.
  checks:
    - Run `oc api-resources | grep -i <kind>` and compare the group and version with the manifest.
    - Run `oc whoami --show-server` and `oc whoami` to confirm the cluster and the login.
  steps:
    - Compare the manifest's `apiVersion` with what the cluster serves, and correct it if the kind has moved, as it can after an operator's upgrade.
    - If the kind is not served at all, install its operator or CRD, wait with `oc wait --for=condition=Established crd/<name>`, and apply again.
  cases:
    - title: The cluster does not serve this OpenShift API
      when: [in version "route.openshift.io, in version "build.openshift.io, in version "image.openshift.io, in version "apps.openshift.io, in version "security.openshift.io, in version "project.openshift.io]
      cause: The target is not an OpenShift cluster, its OpenShift API server is down, or it was installed without the Build or DeploymentConfig capability.
      checks:
        - '`oc whoami --show-server` shows the cluster; `oc get apiservice | grep openshift.io` shows which of these APIs are there and available.'
      steps:
        - Switch to the right context, or mend what `oc describe co openshift-apiserver` reports. On plain Kubernetes, use an Ingress and a Deployment instead.
        - A missing capability can be added to `spec.capabilities.additionalEnabledCapabilities` of the ClusterVersion. It cannot be turned off again.
    - title: An OpenShift kind is written without its API group
      when: [kind "Route" in version "v1", kind "DeploymentConfig" in version "v1", kind "Template" in version "v1", kind "BuildConfig" in version "v1", kind "ImageStream" in version "v1"]
      cause: 'Old manifests give OpenShift''s kinds `apiVersion: v1`, which current clients and servers no longer map.'
      checks:
        - '`oc api-resources | grep openshift.io` shows each kind''s group.'
      steps:
        - 'Write the group: `route.openshift.io/v1`, `apps.openshift.io/v1`, `template.openshift.io/v1`, `build.openshift.io/v1` or `image.openshift.io/v1`.'
    - title: The chart needs cert-manager, which is not installed
      when: ['in version "cert-manager.io']
      cause: The manifest has a Certificate or Issuer, usually for an operator's webhook, and the cluster lacks cert-manager's CRDs.
      checks:
        - '`oc get crd certificates.cert-manager.io` confirms it.'
      steps:
        - Install the cert-manager Operator for Red Hat OpenShift, wait for its pods, and apply again. Or turn off the chart's cert-manager option if it has another way to get a certificate.

- id: guide-object-too-large
  kind: guide
  title: An object exceeds the API's size limit
  url: https://kubernetes.io/docs/concepts/configuration/configmap/
  errors:
    kubernetes/kubernetes:
      - 'Too long: <limit> 1048576 bytes'
      - 'Request entity too large: limit is 3145728'
      - trying to send message larger than max (<size> vs. 2097152)
    etcd-io/etcd:
      - 'etcdserver: request is too large'
  cause: A Secret or ConfigMap, including Helm's release record, may hold 1 MiB, and etcd takes about 1.5 MiB an object.
  checks:
    - Run `wc -c <file>` and see which limit the message names.
  steps:
    - Split the data or move it to a volume or image. For Helm, exclude stray files with `.helmignore`.

- id: guide-api-throttling
  kind: guide
  role: side-remark
  title: API requests are being rate limited
  url: https://kubernetes.io/docs/concepts/cluster-administration/flow-control/
  errors:
    kubernetes/kubernetes:
      - due to client-side throttling, not priority and fairness
      - Throttling request took <duration>, request
      - the server has received too many requests and has asked us to try again later
  cause: Client-side throttling is the client's own limit, usually hit during discovery on a cluster with many CRDs, and is mostly harmless. "Too many requests" (429) is the API server shedding load from a noisy client.
  checks:
    - Run `oc get --raw /debug/api_priority_and_fairness/dump_priority_levels` and look for waiting or rejected requests.
    - Run `oc get apirequestcounts` and look for a resource with an outsized count; its YAML names the callers.
  steps:
    - For client-side messages, use a current `oc`, keep `~/.kube/cache` writable, or raise the controller's QPS and burst.
    - For 429s, mend or scale down the noisy client, and check the control plane's CPU, memory and etcd latency.

- id: guide-leader-election-lost
  kind: guide
  role: consequence
  title: A controller restarts because it could not renew its leader lease
  url: https://docs.okd.io/latest/etcd/etcd-performance.html
  errors:
    kubernetes/kubernetes:
      - 'failed to renew lease <name>: timed out waiting for the condition'
      - 'failed to renew lease <name>: context deadline exceeded'
      - leaderelection lost
      - error retrieving resource lock <name> context deadline exceeded
    kubernetes-sigs/controller-runtime:
      - leader election lost
  cause: The controller could not update its lease in time and exited by design. The API server was slow or restarting, most often from slow etcd disks or a rollout, or the pod itself was short of CPU or network.
  checks:
    - Run `oc get pods -A --sort-by='.status.containerStatuses[0].restartCount' | tail -20`. Many controllers restarting together point to the control plane.
    - Run `oc get co etcd kube-apiserver` and look for Progressing or Degraded.
  steps:
    - A single restart during an update needs nothing.
    - If many controllers are affected, give etcd faster disks and the control plane more CPU. If only one is, raise its CPU limit or its lease duration and renew deadline.

- id: guide-api-request-timeout
  kind: guide
  role: consequence
  title: The API server does not answer a request in time
  errors:
    kubernetes/kubernetes:
      - the server was unable to return a response in the time allotted, but may still be processing the request
      - 'Timeout: request did not complete within requested timeout'
      - an error on the server ("") has prevented the request from succeeding
  cause: The request waited on slow etcd, an admission webhook or an aggregated API such as openshift-apiserver, or it lists very many objects. An empty error means that a load balancer closed the connection with no API server behind it.
  checks:
    - Run `oc get co etcd kube-apiserver openshift-apiserver`, `oc get apiservice | grep -v True` and `oc get --raw '/readyz?verbose'`.
  steps:
    - See whether the request took effect before you repeat it. If only one kind is affected, mend its webhook or API service, or list it by namespace. If all are, look at etcd's disk latency and the control plane's memory.

- id: guide-token-audience
  kind: guide
  title: A service account token has the wrong audience
  url: https://docs.okd.io/latest/authentication/bound-service-account-tokens.html
  errors:
    kubernetes/kubernetes:
      - token audiences <list> is invalid for the target audiences
  cause: A bound token is valid only for the audience that it was requested for. OpenShift's default audience is its issuer, https://kubernetes.default.svc unless the cluster uses cloud workload identity.
  checks:
    - '`oc get authentication.config cluster -o jsonpath=''{.spec.serviceAccountIssuer}''` shows a custom issuer.'
  steps:
    - Make the `audience` of the projected token and the one that the receiver expects the same.

- id: guide-token-invalidated
  kind: guide
  role: side-remark
  title: A service account token was used after its pod or secret was deleted
  errors:
    kubernetes/kubernetes:
      - service account token has been invalidated
  cause: A bound token is valid only while its pod, secret and service account exist. The API server logs a few such lines whenever pods are deleted, which is harmless.
  steps:
    - If a client keeps getting Unauthorized, give it a new token with `oc create token <serviceaccount> -n <namespace>`.

- id: guide-webhook-configuration-stale
  kind: guide
  title: A webhook's configuration names a path or port that its server does not have
  errors:
    kubernetes/kubernetes:
      - 'failed calling webhook "<name>": <request> the server could not find the requested resource'
      - 'failed calling webhook "<name>": <request> no service port <port> found for service'
  cause: The configuration belongs to another version of the operator than the one that runs, after an upgrade, a downgrade or a second installation. Or its Service selects another operator's pods, as happens with a shared label such as control-plane=controller-manager in openshift-operators.
  checks:
    - '`oc get validatingwebhookconfigurations,mutatingwebhookconfigurations` shows duplicates; `oc get endpointslices -n <webhook-namespace> -o wide` shows whose pods answer.'
  steps:
    - text: Apply the manifests of the running version, or install the operator in a namespace of its own. If a configuration is a leftover, save it and delete it; what it enforced is no longer checked.
      hazards: [deletes]
