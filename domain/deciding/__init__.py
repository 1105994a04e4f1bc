"""From a line to the action that answers it."""
