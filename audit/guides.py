"""Checks the bundled guides' messages against their programs' source, and their commands against `oc`.

    python -m audit.guides CHECKOUTS [GUIDE_FILE ...] [--oc PATH]

A guide lists its messages under the program that prints them, such as `rook/rook`. CHECKOUTS has a folder for
each, named `rook+rook`, and for earlier wordings `rook+rook@release-1.14`. A folder may hold built programs.
"""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import click

from knowledge.formats.yaml_documents import Value, yaml_documents
from knowledge.ingest.starter import FOLDER

_WORDS_ONLY = bytes(code if chr(code).isalnum() and code < 128 else 32 for code in range(256)).lower()
# A message is put together from several strings: one for each wrapped error, with values between.
_JOINTS = re.compile(r"<[^<>]+>|\.\.\.|: ")
_OC_COMMAND = re.compile(r"(?<![\w/-])oc ([^`|;&\n]+)")
_QUOTED = re.compile(r"""'[^']*'|"[^"]*"|\$\(.*| -- .*|(?<=oc rsh) .*""")


def messages_by_program(value: Value) -> Iterator[tuple[str, str]]:
    """Each (program, message) in a guide file. The program is empty where the guide names none."""
    for key, member in _members(value):
        if key == "errors":
            lists = member if isinstance(member, dict) else {"": member}
            yield from ((program, text) for program, each in lists.items() for text in _texts(each))
        else:
            yield from messages_by_program(member)


def missing_messages(messages: Iterable[str], folders: Iterable[Path]) -> list[str]:
    """The messages that have a part which stands in no file of the folders."""
    parts = {text: {_words(part.encode()) for part in _JOINTS.split(text)} for text in messages}
    wanted = set().union(*parts.values())
    for folder in folders:
        files = (path for path in folder.rglob("*") if path.is_file() and ".git" not in path.parts)
        source = b"\n".join(_words(path.read_bytes()) for path in files)
        wanted = {part for part in wanted if part not in source}
    return [text for text, own in parts.items() if own & wanted]


def command_faults(text: str, oc: str) -> Iterator[str]:
    """What the client's own help does not know of the `oc` commands in a text."""
    for command in _OC_COMMAND.findall(_QUOTED.sub("", code) if (code := _code(text)) else ""):
        path: tuple[str, ...] = ()
        words = re.sub(r"(?:-n|--namespace) \S+", "", command).split()
        for word in words:
            subcommands = _help(oc, path).partition("\nUsage:")[0]
            if not re.search(rf"^  {re.escape(word.removesuffix('s'))}s? ", subcommands, re.MULTILINE):
                break
            path = (*path, word)
        if not path:
            if words and words[0] != "mirror" and not words[0].startswith(("-", "<")):  # a plugin
                yield f"oc {command}: no such command"
            continue
        known = _help(oc, path) + _help(oc, ("options",)) + " --help "
        for flag in re.findall(r"(?<!\S)(--[a-z][\w-]*|-[A-Za-z])", " ".join(words)):
            if not re.search(rf"(?<![\w-]){flag}(?![\w-])", known):
                yield f"oc {command}: no flag {flag}"


def _code(text: str) -> str:
    return "\n".join(re.split("`+", text)[1::2])


@cache
def _help(oc: str, path: tuple[str, ...]) -> str:
    flags = [] if path == ("options",) else ["--help"]
    done = subprocess.run([oc, *path, *flags], capture_output=True, text=True, check=False)
    return done.stdout + done.stderr


def _words(text: bytes) -> bytes:
    return b" ".join(text.translate(_WORDS_ONLY).split())


def _members(value: Value) -> Iterable[tuple[str, Value]]:
    if isinstance(value, dict):
        return value.items()
    return [("", member) for member in value] if isinstance(value, list) else []


def _texts(value: Value) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for key, member in _members(value):
        if key not in ("errors", "when"):
            yield from _texts(member)


@click.command(help=__doc__)
@click.argument("checkouts", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--oc", help="The OpenShift client, to check the commands too.")
def main(checkouts: Path, files: tuple[Path, ...], oc: str | None) -> None:
    guides: Value = [yaml_documents(path.read_text()) for path in files or FOLDER.glob("guides/**/*.yaml")]
    programs = defaultdict(set)
    for program, message in messages_by_program(guides):
        programs[program].add(message)
    found = checked = 0
    for program, messages in sorted(programs.items()):
        name = program.replace("/", "+").lower()
        if folders := [path for path in checkouts.iterdir() if path.name.lower().split("@")[0] == name]:
            missing = missing_messages(messages, folders)
            click.echo("".join(f"not found in {program}: {text}\n" for text in sorted(missing)), nl=False)
            checked, found = checked + len(messages), found + len(messages) - len(missing)
        else:
            click.echo(f"no checkout of {program or 'an unnamed program'}: {len(messages)} messages")
    total = sum(map(len, programs.values()))
    click.echo(f"Confirmed {found} of {total} messages; {checked} had a checkout.")
    if oc:
        faults = sorted({fault for text in _texts(guides) for fault in command_faults(text, oc)})
        click.echo("\n".join([*faults, f"{len(faults)} faults in oc commands."]))


if __name__ == "__main__":
    main()
