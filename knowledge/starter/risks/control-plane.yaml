- id: EarlyAPICertRotation
  kind: update-risk
  title: >-
    Updating an old cluster to 4.15 rotates the api-int certificate authority, which may cut kubelets off from the API
  url: https://issues.redhat.com/browse/API-1687
  component: kube-apiserver
  condition: the cluster updates from 4.14 and was installed as 4.7 or earlier
  impact: >-
    Kubelets may lose access to the Kubernetes API. The update is flagged for every cluster installed as 4.9 or
    earlier.
  cause: The update sets off a rollout of the api-int certificate authority, and that rollout has bugs.
  checks:
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
  affected: [4.15.0-rc.0 to 4.15.0-rc.5, 4.15.0-rc.7 to 4.15.0-rc.8, 4.15.0, 4.15.2 to 4.15.3, 4.15.5 to 4.15.9]
  unflagged: [4.15.10 RHSA-2024:1887]

- id: EtcdBackupMountPointStuck
  kind: update-risk
  title: >-
    A stuck etcd backup may fail the EtcdRecentBackup precondition and block the update to a 4.15 release candidate
  url: https://issues.redhat.com/browse/ETCD-511
  component: etcd
  condition: the cluster is updating from one of 4.14.3 to 4.14.8
  impact: The update is blocked.
  cause: Sometimes the mount point of the etcd backup cannot be deleted.
  checks:
    - text: Look for EtcdRecentBackup in the output of `oc adm upgrade`.
      inferred: true
  affected: [4.15.0-rc.0 to 4.15.0-rc.2]
  unflagged: [4.15.0 RHSA-2023:7198]

- id: EtcdStorageVersion3Migration
  kind: update-risk
  title: After updating to 4.21, etcd may try to reach members that no longer exist
  url: https://redhat.atlassian.net/browse/CNTRLPLANE-3074
  component: etcd
  condition: the cluster updates straight from 4.20.14 or an earlier 4.20
  impact: etcd 3.6 may attempt to contact old members.
  cause: Former members are still recorded in etcd's v2 storage when it goes from 3.5.25 or earlier straight to 3.6.
  checks:
    - text: Read the current release with `oc get clusterversion`.
      inferred: true
  steps:
    - text: Update to 4.20.15 or later first. Updates from there are not flagged.
      inferred: true
  affected: [4.21.0 to 4.21.8]
  unflagged: [4.21.9 RHBA-2026:6561]

- id: FlowControlV1Beta3Migration
  kind: update-risk
  title: The update to a 4.16 prerelease can wedge on clusters that were installed as 4.8 or earlier
  url: https://issues.redhat.com/browse/API-1813
  component: kube-apiserver
  condition: >-
    the cluster is updating from 4.15, was installed as 4.8 or earlier, and never had its flowcontrol.apiserver.k8s.io
    storage version migrated
  impact: The update can get stuck. It is flagged for every cluster installed as 4.9 or earlier.
  checks:
    - text: >-
        The release that was installed is the last one in `oc get clusterversion version -o
        jsonpath='{.status.history[*].version}'`.
      inferred: true
    - text: Look for flowcontrol in `oc get storageversionmigrations`.
      inferred: true
  steps:
    - text: Migrate the storage version of the flowcontrol.apiserver.k8s.io resources before updating.
      inferred: true
  affected: [4.16.0-ec.0 to 4.16.0-ec.6, 4.16.0-rc.0 to 4.16.0-rc.3]
  unflagged: [4.16.0 RHSA-2024:0041]

- id: ServiceAccountContentionSecretCreation
  kind: update-risk
  title: Image pull secrets pile up without limit when a controller strips annotations from service accounts
  url: https://issues.redhat.com/browse/API-1819
  aliases: [OCPBUGS-36862]
  component: openshift-controller-manager
  condition: >-
    a controller removes the `openshift.io/internal-registry-pull-secret-ref` annotation from service accounts
  impact: The number of secrets keeps growing, which can in the end destabilize etcd and disrupt the API server.
  cause:
    text: >-
      Each time that the annotation is removed, OpenShift puts it back and creates another managed image pull secret.
    source: summary of the release notes
  checks:
    - text: >-
        See whether this count keeps rising: `oc get secrets -A --field-selector type=kubernetes.io/dockercfg
        --no-headers | wc -l`
      inferred: true
  steps:
    - text: Make that controller leave the annotation alone.
      inferred: true
  affected: [4.16.0-rc.3 to 4.16.0-rc.6, 4.16.0-rc.9, 4.16.0 to 4.16.3]
  fixes: [4.16.4 RHSA-2024:4613]

