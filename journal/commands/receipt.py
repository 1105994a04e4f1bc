"""The answer to whoever entered an action."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from domain.model.telling import Roll
from domain.text import Text, joined


@dataclass(frozen=True)
class Receipt:
    """What an action brought about, in the words of whoever entered it. A player's private note has the number 0."""

    number: int
    sentence: Text
    note: str
    rolls: tuple[Roll, ...]
    secret: bool
    warnings: tuple[Text, ...] = ()

    @property
    def text(self) -> Text:
        return joined([self.sentence, self.note], " — ")

    def with_warnings(self, more: Iterable[Text]) -> "Receipt":
        return replace(self, warnings=(*self.warnings, *more))
