"""Reads times of day (`09:00`, `9 p.m.`, `0900`, `half past nine`) and days (`mon,thu`, `mon-fri`)."""

import re
from dataclasses import dataclass
from datetime import time

from bot.state.subscriptions import DAY_NAMES, EVERY_DAY, WEEKDAYS
from knowledge.model.errors import KnownbugError

_HOURS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {word: number for number, word in enumerate(_HOURS, 1)} | {
    "quarter": 15,
    "fifteen": 15,
    "twenty": 20,
    "twenty five": 25,
    "half": 30,
    "thirty": 30,
    "forty five": 45,
}
_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
_PARTS_OF_DAY = {"morning": "am", "afternoon": "pm", "evening": "pm", "night": "night"}

_HOUR = "|".join((r"\d\d?", *_HOURS, *_NAMED_HOURS))
_MINUTES = "|".join((r"\d\d?", *(word.replace(" ", "[ -]") for word in reversed(_NUMBERS))))
_UNIT = r"(?: ?(?P<unit>[ap]\.? ?m\b\.?|o'? ?clock|hrs?|h|uhr)|(?P<letter>[ap]))?"

# In the order in which to try them.
TIMES = (
    rf"(?:a )?(?P<offset>{_MINUTES})(?: min(?:ute)?s?)? (?P<side>past|after|to|before) "
    rf"(?P<hour>{_HOUR}){_UNIT}",
    rf"(?P<hour>\d\d?)(?:[:.h]| h )(?P<minute>\d\d)(?::00)?{_UNIT}",
    rf"(?P<hour>\d\d?)(?: (?=\d\d ?[ap]\.?m))?(?P<minute>\d\d){_UNIT}",
    rf"(?P<hour>{'|'.join(_HOURS)})[ -](?P<minute>fifteen|thirty|forty[ -]five){_UNIT}",
    rf"(?:12 ?(?=noon|mid))?(?P<hour>{_HOUR}){_UNIT}",
)
BARE_NUMBER = "|".join((r"[1-9]\d*", *_HOURS))  # it may as well count something else
PART_OF_DAY = rf"(?:{'|'.join(_PARTS_OF_DAY)})s?"
HALF_OF_DAY = r"[ap]\.?m\.?"

_DAY = r"(?:mon|tue|tues|wed|weds|thu|thur|thurs|fri|sat|sun|(?:mon|tues|wednes|thurs|fri|satur|sun)day'?s?)"
_SHORT_DAY = rf"(?:{_DAY}|mo|tu|we|th|fr|sa|su)"  # too short to stand alone
_THROUGH = r"(?:\.? ?(?:-|\.\.) ?| (?:to|through|thru|till|until) )"
_RANGE = rf"(?:{_SHORT_DAY}|m){_THROUGH}(?:{_SHORT_DAY}|f)"
_WORKDAYS = r"(?:week|work|working|business)[ -]?days?"
_ITEM = rf"(?:{_RANGE}|{_WORKDAYS}|week-?ends?|{_SHORT_DAY})"
_AND = r"(?:\.? ?[,/&+] ?(?:and )?| and )"

DAYS = rf"{_ITEM}(?:{_AND}{_ITEM})+|{_RANGE}|{_WORKDAYS}|week-?ends?|{_DAY}"


@dataclass(frozen=True, slots=True)
class ClockTime:
    """A time as it was typed. Which half of the day it is in may be said elsewhere."""

    phrase: str
    hour: int
    minute: int  # negative in "ten to nine"
    half: str  # "am", "pm" or empty

    def resolve(self, half: str) -> time:
        """The time of day. `half` comes from words that stand apart, such as "every evening"."""
        if half == "night":
            half = self.half or ("am" if self.hour % 12 < 5 else "pm")
        if half and self.half not in ("", half):
            raise KnownbugError(f"Is {self.phrase} before noon or after? Write it as `09:00` or `21:00`.")
        half = half or self.half
        if (
            self.minute > 59
            or self.hour > {"am": 12, "pm": 23}.get(half, 23)
            or (half, self.hour) == ("pm", 0)
        ):
            raise not_a_time(self.phrase)
        hour = self.hour % 12 + 12 * (half == "pm") if half else self.hour
        return time(*divmod((hour * 60 + self.minute) % (24 * 60), 60))


def read_time(found: re.Match[str]) -> ClockTime:
    """The time in a match of one of `TIMES`."""
    parts = {name: text.lower() for name, text in found.groupdict().items() if text}
    minute = _number(parts.get("minute") or parts.get("offset") or "0")
    minute *= -1 if parts.get("side") in ("to", "before") else 1
    if (hour := _NAMED_HOURS.get(parts["hour"])) is not None:
        return ClockTime(found[0], hour, minute, "pm" if hour else "am")
    letter = (parts.get("unit") or parts.get("letter") or "")[:1]
    return ClockTime(found[0], _number(parts["hour"]), minute, f"{letter}m" if letter in ("a", "p") else "")


def is_plausible(number: str) -> bool:
    """Whether someone might mean a time by a `BARE_NUMBER`: by 9 or 1730, but not by 503 or 2379."""
    if not number.isdecimal():
        return True
    hour, minute = divmod(int(number), 100) if number[2:] else (int(number), 0)
    return hour < 24 and minute in range(0, 60, 5)


def read_half(phrase: str) -> str:
    """What `ClockTime.resolve` takes, for a match of `PART_OF_DAY` or `HALF_OF_DAY`."""
    return _PARTS_OF_DAY.get(phrase.lower().removesuffix("s"), f"{phrase[0].lower()}m")


def not_a_time(phrase: str) -> KnownbugError:
    return KnownbugError(f"{phrase[:20]} is not a time of day. Write it as `09:00`.")


def _number(text: str) -> int:
    return int(text) if text.isdecimal() else _NUMBERS[text.replace("-", " ")]


def read_days(phrase: str) -> frozenset[int]:
    """The days in a phrase that matches `DAYS`. A range may wrap around, as `fri-mon` does."""
    days: set[int] = set()
    for item in re.split(_AND, phrase.lower()):
        if re.fullmatch(_WORKDAYS, item):
            days |= WEEKDAYS
        elif item.startswith("week"):
            days |= EVERY_DAY - WEEKDAYS
        else:
            ends = [_weekday(name) for name in re.split(_THROUGH, item)]
            days.update((ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1))
    return frozenset(days)


def _weekday(name: str) -> int:
    return next(number for number, day in enumerate(DAY_NAMES) if day.lower().startswith(name[:2]))
