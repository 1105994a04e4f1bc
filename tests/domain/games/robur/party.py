"""The cast of these tests, and the events that they expect most."""

from domain.games.engine import events as engine
from domain.games.robur import events

CAST = (
    'pc "Phineas Burke" M3 P3 S4 armour=1 hubris=4',
    "pc Aïsha M2 P5 S3 hubris=2",
    "npc Robur M5 P5 S6",
    "npc Marin M2 P3 S2",
)
PHINEAS, AISHA, ROBUR, MARIN = "1.1", "2.1", "3.1", "4.1"


def social_test(faces, total, outcome, **others):
    """By Phineas."""
    usual = {"character": PHINEAS, "kept": faces, "typed": True, "trait": "social", "trait_value": 4}
    return engine.TestRolled(faces=faces, total=total, outcome=outcome, **usual | others)


def wounded(who, trait, severity, out=False):
    return engine.WoundDealt(character=who, trait=trait, severity=severity, out=out)


def shifted(who, requested, cause):
    return events.HubrisShifted(character=who, requested=requested, cause=cause)
