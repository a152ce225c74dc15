- id: guide-rbac-service-account
  kind: guide
  title: A service account lacks the RBAC permission for an API call
  url: https://docs.okd.io/latest/authentication/using-rbac.html
  errors:
    kubernetes/kubernetes:
      - 'is forbidden: User "system:serviceaccount:<namespace>:<name>" cannot <verb> resource'
      - User "system:serviceaccount:<namespace>:<name>" cannot <verb> resource
      - User "system:serviceaccount:<namespace>:<name>" cannot <verb> <resource> in the namespace
      - system:serviceaccount:<namespace>:<name> cannot list resource <resource> at the cluster scope
      - Forbidden (user=system:serviceaccount:<namespace>:<name>, verb=get, resource=nodes
    fabric8io/kubernetes-client:
      - Configured service account doesn't have access. Service account may have been revoked
  cause: 'No Role or ClusterRole bound to the service account allows that verb on that resource. Often the pod runs as `default`, the binding names the wrong namespace, or a RoleBinding is used for a call "at the cluster scope". If it is an operator''s account, its chart or bundle lacks the rule, often since an upgrade or for an OpenShift API: update it, or add the rule in a role of your own.'
  checks:
    - '`oc auth can-i --list -n <namespace> --as=system:serviceaccount:<sa-namespace>:<name>` lists what it may do.'
    - '`oc get rolebinding,clusterrolebinding -A -o wide | grep <name>` shows its bindings.'
  steps:
    - text: 'If the account is `default`, give the workload one of its own first, as roles for `default` reach every pod in the project: `oc create serviceaccount <name> -n <namespace>`, then `oc set serviceaccount deployment/<deployment> <name> -n <namespace>`. Before that last command, give the new account the pull secrets, SCCs and roles that the workload has through `default`, or its new pods fail.'
      hazards: [restarts]
    - 'Grant just what the message names: `oc create role <role> --verb=<verbs> --resource=<resource> -n <namespace>`, then `oc create rolebinding <role> --role=<role> --serviceaccount=<sa-namespace>:<name> -n <namespace>`.'
    - 'For "at the cluster scope", limit the program to its own namespace, or bind a narrow ClusterRole: `oc adm policy add-cluster-role-to-user <clusterrole> -z <name> -n <sa-namespace>`. That applies to every project; avoid cluster-admin.'
  cases:
    - title: An operator's role lacks the OpenShift APIs that it uses on this cluster
      when: ['in API group "route.openshift.io"', 'in API group "config.openshift.io"', 'in API group "security.openshift.io"', 'in API group "image.openshift.io"', 'in API group "apps.openshift.io"', 'in API group "console.openshift.io"', 'in API group "project.openshift.io"']
      cause: The program uses routes, SCCs or the cluster's configuration when it finds itself on OpenShift, but its RBAC role has no rule for that API group. It was installed with the plain Kubernetes manifests, or its chart or bundle omits the permission.
      checks:
        - '`oc auth can-i <verb> <resource>.<group> -A --as=system:serviceaccount:<sa-namespace>:<name>` confirms it.'
      steps:
        - Install it with the vendor's OpenShift manifests or chart option, or update to a release that has the rule.
        - Meanwhile bind its service account to a Role of your own, or a ClusterRole for "at the cluster scope", with just that verb, resource and API group. OLM undoes edits to the roles that it made. Write access to SCCs amounts to root on the nodes.
    - title: The service account may not create token reviews or access reviews
      when: ['resource "tokenreviews"', 'resource "subjectaccessreviews"']
      cause: The pod checks its callers through the API server, as kube-rbac-proxy, oauth-proxy and metrics endpoints do, and its service account lacks the RBAC permission for that.
      checks:
        - '`oc auth can-i create tokenreviews --as=system:serviceaccount:<sa-namespace>:<name>` confirms it.'
      steps:
        - Run `oc adm policy add-cluster-role-to-user system:auth-delegator -z <name> -n <sa-namespace>`.
    - title: A CI or tool's service account may not exec into or attach to pods
      when: ['resource "pods/exec"', 'resource "pods/attach"', 'resource "pods/portforward"']
      cause: These are subresources with RBAC rules of their own, which a rule for `pods` does not cover. Clients that use WebSockets need `get` as well as `create`.
      checks:
        - '`oc auth can-i create pods --subresource=exec -n <namespace> --as=system:serviceaccount:<sa-namespace>:<name>` confirms it.'
      steps:
        - Add that subresource, with `create` and `get`, to the account's Role in that namespace. It can then read whatever those pods can, their secrets included.
    - title: A controller may not use the lease that it needs for leader election
      when: ['resource "leases"']
      cause: The controller keeps its leader lock in a Lease, and its RBAC role lacks that, often after an upgrade from a version that used a ConfigMap, or because the lock is in another namespace, such as kube-system.
      checks:
        - '`oc auth can-i update leases.coordination.k8s.io -n <namespace> --as=system:serviceaccount:<sa-namespace>:<name>` confirms it.'
      steps:
        - Point its leader election at its own namespace, and bind it to a Role there with `get`, `create` and `update` on `leases` in coordination.k8s.io.

- id: guide-rbac-user-forbidden
  kind: guide
  title: A user lacks the RBAC permission for a request
  url: https://docs.okd.io/latest/authentication/using-rbac.html
  errors:
    kubernetes/kubernetes:
      - 'is forbidden: User "<user>" cannot <verb> resource'
      - User "<user>" cannot <verb> <resource> in project
    openshift/oc:
      - You are not a member of project
  cause: You are logged in, but no role bound to you or your groups allows this. Check first for the wrong user or project. Cluster-scoped resources such as nodes, PVs and CRDs need a cluster role.
  checks:
    - '`oc whoami` and `oc project` show who and where you are.'
    - '`oc auth can-i --list -n <namespace>` lists your permissions there.'
  steps:
    - Switch to the right project with `oc project <project>`, or log in as the right user.
    - 'Have a project admin grant the least role that does it: `oc adm policy add-role-to-user <view|edit|admin> <user> -n <namespace>`.'
    - To read cluster-scoped resources, a cluster admin can run `oc adm policy add-cluster-role-to-user cluster-reader <user>`, which reveals most objects in every project.
  cases:
    - title: You may not create namespaces directly, but can request a project
      when: [cannot create resource "namespaces"]
      cause: Ordinary users create projects, not namespaces. `helm --create-namespace` and manifests that contain a Namespace need cluster rights.
      checks:
        - '`oc auth can-i create projectrequests` shows whether you may request one.'
      steps:
        - Run `oc new-project <name>`, then leave the Namespace out of the manifest and drop `--create-namespace`.
    - title: Only a cluster admin may use or grant security context constraints
      when: [resource "securitycontextconstraints"]
      cause: SCCs are cluster-wide, and being a project's admin gives no rights to them.
      checks:
        - '`oc whoami` shows who you are.'
      steps:
        - Make the workload run under restricted-v2 by removing its fixed UIDs and the chart's own SCC, or ask a cluster admin to grant the narrowest SCC to its service account.
    - title: A chart or manifest has cluster-scoped objects, which a project's admin may not manage
      when: ['resource "clusterroles"', 'resource "clusterrolebindings"', 'resource "customresourcedefinitions"', 'resource "validatingwebhookconfigurations"', 'resource "mutatingwebhookconfigurations"']
      cause: ClusterRoles, CRDs and webhook configurations belong to the whole cluster, and your RBAC permissions end at the project, as on a shared cluster or the Developer Sandbox.
      checks:
        - '`helm template <chart> | grep ''^kind:'' | sort -u` lists what it creates.'
      steps:
        - Use the chart's namespaced mode (often `rbac.namespaced` or `rbac.create=false`, with `--skip-crds`), and have a cluster admin install the cluster-scoped parts.

- id: guide-anonymous-request
  kind: guide
  title: The request reached the API without credentials
  url: https://docs.okd.io/latest/authentication/understanding-authentication.html
  errors:
    kubernetes/kubernetes:
      - User "system:anonymous" cannot get path
      - User "system:anonymous" cannot <verb> resource
  cause: 'The client sent no token or client certificate: you are logged out, the kubeconfig context has no user, or a proxy that ends TLS dropped the certificate. In a browser at the API''s address this answer is normal.'
  checks:
    - '`oc whoami` fails if the current context has no credentials; `oc config get-contexts` shows its AUTHINFO.'
  steps:
    - 'Log in with `oc login https://api.<cluster>:6443`, or send the header `Authorization: Bearer <token>`. For the web console, open the address from `oc whoami --show-console`.'
    - Make any load balancer in front of port 6443 pass TCP through. Do not grant roles to system:anonymous.

- id: guide-token-expired
  kind: guide
  title: The login token has expired or is not valid for this cluster
  url: https://docs.okd.io/latest/authentication/managing-oauth-access-tokens.html
  errors:
    kubernetes/kubernetes:
      - You must be logged in to the server (Unauthorized)
      - the server has asked for the client to provide credentials
      - invalid bearer token, <detail> token has expired
    openshift/oc:
      - The token provided is invalid or expired
  cause: OAuth tokens last 24 hours by default. Otherwise the token was revoked, belongs to another cluster or to a deleted service account, or the kubeconfig's client certificate has expired. If everyone is affected at once, suspect the authentication operator.
  checks:
    - '`oc config current-context` and `oc whoami --show-server` show which cluster you are calling.'
    - With a working kubeconfig, `oc get co authentication openshift-apiserver` should show both Available.
  steps:
    - 'Log in again: use "Copy login command" in the console, or `oc login --web <api-url>` (oc 4.13 or later).'
    - text: 'For automation, use a service account token and renew it before it ends: `oc create token <serviceaccount> -n <namespace> --duration=1h`.'
      hazards: [prints-secret]
    - 'If OAuth is down, use the installer''s certificate: `export KUBECONFIG=<install-dir>/auth/kubeconfig`. It is cluster-admin.'

- id: guide-rbac-escalation
  kind: guide
  title: You cannot grant permissions that you do not hold
  url: https://kubernetes.io/docs/reference/access-authn-authz/rbac/#privilege-escalation-prevention-and-bootstrapping
  errors:
    kubernetes/kubernetes:
      - is attempting to grant RBAC permissions not currently held
      - 'is forbidden: attempt to grant extra privileges'
  cause: 'RBAC prevents escalation: whoever creates a role or binding must already hold every permission in it. The message lists the missing ones. Helm charts, operators and GitOps accounts often meet this.'
  checks:
    - '`oc auth can-i --list -n <namespace> --as=<user>` shows what the creator holds.'
  steps:
    - Remove the rules that the workload does not need, or have a cluster admin apply the chart's RBAC objects.
    - Otherwise grant the creator exactly the listed permissions. The `escalate` and `bind` verbs also work, but can let it gain any permission.

- id: guide-project-request-denied
  kind: guide
  title: You may not create this project
  url: https://docs.okd.io/latest/applications/projects/configuring-project-creation.html
  errors:
    openshift/openshift-apiserver:
      - You may not request a new project via this API
      - cannot request a project starting with "<prefix>"
  cause: Self-provisioning is switched off for your group, or the name starts with the reserved `openshift-` or `kube-`.
  checks:
    - '`oc describe clusterrolebinding.rbac self-provisioners` shows who may request projects.'
  steps:
    - Choose a name without a reserved prefix, or have a cluster admin run `oc adm new-project <name> --admin=<user>`.
    - 'If policy allows a group to create its own: `oc adm policy add-cluster-role-to-group self-provisioner <group>`.'

- id: guide-owner-reference-finalizers
  kind: guide
  title: An operator may not set blockOwnerDeletion on an owner reference
  url: https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/#ownerreferencespermissionenforcement
  errors:
    kubernetes/kubernetes:
      - cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on
      - cannot set an ownerRef on a resource you can't delete
      - cannot set blockOwnerDeletion if an ownerReference refers to a resource
      - cannot set blockOwnerDeletion in this case because cannot find RESTMapping
  cause: OpenShift enables the OwnerReferencesPermissionEnforcement admission plugin, which many other clusters do not. The controller needs `update` on the owner's `finalizers` subresource, and `delete` on an object whose owner it changes. The admission plugin, OwnerReferencesPermissionEnforcement, is off in most other distributions, so the operator's authors may not have met it; a newer release often has the rule.
  checks:
    - '`oc auth can-i update <owner-resource> --subresource=finalizers -n <namespace> --as=system:serviceaccount:<sa-namespace>:<name>` answers no.'
  steps:
    - Add a rule to the controller's Role or ClusterRole with the resource `<owner-resource>/finalizers` and the verb `update`, or `delete` on the owned resource for the ownerRef message. Add it to the chart or bundle too, or an upgrade undoes it.

- id: guide-service-account-token-missing
  kind: guide
  title: A service account has no token secret, as none is made any more
  url: https://docs.okd.io/latest/authentication/bound-service-account-tokens.html
  errors:
    openshift/oc:
      - could not find a service account token for service account
      - Command "get-token" is deprecated
  cause: From 4.11 service accounts get no token secret of their own, and from 4.16 the one behind the registry pull secret is gone too. Scripts that read it find nothing.
  checks:
    - '`oc get secrets -n <namespace> --field-selector type=kubernetes.io/service-account-token` lists any that exist.'
  steps:
    - text: 'Request a token: `oc create token <serviceaccount> -n <namespace> --duration=1h`.'
      hazards: [prints-secret]
    - If a tool needs one that never expires, create a Secret of type `kubernetes.io/service-account-token` with the annotation `kubernetes.io/service-account.name`. Guard it like a password.

- id: guide-in-cluster-token-missing
  kind: guide
  title: The pod has no service account token mounted
  url: https://docs.okd.io/latest/authentication/using-service-accounts-in-applications.html
  errors:
    kubernetes/kubernetes:
      - 'open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory'
      - unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined
  cause: 'The program wants in-cluster credentials. `automountServiceAccountToken: false` on the pod or its account keeps them out, or the program is running outside a pod.'
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep -E ''automount|kube-api-access''` shows whether the token is mounted.'
  steps:
    - text: 'Set `automountServiceAccountToken: true` in the pod template. Outside a cluster, give the program a kubeconfig.'
      hazards: [restarts]

- id: guide-project-name-taken
  kind: guide
  title: The project's name is taken, although you cannot see it
  url: https://docs.okd.io/latest/applications/projects/working-with-projects.html
  errors:
    openshift/openshift-apiserver:
      - project.project.openshift.io "<name>" already exists
  cause: Project names are unique across the cluster. It belongs to someone else, or your own is still Terminating.
  checks:
    - '`oc get project <name>` shows its status, or Forbidden if it is another''s.'
  steps:
    - Choose another name, ask its owner for access, or wait for the deletion to finish.

- id: guide-exec-scc-denied
  kind: guide
  title: You may not exec into a pod whose SCC you cannot use
  errors:
    openshift/apiserver-library-go:
      - operation is not allowed because the pod's security context exceeds your permissions
  cause: OpenShift allows exec and attach only to someone who could have created the pod. It runs under a security context constraint (SCC) that was granted to its service account, but not to you.
  checks:
    - '`oc get pod <pod> -n <namespace> -o yaml | grep openshift.io/scc` names the SCC.'
  steps:
    - Have an admin run the command, or grant you that SCC in this project. You could then create such pods yourself.
