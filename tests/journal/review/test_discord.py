import random
import re

import pytest
from markdown_it import MarkdownIt

from journal.review.discord import MESSAGE, for_discord, messages
from journal.review.markdown_text import formatted

READER = MarkdownIt().enable(["table", "strikethrough"])
WORDS = ["airship", "l’été", "🎈🎈", "a\\*b", "x\\_y", "\\|\\|", "1886.", "\\-", "@everyone", "R&amp;D", "\\#", "\\\\"]
MARKS = [("**", "**"), ("*", "*"), ("~~", "~~"), ("[", "](https://x.test/a)")]


def phrase(dice, marks=MARKS):
    parts = []
    for _ in range(dice.randint(1, 3)):
        if marks and dice.random() < 0.5:
            mark = dice.choice(marks)
            parts.append(f"{mark[0]}in {phrase(dice, [m for m in marks if m != mark])} out{mark[1]}")
        else:
            parts += dice.choices(WORDS, k=dice.choice([1, 3, 20, 200]))
            parts += ["🎈" * 1100] if dice.random() < 0.05 else []
    return " ".join(parts)


def document(dice):
    starts = ["", "", "## ", "> ", "> > ", "- ", "3. ", "- a\n  - "]
    return "\n\n".join(f"{dice.choice(starts)}So {phrase(dice)}" for _ in range(dice.randint(1, 5)))


def letters(markdown):
    """Each letter that a reader sees, with the marks that it is in."""
    found, marks = [], set()
    for token in (token for block in READER.parse(markdown) for token in block.children or []):
        marks ^= {token.tag} if token.nesting else set()
        found += [(letter, frozenset(marks)) for letter in token.content if letter not in " \u200b"]
    return found


@pytest.mark.parametrize("seed", range(25))
def test_messages_fit_lose_nothing_and_are_never_cut_inside_a_mark(seed):
    source = document(random.Random(seed))
    parts = messages(for_discord(formatted(source, under=0)))
    assert max(len(part.encode("utf-16-le")) // 2 for part in parts) <= MESSAGE
    assert [letter for part in parts for letter in letters(part)] == letters(source)
    assert not any(re.search(r"@everyone|^> >", part, re.MULTILINE) for part in parts)


def test_what_discord_lacks_is_written_with_what_it_has():
    source = (
        "### Three\n\n#### Four *4*\n\n***\n\n| Who | Owes |\n|-|-|\n| Ida | 2 |\n| Noé |\n\n> a\n> > b\n\n[c](d.md)"
    )
    assert for_discord(source).split("\n\n") == [
        "### Three",
        "**Four *4***",
        "⁂",
        "**Who · Owes**\n- Ida · 2\n- Noé",
        "> a\n> \n> b",
        "c\n",
    ]


def test_a_heading_goes_with_what_it_heads_and_messages_are_full():
    first, second = messages(for_discord("- a line\n" * 220 + "\n## Next\n\n" + "- a longer line\n" * 3))
    assert (first.count("a line"), second.partition("\n")[0]) == (220, "## Next")
