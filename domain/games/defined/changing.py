"""Changing a campaign's definition, from its line on."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from domain import limits
from domain.games import definition_table
from domain.games.defined.events import DefinedState, DefinitionChanged, SheetFitted, World
from domain.games.defined.rules import check_names
from domain.games.engine.sheet import Sheet, Someone
from domain.model.definition import Definition, Faulty, key_of
from domain.model.event import Event
from domain.model.names import compact
from domain.model.state import Gauge
from domain.model.wording import AnySight
from domain.notation.verb import Turn, Verb
from domain.refusal import Refusal
from domain.story import gauges
from domain.text import Text, joined, quoted

_UNREADABLE = Text("This line holds no definition.", "Cette ligne ne contient pas de définition.").with_remedy(
    typed=Text("Use: hubris rules CAMPAIGN FILE.toml", "Utilisez : hubris rules CAMPAGNE FICHIER.toml"),
    on_screen=Text("Change the game on the Campaign page.", "Modifiez le jeu page Campagne."),
)
_SAME = Text("The game already has this definition.", "Le jeu a déjà cette définition.")
_A_GAUGE = Text(
    "this campaign has added a gauge called {name}. Choose another name.",
    "cette campagne a ajouté une jauge nommée {name}. Choisissez un autre nom.",
)
_TOO_MANY = Text(
    "this campaign has added {added} of its own, so give {most} at most.",
    "cette campagne en a ajouté {added} : donnez-en {most} au plus.",
)
_DROPPED = Text(
    "Sheets lose {names}. Only undoing the change brings that back.",
    "Les fiches perdent {names}. Seule l’annulation du changement le leur rend.",
)
_AT_ZERO = Text(
    "Every sheet gains {names}, at 0 until you change it.",
    "Chaque fiche reçoit {names}, à 0 tant que vous n’y changez rien.",
)
_CHANGED = Text("The rules of the game change from here on.", "Les règles du jeu changent à partir d’ici.")
_DICE = Text("The dice go from {old} to {new}.", "Les dés passent de {old} à {new}.")
_RENAMED = Text("{old} becomes {new}, and keeps its values.", "{old} devient {new}, et garde ses valeurs.")
_CLAMPED = Text("{name}: {gauge} goes from {old} to {new}.", "{name} : {gauge} passe de {old} à {new}.")
_NO_WOUNDS = Text(
    "Without fights, sheets lose their Défense and their wounds.",
    "Sans combats, les fiches perdent leur Défense et leurs blessures.",
)


def line_for(definition: Definition) -> str:
    """The keys of its file, as JSON: that fits on one line of a journal or in one cell of a spreadsheet."""
    return f"{VERB.key} -- {json.dumps(definition_table.to_table(definition), ensure_ascii=False)}"


def _change(turn: Turn[Sheet, World]) -> Iterator[Event]:
    try:
        new = definition_table.from_table(json.loads(turn.note))
    except (ValueError, RecursionError):
        raise Refusal(_UNREADABLE) from None
    check_names(new)
    old = turn.state.world.definition
    has_begun = turn.state.cast or turn.state.stage.session
    new, renamed_gauges = _keeping_keys(old, new, turn.state.stage.gauges) if has_begun else (new, {})
    if new == old:
        raise Refusal(_SAME)
    defined = {one.gauge.key for one in (*old.gauges, *new.gauges)}
    added = [gauge for gauge in turn.state.stage.gauges if gauge.key not in defined]
    for gauge in added:
        if {gauge.key, key_of(gauge.name)} & {*new.trait_keys}:
            raise Faulty("traits", _A_GAUGE(name=quoted(gauge.name)))
        if any(compact(one.gauge.name) == compact(gauge.name) for one in new.gauges):
            raise Faulty("gauge", _A_GAUGE(name=quoted(gauge.name)))
    if len(added) + len(new.gauges) > limits.GAUGES:
        raise Faulty("gauge", _TOO_MANY(added=len(added), most=limits.GAUGES - len(added)))
    renamed = _renamed(old.trait_keys, new.trait_keys) | renamed_gauges
    changed = DefinitionChanged(definition=new, renamed=renamed)
    if turn.state.cast:
        turn.warnings.extend(_effects_on_sheets(turn.state, changed))
    yield changed


def _effects_on_sheets(state: DefinedState, changed: DefinitionChanged) -> Iterator[Text]:
    old, new, renamed = state.world.definition, changed.definition, changed.renamed
    before, after = _names(old), _names(new)
    if dropped := [name for key, name in before.items() if key not in after and key not in renamed.values()]:
        yield _DROPPED(names=joined(dropped))
    if gained := [key for key in new.trait_keys if key not in old.trait_keys and key not in renamed]:
        yield _AT_ZERO(names=joined(after[key] for key in gained))
    if old.fights and not new.fights:
        yield _NO_WOUNDS
    yield from _carried_over(state, changed)


def told(changed: DefinitionChanged, sight: AnySight) -> Text:
    """With what a reader needs to follow the story across it: other dice, other names, and gauges that jump."""
    was, now = (f"{game.dice}d{game.sides}" for game in (sight.before.world.definition, changed.definition))
    dice = [_DICE(old=was, new=now)] if was != now else []
    return joined([_CHANGED, *dice, *_carried_over(sight.before, changed)], " ")


def _carried_over(state: DefinedState, changed: DefinitionChanged) -> Iterator[Text]:
    """What sheets keep under another name, or within narrower ends."""
    old, new, renamed = state.world.definition, changed.definition, changed.renamed
    before = _names(old)
    for key, name in _names(new).items():
        is_new_trait = key in new.trait_keys and key not in old.trait_keys and key not in renamed
        if (was := before.get(renamed.get(key, key), name)) != name and not is_new_trait:
            yield _RENAMED(old=was, new=name)
    for gauge in (one.gauge for one in new.gauges):
        earlier = gauges.find(state, renamed.get(gauge.key, gauge.key))
        for who in state.cast.values():
            if earlier and who.kind == "pc" and (value := gauges.value(who, earlier)) != gauge.clamp(value):
                yield _CLAMPED(name=who.name, gauge=gauge.name, old=value, new=gauge.clamp(value))


def _keeping_keys(old: Definition, new: Definition, staged: Sequence[Gauge]) -> tuple[Definition, dict[str, str]]:
    """A renamed gauge keeps its key, and so its drift goes on.

    If something else has taken that key it can't, and the second result says which key it had.
    """
    had = {key_of(one.gauge.name): one.gauge.key for one in old.gauges}
    names = [key_of(one.gauge.name) for one in new.gauges]
    had |= {now: had[was] for now, was in _renamed(list(had), names).items()}
    taken = {*new.trait_keys, *(one.gauge.key for one in new.gauges)}
    added = {gauge.key for gauge in staged} - {one.gauge.key for one in old.gauges}
    kept, renamed = [], {}
    for name, one in zip(names, new.gauges, strict=True):
        key = one.gauge.key if one.gauge.key in added else had.get(name, one.gauge.key)
        if key != one.gauge.key and key in taken:
            key, renamed[one.gauge.key] = one.gauge.key, key
        kept.append(replace(one, gauge=replace(one.gauge, key=key)))
    return replace(new, gauges=tuple(kept)), renamed


def returning(verb: Verb) -> Verb:
    """The shared verb `return`, in a game that may have changed meanwhile."""

    def rule(turn: Turn[Sheet, World], who: Someone, **said: bool) -> Iterator[Event]:
        yield from verb.rule(turn, who, **said)
        yield SheetFitted(character=who.id)

    return replace(verb, rule=rule)


def _renamed(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """A name that goes, where one comes in the same position, has been renamed."""
    pairs = zip_longest(new, old)
    return {now: was for now, was in pairs if now and was and now not in old and was not in new}


def _names(game: Definition) -> dict[str, str]:
    return dict(zip(game.trait_keys, game.traits, strict=True)) | {g.gauge.key: g.gauge.name for g in game.gauges}


VERB = Verb(
    word=Text("define", "définir"),
    help=Text(
        "Change the game’s definition, from here on. The Campaign page and hubris rules write this line.",
        "Changer la définition du jeu, à partir d’ici. La page Campagne et hubris rules écrivent cette ligne.",
    ),
    category="rule",
    rule=_change,
    long_note=True,
    note_elsewhere=True,
    note_is_data=True,
    has_button=True,
)
