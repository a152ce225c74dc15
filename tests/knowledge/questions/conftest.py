import pytest

from knowledge.library import Library
from knowledge.questions.desk import Desk
from knowledge.store.database import connect
from tests.support.asking import load


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """Shared by a module's tests, which only read."""
    with Library(connect(tmp_path_factory.mktemp("world") / "knownbug.db")) as library:
        yield Desk(load(library))
