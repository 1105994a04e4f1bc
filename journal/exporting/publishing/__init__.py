"""The players' journal as one HTML file, which asks nothing of the network and also reads with scripts off.

It is written piece by piece, so that a long campaign is never held whole.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO
from uuid import UUID

from domain.refusal import Refusal
from domain.text import Language, Text
from journal.exporting import overwriting
from journal.exporting.publishing import chapters, cover, dossiers, drift, frame, pictures, replays, search
from journal.exporting.publishing.appearances import Appearances
from journal.exporting.publishing.viewer import FileViewer
from journal.formats.direction import without_overrides
from journal.storage.store import Store
from journal.system.progress import Progress, no_progress

_NOT_HTML = Text(
    "The players’ journal is a web page. End its name with .html",
    "Le journal des joueurs est une page web. Terminez son nom par .html",
)


def publish(
    store: Store, campaign: str | UUID, path: Path, language: Language, progress: Progress, *, force: bool
) -> None:
    if path.suffix.lower() != ".html":
        raise Refusal(_NOT_HTML)
    with overwriting.writing(path, store.home, force=force) as out:
        write(store, campaign, out, language, progress)
    with suppress(OSError):
        path.chmod(0o644)  # It holds no secret, and a web server has to read it.


def write(
    store: Store,
    campaign: str | UUID,
    out: BinaryIO,
    language: Language,
    progress: Progress = no_progress,
    *,
    player: str = "",
) -> None:
    """With a `player`, it is their own copy, with their whispers. The caller answers for who is asking."""
    with store.reading(store.open(campaign).campaign_id, "player") as scope:
        viewer = FileViewer(scope.for_players(player), language)
        appearances = Appearances(viewer)
        total = 2 * len(viewer.chapters) + len(viewer.dossiers) + len(viewer.fights) + len(viewer.pictures)
        done = count(1)

        def advance() -> None:
            progress(next(done), total)

        def text() -> Iterator[str]:
            yield frame.opening(viewer)
            yield cover.view(viewer)
            yield from chapters.views(viewer, appearances, advance)
            yield drift.view(viewer)
            yield from dossiers.views(viewer, appearances, advance)
            yield from replays.campaign(viewer, advance)
            yield from replays.fights(viewer, advance)
            yield search.view(viewer)
            yield frame.closing(viewer)

        written = sum(out.write(without_overrides(piece).encode()) for piece in text())
        for piece in pictures.styles(viewer, written, advance):
            out.write(piece.encode())
        out.write(b"</body></html>\n")
