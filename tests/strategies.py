"""Lines of play for property tests. They are drawn blind, so the rules refuse a share of them."""

import os
from string import Formatter

from hypothesis import Phase, settings
from hypothesis import strategies as st

_LEVELS = "force=bon resistance=excellent agilite=bon perception=bon education=moyen apparence=moyen pouvoir=faible"
OPENING = {
    "robur": (
        "pc Ada M3 P3 S4 hubris=7 anyway talent=Luck",
        "pc Bo M2 P5 S3 hubris=1",
        "npc Tom M4 P4 S4",
        "npc Vane M4 P3 S4 hidden",
        "gauge Alice",
        "session",
    ),
    "reves": (
        f"pc Ada {_LEVELS}",
        f"pc Bo {_LEVELS}",
        "npc Tom resistance=surhumain",
        "npc Vane hidden",
        "vehicle Kite size=heavy party",
        "vehicle Wasp size=fighter",
        "gauge Alice",
        "session",
    ),
}

_FIELDS = {
    "pc": st.sampled_from(["Ada", "Bo"]),
    "npc": st.sampled_from(["Tom", "Vane", "Sailor2"]),
    "who": st.sampled_from(["Ada", "Bo", "Tom", "Vane"]),
    "new": st.sampled_from(["Ada", "Bo", "Cy", "Tom", "Vane"]),
    "ship": st.sampled_from(["Kite", "Wasp"]),
    "trait": st.sampled_from(["mental", "physique", "social"]),
    "severity": st.sampled_from(["light", "grave", "light", "mortal"]),
    "cause": st.sampled_from(["applause", "humanity", "+3", "-3", "+8", "-8"]),
    "switch": st.sampled_from(["on", "off"]),
    "level": st.sampled_from(["faible", "moyen", "bon", "excellent"]),
    "hard": st.sampled_from(["facile", "moyen", "difficile"]),
    "n": st.integers(1, 3),
    "d": st.sampled_from("612345"),
}

_SHARED = (
    *("session", "end session", "scene Deck", "scenario Storm", "fight", "round", "end fight"),
    *("note -- The wind rises.", "note secret -- A traitor.", "retire {npc}", "reveal {npc}", "reveal {npc} sheet"),
    *("sheet {who} name={new}", "sheet {who} armour={n}", "shift {pc} Alice +{n}", "draw {pc} Alice {d}"),
    *("tie {pc} {who} pride", "tie {pc} {npc} anchor secret"),
    *("offer {pc} accept=+{n} refuse=-1 -- The helm.", "answer {pc} yes", "answer {pc} no"),
)
_PLAY = {
    "robur": (
        *("attack {who} {who} {trait} {d}{d}", "attack {pc} {npc} {trait} {d}{d}{d} adv"),
        *("attack {npc} {pc} {trait} {d}{d}", "attack {who} {who} {trait} {d}{d}{d}"),
        *("test {who} {trait} {d}{d} public", "test {pc} {trait} 66 public", "test {who} {trait} {d}{d} secret"),
        *("wound {who} {trait} {severity}", "heal {who}", "heal {who} {trait} {n}", "hubris {pc} {cause}"),
        *("joker {pc} glory", "joker {pc} glory {npc} {trait}", "joker {pc} defence", "talent Ada Luck soften"),
        *("rescue {pc} {pc}", "succession {pc}", "learn {who} Luck uses={n}", "sheet {who} P{d}"),
        *("rule nemesis_lock={switch}", "rule zero_trait_out={switch}"),
        *("pc {new} M3 P3 S3 hubris={n}", "npc {new} M3 P3 S3", "npc {new} M3 P3 S3 hidden"),
        *_SHARED,
    ),
    "reves": (
        *("attack {who} {who} damage={n} {d}{d}", "exchange {pc} {npc} damage=1 {d}{d} {d}{d}"),
        *("dodge {pc} {npc} damage={n} {d}{d} {d}{d}", "shoot {who} {ship} weapon=cannon {d}{d}"),
        *("test {who} force {d}{d}", "test {who} force {d}{d} secret", "oppose {pc} {npc} force {d}{d} {d}{d}"),
        *("hit {who} damage={n}", "accident {ship} damage={n}", "heal {who}", "repair {pc} {ship} {d}{d}"),
        *("power {who} {d}{d} difficulty={hard}", "time hours={n}", "chase Wasp Kite distance=moyenne"),
        *("manoeuvre {pc} Kite {npc} Wasp {d}{d} {d}{d}", "end chase {ship}", "sheet {who} resistance={level}"),
        *("thresholds bon_moyen=1{n}", "rule opposition=margin", "reveal Wasp sheet"),
        *(f"pc {{new}} {_LEVELS}", "npc {new}", "npc {new} hidden", "vehicle {new} size=light"),
        *_SHARED,
    ),
}
_LOTS = {"robur": "npc Sailor rank=soldat count={n}", "reves": "npc Sailor count={n}"}


def budget(examples, **more):
    """HUBRIS_TEST_EFFORT=50 runs fifty times as many. Nothing is shrunk: on a database that takes minutes."""
    effort = int(os.environ.get("HUBRIS_TEST_EFFORT", "1"))
    return settings(max_examples=examples * effort, phases=[Phase.generate], **more)


def _filled(templates):
    def fill(template):
        parts = []
        for words, field, _, _ in Formatter().parse(template):
            parts += [st.just(words), _FIELDS[field].map(str)] if field else [st.just(words)]
        return st.tuples(*parts).map("".join)

    return st.one_of([fill(template) for template in templates])


def lines(system, *, lots=True):
    """Any action but a correction, always with typed dice. A lot keeps its numbers when an earlier one is undone."""
    return _filled([*_PLAY[system], *([_LOTS[system]] * 2 if lots else [])])
