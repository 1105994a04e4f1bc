"""Records a chat's new messages in order of time, split into game sessions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from domain.deciding.requests import Unlogged
from domain.model.state import Stage
from domain.text import Text
from journal.importing.batch import Batch
from journal.importing.chat.following import WITHDRAWN, Imported, follow
from journal.importing.chat.message import Message
from journal.importing.chat.parts import Keyed, keyed

_GAP = timedelta(hours=6)
_NEVER = datetime.min.replace(tzinfo=UTC)
_EMPTY = Text(
    "The message has no words and no roll: it is left out.", "Le message n’a ni texte ni jet : il est ignoré."
)
_UNTIMED = Text(
    "The message has no time: it goes first, before any game session.",
    "Le message n’a pas d’heure : il se place en tête, avant toute séance.",
)
_NOT_OPENED = Text(
    "This channel is for you alone, since the file doesn’t say who could read it.",
    "Ce salon vous est réservé, car le fichier ne dit pas qui pouvait le lire.",
).with_remedy(typed=Text("If players may, add --open.", "Si les joueurs peuvent le lire, ajoutez --open."))


@dataclass
class _Session:
    """The messages of one game session; or with no `start`, those that come before any."""

    start: datetime | None = None
    messages: list[Keyed] = field(default_factory=list)


def import_messages(tool: str, messages: Sequence[Message], batch: Batch) -> None:
    """`tool` is part of each message's stored key, so a reader must always give the same."""
    imported = Imported.of(batch)
    every = [keyed(tool, message, batch) for message in sorted(messages, key=_when)]
    every, opened = _opened_or_not(every, imported, batch)
    known = batch.known.keys() - opened
    said = [one for one in every if any(one.parts.values())]
    for one in every:
        if not one.message.deleted and (not any(one.parts.values()) or one.message.time is None):
            batch.remarks.add(one.message.where, _UNTIMED if any(one.parts.values()) else _EMPTY)

    def is_known(one: Keyed) -> bool:
        return any(key in known for key in one.parts)

    steps: list[Keyed | datetime] = []
    for at, session in enumerate(_sessions(said)):
        goes_on = at == 1 and _is_under_way(session, batch.state.stage)
        if session.start and not goes_on and not any(is_known(one) for one in session.messages if one.is_open):
            steps.append(session.start)
        steps += [one for one in session.messages if not is_known(one)]
    for step in batch.each(steps):
        if isinstance(step, datetime):
            batch.record(said[0].message.where, f"session date={step.date()}")
            continue
        with batch.faults.at(step.message.where):
            for key, part in step.parts.items():
                if part:
                    batch.log(part.events, part.note, key, secret=part.secret)
    if opened:
        numbers = [imported.standing[key].number for key in opened]
        batch.correct("", WITHDRAWN, None, Unlogged(numbers))
    earlier = [one for one in every if is_known(one)]
    batch.skipped += sum(bool(part) for one in earlier for part in one.parts.values())
    batch.skipped -= follow(earlier, imported.without(opened), batch)


def _opened_or_not(messages: list[Keyed], imported: Imported, batch: Batch) -> tuple[list[Keyed], set[str]]:
    """Settles who reads the messages that need opening. What players already read stays theirs.

    Also gives the keys of those that came in for the GM and are opened now: they come in anew, with their game sessions.
    """
    closed = {
        key
        for one in messages
        if one.message.needs_opening and one.is_open and not imported.is_open(one)
        for key in one.parts
    }
    if not closed:
        return messages, set()
    batch.offers.add("open")
    if batch.options.open:
        untouched = (one for one in messages if imported.by_hand.isdisjoint(one.parts))
        return messages, {key for one in untouched for key in one.parts if key in closed and key in imported.standing}
    batch.warnings.append(_NOT_OPENED)
    return [one if closed.isdisjoint(one.parts) else one.for_the_gm() for one in messages], set()


def _is_under_way(session: _Session, stage: Stage) -> bool:
    """A long export comes in parts, so a file may start within an evening, even after midnight."""
    days = [str(time.date()) for time in (session.start, session.start - _GAP)] if session.start else []
    return stage.in_session and stage.session_date in days


def _when(message: Message) -> datetime:
    return message.time or _NEVER


def _sessions(messages: Sequence[Keyed]) -> list[_Session]:
    """Open messages alone start, date and prolong a session, or players could tell that something was whispered."""
    sessions, last = [_Session()], _NEVER
    for one in messages:
        if (time := one.message.time) and one.is_open:
            if time - last > _GAP:
                earlier, leading = sessions[-1].messages, list[Keyed]()
                while earlier and time - (before := _when(earlier[-1].message)) < min(_GAP, before - last):
                    leading.append(earlier.pop())
                sessions.append(_Session(time, leading[::-1]))
            last = time
        sessions[-1].messages.append(one)
    return sessions
