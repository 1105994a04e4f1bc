"""Seeded campaigns of any length: fights, notes, lore, players' actions and corrections, played through the real rules."""

from collections import Counter
from contextlib import suppress
from random import Random

from domain.model.state import LORE_KINDS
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


def build(journal, name, events, progress):
    """Its lore is written as the story goes, and mentioned in its notes. A line is the GM's, or a (player, line)."""
    random, tried, recorded = Random(events), Counter(), Counter()
    with recording_new(journal.store, name, "robur") as into:
        for entry in _with_lore(_lines(random, into.work.campaign, events), into.work.campaign):
            by, line = ("", entry) if isinstance(entry, str) else entry
            kind = (line.split()[0], bool(by), " to=" in line)
            tried[kind] += 1
            try:
                into.take(request_for(line, by=by)._replace(roller=lambda sides: random.randint(1, sides)))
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
        yield f"{line} {lore_name(campaign.actions % written)}" if written and is_note else line
        while isinstance(line, str) and line.startswith("scene") and written < campaign.version / EVENTS_A_SUBJECT:
            kind, hidden = LORE_KINDS[written % len(LORE_KINDS)], "hidden" * (written % 7 == 6)
            yield f"lore {lore_name(written)} kind={kind} {hidden} -- {' '.join(WORDS)}"
            written += 1


def _lines(random, campaign, events):
    yield from OPENING
    while campaign.version < events:
        yield f'session "{_words(random, 2)}"'
        for _ in range(7):
            if campaign.version < events:
                yield from _scene(random, campaign)
        yield f"summary -- {_words(random, 120)}"


def _scene(random, campaign):
    yield f'scene "{_words(random, 2)}"'
    for name in random.sample(PARTY, 3):
        yield PLAYERS[name], f"test {name} {random.choice(TRAITS)} technical -- {_words(random, 5)}"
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
            yield random.choice((attack, (PLAYERS[name], attack)))
        yield f"attack {random.choice(foes)} {random.choice(PARTY)} physique"
        yield "round"
    yield f"joker {random.choice(PARTY)} glory"
    yield "end fight"
    yield "enter Robur"
    yield "retire " + " ".join(foes)
    yield from (f"heal {c.name}" for c in campaign.state.party if c.sheet.lost or c.sheet.out)


def _words(random, count):
    return " ".join(random.choices(WORDS, k=count))
