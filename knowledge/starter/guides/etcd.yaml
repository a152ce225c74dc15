- id: guide-etcd-slow
  kind: guide
  title: etcd is slow, usually because of its disk
  url: https://docs.okd.io/latest/etcd/etcd-performance.html
  component: etcd
  errors:
    etcd-io/etcd:
      - apply request took too long
      - slow fdatasync
      - leader failed to send out heartbeat on time
      - waiting for ReadIndex response took too long
      - took too long (<duration>) to execute
      - server is likely overloaded
    openshift/cluster-etcd-operator:
      - etcdHighFsyncDurations
      - etcdHighCommitDurations
      - etcdGRPCRequestsSlow
      - etcd cluster <name> 99th percentile fsync durations are
  cause: etcd syncs every write to disk and needs a 99th percentile under 10 ms. Slow or shared storage is the usual cause, then CPU starvation, latency between members, or a large database. An occasional warning just over the threshold is harmless.
  checks:
    - In the console's Metrics page, query `histogram_quantile(0.99, rate(etcd_disk_wal_fsync_duration_seconds_bucket[5m]))` and look for more than 0.01.
    - Query `histogram_quantile(0.99, rate(etcd_network_peer_round_trip_time_seconds_bucket[5m]))` and look for more than 0.05, and run `oc adm top nodes` for CPU.
  steps:
    - Stop competing I/O such as snapshots and backups, and give the control plane dedicated SSDs or more IOPS. Change one node at a time.
    - text: To tolerate more latency meanwhile, run `oc patch etcd/cluster --type=merge -p '{"spec":{"controlPlaneHardwareSpeed":"Slower"}}'` (recent releases). The members restart in turn, so all must be healthy.
      hazards: [restarts]

- id: guide-etcd-request-timeout
  kind: guide
  title: API requests fail because etcd timed out or changed its leader
  url: https://docs.okd.io/latest/etcd/etcd-performance.html
  component: etcd
  errors:
    etcd-io/etcd:
      - 'etcdserver: request timed out'
      - 'etcdserver: leader changed'
      - 'etcdserver: too many requests'
    openshift/cluster-etcd-operator:
      - Detected leader change increase of <count> over 5 minutes
      - etcdHighNumberOfLeaderChanges
  cause: etcd could not commit in time or held an election. Once, during an update or a control plane reboot, that is expected. Repeatedly, it means slow disks, an overloaded control plane or packet loss between members.
  checks:
    - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<control-plane-node> etcdctl endpoint status --cluster -w table`. Look for a missing member or a RAFT TERM that keeps rising.
    - In the console's Metrics page, query `histogram_quantile(0.99, rate(etcd_disk_wal_fsync_duration_seconds_bucket[5m]))` and look for more than 0.01.
  steps:
    - Retry the request, after checking whether it took effect.
    - If it recurs, give the control plane dedicated SSDs or more IOPS and CPU, and stop competing I/O. Do not restart several members at once.

- id: guide-etcd-database-full
  kind: guide
  title: etcd has reached its space quota and refuses writes
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
  component: etcd
  errors:
    etcd-io/etcd:
      - 'mvcc: database space exceeded'
      - alarm:NOSPACE
      - 'etcdserver: no space'
    openshift/cluster-etcd-operator:
      - etcdDatabaseQuotaLowSpace
      - etcdBackendQuotaLowSpace
  cause: The database is at or near its quota (about 8 GiB by default). At the quota etcd raises NOSPACE and allows only reads and deletes. It is fragmented, or something created a great many events, secrets or other objects. Under NOSPACE the API server cannot compact, so deleting objects frees nothing until you compact by hand.
  checks:
    - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<control-plane-node> etcdctl endpoint status --cluster -w json` and compare dbSize with dbSizeInUse. A wide gap is fragmentation.
    - Run `oc get --raw /metrics | grep ^apiserver_storage_objects | sort -gk2 | tail` for the most numerous objects.
    - Login may fail while etcd refuses writes. Then use the installer's kubeconfig, or SSH to a control plane node and run `sudo crictl exec -it $(sudo crictl ps -q --name etcdctl) sh`.
  steps:
    - Take a backup with `sudo /usr/local/bin/cluster-backup.sh --force /home/core/backup` on a control plane node. Stop whatever creates the surplus objects.
    - text: If dbSizeInUse is near the quota too, delete the surplus objects, and only those.
      hazards: [deletes]
    - text: In one etcdctl container, read the revision with `etcdctl endpoint status -w fields | grep Revision` and run `etcdctl compact <revision>`. This discards old revisions of every key, and clients that watch must list again.
      hazards: [deletes]
    - text: In each member's etcdctl container, run `unset ETCDCTL_ENDPOINTS; etcdctl --command-timeout=30s --endpoints=https://localhost:2379 defrag`. It blocks that member, so all must be up. Go one at a time, a minute apart, with the leader last.
      hazards: [restarts]
    - Once every member is under the quota, run `etcdctl alarm disarm` in an etcdctl container.

