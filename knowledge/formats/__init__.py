"""Containers and syntaxes, with their limits: archives, encodings, JSON, XML, YAML and tables."""
