"""The `knownbug` command as a real process, optionally with a fault built in."""

import json
import subprocess
import sys


def start(*arguments, prelude="", **options):
    """`prelude` is Python that runs before the command does."""
    code = f"{prelude}\nfrom bot.cli import main\nmain(prog_name='knownbug')"
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", code, *map(str, arguments)], text=True, **pipes | options)


def finish(process):
    out, err = process.communicate(timeout=300)
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def killed_after(module, function, calls, signal="SIGKILL"):
    """A prelude by which the process gets a signal as that call to `Class.method` or `function` returns."""
    return f"""
import os, signal, {module}
real, calls = {module}.{function}, []
def fatal(*arguments):
    result = real(*arguments)
    calls.append(1)
    if len(calls) == {calls}:
        os.kill(os.getpid(), signal.{signal})
    return result
{module}.{function} = fatal
"""


def disk_of(size):
    """A prelude by which no file can grow beyond `size` bytes."""
    return f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"


def write_jira_page(path, count, words=10):
    issues = [
        {
            "key": f"WIDGET-{number}",
            "fields": {
                "summary": f"Widget {number} stalls",
                "description": " ".join(f"w{number}x{at}" for at in range(words)),
            },
        }
        for number in range(1, count + 1)
    ]
    path.write_text(json.dumps({"startAt": 0, "total": count, "issues": issues}))
    return path
