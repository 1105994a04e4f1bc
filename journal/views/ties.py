"""A PC's ties, wherever they show: in dossiers, on their arc, and on the Table."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from domain.model.mentions import as_read
from domain.text import Text
from journal.queries.ties import Tie
from journal.views.linked_text import Links
from journal.views.markup import join, tag
from journal.views.viewer import Viewer

TIES = Text("Ties", "Attaches")
Tool = Callable[[Tie], Markup]
_TO_PC = Text("{pull} for", "{pull} pour")


def listed(
    context: Viewer, own: Sequence[Tie], links: Links, *, inward: Sequence[Tie] = (), tool: Tool | None = None
) -> Markup | None:
    """A subject's `own` ties, then the `inward` ones of which it is the other end. Names lead to dossiers."""

    def row(tie: Tie, pull: Text, name: str, nth: int | None) -> Markup:
        other = tag("a", name, href=context.url("dossiers", name=name, nth=nth))
        return _row(context, tie, pull, join(other, tool(tie) if tool else None), links.words(tie.words))

    pulls = context.scope.game.lure.pulls
    rows = [
        *(row(tie, pulls[tie.pull], tie.name, tie.nth) for tie in own),
        *(row(tie, _TO_PC(pull=pulls[tie.pull]), tie.pc_name, tie.pc_nth) for tie in inward),
    ]
    return tag("ul.ties", rows) if rows else None


def reminder(context: Viewer, own: Sequence[Tie]) -> Markup | None:
    """For the GM in the midst of play, with nothing to click."""
    pulls = context.scope.game.lure.pulls
    rows = [_row(context, tie, pulls[tie.pull], tag("b", tie.name), as_read(tie.words)) for tie in own]
    return tag("ul.ties.reminder", rows, aria_label=context.say(TIES)) if rows else None


def _row(context: Viewer, tie: Tie, pull: Text, other_end: Markup, words: str) -> Markup:
    return tag(
        "li",
        tag(
            "div",
            tag("small", context.say(pull)),
            " ",
            other_end,
            None if tie.known else tag("span.tag.secret", "Secret"),
        ),
        tag("i", words) if words else None,
        class_=f"pull-{tie.pull}",
    )
