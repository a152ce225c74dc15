- id: guide-kafka-unreachable
  kind: guide
  product: strimzi
  title: The Kafka client cannot reach a broker
  errors:
    apache/kafka:
      - could not be established. Broker may not be available
      - could not be established. Node may not be available
      - Timed out waiting for a node assignment
      - Timeout expired while fetching topic metadata
      - 'kafka: client has run out of available brokers to talk to'
      - NoBrokersAvailable
      - 'Local: Broker transport failure'
      - 'Local: All broker connections are down'
      - ms has passed since batch creation
      - kafka <detail> Timed out waiting to send the call
  cause: The bootstrap address is wrong, or the client cannot reach the addresses that the brokers advertise. Internal listeners work only inside the cluster.
  checks:
    - '`oc get kafka <name> -n <kafka-namespace> -o jsonpath=''{.status.listeners}''` gives each listener''s address.'
  steps:
    - Inside the cluster, use `<name>-kafka-bootstrap.<kafka-namespace>.svc` and the listener's port. From outside, use a listener of type route, on port 443 with TLS. Check that the brokers are ready and `networkPolicyPeers` admits the client.
  cases:
    - title: The Kafka client's security protocol does not match the listener
      errors:
        apache/kafka:
          - Bootstrap broker <address> disconnected
          - Unexpected Kafka request of type METADATA during SASL handshake
          - 'InvalidReceiveException: Invalid receive (size ='
          - Unexpected handshake request with client mechanism
          - terminated during authentication. This may happen due to
          - 'OutOfMemoryError: Java heap space <trace> org.apache.kafka.common.memory.MemoryPool'
          - 'OutOfMemoryError: Java heap space <trace> org.apache.kafka.common.network.NetworkReceive.readFrom'
      cause: The broker drops the connection, usually because the client speaks plain text to a TLS or SASL listener, or the reverse. A single disconnect during a broker restart is harmless. A plain-text client reads the TLS reply as a huge message and runs out of heap.
      checks:
        - Read `tls` and `authentication` of the listener in the Kafka resource.
      steps:
        - 'Set `security.protocol` to match: SSL, SASL_SSL or SASL_PLAINTEXT. A route listener always needs TLS.'
    - title: The Kafka client cannot resolve a broker's name
      errors:
        apache/kafka:
          - No resolvable bootstrap urls given in bootstrap.servers
          - 'UnknownHostException: <broker>-kafka-brokers'
          - Error connecting to node <broker> java.net.UnknownHostException
          - Couldn't resolve server <address> from bootstrap.servers as DNS resolution failed
      cause: Names that end in .svc resolve only inside the cluster, and a broker's only while its pod exists. A port forward does not help, since the client then connects to the advertised addresses.
      checks:
        - '`oc get kafka <name> -n <kafka-namespace> -o jsonpath=''{.status.listeners}''` gives each listener''s address.'
      steps:
        - From another namespace, use `<name>-kafka-bootstrap.<kafka-namespace>.svc`. From outside, use a listener of type route, on port 443 with TLS.

