"""A chapter as Markdown, for the recap and the chronicle. Users' text stays text."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from textwrap import indent

from domain.model.sheet_view import SheetView
from domain.text import Language, Text, joined
from journal.review import fight_wording
from journal.review.discord import for_discord
from journal.review.markdown_text import escape, formatted
from journal.review.recap import STANDING, THREADS, Recap, highlights, recap
from journal.review.story import FOR_GM, HEADINGS, MOVES, QUIET, THE_END, Chapter, FightCard, Scene, entries_of
from projections.log.entry import Entry
from projections.scope import Scope

_HIGHLIGHTS = Text("Highlights", "Temps forts")
_CONTINUED = Text("{fight}, continued", "{fight}, suite")
_WITH_SECRETS = Text("The GM’s copy, secrets included.", "Exemplaire du MJ, secrets compris.")


def recap_markdown(scope: Scope, session: int | None = None, language: Language = "en", *, short: bool = False) -> str:
    """A game session, by default the latest, in the Markdown that Discord has. `discord.messages` cuts it up."""
    writer = Writer(language)
    caution = f"**{writer.say(_WITH_SECRETS)}**" if scope.audience == "gm" else ""
    if short:
        blocks = _short_recap(writer, highlights(scope, session), caution)
    else:
        blocks = _long_recap(writer, recap(scope, session), caution)
    return for_discord(document(blocks))


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


class Writer:
    """Its methods give blocks for `document`. A `level` is that of the heading that they write, or stand under."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def say(self, text: Text) -> str:
        return escape(text.say(self._language))

    def section(self, title: Text, lines: Iterable[str]) -> list[str]:
        """A list under its heading. Nothing, if it is empty."""
        listed = bullets(lines)
        return [f"## {self.say(title)}", listed] if listed else []

    def title(self, told: Chapter, level: int) -> Iterator[str]:
        yield f"{'#' * level} {self.say(told.title)}"
        if told.subtitle.en:
            yield f"*{self.say(told.subtitle)}*"

    def summary(self, told: Chapter, level: int) -> Iterator[str]:
        yield formatted(told.summary.text, level)
        if secret := told.summary.secret:
            yield indent(f"**{self.say(FOR_GM)}**\n\n{formatted(secret, level)}", "> ", lambda line: True)

    def scene(self, scene: Scene, level: int) -> Iterator[str]:
        if scene.title:
            yield f"{'#' * level} {escape(scene.title)}"
        for card, beats in groupby(scene.beats, lambda beat: beat if isinstance(beat, FightCard) else None):
            entries = bullets(self.entry(entry) for beat in beats for entry in entries_of(beat))
            if not isinstance(card, FightCard):
                yield entries
            else:
                # Who fought and how it went come last, so that they give nothing away.
                outline = f"*{self.say(fight_wording.outline(card.fight))}*" if card.last else ""
                yield from (self.fight_title(card), entries, outline)

    def fight_title(self, card: FightCard) -> str:
        title = fight_wording.title(card.fight)
        return f"**{self.say(_CONTINUED(fight=title) if card.resumed else title)}**"

    def entry(self, entry: Entry) -> str:
        """The group's words lead, unless the sentence says who speaks."""
        sentence, words = self.say(entry.sentence), escape(entry.note)
        if entry.category == "note" or not words:
            parts = [sentence, words]
        else:
            parts = [f"*{words}*", "" if entry.verb in HEADINGS else sentence]
        return " ".join(filter(None, [self._secrecy(entry), *parts]))

    def ending(self, told: Chapter, level: int) -> Iterator[str]:
        for entry in told.ending:
            if entry.note or entry.verb == "end campaign":
                title = self.say(THE_END if entry.verb == "end campaign" else entry.sentence).removesuffix(".")
                yield from (f"{'#' * level} {title}", self._secrecy(entry), formatted(entry.note, level))

    def moves(self, told: Chapter) -> list[str]:
        return self.section(MOVES, (f"**{escape(move.character)}** · {self.say(move.text)}" for move in told.moves))

    def sheet(self, sheet: SheetView) -> str:
        figures = joined(
            joined([f.label, " ", f.shown, "" if f.word.en or f.value == f.full else f"/{f.full}"], "")
            for f in sheet.figures
        )
        state = joined([figures, joined(tag.label for tag in sheet.conditions)], " · ")
        return " · ".join(filter(None, [f"**{escape(sheet.name)}**", self.say(state)]))

    def _secrecy(self, entry: Entry) -> str:
        return "**(secret)**" if entry.secret and not entry.revealed else ""


def _opening(writer: Writer, told: Chapter, caution: str) -> Iterator[str]:
    yield from (*writer.title(told, 1), caution, *writer.summary(told, 1))
    if not (told.summary.text or told.summary.secret or told.scenes or told.ending or told.moves):
        yield writer.say(QUIET)


def _long_recap(writer: Writer, told: Recap, caution: str) -> Iterator[str]:
    yield from _opening(writer, told.chapter, caution)
    for scene in told.chapter.scenes:
        yield from writer.scene(scene, 2)
    yield from writer.section(THREADS, map(writer.sheet, told.threads))
    yield from writer.moves(told.chapter)
    if not told.chapter.ending or told.chapter.ending[-1].verb != "end campaign":
        yield from writer.section(STANDING, map(writer.sheet, told.party))
        yield f"> {writer.say(joined(told.warnings, ' '))}" if told.warnings else ""
    yield from writer.ending(told.chapter, 2)


def _short_recap(writer: Writer, told: Chapter, caution: str) -> Iterator[str]:
    def lines() -> Iterator[str]:
        for beat in told.beats:
            yield from map(writer.entry, entries_of(beat))
            if isinstance(beat, FightCard) and beat.last:
                yield f"{writer.fight_title(beat)} — {writer.say(fight_wording.result(beat.fight))}"

    yield from _opening(writer, told, caution)
    if not told.summary.text:
        yield escape(" · ".join(scene.title for scene in told.scenes if scene.title))
    yield from writer.section(_HIGHLIGHTS, lines())
    yield from writer.moves(told)
    yield from writer.ending(told, 2)
