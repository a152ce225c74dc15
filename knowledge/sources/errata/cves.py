"""The `vulnerabilities` of a CSAF document, as far as they concern OpenShift."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from knowledge.formats.markup.text import one_line, tidy
from knowledge.model.facts import Facts, Fix, Mention, Quote, Step
from knowledge.model.records import Advisory, Kind, Report, Source
from knowledge.text.ids import find_errata

CVE_ID = re.compile(r"CVE-\d{4}-\d{4,9}", re.IGNORECASE)

_SOURCE = "Red Hat security data"
_SEVERITIES = ("Low", "Moderate", "Important", "Critical")
_OPENSHIFT_CPE = re.compile(r"cpe:/a:redhat:openshift(?:_ironic)?:([4-9](?:\.\d{1,2})?)(?::|$)")
_OPENSHIFT_NAME = re.compile(r"OpenShift Container Platform ([4-9](?:\.\d{1,2})?)(?:\.z)?$")
_NO_MITIGATION = re.compile(
    r"""^(?:null|none|n/a|)\.?$
    | ^[^.]{0,80}?(?:\bno\ (?:\w+\ ){0,2}(?:mitigation|workaround)|mitigation[^.]{0,40}\ not\ available)
    | ^[^.]{0,80}?\bnot\ (?:aware|identified|found)[^.]{0,60}(?:mitigation|workaround)
    | possible\ mitigation\ exists.{0,100}(?:not\ been\ able|unable)\ to\ identify""",
    re.VERBOSE | re.IGNORECASE,
)


class CsafNote(Struct, frozen=True):
    text: str = ""
    category: str = ""


class _Helper(Struct, frozen=True):
    cpe: str = ""


class _Product(Struct, frozen=True):
    product_id: str = ""
    name: str = ""
    product_identification_helper: _Helper = _Helper()


class Branch(Struct, frozen=True):
    branches: tuple["Branch", ...] = ()
    product: _Product | None = None


class _Statement(Struct, frozen=True):
    """A threat or a remediation. One that lists no product holds for all."""

    category: str = ""
    details: str | None = None
    url: str = ""
    product_ids: tuple[str, ...] = ()


class Vulnerability(Struct, frozen=True):
    cve: str = ""
    title: str | None = None
    notes: tuple[CsafNote, ...] = ()
    product_status: dict[str, tuple[str, ...]] = {}
    threats: tuple[_Statement, ...] = ()
    remediations: tuple[_Statement, ...] = ()


class _OpenShift:
    """Tells which of a document's products are OpenShift. Those that run on it have versions of their own."""

    def __init__(self, tree: Branch) -> None:
        self._streams: dict[str, str] = {}
        waiting = [tree]
        while waiting:
            branch = waiting.pop()
            waiting += branch.branches
            if product := branch.product:
                cpe = product.product_identification_helper.cpe
                if found := _OPENSHIFT_CPE.match(cpe) if cpe else _OPENSHIFT_NAME.search(product.name):
                    self._streams[product.product_id] = found[1]

    def streams(self, product_ids: Iterable[str]) -> set[str]:
        """The streams that these products or their components belong to. "4" stands for all of 4.x."""
        owners = {
            ":".join(name.split(":")[:n]) for name in product_ids for n in (1, 3)
        }  # `openshift-4.12::el8`
        return {self._streams[owner] for owner in owners & self._streams.keys()}

    def statements(self, statements: Iterable[_Statement], *categories: str) -> list[_Statement]:
        chosen = (one for one in statements if one.category in categories)
        return [
            one for one in chosen if not (one.product_ids and self._streams) or self.streams(one.product_ids)
        ]


def cve_reports(
    vulnerabilities: Iterable[Vulnerability], tree: Branch, advisory: Advisory | None, severity: str = ""
) -> Iterator[Report]:
    """A report for each CVE of OpenShift. An advisory's is partial, since it has only its own fix."""
    openshift = _OpenShift(tree)
    for flaw in vulnerabilities:
        status = {name: openshift.streams(products) for name, products in flaw.product_status.items()}
        is_ours = (advisory.release or status.get("fixed")) if advisory else any(status.values())
        if is_ours and CVE_ID.fullmatch(flaw.cve):
            yield _report(flaw, openshift, status, advisory, severity)


