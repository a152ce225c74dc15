"""The team's clusters: what is known of each, who is exposed to a bug, and whether an update is safe."""
