"""Turns files and services into records, one module a format."""
