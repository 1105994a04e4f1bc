"""An item's armour, and the names that lore and characters share."""

import pytest

from domain.refusal import Refusal
from tests.memory import Memory

COAT = "lore Coat kind=item armour=2"


def called(memory, name):
    return next(c for c in memory.campaign.state.cast.values() if c.name == name)


@pytest.mark.parametrize(
    ("lines", "defence"),
    [
        ((), 12),
        (("sheet Coat armour=1",), 11),
        (("sheet Ida armour=1",), 13),
        (("retire Coat", "return Coat"), 10),
        (("retire Ida fate=dead", "return Ida"), 12),
        (("retire Ida", "sheet Coat armour=3", "return Ida npc"), 13),
        (("retire Ida", "drop Coat", "return Ida"), 10),
        (("hubris Ida +9", "succession Ida", "return Ida npc"), 12),
        (("hubris Ida +9", "succession Ida", "give Coat Bo", "return Ida npc"), 10),
        (("retire Ida", "drop Coat", "return Ida", "undo 7"), 12),
        (("drop Coat", "retire Coat", "undo 6"), 10),
    ],
)
def test_an_item_counts_for_whoever_holds_it(lines, defence):
    memory = Memory(
        "robur", "pc Ida M3 P3 S4 hubris=4", "pc Bo M3 P3 S4 hubris=4", "session", COAT, "give Coat Ida", *lines
    )
    assert called(memory, "Ida").sheet.defence == defence


def test_a_person_who_is_given_traits_keeps_their_armour():
    memory = Memory("robur", COAT, "lore Tom kind=person", "give Coat Tom", "sheet Tom M3 P3 S4")
    assert called(memory, "Tom").sheet.defence == 12


def test_an_item_lessens_damage_in_reves():
    memory = Memory("reves", "npc Tom resistance=excellent armour=1", COAT, "give Coat Tom", "hit Tom damage=4")
    assert called(memory, "Tom").sheet.lost == 1
    memory = Memory("reves", "npc Tom resistance=excellent", COAT, "give Coat Tom", "drop Coat", "hit Tom damage=2")
    assert called(memory, "Tom").sheet.lost == 2


@pytest.mark.parametrize(
    ("lore", "line", "meant"),
    [
        ("Party", "retire party", ["Party"]),
        ("Hunting Party", "retire party", ["Ida"]),
        ("Etang", "retire Ida et Bo", ["Ida", "Bo"]),
        ("Fate of the Dead", "retire Ida fate dead", ["Ida"]),
        ("Ida Bay", "retire id Bay", ["Ida", "Ida Bay"]),
    ],
)
def test_a_word_is_a_character_then_lore_then_a_group(lore, line, meant):
    start = ("pc Ida M3 P3 S4 hubris=4", "npc Bo M3 P3 S4", f'lore "{lore}" kind=place')
    ids = {"Ida": "1.1", "Bo": "2.1", lore: "3.1"}
    command = Memory("robur", *start, line).moments[-1].action.head.command
    assert command.arguments["who"] == tuple(ids[name] for name in meant)


@pytest.mark.parametrize(
    "line",
    ["retire Mar", "retire Tom Mar", "reveal Mar sheet", "sheet Mar P2", "sheet Tom name=Tim", "reveal sailor"],
)
def test_a_line_that_names_characters_is_read_alike_whatever_lore_there_is(line):
    cast = ("npc Marin M3 P3 S4", 'npc "Tom Turner" M3 P3 S4', "npc Sailor rank=sbire count=2 hidden")
    lore = ("lore Mar kind=place", "lore Tom kind=person", 'lore "Tom Mar" kind=item', "lore Sailor kind=faction")
    plain, rich = Memory("robur", *cast, line), Memory("robur", *cast, *lore, line)
    assert plain.moments[-1].action.head.command == rich.moments[-1].action.head.command
    assert plain.campaign.state == rich.campaign.state


@pytest.mark.parametrize(
    "lines",
    [
        ("session", "lore Den kind=place", "insert 1 npc Den M3 P3 S4"),
        ("session", "npc Den M3 P3 S4", "insert 1 lore Den kind=place"),
        ("lore Den kind=place", "undo", "lore Den kind=item", "undo 2"),
        ("lore Den kind=place", "retire Den", "npc Den M3 P3 S4", "undo 2"),
    ],
)
def test_no_correction_gives_lore_a_namesake(lines):
    memory = Memory("robur", *lines[:-1])
    with pytest.raises(Refusal, match="called Den"):
        memory.do(lines[-1])


@pytest.mark.parametrize(
    "lines",
    [
        ("lore Tom kind=person", "describe Tom -- Tall.", "sheet Tom name=Tim"),
        ("lore Tom kind=person", "describe Tom -- Tall.", "sheet Tom M3 P3 S4"),
        ("lore Tom kind=person hidden", "reveal Tom", "retire Tom"),
        ("npc Tom M3 P3 S4", "retire Tom", "return Tom"),
    ],
)
def test_an_action_can_be_amended_whatever_its_subject_has_become(lines):
    memory = Memory("robur", *lines)
    for number, line in enumerate(lines, 1):
        memory.do(f"amend {number} {line}")
    assert memory.campaign.state == Memory("robur", *lines).campaign.state
