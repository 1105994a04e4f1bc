"""What was written, asked or played under one definition, when it meets another."""

import csv
from pathlib import Path
from uuid import uuid4

import pytest

from domain.games.defined.changing import line_for
from domain.refusal import NeedsWord, Refusal
from domain.secrets import hidden_names
from journal.commands import asked_rolls, newcomers
from journal.formats import definitions
from journal.queries import asked_rolls as asked
from journal.queries import newcomers as proposals
from journal.review.arc import arcs
from journal.views.rolls import dice
from tests.journal.importing.test_round_trip import assert_same

HARBOUR = (Path(__file__).parents[2] / "cases" / "harbour.toml").read_text(encoding="utf-8")
FIGHTING = 'fights = "erosion"\n' + HARBOUR
OPENING = ("pc Ida nerve=3 wits=2 charm=1 muscle=4 player=Sam", "npc Tom nerve=1", "session")


def define(rules=HARBOUR, **instead):
    for old, new in instead.items():
        rules = rules.replace(old, new)
    return line_for(definitions.read(rules))


@pytest.fixture
def harbour(play):
    return lambda *lines, rules=HARBOUR: play(*OPENING, *lines, system=definitions.read(rules))


def test_whoever_was_away_comes_back_with_their_values_under_the_new_names(journal, harbour):
    changes = define(Nerve="Grit", Heat="Fear"), define(Nerve="Guts", Heat="Fear", Muscle="Brawn")
    campaign = harbour("shift Ida Heat +2", "retire Ida", *changes, "return Ida")
    shown = {figure.label.en: figure.value for figure in journal.read(campaign).show()[0].figures}
    assert shown == {"Guts": 3, "Wits": 2, "Charm": 1, "Brawn": 4, "Fear": 3}


def test_a_renamed_gauge_keeps_its_drift_and_its_open_offer(journal, harbour):
    before = "shift Ida Heat Noise", "offer Ida accept=Noise -- Shout."
    campaign = harbour(*before, define(Heat="Fear"), "answer Ida yes", define(Heat="Fear", Miss="Flop"))
    journal.do(campaign, "shift Ida Fear +1")
    assert [(shift.gauge, shift.after) for shift in journal.read(campaign).drift()] == [("heat", n) for n in (2, 3, 4)]
    assert "Fear" in journal.read(campaign).recap()
    with pytest.raises(Refusal, match="already has this definition"):
        journal.do(campaign, define(Heat="Fear", Miss="Flop"))


def test_a_renamed_gauge_keeps_its_value_when_a_trait_takes_its_name(journal, harbour):
    campaign = harbour("shift Ida Heat +2", define(Heat="Fear"), define(Heat="Fear", Wits="Heat"))
    assert journal.read(campaign).show()[0].values == {"nerve": 3, "heat": 2, "charm": 1, "muscle": 4, "fear": 3}


def test_only_the_names_in_a_definition_can_give_away_something_hidden(journal, harbour):
    campaign = harbour("npc Max hidden", "npc Vane hidden")
    assert not journal.do(campaign, define(Miss="Flop")).warnings  # Its JSON holds the key `max`.
    with pytest.raises(NeedsWord, match="Vane"):
        journal.do(campaign, define(Hunted="Known to Vane"))
    journal.do(campaign, define(Hunted="Known to Vane").replace("define", "define anyway"))


def test_a_prepared_name_stays_hidden_when_its_line_has_lost_a_trait(journal, harbour):
    game = journal.read(harbour(define(Nerve="Grit"))).game
    assert {one.name for one in hidden_names.prepared(game, ["npc Vane nerve=2 hidden"])} == {"Vane"}


@pytest.mark.parametrize("line", ["attack Ida Tom wits", "test Ida nerve"])
def test_a_roll_that_the_game_has_lost_is_no_longer_asked(journal, harbour, line):
    campaign = harbour(rules=FIGHTING)
    asked_rolls.ask(journal.store, journal.store.open(campaign).campaign_id, line)
    assert journal.read(campaign).ask(asked.waiting)
    journal.do(campaign, define(Nerve="Grit"))
    assert journal.read(campaign).ask(asked.waiting) == []


