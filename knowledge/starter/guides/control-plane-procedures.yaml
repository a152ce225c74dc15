- id: guide-how-back-up-etcd
  kind: guide
  title: Back up etcd
  url: https://docs.okd.io/latest/backup_and_restore/control_plane_backup_and_restore/backing-up-etcd.html
  component: etcd
  tasks:
    - back up etcd
    - take an etcd backup
    - take an etcd snapshot
    - back up the control plane
    - back up the cluster before an upgrade
  cause: A backup is an etcd snapshot and the static pods' resources, taken on one control plane node. It restores only onto the same z-stream release, and holds no data from persistent volumes. Take none in the first 24 hours after installation.
  checks:
    - Run `oc get co etcd kube-apiserver kube-controller-manager kube-scheduler`. All should be available and not progressing.
  steps:
    - Run `oc debug --as-root node/<control-plane-node>`, then `chroot /host`. Behind a proxy, export HTTP_PROXY, HTTPS_PROXY and NO_PROXY.
    - Run `/usr/local/bin/cluster-backup.sh /home/core/assets/backup`, on that node only.
    - Copy both files, snapshot_*.db and static_kuberesources_*.tar.gz, off the cluster. They hold every secret and the encryption keys, so keep them private.

- id: guide-how-restore-etcd
  kind: guide
  title: Restore the cluster from an etcd backup
  url: https://docs.okd.io/latest/backup_and_restore/control_plane_backup_and_restore/disaster_recovery/scenario-2-restoring-cluster-state.html
  component: etcd
  tasks:
    - restore etcd from a backup
    - restore the cluster to a previous state
    - restore an etcd snapshot
    - recover the cluster from an etcd backup
  cause: A restore is the last resort. It takes the API down and loses every change since the backup, while volumes and cloud resources stay as they are now. If a majority of members is healthy, replace the bad member instead. If quorum is lost but one member still has its data, restore quorum from that member. These steps are for 4.18 and later; earlier releases have a longer procedure.
  checks:
    - See that the backup is from the same z-stream release and has both its files.
    - See that you have SSH to every control plane node, and a certificate-based kubeconfig such as the installer's.
  steps:
    - Involve Red Hat support. Open an SSH session to each control plane node, keep a copy of its /var/lib/etcd, and copy the backup to a directory of its own on one recovery node. A control plane node that you cannot reach must stay powered off.
    - text: On every control plane node, run `sudo -E /usr/local/bin/disable-etcd.sh`. The API stops. Skip this on a single node.
      hazards: [restarts]
    - text: On the recovery node only, run `sudo -E /usr/local/bin/cluster-restore.sh /home/core/<backup-directory>`. All changes since the backup are lost.
      hazards: [deletes, restarts]
    - text: Once the API answers, and unless it is a single node, turn the quorum guard off with `oc patch etcd/cluster --type=merge -p '{"spec":{"unsupportedConfigOverrides":{"useUnsupportedUnsafeNonHANonProductionUnstableEtcd":true}}}'`.
      hazards: [restarts]
    - text: Run `oc adm wait-for-stable-cluster`, approving your nodes' Pending CSRs. Then turn the guard on with `oc patch etcd/cluster --type=merge -p '{"spec":{"unsupportedConfigOverrides":null}}'`.
      hazards: [restarts]

- id: guide-how-defragment-etcd
  kind: guide
  title: Defragment etcd
  url: https://docs.okd.io/latest/etcd/etcd-performance.html
  component: etcd
  tasks:
    - defragment etcd
    - defrag etcd
    - shrink the etcd database
    - compact and defragment etcd
    - reclaim etcd disk space
  cause: Defragmenting returns the free space inside the database file. The operator does it by itself when a member is 45% fragmented, so it is seldom needed by hand. A member answers nothing while it is defragmented.
  checks:
    - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<control-plane-node> etcdctl endpoint status --cluster -w table`. Note the leader, and go on only if every member answers.
  steps:
    - Take a backup with `sudo /usr/local/bin/cluster-backup.sh /home/core/backup` on a control plane node.
    - text: Run `oc rsh -n openshift-etcd -c etcdctl etcd-<follower-node>`, then `unset ETCDCTL_ENDPOINTS; etcdctl --command-timeout=30s --endpoints=https://localhost:2379 defrag`.
      hazards: [restarts]
    - text: Wait a minute, see that the member is healthy, and repeat for each other member, with the leader last.
      hazards: [restarts]
    - If `etcdctl alarm list` shows NOSPACE and every member is now under the quota, run `etcdctl alarm disarm`.

