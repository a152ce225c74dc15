import json
import random
import textwrap

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from knowledge.cluster.dump import reader
from knowledge.cluster.objects.kinds import kinds
from knowledge.cluster.scan.scanner import scan_paths
from tests.support import dumps
from tests.support.dumps import CONFIG, WICK, as_list, condition, operator, resource, version

SICK = operator("lantern", condition("Degraded", "True", "Wick", WICK))
TOKEN = "sha256~" + "Zx81kQp0" * 5 + "abc"


def summary(report):
    return report.cluster.version, [(one.title, one.result and one.result.bug.id) for one in report.findings]


EXPECTED = ("4.16.3", [("Degraded operator: lantern", "OCPBUGS-101")])
LIST = yaml.safe_dump(as_list(version(), SICK))
TABLES = f"""\
$ oc get clusterversion,co
NAME                                         VERSION   AVAILABLE   PROGRESSING   SINCE   STATUS
clusterversion.config.openshift.io/version   4.16.3    True        False         3d      Cluster version is 4.16.3

NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE   MESSAGE
dns       4.16.3    True        False         False      3d
lantern             True        False         True       5m      {WICK}
"""
SPELLINGS = {
    "documents": yaml.safe_dump_all([version(), SICK]),
    "two outputs in one file": yaml.safe_dump(as_list(version())) + yaml.safe_dump(as_list(SICK)),
    "kind first": "\n---\n".join(yaml.safe_dump({"kind": one["kind"]} | one, sort_keys=False) for one in (version(), SICK)),
    "an indented list": "apiVersion: v1\nitems:\n" + "".join(f"  {line}\n" for line in yaml.safe_dump([version(), SICK]).splitlines()),
    "after a prompt": f"$ oc get clusterversion,co -o yaml\n{LIST}",
    "in a code block": f"Look at this:\n```yaml\n{LIST}```\nAny idea: why?",
    "Windows": LIST.replace("\n", "\r\n").encode("utf-16"),
    "JSON on one line": json.dumps(as_list(version(), SICK)),
    "two JSON outputs": json.dumps(version(), indent=4) + "\n" + json.dumps(as_list(SICK), indent=4) + "\n",
    "copied from a web page": LIST.replace(": ", ":\xa0"),
    "with a comment": LIST.replace("v1\n", "v1  # prod\n", 1),
    "jq .items": json.dumps([version(), SICK], indent=2),
    "jq -c .items[]": f"{json.dumps(version())}\n{json.dumps(SICK)}\n",
    "JSON with its keys reversed": json.dumps({"items": [dict(reversed(one.items())) for one in (version(), SICK)]}, indent=1),
    "JSON inside a sentence": f"we get {json.dumps(as_list(version(), SICK))} and it's odd",
    "indented JSON between sentences": f"Look:\n{textwrap.indent(json.dumps([version(), SICK], indent=2), '    ')}\nAny idea?",
    "a sequence": yaml.safe_dump([version(), SICK]),
    "flow style": yaml.safe_dump(as_list(version(), SICK), default_flow_style=True),
    "a sequence in flow style": yaml.safe_dump([version(), SICK], default_flow_style=True),
    "items in flow style": "apiVersion: v1\nkind: List\nitems:\n" + "".join(f"- {json.dumps(one)}\n" for one in (version(), SICK)),
    "flow style within": yaml.safe_dump_all([version(), SICK], default_flow_style=None),
    "all in quotes": yaml.safe_dump(as_list(version(), SICK), default_style='"'),
    "indented": textwrap.indent(LIST, "    "),
    "quoted": textwrap.indent(LIST, "> "),
    "under a label": "output:\n" + textwrap.indent(LIST, "  "),
    "status first, with no separator": "".join(yaml.safe_dump(dict(sorted(one.items(), reverse=True)), sort_keys=False) for one in (version(), SICK)),
    "after a long story": "It began on Monday.\n" * 30 + LIST + "Any idea what this is?\n",
    "two code blocks": f"version: ```{yaml.safe_dump(version()).strip()}``` operator: ```{yaml.safe_dump(SICK).strip()}```",
    "after NULs": b"\0" * 100_000 + LIST.encode(),
    "tables": TABLES,
    "tables in colour": TABLES.replace("lantern ", "\x1b[31mlantern\x1b[0m "),
    "tables with their spaces squeezed": "\n".join(" ".join(line.split()) for line in TABLES.splitlines()),
}  # fmt: skip


