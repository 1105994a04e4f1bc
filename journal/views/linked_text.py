"""The GM's words on a page: mentions become links to dossiers, and long texts are folded."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from markupsafe import Markup

from domain.model.action import END, StoryPosition
from journal.formats import prose
from journal.views.markup import join, tag
from journal.views.viewer import Viewer
from projections import chapters, names
from projections.log import entries
from projections.log.entry import Entry
from projections.names import Glossary
from projections.scope import Scope

_LONGEST_FOLDED = 10_000
"""A longer text is sent only to the page that asks for it."""


@dataclass(frozen=True)
class Links:
    """Links the mentions in the texts that it was made for."""

    glossary: Glossary
    context: Viewer | None = None
    places: dict[int, StoryPosition] = field(default_factory=dict)
    """Of the entries that have needed theirs, and of their neighbours, which a page is likely to show too."""

    def address(self, name: str) -> str | None:
        return self.context.url("dossiers", name=name, nth=self.glossary.meant[name].nth) if self.context else None

    def of_entry(self, shown: Entry) -> "Links":
        """For an entry's words, where a name that several have borne means whoever bore it then."""
        return self.written_at(shown.words, lambda scope: self._place(scope, shown.number))

    def _place(self, scope: Scope, number: int) -> StoryPosition:
        if number not in self.places:
            self.places.update(entries.places_around(scope, number))
        return self.places.get(number, END)

    def of_session(self, session: int, text: str) -> "Links":
        """The same for words about a whole game session, such as its summary."""
        return self.written_at(text, lambda scope: chapters.stretch(scope, session)[1])

    def written_at(self, text: str, place: Callable[[Scope], StoryPosition]) -> "Links":
        """The place is looked up only if it matters."""
        if self.context is None or not self.glossary.shared_in(text):
            return self
        return replace(self, glossary=self.glossary.at(place(self.context.scope), text))

    def words(self, text: str) -> Markup:
        return prose.linked(text, self.glossary, self.address)

    def markdown(self, text: str) -> Markup:
        return tag("div.prose", prose.markdown(text, self.glossary, self.address))


NO_LINKS = Links(Glossary({}, {}))


def links_in(context: Viewer, notes: Iterable[str], whole: Iterable[str] = ()) -> Links:
    """The links for a page, from one query: in `notes`, which will be folded, and in texts that are shown `whole`."""
    texts = [*(note if len(note) <= _LONGEST_FOLDED else prose.opening(note) for note in notes), *whole]
    return Links(names.glossary(context.scope, texts), context)


def folded(context: Viewer, text: str, links: Links, *, markdown: bool, elsewhere: str | None) -> Markup:
    """A text, folded if long. `elsewhere` is the address that has the whole of a very long one; None on that page."""
    draw, start = links.markdown if markdown else links.words, prose.opening(text)
    if start == text:
        return draw(text)
    more, endless = context.tr("Read on", "Lire la suite"), len(text) > _LONGEST_FOLDED
    if endless and elsewhere:
        return join(draw(start), tag("a.quiet", more, href=elsewhere))
    summary = tag(
        "summary",
        tag("span.closed", draw(start), tag("span.quiet", more)),
        tag("span.opened.quiet", context.tr("Fold", "Replier")),
    )
    return tag("details.fold", summary, tag("div.whole", draw(text), tabindex=0), open=endless)
