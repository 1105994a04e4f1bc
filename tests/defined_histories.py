"""Seeded histories of games that are only a definition, which changes as they go."""

import re
from dataclasses import replace
from random import Random

from domain.games import definition_table
from domain.games.defined import changing
from domain.games.registry import OWN
from domain.model.action import END, place_after
from domain.model.dice import spell
from domain.notation.params import spelling
from tests.histories import MOVES, Author, Step
from tests.memory import Memory

_DICE = ("1d2", "1d6", "2d6", "3d6", "1d20", "2d10", "1d100", "4d4", "6d10", "2d12")
_TRAITS = ("Nerve", "Sang-froid", "Œil de lynx", "L’art d’être", "d20", "Сила", "Bonus", "Party", "Test", "Mental")
_GAUGES = ("Heat", "Santé mentale", "Rêve Alice", "L’espoir", "Round", "Dette 2")
_CAUSES = ("Noise", "Coup d’éclat", "Pot-de-vin", "Yes", "Wound", "Fight")
_BANDS = ("Miss", "Oui, mais…", "<b>{10}</b>", '=1+1; "so"', "Success", "[Crit|ical] *!*")


def _gauge(random, name):
    low, direction = random.choice((0, 0, -3)), random.choice(("both", "both", "both", "up", "down"))
    moves = {"both": (-2, 1, 3), "up": (1, 3), "down": (-2,)}[direction]
    return {
        **{"name": name, "min": low, "max": low + random.choice((1, 6, 20)), "direction": direction},
        "reset": random.choice(("never", "never", "scene", "session")),
        "causes": {cause: random.choice(moves) for cause in random.sample(_CAUSES, random.randint(0, 2))},
        **random.choice(({}, {"at_max": "Hunted {x}"}, {"at_min": "À bout", "at_max": "<i>"})),
    }


def _table(random):
    under, bands = random.random() < 0.3, random.sample(_BANDS, random.randint(2, 4))
    tops = sorted(random.sample(range(-5, 15), len(bands) - 1))
    gauges = [_gauge(random, name) for name in random.sample(_GAUGES, random.choice((0, 1, 1, 2)))]
    glory = {gauge["name"]: -1 if gauge["direction"] == "down" else 2 for gauge in gauges[: random.randint(0, 2)]}
    return {
        **{"name": "A game", "dice": random.choice(_DICE), "under": under, "gauge": gauges},
        "traits": random.sample(_TRAITS, random.randint(1, 4))
        if random.random() < 0.85
        else ["Mental", "Physique", "Social"],
        "band": [
            *({"name": name, "up_to": top, "fails": top == tops[0]} for name, top in zip(bands, tops, strict=False)),
            {"name": bands[-1]},
        ],
        **({"fights": "erosion"} if not under and random.random() < 0.7 else {}),
        **({"joker": {"glory": glory}} if random.random() < 0.6 else {}),
    }


def definition(seed):
    return definition_table.from_table(_table(Random(f"definition {seed}")))


def _changed(random, game):
    """One change, as a GM makes it, and its kind."""
    table, other = definition_table.to_table(game), _table(random)
    kind = random.choice(("trait", "trait", "gauge", "gauge", "dice", "bands", "fights", "fights", "joker", "all"))
    if kind == "trait":
        new = random.choice([name for name in _TRAITS if name not in game.traits] or _TRAITS)
        table["traits"] = random.choice(([new, *game.traits[1:]], [*game.traits[:3], new], [*game.traits[1:]] or [new]))
    elif kind == "gauge" and game.gauges:
        table["gauge"][0]["name"] = random.choice([n for n in _GAUGES if not any(g.is_called(n) for g in game.gauges)])
        table |= {"joker": {}} if game.joker else {}
    elif kind in ("dice", "bands"):
        table |= {"dice": other["dice"]} if kind == "dice" else {"band": other["band"]}
    elif kind == "fights":
        return replace(game, under=False, fights=None if game.fights else "erosion"), "fights"
    elif kind == "joker":
        table = {key: value for key, value in table.items() if key != "joker"} if game.joker else table | {"joker": {}}
    else:
        table, kind = other, "all"
    return definition_table.from_table(table), kind


