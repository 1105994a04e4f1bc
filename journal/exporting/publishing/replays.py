"""The fights and the campaign, each with the reels that the replay player plays."""

import json
import zlib
from base64 import b64encode
from collections.abc import Callable, Iterator

from markupsafe import Markup

from domain.model.action import END
from domain.text import Text
from journal.exporting.chronicle import EMPTY
from journal.exporting.publishing import abridged
from journal.exporting.publishing.frame import TABS, view
from journal.exporting.publishing.viewer import FileViewer
from journal.formats.direction import without_overrides
from journal.review import fight_wording as wording
from journal.views import portraits
from journal.views.fight_link import fight_link
from journal.views.markup import message, tag
from journal.views.replay import fight, story
from journal.views.replay.step_data import Data
from journal.views.replay.words import WORDS

_CUT = Text(
    "This replay stops after the first {n} actions. The log has them all.",
    "Ce récit s’arrête après les {n} premières actions. Le journal les contient toutes.",
)
_NEEDS_SCRIPT = Text(
    "To watch the replay, open this file in a browser.", "Pour revoir l’histoire, ouvrez ce fichier dans un navigateur."
)
_TOO_OLD = Text(
    "Replays need at least iOS or Safari 16.4, Chrome 94 or Firefox 113. Update this browser, or read the recaps.",
    "Pour revoir l’histoire, il faut au moins iOS ou Safari 16.4, Chrome 94 ou Firefox 113. Mettez ce navigateur à "
    "jour, ou lisez les résumés.",
)


def fights(viewer: FileViewer, advance: Callable[[], None]) -> Iterator[str]:
    scope, say = viewer.scope, viewer.say
    listed = [fight_link(viewer, one) for one in viewer.fights]
    none = message(viewer.tr("There has been no fight yet.", "Il n’y a pas encore eu de combat."))
    yield view("fights", "fights", tag("div.review", tag("h1", say(TABS["fights"])), listed or none))
    for one in viewer.fights:
        reel, warning = fight.reel(scope, one.number, viewer.language, abridged.FIGHT_STEPS), None
        if abridged.cuts_fight(scope, one.number):
            warning = say(_CUT(n=abridged.FIGHT_STEPS))
            reel["steps"][-1]["lines"] = [warning]
        tolls = None if warning else reel["steps"][-1].get("lines")
        account = tag(
            "div.review.without-script",
            tag("h2", say(wording.title(one))),
            tag("p", say(wording.outline(one))),
            (tag("h3", say(wording.WHO_ERODED)), tag("ul", [tag("li", line) for line in tolls])) if tolls else None,
            tag("a", say(WORDS["log"]), href=viewer.url("log", entry=reel["steps"][0]["action"])),
        )
        player = tag("div.player", data_fight=one.number)
        yield view(f"fight-{one.number}", "fights", account, warning and message(warning, "warning"), player)
        yield _packed(f"fight-{one.number}", reel)
        advance()


def campaign(viewer: FileViewer, advance: Callable[[], None]) -> Iterator[str]:
    scope, say = viewer.scope, viewer.say
    outline = story.outline(scope, viewer.language) | {"portraits": portraits.portrait_sources(viewer)}
    yield view(
        "replay",
        "replay",
        tag("div.without-script", tag("h1", say(TABS["replay"])), message(say(_NEEDS_SCRIPT))),
        tag("div.player") if outline["chapters"] else message(say(EMPTY)),
    )
    yield tag("template", message(say(_TOO_OLD), "warning"), id="too-old")
    yield _packed("outline", outline)
    for chapter in viewer.chapters:
        stop = abridged.replay_stop(scope, chapter.number)
        reel = story.corrected(scope, chapter.number, viewer.language, stop)
        if chapter.number == 0:
            # The cover has the campaign's name. Without it here, reels don't change when a campaign is renamed.
            reel["steps"][0] = {"kind": "title", "text": reel["title"]}
        if stop != END:
            reel["steps"][-1]["lines"] = [say(_CUT(n=abridged.SESSION_STEPS))]
        yield _packed(f"session-{chapter.number}", reel)
        advance()


def _packed(name: str, data: Data) -> Markup:
    """JSON, deflated and in base 64: it is several times smaller, and no user's words can close its element."""
    written = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    deflated = zlib.compress(without_overrides(written).encode())
    return tag("script", b64encode(deflated).decode(), type="application/octet-stream", id=f"data-{name}")
