"""`knownbug eval`: scores a team's own labelled pastes against its index."""

import json
from pathlib import Path

import click
import msgspec

from bot.commands.ask import as_question, configured_caller
from bot.commands.command import terminal_command
from bot.render.terminal import clean
from bot.settings import open_library
from knowledge.ask.evaluation import Case, Outcome, judge, read_cases, summarise
from knowledge.ask.service import QuestionService


@terminal_command("eval", read_only=True)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print only the figures, as JSON.")
@click.option("--no-model", is_flag=True, help="Do not ask the configured model for a second opinion.")
def eval_command(file: Path, as_json: bool, no_model: bool) -> None:
    """Score labelled pastes: one {"text": ..., "expect": [ID, ...]} a line.

    An empty "expect" means that no bug should be claimed. The misses are listed before the figures.
    """
    cases = read_cases(file)
    with open_library() as library:
        service = QuestionService(library, None if no_model else configured_caller(library).adviser)
        outcomes = [judge(case, service.ask(as_question(case.text))) for case in cases]
        unknown = sorted({name for case in cases for name in case.expect if library.bugs.find(name) is None})
    if unknown:
        click.echo(clean(f"Expected, but not indexed: {', '.join(unknown)}"), err=True)
    figures = msgspec.structs.asdict(summarise(outcomes))
    if as_json:
        click.echo(json.dumps(figures))
        return
    for case, outcome in zip(cases, outcomes, strict=True):
        if outcome.wrong or (outcome.is_known and not outcome.answered):
            click.echo(clean(_miss(case, outcome)))
    for name, value in figures.items():
        click.echo(f"{name:<9} {'-' if value is None else value}")


def _miss(case: Case, outcome: Outcome) -> str:
    got = f"{outcome.verdict} {outcome.leader}".strip()
    wanted = " or ".join(case.expect) or "no claim"
    return f"{'WRONG ' if outcome.wrong else 'missed'} {case.id}: {got}, wanted {wanted}"
