"""A real `knownbug serve` process."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Self
from urllib.request import urlopen

from tests.support.slack.api import eventually
from tests.support.slack.limits import Json


class Server:
    """`prelude` is Python to run in the process first, to plant a fault there."""

    def __init__(
        self, environment: dict[str, str], log: Path, prelude: str = "", arguments=("serve",)
    ) -> None:
        self._log = log
        program = f"{prelude}\nfrom bot.cli import main\nmain()"
        with log.open("wb") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-c", program, *arguments],
                env={**os.environ, "PORT": "0", **environment},
                stdout=output,
                stderr=output,
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def log(self) -> str:
        return self._log.read_text()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{re.findall(r'listening port=([0-9]+)', self.log)[0]}"

    def ready(self) -> Self:
        eventually(lambda: " serving " in self.log or self.process.poll() is not None)
        assert self.process.poll() is None, self.log
        return self

    def get(self, path: str) -> str:
        with urlopen(self.url + path) as response:
            return str(response.read().decode())

    def health(self) -> Json:
        return dict(json.loads(self.get("/healthz")))

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
