apiVersion: v1
kind: ConfigMap
metadata:
  name: install-log-regexes
data:
  regexes: |
    - name: WickQuota
      searchRegexStrings:
      - "Quota \'WICKS\' exceeded in [a-z0-9-]* for lamp\\.example\\.com .*"
      installFailingReason: WickQuota
      installFailingMessage: The account has no wicks left. Verify the quota and try again.
    - name: LampDegraded
      searchRegexStrings:
      - "Cluster operator lamp Degraded is True"
      installFailingMessage: Timeout waiting for the lamp operator
    - name: FallbackQuota
      searchRegexStrings:
      - "Quota '[A-Z_]*' exceeded somewhere"
      installFailingMessage: Some quota was exceeded
