"""A fight in a few lines, as a link to its replay. It doesn't say how the fight ends, nor who joins it by surprise."""

from markupsafe import Markup

from domain.story.wording import GAME_SESSION
from domain.text import Text, joined
from journal.review import fight_wording as wording
from journal.views import attrs
from journal.views.controls import who
from journal.views.markup import tag
from journal.views.viewer import Viewer
from projections.fights import Fight


def fight_link(context: Viewer, fight: Fight) -> Markup:
    return tag(
        "a.fight",
        tag(
            "header.bar",
            tag("h3", context.say(wording.title(fight))),
            tag("small", context.say(session_and_rounds(fight))),
        ),
        tag("p.bar", [who(one.name_at_start, one.colour_rank) for one in fight.fighters if one.name_at_start]),
        href=context.url("fights", fight=fight.number),
        **attrs.key(fight.number),
    )


def session_and_rounds(fight: Fight) -> Text:
    session = GAME_SESSION(n=fight.session) if fight.session else ""
    return joined([session, wording.rounds(fight)], " · ")
