"""Gauges that any campaign can add to its PCs: their events, rules and verbs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from domain import limits
from domain.model.definition import DefinedGauge
from domain.model.dice import Handful
from domain.model.event import Aim, Event, GaugeRequest, Rolled, Shifted
from domain.model.names import choices, compact, resolve
from domain.model.sheet_view import Figure
from domain.model.state import AnyCharacter, AnyState, CharacterId, Direction, Gauge, Reset
from domain.notation.params import Choice, Number, Who, Words
from domain.notation.verb import FACES, Turn, Verb, at_the_table
from domain.refusal import Refusal
from domain.text import NOTHING, Text, joined, same, words_of

# The book gives only the shape of these three. Their ranges are ours.
PRESETS = {
    "hyde": Gauge(key="hyde", name="Émotion Hyde", low=0, high=1, start=0, reset="scene"),
    "frankenstein": Gauge(
        key="frankenstein",
        name="Décomposition Frankenstein",
        low=0,
        high=10,
        start=10,
        direction="down",
        reset="scenario",
    ),
    "alice": Gauge(key="alice", name="Rêve Alice", low=0, high=13, start=0, reset="scene"),
}
DIRECTIONS = {
    "both": Text("Both ways", "Libre"),
    "up": Text("Only rises", "Monte"),
    "down": Text("Only falls", "Descend"),
}
RESETS = {
    "never": Text("Never", "Jamais"),
    "scene": Text("Scene", "Scène"),
    "session": Text("Session", "Séance"),
    "scenario": Text("Scenario", "Scénario"),
}
CAUSES = {
    "declared": Text("The GM’s call", "Décision du MJ"),
    "offer": Text("Answer to an offer", "Réponse à une offre"),
    "drawn": Text("Drawn", "Tirage"),
    "reset": Text("Reset", "Remise à la valeur de départ"),
    "new rules": Text("Change of rules", "Changement de règles"),
}
OUTCOMES = {"drawn": Text("drawn", "tirage")}


def find(state: AnyState, key: str) -> Gauge | None:
    return next((gauge for gauge in state.stage.gauges if gauge.key == key), None)


def value(character: AnyCharacter, gauge: Gauge) -> int:
    return gauge.clamp(character.gauges.get(gauge.key, gauge.start))


def gauge_figures(state: AnyState, character: AnyCharacter) -> tuple[Figure, ...]:
    gauges = state.stage.gauges if character.kind == "pc" else ()
    return tuple(Figure(g.key, same(g.name), value(character, g), g.high, "gauge", g.low) for g in gauges)


@dataclass(frozen=True, kw_only=True)
class GaugeDefined(Event):
    TOPIC = "gauge.defined"
    gauge: Gauge

    def apply(self, state: AnyState) -> AnyState:
        return state.with_stage(gauges=(*state.stage.gauges, self.gauge))


@dataclass(frozen=True, kw_only=True)
class GaugeShifted(Shifted):
    """Moves a gauge `by` so much, or sets it `to` a value."""

    TOPIC = "gauge.shifted"
    character: CharacterId
    gauge: str
    by: int = 0
    to: int | None = None
    cause: str = "declared"
    """One of `CAUSES`, `joker`, or a cause that the game's definition gives this gauge."""

    def moves(self, before: AnyState) -> Iterator[GaugeRequest]:
        if gauge := find(before, self.gauge):
            requested = self.by if self.to is None else self.to - value(before.cast[self.character], gauge)
            yield GaugeRequest(self.character, self.gauge, requested, self.cause)

    def apply(self, state: AnyState) -> AnyState:
        return _moved(state, self)


@dataclass(frozen=True, kw_only=True)
class GaugeReset(Shifted):
    TOPIC = "gauge.reset"
    gauge: str

    def moves(self, before: AnyState) -> Iterator[GaugeRequest]:
        if gauge := find(before, self.gauge):
            for pc in before.party:
                if requested := gauge.start - value(pc, gauge):
                    yield GaugeRequest(pc.id, self.gauge, requested, "reset")

    def apply(self, state: AnyState) -> AnyState:
        return _moved(state, self)


@dataclass(frozen=True, kw_only=True)
class GaugeRolled(Rolled):
    TOPIC = "gauge.rolled"
    gauge_name: str

    def aim(self) -> Aim:
        return Aim(same(self.gauge_name))


