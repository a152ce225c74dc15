- id: guide-crc-virtualization
  kind: guide
  title: CRC cannot use the host's virtualization
  url: https://crc.dev/docs/troubleshooting/
  component: crc
  errors:
    crc-org/crc:
      - Virtualization is not available for your CPU
      - You need to enable virtualization in BIOS
      - Hyper-V not installed
    hyper-v:
      - one of the Hyper-V components is not running
  cause: Hardware virtualization is off in the firmware, the hypervisor is not installed or running, or CRC runs inside a virtual machine, which is unsupported. Windows Home has no Hyper-V.
  checks:
    - On Linux, run `lscpu | grep -i virtualization` and `ls -l /dev/kvm`. On Windows, run `systeminfo` and read Hyper-V Requirements.
  steps:
    - text: Enable VT-x or AMD-V in the firmware, and Hyper-V on Windows. Reboot, then run `crc setup` as your ordinary user.
      hazards: [restarts]

- id: guide-crc-start-fails
  kind: guide
  title: CRC cannot reach its virtual machine or daemon
  url: https://crc.dev/docs/troubleshooting/
  component: crc
  errors:
    crc-org/crc:
      - Failed to connect to the CRC VM with SSH
      - Cannot reach daemon API
      - Unable to determine VM's IP address
      - Failed internal DNS query
    golang/go:
      - lookup api.crc.testing <server> no such host
  cause: The CRC daemon is not running, or the VM has no working network. A VPN, firewall or DNS setting is in the way, the VM was damaged by an unclean stop, or it runs under nested virtualization.
  checks:
    - Run `crc status`, and look in ~/.crc/crc.log for the first step that fails.
  steps:
    - text: Disconnect any VPN, then run `crc stop`, `crc setup` and `crc start`.
      hazards: [restarts]
    - text: Otherwise run `crc delete`, `crc cleanup`, `crc setup` and `crc start` with the latest release. Everything in the local cluster is lost.
      hazards: [deletes]

- id: guide-crc-bundle-mismatch
  kind: guide
  title: CRC's existing virtual machine was made from another bundle
  component: crc
  errors:
    crc-org/crc:
      - was requested, but the existing VM is using
      - Please delete your existing cluster and start again
  cause: CRC was updated or its preset changed, and a cluster cannot be moved to a new bundle.
  checks:
    - Run `crc version` and `crc config get preset`.
  steps:
    - text: Save what you need using the earlier CRC release, then run `crc delete`, `crc setup` and `crc start`. Everything in the local cluster is lost.
      hazards: [deletes]
