"""The first pages: the title, the cast with the arc of each one's gauge, and the table of contents."""

from collections.abc import Sequence

from markupsafe import Markup

from domain.model.sheet_view import PLAYER
from domain.text import Text, counted, joined
from journal.exporting.chronicle import EMPTY
from journal.exporting.publishing import frame
from journal.exporting.publishing.viewer import FileViewer
from journal.formats.numbers_and_dates import day
from journal.queries.dossiers import Dossier
from journal.review.arc import Arc, Arcs
from journal.views import portraits, story
from journal.views.emblem import emblem
from journal.views.markup import message, tag, tint
from journal.views.replay.words import WORDS
from journal.views.subjects import standings, thumbnail

_OWN_COPY = Text(
    "This copy belongs to {name}. It holds whispers and private notes that the others have not read.",
    "Cet exemplaire est celui de {name}. Il contient des apartés et des notes privées que les autres n’ont pas lus.",
)
_NO_SCRIPT = Text(
    "For search and replays, open this file in a browser.",
    "Pour chercher et rejouer l’histoire, ouvrez ce fichier dans un navigateur.",
)
_WIDTH, _HEIGHT, _MARGIN = 160, 48, 4
"""Of an arc."""


def view(viewer: FileViewer) -> Markup:
    say, player = viewer.say, viewer.scope.player
    cover = tag(
        "div.cover",
        emblem(viewer.scope.game),
        tag("p.kicker", say(frame.TITLE)),
        tag("h1", viewer.title),
        [tag("p.imprint", say(line)) for line in _imprint(viewer) if line.en],
        tag("ul.cast", [_member(viewer, one) for one in viewer.dossiers.values() if _was_a_pc(viewer, one)]),
        tag("p.own-copy", say(_OWN_COPY(name=player))) if player else None,
        _shortcuts(viewer) if viewer.chapters else None,
    )
    appendices = {
        "drift": joined(drift.gauge.name for drift in viewer.arcs if drift.shifts),
        "dossiers": frame.TABS["dossiers"],
    }
    contents = tag(
        "div.contents",
        tag("h2", say(story.CONTENTS)),
        story.contents(viewer, viewer.chapters) if viewer.chapters else message(say(EMPTY)),
        tag("p.appendices", [tag("a", say(name), href=f"#{anchor}") for anchor, name in appendices.items() if name.en]),
        tag("p.help.without-script", say(_NO_SCRIPT)),
    )
    return frame.view("contents", "contents", cover, contents)


def _imprint(viewer: FileViewer) -> list[Text]:
    """The game, how long it was played, and when."""
    played = [chapter for chapter in viewer.chapters if chapter.number]
    length = counted(len(played), Text("{n} game session", "{n} séance"), Text("{n} game sessions", "{n} séances"))
    dates = [chapter.date for chapter in played if chapter.date]
    when = joined(map(day, dict.fromkeys([min(dates), max(dates)] if dates else [])), " – ")
    return [joined([viewer.scope.game.title, length if played else ""], " · "), when]


def _shortcuts(viewer: FileViewer) -> Markup:
    """Between evenings, players want the latest chapter. Once it is all over, they start at the beginning."""
    played = [chapter.number for chapter in viewer.chapters if chapter.number] or [0]
    if viewer.scope.present().stage.ended:
        label, session, previously = viewer.tr("Read the story", "Lire l’histoire"), played[0], None
    else:
        label, session = viewer.tr("Read the latest chapter", "Lire le dernier chapitre"), played[-1]
        previously = tag("a.button.with-script", viewer.say(WORDS["previously"]), href="#replay?previously=1")
    read = tag("a.button.primary", label, href=viewer.url("story", session=session))
    return tag("p.shortcuts", read, previously if session else None)


def _arcs_of(viewer: FileViewer, pc: Dossier) -> list[tuple[Arcs, Arc]]:
    key = pc.name, pc.sheet.colour_rank
    return [(drift, arc) for drift in viewer.arcs for arc in drift.courses if (arc.name, arc.colour_rank) == key]


def _was_a_pc(viewer: FileViewer, subject: Dossier) -> bool:
    """A PC who has come back as an NPC keeps their place on the cover."""
    return subject.kind == "pc" or (subject.kind == "npc" and bool(_arcs_of(viewer, subject)))


def _member(viewer: FileViewer, pc: Dossier) -> Markup:
    player = next((viewer.say(detail.text) for detail in pc.sheet.details if detail.label == PLAYER), None)
    link = tag(
        "a",
        portraits.portrait(pc.sheet, thumbnail(viewer, pc)),
        tag("b", pc.name),
        href=viewer.url("dossiers", name=pc.name, nth=pc.nth),
    )
    about = tag("small", player, " ", standings(viewer, pc.sheet))
    arcs = [_arc(viewer, drift, arc) for drift, arc in _arcs_of(viewer, pc)]
    return tag("li", link, about, arcs, style=tint(pc.sheet.colour_rank))


def _arc(viewer: FileViewer, drift: Arcs, arc: Arc) -> Markup:
    """Every value that the gauge took, as a line between its two ends."""
    gauge, (low, high) = drift.gauge, drift.span
    values: Sequence[int] = [step.value for step in arc.steps] * (2 if len(arc.steps) == 1 else 1)
    across, up = (_WIDTH - 2 * _MARGIN) / (len(values) - 1), (_HEIGHT - 2 * _MARGIN) / (high - low)
    points = [
        (round(_MARGIN + at * across, 1), round(_MARGIN + (high - value) * up, 1)) for at, value in enumerate(values)
    ]
    drawn = [
        tag("path.end", d=f"M0 {_MARGIN}H{_WIDTH}M0 {_HEIGHT - _MARGIN}H{_WIDTH}"),
        tag("polyline", points=" ".join(f"{x},{y}" for x, y in points)),
        tag("circle", cx=points[-1][0], cy=points[-1][1], r=3),
    ]
    end = tag("i", viewer.say(drift.ends[arc.value])) if arc.value in drift.ends else None
    chart = tag("svg.small-arc", drawn, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", aria_hidden="true")
    return tag("figure", chart, tag("figcaption", f"{gauge.name} {arc.start} → {arc.value}", end))
