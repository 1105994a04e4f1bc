"""Sentences that a person would write."""

import re
from collections import Counter
from importlib.resources import files

import pytest

from domain.games.registry import GAMES
from domain.model.wording import AUDIENCES
from domain.text import LANGUAGES
from tests.domain.table import Table
from tests.histories import EFFORT, Author
from tests.memory import Memory

ROBUR = ("pc Ada M3 P3 S4 hubris=4", "pc Bo M3 P3 S4 hubris=2", "session", "npc Sailor M2 P3 S2 count=3")
LEVELS = "force=bon resistance=bon agilite=bon perception=bon education=bon apparence=bon pouvoir=bon"
REVES = (f"pc Ada {LEVELS}", "npc Docker", "vehicle Kite size=light party", "session")


def told(system, lines, audience="player"):
    sentence = Table(system, *(ROBUR if system == "robur" else REVES), *lines.split("; ")).told(audience).sentence
    return [" ".join(words.split()) for words in sentence]


@pytest.mark.parametrize(
    ("lines", "english", "french"),
    [
        ("npc Rat rank=sbire count=2", "Rat 1 and 2 enter the story.", "Rat 1 et 2 entrent en scène."),
        ("npc Rat rank=sbire count=12", "Rat 1 to 12 enter the story.", "Rat 1 à 12 entrent en scène."),
        ("retire sailor1 sailor3 Bo", "Sailor 1, 3 and Bo leave the story.", "Sailor 1, 3 et Bo quittent l’histoire."),
        ("bench party", "Ada and Bo sit out.", "Ada et Bo restent hors scène."),
        (
            "reveal sailor sheet",
            "The sheets of Sailor 1, 2 and 3 are shown to all.",
            "Les fiches de Sailor 1, 2 et 3 sont montrées à tous.",
        ),
        ("heal sailor", "Sailor 1, 2 and 3 are healed.", "Sailor 1, 2 et 3 reçoivent des soins."),
        (
            "npc Spy rank=sbire count=2 hidden; reveal spy",
            "Spy 1 and 2 come into view.",
            "Spy 1 et 2 se dévoilent.",
        ),
        (
            "hubris party humanity",
            "Ada (Hubris 4 → 2) and Bo (Hubris 2 → 0) show humanity. Bo becomes Humble.",
            "Ada (Hubris 4 → 2) et Bo (Hubris 2 → 0) font preuve d’humanité. Bo devient Humble.",
        ),
        (
            "joker Ada glory",
            "Ada spends the Joker for glory and gains 2 Hubris (4 → 6).",
            "Ada joue son Joker pour la gloire et prend 2 en Hubris (4 → 6).",
        ),
        (
            "npc Rat rank=sbire hidden; attack Ada Rat physique 66",
            "Rat comes into view. Ada lands a Physique attack on Rat, who takes a mortal wound and is out "
            "of the fight.",
            "Rat se dévoile. Ada porte une attaque physique à Rat, qui subit une blessure mortelle et "
            "tombe hors combat.",
        ),
    ],
)
def test_one_sentence_tells_a_group_or_a_deed_and_what_comes_of_it(lines, english, french):
    assert told("robur", lines) == [english, french]


def test_a_total_is_told_only_to_those_who_see_no_dice():
    assert told("robur", "test sailor1 physique 11", "gm")[0] == "Sailor 1 suffers a critical failure in Physique."
    assert told("robur", "test sailor1 physique 11")[0] == "Sailor 1 suffers a critical failure in Physique (total 5)."


def test_a_vehicle_is_a_thing():
    assert "shot on Kite, which loses" in told("reves", "shoot Docker Kite weapon=cannon 11")[0]


def test_a_name_stays_as_it_was_typed():
    assert told("robur", 'npc "[a|b] {c}?" rank=sbire; attack Ada "[a|b] {c}?" mental 66')[0].count("[a|b] {c}?") == 1


def overused(memory):
    """The sentences that name someone three times, or say one thing again and again."""
    names = {c.name for moment in memory.moments for state in moment.states for c in state.cast.values()}
    a_name = re.compile(rf"\b({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b")
    found = []
    for line in (line for audience in AUDIENCES for line in memory.lines(audience) if line.in_story):
        for sentence in line.told.sentence:
            said = Counter(a_name.findall(sentence)) + Counter(re.split(r"(?<=\.) ", a_name.sub("", sentence)))
            found += [sentence] * (max(said.values()) > 2)
    return found


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", GAMES)
def test_no_entry_of_a_sample_names_anyone_three_times(system, language):
    lines = files("journal").joinpath(f"samples/{system}.{language}.txt").read_text("utf-8").splitlines()
    assert overused(Memory(system, *(line for line in lines if line and not line.startswith("#")))) == []


@pytest.mark.parametrize("system", GAMES)
def test_no_entry_of_any_history_names_anyone_three_times(system):
    assert [sentence for seed in range(30 * EFFORT) for sentence in overused(Author(system, seed).write().memory)] == []
