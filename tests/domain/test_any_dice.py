"""Any dice: their chances against icepool's, and the verb `roll`."""

from pathlib import Path
from uuid import uuid4

import icepool
import openpyxl
import pytest

from domain.model.dice import Handful, chances
from journal import Refusal
from journal.commands import asked_rolls
from journal.queries.asked_rolls import waiting

PARTY = ("pc Ada M3 P3 S4 hubris=4 player=Sam", "npc Ogre M2 P3 S2", "session")
HARBOUR = (Path(__file__).parents[1] / "cases/harbour.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("keep", ["best", "worst"])
@pytest.mark.parametrize(
    ("size", "sides", "dropped"), [(2, 6, 0), (3, 6, 1), (4, 6, 2), (1, 2, 0), (3, 100, 2), (6, 10, 0), (5, 20, 2)]
)
def test_chances_agree_with_icepool(size, sides, dropped, keep):
    die = (icepool.d(sides).highest if keep == "best" else icepool.d(sides).lowest)(size, size - dropped)
    assert chances(Handful(size, sides, dropped, keep)) == {total: die.probability(total) for total in die.outcomes()}


@pytest.mark.parametrize(
    ("dice", "edge", "margin"),
    [
        ('"1d20"', "adv", icepool.d20.highest(2, 1) + 2),
        ('"3d8"', "dis", icepool.d8.lowest(4, 3) + 2),
        ('"1d100"\nunder = true', "adv bonus=40", 42 - icepool.d100.lowest(2, 1)),
    ],
)
def test_a_defined_games_odds_agree_with_icepool(journal, request, dice, edge, margin):
    campaign = journal.new(f"odds {request.node.callspec.id[:8]}", rules=HARBOUR.replace('"2d6"', dice).encode()).name
    journal.do(campaign, "pc Ida Nerve=2 Wits=1 Charm=0 Muscle=-1")
    bands = margin.map(lambda value: (value > 6) + (value > 9))
    odds = journal.read(campaign).odds(f"test Ida nerve {edge}")
    assert list(odds.chances.values()) == [bands.probability(band) for band in range(3)]


@pytest.mark.parametrize(
    ("line", "faces", "total"),
    [
        ("roll Ada 2d6+1 34", (3, 4), 8),
        ("roll Ada d20 17", (17,), 17),
        ("lancer Ada 1d8+1d6-1 85", (8, 5), 12),
        ("roll Ada 2D20 dice=17,4", (17, 4), 21),
        ("roll Ada 2d20 17.4", (17, 4), 21),
        ("roll Ada 1d20 + 1d4 -2 17 4", (17, 4), 19),
        ("roll Ada d%+1d10 00,0", (100, 10), 110),
    ],
)
def test_a_roll_adds_up_its_dice_and_changes_no_sheet(journal, play, line, faces, total):
    reader = journal.read(play(*PARTY, line))
    (roll,) = reader.log()[-1].rolls
    assert (roll.faces, roll.total, roll.outcome) == (faces, total, None)
    assert reader.show() == reader.show(at=len(PARTY))


def test_a_wrong_roll_is_refused_with_its_mend(journal, play):
    campaign = play(*PARTY)
    for formula in ("21d6", "1d101", "1d1", "0d6+1d4", "1d6+1000", "1d20-1d4", "7", "2d6x2", "1d6+"):
        with pytest.raises(Refusal, match="up to 20 dice of 2 to 100 sides"):
            journal.do(campaign, f"roll Ada {formula}")
    for wrong in ("1d6 17", "2d20 17", "1d4+1d8 81", "1d20 21", "1d20 0", "1d8+1d6 3,4,5"):
        with pytest.raises(Refusal, match="the face of each die"):
            journal.do(campaign, f"roll Ada {wrong}")


def test_players_read_only_the_total_of_a_secret_sheets_roll(journal, play):
    entry = journal.read(play(*PARTY, "roll Ogre 1d20+7 12", "roll Ada 1d20 3 secret"), "player").log()[-1]
    assert entry.sentence.en == "Ogre rolls 19."
    assert (entry.rolls[0].faces, entry.rolls[0].sides, entry.rolls[0].trait.en) == ((), (), "")


def test_rolls_survive_corrections_and_a_spreadsheet(journal, play, tmp_path):
    lines = ("roll Ada 1d8+2d20-1", "roll Ada 1d20 3", "amend 5 roll Ada 2d20 1,12", "insert 4 wound Ada m light")
    campaign, copy = play(*PARTY, *lines), play()
    journal.export(campaign, tmp_path / "log.csv")
    journal.import_file(copy, tmp_path / "log.csv")

    def standing(name):
        entries = journal.read(name).log()
        return [(r.faces, r.sides, r.total) for entry in entries if not entry.retracted for r in entry.rolls]

    assert standing(copy) == standing(campaign)
    assert standing(copy)[-1] == ((1, 12), (20, 20), 13)


def test_a_workbooks_sum_of_large_dice_is_their_faces(journal, play, tmp_path):
    campaign, book = play(*PARTY), openpyxl.Workbook()
    book.active.append(["Character", "Action", "Trait", "Dice", "Total"])
    book.active.append(["Ada", "roll", "2d20", "=17+4", "=17+4"])
    book.save(tmp_path / "rolls.xlsx")
    journal.import_file(campaign, tmp_path / "rolls.xlsx")
    assert [(roll.faces, roll.total) for roll in journal.read(campaign).log()[-1].rolls] == [((17, 4), 21)]


def test_a_player_gives_the_dice_that_the_gm_asked_for_and_rolls_only_for_their_own_pc(journal, play):
    campaign = play(*PARTY)
    (campaign_id,) = journal.store.ids(campaign)
    asked_rolls.ask(journal.store, campaign_id, "roll Ada 2d20+1")
    (asked,) = journal.read(campaign).ask(waiting)
    receipt = asked_rolls.answer(journal.store, campaign_id, "Sam", asked.id, {"dice": "17.4"}, uuid4())
    assert (asked.words.fr, receipt.rolls[0].total) == ("Ada · Lancer · 2d20+1", 22)
    with pytest.raises(Refusal, match="You don’t play Ogre"):
        journal.do(campaign, "roll Ogre 1d20 3", by="Sam")
