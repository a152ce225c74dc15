"""The YAML format in which a team writes down a known issue. `docs/entries.md` describes it."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from knowledge.formats.file import File
from knowledge.formats.markup.text import one_line, tidy
from knowledge.formats.yaml_documents import Value, yaml_documents
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Case, Facts, Fix, Hazard, Mention, Quote, Role, Step
from knowledge.model.records import Kind, Report, Source
from knowledge.text.ids import bug_url, find_bug_ids, find_errata
from knowledge.versions.products import product_label, versioned_product
from knowledge.versions.version import Version, in_order

_VERSION_KEYS = ("condition", "seen", "introduced", "unaffected", "fixes")
_RISK_KEYS = ("affected", "unflagged")
KEYS = (
    *("id", "aliases", "title", "kind", "url", "product", "component", "platforms", "source", "errors"),
    *("impact", "cause", "checks", "steps", "cases", "tasks", "role", *_VERSION_KEYS, *_RISK_KEYS),
)
_CASE_KEYS = ("title", "when", "errors", "url", "cause", "checks", "steps")
_QUOTE_KEYS = ("text", "source", "suspected")
_STEP_KEYS = ("text", "source", "untried", "inferred", "hazards")
_FIX_KEYS = ("version", "erratum", "caveat", "source")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_RANGE = re.compile(r"(?P<stem>\d\.\d+\.(?:0-[a-z]+\.)?)(?P<first>\d{1,3}) to (?P=stem)(?P<last>\d{1,3})")

_Choice = TypeVar("_Choice", bound=StrEnum)


def read(file: File, documents: list[Value]) -> list[Report]:
    return _entries(documents, file.path.stem) if _are_entries(documents) else []


def read_entries(text: str, file_name: str, *, writer: str = "bundled") -> list[Report]:
    """The entries of one file: a mapping, a list of them, or several documents. One mistake refuses all.

    `writer` begins the source of facts that name none, as in "bundled guide".
    """
    return _entries(yaml_documents(text), file_name, writer)


def _are_entries(documents: list[Value]) -> bool:
    """Whether YAML was meant as entries, even with a key missing or misspelled."""
    keys = {key.lower() for value in _flat(documents) if isinstance(value, dict) for key in value}
    telling = keys & {"errors", "cause", "steps", "checks", "fixes", "seen", "introduced", "impact"}
    return {"id", "title"} <= keys or len(telling) + len(keys & {"id", "title"}) >= 2 or keys == {"title"}


def _entries(documents: list[Value], file_name: str, writer: str = "team") -> list[Report]:
    values = _flat(documents)
    if len(values) == 1:
        return [_entry(_Field(values[0], ""), file_name, writer)]
    reports: dict[str, Report] = {}
    for number, value in enumerate(values, start=1):
        try:
            report = _entry(_Field(value, ""), "", writer)
            if reports.setdefault(report.id, report) is not report:
                raise KnownbugError(f"`id`: {report.id} is taken by an earlier entry")
        except KnownbugError as error:
            raise KnownbugError(f"entry {number}: {error}") from error
    return list(reports.values())


def _flat(documents: list[Value]) -> list[Value]:
    return [value for each in documents for value in (each if isinstance(each, list) else [each])]


@dataclass(frozen=True, slots=True)
class _Field:
    """A value that knows its key, so that every refusal can name it."""

    value: Value
    key: str

    def refuse(self, reason: str) -> KnownbugError:
        return KnownbugError(f"`{self.key}`: {reason}" if self.key else reason)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.refuse("expected text. Put quotes around text that holds `: ` or starts with `[`")
        return tidy(self.value)

    def required(self) -> str:
        if not self.value:
            raise self.refuse("is missing")
        return self.text()

    def flag(self) -> bool:
        flag = _FLAGS.get(self.text().lower() or "no")
        if flag is None:
            raise self.refuse("expected true or false")
        return flag

    def choice(self, *choices: _Choice) -> _Choice:
        for choice in choices:
            if choice == self.text().lower():
                return choice
        raise self.refuse(f"expected one of {', '.join(choices)}")

    def items(self) -> list["_Field"]:
        """A single value may stand for a list of one."""
        if isinstance(self.value, list):
            return [_Field(value, f"{self.key}[{n}]") for n, value in enumerate(self.value, start=1)]
        return [self] if self.value else []

    def fields(self, keys: tuple[str, ...]) -> dict[str, "_Field"]:
        """Every key, given or not. Plain text stands for a mapping of `text` alone."""
        value = {"text": self.value} if isinstance(self.value, str) and "text" in keys else self.value
        if not isinstance(value, dict):
            raise self.refuse(f"expected keys such as `{keys[0]}:`")
        given = {key.lower(): member for key, member in value.items()}
        for key in given:
            if key not in keys:
                raise self.refuse(f"unknown key `{key[:60]}`. {_hint(key, keys)}")
        return {key: _Field(given.get(key, ""), f"{self.key}.{key}".lstrip(".")) for key in keys}


def _hint(key: str, keys: tuple[str, ...]) -> str:
    if close := process.extractOne(key[:60], keys, scorer=fuzz.ratio, score_cutoff=60):
        return f"Did you mean `{close[0]}`?"
    return f"The keys are {', '.join(keys)}. Put quotes around text that holds `: `"


def _entry(entry: _Field, file_name: str, writer: str) -> Report:
    field = entry.fields(KEYS)
    bug = _bug_id(field["id"].text() or file_name or field["id"].required())
    url = _url(field["url"])
    kind = (
        field["kind"].choice(Kind.BUG, Kind.KNOWN_ISSUE, Kind.UPDATE_RISK, Kind.GUIDE)
        if field["kind"].value
        else Kind.KNOWN_ISSUE
    )
    for key in () if kind.has_versions else _VERSION_KEYS:
        if field[key].value:
            raise field[key].refuse("a guide holds for every version. Take this out, or use `kind: bug`")
    for key in () if kind is Kind.UPDATE_RISK else _RISK_KEYS:
        if field[key].value:
            raise field[key].refuse("only an update risk has this. Take it out, or use `kind: update-risk`")
    linked = find_bug_ids(url)
    # A risk often links to a team's card. Several risks may share one, so it is no alias.
    card = next((name for name in linked if kind is Kind.UPDATE_RISK and not bug_url(name)), "")
    names = [*(_bug_id(alias.text()) for alias in field["aliases"].items()), *(() if card else linked)]
    return Report(
        Source.ENTRY,
        bug,
        kind=kind,
        title=one_line(field["title"].required()),
        url=url or bug_url(bug),
        aliases=tuple(name for name in dict.fromkeys(names) if name != bug),
        file_name=card or file_name,
        component=field["component"].text(),
        stated=_facts(
            field, field["source"].text() or f"{writer} {'guide' if kind is Kind.GUIDE else 'entry'}"
        ),
    )


def _facts(field: dict[str, _Field], source: str) -> Facts:
    product = field["product"].text().lower()

    def mentions(key: str) -> tuple[Mention, ...]:
        return tuple(Mention(_version(item, product), source) for item in field[key].items())

    return Facts(
        cause=_quote(field["cause"], source),
        impact=_quote(field["impact"], source),
        condition=one_line(field["condition"].text()).removeprefix("if ").removesuffix("."),
        checks=tuple(_step(item, source) for item in field["checks"].items()),
        steps=tuple(_step(item, source) for item in field["steps"].items()),
        error_lines=_messages(field["errors"]),
        component=field["component"].text(),
        platforms=tuple(item.text().lower() for item in field["platforms"].items()),
        openshift=True,
        seen=mentions("seen"),
        introduced=mentions("introduced"),
        unaffected=mentions("unaffected"),
        listed=in_order(release for item in field["affected"].items() for release in _releases(item)),
        fixes=(
            *(_fix(item, source, product) for item in field["fixes"].items()),
            *(replace(_fix(item, source, product), unflags=True) for item in field["unflagged"].items()),
        ),
        product=product,
        cases=tuple(_case(item, source) for item in field["cases"].items()),
        tasks=tuple(one_line(item.text()) for item in field["tasks"].items()),
        role=field["role"].choice(*Role) if field["role"].value else None,
    )


def _messages(errors: _Field) -> tuple[str, ...]:
    """The messages of a list, or of a mapping from each program to the messages that it prints."""
    lists = [errors]
    if isinstance(errors.value, dict) and all(isinstance(each, list) for each in errors.value.values()):
        lists = [_Field(each, f"{errors.key}.{program}") for program, each in errors.value.items()]
    return tuple(item.text() for each in lists for item in each.items())


def _case(case: _Field, source: str) -> Case:
    field = case.fields(_CASE_KEYS)
    if not (field["when"].value or field["errors"].value):
        raise case.refuse("needs `when` or `errors`, to tell which pastes it is for")
    return Case(
        one_line(field["title"].required()),
        when=tuple(item.text() for item in field["when"].items()),
        error_lines=_messages(field["errors"]),
        url=_url(field["url"]),
        cause=_quote(field["cause"], source),
        checks=tuple(_step(item, source) for item in field["checks"].items()),
        steps=tuple(_step(item, source) for item in field["steps"].items()),
    )


def _bug_id(text: str) -> str:
    """`bz 12345` and a bug's link are spelled as `BZ#12345`, so that the entry joins that bug."""
    is_reference = re.fullmatch(r"https?://\S+|(?:rh)?bz[ #]*\d+|ocpbugs-\d+", text, re.IGNORECASE)
    return next(iter(find_bug_ids(text)), text) if is_reference else one_line(text)


