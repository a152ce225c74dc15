"""Asks Jira for issues by their keys, a batch at a time."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from knowledge.sources.jira.connector import JiraConnection, QueryError, as_listed, changed_since
from knowledge.sources.sync.trackers import Json, Listed
from knowledge.web.replies import RefusedError

_ASKS_FOR_LOGIN = (200, 401, 403)  # 200 with a web page


class LoginRequiredError(RefusedError):
    """Jira shows nothing without a token."""


class JiraLookup(JiraConnection):
    _shows_issues = False

    def look_up(self, keys: list[str], since: datetime | None, fields: str = "") -> list[Listed]:
        """Those of these issues that can be seen and have changed since then, in the same order."""
        try:
            found = self._look_up(keys, since, fields)
            if not (found or since):
                self._require_access()
        except RefusedError as fault:
            if self.authenticated or fault.status not in _ASKS_FOR_LOGIN:
                raise
            raise LoginRequiredError(f"{self.url} shows no issues without a login.") from fault
        return [found[key] for key in keys if key in found]

    def visible(self, keys: list[str]) -> set[str]:
        return {listed.number for listed in self.look_up(keys, None, "updated")}

    def _look_up(self, keys: list[str], since: datetime | None, fields: str) -> dict[str, Listed]:
        if not keys:
            return {}
        jql = f"key in ({', '.join(keys)}){f' AND {changed_since(since)}' if since else ''} ORDER BY key ASC"
        try:
            shown = {listed.number: listed for page in self._search(jql, fields) for listed in page}
        except QueryError as fault:
            # One key that does not exist, or may not be seen, can fail the whole query.
            if blamed := set(re.findall(r"[A-Z][A-Z0-9_]+-\d+", fault.text)).intersection(keys):
                return self._look_up([key for key in keys if key not in blamed], since, fields)
            self._require_access()
            return self._narrow_down(keys, since, fields)
        self._shows_issues |= bool(shown)
        found = {key: shown.pop(key) for key in keys if key in shown}
        if shown:  # an issue that has moved to another project comes under its new key
            found |= self._narrow_down([key for key in keys if key not in found], since, fields)
        return found

    def _narrow_down(self, keys: list[str], since: datetime | None, fields: str) -> dict[str, Listed]:
        """Asks for each half of the keys, and for a single one directly."""
        if len(keys) != 1:
            middle = len(keys) // 2
            return self._look_up(keys[:middle], since, fields) | self._look_up(keys[middle:], since, fields)
        reply = self._get(f"issue/{keys[0]}", {"fields": fields or self._all_fields}, allow=(403, 404))
        return {keys[0]: replace(as_listed(reply.json(Json)), number=keys[0])} if reply.ok else {}

    def _require_access(self) -> None:
        """Raises if Jira shows nothing without a login, which otherwise looks like missing issues."""
        if self.authenticated or self._shows_issues:
            return
        with suppress(QueryError):
            self._shows_issues = any(self._search('project = "OCPBUGS" ORDER BY key ASC', "updated"))
        if not self._shows_issues:
            raise RefusedError(f"{self.url} shows no issues.", 401)
