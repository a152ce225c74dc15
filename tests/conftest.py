import os
import signal

import pytest
from hypothesis import settings

from knowledge.database.connection import connect

# A shell ignores Ctrl-C in background jobs, and the processes that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated_environment(monkeypatch, tmp_path):
    """No test sees the developer's tokens, proxies, configuration or database."""
    for name in list(os.environ):
        if name.startswith(("KNOWNBUG_", "SLACK_")) or name.lower().endswith("_proxy") or name == "PORT":
            monkeypatch.delenv(name)
    monkeypatch.setenv("KNOWNBUG_PUBLIC_SOURCES", "0")  # so that no default leads to a real service
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "home" / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home" / "data"))
    monkeypatch.setenv("KNOWNBUG_DB", str(tmp_path / "knownbug.db"))


@pytest.fixture
def db(tmp_path):
    database = connect(tmp_path / "knownbug.db")
    yield database
    database.close()
