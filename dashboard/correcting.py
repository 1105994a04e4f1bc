"""Undoing or amending one log entry, with its consequences shown first."""

from markupsafe import Markup

from dashboard import live, writing
from dashboard.forms import Form
from dashboard.markup import join, message, tag
from dashboard.visit import Visit
from domain.refusal import Refusal
from journal.desk import Consequences, Desk
from projections.log import Entry

_LISTED = 20


def panel(visit: Visit, entry: Entry) -> Markup:
    desk = Desk(visit.journal, visit.campaign_id, visit.language)
    close = tag("button.quiet", visit.tr("Close", "Fermer"), data_ask=live.ask(correct=None))
    reveal = visit.tr("Reveal it to the players", "La révéler aux joueurs")
    return tag(
        "section.panel.correcting",
        tag("div", tag("h4", visit.tr("Undo it", "L’annuler")), _undo(visit, desk, entry)),
        _amend(visit, desk, entry),
        tag(
            "div.wide",
            tag("button", reveal, data_line=f"reveal {entry.number}")
            if entry.secret and entry.verb != "undo"
            else None,
            close,
        ),
        data_key=f"correcting {entry.number}",
    )


def _undo(visit: Visit, desk: Desk, entry: Entry) -> Markup:
    try:
        found = desk.consequences(f"undo {entry.number}")
    except Refusal as refusal:
        return message(visit.say(refusal.message), "refusal")
    line = f"undo {entry.number}" + " keep" * bool(found.differences)
    label = (
        visit.tr("Undo, and keep those as played", "Annuler, et les garder telles quelles")
        if found.differences
        else visit.tr("Undo", "Annuler")
    )
    return join(_consequences(visit, found), None if found.impossible else tag("button.primary", label, data_line=line))


def _amend(visit: Visit, desk: Desk, entry: Entry) -> Markup | None:
    if (draft := desk.draft(entry.number)) is None:
        return None
    filled, prefix = writing.current(visit).draft, f"amend {entry.number}"
    aside = tag("p.help", visit.tr("Change what was wrong.", "Modifiez ce qui était faux."))
    if filled.get("amends") == [str(entry.number)]:
        try:
            found = desk.consequences(writing.line_of_form(visit, {**filled, "prefix": [prefix]}))
            aside, prefix = _consequences(visit, found), prefix + " keep" * bool(found.differences)
        except Refusal as refusal:
            aside = message(visit.say(refusal.message), "warning")
    form = Form(draft.verb, draft.cast, visit.language, draft.values, draft.note).draw(
        f"{visit.campaign_id} amend {entry.number}",
        visit.tr("Amend", "Corriger"),
        aside,
        hidden={"amends": entry.number, "prefix": prefix},
        watch_all=True,
    )
    return tag("div", tag("h4", visit.tr("Amend it", "La corriger")), form)


def _consequences(visit: Visit, found: Consequences) -> Markup:
    changes = [visit.say(change) for change in found.changes[:_LISTED]] or [
        visit.tr("No sheet changes.", "Aucune fiche ne change.")
    ]
    listed = [d for d in found.differences if d.impossible or not found.impossible]
    if found.impossible:
        cause = visit.tr(
            "These later actions would be impossible. Correct them first:",
            "Ces actions ultérieures seraient impossibles. Corrigez-les d’abord :",
        )
    else:
        cause = visit.tr(
            "These later actions would have gone otherwise, and will stand as played:",
            "Ces actions ultérieures auraient tourné autrement, et resteront telles que jouées :",
        )
    later = tag(
        "ul",
        [tag("li", visit.say(d.told())) for d in listed[:_LISTED]],
        tag("li", "…") if len(listed) > _LISTED else None,
    )
    return join(
        None if found.impossible else tag("ul.changes", [tag("li", change) for change in changes]),
        tag("div.message", cause, later, class_="refusal" if found.impossible else "warning") if listed else None,
    )
