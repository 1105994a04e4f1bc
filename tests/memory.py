"""A campaign with its history and its log, in memory: what the store and the projector do, in a millisecond."""

from dataclasses import replace
from datetime import UTC, datetime
from uuid import uuid4

from domain.campaign import Campaign
from domain.corrections import correcting
from domain.corrections.log_rewriter import STRUCK_OUT, LogChange, rewrite_log
from domain.deciding import requests, secrecy_check
from domain.deciding.requests import ActionRequest
from domain.model import mentions
from domain.model.action import END, START, UNDO, Offstage, Spelling, just_after, moments
from domain.model.names import compact
from domain.model.roster import Roster, castings_in
from domain.model.state import Shelf
from domain.secrets import disclosure, hidden_names
from domain.secrets.knowledge import renamed_or_revealed
from domain.secrets.narrator import Narrator
from domain.story import writings
from domain.story.annotations import Explained
from domain.story.events import revealed_by

NOW = datetime(2026, 3, 14, 20, tzinfo=UTC)


class Memory:
    """It is the domain's `History`, too."""

    def __init__(self, system, *lines):
        self.campaign = Campaign.start(uuid4(), "test", system, NOW)
        self.recorded, self.struck, self.numbers = {}, {}, {}
        self.log = {"gm": {}, "player": {}}
        self.known = {0: self.game.start}
        self.ever_read, self.showings = set(), {}
        self.moments = []
        """The story, folded from its start."""
        self.change_counter = 0
        for line in lines:
            self.do(line)

    @property
    def game(self):
        return self.campaign.game

    def do(self, line, batch=None, by=""):
        """Records a line, and gives what it did to the log."""
        before, request = self.campaign.state, ActionRequest(uuid4(), line, NOW, batch=batch, by=by)
        action, _, walk = self.campaign.take(requests.read(self.game, line), request, self)
        number = action.number
        if action.retraction:
            change = rewrite_log(self.game, self, action, walk, before)
            self.recorded[number] = action
            self._strike(action)
            self.moments = list(moments(self.game.start, self.story(START)))
        else:
            moment = action.played(self.state_before(END))
            change = LogChange(list(Narrator(self.game, self).lines(moment).values()), writings.shown_in(self, moment))
            self.recorded[number] = action
            self.moments.append(moment)
        if seen := change.line("player", number) is not None:
            self.numbers[number] = len(self.numbers) + 1
        self.change_counter += seen or change.players_notice
        self.known[number], self.showings[number] = self.campaign.state, change.shows
        for moment in self.moments if action.retraction else self.moments[-1:]:
            self.ever_read |= {(c.id, c.name) for c in renamed_or_revealed(moment) if not c.hidden}
        self._write(change)
        return change

    def preview(self, line):
        request = ActionRequest(uuid4(), line, NOW)
        decider = self.campaign.decider(request, self)
        decided, impact = correcting.consider(decider, requests.read(self.game, line))
        if any(difference.impossible for difference in impact.differences):
            return None
        return rewrite_log(
            self.game, self, secrecy_check.checked(decider, decided).action, impact.walk, self.campaign.state
        )

    def lines(self, audience):
        return [line for _, line in sorted(self.log[audience].items())]

    def note(self, line):
        """A line's own words, then those of the last `why` about it that its audience may read."""
        verb, for_gm = self.game.verb.get(line.verb), line.audience == "gm"
        stands = line.in_story and not line.retracted and line.category != "annotation"
        reasons = [
            event.words
            for action in self.story(START)
            for event in action.facts
            if isinstance(event, Explained) and event.place == line.place and stands
            if for_gm or not (action.head.secret or (verb and verb.sheet_note))
        ]
        own = "" if self._is_replaced(line) else line.told.linked or line.told.note
        words = " — ".join(filter(None, [own, *reasons[-1:]]))
        earlier = (m for m in self.moments if m.action.head.origin <= line.place[-1])
        known = {mentions.key(c.name) for m in earlier for c in renamed_or_revealed(m) if not c.hidden}
        return words if for_gm else mentions.without_targets(words, but=known.__contains__)

    def _is_replaced(self, line):
        own = (w for m in self.moments if m.action.number == line.wrote for w in writings.written(m))
        return any(
            later.kind == one.kind and later.place > one.place and later.is_read(self)
            for one in own
            if one.kind in ("description", "summary")
            for later in self.writings(one.subject)
        )

    def shown_at(self, number):
        """The players' sheets, right after the action that the GM knows by this number."""
        return disclosure.sheets(self.game, self.state_before(just_after(self.log["player"][number].place)), "player")

    def _strike(self, correction):
        struck, restored = correction.retraction.struck, correction.retraction.restored
        self.struck |= dict.fromkeys(struck, correction.number) | dict.fromkeys(restored)
        for number in (*struck, *restored):
            self.log["gm"][number] = replace(self.log["gm"][number], retracted=number in struck)
        blank = {"characters": (), "fallen": (), "fight": None, "round": None, "wrote": None, "by": ""}
        for number in (number for number in struck if self.player_numbers([number])):
            self.log["player"][number] = replace(
                self.log["player"][number], told=STRUCK_OUT, retracted=True, verb=UNDO, category="correction", **blank
            )

    def _write(self, change):
        for line in change.lines:
            self.log[line.audience][line.action] = line

    def _standing(self):
        return [a for number, a in self.recorded.items() if not self.struck.get(number) and not a.is_undo]

    def action(self, number):
        return self.recorded[number]

    def actions(self, numbers):
        return (self.recorded[number] for number in sorted(numbers))

    def places(self, numbers):
        return [action.head.place for action in self.actions(numbers) if not action.is_undo]

    def player_numbers(self, numbers):
        return [self.numbers[n] for n in sorted(numbers) if n in self.numbers and not self.log["gm"][n].secret]

    def kept(self):
        kept = set()
        for done in filter(None, (action.retraction for action in self.recorded.values())):
            kept = (kept | set(done.kept)) - set(done.agreed)
        return kept

    def count(self):
        return len(self.recorded)

    def fight_ends(self, number):
        places = [x.place for x in self.lines("player") if x.fight == number and x.in_story and not x.retracted]
        return (min(places), max(places)) if places else None

    def shelf(self, place):
        return Shelf(self.state_before(place).shelf.get)

    def offstage_called(self, typed, *, whole):
        now = self.state_before(END)
        subjects = [subject for who, subject in now.shelf.changed.items() if who not in now.cast]
        made = {who: moment.action.head.place for moment in reversed(self.moments) for who in moment.characters}
        subjects.sort(key=lambda subject: made[subject.id])
        same = [s for s in subjects if compact(s.name) == compact(typed)]
        found = same if same or whole else [s for s in subjects if compact(typed) in compact(s.name)]
        aliased = [(s, alias) for s in subjects for alias in s.aliases if compact(typed) in compact(alias)]
        aliased = [(s, alias) for s, alias in aliased if not whole or compact(alias) == compact(typed)]
        return [Offstage(s.id, name, s.fate is not None) for s, name in [*aliased, *((s, s.name) for s in found)]]

    def ever_called(self, typed):
        borne = dict.fromkeys((c.id, c.name) for moment in self.moments for c in moment.states[-1].cast.values())
        return [(who, name) for who, name in borne if mentions.key(name) == mentions.key(typed)]

    def session_start(self, number):
        return next((m.action.head.place for m in self.moments if m.after.stage.session == number > 0), None)

    def reveal_of(self, secret):
        return next((action.number for action in self._standing() if revealed_by(action) == secret), None)

    def spellings_in(self, text):
        named = (subject for moment in self.moments for subject in renamed_or_revealed(moment))
        out = (Spelling(key, key, False, True) for moment in self.moments for key in moment.action.head.let_out)
        return [*(one for c in named for one in hidden_names.spellings([c], known=not c.hidden)), *out]

    def names_read(self, subjects):
        wanted = set(subjects)
        return {name for name in self.ever_read if name[0] in wanted}

    def writings(self, subject):
        return [one for moment in self.moments for one in writings.written(moment) if one.subject == subject]

    def shown_by(self, number):
        return [by for by, shown in self.showings.items() if number in shown]

    def struck_by(self, number):
        return self.struck.get(number)

    def latest(self):
        return max((action.number for action in self._standing()), default=None)

    def roster(self):
        return Roster(
            casting
            for moment in self.moments
            for casting in castings_in(moment.before, moment.after, moment.action.facts)
        )

    def latest_by(self, player, *, openly=False):
        theirs = (a for a in self.recorded.values() if compact(a.head.by) == compact(player) and not a.is_undo)
        return max((a.number for a in theirs if not openly or self.player_numbers([a.number])), default=None)

    def imported(self, number):
        among = self._standing() if number is None else filter(None, [self.recorded.get(number)])
        batch = max((action.head.batch for action in among if action.head.batch), default=None)
        heads = [action.head for action in self.recorded.values()]
        places = {head.place for head in heads if batch and head.batch == batch and head.number == head.origin}
        return {action.number: action.head.place for action in self._standing() if action.head.place in places}

    def corrected_from(self, first):
        for number, action in reversed(self.recorded.items()):
            done = action.retraction
            if done and action.head.batch == first and not self.struck.get(number):  # noqa: SIM102
                if min(action.head.origin, *done.struck, *done.restored, number) < first:
                    yield action

    def state_before(self, place):
        return next((m.after for m in reversed(self.moments) if m.action.head.place < place), self.game.start)

    def state_after(self, number):
        return self.known[number]

    def story(self, start, stop=END):
        return iter(sorted((a for a in self._standing() if start <= a.head.place < stop), key=lambda a: a.head.place))
