- id: guide-pid-limit
  kind: guide
  title: A container or node has run out of process IDs
  url: https://docs.okd.io/latest/machine_configuration/machine-configs-custom.html
  errors:
    bash:
      - 'fork: retry: Resource temporarily unavailable'
    openjdk/jdk:
      - unable to create <new> native thread
    golang/go:
      - 'runtime: failed to create new OS thread'
      - 'pthread_create failed: Resource temporarily unavailable'
    torvalds/linux:
      - fork rejected by pids controller
    kubernetes/kubernetes:
      - 'The node was low on resource: pids'
  cause: The pod reached its limit on processes and threads (4096 by default; 1024 a container in old releases), or the node ran out. Most often the application leaks threads or leaves zombies, as exec probes do when PID 1 does not reap them.
  checks:
    - Run `oc exec <pod> -n <namespace> -c <container> -- cat /sys/fs/cgroup/pids.current` (under `pids/` on cgroup v1) for each container. The limit applies to their sum.
    - On the node, run `ps -eo nlwp,pid,stat,comm --sort=-nlwp | head` and look for a process with thousands of threads.
  steps:
    - text: Cap the thread pool or mend the leak. `oc rollout restart deployment/<name> -n <namespace>` gives relief meanwhile.
      hazards: [restarts]
    - text: If the need is real, raise `podPidsLimit` in the pool's KubeletConfig. Edit the existing one if there is one, or the PerformanceProfile that owns it, for a second KubeletConfig replaces the first's settings. The pool's nodes reboot in turn, and a leak can then starve the whole node.
      hazards: [restarts]

- id: guide-inotify-limit
  kind: guide
  title: A node has run out of inotify watches or instances
  url: https://docs.okd.io/latest/scalability_and_performance/using-node-tuning-operator.html
  errors:
    kubernetes/kubernetes:
      - 'failed to create fsnotify watcher: too many open files'
      - 'inotify_add_watch <path>: no space left on device'
    google/cadvisor:
      - 'inotify_init: too many open files'
    systemd/systemd:
      - 'Failed to allocate directory watch: Too many open files'
    nodejs/node:
      - System limit for number of file watchers reached
    dotnet/runtime:
      - The configured user limit <count> on the number of inotify instances has been reached
  cause: The kernel's per-user inotify limit is used up, often by one workload that watches many files. Despite the wording, the disk is not full.
  checks:
    - Run `oc debug node/<node> -- chroot /host sysctl fs.inotify` to see the limits.
    - On the node, run `sudo find /proc/*/fd -lname anon_inode:inotify | cut -d/ -f3 | sort | uniq -c | sort -rn | head` to find the PIDs with the most instances.
  steps:
    - Turn off or narrow file watching in the workload that holds the most.
    - Raise `fs.inotify.max_user_watches` or `fs.inotify.max_user_instances` with a Tuned profile in openshift-cluster-node-tuning-operator. A node runs only one profile, so add it to the custom one that the node has, or `include=` its present one, such as openshift-node. Each watch uses kernel memory.

- id: guide-clock-skew
  kind: guide
  title: Clocks differ between machines
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeClockNotSynchronising.md
  errors:
    golang/go:
      - 'certificate has expired or is not yet valid: current time <now> is before'
    etcd-io/etcd:
      - prober found high clock drift
      - the clock difference against peer <id> is too high
    golang-jwt/jwt:
      - Token used before issued
    openshift/assisted-service:
      - Host couldn't synchronize with any NTP server
    openshift/cluster-monitoring-operator:
      - NodeClockNotSynchronising
      - NodeClockSkewDetected
    prometheus/prometheus:
      - Error on ingesting samples that are too old or are too far into the future
  cause: A machine's clock is wrong, so new certificates and tokens seem to come from the future. Usually chrony cannot reach its NTP servers (UDP 123 is blocked, or the public default is used offline), or the hypervisor sets a wrong time at boot.
  checks:
    - Run `oc debug node/<node> -- chroot /host chronyc tracking` and look for a large offset or "Not synchronised".
    - Compare `date -u` on the nodes and on the machine that ran the installer or shows the error.
  steps:
    - Open UDP 123 to the time servers, and correct the hypervisor's or hardware clock.
    - text: Once chrony has a source, run `sudo chronyc makestep` on the node. The clock jumps, which can restart leader-elected pods and upset databases and etcd, so take one node at a time.
      hazards: [restarts]
    - text: Point /etc/chrony.conf at reachable servers with a MachineConfig for each pool. The nodes reboot in turn.
      hazards: [restarts]

