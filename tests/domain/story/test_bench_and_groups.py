import pytest

from domain.deciding import requests
from domain.deciding.decide import line_of, names
from tests.domain.table import Table

PARTY = ("pc Ida M3 P3 S4 hubris=4", "pc Noé M4 P3 S3 hubris=3", "pc Rose M2 P5 S3 hubris=2", "session")


def named(table):
    return [table.moment.before.cast[who].name for who in table.moment.action.head.involves]


def test_a_benched_pc_keeps_their_sheet_and_sits_out_of_the_partys_actions():
    table = Table("robur", *PARTY, "wound Rose mental light", "bench Rose", "hubris party humility")
    assert [table.sheet(name).values["hubris"] for name in ("Ida", "Noé", "Rose")] == [3, 2, 2]
    assert table.sheet("Rose", "player").benched
    table.when("entrer groupe")
    assert (table.sheet("Rose").benched, table.sheet("Rose").values["mental"], named(table)) == (False, 1, ["Rose"])


def test_a_word_of_the_notation_is_not_taken_for_a_lot():
    table = Table("robur", *PARTY, "npc Light rank=soldat count=2")
    assert named(table.given("wound Rose mental light")) == ["Rose"]
    assert named(table.given("heal light")) == ["Light 1", "Light 2"]


def test_a_character_comes_before_a_group():
    table = Table("robur", *PARTY, 'npc "Party Leader" M3 P3 S3', "npc Marin rank=soldat count=1")
    assert named(table.given("heal party")) == ["Party Leader"]
    assert named(table.given("heal group=party")) == ["Ida", "Noé", "Rose"]
    assert table.given("heal marin").moment.action.head.command.arguments == {"who": table.id("Marin 1")}


def test_a_lot_that_is_partly_hidden_means_its_visible_members_except_to_reveal():
    table = Table("robur", *PARTY, "npc Marin rank=soldat count=3 hidden", "bench marin")
    assert table.moment.action.head.secret
    assert named(table.given("reveal marin2", "enter marin")) == ["Marin 2"]
    assert named(table.given("wound marin mental light")) == ["Marin 2"]
    assert named(table.given("reveal marin")) == ["Marin 1", "Marin 3"]
    assert named(table.given("retire marin Ida")) == ["Marin 2", "Ida"]


def test_the_bench_reveals_nobody():
    assert "hidden character" in Table("robur", *PARTY, "npc Spy M3 P3 S3 hidden").refused("bench Ida Spy")


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("hubris party -1", "hubris cause=-1 group=party"),
        ("wound vieux marin mental grave", 'wound trait=mental severity=grave group="Vieux Marin"'),
        ("heal who=Ida who=Rose", "heal who=Ida who=Rose"),
    ],
)
def test_a_group_is_written_as_a_line_that_reads_the_same(line, written):
    table = Table("robur", *PARTY, 'npc "Vieux Marin" rank=soldat count=2', line)
    action, before = table.moment.action, table.moment.before
    assert line_of(table.game, action, before, "en") == written
    again = requests.read(table.game, line_of(table.game, action, before, "fr"))
    assert again.bind(names(before), before.cast.values()) == action.head.command


def test_groups_serve_the_other_game():
    table = Table("reves", "npc Garde count=2", "hit garde damage=1")
    assert [table.sheet(f"Garde {n}").guard.value for n in (1, 2)] == [1, 1]
    assert "No group or lot" in table.refused("heal group=party")
