"""The search index, which can be rebuilt from the reports, and people's corrections, which cannot."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.executescript(
        """
        -- The terms stand apart from the body, so that a profile in any release's format can be replaced.
        CREATE TABLE profiles (report INTEGER PRIMARY KEY, terms TEXT NOT NULL, body BLOB NOT NULL);

        -- Terms arrive ready-made, so the tokenizer only splits on spaces, and only their presence is kept.
        CREATE VIRTUAL TABLE postings USING fts5(
            terms, content='', detail=none, columnsize=0, tokenize="ascii tokenchars '._-/@=#$<>%[]'"
        );

        -- FTS5 can count a term's reports only by reading them all.
        CREATE TABLE term_counts (term TEXT PRIMARY KEY, reports INTEGER NOT NULL) WITHOUT ROWID;

        CREATE TABLE corrections (
            signature TEXT NOT NULL,
            key TEXT NOT NULL,
            user TEXT NOT NULL,
            PRIMARY KEY (signature, key)
        ) WITHOUT ROWID;
        """
    )
