- id: guide-ceph-data-degraded
  kind: guide
  role: consequence
  product: odf
  title: Ceph's placement groups lack replicas, because OSDs are missing or too few
  url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#pg-degraded
  errors:
    ceph/ceph:
      - Degraded data redundancy
      - pgs undersized
      - is stuck undersized for
      - active+undersized+degraded
    red-hat-storage/ocs-operator:
      - CephDataRecoveryTakingTooLong
    rook/rook:
      - cluster is not fully clean. PGs
  cause: Ceph cannot keep every replica of some placement groups (PGs). An OSD is or was down, or there are fewer hosts or zones with OSDs than the pool has replicas, normally three. After a restart it heals by itself.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status` shows whether the degraded share is falling. `ceph osd tree` shows which OSDs are down and how many hosts have one.'
  steps:
    - If recovery is under way, wait. Drain or reboot no other storage node until all PGs are `active+clean`.
    - Otherwise bring back the missing OSD or node, or add OSDs until three failure domains have one. Do not lower the pool's `size` or `min_size`.
  cases:
    - title: The Ceph cluster has no OSDs, or fewer than it needs replicas
      url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-common-issues/#osd-pods-are-not-created-on-my-devices
      errors:
        ceph/ceph:
          - OSD count <n> osd_pool_default_size
          - TOO_FEW_OSDS
          - MDSs report slow metadata IOs <x> OSD count <n> osd_pool_default_size
          - 'osd: 0 osds: 0 up'
      cause: Too few disks became OSDs, so PGs stay inactive or undersized and claims stay Pending. Rook takes only raw, empty devices, and skips any with a file system, partition table or an earlier cluster's label.
      checks:
        - '`oc logs -n openshift-storage -l app=rook-ceph-osd-prepare -c provision --tail=100` says why each device was skipped.'
        - '`oc get pvc,pods -n openshift-storage -o wide` shows device set claims or prepare pods that are Pending.'
      steps:
        - Give each of three storage nodes an empty raw disk. On ODF with local disks, each must appear as an Available PV of the device set's storage class.
        - 'On a test cluster with fewer than three hosts, create the pools with `failureDomain: osd` or a smaller `replicated.size`. Such pools do not survive the loss of a host.'
    - title: A Ceph OSD is down, so data has fewer replicas
      url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephOSDDiskNotResponding.md
      errors:
        ceph/ceph:
          - 1 osds down
          - 2 osds down
          - 3 osds down
          - HEALTH_WARN <x> osds down
          - HEALTH_ERR <x> osds down
          - OSD_DOWN <n> osds down
          - osds down (OSD_DOWN)
          - OSD_HOST_DOWN
          - host (<n> osds) down
          - 4 osds down
          - osd <id> (root=default,host= <x> is down
        red-hat-storage/ocs-operator:
          - CephOSDDiskNotResponding
          - CephOSDDiskUnavailable
          - CephNodeDown
        openshift/runbooks:
          - CephOSDDown
      cause: 'An OSD''s pod is not running: its node is down, cordoned or short of resources, or its disk has failed. With three replicas, I/O goes on while one failure domain is out, and stops with the second.'
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd tree` names the OSD and its host.'
        - '`oc get pods -n openshift-storage -l app=rook-ceph-osd -o wide` shows whether it is Pending or crashing. `oc logs <osd-pod> -n openshift-storage --previous` and the node''s `dmesg` show I/O errors.'
      steps:
        - Bring the node back, or uncordon it once its maintenance is over. Ceph then recovers by itself. Leave the other storage nodes alone meanwhile.
        - text: 'If node and disk are sound, restart that OSD alone: `oc delete pod <osd-pod> -n openshift-storage`.'
          hazards: [restarts]
        - If the disk has failed, follow ODF's device replacement for that one OSD, and only while no PG is inactive, down or incomplete.
    - title: Ceph placement groups are inactive, so I/O to them hangs
      url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#pg-availability
      errors:
        ceph/ceph:
          - Reduced data availability
          - PG_AVAILABILITY
          - pgs inactive
          - is stuck inactive for
          - pgs unknown
      cause: Some placement groups have fewer OSDs up than the pool's `min_size`, or their OSDs cannot reach each other to peer. On a new cluster there are too few hosts with OSDs for the pool's failure domain. If all PGs are `unknown`, the mgr is not hearing from the OSDs.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` lists the PGs, `ceph osd tree` the hosts and OSDs, and `ceph pg <pgid> query` what a PG waits for.'
      steps:
        - 'Start the missing OSDs, or add OSDs on enough hosts. Do not purge an OSD or mark it lost: it may hold the only current copy.'
        - If all OSDs are up, check the MTU and TCP ports 6800 to 7300 between the storage nodes.

- id: guide-ceph-full
  kind: guide
  product: odf
  title: Ceph has reached its full ratio and refuses all writes
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterReadOnly.md
  errors:
    ceph/ceph:
      - full osd(s)
      - pool(s) full
      - Full OSDs blocking recovery
      - OSD_FULL <n> full osd
      - POOL_FULL <n> pool
      - is full (no space)
      - check_full_status <x> failsafe
    red-hat-storage/ocs-operator:
      - CephClusterReadOnly
      - Storage cluster is read-only now and needs immediate data deletion
  cause: An OSD has reached the full ratio, 85% on ODF and 95% upstream. Ceph then blocks writes, and even deletions, on every pool that uses it, so pods and VMs hang.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd df` shows each OSD''s use, and `ceph df` the pool that holds the data.'
  steps:
    - 'Add capacity: Add Capacity on the storage system in the console, with one more disk in each failure domain.'
    - text: 'To delete data instead, stop the writers first: an OSD that fills completely cannot start. Note `full_ratio` in `ceph osd dump` and raise it once, by 0.02. Use the StorageCluster''s `spec.managedResources.cephCluster.fullRatio` where `oc explain` knows it, and otherwise `ceph osd set-full-ratio <ratio>`. Delete unneeded claims and snapshots, with their data, and set it back.'
      hazards: [deletes]

