from datetime import UTC, datetime, timedelta

import pytest

from journal import Refusal
from journal.commands.record import recording
from journal.queries.fights import fights_between
from journal.system.clock_and_dice import request_for
from projections import characters, rolls

START = ("pc Ada M3 P3 S4 hubris=4 talent=Luck", "npc Tom M4 P4 S4", "session")
"""The first line that a test adds is action 4."""


class Evening:
    def __init__(self, journal, campaign):
        self.journal, self.campaign = journal, campaign
        self.gm, self.player = (journal.read(campaign, audience) for audience in ("gm", "player"))

    def do(self, *lines):
        return [self.journal.do(self.campaign, line) for line in lines][-1]

    def refused(self, line):
        before = self.gm.log()
        with pytest.raises(Refusal) as caught:
            self.do(line)
        assert self.gm.log() == before
        assert caught.value.say("fr") != caught.value.say("en")
        return str(caught.value)

    def sheet(self, name="Ada", at=None):
        return next(sheet for sheet in self.gm.show(at) if sheet.name == name)

    def struck(self):
        return [entry.number for entry in self.gm.log() if entry.retracted]

    def views(self):
        return [
            (r.show(), r.standing(), r.story(), r.drift(), r.fights(), r.ask(rolls.tallies, None))
            for r in (self.gm, self.player)
        ]


@pytest.fixture
def evening(journal, play):
    return lambda *lines: Evening(journal, play(*START, *lines))


@pytest.mark.parametrize(
    "lines",
    [
        ["wound Ada physique grave"],
        ["attack Tom Ada physique 66"],
        ["wound Ada mental grave", "test Ada mental 123"],
        ["wound Ada mental grave", "joker Ada defence"],
        ["wound Ada mental grave", "talent Ada Luck soften"],
        ["wound Ada mental mortal", "heal Ada"],
        ["test Ada social 66 public"],
        ["joker Ada glory Tom mental"],
        ["hubris Ada +8", "succession Ada"],
        ["fight", "round", "round", "end fight"],
        ["fight", "round"],
        ["joker Ada glory", "session Second"],
        ["end session"],
        ["gauge Alice", "shift Ada Alice +3", "scene Deck"],
        ["rule joker=off"],
        ["pc Bo M2 P5 S3 hubris=2"],
        ["npc Sailor rank=sbire count=3"],
        ["sheet Tom P1 name=Thomas"],
        ["retire Tom"],
        ["reveal Tom sheet"],
        ["npc Spy rank=soldat hidden", "reveal Spy"],
        ["npc Spy rank=soldat hidden", "attack Spy Ada mental 66"],
        ["note secret -- A traitor.", "reveal 4"],
    ],
    ids=lambda lines: lines[-1],
)
def test_an_undo_reverts_the_whole_action_and_can_itself_be_undone(evening, lines):
    table = evening(*lines[:-1])
    before, number = table.views(), table.do(lines[-1]).number
    after = table.views()
    assert after != before
    table.do("undo")
    assert (table.views(), table.struck()) == (before, [number])
    table.do(f"undo {number + 1}")
    assert (table.views(), table.struck()) == (after, [number + 1])
    table.do(f"amend {number} note -- Nothing happens.")
    assert [(view[0], view[1], view[3]) for view in table.views()] == [(v[0], v[1], v[3]) for v in before]


def test_an_undone_wound_stays_in_the_log_and_the_undo_tells_what_returns(evening):
    table = evening("wound Ada physique grave")
    told = table.do("undo").text.en
    assert told == "Action 4 is undone. Ada: Physique 1 → 3, Défense 8 → 10, no longer “Désavantage”."
    assert [(e.retracted, e.text.en) for e in table.player.log(after=3)] == [
        (True, "Struck out."),
        (False, "Action 4 is undone."),
    ]


def test_a_fight_ended_by_mistake_goes_on_in_its_round(evening):
    table = evening("fight", "round", "round", "end fight", "undo", "attack Ada Tom mental 11")
    assert [(fight.number, fight.rounds) for fight in table.gm.fights()] == [(1, 3)]
    assert table.gm.replay(1)[-1].round == 3


def test_when_the_attack_that_opened_a_fight_is_undone_the_next_one_opens_it(evening):
    table = evening("attack Ada Tom mental 11", "attack Tom Ada mental 11", "round", "undo 4")
    assert [(step.action, step.round) for step in table.gm.replay(1)] == [(5, 1), (6, 2)]


def test_later_shifts_are_clamped_anew(evening):
    table = evening("hubris Ada +1", "hubris Ada +2", "hubris Ada +2", "hubris Ada -2", "undo 5")
    assert [(s.action, s.before, s.after) for s in table.gm.drift()] == [(4, 4, 5), (6, 5, 7), (7, 7, 5)]


