"""`Journal`: what the command line, the dashboard and users' programs call."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from uuid import UUID

from domain.campaign import Recorded
from domain.games import DEFAULT, game_called
from domain.refusal import Refusal
from domain.text import Language, Text
from domain.wording import AUDIENCES, Audience
from journal import settings
from journal.reader import Reader
from journal.storage.ledger import Ledger, Receipt, now
from journal.storage.store import Progress, Store, no_progress
from projections import campaigns

if TYPE_CHECKING:
    from journal.backup import Restored, Verdict
    from journal.importing import Report

_SAMPLES = Path(__file__).parent / "samples"


@dataclass(frozen=True)
class Listed:
    id: UUID
    name: str
    system: str
    archived: bool


class Journal(Store):
    """Opens the database, starting and migrating it if need be. Threads may share one. Close it, or use `with`."""

    def __init__(self, home: str | PathLike[str] | None = None, url: str | None = None) -> None:
        super().__init__(settings.home() if home is None else Path(home).absolute(), url or settings.database_url())

    @contextmanager
    def writing(self, campaign: str | UUID) -> Iterator[Ledger]:
        with super().writing(campaign) as ledger:
            yield ledger
        if ledger.session_ended:
            from journal import backup

            # The action is committed: a backup that fails is a warning, and must not look like a refusal.
            ledger.warnings += backup.after_session(self, ledger.campaign.id)

    def campaigns(self) -> list[Listed]:
        with self.snapshot() as connection:
            return [Listed(row.campaign_id, row.name, row.system, row.archived) for row in campaigns.every(connection)]

    def last_written(self, campaign_id: UUID) -> datetime:
        with self.snapshot():
            (last,) = self.events.get(campaign_id, desc=True, limit=1)
        assert isinstance(last, Recorded)
        return last.timestamp

    def new(self, name: str, system: str = DEFAULT) -> Listed:
        with self.creating(name, system) as ledger:
            made = ledger.campaign
        return Listed(made.id, made.name, made.game.key, made.archived)

    def demo(self, system: str = DEFAULT, language: Language = "en") -> Listed:
        """Adds a game's sample campaign, unless it is there: `demo` for the first game, else `demo-SYSTEM`."""
        key = game_called(system).key
        name = "demo" if key == DEFAULT else f"demo-{key}"
        if there := next((listed for listed in self.campaigns() if listed.name == name and listed.system == key), None):
            return there
        with self.creating(name, key) as ledger:
            for line in (_SAMPLES / f"{key}.{language}.txt").read_text(encoding="utf-8").splitlines():
                if line.strip() and not line.startswith("#"):
                    ledger.take(ledger.slip(line))
        return Listed(ledger.campaign.id, name, key, archived=False)

    def rename(self, campaign: str | UUID, name: str) -> None:
        with self.writing(campaign) as ledger:
            ledger.campaign.rename(self.claim(name, ledger.campaign.id), now())

    def archive(self, campaign: str | UUID, *, archived: bool = True) -> None:
        with self.writing(campaign) as ledger:
            ledger.campaign.archive(archived, now())

    def do(self, campaign: str | UUID, line: str, *, id: UUID | None = None) -> Receipt:
        """Records one action. The same id with the same line gives the first result, and records nothing."""
        with self.writing(campaign) as ledger:
            first = ledger.history.with_id(id) if id else None
            receipt = None if first else ledger.take(ledger.slip(line, id=id))
        if receipt:
            return replace(receipt, warnings=(*receipt.warnings, *ledger.warnings))
        assert first is not None
        if first.head.line != line.strip():
            raise Refusal(
                Text(
                    "This id already recorded action {n}, which is another line. Use a new id.",
                    "Cet identifiant a déjà enregistré l’action {n}, qui est une autre ligne. Prenez-en un nouveau.",
                )(n=first.number)
            )
        (entry,) = self.read(campaign).log(after=first.number - 1, limit=1)
        return Receipt(entry.number, entry.sentence, entry.note, entry.rolls)

    def record(
        self, campaign: str | UUID, lines: str | bytes, *, dry_run: bool = False, progress: Progress = no_progress
    ) -> "Report":
        """Records a typed journal, all or nothing."""
        from journal import importing

        return importing.record(self, campaign, lines, dry_run=dry_run, progress=progress)

    def import_file(
        self,
        campaign: str | UUID,
        file: str | PathLike[str],
        *,
        dry_run: bool = False,
        dates: Literal["day-first", "month-first"] | None = None,
        progress: Progress = no_progress,
    ) -> "Report":
        """Brings in a spreadsheet or a Foundry VTT chat, all or nothing."""
        from journal import importing

        return importing.import_path(self, campaign, Path(file), dry_run=dry_run, dates=dates, progress=progress)

    def export(
        self,
        campaign: str | UUID,
        file: str | PathLike[str],
        *,
        audience: Audience = "gm",
        language: Language = "en",
        progress: Progress = no_progress,
    ) -> None:
        """Writes a backup (.jsonl), a spreadsheet (.csv) or a chronicle (.md, .html), by the file's ending."""
        from journal import exporting

        exporting.export(self, campaign, Path(file), audience, language, progress)

    def restore(
        self, file: str | PathLike[str], *, name: str | None = None, progress: Progress = no_progress
    ) -> "Restored":
        from journal import backup

        return backup.restore_path(self, Path(file), name=name, progress=progress)

    def verify(self, campaign: str | UUID | None = None, *, progress: Progress = no_progress) -> "list[Verdict]":
        """Checks the chain of hashes, and the projections against a replay."""
        from journal import backup

        return [backup.verify(self, campaign_id, progress) for campaign_id in self.ids(campaign)]

    def read(self, campaign: str | UUID, audience: Audience = "gm") -> Reader:
        if audience not in AUDIENCES:
            raise Refusal(Text("The audience is gm or player.", "Le public est gm ou player."))
        return Reader(self, campaign, audience)

    def rebuild(self, campaign: str | UUID | None = None, *, progress: Progress = no_progress) -> list[str]:
        """Remakes the projections of one campaign, or of all, from the events. Gives their names."""
        names = []
        for campaign_id in self.ids(campaign):
            with self.transaction():
                self.lock(campaign_id)
                ledger = self.replayed(campaign_id, progress)
                ledger.finish()
            names.append(ledger.campaign.name)
        return sorted(names)
