- id: guide-rbac-service-account
  kind: guide
  title: A service account lacks the RBAC permission for an API call
  url: https://docs.okd.io/latest/authentication/using-rbac.html
  errors:
    kubernetes/kubernetes:
      - 'is forbidden: User "system:serviceaccount:<namespace>:<name>" cannot <verb> resource'
      - User "system:serviceaccount:<namespace>:<name>" cannot <verb> resource
      - User "system:serviceaccount:<namespace>:<name>" cannot <verb> <resource> in the namespace
    fabric8io/kubernetes-client:
      - Configured service account doesn't have access. Service account may have been revoked
  cause: No Role or ClusterRole bound to the service account allows that verb on that resource. Often the pod runs as `default`, the binding names the wrong namespace, or a RoleBinding is used for a call "at the cluster scope".
  checks:
    - '`oc auth can-i --list -n <namespace> --as=system:serviceaccount:<sa-namespace>:<name>` lists what it may do.'
    - '`oc get rolebinding,clusterrolebinding -A -o wide | grep <name>` shows its bindings.'
  steps:
    - 'Grant just what the message names: `oc create role <role> --verb=<verbs> --resource=<resource> -n <namespace>`, then `oc create rolebinding <role> --role=<role> --serviceaccount=<sa-namespace>:<name> -n <namespace>`.'
    - 'For "at the cluster scope", limit the program to its own namespace, or bind a narrow ClusterRole: `oc adm policy add-cluster-role-to-user <clusterrole> -z <name> -n <sa-namespace>`. That applies to every project; avoid cluster-admin.'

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

- id: guide-login-failed
  kind: guide
  title: The identity provider rejects the user name or password
  url: https://docs.okd.io/latest/authentication/identity_providers/configuring-htpasswd-identity-provider.html
  errors:
    openshift/oc:
      - Login failed (401 Unauthorized)
      - Verify you have provided correct credentials
      - Verify you have provided the correct credentials
    openshift/oauth-server:
      - Invalid login or password. Please try again
  cause: 'The password is wrong, or the identity provider does not know the user: the htpasswd secret is stale or lacks the key `htpasswd`, the OAuth pods have not rolled out yet, the LDAP filter misses the user, or kubeadmin was removed. Single sign-on providers often accept no password from the CLI.'
  checks:
    - '`oc get oauth cluster -o yaml` lists the providers and their secrets.'
    - '`oc get pods -n openshift-authentication` should show pods newer than the last change, and `oc logs -n openshift-authentication -l app=oauth-openshift` shows provider errors.'
  steps:
    - With single sign-on, use "Copy login command" in the console, or `oc login --web <api-url>` (oc 4.13 or later).
    - text: For htpasswd, get the current file with `oc extract secret/<secret> -n openshift-config`, run `htpasswd -B htpasswd <user>`, then `oc set data secret/<secret> -n openshift-config --from-file=htpasswd`. The OAuth pods roll out again, and users missing from the file can no longer log in.
      hazards: [restarts]

- id: guide-identity-conflict
  kind: guide
  title: Login fails because the user is mapped to another identity
  url: https://docs.okd.io/latest/authentication/understanding-identity-provider.html
  errors:
    openshift/oauth-server:
      - cannot be claimed by identity "<identity>" because it is already mapped to
      - Error authenticating <login> with provider <provider> cannot be claimed by identity
  cause: 'With `mappingMethod: claim`, a user name belongs to the first identity that used it. The provider was renamed or replaced, or two providers have the same user name. The CLI shows only a 500 error.'
  checks:
    - '`oc get identity | grep <user>` and `oc get user <user>` show an identity from the old provider.'
  steps:
    - text: 'If both providers vouch for the same people, set `mappingMethod: add` with `oc edit oauth cluster`. Whoever has that name in either provider then gets the account.'
      hazards: [restarts]
    - text: Otherwise run `oc delete identity <provider>:<id>` and `oc delete user <user>`, then log in again. The user's tokens stop working; role bindings go by name and pass to the new user.
      hazards: [deletes]

- id: guide-ldap-bind
  kind: guide
  title: The OAuth server or group sync cannot bind to or search LDAP
  url: https://docs.okd.io/latest/authentication/identity_providers/configuring-ldap-identity-provider.html
  errors:
    go-ldap/ldap:
      - LDAP Result Code 49 "Invalid Credentials"
      - LDAP Result Code 32 "No Such Object"
      - LDAP Result Code 200 "Network Error"
  cause: 'Code 49: the bindDN or its password is wrong, expired or locked. Code 32: the base DN does not exist. Code 200: the server is unreachable, its CA is not trusted, or `ldaps://` and `insecure` disagree.'
  checks:
    - '`ldapsearch -x -H <ldap-url> -D ''<bindDN>'' -W -b ''<baseDN>'' ''(uid=<user>)''` should return exactly one entry.'
    - '`oc get oauth cluster -o yaml` shows the url, bindDN and ca in use.'
  steps:
    - text: 'Store the right bind password: `oc set data secret/<secret> -n openshift-config --from-file=bindPassword=<file>`, with no trailing newline in the file. The OAuth pods roll out again.'
      hazards: [restarts]
    - text: Correct the url with `oc edit oauth cluster`, and put the LDAP CA under the key `ca.crt` of the config map that `ca` names. Group sync has the same settings in its own file.
      hazards: [restarts]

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
  cause: OpenShift enables the OwnerReferencesPermissionEnforcement admission plugin, which many other clusters do not. The controller needs `update` on the owner's `finalizers` subresource, and `delete` on an object whose owner it changes.
  checks:
    - '`oc auth can-i update <owner-resource> --subresource=finalizers -n <namespace> --as=system:serviceaccount:<sa-namespace>:<name>` answers no.'
  steps:
    - Add a rule to the controller's Role or ClusterRole with the resource `<owner-resource>/finalizers` and the verb `update`, or `delete` on the owned resource for the ownerRef message. Add it to the chart or bundle too, or an upgrade undoes it.
