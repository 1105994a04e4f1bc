"""Changing a campaign's definition, from its line on."""

import json
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from domain.games import definition_table
from domain.games.defined.events import DefinitionChanged, World
from domain.games.defined.rules import check_names
from domain.games.engine.sheet import Sheet
from domain.model.definition import Definition, Faulty
from domain.model.event import Event
from domain.notation.verb import Turn, Verb
from domain.refusal import Refusal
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
    "Sheets lose {names}. Undo this action to get them back.",
    "Les fiches perdent {names}. Annulez cette action pour les retrouver.",
)
_AT_ZERO = Text(
    "Every sheet gains {names}, at 0 until you change it.",
    "Chaque fiche reçoit {names}, à 0 tant que vous n’y changez rien.",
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
    if turn.state.cast:
        before, after = _names(old), _names(new)
        if dropped := [name for key, name in before.items() if key not in after and key not in renamed.values()]:
            turn.warnings.append(_DROPPED(names=joined(dropped)))
        if added := [after[key] for key in new.trait_keys if key not in before and key not in renamed]:
            turn.warnings.append(_AT_ZERO(names=joined(added)))
    yield DefinitionChanged(definition=new, renamed=renamed)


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
