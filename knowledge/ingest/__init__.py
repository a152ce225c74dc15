"""Everything that changes the stored knowledge. `pipeline` lists the steps of an import."""
