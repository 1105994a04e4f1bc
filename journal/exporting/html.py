"""The chronicle as one HTML file, which runs no script and asks nothing of the network."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO
from uuid import UUID

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from domain.model.mentions import as_read
from domain.model.wording import Audience
from domain.text import Language, Text
from journal.exporting.chronicle import EMPTY, FATES, Chronicle, chronicle
from journal.formats import prose
from journal.formats.direction import without_overrides
from journal.formats.palette import colour
from journal.queries.fight_replay import replay
from journal.review import fight_wording, recap
from journal.review.arc import Arc, Arcs, ArcStep
from journal.review.character_shapes import mark
from journal.review.charts.drift import drift_chart
from journal.review.charts.erosion import erosion_chart
from journal.review.fight import summarise
from journal.storage.store import Store
from journal.system.progress import Progress
from projections.names import Glossary

CHARTED_FIGHTS, CHARTED_ACTIONS = 20, 3000
"""Only the latest fights are replayed and drawn, within so many actions in all: it bounds the time and the memory."""
_CHARTED_SHIFTS = 150


def write(
    store: Store, campaign: str | UUID, out: BinaryIO, audience: Audience, language: Language, progress: Progress
) -> None:
    with store.reading(store.open(campaign).campaign_id, audience) as scope:
        told = chronicle(scope)
        summaries, fights = {}, list(_charted(told))
        for done, number in enumerate(fights, 1):
            summaries[number] = summarise(scope.game, replay(scope, number))
            progress(done, len(fights))
    erosions = {number: erosion_chart(summary, language) for number, summary in summaries.items()}
    charts = [(drift, _drift_charts(drift, at, language)) for at, drift in enumerate(told.drifts)]
    template = _environment(language).get_template("chronicle.html")
    page = template.render(told=told, summaries=summaries, erosion_charts=erosions, drift_charts=charts)
    out.write(without_overrides(page).encode())


def _charted(told: Chronicle) -> Iterator[int]:
    """The numbers of the fights to chart. One too long to fit, such as one never ended, is left out."""
    passages = (passage for chapter in told.chapters for scene in chapter.scenes for passage in scene.passages)
    lengths = Counter(passage.fight.number for passage in passages if passage.fight for _ in passage.entries)
    room = CHARTED_ACTIONS
    for fight in reversed([fight for fight in told.fights if fight.fighters][-CHARTED_FIGHTS:]):
        if lengths[fight.number] <= room:
            room -= lengths[fight.number]
            yield fight.number


def _drift_charts(drift: Arcs, gauge: int, language: Language) -> list[tuple[Sequence[Arc], Markup]]:
    """The party on one chart; or, where their lines would tangle, each PC in play on their own."""

    def link(arc: Arc, step: ArcStep) -> dict[str, str]:
        return {"href": f"#arc-{gauge}-{arc.who}-{step.number}"}

    if len(drift.shifts) <= _CHARTED_SHIFTS:
        return [(drift.courses, drift_chart(drift, drift.sessions, language, link))]
    return [
        ([arc], drift_chart(drift, drift.sessions, language, link, arcs=[arc], by_session=True, height=240))
        for arc in drift.courses
        if arc.in_play and arc.shifts
    ]


def _environment(language: Language) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: as_read(value.say(language)) if isinstance(value, Text) else value,
    )
    environment.globals.update(
        language=language,
        Text=Text,
        colour=colour,
        mark=mark,
        wording=fight_wording,
        recap=recap,
        EMPTY=EMPTY,
        FATES=FATES,
    )
    environment.filters.update(
        as_read=as_read, markdown=lambda text: prose.markdown(text, Glossary({}, {}), lambda name: None)
    )
    return environment
