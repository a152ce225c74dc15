- id: guide-machine-without-node
  kind: guide
  role: wrapper
  title: A machine was created but never became a node
  url: https://docs.okd.io/latest/machine_management/machine-phases-lifecycle.html
  component: machine-api
  errors:
    openshift/machine-api-operator:
      - minimum worker replica count <count> not yet met
      - machine <name> does not have valid node reference
      - MachineWithoutValidNode
      - MachineWithNoRunningPhase
  cause: 'A machine that stays Provisioned has a VM, but its kubelet never joined: it got no address, could not fetch Ignition from api-int:22623 or pull images, or its certificate request is not approved. One that stays Provisioning or is Failed was refused by the cloud.'
  checks:
    - Run `oc get machines.machine.openshift.io -n openshift-machine-api` and `oc get csr`, describe the machine, and read the VM's console.
  steps:
    - If its request is Pending, check that the name is your machine's and run `oc adm certificate approve <csr>`. `oc logs -n openshift-cluster-machine-approver deploy/machine-approver -c machine-approver-controller` says why it was not approved.
    - Mend DHCP, DNS, or the path to 22623 and the registry. If the boot image is many releases old, put a current one in the machine set.
    - text: Then delete the worker machine that never joined, so that its machine set makes another.
      hazards: [deletes]

- id: guide-cloud-capacity
  kind: guide
  title: The cloud has no capacity for the instance type in that zone
  platforms: [aws, azure, gcp]
  errors:
    aws:
      - InsufficientInstanceCapacity
      - We currently do not have sufficient <type> capacity in the Availability Zone
      - Your requested instance type <type> is not supported in your requested Availability Zone
    azure:
      - The requested <what> size for resource <resource> is currently not available in location
      - We do not have sufficient capacity for the requested VM size
      - SkuNotAvailable
      - ZonalAllocationFailed
    gcp:
      - does not have enough resources available to fulfill the request
      - ZONE_RESOURCE_POOL_EXHAUSTED
  cause: The provider has no machines of that type to spare in the zone, or does not offer the type there to your account. It is not a quota. GPU and spot types run out most often.
  checks:
    - 'See where it is offered: `aws ec2 describe-instance-type-offerings --location-type availability-zone --filters Name=instance-type,Values=<type>`, or `az vm list-skus -l <region> --size <size> --all -o table`.'
  steps:
    - Choose another instance type or zone in the machine set, machine pool or install-config.yaml, or try later. A capacity reservation prevents it. A new type in an active control plane machine set replaces every control plane machine.
    - text: Delete the Failed worker machines that have no node, so that their machine set makes new ones.
      hazards: [deletes]

- id: guide-machine-instance-gone
  kind: guide
  title: A machine is Failed because its instance was removed outside the cluster
  url: https://docs.okd.io/latest/machine_management/deleting-machine.html
  component: machine-api
  errors:
    openshift/machine-api-operator:
      - can't find created instance
      - Instance not found on provider
  cause: 'The VM was deleted in the provider''s console, or reclaimed as a spot instance. Failed is final: the machine is not replaced until it is deleted.'
  checks:
    - Run `oc get machines.machine.openshift.io -n openshift-machine-api -o wide`, and confirm with the provider that the instance is gone.
  steps:
    - text: For a worker, run `oc delete machines.machine.openshift.io <name> -n openshift-machine-api`; its machine set makes a new one. A MachineHealthCheck does this by itself.
      hazards: [deletes]
    - For a control plane machine, first see that the other two etcd members are healthy, then follow the procedure for replacing an unhealthy etcd member.

