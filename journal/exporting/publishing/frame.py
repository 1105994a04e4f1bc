"""What stands around the file's views: its head, its tabs, its table of contents and its script."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from domain.story.wording import BEFORE_SESSIONS, GAME_SESSION
from domain.text import Text, counted, joined
from journal import views
from journal.exporting.chronicle import EMPTY
from journal.exporting.publishing.inlining import inlined
from journal.exporting.publishing.viewer import FileViewer
from journal.formats.numbers_and_dates import day
from journal.queries.overview import overview_of
from journal.queries.timeline import Chapter
from journal.views import replay
from journal.views.emblem import emblem
from journal.views.markup import join, message, tag
from journal.views.replay.words import WORDS

TITLE = Text("The players’ journal", "Le journal des joueurs")
TABS = {
    "contents": Text("Contents", "Sommaire"),
    "dossiers": Text("Dossiers", "Dossiers"),
    "drift": Text("Drift", "Dérive"),
    "fights": Text("Fights", "Combats"),
    "replay": Text("Replay", "Rejouer"),
    "log": Text("Log", "Journal"),
}

_HERE = Path(__file__).parent
_NO_SCRIPT = Text(
    "Everything can be read here, from end to end. For search and replays, open this file in a browser.",
    "Tout se lit ici, d’un bout à l’autre. Pour chercher et revoir l’histoire, ouvrez ce fichier dans un navigateur.",
)


def view(anchor: str, tab: str, *body: object) -> Markup:
    """One part of the file. With scripts on, one shows at a time."""
    return join(view_start(anchor, tab), body, VIEW_END)


def view_start(anchor: str, tab: str) -> Markup:
    return Markup('<section class="view" id="{}" data-tab="{}">').format(anchor, tab)


VIEW_END = Markup("</section>\n")


def chapter_title(chapter: Chapter) -> Text:
    return joined([GAME_SESSION(n=chapter.number), chapter.title], " · ") if chapter.number else BEFORE_SESSIONS


def opening(viewer: FileViewer) -> str:
    title = overview_of(viewer.scope).title
    digest = b64encode(sha256(_script().encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="referrer", content="no-referrer"),
        tag("title", title),
        Markup('<link rel="icon" href="data:,">'),
        tag("style", Markup(_joined(*sorted(views.STYLESHEETS), replay.STYLESHEET, _HERE / "file.css"))),
        tag("script", Markup(_script())),
    )
    tabs = [tag("a", viewer.say(label), href=f"#{anchor}", data_tab=anchor) for anchor, label in TABS.items()]
    top = tag("header.tabs", emblem(), tag("nav", tabs, aria_label=viewer.say(TITLE)))
    return f'<!doctype html>\n<html lang="{viewer.language}">{head}<body class="live">{top}<main>{_contents(viewer, title)}'


def closing(viewer: FileViewer) -> str:
    return f"</main>{tag('footer.help', viewer.say(viewer.scope.game.credit))}"


def _contents(viewer: FileViewer, title: str) -> Markup:
    say, chapters = viewer.say, viewer.chapters
    latest = chapters[-1].number if chapters else 0
    length = counted(
        sum(chapter.number > 0 for chapter in chapters),
        Text("{n} game session", "{n} séance"),
        Text("{n} game sessions", "{n} séances"),
    )
    recaps = [
        tag(
            "li",
            tag("a", say(chapter_title(chapter)), href=viewer.url("recap", session=chapter.number)),
            tag("small", say(day(chapter.date))),
        )
        for chapter in chapters
    ]
    others = [tag("li", tag("a", say(TABS[anchor]), href=f"#{anchor}")) for anchor in list(TABS)[1:]]
    newest = viewer.tr("Read the latest recap", "Lire le dernier résumé")
    shortcuts = tag(
        "p.shortcuts",
        tag("a.button.primary", newest, href=viewer.url("recap", session=latest)),
        tag("a.button.with-script", say(WORDS["previously"]), href="#replay?previously=1"),
    )
    cover = tag(
        "div.cover",
        emblem(),
        tag("p.kicker", say(TITLE)),
        tag("h1", title),
        tag("p.help", say(joined([viewer.scope.game.title, length], " · "))),
        shortcuts if latest else None,
    )
    return view(
        "contents",
        "contents",
        cover,
        tag("div.without-script", message(say(_NO_SCRIPT))),
        None if chapters else message(say(EMPTY)),
        tag("h2", say(TABS["contents"])),
        tag("ul.contents", recaps, others),
    )


@cache
def _script() -> str:
    return inlined(_HERE / "scripts" / "main.js")


def _joined(*files: Path) -> str:
    return "".join(file.read_text(encoding="utf-8") for file in files)
