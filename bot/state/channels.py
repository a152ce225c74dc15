"""What each channel has chosen for itself."""

from sqlite_utils import Database

from knowledge.versions.version import Version


class Channels:
    def __init__(self, db: Database) -> None:
        self._db = db

    def mode(self, channel: str) -> str | None:
        row = self._db.execute("SELECT mode FROM channels WHERE id = ?", [channel]).fetchone()
        return row[0] if row else None

    def set_mode(self, channel: str, mode: str) -> None:
        self._db.table("channels").upsert({"id": channel, "mode": mode}, pk="id")

    def version(self, channel: str) -> Version | None:
        row = self._db.execute("SELECT version FROM channels WHERE id = ?", [channel]).fetchone()
        return Version.parse(row[0]) if row and row[0] else None

    def cluster(self, channel: str) -> str | None:
        """The name of the cluster to assume, which may have been removed from the fleet since."""
        row = self._db.execute("SELECT cluster FROM channels WHERE id = ?", [channel]).fetchone()
        return row[0] if row else None

    def set_default(self, channel: str, version: Version | None, cluster: str | None) -> None:
        """A channel assumes a version or a cluster, so setting one clears the other."""
        row = {"id": channel, "version": str(version) if version else None, "cluster": cluster}
        self._db.table("channels").upsert(row, pk="id")
