"""Records one row of a spreadsheet, judged by the rules, and warns where they disagree with it."""

import re
from contextlib import suppress
from dataclasses import replace

from domain.deciding import name_binding, requests
from domain.deciding.decide import decide, names, prepare
from domain.deciding.requests import RevealAction
from domain.game import AnyGame
from domain.model.action import END, Command
from domain.model.dice import Dice
from domain.model.names import compact, matching
from domain.model.state import AnyState
from domain.notation import parser
from domain.notation.parser import Line
from domain.notation.verb import HELD, HIDDEN, SECRET
from domain.refusal import Refusal
from domain.story import characters
from domain.story.events import RollLogged
from domain.text import Text, normalise, quoted
from journal.commands.receipt import Receipt
from journal.formats import cells, chat_notation, played_notation
from journal.formats.chat_notation import Chat
from journal.formats.columns import Column
from journal.formats.played_notation import Played
from journal.importing.batch import Batch
from journal.importing.spreadsheet import likeness, row_to_line
from journal.importing.spreadsheet.likeness import Fields
from journal.importing.spreadsheet.row_to_line import DraftLine
from journal.importing.spreadsheet.rows import Row

_IN_SESSION = ("roll", "joker")
_OF_A_ROLL = (Column.TARGET, Column.TRAIT, Column.DICE, Column.TOTAL, Column.OPTIONS)
_WHOLE = re.compile(r"[+-]?[0-9]{1,9}")

_NO_ACTION = Text(
    "This row doesn’t say what happened. Write a verb in its Action column, such as test or note.",
    "Cette ligne ne dit pas ce qui s’est passé. Écrivez un verbe dans sa colonne Action, comme test ou note.",
)
_NO_DICE = Text(
    "This roll has neither dice nor a total, and none are made up. Give one or the other, or make the row a note.",
    "Ce jet n’a ni dés ni total, et rien n’est inventé. Donnez les uns ou l’autre, ou faites de la ligne une note.",
)
_NO_CORRECTION = Text(
    "A spreadsheet can’t undo or amend, nor insert. Remove, change or move the row instead.",
    "Un tableur ne peut ni annuler ni corriger, ni insérer. Supprimez, modifiez ou déplacez plutôt la ligne.",
)
_NO_SUCH_ROW = Text(
    "It reveals number {n}, and no row above has that Number. Put that row back, or remove this one.",
    "Elle révèle le numéro {n}, qu’aucune ligne au-dessus ne porte. Remettez cette ligne, ou supprimez celle-ci.",
)
_PLAYED_OPENLY = Text(
    "This row is marked secret, and its Notation says that it was played openly. Empty its Secret cell, or replace "
    "its Notation with an ordinary line.",
    "Cette ligne est marquée secrète, et sa Notation la dit jouée à découvert. Videz sa cellule Secret, ou remplacez "
    "sa Notation par une ligne ordinaire.",
)
_NOT_A_TOTAL = Text(
    "{cell} is not a total. Give a whole number.", "{cell} n’est pas un total. Donnez un nombre entier."
)
_UNJUDGED = Text(
    "The rules can’t judge this total alone: it is logged as it is, and changes no sheet.",
    "Les règles ne peuvent juger ce seul total : il est noté tel quel, et ne change aucune fiche.",
)
_TAKEN_AS = Text("It has no Action, and is read as: {verb}", "Elle n’a pas d’Action, et se lit comme : {verb}")
_UNUSED = Text(
    "The column {column} means nothing to {verb}, and is left out.",
    "La colonne {column} n’a pas de sens pour {verb} : elle est ignorée.",
)
_SHORTENED = Text("{cell} is read as {name}.", "{cell} est lu comme {name}.")
_ALREADY_THERE = Text(
    "{name} is already in the campaign, and keeps the sheet that it has there.",
    "{name} figure déjà dans la campagne, et y garde sa fiche.",
)
_OTHER_TOTAL = Text(
    "The file gives a total of {given}; the rules give {total}, which is recorded.",
    "Le fichier donne un total de {given} ; les règles donnent {total}, qui est enregistré.",
)
_OTHER_OUTCOME = Text(
    "The file gives the outcome {given}; the rules give “{outcome}”, which is recorded.",
    "Le fichier donne l’issue {given} ; les règles donnent « {outcome} », qui est enregistrée.",
)


