"""The log, newest first: searched, filtered and paged, with each entry's corrections for the GM."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import correcting, handlers
from domain.notation.verb import CATEGORIES
from domain.refusal import Refusal
from domain.text import Text, joined
from journal.queries import dossiers
from journal.views import attrs
from journal.views.controls import picker
from journal.views.entries import entry, session_heading, star_button
from journal.views.linked_text import links_in
from journal.views.markup import message, tag
from journal.views.subjects import tiles
from projections import chapters, characters
from projections.log.entry import Entry

PAGE = 40
_LONGEST_LIVE = 200
_NAMES_OFFERED = 300
_DOSSIERS_FOUND = 8
_FIRST_PAGE = {"before": None, "entry": None, **correcting.CLOSED}
_UNREVEALED = "unrevealed"
_NO_MATCH = Text(
    "Nothing matches. Try fewer words, or clear a filter.",
    "Rien ne correspond. Essayez moins de mots, ou retirez un filtre.",
)
_EMPTY = Text(
    "The log is empty. It fills as the GM records actions at the table.",
    "Le journal est vide. Il se remplit à mesure que le MJ enregistre des actions.",
)


def draw(context: Context) -> Markup:
    asked = context.query
    wanted: dict[str, Any] = {
        "search": asked.get("q") or None,
        "character": asked.get("who") or None,
        "session": context.number("session"),
        "category": asked.get("kind") if asked.get("kind") in CATEGORIES else None,
        "unrevealed": context.is_gm and asked.get("kind") == _UNREVEALED,
    }
    filters = context.cached(("log filters", wanted), lambda: _filters(context, wanted))
    try:
        body = _body(context, wanted)
    except Refusal as refusal:
        body = message(context.say(refusal.on_screen), "refusal")
    return tag(
        "div.log", filters, handlers.feedback() if context.is_gm else None, body, **attrs.closes(*correcting.CLOSED)
    )


def _filters(context: Context, wanted: dict[str, Any]) -> Markup:
    def choice(name: str, label: str, options: Sequence[tuple[object, str]], chosen: object) -> Markup:
        return picker(name, label, [("", label), *options], chosen, *_FIRST_PAGE)

    search = context.tr("Search the log", "Chercher dans le journal")
    sessions = [
        (s.number, context.say(joined([Text("Session {n}", "Séance {n}")(n=s.number), s.title], " · ")))
        for s in reversed(context.cached("sessions", lambda: chapters.sessions(context.scope)))
    ]
    kinds: list[tuple[str, str]] = [(key, context.say(label)) for key, label in CATEGORIES.items()]
    if context.is_gm:
        kinds.append((_UNREVEALED, context.tr("Secrets not yet revealed", "Secrets non révélés")))
    return tag(
        "div.filters",
        tag(
            "input",
            type="search",
            value=wanted["search"] or "",
            placeholder=search,
            aria_label=search,
            maxlength=200,
            **attrs.query_field("q", *_FIRST_PAGE),
        ),
        choice(
            "who",
            context.tr("Everyone", "Tout le monde"),
            [(name, name) for name in characters.names(context.scope, _NAMES_OFFERED)],
            wanted["character"],
        ),
        choice("session", context.tr("Every session", "Toute séance"), sessions, wanted["session"]),
        choice(
            "kind",
            context.tr("Every kind", "Tout type"),
            kinds,
            _UNREVEALED if wanted["unrevealed"] else wanted["category"],
        ),
        **attrs.key("filters"),
    )


def _body(context: Context, wanted: dict[str, Any]) -> Markup:
    sought = context.number("entry")
    before = context.number("before") or (sought + PAGE // 4 if sought else None)
    page = partial(_page, context, wanted, before, None if before else _floor(context, wanted), sought)
    # Every phone at the table asks for the same page at the same moment.
    return page() if context.is_gm else context.cached(("log", context.kept, page.args[1:]), page)


def _floor(context: Context, wanted: dict[str, Any]) -> int:
    """The newest page grows at the top and keeps its last line, so that nothing leaves from under a reader's thumb."""
    view, actions = repr((context.campaign_id, context.reader.audience, wanted)), context.overview.actions
    held = re.fullmatch(r"([0-9]{1,9}) ([0-9]{1,9}) (.*)", context.memory.get("floor", ""))
    if held and held[3] == view and actions - int(held[2]) <= _LONGEST_LIVE:
        return int(held[1])
    latest = context.reader.log(**wanted, language=context.language, limit=PAGE)
    floor = latest[0].number - 1 if latest else 0
    context.memory["floor"] = f"{floor} {actions} {view}"
    return floor


