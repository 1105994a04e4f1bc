"""What stands around the file's views: its head, its tabs and its script."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from domain.text import Text
from journal import views
from journal.exporting.publishing.inlining import inlined
from journal.exporting.publishing.viewer import FileViewer
from journal.views import replay
from journal.views.emblem import emblem
from journal.views.markup import join, tag

TITLE = Text("The players’ journal", "Le journal des joueurs")
TABS = {
    "contents": Text("Story", "Histoire"),
    "dossiers": Text("Dossiers", "Dossiers"),
    "drift": Text("Drift", "Dérive"),
    "replay": Text("Replay", "Rejouer"),
    "search": Text("Search", "Chercher"),
}

_NEED_SCRIPT = ("replay", "search")
_HERE = Path(__file__).parent


def view(anchor: str, tab: str, *body: object, needs_script: bool = False) -> Markup:
    """One part of the file. With scripts on, one shows at a time."""
    return join(view_start(anchor, tab, needs_script=needs_script), body, VIEW_END)


def view_start(anchor: str, tab: str, *, needs_script: bool = False) -> Markup:
    return Markup('<section class="view{}" id="{}" data-tab="{}">').format(" with-script" * needs_script, anchor, tab)


VIEW_END = Markup("</section>\n")


def opening(viewer: FileViewer) -> str:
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
        tag("title", viewer.title),
        Markup('<link rel="icon" href="data:,">'),
        tag(
            "style",
            Markup(_joined(*sorted(views.STYLESHEETS), replay.STYLESHEET, _HERE / "file.css", _HERE / "print.css")),
        ),
        tag("script", Markup(_script())),
    )
    tabs = [
        tag("a", viewer.say(label), href=f"#{anchor}", data_tab=anchor, class_=anchor in _NEED_SCRIPT and "with-script")
        for anchor, label in TABS.items()
    ]
    top = tag("header.tabs", emblem(viewer.scope.game), tag("nav", tabs, aria_label=viewer.say(TITLE)))
    return f'<!doctype html>\n<html lang="{viewer.language}">{head}<body class="live">{top}<main>'


def closing(viewer: FileViewer) -> str:
    return f"</main>{tag('footer.help', viewer.say(viewer.scope.game.credit))}"


@cache
def _script() -> str:
    return inlined(_HERE / "scripts" / "main.js")


def _joined(*files: Path) -> str:
    return "".join(file.read_text(encoding="utf-8") for file in files)
