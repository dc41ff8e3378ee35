"""A fight as lines of text and numbered choices, for screen readers and pipes."""
