"""Tells a word of OpenShift's, which is a keyword, from one that may be a town or a foreign weekday."""

from knowledge.family.wording import is_common, stems
from knowledge.logs import topics


def is_topic(word: str) -> bool:
    return bool(topics.components(word) or topics.platforms(word))


def is_product_word(word: str) -> bool:
    """Whether it names a component or a platform, or several of the published release notes have it."""
    return is_topic(word) or (word.isascii() and all(map(is_common, stems(word))))
