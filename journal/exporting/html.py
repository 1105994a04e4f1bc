"""The chronicle as one HTML file, which runs no script and asks nothing of the network."""

from pathlib import Path
from typing import BinaryIO
from uuid import UUID

import vl_convert
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from domain.text import Language, Text
from domain.wording import Audience
from journal.exporting.chronicle import EMPTY, Chronicle, chronicle
from journal.palette import colour
from journal.reader import Reader
from journal.review import fight_wording, recap
from journal.review.charts.drift import drift_chart
from journal.review.charts.erosion import erosion_chart
from journal.review.charts.spec import Spec
from journal.review.drift import Drift
from journal.review.fight import summarise
from journal.review.marks import mark
from journal.storage.store import Progress, Store

CHARTED_FIGHTS = 20
"""Only the latest fights are replayed and drawn, so that a long campaign exports in bounded time."""
_CHARTED_SHIFTS = 150
_WIDTH = 680


def write(
    store: Store, campaign: str | UUID, out: BinaryIO, audience: Audience, language: Language, progress: Progress
) -> None:
    with store.snapshot():
        reader = Reader(store, campaign, audience)
        told = chronicle(reader)
        fought = [fight.number for fight in told.fights if fight.fighters][-CHARTED_FIGHTS:]
        summaries = {number: summarise(reader.game, reader.replay(number)) for number in fought}
    specs = [
        *(erosion_chart(summary, language) for summary in summaries.values()),
        *(_drift_spec(told, drift, language) for drift in told.drifts),
    ]
    drawn = []
    for spec in specs:
        drawn.append(vl_convert.vegalite_to_svg({**spec, "width": _WIDTH}, allowed_base_urls=[]))
        progress(len(drawn), len(specs))
    page = (
        _environment(language)
        .get_template("chronicle.html")
        .render(
            told=told,
            summaries=summaries,
            erosion_charts=dict(zip(summaries, drawn, strict=False)),
            drift_charts=drawn[len(summaries) :],
        )
    )
    out.write(page.encode())


def _drift_spec(told: Chronicle, drift: Drift, language: Language) -> Spec:
    last = told.chapters[-1].number
    sessions = range(min(drift.shifts[0].session or 0, 1), last + 1)
    return drift_chart(drift, drift.courses, sessions, language, by_session=len(drift.shifts) > _CHARTED_SHIFTS)


def _environment(language: Language) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value.say(language) if isinstance(value, Text) else value,
    )
    environment.globals.update(
        language=language, Text=Text, colour=colour, mark=mark, wording=fight_wording, recap=recap, EMPTY=EMPTY
    )
    return environment