def test_a_bare_undo_walks_back_and_stops_at_the_start(evening):
    table = evening("undo", "undo", "undo")
    assert (table.struck(), table.gm.show(), table.gm.story()) == ([1, 2, 3], [], [])
    assert "nothing to undo" in table.refused("undo")


def test_an_amendment_takes_its_originals_place(evening):
    table = evening("fight", "hubris Ada +1", "attack Ada Tom mental 11", "end fight", "session", "hubris Ada +1")
    table.do("amend 5 hubris Ada humanity")
    assert [(s.action, s.session, s.after) for s in table.gm.drift()] == [(10, 1, 2), (9, 2, 3)]
    assert [step.action for step in table.gm.replay(1)] == [4, 10, 6, 7]
    assert [entry.number for entry in table.gm.story(1)] == [3, 4, 10, 6, 7]
    assert table.gm.log()[-1].text.en.startswith("Correction of action 5.")
    assert table.struck() == [5]


def test_undoing_amendments_brings_back_each_earlier_version(evening):
    table = evening("hubris Ada +1", "amend 4 hubris Ada +2", "amend 5 hubris Ada +3", "undo", "undo")
    assert [table.sheet(at=at).values["hubris"] for at in range(3, 9)] == [4, 5, 6, 7, 6, 5]
    assert table.struck() == [5, 6]


def test_an_amended_character_keeps_what_happened_to_them(evening):
    table = evening("wound Ada mental light", "amend 1 pc Adèle M5 P3 S4 hubris=2")
    assert table.sheet("Adèle").values["mental"] == 4
    assert table.gm.story()[-1].text.en.startswith("Adèle takes a light wound")
    assert table.sheet("Ada", at=4).values["mental"] == 2


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["wound Tom mental light", "attack Ada Tom social 34"], "miss instead of light wound"),
        (["wound Ada mental grave", "test Ada social 345"], "it would need 2 dice"),
    ],
)
def test_an_outcome_that_would_differ_stands_as_played_only_with_keep(evening, lines, reason):
    table = evening(*lines)
    rolls = table.gm.log()[4].rolls
    assert f"5. {lines[1]}: {reason}" in table.refused("undo 4")
    table.do("undo 4 keep")
    assert table.gm.log()[4].rolls == rolls
    table.do("amend 3 session Renamed")  # What was kept is not asked about again.
    assert table.struck() == [3, 4]


def test_a_gauge_that_never_moved_is_undone_without_keep(evening):
    table = evening("gauge Alice", "scene Deck", "session", "undo 4")
    assert "alice" not in table.sheet().values


@pytest.mark.parametrize(
    ("lines", "correction", "listed"),
    [
        (["wound Tom mental light"], "undo 2 keep", 4),
        (["test Ada mental 33"], "undo 3 keep", 4),
        (["joker Ada glory", "session", "joker Ada glory"], "undo 5 keep", 6),
        (["wound Ada mental light", "joker Ada defence"], "undo 4 keep", 5),
        (["fight", "round"], "amend 4 keep scene Deck", 5),
        (["test Ada social 66 public"], "amend 1 keep npc Ada M3 P3 S4", 4),
        (["npc Tar rank=sbire count=2", "npc Tar rank=sbire count=2"], "amend 4 keep npc Tar rank=sbire count=3", 5),
        (["npc Tar rank=sbire count=2", "undo", "npc Tar rank=sbire count=2"], "undo 5 keep", 6),
        (["note secret -- A traitor.", "reveal 4"], "undo 4 keep", 5),
        (["note secret -- A traitor.", "reveal 4", "undo 5", "undo 4"], "undo 6 keep", 5),
    ],
)
def test_a_correction_that_makes_an_action_impossible_is_refused(evening, lines, correction, listed):
    cause, *actions = evening(*lines).refused(correction).splitlines()
    assert "impossible" in cause
    assert [action.partition(".")[0] for action in actions] == [str(listed)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("undo 99", "There is no action 99"),
        ("undo 4", "already struck out by action 5"),
        ("amend 5 note -- No.", "can’t be amended"),
        ("amend 3", "Say which action"),
        ("amend 3 undo", "can’t be replaced by a correction"),
        ("undo import", "No imported file"),
        ("reveal 3", "no secret to reveal"),
    ],
)
def test_refusals(evening, line, cause):
    assert cause in evening("hubris Ada +1", "undo").refused(line)


def test_an_import_is_undone_whole_with_its_amendments_and_can_come_back(evening):
    table = evening()
    before = table.views()
    table.journal.record(table.campaign, "pc Bo M2 P5 S3 hubris=2\nhubris Bo +1\nattack Bo Tom physique 66")
    table.do("amend 5 hubris Bo +2")
    after = table.views()
    table.do("undo import")
    assert table.views() == before
    table.do("undo 8")
    assert table.views() == after


