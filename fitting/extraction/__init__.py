"""Fits the sentence classifier of `knowledge.extract`."""
