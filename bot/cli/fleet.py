"""`knownbug cluster`, `knownbug exposure` and `knownbug plan`."""

import json

import click

from bot.cli.printing import echo, print_answer, print_document
from bot.render.contract import cluster_json, exposure_json, plan_json
from bot.render.fleet import cluster_line, exposure_document
from bot.render.terminal import clean
from bot.settings import open_library
from bot.state.cluster_references import removal_note
from knowledge.ask.handlers.update import plan_answer
from knowledge.ask.service import QuestionService
from knowledge.cluster.fleet.clusters import Fleet, Registration
from knowledge.cluster.fleet.exposure import exposure
from knowledge.cluster.fleet.spelling import parse_version, with_traits
from knowledge.model.errors import KnownbugError
from knowledge.text.redact import redact

_NO_CLUSTERS = "No cluster is registered. Add one with `knownbug cluster add NAME --version 4.16.3`."
_BUGS_SHOWN = 15

_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_platform_option = click.option(
    "--platform", default="", metavar="P", help="The cluster's platform, such as aws, vsphere or none."
)
_network_option = click.option(
    "--network", default="", metavar="N", help="Its network plugin, such as OVNKubernetes or OpenShiftSDN."
)
_channel_option = click.option(
    "--channel", default="", metavar="C", help="Its update channel, such as eus-4.16, or a tier such as fast."
)


@click.group("cluster")
def cluster_command() -> None:
    """Register the team's clusters."""


@cluster_command.command("add")
@click.argument("name")
@click.option("--version", default="", metavar="V", help="Its version, such as 4.16.3.")
@_platform_option
@_network_option
@_channel_option
@click.option(
    "--from", "paths", multiple=True, metavar="PATH", help="Anything that `scan` reads. May be given again."
)
@click.option("--prometheus", metavar="URL", help="The base of /api/v1/query, from which to keep it current.")
@click.option("--token-env", metavar="VAR", help="The variable that holds the token for that Prometheus.")
@_json_option
def add(
    name: str,
    version: str,
    platform: str,
    network: str,
    channel: str,
    paths: tuple[str, ...],
    prometheus: str | None,
    token_env: str | None,
    as_json: bool,
) -> None:
    """Add a cluster, or change what is known of one."""
    from knowledge.cluster.fleet.registering import ClusterChange, register  # which loads the scanner

    with open_library() as library:
        verb = "Changed" if Fleet(library).get(name) else "Added"
        registration = register(
            library, name, ClusterChange(version, platform, network, paths, prometheus, token_env, channel)
        )
    _print_clusters([registration], as_json, f"{verb} ")


@cluster_command.command("list")
@_json_option
def list_clusters(as_json: bool) -> None:
    """List the registered clusters."""
    with open_library() as library:
        _print_clusters(Fleet(library).registrations(), as_json)


@cluster_command.command("remove")
@click.argument("name")
@_json_option
def remove(name: str, as_json: bool) -> None:
    """Forget a cluster."""
    with open_library() as library:
        fleet = Fleet(library)
        removed = fleet.remove(name).name
        left = [cluster_json(registration) for registration in fleet.registrations()]
        said = f"Removed {removed}. {removal_note(library.db, removed)}".strip()
    click.echo(json.dumps({"removed": removed, "clusters": left}, indent=2) if as_json else said)


@click.command("exposure")
@click.argument("bug_id", metavar="ID")
@_json_option
def exposure_command(bug_id: str, as_json: bool) -> None:
    """Show where each cluster stands with a bug, an update risk or a CVE."""
    with open_library() as library:
        result = QuestionService(library).show(bug_id)
        if result is None:
            raise KnownbugError(
                f"No bug called {clean(redact(bug_id))!r} is indexed. To search, use `knownbug ask`."
            )
        found = exposure(library, result.bug)
    if as_json:
        click.echo(json.dumps(exposure_json(found), indent=2))
    elif found.clusters:
        print_document(exposure_document(found))
    else:
        echo(_NO_CLUSTERS)


@click.command("plan")
@click.argument("start", metavar="FROM")
@click.argument("target", metavar="[TO]", required=False)
@_platform_option
@_network_option
@_channel_option
@_json_option
def plan_command(
    start: str, target: str | None, platform: str, network: str, channel: str, as_json: bool
) -> None:
    """Tell whether an update is safe, and how to go about it.

    FROM is a version or a cluster's name. TO is a version or a stream; without it, the best release of the
    same stream is taken. The exit status is 0 whatever the verdict.
    """
    with open_library() as library:
        cluster = with_traits(Fleet(library).resolve(start), platform, network, channel)
        answer = plan_answer(library, cluster, parse_version(target) if target else None, _BUGS_SHOWN)
        if as_json:
            click.echo(json.dumps(plan_json(answer.plan), indent=2))
        else:
            print_answer(answer, library, how_to_page="--json lists them all.")


def _print_clusters(registrations: list[Registration], as_json: bool, lead: str = "") -> None:
    if as_json:
        rows = [
            cluster_json(each) | {"prometheus": each.prometheus or None, "token_env": each.token_env or None}
            for each in registrations
        ]
        click.echo(json.dumps({"clusters": rows}, indent=2))
    else:
        echo(clean("\n".join(lead + cluster_line(each) for each in registrations)) or _NO_CLUSTERS)
    for each in registrations:
        if each.fault:
            click.echo(clean(f"{each.cluster.name}: {each.fault}"), err=True)