@pytest.mark.parametrize("content", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_findings(scan_file, content):
    assert summary(scan_file("saved", content)) == EXPECTED


def test_a_log_that_begins_with_nuls_is_read(scan_file):
    report = scan_file("app.log", b"\0" * 70_000 + dumps.log(("09:00", WICK)).encode())
    assert [one.result.bug.id for one in report.findings] == ["OCPBUGS-101"]


def test_a_folder_that_links_to_the_dump_is_read(library, tmp_path):
    dump = dumps.write(
        tmp_path / "dump", dumps.must_gather({f"{CONFIG}/clusteroperators.yaml": as_list(SICK)})
    )
    (tmp_path / "case").mkdir()
    (tmp_path / "case/latest").symlink_to(dump)
    assert summary(scan_paths(library, [tmp_path / "case"])) == EXPECTED


@pytest.mark.parametrize(
    "line",
    [f"E0304 09:00:00.1 1 a.go:1] cannot apply {json.dumps(SICK)}", json.dumps({"level": "error", "msg": "no luck", "object": SICK})],
)  # fmt: skip
def test_an_error_that_quotes_a_manifest_is_no_object(scan_file, line):
    report = scan_file("app.log", line)
    assert (report.error_lines, report.knows_health) == (1, False)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (yaml.safe_dump({"status": SICK["status"]}), "part of no resource"),
        (json.dumps(as_list(SICK), indent=2)[:-40], "is cut off"),
        (yaml.safe_dump([version()]).replace("  kind", "\tkind"), "indented with a tab"),
    ],
)
def test_what_looks_like_a_resource_and_cannot_be_read_is_said(scan_file, text, reason):
    (unread,) = scan_file("saved", text).skipped
    assert unread.damaged
    assert reason in unread.reason


def test_a_kind_that_is_not_checked_is_said(scan_file):
    report = scan_file("saved", yaml.safe_dump(resource("Kiln", "one", "shop", status={"phase": "Cold"})))
    assert [(one.reason, one.count) for one in report.skipped] == [
        ("resources that do not state their health", 1)
    ]


def test_tables_of_nodes_pools_and_pods(scan_file):
    text = """\
NAME   STATUS                     ROLES                  AGE   VERSION
m-0    NotReady                   control-plane,master   9d    v1.29.5
w-0    Ready,SchedulingDisabled   worker                 9d    v1.29.5
NAME     CONFIG       UPDATED   UPDATING   DEGRADED   MACHINECOUNT
worker   rendered-1   False     True       True       3
NAMESPACE   NAME   READY   STATUS             RESTARTS     AGE
shop        cart   0/1     CrashLoopBackOff   9 (2m ago)   1h
shop        till   1/1     Running            0            1h
"""
    expected = [
        "Unready control plane node: m-0",
        "Degraded pool: worker",
        "Crash-looping pod: shop/cart (CrashLoopBackOff)",
    ]
    assert [finding.title for finding in scan_file("saved.txt", text).findings] == expected


@pytest.mark.parametrize("mode", ["w", "w:gz", "w:xz"])
def test_an_archive_is_read_without_unpacking(scan_file, tmp_path, mode):
    data = dumps.archive(dumps.must_gather({f"{CONFIG}/clusteroperators.yaml": as_list(SICK)}), mode)
    report = scan_file("dump.tar", data)
    assert summary(report) == EXPECTED
    assert report.findings[0].evidence[0].file == f"dump.tar!{dumps.ROOT}/{CONFIG}/clusteroperators.yaml"
    assert not list(tmp_path.rglob("*.yaml"))


def insights():
    def bare(one):
        return {key: value for key, value in one.items() if key not in ("kind", "apiVersion")}

    return dumps.archive(
        {"config/version.json": bare(version()), "config/clusteroperator/lantern.json": bare(SICK)}
    )


def test_an_insights_archive_leaves_kinds_out(scan_file):
    assert summary(scan_file("insights-data/insights.tar.gz", insights())) == EXPECTED


def test_an_earlier_insights_archive_in_a_must_gather_is_not_its_present(scan):
    report = scan({"insights-data/insights-operator/insights-1.tar.gz": insights()})
    assert not report.findings
    assert [one.count for one in report.skipped if "Insights" in one.reason] == [2]


