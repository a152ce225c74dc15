import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.markup import as_shown, decode


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("4.14.1 -&gt; 4.14.3 &amp; more", "4.14.1 -> 4.14.3 & more"),
        ("&amp;lt; stays escaped once", "&lt; stays escaped once"),
        ("<@U012AB> help <!here><!subteam^S01|@oncall>", " help "),
        ("see <#C012AB|incidents>", "see #incidents"),
        ("<https://example.org/a?b=1&amp;c=2>", "https://example.org/a?b=1&c=2"),
        ("at <http://k8s.io/client-go/rest.Do|k8s.io/client-go/rest.Do>()", "at k8s.io/client-go/rest.Do()"),
        ("<mailto:etcd@0.service|etcd@0.service>", "etcd@0.service"),
        ("<tel:2102383|210-2383>", "210-2383"),
        (
            "<https://example.org/browse/OCPBUGS-1|this one>",
            "this one (https://example.org/browse/OCPBUGS-1)",
        ),
        ("<!date^1700000000^{date}|14 November>", "14 November"),
        ("err=<nil> ip=<none> <html>", "err=<nil> ip=<none> <html>"),
        ("fe80::1:a: at 08:14:02 :tada:", "fe80::1:a: at 08:14:02 :tada:"),
    ],
)
def test_markup_becomes_what_was_typed(sent, typed):
    assert decode(sent) == typed


@pytest.mark.parametrize(
    ("sent", "seen"),
    [
        ("*password:* hunter2", "password: hunter2"),
        ("_token_: *_abc_*, ~gone~", "token: abc, gone"),
        ("&gt; quoted\n&gt; lines &gt; 3", "quoted\nlines > 3"),
        ("```*kept*\n&gt; _too_``` and `*this*`", "```*kept*\n> _too_``` and `*this*`"),
        (
            "(*Pool).Get(*Key) my_var_name __init__ */5 * * * *",
            "(*Pool).Get(*Key) my_var_name __init__ */5 * * * *",
        ),
        ("*.apps.example.org and *.example.org", "*.apps.example.org and *.example.org"),
    ],
)
def test_formatting_is_undone_only_where_slack_applies_it(sent, seen):
    assert as_shown(sent) == seen


@given(st.text(alphabet="<>&@!#|;:/ampltgU1h"))
def test_whatever_slack_escapes_comes_back_unchanged(typed):
    assert decode(typed.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")) == typed
