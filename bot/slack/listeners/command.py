"""`/bug`, and the message shortcut "Look up known bug"."""

import time

from bot.commands.command import ChatCaller
from bot.commands.slash import did_you_mean, run_slash
from bot.render.document import Document, Length, notice
from bot.render.slack import message
from bot.render.slack.blocks import Message
from bot.slack.interactions import Request
from bot.slack.views.answer import PAGE
from bot.slack.views.notices import secret_warning
from knowledge.library import Library


def run_command(request: Request, library: Library) -> Message:
    caller = _caller(request, library)
    output = run_slash(caller, request.interaction.text)
    if output is None:
        reply = _search(request, library, caller)
    elif isinstance(output.content, Document):
        reply = message(output.content)
    else:
        reply = request.private_answer(library, output.content, output.question)
    request.bot.metrics.latency.observe(time.time() - request.interaction.received)
    return reply


def look_up(request: Request, library: Library) -> Message:
    shortcut, answerer = request.interaction, request.answerer(library)
    answer = answerer.ask(answerer.read(shortcut.text, shortcut.files), is_addressed=True)
    return request.private_answer(library, answer, shortcut.text, shortcut.message_thread)


def _search(request: Request, library: Library, caller: ChatCaller) -> Message:
    """Answers the text as a question. A possible typo for a command is pointed out, above any results."""
    text, secrets = request.interaction.text, request.interaction.secrets
    answerer = request.answerer(library)
    answer = answerer.ask(answerer.read(text), is_addressed=True)
    if secrets:
        return request.private_answer(
            library, answer, text, lead=secret_warning(secrets, posted=False)["text"]
        )
    meant = did_you_mean(caller, text)
    if meant and not answer.results:
        return message(notice(meant))
    return request.private_answer(library, answer, text, lead=meant)


def _caller(request: Request, library: Library) -> ChatCaller:
    bot, audience = request.bot, request.audience
    return ChatCaller(
        audience.knowledge(library),
        page_size=PAGE,
        length=Length.BRIEF,
        user=request.user,
        channel=request.channel,
        audience=audience,
        config=bot.config,
        workspace_url=bot.me.url,
        disk_problem=bot.disk.problem,
        time_zone=bot.directory.time_zone,
        why_cannot_post=bot.directory.why_cannot_post,
    )
