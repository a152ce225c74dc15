"""Reads files, archives and pastes into one `Dump`: the objects, alerts and errors of a cluster."""
