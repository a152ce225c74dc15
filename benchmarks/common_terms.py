"""Prints `knowledge/data/match/common-terms.txt` from databases of public reports.

    python -m benchmarks.common_terms openshift.db one.db other.db > common-terms.txt

OpenShift's notes lack the everyday words of people's talk, so words that the trackers of two other
products share are counted as well. The shipped counts are of OpenShift's release notes (4.1 to 4.21),
runbooks and update risks, and of Fedora's and Apache's trackers.
"""

import textwrap
from collections import defaultdict
from pathlib import Path

import click

from knowledge.database.connection import connect
from knowledge.match.index import SearchIndex

_FEWEST_REPORTS = 4
_HEADER = """\
# How common each term is in public bug reports. A line reads: in one report of N, then the terms.
# Made by benchmarks/common_terms.py, which names the reports that were counted."""
_DATABASE = click.Path(exists=True, path_type=Path)


def _shares(path: Path) -> dict[str, float]:
    index = SearchIndex(connect(path))
    size = index.size()
    return {
        term: reports / size
        for term, reports in index.terms_starting("", limit=-1).items()
        if reports >= _FEWEST_REPORTS and (term[0] == "%" or term[0].isalnum())
    }


@click.command(help=__doc__)
@click.argument("openshift", type=_DATABASE)
@click.argument("others", nargs=2, type=_DATABASE)
def main(openshift: Path, others: tuple[Path, Path]) -> None:
    shares = _shares(openshift)
    one, other = map(_shares, others)
    for term in filter(str.isalpha, one.keys() & other.keys()):
        shares[term] = max(shares.get(term, 0), min(one[term], other[term]))

    rows = defaultdict(list)
    for term, share in shares.items():
        rows[int(float(f"{1 / share:.2g}"))].append(term)
    print(_HEADER)
    for one_in, terms in sorted(rows.items()):
        for line in textwrap.wrap(
            " ".join(sorted(terms)), 104, break_on_hyphens=False, break_long_words=False
        ):
            print(one_in, line)


if __name__ == "__main__":
    main()
