"""From a question to an answer: lookups, version and upgrade lists, and the way to the matcher."""
