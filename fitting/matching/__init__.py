"""Fits the matcher's weights to labelled pastes: `python -m fitting.matching --help`."""
