"""Exact odds, from running the rules against every fall of the dice."""
