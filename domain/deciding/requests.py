"""What a line can ask for: a game's verb, or something about an earlier action."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple, Never
from uuid import UUID

from domain import limits
from domain.deciding.decide import Decision
from domain.game import AnyGame
from domain.model.action import UNDO, StoryPosition
from domain.model.dice import Roller
from domain.model.state import AnyCharacter
from domain.notation import parser
from domain.notation.params import Flag, Number, Words
from domain.notation.parser import Line
from domain.notation.tokens import Token, cut
from domain.notation.verb import ANYWAY, SECRET, Verb
from domain.refusal import Refusal
from domain.story.verbs import REVEAL
from domain.text import Text, normalise


class ActionRequest(NamedTuple):
    """A line to record, with its id, the time, the dice to use if none are typed, and the file that it comes from."""

    id: UUID
    line: str
    now: datetime
    roller: Roller | None = None
    batch: int | None = None
    source: str | None = None
    prepared: UUID | None = None
    by: str = ""
    after: StoryPosition | None = None
    """For a file of earlier history: the place that the action follows, as if it were inserted there."""
    saw: str = ""
    """For a click: the `stale_clicks.stamp` of the page on which it was made."""
    coming: Sequence[AnyCharacter] = ()
    """For a prepared item: those whom it brings into view, and whom its earlier lines may therefore name."""
    uploaded: bool = False
    """For a player's `picture` line: the picture came with it."""
    progress: Callable[[int, int], None] | None = None
    """For a correction that reaches far: it is told how much is done, and out of how much."""


@dataclass(frozen=True)
class Undo:
    number: int | None
    keep: bool
    whole_import: bool
    withdraws: bool
    """Its own words are for the GM."""
    note: str
    open: bool = False
    anyway: bool = False


@dataclass(frozen=True)
class Amend:
    number: int
    keep: bool
    open: bool
    """It may show players what was secret."""
    line: Line


@dataclass(frozen=True)
class Insert:
    number: int
    """Of the action that it follows."""
    keep: bool
    open: bool
    """It may show players what was secret."""
    line: Line


@dataclass(frozen=True)
class RevealAction:
    number: int
    note: str


@dataclass(frozen=True)
class AsPlayed:
    """A line with what it brought about in another campaign, where the rules would now give otherwise."""

    asked: Line | RevealAction
    decision: Decision


@dataclass(frozen=True)
class Logged:
    """What happened in another tool, and that no rule judges."""

    decision: Decision
    note: str
    chat: bool = True
    """Players have read a chat already, so none of its words are held."""
    beside: int | None = None
    """The logged action that it follows or is `replacing`. By default it goes at the end."""
    replacing: bool = False


@dataclass(frozen=True)
class Unlogged:
    """Strikes out logged actions that another tool no longer has."""

    numbers: Sequence[int]


Correction = Undo | Amend | Insert
Request = Line | Correction | RevealAction
"""What a line can say."""
FromAFile = AsPlayed | Logged | Unlogged

_NUMBER = Number("number", Text("number", "numéro"), positional=True, low=1, high=999_999_999)
_KEEP = Flag("keep", Text("keep", "garder"), aliases=("garde", "conserver", "maintenir"))
_OPEN = Flag("open", Text("open", "ouvert"), aliases=("ouverte", "ouvertement"))
_IMPORT = Flag("import", Text("import", "import"), aliases=("importation",))
_WHAT_INSTEAD = Text(
    "Say which action and what it should have been: amend N [keep] LINE",
    "Dites quelle action et ce qu’elle aurait dû être : corriger N [garder] LIGNE",
)
_WHAT_AND_WHERE = Text(
    "Say after which action, and what was forgotten: insert N [keep] LINE",
    "Dites après quelle action, et ce qui a été oublié : insérer N [garder] LIGNE",
)
_NOT_REPLACED = Text(
    "An action can’t be replaced by a correction.", "Une action ne peut être remplacée par une correction."
).with_remedy(
    typed=Text("To strike it out, write: undo {n}", "Pour la rayer, écrivez : annuler {n}"),
    on_screen=Text("Strike it out in the log instead.", "Rayez-la plutôt dans le journal."),
)
_NOT_INSERTED = Text(
    "A correction can’t be inserted. Write it on a line of its own.",
    "Une correction ne s’insère pas. Écrivez-la seule sur sa ligne.",
)


def _decided_by_the_campaign() -> Iterable[Never]:
    raise AssertionError("a correction needs the history, which no rule is given")


