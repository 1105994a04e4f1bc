"""What the Import page needs to know of a plan."""

from journal.formats.note_plan import PlannedNote as PlannedNote
