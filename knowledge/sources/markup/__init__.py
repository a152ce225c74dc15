"""Converts markup to the plain text of `knowledge.facts`, in which only code is marked."""
