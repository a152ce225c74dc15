import os
import pty
import select
import subprocess
import sys


class Terminal:
    """The real command on a pseudo-terminal."""

    def __init__(self, prelude=""):
        self._keyboard, device = pty.openpty()
        command = [sys.executable, "-c", f"{prelude}\nfrom bot.cli import main; main()"]
        self.process = subprocess.Popen(
            command, stdin=device, stdout=device, stderr=device, env=os.environ | {"TERM": "xterm"}
        )
        os.close(device)

    def type(self, keys):
        """What is printed up to the next prompt."""
        waiting, shown = keys.encode(), b""
        while waiting or not shown.endswith(b"> "):
            readable, writable, _ = select.select([self._keyboard], [self._keyboard] * bool(waiting), [], 60)
            assert readable or writable, shown
            if readable:
                shown += os.read(self._keyboard, 65536)
            elif writable:
                waiting = waiting[os.write(self._keyboard, waiting[:2048]) :]
        return shown.decode()

    def leave(self, keys):
        os.write(self._keyboard, keys.encode())
        return self.process.wait(60)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)
