"""Keeps the parts of a page that an action seldom changes, such as the other characters' cards."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec

from eventsourcing.application import LRUCache
from markupsafe import Markup

from dashboard.context import Context

P = ParamSpec("P")
_DRAWINGS: LRUCache[Hashable, Markup] = LRUCache(maxsize=512)


def kept(draw: Callable[Concatenate[Context, P], Markup]) -> Callable[Concatenate[Context, P], Markup]:
    """For a function that takes only words and addresses from its context, and all that it shows from its arguments."""

    @wraps(draw)
    def drawn(context: Context, /, *shown: P.args, **named: P.kwargs) -> Markup:
        key = draw, context.language, *context.kept.items(), shown, *named.items()
        try:
            return _DRAWINGS.get(key)
        except KeyError:
            _DRAWINGS.put(key, drawing := draw(context, *shown, **named))
            return drawing

    return drawn
