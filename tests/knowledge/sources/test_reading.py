import bz2
import gzip
import io
import json
import lzma
import tarfile
import tracemalloc
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from knowledge.formats import archives, json_stream
from knowledge.formats.outcomes import Found
from knowledge.model.records import Withdrawal
from knowledge.sources.export import write_export
from knowledge.sources.reading import read_bytes, read_paths
from tests.support.reading import SAMPLES, Outcomes, read, read_folder, read_sample, sample, write_files

NAMES = sorted(path.name for path in SAMPLES.iterdir())
THREAD = sample("thread.txt").encode()


def tarred(files):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return archive.getvalue()


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zip_file:
        for name, data in files.items():
            zip_file.writestr(name, data)
    return archive.getvalue()


SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "empty lines first": lambda text: f"\n\n{text}".encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode()),
    "bzip2": lambda text: bz2.compress(text.encode()),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_however_a_file_is_saved_it_reads_the_same(saving):
    for name in NAMES:
        assert read(name, SAVINGS[saving](sample(name))).all == read_sample(name).all, name


@pytest.mark.parametrize("name", NAMES)
def test_the_format_is_told_without_an_extension(name):
    records = read_sample(name).records
    assert records
    assert read(name.rpartition(".")[0] + ".dat", sample(name)).records == records


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace('","', '";"').replace(',"', ';"'),
        lambda text: text.replace('","', '"\t"').replace(',"', '\t"'),
        lambda text: "sep=,\nOur bugs, March\n\n" + text,
        lambda text: text.replace("\n", "\n,,,,,,\n\n") + "Total,,,2\nGenerated on Monday\n",
        lambda text: (
            text.replace("Bug ID", "BUG_ID").replace("2900001", '"2,900,001"').replace("2900005", "2900005.0")
        ),
        lambda text: text + text.partition("\n")[0],
    ],
)
def test_a_table_as_a_spreadsheet_saves_it(change):
    assert read("bugzilla.csv", change(sample("bugzilla.csv"))).all == read_sample("bugzilla.csv").all


def test_archives_within_archives_are_read_without_touching_the_disk(tmp_path):
    inner = zipped({"../../up.txt": THREAD, "__MACOSX/._up.txt": b"\0\5\x16\7"})
    outcomes = read_folder(tmp_path / "in", {"all.tar.gz": gzip.compress(tarred({"/abs/in.zip": inner}))})
    assert [each.origin for each in outcomes.all] == [f"{tmp_path}/in/all.tar.gz!/abs/in.zip!../../up.txt"]
    assert outcomes.report.file_name == "up"
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "all.tar.gz"]


STRAYS = {
    "README.md": "# Bugs\n\nDescription of problem: is the template.",
    "LICENSE-APACHE": "It may fail.",
    "terms.txt": "Provided WITHOUT WARRANTY, even if it fails.",
    "shopping.txt": "Milk, eggs",
    "guide.md": "# Guide\n\nIf it fails, try again.",
    "notes.md": "# OpenShift\n\nOur clusters.",
    "common-attributes.adoc": ":icons:",
    "promotions.csv": "version,candidate,fast\n4.1.0,2019-12-05,",
    "package.json": '{"name": "x"}',
    "pod.yaml": "kind: Pod\nmetadata: {name: x}",
    "pom.xml": "<project><name>x</name></project>",
    "index.html": "<html><body>Hello</body></html>",
    "logo.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1",
    "empty": "",
}


def test_stray_files_are_skipped_quietly(tmp_path):
    outcomes = read_folder(tmp_path, STRAYS | {"bug.txt": THREAD, ".git/HEAD": "error"})
    assert outcomes.report.id == "BZ#2900001"
    assert [each.stray for each in outcomes.skipped] == [True] * len(STRAYS)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("shopping.txt", "not a format"),
        ("promotions.csv", "`version` with `erratum`"),
        ("logo.png", "binary"),
        ("empty", "empty"),
    ],
)
def test_a_stray_file_that_is_asked_for_by_name_is_a_mistake(name, fault):
    assert fault in read(name, STRAYS[name]).fault


