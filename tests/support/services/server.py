"""What the stand-ins for trackers and public services share: a loopback server that can misbehave."""

import hashlib
import json
import re
import ssl
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit


@dataclass
class Request:
    target: str  # as sent
    headers: Message
    body: bytes | None = None  # of a POST
    status: int = 0  # of its response

    @property
    def path(self) -> str:
        return unquote(urlsplit(self.target).path)

    def values(self, name: str) -> list[str]:
        return parse_qs(urlsplit(self.target).query).get(name, [])

    def value(self, name: str, default: str = "") -> str:
        return next(iter(self.values(name)), default)


@dataclass
class Response:
    body: object = b""  # anything but bytes is sent as JSON
    status: int = 200  # 0 drops the connection
    headers: dict[str, str] = field(default_factory=dict)

    @property
    def data(self) -> bytes:
        return self.body if isinstance(self.body, bytes) else json.dumps(self.body).encode()


LOGIN_PAGE = Response(
    b"<!DOCTYPE html>\n<html><body>Log in</body></html>", headers={"Content-Type": "text/html"}
)
OUTAGE = Response(b"Service Unavailable", 503, {"Retry-After": "0"})


def redirect(url: str) -> Response:
    return Response(status=302, headers={"Location": url})


def conditional(request: Request, response: Response) -> Response:
    """The response with an ETag, or 304 if the caller has it."""
    tag = f'"{hashlib.sha256(response.data).hexdigest()[:16]}"'
    if request.headers.get("If-None-Match") == tag:
        return Response(status=304, headers={"ETag": tag})
    return Response(response.body, response.status, response.headers | {"ETag": tag})


@dataclass
class _Fault:
    pattern: str
    response: Response | Callable[[], Response | None]
    times: float


class Server:
    """Serves `files` by path. Subclasses replace `answer`."""

    def __init__(self, tls=None) -> None:
        self.files: dict[str, object] = {}
        self.requests: list[Request] = []
        self.quota = float("inf")  # anonymous requests that are still allowed
        self._faults: list[_Fault] = []
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.stand_in = self
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_) -> None:
        self._http.shutdown()
        self._http.server_close()

    def fail(self, pattern: str, response=OUTAGE, times: float = float("inf")) -> None:
        """Requests that match get `response`. It may be a function, which can return None to let one pass."""
        self._faults.append(_Fault(pattern, response, times))

    def recover(self) -> None:
        self._faults.clear()
        self.requests.clear()

    def asked(self, pattern: str) -> list[Request]:
        return [request for request in self.requests if re.search(pattern, unquote(request.target))]

    def answer(self, request: Request) -> Response:
        if request.path not in self.files:
            return Response(b"404: Not Found", 404)
        return conditional(request, Response(self.files[request.path]))

    def respond(self, request: Request) -> Response:
        self.requests.append(request)
        if "Authorization" not in request.headers:
            if self.quota <= 0:
                return Response(b"Too Many Requests", 429)
            self.quota -= 1
        for fault in self._faults:
            if fault.times > 0 and re.search(fault.pattern, unquote(request.target)):
                fault.times -= 1
                if response := fault.response() if callable(fault.response) else fault.response:
                    return response
        return self.answer(request)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.do_GET(self.rfile.read(int(self.headers["Content-Length"])))

    def do_GET(self, body: bytes | None = None) -> None:
        request = Request(self.path, self.headers, body)
        response = self.server.stand_in.respond(request)
        request.status = response.status
        if response.status:
            with suppress(ConnectionError):
                self.send_response(response.status)
                for name, value in ({"Content-Length": str(len(response.data))} | response.headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(response.data)

    def log_message(self, *_) -> None:
        pass


def self_signed(folder):
    """A server's TLS context for 127.0.0.1, and the file of its certificate."""
    folder.mkdir(exist_ok=True)
    key, certificate = folder / "key.pem", folder / "ca.pem"
    request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={folder.name} -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        ["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    return tls, certificate