def _url(field: _Field) -> str:
    if field.value and not re.fullmatch(r"https?://\S+", field.text()):
        raise field.refuse("expected a link that starts with https:// or http://")
    return field.text()


def _quote(quote: _Field, source: str) -> Quote | None:
    if not quote.value:
        return None
    field = quote.fields(_QUOTE_KEYS)
    return Quote(field["text"].required(), field["source"].text() or source, field["suspected"].flag())


def _step(step: _Field, source: str) -> Step:
    field = step.fields(_STEP_KEYS)
    return Step(
        field["text"].required(),
        field["source"].text() or source,
        untried=field["untried"].flag(),
        inferred=field["inferred"].flag(),
        hazards=tuple(item.choice(*Hazard) for item in field["hazards"].items()),
    )


def _fix(fix: _Field, source: str, product: str) -> Fix:
    if isinstance(fix.value, str):
        if not find_errata(fix.value):
            return Fix(_version(fix, product), None, source)
        named = next(
            filter(None, (_parsed(word, product) for word in re.split(r"[\s(),]+", fix.value))), None
        )
        return Fix(str(named) if named else None, _erratum(fix), source)
    field = fix.fields(_FIX_KEYS)
    if not (field["version"].value or field["erratum"].value):
        raise fix.refuse("needs a `version`, an `erratum` or both")
    return Fix(
        _version(field["version"], product) if field["version"].value else None,
        _erratum(field["erratum"]) if field["erratum"].value else None,
        field["source"].text() or source,
        one_line(field["caveat"].text()).removesuffix("."),
    )


