from dataclasses import replace
from fractions import Fraction

import pytest

from journal.queries.fight_replay import imagine
from journal.review import fight_wording, what_if
from journal.review.fight import summarise

FIGHT = (
    "pc Ada M3 P3 S4 hubris=4",
    "npc Ogre M3 P4 S3 rank=veteran",
    "session",
    "attack Ogre Ada physique 44",
    "attack Ada Ogre physique 11",
    "attack Ada Ogre social 45",
    "attack Ada Ogre social 66",
)


def summary(journal, campaign, audience="gm"):
    reader = journal.read(campaign, audience)
    return summarise(reader.game, reader.replay(1))


def erosions(told):
    return [(e.by and e.by.name, e.on.name, e.blows, e.loss, e.fells) for e in told.erosions]


@pytest.fixture(scope="module")
def campaign(play):
    return play(*FIGHT)


def test_the_summary_says_who_eroded_whom_the_long_shot_and_the_turning_point(journal, campaign):
    told = summary(journal, campaign)
    assert erosions(told) == [("Ada", "Ogre", 2, 2, True), ("Ogre", "Ada", 1, 1, False)]
    assert (told.long_shot.step.action, told.long_shot.chance) == (7, Fraction(1, 6))
    assert told.turning_point.action == 7  # Ada leads by 1 after action 6, and by 9 at the end.


def test_the_turning_point_is_the_step_after_which_half_of_the_final_lead_holds(journal, play):
    wounds = ("wound Ogre mental light", "wound Ogre social light", "wound Ogre physique grave")
    assert summary(journal, play(*FIGHT[:5], "heal Ada", "heal Ogre", *wounds)).turning_point.action == 9


def test_players_get_blows_but_no_numbers(journal, campaign):
    told = summary(journal, campaign, "player")
    assert erosions(told) == [("Ada", "Ogre", 2, None, True), ("Ogre", "Ada", 1, 1, False)]
    assert told.long_shot is None
    assert told.turning_point.action == 7
    assert "unhurt until out" in fight_wording.turning_point(told).en


def test_an_ally_is_on_the_side_of_the_party(journal, play):
    lines = ("npc Dog M3 P4 S3", "attack Ogre Ada physique 44", "attack Ogre Dog physique 44")
    assert summary(journal, play(*FIGHT[:3], *lines)).turning_point.action == 5


def test_a_declared_wound_has_no_dealer_and_a_rewritten_sheet_is_no_blow(journal, play):
    told = summary(journal, play(*FIGHT[:3], "fight", "wound Ogre physique light", "sheet Ogre P2"))
    assert erosions(told) == [(None, "Ogre", 1, 1, False)]
    assert (told.long_shot, told.turning_point) == (None, None)


def test_a_fight_with_no_one_in_it_has_a_summary(journal, play):
    told = summary(journal, play("session", "fight"))
    assert (told.fighters, told.erosions, told.turning_point) == ((), (), None)


def test_in_another_game_a_blow_may_fall_on_whoever_acts(journal):
    told = summary(journal, journal.demo("reves").name)
    dodge = next(at for at, step in enumerate(told.steps) if step.verb == "dodge")
    (blow,) = (blow for blow in told.blows if blow.step == dodge)
    assert (blow.on, blow.by) == told.steps[dodge].involves


def choices(reader, at):
    step = reader.replay(1)[at]
    return step, {change.label.en: change for change in reader.ask(what_if.changes, 1, step)}


def test_only_changes_that_are_allowed_and_matter_are_offered(journal, campaign):
    _, offered = choices(journal.read(campaign), 0)
    assert {"Other dice", "With: Avantage", "Joker · Defence, for Ada just after"} <= offered.keys()
    assert (
        not {"With: Technical", "Joker · Glory, for Ada just after", "Joker · Glory, instead of the roll"}
        & offered.keys()
    )
    assert "Joker · Glory, instead of the roll" in choices(journal.read(campaign), 1)[1]
    assert choices(journal.read(campaign, "player"), 0)[1] == {}


def test_an_avantage_adds_a_die_and_the_rest_is_judged_again_without_being_recorded(journal, campaign):
    reader = journal.read(campaign)
    step, offered = choices(reader, 2)
    assert reader.ask(what_if.attempt, 1, step, offered["With: Avantage"]).throws == ((4, 5, 4),)
    tried = reader.ask(what_if.attempt, 1, step, offered["Other dice"], ((6, 6),)).story
    assert [(s.action, s.outcome) for s in tried.steps] == [(6, "mortal"), (7, None)]
    assert tried.steps[1].skipped
    assert "Ogre" in tried.steps[1].sentence.en
    assert reader.overview().actions == len(FIGHT)


def test_in_another_game_both_throws_and_the_difficulty_can_be_changed(journal):
    reader = journal.read(journal.demo("reves").name)
    step, offered = choices(reader, [step.verb for step in reader.replay(1)].index("exchange"))
    assert any(label.startswith("Difficulty: ") for label in offered)
    tried = reader.ask(what_if.attempt, 1, step, offered["Other dice"], ((6, 6), (1, 1)))
    assert tried.story.steps[0].outcome == "takes_blow"
    assert tried.throwers == tuple(step.before[at].name for at in step.involves)


def test_a_talent_that_softened_a_blow_is_skipped_once_that_blow_misses(journal, play):
    lines = ("learn Ada Luck", "attack Ogre Ada physique 45", "talent Ada Luck soften", "attack Ada Ogre social 45")
    reader = journal.read(play(*FIGHT[:3], *lines, "round"))
    tried = reader.ask(imagine, 1, 5, "attack Ogre Ada physique 11", insert=False)
    assert [(step.action, step.skipped) for step in tried.steps] == [(5, False), (6, True), (7, False), (8, False)]
    assert tried.stopped is None
    assert [reader.ask(what_if.can_change, 1, step) for step in reader.replay(1)] == [True, True, True, False]


def test_players_count_a_declared_wound(journal, play):
    told = summary(journal, play(*FIGHT[:3], "fight", "wound Ogre physique light", "heal Ogre"), "player")
    assert erosions(told) == [(None, "Ogre", 1, None, False)]


def test_a_shift_in_a_fight_is_not_tried_with_a_joker(journal, play):
    lines = ("pc Ada M3 P3 S4 hubris=3", "session", "fight", "wound Ada physique light", "hubris Ada +1")
    reader = journal.read(play(*lines))
    step = reader.replay(1)[-1]
    with reader.scope() as scope:
        unconnected = replace(scope, connection=None)  # Playing the fight again would need a connection.
        assert (step.verb, what_if.can_change(unconnected, 1, step)) == ("hubris", False)
