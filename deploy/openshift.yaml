# docs/operating.md has the commands that go with this file.
apiVersion: image.openshift.io/v1
kind: ImageStream
metadata:
  name: knownbug
spec:
  lookupPolicy:
    local: true
---
apiVersion: build.openshift.io/v1
kind: BuildConfig
metadata:
  name: knownbug
spec:
  source:
    type: Binary
    binary: {}
  strategy:
    type: Docker
    dockerStrategy:
      dockerfilePath: Containerfile
  output:
    to:
      kind: ImageStreamTag
      name: knownbug:latest
---
# Use block storage: SQLite's write-ahead log does not work on a network file system.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: knownbug
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 5Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: knownbug
  annotations:
    image.openshift.io/triggers: >-
      [{"from": {"kind": "ImageStreamTag", "name": "knownbug:latest"},
      "fieldPath": "spec.template.spec.containers[?(@.name==\"knownbug\")].image"}]
spec:
  # One process owns the database, so the old pod must end before the new one starts.
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: knownbug
  template:
    metadata:
      labels:
        app: knownbug
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 60
      containers:
        - name: knownbug
          image: knownbug:latest
          envFrom:
            - secretRef:
                name: knownbug
          ports:
            - name: http
              containerPort: 8080
          startupProbe:
            tcpSocket:
              port: http
            periodSeconds: 5
            failureThreshold: 60
          readinessProbe:
            tcpSocket:
              port: http
          # The bot reconnects by itself. Restart it only after ten minutes without Slack.
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 30
            timeoutSeconds: 20
            failureThreshold: 20
          resources:
            requests:
              cpu: 100m
              memory: 256Mi
            limits:
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            capabilities:
              drop: [ALL]
            seccompProfile:
              type: RuntimeDefault
          volumeMounts:
            - name: data
              mountPath: /data
            - name: config
              mountPath: /etc/knownbug
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: knownbug
        - name: config
          configMap:
            name: knownbug
            optional: true
        - name: tmp
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: knownbug
  labels:
    app: knownbug
spec:
  selector:
    app: knownbug
  ports:
    - name: http
      port: 8080
      targetPort: http
