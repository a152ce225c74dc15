"""Turns objects and alerts into faults."""
