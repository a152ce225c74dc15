"""The heading and the notes of each kind of answer, which the documents and the JSON share."""

from collections.abc import Iterator

from bot.render.fleet import overview_heading
from bot.render.freshness import age_note, data_notes, gap_notes
from bot.render.plan import plan_heading, plan_notes, plan_reason, route_notes, verdict_words
from bot.render.releases import releases_details, releases_heading, releases_url, support_clause
from bot.render.verdict import verdict_text
from knowledge.model.answer import (
    Answer,
    FleetOverview,
    Intent,
    Listing,
    Match,
    NothingKnown,
    ReleaseFacts,
    UpdatePlan,
)
from knowledge.model.listing import (
    Cves,
    ErratumBugs,
    Group,
    KeywordHits,
    NamedBugs,
    ReleaseFixes,
    UpdateBugs,
    VersionBugs,
)
from knowledge.model.plan import Plan, PlanVerdict
from knowledge.text.ids import erratum_url
from knowledge.text.plurals import counted
from knowledge.versions.products import products
from knowledge.versions.version import openshift_version, stream_of

_GROUPS = {
    Group.ON_PLATFORM: "On {platform}",
    Group.SERIOUS_ANYWHERE: "Serious on any platform",
    Group.SERIOUS: "Serious",
    Group.LESS_SERIOUS: "Less serious",
    Group.IN_PASSING: "In other areas",
    Group.NICHE: "Harmless, or only for installation, previews, telco and other setups",
    Group.FIXED_LATER_IN_STREAM: "Fixed later in {stream}",
    Group.NOT_KNOWN_FIXED: "Not known to be fixed in {stream}",
    Group.NO_STREAM_FIX: "No {stream} fix is known",
    Group.FIXED_BY_ERRATUM: "Bugs that it fixes",
    Group.FIXED_IN_RELEASE: "Fixed in the same release",
    Group.CVES_OF_RELEASE: "CVEs fixed in this release",
    Group.RISKS: "Risks of this update",
    Group.LOST: "Fixes that it would lose",
    Group.FIXED_BY_UPDATE: "Fixed by this update",
    Group.CVES_OF_UPDATE: "CVEs fixed by this update",
}
_ONLY_IN_A_THREAD = {
    Intent.NEXT: "I have no answer to go on from. Tell me that in Slack, in the thread of an error.",
    Intent.REMEMBER: "There is no thread to remember. Ask me that in Slack, in the thread that has the fix.",
    Intent.SUPPORT_CASE: "I draft a case from a thread. Ask me that in Slack, under the error.",
    Intent.THANKS: "Glad to help.",
}
_ABILITIES = (
    "I can look up an error or `oc` output that you paste, a version (`4.16.3`), an update "
    "(`4.16.3 to 4.17`), a bug or an erratum by its id, or a few keywords (`ovn ipsec`). "
    'In a Slack thread I also take "that didn\'t work", "remember this" and "write a support case".'
)
_MOST_CVES = 50  # that are named


def heading(answer: Answer) -> str:
    """What a list is a list of, or what nothing is known about. Empty for any other answer."""
    if isinstance(answer, NothingKnown):
        return _nothing_heading(answer)
    if isinstance(answer, ReleaseFacts):
        return releases_heading(answer)
    if isinstance(answer, FleetOverview):
        return overview_heading(answer.clusters)
    if isinstance(answer, UpdatePlan) and isinstance(answer.subject, UpdateBugs):
        return _update_heading(answer.plan, answer.subject)
    match answer.subject if isinstance(answer, Listing) else None:
        case VersionBugs(version=version, keywords=keywords):
            return _with_keywords(f"Known bugs in {version}", keywords)
        case ReleaseFixes(version, since, keywords):
            return _with_keywords(
                f"Fixed between {since} and {version}" if since else f"Fixed in {version}", keywords
            )
        case ErratumBugs(erratum=erratum, releases=releases, keywords=keywords):
            return _with_keywords(f"{erratum}, {_releases(releases)}" if releases else erratum, keywords)
        case Cves(version=version, are_open=True):
            return f"CVEs that {version} has no fix for"
        case Cves(erratum=erratum, version=version):
            return f"CVEs fixed by {erratum}" if erratum else f"CVEs fixed in {version}"
        case KeywordHits(keywords):
            return f"Known bugs that mention: {' '.join(keywords)}"
        case NamedBugs():
            return "The bugs that you named"
    return ""


