"""Reads a few files of a large git repository over HTTP, with version 2 of git's protocol.

dulwich frames the messages and unpacks the objects. Its own client is not used: that would fetch the whole
repository from a server that has no filters, and it makes three requests where one will do.
"""

import posixpath
import stat
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from http import HTTPStatus
from io import BytesIO
from tempfile import TemporaryDirectory
from typing import NamedTuple, Self

from dulwich.errors import ChecksumMismatch, FileFormatException, GitProtocolError
from dulwich.object_store import DiskObjectStore
from dulwich.objects import Commit, ObjectID, parse_tree
from dulwich.protocol import SIDE_BAND_CHANNEL_DATA, SIDE_BAND_CHANNEL_FATAL, Protocol, pkt_line

from knowledge.web.client import Web
from knowledge.web.replies import RefusedError, ServiceError

_PROTOCOL = {"Git-Protocol": "version=2", "Accept": "*/*"}
_COMMAND = _PROTOCOL | {"Content-Type": "application/x-git-upload-pack-request"}
_BRANCHES = "refs/heads/"
_DELIMITER, _FLUSH = b"0001", b"0000"
_MOST_LINKS = 8  # followed in one path, so that a cycle ends
_FOLDERS_KEPT = 64


class NoRepositoryError(ServiceError):
    """The address answers, but not as a git server."""


class NoFilterError(ServiceError):
    """The server would only send whole branches."""


class Entry(NamedTuple):
    """A file, folder or symbolic link in a folder."""

    mode: int
    id: str


