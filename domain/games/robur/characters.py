"""Making and revising characters, their talents, and the house rules."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from domain.games.robur import terms
from domain.games.robur.events import CharacterIntroduced, HouseRuleSet, SheetRevised, TalentLearned, TalentUsed
from domain.games.robur.sheet import TRAITS, Rank, RoburSheet, RoburTurn, Someone, Talent, Trait
from domain.games.robur.wounds import lessen
from domain.model.event import Event
from domain.model.names import compact, resolve
from domain.refusal import Refusal
from domain.story import characters
from domain.text import Text


class Grade(NamedTuple):
    lowest: int
    highest: int
    template: tuple[int, int, int]
    """Ours: the traits of an NPC that is given only a rank."""


GRID: Mapping[Rank, Grade] = {
    "sbire": Grade(6, 9, (2, 3, 2)),
    "soldat": Grade(9, 12, (3, 4, 3)),
    "veteran": Grade(12, 15, (4, 5, 4)),
    "nemesis": Grade(15, 16, (5, 5, 6)),
}


def rank_for(total: int) -> Rank:
    """Ruling: where two ranks share a total, the higher one."""
    return next((rank for rank, grade in reversed(list(GRID.items())) if total >= grade.lowest), "sbire")


def _traits(given: dict[str, Any]) -> dict[Trait, int]:
    return {trait: given.pop(trait) for trait in TRAITS if trait in given}


def _talents(names: tuple[str, ...]) -> tuple[Talent, ...]:
    return tuple({compact(name): Talent(name=name) for name in names if name}.values())


def pc(turn: RoburTurn, name: str, hubris: int, talent: tuple[str, ...] = (), **given: Any) -> Iterator[Event]:
    if not 1 <= hubris <= 4 and not turn.anyway:
        raise Refusal(
            Text(
                "A PC starts with Hubris 1 to 4, not {n}.", "Un PJ commence avec 1 à 4 de Hubris, pas {n}."
            ).with_remedy(
                typed=Text(
                    "For a campaign under way, add the word: anyway",
                    "Pour une campagne en cours, ajoutez le mot : quand-même",
                ),
                on_screen=Text(
                    "For a campaign under way, the GM can tick “Ignore the limits”.",
                    "Pour une campagne en cours, le MJ peut cocher «\u00a0Ignorer les limites\u00a0».",
                ),
            )(n=hubris)
        )
    sheet = RoburSheet(base=_traits(given), hubris=hubris, talents=_talents(talent), **given)
    return characters.introduce(turn, CharacterIntroduced, "pc", name, sheet)


def npc(
    turn: RoburTurn,
    name: str,
    rank: Rank | None = None,
    armour: int = 0,
    talent: tuple[str, ...] = (),
    hidden: bool = False,
    count: int | None = None,
    **given: Any,
) -> Iterator[Event]:
    base = (dict(zip(TRAITS, GRID[rank].template, strict=True)) if rank else {}) | _traits(given)
    if len(base) < len(TRAITS):
        raise Refusal(
            Text(
                "An NPC needs its three traits (M3 P4 S3), or a rank to take them from (rank=sbire).",
                "Il faut à un PNJ ses trois traits (M3 P4 S3), ou un rang qui les fixe (rang=sbire).",
            ).or_on_screen(
                Text(
                    "Fill in the NPC’s three traits, or choose a rank to take them from.",
                    "Indiquez les trois traits du PNJ, ou choisissez un rang qui les fixe.",
                )
            )
        )
    sheet = RoburSheet(base=base, armour=armour, rank=rank or rank_for(sum(base.values())), talents=_talents(talent))
    _warn_outside_grid(turn, sheet)
    return characters.introduce(turn, CharacterIntroduced, "npc", name, sheet, hidden=hidden, count=count)


def _warn_outside_grid(turn: RoburTurn, sheet: RoburSheet) -> None:
    total = sum(sheet.base.values())
    if sheet.rank and not (grade := GRID[sheet.rank]).lowest <= total <= grade.highest:
        turn.warnings.append(
            Text(
                "Traits that total {total} are outside the book’s grid for a {rank} ({low} to {high}).",
                "Des traits totalisant {total} sortent de la grille du livre pour le rang {rank} ({low} à {high}).",
            )(total=total, rank=terms.RANKS[sheet.rank], low=grade.lowest, high=grade.highest)
        )


def revise(
    turn: RoburTurn, who: Someone, name: str | None = None, talent: tuple[str, ...] = (), **given: Any
) -> Iterator[Event]:
    if who.kind == "pc" and "rank" in given:
        raise Refusal(Text("Only NPCs have a rank. Remove it.", "Seuls les PNJ ont un rang. Retirez-le."))
    renamed = characters.rename(turn.state, who, name)
    if not (given or talent or renamed):
        raise Refusal(characters.NOTHING_TO_CHANGE)
    yield from renamed
    if given:
        revised = SheetRevised(character=who.id, base=_traits(given), **given)
        if revised.base or revised.rank:
            _warn_outside_grid(
                turn, replace(who.sheet, base={**who.sheet.base, **revised.base}, rank=revised.rank or who.sheet.rank)
            )
        yield revised
    for new in _talents(talent):
        yield TalentLearned(character=who.id, name=_as_known(who, new.name))


def _as_known(who: Someone, talent: str) -> str:
    return next((known.name for known in who.sheet.talents if compact(known.name) == compact(talent)), talent)


def learn(turn: RoburTurn, who: Someone, talent: str, uses: int | None = None) -> Iterator[Event]:
    yield TalentLearned(character=who.id, name=_as_known(who, talent), description=turn.note, uses=uses)


def use_talent(
    turn: RoburTurn,
    who: Someone,
    talent: str,
    target: Someone | None = None,
    cancel: bool = False,
    soften: bool = False,
) -> Iterator[Event]:
    unknown = Text(
        "This character has no talent called {name}.", "Ce personnage n’a aucun talent nommé {name}."
    ).with_remedy(
        typed=Text("Add it with: learn NAME TALENT.", "Ajoutez-le avec : apprendre NOM TALENT."),
        on_screen=Text("Add it with the “Learn” form.", "Ajoutez-le avec le formulaire «\u00a0Apprendre\u00a0»."),
    )
    found = resolve(talent, [(known, known.name) for known in who.sheet.talents], unknown)
    left = found.left(turn.state.stage.scenario)
    if left is not None and left <= 0:
        raise Refusal(
            Text(
                "{name} has no use of {talent} left in this scenario.", "{name} a épuisé {talent} pour ce scénario."
            ).with_remedy(
                typed=Text(
                    "They come back with the next: scenario TITLE", "Les usages reviennent au suivant : scénario TITRE"
                ),
                on_screen=Text("They come back with the next scenario.", "Les usages reviennent au scénario suivant."),
            )(name=who.name, talent=found.name)
        )
    if cancel and soften:
        raise Refusal(Text("Choose one: cancel or soften.", "Choisissez : annule ou atténue."))
    yield TalentUsed(character=who.id, name=found.name, target=target.id if target else None)
    if cancel or soften:
        yield lessen(turn, who, wholly=cancel)


def house_rule(turn: RoburTurn, **rules: str) -> Iterator[Event]:
    if not rules:
        raise Refusal(
            Text(
                "Say which rule: joker, zero_trait_out or nemesis_lock, with =on or =off.",
                "Dites quelle règle : joker, trait_nul_hors_combat ou verrou_némésis, avec =oui ou =non.",
            ).or_on_screen(Text("Turn at least one rule on or off.", "Activez ou désactivez au moins une règle."))
        )
    for rule in ("joker", "zero_trait_out", "nemesis_lock"):
        if rule in rules:
            yield HouseRuleSet(rule=rule, on=rules[rule] == "on")
