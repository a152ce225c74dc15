"""The TOML file of sources and schedules. With none, the defaults apply and nothing but Slack is called."""

import os
import re
import tomllib
from collections import Counter
from functools import reduce
from importlib.resources import files
from operator import or_
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import msgspec
from msgspec.structs import replace
from platformdirs import user_config_path
from rapidfuzz import fuzz, process

from knowledge.ask.knowledgebase import KnowledgebaseSettings
from knowledge.model.errors import KnownbugError
from knowledge.opinion.client import ModelSettings
from knowledge.settings import Table
from knowledge.sources.errata import ErrataSettings
from knowledge.sources.registry import SETTINGS
from knowledge.sources.settings import SourceSettings
from knowledge.text.decoding import decode_text

_YEAR_IN_MINUTES = 365 * 24 * 60
_Minutes = Annotated[float, msgspec.Meta(gt=0, le=_YEAR_IN_MINUTES)]

if TYPE_CHECKING:
    _AnySource = SourceSettings
else:
    _AnySource = reduce(or_, SETTINGS.values())  # a union, from which msgspec picks by `kind`


class Schedule(Table, frozen=True):
    sync_minutes: _Minutes = 60
    refresh_minutes: _Minutes = 360


class Slack(Table, frozen=True):
    mode: Literal["auto", "mention", "off"] = "auto"  # of a channel that has set none
    alert_period_minutes: Annotated[int, msgspec.Meta(ge=0, le=_YEAR_IN_MINUTES)] = 1440
    repeat_limit: Annotated[int, msgspec.Meta(ge=1, le=1000)] = (
        3  # unasked replies about one bug in a channel
    )
    repeat_period_minutes: Annotated[int, msgspec.Meta(ge=0, le=_YEAR_IN_MINUTES)] = 60
    catch_up_hours: Annotated[int, msgspec.Meta(ge=0, le=168)] = 24
    editors: tuple[str, ...] = ()  # user ids; if empty, anyone may change knowledge and channel settings

    def require_editor(self, user: str) -> None:
        if self.editors and user not in self.editors:
            raise KnownbugError("Only this bot's editors may change its knowledge and a channel's settings.")


class Privacy(Table, frozen=True):
    keep_pastes_days: Annotated[int, msgspec.Meta(ge=0, le=36500)] = 30
    include_private: bool = False


class Config(Table, frozen=True):
    errata: ErrataSettings = ErrataSettings()
    sources: tuple[_AnySource, ...] = msgspec.field(default=(), name="source")
    schedule: Schedule = Schedule()
    slack: Slack = Slack()
    privacy: Privacy = Privacy()
    model: ModelSettings | None = None
    knowledgebase: KnowledgebaseSettings | None = None

    def __post_init__(self) -> None:
        for label, count in Counter(source.label for source in self.sources).items():
            if count > 1:
                raise ValueError(f'{count} sources are called "{label}": give each a `name` of its own')


def template() -> bytes:
    """What `knownbug init` writes: the public sources."""
    return files("bot").joinpath("config_template.toml").read_bytes()


def config_path() -> Path:
    """Where the configuration is, or where `knownbug init` would write it."""
    named = os.environ.get("KNOWNBUG_CONFIG")
    return Path(named).expanduser() if named else user_config_path("knownbug") / "config.toml"


def public_sources_wanted() -> bool:
    """Whether the template stands in for a missing file."""
    return os.environ.get("KNOWNBUG_PUBLIC_SOURCES", "").strip().lower() in ("1", "true", "yes", "on")


def is_undecided() -> bool:
    """Whether neither a file nor a variable says yet if the public sources are wanted."""
    is_told = any(os.environ.get(name, "").strip() for name in ("KNOWNBUG_CONFIG", "KNOWNBUG_PUBLIC_SOURCES"))
    return not is_told and not config_path().exists()


def write_template() -> Path:
    """Writes the configuration with the public sources, and returns its path. Never overwrites one."""
    path = config_path()
    if path.exists() and path.stat().st_size:
        raise KnownbugError(f"{path} exists already, and is left as it is. Edit it, or move it away first.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(template())
    return path


def load() -> Config:
    """The configuration, or the defaults if there is none. A mistake is reported with its key."""
    path = config_path()
    if not path.exists():
        if os.environ.get("KNOWNBUG_CONFIG"):
            raise KnownbugError(f"KNOWNBUG_CONFIG names {path}, which does not exist. Run `knownbug init`.")
        if not public_sources_wanted():
            return Config()
    try:
        text = decode_text(path.read_bytes() if path.exists() else template())
        config = msgspec.convert(tomllib.loads(text), Config)
        return replace(config, sources=tuple(source.relative_to(path.parent) for source in config.sources))
    except msgspec.ValidationError as fault:
        raise KnownbugError(f"{path}: {_explain(str(fault))}") from fault
    except (tomllib.TOMLDecodeError, RecursionError) as fault:
        raise KnownbugError(f"{path} is not valid TOML: {fault}.") from fault
    except (ValueError, RuntimeError) as fault:  # two paths to one folder, or ~nobody
        raise KnownbugError(f"{path}: {fault}") from fault


def _explain(complaint: str) -> str:
    """Rewrites msgspec's "... - at `$.source[0].url`" in the terms of the file."""
    problem, _, path = complaint.partition(" - at `$.")
    path = path.rstrip("`")
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        problem = f"unknown key `{unknown[1]}`{_suggestion(unknown[1])}"
    elif choices := _choices(path):
        problem += f"; use one of {', '.join(choices)}"
    place = re.sub(r"^source\[(\d+)\]\.?", lambda found: f"[[source]] number {int(found[1]) + 1}, ", path)
    return f"{place.rstrip(', ')}: {problem}" if place else problem


def _suggestion(key: str) -> str:
    tables: tuple[type[Table], ...] = (
        Config,
        ErrataSettings,
        Schedule,
        Slack,
        Privacy,
        ModelSettings,
        KnowledgebaseSettings,
        *SETTINGS.values(),
    )
    known = {name for table in tables for name in table.__struct_encode_fields__}
    if key in known:
        return " (it belongs in another table, or to another kind of source)"
    close = process.extractOne(key.lower(), sorted(known), scorer=fuzz.ratio, score_cutoff=60)
    return f" (did you mean `{close[0]}`?)" if close else ""


def _choices(path: str) -> tuple[str, ...]:
    if path.endswith(".kind"):
        return tuple(SETTINGS)
    return get_args(Slack.__annotations__["mode"]) if path == "slack.mode" else ()
