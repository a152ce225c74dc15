"""Matches a paste with known bugs. Start at `matcher`.

A paste becomes a `query`, and each report a `profile` in the `index`. `retrieval` shortlists reports,
`comparison` gives their `features`, and `decision` ranks the `candidates`.
"""