- id: guide-ceph-nearfull
  kind: guide
  product: odf
  title: Ceph OSDs are nearly full, and writes will stop unless space is added
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterNearFull.md
  errors:
    ceph/ceph:
      - nearfull osd
      - pool(s) nearfull
      - OSD_NEARFULL
      - backfillfull
      - backfill_toofull
      - Low space hindering backfill
    red-hat-storage/ocs-operator:
      - CephClusterNearFull
      - CephOSDNearFull
      - Storage cluster is nearing full
      - CephClusterCriticallyFull
      - CephOSDCriticallyFull
      - Storage cluster is critically full
  cause: An OSD has passed the nearfull ratio, 75% on ODF. At 80%, "critically full", Ceph stops moving data to it, and at 85% it refuses writes. RBD images keep the blocks of deleted files until they are trimmed.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd df` shows whether all OSDs or only one is full, and `ceph df` which pool grows.'
  steps:
    - Add capacity now, while Ceph can still rebalance.
    - text: 'Delete unneeded volume snapshots and claims, with their data. Deleting a Released PV whose policy is `Retain` frees nothing: its image stays in Ceph.'
      hazards: [deletes]
    - 'Return freed RBD blocks: `oc annotate pvc <name> -n <app-namespace> reclaimspace.csiaddons.openshift.io/schedule=@daily`.'

- id: guide-ceph-slow-ops
  kind: guide
  role: consequence
  product: odf
  title: Ceph requests are stuck on a slow disk, network or daemon
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephOSDSlowOps.md
  errors:
    ceph/ceph:
      - slow ops, oldest one blocked for
      - daemons <names> have slow ops
      - osd <id> has slow ops
      - slow requests are blocked
      - slow request osd_op
    red-hat-storage/ocs-operator:
      - CephOSDSlowOps
  cause: A daemon has held requests for over 30 seconds. If the same OSD is always named, its disk is slow or failing. If many are, the network drops packets, the disks are saturated, or a peer OSD is down.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` names the daemons, and `ceph osd perf` shows each OSD''s latency. Read `dmesg` on that OSD''s node.'
  steps:
    - Mend the slow disk or link, or reduce the load. ODF needs SSDs.
    - text: 'If one daemon holds an old request while all PGs are `active+clean` and all mons are in quorum, restart only it: `oc delete pod <daemon-pod> -n openshift-storage`.'
      hazards: [restarts]
  cases:
    - title: BlueStore has seen slow operations on an OSD's disk
      url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#bluestore-slow-op-alert
      errors:
        ceph/ceph:
          - BLUESTORE_SLOW_OP_ALERT
          - experiencing slow operations in BlueStore
          - observed slow operation indications in BlueStore
          - experiencing stalled read in <device> device
      cause: An OSD's disk took seconds to answer. By default a single slow operation raises this warning for 24 hours, so it often appears after an update, on disks that were always occasionally slow.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` names the OSDs. Check those disks with `dmesg` and SMART, or the datastore''s latency.'
      steps:
        - Replace a disk that is named again and again. For rare spikes, let the warning expire, or raise `bluestore_slow_ops_warn_threshold`.

