"""A thread's clock: segments that fill as something draws near."""

from dataclasses import dataclass

from domain.text import Text

CLOCK = Text("Clock", "Horloge")


@dataclass(frozen=True)
class Clock:
    filled: int
    segments: int

    @classmethod
    def held(cls, filled: int, segments: int) -> "Clock":
        """With no fewer filled than none, and no more than all."""
        return cls(max(0, min(segments, filled)), segments)

    @property
    def full(self) -> bool:
        return self.filled == self.segments

    @property
    def shown(self) -> Text:
        return Text("{filled} of {segments}", "{filled} sur {segments}")(filled=self.filled, segments=self.segments)
