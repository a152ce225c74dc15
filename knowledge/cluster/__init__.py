"""One cluster, or a fleet of them: its objects, its health, the scan of its logs and its updates."""
