"""What the dashboard checks before a seat writes: the GM's switch, and the seat's rate."""

from collections import defaultdict, deque
from threading import Lock
from time import monotonic
from uuid import UUID

from domain.deciding import requests
from domain.game import AnyGame
from domain.model.names import compact
from domain.notation.parser import Line
from domain.notation.verb import SECRET
from domain.refusal import Refusal
from domain.story.verbs import NOTE
from domain.text import Text
from journal.sharing import links
from journal.storage.store import Store

_MOST_A_MINUTE = 60
_TOO_FAST = Text(
    "That is more than {n} entries in a minute. Wait a moment, then send it again.",
    "Cela fait plus de {n} saisies en une minute. Attendez un instant, puis renvoyez-la.",
)
_SWITCHED_OFF = Text(
    "The GM enters the actions for now. Tell them what you do.",
    "Pour l’instant, c’est le MJ qui saisit les actions. Dites-lui ce que vous faites.",
)
_NOT_THE_LATEST = Text(
    "That is no longer your latest action. Ask the GM to correct it.",
    "Ce n’est plus votre dernière action. Demandez au MJ de la corriger.",
)

_sent: defaultdict[tuple[UUID, str], deque[float]] = defaultdict(lambda: deque(maxlen=_MOST_A_MINUTE))
_counting = Lock()


def count(campaign_id: UUID, player: str) -> None:
    """Counts one entry, whether or not it is then recorded. All of a player's phones and tabs count together."""
    with _counting:
        times, now = _sent[campaign_id, compact(player)], monotonic()
        if len(times) == _MOST_A_MINUTE and now - times[0] < 60:
            raise Refusal(_TOO_FAST(n=_MOST_A_MINUTE))
        times.append(now)


def require_switch(store: Store, campaign_id: UUID) -> None:
    if not links.may_enter(store, campaign_id):
        raise Refusal(_SWITCHED_OFF)


def admit(store: Store, campaign_id: UUID, player: str, line: str, id: UUID) -> None:
    """With the switch off, only private notes pass, and what is already recorded: that needs its receipt again."""
    with store.reading(campaign_id, "player") as scope:
        earlier = scope.history.with_id(id)
        if (earlier and compact(earlier.head.by) == compact(player)) or _is_private_note(scope.game, line):
            return
        latest = scope.history.latest_by(player)
        if line == "undo" and latest and not scope.history.player_numbers([latest]):
            return
    require_switch(store, campaign_id)


def undoing(store: Store, campaign_id: UUID, player: str, entry: UUID, id: UUID) -> str | None:
    """The line that takes back the entry that this player sent under an id. None if it never arrived."""
    with store.reading(campaign_id, "player") as scope:
        history = scope.history
        action = history.with_id(entry)
        if action is None or compact(action.head.by) != compact(player):
            return None
        numbers = history.player_numbers([action.number])
        if history.with_id(id) is None and history.latest_by(player, openly=bool(numbers)) != action.number:
            raise Refusal(_NOT_THE_LATEST)
        return " ".join(["undo", *map(str, numbers)])


def _is_private_note(game: AnyGame, line: str) -> bool:
    asked = requests.read(game, line)
    return isinstance(asked, Line) and asked.verb is NOTE and SECRET.key in asked.bind(()).arguments
