"""Each `explained/NAME.paste` is a case. After a change in reasoning, run with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
from pathlib import Path

import pytest

PASTES = sorted(Path(__file__).with_name("explained").glob("*.paste"))


@pytest.mark.parametrize("paste", PASTES, ids=lambda path: path.stem)
def test_explanation(match, paste):
    explanation = "\n".join(match(paste.read_text(), explain=True).explanation) + "\n"
    snapshot = paste.with_suffix(".txt")
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(explanation)
    assert explanation == snapshot.read_text()
