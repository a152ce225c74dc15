"""Checks of the bundled guides against the programs that they are about. Not installed."""
