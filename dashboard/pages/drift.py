"""How the party's gauges have drifted, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import briefing
from domain.text import Text
from journal.queries.sheets import standing_at
from journal.review.arc import Arc, Arcs, ArcStep, arcs
from journal.review.charts.drift import drift_chart
from journal.views import attrs, drift_tables
from journal.views.controls import picker, toggle, who
from journal.views.markup import join, message, tag

_SESSIONS_BY_ACTION, _SESSIONS_BY_SESSION = 8, 24
_MOST_SHIFTS, _LATEST_SHIFTS = 300, 4
_NO_PC = Text(
    "There is no PC yet. Once the GM has added the party, each one’s drift is drawn here.",
    "Il n’y a pas encore de PJ. Dès que le MJ aura créé le groupe, la dérive de chacun sera tracée ici.",
)
_NO_GAUGE = Text(
    "This campaign has no gauge. The GM can define one at the table, such as Stress, and its drift is then drawn here.",
    "Cette campagne n’a pas de jauge. Le MJ peut en définir une à la table, le Stress par exemple : sa dérive sera tracée ici.",
)
_STILL = Text(
    "Nothing has moved here. Each shift that the GM records adds a step, with its cause.",
    "Rien n’a encore bougé. Chaque variation enregistrée par le MJ apparaîtra ici, avec sa cause.",
)


@dataclass(frozen=True)
class _View:
    drift: Arcs
    chosen: Arc | None
    step: int | None
    sessions: Sequence[int]
    by_session: bool

    @property
    def party(self) -> Sequence[Arc]:
        """Whoever was in the party during these game sessions."""
        return [arc for arc in self.drift.courses if arc.appears_in(self.sessions)]

    @property
    def shifts(self) -> list[tuple[Arc, ArcStep]]:
        found = [(arc, s) for arc in self.drift.courses for s in arc.steps if s.shift and s.session in self.sessions]
        return sorted(found, key=lambda pair: pair[1].order)


def draw(context: Context) -> Markup:
    standing = context.cached("standing", lambda: standing_at(context.scope))
    every = context.cached("arcs", lambda: arcs(context.scope))
    if not any(drift.courses for drift in every):
        nothing = message(context.say(_NO_PC if every else _NO_GAUGE))
        return join(briefing.draw(context) if context.is_gm else None, nothing)
    gauge = min(context.number("gauge") or 0, len(every) - 1)
    view = _view(context, every[gauge])
    briefed = context.is_gm and gauge == 0
    # The game's warnings are about its own gauges, and the briefing has them already.
    of_game = standing.warnings if view.drift.gauge in context.scope.game.own_gauges and not briefed else []
    warnings = [*of_game, *view.drift.warnings(standing.session or 0)]
    names = [(at, drift.gauge.name) for at, drift in enumerate(every)]
    head = tag(
        "div.review",
        tag(
            "div.bar",
            tag("h1", context.say(Text("{gauge} drift", "Dérive : {gauge}")(gauge=view.drift.gauge.name))),
            picker("gauge", context.tr("Gauge", "Jauge"), names, gauge, "step") if len(every) > 1 else None,
            _scale(context, view),
        ),
        message(" ".join(map(context.say, warnings)), "warning") if warnings else None,
        _legend(context, view),
        tag("div.arc", _chart(context, view), _steps(context, view)),
    )
    courses = [view.chosen] if view.chosen else view.party
    accounts = [drift_tables.account(context, view.drift, course) for course in courses]
    tables = tag(
        "div.review.drift-tables",
        drift_tables.net_table(context, courses, view.sessions),
        tag(
            "section",
            tag("h2", context.tr("By cause, over the whole campaign", "Par cause, sur toute la campagne")),
            tag("div.cards", accounts),
        ),
    )
    return join(briefing.draw(context) if briefed else None, head, tables if view.drift.shifts else None)


def _view(context: Context, drift: Arcs) -> _View:
    earliest, latest = drift.sessions[0], drift.sessions[-1]
    by_session, pc = context.query.get("by") == "session", context.number("pc")
    last = min(context.number("to") or latest, latest)
    usual = last + 1 - (_SESSIONS_BY_SESSION if by_session else _SESSIONS_BY_ACTION)
    first = max(earliest, min(last, usual if (asked := context.number("from")) is None else asked))
    chosen = next((arc for arc in drift.courses if arc.who == pc), None)
    sessions = [number for number in drift.sessions if first <= number <= last] or [earliest]
    view = _View(drift, chosen, context.number("step"), sessions, by_session)
    return replace(view, by_session=True) if len(view.shifts) > _MOST_SHIFTS else view


def _scale(context: Context, view: _View) -> Markup:
    numbers = [(number, str(number)) for number in reversed(view.drift.sessions)]
    span = [
        context.tr("Sessions", "Séances"),
        picker("from", context.tr("From game session", "De la séance"), numbers, view.sessions[0]),
        context.tr("to", "à"),
        picker("to", context.tr("To game session", "À la séance"), numbers, view.sessions[-1]),
    ]
    narrowed = {"from": None} if len(view.shifts) > _MOST_SHIFTS else {}
    return tag(
        "div.bar",
        toggle(context.tr("By action", "Par action"), on=not view.by_session, by=None, **narrowed),
        toggle(context.tr("By game session", "Par séance"), on=view.by_session, by="session"),
        tag("span.bar", span) if len(numbers) > 1 else None,
    )


def _legend(context: Context, view: _View) -> Markup:
    def button(arc: Arc) -> Markup:
        on = arc is view.chosen
        return toggle(who(arc.name, arc.colour_rank), on=on, pc=None if on else arc.who, step=None)

    pcs = [button(arc) for arc in view.drift.courses if arc is view.chosen or arc.appears_in(view.sessions)]
    return tag("div.bar", toggle(context.tr("The party", "Le groupe"), on=not view.chosen, pc=None, step=None), pcs)


def _chart(context: Context, view: _View) -> Markup:
    def link(arc: Arc, step: ArcStep) -> Mapping[str, object]:
        asked = {"pc": arc.who, "step": step.number}
        return {"href": context.url("drift", **{**context.query, **asked}), **attrs.sets_query(**asked)}

    return drift_chart(
        view.drift,
        view.sessions,
        context.language,
        link,
        chosen=view.chosen,
        step=view.step,
        by_session=view.by_session,
        height=375,
    )


def _steps(context: Context, view: _View) -> Markup:
    if view.chosen:
        steps = drift_tables.arc_steps(context, view.drift, view.chosen, view.step)
    elif latest := view.shifts[-_LATEST_SHIFTS:]:
        steps = drift_tables.latest_shifts(context, view.drift, latest[::-1])
    else:
        steps = message(context.say(_STILL))
    return tag("aside.arc-steps", steps, **attrs.key(view.chosen and view.chosen.who))
