"""Who may open a campaign, and at which address."""
