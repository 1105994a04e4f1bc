"""The one check on what an action gives players to read. Every action passes it before it is recorded.

| What names something hidden | Is |
|---|---|
| its free text, or a description that it would show | held, until the GM's `reveal N` |
| a title, a name, or a line of a sheet or of a definition, none of which can wait | refused |
| any of those, with `anyway` or in a `reveal N` | let out, and not held again |

The outcome is stored in the action's first event, so it holds whatever is hidden or revealed later.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from domain.deciding.decider import Decided, Decider
from domain.deciding.name_binding import exactly
from domain.model.action import Action, Moment, Spelling, Writing
from domain.model.names import listing
from domain.model.sheet_view import PLAYER
from domain.model.state import AnyCharacter, AnyState
from domain.notation.params import Words
from domain.notation.tokens import quote
from domain.notation.verb import ANYWAY, GROUP, HELD, Verb
from domain.refusal import NeedsWord
from domain.secrets import disclosure
from domain.secrets.hidden_names import HiddenNames, spellings
from domain.secrets.knowledge import renamed_or_revealed
from domain.story import writings
from domain.story.annotations import ACTION
from domain.story.events import CharacterRevealed, revealed_by
from domain.text import Text, joined

_CANNOT_WAIT = Text(
    "Players would read this, and it names something hidden: {names}.",
    "Les joueurs liraient ceci, qui nomme quelque chose de caché : {names}.",
).with_remedy(
    typed=Text("Word it otherwise, or add the word: anyway", "Formulez-le autrement, ou ajoutez le mot : quand-même"),
    on_screen=Text("Word it otherwise, or let that name out.", "Formulez-le autrement, ou laissez passer ce nom."),
)
_HELD = Text(
    "Players don’t get these words yet, since they name something hidden: {names}.",
    "Les joueurs ne voient pas encore ce texte, qui nomme quelque chose de caché : {names}.",
)
_STILL_HELD = Text("Players don’t get these words yet.", "Les joueurs ne voient pas encore ce texte.")
_KEPT = Text(
    "These words stay yours, since they name something hidden: {names}.",
    "Ce texte vous reste réservé, car il nomme quelque chose de caché : {names}.",
)
_DESCRIPTION_HELD = Text(
    "Players don’t get the description of {name} yet, since it names something hidden: {names}.",
    "Les joueurs ne voient pas encore la description de {name}, qui nomme quelque chose de caché : {names}.",
)
_TO_SHOW = Text("To show it: reveal {what}", "Pour le leur montrer : révéler {what}")
_NAME_ONLY = Text(
    "Players learn the name of {name}, and not the description or the picture.",
    "Les joueurs apprennent le nom de {name}, mais ne voient ni sa description ni son image.",
)


class HeldBack(Text):
    """Says that players lack something, and carries the line that would give it to them."""

    line: str
    cause: Text

    @classmethod
    def of(cls, cause: Text, what: str) -> "HeldBack":
        told = cls(*joined([cause, _TO_SHOW(what=what)], " "))
        told.line, told.cause = f"reveal {what}", cause
        return told

    @property
    def on_screen(self) -> Text:
        return self.cause


def checked(decider: Decider, decided: Decided) -> Decided:
    """The action as it may be recorded, with what it holds, lets out and shows."""
    head, game = decided.action.head, decider.game.at(decided.change.then) if decided.change else decider.game
    verb = game.verb.get(head.command.verb)
    if head.by:  # A player's own words are never held: that would tell them that they had guessed a name.
        return decided
    unseen = (who for who in head.involves if who not in decider.state.cast or decider.state.cast[who].hidden)
    if head.command.note or decided.action.looks_back or (verb and (verb.reveals or _is_named(verb))) or any(unseen):
        return _Check(decider, decided, verb).run()
    return decided


def _is_named(verb: Verb) -> bool:
    """Whether its line can hold a name, a title or a line of a sheet."""
    return any(isinstance(param, Words) for param in verb.params)


class _Check:
    def __init__(self, decider: Decider, decided: Decided, verb: Verb | None) -> None:
        self._game, self._history, self._decided, self._verb = decider.game, decider.history, decided, verb
        action, change = decided.action, decided.change
        self._head = action.head
        self._moment = action.played(change.then if change else decider.with_shelf())
        self._met = [subject for subject in renamed_or_revealed(self._moment) if not subject.hidden]
        self._names = HiddenNames(
            self._history,
            known=spellings([*decider.request.coming, *(change.met if change else ())], known=True),
            hidden_again=spellings(change.hidden_again if change else (), known=False),
        )
        self._allowed = decided.releases or ANYWAY.key in self._head.command.arguments
        self._let_out = list(self._head.let_out)
        self._warnings = list(decided.warnings)

    def run(self) -> Decided:
        if found := self._unless_allowed(self._in_what_cannot_wait()):
            raise NeedsWord(_CANNOT_WAIT(names=_listed(found)), "anyway")
        held, shows = self._holds_its_words(), self._shows()
        facts = self._decided.action.facts
        head = replace(
            self._head,
            held=held,
            secret=self._head.secret or (held and bool(facts) and all(event.ONLY_WORDS for event in facts)),
            let_out=tuple(dict.fromkeys(self._let_out)),
            shows=shows,
        )
        action = Action(head, self._decided.action.events)
        return self._decided._replace(action=action, warnings=tuple(self._warnings))

    def _unless_allowed(self, found: Sequence[Spelling], *, explicit: bool = False) -> Sequence[Spelling]:
        if not (self._allowed or explicit):
            return found
        self._let_out += [spelling.key for spelling in found]
        return ()

    def _in_what_cannot_wait(self) -> list[Spelling]:
        change, moment = self._decided.change, self._moment
        found = [one for subject in self._met for one in self._names.within_a_name(subject.name)]
        self._names.know(spellings(self._met, known=True))
        texts = [*self._titles(), *self._new_on_sheets(moment.states[0], moment.states[-1], moment.characters)]
        texts += self._new_in_the_rules(moment.before, moment.after)
        if change:
            texts += self._new_on_sheets(change.before, change.after, change.after.cast)
        # Players get these as they are typed, so a link's target counts as much as its label.
        found += self._names.within("\n".join(texts).replace("|", "\n"))
        return list(self._unless_allowed(found, explicit=revealed_by(moment.action) is not None))

    def _titles(self) -> Iterator[str]:
        """The names and the sheets of characters are looked at as players get them, and not as they are typed."""
        verb = self._verb
        if verb and not self._head.secret and not verb.sheet_note and verb.category not in ("cast", "lore"):
            given = self._head.command.arguments.items()
            yield from (str(v) for key, v in given if isinstance(verb.accepted[key], Words) and key != GROUP.key)

    def _new_in_the_rules(self, before: AnyState, after: AnyState) -> list[str]:
        was, now = (self._game.at(state).definition for state in (before, after))
        return sorted(now.names - was.names) if was and now and was is not now else []

    def _new_on_sheets(self, before: AnyState, after: AnyState, subjects: Iterable[str]) -> Iterator[str]:
        for who in subjects:
            if (now := after.cast.get(who)) and now is not (was := before.cast.get(who)):
                yield from sorted(self._details(after, now) - self._details(before, was))

    def _details(self, state: AnyState, subject: AnyCharacter | None) -> set[str]:
        """What the GM typed on a sheet, which is the same in both languages, if players read it."""
        if subject is None or subject.hidden:
            return set()
        details = disclosure.sheet(self._game, state, subject, "player").details
        return {detail.text.en for detail in details if detail.label != PLAYER and detail.text.en == detail.text.fr}

    def _holds_its_words(self) -> bool:
        head, verb = self._head, self._verb
        if not head.command.note or (verb and verb.note_is_data):
            return False
        if HELD.key in head.command.arguments or self._explains_held_words():
            if self._decided.change or HELD.key not in head.command.arguments:
                self._wait(_STILL_HELD, head.number)
            return True
        if head.secret or (verb and verb.sheet_note and not disclosure.knows_all("player", self._moment)):
            return False
        if not (found := self._unless_allowed(self._names.within(head.command.note))):
            return False
        if self._decided.action.is_undo:
            self._warnings.append(_KEPT(names=_listed(found)))
        else:
            self._wait(_HELD(names=_listed(found)), head.number)
        return True

    def _explains_held_words(self) -> bool:
        about = self._head.command.arguments.get(ACTION.key)
        return self._head.secret and isinstance(about, int) and self._history.action(about).head.wholly_held

    def _shows(self) -> tuple[int, ...]:
        moment, history = self._moment, self._history
        if self._head.secret:
            return self._of(self._its_own())
        asked = self._head.involves if self._verb and self._verb.reveals else ()
        shown = [writing for who in asked for writing in writings.waiting(history, who)]
        if number := revealed_by(moment.action):
            secret = history.action(number)
            self._unless_allowed(self._names.within(secret.head.command.note), explicit=True)
            return (number,) if any(self._readable(secret.played(history.state_before(secret.head.place)))) else ()
        for who in writings.coming_into_view(moment) if not asked else ():
            if who in moment.states[-1].cast and writings.waiting(history, who):
                subject = moment.states[1].cast[who]
                self._warnings.append(HeldBack.of(_NAME_ONLY(name=subject.name), _typed(subject)))
        numbers = self._of(shown)
        only_reveals = all(isinstance(event, CharacterRevealed) for event in moment.action.facts)
        if only_reveals and shown and not numbers and moment.states[-1].cast == moment.states[0].cast:  # In vain.
            raise NeedsWord(_CANNOT_WAIT(names=_listed(self._names.within("\n".join(w.text for w in shown)))), "anyway")
        return numbers

    def _its_own(self) -> list[Writing]:
        """What a correction writes of someone who was hidden then, and is known now, is shown only with `open`."""
        change, own = self._decided.change, self._readable(self._moment)
        now = change.after.borrowing(writing.subject for writing in own).cast if change else {}
        own = [writing for writing in own if writing.subject in now and not now[writing.subject].hidden]
        if self._decided.opens:
            return own
        self._warnings += [HeldBack.of(_STILL_HELD, _typed(now[one.subject])) for one in own if not one.held]
        return []

    @staticmethod
    def _readable(moment: Moment) -> list[Writing]:
        return list(writings.latest(writings.written(moment)).values())

    def _of(self, shown: Iterable[Writing]) -> tuple[int, ...]:
        """The numbers of those that name nothing hidden."""
        numbers = []
        for writing in shown:
            if found := self._unless_allowed([] if writing.kind == "picture" else self._names.within(writing.text)):
                name = self._moment.states[-1].cast[writing.subject].name
                self._wait(_DESCRIPTION_HELD(name=name, names=_listed(found)), writing.action)
            else:
                numbers.append(writing.action)
        return tuple(numbers)

    def _wait(self, cause: Text, number: int) -> None:
        self._warnings.append(HeldBack.of(cause, str(number)))


def _typed(subject: AnyCharacter) -> str:
    return quote(exactly(subject.name) if subject.is_lore else subject.name)


def _listed(found: Iterable[Spelling]) -> str:
    return listing(dict.fromkeys(spelling.name for spelling in found))
