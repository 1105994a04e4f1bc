"""Descriptions, pictures, summaries, epilogues and ties: each replaces the one before, and players read only their latest.

What is written while its subject is hidden is no one's but the GM's, until an action `shows` it. That is decided once,
as the subject is revealed, so no later correction can put other words in its place.
"""

from collections.abc import Iterable, Iterator

from domain.model.action import REVEAL_ACTION, History, Moment, Writing, WritingKind
from domain.model.event import Introduced
from domain.model.state import CharacterId
from domain.story.annotations import Summarised, SummarisedForGm
from domain.story.ending import EpilogueWritten
from domain.story.lore import Described, LoreWritten, Pictured
from domain.story.ties import Tied, Untied


def written(moment: Moment) -> Iterator[Writing]:
    head = moment.action.head
    for subject, kind, text in _written(moment):
        held = head.held and kind != "picture"
        disclosed = kind not in ("gm", "sheet") and not head.secret and not held
        yield Writing(subject, kind, text, head.number, head.place, disclosed, held)
    for event in moment.action.facts:
        if isinstance(event, Tied):
            held, note = head.held or event.for_gm, head.command.note
            disclosed = not head.secret and not held
            yield Writing(event.subject, event.pull, note, head.number, head.place, disclosed, held, event.character)
        elif isinstance(event, Untied):  # It tells nothing to those who don't know the tie.
            held = event.for_gm
            yield Writing(event.subject, "untie", "", head.number, head.place, not held, held, event.character)


def _written(moment: Moment) -> Iterator[tuple[str, WritingKind, str]]:
    note = moment.action.head.command.note
    for event in moment.action.facts:
        if isinstance(event, Described):
            yield event.character, "gm" if event.for_gm else "description", note
        elif isinstance(event, Pictured):
            yield event.character, "picture", event.picture
        elif isinstance(event, EpilogueWritten):
            yield event.character, "epilogue", note
        elif isinstance(event, Summarised) and not isinstance(event, SummarisedForGm):
            yield f"game session {event.place}", "summary", note
        elif note and isinstance(event, LoreWritten | Introduced):
            secret_sheet = (
                event.kind in ("npc", "vehicle") and not moment.states[-1].cast[event.character].sheet_revealed
            )
            yield event.character, "sheet" if secret_sheet else "description", note


def latest(writings: Iterable[Writing]) -> dict[str, Writing]:
    """The last of each kind that players could be given, and by its PC each tie that stands."""
    ordered = sorted(writings, key=lambda writing: writing.place)
    last = {writing.pc or writing.kind: writing for writing in ordered}
    return {key: writing for key, writing in last.items() if writing.kind not in ("gm", "sheet", "untie")}


def waiting(history: History, who: CharacterId) -> list[Writing]:
    """What revealing a subject now would show: its present description, picture and ties, if players lack them."""
    but_secret_ties = (one for one in history.writings(who) if not (one.pc and one.held))
    return [one for one in latest(but_secret_ties).values() if not one.held and not one.is_read(history)]


def coming_into_view(moment: Moment) -> list[CharacterId]:
    head, cast = moment.action.head, moment.states[0].cast
    return [] if head.secret else [who for who in head.involves if cast[who].hidden]


def shown_in(history: History, moment: Moment) -> tuple[int, ...]:
    """The secret actions whose writing an action gives players. `history` must not yet hold the action.

    Before that was stored, whoever came into view brought what was written of them.
    """
    head = moment.action.head
    if head.shows is not None:
        return head.shows
    subjects = head.involves if head.command.verb == REVEAL_ACTION else coming_into_view(moment)
    return tuple(writing.action for who in subjects for writing in waiting(history, who))
