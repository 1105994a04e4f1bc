"""Statistics, recaps and charts. All are computed from a `Scope`, so they hold only what its audience may know."""
