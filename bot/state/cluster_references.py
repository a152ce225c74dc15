"""The channel settings and subscriptions that name a cluster."""

from sqlite_utils import Database

from knowledge.text.plurals import counted


def removal_note(db: Database, name: str) -> str:
    """What a cluster's removal does to those that still name it. Empty if none does."""
    (channels,) = db.execute("SELECT count(*) FROM channels WHERE cluster = ?", [name]).fetchone()
    filters = db.execute("SELECT keywords FROM subscriptions")
    subscriptions = sum(name in keywords.lower().replace(",", " ").split() for (keywords,) in filters)
    notes = []
    if channels:
        notes.append(f"It was the default of {counted(channels, 'channel')}; `/bug version` sets another.")
    if subscriptions:
        notes.append(
            f"In {counted(subscriptions, 'subscription')} its name is now a mere keyword; "
            "`/bug unsubscribe` ends one."
        )
    return " ".join(notes)
