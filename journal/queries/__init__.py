"""Everything that reads a campaign, for one audience at one moment."""
