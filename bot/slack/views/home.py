"""The help, the status and the worklist, and the App Home tab that shows the first two."""

from bot.blockkit import blocks
from bot.blockkit.blocks import Block, Message
from bot.blockkit.mrkdwn import code_block, escape, link, message_url
from bot.jobs.status import JobStatus
from bot.render.fitting import shorten
from bot.slack.commands.digests import HELP as DIGEST_HELP
from bot.slack.commands.fleet import HELP as FLEET_HELP
from bot.slack.views.buttons import Action
from bot.state.unanswered import UnknownError
from knowledge.library import Stats

_INTRODUCTION = (
    "Paste an error or a log file (not a screenshot) in a channel that I am in. If it is a known bug, "
    "I reply in the thread, where you can ask for its workaround, cause or erratum. If I am unsure, only you "
    "see my guess. Several faults, or a small must-gather, get a finding each. "
    "Mention me, or message me, and I always answer."
)
_HELP = {
    "Ask (only you see the answer)": (
        ("<error or keywords>", "look it up"),
        ("4.9.31 openstack", "known bugs of a version"),
        ("4.15.20 -> 4.15.28", "what an update fixes and risks"),
        ("BZ#2102383", "one bug, or an erratum such as RHSA-2022:7399"),
    ),
    "Clusters": FLEET_HELP,
    "This channel": (
        ("mode auto|mention|off", "when I speak here"),
        ("version 4.16.3", "the version to assume, or a cluster's name; `none` clears it"),
        ("guides on|off", "whether I answer everyday faults too"),
        ("suggestions on|off", "my private guesses for you; add `here` for the whole channel"),
        *DIGEST_HELP,
    ),
    "Teach me": (
        ("unanswered", "frequent errors that I do not know"),
        ("status", "what is indexed, and how current it is"),
    ),
}
_SHORTCUTS = "In any message's ⋮ menu: *Look up known bug* and *Save as known issue*."


def help_message() -> Message:
    topics = (
        "\n".join([f"*{topic}*", *(escape(f"`/bug {usage}`  {meaning}") for usage, meaning in rows)])
        for topic, rows in _HELP.items()
    )
    parts = [blocks.section(_INTRODUCTION), *map(blocks.section, topics), blocks.context(_SHORTCUTS)]
    return blocks.message("How to use /bug", parts)


def status_message(stats: Stats, jobs: list[JobStatus], disk_problem: str) -> Message:
    size = (
        f"{stats.bugs:,} bugs from {stats.reports:,} reports, "
        f"{stats.releases:,} releases and {stats.advisories:,} advisories."
    )
    lines = (
        f"{':warning:' if job.failing or not job.current else '•'} {escape(shorten(job.summary, 400))}"
        for job in jobs
    )
    disk = [f":warning: *Messages are waiting:* {escape(disk_problem)}."] if disk_problem else []
    return blocks.message(
        f"Indexed: {size}", blocks.sections([*disk, f"*Indexed:* {size}", "*Jobs*", *lines])
    )


def home_view(status: Message | None) -> Block:
    below = [blocks.DIVIDER, *status["blocks"]] if status else []
    return {"type": "home", "blocks": [*help_message()["blocks"], *below]}


def unanswered_message(errors: list[UnknownError], workspace_url: str) -> Message:
    if not errors:
        return blocks.notice("No unrecognised errors from public channels.")
    heading = "The most frequent errors that I do not know"
    rows = [_unrecognised(error, workspace_url) for error in errors]
    return blocks.message(heading, [blocks.section(f"*{heading}*"), *rows])


def _unrecognised(error: UnknownError, workspace_url: str) -> Block:
    permalink = message_url(workspace_url, error.channel, error.ts)
    times = "Once" if error.times == 1 else f"{error.times} times"
    text = f"*{times}*, {link(permalink, 'last')} in <#{error.channel}>\n"
    text += code_block(shorten(error.symptom, 200))
    return blocks.section(text, blocks.button("Save", Action.SAVE, f"{error.channel} {error.ts}"))
