"""Matches the faults and logged errors of a dump to what is known, and merges them into findings."""
