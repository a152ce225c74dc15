"""Tools for any text: decoding, redaction, the spellings of ids, word lists."""
