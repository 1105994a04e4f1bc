"""One view for each game session: its summary and its recap."""

from collections.abc import Callable, Iterator

from markupsafe import Markup

from domain.text import Text
from journal.exporting.publishing import abridged
from journal.exporting.publishing.frame import chapter_title, view
from journal.exporting.publishing.viewer import FileViewer
from journal.formats import prose
from journal.review.recap import MOVES, QUIET, STANDING, recap, scenes
from journal.views.cards import linked_card
from journal.views.linked_text import links_in
from journal.views.markup import join, message, tag
from journal.views.recap import gauge_moves, recap_title, threads, told_scene
from projections.log.entry import Entry

_CUT = Text(
    "This recap stops after {n} entries. The log has them all.",
    "Ce résumé s’arrête après {n} entrées. Le journal les contient toutes.",
)(n=abridged.SESSION_STEPS)


def views(viewer: FileViewer, advance: Callable[[], None]) -> Iterator[str]:
    chapters = viewer.chapters
    for at, chapter in enumerate(chapters):
        number = chapter.number
        neighbours = [
            tag("a", arrows.format(viewer.say(chapter_title(one))), href=viewer.url("recap", session=one.number))
            for arrows, near in (("← {}", chapters[:at][-1:]), ("{} →", chapters[at + 1 : at + 2]))
            for one in near
        ]
        tools = tag(
            "div.bar.with-script",
            tag("a.button", viewer.tr("Replay it", "La rejouer"), href=f"#replay?session={number}"),
            tag("a.button", viewer.tr("Every entry", "Toutes les entrées"), href=f"#log?session={number}"),
        )
        story, cut = abridged.story(viewer.scope, number)
        yield view(
            f"recap-{number}",
            "contents",
            tag(
                "div.review.recap", _recap(viewer, number, story, tools) if number else _prologue(viewer, story, tools)
            ),
            message(viewer.say(_CUT), "warning") if cut else None,
            tag("p.neighbours.with-script", neighbours),
        )
        advance()


def _recap(viewer: FileViewer, session: int, story: list[Entry], tools: Markup) -> Markup:
    told, say = recap(viewer.scope, session, story), viewer.say
    summary = told.summary.text
    links = links_in(viewer, (shown.note for shown in told.entries), [summary])
    return join(
        tag("header.bar", recap_title(viewer, told, "h1"), tools),
        tag(
            "div.tale",
            tag("div.summaries.account", prose.markdown(summary, links.glossary, links.address)) if summary else None,
            [told_scene(viewer, scene, links) for scene in told.scenes],
            None if told.scenes or summary else message(say(QUIET)),
        ),
        tag(
            "div.margin",
            threads(viewer, told),
            (tag("h2", say(MOVES)), gauge_moves(viewer, told)) if told.moves else None,
            tag("h2", say(STANDING)) if told.party else None,
            tag("div.cards", [linked_card(viewer, sheet, brief=True) for sheet in told.party]),
        ),
    )


def _prologue(viewer: FileViewer, story: list[Entry], tools: Markup) -> Markup:
    """The view of what comes before the first game session, which has no summary."""
    links = links_in(viewer, (shown.note for shown in story))
    fights = {fight.number: fight for fight in viewer.fights}
    return join(
        tag("header.bar", tag("h1", viewer.say(chapter_title(viewer.chapters[0]))), tools),
        tag("div.tale", [told_scene(viewer, scene, links) for scene in scenes(story, fights)]),
    )
