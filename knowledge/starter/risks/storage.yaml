- id: VSphereStorageMountIssues
  kind: update-risk
  title: NFS volumes from vSAN File Services cannot be mounted on 4.19
  url: https://issues.redhat.com/browse/STOR-2486
  aliases: [OCPBUGS-55978]
  component: storage
  condition: >-
    the cluster mounts vSAN file volumes, or volumes of another NFS server that does not set NFS4ERR_ATTRNOTSUPP
  impact: >-
    vSphere shared volumes and those NFS volumes fail to mount. The update is flagged for every cluster on vSphere or
    platform None.
  cause:
    text: A RHEL bug, RHEL-83435.
    source: summary of the release notes
  checks:
    - text: Look for shared volumes with `oc get persistentvolumes | grep RWX`, and see which server exports them.
      inferred: true
  steps:
    - text: Run VMware ESXi and vSAN at 8.0 P05 or later.
      source: summary of the release notes
  affected: [4.19.0-ec.0 to 4.19.0-ec.5, 4.19.0-rc.0 to 4.19.0-rc.5, 4.19.0 to 4.19.2]
  fixes: [4.19.3 RHBA-2025:10290]

- id: CephCapDropPanic
  kind: update-risk
  title: Nodes that mount Ceph volumes may crash with a kernel panic in the CephFS client
  url: https://issues.redhat.com/browse/COS-2781
  aliases: [OCPBUGS-33250, OCPBUGS-33251, OCPBUGS-33252, OCPBUGS-33253]
  component: kernel
  condition: workloads mount Ceph volumes
  impact: >-
    The nodes may crash and reboot. The update is flagged for clusters whose monitoring has Ceph's health metric.
  cause: A regression in the kernel's CephFS client.
  checks:
    - text: >-
        Look for such volumes with `oc get persistentvolumes -o yaml | grep 'driver: .*cephfs'`.
      inferred: true
  affected: [4.12.54 to 4.12.56, 4.13.36 to 4.13.41, 4.14.14 to 4.14.24, 4.15.0, 4.15.2 to 4.15.3, 4.15.5 to 4.15.12]
  fixes: [4.12.57 RHSA-2024:2782, 4.13.42 RHSA-2024:2875, 4.14.25 RHBA-2024:2789, 4.15.14 RHSA-2024:2865]

- id: OpenStackAvailabilityZoneOutOfRange
  kind: update-risk
  title: Cinder CSI volumes cannot be created or deleted where OpenStack has more compute zones than storage zones
  url: https://issues.redhat.com/browse/OSASINFRA-3500
  component: cinder
  platforms: [openstack]
  condition: the cluster is on OpenStack, with more compute availability zones than storage ones
  impact: >-
    Provisioning and deprovisioning of Cinder volumes can stop. The update is flagged for every OpenStack cluster.
  checks:
    - text: Compare `openstack availability zone list --compute` with `openstack availability zone list --volume`.
      inferred: true
  affected: [4.14.29 to 4.14.30, 4.15.15 to 4.15.18, 4.16.0-ec.6, 4.16.0-rc.0 to 4.16.0-rc.4]
  unflagged: [4.14.31 RHSA-2024:4010, 4.15.19 RHSA-2024:4041, 4.16.0 RHSA-2024:0041]

- id: PersistentVolumeDiskIDSymlinks
  kind: update-risk
  title: Persistent volumes made on early 4.13 are bound to a wrong disk symlink, which vanishes in 4.13.4
  url: https://issues.redhat.com/browse/COS-2349
  component: rhcos
  condition: persistent volumes that refer to a disk by its symlink are created on this release
  impact: Those volumes fail once the cluster is updated to 4.13.4 or later.
  cause: New volumes are bound to an invalid symlink, which later releases no longer have.
  checks:
    - text: >-
        Read the volumes' paths with `oc get persistentvolumes -o
        custom-columns=NAME:.metadata.name,PATH:.spec.local.path`.
      inferred: true
  steps:
    - text: Create no such volumes on an affected release. Back up any that were created before you update further.
      inferred: true
  affected: [4.13.0-ec.1 to 4.13.0-ec.4, 4.13.0-rc.0, 4.13.0-rc.2 to 4.13.0-rc.8, 4.13.0 to 4.13.3]
  unflagged: [4.13.4 RHSA-2023:3614]

- id: AzureRegistryImageMigrationUserProvisioned
  kind: update-risk
  title: The image registry may hold up the update on Azure when its storage is user-provisioned
  url: https://issues.redhat.com/browse/IR-468
  component: image-registry
  platforms: [azure]
  condition: the cluster is on Azure, is updating, and its image registry has user-provisioned storage
  impact: The image registry may fail to finish its part of the update.
  cause:
    text: >-
      The job that mends the registry's Azure paths demands client and tenant ids that a valid configuration need not
      have.
    source: summary of the release note on OCPBUGS-32396
    suspected: true
  checks:
    - text: >-
        The cluster is exposed if this secret exists: `oc get secret image-registry-private-configuration-user -n
        openshift-image-registry`
      inferred: true
  affected: [4.14.15 to 4.14.22, 4.15.0, 4.15.2 to 4.15.3, 4.15.5 to 4.15.8]
  unflagged: [4.14.23 RHBA-2024:2051, 4.15.9 RHSA-2024:1770]

- id: AzureRegistryImagePreservation
  kind: update-risk
  title: Images seem to vanish from the internal registry on Azure after updating to 4.14
  url: https://issues.redhat.com/browse/IR-461
  component: image-registry
  platforms: [azure]
  condition: the cluster is on Azure, was updated from 4.13 and uses its internal image registry
  impact: >-
    Images that were in the registry before the update may be missing from it. The update is flagged for ARO, and for
    Azure clusters whose registry is in use.
  cause:
    text: The 4.14 registry uses a wrong path in Azure object storage, so the images only appear to be lost.
    source: summary of the release note on OCPBUGS-29525
  checks:
    - text: >-
        See whether the registry stores in Azure with `oc get configs.imageregistry.operator.openshift.io cluster -o
        jsonpath='{.spec.storage}'`.
      inferred: true
  affected: [4.14.0-ec.0 to 4.14.0-ec.4, 4.14.0-rc.0 to 4.14.0-rc.7, 4.14.0 to 4.14.14]
  unflagged: [4.14.15 RHBA-2024:1046]