- id: guide-kafka-tls
  kind: guide
  product: strimzi
  title: The Kafka client and broker do not trust each other's certificates
  errors:
    apache/kafka:
      - 'SslAuthenticationException: SSL handshake failed'
      - 'failed authentication due to: SSL handshake failed'
      - Failed authentication with <address> (SSL handshake failed)
      - 'SslAuthenticationException <detail> PKIX path building failed: <detail> unable to find valid certification path to requested target'
  cause: The client lacks the cluster's CA, or has one from before its renewal. On a listener with TLS authentication it also needs a KafkaUser's certificate. In a broker's log, this is a client or health check without proper TLS.
  checks:
    - '`openssl s_client -connect <bootstrap>:<port> -servername <bootstrap>` shows what is served.'
  steps:
    - Get the CA with `oc extract secret/<name>-cluster-ca-cert -n <kafka-namespace> --keys=ca.crt`, and put it in the client's truststore. For mutual TLS, use the KafkaUser's secret as the keystore.
  cases:
    - title: The Kafka broker's certificate lacks the name that the client used
      errors:
        apache/kafka:
          - SslAuthenticationException <detail> No subject alternative DNS name matching
          - SslAuthenticationException <detail> No subject alternative names matching IP address
          - SslAuthenticationException <detail> No name matching <host> found
      cause: The client uses an alias or address that is not in the listener's certificate, or the router answered with its own because the route is not passthrough.
      steps:
        - Use the address in the Kafka resource's `status.listeners`.
        - text: Or add the name to the listener's `configuration.bootstrap.alternativeNames`, and the brokers' to `advertisedHost`. The brokers roll, and every client of that listener must then be able to reach the new broker names.
          hazards: [restarts]
    - title: The Kafka client cannot open its keystore or truststore
      errors:
        apache/kafka:
          - Failed to load SSL keystore <path> of type
      cause: The path, password or type is wrong. Strimzi's stores are PKCS12, and their passwords change when the certificates are renewed.
      steps:
        - Take the store and its password from the same secret, and set `ssl.truststore.type` and `ssl.keystore.type` to PKCS12. Or use ca.crt with the type PEM.

- id: guide-kafka-auth
  kind: guide
  product: strimzi
  title: Kafka rejects the client's user name or password
  errors:
    apache/kafka:
      - Authentication failed during authentication due to invalid credentials with SASL mechanism
      - SaslAuthenticationException
      - UnsupportedSaslMechanismException
  cause: The password is not the KafkaUser's, the user is not ready, or the client uses another mechanism than SCRAM-SHA-512.
  checks:
    - '`oc get kafkausers -n <kafka-namespace>` shows whether it is ready. It needs the label `strimzi.io/cluster`.'
  steps:
    - Take `sasl.jaas.config` from the user's secret, and set `sasl.mechanism` to the listener's.
  cases:
    - title: Kafka's ACLs do not allow the operation
      errors:
        apache/kafka:
          - TopicAuthorizationException
          - GroupAuthorizationException
          - ClusterAuthorizationException
          - TOPIC_AUTHORIZATION_FAILED
          - Not authorized to access topics
          - Not authorized to access group
          - TransactionalIdAuthorizationException
      cause: The user has no ACL for that topic, group or transaction. On a listener without authentication the client is ANONYMOUS.
      checks:
        - The broker's log has a "Denied" line with the principal and operation.
      steps:
        - 'Add it to the KafkaUser''s `spec.authorization.acls`: Describe and Write to produce, or Describe and Read on the topic and Read on the group to consume.'
    - title: The Kafka client uses SASL without credentials
      errors:
        apache/kafka:
          - Could not find a 'KafkaClient' entry in the JAAS configuration
          - No serviceName defined in either JAAS or Kafka config
      cause: '`security.protocol` asks for SASL, but `sasl.jaas.config` is missing, or `sasl.mechanism` is left at its default of Kerberos.'
      steps:
        - Set `sasl.mechanism=SCRAM-SHA-512`, and take `sasl.jaas.config` from the KafkaUser's secret.
    - title: The KafkaUser has ACLs, but the cluster has no authorization
      errors:
        strimzi/strimzi-kafka-operator:
          - authorization ACL rules are configured but not supported in the Kafka cluster configuration
      cause: ACLs need `spec.kafka.authorization` of type simple in the Kafka resource.
      steps:
        - Remove `authorization` from the KafkaUser if the cluster is meant to be open.
        - text: Or turn it on. The brokers roll, and then refuse every client that has no ACL, anonymous ones included, so write KafkaUsers for all of them first.
          hazards: [restarts]

