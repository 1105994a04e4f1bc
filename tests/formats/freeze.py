"""Freezes this release's stored formats in a folder: python -m tests.formats.freeze tests/formats/v2

A set that has been released is never made again: it stands for what users have on their disks.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from domain.deciding.decide import Decision
from domain.deciding.requests import Logged
from domain.games.registry import GAMES, OWN
from domain.story.events import Die, RollLogged
from journal import Journal, backup
from journal.commands import pictures, prep, scenes
from journal.commands.record import recording_new
from journal.formats import definitions
from journal.queries.seat import player_names
from journal.sharing import links
from journal.storage.postgres.programs import binary
from journal.system.clock_and_dice import request_for
from tests.formats import folds
from tests.photos import plain

JOURNALS = Path(__file__).with_name("journals")
BY_A_PLAYER = re.compile(r"by (?P<player>\w+): (?P<line>.*)")
# Only psql knows the backslash commands, and Postgres 15 has no transaction_timeout.
NOT_PORTABLE = re.compile(r"^(\\(un)?restrict |SET transaction_timeout ).*\n", re.MULTILINE)


def facts(journal, campaign):
    """What must outlive every release. Sentences are left out, since their wording may improve."""
    found = {}
    for audience in ("gm", "player"):
        reader = journal.read(campaign, audience)
        found[audience] = {
            "archived": reader.overview().archived,
            "sheets": [{"name": s.name, "values": s.values, "tags": s.tags} for s in reader.show()],
            "log": [
                f"{e.number}{' retracted' * e.retracted}{f' by {e.by}' if e.by else ''}"
                + "".join(f" {r.total}:{r.outcome}" for r in e.rolls)
                for e in reader.log()
            ],
            "notes": [entry.note for entry in reader.log() if entry.note],
        }
    if inboxes := {player: [vars(w) for w in reader.inbox(player)] for player in reader.ask(player_names)}:
        found["inboxes"] = inboxes
    return json.loads(json.dumps(found))


def game_of(system):
    """As a new campaign takes it: a key, or the definition that lies beside its journal."""
    return definitions.read((JOURNALS / f"{system}.toml").read_bytes()) if system == OWN else system


def play(journal, system):
    with recording_new(journal.store, "Untitled", game_of(system)) as into:
        for line in (JOURNALS / f"{system}.txt").read_text(encoding="utf-8").splitlines():
            if line.startswith("picture "):
                pictures.attach(into, line.split()[1], plain(24, 16))
            elif entered := BY_A_PLAYER.fullmatch(line):
                into.take(request_for(entered["line"], by=entered["player"]))
            elif not line.startswith("#"):
                into.take(request_for(line))
        dice = (Die(sides=20, face=17), Die(sides=20, face=3, kept=False))
        imported = request_for("Perception")._replace(batch=into.work.campaign.actions + 1, source="chat.1")
        roll = RollLogged(speaker="GM", formula="2d20kh", dice=dice, total=17)
        into.take(imported, Logged(Decision((roll,), secret=False), ""))
    for title in ("Spare", "Ambush", "Storm"):
        journal.prep("Untitled", title, f"note secret -- {title}.")
    scenes.annotate(journal.store, "Untitled", "Storm", "Let them argue first.")
    prep.move(journal.store, "Untitled", "Storm", 0)
    prep.discard(journal.store, "Untitled", "Spare")
    journal.play("Untitled", "Ambush")
    journal.rename("Untitled", system)
    journal.archive(system)


def dump(journal):
    options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000", "--encoding=UTF8"]
    done = subprocess.run([binary("pg_dump"), *options, journal.store.database.url], check=True, stdout=subprocess.PIPE)
    return NOT_PORTABLE.sub("", done.stdout.decode()).encode()


def freeze(folder):
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch, Journal(Path(scratch, "home")) as journal:
        assert not journal.campaigns(), "Unset HUBRIS_DATABASE_URL."
        expected = {"campaigns": {}, "links": {}, "seats": []}
        for system in (*GAMES, OWN):
            play(journal, system)
            with (folder / f"{system}.jsonl").open("wb") as out:
                backup.write(journal.store, system, out)
            expected["campaigns"][system] = facts(journal, system)
            (campaign_id,) = journal.store.ids(system)
            expected["links"][system] = links.issue(journal.store, campaign_id)
            for player in journal.read(system).ask(player_names):
                expected["seats"].append([system, player, links.issue(journal.store, campaign_id, player)])
                links.allow_entry(journal.store, campaign_id, True)
        (folder / "database.sql").write_bytes(dump(journal))
    (folder / "expected.json").write_bytes(json.dumps(expected, ensure_ascii=False, indent=1).encode() + b"\n")
    folds.freeze(folder)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
