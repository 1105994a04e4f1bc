"""What an amendment keeps of the secrecy of the action that it replaces."""

from dataclasses import replace

from domain.deciding.decide import involved
from domain.deciding.decider import Decided, Decider
from domain.deciding.requests import Amend
from domain.model.action import ActionTaken, Command, Moment
from domain.model.state import AnyState
from domain.notation.verb import ANYWAY, HELD, HIDDEN, SECRET, Verb
from domain.refusal import NeedsWord
from domain.secrets import disclosure
from domain.story.verbs import TO
from domain.text import Text

SECRECY = (TO, HIDDEN, SECRET)
"""The words by which a line says that it is not for all."""
_WOULD_OPEN = Text(
    "Action {n} is secret, and players would read this line in its place.",
    "L’action {n} est secrète, et les joueurs liraient cette ligne à sa place.",
).with_remedy(
    typed=Text("If they may, write: amend {n} open …", "S’ils peuvent la lire, écrivez : corriger {n} ouvert …"),
)


def amendment(decider: Decider, original: ActionTaken, asked: Amend) -> Decided:
    """Players have read neither a secret nor held words, so without `open` they don't get what mends them."""
    stays_secret = original.secret and not original.held and not asked.open

    def completed(command: Command, state: AnyState) -> Command:
        if stays_secret:
            return _as_secret_as(original, decider.game.at(state).verb[command.verb], command, state)
        if original.held and not asked.open and command.note and ANYWAY.key not in command.arguments:
            says_secret = any(word.key in command.arguments for word in SECRECY)
            return command if says_secret else replace(command, arguments={**command.arguments, HELD.key: "held"})
        return command

    decided = decider.line_at(asked.line, original.place, completed)
    head = decided.action.head
    if stays_secret and not head.secret:
        raise NeedsWord(_WOULD_OPEN(n=original.number), "open")
    # Mending a typo doesn't hide again a name that the GM had let out.
    head = head if head.secret else replace(head, let_out=original.let_out)
    return decided._replace(action=replace(decided.action, head=head))


def _as_secret_as(original: ActionTaken, verb: Verb, command: Command, state: AnyState) -> Command:
    """A line that says nothing of secrecy takes the original's words for it, or else whichever its verb has."""
    if any(word.key in command.arguments for word in SECRECY):
        return command
    possible, given = [word.key for word in SECRECY if word in verb.params], original.command.arguments
    kept = {key: given[key] for key in possible if key in given}
    if not kept and not disclosure.only_hidden(verb, [state.cast[who] for who in involved(verb, command)]):
        kept = {key: True for key in possible if key != TO.key}
    return replace(command, arguments={**command.arguments, **kept})


def can_release(moment: Moment) -> bool:
    """Whether an action is held, and would be open in its own place. Any other secret is told where it is revealed."""
    head, cast = moment.action.head, moment.states[-1].cast
    asked = any(word.key in head.command.arguments for word in SECRECY)
    return head.held and not (
        head.secret and (asked or any(cast[who].hidden for who in moment.characters if who in cast))
    )


def released(command: Command, more_words: str) -> Command:
    arguments = {key: value for key, value in command.arguments.items() if key not in (HELD.key, SECRET.key)}
    return Command(command.verb, arguments, " — ".join(filter(None, [command.note, more_words])))
