"""The tracker's record of every bug that a note, a risk or an advisory names, and of its clones."""

from collections.abc import Iterator

from knowledge.settings import check_token_env, check_url
from knowledge.sources.bugzilla import BugzillaSettings
from knowledge.sources.definition import SourceDefinition
from knowledge.sources.jira import JiraSettings
from knowledge.sources.settings import SourceSettings
from knowledge.sources.sync.batches import SyncBatch, SyncCursor


class LinkedBugsSettings(SourceSettings, frozen=True, tag="linked-bugs"):
    bugzilla: str = ""  # a tracker that is left out is not contacted
    jira: str = ""
    bugzilla_token_env: str = ""
    jira_token_env: str = ""
    jira_email: str = ""

    follows = True
    _incidental = ("bugzilla_token_env", "jira_token_env", "jira_email")

    def __post_init__(self) -> None:
        if self.url:
            raise ValueError("linked-bugs takes its addresses from `bugzilla` and `jira`, not from `url`")
        for key in "bugzilla", "jira":
            if url := getattr(self, key):
                check_url(key, url)
            check_token_env(getattr(self, f"{key}_token_env"), f"{key}_token_env")

    @property
    def bugzilla_settings(self) -> BugzillaSettings:
        return BugzillaSettings(url=self.bugzilla, token_env=self.bugzilla_token_env)

    @property
    def jira_settings(self) -> JiraSettings:
        return JiraSettings(url=self.jira, token_env=self.jira_token_env, email=self.jira_email)

    @property
    def keys_to_check(self) -> str:
        return "`bugzilla`, `jira` and their tokens"

    def pull(self, cursor: SyncCursor) -> Iterator[SyncBatch]:
        from knowledge.sources.linked_bugs.connector import pull_linked_bugs

        return pull_linked_bugs(self, cursor)

    def probe(self) -> str:
        from knowledge.sources.linked_bugs.connector import probe_linked_bugs

        return probe_linked_bugs(self)

    def is_public(self, *, include_private: bool) -> bool:
        return (not self.bugzilla or self.bugzilla_settings.is_public(include_private=include_private)) and (
            not self.jira or self.jira_settings.is_public(include_private=include_private)
        )


LINKED_BUGS = SourceDefinition(settings=LinkedBugsSettings)
