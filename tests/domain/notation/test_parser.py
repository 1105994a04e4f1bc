from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain import limits
from domain.deciding import requests
from domain.deciding.decide import names
from domain.deciding.requests import Amend, RevealAction, Undo
from domain.model.action import Command
from domain.notation import parser
from domain.refusal import Refusal
from domain.text import LANGUAGES
from tests.domain.table import Table

PARTY = ('pc "Phineas Burke" M3 P3 S4 hubris=4', "pc Aïsha M2 P5 S3 hubris=2")
CAST = (*PARTY, "npc Tom rank=soldat", 'npc "Tom Turner" M4 P6 S5', "npc Marin rank=sbire count=3", "session")
PHINEAS, AISHA, TOM, TURNER, MARIN_2 = "1.1", "2.1", "3.1", "4.1", "5.2"
TABLE = Table("robur", *CAST)
"""Only read from, or refused at."""


def command(line, table=TABLE):
    return requests.read(table.game, line).bind(names(table.state), table.state.cast.values())


def test_a_line_is_a_verb_its_arguments_and_free_text():
    assert command('attack phin aisha p 625 aim=s adv bonus=-1 -- "Take that" -- twice') == Command(
        "attack",
        {
            "who": PHINEAS,
            "target": AISHA,
            "trait": "physique",
            "dice": "625",
            "aim": "social",
            "adv": True,
            "bonus": -1,
        },
        '"Take that" -- twice',
    )


SAME = {
    "séance « L’orage » date=2026-03-14": 'session "L’orage" date=2026-03-14',
    "SEANCE Le grand orage": 'session "Le grand orage"',
    "fin séance": "end session",
    "Fin de la séance": "end session",
    "scénario Ciel": "scenario Ciel",
    "scène Chez Tom Turner": 'scene "Chez Tom Turner"',
    "combat": "fight",
    "tour": "round",
    "tour suivant": "round",
    "fin du combat": "end fight",
    "note secrète -- x": "note secret -- x",
    "pj Zoé m3 p3 s4 hubris=6 armure=1 quand même": "pc Zoé M3 P3 S4 hubris=6 armour=1 anyway",
    "pj Zoé mental 3 physique 3 social 4 hubris 2": "pc Zoé M3 P3 S4 hubris=2",
    "fiche phin métier = « vieux marin » joueuse=Lou loisir=thé": 'sheet phin job="vieux marin" player=Lou hobby=thé',
    "pnj Garde rang=vétéran cachés nombre=2": "npc Garde rank=veteran hidden count=2",
    "fiche tom nom=Tim": "sheet tom name=Tim",
    "retirer tom": "retire tom",
    "révéler tom fiche": "reveal tom sheet",
    "règle joker=non verrou_némésis=oui": "rule joker=off nemesis_lock=on",
    "jet phin social dés=6,2,5 avantage technique aérien": "test phin s 625 adv technical aerial",
    "teste phin Social DD 13 désavantage publique ordinaire": "test phin s dd=13 dis public ordinary",
    "attaque Tom Turner Marin 2 physique vise=mental avantage2": "attack turner marin2 p aim=m adv2",
    "blessure tom physique légère": "wound tom p light",
    "blesse tom physique mortelle": "wound tom p mortal",
    "soigner tom social 2": "heal tom s 2",
    "joker aisha gloire tom social": "joker aisha glory tom s",
    "joker aisha défense": "joker aisha defence",
    "joker aisha defense": "joker aisha defence",
    "hubris aisha brio": "hubris aisha brilliance",
    "hubris aisha applaudissements": "hubris aisha applause",
    "HUBRIS AÏSHA HUMILITÉ": "hubris aisha humility",
    "hubris aisha humanite": "hubris aisha humanity",
    "sauvetage aisha phin": "rescue aisha phin",
    "talent tom Carapace atténue": "talent tom Carapace soften",
    "apprendre tom Carapace usages=2": "learn tom Carapace uses=2",
    "ajuster aisha alice vers=3": "shift aisha alice to=3",
    "tirer aisha alice 4": "draw aisha alice 4",
}
TYPOGRAPHY = {
    "heal “Tom Turner”": "heal turner",
    "heal „Tom Turner“": "heal turner",
    "heal «\u00a0Tom\u00a0Turner\u202f»": "heal turner",
    "heal «Tom Turner»": "heal turner",
    "\ufeff heal\t\u00a0 Ai\u0308sha\r\n": "heal aisha",
    "hubris phin −1 — il cède": "hubris phin -1 -- il cède",
    "hubris phin –1 – il cède": "hubris phin -1 -- il cède",
    "hubris phin -1 - il cède": "hubris phin -1 -- il cède",
    "hubris phin -1—il cède": "hubris phin -1 -- il cède",
    "note--a=b": "note -- a=b",
    "test phin s dice=6, 2, 5": "test phin s 625",
    "test phin s 6+2": "test phin s 62",
    'test phin s dice="6 2"': "test phin s 62",
    "test phin s bonus=−2": "test phin s bonus=-2",
}

