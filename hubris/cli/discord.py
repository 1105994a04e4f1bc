"""The commands `discord` and `post`."""

from typing import Annotated

import typer

from domain.refusal import Refusal
from domain.text import Text
from hubris.cli.app import LANGUAGE, Campaign, SessionNumber, command, opened, say, tr, waiting

_ONE_ADDRESS = Text(
    "Give the campaign, then either the webhook’s address or --off. Put quotes around a name that has spaces.",
    "Donnez la campagne, puis soit l’adresse du webhook, soit --off. Mettez entre guillemets un nom qui a des espaces.",
)


@command("Set or forget a campaign’s Discord webhook.", "Indiquer ou oublier le webhook Discord d’une campagne.")
def discord(
    campaign: Campaign,
    # A list, since Typer's own error for an extra argument would quote the address.
    url: Annotated[list[str] | None, typer.Argument(help=tr("The webhook’s address.", "L’adresse du webhook."))] = None,
    off: Annotated[bool, typer.Option("--off", help=tr("Forget it.", "L’oublier."))] = False,
) -> None:
    if len(url or ()) + off != 1:
        raise Refusal(_ONE_ADDRESS)
    with opened() as journal:
        journal.discord(campaign, url[0] if url else None)
    print(tr("The webhook is set.", "Le webhook est enregistré.") if url else tr("No webhook.", "Plus de webhook."))


@command(
    "Post a game session to Discord, or bring its post up to date.",
    "Publier une séance sur Discord, ou mettre son message à jour.",
)
def post(
    campaign: Campaign,
    session: SessionNumber = None,
    delete: Annotated[bool, typer.Option("--delete", help=tr("Delete its post.", "Supprimer son message."))] = False,
    again: Annotated[
        bool,
        typer.Option("--again", help=tr("Even if it may have arrived.", "Même si elle est peut-être arrivée.")),
    ] = False,
) -> None:
    with opened() as journal, waiting():
        if delete:
            left = journal.delete_post(campaign, session)
        else:
            left = journal.post(campaign, session, language=LANGUAGE, again=again)
    print(say(left.text) if left else tr("The post is deleted.", "Le message est supprimé."))
