"""Commands that tell a campaign to others."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from domain.model.mentions import as_read
from domain.story.wording import BEFORE_SESSIONS, GAME_SESSION
from domain.text import Text
from hubris.cli.app import (
    LANGUAGE,
    Audience,
    Campaign,
    Json,
    SessionNumber,
    command,
    opened,
    print_json,
    progress,
    reading,
    say,
    tr,
)
from hubris.cli.output import sheets_json, told_json
from journal.review.beats import best_moments

if TYPE_CHECKING:
    from journal.review.recap import Recap

Force = Annotated[
    bool,
    typer.Option(
        "--force",
        help=tr(
            "Replace the file even if what it holds is lost.", "Remplacer le fichier, quitte à perdre son contenu."
        ),
    ),
]


@command(
    "Tell a game session as Markdown; by default the latest.",
    "Résumer une séance en Markdown ; par défaut la dernière.",
)
def recap(
    campaign: Campaign,
    session: SessionNumber = None,
    audience: Audience = "player",
    short: Annotated[
        bool,
        typer.Option(
            "--short",
            help=tr(
                "Only the summary, the highlights and the gauges.",
                "Seulement le récit, les temps forts et les jauges.",
            ),
        ),
    ] = False,
    json: Json = False,
) -> None:
    from journal.review import recap as recaps
    from journal.review.markdown import recap_markdown

    with reading(campaign, audience) as scope:
        if json:
            told = recaps.recap(scope, session)
            told = replace(told, chapter=recaps.highlights(scope, session)) if short else told
            print_json(_recap_json(told) | ({"secret": told.chapter.summary.secret} if scope.audience == "gm" else {}))
        else:
            print(recap_markdown(scope, session, LANGUAGE, short=short), end="")


@command("Tell the GM what to prepare next.", "Dire au MJ quoi préparer pour la suite.")
def briefing(campaign: Campaign, audience: Audience = "gm", json: Json = False) -> None:
    from journal.review import briefing as briefings
    from journal.review.briefing_wording import THREADS_ASLEEP, about_pc, about_thread

    with reading(campaign, audience) as scope:
        found = briefings.briefing(scope)
    if json:
        keys = ("character", "value", "sessions_unmoved", "ties", "offers")
        pcs = [{key: getattr(pc, key) for key in keys} for pc in found.pcs]
        threads = [{"name": thread.name, "sessions_asleep": thread.sessions_asleep} for thread in found.threads]
        print_json({"pcs": pcs, "threads": threads})
        return
    parts = [(pc.character, list(about_pc(found.gauge, pc))) for pc in found.pcs]
    parts += [(say(THREADS_ASLEEP), [about_thread(thread) for thread in found.asleep])] if found.asleep else []
    for heading, points in parts:
        print(heading, *(f"  {say(point.text)}" for point in points), sep="\n")
    if not parts:
        print(tr("There is no PC yet. Add the party first.", "Il n’y a pas encore de PJ. Créez d’abord le groupe."))


@command("List the best moments, in the story’s order.", "Lister les temps forts, dans l’ordre de l’histoire.")
def highlights(
    campaign: Campaign, session: SessionNumber = None, audience: Audience = "gm", json: Json = False
) -> None:
    with reading(campaign, audience) as scope:
        found = best_moments(scope, session)
    if json:
        print_json([{"action": h.action, "session": h.session, "reason": h.reason, "text": say(h.text)} for h in found])
    elif not found:
        print(tr("No highlight yet. Make one with: star N", "Aucun temps fort. Marquez-en un avec : étoile N"))
    else:
        for number, moments in groupby(found, lambda highlight: highlight.session):
            print(say(GAME_SESSION(n=number) if number else BEFORE_SESSIONS))
            for highlight in moments:
                print(f"  {highlight.action}. [{say(highlight.label)}] {as_read(say(highlight.text))}")


@command(
    "Write a backup (.jsonl), a spreadsheet (.csv) or a chronicle (.md, .html).",
    "Écrire une sauvegarde (.jsonl), un tableur (.csv) ou une chronique (.md, .html).",
)
def export(
    campaign: Campaign,
    file: Annotated[Path, typer.Argument(help=tr("Its ending gives the format.", "Son extension donne le format."))],
    audience: Annotated[
        Literal["gm", "player"] | None,
        typer.Option(
            "--as",
            help=tr(
                "Whose view to give. By default, the players’ for .md and .html, and the GM’s for the rest.",
                "Le point de vue à donner. Par défaut, celui des joueurs pour .md et .html, celui du MJ pour le reste.",
            ),
        ),
    ] = None,
    force: Force = False,
) -> None:
    with opened() as journal, progress(Text("Exporting", "Export")) as advance:
        journal.export(campaign, file, audience=audience, language=LANGUAGE, force=force, progress=advance)
    print(say(Text("Written: {file}", "Fichier écrit : {file}")(file=file)))


@command(
    "Write the players’ journal as one web page, without secrets.",
    "Écrire le journal des joueurs en une seule page web, sans les secrets.",
)
def publish(
    campaign: Campaign,
    file: Annotated[Path, typer.Argument(help=tr("Its name ends in .html.", "Son nom se termine par .html."))],
    force: Force = False,
) -> None:
    from journal.exporting.publishing.pictures import DISCORD_LIMIT

    with opened() as journal, progress(Text("Publishing", "Publication")) as advance:
        journal.publish(campaign, file, language=LANGUAGE, force=force, progress=advance)
    print(say(Text("Written: {file}", "Fichier écrit : {file}")(file=file)))
    if file.stat().st_size > DISCORD_LIMIT:
        print(
            tr(
                "It is over Discord’s 10 MB. Zip it, or put it on a static host.",
                "Il dépasse les 10 Mo de Discord. Compressez-le, ou déposez-le chez un hébergeur.",
            )
        )


def _recap_json(told: "Recap") -> dict[str, object]:
    chapter = told.chapter
    scenes = [(scene.title, scene.entries) for scene in chapter.scenes]
    scenes += [("", list(chapter.ending))] if chapter.ending else []
    return {
        "session": chapter.number or None,
        "title": chapter.heading.title,
        "date": chapter.heading.date or None,
        "open": chapter.open,
        "summary": chapter.summary.text,
        "threads": [thread.name for thread in told.threads],
        "scenes": [
            {
                "title": title,
                "entries": [
                    {"number": entry.number, "fight": entry.fight, **told_json(entry), "secret": entry.secret}
                    for entry in entries
                ],
            }
            for title, entries in scenes
        ],
        "fights": [
            {
                "number": fight.number,
                "title": fight.title,
                "rounds": fight.rounds,
                "fighters": [fighter.name for fighter in fight.fighters],
                "fallen": [fighter.name for fighter in fight.fighters if fighter.fallen],
            }
            for fight in chapter.fights
        ],
        "moves": [
            {"character": move.character, "gauge": move.gauge, "before": move.before, "after": move.after}
            for move in chapter.moves
        ],
        "characters": sheets_json(told.party),
        "warnings": [say(warning) for warning in told.warnings],
    }
