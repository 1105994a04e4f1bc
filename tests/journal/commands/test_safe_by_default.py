"""Nothing reaches players unless the GM chose it."""

from random import Random

import pytest

from domain.deciding.requests import with_word
from journal import Refusal
from journal.commands import prep
from journal.queries import pictures
from journal.queries.corrections import consequences_of
from tests.photos import plain
from tests.projections.views import assert_alike, everything, exported

CAST = ("pc Ada M3 P3 S4 hubris=4 player=Pia", "npc Vane M5 P3 S4 hidden", "session")
"""The first line that a test adds is action 4."""
TRAITOR = ("lore Ghost kind=person hidden -- the traitor", "describe Ghost -- kind", "reveal Ghost")
SPY = ("npc Spy M3 P3 S3 hidden", "describe Spy -- works for Vane")


@pytest.fixture
def players_read(journal, tmp_path):
    """What players can get, as one string. Asking for `all` of it takes a second more."""

    def read(campaign, *searches, all=False):
        reader = journal.read(campaign, "player")
        log, fights = reader.log(), reader.fights()
        seen = [log, reader.dossiers(), reader.drift(), reader.recap(), reader.standing(), fights]
        seen += [reader.show(entry.number) for entry in log] + [reader.replay(fight.number) for fight in fights]
        if all:
            journal.publish(campaign, tmp_path / "journal.html")
            seen += [everything(reader), (tmp_path / "journal.html").read_text(encoding="utf-8")]
            seen += [exported(journal, campaign, ending, "player") for ending in (".md", ".csv")]
        return repr((seen, [word for word in searches if reader.log(search=word)]))

    return read