- id: guide-ceph-osd-heartbeats
  kind: guide
  product: odf
  title: Ceph OSDs cannot reach each other in time, and flap
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephOSDFlapping.md
  errors:
    ceph/ceph:
      - 'heartbeat_check: no reply from'
      - Slow OSD heartbeats on
      - OSD_SLOW_PING_TIME
      - wrongly marked me down
      - Monitor daemon marked osd <id> down, but it is still running
      - OSD_UNREACHABLE
      - osd <id> public address is not in <x> subnet
      - osds(s) are not reachable
    red-hat-storage/ocs-operator:
      - CephOSDFlapping
  cause: 'Heartbeats between OSDs are lost or late. The usual cause is the network between storage nodes: an MTU mismatch, packet loss or a firewall. A peer that is really down gives the same log line. `not reachable` means that an OSD''s address is outside Ceph''s `public_network`.'
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` names the pairs. See whether one node is in all of them, and test it with `ping -M do -s <mtu-minus-28> <peer>`.'
  steps:
    - Mend the MTU or link, and allow TCP 6800 to 7300 between storage nodes, on the Multus networks too.

- id: guide-ceph-mon-clock-skew
  kind: guide
  product: odf
  title: The Ceph monitors' clocks differ by more than 50 ms
  url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#mon-clock-skew
  errors:
    ceph/ceph:
      - clock skew detected on mon
      - MON_CLOCK_SKEW
      - mon <id> clock skew <n> max 0.05s
  cause: A node that runs a mon is not synchronized by NTP, often because chrony cannot reach its servers. Growing skew causes elections and can break quorum.
  checks:
    - '`oc get pods -n openshift-storage -l app=rook-ceph-mon -o wide` gives the nodes, and `oc debug node/<mon-node> -- chroot /host chronyc sources` shows whether they reach a time server.'
  steps:
    - Open UDP 123 to the time servers. The warning clears some minutes after the clocks agree.
    - text: Or give all nodes reachable servers in `/etc/chrony.conf` with a MachineConfig, which reboots them one at a time. Start it only while etcd is healthy and all PGs are `active+clean`.
      hazards: [restarts]

- id: guide-ceph-mon-down
  kind: guide
  product: odf
  title: A Ceph monitor is out of quorum
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephMonQuorumAtRisk.md
  errors:
    ceph/ceph:
      - mons down, quorum
      - is down (out of quorum)
    red-hat-storage/ocs-operator:
      - CephMonQuorumAtRisk
      - Storage quorum at risk
      - CephMonHighNumberOfLeaderChanges
  cause: One mon's pod is not running or not reachable, usually because its node is down or cordoned. Storage works while two of three remain, and stops if another fails.
  checks:
    - '`oc get pods -n openshift-storage -l app=rook-ceph-mon -o wide`, then `oc describe pod <mon-pod> -n openshift-storage` and its log.'
  steps:
    - Bring its node back. Restart no other mon or storage node meanwhile.
    - If the node is gone, label a replacement in the same failure domain with `cluster.ocs.openshift.io/openshift-storage=`. Rook replaces a mon that has been out for ten minutes.
  cases:
    - title: A Ceph monitor cannot start at its old address or identity
      url: https://rook.io/docs/rook/latest-release/Storage-Configuration/Advanced/ceph-mon-health/
      errors:
        ceph/ceph:
          - not in monmap and have been in a quorum before
          - Processor -- bind unable to bind to <x> Cannot assign requested address
      cause: The mon was removed from the monitor map, or, with host networking, its node now has another IP address. A mon's address is fixed for its life.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config mon dump` shows the members and addresses. Compare `oc get nodes -o wide`.'
      steps:
        - Give the node its old address back. Or, while the other mons have quorum, let Rook replace this one, which takes ten minutes. Without quorum, delete nothing and call support.
    - title: A Ceph monitor's store is corrupt
      url: https://rook.io/docs/rook/latest-release/Storage-Configuration/Advanced/ceph-mon-health/
      errors:
        ceph/ceph:
          - unable to read magic from mon data
          - error opening mon data directory at <x> (22) Invalid argument
      cause: The mon's RocksDB was damaged, usually by a power loss or a full disk.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config quorum_status` shows whether the other mons have quorum.'
      steps:
        - While they do, Rook replaces this mon after ten minutes. Without quorum, keep a copy of every mon's directory, delete nothing, and call support.

