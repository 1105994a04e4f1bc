"""The part of a seat where a player gives their PC a portrait and a description, or makes their next one."""

from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web import pictures
from dashboard.web.messages import Answer, Write
from dashboard.widgets import newcomers, seat_handlers
from dashboard.widgets.handlers import answer_for
from domain.model.state import AnyCharacter
from domain.notation.tokens import quote
from domain.text import Text
from journal.commands.record import record
from journal.formats.pictures import MOST_BYTES, TOO_HEAVY
from journal.queries.seat import own_pcs
from journal.system.clock_and_dice import request_for
from journal.views import attrs
from journal.views.markup import tag
from projections import descriptions

_DESCRIBE = "describe own pc"
_TITLE = Text("{name}: portrait and description", "{name} : portrait et description")
_WHO_READS = Text("Everyone at the table sees both.", "Toute la table voit l’un et l’autre.")
_NOT_SENT = Text(
    "The picture did not get through. Check your connection, then choose it again.",
    "L’image n’est pas passée. Vérifiez votre connexion, puis choisissez-la de nouveau.",
)


def panels(context: Context) -> list[Markup]:
    if context.overview.archived:
        return []
    if not (pcs := own_pcs(context.scope)):
        title = tag("summary", context.tr("Make a new character", "Créer un nouveau personnage"))
        return [tag("details", title, newcomers.sheet_form(context), **attrs.key("next pc"))]
    context.memory.pop(newcomers.SENT, None)
    written = descriptions.latest(context.scope, [pc.id for pc in pcs])
    return [_panel(context, pc, written[pc.id].description) for pc in pcs]


def _panel(context: Context, pc: AnyCharacter, description: str) -> Markup:
    upload = {
        "href": context.url(pictures.PORTRAIT, name=pc.name, lang=context.language),
        "label": context.tr("Choose a portrait…", "Choisir un portrait…"),
        "sending": context.tr("Sending…", "Envoi…"),
        "mostBytes": MOST_BYTES,
        "tooHeavy": context.say(TOO_HEAVY),
        "notSent": context.say(_NOT_SENT),
    }
    label = context.tr("Description", "Description")
    words = tag(
        "form.send",
        tag(
            "textarea",
            description,
            name="note",
            required=True,
            rows=3,
            placeholder=f"{label}…",
            aria_label=label,
            **attrs.LONG,
        ),
        tag("button", context.tr("Save", "Enregistrer")),
        **attrs.form(once=True),
        **attrs.does(_DESCRIBE, pc.name),
        **attrs.key(f"{context.campaign_id} description {pc.name}"),
    )
    return tag(
        "details.likeness",
        tag("summary", context.say(_TITLE(name=pc.name))),
        tag("div.upload", **attrs.island("upload", upload)),
        words,
        tag("p.help", context.say(_WHO_READS)),
        **attrs.key(f"likeness {pc.name}"),
    )


@seat_handlers.handles(_DESCRIBE)
def _describe(context: Context, player: str, write: Write) -> Answer:
    """It needs no leave from the GM's switch, which is about play."""
    line = f"describe {quote(write.value)} -- {''.join(write.values.get('note', ())).strip()}"
    return answer_for(
        context, record(context.journal.store, context.campaign_id, request_for(line, UUID(write.id), player))
    )
