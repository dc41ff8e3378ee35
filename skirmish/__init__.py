"""Skirmish: one fight, four tabletop rule systems, exact odds.

The public interface is the `skirmish` command and the files it reads and writes. Every module
in this package is internal.
"""

__version__ = "0.1.0"
