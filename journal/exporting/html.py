"""The chronicle as one HTML file, which runs no script and asks nothing of the network."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar
from uuid import UUID

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from domain.model.mentions import as_read
from domain.model.wording import Audience
from domain.text import Language, Text, joined
from journal import views
from journal.exporting.chronicle import EMPTY, FATES, REVEALED, Chronicle, chronicle
from journal.formats.direction import without_overrides
from journal.queries.fight_replay import FightStep, replay
from journal.review import fight_wording as wording
from journal.review.arc import Arc, Arcs, ArcStep
from journal.review.charts.drift import drift_chart
from journal.review.charts.erosion import erosion_chart
from journal.review.fight import summarise
from journal.review.recap import THREADS
from journal.review.story import EPILOGUE, MOVES, THE_END, FightCard
from journal.storage.store import Store
from journal.system.progress import Progress
from journal.views import story as book
from journal.views.controls import who
from journal.views.entries import entry
from journal.views.linked_text import NO_LINKS
from journal.views.markup import tag
from projections.fights import Fight
from projections.scope import Scope

T = TypeVar("T")

_CHARTED_FIGHTS, CHARTED_ACTIONS = 20, 3000
"""Only the latest fights are replayed and drawn, within so many actions in all: it bounds the time and the memory."""
_CHARTED_SHIFTS = 150
_TEMPLATES = Path(__file__).parent / "templates"


class PlainViewer:
    """Whoever reads the file. It has no tool, no picture and no page but its chapters."""

    is_gm = False

    def __init__(self, scope: Scope, language: Language) -> None:
        self.scope, self.language = scope, language

    def say(self, text: Text) -> str:
        return text.say(self.language)

    def tr(self, en: str, fr: str) -> str:
        return self.say(Text(en, fr))

    def url(self, page: str, **asked: object) -> str:
        return f"#session-{asked['session']}" if page == "story" and "session" in asked else ""

    def cached(self, what: object, make: Callable[[], T]) -> T:
        return make()


def write(
    store: Store, campaign: str | UUID, out: BinaryIO, audience: Audience, language: Language, progress: Progress
) -> None:
    with store.reading(store.open(campaign).campaign_id, audience) as scope:
        viewer, told = PlainViewer(scope, language), chronicle(scope, progress)
        charted = set(_charted(told))
        extras = book.Extras(
            level=2,
            bookkeeping=False,
            in_fight=lambda fight: _fight_summary(viewer, fight) if fight in charted else None,
        )
        page = _environment(viewer).get_template("chronicle.html")
        pieces = page.generate(
            told=told,
            contents=book.contents(viewer, [chapter.heading for chapter in told.chapters]),
            chapter=partial(book.chapter, viewer, extras=extras),
            drift_charts=[(drift, _drift_charts(drift, at, language)) for at, drift in enumerate(told.drifts)],
        )
        out.writelines(without_overrides(piece).encode() for piece in pieces)


def _charted(told: Chronicle) -> Iterator[Fight]:
    """The fights to chart, each as the last chapter that holds it leaves it. One too long to fit is left out."""
    cards = [beat for chapter in told.chapters for beat in chapter.beats if isinstance(beat, FightCard)]
    lengths = Counter(card.fight.number for card in cards for _ in card.entries)
    fights, room = {card.fight.number: card.fight for card in cards if card.fight.fighters}, CHARTED_ACTIONS
    for fight in reversed([*fights.values()][-_CHARTED_FIGHTS:]):
        if lengths[fight.number] <= room:
            room -= lengths[fight.number]
            yield fight


def _fight_summary(viewer: PlainViewer, fight: Fight) -> Markup:
    say, summary = viewer.say, summarise(viewer.scope.game, replay(viewer.scope, fight.number))

    def moment(heading: Text, step: FightStep | None, why: Text) -> list[Markup]:
        what = say(joined([wording.place(step), step.sentence], ". ")) if step else ""
        return [tag("dt", say(heading)), tag("dd", what, " ", tag("small", say(why)))]

    tolls = [
        joined([wording.dealer(one), " → ", one.on.name, " · ", wording.toll(one)], "") for one in summary.erosions
    ]
    facts = [
        tag("dt", say(wording.WHO_ERODED)),
        [tag("dd", say(toll)) for toll in tolls or [wording.NO_BLOW]],
        tag("dd", tag("small", say(wording.KNOWN_BLOWS))) if summary.partial else None,
        moment(wording.LONG_SHOT, summary.long_shot.step if summary.long_shot else None, wording.long_shot(summary)),
        moment(wording.TURNING_POINT, summary.turning_point, wording.turning_point(summary)),
    ]
    return tag("div.fight-summary", tag("figure", erosion_chart(summary, viewer.language)), tag("dl", facts))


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


def _environment(viewer: PlainViewer) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: as_read(viewer.say(value)) if isinstance(value, Text) else value,
    )
    stylesheets = (*sorted(views.STYLESHEETS), _TEMPLATES / "chronicle.css")
    environment.globals.update(
        language=viewer.language,
        styles=Markup("".join(path.read_text(encoding="utf-8") for path in stylesheets)),
        Text=Text,
        who=lambda one: who(one.name, one.colour_rank),
        entry=partial(entry, viewer, in_story=True, whole=True),
        EMPTY=EMPTY,
        MOVES=MOVES,
        THREADS=THREADS,
        FATES=FATES,
        REVEALED=REVEALED,
        EPILOGUE=EPILOGUE,
        THE_END=THE_END,
    )
    environment.filters.update(as_read=as_read, markdown=NO_LINKS.markdown)
    return environment