- id: guide-ceph-mon-no-quorum
  kind: guide
  product: odf
  title: Ceph's monitors have no quorum or cannot be reached
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-common-issues/#monitors-are-the-only-pods-running
  errors:
    rook/rook:
      - failed to wait for mon quorum
      - exceeded max retry count waiting for monitors to reach quorum
      - mon quorum status failed
      - failed to get mon quorum status
      - failed to get ceph status <x> timed out
      - failed to check mon quorum
      - failed to start ceph monitors <x> quorum
    ceph/ceph:
      - 'monclient(hunting): authenticate timed out after'
      - RADOS timed out (error connecting to the cluster)
      - handle_auth_request failed to assign global_id
      - '[errno 110] error connecting to the cluster'
      - 'Error connecting to cluster: TimedOut'
    red-hat-storage/ocs-operator:
      - CephMonQuorumLost
  cause: No majority of mons answers. Either their pods are not running, or the network blocks TCP 3300 and 6789 to them. On a reinstalled cluster, mons often fail on keys left in `/var/lib/rook` by the earlier one.
  checks:
    - '`oc get pods,svc -n openshift-storage -l app=rook-ceph-mon -o wide`, and each mon''s log. A mon that stays in `probing` cannot reach its peers.'
  steps:
    - 'Get at least two mons running by mending their nodes or volumes, and allow ports 3300 and 6789. If only `mon-a` ever starts, the operator cannot reach its Service: check the firewall, the pod network''s MTU and network policies.'
    - If most mons are lost for good, restore quorum from the survivor with Red Hat support. Never delete mon claims or `/var/lib/rook` on a cluster that holds data.

- id: guide-ceph-mon-disk-low
  kind: guide
  product: odf
  title: A Ceph monitor's file system is low on space
  url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#mon-disk-low
  errors:
    ceph/ceph:
      - mon <id> is low on available space
      - mons <ids> are low on available space
      - MON_DISK_LOW
      - MON_DISK_CRIT
      - monitor data filesystem reached concerning levels of available storage space
  cause: The file system that holds a mon's store has under 30% free. With local disks that is the node's root disk (`/var/lib/rook`), usually filled by container images, and not the OSDs. At 5% the mon stops.
  checks:
    - '`oc debug node/<mon-node> -- chroot /host sh -c ''df -h /var/lib/rook; du -sh /var/lib/rook''` shows whether the mon or something else uses it. Under DiskPressure no debug pod starts, so use SSH.'
  steps:
    - text: Enlarge the disk, or run `crictl rmi --prune` as root on that node to remove unused images. They must be pulled again, so do that only while their registries are reachable.
      hazards: [deletes]
    - If the mon's own store is large, get all PGs clean so that it can trim. Delete nothing under `/var/lib/rook`.

