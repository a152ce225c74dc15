"""Saving, editing and undoing team knowledge."""

import logging
import time
from collections.abc import Iterable
from concurrent.futures import wait
from dataclasses import replace

import msgspec
from msgspec import structs

from bot.render.document import Part
from bot.render.fitting import shorten
from bot.render.slack import blocks, notice_message
from bot.render.slack.blocks import Block, Message
from bot.slack.content import Payload
from bot.slack.context import Bot
from bot.slack.interactions import Request, read_interaction
from bot.slack.threads import Post, post_of, read_thread
from bot.slack.views import form
from bot.state.interactions import Interactions
from bot.state.unanswered import Unanswered
from knowledge.ask.service import QuestionService
from knowledge.ask.thread import draft_entry
from knowledge.database.connection import writing
from knowledge.database.sql import to_json
from knowledge.library import Draft, Library
from knowledge.model.answer import Verdict
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Stored
from knowledge.text.redact import redact

log = logging.getLogger(__name__)

_SUBMISSION_SECONDS = 2  # of Slack's three
_MOST_CONTROLS = 3
_NOT_RECORDED = "Not saved yet: my database is busy or full. Press Save again in a moment."


class _FormState(Stored, frozen=True):
    """What a form must carry, since its submission does not tell where it was opened."""

    channel: str
    response_url: str
    thread_ts: str | None
    key: str = ""  # of the entry that is being edited


class _Submission(Stored, frozen=True):
    key: str  # of the entry that is being edited
    draft: Draft
    bug_name: str  # to attach the error lines to


def open_form(bot: Bot, body: Payload) -> None:
    """Opens the form for a message. A trigger lasts three seconds, so the rest is read once it is open."""
    request, message = Request(bot, read_interaction(body)), body["message"]
    post = post_of(bot, message)

    def show(library: Library) -> None:
        if post.files or "thread_ts" in message:
            _fill(request, library, _open(request, body, _waiting()), request.channel, post)
        else:
            _open(request, body, _form(request, _titled(draft_entry([post.text]))))

    request.later(show, bot.readers)


def open_form_for_thread(bot: Bot, body: Payload) -> None:
    """Opens the form for the message that a button names. If Slack has lost it, the stored line serves."""
    request = Request(bot, read_interaction(body))
    channel, ts = request.interaction.text.split()

    def show(library: Library) -> None:
        view_id = _open(request, body, _waiting())
        stored = Post(ts, ts, "", Unanswered(library.db).symptom(channel, ts))
        _fill(request, library, view_id, channel, stored)

    request.later(show, bot.readers)


def open_form_for_entry(bot: Bot, body: Payload) -> None:
    request = Request(bot, read_interaction(body))
    key = request.interaction.text

    def show(library: Library) -> None:
        request.require_editor()
        _open(request, body, _form(request, library.team.draft(key), key))

    request.later(show, bot.readers)


def submit_form(bot: Bot, body: Payload) -> Block | None:
    """Saves a form, which closes only once it is on disk. A refusal is shown in the form itself."""
    state = msgspec.json.decode(body["view"]["private_metadata"], type=_FormState)
    draft, bug_name = form.read_form(body["view"])
    submission = _Submission(state.key, _redacted(draft), redact(bug_name))
    interaction = structs.replace(
        read_interaction(body),
        channel=state.channel,
        response_url=state.response_url,
        thread_ts=state.thread_ts,
        text=to_json(submission),
        never_expires=True,
    )
    request = Request(bot, interaction)
    if not request.record():
        request.forget()  # it may yet be written
        return {"response_action": "errors", "errors": {"title": _NOT_RECORDED}}
    saving = bot.handlers.submit(lambda library: _save(request, library, submission))
    left = interaction.received + _SUBMISSION_SECONDS - time.time()
    if wait([saving], left).done and isinstance(fault := saving.exception(), KnownbugError):
        return {"response_action": "errors", "errors": {form.field_at_fault(draft, bug_name): str(fault)}}
    request.later(lambda library: _confirm(library, saving.result(), submission.draft))
    return None


def resume_form(request: Request) -> None:
    """Saves a form that the last run acknowledged."""
    submission = msgspec.json.decode(request.interaction.text, type=_Submission)
    request.later(lambda library: _confirm(library, _save(request, library, submission), submission.draft))


