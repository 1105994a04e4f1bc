"""The log's lines: what each audience reads of an action that stands in the story."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from domain.game import AnyGame
from domain.model.action import END, Action, History, Moment, StoryPosition
from domain.model.state import CharacterId
from domain.model.telling import Telling
from domain.model.wording import Audience
from domain.notation.verb import Category
from domain.secrets import disclosure
from domain.story import writings
from domain.story.events import FightEnded, RollLogged, revealed_by
from domain.text import NOTHING, Text, joined

_CORRECTS = Text("Correction of action {n}.", "Correction de l’action {n}.")
_WITH_ITS_WORDS = Text("Action {n}, now with its words.", "L’action {n}, cette fois avec son texte.")
_INSERTED = Text("Added afterwards.", "Ajoutée après coup.")


@dataclass(frozen=True, kw_only=True)
class LogLine:
    audience: Audience
    action: int
    place: StoryPosition
    told: Telling
    verb: str
    category: Category
    secret: bool = False
    by: str = ""
    in_story: bool = True
    """False for an undo."""
    retracted: bool = False
    characters: tuple[CharacterId, ...] = ()
    fallen: tuple[CharacterId, ...] = ()
    fight: int | None = None
    round: int | None = None
    held: bool = False
    """Its words wait for the GM's `reveal`. Players are not told."""
    wrote: int | None = None
    """The action whose description or summary its words are. Players lose them once a later one replaces it."""


def numbers_for(audience: Audience, history: History, actions: Iterable[int]) -> list[int]:
    """The numbers by which an audience knows these actions, for those that it has seen."""
    return sorted(actions) if audience == "gm" else history.player_numbers(actions)


class Narrator:
    """Words the lines of one story.

    A reveal quotes an earlier action. Up to `since`, that is read from `history`; from there on the story may be one
    that is not stored yet, so the narrator must be shown each of its moments, through `follow`.
    """

    def __init__(self, game: AnyGame, history: History, since: StoryPosition = END) -> None:
        self._game, self._history, self._since = game, history, since
        self._secrets: dict[int, Moment] = {}

    def follow(self, moment: Moment) -> None:
        if moment.action.head.secret:
            self._secrets[moment.action.number] = moment

    def lines(self, moment: Moment) -> dict[Audience, LogLine]:
        """One for each audience that sees it."""
        action, head, cast = moment.action, moment.action.head, moment.after.cast
        verb = self._game.at(moment.before).verb.get(head.command.verb)
        aside = verb is not None and verb.category == "annotation"
        closes = any(isinstance(event, FightEnded) for event in action.facts)
        fight = None if aside else (moment.before if closes else moment.after).stage.fight
        unjudged: Category = "roll" if any(isinstance(event, RollLogged) for event in action.events) else "note"
        line = LogLine(
            audience="gm",
            action=head.number,
            place=head.place,
            told=self._tell(moment, "gm"),
            verb=head.command.verb,
            category=verb.category if verb else unjudged,
            secret=head.secret,
            held=head.held,
            by=head.by,
            characters=moment.characters,
            fallen=tuple(who for who in head.involves if who in cast and self._game.is_out(cast[who])) if fight else (),
            fight=fight.number if fight else None,
            round=fight.round if fight else None,
        )
        if not disclosure.sees("player", moment):
            return {"gm": line}
        same_words = not action.looks_back and disclosure.hides_nothing(self._game, moment)
        told = line.told if same_words else self._tell(moment, "player")
        wrote = revealed_by(action) or (head.number if told.note and any(writings.written(moment)) else None)
        return {"gm": line, "player": replace(line, audience="player", told=told, held=False, wrote=wrote)}

    def _tell(self, moment: Moment, audience: Audience) -> Telling:
        told, action = disclosure.tell(self._game, moment, audience), moment.action
        if number := revealed_by(action):
            secret = self._secret(number)
            then = disclosure.tell(self._game, secret, audience, self._names_now(secret, moment))
            note = " — ".join(filter(None, [then.note, told.note]))
            told = Telling(joined([told.sentence, then.sentence], " "), note, then.rolls, quoted=then.quoted)
        return replace(told, preface=self._preface(action, audience)) if action.retraction else told

    def _preface(self, action: Action, audience: Audience) -> Text:
        assert action.retraction is not None
        if not action.retraction.struck:
            return _INSERTED
        original = numbers_for(audience, self._history, action.retraction.struck)
        if not original:
            return NOTHING
        earlier = self._history.action(action.retraction.struck[0])
        releases = earlier.head.held and not action.head.held and earlier.facts == action.facts
        return (_WITH_ITS_WORDS if releases else _CORRECTS)(n=original[0])

    def _secret(self, number: int) -> Moment:
        if number in self._secrets:
            return self._secrets[number]
        action = self._history.action(number)
        return action.played(self._history.state_before(action.head.place))

    def _names_now(self, secret: Moment, reveal: Moment) -> Mapping[CharacterId, str]:
        """A secret is told under the names that its characters bear when it comes out, or bore when they left."""
        now = (
            reveal.before
            if self._since < END
            else replace(reveal.before, shelf=self._history.shelf(reveal.action.head.place))
        )
        return {who: character.name for who, character in now.borrowing(secret.characters).cast.items()}
