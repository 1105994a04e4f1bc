"""Which markers players may read, worked out from the lines that were typed and the states that they led to.

It uses nothing of the check on secrecy, nor what that check stored.
"""

import re

from domain.story.events import revealed_by
from tests.histories import ARMOURS

_MARKER = re.compile(r"(?:Zq|wq)[a-z]{3}")
_NAME = re.compile(r"Zq[a-z]{3}")
_OF_A_LOT = re.compile(r"Zq[a-z]{3} \d\b")
_WORD = re.compile(r"wq[a-z]{3}")
_TARGET = re.compile(r"\[\[[^|\]]*\|")
_NUMBER = re.compile(r"(?<![\w.])(?:[6-9]\d|10[0-4])\b")
_ON_THE_SHEET = ("npc", "vehicle", "sheet", "learn")


def markers(text):
    """A number counts as the armour from which it comes."""
    numbers = {max(armour for armour in ARMOURS if armour <= int(n)) for n in _NUMBER.findall(text)}
    return {*_MARKER.findall(text), *_OF_A_LOT.findall(text), *numbers}


class Oracle:
    """Is shown the story after each action, since what an action discloses depends on the story as it was then."""

    def __init__(self):
        self._given = {}
        """By action: the markers that it gives players for as long as it stands."""
        self._unveils = {}
        """By action: the hidden descriptions that stood when it revealed their subject."""
        self._out = {}
        """By action: the hidden names that the GM let out in it."""
        self._secret = {}

    def follow(self, moments, action, before):
        """`before` is the story before the action."""
        head = action.head
        if not (moment := next((m for m in moments if m.action is action), None)):
            return
        insists = (head.line.startswith("reveal") and head.line.split()[1].isdigit()) or "anyway" in head.line
        hidden = _hidden(before) & _hidden(moments) | _hidden(moments) - _names(before) if before else set()
        hidden -= {name for m in before for name in self._out.get(m.action.number, ())}
        was_out = {
            name for n in (action.retraction.struck if action.retraction else ()) for name in self._out.get(n, ())
        }
        self._out[head.number] = out = set(was_out)
        self._secret[head.number] = head.secret

        def gate(text):
            named = set(_NAME.findall(_TARGET.sub("", text)))
            out.update(named & hidden if insists else ())
            return markers(_TARGET.sub("", text)) if insists or not named & hidden else set()

        given = set() if head.secret else gate(str(head.command.arguments.get("title", ""))) | _words(moment, gate)
        self._unveils[head.number] = unveils = {}
        if secret := next((m for m in moments if m.action.number == revealed_by(action)), None):
            given |= _words(secret, gate) | markers(str(secret.action.head.command.arguments.get("title", "")))
            insists = "anyway" in head.line
        elif head.command.verb == "reveal":
            for who in head.involves:
                if texts := [m.action for m in before if _describes(m) == who and m.action.head.secret]:
                    unveils[texts[-1].number] = gate(texts[-1].head.command.note)
        elif head.secret and " open " in head.line and _describes(moment):
            unveils[head.number] = gate(head.command.note)
        self._given[head.number] = given

    def told(self, moments):
        """The markers that the story gives players."""
        standing, told = {moment.action.number for moment in moments}, set()
        for moment in moments:
            number = moment.action.number
            told |= self._given[number]
            told |= {one for text, found in self._unveils[number].items() if text in standing for one in found}
            for character in (c for state in moment.states for c in state.cast.values() if c.colour_rank is not None):
                told |= markers(character.name) | (markers(repr(character.sheet)) if _is_open(character) else set())
            if revealed_by(moment.action):  # Its characters are named as they are by then, or as they left.
                secret = next(m for m in moments if m.action.number == revealed_by(moment.action))
                now = moment.before.borrowing(secret.characters).cast
                told |= {one for who in secret.characters if who in now for one in markers(now[who].name)}
        return told


def replaced(moments):
    """The words of the open descriptions and summaries that a later open one has replaced."""
    latest, gone = {}, set()
    for moment in moments:
        head = moment.action.head
        subject = _describes(moment) or (head.command.verb == "summary" and moment.action.facts[0].place)
        if subject and not head.secret and not head.held:
            gone |= latest.get(subject, set())
            latest[subject] = set(_WORD.findall(head.command.note))
    return gone - {word for words in latest.values() for word in words}


def _describes(moment):
    command = moment.action.head.command
    describes = command.verb in ("lore", "describe", "pc") and command.note and "secret" not in command.arguments
    return moment.characters[0] if describes else None


def _everyone(moments):
    return (c for moment in moments for state in (moment.states[1], moment.states[-1]) for c in state.cast.values())


def _names(moments):
    return {name for character in _everyone(moments) for name in _NAME.findall(character.name)}


def _hidden(moments):
    return _names(moments) - {n for c in _everyone(moments) if c.colour_rank is not None for n in _NAME.findall(c.name)}


def _is_open(character):
    return character.kind == "pc" or character.sheet_revealed


def _words(moment, gate):
    command, cast = moment.action.head.command, {**moment.states[0].cast, **moment.states[-1].cast}
    withheld = command.verb in _ON_THE_SHEET and not all(_is_open(cast[who]) for who in moment.characters)
    return set() if withheld else gate(command.note)