class RowImporter:
    def __init__(self, batch: Batch) -> None:
        self.numbers: dict[str, int] = {}
        """For each Number in the file, that of its action in the campaign."""
        self._batch = batch
        self._there_before = set(batch.state.cast)

    @property
    def _game(self) -> AnyGame:
        """A row may change it."""
        return self._batch.game

    def names_only_hidden(self, row: Row) -> bool:
        """Whether the row names characters, all of them hidden from players."""
        return set(row.hidden_cast(self._batch.state)) == {True}

    def record(self, row: Row, day: str, key: str, *, secret: bool) -> bool:
        """Records the row, and returns whether it added an action."""
        before = self._batch.work.campaign.actions
        if row[Column.NOTATION].startswith(chat_notation.PREFIX):
            self._batch.log(
                Chat.read(row[Column.NOTATION]).events(row[Column.NOTE]), row[Column.NOTE], key, secret=secret
            )
        elif row[Column.NOTATION].startswith(played_notation.PREFIX):
            played = Played.read(row[Column.NOTATION])
            if secret and not played.secret:
                raise Refusal(_PLAYED_OPENLY)
            self._record_line(row, played.line, row[Column.NOTE], key, secret=secret, account=played)
        elif row[Column.NOTATION]:
            first, *others = row[Column.NOTATION].split("\n")
            self._record_line(row, first, row[Column.NOTE], key, secret=secret)
            for line in others:
                self._record_line(row, line, "", self._batch.key(key, line), secret=secret)
        else:
            self._record_cells(row, day, key, secret=secret)
        added = self._batch.work.campaign.actions > before
        if added:
            self.numbers[row[Column.NUMBER]] = self._batch.work.campaign.actions
        return added

    def fields(self, row: Row, day: str) -> Fields:
        """What the row would record, for comparing. Empty if it would record nothing as the campaign stands."""
        with suppress(Refusal):
            if row[Column.NOTATION]:
                return self.fields_of(row[Column.NOTATION].partition("\n")[0], row[Column.NOTE])
            draft = self._draft(row, day)
            if _is_bare_total(row, draft):
                return likeness.of_logged(self._total(row), row[Column.NOTE])
            if draft:
                return self.fields_of(draft.line, _note(row, draft))
        return {}

    def fields_of(self, line: str, note: str = "") -> Fields:
        with suppress(Refusal):
            state, history = self._batch.state, self._batch.work.history
            command = name_binding.bind(
                self._game, parser.read(line, self._game.verbs), names(state), state, history, END
            )[0]
            return likeness.of_command(replace(command, note=" — ".join(filter(None, [command.note, note]))))
        return {}

    def _draft(self, row: Row, day: str) -> DraftLine | None:
        if row[Column.ACTION]:
            return row_to_line.from_action(row, self._game, day)
        if _has_a_roll(row):
            return row_to_line.likely_roll(row, self._game, self._batch.state)
        return DraftLine(self._game.verb["note"]) if row[Column.NOTE] else None

    def _record_cells(self, row: Row, day: str, key: str, *, secret: bool) -> None:
        draft = self._draft(row, day)
        if draft and not row[Column.ACTION] and _has_a_roll(row):
            self._batch.remarks.add(row.where, _TAKEN_AS(verb=draft.verb.word))
        if _is_bare_total(row, draft):
            return self._record_total(row, key, secret=secret)
        if draft is None:
            if _has_a_roll(row) or (row[Column.CHARACTER] and not row[Column.GM_NOTE]):
                raise Refusal(_NO_ACTION)
            return None
        if (note := _note(row, draft)) != row[Column.NOTE]:
            secret = secret or self.names_only_hidden(row)
            draft.unused = [column for column in draft.unused if column != Column.CHARACTER.header]
        else:
            self._remark_on_names(row)
        for column in draft.unused:
            self._batch.remarks.add(row.where, _UNUSED(column=column, verb=draft.verb.word))
        return self._record_line(row, draft.line, note, key, secret=secret)

    def _total(self, row: Row) -> Chat:
        total = normalise(cells.whole(row[Column.TOTAL]))
        if not _WHOLE.fullmatch(total):
            raise Refusal(_NOT_A_TOTAL(cell=quoted(row[Column.TOTAL][:40])))
        found = list(matching(row[Column.CHARACTER], names(self._batch.state)).values())
        roll = RollLogged(
            speaker=found[0] if len(found) == 1 else row[Column.CHARACTER],
            formula=" ".join(filter(None, [row[Column.ACTION], row[Column.TRAIT], row[Column.TARGET]])),
            dice=(),
            total=int(total),
        )
        return Chat(rolls=(roll,))

    def _record_total(self, row: Row, key: str, *, secret: bool) -> None:
        secret = secret or any(row.hidden_cast(self._batch.state))
        self._batch.log(self._total(row).events(row[Column.NOTE]), row[Column.NOTE], key, secret=secret, chat=False)
        self._batch.remarks.add(row.where, _UNJUDGED)

    def _record_line(
        self, row: Row, text: str, note: str, key: str, *, secret: bool, account: Played | None = None
    ) -> None:
        request, batch = requests.read(self._game, text), self._batch
        work, number = batch.work, batch.work.campaign.actions + 1
        if isinstance(request, RevealAction):
            if str(request.number) not in self.numbers:
                raise Refusal(_NO_SUCH_ROW(n=request.number))
            revealed = self.numbers[str(request.number)]
            shelved = replace(batch.state, shelf=work.history.shelf(END))
            state = shelved.borrowing(work.history.action(revealed).head.offstage) if account else shelved
            played = account.decision(self._game, state, number) if account else None
            batch.record(row.where, f"reveal {revealed} -- {note or request.note}", key, played)
            return
        if not isinstance(request, Line):
            raise Refusal(_NO_CORRECTION)
        command, state, _ = name_binding.bind(self._game, request, names(batch.state), batch.state, work.history, END)
        verb, played = self._game.verb[command.verb], account.decision(self._game, state, number) if account else None
        if there := self._namesake(command):
            batch.remarks.add(row.where, _ALREADY_THERE(name=there))
            batch.skip(key)
            return
        command = replace(command, note=" — ".join(filter(None, [command.note, note])))
        arguments = dict(command.arguments)
        if secret and not played and HELD.key not in arguments and not self._is_secret(state, command):
            arguments[HIDDEN.key if HIDDEN in verb.params else SECRET.key] = True
        if verb.category in _IN_SESSION and not batch.state.stage.in_session and not (row[Column.KEY] or played):
            batch.record(row.where, "session")
        command = replace(command, arguments=arguments)
        receipt = batch.record(row.where, parser.write(command, verb, dict(names(state))), key, played)
        if not played:
            self._compare(row, receipt)

    def _is_secret(self, state: AnyState, command: Command) -> bool:
        """As it stands. For an item that depends on who holds it, which only the rule looks at."""
        verb = self._game.verb[command.verb]
        if verb.category == "lore":
            return decide(self._game, state, command, 0, Dice()).secret
        return prepare(verb, state, command, 0, Dice())[0].secret

    def _namesake(self, command: Command) -> str | None:
        """A character that the campaign had before this file, and that this command would bring in again."""
        if characters.NAME not in self._game.verb[command.verb].params or characters.COUNT.key in command.arguments:
            return None
        wanted = compact(str(command.arguments[characters.NAME.key]))
        cast = self._batch.state.cast
        earlier = (cast[who] for who in self._there_before if who in cast)
        return next((c.name for c in earlier if compact(c.name) == wanted and c.kind == command.verb), None)

    def _remark_on_names(self, row: Row) -> None:
        for cell in filter(None, [row[Column.CHARACTER], row[Column.TARGET]]):
            found = list(matching(cell, names(self._batch.state)).values())
            if len(found) == 1 and compact(found[0]) != compact(cell):
                self._batch.remarks.add(row.where, _SHORTENED(cell=quoted(cell), name=found[0]))

    def _compare(self, row: Row, receipt: Receipt) -> None:
        if any(not roll.typed for roll in receipt.rolls):
            raise Refusal(_NO_DICE)
        if len(receipt.rolls) != 1:
            return
        roll, total, outcome = receipt.rolls[0], row[Column.TOTAL], row[Column.OUTCOME]
        if total and normalise(cells.whole(total)).removeprefix("+") != str(roll.total):
            self._batch.remarks.add(row.where, _OTHER_TOTAL(given=total[:40], total=roll.total))
        if outcome and normalise(outcome) not in (roll.outcome, *map(normalise, roll.outcome_label)):
            told = _OTHER_OUTCOME(given=quoted(outcome[:40]), outcome=roll.outcome_label)
            self._batch.remarks.add(row.where, told)


def _has_a_roll(row: Row) -> bool:
    return bool(row.arguments) or any(row[column] for column in _OF_A_ROLL)


def _is_bare_total(row: Row, draft: DraftLine | None) -> bool:
    """Whether the row has a total that no rule can judge without its dice."""
    judged = draft and (not draft.verb.outcomes or row_to_line.takes_total(draft.verb))
    return bool(row[Column.TOTAL]) and not row[Column.DICE] and not judged


def _note(row: Row, draft: DraftLine) -> str:
    """A note takes no character, so its words start with the name."""
    note, name = row[Column.NOTE], row[Column.CHARACTER]
    return f"{name} — {note}" if draft.verb.category == "note" and note and name else note
