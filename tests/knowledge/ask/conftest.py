import pytest

from knowledge.ask.service import QuestionService
from knowledge.database.connection import connect
from knowledge.library import Library
from tests.support.asking import load


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    """Shared by a module's tests, which only read."""
    with Library(connect(tmp_path_factory.mktemp("world") / "knownbug.db")) as library:
        yield QuestionService(load(library))
