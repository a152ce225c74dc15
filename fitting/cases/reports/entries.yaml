# Invented entries, as a team would write them.
- id: sample-proxy-token
  title: The build proxy's token runs out every 90 days
  errors: ["proxy rejected the build token"]
  cause: The token of the build proxy is issued for 90 days, and nothing renews it.
- id: sample-filer-export
  title: New nodes are missing from the filer's export policy
  errors: ["mount.nfs: export policy has no rule for this client"]
  cause: The filer lists node addresses one by one, so a new node cannot mount until it is added.
- id: sample-billing-lock
  title: The billing job leaves its lock behind
  errors: ["failed to take batch lock"]
  cause: A billing job that is evicted does not release its lock.
- id: sample-ldap-sync
  title: Group sync removes everyone when the directory pages its results
  errors: ["group sync aborted: size limit exceeded after first page"]
  cause: The directory returns 500 entries at most unless the sync asks for pages.
- id: sample-report-upload
  title: The nightly export meets the archive's maintenance window
  errors: ["report upload failed"]
  cause: The archive is read-only on Sunday nights.
- id: sample-job-queue
  title: The render farm pauses when its licence server restarts
  errors: ["Error: queue is not accepting new jobs"]
  cause: The scheduler holds no licence until it is restarted too.
- id: sample-site-config
  title: The portal starts before its settings are mounted
  errors: ["could not load site config"]
  cause: The sidecar that writes the settings starts last.
- id: sample-cache-warmup
  title: The shop's cache is cold after a restart
  errors: ["cache warmup timed out"]
  cause: The warmup reads the whole catalogue in one query.
