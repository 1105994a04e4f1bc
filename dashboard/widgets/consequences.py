"""The preview of a correction: what it does to the sheets, to later actions, and to what players read."""

from collections.abc import Sequence

from markupsafe import Markup

from dashboard.context import Context
from domain.deciding.rejudge import Difference
from domain.text import Text
from journal.formats import prose
from journal.queries.corrections import Consequences
from journal.views.markup import join, message, tag
from journal.views.rolls import told

_LISTED = 20
_NO_CHANGE = Text("No sheet changes.", "Aucune fiche ne change.")
_IMPOSSIBLE = Text(
    "These later actions would be impossible. Correct them first:",
    "Ces actions ultérieures seraient impossibles. Corrigez-les d’abord :",
)
_OTHERWISE = Text(
    "These later actions would have gone otherwise, and will stand as played:",
    "Ces actions ultérieures auraient tourné autrement, et resteront telles que jouées :",
)
_DISCLOSES = Text(
    "Careful: this shows players something that was secret. They will read:",
    "Attention : ceci montre aux joueurs ce qui était secret. Ils liront :",
)
_NEWLY_READ = Text("Players will read:", "Les joueurs liront :")
_NO_LONGER_READ = Text("Players will no longer read:", "Les joueurs ne liront plus :")
_SAME_LOG = Text("Players will read nothing new.", "Les joueurs ne liront rien de nouveau.")


def preview(context: Context, found: Consequences, *, with_entry: bool = False) -> Markup:
    """`with_entry` also shows the entry that the correction would make, with its dice."""
    if found.impossible:
        blocking = [difference for difference in found.differences if difference.impossible]
        impossible = [_difference(context, difference) for difference in blocking[: _LISTED + 1]]
        return tag("div.preview", _listed("div.message.refusal", context.say(_IMPOSSIBLE), impossible))
    entry, players = found.told if with_entry else None, found.players
    later = [_difference(context, difference) for difference in found.differences[: _LISTED + 1]]
    disclosed = [_as_read(context, line) for line in players.newly_read]
    return tag(
        "div.preview",
        _listed("div.message.warning.discloses", context.say(_DISCLOSES), disclosed) if found.discloses else None,
        tag("p.entry-to-be", told(entry.sentence, entry.note, entry.rolls, context.language)) if entry else None,
        _listed("div.message.warning", context.say(_OTHERWISE), later) if later else None,
        tag("ul.changes", [tag("li", context.say(change)) for change in found.changes[:_LISTED] or [_NO_CHANGE]]),
        _for_players(context, found),
        [message(context.say(warning.on_screen), "warning") for warning in found.warnings],
    )


def _for_players(context: Context, found: Consequences) -> Markup:
    players = found.players
    groups = [
        (_NO_LONGER_READ, players.no_longer_read),
        (_NEWLY_READ, [] if found.discloses else players.newly_read),
    ]
    said = [
        _listed("div.players", context.say(heading), [_as_read(context, line) for line in lines])
        for heading, lines in groups
        if lines
    ]
    return join(said) if said or found.discloses else tag("div.players", context.say(_SAME_LOG))


def _as_read(context: Context, line: Text) -> str:
    return prose.caption(context.say(line))


def _listed(element: str, heading: str, items: Sequence[str]) -> Markup:
    shown = [*items[:_LISTED], *(["…"] if len(items) > _LISTED else [])]
    return tag(element, heading, tag("ul", [tag("li", item) for item in shown]))


def _difference(context: Context, difference: Difference) -> Markup:
    """In the log's words, for a GM who doesn't read the notation."""
    later = context.reader.log(after=difference.number - 1, limit=1)
    return join(
        [f"{one.number}. {_as_read(context, one.text)} → " for one in later],
        tag("b", context.say(difference.reason.on_screen)),
    )
