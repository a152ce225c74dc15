"""`knownbug scan`."""

import json
from pathlib import Path

import click

from bot.cli.options import version_option
from bot.cli.printing import print_document
from bot.cli.progress import progress_bar
from bot.render.contract import scan_json
from bot.render.document import Length
from bot.render.findings import findings_document, skipped_line
from bot.render.terminal import clean
from bot.settings import open_library
from knowledge.cluster.scanner import scan_paths
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError
from knowledge.model.findings import ScanReport, Severity
from knowledge.parallel import collect_garbage_seldom
from knowledge.versions.version import Version


@click.command("scan")
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(exists=True, allow_dash=True), metavar="PATH..."
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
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
@version_option
def scan_command(
    paths: tuple[str, ...],
    as_json: bool,
    html: Path | None,
    full: bool,
    fail_on: str | None,
    version: Version | None,
) -> None:
    """Report every fault in a dump of a cluster, worst first.

    PATH is a file, a folder or an archive, or - for standard input: a must-gather, the output of
    `oc adm inspect` or `oc get`, an Insights archive, alerts as JSON, or logs. --version is for input
    that does not state one. Nothing is stored, and Secrets are not read.
    """
    if html and not html.absolute().parent.is_dir():
        raise click.BadParameter(f"the folder {html.parent} does not exist.", param_hint="--html")
    collect_garbage_seldom()
    with open_library() as library, progress_bar("Scanning") as progress:
        report = scan_paths(library, paths, Cluster(version=str(version or "")), progress)
    damage = [clean(skipped_line(one)) for one in report.skipped if one.damaged]
    if not report.files and not report.findings:
        raise KnownbugError("\n".join(damage) or "The input holds no resources, alerts or logs to scan.")
    _print(report, as_json, full)
    if as_json and damage:
        click.echo("\n".join(damage), err=True)
    if html:
        from bot.render.html import page

        html.write_text(page(findings_document(report, Length.FULL)), encoding="utf-8")
    if fail_on and (damage or report.reaches(Severity(fail_on))):
        raise SystemExit(1)


def _print(report: ScanReport, as_json: bool, full: bool) -> None:
    if as_json:
        click.echo(json.dumps(scan_json(report), indent=2))
    else:
        print_document(findings_document(report, Length.FULL if full else Length.NORMAL))
