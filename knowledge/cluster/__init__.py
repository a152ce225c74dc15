"""Reads a dump of a whole cluster and reports each fault in it once, worst first."""
