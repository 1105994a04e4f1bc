"""The command that tells what is known of a character or of lore."""

from collections.abc import Iterator
from typing import Annotated

import typer

from domain.model.clock import CLOCK
from domain.model.mentions import as_read
from domain.model.sheet_view import SheetView
from domain.story.lore import EVERY_KIND
from domain.text import Text, joined
from hubris.cli.app import Audience, Campaign, Json, command, print_json, print_table, reading, say, tr
from hubris.cli.output import log_line, sheet_line
from journal.queries import dossiers
from journal.queries.dossiers import Dossier


@command("Show a dossier, or list them.", "Montrer un dossier, ou les lister.")
def about(
    campaign: Campaign,
    name: Annotated[
        str | None, typer.Argument(help=tr("A character, or some lore.", "Un personnage, ou un élément d’univers."))
    ] = None,
    audience: Audience = "gm",
    json: Json = False,
) -> None:
    with reading(campaign, audience) as scope:
        if name is not None and json:
            print_json(_json(dossiers.dossier(scope, name)))
        elif name is not None:
            print(as_read("\n\n".join(_paragraphs(dossiers.dossier(scope, name)))))
        elif json:
            print_json([_json(dossier) for dossier in dossiers.every(scope)])
        else:
            _print_list([subject.sheet for subject in dossiers.subjects(scope)])


def _json(dossier: Dossier) -> dict[str, object]:
    secret = {} if dossier.secret is None else {"secret": dossier.secret}
    known = {"name": dossier.name, "kind": dossier.kind, "description": dossier.description}
    clock = dossier.sheet.clock and [dossier.sheet.clock.filled, dossier.sheet.clock.segments]
    return {**known, **secret, "mentions": dossier.mentions, "tags": dossier.sheet.tags, "clock": clock}


def _print_list(sheets: list[SheetView]) -> None:
    rows = [(one.name, say(EVERY_KIND[one.kind]), say(joined(tag.label for tag in one.conditions))) for one in sheets]
    if rows:
        print_table([tr("Name", "Nom"), tr("Kind", "Genre"), ""], rows)
    else:
        print(
            tr("No dossier yet. Add one with the verb pc or lore.", "Aucun dossier. Utilisez le verbe pj ou élément.")
        )


def _paragraphs(dossier: Dossier) -> Iterator[str]:
    facts = {
        Text("Also called", "Autres noms"): ", ".join(dossier.aliases),
        Text("Formerly", "Auparavant"): ", ".join(dossier.former_names),
        Text("Held by", "Détenu par"): dossier.holder,
        Text("Armour", "Armure"): dossier.armour,
        CLOCK: dossier.sheet.clock and dossier.sheet.clock.shown,
        Text("Items", "Objets"): ", ".join(item.name for item in dossier.items),
    }
    fact = Text("{label}: {value}", "{label} : {value}")
    told = [say(fact(label=label, value=value)) for label, value in facts.items() if value]
    yield "\n".join([f"[{say(EVERY_KIND[dossier.kind])}] {sheet_line(dossier.sheet)}", *told])
    if dossier.description:
        yield "[secret] " * dossier.withheld + dossier.description
    if dossier.secret:
        yield f"[secret] {dossier.secret}"
    if dossier.entries:
        yield "\n".join(map(log_line, dossier.entries))