- id: guide-how-check-etcd-health
  kind: guide
  title: Check etcd's health and disk speed
  url: https://docs.okd.io/latest/etcd/etcd-performance.html
  component: etcd
  tasks:
    - check etcd health
    - check etcd status
    - find the etcd leader
    - list the etcd members
    - run etcdctl
    - test etcd disk performance
  cause: etcdctl is set up, with its certificates and endpoints, in the etcdctl container of each etcd pod.
  checks:
    - Run `oc get co etcd` and `oc get pods -n openshift-etcd -l k8s-app=etcd`.
  steps:
    - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<control-plane-node>`, then `etcdctl endpoint health --cluster`, `etcdctl endpoint status --cluster -w table`, `etcdctl member list -w table` and `etcdctl alarm list`.
    - For the disk, query `histogram_quantile(0.99, rate(etcd_disk_wal_fsync_duration_seconds_bucket[5m]))`, which should stay under 0.01. Avoid `etcdctl check perf` on a live cluster, for it adds heavy load.

- id: guide-how-replace-etcd-member
  kind: guide
  title: Replace a failed control plane node or etcd member
  url: https://docs.okd.io/latest/backup_and_restore/control_plane_backup_and_restore/replacing-unhealthy-etcd-member.html
  component: etcd
  tasks:
    - replace a control plane node
    - replace a master node
    - replace an unhealthy etcd member
    - remove an etcd member
    - replace a failed master
  cause: This replaces one member while the others hold quorum. If a majority is down, restore quorum instead. If the node is healthy and a control plane machine set is Active, deleting its Machine is all that is needed.
  checks:
    - Run `oc rsh -n openshift-etcd -c etcdctl etcd-<healthy-node> etcdctl endpoint health --cluster`. Go on only if exactly one member is unhealthy and at least two are healthy.
  steps:
    - On a healthy control plane node, run `sudo /usr/local/bin/cluster-backup.sh --force /home/core/backup`. If the failed machine is lost, see that it stays powered off.
    - text: Only if the failed node stays and its etcd crashes, run on that node `sudo mkdir -p /var/lib/etcd-backup && sudo mv /etc/kubernetes/manifests/etcd-pod.yaml /var/lib/etcd-backup/ && sudo mv /var/lib/etcd /var/lib/etcd-backup/etcd-old`. On a healthy node this would lose quorum.
      hazards: [deletes, restarts]
    - text: In a healthy member's etcdctl container, find the failed member's ID with `etcdctl member list -w table`, check it twice, and run `etcdctl member remove <id>`. Removing a healthy member loses quorum.
      hazards: [deletes]
    - text: Turn the quorum guard off with `oc patch etcd/cluster --type=merge -p '{"spec":{"unsupportedConfigOverrides":{"useUnsupportedUnsafeNonHANonProductionUnstableEtcd":true}}}'`. The API may drop briefly.
      hazards: [restarts]
    - text: 'In openshift-etcd, delete the failed node''s three secrets: etcd-peer-, etcd-serving- and etcd-serving-metrics-, each followed by its name.'
      hazards: [deletes]
    - text: If the machine is lost, save its Machine's YAML, and on bare metal its BareMetalHost and BMC secret. Then delete its Node and Machine and create the replacement as the linked page shows for your platform, and approve its CSRs. If the node stays, set a new `spec.forceRedeploymentReason` on `etcd/cluster` instead.
      hazards: [deletes, restarts]
    - text: When all members are healthy, turn the guard on with `oc patch etcd/cluster --type=merge -p '{"spec":{"unsupportedConfigOverrides":null}}'`.
      hazards: [restarts]

- id: guide-how-encrypt-etcd
  kind: guide
  title: Encrypt the secrets in etcd
  url: https://docs.okd.io/latest/etcd/etcd-encrypt.html
  component: etcd
  tasks:
    - encrypt etcd
    - enable etcd encryption
    - encrypt secrets at rest
  cause: The API servers can encrypt secrets, config maps, routes and OAuth tokens before they store them. Keys rotate weekly, and a restore needs the static_kuberesources file of the same backup.
  checks:
    - Run `oc get apiserver cluster -o jsonpath='{.spec.encryption}'`, and see that all cluster operators are healthy.
  steps:
    - text: Back up etcd, then run `oc patch apiserver cluster --type=merge -p '{"spec":{"encryption":{"type":"aesgcm"}}}'` (`aescbc` before 4.13). The API servers restart in turn, several times.
      hazards: [restarts]
    - Wait until `oc get kubeapiserver,openshiftapiserver,authentication.operator -o yaml | grep EncryptionCompleted` shows all three, which takes 20 minutes or more. Only then take the next backup.

- id: guide-how-replace-ingress-certificate
  kind: guide
  title: Replace the default ingress certificate
  url: https://docs.okd.io/latest/security/certificates/replacing-default-ingress-certificate.html
  component: ingress
  tasks:
    - replace the default ingress certificate
    - replace the wildcard apps certificate
    - renew the ingress certificate
    - rotate the router certificate
    - use a custom certificate for the console and routes
  cause: The default certificate serves the console, OAuth and every route without its own. It needs `*.apps.<cluster>.<domain>` as a subject alternative name, an unencrypted key, and a file with the certificate first and then its chain.
  checks:
    - Run `openssl x509 -in <chain.crt> -noout -dates -ext subjectAltName`, and keep a certificate-based kubeconfig at hand in case login breaks.
  steps:
    - text: For a private CA, make the cluster trust it first. Add it to the config map that `proxy/cluster` names as trustedCA. If there is none, run `oc create configmap custom-ca --from-file=ca-bundle.crt=<ca.crt> -n openshift-config` and `oc patch proxy/cluster --type=merge -p '{"spec":{"trustedCA":{"name":"custom-ca"}}}'`. Node services restart, and older releases reboot the nodes in turn.
      hazards: [restarts]
    - Run `oc create secret tls <new-secret> --cert=<chain.crt> --key=<key> -n openshift-ingress`.
    - text: Run `oc patch ingresscontroller.operator default -n openshift-ingress-operator --type=merge -p '{"spec":{"defaultCertificate":{"name":"<new-secret>"}}}'`. The routers, OAuth server and console restart.
      hazards: [restarts]
    - Watch `oc get co ingress authentication console` until they settle.

- id: guide-how-replace-api-certificate
  kind: guide
  title: Give the API server a custom certificate
  url: https://docs.okd.io/latest/security/certificates/api-server.html
  component: kube-apiserver
  tasks:
    - replace the API server certificate
    - add a named certificate to the API server
    - renew the API certificate
    - use a custom certificate for the API
  cause: 'A named certificate is served for the external name, `api.<cluster>.<domain>`. Never give one for api-int, or a wildcard without `names`: the nodes would stop trusting the API.'
  checks:
    - Run `openssl x509 -in <chain.crt> -noout -dates -ext subjectAltName`, and `oc get apiserver cluster -o jsonpath='{.spec.servingCerts}'` for entries that you must keep.
  steps:
    - Add the new CA to the kubeconfigs that you rely on, including the installer's, for they will reject the new certificate.
    - Run `oc create secret tls <new-secret> --cert=<chain.crt> --key=<key> -n openshift-config`.
    - text: Run `oc patch apiserver cluster --type=merge -p '{"spec":{"servingCerts":{"namedCertificates":[{"names":["api.<cluster>.<domain>"],"servingCertificate":{"name":"<new-secret>"}}]}}}'`. This replaces the whole list, so if it has other entries, use `oc edit apiserver cluster` instead. The API servers restart in turn; watch `oc get co kube-apiserver`.
      hazards: [restarts]

- id: guide-how-add-trusted-ca
  kind: guide
  title: Make the cluster trust a private CA
  url: https://docs.okd.io/latest/networking/configuring_network_settings/configuring-a-custom-pki.html
  tasks:
    - add a trusted CA to the cluster
    - add a custom CA certificate
    - update the CA bundle
    - trust our corporate root CA
    - inject the trusted CA bundle into a pod
  cause: The bundle that `proxy/cluster` names is trusted by the nodes and the platform's operators, with or without a proxy. Your own pods get it only if they mount it.
  checks:
    - Run `oc get proxy cluster -o jsonpath='{.spec.trustedCA.name}'`. If a config map is named, append to its ca-bundle.crt, so that its CAs stay trusted.
  steps:
    - If there is none, run `oc create configmap custom-ca --from-file=ca-bundle.crt=<ca.crt> -n openshift-config`.
    - text: Only if you created it, run `oc patch proxy/cluster --type=merge -p '{"spec":{"trustedCA":{"name":"custom-ca"}}}'`; otherwise this would drop the CAs that are trusted now. Any change to the bundle restarts operators and node services, and older releases reboot the nodes in turn.
      hazards: [restarts]
    - For a workload, create an empty config map with the label `config.openshift.io/inject-trusted-cabundle=true`, and mount its ca-bundle.crt as /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem.

- id: guide-how-update-pull-secret
  kind: guide
  title: Update the global pull secret
  url: https://docs.okd.io/latest/openshift_images/managing_images/using-image-pull-secrets.html
  tasks:
    - update the global pull secret
    - change the cluster pull secret
    - add a registry to the global pull secret
    - rotate the cluster pull secret
  cause: The secret pull-secret in openshift-config is copied to every node, with no drain or reboot. It must keep working entries for the release's registries or your mirror.
  checks:
    - Run `oc get mcp` and see that no pool is degraded.
  steps:
    - text: In an empty directory, since an old local copy is not overwritten, run `oc extract secret/pull-secret -n openshift-config --to=.`, and keep a private copy of the .dockerconfigjson that it writes.
      hazards: [prints-secret]
    - Add or renew an entry with `podman login --authfile .dockerconfigjson <registry>`, and check the file with `jq empty .dockerconfigjson`.
    - Run `oc set data secret/pull-secret -n openshift-config --from-file=.dockerconfigjson=.dockerconfigjson`, and wait for `oc get mcp` to settle.

- id: guide-how-configure-proxy
  kind: guide
  title: Set or change the cluster-wide proxy
  url: https://docs.okd.io/latest/networking/configuring_network_settings/enable-cluster-wide-proxy.html
  tasks:
    - configure the cluster-wide proxy
    - change the cluster proxy settings
    - add a domain to noProxy
    - remove the cluster-wide proxy
  cause: '`proxy/cluster` applies to the nodes, the platform''s operators, builds and operators from OLM. Ordinary pods do not inherit it. The cluster''s own networks are added to noProxy by themselves.'
  checks:
    - From a node, run `curl -sI -x http://<proxy>:<port> https://quay.io/`. A wrong proxy leaves rebooted nodes unable to pull images.
  steps:
    - text: Run `oc edit proxy/cluster` and set `httpProxy`, `httpsProxy` and `noProxy`, a list parted by commas in which `.example.com` covers subdomains. Include the apps domain and internal registries. Every node drains and reboots in turn.
      hazards: [restarts]
    - text: To remove the proxy, delete those three fields and `readinessEndpoints`, once the nodes can reach their registries directly. Keep `trustedCA`. Every node reboots in turn.
      hazards: [restarts]
    - Watch `oc get co,mcp`, and read `status.noProxy` for the list in force.

