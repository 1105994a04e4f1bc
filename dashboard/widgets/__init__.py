"""The parts of pages that only the dashboard has: forms, panels, and the handlers of what they send."""
