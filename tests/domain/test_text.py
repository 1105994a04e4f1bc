"""Elision, and the wording of refusals on screens."""

import ast
import re
from pathlib import Path

import pytest

from domain.refusal import Refusal
from domain.text import Text, joined, same

ROOT = Path(__file__).parents[2]
NOTATION = re.compile(r"--|\w=|with: |[Ww]rite: |the word\b|\bhubris [a-z]+|: undo|\bNAME\b")
TYPED_ONLY = ("journal/importing", "journal/formats", "journal/exporting", "journal/storage/postgres")


@pytest.mark.parametrize(
    ("name", "french"),
    [
        ("Épervier", "d’Épervier"),
        ("Œil", "d’Œil"),
        ("Hyde", "de Hyde"),
        ("Yann", "de Yann"),
        ("A de Ida", "d’A de Ida"),
    ],
)
def test_french_elides_before_a_field_and_never_inside_it(name, french):
    assert Text("of {name}", "de {name}")(name=name) == (f"of {name}", french)


def test_only_whole_words_elide():
    assert Text("", "Que {name} aide {name}")(name=same("Ida")).fr == "Qu’Ida aide Ida"


def test_the_mend_for_screens_survives_filling_and_joining():
    inner = same("No {n}.").with_remedy(typed=same("undo {n}"), on_screen=same("Click {n}."))(n=4)
    refusal = Refusal(same("Oh: {why}")(why=joined([inner, "Bye."], " ")))
    assert (refusal.message.en, refusal.on_screen.en) == ("Oh: No 4. undo 4 Bye.", "Oh: No 4. Click 4. Bye.")


def shown_phrases(node):
    """The English of each `Text`, except those kept for someone typing."""
    if isinstance(node, ast.keyword) and node.arg in ("typed", "help"):
        return
    if isinstance(node, ast.Attribute) and node.attr == "or_on_screen":
        return
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text" and node.args:
        yield str(getattr(node.args[0], "value", ""))
    for child in ast.iter_child_nodes(node):
        yield from shown_phrases(child)


def test_no_refusal_shows_notation_on_a_screen():
    paths = [path for layer in ("domain", "journal", "projections") for path in (ROOT / layer).rglob("*.py")]
    sources = [p.read_text("utf-8") for p in paths if not p.relative_to(ROOT).as_posix().startswith(TYPED_ONLY)]
    phrases = [phrase for source in sources if "Refusal" in source for phrase in shown_phrases(ast.parse(source))]
    assert len(phrases) > 200
    assert [phrase for phrase in phrases if NOTATION.search(phrase) and phrase != "-- TEXT"] == []