class DefinedAuthor(Author):
    moves = MOVES | {"play": 22, "lore": 3, "define": 4, "correct_a_change": 4, "look_back": 3, "offer": 1, "roll": 3}

    def __init__(self, system, seed, memory=Memory):
        assert system == OWN
        super().__init__(system, seed, memory(game := definition(seed)))
        self.game = game

    def field(self, name, state):
        game = state.world.definition if state else self.game
        if name == "traits":
            return " ".join(f"{spelling(trait)}={self.random.randint(0, 5)}" for trait in game.traits)
        if name == "score":
            return self.random.choice(self.field("traits", state).split())
        if name == "trait":
            return f'"{self.random.choice(game.traits)}"'
        if name in ("dice", "more_dice"):
            count = game.dice + (name == "more_dice")
            return "dice=" + spell([self.random.randint(1, game.sides) for _ in range(count)], game.sides)
        if name == "gauge":
            return f'"{self.random.choice([gauge.name for gauge in state.stage.gauges] or ["None"])}"'
        if name == "cause":
            causes = [f'"{one.gauge.name}" "{cause.name}"' for one in game.gauges for cause in one.causes]
            return self.random.choice(causes or ["None"])
        return super().field(name, state)

    def filled(self, template, state):
        fights = (state.world.definition if state else self.game).fights
        return super().filled(template if fights else re.sub(r" armour=\S+", "", template), state)

    def reached(self):
        yield from super().reached()
        action = self.memory.action(len(self.steps))
        then = self.memory.state_before(action.head.place).world.definition
        yield from ["under another definition"] * (then != self.memory.game.definition and not action.is_undo)
        yield from ["of a lost verb"] * (bool(action.retraction) and self._is_lost(action.head.command.verb))
        if action.head.command.verb == "test":
            yield "rolled under" if then.under else "rolled over"
        yield from {action.head.command.verb} & {"attack", "joker", "shift", "answer"}

    def _is_lost(self, verb):
        return verb in ("attack", "wound", "heal", "joker") and verb not in self.memory.game.verb

    def _change(self, state):
        game, kind = _changed(self.random, state.world.definition)
        return changing.line_for(game).replace("{", "{{").replace("}", "}}"), f"new {kind}"

    def define(self):
        line, kind = self._change(self.memory.state_before(END))
        self.attempt(Step(line), "define", kind)

    def roll(self):
        self.attempt(Step(self.filled("test {pc} {trait} {dice}", self.memory.state_before(END))), "play")

    def offer(self):
        for template in ("offer {pc} accept=+{n} refuse=+1 -- {word}", "answer {pc} yes"):
            self.attempt(Step(self.filled(template, self.memory.state_before(END))), "play")

    def look_back(self):
        """Inserts a blow, or a Joker, just before a change. It may be one that took them away."""
        if changes := [m for m in self.memory.moments if m.action.head.command.verb == "define"]:
            verb = self.random.choice(("attack", "joker"))
            template = "attack {pc} {npc} {trait} {dice}" if verb == "attack" else "joker {pc} glory"
            change = max(reversed(changes), key=lambda m: verb in self.memory.game.at(m.before).verb)
            before = self.memory.moments[max(0, self.memory.moments.index(change) - 1)]
            self.correct("insert", before.action.number, self.filled(template, before.after))

    def correct_a_change(self):
        changes = [m for m in self.memory.moments if m.action.head.command.verb == "define"]
        verb = self.random.choice(("undo", "amend", "insert"))
        if verb == "insert":
            head = self.standing()
            line, _ = self._change(self.memory.state_before(place_after(head.place, len(self.steps) + 1)))
            self.correct(verb, head.number, line, "insert a change")
        elif changes:
            change = self.random.choice(changes[-2:])
            line = self._change(change.before)[0] if verb == "amend" else ""
            self.correct(verb, change.action.number, line, f"{verb} a change")
