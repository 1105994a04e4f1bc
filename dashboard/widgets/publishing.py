"""The buttons that download the players' journal, and a player's own copy."""

from markupsafe import Markup

from dashboard.context import Context
from domain.text import Text
from journal.views import attrs
from journal.views.markup import tag

_STATES = {
    "working": Text("Making the file…", "Création du fichier…"),
    "saved": Text(
        "The file is ready: look in your downloads.", "Le fichier est prêt : il est dans vos téléchargements."
    ),
    "large": Text(
        "The file is ready, but it is over Discord’s 10 MB. Zip it, or put it on a static host.",
        "Le fichier est prêt, mais il dépasse les 10 Mo de Discord. Compressez-le, ou déposez-le chez un hébergeur.",
    ),
    "failed": Text(
        "The download failed. Check that Hubris is running and within reach, then try again.",
        "Le téléchargement a échoué. Vérifiez que Hubris tourne et reste joignable, puis réessayez.",
    ),
}


def offer(context: Context) -> Markup:
    label = context.tr("Download the players’ journal", "Télécharger le journal des joueurs")
    why = (
        context.tr(
            "One file, without secrets, for the group’s chat.", "Un seul fichier, sans secrets, à envoyer au groupe."
        )
        if context.is_gm
        else context.tr("One file, to read without a connection.", "Un seul fichier, à lire sans connexion.")
    )
    return _invitation(context, why, label, "journal")


def own_copy(context: Context) -> Markup:
    why = context.tr(
        "The whole story in one file, with your whispers and private notes.",
        "Toute l’histoire en un fichier, avec vos apartés et vos notes privées.",
    )
    return _invitation(context, why, context.tr("Download my copy", "Télécharger mon exemplaire"), "own-journal")


def _invitation(context: Context, why: str, label: str, what: str) -> Markup:
    button = tag("a.button", label, href=context.url(f"download/{what}", lang=context.language), **attrs.SLOW_DOWNLOAD)
    states = [
        tag(
            f"span.when-{state}", context.say(text), tag("progress", aria_hidden="true") if state == "working" else None
        )
        for state, text in _STATES.items()
    ]
    return tag(
        "p.message.invitation", why, button, tag("span.download-state", states, role="status"), **attrs.key("publish")
    )
