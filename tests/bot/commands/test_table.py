import pkgutil
from importlib import import_module

import pytest

import bot.commands
from bot.audience import Audience
from bot.commands.command import Caller, ChatCaller, Command, Role
from bot.commands.table import GROUPS, MODULES, all_commands, find_commands
from bot.config import Config, Slack
from bot.settings import open_library
from knowledge.model.errors import KnownbugError

COMMANDS = all_commands()


@pytest.fixture
def library():
    with open_library() as opened:
        yield opened


def in_slack(library, *, is_member):
    return ChatCaller(
        library,
        user="U1",
        channel="C1",
        audience=Audience(is_member),
        config=Config(slack=Slack(editors=("U2",))),
        workspace_url="",
        disk_problem=lambda: "",
        time_zone=lambda _: "UTC",
        why_cannot_post=lambda _: None,
    )


def test_the_table_lists_exactly_the_commands_that_are_defined():
    defined = {}
    for module in pkgutil.iter_modules(bot.commands.__path__):
        values = vars(import_module(f"bot.commands.{module.name}")).values()
        if words := {value.first_word for value in values if isinstance(value, Command)}:
            defined[module.name] = words
    assert defined == {module: set(words) for module, words in MODULES.items()}
    assert GROUPS.keys() == {each.first_word for each in COMMANDS if each.name != each.first_word}


def test_a_name_means_one_command_on_the_command_line_and_one_in_slack():
    for names in (
        [each.name for each in COMMANDS if not each.chat_only],
        [each.name for each in COMMANDS if each.slash],
    ):
        assert len(names) == len(set(names))


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_a_command_has_help_and_outsiders_change_nothing(command):
    assert command.help
    assert command.read_only or command.role is not Role.ANYONE
    assert not (command.slash and command.role is Role.OPERATOR)


@pytest.mark.parametrize(
    ("role", "is_member", "refusal"),
    [
        (Role.MEMBER, False, "full members"),
        (Role.EDITOR, False, "full members"),
        (Role.EDITOR, True, "editors"),
        (Role.OPERATOR, True, "outside Slack"),
    ],
)
def test_a_command_checks_the_role_before_it_runs(library, role, is_member, refusal):
    guarded = [each for each in COMMANDS if each.role is role and each.function]
    assert guarded
    for command in guarded:
        with pytest.raises(KnownbugError, match=refusal):
            command.run(in_slack(library, is_member=is_member), anything="at all")


@pytest.mark.parametrize(
    ("name", "arguments", "key"),
    [
        ("ask", {"text": "4.9.31 openstack"}, "results"),
        ("show", {"bug_id": "BZ#2102383"}, "id"),
        ("exposure", {"bug_id": "BZ#2102383"}, "clusters"),
        ("plan", {"start": "4.9.31", "target": "4.10"}, "route"),
    ],
)
def test_a_read_only_command_runs_from_the_table_alone_and_writes_nothing(library, name, arguments, key):
    (command,) = find_commands(name)
    assert command.read_only
    assert arguments.keys() <= {parameter.name for parameter in command.parameters}
    library.db.execute("PRAGMA query_only = ON")
    assert key in command.run(Caller(library), **arguments).json
