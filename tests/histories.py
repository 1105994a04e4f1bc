"""Seeded histories of play for every game, full of secrets and corrections.

Each line is drawn from the state at its place, so most are accepted. Names (`Zqabc`), words (`wqabc`) and some NPCs'
armour are markers, each made once, so that a test can look for them in any output.

To cover a new verb, add a template to `PLAY` or `_LORE`, and any new field to `Author.field`. To cover a new way of looking back,
add a method to `Author`, and its weight to `MOVES`.
"""

import os
import re
from collections import Counter, defaultdict
from itertools import product
from random import Random
from typing import NamedTuple

from domain.model.action import END, place_after
from domain.model.event import Introduced
from domain.model.state import LORE_KINDS
from domain.notation import groups
from domain.refusal import Refusal
from domain.story.events import CharacterRetired
from domain.story.lore import ItemRevised, LoreWritten
from journal.commands.record import recording
from journal.system.clock_and_dice import request_for
from tests.memory import Memory

EFFORT = int(os.environ.get("HUBRIS_TEST_EFFORT", "1"))
ARMOURS = (60, 75, 90)
"""Above any other number in a history, and far enough apart that a Défense tells whose it is."""

_LEVELS = "force=bon resistance=excellent agilite=bon perception=bon education=moyen apparence=moyen pouvoir=faible"
PC = {
    "robur": "pc {new} M3 P3 S4 hubris={d} anyway talent=Luck",
    "reves": "pc {new} " + _LEVELS,
    "custom": "pc {new} {traits} talent=Luck",
}
_NPC = {
    "robur": "npc {new} M4 P3 S4 talent={word} {armour} anyway",
    "reves": "npc {new} force={level} {armour}",
    "custom": "npc {new} {traits} talent={word}",
}
_SHARED = (
    *("session", "scene {word}", "scenario {word}", "fight {word}", "round", "end fight", "end session"),
    *("note -- {word}", "note secret -- {word}", "note secret -- {word}", "retire {npc}", "reveal {hidden}"),
    *("reveal {npc} sheet", "reveal {npc} sheet", "sheet {who} name={new}", "sheet {hidden} name={new}"),
    *("sheet {pc} armour={n}", "gauge Alice", "shift {pc} Alice +{n}", "draw {pc} Alice {d}"),
    *("bench {who}", "enter {who}", "bench group={group}", "enter group={group}", "heal group={group}"),
    *("reveal group={group}", "note -- {word} {name}", "note anyway -- {word} {name}", "scene {word} {name}"),
)
_LORE = (
    *(
        "lore {new} kind={kind} {hide}",
        "lore {new} kind={kind} {hide} -- {word} {link}",
        "lore {new} kind=person {hide}",
    ),
    *("lore {new} kind=item armour={n} {hide}", "resolve {thread}", "resolve {thread}", "reveal {lore}"),
    *("lore {new} kind=thread clock={d} {hide}", "clock {thread} {d}", "tick {thread} +{n}", "tick {thread} -1"),
    *("give {item} {who}", "give {item} {who}", "give {item} {pc}", "give {item} {lore}", *["drop {item}"] * 2),
    *("sheet {item} armour={n}", "sheet {lore} name={new}", "sheet {person} armour={n} {traits}"),
    *("describe {subject} -- {word} {name}", "describe {lore} -- {word}", "reveal {subject}"),
    *("describe {subject} -- {word} {link}", "describe {subject} secret -- {word}", "note -- {link}"),
    *("summary -- {word} {link}", "summary session=1 secret -- {word}"),
    *("lore {used} kind={kind}", "npc {used} {traits}", "sheet {lore} name={used}", "give {item} {person}"),
    *("retire {who} fate=dead", "retire {lore} fate={fate}", "return {gone}", "return {gone} npc"),
)
PLAY = {
    "robur": (
        *("attack {pc} {npc} {trait} {d}{d}", "attack {npc} {pc} {trait} {d}{d}", "attack {who} {who} {trait} {d}{d}"),
        *("attack {hidden} {hidden} {trait} {d}{d}", "attack {pc} {npc} {trait} {d}{d}{d} adv"),
        *("test {who} {trait} {d}{d} public", "test {pc} {trait} 66 public", "test {who} {trait} {d}{d} secret"),
        *("test {hidden} {trait} {d}{d}", "wound {who} {trait} {severity}", "heal {who}", "hubris {pc} {cause}"),
        *("joker {pc} glory {npc} {trait}", "joker {pc} defence", "talent {pc} Luck soften", "rescue {pc} {pc}"),
        *("succession {pc}", "learn {who} {word}", "sheet {who} P{d}", "rule zero_trait_out={switch}"),
        *("npc {new} rank=sbire count={n} {hide}", _NPC["robur"] + " {hide}", _NPC["robur"] + " hidden", PC["robur"]),
        *_SHARED,
    ),
    "reves": (
        *("attack {who} {who} damage={n} {d}{d}", "attack {pc} {npc} damage={n} {d}{d}", "hit {who} damage={n}"),
        *("attack {hidden} {hidden} damage={n} {d}{d}", "exchange {pc} {npc} damage=1 {d}{d} {d}{d}"),
        *("dodge {pc} {npc} damage={n} {d}{d} {d}{d}", "shoot {who} {ship} weapon=cannon {d}{d}", "heal {who}"),
        *("test {who} force {d}{d}", "test {who} force {d}{d} secret", "test {hidden} force {d}{d}"),
        *("oppose {pc} {npc} force {d}{d} {d}{d}", "oppose {pc} {hidden} force {d}{d} {d}{d} secret"),
        *("accident {ship} damage={n}", "repair {who} {ship} {d}{d}", "power {who} {d}{d}", "time hours={n}"),
        *("chase {ship} {ship} distance=moyenne", "manoeuvre {pc} {ship} {npc} {ship} {d}{d} {d}{d}"),
        *("end chase {ship}", "sheet {who} resistance={level}", "thresholds bon_moyen=1{n}", "reveal {ship} sheet"),
        *("vehicle {new} size=fighter {hide}", "vehicle {new} size=light count=2 {hide}", "npc {new} count={n} {hide}"),
        *(_NPC["reves"] + " {hide}", _NPC["reves"] + " hidden", PC["reves"]),
        *_SHARED,
    ),
    "custom": (
        *("attack {pc} {npc} {trait} {dice}", "attack {npc} {pc} {trait} {dice}", "attack {who} {who} {trait} {dice}"),
        *("attack {hidden} {hidden} {trait} {dice}", "attack {pc} {npc} {trait} {more_dice} adv", "heal {who}"),
        *("test {who} {trait} {dice}", "test {pc} {trait} {more_dice} dis", "test {who} {trait} {dice} secret"),
        *("test {hidden} {trait} {dice}", "test {pc} {trait} {dice} dd={d}", "wound {who} {trait} {severity}"),
        *("joker {pc} glory {npc} {trait}", "joker {pc} glory", "joker {pc} defence", "talent {pc} Luck soften"),
        *("shift {pc} {cause}", "shift {pc} {cause}", "shift {pc} {gauge} +{n}", "shift {pc} {gauge} -{n}"),
        *("offer {pc} accept=+{n} -- {word}", "offer {pc} accept=-{n} -- {word}", *["answer {pc} yes"] * 4),
        *("retire {who}", "retire {pc}", "return {gone}", "return {gone}", "learn {who} {word}", "sheet {who} {score}"),
        *("rule zero_trait_out={switch}", "npc {new} {traits} count={n} {hide}", _NPC["custom"] + " {hide}"),
        *(PC["custom"], *_SHARED),
    ),
}
_SPY = {"robur": "rank=soldat", "reves": "force=bon", "custom": "{traits}"}
_ANY_SECRET = ("note secret -- Zanzibar", "sheet Spy armour={n}", "retire Thief", "heal Spy", "sheet Thief name=Mole")
_SECRET_LORE = (
    *("lore Lair kind={kind} hidden -- Zanzibar", "describe Spy -- Zanzibar", "describe Dagger secret -- Zanzibar"),
    *("give Dagger Spy", "give Dagger Thief", "drop Dagger", "sheet Dagger armour={n}", "return Thief"),
    *("retire Dagger fate=dead", "summary secret -- Zanzibar"),
)
_TRAITS = {"robur": "M3 P3 S4", "reves": "force=bon"}
_SECRETS = {
    "robur": ("attack Spy Thief {trait} {d}{d}", "test Spy {trait} {d}{d}", "wound Spy {trait} light", *_ANY_SECRET),
    "reves": ("attack Spy Thief damage={n} {d}{d}", "test Spy force {d}{d}", "hit Spy damage={n}", *_ANY_SECRET),
    "custom": ("attack Spy Thief {trait} {dice}", "test Spy {trait} {dice}", "wound Spy {trait} light", *_ANY_SECRET),
}
_CHOICES = {
    "trait": ("mental", "physique", "social"),
    "severity": ("light", "light", "grave", "mortal"),
    "cause": ("applause", "humanity", "+3", "-3", "+8"),
    "level": ("faible", "moyen", "bon", "excellent"),
    "switch": ("on", "off"),
    "kind": LORE_KINDS,
    "fate": ("retired", "dead"),
    "hide": ("hidden", ""),
    "n": "123",
    "d": "123456",
}
_KINDS = {"pc": ("pc",), "npc": ("npc",), "hidden": ("npc",), "who": ("pc", "npc"), "ship": ("vehicle",)}
_OFFSTAGE = {
    **{kind: (kind,) for kind in ("item", "person", "thread")},
    "lore": LORE_KINDS,
    "subject": ("pc", "npc", "vehicle", *LORE_KINDS),
}
_SECRECY = {
    **dict.fromkeys(("npc", "vehicle", "lore"), "hidden"),
    **dict.fromkeys(("note", "test", "describe", "summary"), "secret"),
}
MOVES = {
    "play": 10,
    "lore": 5,
    "undo": 4,
    "amend": 2,
    "flip": 3,
    "insert": 2,
    "reveal": 2,
    "bring_in": 0.7,
    "undo_import": 1.2,
    "annotate": 1.5,
    "explain": 1,
}


