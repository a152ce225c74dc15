"""The base types of a `[[source]]` table in the configuration. Every field is a key that people write."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import ClassVar, Self
from urllib.parse import urlsplit

from msgspec import to_builtins

from knowledge.settings import Table, check_token_env, check_url
from knowledge.sources.sync.batches import SyncBatch, SyncCursor, check_first


class SourceSettings(Table, frozen=True, tag_field="kind"):
    """One configured source. A subclass's tag is its `kind`, and its `pull` calls its connector."""

    name: str = ""
    url: str = ""

    follows: ClassVar[bool] = False  # it reads what the other sources name, and so runs after them
    _incidental: ClassVar[tuple[str, ...]] = ()  # keys that may change without the source starting over

    def __post_init__(self) -> None:
        check_url("url", self.url)

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def label(self) -> str:
        """What logs, the status and the stored reports call this source."""
        parts = (self.kind, urlsplit(self.url).netloc, *self._selectors())
        return self.name or " ".join(filter(None, parts))

    @property
    def selection(self) -> dict[str, object]:
        """The keys that decide what the source gives."""
        return {key: value for key, value in to_builtins(self).items() if key not in self._incidental}

    @property
    def keys_to_check(self) -> str:
        """The keys that may be at fault if the service refuses a request, in words."""
        return "`url`"

    @property
    def lacks_token(self) -> bool:
        """Whether the source takes a `token_env` and has none."""
        return False

    def pull(self, cursor: SyncCursor) -> Iterator[SyncBatch]:
        """Yields what changed since `cursor`. Each batch must be stored before the next is asked for."""
        raise NotImplementedError

    def probe(self) -> str:
        """Reads the beginning of the source, and raises what a sync would. Returns any advice."""
        check_first(self.pull(SyncCursor()))
        return ""

    def is_public(self, *, include_private: bool) -> bool:
        """Whether anyone on the internet could read all that the source brings."""
        return False

    def relative_to(self, folder: Path) -> Self:
        """These settings, with any relative path resolved against `folder`."""
        return self

    def _selectors(self) -> tuple[str, ...]:
        """What tells this source from another of its kind at the same host."""
        return ()


class _TokenSettings(SourceSettings, frozen=True):
    token_env: str = ""  # no default: a token is sent only where the configuration says that it belongs

    def __post_init__(self) -> None:
        super().__post_init__()
        check_token_env(self.token_env)

    @property
    def lacks_token(self) -> bool:
        return not self.token_env


class TrackerSettings(_TokenSettings, frozen=True):
    """A bug tracker, which is searched for the reports that changed."""

    since: date | None = None

    # A tracker elsewhere may need no token only because it is behind a firewall.
    _public_hosts: ClassVar[tuple[str, ...]] = ()

    @property
    def keys_to_check(self) -> str:
        return "`url`, the selection and the token that `token_env` names"

    def is_public(self, *, include_private: bool) -> bool:
        """Never with `include_private`, as an import may have added private comments to a public report."""
        return urlsplit(self.url).hostname in self._public_hosts and not (self.token_env or include_private)


class DownloadSettings(_TokenSettings, frozen=True):
    """Published files, by default one archive. A token only raises the host's limit on requests."""

    _incidental = ("token_env",)
    _public_prefixes: ClassVar[tuple[str, ...]] = ()  # of the publisher's addresses besides the default

    @property
    def keys_to_check(self) -> str:
        return "`url` and the token" if self.token_env else "`url`"

    def pull(self, cursor: SyncCursor) -> Iterator[SyncBatch]:
        from knowledge.sources.sync.snapshots import pull_archive

        return pull_archive(self, cursor)

    def is_public(self, *, include_private: bool) -> bool:
        return self.url == type(self)().url or self.url.startswith(self._public_prefixes)