@pytest.mark.parametrize("correction", ["undo 4", "amend 4 hubris Ada -1"])
def test_an_import_is_not_undone_by_halves_when_it_corrected_an_earlier_action(evening, correction):
    table = evening("hubris Ada +1")
    before = table.views()
    table.journal.record(table.campaign, f"{correction}\nhubris Ada +2\nscene Deck\nundo")
    assert table.refused("undo import").endswith("with: undo 5")
    table.do("undo 5", "undo import")
    assert table.views() == before


@pytest.mark.parametrize(
    "lines",
    [
        ["note -- Zanzibar", "amend 4 note secret -- Zanzibar"],
        ["note secret -- Zanzibar", "amend 4 note -- Zanzibar", "undo"],
        ["note secret -- Zanzibar", "reveal 4", "undo"],
        ["npc Zanzibar rank=sbire", "amend 4 npc Zanzibar rank=sbire hidden"],
        ["npc Zanzibar rank=sbire hidden", "reveal Zanzibar", "undo"],
        ["learn Tom Zanzibar", "reveal Tom sheet", "undo"],
    ],
    ids=" / ".join,
)
def test_a_secret_let_out_by_mistake_can_be_taken_back(evening, lines):
    player = evening(*lines).player
    past = [(player.show(entry.number), player.show(entry.number - 1)) for entry in player.log()]
    assert "Zanzibar" not in repr((player.log(), player.ask(characters.names), past))
    assert player.log(search="zanzibar") == []


def test_a_revealed_secret_comes_at_the_end_of_the_players_log(evening):
    table = evening("test Ada social 66 secret -- She hears it.", "note -- Later.")
    before = table.player.log()
    table.do("reveal 4")
    *earlier, last = table.player.log()
    assert (earlier, last.number, last.note, last.rolls[0].faces) == (before, 5, "She hears it.", (6, 6))


def test_a_secret_double_six_moves_nothing_for_players(evening):
    table = evening("test Ada social 12")
    before = table.views()[1], table.player.overview(), table.player.log()
    table.do("test Ada social 66 public secret")
    assert (table.views()[1], table.player.overview(), table.player.log()) == before
    assert len(table.gm.ask(rolls.tallies, None)) == 2


def test_the_right_one_is_wounded_and_renamed_among_like_names(evening):
    table = evening('npc "Tom Turner" M4 P6 S5', "npc Marin rank=soldat count=3", "wound marin2 physique light")
    table.do("sheet marin2 name=Yann", "wound tom mental light")
    assert [sheet.name for sheet in table.gm.show() if sheet.guard.value < sheet.guard.full] == ["Tom", "Yann"]
    assert [entry.number for entry in table.gm.log(character="Yann")] == [5, 6, 7]
    table.do("amend 6 wound Yann physique grave")
    assert table.sheet("Yann").values["physique"] == 2


def test_search_ignores_accents_case_and_typography(evening):
    notes = {"aisha": "Aïsha", "HÉLI": "hélice", "manoeuvre": "manœuvre", "l'albatros": "l’Albatros"}
    table = evening(*(f"note -- {note}" for note in notes.values()))
    assert {typed: [e.note for e in table.player.log(search=typed)] for typed in notes} == {
        typed: [note] for typed, note in notes.items()
    }


def test_midnight_and_a_clock_set_back_change_neither_the_session_nor_the_order(evening):
    table, midnight = evening(), datetime(2026, 10, 25, tzinfo=UTC)
    with recording(table.journal.store, table.campaign) as into:
        for line, minutes in ("joker Ada glory", -5), ("note -- First.", 170), ("note -- Second.", 125):
            into.take(request_for(line)._replace(now=midnight + timedelta(minutes=minutes)))
    assert [(entry.session, entry.note) for entry in table.gm.story(1)[-2:]] == [(1, "First."), (1, "Second.")]
    assert "already spent the Joker" in table.refused("joker Ada glory")


def test_pages_neither_repeat_nor_skip_while_the_gm_records(evening):
    table = evening(*(f"note -- {n}" for n in range(12)))
    read = table.player.log(limit=4)
    while page := table.player.log(before=read[0].number, limit=4):
        read = page + read
        table.do("note secret -- Meanwhile.", "note -- Meanwhile.", "undo")
    while page := table.player.log(after=read[-1].number, limit=4):
        read += page
    assert [entry.number for entry in read] == list(range(1, 22))


def test_numbers_out_of_all_range_find_nothing(evening):
    reader, huge = evening("fight", "test Ada mental 33").gm, 10**30
    assert (
        reader.log(limit=-1)
        == reader.ask(characters.names, -1)
        == reader.ask(rolls.tallies, huge)
        == reader.ask(fights_between, huge, huge, until=None)
        == []
    )
    assert (reader.ask(fights_between, -huge, huge, until=None), reader.ask(characters.names, huge)) == (
        reader.fights(),
        reader.ask(characters.names),
    )
