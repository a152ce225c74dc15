"""Tries the configured model on an invented error."""

from knowledge.model.bug import Bug
from knowledge.model.errors import KnownbugError
from knowledge.model.facts import Facts
from knowledge.model.records import Kind, Source
from knowledge.opinion.adviser import Adviser
from knowledge.opinion.settings import ModelSettings

_ERROR = "write /var/lib/example/data: no space left on device"
_BUG = Bug("example-1", (), (), Source.ENTRY, Kind.BUG, "The data volume fills up", None, Facts())


def check_model(settings: ModelSettings) -> str:
    try:
        choice = Adviser(settings).ask([_ERROR], None, [_BUG])
    except KnownbugError as fault:
        raise KnownbugError(f"{fault} Check `url`, `name` and `timeout_seconds` of [model].") from fault
    if choice is None:
        raise KnownbugError("The reply was not a choice in JSON. Try a model that follows instructions.")
    return f"{settings.name} answers. Redacted error lines of pastes are sent to {settings.url}."
