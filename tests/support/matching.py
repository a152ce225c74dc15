"""Matches a text as `ask` reads it."""

from knowledge.logs.paste import read_paste
from knowledge.match.applicability import Environment
from knowledge.match.matcher import Matcher
from knowledge.versions.version import Version


def match_text(library, text, version=None, limit=3, platform="", **options):
    matcher = Matcher(library)
    environment = Environment.of(version and Version.parse(version), platform=platform)
    return matcher.match(read_paste(text, matcher.is_word), environment, limit, **options)