def test_a_proposed_pc_still_waits_when_a_trait_is_renamed(journal, harbour):
    campaign, line = harbour(), "pc Noé nerve=1 wits=1 charm=1 muscle=1 player=Léa"
    newcomers.propose(journal.store, journal.store.open(campaign).campaign_id, uuid4().hex, line)
    journal.do(campaign, define(Nerve="Grit"))
    assert [one.name for one in journal.read(campaign).ask(proposals.waiting)] == ["Noé"]


def test_an_attack_can_be_amended_once_the_game_has_no_fights(journal, harbour):
    campaign = harbour("attack Ida Tom nerve 11", define(), rules=FIGHTING)
    assert journal.do(campaign, "amend 4 attack Ida Tom wits 12").rolls[0].total == 5
    with pytest.raises(Refusal, match="at that point has no such action"):
        journal.do(campaign, "insert 5 attack Ida Tom wits 12")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_spreadsheet_carries_changes_and_what_was_kept_as_played(journal, play, harbour, tmp_path, language):
    d20 = {"2d6": "1d20", "Nerve": "Grit"}
    lines = "attack Ida Tom nerve 11", define(**d20), "test Ida grit 17", "offer Ida accept=Noise -- Shout."
    mended = define(**d20, **{"up_to = 9": "up_to = 30", "Noise = 1": "Noise = 2"})
    origin, copy = harbour(*lines, rules=FIGHTING), play(system=definitions.read(FIGHTING))
    journal.do(origin, f"amend 5 keep {mended}")
    journal.export(origin, file := tmp_path / "story.csv", language=language)
    rows = csv.reader(file.read_text(encoding="utf-8-sig").splitlines(), delimiter=";")
    assert sum(row[-2].startswith("played ") for row in rows) == 2
    journal.import_file(copy, file)
    assert_same(journal, origin, copy)
    assert journal.rules(origin) == journal.rules(copy)


def test_a_spreadsheet_fills_a_campaign_made_from_the_latest_definition(journal, play, harbour, tmp_path):
    origin = harbour("test Ida nerve 66", define(Nerve="Grit", Heat="Fear"), "shift Ida Fear Noise")
    copy = play(system=definitions.read(journal.rules(origin)))
    journal.export(origin, file := tmp_path / "story.csv")
    assert [journal.import_file(into, file).recorded for into in (copy, copy, origin)] == [7, 0, 0]
    assert journal.read(copy).show() == journal.read(origin).show()


def test_a_narrowed_gauge_is_a_shift_and_the_change_says_what_it_did(journal, harbour):
    campaign = harbour("shift Ida Heat to=6", define(Nerve="Grit", **{"max = 6": "max = 4", "2d6": "1d20"}))
    for audience in ("gm", "player"):
        reader = journal.read(campaign, audience=audience)
        assert [(s.cause_label.en, s.after, s.note) for s in reader.drift()][-1] == ("Change of rules", 4, "")
        assert reader.ask(arcs)[0].span == (0, 6)
        assert reader.log()[-1].sentence.en == (
            "The rules of the game change from here on. The dice go from 2d6 to 1d20. "
            "Nerve becomes Grit, and keeps its values. Ida: Heat goes from 6 to 4."
        )


def test_a_trait_that_starts_with_a_vowel_reads_well(journal, harbour):
    campaign = harbour(define(Nerve="Agility", Miss="Failure"), "test Ida agility 11")
    told = journal.read(campaign).log()[-1].sentence
    assert (told.en, told.fr) == ("Ida fails a test of Agility.", "Ida rate un test d’Agility.")


def test_a_roll_under_tells_its_threshold_to_those_who_know_the_sheet(journal, harbour):
    rules = "under = true\n" + HARBOUR.replace("2d6", "1d100")
    campaign = harbour("test Ida nerve 42 bonus=10", "test Tom nerve 42", rules=rules)
    ida, tom = journal.read(campaign, audience="player").log()[-2:]
    assert "threshold 13" in ida.sentence.en
    assert "seuil 13" in ida.sentence.fr
    assert "threshold" not in tom.sentence.en
    assert dice(ida.rolls[0], "en").striptags() == "42"
