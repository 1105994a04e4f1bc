"""An action as one audience reads it: a sentence, the GM's words, and its dice."""

from dataclasses import dataclass

from domain.text import NOTHING, Text, joined


@dataclass(frozen=True, kw_only=True)
class Roll:
    """A roll as an audience sees it. What they may not see is empty."""

    character: str
    total: int | float
    outcome: str | None = None
    outcome_label: Text = NOTHING
    failed: bool = False
    """By the rules of its day."""
    faces: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()
    """Positions in `faces` of the dice that didn't count."""
    sides: tuple[int, ...] = ()
    """For each die, when they are not all six-sided."""
    summed: bool = True
    """Whether the total is the dice and a number. A formula that was rolled elsewhere may be anything."""
    typed: bool = True
    trait: Text = NOTHING
    target: str = ""
    against: int | None = None
    against_label: Text = NOTHING


@dataclass(frozen=True)
class Telling:
    sentence: Text
    note: str = ""
    rolls: tuple[Roll, ...] = ()
    linked: str = ""
    """The note with its links' targets, if `note` lacks some. A reader gets only those whom it knows by then."""
    preface: Text = NOTHING
    """How it came into the story, if by a correction. The log says it, and the story doesn't."""
    quoted: str = ""
    """What its sentence gives as it was typed, and so may mention someone: a title, or who speaks in a chat."""

    @property
    def text(self) -> Text:
        return joined([joined([self.preface, self.sentence], " "), self.note], " — ")
