import pytest

from knowledge.library import Library


@pytest.fixture
def library(db):
    return Library(db)
