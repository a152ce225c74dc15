"""Invents bug reports. Bugs come in small groups that differ in one telling detail, as real lookalikes do."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from knowledge.logs.idf import common_terms

_GROUP = 4
_INVENTED_WORDS = 40_000
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aiou"]
_OPENINGS = ("failed to", "unable to", "error while trying to", "cannot")
_CAUSES = ("context deadline exceeded", "connection refused", "permission denied", "not found")
_PANIC = "panic: runtime error: invalid memory address or nil pointer dereference"
_FRAMEWORK = (
    "sigs.k8s.io/controller-runtime/pkg/internal/controller.(*Controller).reconcileHandler(0xc000204900)",
    "k8s.io/apimachinery/pkg/util/wait.Until(0xc000b71580)",
)


@dataclass(frozen=True, slots=True)
class InventedBug:
    key: str
    title: str
    story: str
    error: list[str]

    @property
    def description(self) -> str:
        return "\n".join([self.story, "{code}", *self.error, "{code}"])


class Inventor:
    """Words follow Zipf's law: OpenShift's common ones first, then a long tail of invented ones."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)
        invented = ("".join(self._random.choices(_SYLLABLES, k=4)) for _ in range(_INVENTED_WORDS))
        self._vocabulary = [*filter(str.isalpha, common_terms()), *invented]
        self._weights = list(accumulate(1 / (rank + 10) for rank in range(len(self._vocabulary))))

    def bugs(self, count: int) -> Iterator[InventedBug]:
        for first in range(0, count, _GROUP):
            siblings = self._panics() if self._random.random() < 0.4 else self._messages()
            for number, (subject, error) in zip(range(first, count), siblings, strict=False):
                title = f"{subject} fails when {self._words(5)}"
                story = f"{subject} {self._words(20)}. {self._words(25)} {subject}. {self._words(30)}."
                yield InventedBug(f"DEMO-{number + 1}", title, story, error)

    def _words(self, count: int, separator: str = " ") -> str:
        return separator.join(self._random.choices(self._vocabulary, cum_weights=self._weights, k=count))

    def _messages(self) -> Iterator[tuple[str, list[str]]]:
        """One message about different objects."""
        opening = f"{self._random.choice(_OPENINGS)} {self._words(3)}"
        ending = f"{self._words(5)}: {self._random.choice(_CAUSES)}"
        for _ in range(_GROUP):
            subject = self._words(3, "-")
            yield subject, [f"{opening} {subject}: {ending}"]

    def _panics(self) -> Iterator[tuple[str, list[str]]]:
        """One panic in different functions under the same callers."""
        package = self._words(2, "")
        callers = [line for _ in range(3) for line in self._frame(package)]
        for _ in range(_GROUP):
            yield package, [_PANIC, "goroutine 7 [running]:", *self._frame(package), *callers, *_FRAMEWORK]

    def _frame(self, package: str) -> list[str]:
        method = self._words(3).title().replace(" ", "")
        return [
            f"example.com/demo/pkg/{package}.(*Syncer).{method}(0xc000123400)",
            f"\t/build/pkg/{package}/{self._words(2, '_')}.go:{self._random.randrange(900)} +0x1b4",
        ]