_UNDO_VERB = Verb(
    word=Text(UNDO, "annuler"),
    aliases=("annule", "annulation", "défaire"),
    help=Text(
        "Strike an action out; by default the latest. With import: the whole file that brought it in. With secret: "
        "your words stay yours.",
        "Rayer une action ; par défaut la dernière. Avec import : tout le fichier qui l’a apportée. Avec "
        "secret : votre texte vous reste réservé.",
    ),
    category="correction",
    rule=_decided_by_the_campaign,
    params=(_NUMBER, _KEEP, _OPEN, _IMPORT, SECRET),
)
_AMEND_VERB = Verb(
    word=Text("amend", "corriger"),
    aliases=("corrige", "correction", "amender", "modifier"),
    help=Text(
        "Replace an action by the line that follows. A secret one stays so, unless you add: open",
        "Remplacer une action par la ligne qui suit. Une action secrète le reste, sauf si vous ajoutez : ouvert",
    ),
    category="correction",
    rule=_decided_by_the_campaign,
    params=(_NUMBER, _KEEP, _OPEN),
)
_INSERT_VERB = Verb(
    word=Text("insert", "insérer"),
    aliases=("insère", "insertion", "intercaler"),
    help=Text("Put a forgotten action right after another.", "Placer une action oubliée juste après une autre."),
    category="correction",
    rule=_decided_by_the_campaign,
    params=(_NUMBER, _KEEP, _OPEN),
)


def every_verb(game: AnyGame) -> tuple[Verb, ...]:
    return (*game.verbs, _UNDO_VERB, _AMEND_VERB, _INSERT_VERB)


def read(game: AnyGame, text: str) -> Request:
    line = parser.read(text, every_verb(game))
    if line.verb is _UNDO_VERB:
        given = line.bind(()).arguments
        number = given.get(_NUMBER.key)
        return Undo(
            number if isinstance(number, int) else None,
            _KEEP.key in given,
            _IMPORT.key in given,
            SECRET.key in given,
            line.note,
            _OPEN.key in given,
            ANYWAY.key in given,
        )
    if line.verb is _AMEND_VERB:
        return Amend(*_with_its_line(game, text, line, _WHAT_INSTEAD, _NOT_REPLACED))
    if line.verb is _INSERT_VERB:
        return Insert(*_with_its_line(game, text, line, _WHAT_AND_WHERE, _NOT_INSERTED))
    if line.verb is REVEAL and len(line.tokens) == 1 and line.tokens[0].bare and _NUMBER.fits(line.tokens[0].text):
        return RevealAction(_number(line), line.note)
    return line


def _number(line: Line) -> int:
    number = _NUMBER.read(line.tokens[0].text, ())
    assert isinstance(number, int)
    return number


def _with_its_line(game: AnyGame, text: str, line: Line, usage: Text, nested: Text) -> tuple[int, bool, bool, Line]:
    """Reads `VERB N [keep] [open] LINE`. Like `secret`, which it undoes, `open` may also stand within LINE."""
    flags = list(takewhile(lambda token: _is(token, _KEEP) or _is(token, _OPEN), line.tokens[1:]))
    # A `secret` typed before the verb is moved to the end, and must not be lost.
    if len(line.tokens) <= 1 + len(flags) or line.tokens[-1].end < line.tokens[0].end:
        raise Refusal(usage)
    number = _number(line)
    ever = (*game.past_verb.values(), _UNDO_VERB, _AMEND_VERB, _INSERT_VERB)
    inner = parser.read(text[line.tokens[len(flags)].end :], ever)
    if inner.verb.category == "correction":
        raise Refusal(nested(n=number))
    within = [token for token in _past_its_name(inner) if _is(token, _OPEN)]
    inner = replace(inner, tokens=[token for token in inner.tokens if token not in within])
    return number, any(_is(flag, _KEEP) for flag in flags), any(_is(flag, _OPEN) for flag in (*flags, *within)), inner


def _is(token: Token, flag: Flag) -> bool:
    return token.bare and normalise(token.text) in flag.spellings


def _past_its_name(line: Line) -> Sequence[Token]:
    """The words that can't be a name or part of a title, as in `scene The open sea`."""
    first = next((param for param in line.verb.params if param.positional), None)
    if isinstance(first, Words) and first.longest == limits.TITLE:
        return ()
    return line.tokens[first is not None :]


def with_word(game: AnyGame, text: str, word: str) -> str:
    """The same line, with the word that a `NeedsWord` asks for."""
    tokens, asked = cut(text)[0], read(game, text)
    at = tokens[1 if word == _OPEN.key and isinstance(asked, Amend | Insert) else -1].end
    return f"{text[:at]} {word}{text[at:]}"
