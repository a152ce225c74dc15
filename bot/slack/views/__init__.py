"""What each message and view looks like: pure functions from typed values to blocks."""
