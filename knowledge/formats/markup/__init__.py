"""Converts markup to the plain text of `knowledge.model.facts`, in which only code is marked."""
