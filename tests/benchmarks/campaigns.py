"""Seeded campaigns of any length: prepared scenes, fights, notes, lore and corrections, played through the real rules."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple
from uuid import UUID

from domain import cues
from domain.model.state import LORE_KINDS
from domain.prep import ItemWritten
from domain.refusal import Refusal
from journal.commands.record import recording_new
from journal.system.clock_and_dice import request_for

PARTY = ("Alba", "Basile", "Cora", "Denis")
RARE_WORD = "zygomatique"
WORDS = "hélice nuage pont câble orage boussole cale vigie brume ancre lanterne marin soute cap aube tempête".split()  # noqa: SIM905
TRAITS = ("mental", "physique", "social")
PLAYERS = dict(zip(PARTY, ("Sam", "Lou", "Max", "Eve"), strict=True))
EARLY_NOTE, HEALED_WOUND = "note -- Fog on the bridge.", "wound Alba physique light"
OPENING = (
    *(f"pc {name} M3 P4 S3 armour=1 hubris=2 player={player}" for name, player in PLAYERS.items()),
    *("npc Robur M5 P5 S6", f"note -- {RARE_WORD}", "session", EARLY_NOTE, HEALED_WOUND, "heal Alba"),
)
EVENTS_A_SUBJECT = 20


class Said(NamedTuple):
    """A line that a player enters, or that is played from a prepared item. Any other is a plain string."""

    line: str
    by: str = ""
    prepared: UUID | None = None


def build(journal, name, events, progress):
    """Its lore is written as the story goes, and mentioned in its notes. Those that name something hidden are held."""
    random, tried, recorded = Random(events), Counter(), Counter()
    with recording_new(journal.store, name, "robur") as into:
        for entry in _with_lore(_lines(random, into, events), into.work.campaign):
            line, by, prepared = Said(entry) if isinstance(entry, str) else entry
            batch = into.work.campaign.actions + 1 if prepared else None
            request = request_for(line, by=by)._replace(prepared=prepared, batch=batch)
            kind = (line.split()[0], bool(by), " to=" in line)
            tried[kind] += 1
            try:
                into.take(request._replace(roller=lambda sides: random.randint(1, sides)))
            except Refusal:
                continue  # A PC who is out, or a second Joker: the table moves on.
            recorded[kind] += 1
            progress(into.work.campaign.version, events)
    never = [kind for kind, times in tried.items() if times > 10 and not recorded[kind]]
    assert not never, f"These kinds of line are always refused: {never}"
    return into.work.campaign.id


def endless_fight(journal, actions):
    """A campaign whose GM never ends the first fight."""
    random = Random(actions)
    with recording_new(journal.store, f"A fight of {actions}", "robur") as into:
        for line in (*OPENING, "fight"):
            into.take(request_for(line))
        while into.work.campaign.actions < actions:
            attacks = [f"attack {name} Robur {random.choice(TRAITS)} {random.choice((12, 34, 45))}" for name in PARTY]
            for line in (*attacks, "heal Robur", f"note -- {_words(random, 8)}", "round"):
                with suppress(Refusal):
                    into.take(request_for(line))
    return into.work.campaign.id


def lore_name(number):
    return f"{WORDS[number % len(WORDS)].capitalize()}{number}x"


def _with_lore(lines, campaign):
    written = 0
    for line in lines:
        is_note = isinstance(line, str) and line.startswith("note")
        named = campaign.actions % written if written and is_note else None
        yield line if named is None else f"{line} {lore_name(named)}"
        if named is not None and named % 14 == 6 and line.startswith("note --"):  # Half of those that are held.
            yield f"reveal {campaign.actions}"
        while line == "enter Robur" and written < campaign.version / EVENTS_A_SUBJECT:
            yield from _lore(written)
            written += 1


def _lore(number):
    """One in seven is hidden, and one in six has an alias. Every other thread has a clock, and some people are tied to."""
    name, kind, hidden = lore_name(number), LORE_KINDS[number % len(LORE_KINDS)], "hidden" * (number % 7 == 6)
    yield f"lore {name} kind={kind} {hidden} -- {' '.join(WORDS)}"
    if number % 6 == 5:
        yield f'sheet {name} alias="Surnom{number}x"'
    if kind == "thread" and number % 2:
        yield from (f"clock {name} 6", f"tick {name}", f"tick {name} +2")
    if kind == "person" and number % 3 == 0 and not hidden:
        yield f"tie {PARTY[number % len(PARTY)]} {name} {'pride' if number % 2 else 'anchor'} -- {WORDS[0]}"


def _lines(random, into, events):
    campaign = into.work.campaign
    yield from OPENING
    while campaign.version < events:
        yield f'session "{_words(random, 2)}"'
        for scene in range(7):
            if campaign.version < events:
                yield from _prepared(random, into) if scene % 3 == 0 else [f'scene "{_words(random, 2)}"']
                yield from _scene(random, campaign)
        yield f"summary -- {_words(random, 120)}"


def _prepared(random, into):
    """A scene with a clue and an offer, which are then given. The player answers."""
    name, id = random.choice(PARTY), UUID(int=random.getrandbits(128))
    lines = (
        f'scene "{_words(random, 2)}"',
        f"note -- {_words(random, 12)}",
        f"offer {name} accept=applause refuse=humility -- {_words(random, 8)}",
    )
    into.prepare(item := ItemWritten(item=id, title=f"Scene {into.work.campaign.actions}", lines=lines))
    for line, cue in zip(lines, cues.of(into.work.campaign.game, item), strict=True):
        yield Said(line, prepared=cue or id)
    yield Said(f"answer {name} {random.choice(('yes', 'no'))}", PLAYERS[name])


def _scene(random, campaign):
    for name in random.sample(PARTY, 3):
        yield Said(f"test {name} {random.choice(TRAITS)} technical -- {_words(random, 5)}", PLAYERS[name])
    yield f"roll {random.choice(PARTY)} 2d6+1"
    yield f"note to={PLAYERS[random.choice(PARTY)]} -- {_words(random, 8)}"
    yield f"hubris {random.choice(PARTY)} {random.choice(('applause', 'applause', 'humility', 'humanity'))}"
    yield f"why {campaign.actions} -- {_words(random, 6)}"
    yield f"note -- {_words(random, 20)}"
    note = campaign.actions
    if random.random() < 0.3:
        yield f"star {note}"
    yield f"note secret -- {_words(random, 8)}"
    slip = random.random()
    if slip < 0.15:
        yield "undo"
    elif slip < 0.25:
        yield f"amend {note} note -- {_words(random, 12)}"
    elif slip < 0.35:
        yield f"insert {note} note -- {_words(random, 12)}"
    yield "bench Robur"
    yield "npc Marin rank=soldat count=4"
    foes = [f'"{c.name}"' for c in campaign.state.cast.values() if c.name.startswith("Marin")]
    yield "fight"
    for _ in range(3):
        for name in PARTY:
            attack = f"attack {name} {random.choice(foes)} {random.choice(TRAITS)}"
            yield random.choice((attack, Said(attack, PLAYERS[name])))
        yield f"attack {random.choice(foes)} {random.choice(PARTY)} physique"
        yield "round"
    yield f"joker {random.choice(PARTY)} glory"
    yield "end fight"
    yield "enter Robur"
    yield "retire " + " ".join(foes)
    yield from (f"heal {c.name}" for c in campaign.state.party if c.sheet.lost or c.sheet.out)


def _words(random, count):
    return " ".join(random.choices(WORDS, k=count))
