"""Shows that ten times the logs take at most ten times as long to scan, in much the same memory.

Run: python -m benchmarks.scanning [MEGABYTES]
"""

import json
import os
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

_LOG_BYTES = 500_000
_VERBS = ["sync", "list", "update", "mount", "admit", "drain", "renew", "prune", "resolve", "attach"]
_NOUNS = ["lease", "route", "volume", "secret", "node", "endpoint", "quota", "machine", "bundle", "token"]
_CAUSES = ["not found", "already exists", "is forbidden", "checksum differs", "context deadline exceeded"]


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mib: int  # of the largest process
    error_lines: int


def _log(rng: random.Random) -> bytes:
    """One line in five is an error, as in a real must-gather. Names make each line distinct."""
    lines, size = [], 0
    while size < _LOG_BYTES:
        clock = f"10:{size * 59 // _LOG_BYTES:02}:{rng.randrange(60):02}.{rng.randrange(10**6):06}"
        name = "".join(rng.choices("bcdfghjklmnpqrstvwxz", k=5))
        what = f'{rng.choice(_VERBS)} {rng.choice(_NOUNS)} "shop/cart-{name}" uid={rng.getrandbits(400):x}'
        level, text = ("E", f"failed to {what}: {rng.choice(_CAUSES)}") if rng.random() < 0.2 else ("I", what)
        lines.append(f"2025-03-04T{clock}Z {level}0304 {clock}       1 controller.go:42] {text}\n")
        size += len(lines[-1])
    return "".join(lines).encode()


def write_dump(path: Path, megabytes: int) -> int:
    """Returns the number of errors in it."""
    rng, errors = random.Random(1), 0
    with tarfile.open(path, "w:gz", compresslevel=1) as archive:
        for number in range(megabytes * 1_000_000 // _LOG_BYTES):
            log = _log(rng)
            errors += log.count(b"Z E0304")
            member = tarfile.TarInfo(
                f"namespaces/team-{number % 10}/pods/app-{number % 99}/{number}/current.log"
            )
            member.size = len(log)
            archive.addfile(member, BytesIO(log))
    return errors


def _scan(dump: Path) -> Run:
    command = [sys.executable, "-c", "from bot.cli import main; main()", "scan", "--json", str(dump)]
    start = time.perf_counter()
    child = subprocess.Popen(
        command, stdout=subprocess.PIPE, env=os.environ | {"KNOWNBUG_DB": str(dump.with_name("knownbug.db"))}
    )
    assert child.stdout
    report = json.load(child.stdout)
    usage = os.wait4(child.pid, 0)[2]
    cpu = usage.ru_utime + usage.ru_stime
    return Run(time.perf_counter() - start, cpu, usage.ru_maxrss // 1024, report["read"]["error_lines"])


def main() -> None:
    small = int(sys.argv[1]) if len(sys.argv) > 1 else 30
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        dump = Path(folder, "dump.tar.gz")
        for megabytes in (1, small, 10 * small):  # the first run loads the bundled entries
            errors = write_dump(dump, megabytes)
            runs.append(run := _scan(dump))
            if run.error_lines != errors:
                sys.exit(f"The scan counted {run.error_lines:,} of {errors:,} errors.")
            if len(runs) > 1:
                print(
                    f"{megabytes} MB: {run.seconds:.1f} s, {run.cpu_seconds:.1f} s of CPU, {run.peak_mib} MiB"
                )
    slower, larger = runs[2].cpu_seconds / runs[1].cpu_seconds, runs[2].peak_mib / runs[1].peak_mib
    print(f"Ten times the logs: {slower:.1f} times the CPU time, {larger:.2f} times the memory")
    if slower > 10 or larger > 1.5:
        sys.exit("The scan does not scale.")


if __name__ == "__main__":
    main()
