"""An empty spreadsheet with the right headers, to fill in."""

import io
from string import ascii_uppercase
from typing import Literal

from domain.game import AnyGame
from domain.text import Language, Text
from journal.formats.columns import Column

Form = Literal["xlsx", "csv"]

_HELP = {
    Column.SESSION: Text(
        "A number or a title. A new value starts a game session; an empty cell goes on as above.",
        "Un numéro ou un titre. Une nouvelle valeur ouvre une séance ; une cellule vide prolonge celle du dessus.",
    ),
    Column.DATE: Text("Such as 2026-03-14, or 14 March 2026.", "Par exemple 2026-03-14, ou 14 mars 2026."),
    Column.SCENE: Text("A new title starts a scene.", "Un nouveau titre ouvre une scène."),
    Column.CHARACTER: Text("Who acts, or who is created.", "Qui agit, ou qui est créé."),
    Column.ACTION: Text("One of the verbs below. Empty for a note.", "L’un des verbes ci-dessous. Vide pour une note."),
    Column.TARGET: Text("Who is attacked or helped.", "Qui est attaqué ou aidé."),
    Column.TRAIT: Text("What is rolled or wounded.", "Ce qui est testé ou blessé."),
    Column.DICE: Text("The faces, such as 4+5 or 45.", "Les faces, par exemple 4+5 ou 45."),
    Column.TOTAL: Text("If the faces are not known.", "Si les faces ne sont pas connues."),
    Column.OPTIONS: Text("The verb’s other words, as below.", "Les autres mots du verbe, comme ci-dessous."),
    Column.NOTE: Text("Free text.", "Texte libre."),
    Column.SECRET: Text("Yes, for the GM alone.", "Oui, pour le MJ seul."),
}
_WIDTHS = {Column.CHARACTER: 22, Column.TARGET: 22, Column.SCENE: 22, Column.OPTIONS: 28, Column.NOTE: 60}


def template(game: AnyGame, language: Language, form: Form) -> bytes:
    headers = [column.header.say(language) for column in _HELP]
    if form == "csv":
        return (";".join(headers) + "\r\n").encode("utf-8-sig")
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    journal = book.worksheets[0]
    journal.title, journal.freeze_panes = "Journal", "A2"
    journal.append(headers)
    for letter, column in zip(ascii_uppercase, _HELP, strict=False):
        journal[f"{letter}1"].font = Font(bold=True)
        dimensions = journal.column_dimensions[letter]
        dimensions.width = _WIDTHS.get(column, 13)
        # Left to itself, Excel turns 4-5 into a date, and a note that starts with = into a formula.
        if column is not Column.DATE:
            dimensions.number_format = "@"
    guide = book.create_sheet(Text("Help", "Aide").say(language))
    guide.append([Text("# One row is one action", "# Une ligne, une action").say(language)])
    for column, meaning in _HELP.items():
        guide.append([column.header.say(language), meaning.say(language)])
    guide.append([])
    for verb in game.verbs:
        guide.append([text.say(language) for text in (verb.word, verb.help, verb.usage())])
    guide.column_dimensions["A"].width, guide.column_dimensions["B"].width = 24, 100
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
