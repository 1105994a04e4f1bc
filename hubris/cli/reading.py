"""Commands that read a campaign."""

from itertools import groupby
from typing import Annotated

import typer

from domain.model.mentions import as_read
from domain.story.wording import GAME_SESSION
from domain.text import joined, quoted, signed
from hubris.cli.app import Audience, Campaign, Json, SessionNumber, command, print_json, print_table, reading, say, tr
from hubris.cli.output import log_line, sheet_line, sheets_json, told_json, told_line
from journal.queries import fight_replay
from journal.queries.fight_replay import FightStep
from journal.queries.fights import fights_between
from journal.queries.seat import inbox_of
from journal.queries.sheets import sheets_at, standing_at
from journal.queries.story import gauge_shifts
from journal.queries.table import odds_of
from journal.review import fight_wording
from projections.fights import Fight
from projections.log.entries import Filter, page


@command("Show the characters.", "Montrer les personnages.")
def show(
    campaign: Campaign,
    at: Annotated[int | None, typer.Option(help=tr("Right after this action.", "Juste après cette action."))] = None,
    corrected: Annotated[
        bool,
        typer.Option(
            "--corrected",
            help=tr(
                "With --at: in the corrected story, not as it was known then.",
                "Avec --at : dans l’histoire corrigée, et non comme on la connaissait alors.",
            ),
        ),
    ] = False,
    everyone: Annotated[
        bool, typer.Option("--all", help=tr("With those who have left.", "Avec ceux qui ont quitté l’histoire."))
    ] = False,
    audience: Audience = "gm",
    json: Json = False,
) -> None:
    with reading(campaign, audience) as scope:
        sheets = sheets_at(scope, at, corrected=corrected, all=everyone)
    if json:
        print_json({"characters": sheets_json(sheets)})
    else:
        print(
            "\n".join(map(sheet_line, sheets))
            or tr("No character yet. Add one with the verb pc.", "Aucun personnage. Ajoutez-en avec le verbe pj.")
        )


@command("Show the log, oldest first.", "Montrer le journal, du plus ancien au plus récent.")
def log(
    campaign: Campaign,
    search: Annotated[
        str | None, typer.Option(help=tr("Words, or their beginnings.", "Des mots, ou leur début."))
    ] = None,
    character: Annotated[str | None, typer.Option(help=tr("A character’s name.", "Le nom d’un personnage."))] = None,
    session: SessionNumber = None,
    limit: Annotated[
        int | None, typer.Option(min=0, help=tr("Only the latest so many.", "Seulement les N dernières."))
    ] = None,
    unrevealed: Annotated[
        bool,
        typer.Option(
            "--unrevealed", help=tr("Only the secrets not yet revealed.", "Seulement les secrets non révélés.")
        ),
    ] = False,
    audience: Audience = "gm",
    json: Json = False,
) -> None:
    with reading(campaign, audience) as scope:
        entries = page(scope, Filter(search=search, character=character, session=session, unrevealed=unrevealed), limit)
    if json:
        print_json(
            [
                {
                    "number": e.number,
                    "session": e.session,
                    **told_json(e),
                    "retracted": e.retracted,
                    "secret": e.secret,
                    "held": e.held,
                    "revealed": e.revealed,
                    "kept": e.kept,
                    "by": e.by,
                }
                for e in entries
            ]
        )
        return
    for (number, title), group in groupby(entries, lambda entry: (entry.session, entry.session_title)):
        if number:
            print("\n" + say(joined([GAME_SESSION(n=number), title], " · ")))
        for entry in group:
            print(log_line(entry))
    if not entries:
        print(tr("Nothing in the log matches.", "Rien ne correspond dans le journal."))


@command("Show a player’s whispers and private notes.", "Montrer les apartés et les notes privées d’un joueur.")
def inbox(
    campaign: Campaign,
    player: Annotated[str, typer.Argument(help=tr("A player’s name.", "Le nom d’un joueur."))],
    audience: Audience = "gm",
    json: Json = False,
) -> None:
    with reading(campaign, audience) as scope:
        whispers = inbox_of(scope, player)
    if json:
        print_json([{"session": w.session, "text": w.text, "by": w.by} for w in whispers])
        return
    for number, group in groupby(whispers, lambda whisper: whisper.session):
        if number:
            print("\n" + say(GAME_SESSION(n=number)))
        for whisper in group:
            mark = tr("[private note]", "[note privée]") if whisper.by else tr("[from the GM]", "[du MJ]")
            print(f"  {mark} {as_read(whisper.text)}".replace("\n", "\n    "))
    if not whispers:
        print(tr("No whisper or private note yet.", "Aucun aparté ni note privée pour l’instant."))


