"""The corrected story as CSV: one row an action, each with its whole context."""

import codecs
import csv
from collections.abc import Iterable, Iterator
from typing import BinaryIO
from uuid import UUID

from domain import limits
from domain.games.registry import DEFINE, first_definition, redefining
from domain.model.action import LOGGED, REVEAL_ACTION, START, ActionTaken, Moment, moments
from domain.model.wording import Audience
from domain.notation.verb import TARGET
from domain.story.events import revealed_by
from domain.story.lore import Pictured
from domain.story.verbs import REVEAL
from domain.text import Language, Text
from journal.exporting.annotations import AnnotationWriter
from journal.exporting.notation import NotationWriter
from journal.exporting.secrecy import SecrecyWriter
from journal.formats import source_keys
from journal.formats.cells import guard
from journal.formats.chat_notation import Chat
from journal.formats.columns import Column
from journal.formats.direction import without_overrides
from journal.storage.store import Store
from journal.system.progress import Progress
from projections.log import entries
from projections.log.entry import Entry
from projections.scope import Scope

_Cell = str | int | float | None
_Cells = dict[Column, _Cell]

_NEVER = (Column.OPTIONS, Column.GM_NOTE)
_FOR_THE_GM = (Column.SECRET, Column.NOTATION, Column.KEY)
_OTHER_VERBS = {LOGGED: Text("chat", "message"), REVEAL_ACTION: REVEAL.word}
_PROGRESS_EVERY = 500


def write(
    store: Store, campaign: str | UUID, out: BinaryIO, audience: Audience, language: Language, progress: Progress
) -> None:
    with store.reading(store.open(campaign).campaign_id, audience) as scope:
        story = entries.story(scope, None)
        if audience == "gm":
            _write(out, _NEVER, _for_the_gm(scope, story, language), len(story), language, progress)
        else:
            words = {verb.key: verb.word for verb in scope.game.past_verb.values()}
            rows = (_cells(entry, words, language) for entry in story)
            _write(out, (*_NEVER, *_FOR_THE_GM), rows, len(story), language, progress)


def _write(
    out: BinaryIO,
    without: tuple[Column, ...],
    rows: Iterable[_Cells],
    count: int,
    language: Language,
    progress: Progress,
) -> None:
    """French Excel wants semicolons, and takes a file for UTF-8 only if it starts with the mark."""
    columns = [column for column in Column if column not in without]
    writer = csv.writer(codecs.getwriter("utf-8-sig")(out), delimiter=";")
    writer.writerow(column.header.say(language) for column in columns)
    for done, row in enumerate(rows):
        writer.writerow(_cell(row.get(column)) for column in columns)
        if done % _PROGRESS_EVERY == 0:
            progress(done, count)
    progress(count, count)


def _cell(value: _Cell) -> str:
    if isinstance(value, str):
        return guard(without_overrides(value))
    return "" if value is None else str(value).replace(".", ",")


def _cells(entry: Entry, words: dict[str, Text], language: Language) -> _Cells:
    rolls = entry.rolls
    return {
        Column.NUMBER: entry.number,
        Column.SESSION: entry.session,
        Column.DATE: entry.date,
        Column.SCENARIO: entry.scenario,
        Column.SCENE: entry.scene,
        Column.FIGHT: entry.fight,
        Column.ROUND: entry.round,
        Column.CHARACTER: _each(roll.character for roll in rolls),
        Column.ACTION: (words.get(entry.verb) or _OTHER_VERBS[entry.verb]).say(language),
        Column.TARGET: _each(roll.target for roll in rolls),
        Column.TRAIT: _each(roll.trait.say(language) for roll in rolls),
        Column.DICE: _each("+".join(map(str, roll.faces)) for roll in rolls),
        Column.TOTAL: _each(roll.total for roll in rolls),
        Column.AGAINST: _each(roll.against for roll in rolls),
        Column.OUTCOME: _each(roll.outcome_label.say(language) for roll in rolls),
        Column.SENTENCE: entry.sentence.say(language),
        Column.NOTE: entry.note,
    }


def _each(values: Iterable[_Cell]) -> _Cell:
    """One cell for the values of all of an action's rolls: an opposed roll has two of everything."""
    listed = ["" if value is None else value for value in values]
    if len(listed) == 1:
        return listed[0]
    return " | ".join(map(str, listed)) if any(value != "" for value in listed) else None


def _for_the_gm(scope: Scope, story: list[Entry], language: Language) -> Iterator[_Cells]:
    game, history = scope.game, scope.history
    words, writer = {verb.key: verb.word for verb in game.past_verb.values()}, NotationWriter(game, language)
    annotations, secrecy = AnnotationWriter(game, history, language), SecrecyWriter(history)
    pictures: set[int] = set()
    if any(entry.verb == DEFINE for entry in story):
        yield _first_definition(scope, language)
    for entry, moment in zip(story, moments(game.start, history.story(START)), strict=True):
        head, decided = moment.action.head, secrecy.words(moment)
        if any(isinstance(event, Pictured) for event in moment.action.facts):
            pictures.add(head.number)
        if head.number in pictures or revealed_by(moment.action) in pictures:
            notation, note = writer.without_picture(moment), head.command.note
        else:
            if entry.category == "annotation":
                notation, note = annotations.notation(entry, moment, decided), annotations.note(entry, moment)
            else:
                notation, note = writer.notation(moment, decided), head.command.note
            annotations.follow(entry, moment)
        if notation is None:
            continue
        row = _cells(entry, words, language)
        cells: _Cells = {
            **row,
            **({} if entry.rolls else _character_cells(moment)),
            Column.SECRET: Text("yes", "oui").say(language) if head.secret else "",
            Column.NOTATION: notation,
            # An amendment is still the row that it replaces.
            Column.KEY: _key(head if head.origin == head.number else history.action(head.origin).head),
        }
        # A summary whose game session is gone is written as a note, and may need several.
        longest = limits.NOTE if notation.partition(" ")[0] == words["note"].say(language) else limits.LONG_NOTE
        for start in range(0, len(note) or 1, longest):
            yield {**cells, Column.NOTE: note[start : start + longest]}


def _first_definition(scope: Scope, language: Language) -> _Cells:
    """So that a campaign made from today's definition can play the rows that came before a change."""
    first = first_definition(scope.game)
    assert first is not None
    word, note = scope.game.verb[DEFINE].word.say(language), redefining(scope.game, first).partition(" -- ")[2]
    return {Column.ACTION: word, Column.NOTE: note, Column.NOTATION: word, Column.KEY: str(scope.campaign.campaign_id)}


def _key(head: ActionTaken) -> str:
    """What identifies an action in an export, and then in every campaign that imports it."""
    return [str(head.id), *source_keys.keys(head.source)][-1]


def _character_cells(moment: Moment) -> _Cells:
    cast = {**moment.states[0].cast, **moment.states[-1].cast}
    names = [cast[who].name for who in moment.characters if who in cast]
    if TARGET.key in moment.action.head.command.arguments:
        return {Column.CHARACTER: ", ".join(names[:-1]), Column.TARGET: names[-1]}
    return {Column.CHARACTER: ", ".join(names) or Chat.of(moment.action.facts).speaker}
