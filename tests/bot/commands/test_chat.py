import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.commands.chat import EXAMPLES
from bot.settings import open_library
from knowledge.ask.service import QuestionService
from tests.support.asking import PANIC, facts, load, note
from tests.support.terminal import Terminal


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    with open_library() as library:
        load(
            load(library),
            [note(f"OCPBUGS-{n}", f"Gadget {n}", facts(fixes=["4.14.3"])) for n in range(10, 13)],
        )
    opened = Terminal()
    assert EXAMPLES[0] in opened.type("")
    yield opened
    opened.close()


@pytest.mark.parametrize(
    "paste", ["{}\r", "{}", "\x1b[200~{}\x1b[201~\r"], ids=["plain", "no last newline", "bracketed"]
)
def test_a_paste_of_many_lines_is_one_question(terminal, paste):
    shown = terminal.type(paste.format(f"{PANIC}\n\nOCP 4.14.1".replace("\n", "\r")))
    assert shown.count("Lantern controller panics") == 1
    assert "4.14.1 is affected" in shown


def test_a_list_pages_on_request(terminal):
    assert "Showing 1 to 5 of 7. Type more" in terminal.type("4.14.1\r")
    assert "Showing 6 to 7 of 7." in terminal.type("more\r")
    assert "no more" in terminal.type("more\r")


@pytest.mark.parametrize("keys", ["quit\r", "\x04"])
def test_leaving_is_clean(terminal, keys):
    assert terminal.leave(keys) == 0


def test_piped_input_is_answered_from_the_bundled_entries():
    done = CliRunner().invoke(main, input="4.9.31 openstack\n")
    assert done.exit_code == 0
    assert "RHSA-2022:7399" in done.stdout


def test_with_no_input_the_examples_are_shown():
    assert EXAMPLES[0] in CliRunner().invoke(main, input="").stdout


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_finds_a_bundled_entry(example):
    with open_library() as library:
        assert QuestionService(library).ask(example).verdict in ("match", "list")
