"""The Table's “Tonight” tray: prepared items to open, and secrets to reveal in a click."""

from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers
from dashboard.widgets.kept_drawings import kept
from dashboard.widgets.prep_lines import all_items
from domain.text import Text, quoted
from journal.commands import scenes
from journal.formats import prose
from journal.queries import hitches
from journal.queries import prep as prep_queries
from journal.queries.hitches import Hitch
from journal.queries.prep import Secret
from journal.queries.table import table_of
from journal.views import attrs
from journal.views.markup import join, message, tag
from journal.views.rolls import told
from projections.log.entry import Entry
from projections.prep import Item

_ITEMS_IN_SIGHT, _MOST_PLAYED, _SECRETS_IN_SIGHT, _MOST_SECRETS = 5, 20, 2, 12
_MORE = Text("{n} more", "{n} de plus")
_PLAYED = Text("Played: {name}", "Joué : {name}")
_NO_SESSION = Text(
    "No game session is open. If this belongs to tonight’s, undo the item, start the session, then play it again.",
    "Aucune séance n’est ouverte. Si c’est pour celle de ce soir, rayez la préparation, commencez la séance, puis rejouez-la.",
)
_EXPOSES = Text("shows {names}", "dévoile {names}")


def tray(context: Context) -> Markup | None:
    items = [item for item in all_items(context) if item.lines]
    secrets = context.cached("secrets", lambda: prep_queries.secrets(context.scope, _MOST_SECRETS))
    if not items and not secrets:
        return None
    return tag(
        "section.tray",
        _items(context, items) if items else None,
        _secrets(context, secrets) if secrets else None,
        aria_label=context.tr("Tonight", "Ce soir"),
        **attrs.key("tray"),
    )


def undo(context: Context, entry: Entry) -> Markup | None:
    """For an action of the item that was just played: one click takes the whole item back."""
    if not prep_queries.can_undo(context.journal.store, context.campaign_id, entry.number):
        return None
    label = context.tr("Undo the item", "Rayer la préparation")
    does = attrs.does("undo item", entry.number)
    return tag("button", label, **does, **attrs.TAKES_BACK, **attrs.key(f"undo item {entry.number}"))


def _items(context: Context, items: list[Item]) -> Markup:
    hitch = context.cached("hitches", lambda: hitches.of(context.scope, items))
    waiting = [_opener(context, item.id, item.title, hitch.get(item.id)) for item in items if not item.played]
    later = waiting[_ITEMS_IN_SIGHT:]
    return tag(
        "div.strip",
        tag("a.heading", context.tr("Tonight", "Ce soir"), href=context.url("prep")),
        waiting[:_ITEMS_IN_SIGHT],
        _folded("later", context.say(_MORE(n=len(later))), later),
        _played(context, *[(item.id, item.title) for item in items if item.played][-_MOST_PLAYED:]),
        **attrs.key("items"),
    )


@kept
def _played(context: Context, *items: tuple[UUID, str]) -> Markup:
    return join(_folded("played", context.tr("Played", "Déjà jouées"), [_opener(context, *item) for item in items]))


def _opener(context: Context, item: UUID, title: str, hitch: Hitch | None = None) -> Markup:
    why = context.say(hitch.why.on_screen) if hitch and hitch.why else None
    return tag(
        "button.item",
        title,
        [tag("br"), tag("span.tag", context.say(hitch.brief), title=why)] if hitch else None,
        title=context.tr("Open: ", "Ouvrir : ") + title,
        **attrs.sets_query(read=item),
        **attrs.key(item),
    )


def _secrets(context: Context, secrets: list[Secret]) -> Markup:
    rows = [_secret(context, secret.entry, *secret.exposes) for secret in secrets]
    older = rows[_SECRETS_IN_SIGHT:]
    if older:
        older.append(
            tag(
                "a.quiet",
                context.tr("All in the log", "Tous les secrets"),
                href=context.url("story", ledger=1, kind="unrevealed"),
            )
        )
    return tag(
        "div.strip.secrets",
        tag("span.heading", "Secrets"),
        rows[:_SECRETS_IN_SIGHT],
        _folded("older", context.tr("Older", "Plus anciens"), older),
        **attrs.key("secrets"),
    )


@kept
def _secret(context: Context, entry: Entry, *exposes: str) -> Markup:
    words = prose.caption(entry.note if entry.category == "note" or entry.held else context.say(entry.text))
    caution = tag("em", " ", context.say(_EXPOSES(names=", ".join(exposes)))) if exposes else None
    reveal = tag("button", context.tr("Reveal", "Révéler"), caution, **attrs.records(f"reveal {entry.number}"))
    return tag("article", tag("span", words, title=words), reveal, aria_label=words, **attrs.key(entry.number))


def _folded(key: str, summary: str, rows: list[Markup]) -> Markup | None:
    return tag("details", tag("summary", summary), tag("div", rows), **attrs.key(key)) if rows else None


@handlers.handles("play")
def _play(context: Context, write: Write) -> Answer:
    store, (item, played) = context.journal.store, write.value.split()
    report = scenes.begin(store, context.campaign_id, UUID(item), id=UUID(write.id), played=int(played))
    title = prep_queries.find(store, context.campaign_id, UUID(item)).title
    said = [tag("span.played", told(one.sentence, one.note, one.rolls, context.language)) for one in report.preview]
    done = tag("p.message.done", tag("b", context.say(_PLAYED(name=quoted(title)))), said, role="status")
    warnings = [handlers.warned(context, warning) for warning in report.warnings]
    early = None if context.reader.ask(table_of).stage.in_session else message(context.say(_NO_SESSION), "warning")
    return Answer(True, join(early, done, warnings), {"read": None})
