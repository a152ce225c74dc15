"""The `[model]` table of the configuration."""

from typing import Annotated

from msgspec import Meta

from knowledge.settings import Table, check_token_env, check_url


class ModelSettings(Table, frozen=True):
    url: str  # the base of OpenAI's API, as in http://localhost:11434/v1
    name: Annotated[str, Meta(min_length=1)]
    token_env: str = ""
    timeout_seconds: Annotated[float, Meta(gt=0, le=600)] = 10
    calls_per_hour: Annotated[int, Meta(ge=0)] = 300

    def __post_init__(self) -> None:
        check_url("url", self.url)
        check_token_env(self.token_env)