- id: guide-machine-stuck-deleting
  kind: guide
  role: wrapper
  title: A machine stays in Deleting because its drain or a lifecycle hook blocks it
  url: https://docs.okd.io/latest/machine_management/deleting-machine.html
  component: machine-api
  errors:
    openshift/machine-api-operator:
      - MachineNotYetDeleted
      - failed to drain node for machine
      - machine <name> has been in Deleting phase for more than 6 hours
  cause: A machine's node is drained before its VM is removed. A PodDisruptionBudget or a pod that will not end holds the drain, or the cloud refuses the deletion.
  checks:
    - Run `oc logs -n openshift-machine-api deploy/machine-api-controllers -c machine-controller` for the pod or cloud error, and `oc get pdb -A`.
  steps:
    - Give the blocking workload another replica or room on another node, or mend the cloud credentials.
    - text: For a worker whose pods may be stopped at once, run `oc annotate machines.machine.openshift.io <name> -n openshift-machine-api machine.openshift.io/exclude-node-draining=`. The VM and its local data are deleted with no regard to disruption budgets, so never do it for a storage node whose data is not yet copied elsewhere.
      hazards: [deletes, restarts]
  cases:
    - title: A control plane machine is held by etcd's deletion hook
      errors:
        openshift/machine-api-operator:
          - lifecycle blocked by pre-drain hook
          - Drain operation currently blocked by <hook> EtcdQuorumOperator
      cause: A preDrain hook holds the machine until its owner lets go. On a control plane machine that is the etcd operator, which waits until a replacement's etcd member has joined.
      checks:
        - Read `spec.lifecycleHooks` on the machine, and run `oc get machines.machine.openshift.io -n openshift-machine-api` and `oc get co etcd`.
      steps:
        - Create the replacement machine, or mend the one that is not joining. The hook is then removed by itself. Removing it by hand can cost etcd its quorum.

- id: guide-machine-image-missing
  kind: guide
  title: A machine set names a boot image that no longer exists
  url: https://docs.okd.io/latest/machine_management/modifying-machineset.html
  errors:
    aws:
      - InvalidAMIID.NotFound
      - The image id <ami> does not exist
    azure:
      - PlatformImageNotFound
      - GalleryImageNotFound
    gcp:
      - The resource 'projects/<project>/global/images/<image>' was not found
  cause: The image was deleted, or belongs to another region or cluster, as happens when a machine set is copied.
  checks:
    - Run `oc get configmap coreos-bootimages -n openshift-machine-config-operator -o jsonpath='{.data.stream}'` for the release's images, and compare with a machine set that works.
  steps:
    - Put a valid image for this region and architecture in the machine set's providerSpec.
    - text: Delete the Failed worker machines that have no node, so that their machine set makes new ones.
      hazards: [deletes]

- id: guide-machine-user-data-missing
  kind: guide
  title: A machine cannot be created because its user data secret is missing
  errors:
    kubernetes/kubernetes:
      - Secret "worker-user-data" not found
      - Secret "master-user-data" not found
    openshift/machine-api-operator:
      - 'userDataSecret: Invalid value <name> not found. Expected UserDataSecret to exist'
  cause: The machine's `userDataSecret` names a secret that is not in openshift-machine-api. It holds the Ignition stub that points new machines at the cluster.
  checks:
    - Run `oc get secrets -n openshift-machine-api | grep user-data`.
  steps:
    - 'Set `userDataSecret.name` in the machine set to worker-user-data-managed, which the Machine Config Operator keeps. For the control plane, copy master-user-data-managed to the missing name instead: a change to an active control plane machine set replaces every control plane machine.'

- id: guide-machine-csr-not-approved
  kind: guide
  title: The machine approver will not approve a node's certificate request
  errors:
    openshift/cluster-machine-approver:
      - failed to find machine for node
      - Unable to find machine for node
      - MachineApproverMaxPendingCSRsReached
      - 'Pending CSRs: <count> Max pending allowed'
      - DNS name <name> not in machine names
      - IP address <address> not in machine addresses
      - 'could not authorize CSR: exhausted all authorization methods'
      - Too many recent pending CSRs seen
  cause: Requests are approved only when a Machine has the node's name and addresses. The node has no Machine, as on user-provisioned clusters, or its host name differs from the Machine's, as with a custom DHCP domain. With too many pending requests, approval stops altogether.
  checks:
    - Compare `oc get csr` with the addresses in `oc get machines.machine.openshift.io <name> -n openshift-machine-api -o yaml`.
  steps:
    - Check that each request is from one of your nodes, then run `oc adm certificate approve <csr>`. A second request follows the first.
    - Make DHCP or DNS give the node the name that its Machine has.

