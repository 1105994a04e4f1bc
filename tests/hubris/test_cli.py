"""The command line as scripts meet it. Most tests call `main` in this process; the language needs a real one."""

import json
import ntpath
import os
import signal
import subprocess
import sys
from io import BytesIO, TextIOWrapper
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from uuid import uuid4

import pytest

from hubris.cli import main
from journal.sharing import links
from journal.system import stopping
from tests.discord import TOKEN, standing_in
from tests.journal.importing.files import INPUTS

PROGRAM = Path(sys.executable).with_name("hubris")
LINES = (
    'pc "Phineas Burke" M3 P3 S4 armour=1 hubris=7 anyway',
    "npc Robur M5 P5 S6",
    "npc Zanzibar rank=soldat hidden",
    "session",
    "note secret -- Zanzibar lies in wait.",
    "joker Phineas glory",
    "attack Phineas Robur social 626 adv",
    "test Zanzibar mental 66",
    "round",
    "wound Phineas mental grave",
    "undo",
)


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture(scope="module")
def campaign(play):
    return play(*LINES)


@pytest.fixture
def environment(journal, monkeypatch):
    monkeypatch.setenv("HUBRIS_HOME", str(journal.store.home))
    monkeypatch.setenv("HUBRIS_DATABASE_URL", journal.store.database.url)


@pytest.fixture
def hubris(environment, monkeypatch, capsys):
    monkeypatch.setattr(sys.modules["hubris.cli.app"], "LANGUAGE", "en")
    handlers = {number: signal.getsignal(number) for number in stopping.SIGNALS}

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["hubris", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as left:
            main()
        out, err = capsys.readouterr()
        code = left.value.code
        # Given words instead of a number, the interpreter prints them and exits with 1.
        return Ran(1, out, err + code) if isinstance(code, str) else Ran(code or 0, out, err)

    yield run
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.fixture
def data(hubris):
    def run(*arguments, **options):
        ran = hubris(*arguments, "--json", **options)
        assert (ran.code, ran.err) == (0, "")
        return json.loads(ran.out)

    return run


def in_french(*arguments):
    done = subprocess.run(
        [PROGRAM, *arguments], env=os.environ | {"HUBRIS_LANG": "fr"}, capture_output=True, encoding="utf-8"
    )
    return Ran(done.returncode, done.stdout, done.stderr)


def holds(found, **wanted):
    """Fields may be added; those promised stay."""
    return {key: found[key] for key in wanted} == wanted


def test_show(data, campaign):
    assert data("show", campaign)["characters"][0] == {
        "name": "Phineas Burke",
        "kind": "pc",
        "values": {"mental": 3, "physique": 3, "social": 4, "defence": 11, "hubris": 8},
        "tags": ["joker_spent", "nemesis"],
    }
    assert "disadvantaged" in data("show", campaign, "--at", 10)["characters"][0]["tags"]
    npcs = data("show", campaign, "--as", "player")["characters"][1:]
    assert npcs == [{"name": "Robur", "kind": "npc", "values": {}, "tags": []}]


def test_log(data, campaign):
    log = data("log", campaign)
    assert [entry["number"] for entry in log] == list(range(1, 12))
    assert holds(log[6], session=1, retracted=False)
    assert holds(log[6]["rolls"][0], faces=[6, 2, 6], total=16, outcome="light")
    assert log[6]["text"].startswith("Phineas Burke lands a Social attack on Robur")
    assert [entry["number"] for entry in log if entry["retracted"]] == [10]
    assert [entry["number"] for entry in data("log", campaign, "--as", "player")] == list(range(1, 9))


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        (["--search", "ZANZ"], [3, 5, 8]),
        (["--search", "zanz", "--as", "player"], []),
        (["--character", "robur"], [2, 7]),
        (["--session", 1, "--limit", 2], [10, 11]),
    ],
)
def test_log_filters(data, campaign, options, numbers):
    assert [entry["number"] for entry in data("log", campaign, *options)] == numbers


