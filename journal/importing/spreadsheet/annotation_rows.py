"""Annotations name an action, a fight or a game session by the file's numbers, which are not the campaign's."""

from contextlib import suppress
from dataclasses import replace

from domain.model.action import ActionTaken, Command, Value, just_after
from domain.model.state import Stage
from domain.notation import parser
from domain.notation.verb import SECRET
from domain.refusal import Refusal
from domain.text import Text
from journal.formats.columns import Column
from journal.importing.batch import Batch
from journal.importing.spreadsheet.rows import Row

_NOTHING_ABOVE = Text(
    "No row above has {n} in the column {column}. Put that row back, or remove this one.",
    "Aucune ligne au-dessus ne porte {n} dans la colonne {column}. Remettez cette ligne, ou supprimez celle-ci.",
)
_ABOUT_THE_OPEN = Text(
    "This row is marked secret, and is about something that players see. Empty its Secret cell, or remove it.",
    "Cette ligne est marquée secrète, et porte sur ce que les joueurs voient. Videz sa cellule Secret, ou supprimez-la.",
)


class AnnotationRows:
    def __init__(self, batch: Batch, numbers: dict[str, int]) -> None:
        """`numbers` gives, for each Number in the file, that of its action in the campaign."""
        self._batch, self._numbers = batch, numbers
        self._fights: dict[str, int] = {}
        self._sessions: dict[str, int] = {}

    def follow(self, row: Row) -> None:
        """Remembers one action of each fight and of each game session in the file."""
        if row[Column.NUMBER] in self._numbers:
            self._fights[row[Column.FIGHT]] = self._numbers[row[Column.NUMBER]]
            self._sessions.setdefault(row[Column.SESSION], self._numbers[row[Column.NUMBER]])

    def command(self, row: Row) -> Command | None:
        """None if the row's Notation is anything but an annotation."""
        with suppress(Refusal):
            line = parser.read(row[Column.NOTATION], self._batch.game.verbs)
            if line.verb.category == "annotation":
                return line.bind([])
        return None

    def record(self, row: Row, command: Command, key: str, *, secret: bool) -> None:
        verb = self._batch.game.verb[command.verb]
        arguments = dict(command.arguments)
        if SECRET not in verb.params:
            arguments = self._subject(command, secret=secret)
        elif "session" in arguments:
            arguments["session"] = self._stage(self._action(self._sessions, command, "session", Column.SESSION)).session
        if secret and SECRET in verb.params:
            arguments[SECRET.key] = True
        line = parser.write(replace(command, arguments=arguments, note=row[Column.NOTE] or command.note), verb, {})
        self._numbers[row[Column.NUMBER]] = self._batch.record(row.where, line, key).number

    def _subject(self, command: Command, *, secret: bool) -> dict[str, Value]:
        """The action or the fight that an annotation is about, and from which it takes its secrecy."""
        if of_fight := "fight" in command.arguments:
            head = self._action(self._fights, command, "fight", Column.FIGHT)
        else:
            head = self._action(self._numbers, command, "action", Column.NUMBER)
        if secret and (of_fight or not head.secret):
            raise Refusal(_ABOUT_THE_OPEN)
        return {"fight": self._stage(head).fights} if of_fight else {"action": head.number}

    def _action(self, numbers: dict[str, int], command: Command, argument: str, column: Column) -> ActionTaken:
        given = command.arguments[argument]
        if str(given) not in numbers:
            raise Refusal(_NOTHING_ABOVE(n=given, column=column.header))
        return self._batch.work.history.action(numbers[str(given)]).head

    def _stage(self, head: ActionTaken) -> Stage:
        return self._batch.work.history.state_before(just_after(head.place)).stage
