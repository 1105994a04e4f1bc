"""A sheet that is imported again after an edit."""

from random import Random

import pytest

from domain.refusal import Refusal
from journal.importing import Options
from journal.importing.spreadsheet import likeness
from tests.journal.importing.files import warned

HEAD = "Session;Scene;Character;Action;Target;Trait;Dice;Mishap;GM note;Secret\n"
ROWS = """;;Tom;npc M3 P3 S3
{session};Deck;;;;;;A strom is coming
;;Aïsha;attack;Tom;S;1+3;With a boat hook;He is a spy
;;Aïsha;hubris +1
;;Tom;attack;Aïsha;M;5+6;He hits back
"""
NAMED = Options(columns={"Mishap": "Note"})
EDITS = {
    "a note": ("strom", "storm"),
    "a note rewritten": ("With a boat hook", "Furious"),
    "dice": ("1+3", "1+4"),
    "the last row": ("5+6", "6+6"),
    "the first row": ("M3 P3", "M3 P4"),
    "a GM note": ("a spy", "a spie"),
    "a scene": ("Deck", "Decks"),
    "a row removed": (";;Tom;npc M3 P3 S3\n", ""),
}


@pytest.fixture(params=["", "1"], ids=["undated", "in a session"])
def sheet(request, campaign, bring):
    bring(campaign, text := HEAD + ROWS.format(session=request.param), options=NAMED)
    return text


def test_an_edited_row_is_not_applied_again(journal, campaign, bring, sheet):
    for edit, (old, new) in EDITS.items():
        grown = sheet.replace(old, new) + ";;Phineas Burke;test;;M;1+2"
        report = bring(campaign, grown, options=NAMED, dry_run=True)
        assert [roll.faces for receipt in report.preview for roll in receipt.rolls] == [(1, 2)], edit
        assert report.recorded == 1, edit
        assert ("differs from what was imported" in warned(report)) == (edit != "a row removed"), edit
    mended = sheet.replace("strom", "storm")
    assert bring(campaign, mended, options=Options(columns=NAMED.columns, again=True)).recorded == 1


def test_a_row_that_came_in_alone_is_known_by_the_rows_above(campaign, bring, sheet):
    rows = [";;Phineas Burke;test;;M;1+2", ";;Phineas Burke;test;;M;1+3"]
    assert [bring(campaign, sheet + row, options=NAMED).recorded for row in rows] == [1, 0]


def test_a_column_left_unnamed_adds_nothing(campaign, bring, sheet):
    assert bring(campaign, sheet).recorded == 0
    assert bring(campaign, sheet, options=Options(columns={"Mishap": "Note", "Session": ""})).recorded == 0


def test_a_new_first_row_is_the_only_one_added(campaign, bring, sheet):
    longer = sheet.replace(HEAD, HEAD + ";;Aïsha;hubris +1\n")
    assert [bring(campaign, longer, options=NAMED).recorded for _ in range(2)] == [1, 0]


def test_equal_rows_neither_double_nor_hide_each_other(campaign, bring):
    def recorded(*dice):
        return bring(campaign, HEAD + "".join(f"1;;Aïsha;test;;M;{it}\n" for it in dice), dry_run=dry_run).recorded

    dry_run = False
    recorded(11, 12, 13, 14, 15, 16)
    dry_run = True
    assert recorded(11, 15, 13, 14, 15, 16) == 0
    assert recorded(11, 15, 12, 13, 14, 15, 16) == 1
    assert recorded(11, 12, 13, 14, 15, 16, 16, 12) == 2


def test_a_row_marked_secret_since_leaves_the_players_log(journal, campaign, bring, sheet):
    marked = sheet.replace("is coming", "is coming;;yes")
    assert [bring(campaign, marked, options=NAMED).recorded for _ in range(2)] == [1, 0]
    for audience in ("gm", "player"):
        assert ("strom" in repr(journal.read(campaign, audience).story())) == (audience == "gm")


def test_a_sheet_that_gains_game_sessions_is_asked_about(campaign, bring):
    bring(campaign, HEAD + ROWS.format(session=""), options=NAMED)
    with pytest.raises(Refusal, match="looks already imported"):
        bring(campaign, HEAD + ROWS.format(session="1"), options=NAMED)


def test_one_row_with_other_dice_is_asked_about(campaign, bring):
    bring(campaign, HEAD + "1;;Aïsha;test;;M;4+5")
    with pytest.raises(Refusal, match="Line 2 looks already imported, as action 4"):
        bring(campaign, HEAD + "1;;Aïsha;test;;M;4+6")


def test_an_unjudged_sheet_is_known_again(journal, campaign, bring):
    def recorded(text, **columns):
        return bring(campaign, text, options=Options(columns=columns, unjudged=True)).recorded

    text = "Who,Skill,Total,Secret\nAnn,Stealh,14\nBob,Climb,3\nAnn,Swim,Nat20\nBob,Climb,9\n"
    assert recorded(text, Skill="Action") == 4
    assert recorded(text.replace("Stealh", "Stealth").replace(",9", ",19"), Skill="Action") == 0
    assert recorded(text) == 0
    assert recorded(text.replace(",3", ",3,yes"), Skill="Action") == 1
    assert [roll.total for entry in journal.read(campaign, "player").story() for roll in entry.rolls] == [14, 9]


def test_other_evenings_of_the_same_party_are_not_taken_for_edits():
    random = Random(22)

    def evening(length):
        return [
            {
                "verb": "test",
                "who": random.choice("abc"),
                "trait": random.choice("mps"),
                "dice": str(random.randrange(36)),
            }
            for _ in range(length)
        ]

    for ours, theirs in [(5, 5), (30, 30), (4, 300), (300, 4)] * 25:
        rows = evening(ours)
        assert not likeness.paired(rows, evening(theirs))
        assert len(likeness.paired(rows, random.sample(rows, ours))) == ours