- id: guide-machine-health-check-short-circuit
  kind: guide
  title: A machine health check has stopped because too many machines are unhealthy
  url: https://docs.okd.io/latest/machine_management/deploying-machine-health-checks.html
  errors:
    openshift/machine-api-operator:
      - Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy
      - Remediation restricted due to exceeded number of unhealthy machines
      - MachineHealthCheckUnterminatedShortCircuit
  cause: More machines are unhealthy than `maxUnhealthy` allows, so none is replaced. This guards against deleting a whole pool for a shared fault. A percentage rounds down, to 0 in a small pool.
  checks:
    - Run `oc get machinehealthchecks.machine.openshift.io -n openshift-machine-api` and `oc get nodes`, and look for a common cause, such as one zone.
  steps:
    - First pause it with `oc annotate machinehealthchecks.machine.openshift.io <name> -n openshift-machine-api cluster.x-k8s.io/paused=`, or it deletes the last unhealthy machines as the others recover. Mend the shared fault, and remove the annotation once the nodes are Ready.
    - text: If the machines are really lost, delete the workers one at a time. Their local data is lost. For storage nodes, follow the storage product's replacement procedure.
      hazards: [deletes]

- id: guide-machine-azure-ultra-disk
  kind: guide
  title: An Azure machine is not set up for ultra disks
  url: https://docs.okd.io/latest/machine_management/creating_machinesets/creating-machineset-azure.html
  errors:
    azure:
      - StorageAccountType UltraSSD_LRS can be used only when additionalCapabilities.ultraSSDEnabled is set
  cause: An ultra disk attaches only to a VM that was created with that capability, in a size and zone that offer it.
  checks:
    - Run `az vm list-skus -l <region> --size <size>` and look for UltraSSDAvailable.
  steps:
    - 'Make a machine set of such a size with `ultraSSDCapability: Enabled`, and steer the pod to its nodes with a node selector. Existing machines do not change.'

- id: guide-autoscaler-no-scale-up
  kind: guide
  role: consequence
  title: The cluster autoscaler adds no node because none would fit the pod
  url: https://docs.okd.io/latest/machine_management/applying-autoscaling.html
  errors:
    kubernetes/autoscaler:
      - pod didn't trigger scale-up
      - NotTriggerScaleUp
  cause: No autoscaled machine set would give a node on which the pod can run. Its requests exceed the instance type, or its selector, tolerations or volume's zone fit none of them.
  checks:
    - Read the reasons after the message in `oc describe pod <pod> -n <namespace>`, and run `oc get machineautoscalers -n openshift-machine-api`.
  steps:
    - Add a MachineAutoscaler for a machine set of the right size, zone and labels, or change the pod. Node labels belong in the machine set's `spec.template.spec.metadata.labels`.
  cases:
    - title: The cluster autoscaler has reached its limit
      errors:
        kubernetes/autoscaler:
          - pod didn't trigger scale-up <reasons> max node group size reached
          - max node group size reached
          - max cluster <resource> limit reached
          - Max total nodes in cluster reached
        openshift/cluster-autoscaler-operator:
          - ClusterAutoscalerUnableToScaleCPULimitReached
          - ClusterAutoscalerUnableToScaleMemoryLimitReached
      cause: The machine set is at its MachineAutoscaler's maxReplicas, or the cluster at the ClusterAutoscaler's resourceLimits. Those count every node, the control plane too.
      checks:
        - Run `oc get machineautoscalers -n openshift-machine-api` and `oc get clusterautoscaler default -o yaml`.
      steps:
        - Raise `maxReplicas`, or the limit on nodes, cores or memory. On ROSA, use `rosa edit machinepool <pool> -c <cluster> --max-replicas <count>`.
    - title: The cluster autoscaler is backing off after new machines failed
      errors:
        kubernetes/autoscaler:
          - in backoff after failed scale-up
          - Scale-up timed out for node group
      cause: Machines that it asked for failed, or did not become nodes in time.
      checks:
        - Run `oc get machines.machine.openshift.io -n openshift-machine-api` and describe the newest.
      steps:
        - Mend the quota, capacity or boot fault that the machine shows. The autoscaler tries again after its back-off.

