"""What holds of any history, however it is corrected. HUBRIS_TEST_EFFORT=10 tries ten times as many."""

from collections import Counter
from dataclasses import replace

import pytest

from domain.corrections.log_rewriter import STRUCK_OUT
from domain.games.registry import GAMES, OWN
from domain.model import mentions
from domain.model.action import END
from domain.model.names import compact
from domain.model.state import LORE_KINDS
from domain.model.wording import AUDIENCES
from domain.secrets import disclosure
from domain.secrets.narrator import Narrator
from domain.story import writings
from tests.defined_histories import DefinedAuthor
from tests.domain.corrections import oracle
from tests.histories import EFFORT, Author, twins
from tests.memory import Memory

AT_LEAST = {
    **{"undo": 250, "amend": 200, "insert": 100, "keep": 15, "reveal": 100},
    **{"undo secret": 40, "undo of an undo": 30, "put back": 30, "undo import": 10},
    **{"to secret": 10, "from secret": 10, "to hidden": 10, "from hidden": 10},
    **dict.fromkeys((*LORE_KINDS, "hidden lore", "traits", "item revised", "lore struck out", "link"), 5),
    **dict.fromkeys(("describe", "give", "drop", "resolve", "dead", "return", "summary"), 5),
    **{"held": 20, "let out": 5, "released": 3, "shown": 5},
}
AT_LEAST_IF_DEFINED = {
    **{"define": 30, "under another definition": 30, "of a lost verb": 1, "rolled under": 5, "rolled over": 10},
    **dict.fromkeys(("undo a change", "amend a change", "insert a change", "keep"), 5),
    **dict.fromkeys(("new trait", "new gauge", "new dice", "new bands", "new fights", "new joker", "new all"), 1),
    **dict.fromkeys(("attack", "joker", "shift", "answer", "return"), 3),
}


class Watched(Memory):
    """Checks itself after each action."""

    def __init__(self, system):
        self.oracle = oracle.Oracle()
        super().__init__(system)

    def do(self, line, batch=None, by=""):
        corrects, before = line.startswith(("undo", "amend", "insert")), (list(self.moments), dict(self.log["player"]))
        previewed = corrects and self.preview(line)
        change = super().do(line, batch, by)
        action = self.recorded[self.campaign.actions]
        self.oracle.follow(self.moments, action, before[0])
        if corrects:
            assert change == previewed
            self.check_preview(change.players, before[1])
        if action.retraction:
            self.check_state()
            assert all(line.told == STRUCK_OUT for line in self.lines("player") if line.retracted)
            self.check_secrets(self.read())
        return change

    def read(self):
        """The players' log, and their dossiers' descriptions."""
        log = [(line.told.sentence, self.note(line), line.told.rolls) for line in self.lines("player")]
        everything = [one for moment in self.moments for one in writings.written(moment)]
        shown = [one for one in everything if one.is_read(self) and one.kind == "description"]
        return [*log, *(mentions.without_targets(one.text) for one in {one.subject: one for one in shown}.values())]

    def check_preview(self, said, before):
        for number, line in self.log["player"].items():
            if line.verb != "undo" and (number not in before or before[number].told != line.told):
                was = before[number].told.text if number in before else None
                assert line.told.text in said.newly_read or was in said.no_longer_read

    def check_state(self):
        state = self.campaign.state
        assert state == (self.moments[-1].after if self.moments else self.game.start)
        everyone = {**self.state_before(END).shelf.changed, **state.cast}.values()
        present = [c for c in everyone if c.fate is None]
        assert len({compact(c.name) for c in present}) == len(present)
        for holder in (c for c in everyone if not c.is_lore):
            assert holder.sheet.gear == sum(
                c.sheet.armour for c in present if c.is_lore and c.sheet.holder == holder.id
            )

    def check_secrets(self, output):
        read = oracle.markers(repr(list(output)))
        if self.game.key == OWN:  # Its dice can reach the numbers that mark an armour.
            read = {marker for marker in read if isinstance(marker, str)}
        assert not read - self.oracle.told(self.moments), "nothing that stands has disclosed these"

    def check_log(self):
        narrator = Narrator(self.game, self)
        story = [narrator.lines(moment) for moment in self.moments]
        for audience in AUDIENCES:
            standing = [x for x in self.lines(audience) if x.in_story and not x.retracted]
            assert sorted(standing, key=lambda x: x.place) == [lines[audience] for lines in story if audience in lines]


def watched(system, seed):
    """The author of a history that has checked itself as it went."""
    return (DefinedAuthor(system, seed, Watched) if system == OWN else Author(system, seed, Watched(system))).write()


def twins_of(system, seed):
    return (
        twins(system, seed, DefinedAuthor(system, seed).write().steps, DefinedAuthor)
        if system == OWN
        else twins(system, seed)
    )


@pytest.mark.parametrize("system", [*GAMES, OWN])
def test_any_history_has_one_truth_and_keeps_its_secrets(system):
    tally, (count, at_least) = Counter(), (24, AT_LEAST_IF_DEFINED) if system == OWN else (80, AT_LEAST)
    for seed in range(count * EFFORT):
        author = watched(system, seed)
        memory = author.memory
        try:
            memory.check_state()
            memory.check_log()
            memory.check_secrets(memory.read())
            assert not oracle.markers(repr(memory.read())) & oracle.replaced(memory.moments)
            memory.check_secrets({repr(sheet) for n in memory.numbers for sheet in memory.shown_at(n).values()})
            sheets = disclosure.sheets(memory.game, memory.campaign.state, "gm").values()
            assert all(f.low <= f.value <= f.full for sheet in sheets for f in sheet.figures)
        except AssertionError as error:
            error.add_note("\n".join(repr(step.line) for step in author.steps))
            raise
        tally += author.tally
    assert {kind: tally[kind] for kind, least in at_least.items() if tally[kind] < least} == {}


def seen_by_players(memory):
    """Without the GM's numbers, from which places and characters' ids come too."""
    log = [replace(x, action=0, place=(), characters=(), fallen=(), wrote=None) for x in memory.lines("player")]
    return log, memory.change_counter, [list(memory.shown_at(number).values()) for number in memory.numbers]


@pytest.mark.parametrize("system", [*GAMES, OWN])
def test_twins_that_differ_in_secrets_agree(system):
    secrets = 0
    count = 5 if system == OWN else 20
    for seed in range(count * EFFORT):
        plain, rich = twins_of(system, seed)
        assert seen_by_players(plain.memory) == seen_by_players(rich.memory), [step.line for step in rich.steps]
        secrets += len(rich.steps) - len(plain.steps)
    assert secrets > 10 * count
