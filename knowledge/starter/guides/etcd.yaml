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
  role: consequence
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
  cause: The database is at or near its quota (about 8 GiB by default). At the quota etcd raises NOSPACE and allows only reads and deletes. It is fragmented, or something created a great many events, secrets or other objects. Under NOSPACE the API server cannot compact, so deleting objects frees nothing until you compact by hand.
  checks:
    - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<control-plane-node> etcdctl endpoint status --cluster -w json` and compare dbSize with dbSizeInUse. A wide gap is fragmentation.
    - Run `oc get --raw /metrics | grep -E '^apiserver_(storage|resource)_objects' | sort -gk2 | tail -20` for the most numerous objects.
    - Login may fail while etcd refuses writes. Then use the installer's kubeconfig, or SSH to a control plane node and run `sudo crictl exec -it $(sudo crictl ps -q --name etcdctl) sh`.
  steps:
    - Take a backup with `sudo /usr/local/bin/cluster-backup.sh --force /home/core/backup` on a control plane node. Stop whatever creates the surplus objects.
    - text: If dbSizeInUse is near the quota too, delete the surplus objects, and only those. Under NOSPACE this can fail for pods and for objects with finalizers.
      hazards: [deletes]
    - text: Only if `etcdctl alarm list` shows NOSPACE, compact by hand. In one etcdctl container, read the revision with `etcdctl endpoint status -w fields | grep Revision` and run `etcdctl compact <revision>`. This discards old revisions of every key, and clients that watch must list again.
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
      - 2 of 3 ... members ... are available
      - 'EtcdMembersDegraded: <member> is unhealthy'
      - etcd cluster has quorum of <count> which is not fault tolerant
      - etcdMembersDown
      - EtcdEndpointsDegraded <details> is not fault tolerant
      - giving up getting a cached client after
    etcd-io/etcd:
      - 'is unhealthy: failed to commit proposal'
  cause: One member is down, so the cluster works but cannot lose another. Its node is rebooting, stopped or unreachable on ports 2379-2380, its pod crashes, or a replaced machine is still listed as a member. If `etcdctl endpoint health` fails for every member, etcd has lost quorum or has an alarm instead.
  checks:
    - Run `oc get nodes -l node-role.kubernetes.io/master` and `oc get pods -n openshift-etcd -l k8s-app=etcd` to tell a lost node from a crashing pod.
    - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<healthy-node> etcdctl member list -w table` and look for a member whose node is gone.
  steps:
    - Bring the node back, or wait if it is rebooting. Do not drain or reboot another control plane node meanwhile.
    - Take a backup with `sudo /usr/local/bin/cluster-backup.sh --force /home/core/backup` on a healthy control plane node. Without `--force` the script stops while a control plane operator is Progressing.
    - text: If the member cannot return and all the others are healthy, replace it by the linked procedure. Removing the wrong member loses quorum.
      hazards: [deletes]
  cases:
    - title: An etcd member was added but has not started
      when:
        - NAME-PENDING
        - has not started
      cause: A member was added for a new control plane node but has not started, or the old member of a replaced node is still in the list. The new etcd cannot join until the stale member is removed and the node reaches the others on port 2380.
      checks:
        - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<healthy-node> etcdctl member list -w table` and compare with `oc get nodes -l node-role.kubernetes.io/master -o wide`.
      steps:
        - If the new node joined in the last 20 minutes, wait. Approve its Pending CSRs, and allow TCP 2379-2380 between control plane nodes.
        - text: If a member's node no longer exists, take a backup and remove that member alone by the procedure for an unhealthy etcd member. Removing a healthy one loses quorum.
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
    openshift/cluster-etcd-operator:
      - etcdInsufficientMembers
      - etcdNoLeader
      - 1 of 3 ... members ... are available
  cause: The member that was asked cannot reach a majority. Most control plane nodes are down or cut off from each other on port 2380, or their etcd cannot start. If other members answer, only this one is isolated.
  checks:
    - Over SSH on each control plane node, run `sudo crictl ps -a --name '^etcd$'` and `sudo crictl logs --tail 50 <container>`. Count the running members and read why the others stop.
    - On each survivor, run `sudo crictl exec $(sudo crictl ps -q --name etcdctl) etcdctl endpoint status -w table` and note IS LEARNER and RAFT INDEX.
  steps:
    - Power on the missing nodes, or mend their network or full disk. Quorum returns by itself with a majority.
    - text: 'Only if a majority is lost for good, keep the lost machines powered off, copy /var/lib/etcd on every survivor, and involve Red Hat support. On 4.18 and later, run `sudo -E /usr/local/bin/quorum-restore.sh` on one node only: the member that is no learner and has the highest Raft index. Writes that it lacks are lost. Older releases restore a backup instead.'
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

- id: guide-etcd-fragmented
  kind: guide
  title: etcd's database is fragmented or its automatic defragmentation fails
  url: https://docs.okd.io/latest/etcd/etcd-performance.html
  component: etcd
  errors:
    openshift/cluster-etcd-operator:
      - etcdDatabaseHighFragmentationRatio
      - attempts at defragmenting all etcd members
      - failed defrag on member
  cause: Much of the database file is free space left by compaction. The operator defragments a member by itself once the file is over 100 MB and 45% free, but only while all members are healthy, and it gives up on a slow disk.
  checks:
    - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<control-plane-node> etcdctl endpoint status --cluster -w json` and compare dbSize with dbSizeInUse.
    - Run `oc logs -n openshift-etcd-operator deploy/etcd-operator | grep -i defrag | tail`.
  steps:
    - Mend any unhealthy member, and wait for the operator's next attempt.
    - text: Otherwise take a backup and, with all members healthy, run `unset ETCDCTL_ENDPOINTS; etcdctl --command-timeout=30s --endpoints=https://localhost:2379 defrag` in each member's etcdctl container. It blocks that member, so go one at a time, a minute apart, with the leader last.
      hazards: [restarts]

