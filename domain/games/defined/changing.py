"""Changing a campaign's definition, from its line on."""

import json
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from domain.games import definition_table
from domain.games.defined.events import DefinedState, DefinitionChanged, World
from domain.games.defined.rules import check_names
from domain.games.engine.sheet import Sheet
from domain.model.definition import Definition, Faulty
from domain.model.event import Event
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
_DROPPED = Text(
    "Sheets lose {names}. Only undoing the change brings that back.",
    "Les fiches perdent {names}. Seule l’annulation du changement le leur rend.",
)
_AT_ZERO = Text(
    "Every sheet gains {names}, at 0 until you change it.",
    "Chaque fiche reçoit {names}, à 0 tant que vous n’y changez rien.",
)
_RENAMED = Text("{old} becomes {new}, and keeps its values.", "{old} devient {new}, et garde ses valeurs.")
_CLAMPED = Text("{name}: {gauge} goes from {old} to {new}.", "{name} : {gauge} passe de {old} à {new}.")
_NO_WOUNDS = Text(
    "Without fights, sheets lose their Défense and their wounds.",
    "Sans combats, les fiches perdent leur Défense et leurs blessures.",
)


def line_for(definition: Definition) -> str:
    """The keys of its file, as JSON: that fits on one line of a journal or in one cell of a spreadsheet."""
    return f"{VERB.key} -- {json.dumps(definition_table.to_table(definition), ensure_ascii=False)}"


def change(turn: Turn[Sheet, World]) -> Iterator[Event]:
    try:
        new = definition_table.from_table(json.loads(turn.note))
    except (ValueError, RecursionError):
        raise Refusal(_UNREADABLE) from None
    check_names(new)
    old = turn.state.world.definition
    if new == old:
        raise Refusal(_SAME)
    old_gauges, new_gauges = ([one.gauge.key for one in game.gauges] for game in (old, new))
    for gauge in turn.state.stage.gauges:
        if gauge.key in new.trait_keys and gauge.key not in old_gauges:
            raise Faulty("traits", _A_GAUGE(name=quoted(gauge.name)))
    renamed = _renamed(old.trait_keys, new.trait_keys) | _renamed(old_gauges, new_gauges)
    changed = DefinitionChanged(definition=new, renamed=renamed)
    if turn.state.cast:
        turn.warnings.extend(_effects_on_sheets(turn.state, changed))
    yield changed


def _effects_on_sheets(state: DefinedState, changed: DefinitionChanged) -> Iterator[Text]:
    old, new, renamed = state.world.definition, changed.definition, changed.renamed
    before, after = _names(old), _names(new)
    if dropped := [name for key, name in before.items() if key not in after and key not in renamed.values()]:
        yield _DROPPED(names=joined(dropped))
    if added := [after[key] for key in new.trait_keys if key not in old.trait_keys and key not in renamed]:
        yield _AT_ZERO(names=joined(added))
    for key, was in renamed.items():
        yield _RENAMED(old=before[was], new=after[key])
    if old.fights and not new.fights:
        yield _NO_WOUNDS
    for gauge in (one.gauge for one in new.gauges):
        earlier = gauges.find(state, renamed.get(gauge.key, gauge.key))
        for who in state.cast.values():
            if earlier and who.kind == "pc" and (value := gauges.value(who, earlier)) != gauge.clamp(value):
                yield _CLAMPED(name=who.name, gauge=gauge.name, old=value, new=gauge.clamp(value))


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
    rule=change,
    long_note=True,
    note_elsewhere=True,
    has_button=True,
)
