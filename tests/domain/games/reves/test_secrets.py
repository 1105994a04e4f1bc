import pytest

from domain.secrets import disclosure
from tests.domain.games.reves.crew import given


def seen(table):
    """All that players can read of the table as it stands."""
    panel, state = table.game.panel, disclosure.known_to("player", table.state)
    return (
        disclosure.sheets(table.game, table.state, "player"),
        table.state.stage.fight,
        list(panel.notices(table.state)),
        [[*panel.shortcuts(table.state, c), *panel.warnings(table.state, c)] for c in state.cast.values()],
    )


@pytest.mark.parametrize(
    "line",
    [
        "test Foe force 11",
        "test Foe force 66",
        "attack Foe Anne damage=1 11",
        "dodge Anne Foe damage=1 34 11",
        "exchange Anne Foe damage=1 11 11",
        "power against Foe Anne 11 56",
        "duel Anne Boat Foe Hauler 11 11",
        "evade Anne Boat Foe damage=1 34 11",
        "repair Foe Boat 11",
        "hit Foe damage=1",
        "heal Foe",
        "sheet Foe agilite=bon",
    ],
)
def test_players_cant_tell_a_weak_foe_from_a_strong_one(line):
    weak = given("npc Foe force=faible pouvoir=faible education=faible resistance=moyen", "vehicle Boat size=fighter")
    strong = given(
        "npc Foe force=surhumain pouvoir=bon resistance=bon", "vehicle Boat size=warship", "hit Foe damage=1"
    )
    weak.when(line)
    strong.when(line)
    assert weak.told("player") == strong.told("player")
    assert seen(weak) == seen(strong)


def test_players_learn_the_levels_lost_and_neither_weapon_nor_armour():
    assert given("hit Hauler weapon=missiles").told("player").sentence.en == "Hauler loses 2 levels."
    assert (
        given("hit Wasp weapon=missiles").told("player").sentence.en == "Wasp loses 3 levels and is out of the fight."
    )


def test_players_see_the_partys_vehicle_whole():
    table = given("vehicle Ours size=light party", "evade Anne Ours Pirate damage=1 45 11")
    assert table.sheet("Ours", "player").values == {"solidity": 1}
    assert [roll.against for roll in table.told("player").rolls] == [8, None]


@pytest.mark.parametrize(
    "line",
    [
        "test Anne force 66 secret",
        "oppose Anne Pirate force 11 11 secret",
        "attack spy1 spy2 damage=1 11",
        "duel spy1 ghost1 spy2 ghost2 11 11",
        "repair spy1 ghost1 11",
        "power spy1 11",
        "chase ghost2 ghost1 distance=proche",
        "manoeuvre spy1 ghost1 spy2 ghost2 11 12",
        "end chase ghost1",
    ],
)
def test_a_secret_action_changes_nothing_that_players_see(line):
    table = given(
        "npc Spy count=2 hidden", "vehicle Ghost size=light count=2 hidden", "chase Wasp Hauler distance=proche"
    )
    before = seen(table)
    table.given("chase ghost1 ghost2 distance=moyenne", line)
    assert table.moment.action.head.secret
    assert seen(table) == before


@pytest.mark.parametrize(
    "line", ["power Anne 11", "time hours=1", "repair Anne Hauler 11", "initiative Anne Pirate 11 11"]
)
def test_what_players_would_notice_cant_be_secret(line):
    assert "can’t be secret" in given().refused(f"{line} secret")