def undo_entry(request: Request, library: Library) -> None:
    request.require_editor()
    press = request.interaction
    key = press.text
    with writing(library.db):
        library.team.undo(key, press.user_name)
        Interactions(library.db).remove(press)  # run again after a crash, it would undo a second edit
    log.info("undone entry=%s user=%s", key, request.user)
    remains = library.bugs.by_key(key) is not None
    request.replace(
        notice_message("Undone: the entry is as it was before." if remains else "Undone: it is removed.")
    )


def controls_for(library: Library, keys: Iterable[str]) -> list[Part]:
    """Who saved the team's reports among these, with the buttons to change them."""
    saved = [key for key in keys if library.team.has(key)][:_MOST_CONTROLS]
    team = library.team
    return [block for key in saved for block in form.entry_controls(key, team.draft(key), team.history(key))]


def _save(request: Request, library: Library, submission: _Submission) -> str:
    """Saves an entry and returns its key. The record goes in the same transaction, so this happens once."""
    try:
        request.require_editor()
        with writing(library.db):
            key = _store(library, submission, request.interaction.user_name)
            Interactions(library.db).remove(request.interaction)
    except KnownbugError:
        request.forget()
        raise
    log.info("saved entry=%s user=%s", key, request.user)
    return key


def _store(library: Library, submission: _Submission, author: str) -> str:
    if submission.key:
        library.team.edit(submission.key, submission.draft, author)
        return submission.key
    if not submission.bug_name:
        return library.team.save(submission.draft, author)
    if known := QuestionService(library).show(submission.bug_name):
        return library.team.attach(known.bug, submission.draft.error_lines, author)
    raise KnownbugError("No bug with that id is indexed. Leave this empty to save a new one.")


def _redacted(draft: Draft) -> Draft:
    return replace(
        draft,
        title=redact(draft.title),
        error_lines=tuple(redact("\n".join(draft.error_lines)).splitlines()),
        cause=redact(draft.cause),
        steps=tuple(map(redact, draft.steps)),
        url=redact(draft.url),
    )


def _confirm(library: Library, key: str, draft: Draft) -> Message:
    """The confirmation of a save. It tries the saved lines as a paste, so as to promise nothing false."""
    answer = QuestionService(library).ask("\n".join(draft.error_lines))
    is_recognised = answer.verdict is Verdict.MATCH and key in answer.results[0].bug.keys
    if is_recognised:
        Unanswered(library.db).forget_error(answer.signature)
    bug = library.bugs.by_key(key)
    return form.saved_message(bug.id if bug else key, is_recognised, controls_for(library, [key]))


def _open(request: Request, body: Payload, view: Block) -> str:
    """Opens a view, and returns its id."""
    request.require_editor()
    opened: Payload = request.bot.client.views_open(trigger_id=body["trigger_id"], view=view).get("view", {})
    return str(opened.get("id"))


def _fill(request: Request, library: Library, view_id: str, channel: str, chosen: Post) -> None:
    """Fills the form from a message's thread, or from the message alone if that cannot be read."""
    posts = _said_in_thread(request, channel, chosen.thread_ts) or [chosen]
    at = next((at for at, post in enumerate(posts) if post.ts == chosen.ts), 0)
    draft = draft_entry(request.answerer(library).texts_of(posts), at)
    request.bot.client.views_update(view_id=view_id, view=_form(request, _titled(draft)))


def _said_in_thread(request: Request, channel: str, ts: str) -> list[Post]:
    """What people said in a thread. Empty if Slack does not tell, or its channel is closed to the user."""
    bot, team = request.bot, request.interaction.team
    if channel != request.channel and not bot.directory.may_browse(request.user, team, channel):
        return []
    try:
        return [post for post in read_thread(bot, channel, ts) if not post.is_ours]
    except KnownbugError as fault:
        log.warning("cannot read a thread again error=%r", str(fault))
        return []


def _form(request: Request, draft: Draft, key: str = "") -> Block:
    state = _FormState(request.channel, request.interaction.response_url, request.interaction.thread_ts, key)
    return form.form_view(draft, msgspec.json.encode(state).decode(), is_new=not key)


def _waiting() -> Block:
    return form.plain_view([blocks.section("Reading the message…")])


def _titled(draft: Draft) -> Draft:
    return replace(draft, title=shorten(draft.title, 120))
