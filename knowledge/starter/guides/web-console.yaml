- id: guide-console-route-unhealthy
  kind: guide
  title: The console operator cannot reach the console through its route
  errors:
    openshift/console-operator:
      - 'RouteHealthAvailable: failed to GET route'
      - 'RouteHealthDegraded: failed to GET route'
      - 'RouteHealthAvailable: route not yet available'
      - 'RouteHealthDegraded: route not yet available'
      - 'RouteHealthAvailable: console route is not admitted'
  cause: The operator calls the console's public address. "no such host" is a missing *.apps record; a timeout, refusal or EOF is the load balancer or the routers; a 503 means that no console pod is ready, often because they cannot reach OAuth.
  checks:
    - '`oc get co ingress authentication` shows whether they fail too; `oc get pods -n openshift-console` and `oc logs deployment/console -n openshift-console` show the console itself.'
  steps:
    - 'If ingress is degraded, mend that first: the *.apps record, the load balancer''s port 443 to the routers'' nodes, and the router pods. The console recovers by itself.'
    - If only the console fails, mend the error in its log.

- id: guide-console-pods-unavailable
  kind: guide
  role: wrapper
  title: The console's pods are not ready because they cannot reach OAuth
  errors:
    openshift/console-operator:
      - 'DeploymentAvailable: 0 replicas available for console deployment'
    openshift/console:
      - error contacting auth provider (retrying in
      - request to OAuth issuer endpoint <url> failed
  cause: A console pod becomes ready only after it has reached the OAuth server through its route. That fails when the routers, the *.apps record, the load balancer or the authentication operator are down.
  checks:
    - '`oc logs deployment/console -n openshift-console` shows the request''s error; `oc get co authentication ingress` shows the cause.'
  steps:
    - Mend ingress first, then authentication. If the pods are Pending instead, bring back the control plane nodes that they run on.

- id: guide-console-login-loop
  kind: guide
  title: The console returns to the login page, or reports an authentication error
  errors:
    openshift/console:
      - 'failed to parse state cookie: http: named cookie not present'
      - unable to verify auth code with issuer
      - There was an authentication error with the system
  cause: The console could not finish the OAuth exchange. The browser lost its cookie, as when the console is opened under another host name or from a bookmarked login page, or the console's client secret, trust or clock disagrees with the OAuth server's.
  checks:
    - '`oc logs -n openshift-console -l component=ui --tail=100` gives the reason.'
  steps:
    - Open the address from `oc whoami --show-console` in a private window.
    - If it fails for everyone, mend what that log and `oc get co authentication console` report, and check the nodes' clocks.

- id: guide-console-plugin-failed
  kind: guide
  title: A console plugin does not load
  url: https://docs.okd.io/latest/web_console/dynamic-plugin/overview-dynamic-plugin.html
  errors:
    openshift/console:
      - Failed to get a valid plugin manifest from /api/plugins
      - GET request for <name> plugin failed with
      - Failed to load scripts of plugin
      - Failed to resolve dependencies of plugin
  cause: The console fetches each enabled plugin from its service. That pod is down, a NetworkPolicy blocks openshift-console, its operator was removed, or the plugin was built for another console version.
  checks:
    - '`oc get consoleplugin <name> -o yaml` names the service; `oc get pods,networkpolicy -n <plugin-namespace>` shows its state.'
  steps:
    - 'Mend the plugin''s pod, or update its operator to a release for this OpenShift version. Only if a NetworkPolicy already restricts ingress to that pod, allow openshift-console too: a first policy blocks all other traffic.'
    - text: If it is unwanted or breaks the console, remove it from `spec.plugins` with `oc edit consoles.operator.openshift.io cluster`. The console rolls out.
      hazards: [restarts]

- id: guide-console-custom-route
  kind: guide
  title: The console's custom host name or certificate is not usable
  url: https://docs.okd.io/latest/web_console/customizing-the-web-console.html
  errors:
    openshift/console-operator:
      - failed to GET custom route TLS secret
      - custom cert secret is not in <type> type, instead uses
      - CustomRouteSyncDegraded
      - secret reference for custom route TLS secret is not defined
  cause: The console's entry in `spec.componentRoutes` names a secret that is missing from openshift-config, is not of type kubernetes.io/tls, or holds an expired certificate. A host outside the apps domain needs one.
  checks:
    - '`oc get ingresses.config.openshift.io cluster -o yaml` shows the entry and its conditions.'
  steps:
    - text: 'Create it: `oc create secret tls <secret> --cert=fullchain.pem --key=key.pem -n openshift-config`, and name it in `servingCertKeyPairSecret`. The console rolls out.'
      hazards: [restarts]
