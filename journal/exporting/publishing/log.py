"""The whole log, oldest first. Each row carries what `scripts/log.js` filters by."""

from collections.abc import Callable, Iterable, Iterator

from markupsafe import Markup
from selectolax.lexbor import LexborHTMLParser

from domain.model.names import compact
from domain.notation.verb import CATEGORIES
from domain.text import Text, words_of
from journal.exporting.publishing import abridged
from journal.exporting.publishing.frame import TABS, VIEW_END, chapter_title, view_start
from journal.exporting.publishing.viewer import FileViewer
from journal.views.entries import entry, session_heading
from journal.views.linked_text import LONGEST_FOLDED, links_in
from journal.views.markup import join, message, tag

_NO_MATCH = Text(
    "Nothing matches. Try fewer words, or clear a filter.",
    "Rien ne correspond. Essayez moins de mots, ou retirez un filtre.",
)


def view(viewer: FileViewer, advance: Callable[[], None]) -> Iterator[str]:
    tr, heading = viewer.tr, None
    yield view_start("log", "log")
    yield join(
        tag("h1", viewer.say(TABS["log"])),
        _filters(viewer),
        tag("div.nothing", message(viewer.say(_NO_MATCH)), hidden=True),
        tag("p.shortcuts", tag("a.button.earlier", tr("↑ Earlier", "↑ Plus tôt"), hidden=True)),
        Markup('<div class="rows">'),
    )
    for page in abridged.log_pages(viewer.scope):
        links = links_in(viewer, (), (shown.note for shown, _ in page))
        for shown, names in page:
            if heading != (heading := session_heading(shown)):
                yield tag("h2", viewer.say(heading), data_session=shown.session or 0)
            # Elsewhere a very long text links here, where it has to be whole.
            drawn = entry(viewer, shown, links=links, sought=len(shown.note) > LONGEST_FOLDED)
            who = " ".join(sorted(map(compact, names))) or None
            yield tag("div", drawn, id=f"entry-{shown.number}", data_who=who, data_words=_words(drawn))
        advance()
    yield join(
        Markup("</div>"),
        tag(
            "p.shortcuts",
            tag("a.button.later", tr("↓ Later", "↓ Plus tard"), hidden=True),
            tag("a.button.last", tr("To the end", "À la fin"), hidden=True),
        ),
        VIEW_END,
    )


def _words(drawn: Markup) -> str:
    """What a search finds an entry by: each word that its sentence and its note show, once."""
    shown = " ".join(part.text() for part in LexborHTMLParser(str(drawn)).css(".entry .sentence, .entry .note"))
    return " ".join(dict.fromkeys(words_of(shown)))


def _filters(viewer: FileViewer) -> Markup:
    def choice(name: str, label: str, options: Iterable[tuple[object, str]]) -> Markup:
        listed = [tag("option", words, value=key) for key, words in (("", label), *options)]
        return tag("select", listed, name=name, aria_label=label)

    tr, say = viewer.tr, viewer.say
    search = tr("Search the log", "Chercher dans le journal")
    return tag(
        "div.filters.with-script",
        tag("input", type="search", name="q", placeholder=search, aria_label=search),
        choice("who", tr("Who", "Qui"), {compact(one.name): one.name for one in viewer.subjects.values()}.items()),
        choice("session", tr("Session", "Séance"), ((c.number, say(chapter_title(c))) for c in viewer.chapters)),
        choice("kind", tr("Kind", "Type"), ((key, say(label)) for key, label in CATEGORIES.items())),
    )
