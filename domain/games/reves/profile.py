"""A R.Ê.V.E.S. sheet as named values, tags and details."""

from domain.games.reves import terms
from domain.games.reves.ladders import CHARACTERISTICS, rung
from domain.games.reves.powers import time_left
from domain.games.reves.sheet import RevesState, Someone, running_waits
from domain.model.sheet_view import OUT, PLAYER, Detail, Figure, Profile, Tag
from domain.text import NOTHING, Text, joined, same

_WAITING = Tag("waiting", Text("Power resting", "Pouvoir en latence"))


def profile(state: RevesState, character: Someone) -> Profile:
    sheet = character.sheet
    figures = [
        Figure(key, terms.CHARACTERISTICS[key], rung(level), rung(level), word=terms.LEVEL_NAMES[level])
        for key in CHARACTERISTICS
        if (level := sheet.levels.get(key))
    ]
    guard = terms.guard_key(sheet)
    figures.append(Figure(guard, terms.FIGURES[guard], sheet.left, sheet.full, "guard", word=terms.guard_word(sheet)))
    waits = running_waits(state, sheet)
    resting = (joined([time_left(state, wait), " (", terms.DIFFICULTIES[wait.difficulty], ")"], "") for wait in waits)
    details = [
        (Text("Size", "Taille"), terms.SIZES[sheet.size] if sheet.size else NOTHING),
        (Text("Armour", "Blindage" if sheet.size else "Armure"), same(str(sheet.armour or ""))),
        (Text("Armour from items", "Armure des objets"), same(str(sheet.gear or ""))),
        (PLAYER, same(sheet.player)),
        (Text("Wait", "Latence"), joined(resting)),
    ]
    return Profile(
        tuple(figures),
        tuple(tag for tag, holds in ((OUT, sheet.out), (_WAITING, waits)) if holds),
        tuple(Detail(label, text) for label, text in details if text.en),
    )