SPOKEN = {
    "test phin social 4 5": "test phin s 45",
    "test phin social 4 et 5": "test phin s 45",
    "test phin social 4-5 DD13": "test phin s 45 dd=13",
    "test phin social bonus 1 dés=6 2 5 avec avantage": "test phin s 625 adv bonus=1",
    "test phin en social, 4566, double avantage": "test phin s 4566 adv2",
    "attaque phin contre Marin 2 physique 2 3 vise mental": "attack phin marin2 p 23 aim=m",
    "blessure tom légère physique": "wound tom p light",
    "hubris phin + 1": "hubris phin +1",
    "pj Zoé M 3, P 3, S 4, hubris:2": "pc Zoé M3 P3 S4 hubris=2",
    "règle joker non": "rule joker=off",
    "retirer tom et aisha": "retire tom aisha",
    "nouvelle séance date=14/03/2026": "session date=2026-03-14",
    "scène : Le pont de fer": 'scene "Le pont de fer"',
    "Scène: Le pont": 'scene "Le pont"',
}


@pytest.mark.parametrize(("typed", "plain"), (SAME | TYPOGRAPHY | SPOKEN).items())
def test_french_and_word_processors_mean_the_same(typed, plain):
    assert command(typed) == command(plain)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_command_is_written_as_a_line_that_reads_back(language):
    for wanted in map(command, SAME):
        line = parser.write(wanted, TABLE.game.verb[wanted.verb], dict(names(TABLE.state)), language)
        assert command(line) == wanted


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("test anne force 3 4 très difficile", "test anne force 34 difficulty=tres-difficile"),
        ("test anne force difficulté=très difficile", "test anne force difficulty=tres_difficile"),
        ("esquive anne pirate dégâts 1 3 4 2 3", "dodge anne pirate damage=1 34 23"),
        ("opposition anne et pirate force contre perception", "oppose anne pirate force against=perception"),
        ("véhicule Yacht taille=transport léger blindage=lourd", "vehicle Yacht size=light armour=2"),
    ],
)
def test_the_second_game_is_typed_as_it_is_spoken_too(typed, plain):
    table = Table("reves", "npc Anne", "npc Pirate")
    assert command(typed, table) == command(plain, table)


def test_a_file_from_a_french_word_processor():
    lines = (Path(__file__).parents[2] / "inputs/typed-fr.txt").read_bytes().decode().split("\n")
    table = Table("robur", *PARTY, *filter(str.strip, lines))
    assert table.state.stage.session_title == "L’orage"
    assert [pc.sheet.hubris for pc in table.state.party] == [3, 1]


@pytest.mark.parametrize(
    ("typed", "who"),
    [("burke", PHINEAS), ("ph", PHINEAS), ("tom", TOM), ("tur", TURNER), ("marin2", MARIN_2), ("Marin 2", MARIN_2)],
)
def test_a_name_is_any_unique_word_or_prefix_and_an_exact_one_wins(typed, who):
    assert command(f"heal {typed}").arguments == {"who": who}


def test_in_a_list_a_whole_name_is_one_character():
    assert command("retire Tom Turner Marin 2").arguments == {"who": (TURNER, MARIN_2)}


def test_the_second_marin_is_wounded_and_renamed_alone():
    table = Table("robur", *CAST, "wound marin2 physique light", "sheet marin2 name=Yann")
    assert table.id("Yann") == MARIN_2
    assert [table.sheet(name).out for name in ("Marin 1", "Yann", "Marin 3")] == [False, True, False]