def test_drift(data, campaign):
    (shift,) = data("drift", campaign)
    assert holds(shift, character="Phineas Burke", action=6, session=1, cause="joker", requested=2, before=7, after=8)
    assert data("drift", campaign, "--as", "player") == [shift | {"action": 4}]


def test_replay(data, campaign):
    assert holds(*data("replay", campaign), number=1, rounds=2, outcome=None)
    steps = data("replay", campaign, 1, "--as", "player")
    assert [(step["action"], step["round"]) for step in steps] == [(5, 1), (6, 2)]
    assert steps[-1]["text"] == "Round 2."
    assert steps[-1]["characters"] == data("show", campaign, "--as", "player")["characters"]


def test_odds(data, campaign):
    odds = data("odds", campaign, "attack Phineas Robur social")
    assert odds == {"miss": "11/12", "light": "1/12", "grave": "0", "mortal": "0"}


@pytest.mark.parametrize(
    "command",
    [["show"], ["show", "--at", 5], ["log"], ["drift"], ["replay"], ["replay", 1], ["recap"], ["odds", "test Ph m"]],
    ids=str,
)
def test_every_reading_command_has_a_players_view(hubris, data, campaign, command):
    arguments = (command[0], campaign, *command[1:], "--as", "player")
    ran = hubris(*arguments)
    assert (ran.code, ran.err, bool(ran.out)) == (0, "", True)
    assert "Zanzibar" not in ran.out + json.dumps(data(*arguments))


def test_the_list_counts_what_its_audience_sees(data, campaign):
    lists = [data("list", "--as", audience) for audience in ("gm", "player")]
    assert [c["actions"] for listed in lists for c in listed if c["name"] == campaign] == [11, 8]


@pytest.mark.parametrize("ending", [".md", ".csv"])
def test_an_export_for_players_holds_no_secret(hubris, campaign, tmp_path, ending):
    for audience in ("gm", "player"):
        file = tmp_path / f"{audience}{ending}"
        assert hubris("export", campaign, file, "--as", audience).code == 0
        assert ("Zanzibar" in file.read_text(encoding="utf-8")) == (audience == "gm")


