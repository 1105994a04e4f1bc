"""An unknown column of yes and no may say which rows are secret, under any name. The GM is asked what it is."""

from collections.abc import Collection, Sequence

from domain.refusal import Refusal
from domain.text import Text, quoted
from journal.formats.cells import is_blank, is_yes_or_no, whole
from journal.formats.columns import Layout, spelling
from journal.importing.spreadsheet.grids import GridRow

_WHAT_IS_IT = Text(
    "The column {header} holds yes and no. Does yes mean that the row is for you alone?",
    "La colonne {header} contient des oui et des non. Oui veut-il dire que la ligne vous est réservée ?",
).with_remedy(
    typed=Text(
        'If so, add --column "{name}=Secret". To leave it out, add --column "{name}=".',
        'Si c’est le cas, ajoutez --column "{name}=Secret". Pour l’ignorer, ajoutez --column "{name}=".',
    ),
    on_screen=Text(
        "If so, choose Secret for it. Otherwise say what it is, or leave it out.",
        "Si c’est le cas, choisissez Secret pour elle. Sinon, indiquez ce qu’elle contient, ou ignorez-la.",
    ),
)


def ask(columns: Layout, lines: Sequence[GridRow], named: Collection[str]) -> None:
    """`named` has the spellings of the headers that the GM has already answered for."""
    for at, header in enumerate(columns.headers):
        if header in columns.unknown and spelling(header) not in named:
            cells = [cell for line in lines for cell in line.cells[at : at + 1] if not is_blank(cell)]
            answers = [cell for cell in cells if is_yes_or_no(cell)]
            words = sum(not whole(cell).isdigit() for cell in answers)
            # 0 and 1 are answers only where the column holds nothing else.
            if cells and (len(answers) == len(cells) or 2 * words >= len(cells)):
                raise Refusal(_WHAT_IS_IT(header=quoted(header[:40]), name=header[:40]))
