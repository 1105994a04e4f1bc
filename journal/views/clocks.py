"""A thread's clock, as a row of segments."""

from markupsafe import Markup

from domain.model.clock import Clock
from domain.text import Language
from journal.views.markup import tag


def segments(clock: Clock, language: Language) -> Markup:
    return tag(
        "span.clock",
        [tag("i", class_="filled" if at < clock.filled else None) for at in range(clock.segments)],
        class_="full" if clock.full else None,
        role="img",
        aria_label=clock.shown.say(language),
    )
