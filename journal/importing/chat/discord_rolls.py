"""The rolls in a Discord bot's words, as Avrae and Dice Maiden write them. Anything else stays words."""

import re
from collections import Counter

from domain.story.events import Die, RollLogged

_DICE = re.compile(r"(?<!\w)([0-9]{0,3}d([0-9]{1,4}|%)[a-z0-9<>]{0,12}) \(([-0-9~!>, ]++)\)")
_FACE = re.compile(r"(~~)?(?:-?[0-9]{1,4} -> )*+(-?[0-9]{1,4})!?(?:~~)?")
_TERM = r"[0-9]{0,3}d[0-9%][a-z0-9<>]{0,15} \([-0-9~!>, ]++\)|[-+*/()0-9 ]|\[[^\[\]]*+\]"
# The total is optional so that a sum without one is passed over in one step.
_AVRAE = re.compile(
    rf"(?:^Result: )?(?<!\w)(?=[-+*/0-9d(])(?P<sum>(?:{_TERM})++)"
    r"(?:(?:= |\nTotal: )`?(?P<total>-?[0-9]{1,9}+)(?![.,]?\w)`?)?",
    re.MULTILINE,
)
_REQUEST = re.compile(r"(?P<name>[^\n`]{0,100}?) ?(?:Request: `\[?(?P<formula>[^`]*?)\]?`|(?=Roll: `\[))")
_TALLY = re.compile(
    r"(?:Rolls?: (?P<faces>`\[[-+*/0-9\[\], ~`]{1,4000}+))?(?:Result:|=) `?(?P<total>-?[0-9]{1,9}+)(?![.,]?\w)`?"
)
_GROUP = re.compile(r"(~~)?\[([-0-9, ]*+)\]")
_NUMBER = re.compile(r"-?[0-9]{1,9}")


def taken(text: str, speaker: str) -> tuple[str, list[RollLogged]]:
    """The words that are left, and the rolls."""
    words, rolls = _dice_maiden(text, speaker)
    return (words, rolls) if rolls else _avrae(text, speaker)


def _avrae(text: str, speaker: str) -> tuple[str, list[RollLogged]]:
    """“1d20 (11) + 1 = 12”, or with its total on the next line. Among other words, it leaves its total."""
    rolls = []

    def take(found: re.Match[str]) -> str:
        start = _start_of_sum(found["sum"]) if found["total"] else len(found["sum"])
        before, added = found["sum"][:start], found["sum"][start:].strip()
        faces = [
            (100 if sides == "%" else int(sides), _FACE.fullmatch(face.strip()))
            for _, sides, listed in _DICE.findall(added)
            for face in listed.split(",")
        ]
        dice = tuple(Die(sides=sides, face=int(face[2]), kept=not face[1]) for sides, face in faces if face)
        if not dice or len(dice) < len(faces) or added[0] in "+*/":
            return found[0]
        rolls.append(RollLogged(speaker=speaker, formula=_DICE.sub(r"\1", added), dice=dice, total=int(found["total"])))
        around = text[max(0, found.start() - 1) : found.start()] + text[found.end() : found.end() + 1]
        return before + found["total"] if before or around.strip("\n") else ""

    return _AVRAE.sub(take, text), rolls


def _start_of_sum(text: str) -> int:
    """An inline roll is in brackets, which close only after its total."""
    opened = [0]
    for at, sign in enumerate(text, 1):
        if sign == "(":
            opened.append(at)
        elif sign == ")" and opened[1:]:
            opened.pop()
    return opened[-1]


def _dice_maiden(text: str, speaker: str) -> tuple[str, list[RollLogged]]:
    """“Ida Request: `2d6+3` Roll: `[5, 4]` = 12”. The rolls of a set follow their request, one a line."""
    lines, rolls, formula = [], [], None
    for line in text.split("\n"):
        if (request := _REQUEST.match(line)) and (formula is None or request["formula"]):
            speaker, formula, line = request["name"] or speaker, request["formula"] or "", line[request.end() :]
        if formula is not None and (tally := _TALLY.search(line.partition("Reason: ")[0])):
            dice = _tallied(tally["faces"] or "", formula)
            rolls.append(RollLogged(speaker=speaker, formula=formula, dice=dice, total=int(tally["total"])))
            before, after = line[: tally.start()].strip(), line[tally.end() :].strip()
            told = before or (after and not after.startswith("Reason: "))
            line = f"{before} {tally['total']} {after}" if told else after.removeprefix("Reason: ")
        lines.append(line)
    return "\n".join(lines), rolls


def _tallied(faces: str, formula: str) -> tuple[Die, ...]:
    """Each kind of dice has a list of faces. Those that are dropped are listed again, struck through."""
    groups, dropped = list[list[int]](), Counter[int]()
    for struck, listed in _GROUP.findall(faces):
        numbers = [int(number) for number in _NUMBER.findall(listed)]
        if struck:
            dropped |= Counter(numbers)
        else:
            groups.append(numbers)
    sizes = [int(sides) for sides in re.findall(r"(?:[0-9]|^|[-+(])d([0-9]{1,4})", formula)]
    if len(sizes) != len(groups):
        sizes = [sizes[0] if len(set(sizes)) == 1 else 0] * len(groups)
    dice = []
    for sides, group in zip(sizes, groups, strict=True):
        for face in group:
            dice.append(Die(sides=sides, face=face, kept=dropped[face] <= 0))
            dropped[face] -= 1
    return tuple(dice)
