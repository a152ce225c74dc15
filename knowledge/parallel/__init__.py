"""Worker processes, for work that one core is too slow for."""