class Step(NamedTuple):
    """A line. Its `{}` stands for the number of action `target`, which another campaign may number otherwise."""

    template: str
    target: int | None = None
    batch: int | None = None
    by: str = ""

    @property
    def line(self):
        return self.template.format(self.target)


class Author:
    """Writes one history into `memory`. `steps` holds what was accepted, and `tally` counts it by kind."""

    moves = MOVES

    def __init__(self, system, seed, memory=None):
        self.system, self.random = system, Random(f"{system} {seed}")
        self.game = system
        """What a campaign is made from."""
        self.memory, self.steps, self.tally = memory or Memory(system), [], Counter()
        self.refusals = defaultdict(list)
        self._markers, self._armours = map("".join, product("bcdfghjk", repeat=3)), list(ARMOURS)

    def opening(self):
        npc = _NPC[self.system]
        for template in (PC[self.system], PC[self.system], npc, npc + " hidden", npc + " hidden", "session"):
            assert self.attempt(Step(self.filled(template, None))), template
        for template in ("item armour=1", self.random.choice(("person", "person", "thread"))):
            assert self.attempt(Step(self.filled(f"lore {{new}} kind={template} {{hide}}", None))), template

    def write(self, length=36):
        self.opening()
        while len(self.steps) < length:
            getattr(self, *self.random.choices(list(self.moves), list(self.moves.values())))()
        return self

    def attempt(self, step, *kinds):
        try:
            self.memory.do(step.line, step.batch, step.by)
        except Refusal as refusal:
            self.refusals[step.by].append(refusal.message)
            return False
        except Exception as error:
            error.add_note("\n".join(map(repr, [*(earlier.line for earlier in self.steps), step.line])))
            raise
        self.steps.append(step)
        self.tally.update([*kinds, *self.reached()])
        return True

    def reached(self):
        """What the latest action does with lore."""
        action = self.memory.action(len(self.steps))
        if "[[" in action.head.command.note:
            yield "link"
        head = action.head
        yield from ["held"] * head.held + ["let out"] * bool(head.let_out) + ["shown"] * bool(head.shows)
        yield from ["released"] * (head.line.startswith("reveal") and action.retraction is not None)
        for event in action.facts:
            if isinstance(event, LoreWritten):
                yield from (event.kind, *["hidden lore"] * event.hidden)
            elif isinstance(event, Introduced) and event.character in action.head.offstage:
                yield "traits"
            elif isinstance(event, CharacterRetired):
                yield event.fate
            elif isinstance(event, ItemRevised):
                yield "item revised"
        if action.head.command.verb in ("describe", "give", "drop", "resolve", "return", "summary"):
            yield action.head.command.verb
        if action.retraction and any(other.head.offstage for other in self.memory.actions(action.retraction.struck)):
            yield "lore struck out"

    def correct(self, verb, target, rest, *kinds):
        """As a GM does: with `keep` only if it is refused without."""
        if not self.attempt(Step(f"{verb} {{}} {rest}", target), verb, *kinds):
            self.attempt(Step(f"{verb} {{}} keep {rest}", target), verb, "keep", *kinds)

    def field(self, name, state):
        if name in _KINDS:
            cast = [c for c in state.cast.values() if c.kind in _KINDS[name] and (c.hidden or name != "hidden")]
            return f'"{self.random.choice(cast).name}"' if cast else "Nobody"
        if name in _OFFSTAGE or name == "gone":
            everyone = {**state.shelf.changed, **state.cast}.values()
            found = [c for c in everyone if (c.fate if name == "gone" else c.kind in _OFFSTAGE[name])]
            return f'"{self.random.choice(found).name}"' if found else "Nobody"
        if name == "used":
            now = self.memory.state_before(END)  # Even for an earlier place, where the name may still be free.
            known = [f'"{c.name}"' for c in {**now.shelf.changed, **now.cast}.values() if not c.hidden]
            return self.random.choice(known or ["Nobody"])
        if name == "name":
            return self.field("subject", state)[1:-1]
        if name == "link":
            return f"[[{self.field('subject', state)[1:-1]}|{self.field('word', state)}]]"
        if name == "traits":
            return _TRAITS[self.system]
        if name == "group":
            return self.random.choice([*groups.of(state.cast.values())] or ["party"])
        if name == "armour":
            return f"armour={self._armours.pop()}" if self._armours and self.random.random() < 0.5 else ""
        if name in ("new", "word"):
            return ("Zq" if name == "new" else "wq") + next(self._markers)
        return self.random.choice(_CHOICES[name])

    def filled(self, template, state):
        if "--" not in template and self.random.random() < 0.5:
            template += " -- {word}" + " {name}" * (state is not None and self.random.random() < 0.2)
        return re.sub(r"{(\w+)}", lambda found: self.field(found[1], state), template)

    def line(self, state):
        return self.filled(self.random.choice(_LORE if self.random.random() < 0.2 else PLAY[self.system]), state)

    def standing(self):
        """The head of an action of the story, a recent one more often than not."""
        heads = [moment.action.head for moment in self.memory.moments] or [self.memory.action(1).head]
        return self.random.choice(heads[-self.random.choice((3, 8, len(heads))) :])

    def play(self, batch=None):
        self.attempt(Step(self.line(self.memory.state_before(END)), batch=batch), "play")

    def lore(self):
        self.attempt(Step(self.filled(self.random.choice(_LORE), self.memory.state_before(END))), "play")

    def undo(self):
        corrections = [action for action in self.memory.recorded.values() if action.retraction]
        rest = self.random.choice(("", "", "", "secret", "-- Oops."))
        kinds = ["undo secret"] if rest == "secret" else []
        if corrections and self.random.random() < 0.45:
            target = self.random.choice(corrections[-4:])
            self.correct("undo", target.number, rest, *kinds, "undo of an undo" if target.is_undo else "put back")
        else:
            anywhere = self.random.randint(1, len(self.steps))
            self.correct("undo", anywhere if self.random.random() < 0.2 else self.standing().number, rest, *kinds)

    def amend(self):
        head = self.standing()
        self.correct("amend", head.number, self.line(self.memory.state_before(head.place)))

    def flip(self):
        """The same line again, but secret or hidden if it was not, and the other way round; or under a new name."""
        for head in (self.standing() for _ in range(4)):
            line, dashes, note = re.sub(r"^(amend|insert) \d+ (keep )?(open )?", "", head.line).partition(" -- ")
            if (word := _SECRECY.get(head.command.verb)) and not line.startswith("reveal") and not head.by:
                kind = f"from {word}" if word in line else f"to {word}"
                if word == "hidden" and self.random.random() < 0.3:
                    line = re.sub(r"Zq\w+", self.field("new", None), line)
                line = "open " + line.replace(word, "") if word in line else f"{line} {word}"
                return self.correct("amend", head.number, line + dashes + note, kind)
        return None

    def insert(self):
        head = self.standing()
        then = self.memory.state_before(place_after(head.place, len(self.steps) + 1))
        self.correct("insert", head.number, self.line(then))

    def reveal(self):
        held = [moment.action.number for moment in self.memory.moments if moment.action.head.held]
        if held and self.random.random() < 0.5:
            self.attempt(Step("reveal {}", self.random.choice(held)), "reveal")
        elif secrets := [
            moment.action.number
            for moment in self.memory.moments
            if moment.action.head.secret or moment.action.head.held
        ]:
            self.attempt(Step("reveal {}", self.random.choice(secrets)), "reveal")

    def annotate(self):
        if (fights := self.memory.campaign.state.stage.fights) and self.random.random() < 0.5:
            self.attempt(Step("end fight"), "play")
            self.attempt(Step(f"reveal fight={self.random.randint(1, fights)}"), "reveal fight")
        else:
            verb = self.random.choice(("star", "star", "unstar"))
            self.attempt(Step(verb + " {}", self.standing().number), verb)

    def explain(self):
        self.attempt(Step("why {} -- " + self.field("word", None), self.standing().number), "why")

    def bring_in(self):
        batch = len(self.steps) + 1
        for _ in range(3):
            self.play(batch)

    def undo_import(self):
        if batches := [step.batch for step in self.steps if step.batch]:
            self.attempt(Step("undo {} import keep", self.random.choice(batches)), "undo import")


