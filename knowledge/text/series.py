"""Several things, named in one sentence."""

from collections.abc import Sequence


def in_a_series(names: Sequence[str], most: int | None = None) -> str:
    """As in "a, b and c", or "a, b and 3 more"."""
    shown = [*names[:most], *([f"{len(names) - most:,} more"] if most and names[most:] else [])]
    return " and ".join(filter(None, (", ".join(shown[:-1]), *shown[-1:])))


def and_the_rest(total: int) -> str:
    """What follows the one that is named of so many, as in " (and 3 more)". Empty if it is the only one."""
    return f" (and {total - 1:,} more)" if total > 1 else ""


def first_few(names: Sequence[str], most: int) -> str:
    """As in "a, b, c", or "a, b and 3 more"."""
    return in_a_series(names, most) if names[most:] else ", ".join(names)
