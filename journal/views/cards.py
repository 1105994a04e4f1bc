"""A character's sheet, drawn as a card."""

from functools import lru_cache

from markupsafe import Markup

from domain.model.sheet_view import DEAD, RETIRED, Figure, SheetView, Tag
from domain.text import Language
from journal.views import attrs
from journal.views.markup import join, tag, tint
from journal.views.portraits import portrait, portrait_source
from journal.views.viewer import Viewer

_LETTERS_A_ROW = 22
_LONGEST_TRACK = 14


def card(
    sheet: SheetView,
    language: Language,
    *more: object,
    brief: bool = False,
    picture: str | None = None,
    heading: Markup | None = None,
    **attributes: object,
) -> Markup:
    """A character's sheet. A brief one leaves out the details. `picture` is the address of its portrait, and `heading` stands for its name."""
    guard = sheet.guard
    details = [(tag("dt", d.label.say(language)), tag("dd", d.text.say(language))) for d in sheet.details]
    return tag(
        "article.card",
        tag(
            "header",
            portrait(sheet, picture),
            tag("h3", heading or sheet.name, title=sheet.name),
            _figure(guard, language) if guard else None,
        ),
        _traits_and_gauges(sheet.figures, language),
        tag("div.tags", [tag("span.tag", c.label.say(language), class_=c.key) for c in shown_conditions(sheet)]),
        tag("dl", details) if details and not brief else None,
        more,
        class_="out" if sheet.out else "benched" if sheet.benched else None,
        style=tint(sheet.colour_rank),
        aria_label=sheet.name,
        **attrs.key(sheet.name),
        **attributes,
    )


def linked_card(context: Viewer, sheet: SheetView, *more: object, brief: bool = False) -> Markup:
    """A card with its portrait, and its name as a link to its dossier."""
    link = tag("a", sheet.name, href=context.url("dossiers", name=sheet.name))
    return card(sheet, context.language, *more, brief=brief, picture=portrait_source(context, sheet), heading=link)


@lru_cache(maxsize=256)
def _traits_and_gauges(figures: tuple[Figure, ...], language: Language) -> Markup:
    traits = [f for f in figures if f.role == "trait"]
    crowded = sum(len(f.label.say(language)) for f in traits if not f.word.en) > _LETTERS_A_ROW
    row = tag("div.figures", [_figure(f, language) for f in traits], class_="crowded" if crowded else None)
    return join(row, [_gauge(f, language) for f in figures if f.role == "gauge"])


@lru_cache(maxsize=256)
def _figure(figure: Figure, language: Language) -> Markup:
    hurt = figure.value < figure.full
    return tag(
        "span.figure",
        tag("small", figure.label.say(language)),
        tag("b", figure.shown.say(language), tag("i", f"/{figure.full}") if hurt and not figure.word.en else None),
        class_=figure.role + " hurt" * hurt + " worded" * bool(figure.word.en),
    )


def _gauge(figure: Figure, language: Language) -> Markup:
    span = figure.full - figure.low
    cells = min(span, _LONGEST_TRACK)
    filled = round((figure.value - figure.low) * cells / span)
    return tag(
        "div.gauge",
        tag("small", figure.label.say(language)),
        tag("span.track", [tag("i", class_="on" if at < filled else None) for at in range(cells)], aria_hidden="true"),
        tag("b", figure.value),
    )


def shown_conditions(sheet: SheetView) -> list[Tag]:
    """The conditions worth showing. Of the dead, it goes without saying that they have left."""
    return [one for one in sheet.conditions if one != RETIRED or DEAD not in sheet.conditions]
