"""Who asks, and who can read the answer. Every reply, digest, tab, form and button has an audience."""

from collections.abc import Callable
from dataclasses import dataclass

from knowledge.library import Library
from knowledge.model.errors import KnownbugError


@dataclass(frozen=True, slots=True)
class Audience:
    is_member: bool  # the asker is a full member of the team, or nobody asked
    reaches_outsiders: bool = False  # another organisation may read the answer
    doubt: str = ""  # Slack's error, if it could not say who the asker is

    @property
    def is_public(self) -> bool:
        """Whether the answer must come from public knowledge alone."""
        return self.reaches_outsiders or not self.is_member

    def knowledge(self, library: Library) -> Library:
        """The library that this audience may be answered from."""
        return library.public if self.is_public else library

    def require_member(self) -> None:
        if self.is_member:
            return
        cause = ""
        if self.doubt == "missing_scope":
            cause = " I cannot tell who you are until my operator gives the app the scope `users:read`."
        elif self.doubt:
            cause = " Slack could not tell me who you are just now. Please try again."
        raise KnownbugError(f"Only full members of the team that runs me can do that.{cause}")


PUBLIC = Audience(is_member=False, reaches_outsiders=True)

ChannelAudience = Callable[[str], Audience]  # of a post to the channel with this id
