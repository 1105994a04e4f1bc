"""The story, with one view for each chapter."""

from collections.abc import Callable, Iterator
from itertools import count

from markupsafe import Markup

from domain.text import Text
from journal.exporting.publishing.appearances import Appearances
from journal.exporting.publishing.frame import VIEW_END, view_start
from journal.exporting.publishing.viewer import FileViewer
from journal.review.story import Heading, chapter
from journal.views import story
from journal.views.markup import tag

_REPLAY = Text("Replay this chapter", "Rejouer ce chapitre")


def views(viewer: FileViewer, appearances: Appearances, advance: Callable[[], None]) -> Iterator[str]:
    headings = viewer.chapters
    for before, heading, after in zip([None, *headings], headings, [*headings[1:], None], strict=False):
        yield view_start(f"story-{heading.number}", "contents")
        for part in count(1):
            told = chapter(viewer.scope, heading.number, part)
            appearances.add(told)
            viewer.set_aside(told.bookkeeping)
            yield story.chapter(viewer, told)
            if not told.continues:
                break
        replay = tag("a", viewer.say(_REPLAY), href=f"#replay?session={heading.number}")
        yield tag("nav.neighbours.with-script", _leaf(viewer, "← {}", before), replay, _leaf(viewer, "{} →", after))
        yield VIEW_END
        advance()


def _leaf(viewer: FileViewer, arrow: str, heading: Heading | None) -> Markup:
    if heading is None:
        return tag("span")
    return tag("a", arrow.format(viewer.say(heading.text)), href=viewer.url("story", session=heading.number))