def _page(
    context: Context, wanted: dict[str, Any], before: int | None, floor: int | None, sought: int | None
) -> Markup:
    find = partial(context.reader.log, **wanted, language=context.language)
    entries = find(before=before, limit=PAGE) if before else find(after=floor, limit=PAGE + _LONGEST_LIVE)
    dossiers = _dossiers(context, wanted["search"]) if wanted["search"] and not before else None
    if not entries:
        if any(wanted.values()) or before:
            return dossiers or message(context.say(_NO_MATCH))
        return message(context.say(_EMPTY))
    newer = find(after=entries[-1].number, limit=PAGE + 1) if before else []
    older = find(before=entries[0].number, limit=1)
    to_newer = attrs.sets_query(**_FIRST_PAGE | {"before": newer[-1].number if len(newer) > PAGE else None})
    to_older = attrs.sets_query(**_FIRST_PAGE | {"before": entries[0].number})
    return tag(
        "div.entries",
        dossiers,
        tag(
            "button.pager",
            context.tr("↑ Newer", "↑ Plus récent"),
            **to_newer,
            **attrs.lands_on(newer[0].number),
            **attrs.key("newer"),
        )
        if newer
        else None,
        list(_rows(context, entries[::-1], sought)),
        tag("button.pager", context.tr("↓ Older", "↓ Plus ancien"), **to_older, **attrs.key("older"))
        if older
        else None,
        **attrs.list_page(before or 0),
        **attrs.KEEPS_PLACE,
    )


def _dossiers(context: Context, search: str) -> Markup | None:
    found = dossiers.subjects(context.scope, search=search, limit=_DOSSIERS_FOUND + 1) if search.strip() else []
    if not found:
        return None
    every = tag("a.quiet", context.tr("See all", "Tout voir"), href=context.url("dossiers", q=search))
    heading = tag("h2", "Dossiers ", every if len(found) > _DOSSIERS_FOUND else None)
    return tag("section", heading, tiles(context, found[:_DOSSIERS_FOUND]), **attrs.key("dossiers"))


def _rows(context: Context, entries: Sequence[Entry], sought: int | None) -> Iterator[Markup]:
    session, scene = None, ""
    links = links_in(context, (one.note for one in entries), (one.note for one in entries if one.number == sought))
    for shown in entries:
        if (heading := session_heading(shown)) != session:
            session, scene = heading, ""
            yield tag("h2", context.say(heading), **attrs.key(shown.session))
        if shown.scene != scene:
            scene = shown.scene
            yield tag("h3.scene", scene or "⁂", **attrs.key(scene))
        corrected = context.is_gm and shown.number == context.number("correct")
        # The browser scrolls to what is sought: to the panel rather than to its entry, so that its buttons are in sight.
        yield entry(
            context,
            shown,
            _tools(context, shown),
            links=links,
            sought=shown.number == sought and not context.number("correct"),
        )
        if corrected:
            yield correcting.panel(context, shown)


def _tools(context: Context, shown: Entry) -> list[Markup | None]:
    shared = context.address + context.url("log", entry=shown.player_number, lang=None, **{"as": "player"})
    correct = context.tr("Correct…", "Corriger…")
    replayed = shown.fight and not shown.retracted
    return [
        tag(
            "a.quiet",
            context.tr("Replay", "Rejouer"),
            href=context.url("fights", fight=shown.fight, action=shown.number),
        )
        if replayed
        else None,
        tag("a.quiet", context.tr("Sheets", "Fiches"), href=context.url("history", at=shown.number)),
        tag("button.quiet", context.tr("Copy link", "Copier le lien"), **attrs.copies(shared))
        if shown.player_number
        else None,
        star_button(context, shown),
        tag("button.quiet", correct, **attrs.sets_query(correct=shown.number, insert=None))
        if context.is_gm and not shown.retracted
        else None,
    ]
