id: BZ#2034883
aliases: [mco-reconcile-stall]
kind: bug
title: Machine Config Operator stops reconciling while a node is NotReady, which later breaks oc logs everywhere
url: https://bugzilla.redhat.com/show_bug.cgi?id=2034883
source: summary of the report
component: machine-config-operator
condition: a node is NotReady while machine-config-daemon rolls out
errors:
  - "MachineConfigDaemonFailed: Failed to resync because: failed to apply machine config daemon manifests: error during waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]"
impact: >-
  At first the operator is only degraded. After the next rotation of `kube-apiserver-to-kubelet-client-ca`,
  `oc logs` and `oc rsh` fail on every node.
cause: >-
  A NotReady node keeps the machine-config-daemon rollout from finishing. When its wait times out, the MCO
  stops trying to reconcile everything else, including `spec.kubeAPIServerServingCAData` in the
  controller config. So a new kubelet client CA never reaches the nodes, and the kubelets reject the API server.
checks:
  - text: |-
      Look for a degraded operator together with a NotReady node:
      ```
      oc get clusteroperator machine-config
      oc get nodes
      ```
    inferred: true
steps:
  - >-
    Repair the NotReady nodes, or delete them if they will not come back. The operator then carries on and
    rolls out the new CA.
  - text: Do it now, even if `oc logs` still works. It stops working on all nodes when the CA rotates.
    inferred: true
seen: [4.7.21]
fixes:
  - version: 4.12.0
    erratum: RHSA-2022:7399
    caveat: keeps the CA current, but a NotReady node still degrades the operator
