id: BZ#1813343
aliases: [cco-crashloop, BZ#1813998]
kind: bug
title: Cloud Credential Operator crash-loops with a segfault on AWS clusters first installed with 4.1
url: https://bugzilla.redhat.com/show_bug.cgi?id=1813343
source: summary of the report
component: cloud-credential-operator
platforms: [AWS]
condition: the cluster is on AWS and was first installed with 4.1
errors:
  - Cloud Credential Operator pod crashlooping with golang segfault
impact: The cloud-credential-operator (CCO) pod is in CrashLoopBackOff, and CredentialsRequests are not reconciled.
cause: >-
  The operator assumes that the Infrastructure resource has `Status.PlatformStatus`. That field came with 4.2,
  so it is missing if the original cluster was installed with OpenShift 4.1, and reading it crashes the operator.
checks:
  - text: |-
      This prints nothing on an affected cluster:
      ```
      oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
      ```
    inferred: true
steps:
  - text: >-
      Add the missing `status.platformStatus` by manually updating the Infrastructure resource named `cluster`.
    untried: true
  - text: It needs the platform type (`AWS`) and the cluster's region. A newer cluster shows the layout.
    inferred: true
seen: [4.3.5]
introduced: [4.2.21, 4.3.3]
unaffected: [4.2.20]
fixes:
  - version: 4.5.1
    erratum: RHBA-2020:2409