- id: guide-autoscaler-no-scale-down
  kind: guide
  title: The cluster autoscaler cannot remove an underused node
  url: https://docs.okd.io/latest/machine_management/applying-autoscaling.html
  errors:
    kubernetes/autoscaler:
      - 'cannot be removed: pod with local storage present'
      - 'cannot be removed: <pod> is not replicated'
      - 'cannot be removed: pod annotated as not safe to evict present'
      - 'cannot be removed: not enough pod disruption budget to move'
  cause: 'One pod pins the node: it has local storage, no controller, a tight PodDisruptionBudget, or is marked as not safe to evict.'
  checks:
    - Run `oc logs -n openshift-machine-api deploy/cluster-autoscaler-default` for the pod, and see that `spec.scaleDown.enabled` is true in the ClusterAutoscaler.
  steps:
    - text: 'If that pod and its emptyDir data may be lost, add the annotation `cluster-autoscaler.kubernetes.io/safe-to-evict: "true"` to its template, which rolls the workload. For a budget, add a replica.'
      hazards: [restarts]

- id: guide-cpms-degraded
  kind: guide
  title: The control plane machine set finds control plane nodes without machines
  url: https://docs.okd.io/latest/machine_management/control_plane_machine_management/cpmso-troubleshooting.html
  errors:
    openshift/cluster-control-plane-machine-set-operator:
      - No ready control plane machines found
      - found unmanaged control plane nodes, the following node(s) do not have associated machines
      - Observed unmanaged control plane nodes
      - NoReadyMachines
      - control-plane-machine-set <status> Missing 3 available replica(s)
  cause: Each control plane node must be linked to a Running Machine that the set selects. The Machines are missing, Failed or not linked by provider ID, as is usual on user-provisioned clusters whose machine manifests were not removed.
  checks:
    - Run `oc get machines.machine.openshift.io -n openshift-machine-api -l machine.openshift.io/cluster-api-machine-role=master -o wide` and `oc get nodes`.
  steps:
    - 'If the Machine API should manage these nodes, mend the error in each Machine''s status, such as credentials or a wrong folder. Do not delete a control plane Machine to clear this: that deletes its VM.'
    - text: Otherwise run `oc delete controlplanemachineset cluster -n openshift-machine-api`. That deactivates the set and leaves the machines in place.
      hazards: [deletes]
  cases:
    - title: A replacement control plane machine has failed
      errors:
        openshift/cluster-control-plane-machine-set-operator:
          - replacement machine(s) in error state
          - found replacement control plane machines in an error state
      cause: The set made a new machine and the provider refused it, so the rollout has stopped. The old machine still runs.
      checks:
        - Run `oc get machines.machine.openshift.io -n openshift-machine-api` and describe the Failed one.
      steps:
        - text: Correct the template or the quota, then delete only the Failed replacement, after checking that it has no node. The set tries again.
          hazards: [deletes]

- id: guide-cpms-resize-control-plane
  kind: guide
  title: Change the size of the control plane machines
  url: https://docs.okd.io/latest/machine_management/control_plane_machine_management/cpmso-managing-machines.html
  tasks:
    - resize the control plane nodes
    - change the instance type of the master nodes
    - add CPU and memory to control plane machines
    - scale the control plane vertically
  cause: An active control plane machine set replaces the machines one at a time when its template changes. On ROSA and ARO, the provider does this.
  checks:
    - Run `oc get controlplanemachineset cluster -n openshift-machine-api` and `oc get co etcd`. The set must be Active and etcd healthy, with quota for one more machine.
  steps:
    - text: Back up etcd, then change the instance type in `oc edit controlplanemachineset cluster -n openshift-machine-api`. With RollingUpdate, each machine is replaced and the old one deleted.
      hazards: [deletes, restarts]
    - text: Without such a set, drain, shut down, resize, start and uncordon one node at a time, and wait for three healthy etcd members before the next.
      hazards: [restarts]

