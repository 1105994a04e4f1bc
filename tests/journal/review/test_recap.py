import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from domain.refusal import Refusal
from journal.review.markdown import MESSAGE, escape, messages, recap_markdown
from journal.review.recap import recap

EVENING = (
    "pc Ada M3 P3 S4 hubris=4",
    "npc Ogre M2 P4 S2",
    'session "The Bridge" date=2026-03-14',
    'scene "At dusk"',
    "note -- It rains.",
    "test Ada mental 33",
    'fight "Toll"',
    "attack Ogre Ada physique 44 -- A club.",
    "joker Ada glory -- She leaps.",
    "end fight",
    "end session",
)


def test_a_recap_tells_scenes_fights_jokers_moves_and_where_everyone_stands(journal, play):
    assert recap_markdown(journal.read(play(*EVENING))).split("\n\n") == [
        "# Game session 1 · The Bridge",
        "*14 March 2026*",
        "## At dusk",
        "- It rains.",
        "**Fight 1 · Toll** — 1 round, with Ada, Ogre. No one is out.",
        "- Ada spends the Joker for glory. Ada: glorious Joker, Hubris +2 (4 → 6). *She leaps.*",
        "## How the gauges moved",
        "- **Ada** · Hubris 4 → 6 (Glorious Joker)",
        "## Where everyone stands",
        "- **Ada** · Mental 3, Physique 2/3, Social 4, Défense 9/10, Hubris 6/8 · Joker spent",
        "> Ada is one glorious Joker from 8. No Humble PC could rescue Ada.\n",
    ]


def test_the_latest_game_session_is_the_default_and_an_earlier_one_stays_as_it_was(journal, play):
    reader = journal.read(play(*EVENING, "session", "hubris Ada -3"))
    assert (recap(reader).session.number, recap(reader).open) == (2, True)
    assert recap_markdown(reader, 1) == recap_markdown(journal.read(play(*EVENING)))
    with pytest.raises(Refusal, match="no game session 3"):
        recap(reader, 3)


def test_a_campaign_with_nothing_in_it_has_a_recap(journal, play):
    assert (
        recap_markdown(journal.read(play()), language="fr")
        == "# Avant la première séance\n\nRien de notable pour l’instant.\n"
    )


def test_secrets_are_marked_for_the_gm_and_leave_no_trace_for_players(journal, play):
    secret = play(*EVENING[:5], "note secret -- A traitor.", *EVENING[5:])
    assert "**(secret)** A traitor." in recap_markdown(journal.read(secret))
    assert recap_markdown(journal.read(secret, "player")) == recap_markdown(journal.read(play(*EVENING), "player"))


PIECES = [*"\\`*_~|[]()<>#-+!=.: \n1a", "@everyone", "<@1>", "http://a.test", "&amp;", "1. ", "1) "]


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(str.strip))
def test_users_text_stays_text(words):
    tokens = MarkdownIt().enable("strikethrough").parse(f"- {escape(words)}")
    (inline,) = (token for token in tokens if token.type == "inline")
    assert len(tokens) == 7
    assert [(t.type, t.content.replace("\u200b", "")) for t in inline.children] == [("text", " ".join(words.split()))]
    assert "@everyone" not in inline.content
    assert "://" not in inline.content


def test_a_long_recap_is_cut_into_discord_messages_with_nothing_lost():
    text = "# Title\n\n" + "- a line\n" * 400 + "🎈" * 1500 + " word" * 900
    parts = messages(text)
    assert max(len(part.encode("utf-16-le")) // 2 for part in parts) <= MESSAGE
    assert "".join("".join(parts).split()) == "".join(text.split())