- id: guide-kafka-replicas
  kind: guide
  product: strimzi
  title: Too few Kafka replicas are in sync to accept writes
  errors:
    apache/kafka:
      - NotEnoughReplicasException
      - NOT_ENOUGH_REPLICAS
      - is insufficient to satisfy the min.isr requirement
      - Messages are rejected since there are fewer in-sync replicas than required
  cause: Brokers are down or lagging, or the topic has fewer replicas than `min.insync.replicas`.
  checks:
    - In a broker, run `bin/kafka-topics.sh --bootstrap-server <address> --describe --under-min-isr-partitions`.
  steps:
    - Bring the missing brokers back. If the topic has too few replicas, add some. Lowering `min.insync.replicas` risks losing acknowledged messages.
  cases:
    - title: The replication factor is above the number of Kafka brokers
      errors:
        apache/kafka:
          - InvalidReplicationFactorException
          - larger than available brokers
          - The target replication factor of <count> cannot be reached because only
      cause: A topic, perhaps the internal one for offsets, asks for more replicas than there are running brokers.
      steps:
        - text: Start or add brokers, or lower the topic's `replicas`. On a small cluster, lower `offsets.topic.replication.factor` and `transaction.state.log.replication.factor` in `spec.kafka.config`, with the `min.isr` settings to match. That rolls the brokers, and with one replica a lost disk loses the data.
          hazards: [restarts]

- id: guide-kafka-topic-unknown
  kind: guide
  product: strimzi
  title: The Kafka topic does not exist or has no leader
  errors:
    apache/kafka:
      - UNKNOWN_TOPIC_OR_PARTITION
      - UnknownTopicOrPartitionException
      - LEADER_NOT_AVAILABLE
      - not present in metadata after
  cause: The topic was not created, its leader is down, or the client cannot fetch metadata at all. One such warning while a topic is being created is normal.
  checks:
    - '`oc get kafkatopics -n <kafka-namespace>` shows whether it is ready.'
  steps:
    - If `kafka-topics.sh --list` shows the topic, check the brokers and the client's address and security settings. Only if it does not, create a KafkaTopic in the Kafka cluster's namespace, labelled `strimzi.io/cluster=<name>`. On an existing topic, that resets every setting that it omits, such as retention, and messages can be lost.
  cases:
    - title: The Kafka partition's leader or the group's coordinator has moved
      errors:
        apache/kafka:
          - NotLeaderOrFollowerException
          - NOT_LEADER_OR_FOLLOWER
          - CoordinatorNotAvailableException
          - COORDINATOR_NOT_AVAILABLE
      cause: This is normal while brokers roll, and clients retry. If it lasts, several brokers advertise one address, or __consumer_offsets needs more replicas than there are running brokers.
      checks:
        - Run `oc get pods -n <kafka-namespace>`, and compare the brokers' advertised addresses.
      steps:
        - Bring all brokers up, and give each its own address. Let producers retry for longer than a restart takes.

- id: guide-kafka-message-size
  kind: guide
  product: strimzi
  title: The message is larger than Kafka allows
  errors:
    apache/kafka:
      - RecordTooLargeException
      - MESSAGE_TOO_LARGE
      - which is the value of the max.request.size configuration
      - larger than the max message size the server will accept
  cause: Both the producer and the topic limit a batch to about 1 MB.
  steps:
    - Compress or split the message. Otherwise raise the producer's `max.request.size` and `max.message.bytes` in the KafkaTopic's `spec.config`.

- id: guide-kafka-consumer-rebalance
  kind: guide
  product: strimzi
  title: The Kafka consumer polls too slowly and is put out of its group
  errors:
    apache/kafka:
      - consumer poll timeout has expired
      - CommitFailedException
      - the time between subsequent calls to poll() was longer than the configured max.poll.interval.ms
      - Offset commit cannot be completed since the consumer is not part of an active group
  cause: Handling one batch took longer than `max.poll.interval.ms`, so its partitions were given to another consumer, which reads the batch again.
  steps:
    - Lower `max.poll.records`, or raise `max.poll.interval.ms`.

