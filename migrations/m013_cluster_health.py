"""Marks the clusters that came from a dump or a Prometheus as not wholly read.

Their operators' and nodes' health was not kept, and neither was a failure to read part of the input.
"""

import json

from sqlite_utils import Database

_STATED = {"name", "version", "observed", "platform", "network"}  # all that could be given by hand
_UNREAD = "an earlier version of knownbug did not read the health of its operators and nodes"


def migrate(db: Database) -> None:
    for name, body in db.execute("SELECT name, body FROM clusters").fetchall():
        registration = json.loads(body)
        if registration.get("prometheus") or registration["cluster"].keys() - _STATED:
            registration["cluster"]["unread"] = [_UNREAD]
            db.execute("UPDATE clusters SET body = ? WHERE name = ?", [json.dumps(registration), name])
