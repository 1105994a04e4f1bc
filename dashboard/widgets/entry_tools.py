"""What can be done with one entry: replay it, share it, and for the GM star it, explain it, reveal it or correct it."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import correcting
from journal.views import attrs
from journal.views.entries import entry, star_button
from journal.views.linked_text import Links
from journal.views.markup import join, tag
from projections.log.entry import Entry

NONE_CHOSEN = {"entry": None, "chosen": None, **correcting.CLOSED}
"""The parameters that take an entry out of the address."""


def chosen(context: Context) -> int | None:
    """The entry that was tapped, or else the one that a link leads to."""
    return context.number("correct") or context.number("chosen") or context.number("entry")


def choosable(context: Context, shown: Entry, links: Links, *, in_story: bool) -> Markup:
    """An entry whose tools come at a tap, and leave at the next."""
    is_chosen = shown.number == chosen(context)
    own = [*_tools(context, shown), _explaining(context, shown)] if is_chosen else []
    if is_chosen and not in_story and not shown.retracted:
        in_its_chapter = context.url("story", entry=shown.number)
        own.insert(0, tag("a.quiet", context.tr("Read it in the story", "Lire dans l’histoire"), href=in_its_chapter))
    drawn = entry(
        context,
        shown,
        *own,
        links=links,
        sought=_is_sought(context, shown),
        whole=is_chosen,
        in_story=in_story,
        linked=True,
        aria_current="true" if is_chosen else None,
        **attrs.CHOOSABLE,
    )
    return join(drawn, _panel(context, shown))


def in_ledger(context: Context, shown: Entry, links: Links) -> Markup:
    drawn = entry(context, shown, _tools(context, shown), links=links, sought=_is_sought(context, shown))
    return join(drawn, _panel(context, shown))


def _tools(context: Context, shown: Entry) -> list[Markup | None]:
    shared = context.address + context.url("story", entry=shown.player_number, lang=None, seat=None, **{"as": "player"})
    replay = context.url("fights", fight=shown.fight, action=shown.number)
    correct = attrs.sets_query(correct=shown.number, insert=None)
    return [
        tag("a.quiet", context.tr("Replay", "Rejouer"), href=replay) if shown.fight and not shown.retracted else None,
        tag("a.quiet", context.tr("Sheets", "Fiches"), href=context.url("history", at=shown.number)),
        tag("button.quiet", context.tr("Copy link", "Copier le lien"), **attrs.copies(shared))
        if shown.player_number
        else None,
        star_button(context, shown),
        tag("button.quiet", context.tr("Reveal…", "Révéler…"), **correct)
        if shown.secret and not (shown.revealed or shown.held or shown.retracted)
        else None,
        tag("button.quiet", context.tr("Correct…", "Corriger…"), **correct)
        if context.is_gm and not shown.retracted
        else None,
    ]


def why(context: Context, shown: Entry) -> Markup:
    """For the words that an action recorded in a click had no room for."""
    label = context.tr("Why?", "Pourquoi ?")
    fixed = {"verb": "why", "action": shown.number, "language": context.language}
    return tag(
        "form.send.why",
        [tag("input", type="hidden", name=name, value=value) for name, value in fixed.items()],
        tag("input", name="note", required=True, placeholder=label, aria_label=label),
        tag("button", "↵", aria_label=context.tr("Add these words", "Ajouter ce texte")),
        autocomplete="off",
        **attrs.form(),
        **attrs.key(f"{context.campaign_id} why {shown.number}"),
    )


def _explaining(context: Context, shown: Entry) -> Markup | None:
    is_an_action = shown.category in ("roll", "wound", "gauge", "joker") and not shown.retracted
    return why(context, shown) if context.is_gm and is_an_action and not context.number("correct") else None


def _is_sought(context: Context, shown: Entry) -> bool:
    """The browser scrolls to what is sought: to the panel rather than to its entry, so that its buttons are in sight."""
    return shown.number == context.number("entry") and not context.number("correct")


def _panel(context: Context, shown: Entry) -> Markup | None:
    return correcting.panel(context, shown) if context.is_gm and shown.number == context.number("correct") else None
