"""Splits a subscription into its schedule and its filter.

A time or a day that became a keyword would filter every fix out of the digest, so whatever may be one is
either understood or asked about. Quotation marks make anything a keyword.
"""

import re
import unicodedata
from collections.abc import Callable, Collection
from datetime import time

from bot.commands.phrases import times, zones
from bot.commands.phrases.times import DAYS, read_days
from bot.state.subscriptions import DAY_NAMES, EVERY_DAY, Timing
from knowledge.ask.question import is_product_word, is_topic
from knowledge.model.errors import KnownbugError
from knowledge.text import wordlists
from knowledge.versions.product_spelling import product_versions
from knowledge.versions.version import Version

USAGE = "Try `/bug subscribe daily 09:00 UTC` or `/bug subscribe weekly mon 4.16 etcd`."

_LONGEST = 400
_PLAIN = str.maketrans("“”„‘’‐‑–—−;()[]`*", '"""\'\'-----,      ')
_END = r"(?=[.!?]*(?:[ ,]|$))"
_FILLER = r"(?:at|on|for|in|the|and|from|to|me|us|please|every|each|around|about|sharp)\b|[@&,.!?-]"
_DAILY = r"daily|(?:every|each|once a|once per) ?day"
_WEEKLY = r"weekly|(?:every|each|once a|once per) week"
_OWN_ZONE = r"(?:(?:my|our|local) )+time(?: ?zone)?|local$"
_ZONE_SUFFIX = r"(?: (?:standard|daylight|summer))?(?: time(?: ?zone)?)?"
_SPELLINGS = ("daily", "weekly", "hourly", "monthly", "weekdays", "weekends", *map(str.lower, DAY_NAMES))
_BEFORE_A_SCHEDULE = ("at", "@", "on", "in", "every", "each", "around")
_DEFAULT_TIME = time(9)


class UnclearWordError(KnownbugError):
    def __init__(self, word: str) -> None:
        super().__init__(
            f"Is {word[:60]} a time, a day or a time zone? A digest comes daily or weekly, as in"
            f' `/bug subscribe mon-fri 17:30 Europe/Berlin`. If it is a keyword, write `"{word[:60]}"`.'
        )


def read_subscription(
    text: str, clusters: Collection[str] = (), is_known: Callable[[str], bool] = is_product_word
) -> tuple[Timing, list[str]] | None:
    """The schedule, with no zone if none is named, and the streams and keywords.

    None if the text begins with a keyword, and so is a search. The name of one of `clusters` is never a zone.
    No list has every town, so where a zone or a day would stand, a keyword must be a word that `is_known`.
    """
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).split())
    # "9am-UTC" and "09:00UTC" are two words each.
    spaced = re.sub(r"(?i)\b(\d\d?:\d\d|\d\d?(?::\d\d)?[ap]m)-?(?=[a-z]{2,3}[tc]\b|z\b)", r"\1 ", text)
    parser = _Parser(spaced, clusters, is_known)
    while parser.rest:
        parser.advance()
        if parser.is_search:
            return None
        if len(text) > _LONGEST:
            raise KnownbugError(f"That is too long for a subscription. {USAGE}")
    return parser.timing(), parser.filter


