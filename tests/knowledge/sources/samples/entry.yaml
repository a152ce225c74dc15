id: BZ#2900001
aliases: [router-empty-host]
title: Router pods crash when a route has no host
kind: bug
component: router
platforms: [AWS]
errors:
  - 'panic: empty host'
condition: a route has no host
impact: The café’s site is down.
cause: {text: The template indexes an empty list., source: comment 1, suspected: true}
checks:
  - Run `oc get routes -A` and look for an empty host.
steps:
  - text: Delete that route.
    inferred: true
    hazards: [deletes]
  - {text: Give it a host., untried: yes}
seen: [4.10.3]
introduced: 4.10
unaffected: [4.9]
fixes:
  - version: 4.20
    erratum: rhsa-2025:56
    caveat: only logs the route.
  - RHBA-2025:1234
