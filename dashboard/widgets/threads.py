"""What the story leaves open, on the Table: threads to tick or resolve, a successor to bring back, a summary to write."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets.form_to_line import line_for
from dashboard.widgets.kept_drawings import kept
from domain.model.sheet_view import HIDDEN
from domain.story.lore_verbs import TICK
from domain.text import Text
from journal.queries import table
from journal.queries.cards import Cardless
from journal.queries.table import is_summarised, threads_to_resolve
from journal.views import attrs
from journal.views.clocks import segments
from journal.views.markup import join, tag

_IN_SIGHT, _MOST = 3, 12
_FILL = Text("Tick the clock ({at})", "Avancer l’horloge ({at})")
_INVITATION = Text(
    "Game session {n} is over. Tell it in your own words: they will head its recap.",
    "La séance {n} est finie. Racontez-la à votre façon : votre récit ouvrira son résumé.",
)


def still_open(context: Context) -> Markup | None:
    threads = context.cached("open threads", lambda: threads_to_resolve(context.scope, context.language, _MOST + 1))
    return _threads(context, *threads) if threads else None


def successors(context: Context) -> list[Markup]:
    return [
        _successor(context, one)
        for one in context.cached("successors", lambda: table.successors(context.scope, context.language))
    ]


def invitation(context: Context) -> Markup | None:
    """Until the game session that has just ended has a summary."""
    if context.cached("summarised", lambda: is_summarised(context.scope)):
        return None
    write = tag("button.primary", context.tr("Write its summary", "Écrire son récit"), **attrs.opens("summary"))
    return tag(
        "p.message.invitation",
        context.say(_INVITATION(n=context.table.stage.session)),
        write,
        **attrs.key("invitation"),
    )


def _successor(context: Context, offer: Cardless) -> Markup:
    later = context.tr("Their dossier can still bring them back.", "Un retour reste possible depuis son dossier.")
    return tag(
        "div.strip",
        _offer(context, offer),
        tag("button.quiet", context.tr("No thanks", "Non merci"), title=later, **attrs.DISMISSES),
        **attrs.dismissible(f"{context.campaign_id} {offer.sheet.name}"),
        **attrs.key(offer.button.line),
    )


@kept
def _threads(context: Context, *threads: Cardless) -> Markup:
    """A clock is one control, in sight. The other threads are named on a line that unfolds."""
    ticking = [one for one in threads if one.sheet.clock][:_IN_SIGHT]
    others = [one for one in threads[:_MOST] if one not in ticking]
    rows, label = [_offer(context, one) for one in others], context.tr("Threads", "Intrigues")
    if len(threads) > _MOST:
        rows.append(
            tag("a.quiet", context.tr("All in the dossiers", "Toutes les intrigues"), href=context.url("dossiers"))
        )
    names = [join(one.sheet.name, _if_hidden(context, one)) for one in others[:_IN_SIGHT]]
    summary = tag("summary", Markup(" · ").join([*names, "…"] if others[_IN_SIGHT:] else names))
    return tag(
        "section.strip.threads",
        tag("small", label),
        [_offer(context, one, linked=False) for one in ticking],
        tag("details", summary, tag("div", rows), **attrs.key("others")) if rows else None,
        aria_label=label,
        **attrs.key("threads"),
    )


def _offer(context: Context, offer: Cardless, *, linked: bool = True) -> Markup:
    sheet, button = offer
    return tag(
        "span.lot",
        tag("a", sheet.name, href=context.url("dossiers", name=sheet.name)) if linked else tag("span", sheet.name),
        _if_hidden(context, offer),
        _next_step(context, offer),
        role="group",
        aria_label=sheet.name,
        **attrs.key(button.line),
    )


def _if_hidden(context: Context, offer: Cardless) -> Markup | None:
    return join(" ", tag("span.tag.hidden", context.say(HIDDEN.label))) if HIDDEN in offer.sheet.conditions else None


def _next_step(context: Context, offer: Cardless) -> Markup:
    """One button a row. A clock's segments are that button until they are full."""
    clock, button = offer.sheet.clock, offer.button
    face = segments(clock, context.language) if clock else None
    if clock is None or clock.full:
        return join(face, tag("button", context.say(button.label), **attrs.records(button.line)))
    line = line_for(TICK, {"thread": [offer.sheet.name]}, context.language)
    said = context.say(_FILL(at=clock.shown))
    return tag("button", face, aria_label=said, title=said, **attrs.records(line))