def history(system, seed, length=36):
    """The accepted steps of one history."""
    return Author(system, seed).write(length).steps


def twins(system, seed, steps=None, author=Author, unseen=()):
    """The authors of two campaigns: the second also holds secrets, and corrections of them, that never come out.

    Both try `steps`, by default a new history. The second also gets some of the `unseen` ones.
    """
    plain, rich = author(system, seed), author(system, seed)
    there, private = {None: None}, []

    def secretly(step):
        if rich.attempt(step):
            private.append(len(rich.steps))

    sheet = _SPY[system].format_map({"traits": rich.field("traits", None)})
    secretly(Step(f"npc Spy {sheet} hidden -- Zanzibar"))
    secretly(Step(f"npc Thief {sheet} hidden"))
    secretly(Step("lore Dagger kind=item armour=2 hidden -- Zanzibar"))
    for step in steps or history(system, f"twin {seed}"):
        there[len(plain.steps) + 1] = len(rich.steps) + 1
        accepted = rich.attempt(step._replace(target=there[step.target], batch=there[step.batch]))
        # A secret may stand in the way of the GM's correction, and the twins then end there.
        if not accepted and not step.by:
            break
        assert plain.attempt(step) == accepted, step
        if unseen and rich.random.random() < 0.5:
            secretly(rich.random.choice(unseen))
            continue
        line = rich.filled(rich.random.choice(_SECRETS[system] + _SECRET_LORE), rich.memory.campaign.state)
        how = rich.random.choice(("", "", "", "undo", "amend", "insert"))
        if how:
            secretly(Step(f"{how} {{}} keep {'' if how == 'undo' else line}", rich.random.choice(private[-5:])))
        else:
            secretly(Step(line))
    return plain, rich


def record(journal, campaign, steps):
    """Plays steps on Postgres, into an empty campaign."""
    with recording(journal.store, campaign) as into:
        for step in steps:
            into.take(request_for(step.line, by=step.by)._replace(batch=step.batch))
    return campaign
