"""Fits the weights that the matcher and the extractor run on. Not part of the installed package."""
