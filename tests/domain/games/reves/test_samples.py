from dataclasses import replace
from pathlib import Path

import journal
from domain.deciding import requests
from domain.games.reves.events import EVENTS, CharacteristicRolled
from domain.notation.parser import Line
from tests.domain.table import Table


def played(language):
    """Each action's events of this game, and the state at the end."""
    table = Table("reves")
    lines = (Path(journal.__file__).parent / "samples" / f"reves.{language}.txt").read_text("utf-8").splitlines()
    lines = [line for line in lines if line and not line.startswith("#")]
    read = ((line, requests.read(table.game, line)) for line in lines)
    actions = [
        table.when(line)
        for line, request in read
        if isinstance(request, Line) and not request.verb.looks_back and request.verb.category != "lore"
    ]
    return [[event for event in events if isinstance(event, EVENTS)] for events in actions], table.state


def test_both_languages_tell_the_same_campaign():
    (english, end), (french, fin) = played("en"), played("fr")
    assert english == french
    assert replace(end, stage=fin.stage) == fin


def test_the_sample_has_a_brawl_a_space_fight_a_chase_and_a_power():
    purposes = {e.purpose for events in played("en")[0] for e in events if isinstance(e, CharacteristicRolled)}
    assert purposes >= {"blow", "dodge", "duel", "shot", "evasion", "manoeuvre", "power"}
