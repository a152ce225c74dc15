"""Signatures: the keys under which people's corrections and confirmations of an error are kept."""

import hashlib
import re
from collections.abc import Iterable

from knowledge.logs import topics, words
from knowledge.logs.idf import common_terms
from knowledge.match.query import Query
from knowledge.match.statements import Statement

_OWN_NAME = re.compile(
    r"""(?<!\w)\\?(["'])[^"'\s]{1,300}\1                                 # one word in quotes
      | (?:(?<=\bpod[ ])|(?<=\bnode[ ])|(?<=\bnamespace[ ])|(?<=\bproject[ ]))
        (?!(?:is|was|has|had|not|did|does|in|to|for|failed)\b)[a-z][\w.-]{0,300}
      | (?<![\w./-])[\w.]{0,100}+[/-][\w./-]{1,300}+                     # a path, or a hyphenated name
      | (?<![\w.])\w{1,100}+(?:\.\w{1,100}+){2,20}+                      # a host
    """,
    re.VERBOSE,
)


def signature(query: Query) -> str:
    """Returns a key that is the same for every paste of one error, whatever its values and objects."""
    return _of_trace_or_alert(query) or (_of_line(query.leading) if query.leading else "")


def signatures(query: Query) -> list[str]:
    """Returns the paste's signature, then those of its other errors, any of which may be confirmed."""
    if not (own := signature(query)):
        return []
    others = () if query.traces else (line for line in query.statements if line.is_error and line.idf > 1)
    return list(dict.fromkeys([own, *map(_of_line, others)]))


def literal_signature(query: Query) -> str:
    """Returns the signature with objects' names left in, under which version 0.1 stored corrections."""
    return _of_trace_or_alert(query) or _digest(query.leading.tokens if query.leading else ())


def _of_trace_or_alert(query: Query) -> str:
    return _digest([query.traces[0].frames[0].name] if query.traces else sorted(query.alerts))


def _of_line(statement: Statement) -> str:
    return _digest(words.tokens(_OWN_NAME.sub(_product_names, statement.message)) or statement.tokens)


def _product_names(name: re.Match[str]) -> str:
    """Keeps only the product's own names, since `machine-config-server` and `-daemon` fail differently."""
    tokens = words.tokens(name[0])
    own = (one for one in tokens if "-" in one and (one in common_terms() or topics.components(one)))
    return f" {' '.join(own)} "


def _digest(parts: Iterable[str]) -> str:
    joined = " ".join(parts)
    return hashlib.sha256(joined.encode()).hexdigest()[:16] if joined else ""
