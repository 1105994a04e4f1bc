"""Stars, reasons, summaries and revealed fights in an export. They name their subject by its number in the file."""

from collections.abc import Mapping
from dataclasses import replace

from domain.game import AnyGame
from domain.model.action import Command, History, Moment, StoryPosition, Value
from domain.notation import parser
from domain.notation.verb import SECRET
from domain.story.annotations import Annotated, FightRevealed, Summarised
from domain.text import Language
from projections.log.entry import Entry


class AnnotationWriter:
    """Show it each action of the corrected story, in order."""

    def __init__(self, game: AnyGame, history: History, language: Language) -> None:
        self._game, self._history, self._language = game, history, language
        self._earlier: dict[StoryPosition, Entry] = {}

    def follow(self, entry: Entry, moment: Moment) -> None:
        self._earlier[moment.action.head.place] = entry

    def notation(self, entry: Entry, moment: Moment, secrecy: Mapping[str, Value]) -> str | None:
        """An annotation's line, or None if it needs no row. One that no longer holds keeps only its words, as a note."""
        head = moment.action.head
        command = self._command(moment)
        if command is None:
            note = self.note(entry, moment)
            if not (note or entry.revealed):
                return None
            words = "" if note else entry.sentence.say(self._language)
            command = Command("note", {SECRET.key: True} if head.secret else {}, words)
        command = replace(command, arguments={**command.arguments, **secrecy})
        return parser.write(command, self._game.verb[command.verb], {}, self._language)

    def note(self, entry: Entry, moment: Moment) -> str:
        """The words for an annotation's row. As a note, those of a `why` reach no one who could not read them."""
        head = moment.action.head
        if self._command(moment) is not None:
            return head.command.note
        if head.secret and not entry.revealed and _event(moment).place in self._earlier:
            return head.command.note
        return entry.note

    def _command(self, moment: Moment) -> Command | None:
        head, event = moment.action.head, _event(moment)
        about = self._earlier.get(event.place)
        if isinstance(event, Summarised):
            if about is None or about.verb != "session" or about.session is None:
                return None
            return Command(head.command.verb, {**head.command.arguments, "session": about.session})
        if about is None or about.category == "annotation" or (head.secret and not head.held and not about.secret):
            return None
        if not isinstance(event, FightRevealed):
            return Command(head.command.verb, {"action": about.number})
        fight = moment.before.stage.fight
        if about.fight is None or (fight and fight.number == about.fight):
            return None
        holds = self._history.fight_ends(about.fight) == (event.place, event.last)
        return Command(head.command.verb, {"fight": about.fight}) if holds else None


def _event(moment: Moment) -> Annotated:
    return next(event for event in moment.action.facts if isinstance(event, Annotated))