- id: guide-ceph-recent-crash
  kind: guide
  role: side-remark
  product: odf
  title: Ceph warns of a daemon crash that nobody has acknowledged
  url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#recent-crash
  errors:
    ceph/ceph:
      - daemons have recently crashed
      - mgr modules have recently crashed
      - RECENT_MGR_MODULE_CRASH
  cause: A Ceph daemon or mgr module crashed in the last two weeks. The warning stays after the daemon has recovered, until the report is archived.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config crash ls-new` lists the crashes, and `ceph crash info <id>` shows one.'
  steps:
    - If the daemon runs and does not crash again, clear the warning with `ceph crash archive-all`. The reports are kept.
    - If it repeats, open a support case with the backtrace.

- id: guide-ceph-pg-inconsistent
  kind: guide
  product: odf
  title: A Ceph scrub found replicas that differ
  url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#pg-damaged
  errors:
    ceph/ceph:
      - 'Possible data damage: <n> pg'
      - OSD_SCRUB_ERRORS
      - active+clean+inconsistent
      - Too many repaired reads on
    red-hat-storage/ocs-operator:
      - CephPGRepairTakingTooLong
  cause: One replica of an object is unreadable or fails its checksum, most often because of bad sectors on one OSD's disk.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` names the PG and its OSDs. `rados list-inconsistent-obj <pgid>`, run the same way, names the bad copy.'
  steps:
    - text: If only one of three copies has a read or checksum error, run `ceph pg repair <pgid>`, which overwrites that copy. If copies disagree otherwise, ask support first.
      hazards: [deletes]
    - Check that disk with `dmesg` and SMART, and replace it if errors recur.
  cases:
    - title: Ceph cannot find the newest copy of some objects
      url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#object-unfound
      when:
        - unfound
      errors:
        ceph/ceph:
          - OBJECT_UNFOUND
          - objects unfound
          - recovery_unfound
      cause: The latest writes to these objects are only on an OSD that is now down or removed. I/O to them blocks.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config pg <pgid> query` lists the OSDs under `might_have_unfound`.'
      steps:
        - 'Bring those OSDs back, and wipe none of them. `mark_unfound_lost` discards the data for good: leave it to support.'

- id: guide-ceph-scrub-late
  kind: guide
  role: consequence
  product: odf
  title: Ceph has not scrubbed some placement groups in time
  url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#pg-not-deep-scrubbed
  errors:
    ceph/ceph:
      - pgs not deep-scrubbed in time
      - pgs not scrubbed in time
      - not deep-scrubbed since
  cause: Scrubs are behind schedule, because they pause during recovery, the disks are busy, or a `noscrub` flag is set. No data is known to be damaged.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status` shows flags and recovery, and `ceph health detail` the PGs.'
  steps:
    - 'Let recovery finish, then scrub the listed PGs a few at a time: `ceph pg deep-scrub <pgid>`.'

- id: guide-ceph-pg-count
  kind: guide
  role: consequence
  product: odf
  title: A Ceph pool's number of placement groups does not suit the OSDs
  url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#too-many-pgs
  errors:
    ceph/ceph:
      - too many PGs per OSD
      - too few PGs per OSD
      - pools have too many placement groups
      - pools have too few placement groups
      - exceeds the mon_max_pg_per_osd
      - total pgs, which exceeds max
      - many more objects per pg than average
      - pg_num <n> size <n> would mean <n> total pgs
      - cumulative PGs per OSD
      - have non-power-of-two pg_num
      - subtrees have overcommitted pool target_size
  cause: All pools together have more placement groups than the OSDs may hold, or a pool has too few for its data. It follows adding pools to a small cluster, or losing OSDs. Past the limit, no pool can be created.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd pool autoscale-status` and `ceph osd df` show the counts.'
  steps:
    - Bring back missing OSDs or add some. Where the autoscaler is off, `ceph osd pool set <pool> pg_autoscale_mode on` lets it resize the pool, which moves data.
    - 'If a new pool is refused and the OSDs have memory to spare, raise the limit a little: `ceph config set global mon_max_pg_per_osd <n>`.'
    - For `overcommitted`, lower the pools' `target_size_bytes` or `target_size_ratio` to what the cluster can hold, in the pool's resource. Ceph may then move data, so do it while all PGs are `active+clean`.

- id: guide-ceph-mds-down
  kind: guide
  role: consequence
  product: odf
  title: CephFS has no active metadata server, or no standby
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephMdsMissingReplicas.md
  errors:
    ceph/ceph:
      - 1 filesystem is degraded
      - 1 filesystem is offline
      - filesystems are offline
      - filesystems are degraded
      - MDS_ALL_DOWN
      - FS_DEGRADED
      - insufficient standby MDS daemons available
      - filesystem has a failed mds daemon
    red-hat-storage/ocs-operator:
      - CephMdsMissingReplicas
  cause: An MDS pod is Pending, crashing or still replaying its journal. It asks for much CPU and memory, and can be OOM-killed during replay. CephFS volumes hang while no MDS is active.
  checks:
    - '`oc get pods -n openshift-storage -l app=rook-ceph-mds -o wide`, and `oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config fs status` for each one''s state.'
  steps:
    - 'Mend down OSDs and inactive PGs first, since the MDS needs them. Let an MDS in `replay` or `rejoin` finish: a restart begins it again.'
    - text: If it is OOMKilled, raise `spec.resources.mds` in the StorageCluster. If it is Pending, free room on a storage node.
      hazards: [restarts]
    - If Ceph reports `mds daemon damaged`, call support. Do not reset the journal.
  cases:
    - title: A CephFS metadata server has found damaged metadata
      url: https://docs.ceph.com/en/latest/cephfs/disaster-recovery/
      errors:
        ceph/ceph:
          - mds daemon damaged
          - MDSs report damaged metadata
          - MDS_DAMAGE
          - MDSs are read only
      cause: The MDS could not read or write its journal or a directory, and has stopped that rank or gone read-only. It usually follows lost placement groups, a full cluster or a power failure.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail`, and the `rook-ceph-mds` pod''s log for the object that it could not read.'
      steps:
        - 'Get all OSDs up and all PGs active first, then open a support case. Do not reset the journal or run `ceph mds repaired` on your own: that can lose files.'

