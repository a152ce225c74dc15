"""A real git server on loopback: `git http-backend` behind the stand-ins' web server."""

import os
import subprocess
from email import message_from_bytes
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tests.support.services.server import Request, Response, Server


class Link(str):
    """The target of a symbolic link."""


class GitServer(Server):
    def __init__(self, tls=None) -> None:
        super().__init__(tls)
        self.repository = f"{self.url}/docs.git"
        self.spoil = lambda request, body: body  # changes what git answers
        self.sent = b""  # by git, since the start
        self._folder = TemporaryDirectory()
        self._branches: set[str] = set()
        self._environment = {
            "PATH": os.environ["PATH"],
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_DIR": f"{self._folder.name}/docs.git",
        }
        self.git("init", "--bare", "--template=")
        self.git("config", "uploadpack.allowFilter", "true")

    def __exit__(self, *_) -> None:
        super().__exit__()
        self._folder.cleanup()

    @property
    def fetches(self) -> list[Request]:
        return [request for request in self.requests if b"command=fetch" in (request.body or b"")]

    def git(self, *arguments: str, data: bytes = b"", **environment: str) -> bytes:
        return subprocess.run(
            ["git", *arguments], input=data, env=self._environment | environment, capture_output=True
        ).stdout

    def commit(self, branch: str, files: dict[str, str | None]) -> None:
        """Adds a commit that writes the files, and deletes those that are None."""
        lines = [f"commit refs/heads/{branch}", "committer Writer <writer@example.test> 0 +0000", "data 0"]
        if branch in self._branches:
            lines.append(f"from refs/heads/{branch}^0")
        for path, text in files.items():
            if text is None:
                lines.append(f"D {path}")
            else:
                mode = 120000 if isinstance(text, Link) else 100644
                lines += [f"M {mode} inline {path}", f"data {len(text.encode())}", text]
        self.git("fast-import", data="\n".join([*lines, ""]).encode())
        self._branches.add(branch)

    def was_asked_for(self, branch: str, path: str) -> bool:
        file = self.git("rev-parse", "--verify", f"{branch}:{path}").strip()
        assert file
        return any(file in request.body for request in self.fetches)

    def answer(self, request: Request) -> Response:
        output = self.git(
            "http-backend",
            data=request.body or b"",
            GIT_PROJECT_ROOT=self._folder.name,
            GIT_HTTP_EXPORT_ALL="1",
            GIT_PROTOCOL=request.headers.get("Git-Protocol", ""),
            REQUEST_METHOD="GET" if request.body is None else "POST",
            PATH_INFO=request.path,
            QUERY_STRING=urlsplit(request.target).query,
            CONTENT_TYPE=request.headers.get("Content-Type", ""),
        )
        head, _, body = output.partition(b"\r\n\r\n")
        headers = dict(message_from_bytes(head))
        self.sent += body
        return Response(self.spoil(request, body), int(headers.pop("Status", "200")[:3]), headers)
