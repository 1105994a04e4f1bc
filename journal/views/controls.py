"""Small controls that several pages use: a character's name, a drop-down list, a toggle, a warning."""

from collections.abc import Iterable

from markupsafe import Markup

from domain.text import Language, Text
from journal.queries.cards import Button, Prompt
from journal.review.character_shapes import mark
from journal.review.story import session_title
from journal.views import attrs
from journal.views.markup import tag, tint
from journal.views.viewer import Viewer
from projections.chapters import Session


def who(name: str, colour_rank: int | None) -> Markup:
    return tag("span.who", tag("i", mark(colour_rank).glyph, aria_hidden="true"), name, style=tint(colour_rank))


def action_button(context: Viewer, button: Button | Prompt) -> Markup:
    """A `Button` records its line at once, and a `Prompt` opens a form."""
    does = attrs.records(button.line) if isinstance(button, Button) else attrs.opens(button.verb, **dict(button.chosen))
    caution = tag("em", context.say(button.caution)) if button.caution.en else None
    return tag("button", context.say(button.label), caution, **does, **attrs.key(*does.values()))


def menu(label: str, *items: object, name: str | None = None, class_: str | None = None) -> Markup:
    """A button that opens on a list of buttons and links. `name` is for a label that is only a sign."""
    button = tag("summary", label, role="button", aria_label=name, title=name)
    return tag("details.menu", button, tag("div", items), class_=class_, **attrs.key(label))


def picker(name: str, label: str, options: Iterable[tuple[object, str]], chosen: object, *resets: str) -> Markup:
    """A list to choose from, which puts its choice in the address under `name`, and takes `resets` out of it."""
    listed = [tag("option", words, value=key, selected=key == chosen) for key, words in options]
    return tag("select", listed, **attrs.query_field(name, *resets), aria_label=label)


def session_options(context: Viewer, sessions: Iterable[Session]) -> list[tuple[int, str]]:
    return [(session.number, context.say(session_title(session))) for session in sessions][::-1]


def toggle(label: object, *, on: bool, **asked: object) -> Markup:
    return tag("button.toggle", label, aria_pressed=str(on).lower(), **attrs.sets_query(**asked))


def dismissible_warning(words: Text, language: Language, name: str, **attributes: object) -> Markup:
    """Once dismissed, it stays away for as long as it has the same `name`."""
    dismiss = tag("button", Text("Dismiss", "Fermer").say(language), **attrs.DISMISSES)
    return tag("p.message.warning", words.say(language), " ", dismiss, **attributes, **attrs.dismissible(name))
