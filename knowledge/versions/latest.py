"""The newest release of a stream in a channel, and how far behind it a version is."""

from knowledge.model.releases import ChannelHead
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.version import Version


def channel_head(catalogue: Catalogue, channel: str, version: Version) -> ChannelHead | None:
    """The head of a version's stream in a channel, or with no channel among all shipped releases."""
    known = catalogue.releases_in(channel) if channel else catalogue.shipped_in(version)
    stream = version.stream
    releases = [release for release in known if release.is_release and release.stream == stream]
    if not releases:
        return None
    newest = max(releases)
    behind = 0 if version.is_stream or version.is_build else sum(release > version for release in releases)
    return ChannelHead(channel, str(newest), catalogue.date(newest), behind)
