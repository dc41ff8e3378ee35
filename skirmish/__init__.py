"""Skirmish: one fight, four tabletop rule systems, exact odds.

The public interface is the `skirmish` command, the files that it reads and writes, and
`skirmish.api`. Every other module is internal.
"""

__version__ = "0.1.0"
