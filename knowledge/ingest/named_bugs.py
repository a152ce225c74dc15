"""What the sources that follow the others are to fetch."""

from datetime import UTC, datetime, timedelta

from knowledge.sources.sync.batches import NamedBugs
from knowledge.store import Store
from knowledge.store.named_bugs import named_bugs, risk_cards

_JUST_FIXED = timedelta(days=7)


def read_named_bugs(store: Store) -> NamedBugs:
    catalogue, since = store.catalogue, f"{datetime.now(UTC) - _JUST_FIXED:%F}"
    errata = [erratum for stream in catalogue.streams for erratum in catalogue.errata_in(stream)]
    recent = [one for one in map(catalogue.advisory, errata) if one and (one.date or "") >= since]
    just_fixed = {bug for advisory in recent for bug in store.releases.bugs_of(advisory.id)}
    return NamedBugs(named_bugs(store.db), risk_cards(store.db), just_fixed)
