"""What commands print. The JSON keys and values are a contract, and the same in every language."""

from collections.abc import Iterable

from domain.model.mentions import as_read
from domain.model.sheet_view import SheetView
from domain.model.telling import Roll
from domain.text import Text, joined
from hubris.cli.app import say, tr
from journal.commands.receipt import Receipt
from journal.queries.fight_replay import FightStep
from projections.log.entry import Entry


def sheets_json(sheets: Iterable[SheetView]) -> list[dict[str, object]]:
    return [{"name": sheet.name, "kind": sheet.kind, "values": sheet.values, "tags": sheet.tags} for sheet in sheets]


def told_json(told: Entry | Receipt | FightStep) -> dict[str, object]:
    rolls = [
        {"character": r.character, "faces": r.faces, "dropped": r.dropped, "total": r.total, "outcome": r.outcome}
        for r in told.rolls
    ]
    return {"text": say(told.text), "rolls": rolls}


def told_line(told: Entry | Receipt | FightStep) -> str:
    return " ".join([as_read(say(told.text)), *(_dice(roll) for roll in told.rolls if roll.faces)])


def log_line(entry: Entry) -> str:
    marks = tr("[struck out] ", "[rayée] ") * entry.retracted + (
        tr("[secret, revealed] ", "[secret révélé] ") if entry.revealed else "[secret] " * entry.secret
    )
    marks += tr("[words held] ", "[texte retenu] ") * entry.held
    if entry.by:
        marks += say(Text("[by {player}] ", "[par {player}] ")(player=entry.by))
    return f"{entry.number:>4}. {marks}{told_line(entry)}".replace("\n", "\n      ")


def sheet_line(sheet: SheetView) -> str:
    figures = [
        joined([f.label, joined([f.shown, "" if f.value == f.full or f.word.en else f"/{f.full}"], "")], " ")
        for f in sheet.figures
    ]
    return say(joined([sheet.name, joined(figures), joined(tag.label for tag in sheet.conditions)], " · "))


def _dice(roll: Roll) -> str:
    """As the dashboard draws them: the dice, then the total, unless one die shows it."""
    faces = " ".join(f"({face})" if at in roll.dropped else str(face) for at, face in enumerate(roll.faces))
    kept = [face for at, face in enumerate(roll.faces) if at not in roll.dropped]
    return f"[{faces}]" if kept == [roll.total] else f"[{faces}] = {roll.total}"