EVENTS: tuple[type[Event], ...] = (GaugeDefined, GaugeShifted, GaugeReset, GaugeRolled)


def _moved(state: AnyState, event: Shifted) -> AnyState:
    for who, key, requested, _ in list(event.moves(state)):
        character, gauge = state.cast[who], find(state, key)
        assert gauge is not None
        gauges = {**character.gauges, key: gauge.clamp(value(character, gauge) + requested)}
        state = state.with_character(replace(character, gauges=gauges))
    return state


def resets(state: AnyState, *when: Reset) -> list[Event]:
    return [GaugeReset(gauge=gauge.key) for gauge in state.stage.gauges if gauge.reset in when]


def _define(
    turn: Turn[Any, Any],
    taken: Mapping[str, Text],
    name: str,
    preset: str | None = None,
    direction: Direction | None = None,
    reset: Reset | None = None,
    **ends: int,
) -> Iterator[Event]:
    """Adds a gauge to the campaign. It can't take a name in `taken`, the values of the game's own sheets."""
    key = "_".join(words_of(name))
    named = next((g for g in PRESETS.values() if key in (g.key, "_".join(words_of(g.name)))), None)
    model = named or replace(
        PRESETS.get(preset or "") or Gauge(key="", name="", low=0, high=10, start=0), key=key, name=name
    )
    model = replace(model, direction=direction or model.direction, reset=reset or model.reset)
    low, high = ends.get("low", model.low), ends.get("high", model.high)
    start = ends.get("start", high if model.direction == "down" else max(low, min(high, model.start)))
    reserved = {"_".join(words_of(word)) for own, label in taken.items() for word in (own, *label)}
    added = turn.state.stage.gauges
    exists = any(other.key == model.key or compact(other.name) == compact(model.name) for other in added)
    if not key or exists or key in reserved or len(added) >= limits.GAUGES:
        raise Refusal(
            Text(
                "Sheets can’t take a gauge called {name}: each needs a name of its own, and {n} is the most. "
                "Choose another name, or use one that exists.",
                "Les fiches ne peuvent recevoir une jauge nommée {name} : chacune a son propre nom, et {n} est le "
                "maximum. Choisissez un autre nom, ou utilisez une jauge existante.",
            )(name=name, n=limits.GAUGES)
        )
    if not (low < high and low <= start <= high):
        raise Refusal(
            Text(
                "A gauge can’t run from {low} to {high} and start at {start}. Give min below max, and start between them.",
                "Une jauge ne peut aller de {low} à {high} en partant de {start}. Donnez min sous max, et départ entre eux.",
            )(low=low, high=high, start=start)
        )
    yield GaugeDefined(gauge=replace(model, low=low, high=high, start=start))


def _shift(
    defined: Sequence[DefinedGauge],
    turn: Turn[Any, Any],
    who: AnyCharacter,
    gauge: str,
    by: int = 0,
    to: int | None = None,
    cause: str | None = None,
) -> Iterator[Event]:
    found = _gauge_of(turn.state, who, gauge)
    if [by != 0, to is not None, cause is not None].count(True) != 1:
        raise Refusal(
            Text(
                "Say how the gauge moves, in one way: +1, -2 or to=3.",
                "Dites comment la jauge bouge, d’une seule façon : +1, -2 ou vers=3.",
            ).or_on_screen(
                Text(
                    "Say how the gauge moves: by how much, or to what value, not both.",
                    "Dites comment la jauge bouge : de combien, ou vers quelle valeur, pas les deux.",
                )
            )
        )
    by = _amount(defined, found, cause) if cause else by
    check_direction(found, by if to is None else to - value(who, found))
    yield GaugeShifted(character=who.id, gauge=found.key, by=by, to=to, cause=cause or "declared")


def _amount(defined: Sequence[DefinedGauge], gauge: Gauge, cause: str) -> int:
    own = [move for one in defined if one.gauge.key == gauge.key for move in one.causes]
    if amount := next((move.by for move in own if move.key == cause), None):
        return amount
    other = Text(
        "That cause belongs to another gauge than {name}.", "Cette cause vaut pour une autre jauge que {name}."
    )
    raise Refusal(joined([other(name=gauge.name), choices([move.name for move in own])], " "))


