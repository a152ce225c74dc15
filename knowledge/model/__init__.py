"""The types that pass between the parts. Imports nothing else of the project."""
