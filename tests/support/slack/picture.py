"""Draws real blocks roughly as Slack does, to judge a reply by eye. Needs Chromium on PATH.

python -m tests.support.slack.picture docs/reply.png < paste.txt
"""

import os
import re
import subprocess
import sys
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.settings import open_library
from bot.slack.answers import for_readers
from bot.slack.views.answer import PAGE, answer_message, button_state
from knowledge.ask.service import QuestionService
from tests.support.slack.limits import Json

_STYLE = """
body { font: 15px/1.47 Lato, sans-serif; color: #1d1c1d; margin: 12px 16px; overflow-wrap: anywhere }
.from { font-weight: 900 } .from span { font: 700 10px Lato; color: #616061; background: #eee; padding: 1px 3px }
.section, .context, .actions { margin: 8px 0; white-space: pre-wrap }
.context { font-size: 13px; color: #616061 }
a { color: #1264a3 } hr { border: 0; border-top: 1px solid #ddd }
code, pre { font: 12px/1.5 monospace; background: #f6f6f6; border: 1px solid #ddd; border-radius: 4px }
code { color: #c01343; padding: 1px 3px } pre { margin: 4px 0; padding: 8px; white-space: pre-wrap }
button { font: 700 13px Lato; background: #fff; border: 1px solid #bbb; border-radius: 4px;
         padding: 5px 12px; margin-right: 8px }
"""
_EMOJI = {
    "red_circle": "🔴",
    "large_orange_circle": "🟠",
    "large_green_circle": "🟢",
    "white_circle": "⚪",
    "warning": "⚠️",
}
_TOKEN = re.compile(
    r"\n?```(?P<pre>.+?)```\n?|`(?P<code>[^`\n]+)`|<(?:[^|>]+\|)?(?P<a>[^>]+)>"
    r"|(?<!\w)\*(?P<b>[^*\n]+)\*(?!\w)|(?<!\w)_(?P<i>[^\n]+?)_(?!\w)|:(?P<emoji>[a-z_]+):",
    re.DOTALL,
)


def draw(message: Json, picture: Path, width: int = 640, height: int = 620) -> None:
    body = "".join(map(_block, message["blocks"]))
    page = f'<meta charset="utf-8"><style>{_STYLE}</style><div class="from">knownbug <span>APP</span></div>{body}'
    with TemporaryDirectory() as folder:
        (source := Path(folder, "page.html")).write_text(page)
        offline = [
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
        ]
        options = [
            "--headless",
            "--disable-gpu",
            "--no-first-run",
            "--hide-scrollbars",
            f"--user-data-dir={folder}",
        ]
        size = [f"--window-size={width},{height}", "--force-device-scale-factor=1.5"]
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        command = [
            "chromium",
            *options,
            *offline,
            *size,
            *as_root,
            f"--screenshot={picture}",
            source.as_uri(),
        ]
        subprocess.run(command, check=True, capture_output=True)


def _block(block: Json) -> str:
    if block["type"] == "divider":
        return "<hr>"
    parts = [block.get("text"), block.get("accessory"), *block.get("elements", [])]
    return f'<div class="{block["type"]}">{"".join(map(_element, filter(None, parts)))}</div>'


def _element(element: Json) -> str:
    if element["type"] == "button":
        return f"<button>{escape(element['text']['text'])}</button>"
    return _TOKEN.sub(_tag, element["text"])


def _tag(token: re.Match[str]) -> str:
    name = str(token.lastgroup)
    if name == "emoji":
        return _EMOJI.get(token[name], token[0])
    return f"<{name}>{_TOKEN.sub(_tag, token[name]) if name in ('b', 'i') else token[name]}</{name}>"


if __name__ == "__main__":
    question = sys.stdin.read()
    with open_library() as library:
        answer = for_readers(QuestionService(library).ask(question, limit=PAGE))
    draw(dict(answer_message(answer, button_state(answer, "", question))), Path(sys.argv[1]))
