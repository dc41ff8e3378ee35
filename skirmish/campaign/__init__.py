"""A warband's run of fights."""