- id: guide-machineset-change
  kind: guide
  title: Scale a machine set or change its machines
  url: https://docs.okd.io/latest/machine_management/modifying-machineset.html
  tasks:
    - scale a machine set
    - change the instance type of worker nodes
    - increase the disk size of worker nodes
    - remove a specific machine when scaling down
    - add worker nodes with a MachineSet
  cause: A machine set's template applies only to machines made after the change. Existing ones must be replaced.
  checks:
    - Run `oc get machinesets.machine.openshift.io -n openshift-machine-api`.
  steps:
    - Edit the providerSpec if needed, then add machines with `oc scale machinesets.machine.openshift.io <name> -n openshift-machine-api --replicas=<count>` and wait until their nodes are Ready.
    - text: Annotate each machine to go with `machine.openshift.io/delete-machine=true` and scale down again. They are drained and deleted with their local data; move storage nodes' data first.
      hazards: [deletes, restarts]

- id: guide-autoscaler-enable
  kind: guide
  title: Turn on autoscaling of worker nodes
  url: https://docs.okd.io/latest/machine_management/applying-autoscaling.html
  tasks:
    - enable the cluster autoscaler
    - autoscale worker nodes
    - create a MachineAutoscaler
    - scale nodes automatically
  cause: 'It takes two resources: one ClusterAutoscaler named default, and a MachineAutoscaler for each machine set. Nodes are added for Pending pods, by their requests.'
  checks:
    - Run `oc get machinesets.machine.openshift.io -n openshift-machine-api`. The cluster needs working machine sets.
  steps:
    - 'Create the ClusterAutoscaler with `resourceLimits` that count all nodes. With `scaleDown.enabled: true`, underused nodes are drained and removed.'
    - 'In openshift-machine-api, create a MachineAutoscaler with minReplicas, maxReplicas and a scaleTargetRef to the machine set. Leave out storage nodes'' machine sets: a removed node''s local data is lost. On ROSA, use `rosa edit machinepool --enable-autoscaling` instead.'

- id: guide-machine-aws-reference-missing
  kind: guide
  title: A machine set names an AWS subnet, security group or instance profile that does not exist
  errors:
    openshift/machine-api-provider-aws:
      - 'error getting subnet IDs: no subnet IDs were found'
      - error getting security groups IDs
      - Invalid IAM Instance Profile name
  cause: 'The providerSpec finds these by name or tag, and nothing matches. It was copied from another cluster or zone, or from instructions for another release: clusters installed from 4.16 name their subnets and security groups differently.'
  checks:
    - 'Compare it with a working one: `oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml`.'
  steps:
    - text: Copy `subnet`, `securityGroups` and `iamInstanceProfile` from a working machine set of that zone. Then delete the Failed worker machines that have no node, so that new ones are made.
      hazards: [deletes]

- id: guide-machine-vsphere-capacity
  kind: guide
  title: vSphere has no room to create or power on a machine
  errors:
    vmware/govmomi:
      - Insufficient disk space on datastore
      - Insufficient resources to satisfy configured failover level for vSphere HA
      - The host does not have sufficient memory resources to satisfy the reservation
  cause: The datastore is full, or admission control keeps the cluster's remaining capacity for failover.
  checks:
    - Read the VM's tasks in vCenter, and `govc datastore.info`.
  steps:
    - 'Free or add capacity, or point the machine set''s `workspace` at another datastore or resource pool. Do not delete files in the datastore''s fcd or kubevols folders: they are persistent volumes.'
