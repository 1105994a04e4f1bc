"""A spreadsheet's row as a line of the notation, by the game's own table of verbs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from domain.deciding.decide import names
from domain.game import AnyGame
from domain.model.dice import ONE_DIGIT
from domain.model.state import AnyState
from domain.notation import parser
from domain.notation.params import Choice, DiceFormula, Faces, Flag, Param, Who
from domain.notation.tokens import Token, quote
from domain.notation.verb import TARGET, Verb
from domain.refusal import Refusal
from domain.story import characters
from domain.text import Text, same
from journal.formats import cells, columns
from journal.formats.columns import Column
from journal.importing.spreadsheet.rows import Row

_TOTAL = "total"
_TITLED = {"session": Column.SESSION, "scenario": Column.SCENARIO, "scene": Column.SCENE, "fight": Column.FIGHT}


@dataclass
class DraftLine:
    """A line of the notation being built from a row's cells, without its note."""

    verb: Verb
    words: list[str] = field(default_factory=list)
    unused: list[Text] = field(default_factory=list)
    """The columns whose cells the verb has no place for."""

    @property
    def line(self) -> str:
        return " ".join([self.verb.key, *self.words])

    def give(self, param: Param | None, cell: str, column: Text) -> None:
        if param is None:
            self.unused.append(column)
        elif not isinstance(param, Flag):
            between = "," if isinstance(param, Faces) and param.sides > ONE_DIGIT else ""
            value = cells.faces(cell, between) if isinstance(param, Faces) else cells.whole(cell)
            self.words.append(f"{param.word.en}={quote(value)}")
        elif cells.ticked(cell, column.en):
            self.words.append(param.word.en)


def title_in(cell: str) -> str:
    """The cell as a title, or an empty string if it is only a number, such as 3 or “Séance 3”."""
    label = columns.heading(cells.whole(cell)).rstrip("0123456789 ")
    counts = cell[-1:].isdigit() and (len(label) < 2 or columns.column_called(label) in _TITLED.values())
    return "" if counts else cell


def from_action(row: Row, game: AnyGame, day: str) -> DraftLine:
    """For a row whose Action is a verb, perhaps with more words: “Joker gloire”."""
    action = parser.read(row[Column.ACTION], game.verbs)
    if action.note:
        raise Refusal(
            Text(
                "The column Action holds free text. Move it to the column Note.",
                "La colonne Action contient du texte libre. Déplacez-le dans la colonne Note.",
            )
        )
    draft = _from_cells(row, action.verb)
    draft.words += [_typed(token) for token in action.tokens]
    if column := _TITLED.get(action.verb.key):
        if not action.tokens and not row[Column.OPTIONS] and (title := title_in(row[column])):
            draft.give(action.verb.accepted["title"], title, column.header)
        if day and column is Column.SESSION:
            draft.give(action.verb.accepted["date"], day, column.header)
    return _with_options(draft, row)


def likely_roll(row: Row, game: AnyGame, state: AnyState) -> DraftLine | None:
    """For a row with no Action: the game's first roll that has a place for each of its cells, and needs no more."""
    for verb in (verb for verb in game.verbs if verb.outcomes):
        draft = _with_options(_from_cells(row, verb), row)
        with suppress(Refusal):
            parser.read(draft.line, [verb]).bind(names(state), state.cast.values())
            if not draft.unused:
                return draft
    return None


def takes_total(verb: Verb) -> bool:
    return _TOTAL in verb.accepted


def _with_options(draft: DraftLine, row: Row) -> DraftLine:
    if options := row[Column.OPTIONS]:
        draft.words.append(options if '"' in options else options.replace(", ", " "))
    return draft


def _from_cells(row: Row, verb: Verb) -> DraftLine:
    draft = DraftLine(verb)
    for column, param in _params_by_column(row, verb):
        if row[column]:
            draft.give(param, row[column], column.header)
    for header, cell in row.arguments.items():
        draft.give(next((param for param in verb.params if columns.names(param, header)), None), cell, same(header))
    return draft


def _params_by_column(row: Row, verb: Verb) -> Iterator[tuple[Column, Param | None]]:
    people = [param for param in verb.params if isinstance(param, Who) or param == characters.NAME]
    if row[Column.TARGET] and people and people[0].key == TARGET.key:
        yield from ((Column.CHARACTER, None), (Column.TARGET, people[0]))
    else:
        # Between a pilot and an opponent comes the vehicle, which has a column of its own.
        others = [param for param in people[1:] if not any(columns.names(param, name) for name in row.arguments)]
        yield from ((Column.CHARACTER, next(iter(people), None)), (Column.TARGET, next(iter(others), None)))
    choices = [param for param in verb.params if isinstance(param, Choice) and param.positional]
    formula = next((param for param in verb.params if isinstance(param, DiceFormula)), None)
    trait = formula or next((param for param in choices if param.fits(row[Column.TRAIT])), None)
    yield Column.TRAIT, trait or next((p for p in choices if columns.column_called(p.key) is Column.TRAIT), None)
    yield Column.DICE, next(iter(verb.faces), None)
    if not row[Column.DICE]:
        yield Column.TOTAL, verb.accepted.get(_TOTAL)


def _typed(token: Token) -> str:
    text = '"' + token.text.replace('"', '""') + '"' if token.quoted else token.text
    return f"{token.key}={text}" if token.key else text
