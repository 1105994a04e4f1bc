"""A game's file, as editors save it."""

import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest

from domain.refusal import Refusal
from journal.formats.definitions import read, text_of

HARBOUR = (Path(__file__).parents[2] / "cases/harbour.toml").read_text(encoding="utf-8")
PORT = HARBOUR.replace("Nerve", "Témérité").replace("Weak hit", "Succès d’un cheveu").replace("Hunted", "Traqué")


def curled(opening, closing):
    return "".join(f"{opening}{part}{closing}" if at % 2 else part for at, part in enumerate(PORT.split('"')))


SAVED = {
    "Notepad, UTF-8": PORT.replace("\n", "\r\n").encode("utf-8-sig"),
    "Notepad, Unicode": PORT.replace("\n", "\r\n").encode("utf-16"),
    "Notepad, ANSI": PORT.replace("\n", "\r\n").encode("cp1252"),
    "TextEdit": curled("“", "”").encode(),
    "TextEdit, one quote retyped": PORT.replace('Témérité"', "Témérité”").encode(),
    "TextEdit in French": curled("«\u00a0", "\u00a0»").encode(),
    "accents apart": unicodedata.normalize("NFD", PORT).encode(),
    "from a web page": PORT.replace(" ", "\u00a0").encode(),
    "from a chat": f"```toml\n{PORT}```\n".encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_gives_the_same_game_however_it_was_saved(how):
    game = read(SAVED[how])
    assert game == read(PORT)
    assert (game.traits[0], game.bands[1].name) == ("Témérité", "Succès d’un cheveu")


@pytest.mark.parametrize("name", ["Le « Port »", 'The “Lights”, or "Dark"', "Art 👩\u200d🎨"])
def test_a_name_keeps_its_own_signs(name):
    game = replace(read(PORT), name=name)
    assert read(text_of(game)) == game


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("\n", "is empty"),
        ("{\\rtf1\\ansi name = 1}", "not plain text"),
        (PORT.replace("Bribe", "Pot de vin"), "Line 22 .* Pot de vin"),
        (PORT.replace("up_to = 9", 'up_to = "9"'), r"band\[2\].up_to: write a whole number"),
    ],
)
def test_a_faulty_file_is_told_its_cause(file, cause):
    with pytest.raises(Refusal, match=cause):
        read(file.encode())
