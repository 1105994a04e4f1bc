"""The view in which `scripts/search.js` lists what it finds in the story."""

from markupsafe import Markup

from domain.text import Text
from journal.exporting.publishing import frame
from journal.exporting.publishing.viewer import FileViewer
from journal.views.markup import message, tag

_NO_MATCH = Text("Nothing matches. Try fewer words.", "Rien ne correspond. Essayez moins de mots.")


def view(viewer: FileViewer) -> Markup:
    label = viewer.tr("Search the story", "Chercher dans l’histoire")
    return frame.view(
        "search",
        "search",
        tag("h1.about", hidden=True),
        tag("div.finder", tag("input", type="search", name="q", placeholder=label, aria_label=label)),
        tag("div.nothing", message(viewer.say(_NO_MATCH)), hidden=True),
        tag("div.story-chapter.found"),
        tag("p.shortcuts", tag("a.button.later", viewer.tr("↓ More", "↓ La suite"), hidden=True)),
        needs_script=True,
    )