class _Parser:
    def __init__(self, text: str, clusters: Collection[str], is_known: Callable[[str], bool]) -> None:
        self._is_known = is_known
        self._clusters = set(map(str.lower, clusters))
        self.rest = text
        self.filter: list[str] = []
        self.is_search = False
        self._period = ""
        self._days: frozenset[int] = frozenset()
        self._excepted: frozenset[int] = frozenset()
        self._time: times.ClockTime | None = None
        self._half = ""
        self._zone = ""
        self._previous = ""  # the phrase before, in lower case
        self._last: Callable[[], bool] | None = None  # the method that read it, unless that was a filler

    def advance(self) -> None:
        """Reads one phrase."""
        if self._read_period():
            self._last = self._read_period
        elif self._read_cluster():
            self._last = self._read_cluster
        elif self._read_product_stream():
            self._last = self._read_stream
        elif not self._read_zone() and not self._take(_FILLER, end=r"(?![\w/-])|(?<=[@,])"):
            readers = (
                self._read_days,
                self._read_time,
                self._read_half,
                self._read_stream,
                self._read_keyword,
            )
            is_first = self._last is None
            self._last = next(read for read in readers if read())
            self.is_search = is_first and self._after_keyword

    def timing(self) -> Timing:
        if self._period == "daily" and len(self._days) == 1:
            raise KnownbugError(f"A daily digest has no weekday. {USAGE}")
        if self._half and not self._time:
            raise KnownbugError("At what time of day? Write it as `09:00` or `21:00`.")
        days = (self._days or ({0} if self._period == "weekly" else EVERY_DAY)) - self._excepted
        if not days:
            raise KnownbugError(f"That leaves no day for a digest. {USAGE}")
        return Timing(
            frozenset(days), self._time.resolve(self._half) if self._time else _DEFAULT_TIME, self._zone
        )

    @property
    def _after_keyword(self) -> bool:
        return self._last == self._read_keyword and self.filter[-1].lower() == self._previous

    def _read_period(self) -> bool:
        period = "daily" if self._take(_DAILY) else "weekly" if self._take(_WEEKLY) else ""
        if period and self._period not in ("", period):
            raise KnownbugError(f"A digest comes daily or weekly, not both. {USAGE}")
        self._period = period or self._period
        return bool(period)

    def _read_cluster(self) -> bool:
        found = self._peek(r"[^ ,]*\w")
        if not found or found[0].lower() not in self._clusters:
            return False
        self.filter.append(found[0])
        return bool(self._take(re.escape(found[0])))

    def _read_product_stream(self) -> bool:
        """Reads "logging 5.8", whose number could else be taken for a time."""
        named = next(iter(product_versions(self.rest[:_LONGEST])), None)
        if not named or named.start or re.search(r" (?:at|on) ", self.rest[: named.end]):
            return False
        self.filter.append(str(named.version))
        return bool(self._take(re.escape(self.rest[: named.end]), end=""))

    def _read_days(self) -> bool:
        if self._peek("mon") and self._previous in wordlists.words("schedule/ceph"):
            return False
        if found := self._take(rf"(?:except|but not|not|excluding)(?: on| for)? (?P<days>{DAYS})"):
            self._excepted |= read_days(found["days"])
        elif found := self._take(DAYS):
            self._days |= read_days(found[0])
        return bool(found)

    def _read_time(self) -> bool:
        found = next(filter(None, map(self._peek, times.TIMES)), None)
        if not found or not self._is_time(found[0]):
            return False
        if self._time:
            raise KnownbugError(f"A digest has one time of day: is it {self._time.phrase} or {found[0]}?")
        self._time = times.read_time(found)
        self._take(re.escape(found[0]))
        return True

    def _is_time(self, phrase: str) -> bool:
        """Whether a phrase of the right shape is meant as a time. Raises if in doubt."""
        announced = self._previous in ("at", "@")
        if (version := Version.parse(phrase)) and version.major <= 5:
            # 4.15 is a stream, and 5.30 a time. 4.30 and "at 4.15" may be either.
            on_the_clock = version.minor % 5 == 0 and len(phrase) == len("5.30") and not self._time
            if on_the_clock and version.major == 5:
                return True
            if not self._time and (announced or (on_the_clock and phrase[2] in "0345")):
                raise UnclearWordError(phrase)
            return False
        if announced or not re.fullmatch(times.BARE_NUMBER, phrase, re.IGNORECASE):
            return True
        if not self._after_keyword and not re.fullmatch(r"\d{3}", phrase):
            return not re.fullmatch(r"(?!(?:1\d|2[0-4])[0-5])\d{4}", phrase)  # not 2379 or 6443
        if self._time or self._previous in wordlists.words("schedule/numbered"):
            return False
        if times.is_plausible(phrase):
            raise UnclearWordError(phrase)
        return False

    def _read_half(self) -> bool:
        if found := self._take(f"{times.PART_OF_DAY}|{times.HALF_OF_DAY}"):
            self._half = times.read_half(found[0])
        return bool(found)

    def _read_zone(self) -> bool:
        if self._last and not self._after_keyword and self._take(_OWN_ZONE):
            return True
        for more in (2, 1, 0):
            found = self._peek(rf"(?P<name>[^ ,]*[^ ,.!?](?: [^ ,]*[^ ,.!?]){{{more}}}){_ZONE_SUFFIX}")
            if found and (zone := zones.find_zone(found["name"])):
                is_word = found[0].isalpha() and len(found[0]) > 4  # as in "acs central"
                if is_word and (self._after_keyword or self._previous == "for"):
                    raise UnclearWordError(found[0])
                if self._zone not in ("", zone):
                    raise KnownbugError(f"A digest has one time zone: is it {self._zone} or {zone}?")
                self._zone, self._last = zone, self._read_zone
                return bool(self._take(re.escape(found[0])))
        return False

    def _read_stream(self) -> bool:
        found = self._peek(r"[^ ,]*\w")
        version = Version.parse(found[0]) if found else None
        if not (found and version and version.major <= 5):
            return False
        self.filter.append(found[0])
        return bool(self._take(re.escape(found[0])))

    def _read_keyword(self) -> bool:
        if quoted := self._take(r"""(["'])(?P<words>.*?)\1"""):
            self.filter += quoted["words"].split()
            return True
        word = re.split("[ ,]", self.rest, maxsplit=1)[0]
        if not (word.lower() == "mon" or word.isdecimal()):  # these were found to be keywords above
            self._reject_near_miss(word.strip(".!?\"'") or word)
        self._take(re.escape(word), end="")
        self.filter.append(word)
        return True

    def _reject_near_miss(self, word: str) -> None:
        if re.fullmatch(r"\d+:[\d:]*", word):
            raise times.not_a_time(word)
        zone_expected = self._last == self._read_time and not self._zone and self._previous != "for"
        zones.reject_near_miss(word, where_expected=zone_expected)
        may_be_town = (
            self._last and word.istitle() and not (self._zone or self.filter or self._previous == "for")
        )
        schedule_expected = zone_expected or may_be_town or self._previous in _BEFORE_A_SCHEDULE
        parts = [word.lower(), *re.split("[/&+-]", word.lower())]
        if (
            wordlists.pattern("schedule/unclear").fullmatch(word)
            or any(re.fullmatch(DAYS, part) for part in parts if part != "mon")
            or any(zones.closest(part, _SPELLINGS) for part in parts)
            or (zone_expected and self._peek(r"\S+(?: \S+)? time"))
            or (zone_expected and word.istitle() and not is_topic(word))
            or (schedule_expected and word.isalpha() and not self._is_known(word))
        ):
            raise UnclearWordError(word)

    def _peek(self, pattern: str, end: str = _END) -> re.Match[str] | None:
        return re.match(f"(?:{pattern})(?:{end})", self.rest, re.IGNORECASE | re.ASCII)

    def _take(self, pattern: str, end: str = _END) -> re.Match[str] | None:
        if found := self._peek(pattern, end):
            self.rest, self._previous = self.rest[found.end() :].lstrip(), found[0].lower()
        return found