- id: guide-node-filesystem-filling
  kind: guide
  title: A node's file system is running out of space or inodes
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemSpaceFillingUp.md
  component: kubelet
  errors:
    openshift/cluster-monitoring-operator:
      - NodeFilesystemSpaceFillingUp
      - NodeFilesystemAlmostOutOfSpace
      - NodeFilesystemFilesFillingUp
      - NodeFilesystemAlmostOutOfFiles
  cause: The file system in the alert is nearly full or filling fast. On /var or /sysroot the usual fillers are images, emptyDir volumes and logs. The kubelet removes unused images at 85% and evicts pods soon after.
  checks:
    - Run `ssh core@<node> 'df -h; df -i; sudo du -xsh /var/lib/containers /var/lib/kubelet/pods /var/log'`.
  steps:
    - text: Remove unused images with `ssh core@<node> sudo crictl rmi --prune`. Do so only if the node can pull them again. Never delete files under /var/lib/containers or /var/lib/etcd by hand.
      hazards: [deletes]
    - text: Give the pod that fills the disk a persistent volume or an ephemeral-storage limit, which restarts it, or enlarge the disk.
      hazards: [restarts]

- id: guide-node-kernel-stall
  kind: guide
  title: A node's kernel reports stalled CPUs or blocked tasks
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-operating-system-issues.html
  errors:
    torvalds/linux:
      - 'watchdog: BUG: soft lockup - CPU <number> stuck for'
      - rcu_sched self-detected stall on CPU
      - rcu_preempt detected stalls on CPUs/tasks
  cause: 'A CPU made no progress for many seconds. On a VM the usual cause is the hypervisor: overcommitted CPUs, a snapshot or a migration. On bare metal it is a driver or kernel defect, or a real-time task that never yields.'
  checks:
    - Compare the time with the hypervisor's CPU ready or steal time and its snapshots. Run `sudo journalctl -k` on the node, and see whether the same function heads each trace.
  steps:
    - Reserve CPU for the VM, and stop snapshots of running nodes.
    - text: If the same trace recurs, enable kdump, which reboots the pool's nodes, and send the dump and a sosreport to Red Hat support.
      hazards: [restarts]
  cases:
    - title: A node's processes are blocked waiting for storage
      errors:
        torvalds/linux:
          - 'INFO: task <name> blocked for more than <count> seconds'
      cause: A process has waited minutes in the kernel, nearly always for a disk or network volume that does not answer. The trace's functions (nfs, ceph, xfs, dm) say which.
      checks:
        - On the node, run `sudo dmesg -T | tail -100` and `ps -eo stat,pid,wchan:30,cmd | grep '^D'`.
      steps:
        - Restore the storage or its network path, and the processes continue.
        - text: If they stay blocked, drain what can be drained and reboot the node. Unwritten data on that volume is lost. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
          hazards: [restarts]

- id: guide-node-file-descriptors
  kind: guide
  title: A node is running out of file descriptors
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFileDescriptorLimit.md
  errors:
    openshift/cluster-monitoring-operator:
      - NodeFileDescriptorLimit
    torvalds/linux:
      - 'VFS: file-max limit <count> reached'
    golang/go:
      - too many open files in system
  cause: The node as a whole is near fs.file-max, nearly always because one process leaks sockets or files.
  checks:
    - On the node, run `sudo find /proc/[0-9]*/fd -type l | cut -d/ -f3 | sort | uniq -c | sort -rn | head` for the PIDs with the most.
  steps:
    - text: Restart the pod or service that holds them, and mend its leak.
      hazards: [restarts]

