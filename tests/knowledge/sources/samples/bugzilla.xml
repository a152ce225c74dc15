<?xml version="1.0" encoding="UTF-8" standalone="yes" ?>
<!DOCTYPE bugzilla SYSTEM "bugzilla.dtd">
<bugzilla version="5.0" urlbase="https://bugzilla.redhat.com/">
  <bug>
    <bug_id>2900001</bug_id>
    <short_desc>Router pods crash when a route has no host</short_desc>
    <delta_ts>2024-02-27 07:00:00 -0500</delta_ts>
    <product>OpenShift Container Platform</product>
    <component>Networking</component>
    <version>4.14</version>
    <bug_status>CLOSED</bug_status>
    <resolution>ERRATA</resolution>
    <target_release>4.15.0</target_release>
    <cf_release_notes>Cause: An empty host.</cf_release_notes>
    <cf_clone_of>2900000</cf_clone_of>
    <see_also>https://bugzilla.redhat.com/show_bug.cgi?id=2800000</see_also>
    <long_desc isprivate="0"><commentid>70</commentid><comment_count>0</comment_count>
      <thetext>The router’s pods crash.</thetext></long_desc>
    <long_desc isprivate="1"><commentid>71</commentid><comment_count>1</comment_count>
      <thetext>The customer is Example Bank.</thetext></long_desc>
    <long_desc isprivate="0"><commentid>74</commentid><comment_count>4</comment_count>
      <thetext>*** Bug 2900002 has been marked as a duplicate of this bug. ***</thetext></long_desc>
  </bug>
</bugzilla>
