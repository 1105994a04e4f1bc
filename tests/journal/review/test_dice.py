from fractions import Fraction

import pytest

from journal.review.dice import Fairness, by_kind, by_player, fairness
from projections import rolls

PARTY = ("pc Ada M3 P3 S4 hubris=4 player=Sam", "pc Bo M3 P3 S4 hubris=4", "npc Ogre M2 P3 S2", "session")


def test_each_kind_of_die_is_counted_on_its_own(journal, play):
    campaign = play(*PARTY, "roll Ada 1d20+3d6+2 17,1,2,3", "roll Ada 2d20 20,1", "roll Ada 1d20 5 secret")
    kinds = by_kind(journal.read(campaign, "player").ask(rolls.tallies, None))
    (twenty,), (six,) = map(by_player, kinds.values())
    assert (list(kinds), twenty.seen, six.seen) == ([20, 6], {17: 1, 21: 1}, {6: 1})
    assert (twenty.expected, six.expected) == (Fraction(63, 4), Fraction(21, 2))
    assert "3 faces of the 100 needed" in fairness(kinds[20]).verdict.en


def test_each_player_is_held_to_the_pools_that_they_threw(journal, play):
    campaign = play(
        *PARTY, "test Ada m 34", "test Ada m 612 adv", "test Bo m 11", "test Ogre p 55", "test Bo m 23", "undo"
    )
    sam, bo, gm = by_player(journal.read(campaign).ask(rolls.tallies, None))
    assert (sam.player.en, sam.rolls, sam.mean) == ("Sam", 2, Fraction(15, 2))
    assert sam.expected == (7 + Fraction(203, 24)) / 2
    assert (bo.player.en, dict(bo.seen)) == ("Bo", {2: 1})
    assert gm.player.en == "The GM"
    assert "Too few rolls" in sam.verdict.en
    assert fairness(sam.tallies).counts == (1, 1, 1, 1, 0, 1)
    assert [luck.player.en for luck in by_player(journal.read(campaign, "player").ask(rolls.tallies, None))] == [
        "Sam",
        "Bo",
    ]


def test_a_run_of_low_totals_is_called_unusual(journal, play):
    (luck,) = by_player(journal.read(play(*PARTY, *["test Ada m 12"] * 10)).ask(rolls.tallies, None))
    assert luck.deviations == pytest.approx(-40 / (10 * 35 / 6) ** 0.5)
    assert luck.verdict.en == "Unusually low totals."


@pytest.mark.parametrize(
    ("counts", "chance", "verdict"),
    [
        ((29, 0, 0, 0, 0, 0), None, "Too few rolls"),
        ((5, 5, 5, 5, 5, 5), 1, "No sign of bias"),
        ((15, 5, 10, 10, 10, 10), 0.41588, "No sign of bias"),
        ((20, 0, 10, 10, 10, 10), 0.00125, "Suspect"),
        ((60, 40), 0.04550, "No sign of bias"),
        ((15, 5, 10), 0.08208, "No sign of bias"),
        ((10, 0) * 2 + (5,) * 16, 0.39458, "No sign of bias"),
    ],
)
def test_fairness_follows_the_chi_square_law(counts, chance, verdict):
    assert Fairness(counts).chance == pytest.approx(chance, abs=1e-5)
    assert Fairness(counts).verdict.en.startswith(verdict)


def test_a_roll_belongs_to_whoever_played_the_pc_then_however_their_name_is_spelt(journal, play):
    handover = ("sheet Ada player=Léa", "sheet Bo player=léa", "test Ada m 55", "test Ada m 56", "test Bo m 66")
    reader = journal.read(play(*PARTY, "test Ada m 12", "session", *handover, "sheet Ada name=Zoé"), "player")
    assert {luck.player.en: luck.rolls for luck in by_player(reader.ask(rolls.tallies, None))} == {"Sam": 1, "Léa": 3}
    assert [(tally.player, tally.character.name) for tally in reader.ask(rolls.tallies, 1)] == [("Sam", "Ada")]
