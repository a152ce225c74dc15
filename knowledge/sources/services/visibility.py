"""Tells whether anyone on the internet could read what a configured source brings."""

from urllib.parse import urlsplit

from knowledge.sources.services.settings import Download, LinkedBugs, SourceSettings, Tracker

# A tracker elsewhere may need no token only because it is behind a firewall.
_PUBLIC_TRACKERS = frozenset(
    {"bugzilla.redhat.com", "issues.redhat.com", "redhat.atlassian.net", "github.com", "api.github.com"}
)
_PUBLIC_DOWNLOADS = (
    "https://api.github.com/repos/openshift/runbooks/",
    "https://codeload.github.com/openshift/runbooks/",
    "https://codeload.github.com/prometheus-operator/runbooks/",
    "https://raw.githubusercontent.com/openshift/lightspeed-rag-content/",
)


def is_public(source: SourceSettings | Tracker, *, include_private: bool) -> bool:
    """With `include_private`, an import may have added private comments to a public tracker's report."""
    if isinstance(source, Download):
        return source.url.startswith(_PUBLIC_DOWNLOADS) or source.url == type(source)().url
    if isinstance(source, LinkedBugs):
        trackers = [
            *([source.bugzilla_settings] if source.bugzilla else []),
            *([source.jira_settings] if source.jira else []),
        ]
        return all(is_public(tracker, include_private=include_private) for tracker in trackers)
    if isinstance(source, Tracker):
        return urlsplit(source.url).hostname in _PUBLIC_TRACKERS and not (source.token_env or include_private)
    return False
