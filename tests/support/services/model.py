"""A stand-in for a server with OpenAI's chat completions."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Model:
    """Answers with `content`, or with `status` if that is an error. A `stalled` one waits until it is closed."""

    def __init__(self, tls=None) -> None:
        self.content = ""
        self.status = 200
        self.refuses: dict[str, str] = {}  # the message for each parameter
        self.path = "/v1/chat/completions"
        self.stalled = False
        self.requests: list[dict] = []
        self.headers = None
        self.closed = threading.Event()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.stand_in = self
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_) -> None:
        self.closed.set()
        self._http.shutdown()
        self._http.server_close()

    def choose(self, bug_id, probability=0.9) -> None:
        self.content = json.dumps({"id": bug_id, "probability": probability})

    @property
    def question(self) -> dict:
        return json.loads(self.requests[-1]["messages"][-1]["content"])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        model = self.server.stand_in
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        model.requests.append(request)
        model.headers = self.headers
        if model.stalled:
            model.closed.wait()
        refusal = next((words for name, words in model.refuses.items() if name in request), None)
        status = 400 if refusal else model.status
        choices = [{"message": {"role": "assistant", "content": model.content}}]
        body = json.dumps({"error": {"message": refusal}} if refusal else {"choices": choices}).encode()
        with suppress(ConnectionError):
            self.send_response(status if self.path == model.path else 404)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_) -> None:
        pass
