"""Bringing characters in and naming them: the part of `pc`, `npc` and `sheet` that all games share."""

from collections.abc import Iterator, Sequence
from typing import Any

from domain import limits
from domain.model.event import Event, Introduced
from domain.model.names import compact, free_number
from domain.model.state import AnyCharacter, AnyState, Kind, S
from domain.notation.params import Number, Words
from domain.notation.verb import Turn
from domain.refusal import Refusal
from domain.story.events import AliasGiven, CharacterRenamed
from domain.text import Text, normalise

NAME = Words("name", Text("name", "nom"), positional=True, required=True)
NEW_NAME = Words("name", Text("name", "nom"), label=Text("New name", "Nouveau nom"))
ALIAS = Words("alias", Text("alias", "surnom"), label=Text("Also called", "Autre nom"), many=True)
COUNT = Number("count", Text("count", "nombre"), label=Text("How many", "Combien"), low=1, high=limits.COUNT)

NOTHING_TO_CHANGE = Text("Nothing would change.", "Rien ne changerait.").with_remedy(
    typed=Text(
        "Give a new value, or a new name with name=.", "Donnez une nouvelle valeur, ou un nouveau nom avec nom=."
    ),
    on_screen=Text("Change a value, or the name.", "Modifiez une valeur, ou le nom."),
)
_ALREADY_KNOWN = Text(
    "Players already know of {name}, who can’t be hidden. Their traits stay secret anyway.",
    "Les joueurs connaissent déjà {name}, qu’on ne peut donc cacher. Ses traits restent secrets de toute façon.",
)
_TOO_MANY_ALIASES = Text(
    "{name} can have at most {n} aliases. Give fewer, or undo an earlier one.",
    "{name} peut avoir au plus {n} autres noms. Donnez-en moins, ou annulez-en un.",
)
_AN_ALIAS = Text(
    "{alias} is already another name for {name}. Choose another name.",
    "{alias} est déjà un autre nom pour {name}. Choisissez un autre nom.",
)
_RENUMBERED = Text(
    "Hidden characters called {name} take later numbers, so that players see no gap.",
    "Les personnages cachés nommés {name} prennent les numéros suivants, pour que les joueurs ne voient aucun saut.",
)


def introduce(
    turn: Turn[S, Any],
    event: type[Introduced[S]],
    kind: Kind,
    name: str,
    sheet: S,
    *,
    hidden: bool = False,
    count: int | None = None,
) -> Iterator[Event]:
    """Introduces one character, or a numbered lot of them.

    Ids derive from the action's place in the story, so an amendment keeps them.
    """
    state = turn.state
    if len(state.cast) + (count or 1) > limits.CAST:
        raise Refusal(
            Text(
                "A campaign holds at most {n} characters at once. Retire some first.",
                "Une campagne compte au plus {n} personnages à la fois. Retirez-en d’abord.",
            )(n=limits.CAST)
        )
    if count is None and kind == "npc" and (person := _person_called(state, name)):
        # Lore that is given traits keeps its id, and so its dossier. Whoever players know of can't be hidden again.
        if hidden and not person.hidden:
            raise Refusal(_ALREADY_KNOWN(name=person.name))
        yield event(character=person.id, name=person.name, kind=kind, hidden=hidden, sheet=sheet)
        return
    if count is None:
        check_free(state, name)
        yield event(character=f"{turn.origin}.1", name=name, kind=kind, hidden=hidden, sheet=sheet)
        return
    _check_letter(name)
    # A gap in the numbers that players see would reveal a hidden character, so hidden ones are renumbered instead.
    taken = {compact(c.name) for c in state.cast.values() if hidden or not c.hidden}
    number = state.stage.lots.get(normalise(name), 0)
    for index in range(1, count + 1):
        number = free_number(name, number, taken)
        if state.hidden_called(f"{name} {number}") and _RENUMBERED(name=name) not in turn.warnings:
            turn.warnings.append(_RENUMBERED(name=name))
        who, lot = f"{turn.origin}.{index}", (name, number)
        yield event(character=who, name=f"{name} {number}", kind=kind, hidden=hidden, lot=lot, sheet=sheet)


def _person_called(state: AnyState, name: str) -> AnyCharacter | None:
    return next((c for c in state.cast.values() if c.kind == "person" and compact(c.name) == compact(name)), None)


def rename(state: AnyState, who: AnyCharacter, name: str | None, aliases: Sequence[str]) -> list[Event]:
    """Gives a new name, and those of the aliases that they don't yet answer to."""
    events: list[Event] = []
    if name is not None and name != who.name:
        check_free(state.without(who.id), name)
        events.append(CharacterRenamed(character=who.id, name=name))
    borne = {compact(one) for one in (name or who.name, *who.aliases)}
    for alias in aliases:
        if compact(alias) not in borne:
            check_free(state.without(who.id), alias)
            borne.add(compact(alias))
            events.append(AliasGiven(character=who.id, alias=alias))
    if len(borne) > 1 + limits.ALIASES:
        raise Refusal(_TOO_MANY_ALIASES(name=who.name, n=limits.ALIASES))
    return events


def _check_letter(name: str) -> None:
    wanted = compact(name)
    if not wanted or wanted.removeprefix("#").isdigit():
        raise Refusal(
            Text(
                "A name can’t be empty or only digits. Put a letter in it.",
                "Un nom ne peut être vide ni fait seulement de chiffres. Mettez-y une lettre.",
            )
        )


def check_free(state: AnyState, name: str) -> None:
    _check_letter(name)
    for other in state.cast.values():
        if other.fate is None and compact(name) in map(compact, other.aliases):
            raise Refusal(_AN_ALIAS(alias=name, name=other.name))
        if compact(other.name) == compact(name) and other.is_lore:
            taken = Text(
                "Some lore is already called {name}. Choose another name.",
                "Un élément d’univers s’appelle déjà {name}. Choisissez un autre nom.",
            )
            raise Refusal(taken(name=other.name))
        if compact(other.name) == compact(name) and other.fate is None:
            raise Refusal(
                Text("There is already a character called {name}.", "Un personnage s’appelle déjà {name}.").with_remedy(
                    typed=Text(
                        "Choose another name, or change that one with: sheet",
                        "Choisissez un autre nom, ou modifiez-le avec : fiche",
                    ),
                    on_screen=Text(
                        "Choose another name, or change that one with the “Sheet” form.",
                        "Choisissez un autre nom, ou modifiez-le avec le formulaire «\u00a0Fiche\u00a0».",
                    ),
                )(name=other.name)
            )