- id: guide-kafka-storage
  kind: guide
  product: strimzi
  title: A Kafka broker's volume is full or has failed
  errors:
    apache/kafka:
      - Shutdown broker because all log dirs in <path> have failed
      - KafkaStorageException <detail> No space left on device
      - Error while appending records to <partition> No space left on device
      - Error while writing to checkpoint file
  cause: A broker stops when it cannot write its log directory, most often because retention lets the topics outgrow the volume.
  checks:
    - '`oc get pvc -n <namespace>` shows the sizes, and the broker''s log the I/O error.'
  steps:
    - text: Raise `storage.size` in the KafkaNodePool, if the storage class can expand. The brokers may roll. Then set `retention.bytes` or `retention.ms`, which deletes older messages. Do not remove log files by hand.
      hazards: [restarts, deletes]
  cases:
    - title: The Kafka volume belongs to another cluster id
      errors:
        apache/kafka:
          - InconsistentClusterIdException
          - doesn't match stored clusterId
          - 'Invalid cluster.id in: <path> Expected'
          - INCONSISTENT_CLUSTER_ID
      cause: The Kafka resource was made again over old volumes, or ZooKeeper lost its data.
      checks:
        - Compare `cluster.id` in the volume's meta.properties with the Kafka resource's `status.clusterId`.
      steps:
        - text: 'If only some volumes have another id, find out whose they are and leave `status.clusterId` alone, or the healthy brokers stop too. If all have the same one, on KRaft, pause reconciliation, set `status.clusterId` of the Kafka and its node pools to the id on the volumes, and resume, as Strimzi''s recovery procedure describes. Keep the claims: deleting them loses every message.'
          hazards: [restarts]
    - title: Kafka cannot write to its volume
      errors:
        apache/kafka:
          - 'AccessDeniedException: /var/lib/kafka/data'
          - Failed to acquire lock on file .lock in
          - cannot create directory '/var/lib/kafka/data ... Permission denied
      cause: The volume is not writable by the pod's group, or another process holds it. Both are typical of NFS, which Kafka does not suit.
      steps:
        - text: 'Remove any fixed `runAsUser` or `fsGroup` from the pod template, which rolls the brokers. For the lock, make sure that the old pod is gone, and keep the file. To leave NFS, add a node pool on block storage and move the partitions to it: new claims start empty.'
          hazards: [restarts]

- id: guide-strimzi-not-ready
  kind: guide
  role: wrapper
  product: strimzi
  title: Strimzi timed out waiting for a Kafka pod
  errors:
    strimzi/strimzi-kafka-operator:
      - Exceeded timeout of <time> while waiting for Pods resource <name> to be ready
      - Exceeded timeout of <time> while waiting for StrimziPodSet resource
      - Exceeded timeout of <time> while waiting for Deployment resource
      - 'FatalProblem: Error while waiting for restarted pod'
      - Pod is unschedulable or is not starting
  cause: The named pod did not become ready in five minutes. It is pending on a volume or resources, or is crashing. The operator only reports this.
  checks:
    - Run `oc describe pod <pod> -n <namespace>` and `oc logs <pod> -n <namespace> --previous`.
  steps:
    - Mend what those show, through the Kafka or KafkaNodePool resource. The operator retries every two minutes.
  cases:
    - title: Strimzi will not restart a broker that partitions depend on
      errors:
        strimzi/strimzi-kafka-operator:
          - cannot be updated right now
          - is currently the controller and there are other pods still to roll
          - will be under-replicated <detail> if broker <id> is restarted
      cause: Restarting it would take a partition below `min.insync.replicas`, or cost the controllers their quorum.
      checks:
        - The operator's log names the topic.
      steps:
        - Let lagging replicas catch up, and give the topic more replicas than its `min.insync.replicas`. Do not delete the pod by hand.
    - title: Strimzi is still busy with an earlier reconciliation
      errors:
        strimzi/strimzi-kafka-operator:
          - Failed to acquire lock lock::<name> within
      cause: One reconciliation runs at a time for each resource. The message is harmless during a long roll.
      steps:
        - If it lasts, look in the operator's log for what the earlier one is waiting for.
    - title: The Kafka listener's Service or Ingress gets no address
      errors:
        strimzi/strimzi-kafka-operator:
          - while waiting for <kind> resource <name> to be addressable
      cause: A listener of type loadbalancer needs a load balancer provider, and type ingress a controller with TLS passthrough. A route stays without an address if its host is too long or taken.
      checks:
        - '`oc get services,routes,ingresses -n <namespace>` shows which one is pending.'
      steps:
        - text: 'Use `type: route` with `tls: true`, and set a shorter `host` if needed. Or install MetalLB. Changing a listener rolls the brokers and changes the address that its clients use.'
          hazards: [restarts]

