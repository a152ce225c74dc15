import itertools
from contextlib import ExitStack

import pytest

from bot.settings import open_library
from tests.support.slack import examples
from tests.support.slack.server import Server
from tests.support.slack.workspace import Workspace


@pytest.fixture
def slack(tmp_path):
    with open_library() as library:
        examples.load(library, tmp_path)
    with Workspace() as workspace:
        yield workspace
        assert workspace.refusals == []


@pytest.fixture
def start(slack, tmp_path):
    """Starts `knownbug serve`. Keywords change its environment."""
    (config := tmp_path / "serve.toml").write_text(
        "[slack]\nrepeat_period_minutes = 0\n"
    )  # bursts repeat one paste
    environment = slack.environment | {"KNOWNBUG_CONFIG": str(config)}
    logs = (tmp_path / f"serve-{number}.log" for number in itertools.count())
    with ExitStack() as servers:
        yield lambda prelude="", **changes: servers.enter_context(
            Server(environment | changes, next(logs), prelude)
        )
