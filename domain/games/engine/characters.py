"""Making and revising characters, their talents, and the house rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from domain.games.engine import terms
from domain.games.engine.events import HouseRule, HouseRuleSet, SheetRevised, TalentLearned, TalentUsed
from domain.games.engine.rules import Rules
from domain.games.engine.sheet import EngineTurn, Rank, Sheet, Someone, Talent, Trait
from domain.games.engine.wounds import lessen
from domain.model.event import Event
from domain.model.names import compact, resolve
from domain.notation.params import Param
from domain.notation.verb import Turn
from domain.refusal import Refusal
from domain.story import characters
from domain.text import Text, joined


class _Grade(NamedTuple):
    lowest: int
    highest: int
    template: tuple[int, int, int]
    """The traits of an NPC that is given only a rank. They are not from the book."""


_GRID: Mapping[Rank, _Grade] = {
    "sbire": _Grade(6, 9, (2, 3, 2)),
    "soldat": _Grade(9, 12, (3, 4, 3)),
    "veteran": _Grade(12, 15, (4, 5, 4)),
    "nemesis": _Grade(15, 16, (5, 5, 6)),
}
_NO_TRAITS = Text(
    "An NPC needs its three traits (M3 P4 S3), or a rank to take them from (rank=sbire).",
    "Il faut à un PNJ ses trois traits (M3 P4 S3), ou un rang qui les fixe (rang=sbire).",
).or_on_screen(
    Text(
        "Fill in the NPC’s three traits, or choose a rank to take them from.",
        "Indiquez les trois traits du PNJ, ou choisissez un rang qui les fixe.",
    )
)


def _rank_for(total: int) -> Rank:
    """Ruling: where two ranks share a total, the higher one."""
    return next((rank for rank, grade in reversed(list(_GRID.items())) if total >= grade.lowest), "sbire")


def _traits(rules: Rules, given: dict[str, Any]) -> dict[Trait, int]:
    return {trait: given.pop(trait) for trait in rules.traits if trait in given}


def _talents(names: tuple[str, ...]) -> tuple[Talent, ...]:
    return tuple({compact(name): Talent(name=name) for name in names if name}.values())


def pc(rules: Rules, turn: Turn[Any, Any], /, name: str, talent: tuple[str, ...] = (), **given: Any) -> Iterator[Event]:
    rules.check_pc(turn, given)
    sheet = rules.sheet(base=_traits(rules, given), talents=_talents(talent), **given)
    return characters.introduce(turn, rules.introduced, "pc", name, sheet)


def npc(
    rules: Rules,
    turn: EngineTurn,
    /,
    name: str,
    rank: Rank | None = None,
    armour: int = 0,
    talent: tuple[str, ...] = (),
    hidden: bool = False,
    count: int | None = None,
    **given: Any,
) -> Iterator[Event]:
    """Where there are no ranks, a trait that is left out is 0."""
    base = _traits(rules, given)
    if rules.has_ranks:
        base = (dict(zip(rules.traits, _GRID[rank].template, strict=True)) if rank else {}) | base
        if len(base) < len(rules.traits):
            raise Refusal(_NO_TRAITS)
        rank = rank or _rank_for(sum(base.values()))
    base = dict.fromkeys(rules.traits, 0) | base
    sheet = rules.sheet(base=base, armour=armour, rank=rank, talents=_talents(talent))
    _warn_outside_grid(turn, sheet)
    return characters.introduce(turn, rules.introduced, "npc", name, sheet, hidden=hidden, count=count)


def _warn_outside_grid(turn: EngineTurn, sheet: Sheet) -> None:
    total = sum(sheet.base.values())
    if sheet.rank and not (grade := _GRID[sheet.rank]).lowest <= total <= grade.highest:
        turn.warnings.append(
            Text(
                "Traits that total {total} are outside the book’s grid for a {rank} ({low} to {high}).",
                "Des traits totalisant {total} sortent de la grille du livre pour le rang {rank} ({low} à {high}).",
            )(total=total, rank=terms.RANKS[sheet.rank], low=grade.lowest, high=grade.highest)
        )


def revise(
    rules: Rules,
    turn: EngineTurn,
    /,
    who: Someone,
    name: str | None = None,
    alias: tuple[str, ...] = (),
    talent: tuple[str, ...] = (),
    **given: Any,
) -> Iterator[Event]:
    if who.kind == "pc" and "rank" in given:
        raise Refusal(Text("Only NPCs have a rank. Remove it.", "Seuls les PNJ ont un rang. Retirez-le."))
    renamed = characters.rename(turn.state, who, name, alias)
    if not (given or talent or renamed):
        raise Refusal(characters.NOTHING_TO_CHANGE)
    yield from renamed
    if given:
        revised = SheetRevised(character=who.id, base=_traits(rules, given), **given)
        if revised.base or revised.rank:
            _warn_outside_grid(
                turn, replace(who.sheet, base={**who.sheet.base, **revised.base}, rank=revised.rank or who.sheet.rank)
            )
        yield revised
    for new in _talents(talent):
        yield TalentLearned(character=who.id, name=_as_known(who, new.name))


def _as_known(who: Someone, talent: str) -> str:
    return next((known.name for known in who.sheet.talents if compact(known.name) == compact(talent)), talent)


def learn(turn: EngineTurn, who: Someone, talent: str, uses: int | None = None) -> Iterator[Event]:
    yield TalentLearned(character=who.id, name=_as_known(who, talent), description=turn.note, uses=uses)


def use_talent(
    turn: EngineTurn,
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


def house_rule(offered: Sequence[Param], turn: EngineTurn, **switches: str) -> Iterator[Event]:
    if not switches:
        raise Refusal(
            Text(
                "Say which rule, with =on or =off: {rules}.", "Dites quelle règle, avec =oui ou =non : {rules}."
            ).or_on_screen(Text("Turn at least one rule on or off.", "Activez ou désactivez au moins une règle."))(
                rules=joined(param.word for param in offered)
            )
        )
    for param in offered:
        if param.key in switches:
            yield HouseRuleSet(rule=cast(HouseRule, param.key), on=switches[param.key] == "on")
