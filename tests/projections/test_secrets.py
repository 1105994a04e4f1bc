"""Two campaigns that differ only in secrets give players identical output."""

import inspect
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.games.registry import GAMES
from journal.queries import dossiers, fight_replay, fights, overview, pictures, sheets, story, timeline
from journal.reader import Reader
from tests import strategies
from tests.projections.views import assert_alike, everything

UNSEEN = {
    "robur": ("npc Spy M4 P4 S4 hidden -- Zanzibar", "npc Thief M3 P3 S3 hidden"),
    "reves": ("npc Spy hidden -- Zanzibar", "npc Thief hidden", "vehicle Ghost size=light count=2 hidden"),
}


def robur_fight(mental, physique, armour):
    """Whatever Tom's numbers, the totals and the outcomes are the same."""
    return (
        f"npc Tom M{mental} P{physique} S{12 - mental - physique - armour} armour={armour} -- Weak {armour}",
        "fight",
        f"attack Tom Ada physique 5{6 - physique}",
        "attack Ada Tom social 45",
        f"test Tom mental 6{6 - mental} dd={8 + armour}",
        f"learn Tom Trick{armour} -- Works {mental} times",
        "amend 6 attack Ada Tom social 46",
        f"sheet Tom P{physique + 1}",
        "undo",
        "joker Ada glory Tom mental",
    )


def reves_fight(force, agility, armour):
    levels = ("", "", "moyen", "bon", "excellent")
    return (
        f"npc Tom force={levels[force]} agilite={levels[agility]} resistance=surhumain armour={armour}",
        "fight",
        "attack Tom Ada damage=1 11",
        f"attack Ada Tom damage={1 + armour} 12",
        "test Tom agilite 66",
        f"power Tom 11 difficulty={('facile', 'moyen', 'difficile')[armour]}",
        f"amend 6 attack Ada Tom damage={2 + armour} 12",
        f"sheet Tom perception={levels[force]}",
        "undo",
        "dodge Ada Tom damage=1 12 66",
    )


FIGHTS = {"robur": robur_fight, "reves": reves_fight}
NUMBERS = st.tuples(st.integers(2, 4), st.integers(2, 4), st.integers(0, 2))


@pytest.mark.parametrize("system", GAMES)
@strategies.budget(3)
@given(pair=st.lists(NUMBERS, min_size=2, max_size=2, unique=True))
def test_the_numbers_of_an_npc_leave_no_trace(journal, play, system, pair):
    ada = strategies.OPENING[system][0]
    assert_alike(journal, *(play(ada, "session", *FIGHTS[system](*numbers), system=system) for numbers in pair))


def test_the_chronicle_leaves_no_trace(journal, play):
    opening, last = (strategies.OPENING["robur"][0], "session"), "hubris Ada humanity"
    plain = play(*opening, *robur_fight(2, 4, 0), last)
    rich = play(*opening, *robur_fight(4, 3, 2), *UNSEEN["robur"], "test Ada social 66 public secret", last)
    assert_alike(journal, plain, rich, [".html"])


def test_a_hidden_lot_leaves_no_gap_in_a_visible_one(journal, play):
    ada, lot = strategies.OPENING["robur"][0], "npc Tom rank=sbire count=2"
    rich = play(ada, "npc Tom rank=sbire count=3 hidden", lot, "wound tom4 mental light", lot)
    assert_alike(journal, play(ada, lot, lot), rich)
    hidden = [(sheet.name, sheet.out) for sheet in journal.read(rich).show() if "hidden" in sheet.tags]
    assert sorted(name for name, _ in hidden) == ["Tom 5", "Tom 6", "Tom 7"]
    assert sum(out for _, out in hidden) == 1


def test_the_order_in_which_hidden_npcs_were_made_leaves_no_trace(journal, play):
    ada, eve, tom = strategies.OPENING["robur"][0], "npc Eve rank=sbire hidden", "npc Tom rank=sbire"
    assert_alike(journal, play(ada, eve, tom, "reveal Eve"), play(ada, tom, eve, "reveal Eve"))


@pytest.mark.parametrize(
    "start",
    [
        ("note -- Oops.", "amend 1 note secret -- Oops.", "note -- On.", "amend 2 note secret -- Zanzibar."),
        ("note secret -- Oops.", "amend 1 note -- Oops.", "undo", "amend 1 note secret -- Zanzibar."),
    ],
)
def test_amending_a_secret_that_was_once_open_leaves_no_trace(journal, play, start):
    assert_alike(journal, play(*start[:-1]), play(*start))
    assert_alike(journal, play(*start[:-1]), play(*start, "undo"))


def test_every_method_of_a_reader_is_compared(journal, play):
    reader, called = journal.read(play(*strategies.OPENING["robur"], "fight"), "player"), set()

    class Watched:
        def __getattr__(self, name):
            called.add(name)
            return getattr(reader, name)

    everything(Watched())
    assert called >= {name for name in vars(Reader) if not name.startswith("_")} - {"scope"}


def test_every_query_of_the_story_is_compared(journal, play):
    reader, called = journal.read(play(*strategies.OPENING["robur"], "fight"), "player"), set()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code))
    try:
        everything(reader)
    finally:
        sys.setprofile(None)
    for module in (dossiers, fight_replay, fights, overview, pictures, sheets, story, timeline):
        for name, query in inspect.getmembers(module, inspect.isfunction):
            if query.__module__ == module.__name__ and name[0] != "_" and "scope" in query.__annotations__:
                assert query.__code__ in called, name


def test_undoing_the_reveal_of_a_vehicle_takes_back_the_thresholds_of_its_pilot(journal):
    levels = "force=moyen resistance=bon agilite=bon perception=excellent education=bon apparence=moyen pouvoir=faible"
    campaign = journal.new("A fighter’s size", "reves").name
    lines = [f"pc Anne {levels}", "npc Foe", "vehicle Wasp size=fighter", "vehicle Boat size=heavy", "session"]
    journal.record(campaign, "\n".join([*lines, "reveal Wasp sheet", "duel Anne Wasp Foe Boat 23 45"]))
    players = journal.read(campaign, "player")
    assert players.log()[6].rolls[0].against == 10
    journal.do(campaign, "undo 6")
    duel = players.log()[6]
    assert duel.rolls[0].against is None
    assert "threshold" not in duel.text.en
