"""Entries in order of recording, newest first: those that a search or a filter finds, or the whole ledger."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import entry_tools
from domain.notation.verb import CATEGORIES
from domain.refusal import Refusal
from domain.text import Text
from journal.queries import dossiers
from journal.review.story import session_title
from journal.views import attrs
from journal.views.controls import picker
from journal.views.entries import session_heading
from journal.views.linked_text import links_in
from journal.views.markup import join, message, tag
from journal.views.story import CONTENTS, whisper
from journal.views.subjects import tiles
from projections import chapters, characters, inbox
from projections.log import entries as log
from projections.log.entries import Filter
from projections.log.entry import Entry

_PAGE = 40
_LONGEST_LIVE = 200
_NAMES_OFFERED = 300
_DOSSIERS_FOUND = 8
_FILTERS = ("q", "who", "kind")
_FIRST_PAGE = {"before": None, **entry_tools.NONE_CHOSEN}
_OUT_OF_THE_BOOK = {"session": None, "part": None, "contents": None, "edit": None}
_UNREVEALED = "unrevealed"
_NO_MATCH = Text(
    "Nothing matches. Try fewer words, or clear a filter.",
    "Rien ne correspond. Essayez moins de mots, ou retirez un filtre.",
)
_EMPTY = Text(
    "The log is empty. It fills as the GM records actions at the table.",
    "Le journal est vide. Il se remplit à mesure que le MJ enregistre des actions.",
)


def is_asked(context: Context) -> bool:
    """A correction that names no chapter comes from the table, and is made in the ledger."""
    corrects = context.is_gm and "correct" in context.query and "session" not in context.query
    return corrects or any(context.query.get(name) for name in (*_FILTERS, "ledger", "before"))


def _is_ledger(context: Context) -> bool:
    """Whether the list has what the story doesn't: undos, and what they struck out."""
    return bool(context.query.get("ledger")) or not any(context.query.get(name) for name in _FILTERS)


def search_bar(context: Context, *, listing: bool) -> Markup:
    """Over a chapter it is one quiet line. The other filters come with the list."""
    label = context.tr("Search the story", "Chercher dans l’histoire")
    field = tag(
        "input",
        type="search",
        value=context.query.get("q", ""),
        placeholder=context.tr("Search", "Chercher"),
        aria_label=label,
        maxlength=200,
        **attrs.query_field("q", *_FIRST_PAGE, *(() if listing else _OUT_OF_THE_BOOK)),
    )
    ledger = tag("a.quiet", context.tr("Full log", "Journal"), href=context.url("story", ledger=1))
    back = tag("a.quiet", context.tr("← Story", "← Histoire"), href=context.url("story"))
    contents = tag("a.quiet", context.say(CONTENTS), href=context.url("story", contents=1))
    filters = _choices(context) if listing else _kinds(context, context.tr("Filter", "Filtrer"), *_OUT_OF_THE_BOOK)
    return tag(
        "div.filters",
        back if listing else contents,
        field,
        tag("span.pickers", filters),
        ledger if context.is_gm and not (listing and _is_ledger(context)) else None,
        **attrs.key("filters"),
    )


