import pytest

from knowledge.formats.markup.html import html_to_text
from knowledge.formats.markup.markdown import markdown_to_text
from knowledge.formats.markup.text import TITLE_LENGTH, as_title, tidy
from knowledge.formats.markup.wiki import wiki_to_text
from knowledge.model.errors import KnownbugError


@pytest.mark.parametrize(
    ("wiki", "text"),
    [
        ("a {noformat}*b* {{c}}{noformat} d", "a \n```\n*b* {{c}}\n```\n d"),
        ("{code:java|title=x}\ncut off", "```\ncut off\n```"),
        ("{{{}oc get{}}} and {{a\\_b}} and {{${x}}}", "`oc get` and `a_b` and `${x}`"),
        ("{quote}Is it?\nSure?{quote}No.\nbq. Why?", "> Is it?\n> Sure?\nNo.\n> Why?"),
        ("h3. Steps\n* one\n** two", "Steps\n- one\n- two"),
        (
            "[docs|https://example.com] [https://example.com/a] [~someone] !shot.png|thumbnail!",
            "docs (https://example.com) https://example.com/a someone",
        ),
        ("{color:red}*Cause*:{color} a {*}race{*}", "Cause: a race"),
    ],
)
def test_wiki_markup(wiki, text):
    assert wiki_to_text(wiki) == text


@pytest.mark.parametrize("convert", [wiki_to_text, markdown_to_text])
@pytest.mark.parametrize(
    "line",
    [
        "# rm -rf /var/lib/etcd/* /tmp/*",
        "main.(*Router).Run(0xc000, {0x1, 0x2}) main.(*Host).Name()",
        "[main] ERROR a_b_c -x- [1|2] <nil>",
        "Run `ls *a* **b**`",
    ],
)
def test_logs_and_commands_keep_their_spelling(convert, line):
    assert convert(line) == line


def test_markdown_loses_what_was_struck_out():
    assert (
        markdown_to_text("~~It is DNS.~~It is MTU.\n~~~sh\nip link\n~~~") == "It is MTU.\n```\nip link\n```"
    )


def test_html():
    html = "<style>p{}</style><p>See\n<a href='https://example.com'>this</a> &amp; 1 < 2</p><ul><li><code>a</code></li></ul><pre>x\n  y"
    assert html_to_text(html) == "See this (https://example.com) & 1 < 2\n\n- `a`\n\n```\nx\n  y\n```"


def test_tidy_leaves_only_what_can_be_stored_and_shown():
    assert tidy(" a\r\nb\rc\xa0\x1b[31md\0\ud800\té ") == "a\nb\nc d\té"


@pytest.mark.parametrize(
    ("sentence", "title"),
    [("pods fail.", "Pods fail"), ("etcd fails:", "etcd fails"), ("oc-mirror fails", "oc-mirror fails")],
)
def test_titles_are_capitalised_except_for_names(sentence, title):
    assert as_title(sentence) == title


def test_a_long_title_is_cut_at_a_word_and_closes_its_code():
    assert as_title("Word " * 24 + "of the extraordinary") == "Word " * 23 + "Word…"
    title = as_title("It said `" + "no " * 99 + "`")
    assert title.endswith("no`…")
    assert len(title) <= TITLE_LENGTH + 2


def test_html_may_nest_only_so_deep():
    with pytest.raises(KnownbugError, match="nested too deep"):
        html_to_text("<div>" * 100_000)
