apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{},"name":"flour","namespace":"bakery"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}},"storageClassName":"pantry"}}
    creationTimestamp: "2027-01-02T09:24:15Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: flour
    namespace: bakery
    resourceVersion: "710"
    uid: d4011d50-25fa-4584-9808-aa552146c638
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: pantry
    volumeMode: Filesystem
  status:
    phase: Pending
kind: List
metadata:
  resourceVersion: ""
