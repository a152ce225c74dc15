"""From a paste to a verdict: shortlist, compare, decide, explain."""
