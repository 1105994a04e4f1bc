"""Where a file lands in the story: at the end, or as earlier history before a game session."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from domain.game import AnyGame
from domain.model.action import REVEAL_ACTION, START, Action, StoryPosition
from domain.model.state import Stage
from domain.refusal import Refusal
from domain.story.events import SessionStarted
from domain.text import NOTHING, Text, joined, same
from journal.formats.numbers_and_dates import day
from journal.storage.unit_of_work import UnitOfWork
from projections import chapters
from projections.chapters import Session
from projections.scope import Scope

# Each action that goes before is an insert, which plays again the file so far and all that follows it.
_MOST_ACTIONS = 200
_MOST_REPLAYED = 10_000

_AFTER = Text("The file lands after {session}.", "Le fichier se place après la {session}.")
_EARLIER = Text(
    "The file starts earlier, on {date}, but lands after {session}.",
    "Le fichier commence plus tôt, le {date}, mais se place après la {session}.",
)
_WITHIN = Text("The file becomes part of {session}.", "Le fichier entre dans la {session}.")
_ENDS = Text("It ends that game session.", "Il met fin à cette séance.")
_JOINS = Text("It joins the fight that is under way.", "Il rejoint le combat en cours.")
_OFFER = Text("To put it before, use --before.", "Pour le placer avant, utilisez --before.").or_on_screen(NOTHING)
_TIED = Text(
    "It can’t go before: it holds summaries, stars, reveals or corrections, which refer to the story as it stands.",
    "Il ne peut se placer avant : il contient des récits, des temps forts, des révélations ou des corrections, qui "
    "renvoient à l’histoire telle qu’elle est.",
)
_TOO_LONG = Text(
    "It can’t go before: it is too long, or too much has been played since. A new campaign could take it first.",
    "Il ne peut se placer avant : il est trop long, ou trop de choses ont été jouées depuis. Une nouvelle campagne "
    "pourrait le recevoir en premier.",
)
_BEFORE = Text(
    "The file goes before {session}. What follows is judged again, and game sessions and fights are numbered anew.",
    "Le fichier se place avant la {session}. La suite est jugée de nouveau, et séances et combats sont renumérotés.",
)
_NO_ROOM = Text(
    "Nothing is recorded: the file can’t go before {session}.",
    "Rien n’est enregistré : le fichier ne peut se placer avant la {session}.",
).with_remedy(
    typed=Text("Without --before, it goes at the end.", "Sans --before, il se place à la fin."),
    on_screen=Text("Untick the box to put it at the end.", "Décochez la case pour le placer à la fin."),
)


@dataclass
class Outline:
    """What placing a file takes into account."""

    actions: int = 0
    happenings: int = 0
    """Those of its actions that are more than lore, characters or annotations."""
    dates: list[str] = field(default_factory=list)
    """Of each game session that it starts. Empty for one that has none."""
    tied: bool = False
    """Some action refers to others by number, or stands as played elsewhere: it can only go at the end."""

    def add(self, action: Action, game: AnyGame, *, played: bool) -> None:
        verb = game.verb.get(action.head.command.verb)
        category = verb.category if verb else None
        refers = category == "annotation" or action.head.command.verb == REVEAL_ACTION or bool(action.retraction)
        self.actions += 1
        self.happenings += not refers and category not in ("lore", "cast")
        self.dates += [event.date for event in action.facts if isinstance(event, SessionStarted)]
        self.tied |= refers or played

    @property
    def start(self) -> str:
        return min(filter(None, self.dates), default="")


class Landing(NamedTuple):
    """What a file does at the end of the story, where it may not belong."""

    told: Text
    alarming: bool
    movable: bool


class Gap(NamedTuple):
    """Just before a game session."""

    session: Session
    after: StoryPosition
    """The place of the last action before it."""
    following: int
    """How many actions come later."""

    def obstacle(self, file: Outline) -> Text | None:
        if file.tied:
            return _TIED
        return _TOO_LONG if file.actions > _MOST_ACTIONS or file.actions * self.following > _MOST_REPLAYED else None

    def told(self) -> Text:
        return _BEFORE(session=_named(self.session))

    def refusal(self, reason: Text) -> Refusal:
        return Refusal(joined([_NO_ROOM(session=_named(self.session)), reason], "\n"))


class Placing:
    """Make it before the file's first action: it remembers the story as it was."""

    def __init__(self, work: UnitOfWork) -> None:
        self._work, self._count = work, work.campaign.actions
        self._stage: Stage = work.campaign.state.stage
        self._sessions = chapters.sessions(Scope(work.connection, work.row, "gm", work.history)) if work.row else []

    def gap(self, file: Outline) -> Gap | None:
        """Before the first game session with a later date. Where dates don't tell, before the one being played."""
        if not self._sessions or not file.happenings:
            return None
        stage, history = self._stage, self._work.history
        session = next((session for session in self._sessions if "" < file.start < session.date), None)
        if session is None and (stage.in_session or stage.fight) and not (file.start and stage.session_date):
            session = self._sessions[-1]
        if session is None:
            return None
        (opening,) = history.places([session.opening])
        earlier = deque(history.index.story(START, opening), maxlen=1)
        following = sum(map(len, history.index.story(opening, (self._count + 1,))))
        return Gap(session, earlier[0][-1].place if earlier else START, following)

    def at_the_end(self, file: Outline) -> Landing | None:
        if (gap := self.gap(file)) is None:
            return None
        stage, last = self._stage, _named(self._sessions[-1])
        earlier = "" < file.start < gap.session.date
        lands = _EARLIER(date=day(file.start), session=last) if earlier else _AFTER(session=last)
        alarming = bool(file.start or (file.dates and stage.fight))
        obstacle = gap.obstacle(file)
        parts = [
            lands if file.dates else _WITHIN(session=last),
            _ENDS if file.dates and stage.in_session else "",
            _JOINS if stage.fight else "",
            _OFFER if obstacle is None else obstacle if alarming else "",
        ]
        return Landing(joined(parts, " "), alarming, movable=obstacle is None)


def _named(session: Session) -> Text:
    named = Text("game session {n}", "séance {n}")(n=session.number)
    if not (session.title or session.date):
        return named
    return same("{it} ({more})")(it=named, more=joined([session.title, day(session.date)], ", "))
