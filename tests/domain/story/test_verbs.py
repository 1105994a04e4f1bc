import pytest

from domain import limits
from domain.model.state import Fight
from domain.story import events
from tests.domain.table import Table


@pytest.fixture
def table():
    return Table("robur", "pc Ada M3 P3 S4 hubris=2")


def cast(table):
    return [character.name for character in table.state.cast.values()]


@pytest.mark.parametrize(
    ("line", "event", "english", "french"),
    [
        (
            "session Storm date=2026-03-14",
            events.SessionStarted(title="Storm", date="2026-03-14"),
            "Game session 2 begins: “Storm”.",
            "La séance 2 commence : « Storm ».",
        ),
        ("end session", events.SessionEnded(), "Game session 1 ends.", "La séance 1 s’achève."),
        ("scenario Sky", events.ScenarioStarted(title="Sky"), "New scenario: “Sky”.", "Nouveau scénario : « Sky »."),
        ("scene Deck", events.SceneStarted(title="Deck"), "Scene: “Deck”.", "Scène : « Deck »."),
        ("fight", events.FightStarted(), "A fight begins.", "Un combat s’engage."),
        ("round", events.RoundStarted(), "Round 2.", "Tour 2."),
        ("end fight", events.FightEnded(), "The fight ends.", "Le combat prend fin."),
        ("retire Ada", events.CharacterRetired(character="1.1"), "Ada leaves the story.", "Ada quitte l’histoire."),
    ],
)
def test_each_verb_is_one_event_and_one_sentence(table, line, event, english, french):
    assert table.given("session", "fight").when(line) == [event]
    assert [" ".join(sentence.split()) for sentence in table.told("player").sentence] == [english, french]


def test_a_note_is_its_free_text(table):
    assert table.when("note -- {name} <b>=1+1</b>") == [events.NoteWritten()]
    assert table.told("player").note == "{name} <b>=1+1</b>"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("end session", "No game session is open"),
        ("round", "No fight is under way"),
        ("end fight", "No fight is under way"),
        ("note", "The note is empty"),
        ("scene", "Title is missing"),
        ("session date=2026-02-30", "a real date"),
        ("npc ADA rank=sbire", "already a character called Ada"),
        ("npc 12 rank=sbire", "only digits"),
        ("npc 12 rank=sbire count=2", "only digits"),
        ('sheet Ada name=""', "can’t be empty"),
    ],
)
def test_refusals(table, line, cause):
    assert cause in table.refused(line)


def test_a_fight_spans_game_sessions(table):
    table.given("session", "fight Deck", "round", "end session", "session", "round")
    assert table.state.stage.fight == Fight(number=1, title="Deck", round=3, lasting=True)


def test_a_new_fight_ends_the_last(table):
    assert table.given("fight", "round", "fight Hold").state.stage.fight == Fight(number=2, title="Hold", lasting=True)


def test_the_next_lot_goes_on_from_the_last_even_if_it_has_left(table):
    table.given("npc Marin rank=sbire count=2", "retire marin1 marin2", "npc Marin rank=sbire count=2")
    assert cast(table) == ["Ada", "Marin 3", "Marin 4"]


def test_a_lot_passes_over_a_name_that_is_taken(table):
    table.given('npc "Marin 2" rank=sbire', "npc Marin rank=sbire count=2")
    assert cast(table) == ["Ada", "Marin 2", "Marin 1", "Marin 3"]


def test_a_retired_character_frees_its_name_and_not_its_identity(table):
    assert "No character is called" in table.given("retire Ada").refused("heal Ada")
    assert table.given("npc Ada rank=sbire").id("Ada") == "3.1"


def test_the_cast_has_a_limit(table, monkeypatch):
    monkeypatch.setattr(limits, "CAST", 4)
    assert "at most 4 characters" in table.refused("npc Marin rank=sbire count=4")
    assert len(table.when("npc Marin rank=sbire count=3")) == 3