- id: guide-how-shut-down-cluster
  kind: guide
  title: Shut the cluster down gracefully
  url: https://docs.okd.io/latest/backup_and_restore/graceful-cluster-shutdown.html
  tasks:
    - shut down the cluster gracefully
    - power off the whole cluster
    - stop the cluster for maintenance
  cause: A cluster can be powered off and started again within the life of its certificates. Do not do it in the first 24 hours after installation, or during an update.
  checks:
    - Run `oc get secret kube-apiserver-to-kubelet-signer -n openshift-kube-apiserver-operator -o jsonpath='{.metadata.annotations}'`, and plan to start again before certificate-not-after.
  steps:
    - Back up etcd and copy it off the cluster. Keep the SSH key and a certificate-based kubeconfig at hand.
    - text: Stop VMs and stateful applications first. With ODF, follow its own shutdown order.
      hazards: [restarts]
    - text: Cordon every node, then drain each worker with `oc adm drain <worker> --ignore-daemonsets --delete-emptydir-data --force --timeout=15s`. Do not drain control plane nodes, even if they have the worker role. emptyDir data and pods with no controller are lost. Timeouts on disruption budgets are expected.
      hazards: [deletes, restarts]
    - text: Run `oc debug node/<name> -- chroot /host shutdown -h 10` for each node, with the control plane last and the holder of the API VIP last of all. Each powers off ten minutes later. Turn off external storage only afterwards.
      hazards: [restarts]

