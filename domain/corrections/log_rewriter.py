"""What a correction does to the log. Working it out writes nothing, so a preview and the projection share it.

Lines that stand are worded again from the corrected story. Of a line that is struck out, players keep only the number.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from domain.corrections.walk import SideBySide, Walk
from domain.game import AnyGame
from domain.model import sheet_view
from domain.model.action import END, START, UNDO, Action, ActionRetracted, History, Moment, Writing, WritingKind
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.model.telling import Telling
from domain.model.wording import Audience
from domain.secrets import disclosure
from domain.secrets.narrator import LogLine, Narrator, numbers_for
from domain.story import writings
from domain.story.events import CharacterRevealed, revealed_by
from domain.story.lore import Displayed
from domain.text import NOTHING, Text, joined

STRUCK_OUT = Telling(Text("Struck out.", "Action rayée."))
_CHANGES_TOLD = 12
_NUMBERS_TOLD = 3
_UNDONE = (
    Text("Action {n} is undone.", "L’action {n} est annulée."),
    Text("Actions {n} are undone.", "Les actions {n} sont annulées."),
)
_RESTORED = (
    Text("Action {n} stands again.", "L’action {n} est rétablie."),
    Text("Actions {n} stand again.", "Les actions {n} sont rétablies."),
)
_RENUMBERED = Text("(Their numbers skip your secrets.)", "(Leur numérotation saute vos secrets.)")
_UNREADABLE = (
    Text("Players can no longer read action {n}.", "Les joueurs ne peuvent plus lire l’action {n}."),
    Text("Players can no longer read actions {n}.", "Les joueurs ne peuvent plus lire les actions {n}."),
)
_RESTATED = Text("The sheets are set right from the story.", "Les fiches sont remises d’accord avec l’histoire.")
_WRITINGS: dict[WritingKind, Text] = {
    "description": Text("About {name}: {text}", "À propos de {name} : {text}"),
    "picture": Text("A picture of {name}.", "Une image de {name}."),
    "pride": Text("A PC’s tie to {name}. {text}", "L’attache d’un PJ à {name}. {text}"),
    "anchor": Text("A PC’s tie to {name}. {text}", "L’attache d’un PJ à {name}. {text}"),
    "summary": Text("A summary: {text}", "Un récit : {text}"),
}


@dataclass
class PlayersView:
    """How their log, dossiers and summaries change, for the GM to read beforehand."""

    newly_read: list[Text] = field(default_factory=list)
    no_longer_read: list[Text] = field(default_factory=list)


@dataclass
class LogChange:
    lines: list[LogLine] = field(default_factory=list)
    """To write, each in place of any that its audience has for that action."""
    shows: tuple[int, ...] = ()
    """The secret actions whose description or picture the action gives players."""
    players: PlayersView = field(default_factory=PlayersView)
    players_notice: bool = False
    """Something that they can see has changed, if only in the past."""

    def line(self, audience: Audience, action: int) -> LogLine | None:
        return next((line for line in self.lines if (line.audience, line.action) == (audience, action)), None)


def rewrite_log(game: AnyGame, history: History, correction: Action, walk: Walk, present: AnyState) -> LogChange:
    """`history` must not yet hold the correction, and `present` is the aggregate's state before it."""
    walk.settle_on(correction)
    rewriter = _LogRewriter(game, history, correction, walk)
    for step in walk.again():
        rewriter.follow(step)
    return rewriter.finish(present)


def _reads_alike(old: Moment, new: Moment) -> bool:
    """Whether an action's lines are the same in both stories, without wording them: only bystanders' numbers differ."""
    if revealed_by(new.action):
        return False
    for one, other in (old.states[0], new.states[0]), (old.states[-1], new.states[-1]):
        if (one.stage, one.world, list(one.cast)) != (other.stage, other.world, list(other.cast)):
            return False
    for who in {*new.states[0].cast, *new.states[-1].cast}:
        was, became = old.states[0].cast.get(who), old.states[-1].cast.get(who)
        now, becomes = new.states[0].cast.get(who), new.states[-1].cast.get(who)
        if (was, became) != (now, becomes):
            stands_by = was is became and now is becomes and who not in new.characters
            if not (was and now and stands_by and _but_numbers(was) == _but_numbers(now)):
                return False
    return True


