"""What every retelling must get right: the recap, long and short, and both chronicles."""

import re
from html import unescape

import pytest

from tests.projections.test_fights import as_first_released  # noqa: F401

CAST = ("pc Ada M3 P3 S4 hubris=4", "npc Ogre M3 P4 S3 rank=veteran", "session One")
PUNCH = "attack Ada Ogre physique 44"
FELLING = "attack Ada Ogre physique 66 bonus=3"


@pytest.fixture
def chronicles(journal, tmp_path):
    """The words of each chronicle's chapters, and of what follows them."""

    def read(campaign):
        for ending in (".md", ".html"):
            journal.export(campaign, tmp_path / f"out{ending}")
        page = (tmp_path / "out.html").read_text("utf-8").partition("<main")[2]
        page = unescape(re.sub(r"<[^>]*>", "", re.sub(r'<div id="session-|<div class="appendix', "\f<", page)))
        yield re.split(r"\n(?=## )", (tmp_path / "out.md").read_text("utf-8"))[1:]
        yield page.split("\f")[1:]

    return read


def recaps(journal, campaign, session=None):
    return [journal.read(campaign, "player").recap(session, short=short) for short in (False, True)]


def test_the_short_recap_has_the_summary_the_highlights_and_the_gauges(journal, play):
    lines = ("scene Quay", "note -- It rains.", "test Ada mental 33 -- She listens.", "joker Ada glory -- She leaps.")
    campaign = play(*CAST, *lines)
    assert "\n\nQuay\n\n" in recaps(journal, campaign)[1]
    journal.do(campaign, "summary -- They *sail*.")
    long, short = recaps(journal, campaign)
    assert re.findall("^#.*", short, re.MULTILINE)[1:] == ["## Highlights", "## How the gauges moved"]
    words = ("They *sail*.", "She leaps.", "Hubris 4 → 6", "It rains.", "She listens.", "Where everyone stands")
    assert [[one in text for one in words] for text in (long, short)] == [[True] * 6, [True] * 3 + [False] * 3]


@pytest.mark.parametrize("blow", ["attack Ogre Ada physique 66 bonus=3", "wound Ada physique mortal"])
def test_a_joker_is_told_with_the_wound_that_it_cancels(journal, play, blow):
    crowd = [f"joker P{n} glory" for n in "abcdefghijkl"]
    party = [f"pc P{n} M3 P3 S4 hubris=2" for n in "abcdefghijkl"]
    campaign = play(
        *party, *CAST, "wound Ada social light", blow, "wound Ogre social light", "joker Ada defence", *crowd
    )
    for text in recaps(journal, campaign):
        told = [line for line in text.splitlines() if line.startswith("- ") and "**" not in line and "Ada" in line]
        assert [("mortal" in line, "Joker" in line) for line in told[:1]] == [(True, False)]
        assert ["Joker" in line for line in told] == [False, True]


def test_a_lost_fight_is_told_as_lost_whoever_fell(journal, play, chronicles):
    campaign = play(*CAST, FELLING, "end fight lost -- Taken in a net.")
    for text in (*recaps(journal, campaign), *map("".join, chronicles(campaign))):
        assert "The party is beaten. Out: Ogre." in text
        assert text.count("Taken in a net.") == 1


@pytest.mark.usefixtures("as_first_released")
def test_a_stored_fight_that_nobody_ended_is_told_once(journal, play, chronicles):
    campaign = play(*CAST, PUNCH, "scene Deck", "note -- Dawn.", "session Two", "test Ada mental 33 -- Noon.")
    assert [text.count("Fight 1") for n in (1, 2) for text in recaps(journal, campaign, n)] == [1, 1, 0, 0]
    for parts in chronicles(campaign):
        assert "".join(parts).count("1 round") == 1
        assert "fight" not in next(part for part in parts if "Noon." in part).lower()


def test_a_chapter_holds_no_later_result_name_or_ambusher(journal, play, chronicles):
    first = (*CAST, "npc Lurker M2 P2 S2 hidden", "fight Toll", f"{PUNCH} -- First blood.")
    later = ("session Two", "round", "attack Lurker Ada physique 11", "sheet Ogre name=Troll")
    campaign = play(*first, *later, FELLING.replace("Ogre", "Troll"), "end fight won")
    for parts in chronicles(campaign):
        at = next(at for at, part in enumerate(parts) if "First blood." in part)
        words = ("Lurker", "Troll", "The party wins.", "2 rounds")
        assert [[word in part for word in words] for part in parts[at : at + 2]] == [[False] * 4, [True] * 4]
        assert "The fight goes on." in parts[at]


def test_an_ended_campaign_closes_on_its_ending_and_not_on_sheets(journal, play, chronicles):
    last = ("epilogue Ada -- She flew.", "reveal 4", "end campaign -- An empty sky.")
    campaign = play(*CAST, "note secret -- A traitor.", "note secret -- Never told.", "hubris Ada +1", *last)
    for text in map("".join, chronicles(campaign)):
        close = text.rpartition("How the gauges moved")[2]
        assert re.findall("She flew|A traitor|An empty sky", close) == ["A traitor", "She flew", "An empty sky"]
        assert [text.count(words) for words in ("She flew", "empty sky", "Never told")] == [1, 1, 0]
        assert "Défense" not in close
    for text in recaps(journal, campaign):
        assert text.endswith("She flew.\n\n## The End\n\nAn empty sky.\n")
    journal.do(campaign, "session")
    for text in map("".join, chronicles(campaign)):
        assert text.index("An empty sky.") < text.index("What became of them")
