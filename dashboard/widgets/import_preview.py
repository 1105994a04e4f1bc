"""What an import would do or did: its outcome, its warnings, and its entries under their game sessions."""

from itertools import groupby

from markupsafe import Markup

from dashboard.context import Context
from domain.model.wording import Audience
from domain.refusal import Refusal
from domain.text import Text
from journal.commands.report import PREVIEWED
from journal.importing import Report
from journal.views.entries import session_heading
from journal.views.linked_text import NO_LINKS, folded
from journal.views.markup import join, message, tag
from journal.views.rolls import told
from projections.log.entry import Entry

_FIRST_ONLY = Text("Only the first {n} are shown.", "Seules les {n} premières sont affichées.")
_NOTHING_NEW = Text("Nothing is added to the players’ log.", "Rien ne s’ajoute au journal des joueurs.")


def refused(context: Context, refusal: Refusal) -> Markup:
    first, *faults = context.say(refusal.on_screen).split("\n")
    listed = tag("ul", [tag("li", fault) for fault in faults]) if faults else None
    return tag("div.message.refusal", first, listed, role="alert")


def outcome(context: Context, report: Report) -> Markup:
    warnings = [tag("li", context.say(warning.on_screen)) for warning in report.warnings]
    landing = report.landing if report.dry_run and report.landing not in report.warnings else None
    return join(
        message(context.say(report.summary), "hint" if report.dry_run else "done"),
        tag("div.message.warning", tag("ul", warnings)) if warnings else None,
        message(context.say(landing.on_screen), "warning") if landing else None,
    )


def log(context: Context, report: Report, audience: Audience) -> Markup:
    if not (entries := report.logs[audience]):
        return message(context.say(_NOTHING_NEW))
    sessions = [
        join(tag("h4", context.say(heading)), [_entry(context, entry) for entry in group])
        for heading, group in groupby(entries, session_heading)
    ]
    more = tag("p.help", context.say(_FIRST_ONLY(n=PREVIEWED))) if len(entries) == PREVIEWED < report.recorded else None
    return tag(
        "div.import-preview", sessions, more, tabindex=0, role="region", aria_label=context.tr("Preview", "Aperçu")
    )


def _entry(context: Context, entry: Entry) -> Markup:
    verb = context.reader.game.verb.get(entry.verb)
    note = entry.note and folded(context, entry.note, NO_LINKS, markdown=bool(verb and verb.long_note), elsewhere=None)
    secret = tag("span.tag.secret", "Secret") if entry.secret and not entry.revealed else None
    words = tag("div.words", secret, told(entry.sentence, note, entry.rolls, context.language))
    return tag("div.entry", tag("span.number", entry.number), words, class_=entry.category)
