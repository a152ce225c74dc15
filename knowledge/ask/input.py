"""Reads a message and its files, once, into all that an answer is made from."""

import io
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knowledge.ask.question import Question, read_question
from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.reader import LARGEST_TEXT
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.fleet.names import with_version
from knowledge.cluster.scan.scanner import dump_reader
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError
from knowledge.store import Store
from knowledge.text.redact import Redacted, redact, scan_secrets
from knowledge.versions.kubernetes import with_openshift_streams
from knowledge.versions.spelling import find_cluster_version
from knowledge.versions.version import Version

LARGEST_QUESTION = LARGEST_TEXT  # bytes of UTF-8
TOO_LARGE = "The question is over the limit of 10 MB. Send just the part around the error."

_MESSAGE = "message"  # what evidence calls the message's own text
_LONGEST_NODE_LIST = 100_000  # characters
_MOST_UNPACKED_MB = 250  # of one file; a tar.gz counts twice, once for each layer


@dataclass(frozen=True, slots=True)
class Input:
    """What a message and its files say. Only the dump is not redacted."""

    text: str  # of the message, and of the files that are plain text
    question: Question | None  # None for a paste
    version: Version | None  # of the asker's cluster, if the text gives it or names the cluster
    is_own_version: bool  # the text says that the asker runs it, unlike "is it fixed in prod-eu?"
    is_version_output: bool  # the cluster itself states the version, as in the output of `oc version`
    cluster: Cluster | None  # the registered one that the text names
    dump: Dump  # the objects, alerts and errors
    secrets: tuple[str, ...]  # the kinds of secret that were taken out of the files
    missing: tuple[str, ...]  # a sentence on each file that never arrived

    @property
    def unread(self) -> tuple[str, ...]:
        """A sentence on each file that is not in `text`, though it should be."""
        return (*self.missing, *map(redact, _unread_files(self.dump)))


def read_input(
    store: Store, text: str | Redacted, files: Sequence[tuple[str, bytes]] = (), unread: Sequence[str] = ()
) -> Input:
    """Reads a message, and files or archives given by name and content. `unread` tells of missing files.

    Raises a `KnownbugError` if the message is too large, or if the input is of several clusters.
    """
    message = _normalized(text if isinstance(text, str) else text.text)
    reader = dump_reader(store)
    reader.read_text(message, _MESSAGE)
    for name, content in files:
        reader.read_stream(io.BytesIO(content), name, _MOST_UNPACKED_MB)
    dump = reader.finish()
    attached = scan_secrets("\n".join(dump.texts[1:]))
    whole = f"{redact(message) if isinstance(text, str) else message}\n{attached.text}".strip()
    if cluster := Fleet(store).named_in(whole):
        whole = with_version(whole, cluster.name, cluster.version)
    found, asked = find_cluster_version(whole), whole
    if not found.version and len(whole) <= _LONGEST_NODE_LIST:  # a kubelet's version tells the stream
        asked = with_openshift_streams(whole)
        found = find_cluster_version(asked) if asked != whole else found
    return Input(
        text=whole,
        question=None if found.is_output else read_question(asked),
        version=found.version or Version.parse(cluster.version if cluster else ""),
        is_own_version=found.version is not None,
        is_version_output=found.is_output,
        cluster=cluster,
        dump=dump,
        secrets=attached.kinds,
        missing=tuple(filter(None, unread)),
    )


def _normalized(text: str) -> str:
    encoded = text[: LARGEST_QUESTION + 1].encode(errors="replace")  # which also replaces lone surrogates
    if len(encoded) > LARGEST_QUESTION:
        raise KnownbugError(TOO_LARGE)
    return unicodedata.normalize("NFC", encoded.decode())


def _unread_files(dump: Dump) -> Iterator[str]:
    for one in dump.skipped:
        if one.damaged and one.example != _MESSAGE:
            yield f"I could not read all of {one.example}: {one.reason}."
    for name in dump.large_files:
        yield f"{name} is over the limit of 10 MB of text, so I looked only for its errors one by one."