def _version(field: _Field, product: str = "") -> str:
    if not (version := _parsed(field.text(), product)):
        kind = (
            f"a version of {product_label(product)}" if versioned_product(product) else "an OpenShift version"
        )
        raise field.refuse(f"`{field.text()[:40]}` is not {kind} such as 4.16.3 or 4.16")
    return str(version)


def _parsed(text: str, product: str) -> Version | None:
    """A version of the entry's product, with or without the product's name."""
    own = versioned_product(product)
    versions = map(Version.parse, (text, f"{own} {text}"))
    return next((version for version in versions if version and version.product == own), None)


def _releases(field: _Field) -> list[str]:
    """One release, or each of a range such as `4.16.3 to 4.16.7`."""
    if (run := _RANGE.fullmatch(field.text())) and int(run["first"]) <= int(run["last"]):
        numbers = range(int(run["first"]), int(run["last"]) + 1)
        return [_version(_Field(f"{run['stem']}{number}", field.key)) for number in numbers]
    if (version := Version.parse(field.text())) and not version.is_stream:
        return [str(version)]
    raise field.refuse(
        f"`{field.text()[:40]}` is not a release, or a range within one stream such as 4.16.3 to 4.16.7"
    )


def _erratum(field: _Field) -> str:
    if len(errata := find_errata(field.text())) != 1:
        raise field.refuse(f"`{field.text()[:40]}` is not an erratum such as RHSA-2022:7399")
    return errata[0]
