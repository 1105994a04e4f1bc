"""What a batch recorded, or in a dry run would."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from domain.model.wording import Audience
from domain.text import Text, counted, joined
from journal.commands.receipt import Receipt
from journal.formats.note_plan import PlannedNote
from projections.log.entry import Entry

PREVIEWED = 200


@dataclass(frozen=True, kw_only=True)
class Report:
    dry_run: bool
    recorded: int
    """How many actions were recorded, or in a dry run would be."""
    first: int | None
    """The number of the first: `undo import` with it undoes them all."""
    skipped: int = 0
    """Rows that the campaign already had."""
    preview: tuple[Receipt, ...]
    """The first actions."""
    secrets: frozenset[int]
    """The numbers of those among them that players don't see."""
    warnings: tuple[Text, ...]
    offers: frozenset[str] = frozenset()
    """The names of the options that are worth offering for this file."""
    landing: Text | None = None
    """Where the file lands in the story, if it may belong elsewhere."""
    logs: Mapping[Audience, Sequence[Entry]] = field(default_factory=dict)
    """In a dry run, the first entries that each audience would read."""
    plan: tuple[PlannedNote, ...] = ()
    """For notes that are opened: what players read of each, and what is kept back."""

    @property
    def summary(self) -> Text:
        skipped = counted(
            self.skipped,
            Text("{n} row was already in the campaign.", "{n} ligne figurait déjà dans la campagne."),
            Text("{n} rows were already in the campaign.", "{n} lignes figuraient déjà dans la campagne."),
        )
        return joined([self._outcome(), skipped if self.skipped else ""], " ")

    def _outcome(self) -> Text:
        if not self.recorded:
            return Text("There is nothing new to record.", "Il n’y a rien de nouveau à enregistrer.")
        if self.dry_run:
            return counted(
                self.recorded,
                Text("Preview: {n} action would be recorded.", "Aperçu : {n} action serait enregistrée."),
                Text("Preview: {n} actions would be recorded.", "Aperçu : {n} actions seraient enregistrées."),
            )
        return counted(
            self.recorded,
            Text("{n} action is recorded.", "{n} action est enregistrée."),
            Text("{n} actions are recorded.", "{n} actions sont enregistrées."),
        )
