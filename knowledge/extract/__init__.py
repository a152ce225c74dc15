"""Reads the facts out of a report. Pure functions, so that facts can be rebuilt from stored reports."""
