"""Fights that are made on the spot: a match between two players, and a quick fight."""
