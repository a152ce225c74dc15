"""Every command of `knownbug` and of `/bug`, each defined once. `table` lists them."""
