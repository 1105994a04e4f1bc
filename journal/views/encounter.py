"""An encounter's odds, as a table: a row for each foe, a column for each PC."""

from markupsafe import Markup

from domain.text import Language, Text
from journal.formats.numbers_and_dates import percent
from journal.review.encounter import Chance, Encounter, Foe
from journal.views.controls import who
from journal.views.markup import tag

_TITLE = Text("Chances to hit", "Chances de toucher")
_WITH_ADVANTAGE = Text("In brackets, with Avantage.", "Entre parenthèses, avec Avantage.")
_OUT_OF_REACH = Text("Out of reach", "Hors d’atteinte")
_IN_REACH = Text("in reach at {guard} {n}", "à portée dès {guard} {n}")


def encounter_odds(found: Encounter | None, language: Language) -> Markup | None:
    if found is None:
        return None
    heads = []
    for at, pc in enumerate(found.party):
        trait = next((chance.trait.say(language) for foe in found.foes if (chance := foe.chances[at])), None)
        heads.append(tag("th", who(pc.name, pc.colour_rank), tag("small", trait), scope="col"))
    title = _TITLE.say(language)
    has_advantage = any(chance and chance.with_advantage is not None for foe in found.foes for chance in foe.chances)
    table = tag(
        "table",
        tag("caption", title, f". {_WITH_ADVANTAGE.say(language)}" if has_advantage else None),
        tag("thead", tag("tr", tag("td"), heads)),
        tag("tbody", [_row(foe, language) for foe in found.foes]),
    )
    return tag("div.encounter-odds", table, role="group", aria_label=title)


def _row(foe: Foe, language: Language) -> Markup:
    name = f"{foe.name} × {foe.count}" if foe.count > 1 else foe.name
    guard = tag("small", foe.guard.label.say(language), " ", foe.guard.shown.say(language)) if foe.guard else None
    return tag("tr", tag("th", name, guard, scope="row"), [_cell(foe, chance, language) for chance in foe.chances])


def _cell(foe: Foe, chance: Chance | None, language: Language) -> Markup:
    if chance is None:
        return tag("td", "—")
    if foe.guard and chance.in_reach_at is not None:
        until = _IN_REACH(guard=foe.guard.label, n=chance.in_reach_at)
        return tag("td.out-of-reach", tag("b", _OUT_OF_REACH.say(language)), tag("small", until.say(language)))
    better = chance.with_advantage
    return tag(
        "td",
        tag("b", percent(chance.plain).say(language), title=str(chance.plain)),
        None if better is None else tag("small", f"({percent(better).say(language)})", title=str(better)),
    )
