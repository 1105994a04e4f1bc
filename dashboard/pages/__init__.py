"""One module a page. A line of `PAGES` gives it its address and its tab.

A page's module has `draw(context)`, which gives its HTML, or several fragments by name. It only reads, and knows
nothing of Streamlit: the wire calls it again whenever the campaign changes. What its buttons and forms do is said with
`journal.views.attrs`.

A page that needs Streamlit's own widgets, as for an upload, also has `widgets(context)`, which Streamlit runs under the
page. If it needs them only at times, `needs_widgets(context)` says when.
"""

from dashboard.widgets.tabs import MANAGE, PLAY, READ, REVIEW, Page
from domain.text import Text

_STORY = Text("Story", "Histoire")

PAGES = (
    Page("seat", "seat", Text("My character", "Mon personnage"), PLAY, seated=True, light=True),
    Page("table", "table", Text("Table", "Table"), PLAY, players=False),
    Page("prep", "prep", Text("Prep", "Préparer"), PLAY, players=False),
    Page("story", "story", _STORY, READ, light=True),
    Page("recap", "story", _STORY, None, light=True),
    Page("log", "story", _STORY, None, light=True),
    Page("dossiers", "dossiers", Text("Dossiers", "Dossiers"), READ),
    Page("characters", "characters", Text("Characters", "Personnages"), None, under="dossiers"),
    Page("replay", "replay", Text("Replay", "Rejouer"), READ),
    Page("history", "replay", Text("Replay", "Rejouer"), None),
    Page("drift", "drift", Text("Drift", "Dérive"), REVIEW),
    Page("fights", "fights", Text("Fights", "Combats"), None, under="replay"),
    Page("dice", "dice", Text("Dice", "Dés"), REVIEW),
    Page("import", "imports", Text("Import", "Importer"), MANAGE, players=False),
    Page("campaign", "campaign", Text("Campaign", "Campagne"), MANAGE),
    Page("ending", "ending", Text("The End", "Fin"), None, players=False, under="campaign"),
)


def open_to(*, is_gm: bool, has_seat: bool) -> list[Page]:
    return [page for page in PAGES if (page.players or is_gm) and (has_seat or not page.seated)]


def page_at(path: str, *, is_gm: bool, has_seat: bool) -> Page:
    """An address that this reader has no page at shows their first."""
    pages = open_to(is_gm=is_gm, has_seat=has_seat)
    return next((page for page in pages if page.path == path), pages[0])
