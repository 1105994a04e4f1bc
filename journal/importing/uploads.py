"""What the Import page is given: pasted text, a file, or several notes with their pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import PurePath
from uuid import UUID
from zipfile import ZipFile

from domain.refusal import Refusal
from domain.text import Text, quoted
from journal import importing
from journal.formats import limits
from journal.importing import Options, Report
from journal.importing.headers import headers
from journal.importing.spreadsheet.named_columns import Heading
from journal.storage.store import Store
from journal.system.progress import Progress

_TYPED = ("", ".txt", ".text")
_OF_NOTES = (".md", ".markdown", ".png", ".jpg", ".jpeg", ".webp")
_ONE_AT_A_TIME = Text(
    "Only notes (.md) and their pictures go in together. Import {name} on its own.",
    "Seules des notes (.md) et leurs images s’importent ensemble. Importez {name} à part.",
)
_SAME_NAME = Text(
    "Two files are called {name}. Remove one, or choose a zip of their folder.",
    "Deux fichiers s’appellent {name}. Retirez-en un, ou choisissez un zip de leur dossier.",
)


@dataclass(frozen=True)
class Upload:
    data: bytes
    name: str = ""

    @cached_property
    def is_typed(self) -> bool:
        return PurePath(self.name).suffix.lower() in _TYPED and importing.looks_typed(self.data)

    @cached_property
    def headings(self) -> list[Heading]:
        return [] if self.is_typed else headers(self.data, self.name)

    def load(self, store: Store, campaign: UUID, options: Options, progress: Progress, *, dry_run: bool) -> Report:
        load = importing.record if self.is_typed else importing.import_bytes
        return load(store, campaign, self.data, name=self.name, dry_run=dry_run, options=options, progress=progress)


def together(files: Sequence[Upload]) -> Upload:
    """Several notes are read as a zip of them would be."""
    if len(files) == 1:
        return files[0]
    limits.check_size(sum(len(file.data) for file in files))
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for file in files:
            if not file.name.lower().endswith(_OF_NOTES):
                raise Refusal(_ONE_AT_A_TIME(name=quoted(file.name)))
            if file.name in archive.NameToInfo:
                raise Refusal(_SAME_NAME(name=quoted(file.name)))
            archive.writestr(file.name, file.data)
    return Upload(zipped.getvalue(), ", ".join(file.name for file in files))
