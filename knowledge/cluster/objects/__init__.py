"""Kubernetes objects and alerts, from whichever form they were saved or pasted in."""