@pytest.mark.parametrize(
    ("lines", "unread", "read"),
    [
        (["note to=Pia -- Xanadoo", "amend 4 note -- Xanadu"], "Xanad", ""),
        (["note secret -- Xanadoo", "amend 4 note -- Xanadu"], "Xanad", ""),
        (["test Vane mental 33", "amend 4 test Ada mental 33 -- Xanadu"], "Xanadu", ""),
        (["amend 2 npc Vane M4 P4 S4"], "Vane", ""),
        (["note -- Bruno did it", "undo"], "Bruno", "Action 3 is undone"),
        (["sheet Ada name=Xanadu", "undo", "undo 5", "undo 6"], "Xanadu", ""),
        (["describe Ada -- Xanadu", "describe Ada -- A rigger"], "Xanadu", "A rigger"),
        (["lore Quay kind=place -- Xanadu", "describe Quay -- Foggy"], "Xanadu", "Foggy"),
        (["summary -- Xanadu", "summary -- They sail"], "Xanadu", "They sail"),
        (["fight", "describe Ada -- Xanadu", "test Ada mental 33", "describe Ada -- Tall"], "Xanadu", "Tall"),
        (["describe Ada -- Tall", "describe Ada -- Xanadu", "undo"], "Xanadu", "Tall"),
        (TRAITOR, "traitor", "kind"),
        ([*TRAITOR, "undo 5"], "traitor", "Ghost"),
        ([*TRAITOR, "amend 5 describe Ghost -- Xanadu"], "Xanadu", "Ghost"),
        ([*TRAITOR, "insert 5 describe Ghost -- Xanadu"], "Xanadu", "kind"),
        ([*TRAITOR, "amend 5 open describe Ghost -- gentle"], "traitor", "gentle"),
        ([*TRAITOR, "amend 5 describe Ghost -- gentle", "reveal Ghost"], "traitor", "gentle"),
        (["npc Orlave M3 P3 S3", "test Orlave mental 33", "undo", "amend 4 npc Porter M3 P3 S3"], "Orlave", "Porter"),
        (["npc Orlave M3 P3 S3 hidden", "sheet Orlave name=Porter", "reveal 5"], "Orlave", "Porter"),
        (["npc Orlave M3 P3 S3 hidden", "sheet Orlave name=Porter", "reveal Porter", "note -- Orlave!"], "Orlave", ""),
        (["note -- Vane waits"], "Vane", ""),
        (["note -- Vane is her fahter", "reveal Vane", "amend 4 note -- Vane is her father"], "father", ""),
        (['lore "Le Cercle" kind=faction hidden', "note -- Un agent du Cercle attend."], "Cercle", ""),
        (['lore "The Black Hand" kind=place hidden', "note -- A Black Hand agent"], "Black Hand", ""),
        (['lore "Meridian Assurance" kind=faction hidden', "note -- A letter from Meridian."], "Meridian", ""),
        (['npc "Old Zed" M1 P1 S1 hidden', "scene The Old Mill", "note -- Old ropes creak."], "Zed", "ropes"),
        (
            ['npc "Docteur Irma Noir" M1 P1 S1 hidden', "note -- Docteur Ada soigne.", "note -- Irma !"],
            "Irma",
            "soigne",
        ),
        (["note -- Vane waits", "why 4 -- Xanadu", "reveal 4"], "Xanadu", "Vane waits"),
        (
            ["note -- Vane waits", "why 4 -- In the hold", "reveal 4", "reveal 5", "note secret -- Xanadu"],
            "Xanadu",
            "In the hold",
        ),
        (["note -- vane waits"], "vane", ""),
        (["hubris Ada +1 -- Vane saw it"], "Vane", "4 → 5"),
        (["fight", "test Ada mental 33 -- Vane saw it"], "Vane", "Mental"),
        (["hubris Ada +1", "why 4 -- Vane saw it"], "Vane", ""),
        (["summary -- They sail", "summary -- With Vane"], "Vane", "They sail"),
        (["lore Quay kind=place -- Vane’s lair"], "Vane", "Quay"),
        (["note -- Dawn", "undo -- Vane was there"], "Vane", "undone"),
        (["note -- Dawn", "amend 4 note -- Vane at dawn"], "Vane", "undone"),
        (["note secret -- Dawn", "reveal 4 -- Vane knew"], "Vane", "Dawn"),
        (["reveal Vane", "amend 4 note -- Vane stays put"], "Vane", ""),
        (["note anyway -- Vane waits", "undo", "note -- Vane sleeps"], "Vane", ""),
        ([*SPY, "attack Spy Ada physique 11"], "Vane", "Spy"),
        ([*SPY, "reveal Spy"], "Vane", "Spy"),
        ([SPY[0], "describe Spy -- Xanadu", "attack Spy Ada physique 11"], "Xanadu", "Spy"),
        ([SPY[0], "describe Spy -- Limps", "attack Spy Ada physique 11", "reveal Spy"], "Vane", "Limps"),
    ],
    ids=str,
)
def test_players_read_only_what_the_gm_gave_them(journal, play, players_read, lines, unread, read):
    campaign = play(*CAST, *lines)
    assert unread in repr(journal.read(campaign).log())
    output = players_read(campaign, unread)
    assert unread not in output
    assert read in output
    assert journal.verify(campaign)[0].faults == []


def test_an_amended_whisper_is_still_its_readers(journal, play):
    campaign = play(*CAST, "note to=Pia -- Xanadoo", "amend 4 note -- Xanadu")
    assert [whisper.text for whisper in journal.read(campaign).inbox("Pia")] == ["Xanadu"]


@pytest.mark.parametrize(
    "line", ["amend 4 open note -- Dawn", "amend 4 note open -- Dawn", "corriger 4 ouvert note -- Dawn"]
)
def test_the_word_open_makes_an_amendment_open(journal, play, line):
    assert journal.read(play(*CAST, "note to=Pia -- Dusk", line), "player").log()[-1].note == "Dawn"


def test_in_a_title_open_is_only_a_word(journal, play):
    campaign = play(*CAST, "scene Port", "amend 4 scene The open sea")
    assert journal.read(campaign, "player").standing().scene == "The open sea"