- id: guide-strimzi-version
  kind: guide
  product: strimzi
  title: This Strimzi release does not support the cluster's Kafka version
  errors:
    strimzi/strimzi-kafka-operator:
      - Unsupported Kafka.spec.kafka.version
      - UnsupportedKafkaVersionException
  cause: Each operator release supports only a few Kafka versions, and it was updated past the one in `spec.kafka.version`. The brokers run on, unmanaged.
  steps:
    - text: 'Set `spec.kafka.version` to one that the message lists, which rolls the brokers. Raise `metadataVersion` only afterwards: that prevents a downgrade.'
      hazards: [restarts]
  cases:
    - title: This Strimzi release no longer supports ZooKeeper
      errors:
        strimzi/strimzi-kafka-operator:
          - Strimzi <version> supports only KRaft-based Apache Kafka clusters
          - Support for ZooKeeper-based Apache Kafka clusters was removed
          - No KafkaNodePools found for Kafka cluster
      cause: Strimzi 0.46 and Streams for Apache Kafka 3.0 run only KRaft clusters with node pools.
      steps:
        - For a new cluster, create KafkaNodePools with the controller and broker roles, labelled `strimzi.io/cluster`.
        - text: 'For a ZooKeeper cluster, go back to Strimzi 0.45 or Streams 2.9, keeping the CRDs, and migrate there. Do not just set the KRaft annotation to enabled: the metadata would be lost.'
          hazards: [restarts]

- id: guide-strimzi-topic-change
  kind: guide
  product: strimzi
  title: The Topic Operator cannot make this change to the topic
  errors:
    strimzi/strimzi-kafka-operator:
      - Decreasing partitions not supported
      - Number of partitions cannot be decreased
      - Replication factor change not supported
      - Changing spec.topicName is not supported
  cause: Kafka cannot drop partitions or rename a topic, and the operator changes replicas only with Cruise Control.
  steps:
    - Put the KafkaTopic back to the topic's real values. Enable Cruise Control to change replicas, or create a new topic and move to it. Deleting the KafkaTopic deletes its messages.
  cases:
    - title: Two KafkaTopics manage the same topic
      errors:
        strimzi/strimzi-kafka-operator:
          - KafkaTopic <detail> ResourceConflict <detail> Managed by
      cause: Both resolve to one `topicName`, and only the oldest is used.
      steps:
        - text: Annotate the duplicate `strimzi.io/managed=false`, wait until its status shows that, and then delete it. Without the annotation, deleting a KafkaTopic can delete the topic's messages.
          hazards: [deletes]

- id: guide-kafka-connect-plugin
  kind: guide
  product: strimzi
  title: Kafka Connect does not have the connector's plugin
  errors:
    apache/kafka:
      - Failed to find any class that implements Connector and which name matches
    strimzi/strimzi-kafka-operator:
      - Kafka Connect build failed
  cause: The Connect image lacks the plugin, `spec.class` is misspelt, or the build that adds it could not download or push.
  checks:
    - '`oc get kafkaconnect <name> -n <namespace> -o jsonpath=''{.status.connectorPlugins}''` lists the plugins. The build pod''s log shows a failed build.'
  steps:
    - text: Add the plugin under `spec.build.plugins`, with a working URL and output image. The Connect pods roll.
      hazards: [restarts]
  cases:
    - title: The KafkaConnect cluster does not take KafkaConnector resources
      errors:
        strimzi/strimzi-kafka-operator:
          - is not configured with annotation strimzi.io/use-connector-resources
      cause: The operator manages connectors only for a cluster with that annotation.
      steps:
        - text: Annotate the KafkaConnect `strimzi.io/use-connector-resources=true`. Connectors that were made through the REST API are then deleted, so first write a KafkaConnector for each.
          hazards: [deletes]
    - title: Kafka Connect rejects the connector's settings
      errors:
        apache/kafka:
          - Connector configuration is invalid and contains the following
      cause: A required setting is missing or wrong, or the connector could not reach its database with it. The message lists each.
      steps:
        - Correct the KafkaConnector's `spec.config`. A `${secrets:...}` value needs its config provider in the KafkaConnect, and a Role to read that Secret.
    - title: Kafka Connect's internal topic is not compacted
      errors:
        apache/kafka:
          - property is required to have 'cleanup.policy=compact'
      cause: The topic was created before Connect started, with the default policy, which would delete its offsets and settings in time.
      steps:
        - 'See that Connect''s offset, config and status topics hold no application''s messages, since compaction keeps only the last of each key. Then set `cleanup.policy=compact` on them, through their KafkaTopics if they have any. Do not delete them: they hold the connectors'' settings and positions.'

