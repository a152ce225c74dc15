"""How reports are found to be one bug, and how they are read as one. Pure functions."""
