"""The table's screen, for a television or a shared window. It has no bar, and nothing to click."""

from dashboard.context import Context
from dashboard.web.messages import Fragments
from journal.queries.screen import screen_of
from journal.views.markup import tag
from journal.views.screen import screen

FOR_EVERYONE = True


def draw(context: Context) -> Fragments:
    offline = context.tr("No connection. The screen will catch up.", "Pas de connexion. L’écran se remettra à jour.")
    return {
        "top": tag("p.message.warning.when-offline", offline),
        "page": screen(context, screen_of(context.scope), context.overview.title),
    }
