"""How long Red Hat supports each version of a product."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from knowledge.model.facts import Stored

OPENSHIFT = "Red Hat OpenShift Container Platform"  # its name in the life-cycle data

_NOTICE = timedelta(days=90)  # enough to plan an update to another minor version


class Phase(Stored, frozen=True):
    """One phase of support. It ends on a day, or at an event that Red Hat describes in words."""

    name: str  # "Full support", "Maintenance support", "Extended update support Term 2"
    ends: date | None = None
    event: str = ""  # "GA of 4.22 + 3 Months"

    @property
    def is_extended(self) -> bool:
        """Whether only some subscriptions include it. The data does not tell which."""
        return self.name.lower().startswith("extended")


class SupportedVersion(Stored, frozen=True):
    name: str  # as Red Hat writes it: "4.16", "4.6 EUS", "7.x"
    released: date | None = None
    phases: tuple[Phase, ...] = ()  # in order
    openshift: tuple[str, ...] = ()  # the streams that it runs on, oldest first; empty if not stated
    retired: bool = False  # its life had ended when the data was published


class LifeCycle(Stored, frozen=True, tag="life-cycle"):
    """All the versions of one product. It replaces the product's earlier record."""

    product: str
    former_names: tuple[str, ...] = ()
    package: str = ""  # in OLM; several products can share one
    url: str | None = None  # of its support policy
    versions: tuple[SupportedVersion, ...] = ()


@dataclass(frozen=True)
class Support:
    """Where one version of a product stands on a day."""

    product: str
    url: str | None
    version: SupportedVersion
    day: date

    @cached_property
    def remaining(self) -> tuple[Phase, ...]:
        """The phases that are not known to be over. A phase includes its last day."""
        phases = self.version.phases
        over = [
            number
            for number, phase in enumerate(phases, start=1)
            if (phase.ends < self.day if phase.ends else self.version.retired)
        ]
        return phases[max(over, default=0) :]

    @property
    def has_ended(self) -> bool:
        """Whether no subscription supports it any more."""
        return not self.remaining and (bool(self.version.phases) or self.version.retired)

    @property
    def is_extended(self) -> bool:
        """Whether only extended support is left."""
        return bool(self.remaining) and self.remaining[0].is_extended

    @property
    def is_past_standard(self) -> bool:
        return self.has_ended or self.is_extended

    @property
    def is_ending(self) -> bool:
        """Whether `deadline` is near."""
        return self.ends is not None and self.day <= self.ends <= self.day + _NOTICE

    @cached_property
    def deadline(self) -> Phase | None:
        """The next phase whose end can leave a customer without fixes, or the last one if all are over.

        That is the last phase that every subscription has, and after it each extended term in turn.
        """
        standard = [phase for phase in self.remaining if not phase.is_extended]
        return next(iter([*standard[-1:], *self.remaining, *self.version.phases[-1:]]), None)

    @property
    def ends(self) -> date | None:
        """The last day of `deadline`, if it has a date."""
        return self.deadline.ends if self.deadline else None
