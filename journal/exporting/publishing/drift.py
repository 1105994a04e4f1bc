"""How each gauge has drifted. A point of the chart leads to its entry in the story."""

from markupsafe import Markup

from domain.text import Text
from journal.exporting.publishing import frame
from journal.exporting.publishing.viewer import FileViewer
from journal.review.arc import Arcs
from journal.review.charts.drift import drift_chart
from journal.views import drift_tables
from journal.views.controls import who
from journal.views.markup import message, tag

_CHARTED_SHIFTS = 150
"""With more, a point stands for a whole game session."""


def view(viewer: FileViewer) -> Markup:
    moved = [_gauge(viewer, drift) for drift in viewer.arcs if drift.shifts]
    still = message(viewer.tr("No gauge has moved yet.", "Aucune jauge n’a encore bougé."))
    return frame.view("drift", "drift", moved or (tag("h1", viewer.say(frame.TABS["drift"])), still))


def _gauge(viewer: FileViewer, drift: Arcs) -> Markup:
    chart = drift_chart(
        drift,
        drift.sessions,
        viewer.language,
        lambda arc, step: {"href": viewer.url("story", entry=step.action)},
        by_session=len(drift.shifts) > _CHARTED_SHIFTS,
    )
    return tag(
        "div.review",
        tag("h1", viewer.say(Text("{gauge} drift", "Dérive : {gauge}")(gauge=drift.gauge.name))),
        tag("p.bar", [who(arc.name, arc.colour_rank) for arc in drift.courses]),
        chart,
        tag(
            "div.drift-tables",
            drift_tables.net_table(viewer, drift.courses, drift.sessions),
            tag(
                "section",
                tag("h2", viewer.tr("By cause, over the whole campaign", "Par cause, sur toute la campagne")),
                tag("div.cards", [drift_tables.account(viewer, drift, arc) for arc in drift.courses]),
            ),
        ),
    )
