"""Options that several commands have."""

import click

from knowledge.versions.version import Version


def _parse_version(_context: click.Context, _option: click.Parameter, text: str | None) -> Version | None:
    version = None if text is None else Version.parse(text)
    if text is not None and version is None:
        raise click.BadParameter(f"{text!r} is not an OpenShift version, such as 4.16.3 or 4.16.")
    return version


version_option = click.option(
    "--version", metavar="V", callback=_parse_version, help="The cluster's version, such as 4.16.3."
)