- id: guide-ceph-mds-cache
  kind: guide
  product: odf
  title: The CephFS metadata server's cache is too small for its clients
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephMdsCacheUsageHigh.md
  errors:
    ceph/ceph:
      - MDSs report oversized cache
      - MDS cache is too large
      - failing to respond to cache pressure
      - MDSs behind on trimming
      - MDS_CLIENT_RECALL
    openshift/runbooks:
      - MDSCacheUsageHigh
  cause: Clients hold more inodes than fit in the MDS cache, which is half of the pod's memory. Volumes with millions of files cause it, above all while they are relabelled for SELinux or backed up.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` names the MDS and clients.'
  steps:
    - text: Raise the memory request and limit under `spec.resources.mds` with `oc edit storagecluster ocs-storagecluster -n openshift-storage`. Check first that two storage nodes have that much free, or the MDS pods stay Pending. Both restart, and CephFS pauses meanwhile.
      hazards: [restarts]
    - Stop the job that walks the whole tree, or move such data to RBD.

- id: guide-ceph-mds-slow
  kind: guide
  role: consequence
  product: odf
  title: CephFS requests are stuck at the metadata server
  errors:
    ceph/ceph:
      - MDSs report slow requests
      - MDS_SLOW_REQUEST
      - failing to respond to capability release
      - failing to advance oldest client/flush tid
  cause: A client does not give back a file's capabilities, so other clients' requests wait. Usually its node is hung, overloaded or cut off.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` names the client, and `ceph tell mds.<name> session ls` its node and volume.'
  steps:
    - text: Restart the pods that use that volume on that node. If they hang, drain and reboot the node, one at a time and only while etcd is healthy and all PGs are `active+clean`. Evicting the client loses its unwritten data.
      hazards: [restarts]

- id: guide-ceph-mds-waiting-for-osds
  kind: guide
  role: consequence
  product: odf
  title: The CephFS metadata server is waiting for OSDs
  errors:
    ceph/ceph:
      - MDSs report slow metadata IOs
      - slow metadata IOs are blocked
      - MDS_SLOW_METADATA_IO
  cause: The MDS cannot write to its metadata pool, because placement groups are inactive or OSDs are down, full or slow. On a new cluster there are too few OSDs. The MDS itself is not at fault.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status` and `ceph osd tree` show inactive PGs and missing OSDs.'
  steps:
    - Get OSDs up on three hosts, so that all PGs are active. If they are, look for full OSDs and slow ops. Restarting the MDS does not help.

- id: guide-ceph-mgr-down
  kind: guide
  product: odf
  title: Ceph has no active manager, or one of its modules has failed
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephMgrIsAbsent.md
  errors:
    ceph/ceph:
      - HEALTH_WARN <x> no active mgr
      - MGR_DOWN no active mgr
      - 'mgr: no daemons active'
      - 'Health check failed: no active mgr'
      - MGR_MODULE_ERROR
      - Module 'devicehealth' has failed
      - Module 'prometheus' has failed
      - Module 'dashboard' has failed
      - Module 'rook' has failed
      - Module 'volumes' has failed
      - mgr modules have failed
    red-hat-storage/ocs-operator:
      - CephMgrIsAbsent
      - CephMgrIsMissingReplicas
  cause: The mgr pod is down, or a module in it has hit an error. Existing volumes work, but metrics stop and CephFS claims cannot be created.
  checks:
    - '`oc get pods -n openshift-storage -l app=rook-ceph-mgr`, then `oc logs <mgr-pod> -n openshift-storage -c mgr`.'
  steps:
    - text: 'Restart it: `oc delete pod -n openshift-storage -l app=rook-ceph-mgr`. If it is OOMKilled, raise `spec.resources.mgr` in the StorageCluster.'
      hazards: [restarts]

