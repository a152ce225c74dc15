"""From a paste to a verdict: shortlist, features, score, decide, explain."""