- id: guide-strimzi-operator-kubernetes
  kind: guide
  product: strimzi
  title: This Strimzi release is too old for the cluster's Kubernetes version
  errors:
    fabric8io/kubernetes-client:
      - Unrecognized field "emulationMajor"
      - Unrecognized field "emulationMinor"
  cause: Kubernetes 1.33 (OpenShift 4.20) added fields to its version reply, and the operator's client fails on them at start. The brokers keep running.
  steps:
    - text: To get the operator started, set `STRIMZI_KUBERNETES_VERSION` to `major=1,minor=33` in its environment, through the Subscription's `spec.config.env` under OLM. The operator restarts.
      hazards: [restarts]
    - text: Then update it to Strimzi 0.45.1, 0.46 or later, which rolls the brokers. Check first that the release supports your `spec.kafka.version`. A ZooKeeper cluster must stay on 0.45.
      hazards: [restarts]

- id: guide-kafka-quorum
  kind: guide
  product: strimzi
  title: Kafka's controllers or ZooKeeper nodes have no quorum
  errors:
    apache/kafka:
      - Shutting down because we were unable to register with the controller quorum
      - Unable to register the broker because the RPC got timed out
      - 'ZooKeeperClientTimeoutException: Timed out waiting for connection while in state: CONNECTING'
      - Received a fatal error while waiting for the controller to acknowledge that we are caught up
    apache/zookeeper:
      - Cannot open channel to <id> at election address
      - KeeperErrorCode = ConnectionLoss for /brokers
      - ZooKeeperClientExpiredException
  cause: Brokers start only once most controllers are up and in touch. Those pods are pending or crashing, or DNS or a NetworkPolicy keeps them apart.
  checks:
    - Run `oc get pods -n <namespace> -l strimzi.io/cluster=<name>`, and read a controller's log.
  steps:
    - Mend those pods, or the name look-ups and ports between them. The brokers retry by themselves. Keep the controllers' claims, which hold the cluster's metadata.
  cases:
    - title: The broker's earlier ZooKeeper session has not expired yet
      errors:
        apache/kafka:
          - Error while creating ephemeral at /brokers/ids/<id>, node already exists
      cause: The broker came back before its old session timed out, or a second broker has the same id.
      steps:
        - Let it restart once more. If it goes on, look for an old pod that still runs on an unreachable node.

- id: guide-kafka-offset-out-of-range
  kind: guide
  product: strimzi
  title: The consumer's offset is no longer in the Kafka log
  errors:
    apache/kafka:
      - OffsetOutOfRangeException
      - is out of range for partition <name> resetting offset
      - NoOffsetForPartitionException
  cause: Retention deleted messages before the group read them, the topic was made again, or the group has no offset yet.
  steps:
    - Set `auto.offset.reset` to `earliest` to read what remains, perhaps for a second time, or `latest` to skip it. Lengthen `retention.ms` so that it does not recur.

- id: guide-strimzi-scale-down
  kind: guide
  product: strimzi
  title: Strimzi will not remove brokers that still hold partitions
  errors:
    strimzi/strimzi-kafka-operator:
      - because they have assigned partition-replicas
      - Cannot scale down brokers <ids> have assigned partition-replicas
      - Reverting scale-down of KafkaNodePool
  cause: Removing them would lose replicas, so the operator keeps the old number of brokers.
  steps:
    - 'Move the partitions off first, with a KafkaRebalance in `remove-brokers` mode, which needs Cruise Control. Do not skip the check: partitions with no other replica are lost.'

