"""The long-running process: its threads, its HTTP endpoints and its log."""
