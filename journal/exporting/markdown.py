"""The chronicle as Markdown."""

from collections.abc import Iterator
from typing import BinaryIO
from uuid import UUID

from domain.model.wording import Audience
from domain.text import Language, Text, joined
from journal.exporting.chronicle import EMPTY, FATES, Chronicle, chronicle
from journal.review.markdown import bullets, scene_blocks, sheet_line, summary_blocks
from journal.review.markdown_text import escape
from journal.review.recap import MOVES, THREADS
from journal.storage.store import Store
from journal.system.progress import Progress


def write(
    store: Store, campaign: str | UUID, out: BinaryIO, audience: Audience, language: Language, progress: Progress
) -> None:
    with store.reading(store.open(campaign).campaign_id, audience) as scope:
        told = chronicle(scope)
    out.write(("\n\n".join(_blocks(told, language, progress)) + "\n").encode())


def _blocks(told: Chronicle, language: Language, progress: Progress) -> Iterator[str]:
    def say(text: Text) -> str:
        return escape(text.say(language))

    yield f"# {escape(told.name)}"
    if told.caution:
        yield f"> **{say(told.caution)}**"
    yield f"*{say(told.subtitle)}*"
    if not told.chapters:
        yield say(EMPTY)
    for done, chapter in enumerate(told.chapters, 1):
        yield f"## {say(chapter.title)}"
        if chapter.subtitle.en:
            yield f"*{say(chapter.subtitle)}*"
        yield from summary_blocks(chapter.summary, language, under=2)
        yield from scene_blocks(chapter.scenes, language, "###")
        progress(done, len(told.chapters))
    if told.drifts:
        yield f"## {say(MOVES)}"
    for drift in told.drifts:
        yield f"### {escape(drift.gauge.name)}"
        yield bullets(
            f"**{escape(course.name)}** · {say(joined([course.text, *(s.text for s in drift.stretches(course))], ' '))}"
            for course in drift.courses
        )
    if told.threads:
        yield f"## {say(THREADS)}"
        yield bullets(sheet_line(thread, language) for thread in told.threads)
    if told.fates:
        yield f"## {say(FATES)}"
        yield bullets(
            f"**{escape(fate.sheet.name)}** · {say(fate.text)}" if fate.departure else sheet_line(fate.sheet, language)
            for fate in told.fates
        )
    yield f"*{say(told.credit)}*"
