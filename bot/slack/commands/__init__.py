"""The subcommands of `/bug`, one module a subject."""
