"""Walks a stored stream, and names each event that is changed or missing."""

from typing import Any

from sqlalchemy import Row

from domain.text import Text
from journal.storage.recorder import chained

_CHANGED = Text(
    "Event {n} ({topic}) was changed: it does not match its hash.",
    "L’événement {n} ({topic}) a été modifié : il ne correspond pas à son empreinte.",
)
_ONE_MISSING = Text("Event {first} is missing.", "Il manque l’événement {first}.")
_MANY_MISSING = Text("Events {first} to {last} are missing.", "Il manque les événements {first} à {last}.")


class Chain:
    def __init__(self) -> None:
        self.faults: list[Text] = []
        self.version = 0
        # After a fault either the stored hash or the computed one is the true one, and the next event is innocent.
        self._heads = {b""}

    def follow(self, row: Row[Any]) -> None:
        version = row.originator_version
        computed = {chained(head, version, row.topic, row.state.encode()) for head in self._heads}
        if version > self.version + 1:
            self.reach(version - 1)
        elif row.hash not in computed:
            self.faults.append(_CHANGED(n=version, topic=row.topic[:80]))
        self._heads = {row.hash} if row.hash in computed else {row.hash, min(computed)}
        self.version = version

    def reach(self, last: int) -> None:
        """The stream is known to go this far."""
        first = self.version + 1
        if first <= last:
            self.faults.append((_ONE_MISSING if first == last else _MANY_MISSING)(first=first, last=last))
