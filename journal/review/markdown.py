"""Recaps as Markdown that Discord and CommonMark both read, and in which users' text stays text."""

from collections.abc import Iterable, Iterator
from textwrap import indent

from domain.model.sheet_view import SheetView
from domain.text import Language, Text, joined
from journal.queries.story import Summary
from journal.review import fight_wording
from journal.review.discord import for_discord
from journal.review.markdown_text import escape, formatted
from journal.review.recap import FOR_GM, MOVES, QUIET, STANDING, THREADS, Recap, Scene, recap
from projections.log.entry import Entry
from projections.scope import Scope

_WITH_SECRETS = Text("The GM’s copy, secrets included.", "Exemplaire du MJ, secrets compris.")


def recap_markdown(scope: Scope, session: int | None = None, language: Language = "en") -> str:
    """A game session as Markdown; by default the latest."""
    return written(recap(scope, session), language)


def written(told: Recap, language: Language) -> str:
    def say(text: Text) -> str:
        return escape(text.say(language))

    blocks = [f"# {say(told.title)}", f"*{say(told.subtitle)}*" if told.subtitle.en else ""]
    blocks += [f"**{say(_WITH_SECRETS)}**"] if told.for_gm else []
    summary = list(summary_blocks(told.summary, language, under=1))
    blocks += [*summary, *scene_blocks(told.scenes, language, "##")] if summary or told.scenes else [say(QUIET)]
    if told.threads:
        blocks += [f"## {say(THREADS)}", bullets(sheet_line(thread, language) for thread in told.threads)]
    if told.moves:
        blocks += [f"## {say(MOVES)}", bullets(f"**{escape(m.character)}** · {say(m.text)}" for m in told.moves)]
    if told.party:
        blocks += [f"## {say(STANDING)}", bullets(sheet_line(sheet, language) for sheet in told.party)]
    blocks += [f"> {say(joined(told.warnings, ' '))}"] if told.warnings else []
    return for_discord("\n\n".join(filter(None, blocks)))


def summary_blocks(summary: Summary, language: Language, under: int) -> Iterator[str]:
    if summary.text:
        yield formatted(summary.text, under)
    if summary.secret:
        yield indent(f"**{FOR_GM.say(language)}**\n\n{formatted(summary.secret, under)}", "> ", lambda line: True)


def scene_blocks(scenes: Iterable[Scene], language: Language, level: str) -> Iterator[str]:
    for scene in scenes:
        if scene.title:
            yield f"{level} {escape(scene.title)}"
        for at, passage in enumerate(scene.passages):
            if fight := passage.fight:
                title, outline = (
                    escape(t.say(language)) for t in (fight_wording.title(fight), fight_wording.outline(fight))
                )
                yield f"**{title}** — {outline}"
            elif at:
                yield Text("**After the fight**", "**Après le combat**").say(language)
            if passage.entries:
                yield bullets(_entry(entry, language) for entry in passage.entries)


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def sheet_line(sheet: SheetView, language: Language) -> str:
    figures = joined(
        joined([f.label, " ", f.shown, "" if f.word.en or f.value == f.full else f"/{f.full}"], "")
        for f in sheet.figures
    )
    state = joined([figures, joined(tag.label for tag in sheet.conditions)], " · ")
    return " · ".join(filter(None, [f"**{escape(sheet.name)}**", escape(state.say(language))]))


def _entry(entry: Entry, language: Language) -> str:
    sentence, note = escape(entry.sentence.say(language)), escape(entry.note)
    parts = ["**(secret)**" if entry.secret else "", sentence, f"*{note}*" if note and sentence else note]
    return " ".join(filter(None, parts))
