"""Bolt listeners. Each acknowledges at once, and leaves slow work to another thread."""
