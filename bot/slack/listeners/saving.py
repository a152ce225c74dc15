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
from bot.slack.client import CALL_FAULTS, error_code
from bot.slack.content import Payload, files_of, text_of
from bot.slack.context import Bot
from bot.slack.files import download_files
from bot.slack.interactions import Request, read_interaction
from bot.slack.views import form
from bot.state.interactions import Interactions
from bot.state.unanswered import Unanswered
from knowledge.ask.service import QuestionService
from knowledge.database.connection import writing
from knowledge.database.sql import to_json
from knowledge.library import Draft, Library
from knowledge.logs.paste import error_lines
from knowledge.model.answer import Verdict
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Stored
from knowledge.text.ids import bug_url, find_bug_ids
from knowledge.text.redact import redact
from knowledge.versions.spelling import cluster_version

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
    """Opens the form for a message. A trigger lasts three seconds, so files are read once it is open."""
    request, message = Request(bot, read_interaction(body)), body["message"]

    def show(library: Library) -> None:
        if files_of(message):
            _fill(request, library, _open(request, body, _waiting()), message)
        else:
            _open(request, body, _form(request, _draft_from(text_of(message))))

    request.later(show, bot.readers)


def open_form_for_unanswered(bot: Bot, body: Payload) -> None:
    """Opens the form for an unanswered error: with the message from Slack, or else the stored line."""
    request = Request(bot, read_interaction(body))
    channel, ts = request.interaction.text.split()

    def show(library: Library) -> None:
        view_id = _open(request, body, _waiting())
        try:
            posts: list[Payload] = bot.client.conversations_replies(channel=channel, ts=ts).get(
                "messages", []
            )
        except CALL_FAULTS as fault:
            log.warning("cannot read a paste again error=%r", error_code(fault))
            posts = []
        stored = {"text": Unanswered(library.db).symptom(channel, ts)}
        _fill(request, library, view_id, next((post for post in posts if post["ts"] == ts), stored))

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


def _fill(request: Request, library: Library, view_id: str, message: Payload) -> None:
    downloads, _ = download_files(request.bot.client, files_of(message))
    view = _form(request, _draft_from(QuestionService(library).read(text_of(message), downloads).text))
    request.bot.client.views_update(view_id=view_id, view=view)


def _form(request: Request, draft: Draft, key: str = "") -> Block:
    state = _FormState(request.channel, request.interaction.response_url, request.interaction.thread_ts, key)
    return form.form_view(draft, msgspec.json.encode(state).decode(), is_new=not key)


def _waiting() -> Block:
    return form.plain_view([blocks.section("Reading the message…")])


def _draft_from(pasted: str) -> Draft:
    text = redact(pasted).strip()
    lines = error_lines(text) or text.splitlines()
    version = cluster_version(text)
    return Draft(
        title=shorten(lines[0], 120) if lines else "",
        error_lines=tuple(lines),
        versions=(str(version),) if version else (),
        url=next(filter(None, map(bug_url, find_bug_ids(text))), ""),
    )
