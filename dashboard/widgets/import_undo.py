"""The last imported file, and the question that comes before undoing it whole."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import correcting
from domain.text import Text, counted, quoted
from journal import importing
from journal.views import attrs
from journal.views.markup import tag

_UNDO_WHOLE = Text("Undo the whole import", "Rayer tout l’import")
_LAST = Text("Last import: {file}, {actions}.", "Dernier import : {file}, {actions}.")
_STARTS = Text("the one that starts with {words}", "celui qui commence par {words}")
_ASK = Text("Strike out {actions} of this import: {file}?", "Rayer {actions} de cet import : {file} ?")
_QUOTED = 80


def last_import(context: Context) -> Markup | None:
    if not (last := importing.last_file(context.journal.store, context.campaign_id)):
        return None
    words = context.say(last.first.text)
    file = quoted(last.name) if last.name else _STARTS(words=quoted(words[:_QUOTED] + "…" * (len(words) > _QUOTED)))
    actions = counted(last.actions, Text("{n} action", "{n} action"), Text("{n} actions", "{n} actions"))
    if context.number("correct") == last.first.number:
        question = tag("p", tag("b", context.say(_ASK(file=file, actions=actions))))
        return tag("div.last-import", question, correcting.import_panel(context, last.first.number, _UNDO_WHOLE))
    return tag(
        "div.last-import",
        tag("p.help", context.say(_LAST(file=file, actions=actions))),
        tag("button", f"{context.say(_UNDO_WHOLE)}…", **attrs.sets_query(correct=last.first.number)),
    )
