"""Frozen descriptions of what can fight, and where."""
