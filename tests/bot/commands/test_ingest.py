import os
import pty

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.support.processes import finish, start, write_jira_page


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "exports"
    folder.mkdir()
    write_jira_page(folder / "issues.json", 3)
    (folder / "releases.csv").write_text("version,erratum,date\n4.31.2,RHBA-2031:0002,2031-01-20\n")
    (folder / "README.md").write_text("# Exports\n\nSaved on Monday.\n")
    return folder


def run(*arguments):
    return CliRunner().invoke(main, ["import", *map(str, arguments)], catch_exceptions=False)


def test_the_summary_counts_and_a_readme_is_no_fault(folder):
    first, again = run(folder), run(folder)
    assert (first.exit_code, first.stderr) == (0, "")
    assert first.stdout.startswith(
        "Reports: 3 added, 0 updated, 0 unchanged, 1 skipped.\nAlso read: 1 release.\n"
    )
    assert "README" not in first.stdout
    assert "0 added, 0 updated, 3 unchanged" in again.stdout


def test_a_damaged_or_missing_file_is_named_and_the_others_load(folder):
    (folder / "cut\x1b[2J.json").write_text('{"issues": [{"key": "WIDGET-9", "fie')
    result = run(folder, folder / "absent.xml")
    assert result.exit_code == 1
    assert "3 added" in result.stdout
    assert "2 failed" in result.stdout
    assert "exports/cut.json: " in result.stderr
    assert "absent.xml: " in result.stderr


def test_a_terminal_gets_a_progress_bar(folder, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = pty.openpty()
    done = finish(start("import", folder, stderr=terminal))
    assert b"Importing" in os.read(screen, 65536)
    assert "3 added" in done.stdout
    os.close(screen)
    os.close(terminal)