def test_writing_from_a_new_campaign_to_its_backup(hubris, data, tmp_path):
    name, once = f"Été {uuid4().hex}", ["hubris Ada +1", "--id", uuid4()]
    assert data("new", name) == {"name": name, "system": "robur"}
    assert data("record", name, "-", stdin="# The party\npc Ada M3 P3 S4 hubris=2\n\nsession\n")["recorded"] == 2
    assert hubris("do", name, *once) == hubris("do", name, *once)
    assert len(data("log", name)) == 3
    assert data("rebuild", name) == {"rebuilt": [name]}
    assert holds(*data("verify", name), ok=True)
    assert hubris("export", name, tmp_path / "a.jsonl").code == 0
    assert data("restore", tmp_path / "a.jsonl", "--name", f"{name} bis")["outcome"] == "copied"
    assert data("log", f"{name} bis") == data("log", name)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["do", "test Phineas social 72"], "a die shows 1 to 6"),
        (["do", "test Phineaz social 33"], "Did you mean “Phineas Burke”"),
        (["do", "joker Phineas glory"], "already spent the Joker"),
        (["do", "undo 1"], "impossible"),
        (["record", "-"], "Line 2"),
        (["record", "missing.txt"], "missing.txt"),
        (["new"], "already a campaign"),
        (["show", "--at", 9, "--as", "player"], "the log has 8"),
        (["log", "--session", 10**12], "no game session"),
        (["log", "--character", "Zanzibar", "--as", "player"], "Choose from: Phineas Burke, Robur."),
        (["log", "--as", "spy"], "'gm', 'player'"),
        (["replay", 2], "no fight 2"),
        (["recap", "--session", 0], "no game session 0"),
        (["odds", "attack Phineas Robur social", "--as", "player"], "the GM’s secret"),
        (["export", "backup.jsonl", "--as", "player"], "every secret"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_a_refusal_names_its_cause_and_records_nothing(hubris, journal, campaign, command, cause):
    ran = hubris(command[0], campaign, *command[1:], stdin="round\nfly away")
    assert (ran.code != 0, ran.out) == (True, "")
    assert cause in ran.err
    assert journal.read(campaign).overview().actions == len(LINES)


def test_in_french_the_words_change_and_the_keys_do_not(data, campaign):
    french, english = json.loads(in_french("log", campaign, "--json").out), data("log", campaign)
    assert french[6]["text"].startswith("Phineas Burke porte une attaque sociale à Robur")
    assert [entry | {"text": ""} for entry in french] == [entry | {"text": ""} for entry in english]


def test_a_refusal_goes_to_standard_error_alone(environment, campaign):
    assert in_french("do", campaign, "annuler 99") == Ran(
        1, "", "Il n’y a pas d’action 99 : le journal en compte 11. Cherchez son numéro dans le journal.\n"
    )


@pytest.mark.parametrize("fight", [0, 99])
def test_a_fight_that_never_was_is_refused(hubris, campaign, fight):
    assert f"There is no fight {fight}: the campaign has 1." in hubris("replay", campaign, fight).err


def test_a_line_without_its_quotes_is_told_so(hubris, campaign):
    assert "Put quotes around a line" in hubris("do", campaign, "test", "Phineas", "social").err


def test_the_api_gives_the_commands_recap(hubris, journal, campaign):
    told = journal.read(campaign, "player").recap()
    assert told == hubris("recap", campaign, "--as", "player").out
    assert "Joker" in told
    assert "Zanzibar" not in told


def test_output_that_cannot_be_written_gets_a_sentence(environment, campaign, tmp_path):
    (tmp_path / "out").touch()
    with (tmp_path / "out").open() as read_only:
        ran = subprocess.run(
            [PROGRAM, "show", campaign], stdout=read_only, stderr=subprocess.PIPE, text=True, check=False
        )
    assert (ran.returncode, ran.stderr.count("\n")) == (1, 1)
    assert "Errno" in ran.stderr


def test_on_windows_arguments_reach_us_as_typed(data, play, monkeypatch):
    monkeypatch.setattr("typer.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(os.path, "expandvars", ntpath.expandvars)
    typed = "100%% sûr, 5$$, %HUBRIS_HOME%"
    assert typed in data("do", play(), f"note -- {typed}")["text"]


def test_a_player_has_a_link_an_inbox_and_actions_of_their_own(hubris, play, journal, tmp_path):
    pcs = ("pc Ida M3 P3 S4 hubris=4 player=Léa", "pc Noé M4 P3 S3 hubris=3 player=Max")
    campaign = play(*pcs, "session", "note to=Léa -- Psst.")
    assert json.loads(hubris("do", campaign, "test Ida mental 43", "--by", "lea", "--json").out)["number"] == 4
    assert hubris("do", campaign, "note secret -- Mine.", "--by", "Léa").out.startswith("Private note")
    assert "You don’t play Noé" in str(hubris("do", campaign, "test Noé mental 43", "--by", "Léa"))
    seen = json.loads(hubris("log", campaign, "--as", "player", "--json").out)
    assert [entry["by"] for entry in seen] == [None, None, None, "Léa"]
    assert "5. [by Léa] " in hubris("log", campaign).out
    assert json.loads(hubris("inbox", campaign, "Léa", "--json").out) == [
        {"session": 1, "text": "Psst.", "by": None},
        {"session": 1, "text": "Mine.", "by": "Léa"},
    ]
    assert "[from the GM] Psst.\n  [private note] Mine." in hubris("inbox", campaign, "Léa").out
    assert json.loads(hubris("inbox", campaign, "Max", "--json").out) == []

    options = ((), ("--player", "lea"), ("--player", "Max"))
    tokens = [hubris("link", campaign, *given).out.strip().rpartition("/")[2] for given in options]
    for wrong in (("--player", "Lé"), ("--player", "Lé", "--revoke"), ("--player", "", "--revoke")):
        assert "No PC is played by" in str(hubris("link", campaign, *wrong))
    assert [grant.player for grant in links.grants(journal.store, tokens)] == [None, "Léa", "Max"]
    assert hubris("link", campaign, "--player", "LÉA", "--revoke").out == "Links revoked: 1.\n"
    assert [grant.player for grant in links.grants(journal.store, tokens)] == [None, "Max"]
    assert hubris("link", campaign, "--revoke").out == "Links revoked: 2.\n"

    copy = play()
    journal.export(campaign, tmp_path / "all.csv")
    journal.import_file(copy, tmp_path / "all.csv")
    assert [(w.text, w.by) for w in journal.read(copy).inbox("Léa")] == [("Psst.", None), ("Mine.", None)]
    assert len(journal.read(copy, "player").log()) == 4


def test_a_campaign_of_a_sister_game_has_its_gauge_and_no_hubris(hubris, data):
    name = uuid4().hex
    assert data("new", name, "--system", "jekyll") == {"name": name, "system": "jekyll"}
    data("do", name, "pc Henry M5 P2 S3")
    values = data("show", name)["characters"][0]["values"]
    assert (values["hyde"], "hubris" in values) == (0, False)


def test_a_game_is_read_from_a_file_printed_and_changed(hubris, data, tmp_path):
    name, file = uuid4().hex, tmp_path / "game.toml"
    assert data("new", name, "--rules", Path(__file__).parents[1] / "cases/harbour.toml")["system"] == "custom"
    data("do", name, "pc Ida Nerve=2 Wits=1 Charm=0 Muscle=-1")
    printed = hubris("rules", name).out
    file.write_text(printed.replace('"2d6"', '"2d6+1"'), encoding="utf-8")
    for refused in (hubris("rules", name, file), hubris("new", "never made", "--rules", file)):
        assert (refused.code, "dice: write how many" in refused.err) == (1, True)
    assert "never made" not in hubris("list").out
    file.write_text(changed := printed.replace(', "Muscle"', ""), encoding="utf-8")
    assert "Sheets lose Muscle" in hubris("rules", name, file).err
    assert hubris("rules", name).out == changed
    assert data("show", name)["characters"][0]["values"] == {"nerve": 2, "wits": 1, "charm": 0, "heat": 1}


def test_roburs_definition_starts_another_game_and_cant_be_changed(hubris, data, campaign, tmp_path):
    (file := tmp_path / "robur.toml").write_text(hubris("rules", campaign).out, encoding="utf-8")
    assert data("new", uuid4().hex, "--rules", file)["system"] == "custom"
    assert "are the book’s" in hubris("rules", campaign, file).err


def test_a_game_session_is_posted_and_the_webhook_is_never_printed(hubris, play):
    name = play("session", "note -- a storm", "end session")
    with standing_in() as discord:
        url = discord.address
        misuses = [
            hubris("discord", *words) for words in ([url], [url, name], ["My", "game", url], [name, url, "--off"])
        ]
        uses = [hubris("discord", name, url), hubris("post", name), hubris("post", name, "--session", 1, "--delete")]
        uses.append(hubris("discord", name, "--off"))
        misuses.append(hubris("post", name))
    assert ([ran.code for ran in misuses], [ran.code for ran in uses]) == ([1] * 5, [0] * 4)
    assert discord.requests == ["POST", "DELETE"]
    assert TOKEN not in str([*misuses, *uses])


def test_the_log_gives_the_total_of_a_roll_from_a_chat(hubris, play):
    name = play()
    hubris("import", name, INPUTS / "chats" / "roll20-sheet.html")
    assert "Stealth [(3) 17] = 19" in hubris("log", name).out
