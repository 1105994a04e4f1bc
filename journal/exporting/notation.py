"""The notation that plays a recorded action again in another campaign: what an export carries for importing."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from domain.deciding import name_binding
from domain.deciding.decide import command_of, decide, names, typed_dice
from domain.game import AnyGame
from domain.model.action import LOGGED, Command, Moment, Value
from domain.model.event import Event, Rolled
from domain.model.names import matching
from domain.model.state import CharacterId
from domain.notation import parser
from domain.notation.verb import GROUP, HELD, SECRET, WHO
from domain.refusal import Refusal
from domain.story.events import revealed_by
from domain.story.verbs import REVEAL
from domain.text import Language
from journal.formats.chat_notation import Chat
from journal.formats.played_notation import Played


class NotationWriter:
    """Writes each action's notation, without its note. Call it on the corrected story, in order.

    It is a plain line if the rules would give the same action from it, and otherwise carries what was played.
    """

    def __init__(self, game: AnyGame, language: Language) -> None:
        self._game, self._language = game, language
        self._in_secret: dict[int, tuple[CharacterId, ...]] = {}
        """The characters of each secret action, whom revealing it brings into view."""

    def notation(self, moment: Moment, secrecy: Mapping[str, Value]) -> str:
        """The line that records an action again. `secrecy` holds the words that make the secrecy check decide as it did."""
        command = moment.action.head.command
        given = {key: value for key, value in command.arguments.items() if key != HELD.key}
        head = replace(moment.action.head, command=replace(command, arguments={**given, **secrecy}))
        action = replace(moment.action, head=head)
        if head.secret:
            self._in_secret[head.number] = moment.characters
        if head.command.verb == LOGGED:
            return Chat.of(action.facts).notation
        if secret := revealed_by(action):
            line = f"{REVEAL.word.say(self._language)} {secret}"
            named = self._in_secret.get(secret, ())
            shown = {who for who, c in moment.before.borrowing(named).cast.items() if who in named and not c.fate}
            return line if shown == set(head.involves) else Played.of(line, moment).notation
        # The faces that came up are added only if the line as typed doesn't do without them.
        for command in (head.command, command_of(self._game, action)):
            if self._gives_it_again(moment, command):
                return self._line(moment, command)
        return Played.of(self._line(moment, head.command), moment).notation

    def without_picture(self, moment: Moment) -> str | None:
        """The line for a picture or its reveal, which no cell can hold: who comes into view, or its words, or None."""
        head = moment.action.head
        if not head.secret and (shown := [who for who in head.involves if moment.states[0].cast[who].hidden]):
            return self._line(moment, Command(REVEAL.key, {WHO.key: shown[0]}))
        note = Command("note", {SECRET.key: True} if head.secret or head.held else {})
        return self._line(moment, note) if head.command.note else None

    def _line(self, moment: Moment, command: Command) -> str:
        """A command's line. A group is named only if its name would be read as the same members; otherwise they are listed."""
        game = self._game.at(moment.before)
        verb, command = game.verb[command.verb], replace(command, note="")
        called = dict(names(moment.states[0]))
        for who in called.keys() - moment.before.cast.keys():
            if moment.states[0].cast[who].is_lore and matching(called[who], names(moment.before)):
                called[who] = name_binding.exactly(called[who])
        line = parser.write(command, verb, called, self._language)
        if GROUP.key not in command.arguments:
            return line
        with suppress(Refusal):
            if parser.read(line, game.verbs).bind(names(moment.before), moment.before.cast.values()) == command:
                return line
        listed = {key: value for key, value in command.arguments.items() if key != GROUP.key}
        return self._line(moment, replace(command, arguments=listed))

    def _gives_it_again(self, moment: Moment, command: Command) -> bool:
        head, state = moment.action.head, moment.states[0]
        try:
            again = decide(self._game, state, command, head.origin, typed_dice(self._game.at(state), command, None))
        except Refusal:
            return False
        facts = tuple(map(_as_typed, moment.action.facts))
        as_secret = again.secret == head.secret or (head.wholly_held and HELD.key in command.arguments)
        return as_secret and (set(again.involves), again.events) == (set(head.involves), facts)


def _as_typed(event: Event) -> Event:
    """The event as its exported line would record it: faces that Hubris rolled come back as typed."""
    return replace(event, typed=True) if isinstance(event, Rolled) else event