def outlook(answer: Answer) -> str:
    """What to do about a version: its serious bugs, the release that fixes most, and its support.

    As in "14 serious of 119; 4.16.67 in stable-4.16 fixes 12 of them; support ends on 2027-04-21."
    """
    if not (isinstance(answer, Listing) and isinstance(bugs := answer.subject, VersionBugs)):
        return ""
    serious, update = len(bugs.serious), bugs.update
    clauses = [f"{serious or 'none'} serious, of {answer.total:,}"]
    if update:
        release = f"{update.version} in {update.channel}" if update.channel else update.version
        if not serious:
            clauses.append(f"the latest release is {release}")
        elif not update.fixes:
            clauses.append(
                f"the latest release, {release}, is not known to fix {'any' if serious > 1 else 'it'}"
            )
        else:
            share = (
                "it" if serious == 1 else "them all" if update.fixes == serious else f"{update.fixes} of them"
            )
            clauses.append(f"{release} fixes {share}")
    if bugs.support:
        clauses.append(support_clause(bugs.support))
    return "; ".join(clauses) + "."


def heading_url(answer: Answer) -> str | None:
    if isinstance(answer, Listing) and isinstance(answer.subject, ErratumBugs):
        return erratum_url(answer.subject.erratum)
    if isinstance(answer, ReleaseFacts):
        return releases_url(answer)
    return answer.url if isinstance(answer, NothingKnown) else None


def group_label(answer: Answer, group: Group | None) -> str:
    """As in "Seen in 4.16 (12)"; empty for no group."""
    if group is None or not isinstance(answer, Listing):
        return ""
    version = answer.subject.version if isinstance(answer.subject, VersionBugs | Cves) else ""
    platform = answer.subject.platform if isinstance(answer.subject, VersionBugs) else ""
    return f"{_GROUPS[group].format(platform=platform, stream=stream_of(version))} ({answer.sizes[group]:,})"


def notes(answer: Answer) -> tuple[str, ...]:
    """What is left out, the gaps in the data, and what would help."""
    return (
        *_product_notes(answer),
        *_own_notes(answer),
        *data_notes(answer),
        *filter(None, [age_note(answer.age)]),
    )


def _product_notes(answer: Answer) -> Iterator[str]:
    if product := products().get(answer.unindexed_product):
        how = " `knownbug sync` or `knownbug import` reads them." if product.pages else ""
        yield f"No release notes of {product.label} are indexed, so its bugs are not known.{how}"


def _own_notes(answer: Answer) -> Iterator[str]:
    match answer:
        case Match():
            yield from _unindexed(answer.unindexed)
            if not any(result.worth_showing for result in answer.results):
                wanted = (
                    "more of the error and its frames"
                    if answer.signature
                    else "the error's own lines or frames"
                )
                yield f"It would help to have {wanted}" + (
                    "." if answer.version else ", and the cluster's version."
                )
        case ReleaseFacts():
            yield from releases_details(answer)
        case UpdatePlan():
            yield from _update_notes(answer)
        case Listing():
            yield from _subject_notes(answer)
            if answer.ignored_words:
                yield f"Words that found nothing and were left out: {' '.join(answer.ignored_words)}."
        case NothingKnown(is_off_topic=True, intent=None):
            yield _ABILITIES
        case NothingKnown(searched=VersionBugs() as searched):
            yield from _version_notes(searched)
        case NothingKnown(by_advisory=verdict) if verdict:
            yield verdict_text(verdict)


def _subject_notes(answer: Listing) -> Iterator[str]:
    match answer.subject:
        case VersionBugs() as subject:
            yield from _version_notes(subject)
        case ReleaseFixes(gaps=gaps):
            if not answer.total:
                yield "The indexed release notes list no such fix."
            yield from gap_notes(gaps)
        case ErratumBugs() as subject:
            yield from _erratum_notes(subject, answer.total)
        case Cves(ids):
            named = ", ".join(ids[:_MOST_CVES]) + (", …" if ids[_MOST_CVES:] else ".")
            yield f"{counted(len(ids), 'CVE')}: {named}" if ids else "None is indexed."
            yield "Only CVEs in the indexed advisories and VEX files are listed."
        case NamedBugs(unindexed):
            yield from _unindexed(unindexed)


