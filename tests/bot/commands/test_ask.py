import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.settings import open_library
from knowledge.ask.input import LARGEST_QUESTION
from tests.support.asking import PANIC, load

KNOWNBUG = [sys.executable, "-c", "from bot.cli import main; main()"]


@pytest.fixture
def world(monkeypatch):
    monkeypatch.setenv("KNOWNBUG_STARTER", "0")
    with open_library() as library:
        load(library)


def run(*arguments, given=None):
    return CliRunner().invoke(main, arguments, input=given, catch_exceptions=False)


@pytest.mark.usefixtures("world")
class TestWithKnowledge:
    def test_a_reply_reads_in_the_order_that_the_reader_acts(self):
        reply, _, rest = run("ask", given=f"OCP 4.14.1\n{PANIC}").stdout.partition("Matched\n")
        assert reply == (
            "BZ#9000001: Lantern controller panics on OpenStack\n"
            "https://bugzilla.redhat.com/show_bug.cgi?id=9000001\n"
            "4.14.1 is affected; fixed in 4.16.0 (RHBA-2024:9007); no 4.14 fix is known.\n\n"
            "What to do\n"
            "  - [untried, deletes things] Run `oc delete pod -n lantern --all`. (comment 2)\n"
            "  - Update to get the fix: 4.14.1 -> 4.14.3 -> 4.15.2 -> 4.16.1, in the channel fast-4.16. (update graph)\n\n"
            "Cause\n  The trimmer is never built when the wick is wet. (comment 1)\n\n"
            "Affected\n  seen on 4.14.1\n\n"
            "Fixed in\n  4.16.0 RHBA-2024:9007 https://access.redhat.com/errata/RHBA-2024:9007\n\n"
        )
        assert "measureFlame" in rest

    def test_json_has_the_promised_keys(self):
        answer = json.loads(run("ask", "--json", f"OCP 4.14.1\n{PANIC}").stdout)
        first = answer["results"][0]
        promised = {
            "id": "BZ#9000001",
            "aliases": ["lantern-panic"],
            "kind": "bug",
            "affected": ["4.14.1"],
            "status": "affected",
        }
        assert (answer["verdict"], answer["version"]) == ("match", "4.14.1")
        assert first.items() >= promised.items()
        assert first.keys() >= {"title", "url", "confidence", "matched"}
        assert (
            first["root_cause"].items()
            >= {"text": "The trimmer is never built when the wick is wet.", "source": "comment 1"}.items()
        )
        assert first["remediation"][0].items() >= {"source": "comment 2", "untried": True}.items()
        assert (
            first["fixes"][0].items()
            >= {
                "version": "4.16.0",
                "erratum": "RHBA-2024:9007",
                "url": "https://access.redhat.com/errata/RHBA-2024:9007",
            }.items()
        )

    def test_text_is_read_as_a_mention_is(self):
        output = run("ask", "<@U01BOT> 4.14.1 -&gt; 4.14.3").stdout
        assert output.startswith("Go, if the cluster is healthy: ")
        assert output == run("ask", "4.14.1 -> 4.14.3").stdout

    def test_a_question_may_begin_with_a_dash(self):
        assert json.loads(run("ask", f"--- log ---\n{PANIC}", "--json").stdout)["verdict"] == "match"
        assert run("ask", "- alertname = WickTooShort").exit_code == 0

    def test_a_list_gives_its_total_and_the_way_to_more(self):
        assert "Showing 1 to 2 of 4. Raise --limit for more." in run("ask", "--limit", "2", "4.14.1").stdout

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
    def test_a_piped_file_may_be_saved_in_any_usual_way(self, encoding):
        saved = f"café:\n{PANIC}".replace("\n", "\r\n").encode(encoding)
        assert json.loads(run("ask", "--json", given=saved).stdout)["verdict"] == "match"

    def test_colours_in_a_paste_do_not_hide_a_secret_from_redaction(self):
        secret = "Ab3_" * 11
        shown = run(
            "ask", "--explain", given=f"error: \x1b[31msha256\x1b[0m~{secret} was refused\n{PANIC}"
        ).stdout
        assert "BZ#9000001" in shown
        assert "ab3" not in shown.lower()

    def test_a_bad_line_gets_an_error_and_the_run_goes_on(self):
        lines = [
            "not json",
            '{"text": 4}',
            "[]",
            "[" * 100_000,
            json.dumps({"text": "x" * (LARGEST_QUESTION + 1)}),
            "",
            json.dumps({"text": PANIC}),
        ]
        done = run("ask", "--jsonl", given="\n".join(lines))
        *errors, answer = map(json.loads, done.stdout.splitlines())
        assert [error["error"].partition(":")[0] for error in errors] == [
            f"Line {number}" for number in range(1, 6)
        ]
        assert (answer["candidates"][0], done.exit_code) == ("BZ#9000001", 0)

    def test_each_line_is_answered_before_the_next_is_read(self):
        with subprocess.Popen(
            [*KNOWNBUG, "ask", "--jsonl"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as child:
            for text, verdict in (("BZ#9000001", "match"), ("hello", "none")):
                print(json.dumps({"text": text}), file=child.stdin, flush=True)
                assert json.loads(child.stdout.readline())["verdict"] == verdict

    def test_show_gives_one_result_for_a_version(self):
        assert json.loads(run("show", "lantern-panic", "--json").stdout)["status"] is None
        assert (
            json.loads(run("show", "lantern-panic", "--json", "--version", "4.16.1").stdout)["status"]
            == "fixed"
        )

    def test_nothing_known_does_not_advise_loading_what_is_loaded(self):
        assert "knownbug sync" not in run("ask", "teapots").stdout


def test_nothing_known_names_the_commands_that_fill_the_index():
    done = run("ask", "teapots")
    assert done.exit_code == 0
    assert done.stdout.startswith("Nothing known")
    assert "`knownbug init`, then `knownbug sync`" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "given", "message"),
    [
        (["show", "BZ#1"], None, "No bug called 'BZ#1'"),
        (["show", "BZ#1", "--version", "latest"], None, "not an OpenShift version"),
        (["ask", "--limit", "0", "x"], None, "--limit"),
        (["ask", "--jsno", "x"], None, "--jsno"),
        (["ask", "--jsonl", "x"], None, "takes no TEXT"),
        (["ask"], b"x" * (LARGEST_QUESTION + 1), "10 MB"),
    ],
    ids=["unknown id", "bad version", "bad limit", "mistyped option", "text with jsonl", "too large"],
)
def test_bad_input_gets_a_message_that_names_the_cause(arguments, given, message):
    done = run(*arguments, given=given)
    assert done.exit_code != 0
    assert message in done.stderr


def test_ask_loads_neither_slack_nor_the_scheduler():
    command = [sys.executable, "-X", "importtime", *KNOWNBUG[1:], "ask", "4.9.31"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "knowledge.ask.service" in loaded
    assert not loaded & {"slack_bolt", "slack_sdk", "apscheduler", "httpx", "rich", "bot.slack", "bot.jobs"}