- id: guide-etcd-database-growing
  kind: guide
  title: etcd's database is growing towards its quota
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
  component: etcd
  errors:
    openshift/cluster-etcd-operator:
      - etcdExcessiveDatabaseGrowth
      - Predicting running out of disk space in the next four hours, based on write observations
  cause: Something writes objects fast enough to reach the quota within hours. Typical sources are events from a crash loop, jobs and pipeline runs that are never pruned, and a controller that creates secrets in a loop.
  checks:
    - Run `oc get --raw /metrics | grep -E '^apiserver_(storage|resource)_objects' | sort -gk2 | tail -20` twice, some minutes apart, and see which count rises.
  steps:
    - Stop or mend the controller or job that creates them.
    - text: Delete the surplus objects in batches, and only those. Compaction and the operator's defragmentation then return the space.
      hazards: [deletes]

- id: guide-etcd-peer-unreachable
  kind: guide
  title: etcd members cannot reach each other, or the link between them is slow
  url: https://docs.okd.io/latest/etcd/etcd-performance.html
  component: etcd
  errors:
    etcd-io/etcd:
      - prober detected unhealthy status
      - dropped internal Raft message since sending buffer is full
      - lost TCP streaming connection with remote peer
      - failed to reach the peer URL
    openshift/cluster-etcd-operator:
      - etcdMemberCommunicationSlow
  cause: This member cannot talk to a peer on port 2380. A refusal means that the peer's etcd is stopped, which is expected while its node reboots. Timeouts and full buffers mean packet loss, a wrong MTU, a firewall or an overloaded peer.
  checks:
    - Run `oc get pods -n openshift-etcd -l k8s-app=etcd -o wide` to see whether the peer runs.
    - Query `histogram_quantile(0.99, rate(etcd_network_peer_round_trip_time_seconds_bucket[5m]))` and look for more than 0.05.
  steps:
    - Bring the peer's node back, or mend the path for TCP 2379-2380. Do not restart the healthy members meanwhile.

- id: guide-etcd-peer-certificate-address
  kind: guide
  title: etcd rejects a member because its node's address no longer matches its certificate
  url: https://docs.okd.io/latest/backup_and_restore/control_plane_backup_and_restore/replacing-unhealthy-etcd-member.html
  component: etcd
  errors:
    openshift/cluster-etcd-operator:
      - EtcdCertSignerControllerDegraded <details> certificate is valid for
    etcd-io/etcd:
      - rejected connection <details> does not match any of DNSNames
  cause: A control plane node has another IP address than the one in its etcd certificates and member URL. DHCP gave it a new lease, it chose another interface, or a replacement reused the node's name.
  checks:
    - Compare `oc get nodes -l node-role.kubernetes.io/master -o wide` with `oc rsh -n openshift-etcd -c etcdctl etcd-<healthy-node> etcdctl member list -w table`.
  steps:
    - text: Give the node its old address back, as a static address or DHCP reservation, and reboot that node alone, once the other members are healthy.
      hazards: [restarts]
    - text: If the address must change and the other members are healthy, take a backup and replace that member by the linked procedure, which also renews its certificates.
      hazards: [deletes]

