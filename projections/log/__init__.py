"""The log: one entry for each action and each audience that sees it."""