@pytest.mark.parametrize(
    ("lines", "line", "word"),
    [
        ([], "scene Vane’s cabin", "anyway"),
        ([], 'session "Enter Vane"', "anyway"),
        ([], 'sheet Ada job="spy for Vane"', "anyway"),
        ([], 'npc "Vane’s cook" M1 P1 S1', "anyway"),
        ([], 'gauge "Fear of Vane" min=0 max=3 start=0', "anyway"),
        ([], "learn Ada Luck -- A gift from Vane", "anyway"),
        (['npc Spy M3 P3 S3 talent="Taught by Vane"'], "reveal Spy sheet", "anyway"),
        ([*SPY, "attack Spy Ada physique 11"], "reveal Spy", "anyway"),
        (["note secret -- Dawn"], "amend 4 scene Dawn", "open"),
        (["sheet Vane name=Porter", "reveal Porter"], "undo 4", "open"),
        (["amend 2 npc Porter M3 P3 S3", "reveal Porter"], "undo 4", "open"),
        (["sheet Vane name=Porter"], "insert 3 keep attack Porter Ada physique 11", "open"),
    ],
    ids=str,
)
def test_what_cannot_wait_is_refused_until_the_gm_insists(journal, play, players_read, lines, line, word):
    campaign = play(*CAST, *lines)
    with pytest.raises(Refusal, match=word):
        journal.do(campaign, line)
    before = players_read(campaign)
    assert "Vane" not in before
    journal.do(campaign, with_word(journal.read(campaign).game, line, word))
    assert ("Dawn" if "Dawn" in line else "Vane") in players_read(campaign)


def test_held_words_come_out_in_their_place_and_their_name_with_them(journal, play):
    campaign = play(*CAST)
    players = journal.read(campaign, "player")
    (warning,) = journal.do(campaign, "hubris Ada +1 -- Vane saw it").warnings
    assert "reveal 4" in warning.en
    assert "révéler 4" in warning.fr
    journal.do(campaign, "note -- Later")
    assert [entry.number for entry in journal.read(campaign).log(unrevealed=True)] == [2, 4]
    journal.do(campaign, "reveal 4")
    assert [entry.note for entry in players.story()][-2:] == ["Vane saw it", "Later"]
    assert [(shift.after, shift.note) for shift in players.drift()] == [(5, "Vane saw it")]
    assert journal.do(campaign, "note -- Vane again").warnings == ()
    assert journal.do(campaign, "amend 6 hubris Ada +1 -- Vane saw all").warnings == ()
    assert journal.do(campaign, "scene Vane").warnings == ()
    assert [sheet.name for sheet in players.show()] == ["Ada"]


@pytest.mark.parametrize("line", ["note", "summary", "describe Ada"])
def test_a_held_text_is_nothing_to_players_until_it_is_revealed(journal, play, line):
    campaign = play(*CAST, f"{line} -- Vane waits")
    assert_alike(journal, campaign, play(*CAST))
    journal.do(campaign, "reveal 4")
    players = journal.read(campaign, "player")
    read = {"note": players.log()[-1].note, "summary": players.summary(1).text}
    assert read.get(line, players.about("Ada").description) == "Vane waits"


def test_held_words_leave_no_trace_on_their_roll(journal, play):
    fight = ("npc Tom M3 P3 S3", "reveal Tom sheet", "attack Ada Tom physique 33")
    assert_alike(journal, play(*CAST, *fight), play(*CAST, *fight[:-1], f"{fight[-1]} -- Vane waits"))


def test_a_players_words_are_never_held_and_let_nothing_out(journal, play):
    campaign = play(*CAST)
    assert journal.do(campaign, "note -- Is it Vane?", by="Pia").note == "Is it Vane?"
    assert journal.do(campaign, "note -- It is Vane").warnings


def test_prepared_foes_are_hidden_too_unless_their_item_reveals_them(journal, play):
    campaign = play(*CAST)
    journal.prep(campaign, "Deep", "npc Kraken M3 P3 S3 hidden\nnpc Diver rank=sbire count=2 hidden")
    for title in ("The Kraken", "A Diver"):
        with pytest.raises(Refusal, match="names something hidden"):
            journal.do(campaign, f'fight "{title}"')
    journal.prep(campaign, "Now", 'fight "The Hydra"\nnote -- Hydra, and Vane\nnpc Hydra M3 P3 S3 hidden\nreveal Hydra')
    (warning,) = journal.play(campaign, "Now").warnings
    assert "hidden: Vane." in warning.en
    assert journal.read(campaign, "player").fights()[0].title == "The Hydra"
    prep.discard(journal.store, campaign, "Deep")
    assert journal.do(campaign, "scene Kraken").warnings == ()


