"""What the Import page needs to know of a report."""

from journal.commands.report import PREVIEWED as PREVIEWED