class Remote:
    """A repository at a server. What is fetched lies in a temporary folder until this is closed."""

    def __init__(self, web: Web, url: str) -> None:
        self._web = web
        self._url = url.rstrip("/")
        self._entries = lru_cache(_FOLDERS_KEPT)(self._read_folder)

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._check_server()
            self._objects = DiskObjectStore.init(stack.enter_context(TemporaryDirectory(prefix="knownbug-")))
            stack.callback(self._objects.close)
            self._close = stack.pop_all().close
        return self

    def __exit__(self, *fault: object) -> None:
        self._close()

    def branches(self) -> dict[str, str]:
        """The newest commit of each branch, by the branch's name."""
        with self._command("ls-refs", [f"ref-prefix {_BRANCHES}"]) as reply:
            refs = [line.decode(errors="replace").split()[:2] for line in self._lines(reply)]
            return {name.removeprefix(_BRANCHES): commit for commit, name in refs}

    def fetch_commits(self, commits: Iterable[str]) -> None:
        """Fetches the commits with their folders, but neither their files nor their history."""
        self._fetch(commits, "deepen 1", "filter blob:none")

    def fetch_files(self, ids: Iterable[str]) -> None:
        """Fetches, in one request, those that are not here yet."""
        self._fetch(ids)

    def read(self, file_id: str) -> bytes:
        """A file's content. One that was not fetched beforehand costs a request of its own."""
        self.fetch_files([file_id])
        return self._objects.get_raw(_object_id(file_id))[1]

    def walk(self, commit: str) -> Iterator[tuple[str, Entry]]:
        """Every file and link of a fetched commit, with its path. Links are not followed."""
        folders = [("", self._root(commit))]
        while folders:
            prefix, folder = folders.pop()
            for name, entry in self._entries(folder).items():
                if stat.S_ISDIR(entry.mode):
                    folders.append((f"{prefix}{name}/", entry.id))
                else:
                    yield prefix + name, entry

    def find(self, commit: str, path: str) -> str | None:
        """The id of the file at a path, following links. None if there is none in the repository."""
        trail = [Entry(stat.S_IFDIR, self._root(commit))]
        names, links = path.split("/"), 0
        while names:
            name = names.pop(0)
            if not trail or not stat.S_ISDIR(trail[-1].mode):
                return None
            if name == "..":
                trail.pop()
            elif name not in ("", "."):
                if not (entry := self._entries(trail[-1].id).get(name)):
                    return None
                if not stat.S_ISLNK(entry.mode):
                    trail.append(entry)
                    continue
                target, links = self.read(entry.id).decode(errors="replace"), links + 1
                if links > _MOST_LINKS or posixpath.isabs(target):
                    return None
                names = target.split("/") + names
        return trail[-1].id if trail and stat.S_ISREG(trail[-1].mode) else None

    def _root(self, commit: str) -> str:
        found = self._objects[_object_id(commit)]
        if not isinstance(found, Commit):
            raise ServiceError(f"{self._url} has a branch that is no commit.")
        return str(found.tree.decode())

    def _read_folder(self, folder: str) -> dict[str, Entry]:
        listing = parse_tree(self.read(folder), self._objects.object_format.oid_length)
        return {name.decode(errors="replace"): Entry(mode, one.decode()) for name, mode, one in listing}

    def _check_server(self) -> None:
        """Raises unless the server can leave files out. A repository that has moved is followed."""
        address = f"{self._url}/info/refs?service=git-upload-pack"
        reply = self._web.request(address, _PROTOCOL, allow=(HTTPStatus.NOT_FOUND,))
        if not reply.headers.get("Content-Type", "").startswith("application/x-git-"):
            raise NoRepositoryError(f"{self._url} is no git repository.")
        self._url = reply.url.removesuffix("/info/refs")
        with self._reading(reply.body) as greeting:
            lines = self._lines(greeting)
            if lines and lines[0].startswith(b"# service="):
                lines = self._lines(greeting)
        features = {one for line in lines if line.startswith(b"fetch=") for one in line[6:].split()}
        if not {b"shallow", b"filter"} <= features:
            raise self._no_filter()

    def _fetch(self, ids: Iterable[str], *options: str) -> None:
        if not (wanted := sorted(one for one in set(ids) if _object_id(one) not in self._objects)):
            return
        arguments = [*(f"want {one}" for one in wanted), *options, "ofs-delta", "no-progress", "done"]
        with self._command("fetch", arguments) as reply:
            while (section := self._lines(reply))[:1] != [b"packfile\n"]:
                continue
            self._store_pack(b"".join(line[1:] for line in section[1:] if line[0] == SIDE_BAND_CHANNEL_DATA))
        if any(_object_id(one) not in self._objects for one in wanted):
            raise ServiceError(f"{self._url} did not send all that was asked for.")

    def _store_pack(self, pack: bytes) -> None:
        stream = BytesIO(pack)
        self._objects.add_thin_pack(stream.read, stream.read)  # which, unlike `add_pack`, checks the checksum

    @contextmanager
    def _command(self, name: str, arguments: Iterable[str]) -> Iterator[Protocol]:
        lines = b"".join(pkt_line(f"{argument}\n".encode()) for argument in arguments)
        body = pkt_line(f"command={name}\n".encode()) + _DELIMITER + lines + _FLUSH
        with self._reading(self._web.request(f"{self._url}/git-upload-pack", _COMMAND, body).body) as reply:
            yield reply

    @contextmanager
    def _reading(self, body: bytes) -> Iterator[Protocol]:
        """A reply to read. Whatever dulwich raises about a damaged one becomes a `ServiceError`."""
        try:
            yield Protocol(BytesIO(body).read, lambda data: None)
        except (
            *(GitProtocolError, ChecksumMismatch, FileFormatException),
            *(AssertionError, ValueError, zlib.error),
        ) as fault:
            raise ServiceError(f"The transfer from {self._url} was cut short or damaged.") from fault

    def _lines(self, reply: Protocol) -> list[bytes]:
        """The next section of a reply. Raises if the server tells of an error."""
        lines = []
        for line in reply.read_pkt_seq():
            if line.startswith(b"ERR ") or line[0] == SIDE_BAND_CHANNEL_FATAL:
                words = " ".join(line.removeprefix(b"ERR ").decode(errors="replace").lstrip("\x03").split())
                if "filter" in words:
                    raise self._no_filter()
                raise RefusedError(f"{self._url} answered: {words[:200].rstrip('.')}.")
            lines.append(line)
        return lines

    def _no_filter(self) -> NoFilterError:
        return NoFilterError(f"{self._url} does not allow partial fetches.")


def _object_id(text: str) -> ObjectID:
    return ObjectID(text.encode())
