"""The campaign as a book: its contents, a chapter at a time, or the entries that a search finds."""

from typing import Literal

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import correcting, entry_list, entry_tools, handlers
from dashboard.widgets.recap import recap_offer
from dashboard.widgets.summary import summaries
from domain.model.action import END
from domain.text import Text
from journal.queries.sheets import open_threads, standing_at
from journal.review import story
from journal.review.story import Chapter, Heading
from journal.views import attrs
from journal.views import story as book
from journal.views.cards import linked_card
from journal.views.markup import join, message, tag
from journal.views.replay.words import WORDS
from projections import chapters

_Opened = Chapter | Literal["contents"] | None
_THREADS_LISTED = 30
_EMPTY = Text(
    "Nothing to tell yet. Once the GM starts a game session, the story writes itself here.",
    "Rien à raconter pour l’instant. Dès que le MJ ouvre une séance, l’histoire s’écrit ici toute seule.",
)


def draw(context: Context) -> Markup:
    opened = None if entry_list.is_asked(context) else _opened(context)
    if isinstance(opened, Chapter):
        body = _chapter(context, opened)
    elif opened == "contents":
        body = _contents(context)
    else:
        opened, body = None, entry_list.draw(context)
    return tag(
        "div.story-page",
        entry_list.search_bar(context, listing=opened is None),
        handlers.feedback() if context.is_gm else None,
        body,
        tag("div", hidden=True, **attrs.island("story", _bookmark(context, opened)), **attrs.key("bookmark")),
        class_="listing" if opened is None else None,
        **attrs.closes(*correcting.CLOSED),
    )


def _opened(context: Context) -> _Opened:
    """What the address opens. None for an entry that only the ledger has, such as one that was struck out."""
    scope, session, sought = context.scope, context.number("session"), context.number("entry")
    if "contents" in context.query:
        return "contents"
    if session is None and sought:
        where = story.whereabouts(scope, sought)
        return where and _read(context, *where)
    if session is not None and story.has_chapter(scope, session):
        part = context.number("part") or 1
        return _read(context, session, min(part, story.parts(scope, session)) if part > 1 else 1)
    # A first visit starts at the contents, unless there is one obvious page. So does a game session that is no more.
    latest, stage = chapters.session_at(scope, END), context.table.stage
    is_obvious = stage.in_session or chapters.around(scope, latest)[0] is None
    return _read(context, latest, story.parts(scope, latest)) if is_obvious else "contents"


def _read(context: Context, session: int, part: int) -> Chapter:
    return context.cached(("chapter", session, part), lambda: story.chapter(context.scope, session, part))


def _bookmark(context: Context, opened: _Opened) -> dict[str, object]:
    """What `static/islands/story.js` is given."""
    chapter = opened if isinstance(opened, Chapter) else None
    newest = chapter.entries[-1:] if chapter and chapter.open and not chapter.continues else []
    return {
        "book": f"{context.campaign_id}.{context.reader.audience}",
        "page": chapter and {"session": str(chapter.number), "part": str(chapter.part) if chapter.part > 1 else None},
        "resumes": opened is not None and not {"contents", "session", "entry"} & set(context.query),
        "newest": newest[0].number if newest else None,
    }


def _contents(context: Context) -> Markup:
    headings = context.cached("contents", lambda: story.contents(context.scope))
    sessions = [heading for heading in headings if heading.number]
    if not headings:
        return message(context.say(_EMPTY))
    first = tag(
        "a.button.primary",
        context.tr("Start reading", "Commencer la lecture"),
        href=context.url("story", session=headings[0].number),
    )
    return tag(
        "div.title-page",
        tag(
            "header",
            tag("p.over-title", context.scope.game.title),
            tag("h1.chapter-title", context.overview.title),
            tag("p.actions", first, _previously(context) if sessions else None),
        ),
        book.contents(context, headings),
        _where_things_stand(context),
        **attrs.list_page("contents"),
    )


def _where_things_stand(context: Context) -> Markup:
    standing = standing_at(context.scope)
    threads = [
        tag(
            "li",
            tag("a.mention", thread.name, href=context.url("dossiers", name=thread.name)),
            [join(" ", tag("span.tag.secret", context.say(mark.label))) for mark in thread.conditions],
        )
        for thread in open_threads(context.scope, until=None)[-_THREADS_LISTED:]
    ]
    cards = [linked_card(context, sheet, brief=True) for sheet in standing.party]
    return join(
        (tag("h2", context.tr("Open threads", "Intrigues en cours")), tag("ul", threads)) if threads else None,
        tag("h2", context.tr("Where everyone stands", "Où en est chacun")) if cards else None,
        message(" ".join(map(context.say, standing.warnings)), "warning") if standing.warnings else None,
        tag("div.cards", cards),
    )


def _chapter(context: Context, told: Chapter) -> Markup:
    if not (told.number or told.scenes or told.bookkeeping or told.ending):
        return message(context.say(_EMPTY))
    before, after = _neighbours(context, told)
    extras = book.Extras(
        entry=lambda shown, links: entry_tools.choosable(context, shown, links, in_story=True),
        chosen=entry_tools.chosen(context),
        summary=summaries(context, told),
        under_title=_to_the_latest(context, told),
    )
    is_latest = told.number and after is None
    return tag(
        "div",
        book.chapter(context, told, extras),
        tag("nav.page-turn", before or tag("span"), after, aria_label=context.tr("Chapters", "Chapitres")),
        tag("p.actions", _previously(context) if is_latest else None, recap_offer(context, told.number)),
        **attrs.list_page(f"chapter {told.number} {told.part}"),
    )


def _to_the_latest(context: Context, told: Chapter) -> Markup | None:
    """During play, readers come for what has just happened."""
    if not (told.open and told.entries) or told.continues:
        return None
    label = context.tr("↓ What just happened", "↓ Ce qui vient d’arriver")
    return tag("button.quiet.to-the-latest", label)


def _neighbours(context: Context, told: Chapter) -> tuple[Markup | None, Markup | None]:
    scope = context.scope

    def link(way: str, heading: Heading, part: int = 1) -> Markup:
        label = context.tr("← Before", "← Avant") if way == "prev" else context.tr("Next →", "La suite →")
        address = context.url("story", session=heading.number, part=part if part > 1 else None)
        return tag("a", tag("small", label), heading.title or context.say(heading.label), href=address, rel=way)

    earlier, later = chapters.around(scope, told.number)
    if earlier is None and told.number and story.has_prologue(scope):
        earlier = 0
    before = None if earlier is None else link("prev", story.heading(scope, earlier))
    after = None if later is None else link("next", story.heading(scope, later))
    return (
        link("prev", told.heading, told.part - 1) if told.part > 1 else before,
        link("next", told.heading, told.part + 1) if told.continues else after,
    )


def _previously(context: Context) -> Markup:
    return tag("a.button", context.say(WORDS["previously"]), href=context.url("replay", previously=1))