- id: guide-how-restart-cluster
  kind: guide
  title: Start the cluster after a shutdown
  url: https://docs.okd.io/latest/backup_and_restore/graceful-cluster-restart.html
  tasks:
    - restart the cluster after a shutdown
    - start the cluster after a power outage
    - power the cluster back on
    - recover from expired kubelet certificates after a shutdown
  cause: Nodes rejoin by themselves unless their certificates expired meanwhile, in which case their requests need approval. Login does not work until the routers run.
  checks:
    - See that DNS, load balancers, NTP and external storage are up.
  steps:
    - Power on all control plane nodes and wait ten minutes. Use the installer's kubeconfig, or on a control plane node /etc/kubernetes/static-pod-resources/kube-apiserver-certs/secrets/node-kubeconfigs/localhost-recovery.kubeconfig.
    - If the control plane nodes were cordoned, run `oc adm uncordon <name>` for each now, so that the operators can run.
    - Power on the workers. Run `oc get csr`, and approve your own nodes' Pending requests with `oc adm certificate approve <csr>`. A second request follows for each node.
    - Run `oc adm uncordon <name>` for each worker that you cordoned, and wait until `oc get co` is healthy.

- id: guide-how-remove-kubeadmin
  kind: guide
  title: Remove the kubeadmin user
  url: https://docs.okd.io/latest/authentication/remove-kubeadmin.html
  tasks:
    - remove the kubeadmin user
    - delete kubeadmin
    - disable the kubeadmin account
  cause: kubeadmin is a temporary administrator whose password hash is one secret. Removing it cannot be undone, and with no other administrator you are locked out.
  checks:
    - Log in through your identity provider as another user, and see that `oc auth can-i '*' '*' --all-namespaces` says yes.
  steps:
    - If it does not, run `oc adm policy add-cluster-role-to-user cluster-admin <user>` as kubeadmin. Store the installer's auth/kubeconfig safely for emergencies.
    - text: Only once that user works, run `oc delete secret kubeadmin -n kube-system`.
      hazards: [deletes]

