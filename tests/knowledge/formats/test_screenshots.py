import io
import json

import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli import main
from bot.render.contract import answer_json
from bot.settings import open_library
from knowledge.ask.service import QuestionService
from knowledge.formats import screenshots
from tests.support.screenshots import DARK, LIGHT, RED_ON_DARK, screenshot

QUOTA = (
    "$ oc apply -f web.yaml\n"
    'Error from server (Forbidden): pods "web-1" is forbidden: exceeded quota: team, requested: limits.cpu=1'
)


@pytest.fixture
def scan(tmp_path):
    def scan(content, *options):
        (tmp_path / "shot").write_bytes(content)
        return CliRunner().invoke(main, ["scan", str(tmp_path / "shot"), *options])

    return scan


@pytest.mark.parametrize(
    ("colours", "scale", "file_format"),
    [(DARK, 1, "PNG"), (LIGHT, 2, "PNG"), (DARK, 0.75, "JPEG"), (RED_ON_DARK, 1, "WEBP")],
    ids=["dark", "light-enlarged", "small-jpeg", "red-webp"],
)
def test_a_screenshot_is_answered_as_its_text_is(scan, colours, scale, file_format):
    report = json.loads(scan(screenshot(QUOTA, colours, scale, file_format), "--json").stdout)
    assert [finding["result"]["id"] for finding in report["findings"]] == ["guide-quota-exceeded"]


def test_the_reply_says_that_it_read_an_image_and_repeats_no_secret(scan):
    output = scan(screenshot(f"{QUOTA} password=Walnut77Harbour"), "--full").output
    assert "from an image" in output
    assert "exceeded quota" in output
    assert "Walnut" not in output


def test_the_json_of_an_answer_says_that_it_read_an_image():
    with open_library() as library:
        service = QuestionService(library)
        answer = service.ask(service.read("", [("shot.png", screenshot(QUOTA))]))
    assert answer_json(answer)["from_image"]


def blank(width, height):
    file = io.BytesIO()
    Image.new("1", (width, height), 1).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "said"),
    [(blank(6000, 4000), "20 megapixels"), (blank(80, 40), "no text"), (blank(800, 400)[:60], "damaged")],
    ids=["huge", "blank", "cut"],
)
def test_an_unreadable_image_is_refused_with_its_cause(scan, monkeypatch, content, said):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    result = scan(content)
    assert (result.exit_code, said in result.output) == (1, True)


def test_reading_has_a_time_limit(scan, monkeypatch):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    monkeypatch.setattr(screenshots, "MOST_SECONDS", 0)
    assert "crop it" in scan(screenshot(QUOTA)).output
