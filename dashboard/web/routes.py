"""The addresses that are not pages: the wire, our scripts, joining, downloads, reels, names and pictures."""

from collections.abc import Callable

from starlette.routing import BaseRoute

from dashboard.web import act, assets, chronicle, downloads, joining, names, pictures, push, reels
from dashboard.web.messages import Pages
from dashboard.web.priority import Priority
from dashboard.web.watcher import Watcher
from journal.application import Journal


def routes(journal: Journal, pages: Pages, last_change: Callable[[], object]) -> list[BaseRoute]:
    """`last_change` gives another value whenever pages may need drawing again."""
    priority = Priority()
    watcher = Watcher(last_change, priority)
    return [
        act.route(pages, priority, watcher),
        push.route(journal, pages, priority, watcher),
        assets.route(),
        joining.route(journal),
        downloads.route(journal),
        chronicle.route(journal),
        reels.route(journal),
        names.route(journal),
        pictures.route(journal),
        pictures.upload_route(journal),
    ]
