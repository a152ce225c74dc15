"""The features that a channel or a person has switched off."""

from enum import StrEnum

from sqlite_utils import Database


class ChatFeature(StrEnum):
    GUIDES = "guides"
    SUGGESTIONS = "suggestions"


class Switches:
    def __init__(self, db: Database) -> None:
        self._db = db

    def is_on(self, feature: ChatFeature, channel_or_user: str) -> bool:
        query = "SELECT 1 FROM switched_off WHERE feature = ? AND id = ?"
        return not self._db.execute(query, [feature, channel_or_user]).fetchone()

    def switch(self, feature: ChatFeature, channel_or_user: str, *, on: bool) -> None:
        if on:
            self._db.execute(
                "DELETE FROM switched_off WHERE feature = ? AND id = ?", [feature, channel_or_user]
            )
        else:
            self._db.execute("INSERT OR IGNORE INTO switched_off VALUES (?, ?)", [feature, channel_or_user])