def _but_numbers(character: AnyCharacter) -> dict[str, object]:
    return vars(character) | {"sheet": None, "gauges": None}


class _LogRewriter:
    def __init__(self, game: AnyGame, history: History, correction: Action, walk: Walk) -> None:
        assert correction.retraction is not None
        self._retraction, self._plan, self._walk = correction.retraction, walk.plan, walk
        self._game, self._history, self._correction = game, history, correction
        self._old, self._new = (Narrator(game, history, walk.plan.start) for _ in range(2))
        self._change = LogChange()
        self._rewritten: dict[str, list[Writing]] = defaultdict(list)
        """Each subject of which players may read another text or picture, with the writings that enter the story."""
        self._takes_back_a_reveal = False

    def follow(self, step: SideBySide) -> None:
        old, new = step.old, step.new
        if old is not new or self._plan.start == START or (new and revealed_by(new.action)):
            if self._plan.start == START or not (old and new and _reads_alike(old, new)):
                self._reword(old, new)
            self._change.players_notice = self._change.players_notice or self._sheets_differ(
                step.old_state, step.new_state
            )
        if alone := None if old and new else old or new:
            self._note_writings(alone, entering=old is None)
        for moment, narrator in (old, self._old), (new, self._new):
            if moment:
                narrator.follow(moment)

    def finish(self, present: AnyState) -> LogChange:
        change, plan = self._change, self._plan
        self._compare_writings(replace(present, shelf=self._history.shelf(END)))
        change.players_notice |= plan.start == START
        # A secret amendment to an open action reads, for players, as an undo.
        undo = self._undo_for_players() if self._correction.is_undo or plan.secret else None
        if undo:
            change.lines.append(undo)
            is_renumbered = undo.told.sentence != _said(self._history, "gm", self._retraction)
            change.players.newly_read.append(joined([undo.told.text, _RENUMBERED if is_renumbered else NOTHING], " "))
        for earlier in (action for action in plan.restored if action.is_undo):
            assert earlier.retraction is not None
            if (said := _said(self._history, "player", earlier.retraction)).en:  # It comes back without its words.
                change.lines.append(_undo_line(earlier, "player", Telling(said)))
        if self._correction.is_undo:
            change.lines.append(replace(self._undo_for_the_gm(present), secret=undo is None))
        return change

    def _reword(self, old: Moment | None, new: Moment | None) -> None:
        change = self._change
        was, now = self._old.lines(old) if old else {}, self._new.lines(new) if new else {}
        # A restatement mends lines that were worded from a wrong state, which neither story can tell.
        change.lines += [line for key, line in now.items() if line != was.get(key) or self._plan.start == START]
        read, reads = was.get("player"), now.get("player")
        if (read and read.told) != (reads and reads.told):
            change.players.no_longer_read += [read.told.text] if read else []
            change.players.newly_read += [reads.told.text] if reads else []
        change.players_notice |= read != reads

    def _sheets_differ(self, old: AnyState, new: AnyState) -> bool:
        def seen(state: AnyState, who: CharacterId) -> object:
            character = state.cast.get(who)
            return character and not character.hidden and disclosure.sheet(self._game, state, character, "player")

        differing = (who for who in {*old.cast, *new.cast} if old.cast.get(who) != new.cast.get(who))
        return any((seen(old, who) or None) != (seen(new, who) or None) for who in differing)

    def _note_writings(self, moment: Moment, *, entering: bool) -> None:
        action = moment.action
        for writing in writings.written(moment):
            self._rewritten[writing.subject] += [writing] * entering
        for who in action.head.involves if action.head.shows or writings.coming_into_view(moment) else ():
            self._rewritten.setdefault(who, [])
        if action is self._correction:
            self._change.shows = writings.shown_in(self._history, moment)
        revealing = (CharacterRevealed, Displayed) if action.head.shows else CharacterRevealed
        reveals = revealed_by(action) or any(isinstance(event, revealing) for event in action.facts)
        self._takes_back_a_reveal |= bool(reveals) and not entering

    def _compare_writings(self, present: AnyState) -> None:
        """The log's lines tell what is written or struck out. This adds what that uncovers, or covers again."""
        history, change, walk = self._history, self._change, self._walk

        def will_stand(number: int) -> bool:
            return number in walk.added or not (number in walk.struck or history.struck_by(number))

        for subject, entering in self._rewritten.items():
            there = history.writings(subject)
            staying = [writing for writing in (*there, *entering) if writing.action not in walk.struck]
            was = writings.latest(writing for writing in there if writing.is_read(history))
            now = writings.latest(
                one for one in staying if one.action in change.shows or one.is_read(history, will_stand)
            )
            change.players_notice |= was != now
            known = (state.borrowing([subject]).cast.get(subject) for state in (walk.new, present))
            name = next((one.name for one in known if one), "")
            change.players.no_longer_read += self._told(was.values(), now.values(), name, walk.struck)
            change.players.newly_read += self._told(now.values(), was.values(), name, walk.added)

    @staticmethod
    def _told(these: Iterable[Writing], but: Iterable[Writing], name: str, in_the_log: set[int]) -> list[Text]:
        unchanged = {(writing.kind, writing.text) for writing in but}
        return [
            _WRITINGS[writing.kind](name=name, text=disclosure.words_for("player", writing.text))
            for writing in these
            if (writing.kind, writing.text) not in unchanged
            and not (writing.disclosed and writing.action in in_the_log)
        ]

    def _undo_for_the_gm(self, present: AnyState) -> LogLine:
        before, after = (disclosure.sheets(self._game, state, "gm") for state in (present, self._walk.new))
        changes = sheet_view.changes(before, after)
        said = (
            _said(self._history, "gm", self._retraction)
            if self._plan.struck
            else _about(self._plan.withdrawn, *_UNREADABLE)
        )
        restated = _RESTATED if self._plan.start == START else NOTHING
        told = joined([restated, said, *changes[:_CHANGES_TOLD], "…" * (len(changes) > _CHANGES_TOLD)], " ")
        return _undo_line(self._correction, "gm", Telling(told, self._correction.head.command.note))

    def _undo_for_players(self) -> LogLine | None:
        """It doesn't say how the sheets change, which would tell what was struck out."""
        if not (said := _said(self._history, "player", self._retraction)).en:
            return None
        head, plan = self._correction.head, self._plan
        # The GM's reasons are likely to repeat whatever has just been hidden again.
        kept = head.held or plan.secret or plan.withdrawn or self._takes_back_a_reveal or self._walk.hidden_again
        return _undo_line(
            self._correction, "player", Telling(said, "" if kept else disclosure.words_for("player", head.command.note))
        )


def _undo_line(undo: Action, audience: Audience, told: Telling) -> LogLine:
    return LogLine(
        audience=audience,
        action=undo.number,
        place=(undo.number,),
        told=told,
        verb=UNDO,
        category="correction",
        in_story=False,
        by=undo.head.by,
    )


def _said(history: History, audience: Audience, done: ActionRetracted) -> Text:
    leaving, returning = (numbers_for(audience, history, numbers) for numbers in (done.struck, done.restored))
    return joined([_about(leaving, *_UNDONE), _about(returning, *_RESTORED)], " ")


def _about(numbers: Sequence[int], one: Text, many: Text) -> Text:
    if not numbers:
        return NOTHING
    listed = ", ".join(map(str, numbers)) if len(numbers) <= _NUMBERS_TOLD else f"{numbers[0]}…{numbers[-1]}"
    return (one if len(numbers) == 1 else many)(n=listed)