def test_only_the_picture_that_stood_at_the_reveal_is_shown(journal, play):
    campaign = play(*CAST)
    gm, players = (journal.read(campaign, audience) for audience in ("gm", "player"))
    journal.picture(campaign, "Vane", plain(8, 8))
    first = gm.about("Vane").picture
    journal.picture(campaign, "Vane", plain(9, 9))
    journal.do(campaign, "reveal Vane")
    assert players.about("Vane").picture == gm.about("Vane").picture != first
    found = journal.read(campaign).ask(consequences_of, "undo 5")
    assert [line.en for line in found.players.no_longer_read] == ["A picture of Vane."]
    revision = players.overview().change_counter
    journal.do(campaign, "undo 5")
    assert (players.about("Vane").picture, players.ask(pictures.shown, first)) == (None, None)
    assert players.overview().change_counter > revision
    assert gm.about("Vane").unshown


def test_the_badge_and_the_preview_say_what_players_read(journal, play):
    campaign = play(*CAST, *TRAITOR)
    assert [(entry.secret, entry.revealed) for entry in journal.read(campaign).log()[3:5]] == [
        (True, False),
        (True, True),
    ]
    view = journal.read(campaign)
    quiet, opened = (view.ask(consequences_of, f"amend 5 {word} describe Ghost -- gentle") for word in ("", "open"))
    assert ([line.en for line in quiet.players.no_longer_read], quiet.players.newly_read) == (["About Ghost: kind"], [])
    assert ([line.en for line in opened.players.newly_read], opened.discloses) == (["About Ghost: gentle"], True)


def test_an_export_holds_and_lets_out_the_same_words(journal, play, players_read, tmp_path):
    origin, copy = play(*CAST, *TRAITOR, "undo 5", "scene Vane anyway", "npc Mole M1 P1 S1 hidden"), play()
    journal.prep(origin, "Deep", "npc Kraken M3 P3 S3 hidden")
    for line in ("note -- Kraken", "test Ada mental 33 -- Kraken", "summary -- Mole", "describe Ada -- Mole"):
        journal.do(origin, line)
    journal.export(origin, tmp_path / "story.csv")
    journal.import_file(copy, tmp_path / "story.csv")
    output = players_read(copy)
    assert [word for word in ("Vane", "traitor", "Kraken", "Mole") if word in output] == ["Vane"]
    held = [[entry.note for entry in journal.read(one).story() if entry.held] for one in (origin, copy)]
    assert held[1] == ["the traitor", *held[0]]


