"""One Bugzilla bug, whichever export it came in, as a report."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from knowledge.formats.markup.markdown import plain_fences
from knowledge.formats.markup.text import one_line, tidy
from knowledge.formats.times import utc_time
from knowledge.model.errors import KnownbugError
from knowledge.model.records import Comment, Report, Source, Withdrawal
from knowledge.text.ids import bug_url, bugzilla_id

# What Bugzilla itself writes into a thread about clones and duplicates.
_SAME_BUG = re.compile(
    r"""\*\*\*\ Bug\ (\d{1,9})\ has\ been\ marked\ as\ a\ duplicate\ of\ this\ bug
      | \*\*\*\ This\ bug\ has\ been\ marked\ as\ a\ duplicate\ of\ (?:bug\ )?(\d{1,9})
      | \+\+\+\ This\ bug\ was\ initially\ created\ as\ a\ clone\ of\ Bug\ \#(\d{1,9})""",
    re.VERBOSE,
)
_RED_HAT_PRODUCT = re.compile(r"OpenShift|OKD|Fedora|Red Hat", re.IGNORECASE)
_PRIVATE_HOST = re.compile(r"[\d.]+|[^.]*")  # an address or a bare name, as of a proxy or a mirror
_UNSET = ("", "---", "--", "unspecified")


@dataclass(frozen=True, slots=True, kw_only=True)
class BugzillaBug:
    number: str
    site: str | None = None  # the Bugzilla's address, where the export tells it
    title: str = ""
    product: str = ""
    component: str = ""
    status: str = ""
    resolution: str = ""
    versions: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    fixed_in: str = ""
    doc_text: str = ""
    same_bugs: tuple[str, ...] = ()  # the numbers of clones and duplicates
    comments: tuple[Comment, ...] | None = None  # number 0 is the description; None if not exported
    updated: str = ""
    restricted: bool = False


def as_report(bug: BugzillaBug, *, include_private: bool) -> Report | Withdrawal:
    if not re.fullmatch(r"[0-9]{1,12}", bug.number):
        raise KnownbugError(f"`{bug.number[:40]}` is not a Bugzilla bug's number")
    report = _report(bug)
    return Withdrawal.restricting(report) if bug.restricted and not include_private else report


def _report(bug: BugzillaBug) -> Report:
    site = _foreign_site(bug)
    bug_id, comments = bugzilla_id(bug.number, site), bug.comments or ()
    same = [*bug.same_bugs, *same_bug_numbers(comment.text for comment in comments)]
    return Report(
        Source.BUGZILLA,
        bug_id,
        title=one_line(bug.title) or ("" if bug.comments is None else bug_id),
        url=_url(bug, bug_id),
        aliases=tuple(dict.fromkeys(bugzilla_id(n, site) for n in same if n.isdecimal() and n != bug.number)),
        handle=handle(bug.number),
        product=one_line(bug.product),
        component=one_line(bug.component),
        status=one_line(bug.status).upper(),
        resolution="".join(set_values([bug.resolution])).upper(),
        versions=set_values(bug.versions),
        target_versions=set_values(bug.targets),
        fixed_in=one_line(bug.fixed_in),
        doc_text=tidy(bug.doc_text),
        description=next((comment.text for comment in comments if comment.number == 0), ""),
        comments=tuple(comment for comment in comments if comment.number != 0 and comment.text),
        updated=utc_time(bug.updated),
        partial=bug.comments is None,
    )


def comment(text: str, number: int, comment_id: str, created: str) -> Comment:
    return Comment(plain_fences(tidy(text)), number, one_line(comment_id), utc_time(created))


def handle(number: str) -> str:
    """What ties a saved page of comments to its bug. Such a page does not name its Bugzilla."""
    return f"bugzilla:{number}"


def same_bug_numbers(texts: Iterable[str]) -> list[str]:
    return ["".join(groups) for text in texts for groups in _SAME_BUG.findall(text)]


def set_values(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(value for value in map(one_line, values) if value.lower() not in _UNSET)


def _foreign_site(bug: BugzillaBug) -> str | None:
    """The site, unless it may be Red Hat's under another address."""
    try:
        host = urlsplit(bug.site or "").hostname or ""
    except ValueError:
        return None
    return None if _PRIVATE_HOST.fullmatch(host) or "openshift" in bug.product.lower() else bug.site


def _url(bug: BugzillaBug, bug_id: str) -> str | None:
    if bug.site and bug.site.startswith(("http://", "https://")):
        return f"{bug.site.rstrip('/')}/show_bug.cgi?id={bug.number}"
    return bug_url(bug_id) if _RED_HAT_PRODUCT.search(bug.product) else None
