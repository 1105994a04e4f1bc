"""Everything that changes a campaign. Each goes through `record`."""
