"""Days of the week: `mon`, `tuesdays`, `mon,thu`, `mon-fri`, `weekends`."""

import re

from bot.state.subscriptions import DAY_NAMES, EVERY_DAY, WEEKDAYS

_DAY = r"(?:mon|tue|tues|wed|weds|thu|thur|thurs|fri|sat|sun|(?:mon|tues|wednes|thurs|fri|satur|sun)day'?s?)"
_SHORT_DAY = rf"(?:{_DAY}|mo|tu|we|th|fr|sa|su)"  # too short to stand alone
_THROUGH = r"(?:\.? ?(?:-|\.\.) ?| (?:to|through|thru|till|until) )"
_RANGE = rf"(?:{_SHORT_DAY}|m){_THROUGH}(?:{_SHORT_DAY}|f)"
_WORKDAYS = r"(?:week|work|working|business)[ -]?days?"
_ITEM = rf"(?:{_RANGE}|{_WORKDAYS}|week-?ends?|{_SHORT_DAY})"
_AND = r"(?:\.? ?[,/&+] ?(?:and )?| and )"

DAYS = rf"{_ITEM}(?:{_AND}{_ITEM})+|{_RANGE}|{_WORKDAYS}|week-?ends?|{_DAY}"


def read_days(phrase: str) -> frozenset[int]:
    """The days in a phrase that matches `DAYS`. A range may wrap around, as `fri-mon` does."""
    days: set[int] = set()
    for item in re.split(_AND, phrase.lower()):
        if re.fullmatch(_WORKDAYS, item):
            days |= WEEKDAYS
        elif item.startswith("week"):
            days |= EVERY_DAY - WEEKDAYS
        else:
            ends = [_number(name) for name in re.split(_THROUGH, item)]
            days.update((ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1))
    return frozenset(days)


def _number(name: str) -> int:
    return next(number for number, day in enumerate(DAY_NAMES) if day.lower().startswith(name[:2]))
