"""The sample campaign, less its corrections, its lore and its epilogue, which need a history."""

from dataclasses import replace
from importlib.resources import files

import pytest

from domain.deciding import requests
from domain.games.engine import events as engine
from domain.games.robur import events
from domain.notation.parser import Line
from domain.secrets import disclosure
from domain.story.ending import EPILOGUE
from tests.domain.table import Table


def play(language):
    table, facts = Table("robur"), []
    for line in files("journal").joinpath(f"samples/robur.{language}.txt").read_text("utf-8").splitlines():
        read = requests.read(table.game, line) if line and not line.startswith("#") else None
        if (
            isinstance(read, Line)
            and not read.verb.looks_back
            and read.verb.category != "lore"
            and read.verb is not EPILOGUE
        ):
            facts += table.when(line)
            assert not table.warnings
            assert table.told().sentence.say(language) or table.told().note
    return table, facts


@pytest.fixture(scope="module")
def english():
    return play("en")


def test_it_shows_the_whole_game(english):
    table, facts = english
    assert table.campaign.actions > 300
    assert (table.state.stage.session, table.state.stage.fights, table.state.stage.in_session) == (7, 6, False)
    assert sum(isinstance(fact, events.HubrisShifted) for fact in facts) > 40
    assert {events.Rescued, engine.WoundCancelled, engine.WoundSoftened} <= set(map(type, facts))
    sheets = disclosure.sheets(table.game, table.state, "gm").values()
    assert [sheet.values.get("hubris") for sheet in sheets] == [3, 7, 3, 0, None]


def test_the_french_has_the_same_actions_and_faces(english):
    def wordless(fact):
        words = dict.fromkeys(vars(fact).keys() & {"name", "title", "description", "lot"})
        if isinstance(fact, events.CharacterIntroduced):
            words["sheet"] = replace(fact.sheet, job="", hobby="")
        return replace(fact, **words)

    assert list(map(wordless, play("fr")[1])) == list(map(wordless, english[1]))
