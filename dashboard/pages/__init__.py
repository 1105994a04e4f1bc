"""One module a page. A line of `PAGES` gives it its address, its tab and its help.

A page's module has `draw(context)`, which gives its HTML, or several fragments by name. It only reads, and knows
nothing of Streamlit: the wire calls it again whenever the campaign changes. What its buttons and forms do is said with
`journal.views.attrs`.

A page that needs Streamlit's own widgets, as for an upload, also has `widgets(context)`, which Streamlit runs under the
page. If it needs them only at times, `needs_widgets(context)` says when.

A page that the whole table looks at sets `FOR_EVERYONE`: the GM too is then given a player's context.
"""

from dashboard.pages import helps
from dashboard.widgets.tabs import Page
from domain.text import Text

_FIGURE = "M6.5 6a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M3 17.5c.5-7 13.5-7 14 0z"
_DIE = "M3 3h14v14H3zM6.5 6.5h.7v.7h-.7zM9.6 9.6h.7v.7h-.7zM12.8 12.8h.7v.7h-.7z"
_QUILL = "M3 18 13 7M17.5 2.5C9 3 5.5 8 6 14.5c6 0 10.5-4 11.5-12z"
_BOOK = "M10 5C8 3.5 5 3.3 2 4v12c3-.7 6-.5 8 1 2-1.5 5-1.7 8-1V4c-3-.7-6-.5-8 1v12"
_FOLDER = "M2 16.5v-13h5.5l2 2.5H18v10.5zM2 9h16"
_PLAY = "M2 10a8 8 0 1 0 16 0 8 8 0 1 0-16 0M8 6.5l5.5 3.5L8 13.5z"
_CURVE = "M2.5 3v14H18M5.5 13l3.5-4.5 3 2.5 5-6.5"
_KEY = "M2 13.5a4 4 0 1 0 8 0 4 4 0 1 0-8 0M9 10.5 17 2.5M15.5 4 18 6.5M13 6.5l2 2"

_STORY, _REPLAY = Text("Story", "Histoire"), Text("Replay", "Rejouer")
_DRIFT, _DICE, _IMPORT = Text("Drift", "Dérive"), Text("Dice", "Dés"), Text("Import", "Importer")

PAGES = (
    Page("seat", "seat", Text("My character", "Mon personnage"), _FIGURE, helps.SEAT, seated=True, light=True),
    Page("table", "table", Text("Table", "Table"), _DIE, helps.TABLE, players=False),
    Page("prep", "prep", Text("Prep", "Préparer"), _QUILL, helps.PREP, players=False),
    Page("story", "story", _STORY, _BOOK, helps.STORY, light=True),
    Page("recap", "story", _STORY, None, helps.STORY, light=True),
    Page("log", "story", _STORY, None, helps.STORY, light=True),
    Page(
        "newcomer", "newcomer", Text("Make my PC", "Créer mon PJ"), _FIGURE, helps.NEWCOMER, unseated=True, light=True
    ),
    Page("dossiers", "dossiers", Text("Dossiers", "Dossiers"), _FOLDER, helps.DOSSIERS),
    Page("characters", "characters", Text("Characters", "Personnages"), None, helps.CHARACTERS, under="dossiers"),
    Page("replay", "replay", _REPLAY, _PLAY, helps.REPLAY),
    Page("history", "replay", _REPLAY, None, helps.REPLAY),
    Page("fights", "fights", Text("Fights", "Combats"), None, helps.FIGHTS, under="replay"),
    Page("drift", "drift", _DRIFT, _CURVE, helps.DRIFT, under="campaign", section=_DRIFT),
    Page(
        "campaign", "campaign", Text("Campaign", "Campagne"), _KEY, helps.CAMPAIGN, section=Text("General", "Général")
    ),
    Page("dice", "dice", _DICE, None, helps.DICE, under="campaign", section=_DICE),
    Page("import", "imports", _IMPORT, None, helps.IMPORT, players=False, under="campaign", section=_IMPORT),
    Page("game", "game", Text("Game", "Jeu"), None, helps.GAME, players=False, under="campaign"),
    Page("backups", "backups", Text("Backups", "Sauvegardes"), None, helps.BACKUPS, players=False, under="campaign"),
    Page("ending", "ending", Text("The End", "Fin"), None, helps.ENDING, players=False, under="campaign"),
    Page("discord", "discord", Text("Discord", "Discord"), None, helps.DISCORD, players=False, under="campaign"),
    Page("screen", "screen", Text("The table’s screen", "L’écran de la table"), light=True),
)


def open_to(*, is_gm: bool, has_seat: bool) -> list[Page]:
    pages = [page for page in PAGES if (page.players or is_gm) and (has_seat or not page.seated)]
    return [page for page in pages if not (page.unseated and (is_gm or has_seat))]


def page_at(path: str, *, is_gm: bool, has_seat: bool) -> Page:
    """An address that this reader has no page at shows their first."""
    pages = open_to(is_gm=is_gm, has_seat=has_seat)
    return next((page for page in pages if page.path == path), pages[0])
