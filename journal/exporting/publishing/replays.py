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
from journal.exporting.publishing.frame import view
from journal.exporting.publishing.viewer import FileViewer
from journal.formats.direction import without_overrides
from journal.views import portraits
from journal.views.fight_link import fight_link
from journal.views.markup import message, tag
from journal.views.replay import fight, story
from journal.views.replay.step_data import Data

_CUT = Text(
    "This replay stops after the first {n} actions. The story has them all.",
    "On ne rejoue ici que les {n} premières actions. L’histoire les contient toutes.",
)
_TOO_OLD = Text(
    "Replays need at least iOS or Safari 16.4, Chrome 94 or Firefox 113. Update this browser, or read the story.",
    "Pour rejouer l’histoire, il faut au moins iOS ou Safari 16.4, Chrome 94 ou Firefox 113. Mettez ce navigateur à "
    "jour, ou contentez-vous de la lire.",
)


def fights(viewer: FileViewer, advance: Callable[[], None]) -> Iterator[str]:
    scope = viewer.scope
    for one in viewer.fights:
        reel, warning = fight.reel_of(scope, one, viewer.language, abridged.FIGHT_STEPS, what_ifs=False), None
        if len(reel["steps"]) > abridged.FIGHT_STEPS and abridged.cuts_fight(scope, one.number):
            warning = viewer.say(_CUT(n=abridged.FIGHT_STEPS))
            reel["steps"][-1]["lines"] = [warning]
        player = tag("div.player", data_fight=one.number)
        yield view(f"fight-{one.number}", "replay", warning and message(warning, "warning"), player, needs_script=True)
        yield _packed(f"fight-{one.number}", reel)
        advance()


def campaign(viewer: FileViewer, advance: Callable[[], None]) -> Iterator[str]:
    scope, say = viewer.scope, viewer.say
    outline = story.outline(scope, viewer.language) | {"portraits": portraits.portrait_sources(viewer)}
    listed = [fight_link(viewer, one) for one in viewer.fights]
    yield view(
        "replay",
        "replay",
        tag("div.player") if outline["chapters"] else message(say(EMPTY)),
        tag("div.review.fight-list", tag("h2", viewer.tr("Fights", "Combats")), listed) if listed else None,
        needs_script=True,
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
