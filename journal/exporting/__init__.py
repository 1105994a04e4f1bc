"""A campaign as a file, in the format that its ending names."""

from pathlib import Path
from typing import BinaryIO
from uuid import UUID

from domain.model.wording import AUDIENCES, Audience
from domain.refusal import Refusal
from domain.text import Language, Text, joined
from journal import backup
from journal.exporting import overwriting
from journal.storage.store import Store
from journal.system.progress import Progress, no_progress

_CHRONICLES = (".md", ".html")
_ENDINGS = (".jsonl", ".csv", *_CHRONICLES)


def export(
    store: Store,
    campaign: str | UUID,
    path: Path,
    audience: Audience | None = None,
    language: Language = "en",
    progress: Progress = no_progress,
    *,
    force: bool = False,
) -> None:
    """Unless an audience is given, a chronicle is the players', since it is made to be shown, and the rest the GM's."""
    ending = path.suffix.lower()
    if audience is None:
        audience = "player" if ending in _CHRONICLES else "gm"
    _check(ending, audience)
    with overwriting.writing(path, store.home, force=force) as out:
        write(store, campaign, ending, out, audience, language, progress)


def write(
    store: Store,
    campaign: str | UUID,
    ending: str,
    out: BinaryIO,
    audience: Audience,
    language: Language = "en",
    progress: Progress = no_progress,
) -> None:
    """`ending` is one of `_ENDINGS`. Each format is imported when asked for, since charts are slow to load."""
    _check(ending, audience)
    if ending == ".jsonl":
        backup.write(store, campaign, out, progress)
    elif ending == ".csv":
        from journal.exporting import spreadsheet

        spreadsheet.write(store, campaign, out, audience, language, progress)
    elif ending == ".md":
        from journal.exporting import markdown

        markdown.write(store, campaign, out, audience, language, progress)
    else:
        from journal.exporting import html

        html.write(store, campaign, out, audience, language, progress)


def _check(ending: str, audience: Audience) -> None:
    if ending not in _ENDINGS:
        raise Refusal(
            Text(
                "The file’s ending gives its format. End its name with one of: {endings}",
                "L’extension du fichier donne son format. Terminez son nom par l’une de celles-ci : {endings}",
            )(endings=joined(_ENDINGS))
        )
    if audience not in AUDIENCES:
        raise Refusal(Text("The audience is gm or player.", "Le point de vue est gm ou player."))
    if ending == ".jsonl" and audience != "gm":
        raise Refusal(
            Text(
                "A backup holds every secret, so it has no players’ version. Choose .html, .md or .csv.",
                "Une sauvegarde contient tous les secrets : elle n’a pas de version pour les joueurs. Choisissez .html, .md ou .csv.",
            )
        )