def _draw(turn: Turn[Any, Any], who: AnyCharacter, gauge: str) -> Iterator[Event]:
    found = _gauge_of(turn.state, who, gauge)
    turn.require_session()
    if found.direction != "both":
        raise _one_way(found)
    faces, typed = turn.dice.throw(Handful(1), NOTHING)
    yield GaugeRolled(
        character=who.id, faces=faces, kept=faces, typed=typed, total=faces[0], outcome="drawn", gauge_name=found.name
    )
    yield GaugeShifted(character=who.id, gauge=found.key, to=faces[0], cause="drawn")


def _gauge_of(state: AnyState, who: AnyCharacter, typed: str) -> Gauge:
    if who.kind != "pc":
        only = Text(
            "Only PCs have gauges, and {name} isn’t one. Name a PC.",
            "Seuls les PJ ont des jauges, pas {name}. Nommez un PJ.",
        )
        raise Refusal(only(name=who.name))
    unknown = lacking(
        Text("This campaign has added no gauge called {name}.", "Cette campagne n’a ajouté aucune jauge nommée {name}.")
    )
    return resolve(typed, [(gauge, gauge.name) for gauge in state.stage.gauges], unknown)


def lacking(why: Text) -> Text:
    """Why a gauge is needed, followed by how to add one."""
    return why.with_remedy(
        typed=Text("Add one with: gauge NAME.", "Ajoutez-en une avec : jauge NOM."),
        on_screen=Text("Add one with the “Gauge” form.", "Ajoutez-en une avec le formulaire «\u00a0Jauge\u00a0»."),
    )


def check_direction(gauge: Gauge, change: int) -> None:
    if (gauge.direction == "down" and change > 0) or (gauge.direction == "up" and change < 0):
        raise _one_way(gauge)


def _one_way(gauge: Gauge) -> Refusal:
    way = Text("falls", "descendre") if gauge.direction == "down" else Text("rises", "monter")
    return Refusal(
        Text(
            "{name} only {way}. Shift it that way, or undo the shift that was wrong.",
            "{name} ne peut que {way}. Ajustez-la dans ce sens, ou annulez l’ajustement erroné.",
        )(name=gauge.name, way=way)
    )


def verbs(taken: Mapping[str, Text], defined: Sequence[DefinedGauge]) -> tuple[Verb, ...]:
    who = Who("who", Text("who", "qui"), positional=True, required=True, kinds=("pc",))
    which = Words("gauge", Text("gauge", "jauge"), positional=True, required=True)
    low = -limits.NUMBER
    causes = {cause.key: same(cause.name) for one in defined for cause in one.causes}
    cause = [Choice("cause", same("cause"), causes, positional=True, instead_of=("by", "to"))] if causes else []
    return (
        Verb(
            word=Text("gauge", "jauge"),
            help=Text(
                "Add a gauge to every PC. Hyde, Frankenstein and Alice are ready-made.",
                "Ajouter une jauge à tous les PJ. Hyde, Frankenstein et Alice sont prêtes à l’emploi.",
            ),
            category="gauge",
            rule=lambda turn, **arguments: _define(turn, taken, **arguments),
            params=(
                Words("name", Text("name", "nom"), positional=True, required=True),
                Choice("preset", Text("preset", "modèle"), {key: same(key.title()) for key in PRESETS}),
                Number("low", same("min"), low=low),
                Number("high", same("max"), low=low),
                Number("start", Text("start", "départ"), low=low),
                Choice("direction", Text("direction", "sens"), DIRECTIONS),
                Choice("reset", Text("reset", "remise"), RESETS),
            ),
        ),
        Verb(
            word=Text("shift", "ajuster"),
            help=Text("Move a PC’s gauge, or set it.", "Faire bouger la jauge d’un PJ, ou la fixer."),
            category="gauge",
            rule=partial(_shift, defined),
            groups=at_the_table,
            params=(
                who,
                which,
                *cause,
                Number("by", Text("by", "de"), positional=True, low=low),
                Number("to", Text("to", "vers"), low=low, high=limits.GAUGE_TOP, aliases=("à",), instead_of=("by",)),
            ),
        ),
        Verb(
            word=Text("draw", "tirer"),
            help=Text("Set a PC’s gauge from a d6.", "Fixer la jauge d’un PJ avec un d6."),
            category="gauge",
            rule=_draw,
            params=(who, which, FACES),
        ),
    )