def _report(
    flaw: Vulnerability,
    openshift: _OpenShift,
    status: dict[str, set[str]],
    advisory: Advisory | None,
    severity: str,
) -> Report:
    cve = flaw.cve.upper()
    notes = {note.category: tidy(note.text) for note in reversed(flaw.notes)}
    description = notes.get("description", "")
    rated = {one_line(one.details).capitalize() for one in openshift.statements(flaw.threats, "impact")}
    mitigations = (tidy(one.details) for one in _mitigations(flaw, openshift))
    spared = status.get("known_not_affected", set()).difference(
        *(streams for name, streams in status.items() if name != "known_not_affected")
    )
    return Report(
        Source.CVES,
        cve,
        kind=Kind.CVE,
        title=one_line(flaw.title or notes.get("summary")) or cve,
        url=f"https://access.redhat.com/security/cve/{cve}",
        description=description,
        stated=Facts(
            cause=Quote(description, _SOURCE) if description else None,
            impact=None if advisory else _open_status(flaw, openshift, spared),
            steps=tuple(
                Step(text, _SOURCE) for text in dict.fromkeys(mitigations) if not _NO_MITIGATION.search(text)
            ),
            openshift=True,
            seen=_mentions(status.get("known_affected", ())),
            unaffected=() if advisory else _mentions(spared),
            fixes=_fixes(flaw, openshift, advisory),
            severity=next((one for one in reversed(_SEVERITIES) if one in rated), severity.capitalize()),
        ),
        partial=advisory is not None,
    )


def _mitigations(flaw: Vulnerability, openshift: _OpenShift) -> list[_Statement]:
    """The mitigations for OpenShift. The VEX feed omits fixed products, which need one until updated."""
    given = [one for one in flaw.remediations if one.category in ("workaround", "mitigation")]
    fixed = set(flaw.product_status.get("fixed", ()))
    omits_the_fixed = openshift.streams(fixed) and all(fixed.isdisjoint(one.product_ids) for one in given)
    own = openshift.statements(given, "workaround", "mitigation")
    return own or (given if omits_the_fixed and len({one.details for one in given}) == 1 else [])


def _fixes(flaw: Vulnerability, openshift: _OpenShift, advisory: Advisory | None) -> tuple[Fix, ...]:
    """The fixes of a CVE. A product names only the stream, so the release is later found by the erratum."""
    if advisory and advisory.release:
        return (Fix(advisory.release, advisory.id, "advisory"),)
    fixes = {
        (stream if "." in stream else "", erratum)
        for fix in openshift.statements(flaw.remediations, "vendor_fix")
        for stream in openshift.streams(fix.product_ids)
        for erratum in find_errata(fix.url)
    }
    return tuple(Fix(stream or None, erratum, _SOURCE) for stream, erratum in sorted(fixes))


def _open_status(flaw: Vulnerability, openshift: _OpenShift, spared: set[str]) -> Quote | None:
    """What Red Hat says where there is no fix, such as "Will not fix" or "Fix deferred"."""
    unfixed = openshift.statements(flaw.remediations, "none_available", "no_fix_planned")
    states: dict[str, set[str]] = {}
    for one in unfixed:
        states.setdefault(one_line(one.details), set()).update(openshift.streams(one.product_ids))
    said = [
        f"No fix for some components of OpenShift {', '.join(sorted(streams, key=_numbers))}: {state}."
        for state, streams in sorted(states.items())
        if streams
    ]
    said += [f"OpenShift {stream} is not affected." for stream in sorted(spared) if "." not in stream]
    return Quote(" ".join(said), _SOURCE) if said else None


def _numbers(stream: str) -> list[int]:
    return [int(part) for part in stream.split(".")]


def _mentions(streams: Iterable[str]) -> tuple[Mention, ...]:
    return tuple(Mention(stream, _SOURCE) for stream in sorted(streams) if "." in stream)
