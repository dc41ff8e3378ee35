"""Words and pictures for a campaign."""
