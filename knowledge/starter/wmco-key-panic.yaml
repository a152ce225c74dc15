id: wmco-key-panic
kind: bug
title: Windows Machine Config Operator panics after cloud-private-key is replaced with a bad key
source: summary of the report
component: windows-machine-config-operator
condition: the cluster runs WMCO 2.0 and its cloud-private-key secret holds a bad key
errors:
  - |
    Observed a panic: "invalid memory address or nil pointer dereference" (runtime error: invalid memory address or nil pointer dereference)
    github.com/openshift/windows-machine-config-operator/pkg/controller/windowsmachine.(*ReconcileWindowsMachine).Reconcile(...)
        /build/windows-machine-config-operator/pkg/controller/windowsmachine/windowsmachine_controller.go:310
impact: >-
  WMCO crashes, and Windows machines are no longer reconciled. This follows replacing the secret
  `cloud-private-key` with a key that is invalid or does not match the Windows nodes.
checks:
  - text: |-
      See whether the secret is newer than the Windows nodes:
      ```
      oc get secret cloud-private-key -n openshift-windows-machine-config-operator
      oc get nodes -l kubernetes.io/os=windows
      ```
    inferred: true
steps:
  - text: |-
      Put back the private key that the Windows nodes were set up with. With any other valid key, WMCO deletes the Windows machines and makes new ones.
      ```
      oc set data secret/cloud-private-key -n openshift-windows-machine-config-operator --from-file=private-key.pem=<path to the key>
      ```
    inferred: true
  - text: >-
      Update WMCO. A build of February 2021, tested on a 4.7 nightly, logs `unable to parse private key` and
      does not panic. The report names no release or erratum.
    inferred: true