- id: guide-ceph-large-omap
  kind: guide
  product: odf
  title: A Ceph object has too many omap keys
  url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#large-omap-objects
  errors:
    ceph/ceph:
      - large omap objects
      - Large omap object found
  cause: A deep scrub found an object with over 200,000 keys. It is usually the index of an RGW bucket with too few shards, or a huge CephFS directory. It slows recovery, but loses no data.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` names the pool. The OSD logs name the object.'
  steps:
    - Reshard the bucket or split the directory, then clear the warning with `ceph pg deep-scrub <pgid>`.

- id: guide-ceph-health-warn
  kind: guide
  role: wrapper
  product: odf
  title: Ceph reports a health warning or error, and its health check names the cause
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephClusterWarningState.md
  errors:
    red-hat-storage/ocs-operator:
      - CephClusterWarningState
      - CephClusterErrorState
      - Storage cluster is in degraded state
      - Storage cluster is in warning state for more than
      - Storage cluster is in error state for more than
    rook/rook:
      - CephCluster health is HEALTH_ERR
  cause: This alert only repeats Ceph's overall health. The usual causes are a down OSD, a nearly full disk, clock skew and an old crash report.
  checks:
    - '`oc get cephcluster -n openshift-storage -o jsonpath=''{.items[0].status.ceph.details}''` lists the failing checks. Paste them here.'
  steps:
    - Mend the check that it names. Until then, drain no storage node.
  cases:
    - title: A Ceph maintenance flag is still set
      url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#osd-flags
      errors:
        ceph/ceph:
          - noout flag(s) set
          - OSDMAP_FLAGS
          - OSDs or CRUSH nodes, device-classes have <x> flags set
      cause: A flag such as `noout` holds back recovery. Rook sets it on a failure domain during a drain and removes it later. A cluster-wide flag was set by hand.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` shows the flag and where it is set.'
      steps:
        - 'Finish the maintenance and let the OSDs come up. Then clear a flag that was set by hand: `ceph osd unset <flag>`.'
    - title: A Ceph pool has no application tag
      url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#pool-app-not-enabled
      errors:
        ceph/ceph:
          - do not have an application enabled
          - POOL_APP_NOT_ENABLED
          - application not enabled on pool
      cause: A pool, usually one created by hand, is not tagged for RBD, CephFS or RGW. I/O is not affected.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` names the pool.'
      steps:
        - 'Tag it with its use: `ceph osd pool application enable <pool> <rbd|cephfs|rgw>`.'
    - title: A Ceph pool keeps only one copy of its data
      errors:
        ceph/ceph:
          - have no replicas configured
          - POOL_NO_REDUNDANCY
      cause: A pool has size 1, so losing one disk loses its data.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config osd pool ls detail` shows each pool''s size.'
      steps:
        - 'Unless that is intended, set `spec.replicated.size: 3` in the pool''s resource, once three hosts have OSDs and room.'
    - title: Ceph's monitors still accept clients with an old authentication flaw
      errors:
        ceph/ceph:
          - allowing insecure global_id reclaim
          - using insecure global_id reclaim
          - AUTH_INSECURE_GLOBAL_ID_RECLAIM
      cause: The mons allow clients from before the fix for CVE-2021-20288.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` lists any client that still needs it.'
      steps:
        - Update those clients. Only when none is listed, run `ceph config set mon auth_allow_insecure_global_id_reclaim false`.
    - title: Ceph daemons run different versions, because an update has stalled
      url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephOSDVersionMismatch.md
      errors:
        ceph/ceph:
          - DAEMON_OLD_VERSION
          - running an older version of ceph
        red-hat-storage/ocs-operator:
          - CephOSDVersionMismatch
          - CephMonVersionMismatch
        rook/rook:
          - is not ok-to-stop
          - refusing to upgrade <x> ceph status
      cause: Rook updates one daemon at a time, and waits while stopping the next would make data unavailable.
      checks:
        - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config versions` and `ceph status` show what is left and what is unhealthy.'
      steps:
        - Mend the down OSD or unclean PGs, and the update goes on. Do not set `skipUpgradeChecks`.

