import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from domain.refusal import Refusal
from journal.review.markdown import recap_markdown
from journal.review.markdown_text import escape
from journal.review.recap import recap
from projections import gauges
from projections.log import entries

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
    assert journal.read(play(*EVENING)).ask(recap_markdown).split("\n\n") == [
        "# Game session 1 · The Bridge",
        "*14 March 2026*",
        "**The GM’s copy, secrets included.**",
        "## At dusk",
        "- It rains.",
        "**Fight 1 · Toll**",
        "- *A club.* Ogre lands a Physique attack on Ada, who takes a light wound (Physique 3 → 2, Défense 10 → 9).\n"
        "- *She leaps.* Ada spends the Joker for glory and gains 2 Hubris (4 → 6).",
        "*1 round, with Ada, Ogre. No one is out.*",
        "## How the gauges moved",
        "- **Ada** · Hubris 4 → 6 (Glorious Joker)",
        "## Where everyone stands",
        "- **Ada** · Mental 3, Physique 2/3, Social 4, Défense 9/10, Hubris 6/8 · Joker spent",
        "> Ada is one glorious Joker from 8. No PC is Humble at present, so nobody could rescue Ada.\n",
    ]


def test_the_latest_game_session_is_the_default_and_an_earlier_one_stays_as_it_was(journal, play):
    reader = journal.read(play(*EVENING, "session", "hubris Ada -3"))
    assert (reader.ask(recap).chapter.number, reader.ask(recap).chapter.open) == (2, True)
    assert reader.ask(recap_markdown, 1) == journal.read(play(*EVENING)).ask(recap_markdown)
    with pytest.raises(Refusal, match="no game session 3"):
        reader.ask(recap, 3)


def test_a_campaign_with_nothing_in_it_has_a_recap(journal, play):
    assert (
        journal.read(play()).recap(language="fr") == "# Avant la première séance\n\nRien de notable pour l’instant.\n"
    )


def test_secrets_are_marked_for_the_gm_and_leave_no_trace_for_players(journal, play):
    secret = play(*EVENING[:5], "note secret -- A traitor.", *EVENING[5:])
    assert "**(secret)** A traitor." in journal.read(secret).ask(recap_markdown)
    assert journal.read(secret, "player").ask(recap_markdown) == journal.read(play(*EVENING), "player").ask(
        recap_markdown
    )


PIECES = [*"\\`*_~|[]()<>#-+!=.: \n1a", "@everyone", "<@1>", "http://a.test", "&amp;", "1. ", "1) "]


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(str.strip))
def test_users_text_stays_text(words):
    tokens = MarkdownIt().enable("strikethrough").parse(f"- {escape(words)}")
    (inline,) = (token for token in tokens if token.type == "inline")
    assert len(tokens) == 7
    assert [(t.type, t.content.replace("\u200b", "")) for t in inline.children] == [("text", " ".join(words.split()))]
    assert "@everyone" not in inline.content
    assert "://" not in inline.content


@pytest.mark.parametrize("audience", ["gm", "player"])
def test_a_recap_holds_nothing_from_a_later_game_session(journal, play, audience):
    unfinished = (*EVENING[:-2], "end session")
    later = ("session", "round", "sheet Ada name=Zoé", "sheet Ogre name=Troll", "attack Zoé Troll social 66")
    reader = journal.read(play(*unfinished, *later, "wound Troll physique mortal", "end fight"), audience)
    assert "Out: Troll" in reader.ask(recap_markdown, 2)
    assert reader.ask(recap_markdown, 1) == journal.read(play(*unfinished), audience).ask(recap_markdown)


def test_a_recap_reads_one_moment_during_a_correction(journal, play, monkeypatch):
    campaign = play(*EVENING)
    reader = journal.read(campaign)
    before, story = reader.ask(recap), entries.between
    corrections = ["undo 9"]

    def story_then_correct(*arguments):
        found = story(*arguments)
        while corrections:
            journal.record(campaign, corrections.pop())
        return found

    with monkeypatch.context() as patch:
        patch.setattr(entries, "between", story_then_correct)
        assert reader.ask(recap) == before
    assert reader.ask(recap).chapter.moves == ()


def test_a_recap_tells_a_succession_and_no_correction_or_annotation(journal, play):
    lines = ("amend 5 note -- It snows.", "star 6 -- A fine roll.", "why 6 -- She listens.", "hubris Ada +2")
    reader = journal.read(play(*EVENING[:-1], *lines, "succession Ada"))
    told = reader.ask(recap).chapter
    assert [entry.verb for entry in told.entries] == ["note", "test", "attack", "joker", "hubris", "succession"]
    assert "She listens." in reader.ask(recap_markdown)
    assert "Correction" not in reader.ask(recap_markdown)


def test_the_partys_ship_stands_with_the_party(journal, play):
    campaign = play("vehicle Aube size=light party", "vehicle Corsaire size=light", "session", system="reves")
    for audience in ("gm", "player"):
        assert [sheet.name for sheet in journal.read(campaign, audience).ask(recap).party] == ["Aube"]


def test_the_api_tells_secrets_only_to_a_gm_who_asks(journal, play):
    campaign = play("session", "note secret -- A traitor.")
    plain, gm, player = (journal.read(campaign, *audience) for audience in ((), ["gm"], ["player"]))
    assert plain.recap() == player.recap() == player.recap(audience="gm") == gm.recap(audience="player")
    assert "traitor" not in plain.recap()
    assert "traitor" in plain.recap(audience="gm") == gm.recap()


@pytest.mark.parametrize(("rising", "sessions_read"), [(2, 4), (3, 7), (7, 13)])
def test_a_recap_reads_shifts_only_as_far_back_as_a_rise_goes(journal, play, monkeypatch, rising, sessions_read):
    level = ["session", "hubris Ada +1", "hubris Ada -1"] * (16 - rising)
    reader = journal.read(play("pc Ada M2 P5 S3 hubris=1", *level, *["session", "hubris Ada +1"] * rising))
    read, shifts = set(), gauges.shifts

    def watched(*arguments):
        found = shifts(*arguments)
        read.update(shift.session for shift in found)
        return found

    monkeypatch.setattr(gauges, "shifts", watched)
    assert (f"Ada: Hubris has been rising for {rising} game sessions." in reader.recap()) == (rising >= 3)
    assert len(read) == sessions_read
