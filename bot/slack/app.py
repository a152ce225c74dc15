"""The Bolt app: the listener for each request. A test compares `manifest.yaml` with these tables."""

import logging
import re
from collections.abc import Callable

from slack_bolt import Ack, App
from slack_bolt.authorization import AuthorizeResult

from bot.render.slack.blocks import Block
from bot.slack.client import setting
from bot.slack.content import Payload
from bot.slack.context import Bot
from bot.slack.interactions import Durable, Request
from bot.slack.listeners import buttons, command, confirming, events, saving
from bot.slack.views.buttons import Action
from bot.slack.views.form import FORM
from bot.state.interactions import Interactions
from knowledge.library import Library

log = logging.getLogger(__name__)

# What a listener returns goes into its acknowledgement.
Listener = Callable[[Bot, Payload], Block | None]

EVENTS: dict[str, Listener] = {
    "message": events.record_message,
    "app_mention": events.record_message,
    "app_home_opened": events.show_home,
}
COMMANDS: dict[str, Listener] = {"/bug": Durable(command.run_command)}
SHORTCUTS: dict[str, Listener] = {
    "look_up_known_bug": Durable(command.look_up),
    "save_known_issue": saving.open_form,
}
ACTIONS: dict[str, Listener] = {
    Action.DETAILS: buttons.show_details,
    Action.WRONG_BUG: buttons.retract,
    Action.RESTORE: buttons.restore,
    Action.CONFIRM: confirming.confirm,
    Action.UNCONFIRM: confirming.unconfirm,
    Action.MUTE: confirming.mute,
    Action.SHARE: buttons.share,
    Action.PREVIOUS: buttons.turn_page,
    Action.NEXT: buttons.turn_page,
    Action.SAVE: saving.open_form_for_thread,
    Action.EDIT: saving.open_form_for_entry,
    Action.UNDO: Durable(saving.undo_entry),
}
VIEWS: dict[str, Listener] = {FORM: saving.submit_form}


def create_app(bot: Bot) -> App:
    """The Bolt app. Listeners run before the response, so nothing is acknowledged before it is recorded."""
    me = AuthorizeResult(
        enterprise_id=None,
        team_id=None,
        bot_user_id=bot.me.user_id,
        bot_id=bot.me.bot_id,
        bot_token=bot.client.token,
    )
    app = App(
        name="knownbug",
        logger=logging.getLogger("slack_bolt"),
        client=bot.client,
        authorize=lambda: me,
        signing_secret=setting("SLACK_SIGNING_SECRET"),
        process_before_response=True,
    )
    kinds = (
        (app.event, EVENTS),
        (app.command, COMMANDS),
        (app.shortcut, SHORTCUTS),
        (app.action, ACTIONS),
        (app.view, VIEWS),
    )
    app.error(lambda error: _report(bot, error))
    for register, listeners in kinds:
        for name, listener in listeners.items():
            register(name)(_acknowledging(bot, listener))
    # Slack keeps resending an event that nobody acknowledges, and in the end switches events off.
    app.event(re.compile(""))(lambda: None)
    return app


def _report(bot: Bot, fault: Exception) -> None:
    """Counts and logs a listener's failure. Its request is not acknowledged."""
    bot.metrics.failures.inc()
    if not bot.disk.note_failure(fault):
        log.error("cannot take a request", exc_info=fault)


def resume_interactions(bot: Bot, library: Library) -> None:
    """Answers the commands, button presses and forms that the last run acknowledged and did not finish."""
    listeners = COMMANDS | SHORTCUTS | ACTIONS
    for interaction in Interactions(library.db).left_over():
        if interaction.name == FORM:
            saving.resume_form(Request(bot, interaction))
        elif isinstance(listener := listeners.get(interaction.name), Durable):
            listener.start(Request(bot, interaction))


def _acknowledging(bot: Bot, listener: Listener) -> Callable[[Ack, Payload], None]:
    def run(ack: Ack, body: Payload) -> None:
        ack(listener(bot, body) or "")

    return run