- id: guide-node-filesystem-corrupt
  kind: guide
  title: A node's file system has shut down after I/O errors or corruption
  errors:
    torvalds/linux:
      - XFS <device> Corruption of in-memory data <details> Shutting down filesystem
      - XFS <device> Filesystem has been shut down due to log error
      - XFS <device> Log I/O Error Detected. Shutting down filesystem
    systemd/systemd:
      - Failed to mount /sysroot
  cause: XFS stops all access when its device fails or its metadata is inconsistent. The disk or datastore went away, or the machine lost power. If the device is the root disk the node is down; otherwise only that volume's pod is.
  checks:
    - From the console, run `sudo dmesg -T | grep -iE 'xfs|I/O error'` and `lsblk` to tell which device it is, and check its storage.
  steps:
    - text: Restore the storage first, then reboot the node, or recreate the pod for a volume, so that the log is replayed. Take one node at a time, and a control plane or storage node only while the other etcd members or Ceph are healthy.
      hazards: [restarts]
    - text: If a worker's root disk stays damaged, replace the node. For a control plane node, replace the etcd member by its procedure.
      hazards: [deletes]
    - text: For a data volume, snapshot it before running `xfs_repair` on it unmounted. `-L` discards the latest writes.
      hazards: [deletes]

- id: guide-node-systemd-unit-failed
  kind: guide
  role: wrapper
  title: A systemd unit has failed on a node
  url: https://docs.okd.io/latest/support/troubleshooting/troubleshooting-operating-system-issues.html
  errors:
    openshift/cluster-monitoring-operator:
      - NodeSystemdServiceFailed
      - Systemd service <name> has entered failed state at
  cause: The named unit failed. It is often one from your own MachineConfig, or NetworkManager-wait-online, which times out on a spare interface that waits for DHCP.
  checks:
    - On the node, run `systemctl --failed` and `sudo journalctl -b -u <unit>`.
  steps:
    - text: Correct the unit in its MachineConfig, which reboots the pool's nodes in turn, or turn DHCP off on the unused interface.
      hazards: [restarts]
    - Once the cause is gone, run `sudo systemctl reset-failed <unit>` to clear the alert.

- id: guide-node-saturated
  kind: guide
  title: A node's memory, CPU or disk is saturated
  url: https://docs.okd.io/latest/nodes/nodes/nodes-nodes-resources-configuring.html
  errors:
    openshift/cluster-monitoring-operator:
      - NodeMemoryHighUtilization
      - NodeMemoryMajorPagesFaults
      - NodeSystemSaturation
      - NodeDiskIOSaturation
  cause: The node runs more than it can carry, because pods use far more than they request. Major page faults mean that a container or the node is so short of memory that it keeps reading its programs from disk again. The node may soon turn NotReady.
  checks:
    - Run `oc adm top node <node>` and `oc adm top pods -A --sort-by=memory | head -20`, and open the console's USE Method dashboard for the node.
  steps:
    - Keep more pods away with `oc adm cordon <node>` until it recovers, then run `oc adm uncordon <node>`. A cordoned node holds up its pool's updates.
    - text: Give the heaviest workloads requests near their real use, and raise the limit of any that sits at its memory limit. Their pods restart. Otherwise add nodes or faster disks.
      hazards: [restarts]

- id: guide-node-raid-degraded
  kind: guide
  title: A node's software RAID array has lost a disk
  url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeRAIDDegraded.md
  errors:
    openshift/cluster-monitoring-operator:
      - NodeRAIDDegraded
      - NodeRAIDDiskFailure
  cause: A member of an md array has failed, so the node runs without redundancy.
  checks:
    - On the node, run `cat /proc/mdstat` and `sudo mdadm --detail <array>`, and note the failed disk's serial number.
  steps:
    - text: Back up what only that node holds, drain it, and replace the failed disk, or reinstall the node if it is the boot mirror. Pulling the healthy disk loses the array.
      hazards: [deletes, restarts]