@command("Show every shift of Hubris and other gauges.", "Montrer chaque variation de la Hubris et des autres jauges.")
def drift(campaign: Campaign, audience: Audience = "gm", json: Json = False) -> None:
    with reading(campaign, audience) as scope:
        shifts, gauges = gauge_shifts(scope, until=None), {gauge.key: gauge.name for gauge in standing_at(scope).gauges}
    if json:
        keys = ("character", "action", "session", "gauge", "cause", "requested", "before", "after", "note")
        print_json([{key: getattr(shift, key) for key in keys} for shift in shifts])
    elif shifts:
        print_table(
            [
                "Action",
                tr("Session", "Séance"),
                tr("Character", "Personnage"),
                tr("Gauge", "Jauge"),
                "",
                "",
                "Cause",
                "",
            ],
            (
                (
                    s.action,
                    s.session or "",
                    s.character,
                    gauges[s.gauge],
                    signed(s.requested),
                    f"{s.before} → {s.after}",
                    say(s.cause_label),
                    as_read(s.note),
                )
                for s in shifts
            ),
        )
    else:
        print(tr("No gauge has moved yet.", "Aucune jauge n’a encore bougé."))


@command("List the fights, or replay one step by step.", "Lister les combats, ou en rejouer un pas à pas.")
def replay(
    campaign: Campaign,
    fight: Annotated[int | None, typer.Argument(help=tr("A fight’s number.", "Un numéro de combat."))] = None,
    audience: Audience = "gm",
    json: Json = False,
) -> None:
    with reading(campaign, audience) as scope:
        if fight is None:
            _print_fights(fights_between(scope, until=None), json)
        else:
            _print_steps(fight_replay.replay(scope, fight), json)


def _print_fights(fights: list[Fight], json: bool) -> None:
    rows = [(f, [x.name for x in f.fighters], [x.name for x in f.fighters if x.fallen]) for f in fights]
    if json:
        print_json(
            [
                {
                    "number": f.number,
                    "title": f.title,
                    "session": f.session,
                    "rounds": f.rounds,
                    "fighters": who,
                    "fallen": fallen,
                    "outcome": f.outcome,
                }
                for f, who, fallen in rows
            ]
        )
    elif fights:
        print_table(
            [
                tr("Fight", "Combat"),
                "",
                tr("Session", "Séance"),
                tr("Rounds", "Tours"),
                tr("Who", "Qui"),
                tr("Outcome", "Issue"),
                tr("Fallen", "Vaincus"),
            ],
            (
                (
                    f.number,
                    say(quoted(f.title)) if f.title else "",
                    f.session or "",
                    f.rounds,
                    ", ".join(who),
                    say(fight_wording.verdict(f)),
                    ", ".join(fallen),
                )
                for f, who, fallen in rows
            ),
        )
    else:
        print(tr("No fight yet. An attack opens one.", "Aucun combat pour l’instant. Une attaque en ouvre un."))


def _print_steps(steps: list[FightStep], json: bool) -> None:
    if json:
        print_json(
            [
                {"action": s.action, "round": s.round, **told_json(s), "characters": sheets_json(s.characters)}
                for s in steps
            ]
        )
        return
    for step in steps:
        print(f"{step.action:>4}. {told_line(step)}")
        for before, after in zip(step.before, step.after, strict=True):
            if after and after != before:
                print(f"        {sheet_line(after)}")


@command(
    "Give the exact odds of a roll, recording nothing.", "Donner les chances exactes d’un jet, sans rien enregistrer."
)
def odds(
    campaign: Campaign,
    line: Annotated[str, typer.Argument(help=tr("The roll, in the notation.", "Le jet, dans la notation."))],
    audience: Audience = "gm",
    json: Json = False,
) -> None:
    with reading(campaign, audience) as scope:
        found = odds_of(scope, line)
    if json:
        print_json({outcome: str(chance) for outcome, chance in found.chances.items()})
        return
    from journal.formats.numbers_and_dates import percent

    print_table(
        [say(found.dice), "", ""], ((say(found.labels[o]), c, say(percent(c))) for o, c in found.chances.items())
    )
    if found.advice.en:
        print(say(found.advice))