def test_a_character_may_bear_one_of_the_notations_words():
    table = Table("robur", *PARTY, "npc Plan rank=sbire")
    assert command("attack aisha Plan p plan", table).arguments == {
        "who": AISHA,
        "target": "3.1",
        "trait": "physique",
        "plan": True,
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "no verb"),
        ("-- text", "no verb"),
        ("atack tom", "Did you mean “attack”?"),
        ("xyzzy", "Start with one of: test, attack"),
        ("heal mari", "could be Marin 1, Marin 2, Marin 3"),
        ("heal to", "could be Tom, Tom Turner"),
        ("heal Phinaes", "Did you mean “Phineas Burke”?"),
        ("heal Nemo", "Choose from: Phineas Burke, Aïsha"),
        ('heal "Tom', "never closed"),
        ("heal « Tom", "never closed"),
        ("test phin", "Trait is missing. Write: test WHO"),
        ("test phin luck", "choose from mental, physique, social"),
        ("test phin s 7", "a die shows 1 to 6. Type one digit a die, not their total."),
        ("test phin s dice=6,12", "a die shows 1 to 6"),
        ("test phin s 6", "needs 2 dice"),
        ("test phin s 66 advv", "Did you mean “adv”?"),
        ("test phin s 66 -adv", "“-adv” has no place here"),
        ("test phin s 66 adv=2", "without a value"),
        ("test phin s adv adv", "given twice"),
        ("test phin s dd=9 dd=10", "given twice"),
        ("test phin s bonus=100", "from -99 to 99"),
        ("attack phin tom s 66 dd=9", "“dd” has no place here"),
        ("sheet phin job= armour=2", "“job=” has no place here"),
        ("note it rains", "put -- before free text"),
        ("note -- a\0b", "Character 10 is an invisible control code (NUL)"),
        ("note -- \ud800", "U+D800"),
        ("note -- \udce9", "not in UTF-8"),
        ("note : il pleut", "Write: note [secret] [to=TO] -- TEXT"),
        ("session date=01/02/2026", "either 2026-02-01 or 2026-01-02"),
        ("session date=30/02/2026", "write a real date"),
        ('session "Storm" 2026-03-14', "(date=2026-03-14)"),
        ("npc Old Soldat M3 P3 S3", "(rank=Soldat)"),
        ("attack phin tom physique social 66", "(aim=social)"),
        ("test phin s contre 13", "“contre” has no place here"),
        ("test phin s 45 1", "“1” has no place here"),
        ("test phin s 45 dd", "Give it a value: dd=N"),
        ("npc Marin rank=sbire count=101", "from 1 to 100"),
        ("amend 3", "amend N [keep] LINE"),
        ("amend 3 undo", "can’t be replaced by a correction"),
    ],
    ids=ascii,
)
def test_a_refusal_names_the_cause_and_the_mend(line, cause):
    assert cause in TABLE.refused(line)


@pytest.mark.parametrize(
    ("shape", "limit"), [("note -- {}", limits.NOTE), ("scene {}", limits.TITLE), ("npc {} rank=sbire", limits.NAME)]
)
def test_limits_are_inclusive(shape, limit):
    assert len(Table("robur").when(shape.format("é" * limit))) == 1
    assert str(limit) in TABLE.refused(shape.format("é" * (limit + 1)))


def test_a_line_has_a_most_of_characters_and_of_words():
    assert str(limits.LINE) in TABLE.refused("round" + " " * limits.LINE)
    assert f"more than {limits.WORDS} words" in TABLE.refused("retire" + " tom" * limits.WORDS)


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("undo", Undo(None, False, False, False, "")),
        ("annuler #7 garder -- oups", Undo(7, True, False, False, "oups")),
        ("undo import", Undo(None, False, True, False, "")),
        ("révéler 7", RevealAction(7, "")),
    ],
)
def test_requests_about_an_earlier_action(line, wanted):
    assert requests.read(TABLE.game, line) == wanted


def test_an_amendment_carries_a_whole_line():
    line = " test « Phineas Burke » social 45 -- mieux"
    assert requests.read(TABLE.game, f"corriger 7 garder{line}") == Amend(
        7, True, False, requests.read(TABLE.game, line)
    )


@pytest.mark.parametrize("start", ["", "heal ", "test phin s ", 'test phin s "1', "test phin s dice=", "scene a="])
def test_the_longest_lines_get_a_short_answer(start):
    for filler in (" ", "a", "1", "1, ", '"', "«", "=", "a=", "a "):
        line = start + filler * ((limits.LINE - 30) // len(filler)) + 'x" ?=?'
        assert len(TABLE.refused(line)) < 600


VERBS = sorted(word for verb in TABLE.game.verbs for word in verb.word)
WORDS = sorted(
    {word for line in SAME | TYPOGRAPHY | SPOKEN for word in line.split()[1:]} | {"{", "{0}", '""', "=", "²", "٣"}
)
PIECES = st.sampled_from(WORDS) | st.text(max_size=6)


@st.composite
def damaged(draw):
    words = draw(st.sampled_from([*SAME, *SPOKEN, *SAME.values(), *VERBS])).split()
    at = draw(st.integers(0, len(words)))
    words[at : at + draw(st.integers(0, 1))] = draw(st.lists(PIECES, max_size=3))
    return " ".join(words)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(damaged() | st.text(), min_size=3, max_size=6))
def test_any_line_gives_a_result_or_a_refusal(lines):
    table = Table("robur", *CAST, "gauge Alice")
    for line in lines:
        before, recorded = table.campaign.actions, 0
        with suppress(Refusal):
            if isinstance(requests.read(table.game, line), parser.Line):
                table.when(line, roller=lambda sides: 4)
                recorded = 1
                assert table.told().sentence.fr or table.told().note
        assert table.campaign.actions == before + recorded


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.text(st.characters(exclude_categories=("C", "Z")) | st.sampled_from(' "«»“=-—'), max_size=12))
def test_any_title_can_be_written_and_read_back(text):
    wanted = Command("session", {"title": " ".join(text.split())}, text.strip())
    assert command(parser.write(wanted, TABLE.game.verb["session"], {})) == wanted
