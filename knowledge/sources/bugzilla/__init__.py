"""The exports of Bugzilla."""