class Evening:
    """Writes planted words by every way in, corrects at random, and keeps its own account of what players may read."""

    def __init__(self, journal, campaign, folder, seed):
        self.journal, self.campaign, self.folder, self.random = journal, campaign, folder, Random(seed)
        self.gm, self.planted, self.reached = journal.read(campaign), [], set()
        self.open = {}
        """By action: what players may read while it stands."""
        self.unveiled = {}
        """By reveal: the actions whose text or picture stood then."""
        self.written, self.hidden = {}, []

    def word(self):
        self.planted.append(f"wq{'bcdfghjk'[len(self.planted) // 8]}{'bcdfghjk'[len(self.planted) % 8]}z")
        return self.planted[-1]

    def enter(self, line):
        way, file = self.random.choice(("do", "record", "prep", "import")), self.folder / f"{len(self.planted)}.csv"
        if way == "do":
            self.journal.do(self.campaign, line)
        elif way == "record":
            self.journal.record(self.campaign, line)
        elif way == "prep":
            self.journal.prep(self.campaign, file.name, line)
            self.journal.play(self.campaign, file.name)
        else:
            file.write_text("Notation;Note\n" + line.replace(" -- ", ";") + "\n", encoding="utf-8")
            self.journal.import_file(self.campaign, file, again=True)
        self.reached.add(way)
        return self.gm.overview().actions

    def say(self):
        word, name = self.word(), self.random.choice(("", "Vane", "Kraken"))
        verb = self.random.choice(("note", "test Ada mental 33", "summary", "describe Ada", "scene", "note secret"))
        try:
            number = self.enter(f"scene {word} {name}" if verb == "scene" else f"{verb} -- {word} {name}")
        except Refusal:
            return self.reached.add("refused")
        if not name and verb != "note secret":
            self.open[number] = word
        return None

    def prepare(self):
        if not self.hidden or self.random.random() < 0.2:
            self.hidden.append(f"Zq{'abcdefghijklmnop'[len(self.written)]}{len(self.planted)}x")
            self.enter(f"lore {self.hidden[-1]} kind=place hidden")
        subject = self.random.choice(self.hidden)
        if self.random.random() < 0.5:
            word = self.word()
            self.written[self.enter(f"describe {subject} -- {word}")] = subject, "text", word
        else:
            number = self.journal.picture(self.campaign, subject, plain(8 + self.gm.overview().actions, 8)).number
            self.planted.append(self.gm.about(subject).picture)
            self.written[number] = subject, "picture", self.planted[-1]

    def reveal(self):
        if self.hidden:
            subject, standing = self.hidden.pop(), self.standing()
            latest = {kind: n for n, (who, kind, _) in self.written.items() if who == subject and n in standing}
            self.unveiled[self.journal.do(self.campaign, f"reveal {subject}").number] = list(latest.values())

    def correct(self):
        if candidates := sorted(self.standing() & {*self.open, *self.written}):
            number = self.random.choice(candidates)
            if number in self.written and self.random.random() < 0.5:
                self.journal.do(self.campaign, f"amend {number} describe {self.written[number][0]} -- {self.word()}")
                self.hidden = [name for name in self.hidden if name != self.written[number][0]]
            else:
                self.journal.do(self.campaign, f"undo {number}")
            self.reached.add("corrected")

    def standing(self):
        return {entry.number for entry in self.gm.story()}

    def allowed(self):
        standing = self.standing()
        shown = {self.written[n][2] for numbers in self.unveiled.values() for n in numbers if n in standing}
        return shown | {word for number, word in self.open.items() if number in standing}


def test_no_planted_word_is_read_unless_a_word_that_stands_disclosed_it(journal, play, players_read, tmp_path):
    reached, kept, read = set(), 0, 0
    for seed in range(3):
        (folder := tmp_path / str(seed)).mkdir()
        evening = Evening(journal, play(*CAST), folder, seed)
        journal.prep(evening.campaign, "Deep", "npc Kraken M3 P3 S3 hidden")
        for move in evening.random.choices(("say", "prepare", "reveal", "correct"), (5, 5, 1.5, 3), k=36):
            getattr(evening, move)()
        output = players_read(evening.campaign, *evening.planted, "Vane", "Kraken", all=True)
        found = {word for word in (*evening.planted, "Vane", "Kraken") if word in output}
        assert found <= evening.allowed()
        reached, kept, read = reached | evening.reached, kept + len(evening.planted) - len(found), read + len(found)
    assert reached == {"do", "record", "prep", "import", "refused", "corrected"}
    assert min(kept, read) >= 8


@pytest.mark.parametrize("line", ["scene", "fight", "sheet Ada job="])
def test_a_title_or_a_job_may_not_hide_a_hidden_name_behind_a_label(journal, play, line):
    campaign = play("pc Ada M3 P3 S4 hubris=4", "npc Zorglub M2 P2 S2 hidden", "session")
    with pytest.raises(Refusal, match="Zorglub"):
        journal.do(campaign, f'{line} "The [[Zorglub|porter]]"')
    journal.do(campaign, f'{line} "The [[Ada|porter]]"')


def test_the_preview_says_when_players_know_an_action_by_another_number(journal, play):
    view = journal.read(play("note -- Dawn", "note secret -- A spy", "note -- Dusk"))
    read = [view.ask(consequences_of, f"undo {number}").players.newly_read[-1].en for number in (1, 3)]
    assert read == ["Action 1 is undone.", "Action 2 is undone. (Their numbers skip your secrets.)"]