- id: guide-how-gather-must-gather
  kind: guide
  title: Collect a must-gather for Red Hat support
  url: https://docs.okd.io/latest/support/gathering-cluster-data.html
  tasks:
    - collect a must-gather
    - run must-gather
    - gather logs for a support case
    - run must-gather in a disconnected cluster
    - collect the audit logs
  cause: must-gather runs a pod that copies the platform's resources and logs to your machine. It needs cluster-admin and a working API. It leaves out secrets' values, but has host names, addresses and logs.
  checks:
    - Run `oc get clusterversion version -o jsonpath='{.spec.clusterID}'` for the ID that the case asks for.
  steps:
    - Run `oc adm must-gather --dest-dir=<directory>`, pack it with `tar czf must-gather.tar.gz <directory>`, and attach that to the case.
    - For a layered product, or on a disconnected cluster, add `--image=<must-gather-image>`. For audit logs, end the command with `-- /usr/bin/gather_audit_logs`.
    - If its pod cannot start, run `oc adm inspect clusteroperator/<name>` or `oc adm inspect ns/<name>`, which need no pod.

- id: guide-how-check-certificate-expiry
  kind: guide
  title: See when the cluster's certificates expire
  tasks:
    - check when the cluster certificates expire
    - list certificate expiry dates
    - renew the internal cluster certificates
  cause: The platform renews its own certificates long before they expire, as long as the cluster runs. You renew only those that you supplied, usually for ingress and the API.
  checks:
    - Run `oc get secrets -A -o custom-columns='NS:.metadata.namespace,NAME:.metadata.name,END:.metadata.annotations.auth\.openshift\.io/certificate-not-after' | grep -v none | sort -k3` for the platform's.
  steps:
    - For the two that clients see, run `openssl s_client -connect <host>:<port> -servername <host> </dev/null | openssl x509 -noout -issuer -enddate`, with the API on 6443 and the console on 443.
    - Replace your own before they end. Leave the platform's secrets alone.