- id: guide-ceph-cli-no-config
  kind: guide
  product: odf
  title: The ceph command finds no configuration in this pod
  url: https://rook.io/docs/rook/latest-release/Troubleshooting/ceph-toolbox/
  errors:
    ceph/ceph:
      - error calling conf_read_file
      - 'unable to get monitor info from DNS SRV with service name: ceph-mon'
  cause: The command ran where there is no `/etc/ceph/ceph.conf`, such as the operator's pod or a node. It says nothing about the cluster's health.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status` uses the operator''s configuration.'
  steps:
    - For a toolbox on ODF 4.15 and later, run `oc patch storagecluster ocs-storagecluster -n openshift-storage --type merge -p '{"spec":{"enableCephTools":true}}'`, then `oc rsh -n openshift-storage deploy/rook-ceph-tools`.
  tasks:
    - run ceph commands on ODF
    - enable the Ceph toolbox
    - start the rook-ceph-tools pod
    - check Ceph health in OpenShift Data Foundation
  cases:
    - title: The ceph orch commands have no backend
      errors:
        ceph/ceph:
          - No orchestrator configured (try `ceph orch set backend`)
      cause: Rook manages the daemons through Kubernetes resources, and Ceph's orchestrator module is off. That is normal, and no fault of the cluster.
      checks:
        - '`oc get pods -n openshift-storage` lists the daemons.'
      steps:
        - Make changes in the StorageCluster or CephCluster. With upstream Rook, the dashboard's host pages need the `rook` module under `spec.mgr.modules`.

- id: guide-ceph-mirroring
  kind: guide
  product: odf
  title: Ceph's RBD mirroring to the peer cluster is unhealthy
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/OdfPoolMirroringImageHealth.md
  errors:
    red-hat-storage/ocs-operator:
      - OdfPoolMirroringImageHealth
      - OdfMirrorDaemonStatus
      - ODFPersistentVolumeMirrorStatus
  cause: The `rbd-mirror` daemon is down or cannot reach the peer, so the disaster recovery copies are falling behind.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- rbd -c /var/lib/rook/openshift-storage/openshift-storage.config mirror pool status <pool> --verbose` gives each image''s state. Check the `rook-ceph-rbd-mirror` pod on both clusters.'
  steps:
    - 'Restore the link between the clusters, often Submariner. For `split-brain`, ask support: a resync discards one side''s data.'

- id: guide-ceph-bluefs-spillover
  kind: guide
  product: odf
  title: An OSD's metadata has outgrown its fast device
  url: https://docs.ceph.com/en/latest/rados/operations/health-checks/#bluefs-spillover
  errors:
    ceph/ceph:
      - BlueFS spillover
      - spilled over <n> metadata from 'db' device
  cause: The OSD's database no longer fits its DB device and continues on the slow disk. This costs speed, not data.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config health detail` gives each OSD''s amount.'
  steps:
    - 'Compact one OSD at a time, at a quiet hour: `ceph tell osd.<id> compact`. If it returns, the DB device must be larger.'

- id: guide-ceph-pool-quota
  kind: guide
  product: odf
  title: A Ceph pool has reached its quota
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/CephPoolQuotaBytesCriticallyExhausted.md
  errors:
    ceph/ceph:
      - is full (running out of quota)
      - is full (reached quota
      - pool(s) full <x> running out of quota
    red-hat-storage/ocs-operator:
      - CephPoolQuotaBytesCriticallyExhausted
      - CephPoolQuotaBytesNearExhaustion
  cause: The pool has a byte or object quota of its own, and writes to it block at that limit even though the cluster has space.
  checks:
    - '`oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config df detail` shows the quota and the free space.'
  steps:
    - Raise `spec.quotas` in the CephBlockPool, if the cluster has room.

- id: guide-ceph-daemon-cpu
  kind: guide
  product: odf
  title: A Ceph OSD or metadata server is short of CPU
  url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-container-storage-operator/OSDCPULoadHigh.md
  errors:
    red-hat-storage/ocs-operator:
      - OSDCPULoadHigh
      - MDSCPUUsageHigh
    openshift/runbooks:
      - CephMdsCpuUsageHigh
  cause: The daemon has used most of its CPU request for a long time, so I/O or CephFS metadata operations slow down. Recovery causes this for a while, and heavy load for good.
  checks:
    - '`oc adm top pods -n openshift-storage` and `oc exec -n openshift-storage deploy/rook-ceph-operator -- ceph -c /var/lib/rook/openshift-storage/openshift-storage.config status`.'
  steps:
    - If Ceph is recovering, wait. For busy OSDs, add capacity, which spreads the load.
    - text: 'Or raise the CPU in the StorageCluster: `spec.resources.mds`, or `spec.resourceProfile: performance`. The daemons restart, so do it only while Ceph is healthy and the storage nodes have that much free.'
      hazards: [restarts]
