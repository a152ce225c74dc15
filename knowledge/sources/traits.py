"""How the reports of a source are to be treated once they are read."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Traits:
    precedence: int  # a family takes its title, kind and link from the report with the lowest
    curated: bool = False  # written down on purpose, so its facts overrule mined ones
    published: bool = False  # official text, trusted above a tracker's comments
    editable: bool = False  # people change its reports in Slack, and no import replaces them
    thread: bool = False  # its facts are mined from a description and comments
    note: bool = False  # its facts are mined from one paragraph, which a backport repeats under another id
    flattened: bool = False  # saved as text, so its title, fields and code blocks are guessed
    named_after_file: bool = False  # a report with no id of its own takes its file's name
    any_product: bool = False  # a project that names no product may still be about OpenShift
    any_site: bool = False  # an id alone does not tell which site a report is on
    lists_releases: bool = False  # it lists every affected release, and its last fix in a stream counts
    label: str = ""  # tells the reader who wrote it
