import pytest

from knowledge.ingest.removal import find_removal, remove
from knowledge.model.notices import StreamNotices
from knowledge.sources.notes.asciidoc import read_asciidoc
from knowledge.sources.notes.reader import read_plain_notes
from knowledge.versions.version import Version
from tests.support.records import ingest

PLAIN = """\
# Red Hat OpenShift Container Platform 4.31 release notes

# New features

### Required administrator acknowledgment when updating from 4.30 to 4.31

This release uses Kubernetes 1.44. It is a fine one. An administrator must acknowledge it.

### Lanterns light themselves

They do so at dusk.

Before upgrading, opt out or acknowledge this change.

# Deprecated and removed features

## Deprecated features

### Candles

Candles will be removed one day.

## Removed features

### Beta APIs removed from Kubernetes 1.44

Kubernetes 1.44 removed these APIs, so you must migrate.

### Oil lamps

Oil lamps were loved. They smelled. They are no longer supported.

## Future Kubernetes API removals

More will go.

# Bug fixes

* Previously, the updating lantern did not acknowledge its wick. With this release, it does. (OCPBUGS-1)
"""
MODULE = """\
= Removed features

[id="apis"]
== Beta APIs removed from Kubernetes 1.44

Kubernetes 1.44 removed these APIs, so you must migrate.

.Removed APIs
[cols="2,2,2",options="header"]
|===
|Resource |Removed API |Migrate to

|`Wick`
|`lamps.example.io/v1beta1`
|`lamps.example.io/v1`
|===

// == Hidden lamps

Oil lamps have been removed::
{product-title} has no oil.
"""
WHOLE = "= {product-title} 4.31 release notes\n\ninclude::modules/removed.adoc[leveloffset=+1]\n"


def notices(records):
    return [record for record in records if isinstance(record, StreamNotices)]


def test_plain_notes_give_acknowledgments_and_removals_but_nothing_deprecated_or_planned():
    [record] = notices(read_plain_notes(PLAIN, "notes.txt"))
    assert (record.stream, record.edition) == ("4.31", "text")
    assert [(each.kind, each.text) for each in record.notices] == [
        ("acknowledgment", "This release uses Kubernetes 1.44. An administrator must acknowledge it."),
        ("acknowledgment", "Before upgrading, opt out or acknowledge this change."),
        ("removed-api", "Kubernetes 1.44 removed these APIs, so you must migrate."),
        ("removed-feature", "Oil lamps were loved. They are no longer supported."),
    ]


def test_modular_notes_give_their_tables_and_description_lists():
    [record] = notices(read_asciidoc(WHOLE, "ocp-4-31-release-notes.adoc", lambda _: MODULE))
    assert [(each.title, each.text, each.apis) for each in record.notices] == [
        ("Beta APIs removed from Kubernetes 1.44", "Kubernetes 1.44 removed these APIs, so you must migrate.", ("Wick lamps.example.io/v1beta1",)),
        ("Oil lamps have been removed", "OpenShift has no oil.", ()),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "records"),
    [
        ("= {product-title} 4.31 release notes\n\n== New features\n\nNone.\n", 1),
        ("= RHSA-2031:1 - {product-title} 4.31.2 fixed issues advisory\n\n== Updating\n\nDo.\n", 0),
    ],
)
def test_only_whole_notes_can_say_that_there_are_no_notices(text, records):
    assert len(notices(read_asciidoc(text, "ocp-4-31-release-notes.adoc", lambda _: None))) == records


def test_notices_are_exported_and_go_with_their_file(library):
    ingest(library, *read_plain_notes(PLAIN, "notes.txt"), origin="/imports/notes.txt")
    assert notices(library.records()) == library.notices.of(Version(4, 31)) != []
    remove(library, find_removal(library, "/imports/notes.txt"))
    assert library.notices.of(Version(4, 31)) == []
