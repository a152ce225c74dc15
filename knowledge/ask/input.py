"""Reads a message and its files, once, into all that an answer is made from."""

import io
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from knowledge.ask.question import Question, read_question
from knowledge.cluster.description import cluster_of
from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.reader import LARGEST_TEXT
from knowledge.cluster.fleet.clusters import Fleet
from knowledge.cluster.fleet.names import with_version
from knowledge.cluster.health.checks import find_faults
from knowledge.cluster.scan.scanner import dump_reader
from knowledge.model.cluster import Cluster
from knowledge.model.errors import KnownbugError
from knowledge.model.findings import Severity
from knowledge.store import Store
from knowledge.text.redact import Redacted, redact, scan_secrets
from knowledge.versions.kubernetes import with_openshift_streams
from knowledge.versions.product_spelling import product_versions
from knowledge.versions.products import products_named_in
from knowledge.versions.spelling import find_cluster_version
from knowledge.versions.version import Version, installed_versions

LARGEST_QUESTION = LARGEST_TEXT  # bytes of UTF-8
TOO_LARGE = "The question is over the limit of 10 MB. Send just the part around the error."

_MESSAGE = "message"  # what evidence calls the message's own text
_LONGEST_WITH_VERSIONS = 100_000  # characters that are searched for nodes' and products' versions
_MOST_UNPACKED_MB = 250  # of one file; a tar.gz counts twice, once for each layer


@dataclass(frozen=True, slots=True)
class Input:
    """What a message and its files say. Only the dump is not redacted."""

    text: str  # of the message, and of the files that are plain text
    loose_text: str  # what is matched: the same, without objects if all of them are healthy
    question: Question | None  # None for a paste
    version: Version | None  # of the asker's cluster, if the text gives it or names the cluster
    is_own_version: bool  # the text says that the asker runs it, unlike "is it fixed in prod-eu?"
    is_version_output: bool  # the cluster itself states the version, as in the output of `oc version`
    cluster: Cluster | None  # the registered one that the text names
    dump: Dump  # the objects, alerts and errors
    secrets: tuple[str, ...]  # the kinds of secret that were taken out of the files
    missing: tuple[str, ...]  # a sentence on each file that never arrived
    products: tuple[Version, ...] = ()  # the newest version that the text gives of each layered product

    @property
    def unread(self) -> tuple[str, ...]:
        """A sentence on each file that is not in `text`, though it should be."""
        return (*self.missing, *map(redact, _unread_files(self.dump)))

    def about(self, version: Version) -> "Input":
        """The same input, as if it gave this version of a layered product."""
        question, others = self.question, (one for one in self.products if one.product != version.product)
        if question and version not in question.product_versions:
            question = replace(question, product_versions=(version,), is_product_upgrade=False)
        return replace(self, question=question, products=(*others, version))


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
        whole = _with_cluster_version(whole, cluster)
    found, asked = find_cluster_version(whole), whole
    if not found.version and len(whole) <= _LONGEST_WITH_VERSIONS:  # a kubelet's version tells the stream
        asked = with_openshift_streams(whole)
        found = find_cluster_version(asked) if asked != whole else found
    question = None if found.is_output else read_question(asked)
    return Input(
        text=whole,
        loose_text=redact("\n".join(dump.loose_texts)).strip() if _is_healthy(dump) else whole,
        question=question,
        version=found.version or Version.parse(cluster.version if cluster else ""),
        is_own_version=found.version is not None,
        is_version_output=found.is_output,
        cluster=cluster,
        dump=dump,
        secrets=attached.kinds,
        missing=tuple(filter(None, unread)),
        products=_products(whole, question),
    )


def _with_cluster_version(text: str, cluster: Cluster) -> str:
    """The text with a version in place of a cluster's name: a product's in "CNV prod", else its own."""
    plain = with_version(text, cluster.name, cluster.version)
    question = read_question(plain) if plain != text else None
    if question is None:
        return plain
    installed = installed_versions(cluster)
    named = [installed[name.product.key] for name in products_named_in(text) if name.product.key in installed]
    versions = (*question.versions, *question.product_versions)
    if len(named) == 1 and len(versions) == 1 and not (question.is_talk or question.has_symptom):
        return with_version(text, cluster.name, str(named[0]))
    is_misread = any(one.number == cluster.version for one in question.product_versions)
    return with_version(text, cluster.name, f"OCP {cluster.version}") if is_misread else plain


def _products(text: str, question: Question | None) -> tuple[Version, ...]:
    """The newest version of each product. An older one is what it replaced or was updated from."""
    pasted = (named.version for named in product_versions(text[:_LONGEST_WITH_VERSIONS]))
    versions = sorted(question.product_versions if question else pasted)
    return tuple({version.product: version for version in versions}.values())


def _is_healthy(dump: Dump) -> bool:
    """Whether it holds objects, and none of them, nor any alert or event, tells of a fault."""
    if not dump.has_objects or dump.has_archive or dump.alerts:
        return False
    faults = find_faults(dump, cluster_of(dump), dump.observed or dump.errors.latest)
    has_warning = any(one.event and one.is_given for one in dump.errors.dated(""))
    return not has_warning and all(one.severity is Severity.INFO for one in faults)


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
