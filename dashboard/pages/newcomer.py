"""Where someone with the players' link makes their PC. Once the GM accepts it, their seat takes this page's place."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import handlers, newcomers
from domain.text import Text
from journal.commands.newcomers import ARCHIVED
from journal.views.markup import message, tag

_TITLE = Text("Make your character", "Créez votre personnage")
_HOW = Text(
    "Once the GM accepts this sheet, your own page opens here. If you already have a PC, ask the GM for your link.",
    "Dès que le MJ accepte cette fiche, votre page s’ouvre ici. Si vous avez déjà un PJ, demandez votre lien au MJ.",
)


def draw(context: Context) -> Markup:
    if context.overview.archived:
        return message(context.say(ARCHIVED))
    return tag(
        "fieldset.own-page.newcomer",
        tag("header", tag("h2", context.say(_TITLE)), tag("p.help", context.say(_HOW))),
        newcomers.sheet_form(context),
        handlers.feedback(),
        disabled=context.ticket is None,
    )
