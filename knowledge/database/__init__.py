"""The SQLite connection and its transactions. Knows no table."""
