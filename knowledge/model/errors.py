"""The one exception that is meant for people to read."""


class KnownbugError(Exception):
    """A fault in the input or the surroundings. The message names the cause and is shown as it is."""
