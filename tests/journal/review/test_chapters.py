"""The story as a book: what a chapter leads with, what it folds, and what it must not know yet."""

from journal.review import story
from journal.review.story import FightCard, Heading, Pictures, Run, chapter, contents
from projections.inbox import Whisper
from projections.log.entry import Entry
from tests.photos import plain

EVENING = (
    "pc Ada M3 P3 S4 hubris=4 player=Lou",
    "npc Ogre M2 P4 S2",
    'session "The Bridge" date=2026-03-14',
    'scene "At dusk"',
    "note -- It rains.",
    "lore Bridge kind=place -- Stone.",
    "test Ada mental 33",
    "test Ada social 34",
    "test Ada mental 43 -- She reads the sign.",
    'fight "Toll"',
    "attack Ogre Ada physique 44 -- A club.",
    "round",
    "joker Ada glory -- She leaps.",
    "end fight",
    "end session",
)


def outline(told):
    def beat(one):
        if isinstance(one, Entry):
            return one.note or one.verb
        if isinstance(one, Pictures):
            return {picture.name for picture in one.pictures}
        if isinstance(one, Whisper):
            return ("whisper", one.text)
        return (type(one), [beat(entry) for entry in one.entries])

    return {scene.title: [beat(one) for one in scene.beats] for scene in told.scenes}


def test_words_lead_plain_rolls_fold_a_fight_is_one_card_and_bookkeeping_is_set_aside(journal, play):
    reader = journal.read(play(*EVENING), "player")
    told = reader.ask(chapter, 1)
    assert reader.ask(contents) == [Heading(0), Heading(1, "The Bridge", "2026-03-14")]
    assert outline(told) == {
        "At dusk": ["It rains.", (Run, ["test", "test"]), "She reads the sign.", (FightCard, ["A club.", "She leaps."])]
    }
    assert {"session", "scene", "lore", "end session"} <= {entry.verb for entry in told.bookkeeping}
    assert [move.text.en for move in told.moves] == ["Hubris 4 → 6 (Glorious Joker)"]
    assert outline(reader.ask(chapter, 0)) == {"": ["pc"]}


def test_a_summary_stands_at_its_own_game_session_and_a_secret_one_is_the_gms(journal, play):
    campaign = play(*EVENING, "session", "summary session=1 -- They cross.", "summary session=1 secret -- Too late.")
    gm, players = (journal.read(campaign, audience) for audience in ("gm", "player"))
    assert (gm.ask(chapter, 1).summary.text, gm.ask(chapter, 1).summary.secret) == ("They cross.", "Too late.")
    assert players.ask(chapter, 1).summary.secret == ""
    later = players.ask(chapter, 2)
    assert (later.open, later.scenes, later.summary.text) == (True, (), "")


def test_a_chapter_knows_nothing_of_later_game_sessions(journal, play):
    campaign = play(*EVENING[:-2], "npc Spy rank=sbire hidden", "lore Inn kind=place", "end session")
    journal.picture(campaign, "Spy", plain(colour="red"))
    journal.picture(campaign, "Inn", plain())
    reader = journal.read(campaign, "player")
    before = reader.ask(chapter, 1)
    for line in ("session", "sheet Ogre name=Troll", "sheet Inn name=Ruin", "reveal Spy", "attack Spy Ada physique 11"):
        journal.do(campaign, line)
    after = reader.ask(chapter, 1)
    # Only a picture's link follows the new name, since it must reach today's dossier.
    assert (after.beats[:-1], after.bookkeeping, after.moves) == (before.beats[:-1], before.bookkeeping, before.moves)
    assert outline(after)["At dusk"][-1] == outline(before)["At dusk"][-1] == {"Inn"}
    [pictures, card] = reader.ask(chapter, 2).beats[-2:]
    assert card.resumed
    assert [picture.name for picture in pictures.pictures] == ["Spy"]


def test_only_its_own_seat_reads_a_whisper_in_a_chapter(journal, play):
    campaign = play(*EVENING[:5], "note to=Lou -- A shadow.", "note -- It stops.")
    with journal.read(campaign, "player").scope() as scope:
        read = {seat: outline(chapter(scope.for_players(seat), 1))["At dusk"] for seat in ("Lou", "Max", "")}
    assert read.pop("Lou") == ["It rains.", ("whisper", "A shadow."), "It stops."]
    assert list(read.values()) == [["It rains.", "It stops."]] * 2


def test_the_parts_of_a_long_chapter_hold_each_entry_once(journal, play, monkeypatch):
    monkeypatch.setattr(story, "PART", 5)
    with journal.read(play(*EVENING, "session", "star 5")).scope() as scope:
        read = [chapter(scope, 1, part) for part in range(1, story.parts(scope, 1) + 1)]
        assert [entry for one in read for entry in one.entries] == chapter(scope, 1).entries
        assert [(one.continues, bool(one.moves)) for one in read] == [(True, False), (True, False), (False, True)]
        found = [story.whereabouts(scope, number) for number in (1, 7, 8, 16, 17, 99)]
    assert found == [(0, 1), (1, 1), (1, 2), (2, 1), (1, 1), None]


def test_the_last_secrets_come_before_the_epilogues(journal, play):
    last = ("lore Vane kind=person hidden -- The spy.", "epilogue Ada -- Home.", "reveal Vane", "end campaign -- Dusk.")
    told = journal.read(play(*EVENING[:5], *last), "player").ask(chapter, 1)
    assert [entry.note for entry in told.ending] == ["The spy.", "Home.", "Dusk."]
    assert outline(told)["At dusk"] == ["It rains."]
