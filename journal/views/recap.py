"""The parts of a recap."""

from markupsafe import Markup

from journal.review.recap import THREADS, Recap, Scene
from journal.views.controls import who
from journal.views.entries import entry
from journal.views.fight_link import fight_link
from journal.views.linked_text import Links
from journal.views.markup import join, tag
from journal.views.viewer import Viewer


def recap_title(context: Viewer, told: Recap, level: str) -> Markup:
    return tag("div", tag(level, context.say(told.title)), tag("p.help", context.say(told.subtitle)))


def told_scene(context: Viewer, scene: Scene, links: Links) -> Markup:
    passages = [
        tag(
            "div",
            fight_link(context, passage.fight) if passage.fight else None,
            [entry(context, shown, links=links) for shown in passage.entries],
            class_="in-fight" if passage.fight else None,
        )
        for passage in scene.passages
    ]
    return tag("section", tag("h2", scene.title) if scene.title else None, passages)


def threads(context: Viewer, told: Recap) -> Markup | None:
    items = [
        tag(
            "li",
            tag("a.mention", thread.name, href=context.url("dossiers", name=thread.name)),
            [join(" ", tag("span.tag.secret", context.say(mark.label))) for mark in thread.conditions],
        )
        for thread in told.threads
    ]
    return join(tag("h2", context.say(THREADS)), tag("ul.open-threads", items)) if items else None


def gauge_moves(context: Viewer, told: Recap) -> Markup:
    return tag(
        "ul", [tag("li", who(move.character, move.colour_rank), " ", context.say(move.text)) for move in told.moves]
    )
