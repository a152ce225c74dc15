"""The fleet, and its exposure to a bug, as Slack messages."""

from collections.abc import Callable, Sequence

from bot.blockkit import blocks
from bot.blockkit.blocks import Block, Message
from bot.blockkit.mrkdwn import escape, link, shorten, trim
from bot.render.fleet import cluster_line, exposure_line, exposure_notes, undecided
from bot.slack.views.card import LIGHTS, name
from bot.slack.views.plan import item_line
from knowledge.cluster.fleet.clusters import Registration
from knowledge.cluster.fleet.exposure import summary
from knowledge.model.exposure import ClusterExposure, FleetExposure
from knowledge.text.plurals import counted

_NAMES = 600  # characters, of the clusters that share a row


def clusters_message(registrations: Sequence[Registration]) -> Message:
    """A large fleet is listed by name and version alone."""
    title = counted(len(registrations), "cluster")
    top = blocks.section(f"*{title}*")
    content = [top, *blocks.sections(f"• {escape(cluster_line(each))}" for each in registrations)]
    if not blocks.fits(content):
        brief = [escape(f"{each.cluster.name}: {each.cluster.version}") for each in registrations]
        content = _fitted(brief, lambda lines: [top, *blocks.sections(lines)], "`knownbug cluster list`")
    return blocks.message(title, content)


def exposure_message(found: FleetExposure) -> Message:
    """Clusters of which the same is to be said share a row."""
    bug, alike = found.bug, dict[str, list[ClusterExposure]]()
    for row in found.clusters:
        alike.setdefault(exposure_line(row), []).append(row)
    title = name(bug.id, bug.title, 200)
    top = blocks.section(f"*{link(bug.url, title)}*\n{escape(summary(found))}")
    bottom = [blocks.section(item_line(item)) for item in undecided(found).items[:1]]
    bottom += [blocks.context(escape("\n".join(notes)))] if (notes := exposure_notes(found)) else []
    rows = [_row(same, text) for text, same in alike.items()]
    content = _fitted(rows, lambda lines: [top, *blocks.sections(lines), *bottom], "`knownbug exposure`")
    return blocks.message(f"{title} {summary(found)}", content)


def _row(same: list[ClusterExposure], text: str) -> str:
    status = same[0].standing.status
    names = escape(shorten(", ".join(row.cluster.name for row in same), _NAMES))
    return f"{LIGHTS.get(status, ':white_circle: ')}*{names}*: {trim(escape(text), 500)}"


def _fitted(lines: list[str], build: Callable[[list[str]], list[Block]], command: str) -> list[Block]:
    """As many of the first lines as fit."""
    for count in range(len(lines), 0, -1):
        rest = [f"_And {len(lines) - count:,} more: {command} lists them all._"] * (count < len(lines))
        if blocks.fits(content := build([*lines[:count], *rest])):
            return content
    return build([])
