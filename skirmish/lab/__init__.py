"""Questions that are answered by playing many fights."""