def draw(context: Context) -> Markup:
    sought = context.number("entry")
    before = context.number("before") or (sought + _PAGE // 4 if sought else None)
    try:
        wanted = _wanted(context)
        page = partial(_page, context, wanted, before, None if before else _floor(context, wanted))
        # Every phone at the table asks for the same page at the same moment.
        return page() if context.is_gm else context.cached(("entries", context.query, page.args[1:]), page)
    except Refusal as refusal:
        return message(context.say(refusal.on_screen), "refusal")


def _wanted(context: Context) -> Filter:
    asked = context.query
    category = next((key for key in CATEGORIES if key == asked.get("kind")), None)
    return Filter(
        search=asked.get("q") or None,
        character=asked.get("who") or None,
        session=context.number("session") or None,
        category=category,
        unrevealed=context.is_gm and asked.get("kind") == _UNREVEALED,
        standing=not _is_ledger(context) and category != "correction",
        language=context.language,
    )


def _choices(context: Context) -> list[Markup]:
    names = context.cached("names", lambda: characters.names(context.scope, _NAMES_OFFERED))
    sessions = context.cached("sessions", lambda: chapters.sessions(context.scope))
    titles = [(one.number, context.say(session_title(one))) for one in reversed(sessions)]
    return [
        _choice(context, "who", context.tr("Who", "Qui"), [(name, name) for name in names]),
        _choice(context, "session", context.tr("Session", "Séance"), titles),
        _kinds(context, context.tr("Kind", "Type")),
    ]


def _kinds(context: Context, label: str, *resets: str) -> Markup:
    kinds: list[tuple[str, str]] = [(key, context.say(words)) for key, words in context.scope.game.categories.items()]
    if context.is_gm:
        kinds.append((_UNREVEALED, context.tr("Secrets not yet revealed", "Secrets non révélés")))
    return _choice(context, "kind", label, kinds, *resets)


def _choice(context: Context, name: str, label: str, options: Sequence[tuple[object, str]], *resets: str) -> Markup:
    listed = [("", label), *((str(key), words) for key, words in options)]
    return picker(name, label, listed, context.query.get(name), *_FIRST_PAGE, *resets)


def _floor(context: Context, wanted: Filter) -> int:
    """The newest page grows at the top and keeps its last line, so that nothing leaves from under a reader's thumb."""
    view, actions = repr((context.campaign_id, context.reader.audience, wanted)), context.overview.actions
    held = re.fullmatch(r"([0-9]{1,9}) ([0-9]{1,9}) (.*)", context.memory.get("floor", ""))
    if held and held[3] == view and actions - int(held[2]) <= _LONGEST_LIVE:
        return int(held[1])
    latest = log.page(context.scope, wanted, _PAGE)
    floor = latest[0].number - 1 if latest else 0
    context.memory["floor"] = f"{floor} {actions} {view}"
    return floor


def _page(context: Context, wanted: Filter, before: int | None, floor: int | None) -> Markup:
    def find(*, limit: int, before: int | None = None, after: int | None = None) -> list[Entry]:
        return log.page(context.scope, replace(wanted, before=before, after=after), limit)

    entries = find(before=before, limit=_PAGE) if before else find(after=floor, limit=_PAGE + _LONGEST_LIVE)
    search = "" if before else (wanted.search or "").strip()
    elsewhere = join(_dossiers(context, search), _whispers(context, search)) if search else None
    if not entries:
        is_filtered = before or any(context.query.get(name) for name in (*_FILTERS, "session"))
        return elsewhere or message(context.say(_NO_MATCH if is_filtered else _EMPTY))
    newer = find(after=entries[-1].number, limit=_PAGE + 1) if before else []
    older = find(before=entries[0].number, limit=1)
    to_newer = attrs.sets_query(**_FIRST_PAGE | {"before": newer[-1].number if len(newer) > _PAGE else None})
    to_older = attrs.sets_query(**_FIRST_PAGE | {"before": entries[0].number})
    return tag(
        "div.entries",
        elsewhere,
        tag(
            "button.pager",
            context.tr("↑ Newer", "↑ Plus récent"),
            **to_newer,
            **attrs.lands_on(newer[0].number),
            **attrs.key("newer"),
        )
        if newer
        else None,
        list(_rows(context, entries[::-1])),
        tag("button.pager", context.tr("↓ Older", "↓ Plus ancien"), **to_older, **attrs.key("older"))
        if older
        else None,
        **attrs.list_page(before or 0),
        **attrs.KEEPS_PLACE,
    )


def _dossiers(context: Context, search: str) -> Markup | None:
    found = dossiers.subjects(context.scope, search=search, limit=_DOSSIERS_FOUND + 1)
    if not found:
        return None
    every = tag("a.quiet", context.tr("See all", "Tout voir"), href=context.url("dossiers", q=search))
    heading = tag("h2", "Dossiers ", every if len(found) > _DOSSIERS_FOUND else None)
    return tag("section", heading, tiles(context, found[:_DOSSIERS_FOUND]), **attrs.key("dossiers"))


def _whispers(context: Context, search: str) -> Markup | None:
    """A seat's own, which are in no list since they have no number."""
    if not (found := inbox.matching(context.scope, search)[::-1][:_PAGE] if context.player else []):
        return None
    links = links_in(context, (), (one.text for one in found))
    heading = tag("h2", context.tr("Whispers and private notes", "Apartés et notes privées"))
    return tag("section", heading, [whisper(context, one, links) for one in found], **attrs.key("whispers"))


def _rows(context: Context, entries: Sequence[Entry]) -> Iterator[Markup]:
    session, scene, chosen = None, "", entry_tools.chosen(context)
    links = links_in(context, (one.note for one in entries), (one.note for one in entries if one.number == chosen))
    draw_one = entry_tools.in_ledger if _is_ledger(context) else partial(entry_tools.choosable, in_story=False)
    for shown in entries:
        if (heading := session_heading(shown)) != session:
            session, scene = heading, ""
            yield tag("h2", context.say(heading), **attrs.key(shown.session))
        if shown.scene != scene:
            scene = shown.scene
            yield tag("h3.scene", scene or "⁂", **attrs.key(scene))
        yield draw_one(context, shown, links)
