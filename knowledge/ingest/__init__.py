"""The way into the store: redact, merge with what is there, extract, index, and write in short turns."""
