"""What corrections do to the players' log: examples that generated histories brought to light."""

from tests.memory import Memory


def read(memory):
    return [line.told.text.en for line in memory.lines("player")]


def test_the_words_of_an_undo_go_when_it_is_undone():
    memory = Memory("robur", "note -- Dawn.", "undo 1 -- Bo is the traitor.", "undo 2")
    assert read(memory) == ["Dawn.", "Struck out.", "Action 2 is undone. Action 1 stands again."]


def test_players_notice_a_change_of_sheet_even_if_no_action_follows_it():
    memory = Memory("reves", "npc Spy hidden", "sheet Spy name=Mole", "amend 1 keep open npc Spy")
    revision = memory.change_counter
    memory.do("undo 2")
    assert memory.change_counter == revision + 1
