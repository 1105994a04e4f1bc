"""Where someone with the players' link makes their PC. Once the GM accepts it, their seat takes this page's place."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import handlers, newcomers
from dashboard.widgets.forms import Form
from domain.deciding import proposed_pc
from domain.text import Text
from journal.queries.newcomers import Proposal, own
from journal.views import attrs
from journal.views.markup import message, tag

_TITLE = Text("Make your character", "Créez votre personnage")
_HOW = Text(
    "Once the GM accepts this sheet, your own page opens here. If you already have a PC, ask the GM for your link.",
    "Dès que le MJ accepte cette fiche, votre page s’ouvre ici. Si vous avez déjà un PJ, demandez votre lien au MJ.",
)
_WAITING = Text(
    "{name} is waiting for the GM. Until they answer, you can change the sheet and send it again.",
    "{name} attend l’accord du MJ. D’ici là, vous pouvez modifier la fiche et la renvoyer.",
)
_DECLINED = Text(
    "The GM has declined this sheet. Ask what to change, then send it again.",
    "Le MJ a refusé cette fiche. Demandez-lui quoi changer, puis renvoyez-la.",
)
_ARCHIVED = Text("This campaign is archived, and takes no new PC.", "Cette campagne est archivée : plus de nouveau PJ.")
_SEND = Text("Send to the GM", "Envoyer au MJ")
_SENT = "sent"


class _SheetForm(Form):
    def sheet(self, key: str) -> Markup:
        """It keeps what is typed once it is sent, since the GM may want a change."""
        return tag(
            "form.verb",
            tag("div.fields", [self._field(param) for param in self.verb.params]),
            tag("div.send", tag("button.primary", self._say(_SEND))),
            **attrs.form(once=True),
            **attrs.does(newcomers.PROPOSE),
            **attrs.key(key),
            autocomplete="off",
            aria_label=self._say(_TITLE),
        )


def draw(context: Context) -> Markup:
    if context.overview.archived:
        return message(context.say(_ARCHIVED))
    sent = own(context.scope, context.ticket) if context.ticket else None
    form = _SheetForm(proposed_pc.verb_of(context.reader.game), (), context.language, sent.values if sent else {})
    return tag(
        "fieldset.own-page.newcomer",
        tag("header", tag("h2", context.say(_TITLE)), tag("p.help", context.say(_HOW))),
        tag("div.panel", form.sheet(f"{context.campaign_id} newcomer")),
        tag("div.standing", _standing(context, sent), role="status"),
        handlers.feedback(),
        disabled=context.ticket is None,
    )


def _standing(context: Context, sent: Proposal | None) -> Markup | None:
    if sent:
        context.memory[_SENT] = "yes"
        return tag("p.message.done.sought", context.say(_WAITING(name=sent.name)), **attrs.key(sent.id))
    return tag("p.message.warning", context.say(_DECLINED)) if _SENT in context.memory else None
