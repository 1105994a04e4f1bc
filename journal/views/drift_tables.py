"""What stands around the drift chart: a PC's steps, net drift by game session, and each PC's account."""

from collections.abc import Sequence

from markupsafe import Markup

from domain.text import Text, signed
from journal.queries.ties import of_arc
from journal.review.arc import Arc, Arcs, ArcStep
from journal.review.drift import Course, Drift
from journal.views import attrs, ties
from journal.views.controls import who
from journal.views.linked_text import Links, links_in
from journal.views.markup import join, tag, tint
from journal.views.viewer import Viewer

_STRETCHES = 6


def arc_steps(context: Viewer, drift: Arcs, arc: Arc, sought: int | None) -> Markup:
    """Every step of one PC, by game session, under their ties."""
    tied = of_arc(context.scope, arc.who)
    links = links_in(context, (), [*(step.note for step in arc.steps), *(tie.words for tie in tied)])
    return join(
        tag("h2", who(arc.name, arc.colour_rank), " ", tag("span.journey", f"{arc.start} → {arc.value}")),
        ties.listed(context, tied, links),
        [
            tag(
                "section",
                tag("h3", context.say(drift.heading(session))),
                tag("ol", [_step(context, drift, arc, step, links, sought=step.number == sought) for step in steps]),
                **attrs.key(session),
            )
            for session, steps in arc.chapters()
        ],
    )


def latest_shifts(context: Viewer, drift: Arcs, shifts: Sequence[tuple[Arc, ArcStep]]) -> Markup:
    links = links_in(context, (), (step.note for _, step in shifts))
    hint = context.tr(
        "Choose a PC, or a point of the chart, for their whole arc.",
        "Choisissez un PJ, ou un point du graphique, pour voir tout son parcours.",
    )
    return join(
        tag("h2", context.tr("Latest shifts", "Dernières variations")),
        tag("p.help", hint),
        tag("ol", [_step(context, drift, arc, step, links, named=True) for arc, step in shifts]),
    )


def _step(
    context: Viewer, drift: Arcs, arc: Arc, step: ArcStep, links: Links, *, sought: bool = False, named: bool = False
) -> Markup:
    label = context.say(Text("Read action {n} in the story", "Lire l’action {n} dans l’histoire")(n=step.action))
    end = drift.end_reached(step)
    return tag(
        "li.arc-step",
        tag("a.quiet", context.tr("Read", "Lire"), href=context.url("story", entry=step.action), aria_label=label),
        tag("b.arc-end", context.say(end)) if end else None,
        tag("p", [who(arc.name, arc.colour_rank), " "] if named else None, context.say(step.text)),
        tag("p.told", tag("span.note", links.of_session(step.session, step.note).words(step.note)))
        if step.note
        else None,
        class_=f"{step.kind} sought" if sought else step.kind,
        style=tint(arc.colour_rank),
        **attrs.key(f"{arc.who}-{step.number}"),
    )


def net_table(context: Viewer, courses: Sequence[Course], sessions: Sequence[int]) -> Markup:
    def cell(course: Course, session: int) -> Markup:
        if not (own := course.by_session.get(session)):
            return tag("td", "·")
        net = course.net(session)
        trend = "up" if net > 0 else "down" if net < 0 else None
        return tag("td", tag("b", signed(net) if net else "0"), " ", tag("small", f"→ {own[-1].after}"), class_=trend)

    rows = [
        tag(
            "tr",
            tag("th", tag("a", session, href=context.url("story", session=session)) if session else "—", scope="row"),
            [cell(course, session) for course in courses],
        )
        for session in reversed(sessions)
    ]
    head = tag(
        "tr", tag("th", context.tr("Session", "Séance")), [tag("th", who(c.name, c.colour_rank)) for c in courses]
    )
    return tag(
        "section",
        tag("h2", context.tr("Net drift by game session", "Dérive nette par séance")),
        tag("div.scrolls", tag("table.net", tag("thead", head), tag("tbody", rows)), tabindex=0),
    )


def account(context: Viewer, drift: Drift, course: Course) -> Markup:
    heads = (
        "Cause",
        context.tr("Times", "Fois"),
        "Gains",
        context.tr("Losses", "Pertes"),
        context.tr("Absorbed", "Absorbés"),
    )
    rows = [
        tag(
            "tr",
            tag("th", context.say(found.label), scope="row"),
            [
                tag("td", n or "·")
                for n in (
                    found.times,
                    found.gained and signed(found.gained),
                    found.lost and signed(-found.lost),
                    found.absorbed,
                )
            ],
        )
        for found in course.causes()
    ]
    stretches = [tag("li", context.say(stretch.text)) for stretch in drift.stretches(course)]
    earlier = stretches[:-_STRETCHES]
    return tag(
        "article.card",
        tag(
            "header",
            tag("h3", who(course.name, course.colour_rank)),
            tag("b.journey", f"{course.start} → {course.value}"),
        ),
        None if course.in_play else tag("span.tag", context.tr("No longer in play", "N’est plus en jeu")),
        tag("table", tag("thead", tag("tr", [tag("th", head) for head in heads])), tag("tbody", rows))
        if rows
        else tag("p.help", context.tr("No shift yet.", "Aucune variation pour l’instant.")),
        tag("details", tag("summary", context.tr("Earlier", "Auparavant")), tag("ul", earlier)) if earlier else None,
        tag("ul", stretches[-_STRETCHES:]) if stretches else None,
        style=tint(course.colour_rank),
    )
