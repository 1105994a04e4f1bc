"""The Prep page's edits: the attributes of each button and form, and what it does. Sent twice, each is done once."""

from uuid import UUID
from zlib import crc32

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers
from domain.refusal import Refusal
from domain.text import Text
from journal.commands import prep, scenes
from journal.queries import prep as prep_queries
from journal.views import attrs
from journal.views.markup import message
from projections.prep import Item

_DONE = Answer(True, Markup())
_KEPT = Text("Kept for later. Nothing is played yet.", "Gardé pour plus tard. Rien n’est encore joué.")
_NOTES_KEPT = Text("Your notes are kept.", "Vos notes sont gardées.")
_CHANGED = Text(
    "This item has changed meanwhile. Check its actions, then try again.",
    "Cette préparation a changé entre-temps. Vérifiez ses actions, puis réessayez.",
)


def entitles(item: Item | None) -> attrs.Attributes:
    """Without an item, the form starts a new one."""
    return attrs.does("prep title", item.id if item else "")


def annotates(item: Item) -> attrs.Attributes:
    return attrs.does("prep notes", item.id)


def moves(item: Item, rank: int) -> attrs.Attributes:
    return attrs.does("prep move", f"{item.id} {rank}")


def discards(item: Item) -> attrs.Attributes:
    return attrs.does("prep discard", item.id)


def adds_line(item: Item) -> attrs.Attributes:
    return attrs.does("prep add", f"{item.id} {len(item.lines)}")


def changes_line(item: Item, at: int, how: str) -> attrs.Attributes:
    """`how` is replace, raise or remove."""
    return attrs.does("prep line", f"{item.id} {fingerprint(item)} {at} {how}")


def fingerprint(item: Item) -> str:
    return str(crc32(repr(item.lines).encode()))


@handlers.handles("prep title")
def _entitle(context: Context, write: Write) -> Answer:
    item = UUID(write.value or write.id)
    prep.entitle(context.journal.store, context.campaign_id, item, write.values["title"][0])
    return Answer(True, Markup(), {"item": str(item), "line": None, "discard": None})


@handlers.handles("prep notes")
def _annotate(context: Context, write: Write) -> Answer:
    scenes.annotate(context.journal.store, context.campaign_id, UUID(write.value), write.values.get("notes", [""])[0])
    return Answer(True, message(context.say(_NOTES_KEPT), "done"))


@handlers.handles("prep move")
def _move(context: Context, write: Write) -> Answer:
    item, rank = write.value.split()
    prep.move(context.journal.store, context.campaign_id, UUID(item), int(rank))
    return _DONE


@handlers.handles("prep discard")
def _discard(context: Context, write: Write) -> Answer:
    store, item = context.journal.store, UUID(write.value)
    if any(other.id == item for other in prep_queries.items(store, context.campaign_id)):
        prep.discard(store, context.campaign_id, item)
    return Answer(True, Markup(), {"discard": None})


@handlers.handles("prep add")
def _add_line(context: Context, write: Write) -> Answer:
    store, (id, seen) = context.journal.store, write.value.split()
    item, line = prep_queries.find(store, context.campaign_id, UUID(id)), handlers.line_of_form(context, write.values)
    # Sent again after a restart, it finds its own line there, beside those of its twins.
    if item.lines[int(seen) :].count(line) <= write.twins:
        prep.rewrite(store, context.campaign_id, item, [*item.lines, line], check=len(item.lines))
    return Answer(True, message(context.say(_KEPT), "done"))


@handlers.handles("prep line")
def _change_line(context: Context, write: Write) -> Answer:
    store, (id, seen, index, how) = context.journal.store, write.value.split()
    item, at = prep_queries.find(store, context.campaign_id, UUID(id)), int(index)
    if seen != fingerprint(item):
        raise Refusal(_CHANGED)
    lines = list(item.lines)
    if how == "replace":
        lines[at] = handlers.line_of_form(context, write.values)
    elif how == "raise":
        lines.insert(at - 1, lines.pop(at))
    else:
        del lines[at]
    prep.rewrite(store, context.campaign_id, item, lines, check=at if how == "replace" else None)
    return Answer(True, Markup(), {"line": None, "remove": None})
