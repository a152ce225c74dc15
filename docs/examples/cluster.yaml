# An invented cluster, as `oc get clusterversion,co,nodes -o yaml` prints it, cut to the fields that matter.
apiVersion: v1
kind: List
items:
  - apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status:
      desired: {version: 4.8.17}
      history:
        - {state: Completed, version: 4.8.17, completionTime: "2021-11-02T10:00:00Z"}
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: machine-config}
    status:
      conditions:
        - type: Degraded
          status: "True"
          lastTransitionTime: "2021-12-20T03:22:00Z"
          reason: MachineConfigDaemonFailed
          message: >-
            Failed to resync 4.8.17 because: failed to apply machine config daemon manifests: error during
            waitForDaemonsetRollout: [timed out waiting for the condition, daemonset machine-config-daemon is not
            ready. status: (desired: 5, updated: 5, ready: 4, unavailable: 1)]
  - apiVersion: v1
    kind: Node
    metadata:
      name: worker-2
      labels: {node-role.kubernetes.io/worker: ""}
    status:
      conditions:
        - type: Ready
          status: Unknown
          lastTransitionTime: "2021-12-20T03:10:00Z"
          reason: NodeStatusUnknown
          message: Kubelet stopped posting node status.
