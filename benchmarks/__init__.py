"""Measurements of accuracy, speed and memory. None of them runs in CI."""
