"""The words that an exported line needs, so that importing it holds, lets out and shows what the campaign did."""

from collections import defaultdict

from domain.model.action import History, Moment, Spelling, Value
from domain.notation.verb import ANYWAY, HELD
from domain.secrets import hidden_names
from domain.secrets.hidden_names import HiddenNames
from domain.secrets.knowledge import renamed_or_revealed
from domain.story import writings
from domain.text import words_of


class SecrecyWriter:
    """Show it each action of the corrected story, in order. It knows the names that an import will have met by then."""

    def __init__(self, history: History) -> None:
        self._history, self._by_first_word = history, defaultdict[str, list[Spelling]](list)

    def spellings_in(self, text: str) -> list[Spelling]:
        return [one for word in set(words_of(text)) for one in self._by_first_word.get(word, ())]

    def words(self, moment: Moment) -> dict[str, Value]:
        head, history, met = moment.action.head, self._history, renamed_or_revealed(moment)
        names = HiddenNames(self, (), ())
        gives_away = any(names.within_a_name(subject.name) for subject in met if not subject.hidden)
        for subject in met:
            for one in hidden_names.spellings([subject], known=not subject.hidden):
                self._by_first_word[one.key.partition(" ")[0]].append(one)
        shown = history.actions(head.shows or ())
        if head.shows is None:
            shown = history.actions(
                w.action for who in writings.coming_into_view(moment) for w in history.writings(who)
            )
        told = [*map(str, head.command.arguments.values()), "" if head.held else head.command.note]
        told += [action.head.command.note for action in shown]
        words: dict[str, Value] = {HELD.key: "held"} if head.held or self._was_passed_over(moment) else {}
        if not head.secret and (gives_away or head.let_out or names.within("\n".join(told))):
            words[ANYWAY.key] = True
        return words

    def _was_passed_over(self, moment: Moment) -> bool:
        """Whether it describes someone hidden, or ties a PC to them, who was revealed without these words."""
        history = self._history
        written = writings.written(moment) if moment.action.head.secret else ()
        own = next((one for one in written if one.kind == "description" or (one.pc and not one.held)), None)
        return own is not None and not own.is_read(history) and bool(history.names_read([own.subject]))
