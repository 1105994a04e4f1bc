"""A game session in short: for the Table page once it has ended, and to paste in Discord."""

from markupsafe import Markup

from dashboard.context import Context
from domain.model.action import END
from domain.text import Text
from journal.formats import prose
from journal.review import story
from journal.review.discord import messages
from journal.review.markdown import recap_markdown
from journal.views import attrs
from journal.views import story as book
from journal.views.controls import toggle
from journal.views.entries import entry
from journal.views.linked_text import links_in
from journal.views.markup import tag
from projections import chapters


def last_session(context: Context) -> Markup:
    """The latest game session in a few lines, for the Table page."""
    number = chapters.session_at(context.scope, END)
    told = context.cached(("last session", number), lambda: story.chapter(context.scope, number))
    whole = tag(
        "a.button", context.tr("Read the chapter", "Lire le chapitre"), href=context.url("story", session=number)
    )
    scenes = " · ".join(scene.title for scene in told.scenes if scene.title)
    notes = [shown for shown in told.entries if shown.category == "note" and not shown.secret]
    title = tag("div", tag("h2", context.say(told.title)), tag("p.help", context.say(told.subtitle)))
    return tag(
        "section.review.greeting",
        tag("small", context.tr("Last time", "La dernière fois")),
        tag("header.bar", title, tag("div.bar", whole, _copy_buttons(context, number))),
        tag("p", prose.caption(scenes)) if scenes else None,
        [entry(context, shown, links=links_in(context, [shown.note])) for shown in notes[-1:]],
        book.gauge_moves(context, told.moves),
    )


def recap_offer(context: Context, session: int) -> Markup | None:
    """A recap takes longer to write than its chapter, and few readers want it, so it waits for a click."""
    if session and "recap" not in context.query:
        return tag(
            "button", context.tr("Recap for Discord…", "Résumé pour Discord…"), **attrs.sets_query(recap="short")
        )
    return _copy_buttons(context, session)


def _copy_buttons(context: Context, session: int) -> Markup | None:
    """Always the players' version, since it is meant for their channel. None for a game session that they don't know."""
    scope = context.scope.for_players()
    if not (session and story.has_chapter(scope, session)):
        return None
    short = context.query.get("recap") != "long"
    parts = context.cached(
        ("recap", session, short), lambda: messages(recap_markdown(scope, session, context.language, short=short))
    )
    label = context.tr("Copy for Discord", "Copier pour Discord")
    part = Text("Copy message {n} of {count}", "Copier le message {n} sur {count}")
    buttons = [
        tag("button", f"{n}/{len(parts)}", **attrs.copies(text), aria_label=context.say(part(n=n, count=len(parts))))
        for n, text in enumerate(parts, 1)
    ]
    return tag(
        "span.bar",
        tag("button", label, **attrs.copies(parts[0])) if len(parts) == 1 else [tag("span.help", label), buttons],
        toggle(context.tr("Long version", "Version longue"), on=not short, recap="long" if short else "short"),
        tag("small", context.tr("without secrets", "sans les secrets")) if context.is_gm else None,
    )
