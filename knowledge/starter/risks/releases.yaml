- id: PreRelease
  kind: update-risk
  title: The release is a prerelease, to which updates are not recommended
  url: https://issues.redhat.com/browse/OTA-1599
  component: cluster-version-operator
  impact: This is an engineering or release candidate rather than a released version.
  checks:
    - text: Look for `-ec` or `-rc` in the version that `oc get clusterversion` shows.
      inferred: true
  steps:
    - text: Update to a released version instead. Before a minor update, take the newest patch release first.
  affected:
    - 4.14.0-ec.0 to 4.14.0-ec.4
    - 4.14.0-rc.0 to 4.14.0-rc.7
    - 4.15.0-ec.0 to 4.15.0-ec.3
    - 4.15.0-rc.0 to 4.15.0-rc.5
    - 4.15.0-rc.7 to 4.15.0-rc.8
    - 4.16.0-ec.0 to 4.16.0-ec.6
    - 4.16.0-rc.0 to 4.16.0-rc.6
    - 4.16.0-rc.9
    - 4.17.0-ec.0 to 4.17.0-ec.3
    - 4.17.0-rc.0 to 4.17.0-rc.3
    - 4.17.0-rc.5 to 4.17.0-rc.6
    - 4.18.0-ec.0 to 4.18.0-ec.4
    - 4.18.0-rc.0 to 4.18.0-rc.10
    - 4.19.0-ec.0 to 4.19.0-ec.5
    - 4.19.0-rc.0 to 4.19.0-rc.5
    - 4.20.0-ec.0
    - 4.20.0-ec.2 to 4.20.0-ec.6
    - 4.20.0-rc.0 to 4.20.0-rc.3
    - 4.21.0-ec.0
    - 4.21.0-ec.2 to 4.21.0-ec.3
    - 4.21.0-rc.0 to 4.21.0-rc.2
  unflagged: [4.16.0 RHSA-2024:0041, 4.18.1 RHEA-2024:6122, 4.20.0 RHSA-2025:9562, 4.21.0 RHBA-2026:1481]

- id: PatchesOlderRelease
  kind: update-risk
  title: Updating to 4.11.36 or 4.12.12 brings back bugs that the releases just before them had fixed
  url: https://access.redhat.com/solutions/7007136
  component: cluster-version-operator
  condition: the cluster was updated to it from a recent patch release
  impact: Bugs that were fixed reappear, and a running cluster gains nothing.
  cause: >-
    These releases only mend an installation fault (OCPBUGS-11662), and leave out the fixes of the latest patch
    releases.
  checks:
    - text: >-
        Read the releases that the cluster has run with `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
  steps:
    - text: Do not update a running cluster to these releases.
  affected: [4.11.36, 4.12.12]
  unflagged: [4.11.37 RHBA-2023:1760, 4.12.13 RHBA-2023:1750]

- id: RHSB2023001
  kind: update-risk
  title: Updating a FIPS cluster from 4.12 to early 4.13 reopens CVE-2023-3089
  url: https://issues.redhat.com/browse/OTA-1000
  condition: the cluster is in FIPS mode and updates from one of 4.12.23 to 4.12.39
  impact: The cluster had the remedy for CVE-2023-3089 (RHSB-2023-001), which these 4.13 releases do not fully have.
  checks:
    - text: Look for FIPS mode with `oc get machineconfigs -o custom-columns=NAME:.metadata.name,FIPS:.spec.fips`.
      inferred: true
  steps:
    - text: Do not update a FIPS cluster to these releases.
  affected: [4.13.0 to 4.13.7]
  unflagged: [4.13.8 RHSA-2023:4456]

- id: TechPreviewSignatureStoresInDefault
  kind: update-risk
  title: Some 4.16 and 4.17 prereleases cannot verify the signature of the next release
  url: https://issues.redhat.com/browse/OTA-1297
  component: cluster-version-operator
  condition: the cluster is standalone, not hosted, has the default feature set, and updates from this release
  impact: Signature verification fails when the cluster is asked to update further.
  checks:
    - text: >-
        The feature set is the default if `oc get featuregate cluster -o jsonpath='{.spec.featureSet}'` prints
        nothing.
      inferred: true
  affected: [4.16.0-rc.3 to 4.16.0-rc.4, 4.17.0-ec.0]
  unflagged: [4.16.0 RHSA-2024:0041, 4.17.0 RHSA-2024:3718]
