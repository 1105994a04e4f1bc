"""The command `picture`."""

from pathlib import Path
from typing import Annotated

import typer

from hubris.cli.app import Campaign, command, opened, tr
from hubris.cli.output import told_line


@command(
    "Give a character or lore a portrait, a map or a handout.",
    "Donner un portrait, une carte ou une aide de jeu à un personnage ou à un élément d’univers.",
)
def picture(
    campaign: Campaign,
    name: Annotated[str, typer.Argument(help=tr("A character, or lore.", "Un personnage, ou un élément d’univers."))],
    file: Annotated[str, typer.Argument(help=tr("A JPEG, PNG or WebP picture.", "Une image JPEG, PNG ou WebP."))],
) -> None:
    with opened() as journal:
        receipt = journal.picture(campaign, name, Path(file))
    print(f"{receipt.number}. {told_line(receipt)}")
