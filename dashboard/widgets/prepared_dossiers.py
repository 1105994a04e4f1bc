"""For the GM: the dossiers of those whom prepared items have yet to bring in."""

from collections.abc import Mapping
from itertools import groupby
from uuid import UUID
from zlib import crc32

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers
from dashboard.widgets.dossier_edits import CLOSED, FOR_GM, FOR_PLAYERS, PICTURE, frame
from dashboard.widgets.forms import Form
from domain.model.action import Value
from domain.model.mentions import lot_of
from domain.model.names import compact
from domain.model.state import Kind
from domain.text import Text, quoted
from journal.commands import prepared_dossiers
from journal.queries import prepared_subjects
from journal.queries.dossiers import Lot, Subject
from journal.queries.prepared_subjects import Part, PreparedSubject
from journal.views import attrs, dossier
from journal.views.cards import card
from journal.views.linked_text import links_in
from journal.views.markup import join, tag, tint
from journal.views.subjects import tiles

_TEXTS: Mapping[Part, Text] = {
    "description": Text("Description", "Description"),
    "secret": Text("For the GM alone", "Réservé au MJ"),
}
_PREPARED_IN = Text("Prepared in {title}", "En préparation dans {title}")
_WAITS = Text(
    "Players learn nothing of this dossier before that item is played.",
    "Les joueurs ne savent rien de ce dossier tant que cette préparation n’est pas jouée.",
)


def listed(context: Context, search: str, kind: Kind | None) -> list[Markup]:
    """A section for each item. A lot has one tile, unless `search` has its whole name."""
    every = prepared_subjects.every(context.scope) if context.is_gm else []
    found = [one for one in every if compact(search) in compact(one.name) and kind in (None, one.kind)]
    sections = []
    for item, of_item in groupby(found, lambda one: one.item):
        shown: list[Subject | Lot] = []
        for _, of_line in groupby(of_item, lambda one: one.made_at):
            members = list(of_line)
            lot = lot_of(members[0].name)
            stacked = len(members) > 1 and not compact(search).startswith(compact(lot))
            shown += [Lot(lot, len(members), 0, members[0])] if stacked else members
        title = tag("h2", context.say(_PREPARED_IN(title=quoted(item.title))))
        sections.append(tag("section", title, tiles(context, shown), **attrs.key(item.id)))
    return sections


def page(context: Context, item: UUID, name: str) -> Markup:
    one, asked = prepared_subjects.find(context.scope, item, name), context.query.get("edit")
    picture = tag("button", context.tr("Picture…", "Image…"), **attrs.sets_query(edit=PICTURE))
    where = tag("a", context.say(_PREPARED_IN(title=quoted(one.item.title))), href=context.url("prep", item=item))
    top = join(
        dossier.heading(context, one, picture), tag("p.help", where, ". ", context.say(_WAITS)), handlers.feedback()
    )
    if asked == PICTURE:
        return join(top, frame(context, context.tr("Picture", "Image"), PICTURE, None))
    sheet = card(one.sheet, context.language) if one.sheet.figures or one.sheet.details else None
    return join(
        top,
        tag(
            "div.dossier",
            tag("div.writings", [(_form if part == asked else _text)(context, one, part) for part in _TEXTS]),
            tag("aside", sheet, style=tint(one.sheet.colour_rank)),
        ),
        dossier.large_picture(context, one) if "large" in context.query else None,
    )


def _text(context: Context, one: PreparedSubject, part: Part) -> Markup:
    text, title, label = one.parts.get(part, ""), context.say(_TEXTS[part]), context.tr("Edit", "Modifier")
    edit = tag("button.quiet", label, aria_label=f"{label} · {title}", **attrs.sets_query(edit=part))
    return tag(
        "section.for-gm" if part == "secret" else "section.description",
        tag("h2", title, edit),
        links_in(context, (), [text]).markdown(text) if text else None,
    )


def _form(context: Context, one: PreparedSubject, part: Part) -> Markup:
    values: dict[str, Value] = {"who": one.name, **({"secret": True} if part == "secret" else {})}
    text = one.parts.get(part, "")
    form = Form(context.reader.game.verb["describe"], [], context.language, values, text)
    # The key names the draft, which must not take the place of a text that was saved later.
    key = f"{context.campaign_id} {one.item.id} {one.name} {part} {crc32(text.encode())}"
    does = attrs.does("prep dossier", f"{one.item.id} {one.name}")
    aside = tag("p.help", context.say(FOR_GM if part == "secret" else FOR_PLAYERS(name=one.name)))
    drawn = form.draw(key, context.tr("Save", "Enregistrer"), aside, does=does)
    return frame(context, context.say(_TEXTS[part]), part, drawn)


@handlers.handles("prep dossier")
def _write(context: Context, write: Write) -> Answer:
    (item, name), line = write.value.split(" ", 1), handlers.line_of_form(context, write.values)
    part: Part = "secret" if any(write.values.get("secret", ())) else "description"
    prepared_dossiers.write(context.journal.store, context.campaign_id, UUID(item), name, part, line)
    return Answer(True, Markup(), dict(CLOSED))
