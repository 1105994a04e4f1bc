"""Commands that make campaigns and write to them."""

from pathlib import Path
from typing import Annotated
from uuid import UUID

import typer

from domain.games.registry import DEFAULT, READY_MADE
from domain.text import Text, quoted
from hubris.cli.app import (
    LANGUAGE,
    AnyCampaign,
    Audience,
    Campaign,
    Json,
    command,
    opened,
    print_json,
    print_table,
    progress,
    say,
    tr,
    waiting,
    warn,
)
from hubris.cli.output import told_json, told_line

System = Annotated[str, typer.Option(metavar="|".join(READY_MADE), help=tr("The game.", "Le jeu."))]
Rules = Annotated[
    Path | None,
    typer.Option(metavar="FILE.toml", help=tr("Your own game’s definition.", "La définition de votre jeu.")),
]


@command("Add a sample campaign.", "Ajouter une campagne d’exemple.")
def demo(system: System = DEFAULT, json: Json = False) -> None:
    with opened() as journal:
        made = journal.demo(system, LANGUAGE)
    ready = Text(
        "The sample campaign {name} is ready. Open it with: hubris",
        "La campagne d’exemple {name} est prête. Ouvrez-la avec : hubris",
    )
    print_json({"name": made.name, "system": made.system}) if json else print(say(ready(name=quoted(made.name))))


@command("Create a campaign.", "Créer une campagne.")
def new(
    name: Campaign,
    system: System = DEFAULT,
    rules: Rules = None,
    json: Json = False,
) -> None:
    from journal.formats.decoding import read_file

    with opened() as journal:
        made = journal.new(name, system, rules=read_file(rules) if rules else None)
    created = Text("The campaign {name} is created.", "La campagne {name} est créée.")
    print_json({"name": made.name, "system": made.system}) if json else print(say(created(name=quoted(made.name))))


@command("Print the game’s definition, or change it.", "Afficher la définition du jeu, ou la changer.")
def rules(
    campaign: Campaign,
    file: Annotated[
        Path | None, typer.Argument(help=tr("The new definition, in TOML.", "La nouvelle définition, en TOML."))
    ] = None,
) -> None:
    from journal.formats.decoding import read_file

    with opened() as journal:
        if file is None:
            print(journal.rules(campaign), end="")
            return
        receipt = journal.change_rules(campaign, read_file(file))
    print(f"{receipt.number}. {told_line(receipt)}", flush=True)
    warn(receipt.warnings)


@command("List the campaigns.", "Lister les campagnes.", name="list")
def list_campaigns(audience: Audience = "gm", json: Json = False) -> None:
    with opened() as journal:
        readers = [journal.read(listed.id, audience) for listed in journal.campaigns()]
        found = [reader.overview() for reader in readers]
    if json:
        print_json([vars(overview) for overview in found])
    elif found:
        rows = (
            (c.name, reader.game.title, c.actions, tr("archived", "archivée") if c.archived else "")
            for c, reader in zip(found, readers, strict=True)
        )
        print_table([tr("Campaign", "Campagne"), tr("Game", "Jeu"), "Actions", ""], rows)
    else:
        print(
            tr(
                "No campaign yet. Try: hubris demo, or hubris new NAME",
                "Aucune campagne. Essayez : hubris demo, ou hubris new NOM",
            )
        )


@command("Record one action, and tell what happened.", "Enregistrer une action et dire ce qui arrive.")
def do(
    campaign: Campaign,
    line: Annotated[str, typer.Argument(help=tr("The action, in the notation.", "L’action, dans la notation."))],
    id: Annotated[
        UUID | None, typer.Option(help=tr("The same id records once.", "Un même identifiant n’enregistre qu’une fois."))
    ] = None,
    by: Annotated[
        str | None,
        typer.Option(help=tr("As this player, with their rights.", "Au nom de ce joueur, avec ses droits.")),
    ] = None,
    json: Json = False,
) -> None:
    with opened() as journal:
        with waiting() as shown:
            receipt = journal.do(campaign, line, id=id, by=by, progress=shown)
        if json:
            print_json({"number": receipt.number, **told_json(receipt), "warnings": [say(w) for w in receipt.warnings]})
        else:
            # A player's private note has no number.
            print(f"{receipt.number}. " * bool(receipt.number) + told_line(receipt), flush=True)
            warn(receipt.warnings)


@command("Rename a campaign.", "Renommer une campagne.")
def rename(
    campaign: Campaign, name: Annotated[str, typer.Argument(help=tr("The new name.", "Le nouveau nom."))]
) -> None:
    with opened() as journal:
        journal.rename(campaign, name)
    print(say(Text("The campaign is now called {name}.", "La campagne s’appelle désormais {name}.")(name=quoted(name))))


@command("Put a campaign away: it can be read, not written.", "Archiver une campagne : on peut la lire, pas y écrire.")
def archive(campaign: Campaign) -> None:
    with opened() as journal:
        journal.archive(campaign)
    print(tr("The campaign is archived.", "La campagne est archivée."))


@command("Bring an archived campaign back.", "Rouvrir une campagne archivée.")
def unarchive(campaign: Campaign) -> None:
    with opened() as journal:
        journal.archive(campaign, archived=False)
    print(tr("The campaign is open again.", "La campagne est rouverte."))


@command("Remake the projections from the events.", "Refaire les projections à partir des événements.")
def rebuild(campaign: AnyCampaign = None, json: Json = False) -> None:
    with opened() as journal, progress(Text("Rebuilding", "Reconstruction")) as shown:
        names = journal.rebuild(campaign, progress=shown)
    rebuilt = Text("Rebuilt: {names}", "Reconstruit : {names}")(names=", ".join(names) or Text("nothing", "rien"))
    print_json({"rebuilt": names}) if json else print(say(rebuilt))