def test_a_cut_off_archive_gives_what_could_be_read_and_says_so(scan_file):
    filler = "".join(f"I0304 09:00:00.1 1 a.go:1] {random.Random(n).random()}\n" for n in range(60_000))
    files = {
        f"{CONFIG}/clusteroperators.yaml": as_list(SICK),
        dumps.log_path("a", "b"): dumps.log(("09:00", dumps.TIDE)) + filler,
    }
    data = dumps.archive(dumps.must_gather(files))
    report = scan_file("dump.tar.gz", data[: len(data) * 9 // 10])
    assert [one.result.bug.id for one in report.findings] == ["OCPBUGS-101", "OCPBUGS-102"]
    assert any(one.damaged and "cut off" in one.reason for one in report.skipped)


@pytest.mark.parametrize("before", ["", "- kind: Service\n"])
def test_a_line_that_is_indented_with_a_tab_is_named(scan_file, before):
    report = scan_file("all.yaml", LIST.replace("items:\n", f"items:\n{before}\t"))
    line = 3 + bool(before)
    assert [one.reason for one in report.skipped if one.damaged][:1] == [
        f"not valid YAML: line {line} is indented with a tab"
    ]


def test_a_damaged_resource_does_not_spoil_its_list(scan_file):
    report = scan_file("all.yaml", LIST.replace("items:\n", "items:\n- kind: Node\n  status: [oops\n"))
    assert summary(report) == EXPECTED
    assert "the Node that begins at line 3" in report.skipped[0].reason


def test_limits_are_stated(scan_file, monkeypatch):
    nested = b"x"
    for _ in range(6):
        nested = dumps.archive({"inner.tar.gz": nested})
    assert "limit is 4 levels" in scan_file("deep.tar.gz", nested).skipped[0].reason
    monkeypatch.setattr(reader, "MAX_RESOURCE_FILE_MB", 0)
    assert "limit of 0 MB" in scan_file("all.yaml", LIST).skipped[0].reason


def test_a_log_of_json_lines_and_a_long_log_are_logs(scan_file):
    lines = json.dumps({"level": "info", "msg": "synced"}) + "\n"
    report = scan_file("saved", lines * 40_000 + json.dumps({"level": "error", "msg": WICK}))
    assert [(one.result.bug.id, one.evidence[0].line) for one in report.findings] == [("OCPBUGS-101", 40_001)]


def test_secrets_are_skipped_evidence_is_redacted_and_nothing_is_stored(scan, library):
    secret = resource("Secret", "pull-secret", "shop", stringData={"key": f"error: {WICK}"})
    changes = library.db.conn.total_changes
    report = scan(
        {
            "namespaces/shop/core/secrets.yaml": as_list(secret),
            "extra.yaml": as_list(
                secret, operator("lantern", condition("Degraded", "True", "Login", f"bad token {TOKEN}"))
            ),
            dumps.log_path("shop", "cart"): dumps.log(("09:00", f"{WICK} with {TOKEN}")),
        }
    )
    assert [one.count for one in report.skipped if "Secrets" in one.reason] == [2]
    assert "[redacted]" in report.findings[-1].evidence[0].text
    assert TOKEN[7:] not in repr(report)
    assert library.db.conn.total_changes == changes


KEYS = st.sampled_from(["status", "spec", "conditions", "type", "history", "version", "metadata", "name", "labels", "alertname", "data", "containerStatuses", "state"])  # fmt: skip
LEAVES = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.sampled_from(["Ready", "False", "Degraded", "True", "²", ""])
)
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4)
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(sorted(kinds())), st.dictionaries(KEYS, VALUES))
def test_a_resource_of_any_shape_does_not_hide_its_neighbour(library, tmp_path, kind, body):
    files = {"a.json": as_list(SICK, {"kind": kind, **body}), "a.yaml": as_list({"kind": kind, **body})}
    report = scan_paths(library, [dumps.write(tmp_path / "dump", files)])
    assert any("lantern" in finding.title for finding in report.findings)


@pytest.mark.parametrize("colon", [":", ": ", ":  ", " : "])
def test_alerts_are_placed_at_their_lines_however_the_json_is_spaced(scan_file, colon):
    alerts = [{"labels": {"alertname": name, "severity": "warning"}} for name in ("WickShort", "TideLow")]
    report = scan_file("alerts.json", json.dumps(alerts, indent=4, separators=(",", colon)))
    assert sorted(one.evidence[0].line for one in report.findings) == [4, 10]