- id: guide-etcd-member-unhealthy
  kind: guide
  title: An etcd member is unhealthy
  url: https://docs.okd.io/latest/backup_and_restore/control_plane_backup_and_restore/replacing-unhealthy-etcd-member.html
  component: etcd
  errors:
    openshift/cluster-etcd-operator:
      - 2 of 3 members are available
      - 'EtcdMembersDegraded: <member> is unhealthy'
      - etcd cluster has quorum of <count> which is not fault tolerant
      - etcdMembersDown
      - EtcdEndpointsDegraded <details> is not fault tolerant
  cause: One member is down, so the cluster works but cannot lose another. Its node is rebooting, stopped or unreachable on ports 2379-2380, its pod crashes, or a replaced machine is still listed as a member.
  checks:
    - Run `oc get nodes -l node-role.kubernetes.io/master` and `oc get pods -n openshift-etcd -l k8s-app=etcd` to tell a lost node from a crashing pod.
    - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<healthy-node> etcdctl member list -w table` and look for a member whose node is gone.
  steps:
    - Bring the node back, or wait if it is rebooting. Do not drain or reboot another control plane node meanwhile.
    - Take a backup with `sudo /usr/local/bin/cluster-backup.sh --force /home/core/backup` on a healthy control plane node. Without `--force` the script stops while a control plane operator is Progressing.
    - text: If the member cannot return, replace it by the linked procedure. Removing the wrong member loses quorum.
      hazards: [deletes]

- id: guide-etcd-no-quorum
  kind: guide
  title: etcd has lost quorum
  url: https://docs.okd.io/latest/backup_and_restore/control_plane_backup_and_restore/disaster_recovery/quorum-restoration.html
  component: etcd
  errors:
    etcd-io/etcd:
      - 'etcdserver: no leader'
      - etcd cluster is unavailable or misconfigured
      - 'is unhealthy: failed to commit proposal'
    openshift/cluster-etcd-operator:
      - 1 of 3 members are available
      - etcdInsufficientMembers
      - etcdNoLeader
  cause: The member that was asked cannot reach a majority. Most control plane nodes are down or cut off from each other on port 2380, or their etcd cannot start. If other members answer, only this one is isolated.
  checks:
    - On each control plane node, run `sudo crictl ps -a --name '^etcd$'` and `sudo crictl logs --tail 50 <container>`. Count the running members and read why the others stop.
    - In each surviving member's etcdctl container, run `etcdctl endpoint status -w table` and note IS LEARNER and RAFT INDEX.
  steps:
    - Power on the missing nodes, or mend their network or full disk. Quorum returns by itself with a majority.
    - text: 'Only if a majority is lost for good, copy /var/lib/etcd on every survivor, and involve Red Hat support. On 4.18 and later, run `sudo -E /usr/local/bin/quorum-restore.sh` on one node only: the member that is no learner and has the highest Raft index. Writes that it lacks are lost. Older releases restore a backup instead.'
      hazards: [deletes, restarts]

- id: guide-etcd-data-corrupt
  kind: guide
  title: An etcd member cannot start from its data directory
  url: https://docs.okd.io/latest/backup_and_restore/control_plane_backup_and_restore/replacing-unhealthy-etcd-member.html
  component: etcd
  errors:
    etcd-io/etcd:
      - 'walpb: crc mismatch'
      - failed to recover v3 backend from snapshot
      - the member has been permanently removed from the cluster
      - 'etcdserver: corrupt cluster'
    etcd-io/raft:
      - Was the raft log corrupted, truncated, or lost?
    etcd-io/bbolt:
      - 'freepages: failed to get all reachable pages'
  cause: The member's data is damaged or no longer belongs to the cluster, usually after a power loss, a storage fault, a VM snapshot rollback or a half-finished replacement.
  checks:
    - Run `oc get pods -n openshift-etcd -l k8s-app=etcd`, or `sudo crictl ps --name '^etcd$'` on each control plane node, and count the healthy members.
  steps:
    - Keep a copy of the damaged /var/lib/etcd. If a majority is healthy, run `sudo /usr/local/bin/cluster-backup.sh --force /home/core/backup` on a healthy member's node; `--force` skips the check of the operators. With no majority the script cannot work, so copy /var/lib/etcd on every member instead.
    - text: If a majority is healthy, replace the crashing member by the linked procedure. It discards that member's data; on the wrong node it loses quorum.
      hazards: [deletes]
    - text: With no healthy majority, or on a single node, follow the disaster recovery procedure with Red Hat support. Restoring a backup loses every change since it was taken.
      hazards: [deletes, restarts]
