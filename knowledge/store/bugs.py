"""Reads families as bugs, and finds them by name, version or erratum. Never reads a report's text."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import replace
from typing import Any, TypeVar, cast

from msgspec import structs
from sqlite_utils import Database

from knowledge.database.sql import EACH, encodable, to_json
from knowledge.family.backports import PROBABLE, outweighs_a_conflict
from knowledge.family.compose import compose
from knowledge.family.fixes import family_fixes
from knowledge.family.grouping import ReportGroup
from knowledge.family.summary import ID_ROLES, NameRole, ReportSummary
from knowledge.model.bug import Bug, ProbablySame
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Fix, Twin
from knowledge.model.records import Advisory, Kind, Source
from knowledge.store.bookkeeping import REPORTS_STAMP, read_stamp
from knowledge.store.families import read_summary
from knowledge.store.links import Links
from knowledge.store.releases import Releases
from knowledge.text.ids import bug_url, erratum_key
from knowledge.versions.catalogue import Catalogue
from knowledge.versions.products import product_of_bug
from knowledge.versions.version import Version

_MOST_PROBABLY_SAME = 2
_MOST_REMEMBERED = 8000  # values; a bug takes about 4 KiB

_Value = TypeVar("_Value")


class Bugs:
    """Looks up bugs. A family's number changes when families merge or split, so keep report keys instead."""

    def __init__(self, db: Database, releases: Releases) -> None:
        self._db = db
        self._releases = releases
        self._links = Links(db)
        self._remembered: dict[Hashable, Any] = {}
        self._remembered_for: tuple[str, Catalogue] | None = None

    def remembered(self, key: Hashable, compute: Callable[[], _Value]) -> _Value:
        """Computes a value from the bugs and releases, or reuses it if they have not changed since."""
        state = read_stamp(self._db, REPORTS_STAMP), self._releases.catalogue()
        if state != self._remembered_for or len(self._remembered) > _MOST_REMEMBERED:
            self._remembered, self._remembered_for = {}, state
        values = self._remembered  # `compute` may see a later state, and replace them
        if key not in values:
            values[key] = compute()
        return cast(_Value, values[key])

    def get(self, family: int) -> Bug:
        """The bug of a family. Any member's report id will do, so a number from before a merge works."""
        return self.remembered(family, lambda: self._read(family))

    def _read(self, family: int) -> Bug:
        members = self.members(family)
        if not members:
            raise KnownbugError("That report has just been removed. Please ask again.")
        bug, others = self._compose(members.values()), self._probably_same(members)
        if not others:
            return bug
        twin = Twin(others[0].id, others[0].fixes)
        return replace(bug, probably_same=others, facts=structs.replace(bug.facts, twin=twin))

    def find(self, name: str, product: str = "") -> Bug | None:
        """The bug with this id, alias or file name, in any letter case."""
        family = self.family_of(name, product)
        return None if family is None else self.get(family)

    def by_key(self, key: str) -> Bug | None:
        row = self._db.execute("SELECT family FROM reports WHERE key = ?", [key]).fetchone()
        return self.get(row[0]) if row else None

    def family_of(self, name: str, product: str = "") -> int | None:
        """The family with this name. If several products' notes cite it, `product` has precedence."""
        owner = product_of_bug(name)
        row = self._db.execute(
            f"""SELECT family FROM names JOIN reports ON id = report WHERE name = ?
                ORDER BY role NOT IN {EACH}, copied_link,
                         coalesce(json_extract(card, '$.facts.product'), '') != ?, key LIMIT 1""",
            [encodable(name), to_json(ID_ROLES), product or (owner.key if owner else "")],
        ).fetchone()
        return int(row[0]) if row else self._family_of_unlinked_note(name)

    def families_of(self, report_ids: Iterable[int]) -> dict[int, int]:
        listed = [to_json(list(report_ids))]
        return dict(self._db.execute(f"SELECT id, family FROM reports WHERE id IN {EACH}", listed))

    def members(self, report_id: int) -> dict[int, ReportSummary]:
        """The summaries of a report's whole family, by report id.

        Where only public reports can be read, a family's number may be the id of one that cannot.
        """
        rows = self._db.execute(
            """SELECT id, card, copied_link FROM reports
               WHERE family = coalesce((SELECT family FROM reports WHERE id = ?1), ?1)""",
            [report_id],
        )
        return {member: read_summary(card, copied_link) for member, card, copied_link in rows}

    def fixes(self, members: Collection[ReportSummary]) -> list[Fix]:
        """The fixes that a family of just these reports would have."""
        return family_fixes(members, self._advisories(members), self._releases.catalogue())

    def advised_fixes(self, bug_id: str) -> list[Fix]:
        """The fixes of a bug according to the advisories alone. The bug need have no report."""
        return family_fixes((), self._releases.fixing([encodable(bug_id)]), self._releases.catalogue())

    def has_source(self, *sources: Source) -> bool:
        found = self._db.execute(f"SELECT 1 FROM reports WHERE source IN {EACH} LIMIT 1", [to_json(sources)])
        return found.fetchone() is not None

    def of_kind(self, kind: Kind) -> set[int]:
        """The families that have a report of this kind."""
        return {
            family
            for (family,) in self._db.execute("SELECT family FROM reports WHERE kind = ?", [kind.value])
        }

    def seen_in(self, stream: Version) -> set[int]:
        """The families that some report saw, introduced or listed in a stream."""
        return self._mentioning("seen", self._versions("seen", {stream.stream}))

    def seen_before(self, stream: Version) -> set[int]:
        """The families that some report saw in an earlier stream of the same product."""
        named = self._named_versions("seen")
        earlier = [
            value for one, value in named.items() if one.product == stream.product and one < stream.stream
        ]
        return self._mentioning("seen", earlier)

    def fixed_in(self, stream: Version) -> set[int]:
        return self._fixed_in({stream.stream})

    def fixed_since(self, release: Version) -> set[int]:
        """The families with a fix in a later release of the same stream."""
        catalogue = self._releases.catalogue()
        named = self._named_versions("fixed").items()
        later = [
            value
            for one, value in named
            if one.stream == release.stream and (catalogue.shipped_from(one) or one) > release
        ]
        errata = catalogue.errata_in(release.stream, after=release)
        return self._mentioning("fixed", later) | self._citing(list(errata))

    def fixed_after(self, stream: Version) -> set[int]:
        """The families with a fix in any later stream."""
        streams = {
            *self._releases.catalogue().streams_of_product(stream.product),
            *(version.stream for version in self._named_versions("fixed")),
        }
        return self._fixed_in(
            {other for other in streams if other.product == stream.product and other > stream.stream}
        )

    def fixed_by(self, erratum: str) -> set[int]:
        """The families that the advisory lists, that cite it, or that its release fixes."""
        releases = self._releases.catalogue().releases_of(erratum)
        by_release = self.remembered("fixed versions", self._fixed_versions_by_release)
        versions = [named for release in releases for named in by_release.get(release, ())]
        shipped = {str(release) for release in releases}
        in_release = {
            family
            for family in self._mentioning("fixed", versions)
            if any(fix.version in shipped for fix in self.fixes(self.members(family).values()))
        }
        return self._citing([erratum]) | in_release

    def _fixed_versions_by_release(self) -> dict[Version | None, list[str]]:
        """The versions that reports name as fixes, under the release that shipped each."""
        catalogue = self._releases.catalogue()
        by_release: dict[Version | None, list[str]] = {}
        for named in self._named_versions("fixed"):
            release = catalogue.first(named) if named.is_stream else catalogue.shipped_from(named)
            by_release.setdefault(release, []).append(str(named))
        return by_release

    def cited_errata(self) -> set[str]:
        """The errata that reports name as fixes, each as its `erratum_key`."""
        rows = self._db.execute("SELECT DISTINCT value FROM mentions WHERE role = 'erratum'")
        return {erratum for (erratum,) in rows}

    def named_ids(self) -> set[str]:
        """The bugs that notes, risks, advisories and entries name, whether or not their reports are stored.

        Entries count only with Red Hat's ids, since a team's own mean nothing to a public tracker.
        """
        listed = {bug for (bug,) in self._db.execute("SELECT DISTINCT bug FROM advisory_bugs")}
        published = {name for name, _ in self._names((Source.RELEASE_NOTES, Source.UPDATE_RISKS), ID_ROLES)}
        written = {name.upper() for name, _ in self._names((Source.ENTRY, Source.TEAM), ID_ROLES)}
        return listed | published | set(filter(bug_url, written))

    def risk_cards(self) -> dict[str, str]:
        """Each update risk's name by the issue that states its impact, unless several risks share that."""
        risks = defaultdict(list)
        for card, key in self._names((Source.UPDATE_RISKS,), (NameRole.FILE,)):
            risks[card].append(key.partition(":")[2])
        return {card: names[0] for card, names in risks.items() if len(names) == 1}

    def _names(self, sources: tuple[Source, ...], roles: tuple[NameRole, ...]) -> list[tuple[str, str]]:
        """The names that these sources' reports have in these roles, each with its report's key."""
        rows = self._db.execute(
            f"""SELECT name, key FROM reports JOIN names ON report = id
                WHERE source IN {EACH} AND role IN {EACH}""",
            [to_json(sources), to_json(roles)],
        )
        return rows.fetchall()

    def _compose(self, members: Collection[ReportSummary]) -> Bug:
        return compose(members, self._advisories(members), self._releases.catalogue())

    def _probably_same(self, members: dict[int, ReportSummary]) -> tuple[ProbablySame, ...]:
        """The likeliest families that a link leads to and the evidence does not rule out."""
        if not any(member.traits.published for member in members.values()):
            return ()
        links = [link for link in self._links.of(members, PROBABLE) if link[1] not in members]
        families = self.families_of(other for _, other, _ in links) if links else {}
        strongest = {families[link[1]]: link for link in sorted(links, key=lambda link: link[2])}
        found = []
        for family, (one, other, likelihood) in strongest.items():
            others = self.members(family)
            ours, theirs = ReportGroup(members), ReportGroup(others)
            is_possible = not ours.conflicts_with(theirs) or self._outweighs_a_conflict(one, other)
            if is_possible and not ours.is_apart_in_the_tracker(theirs):
                found.append((likelihood, self._compose(others.values())))
        found.sort(key=lambda pair: (-pair[0], pair[1].id))
        bugs = [bug for _, bug in found[:_MOST_PROBABLY_SAME]]
        return tuple(ProbablySame(bug.id, bug.title, bug.url, bug.facts.fixes) for bug in bugs)

    def _outweighs_a_conflict(self, one: int, other: int) -> bool:
        wordings = self._links.wordings([one, other])  # during a rebuild, one may be missing
        return len(wordings) == 2 and outweighs_a_conflict(wordings[one], wordings[other])

    def _family_of_unlinked_note(self, name: str) -> int | None:
        """The family of a note with a copied link. Its `note-` id is computed, and so is not in `names`."""
        query = "SELECT family, card FROM reports WHERE copied_link"
        rows = self._db.execute(query) if name.lower().startswith("note-") else ()
        return next(
            (int(family) for family, card in rows if read_summary(card, True).id == name.lower()), None
        )

    def _advisories(self, members: Iterable[ReportSummary]) -> list[Advisory]:
        return self._releases.fixing([name for member in members for name in member.ids])

    def _fixed_in(self, streams: set[Version]) -> set[int]:
        catalogue = self._releases.catalogue()
        errata = [erratum for stream in streams for erratum in catalogue.errata_in(stream)]
        return self._mentioning("fixed", self._versions("fixed", streams)) | self._citing(errata)

    def _named_versions(self, role: str) -> dict[Version, str]:
        """Every version that some report has in this role, with its stored spelling."""
        rows = self._db.execute("SELECT DISTINCT value FROM mentions WHERE role = ?", [role])
        return {version: value for (value,) in rows if (version := Version.parse(value))}

    def _versions(self, role: str, streams: set[Version]) -> list[str]:
        return [value for version, value in self._named_versions(role).items() if version.stream in streams]

    def _mentioning(self, role: str, values: list[str]) -> set[int]:
        rows = self._db.execute(
            f"SELECT family FROM mentions JOIN reports ON id = report WHERE role = ? AND value IN {EACH}",
            [role, to_json(values)],
        )
        return {family for (family,) in rows}

    def _citing(self, errata: list[str]) -> set[int]:
        keys = [erratum_key(erratum) for erratum in errata]
        listed = self._db.execute(
            f"""SELECT family FROM advisory_bugs JOIN names ON name = bug JOIN reports ON id = report
                WHERE erratum IN {EACH} AND role IN {EACH} AND NOT copied_link""",
            [to_json(keys), to_json(ID_ROLES)],
        )
        return {family for (family,) in listed} | self._mentioning("erratum", keys)
