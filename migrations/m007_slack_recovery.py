"""What the bot needs to recover from downtime, and more settings. Stored pastes are redacted again."""

import json

from sqlite_utils import Database

from knowledge.text.redact import redact

_FREE_TEXT = ("text", "matched", "explanation")  # the JSON keys that may quote a paste


def migrate(db: Database) -> None:
    db.executescript(
        """
        ALTER TABLE inbox ADD COLUMN channel TEXT NOT NULL DEFAULT '';
        UPDATE inbox SET channel = substr(thread, 1, instr(thread, ' ') - 1);
        CREATE INDEX inbox_channels ON inbox (fetches, channel, id, thread);

        ALTER TABLE outbox ADD COLUMN created REAL NOT NULL DEFAULT 0;
        ALTER TABLE outbox ADD COLUMN response_url TEXT;  -- to use if Slack refuses the post
        CREATE INDEX outbox_private ON outbox (only_for, created) WHERE only_for IS NOT NULL;

        ALTER TABLE channels ADD COLUMN cluster TEXT;
        CREATE TABLE switched_off (
            feature TEXT NOT NULL,
            id TEXT NOT NULL,  -- of a channel or a person
            PRIMARY KEY (feature, id)
        ) WITHOUT ROWID;

        -- Every recent message that reached the inbox, so that catching up can tell which did not.
        CREATE TABLE received (
            channel TEXT NOT NULL,
            ts TEXT NOT NULL,
            changed REAL NOT NULL,  -- when it was posted or last edited
            PRIMARY KEY (channel, ts)
        ) WITHOUT ROWID;

        CREATE TABLE heartbeat (
            id INTEGER PRIMARY KEY CHECK (id = 1),
            written REAL NOT NULL DEFAULT 0,
            complete_until REAL  -- no message before this time was missed; NULL before the first run
        );
        INSERT INTO heartbeat (id, complete_until) SELECT 1, max(created) FROM replies;

        CREATE TABLE interactions (
            key TEXT PRIMARY KEY,
            received REAL NOT NULL,
            interaction TEXT NOT NULL,
            restarts INTEGER NOT NULL DEFAULT 0
        );
        """
    )
    for table, column in (("inbox", "message"), ("outbox", "message"), ("replies", "evidence")):
        for row, stored in db.execute(
            f"SELECT rowid, {column} FROM {table} WHERE {column} NOT NULL"
        ).fetchall():
            before = json.loads(stored)
            after = {key: _redacted(value, key) for key, value in before.items()}
            if after != before:
                after.pop("explanation", None)  # it may list the words of a secret one by one
                db.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", [json.dumps(after), row])
    for row, symptom in db.execute("SELECT rowid, symptom FROM unanswered").fetchall():
        db.execute("UPDATE unanswered SET symptom = ? WHERE rowid = ?", [redact(symptom), row])


def _redacted(value: object, key: str) -> object:
    if isinstance(value, dict):
        return {name: _redacted(member, name) for name, member in value.items()}
    if isinstance(value, list):
        return [_redacted(member, key) for member in value]
    return redact(value) if isinstance(value, str) and key in _FREE_TEXT else value
