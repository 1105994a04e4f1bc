"""The chronicle as Markdown."""

from collections.abc import Iterator
from typing import BinaryIO
from uuid import UUID

from domain.model.wording import Audience
from domain.text import Language, joined
from journal.exporting.chronicle import EMPTY, FATES, REVEALED, Chronicle, chronicle
from journal.queries.ending import Ending
from journal.review.markdown import Writer, bullets, document
from journal.review.markdown_text import escape, formatted
from journal.review.recap import THREADS
from journal.review.story import EPILOGUE, MOVES, THE_END
from journal.storage.store import Store
from journal.system.progress import Progress


def write(
    store: Store, campaign: str | UUID, out: BinaryIO, audience: Audience, language: Language, progress: Progress
) -> None:
    with store.reading(store.open(campaign).campaign_id, audience) as scope:
        told = chronicle(scope, progress)
    out.write(document(_blocks(told, Writer(language))).encode())


def _blocks(told: Chronicle, writer: Writer) -> Iterator[str]:
    say = writer.say
    yield f"# {escape(told.name)}"
    if told.caution:
        yield f"> **{say(told.caution)}**"
    yield f"*{say(told.subtitle)}*"
    if not (told.chapters or told.ending or told.fates):
        yield say(EMPTY)
    for chapter in told.chapters:
        yield from (*writer.title(chapter, 2), *writer.summary(chapter, 2))
        for scene in chapter.scenes:
            yield from writer.scene(scene, 3)
        yield from writer.ending(chapter, 3)
    if told.drifts:
        yield f"## {say(MOVES)}"
    for drift in told.drifts:
        yield f"### {escape(drift.gauge.name)}"
        yield bullets(
            f"**{escape(course.name)}** · {say(joined([course.text, *(s.text for s in drift.stretches(course))], ' '))}"
            for course in drift.courses
        )
    yield from writer.section(THREADS, map(writer.sheet, told.threads))
    yield from writer.section(
        FATES,
        (f"**{escape(f.sheet.name)}** · {say(f.text)}" if f.departure else writer.sheet(f.sheet) for f in told.fates),
    )
    if told.ending:
        yield from _ending(told.ending, writer)
    yield f"*{say(told.credit)}*"


def _ending(end: Ending, writer: Writer) -> Iterator[str]:
    yield from writer.section(REVEALED, map(writer.entry, end.revealed))
    if end.epilogues:
        yield f"## {writer.say(EPILOGUE)}"
    for epilogue in end.epilogues:
        yield from (f"### {escape(epilogue.sheet.name)}", formatted(epilogue.text, under=3))
    yield from (f"## {writer.say(THE_END)}", formatted(end.words, under=2))
