"""A sheet as named values, tags and details."""

from domain.games.engine import terms
from domain.games.engine.rules import Rules
from domain.games.engine.sheet import Sheet, Talent
from domain.model.sheet_view import OUT, PLAYER, Detail, Figure, Profile, Tag
from domain.model.state import AnyCharacter, AnyState
from domain.text import Text, joined, same

_DISADVANTAGED = Tag("disadvantaged", same("Désavantage"))
_JOKER_SPENT = Tag("joker_spent", Text("Joker spent", "Joker dépensé"))


def profile(rules: Rules, state: AnyState, character: AnyCharacter) -> Profile:
    sheet: Sheet = character.sheet
    game = rules.definition
    figures = [Figure(trait, rules.label(trait), sheet.trait(trait), full) for trait, full in sheet.base.items()]
    if game.fights:
        figures.append(Figure("defence", terms.DEFENCE, sheet.defence, sheet.full_defence, "guard"))
    spent = game.joker is not None and sheet.joker_session == state.stage.session
    tags = [(OUT, sheet.out), (_DISADVANTAGED, sheet.disadvantaged), (_JOKER_SPENT, spent)]
    has_joker = game.joker and character.kind == "pc" and state.world.joker and not spent
    joker = Text("in hand", "en main") if has_joker else None
    details = [
        (Text("Rank", "Rang"), terms.RANKS[sheet.rank] if sheet.rank else None),
        (same("Joker"), joker),
        (Text("Armour", "Armure"), same(str(sheet.armour)) if sheet.armour and game.fights else None),
        (Text("Armour from items", "Armure des objets"), same(str(sheet.gear)) if sheet.gear and game.fights else None),
        (PLAYER, same(sheet.player)),
        (Text("Job", "Métier"), same(sheet.job)),
        (Text("Hobby", "Loisir"), same(sheet.hobby)),
        *((same("Talent"), _talent(talent, state.stage.scenario)) for talent in sheet.talents),
    ]
    return Profile(
        tuple(figures),
        tuple(tag for tag, holds in tags if holds),
        tuple(Detail(label, text) for label, text in details if text and text.en),
    )


def _talent(talent: Talent, scenario: int) -> Text:
    left = talent.left(scenario)
    name = talent.name if left is None else f"{talent.name} ({max(left, 0)}/{talent.uses})"
    return joined([name, talent.description], " — ")
