"""The parts of a recap that the Recap and Table pages share."""

from markupsafe import Markup

from dashboard.context import Context
from domain.text import Text
from journal.review.discord import messages
from journal.review.markdown import recap_markdown
from journal.review.recap import Recap, recap
from journal.views import attrs
from journal.views.entries import entry
from journal.views.linked_text import links_in
from journal.views.markup import tag
from journal.views.recap import gauge_moves, recap_title
from projections import chapters
from projections.scope import Scope


def last_session(context: Context) -> Markup:
    """The latest game session in a few lines, for the Table page."""
    told = cached_recap(context, None)
    whole = tag("a.button", context.tr("Read the recap", "Lire le résumé"), href=context.url("recap"))
    scenes = " · ".join(scene.title for scene in told.scenes if scene.title)
    notes = [shown for shown in told.entries if shown.category == "note" and not shown.secret]
    return tag(
        "section.review.greeting",
        tag("small", context.tr("Last time", "La dernière fois")),
        tag("header.bar", recap_title(context, told, "h2"), tag("div.bar", whole, copy_buttons(context, told))),
        tag("p", scenes) if scenes else None,
        [entry(context, shown, links=links_in(context, [shown.note])) for shown in notes[-1:]],
        gauge_moves(context, told),
    )


def cached_recap(context: Context, session: int | None) -> Recap:
    return context.cached(("recap", session), lambda: _recap_or_latest(context.scope, session))


def _recap_or_latest(scope: Scope, session: int | None) -> Recap:
    """An address may name a game session that there never was, or that a correction has just taken away."""
    return recap(scope, session if any(known.number == session for known in chapters.sessions(scope)) else None)


def copy_buttons(context: Context, told: Recap) -> Markup:
    """Always the players' version, since it is meant for their channel."""
    number = told.session.number if told.session else None
    if context.is_gm and not any(known.number == number for known in chapters.sessions(context.scope.for_players())):
        number = None
    parts = messages(recap_markdown(context.scope.for_players(), number, context.language))
    label = context.tr("Copy for Discord", "Copier pour Discord")
    part = Text("Copy message {n} of {count}", "Copier le message {n} sur {count}")
    buttons = [
        tag("button", f"{n}/{len(parts)}", **attrs.copies(text), aria_label=context.say(part(n=n, count=len(parts))))
        for n, text in enumerate(parts, 1)
    ]
    return tag(
        "span.bar",
        tag("button", label, **attrs.copies(parts[0])) if len(parts) == 1 else [tag("span.help", label), buttons],
        tag("small", context.tr("without secrets", "sans les secrets")) if context.is_gm else None,
    )
