"""The release notes of OpenShift, in AsciiDoc and as plain text."""
