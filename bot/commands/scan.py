"""`knownbug scan`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from bot.commands.command import Caller, Output, Role, command, version_option
from bot.commands.terminal import print_document, print_output
from bot.progress import progress_bar
from bot.render.contract import scan_json
from bot.render.document import Length
from bot.render.findings import findings_document, skipped_line
from bot.render.freshness import data_notes
from bot.render.terminal import clean
from bot.settings import open_library
from knowledge.cluster.scan.accepted import read_patterns, with_accepted
from knowledge.model.answer import Findings
from knowledge.model.errors import KnownbugError
from knowledge.model.findings import Severity
from knowledge.parallel import collect_garbage_seldom
from knowledge.versions.version import Version


@click.command()
@click.option(
    "--html",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    metavar="FILE",
    help="Also write the report as one self-contained web page.",
)
@click.option("--full", is_flag=True, help="Print every finding, with its evidence and what to do.")
@click.option(
    "--fail-on",
    type=click.Choice([severity.value for severity in Severity], case_sensitive=False),
    help="Exit with 1 if a finding is this severe or worse, or if some input could not be read.",
)
def _scan_in_terminal(
    as_json: bool, html: Path | None, full: bool, fail_on: str | None, **arguments: Any
) -> None:
    if html and not html.absolute().parent.is_dir():
        raise click.BadParameter(f"the folder {html.parent} does not exist.", param_hint="--html")
    collect_garbage_seldom()
    with open_library() as library:
        with progress_bar("Scanning") as progress:
            output = scan.run(Caller(library, progress=progress), **arguments)
        assert isinstance(output.content, Findings)
        report, notes = output.content.report, data_notes(output.content)
        if as_json:
            print_output(output, library, as_json=True)
        else:
            print_document(findings_document(report, Length.FULL if full else Length.NORMAL, notes=notes))
    if html:
        from bot.render.html import page  # which loads Jinja

        html.write_text(page(findings_document(report, Length.FULL, notes=notes)), encoding="utf-8")
    if fail_on and (output.warnings or report.reaches(Severity(fail_on))):
        raise SystemExit(1)


@command("scan", Role.OPERATOR, read_only=True, has_json=True, terminal=_scan_in_terminal)
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(exists=True, allow_dash=True), metavar="PATH..."
)
@version_option
@click.option(
    "--accept",
    type=click.Path(exists=True, dir_okay=False),
    metavar="FILE",
    help="A list of objects and bugs whose findings do not count for --fail-on.",
)
def scan(
    caller: Caller, paths: Sequence[str], version: Version | None = None, accept: str | None = None
) -> Output:
    """Report every fault in a dump of a cluster, root causes first.

    PATH is a file, a folder or an archive, or - for standard input: a must-gather, the output of
    `oc adm inspect`, `oc get` or `oc describe`, an Insights archive, alerts as JSON, logs or a screenshot.
    --version is for input that does not state one. Nothing is stored, and Secrets are not read.
    """
    answer = caller.questions.scan(paths, version, caller.progress)
    if accept:
        patterns = read_patterns(Path(accept).read_text(encoding="utf-8-sig", errors="replace"))
        answer = replace(answer, report=with_accepted(answer.report, patterns))
    report = answer.report
    damage = tuple(clean(skipped_line(one)) for one in report.skipped if one.damaged)
    if not report.files and not report.findings:
        raise KnownbugError("\n".join(damage) or "The input holds no resources, alerts or logs to scan.")
    return Output(answer, scan_json(report), warnings=damage)