def _nothing_heading(answer: NothingKnown) -> str:
    if answer.is_off_topic:
        return _ONLY_IN_A_THREAD[answer.intent] if answer.intent else "I cannot answer that."
    if answer.searched:
        return f"Nothing known about {' '.join((answer.searched.version, *answer.searched.keywords))}."
    if answer.fixes:
        places = (
            f"{fix.version} ({fix.erratum})" if fix.version else f"{fix.erratum}" for fix in answer.fixes
        )
        return f"{answer.name} is not indexed, but an advisory lists it as fixed: {', '.join(places)}."
    return f"Nothing known about {answer.name}: it is not indexed." if answer.name else answer.problem


def _update_heading(plan: Plan, bugs: UpdateBugs) -> str:
    title = _with_keywords(f"Update from {plan.start} to {plan.target}", bugs.keywords)
    if bugs.fixes is None:
        return title
    # "0 known risks" would hide a removal, or that nothing is indexed.
    no_risk = "risks not known" if plan.verdict is PlanVerdict.UNKNOWN else f"verdict {verdict_words(plan)}"
    risks = sum(risk.is_of_concern for risk in plan.risks)
    counts = [counted(bugs.fixes, "known fix"), counted(risks, "known risk") if risks else no_risk]
    if bugs.lost:
        counts.append(f"{counted(bugs.lost, 'fix')} lost")
    return f"{title}: {', '.join(counts)}"


def _update_notes(answer: UpdatePlan) -> Iterator[str]:
    plan = answer.plan
    if isinstance(answer.subject, UpdateBugs) and answer.subject.fixes is None:
        yield plan_reason(plan)
    else:
        if plan.verdict is PlanVerdict.STOP and not plan.is_about_the_route:
            yield plan_heading(plan)
        yield from route_notes(plan)
    yield from plan_notes(plan)


def _version_notes(bugs: VersionBugs) -> Iterator[str]:
    version, stream, newest = bugs.version, stream_of(bugs.version), bugs.newest
    if product := bugs.product:
        where = (
            f"ask with its version, as in `{product.newest}`" if product.newest else "they are not indexed"
        )
        yield f"{product.name} has release notes of its own: {where}."
    if bugs.fixed_in_later_streams:
        yield f"Not listed: {counted(bugs.fixed_in_later_streams, 'bug')} fixed only in later streams."
    if bugs.open_cves:
        yield f"Not listed: {counted(bugs.open_cves, 'CVE')}. To see them, ask `{version} CVEs`."
    if bugs.is_candidate:
        yield f"{version} is known only as a candidate, not as a release."
    if bugs.is_too_new:
        yield f"{version} is newer than any known release."
    if newest and newest.version == version:
        yield f"{version} is the newest known {stream} release."
    elif newest:
        details = ", ".join(filter(None, (newest.erratum, newest.date)))
        yield f"The newest known {stream} release is {newest.version}" + (
            f" ({details})." if details else "."
        )
    yield from gap_notes(bugs.gaps)


def _erratum_notes(bugs: ErratumBugs, listed: int) -> Iterator[str]:
    if bugs.title:
        yield bugs.title + (f" (severity: {bugs.severity})." if bugs.severity else ".")
    if bugs.date:
        yield f"Issued on {bugs.date}."
    if bugs.unindexed:
        count = counted(bugs.unindexed, "more bug" if bugs.indexed else "bug")
        yield f"The advisory lists {count} with no indexed report."
    elif not listed:
        yield f"None of the bugs that it fixes {'holds these words' if bugs.indexed else 'is indexed'}."
    yield from gap_notes(bugs.gaps)
    if bugs.other_errata:
        yield f"Ask about {', '.join(bugs.other_errata)} separately."


def _unindexed(names: tuple[str, ...]) -> list[str]:
    return [f"Not indexed: {', '.join(names)}."] if names else []


def _releases(names: tuple[str, ...]) -> str:
    """As in "OpenShift 4.16.3". A layered product's version names its product itself."""
    return ("OpenShift " if openshift_version(names[0]) else "") + " and ".join(names)


def _with_keywords(title: str, keywords: tuple[str, ...]) -> str:
    return f"{title} ({' '.join(keywords)})" if keywords else title
