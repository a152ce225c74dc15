"""Drops the cached files of release notes, and turns each stream's checkpoint into that of its branch.

The keys of a stream's notes are kept, so that the first sync by git can tell what is new and what is gone.
"""

from sqlite_utils import Database

_STREAM = "(name GLOB '[3-9].[0-9]' OR name GLOB '[3-9].[0-9][0-9]') AND json_valid(value)"


def migrate(db: Database) -> None:
    db.executescript(f"""
        INSERT OR REPLACE INTO cursors
        SELECT feed, 'branch enterprise-' || name, json_object('pages', json_object(
            'release_notes/ocp-' || replace(name, '.', '-') || '-release-notes.adoc',
            json_object('keys', json(coalesce(json_extract(value, '$.keys'), '[]')))
        ))
        FROM cursors
        WHERE {_STREAM} AND NOT coalesce(json_extract(value, '$.first_import'), 0);

        DELETE FROM cursors WHERE name GLOB 'file enterprise-*' OR ({_STREAM});
    """)