@pytest.mark.parametrize(
    ("name", "content", "fault"),
    [
        ("a.json", '{"issues": [\n{"key": "A-1", "fie', "not valid JSON at line 2: unterminated string"),
        ("a.json", '{"bugs": [\n', "the file is cut off"),
        ("a.json", "", "the file is empty"),
        ("a.json", '{"issues": [{"id": "1"}, {"id": "2"}], "isLast": true}', "`fields=*all`"),
        ("a.json", "<html><body>Log in</body></html>", "web page instead of data"),
        ("a.json", "[" * 100_000, "nested too deep"),
        ("a.xml", "<bugzilla><bug>", "not well-formed XML"),
        ("a.xml", "<bugzilla>" + "<a>" * 200, "nested too deep"),
        ("a.xml", '<!DOCTYPE bugzilla [<!ENTITY a "b">]><bugzilla>&a;</bugzilla>', "entities"),
        ("a.yaml", "title: " + "[" * 50 + "]" * 50, "nested too deep"),
        ("a.csv", 'Bug ID,Summary\n1,"cut', "line 2 is never closed"),
        ("a.txt.gz", gzip.compress(THREAD)[:-30], "cut off"),
        ("a.zip", zipped({"a.txt": THREAD})[:-30], "not a zip file"),
        ("a.tar.gz", "Not found", "not a valid .gz archive"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",  # an archive holds the time
)
def test_a_damaged_file_is_named_with_its_fault_and_the_others_load(tmp_path, name, content, fault):
    outcomes = read_folder(tmp_path, {name: content, "z.txt": THREAD})
    assert fault in outcomes.fault
    assert outcomes.damaged[0].origin == str(tmp_path / name)
    assert [report.id for report in outcomes.reports] == ["BZ#2900001"]


def test_an_archive_that_is_cut_between_members_is_noticed():
    whole = tarred({"a.txt": THREAD, "b.txt": THREAD})
    assert "cut off" in read("all.tar", whole[:1100]).fault


def test_a_missing_path_is_named(tmp_path):
    assert Outcomes(read_paths([tmp_path / "none"])).fault == "no such file or directory"


def test_archives_may_nest_only_so_deep():
    data = THREAD
    for _ in range(archives.MAX_NESTING):
        data = gzip.compress(tarred({"inner": data}))
    assert read("all.tgz", data).report.id == "BZ#2900001"
    assert "nested too deep" in read("all.zip", zipped({"a": data, "b": data})).fault


@pytest.mark.parametrize(
    "pack",
    [
        gzip.compress,
        lambda data: zipped({"a": data, "b": data}),
        lambda data: gzip.compress(tarred({"a": data, "b": data})),
    ],
    ids=["gzip", "zip", "tar"],
)
@pytest.mark.parametrize("filling", [b"\0", b" ", b"error "])
def test_an_archive_may_expand_only_so_far(monkeypatch, pack, filling):
    monkeypatch.setattr(archives, "FREE_EXPANSION_MB", 1)
    outcomes = read("bomb", pack(filling * (4_000_000 // len(filling))))
    assert "expands too far" in outcomes.damaged[-1].fault
    assert len(outcomes.damaged) <= 2
    assert not outcomes.records


@pytest.mark.parametrize("layout", ['{{"total": 1, "issues": [{}]}}', "[{}]", "lines"])
def test_large_json_streams(tmp_path, layout):
    issues = [
        json.dumps({"key": f"A-{n}", "fields": {"summary": "Crash", "unread": "x" * 4000}})
        for n in range(6000)
    ]
    write_files(
        tmp_path, {"all.json": "\n".join(issues) if layout == "lines" else layout.format(",".join(issues))}
    )
    tracemalloc.start()
    count = sum(isinstance(each, Found) for each in read_paths([tmp_path]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 6000
    assert peak < 12_000_000  # half of the file


@given(
    st.integers(1, 40),
    st.lists(
        st.recursive(
            st.none() | st.integers() | st.floats(allow_nan=False) | st.text(),
            lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from("abc"), inner),
        )
    ),
)
def test_json_reads_the_same_wherever_its_chunks_end(chunk, values):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_stream, "_CHUNK", chunk)
        assert [
            item for item, _ in json_stream.json_items(io.StringIO(json.dumps(values, indent=1)))
        ] == values


@given(st.sampled_from(NAMES), st.integers(0, 3000), st.integers(0, 200), st.binary(max_size=20))
def test_any_damage_gives_outcomes_and_never_an_exception(name, start, length, noise):
    data = sample(name).encode()
    start %= len(data)
    assert read(name, data[:start] + noise + data[start + length :]).all


def test_progress_runs_to_the_total_and_a_path_given_twice_is_read_once():
    seen = []
    outcomes = list(read_paths([SAMPLES, SAMPLES / "thread.txt"], progress=lambda *both: seen.append(both)))
    total = sum(path.stat().st_size for path in SAMPLES.iterdir())
    assert seen == sorted(seen)
    assert seen[-1] == (total, total)
    assert outcomes == list(read_paths([SAMPLES]))


def test_an_export_comes_back_as_it_was_written():
    report = replace(read_sample("jira.json").report, file_name="")
    file = io.BytesIO()
    write_export([report], file)
    assert read("knowledge.jsonl", file.getvalue()).records == [report]


def test_an_accent_late_in_a_table_from_windows_is_read():
    table = "Bug ID,Summary\n" + "".join(f"{n},Crash\n" for n in range(1, 9000)) + "9000,Café’s crash\n"
    assert read("bugs.csv", table.encode("cp1252")).reports[-1].title == "Café’s crash"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("shift", range(3))
def test_a_long_stream_may_have_a_character_across_the_end_of_its_head(encoding, shift):
    title = "x" * shift + "灯" * 40_000
    text = f'{{"id": 1, "product": "OKD", "summary": "{title}"}}'
    assert read("bug.json", text.encode(encoding)).report.title == title


def test_a_link_to_a_folder_is_followed_once_and_never_upwards(tmp_path):
    for folder in "top/own", "elsewhere":
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "bugs.csv").write_text("Bug ID,Summary\n1,Dark\n")
    (tmp_path / "outside.csv").write_text("Bug ID,Summary\n2,Dim\n")
    links = {
        "top/a": "top/own",
        "top/b": "elsewhere",
        "top/c": "elsewhere",
        "top/up": ".",
        "elsewhere/back": "top",
    }
    for link, target in links.items():
        (tmp_path / link).symlink_to(tmp_path / target)
    origins = [found.origin for found in read_paths([tmp_path / "top"])]
    assert origins == [str(tmp_path / "top" / folder / "bugs.csv") for folder in ("b", "own")]


def test_what_an_export_withdraws_is_not_called_restricted():
    export = io.BytesIO()
    write_export([Withdrawal("team:team-1")], export)
    assert [type(outcome) for outcome in read_bytes("site.jsonl", export.getvalue())] == [Found]
