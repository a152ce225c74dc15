"""The settings of each channel, and the features that a channel or a person has switched off."""

from enum import StrEnum

from sqlite_utils import Database

from knowledge.versions.version import Version


class Channels:
    def __init__(self, db: Database) -> None:
        self._table = db.table("channels")

    def mode(self, channel: str) -> str | None:
        return self._setting(channel, "mode")

    def set_mode(self, channel: str, mode: str) -> None:
        self._table.upsert({"id": channel, "mode": mode}, pk="id")

    def version(self, channel: str) -> Version | None:
        return Version.parse(self._setting(channel, "version") or "")

    def cluster(self, channel: str) -> str | None:
        """The name of the cluster to assume, which may have been removed from the fleet since."""
        return self._setting(channel, "cluster")

    def set_default(self, channel: str, version: Version | None, cluster: str | None) -> None:
        """Sets the version or the cluster to assume, and clears the other."""
        row = {"id": channel, "version": str(version) if version else None, "cluster": cluster}
        self._table.upsert(row, pk="id")

    def count_assuming(self, cluster: str) -> int:
        """How many channels have this cluster as their default."""
        return self._table.count_where("cluster = ?", [cluster])

    def _setting(self, channel: str, column: str) -> str | None:
        return next((row[column] for row in self._table.rows_where("id = ?", [channel])), None)


class ChatFeature(StrEnum):
    GUIDES = "guides"
    SUGGESTIONS = "suggestions"


class Switches:
    """Every feature is on until a channel or a person switches it off."""

    def __init__(self, db: Database) -> None:
        self._off = db.table("switched_off")

    def is_on(self, feature: ChatFeature, channel_or_user: str) -> bool:
        return not self._off.count_where("feature = ? AND id = ?", [feature, channel_or_user])

    def switch(self, feature: ChatFeature, channel_or_user: str, *, on: bool) -> None:
        if on:
            self._off.delete_where("feature = ? AND id = ?", [feature, channel_or_user])
        else:
            self._off.insert({"feature": feature, "id": channel_or_user}, ignore=True)