- id: guide-etcd-cluster-id-mismatch
  kind: guide
  title: An etcd member belongs to another cluster than its peers
  url: https://docs.okd.io/latest/backup_and_restore/control_plane_backup_and_restore/replacing-unhealthy-etcd-member.html
  component: etcd
  errors:
    etcd-io/etcd:
      - request cluster ID mismatch
      - request sent was ignored due to cluster ID mismatch
      - member <id> has already been bootstrapped
      - error validating peerURLs <details> member count is unequal
  cause: The member's data directory and the cluster's member list disagree. A restore left old data on this node, its data was wiped without removing the member first, or an old control plane machine was powered on again.
  checks:
    - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<healthy-node> etcdctl member list -w table`, and find which members form the majority that holds your current data.
  steps:
    - If a machine that was replaced is running again, and is not in the member list, power it off.
    - text: Otherwise take a backup on a healthy member, and replace the odd one by the linked procedure. Its data is discarded. With no healthy majority, copy /var/lib/etcd on every node and ask Red Hat support.
      hazards: [deletes]

- id: guide-etcd-revision-compacted
  kind: guide
  role: side-remark
  title: A watch or list asks for a revision that was compacted, which is usually harmless
  component: etcd
  errors:
    etcd-io/etcd:
      - 'mvcc: required revision has been compacted'
    kubernetes/kubernetes:
      - 'too old resource version: <revision>'
      - The resourceVersion for the provided watch is too old
      - The provided continue parameter is too old to display a consistent list result
  cause: The API server keeps only about five minutes of history, and a client asked for something older. Well-made clients list again and carry on, so the occasional message is harmless.
  checks:
    - See whether the client still acts on changes, and whether the message comes every few seconds.
  steps:
    - Ignore it if the client works. In your own code, answer 410 Gone by listing again and watching from the new resourceVersion.
    - text: If a controller stays stuck, as can happen after an etcd restore, restart its pod.
      hazards: [restarts]

- id: guide-etcd-backup-script-fails
  kind: guide
  title: cluster-backup.sh refuses to take a backup
  url: https://docs.okd.io/latest/backup_and_restore/control_plane_backup_and_restore/backing-up-etcd.html
  component: etcd
  errors:
    openshift/cluster-etcd-operator:
      - operator is currently progressing. A reliable backup requires that a rollout is not in progress
      - Could not find the status of the <operator> Check if the API server is running
    etcd-io/etcd:
      - snapshot must be requested to one selected node, not multiple
  cause: 'The script stops while a control plane operator is rolling out or the API does not answer, since the saved static pod resources might not match. A hand-run `etcdctl snapshot save` fails for another reason: ETCDCTL_ENDPOINTS lists every member.'
  checks:
    - Run `oc get co etcd kube-apiserver kube-controller-manager kube-scheduler` and look for PROGRESSING.
  steps:
    - Wait for the rollout, then run `sudo -E /usr/local/bin/cluster-backup.sh /home/core/assets/backup` on one control plane node. Use it rather than etcdctl, for a restore also needs the resources that it saves.
    - If the rollout is stuck and you need a backup before a repair, put `--force` before the directory. Keep your last good backup too.

- id: guide-etcd-signer-expiring
  kind: guide
  title: etcd's signer certificate is close to expiry
  url: https://docs.okd.io/latest/security/certificate_types_descriptions/etcd-certificates.html
  component: etcd
  errors:
    openshift/cluster-etcd-operator:
      - etcdSignerCAExpirationWarning
      - etcdSignerCAExpirationCritical
  cause: The CA that signs etcd's certificates is nearing its end. If it expires, the members and API servers stop trusting each other.
  checks:
    - Run `oc get secret etcd-signer -n openshift-etcd -o jsonpath='{.metadata.annotations}'` for its dates, and `oc get co etcd` for what holds up rotation.
  steps:
    - text: Take a backup, get all members healthy, and rotate the signer by the procedure for your exact release, for it differs between releases. etcd and the API servers restart in turn.
      hazards: [restarts]
