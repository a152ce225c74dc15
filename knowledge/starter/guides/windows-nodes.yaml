- id: guide-windows-hybrid-overlay
  kind: guide
  product: windows
  title: The Windows operator needs OVN-Kubernetes with hybrid networking
  url: https://docs.okd.io/latest/networking/ovn_kubernetes_network_provider/configuring-hybrid-networking.html
  errors:
    openshift/windows-machine-config-operator:
      - cluster is not configured for OVN hybrid networking
      - invalid OVN hybrid networking configuration
  cause: Windows nodes use a hybrid overlay, and the cluster network has none, so the operator exits.
  checks:
    - Run `oc get network.operator cluster -o jsonpath='{.spec.defaultNetwork}'`.
  steps:
    - text: Add `hybridOverlayConfig.hybridClusterNetwork` under ovnKubernetesConfig, with a range that overlaps no other. On vSphere, also set `hybridOverlayVXLANPort`, which needs Windows Server 2022 or later. The OVN pods roll.
      hazards: [restarts]

- id: guide-windows-ssh
  kind: guide
  product: windows
  title: The Windows operator cannot reach an instance over SSH
  url: https://docs.okd.io/latest/windows_containers/byoh-windows-instance.html
  errors:
    openshift/windows-machine-config-operator:
      - unable to connect to Windows VM
      - error instantiating SSH client
  cause: The operator configures each instance over SSH with the key in cloud-private-key. sshd is not running, port 22 is blocked, or the administrator account does not accept that key.
  checks:
    - From the cluster's network, run `ssh -i <private-key> <user>@<address> hostname`.
  steps:
    - Start OpenSSH Server, open port 22, and put the public key in C:\ProgramData\ssh\administrators_authorized_keys, readable only by Administrators and SYSTEM.
    - For your own hosts, check the `username=` in the windows-instances config map.

- id: guide-windows-private-key
  kind: guide
  product: windows
  title: The Windows operator has no usable private key
  url: https://docs.okd.io/latest/windows_containers/enabling-windows-container-workloads.html
  errors:
    openshift/windows-machine-config-operator:
      - unable to create signer from private key secret
      - could not find Windows userData secret in required namespace
    kubernetes/kubernetes:
      - Secret "cloud-private-key" not found
      - Secret "windows-user-data" not found
  cause: The operator needs a secret cloud-private-key, with an unencrypted key under private-key.pem. It makes windows-user-data from that.
  checks:
    - Run `oc describe secret cloud-private-key -n openshift-windows-machine-config-operator`.
  steps:
    - text: 'If it is missing, run `oc create secret generic cloud-private-key --from-file=private-key.pem=<key> -n openshift-windows-machine-config-operator`. If Windows nodes exist, use the key that they were made with: any other makes the operator delete and recreate their machines.'
      hazards: [deletes]

- id: guide-windows-image-version
  kind: guide
  product: windows
  title: A Windows container's base image does not match the node's build
  url: https://docs.okd.io/latest/windows_containers/scheduling-windows-workloads.html
  errors:
    windows:
      - The container operating system does not match the host operating system
  cause: A Windows container must be built for the node's Windows Server release, such as ltsc2022 on Server 2022.
  checks:
    - Run `oc get nodes -l kubernetes.io/os=windows -L node.kubernetes.io/windows-build`.
  steps:
    - Rebuild the image on the matching base, or select nodes of its build with a RuntimeClass.

- id: guide-windows-pod-scheduling
  kind: guide
  product: windows
  title: A Windows pod was scheduled on a Linux node
  url: https://docs.okd.io/latest/windows_containers/scheduling-windows-workloads.html
  errors:
    containers/image:
      - image operating system "windows" cannot be used on
  cause: Windows nodes carry the taint os=Windows:NoSchedule. A Windows pod needs a toleration and a node selector, or it stays Pending or lands on Linux.
  checks:
    - Run `oc get pod <pod> -n <namespace> -o jsonpath='{.spec.nodeSelector} {.spec.tolerations}'`.
  steps:
    - 'For a Windows pod, set `os.name: windows`, the selector `kubernetes.io/os: windows` and a toleration for that taint, or a RuntimeClass that holds them.'
