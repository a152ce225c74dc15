"""What keeps a private report from coming back, and the parameters that a model refuses."""

from sqlite_utils import Database


def migrate(db: Database) -> None:
    db.executescript(
        """
        ALTER TABLE withdrawals ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE withdrawals ADD COLUMN handle TEXT NOT NULL DEFAULT '';
        CREATE INDEX withdrawals_by_handle ON withdrawals (handle);

        -- Earlier releases did not record why a tracker's report went, so the safer reason is assumed.
        UPDATE withdrawals SET private = 1
        WHERE key GLOB 'bugzilla:*' OR key GLOB 'jira:*' OR key GLOB 'github:*' OR key GLOB 'thread:*';
        INSERT INTO stamps SELECT 'erasure due', 'yes' FROM withdrawals WHERE private LIMIT 1;

        CREATE TABLE model_refusals (
            model TEXT NOT NULL,
            parameter TEXT NOT NULL,
            at REAL NOT NULL,
            PRIMARY KEY (model, parameter)
        ) WITHOUT ROWID;
        """
    )
