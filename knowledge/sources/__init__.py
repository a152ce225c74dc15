"""Turns files and services into records. Each source has a folder, and `registry` lists them."""
