"""Commands that open the dashboard and give access to it."""

from typing import Annotated

import typer

from domain.text import Text
from hubris.cli.app import Campaign, app, command, opened, say, tr
from journal.sharing import addresses, links

Port = Annotated[int, typer.Option(min=1, max=65535, help=tr("The dashboard’s port.", "Le port du tableau de bord."))]
Lan = Annotated[bool, typer.Option("--lan", help=tr("Start with phones let in.", "Autoriser d’emblée les téléphones."))]
NoBrowser = Annotated[
    bool, typer.Option("--no-browser", help=tr("Don’t open a browser.", "Ne pas ouvrir de navigateur."))
]
Revoke = Annotated[bool, typer.Option("--revoke", help=tr("End all such links.", "Révoquer tous ces liens."))]
_REVOKED = Text("Links revoked: {n}.", "Liens révoqués : {n}.")


@app.callback(invoke_without_command=True)
def by_default(
    context: typer.Context, port: Port = addresses.PORT, lan: Lan = False, no_browser: NoBrowser = False
) -> None:
    if context.invoked_subcommand is None:
        serve(port, lan, no_browser)
    else:
        # Options given before `serve` count as if they came after it.
        context.default_map = {"serve": {"port": port, "lan": lan, "no_browser": no_browser}}


@command("Start the database and the dashboard.", "Démarrer la base de données et le tableau de bord.")
def serve(port: Port = addresses.PORT, lan: Lan = False, no_browser: NoBrowser = False) -> None:
    from dashboard.serve import serve as serve_dashboard

    serve_dashboard(port=port, lan=lan, browser=not no_browser)


@command("Print a link for players, or end all of them.", "Donner un lien pour les joueurs, ou les révoquer tous.")
def link(
    campaign: Campaign,
    player: Annotated[
        str | None,
        typer.Option(help=tr("This player’s personal link instead.", "Plutôt le lien personnel de ce joueur.")),
    ] = None,
    revoke: Revoke = False,
) -> None:
    with opened() as journal:
        print(say(_REVOKED(n=journal.revoke(campaign, player))) if revoke else journal.link(campaign, player))


@command(
    "Print a link for the GM, or end all of them.", "Donner un lien pour le MJ, ou les révoquer tous.", name="gm-link"
)
def gm_link(revoke: Revoke = False) -> None:
    with opened() as journal:
        if revoke:
            print(say(_REVOKED(n=links.revoke(journal.store, None))))
        else:
            print(addresses.link(addresses.published(journal.store.home), links.issue(journal.store, None)))
