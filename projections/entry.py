"""`Entry`, where the dashboard imports it from."""

from projections.log.entry import Entry

__all__ = ["Entry"]
