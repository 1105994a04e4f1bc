"""An encounter's odds, against figures counted without the rules."""

from fractions import Fraction
from itertools import product

from domain.games.registry import GAMES
from journal.commands.rehearsal import rehearse
from journal.review.encounter import encounter
from journal.views.encounter import encounter_odds

PARTY = ("pc Ada M3 P3 S4 hubris=4", "pc Noé M3 P3 S3 hubris=2 anyway", "pc Ida M4 P3 S3 hubris=1", "bench Ida")
FOES = ("npc Guard M3 P3 S3 count=3", "npc <b>Robur M6 P5 S5 hidden")


def odds_of(journal, campaign, lines, game="robur"):
    tried = rehearse(journal.store, campaign, lines, [])
    assert not tried.faults
    return encounter(GAMES[game], tried.state, tried.brought_in)


def best_two_reach(needed, dice):
    falls = list(product(range(1, 7), repeat=dice))
    return Fraction(sum(sum(sorted(faces)[-2:]) >= needed for faces in falls), len(falls))


def test_each_pc_has_their_best_traits_chance_against_each_foe_that_the_item_brings(journal, play):
    found = odds_of(journal, play(*PARTY, "npc Cook rank=sbire"), FOES)
    guards, robur = found.foes
    assert [pc.name for pc in found.party] == ["Ada", "Noé"]
    assert [(foe.name, foe.count, foe.guard.value) for foe in found.foes] == [("Guard", 3, 9), ("<b>Robur", 1, 16)]
    assert [(c.plain, c.with_advantage) for c in guards.chances] == [
        (Fraction(30, 36), best_two_reach(5, 3)),
        (Fraction(26, 36), best_two_reach(6, 3)),
    ]
    assert guards.chances[0].trait.en == "Social"
    assert [(c.plain, c.with_advantage, c.in_reach_at) for c in robur.chances] == [
        (Fraction(1, 36), Fraction(16, 216), None),
        (0, 0, 15),
    ]
    shown = encounter_odds(found, "fr")
    assert "Hors d’atteinte" in shown
    assert "Défense 15" in shown
    assert shown.count("Avantage") == 1
    assert "<b>Robur" not in shown


def test_foes_come_from_the_bench_too_and_a_wounded_one_counts_apart_from_the_lot(journal, play):
    campaign = play(*PARTY, FOES[0], "session", "wound guard2 light physique", "bench Guard")
    assert odds_of(journal, campaign, ["note -- Quiet."]) is None
    found = odds_of(journal, campaign, ["enter Guard"])
    assert [(foe.name, foe.count, foe.guard.value) for foe in found.foes] == [("Guard", 2, 9), ("Guard 2", 1, 8)]


def test_reves_has_its_own_attacks_chance_and_no_avantage(journal, play):
    levels = "resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen"
    campaign = play(f"pc Bram force=excellent {levels}", "npc Dummy", "session", system="reves")
    threshold = journal.do(campaign, "attack Bram Dummy damage=1 66").rolls[0].against
    (foe,) = odds_of(journal, campaign, ["npc Pirate force=bon"], "reves").foes
    (chance,) = foe.chances
    assert (foe.guard, chance.with_advantage, chance.in_reach_at) == (None, None, None)
    assert 0 < chance.plain == 1 - best_two_reach(threshold + 1, 2) < 1
