"""What Slack refuses, written from its documentation and independently of the code that builds blocks."""

import json
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]


class RefusalError(Exception):
    """Its first argument is Slack's error code."""


def check_message(message: Json, text_limit: int = 40_000) -> None:
    blocks = message.get("blocks") or []
    _require(bool(message.get("text") or blocks), "no text or blocks", "no_text")
    _require(len(message.get("text") or "") <= text_limit, "text", "msg_too_long")
    _check_blocks(blocks, 50)
    _require(len(shown(message)) <= 11_000, "total", "msg_blocks_too_long")


def check_view(view: Json) -> None:
    _check_blocks(view["blocks"], 100)
    _require(len(json.dumps(view)) <= 250_000, "view size")
    _require(len(view.get("private_metadata", "")) <= 3000, "private_metadata")
    if view["type"] == "modal":
        _require("title" in view, "no title")
        _require(
            "submit" in view or all(b["type"] != "input" for b in view["blocks"]), "input without submit"
        )
        for name in view.keys() & {"title", "submit", "close"}:
            _check_text(view[name], 24, plain=True)


def shown(message: Json) -> str:
    """Every text of a message's or a view's blocks, a line each."""
    return "\n".join(
        part["text"] for part in parts(message.get("blocks")) if isinstance(part.get("text"), str)
    )


def parts(tree: object) -> Iterator[Json]:
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from parts(child)


def _check_blocks(blocks: list[Json], limit: int) -> None:
    _require(len(blocks) <= limit, "too many blocks")
    _check_ids([block["block_id"] for block in blocks if "block_id" in block])
    for block in blocks:
        _check_ids([part["action_id"] for part in parts(block) if "action_id" in part])
        _check_block(block)
        for button in (part for part in parts(block) if part.get("type") == "button"):
            _check_text(button["text"], 75, plain=True)
            _require(0 < len(button.get("value", "-")) <= 2000, "button value")


def _check_block(block: Json) -> None:
    match block["type"]:
        case "section":
            _check_text(block["text"], 3000)
        case "header":
            _check_text(block["text"], 150, plain=True)
        case "context":
            _require(0 < len(block["elements"]) <= 10, "context elements")
            for element in block["elements"]:
                _check_text(element, 3000)
        case "actions":
            _require(0 < len(block["elements"]) <= 25, "action elements")
        case "input":
            _check_text(block["label"], 2000, plain=True)
            limit = block["element"].get("max_length", 3000)
            _require(0 < len(block["element"].get("initial_value", "-")) <= limit <= 3000, "initial_value")
        case other:
            _require(other == "divider", f"block type {other}")


def _check_text(text: Json, limit: int, plain: bool = False) -> None:
    _require(0 < len(text["text"]) <= limit, f"text of {len(text['text'])} characters")
    _require(text["type"] == "plain_text" or (text["type"] == "mrkdwn" and not plain), "text type")


def _check_ids(ids: list[str]) -> None:
    _require(len(set(ids)) == len(ids) and all(len(name) <= 255 for name in ids), "ids")


def _require(condition: bool, what: str, code: str = "invalid_blocks") -> None:
    if not condition:
        raise RefusalError(code, what)
