to: 4.16.2
from: 4[.]15[.].*
fixedIn: 4.16.3
url: https://issues.redhat.com/browse/OCPBUGS-900001
name: EmptyBackups
message: |-
  Backups are empty on AWS.  Do not rely on them.
matchingRules:
- type: PromQL
  promql:
    promql: cluster_infrastructure_provider{type="AWS"}
