"""Masks an error down to its form, which all its repetitions share."""

import re
from collections import deque
from functools import lru_cache

from knowledge.logs.symptoms import has_symptom

ENDS = 300  # characters that are read at each end of a message: what failed comes first, and why comes last

_VALUE = re.compile(r"""\\*["'][^\s"'\\]*+\\*["']|://\S++""")  # a quoted name, an address
_WORD = re.compile(r"(?<![\w./@-])[A-Za-z]{2,}+(?![\w/@-]|\.\w)")
_RECENT_FORMS = 1000
_SHORT_FORM = 5  # words
_SHARED_WORDS = 0.8  # of a variant


def form_of(message: str) -> str:
    """Returns the plain words of a message, once each, without names, numbers, paths and addresses."""
    if len(message) > 2 * ENDS:
        message = f"{message[:ENDS].rpartition(' ')[0]} {message[-ENDS:].partition(' ')[2]}"
    return " ".join(filter(_is_plain, dict.fromkeys(_WORD.findall(_VALUE.sub(" ", message)))))


@lru_cache(maxsize=20_000)
def _is_plain(word: str) -> bool:
    """Whether a word is no name. `ErrImagePull` counts as plain, as it tells what is wrong."""
    return word[1:].islower() or word.isupper() or has_symptom(word)


class RecentForms:
    """Tells a form that says something new from a variant, most of whose words a recent form has."""

    def __init__(self) -> None:
        self._recent: deque[set[str]] = deque(maxlen=_RECENT_FORMS)

    def add_if_new(self, form: str) -> bool:
        """Remembers a form and returns True, unless it is a variant. A short form or a trace is never one."""
        words = set(form.split())
        may_be_variant = len(words) > _SHORT_FORM and "\n" not in form
        least = _SHARED_WORDS * len(words)
        if may_be_variant and any(len(words & other) >= least for other in self._recent):
            return False
        self._recent.append(words)
        return True
