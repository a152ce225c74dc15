"""Every source of reports."""

from knowledge.model.records import Source
from knowledge.sources.traits import Traits

_TRAITS = {
    Source.TEAM: Traits(precedence=10, curated=True, editable=True),
    Source.ENTRY: Traits(precedence=20, curated=True, named_after_file=True),
    Source.STARTER: Traits(precedence=30, curated=True, label="bundled summary"),
    Source.UPDATE_RISKS: Traits(precedence=40, published=True, lists_releases=True),
    Source.RUNBOOKS: Traits(precedence=50, published=True),
    Source.JIRA: Traits(precedence=60, thread=True, any_product=True),
    Source.BUGZILLA: Traits(precedence=70, thread=True, any_site=True),
    Source.GITHUB: Traits(precedence=80, thread=True, any_product=True),
    Source.THREAD: Traits(precedence=90, thread=True, flattened=True, named_after_file=True),
    Source.RELEASE_NOTES: Traits(precedence=100, published=True, note=True),
}


def traits(source: Source) -> Traits:
    return _TRAITS[source]
