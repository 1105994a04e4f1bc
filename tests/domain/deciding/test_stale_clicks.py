"""A click that arrives after the story has moved on does nothing, and says so."""

from uuid import uuid4

import pytest

from domain.deciding import requests, stale_clicks
from domain.deciding.requests import ActionRequest
from domain.refusal import Refusal
from tests.memory import NOW, Memory

PARTY = "pc Ada M3 P3 S4 hubris=4 player=Pia"


def click(seen, since, line, by=""):
    memory = Memory("robur", PARTY, *seen)
    saw = stale_clicks.stamp(memory.campaign.state.stage)
    for other in since:
        memory.do(other)
    memory.campaign.take(requests.read(memory.game, line), ActionRequest(uuid4(), line, NOW, by=by, saw=saw), memory)
    return memory.campaign.actions


@pytest.mark.parametrize(
    ("seen", "since", "line", "by"),
    [
        ([], ["session"], "session", ""),
        (["session"], ["session"], "end session", ""),
        (["session"], ["fight"], "fight", ""),
        (["session", "fight"], ["round"], "round", ""),
        (["session", "fight"], ["fight"], "end fight", ""),
        (["session"], ["scene Deck"], "scene Deck", ""),
        (["session"], ["session"], "joker Ada glory", "Pia"),
    ],
)
def test_a_stale_click_does_nothing(seen, since, line, by):
    with pytest.raises(Refusal, match="nothing is done"):
        click(seen, since, line, by)


@pytest.mark.parametrize(
    ("seen", "since", "line"),
    [
        (["session", "fight"], ["test Ada mental 33"], "round"),
        (["session"], ["scene Deck"], "scene Hold"),
        ([], ["session"], "joker Ada glory"),
        (["session"], ["session"], "note -- Dawn"),
    ],
)
def test_any_other_is_recorded(seen, since, line):
    assert click(seen, since, line) == 2 + len(seen) + len(since)
