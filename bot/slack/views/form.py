"""The "Save as known issue" form: how it is shown, how it is read, and what follows it."""

import re

from bot.render.document import Button, Buttons, Document, Note, Paragraph, Part
from bot.render.slack import blocks, message
from bot.render.slack.blocks import Block, Message
from bot.slack.content import Payload
from bot.slack.views.buttons import Action
from knowledge.library import Draft, Edit
from knowledge.versions.version import openshift_version

FORM = "known_issue_form"

_LONGEST_VALUE = 3000
_STEP = re.compile(r"[^\n]+(?:\n```[^\n]*\n.*?\n```)?", re.DOTALL)  # a line, with the code block under it
_VISIBILITY = "The whole team will see what you save, with your name. Take out anything private."


def form_view(draft: Draft, state: str, *, is_new: bool) -> Block:
    """The form, filled with the draft. `state` comes back with the submission."""
    attach = _input(
        "bug", "Or attach to a known bug", "", hint="Its id or link. Only the error lines are saved."
    )
    inputs = [
        _input("title", "Title", draft.title),
        _input(
            "errors", "Error lines", "\n".join(draft.error_lines), "What a later paste will hold.", tall=True
        ),
        _input("cause", "Cause", draft.cause, tall=True),
        _input(
            "steps",
            "What to do",
            "\n".join(draft.steps),
            "One step a line; commands in `backticks`.",
            tall=True,
        ),
        _input("versions", "Seen on", ", ".join(draft.versions), "Such as 4.16.3, 4.17"),
        _input("fixed_in", "Fixed in", ", ".join(draft.fixed_in)),
        _input("url", "Link", draft.url),
        *([blocks.DIVIDER, attach] if is_new else []),
    ]
    view = plain_view([blocks.context(_VISIBILITY), *inputs])
    return view | {"callback_id": FORM, "private_metadata": state, "submit": blocks.label("Save", 24)}


def plain_view(content: list[Block]) -> Block:
    return {"type": "modal", "title": blocks.label("Known issue", 24), "blocks": content}


def read_form(view: Payload) -> tuple[Draft, str]:
    """The entry, and the bug to attach it to, if one is named."""
    values = view["state"]["values"]

    def value(name: str) -> str:
        return str(values.get(name, {}).get(name, {}).get("value") or "").strip()

    draft = Draft(
        title=value("title"),
        error_lines=tuple(value("errors").splitlines()),
        cause=value("cause"),
        steps=tuple(_STEP.findall(value("steps"))),
        versions=tuple(value("versions").replace(",", " ").split()),
        fixed_in=tuple(value("fixed_in").replace(",", " ").split()),
        url=value("url"),
    )
    return draft, value("bug")


def field_at_fault(draft: Draft, bug: str) -> str:
    """Where to show the reason that a submission was refused."""
    if bug or not draft.title:
        return "bug" if bug else "title"
    lists = {"versions": draft.versions, "fixed_in": draft.fixed_in}
    return next((name for name, typed in lists.items() if not all(map(openshift_version, typed))), "url")


def entry_controls(key: str, draft: Draft, history: list[Edit]) -> list[Part]:
    """Who saved an entry, with its buttons. Error lines attached to a bug can only be taken back."""
    people = ", ".join(dict.fromkeys(edit.user for edit in history if not edit.undone_by)) or "the team"
    about = f"Saved by {people}." if draft.title else f"{people} attached error lines to this bug."
    edit = [Button("Edit", Action.EDIT, key)] if draft.title else []
    return [Note(about), Buttons((*edit, Button("Undo", Action.UNDO, key)))]


def saved_message(bug_id: str, is_recognised: bool, controls: list[Part]) -> Message:
    outcome = (
        "I will answer the next such paste."
        if is_recognised
        else "Its error lines do not single it out, so I will not answer unasked. Add a more specific one."
    )
    text = f"Saved: `/bug {bug_id}` shows it. {outcome}"
    return message(Document(text, (Paragraph(text), *controls)))


def _input(name: str, label: str, value: str, hint: str = "", *, tall: bool = False) -> Block:
    element: Block = {"type": "plain_text_input", "action_id": name, "multiline": tall}
    if value:
        element["initial_value"] = value[:_LONGEST_VALUE]
    block: Block = {"type": "input", "block_id": name, "label": blocks.label(label, 100), "element": element}
    return block | {"optional": True} | ({"hint": blocks.label(hint, 200)} if hint else {})
