from knowledge.ingest.job import ImportSummary as Summary

__all__ = ["Summary"]
