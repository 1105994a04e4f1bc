"""Sheets, rolls and odds as the player's script reads them: in one language, with whatever is empty left out."""

import re
from collections.abc import Mapping
from typing import Any

from domain.model import mentions
from domain.model.clock import Clock
from domain.model.sheet_view import SheetView
from domain.model.telling import Roll
from domain.text import Language, Text
from journal.formats.markdown_reading import parsed
from journal.formats.numbers_and_dates import percent
from journal.formats.palette import colour
from journal.queries.fight_replay import FightStep
from journal.queries.pictures import portrait_key
from journal.views import rolls
from journal.views.portraits import monogram

Data = dict[str, Any]

_DICE_DRAWN = 12
_BRACKETS = re.compile(r" \(([^()]* → [^()]*)\)")
_KEPT = Text(
    "Kept as played: a correction has since changed the numbers that it met.",
    "Gardée telle que jouée : une correction a changé depuis les valeurs en jeu.",
)


def compact(language: Language, /, **fields: object) -> Data:
    said = {key: value.say(language) if isinstance(value, Text) else value for key, value in fields.items()}
    return {key: value for key, value in said.items() if value}


def beside_bars(sentence: Text) -> Text:
    """A sentence without its “Défense 10 → 9”, which the sheets on the stage show."""

    def rest(brackets: re.Match[str]) -> str:
        kept = ", ".join(part for part in re.split(r"\s?[,;] ", brackets[1]) if " → " not in part)
        return kept and f" ({kept})"

    return Text(*(_BRACKETS.sub(rest, words) for words in sentence))


def unmarked(markdown: str) -> str:
    """A long text as the plain paragraphs that a caption can hold."""
    blocks = (token.children for token in parsed(markdown) if token.children)
    paragraphs = ("".join("\n" if one.type.endswith("break") else one.content for one in block) for block in blocks)
    return mentions.as_read("\n\n".join(paragraphs))


def portrait(name: str, colour_rank: int | None) -> Data:
    key = portrait_key(name, colour_rank)
    return {"key": key, "name": name, "monogram": monogram(name), "colour": colour(colour_rank)}


def sheet(view: SheetView, language: Language, *, details: bool = False) -> Data:
    return portrait(view.name, view.colour_rank) | compact(
        language,
        pc=view.kind == "pc",
        out=view.out,
        figures=[(f.label.say(language), f.value, f.full, f.role, f.low, f.word.say(language)) for f in view.figures],
        tags=[tag.label.say(language) for tag in view.conditions],
        details=details and [f"{d.label.say(language)} {d.text.say(language)}" for d in view.details],
    )


def sheets(views: Mapping[int, SheetView | None], language: Language, *, details: bool = False) -> Data:
    """The sheets as the player draws them, by key. None stands for someone who leaves."""
    return {str(who): view and sheet(view, language, details=details) for who, view in views.items()}


def clock(shown: Clock | None) -> tuple[int, int] | None:
    return (shown.filled, shown.segments) if shown else None


def roll(thrown: Roll, language: Language) -> Data:
    against = Text("against {what} {n}", "contre {what} {n}")(what=thrown.against_label, n=thrown.against)
    return {"total": thrown.total} | compact(
        language,
        who=thrown.character,
        dice=[rolls.die(thrown, at, language) for at in range(min(len(thrown.faces), _DICE_DRAWN))],
        added="…" if len(thrown.faces) > _DICE_DRAWN else rolls.added(thrown),
        against=thrown.against is not None and against,
        outcome=thrown.outcome_label,
        failed=thrown.failed,
    )


def odds(step: FightStep, language: Language) -> Data | None:
    if step.kept:
        return compact(language, heading=_KEPT)
    if step.odds is None:
        secret = Text("The odds are the GM’s secret.", "Les chances sont réservées au MJ.")
        return compact(language, heading=secret) if step.rolls and step.line is None else None
    labels = step.odds.labels
    return compact(
        language,
        heading=Text("The odds were, on {dice}:", "Les chances étaient, sur {dice} :")(dice=step.odds.dice),
        chances=[
            (labels[key].say(language), percent(p).say(language), str(p), round(p * 100), key == step.outcome)
            for key, p in step.odds.chances.items()
        ],
        advice=step.odds.advice,
    )