- id: guide-strimzi-storage-change
  kind: guide
  product: strimzi
  title: Strimzi ignores a change to Kafka's storage
  errors:
    strimzi/strimzi-kafka-operator:
      - storage configuration <detail> contains changes which are not allowed
      - Only the following changes to Kafka storage are allowed
      - Storage Class <name> does not support resizing of volumes
  cause: A volume can only grow, and only if its storage class allows expansion. Its type and class cannot be changed, and it cannot shrink.
  steps:
    - Put the storage settings back. To change them, add a KafkaNodePool with the new storage, move the partitions to it with Cruise Control, and only then remove the old pool.

- id: guide-strimzi-operator-rbac
  kind: guide
  product: strimzi
  title: Strimzi's operator has no rights in a namespace that it watches
  errors:
    kubernetes/kubernetes:
      - strimzi-cluster-operator" cannot <verb> resource <resource> in API group
  cause: The installation files bind the operator's account in the namespace myproject unless you replace that, and each watched namespace needs its own RoleBindings. Rack awareness and node ports need a ClusterRoleBinding too.
  checks:
    - Compare STRIMZI_NAMESPACE in the operator's Deployment with `oc get rolebindings,clusterrolebindings -A -o wide | grep strimzi`.
  steps:
    - Apply the bindings of the same release again, with the operator's real namespace as the subject's, in every watched namespace.

- id: guide-kafka-connect-converter
  kind: guide
  product: strimzi
  title: The Kafka Connect converter does not fit the topic's messages
  errors:
    apache/kafka:
      - JsonConverter with schemas.enable requires "schema" and "payload" fields
      - Converting byte[] to Kafka Connect data failed due to serialization error
      - Tolerance exceeded in error handler
    confluentinc/schema-registry:
      - Unknown magic byte
  cause: '`key.converter` or `value.converter` expects another format than the producer wrote, such as Avro or JSON with a schema envelope. One such message stops the task.'
  checks:
    - '`oc get kafkaconnector <name> -n <namespace> -o yaml` has the task''s trace. Its last "Caused by" is the reason.'
  steps:
    - 'Set the converter to the real format in the KafkaConnector''s `spec.config`. For plain JSON, add `value.converter.schemas.enable: false`. With `errors.tolerance: all`, bad messages are skipped, so give it a dead letter topic.'

- id: guide-strimzi-rebalance
  kind: guide
  product: strimzi
  title: Cruise Control cannot make a rebalance proposal
  errors:
    linkedin/cruise-control:
      - NotEnoughValidWindowsException
      - OptimizationFailureException
  cause: It has not collected enough metrics yet, which takes some minutes after a start, or a hard goal cannot be met, such as more replicas than racks or too low a `brokerCapacity`.
  steps:
    - Wait, or correct the goal or capacity that the message names. Then run `oc annotate kafkarebalance <name> -n <namespace> strimzi.io/rebalance=refresh`.

- id: guide-strimzi-listener-invalid
  kind: guide
  product: strimzi
  title: Strimzi refuses the Kafka resource's listeners
  errors:
    strimzi/strimzi-kafka-operator:
      - 'InvalidResourceException: Listener configuration is not valid'
      - Route or Ingress type listener and requires enabled TLS encryption
  cause: 'Each listener needs its own name and a port from 9092 up. Route and ingress listeners, and TLS client authentication, need `tls: true`.'
  steps:
    - text: Correct what the message lists. The brokers roll, and that listener's clients must use its new settings.
      hazards: [restarts]

- id: guide-kafka-producer-fenced
  kind: guide
  product: strimzi
  title: A Kafka producer was fenced by another with its transactional id
  errors:
    apache/kafka:
      - ProducerFencedException
      - InvalidProducerEpochException
  cause: Two instances share a `transactional.id`, or a transaction ran longer than `transaction.timeout.ms`.
  steps:
    - Give each instance its own id that survives restarts, such as a StatefulSet pod's name, and raise the timeout. A fenced producer must be closed and created again.
