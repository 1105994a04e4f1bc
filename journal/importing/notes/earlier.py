"""What earlier imports of notes recorded, so that a note goes in again only once it is edited."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

from domain import limits
from domain.model import mentions
from domain.model.action import Action
from domain.refusal import Refusal
from domain.text import Text, quoted
from journal.formats import source_keys
from journal.formats.faults import Where
from journal.importing.batch import Batch


def about(path: str, message: Text) -> Text:
    return Text("{path}: {it}", "{path} : {it}")(path=quoted(path), it=message)


def digest(content: str | bytes) -> str:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return blake2b(data, digest_size=12).hexdigest()


def slot_of(kind: str, name: str) -> str:
    return f"{kind}.{digest(mentions.key(name))}"


class Imported:
    """Each action fills a slot, such as `summary.3`. Its key is `notes.SLOT.DIGEST`: stored, so it must never change."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._latest: dict[str, tuple[int, str]] = {}
        for key, number in sorted(batch.known.items(), key=lambda item: item[1]):
            if key.startswith("notes."):
                slot, _, content = key.removeprefix("notes.").rpartition(".")
                self._latest[slot] = number, content
                if slot.startswith("undo."):
                    self._latest.pop(slot.removeprefix("undo."), None)
        self._unstored: dict[str, str] = {}
        self.changed: set[str] = set()
        """The paths of the notes whose plan the GM changes in this import."""

    def remember(self, kind: str, name: str, value: object) -> None:
        """The next action carries it, as the key `notes.KIND.NAME.VALUE`."""
        slot, content = f"{kind}.{_packed(name)}", _packed(value)
        if kind == "change" or slot not in self or self._latest[slot][1] != content:
            self._unstored[slot] = content

    def recall(self, kind: str) -> list[tuple[str, Any]]:
        """The earliest first, and of one import's the shortest name: a folder comes before its notes."""
        slots = sorted(self.slots(kind), key=lambda slot: (self._latest[slot][0], len(slot)))
        return [(_unpacked(slot.partition(".")[2]), _unpacked(self._latest[slot][1])) for slot in slots]

    def keep_changes(self, paths: str) -> None:
        """Changes to the plan must hold though they gave nothing to record. A secret note then carries them."""
        if any(slot.startswith("change.") for slot in self._unstored):
            self.record(paths, "plan", "note secret", f"Import (plan): {paths}"[: limits.NOTE])

    def __contains__(self, slot: str) -> bool:
        return slot in self._latest

    def holds(self, slot: str, content: str) -> bool:
        return slot in self and self._latest[slot][1] == digest(content)

    def action(self, slot: str) -> Action:
        return self._batch.work.history.action(self._latest[slot][0])

    def numbers(self) -> set[int]:
        """Those of all the actions that notes have recorded, in this import too."""
        earlier = {number for key, number in self._batch.known.items() if key.startswith("notes.")}
        return earlier | set(range(self._batch.first, self._batch.work.campaign.actions + 1))

    def choices(self, *slots: str) -> set[str]:
        """The other keys that were recorded with the latest of these slots."""
        latest = max(filter(self.__contains__, slots), key=self._latest.__getitem__, default=None)
        keys = source_keys.keys(self.action(latest).head.source) if latest else []
        return {key for key in keys if not key.startswith("notes.")}

    def slots(self, *kinds: str) -> list[str]:
        """The earliest first."""
        return sorted((slot for slot in self._latest if slot.partition(".")[0] in kinds), key=self._latest.__getitem__)

    def record(self, path: str, slot: str, line: str, text: str = "", choices: Iterable[str] = ()) -> None:
        try:
            carried = (f"notes.{other}.{content}" for other, content in self._unstored.items())
            key = " ".join([f"notes.{slot}.{digest(text)}", *sorted(choices), *carried])
            receipt = self._batch.record(Where(1, path), f"{line} -- {text}" if text else line, key)
        except Refusal as refusal:
            raise Refusal(about(path, refusal.message)) from None
        self._latest[slot] = receipt.number, digest(text)
        self._unstored.clear()

    def was_amended(self, slot: str, standing: int) -> bool:
        """Whether the GM has since put the action `standing` in its place."""
        return slot in self and self._latest[slot][0] != standing

    def amend(self, slot: str, line: str, standing: int = 0) -> None:
        amendment = f"amend {standing or self._latest[slot][0]} keep {line}"
        self._latest[slot] = self._correct(slot, amendment, f"notes.{slot}.{digest('')}"), digest("")

    def is_held(self, slot: str) -> bool:
        return slot in self and self.action(slot).head.held

    def undo(self, slot: str) -> None:
        self._correct(slot, f"undo {self._latest[slot][0]}", f"notes.undo.{slot}.{digest('')}")
        del self._latest[slot]

    def undo_action(self, number: int) -> None:
        """A text's slot stays filled, since its action carries the GM's choices."""
        if slot := next((one for one in self.slots("picture", "alias") if self._latest[one][0] == number), None):
            self.undo(slot)
        else:
            self._batch.correct(f"undo {number}", "", self._batch.work.history.action(number).head.batch)

    def _correct(self, slot: str, line: str, key: str) -> int:
        """The correction joins the import that it corrects, so that each can still be undone whole."""
        return self._batch.correct(line, key, self.action(slot).head.batch).number


def _packed(value: object) -> str:
    """A key holds no space, and dots divide it."""
    return urlsafe_b64encode(json.dumps(value).encode()).decode()


def _unpacked(word: str) -> Any:
    return json.loads(urlsafe_b64decode(word))
