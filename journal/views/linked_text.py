"""The GM's words on a page: mentions become links to dossiers, and long texts are folded."""

from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import Markup

from journal.formats import prose
from journal.views.markup import join, tag
from journal.views.viewer import Viewer
from projections import names
from projections.names import Glossary

LONGEST_FOLDED = 10_000
"""A longer text is sent only to the page that asks for it."""


@dataclass(frozen=True)
class Links:
    """Links the mentions in the texts that it was made for."""

    glossary: Glossary
    address: prose.Address

    def words(self, text: str) -> Markup:
        return prose.linked(text, self.glossary, self.address)

    def markdown(self, text: str) -> Markup:
        return tag("div.prose", prose.markdown(text, self.glossary, self.address))


NO_LINKS = Links(Glossary({}, {}), lambda name: None)


def links_in(context: Viewer, notes: Iterable[str], whole: Iterable[str] = ()) -> Links:
    """The links for a page, from one query: in `notes`, which will be folded, and in texts that are shown `whole`."""
    texts = [*(note if len(note) <= LONGEST_FOLDED else prose.opening(note) for note in notes), *whole]
    return Links(names.glossary(context.scope, texts), lambda name: context.url("dossiers", name=name))


def folded(context: Viewer, text: str, links: Links, *, markdown: bool, elsewhere: str | None) -> Markup:
    """A text, folded if long. `elsewhere` is the address that has the whole of a very long one; None on that page."""
    draw, start = links.markdown if markdown else links.words, prose.opening(text)
    if start == text:
        return draw(text)
    more, endless = context.tr("Read on", "Lire la suite"), len(text) > LONGEST_FOLDED
    if endless and elsewhere:
        return join(draw(start), tag("a.quiet", more, href=elsewhere))
    summary = tag(
        "summary",
        tag("span.closed", draw(start), tag("span.quiet", more)),
        tag("span.opened.quiet", context.tr("Fold", "Replier")),
    )
    return tag("details.fold", summary, tag("div.whole", draw(text), tabindex=0), open=endless)
