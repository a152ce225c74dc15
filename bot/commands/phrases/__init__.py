"""Reads what people type after `/bug subscribe`: days, a time of day, a time zone and keywords."""