- id: ServiceAccountsOAuth
  kind: update-risk
  title: Service accounts do not work as OAuth clients when the internal image registry is disabled
  url: https://issues.redhat.com/browse/AUTH-517
  aliases: [OCPBUGS-33210]
  component: oauth
  condition: the internal image registry is disabled and a service account is used as an OAuth2 client
  impact: >-
    The service account cannot act as an OAuth2 client. The update is flagged wherever the registry runs no replica.
  cause:
    text: The service accounts then have no tokens, which the OAuth client code did not expect.
    source: summary of the release notes
  checks:
    - text: See whether the registry runs with `oc get deployment image-registry -n openshift-image-registry`.
      inferred: true
  affected: [4.15.0, 4.15.2 to 4.15.3, 4.15.5 to 4.15.14]
  fixes: [4.15.15 RHSA-2024:3327]

- id: OAuthServerDownIfSpaceInIDPName
  kind: update-risk
  title: The OAuth server crash-loops when an identity provider has a space in its name
  url: https://issues.redhat.com/browse/AUTH-550
  aliases: [OCPBUGS-43587]
  component: oauth
  condition: >-
    an OpenID, GitHub, GitLab or Google identity provider has a space in its name, or one of two or more password
    providers has (HTPasswd, Keystone, LDAP, BasicAuth; kubeadmin counts as one)
  impact: The oauth-server pods may crash again and again.
  cause:
    text: A change of behaviour in Go 1.22.
    source: summary of the release notes
  checks:
    - text: >-
        Read the names with `oc get oauth cluster -o jsonpath='{range .spec.identityProviders[*]}[{.name}] {end}'`.
      inferred: true
  steps:
    - text: Prefer a fixed release to renaming the provider, since existing identities are tied to its name.
      inferred: true
  affected: [4.17.0-rc.0 to 4.17.0-rc.3, 4.17.0-rc.5 to 4.17.0-rc.6, 4.17.0 to 4.17.3]
  fixes: [4.17.4 RHSA-2024:8981]

- id: ReconciledPlatformSCC
  kind: update-risk
  title: Updating to 4.14.0 removes your changes to the platform's SecurityContextConstraints without warning
  url: https://access.redhat.com/solutions/7033949
  component: kube-apiserver
  condition: >-
    the cluster updates from 4.13.17 or 4.13.18 and someone has edited a default SecurityContextConstraints (SCC)
  impact: The changes to those SCCs are lost.
  checks:
    - text: Review the default SCCs in `oc get scc` for changes of your own.
      inferred: true
  steps:
    - text: Update to a later 4.13 release first, which warns of such changes and gates the update.
    - text: Move the changes to an SCC of your own.
      inferred: true
  affected: [4.14.0]
  unflagged: [4.14.1 RHBA-2023:6153]

- id: StrictPodSecurityViolation
  kind: update-risk
  title: 4.13 prereleases enforce pod security admission against workloads that violate it
  url: https://issues.redhat.com/browse/AUTH-351
  component: pod-security
  condition: the cluster has workloads that violate pod security
  impact: These prereleases enforce pod security, a change that was later taken back.
  checks:
    - text: In the console's alerts, look for PodSecurityViolation.
      inferred: true
  steps:
    - text: Fix the violating workloads, or wait for a 4.13 release that no longer enforces it.
  affected: [4.13.0-ec.1 to 4.13.0-ec.4, 4.13.0-rc.0]
  unflagged: [4.13.0 RHSA-2023:1326]

- id: OLMOperatorsInFailedState
  kind: update-risk
  title: Operators that OLM manages cannot be upgraded on early 4.15, and may falsely show as Failed
  url: https://issues.redhat.com/browse/OPRUN-3267
  aliases: [OCPBUGS-32311]
  component: olm
  condition: the cluster has operators installed through Operator Lifecycle Manager (OLM)
  impact: >-
    The operators do not upgrade, and may report a failed status that is not true. Updates from 4.14 are flagged.
  cause:
    text: Resources that an operator's upgrade needs were not supplied to it. Fixed releases cache them.
    source: summary of the release notes
  checks:
    - text: Look for Failed in `oc get clusterserviceversions -A`.
      inferred: true
  affected: [4.15.0, 4.15.2 to 4.15.3, 4.15.5 to 4.15.10]
  fixes: [4.15.11 RHSA-2024:2068]
