"""What every registered game must do. Each has a journal in tests/formats/journals that causes all of its events."""

import ast
from dataclasses import dataclass
from pathlib import Path
from string import Formatter
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.campaign import EVENTS as ABOUT_THE_CAMPAIGN
from domain.deciding import requests
from domain.deciding.decide import command_of, line_of, names
from domain.deciding.rejudge import judge_again
from domain.games.registry import GAMES, OWN, READY_MADE, game_for
from domain.model.action import START, ActionRetracted, Command, moments
from domain.model.clauses import sentences
from domain.model.dice import spell
from domain.model.event import Event, Restated, Rolled, Shifted
from domain.model.wording import AUDIENCES
from domain.notation import params, parser
from domain.notation.verb import GROUP
from domain.secrets import disclosure
from domain.story import lore_verbs
from domain.text import LANGUAGES, NOTHING
from journal.commands import campaigns
from journal.storage.mapper import TOPICS, EventMapper
from tests.formats.freeze import game_of

ROOT = Path(__file__).parents[3]
NAMES = {"1.1": "Tom", "2.1": "Tom Turner", "3.1": "Plan", "4.1": "M3", "5.1": 'Aïsha "l’Œil"', "6.1": "Marin 2"}


@pytest.fixture(scope="module", params=[*GAMES, OWN])
def game(request):
    return game_for(game_of(request.param))


@pytest.fixture(scope="module")
def played(journal, game):
    """The stream of the game's journal, and its story."""
    script = (ROOT / "tests/formats/journals" / f"{game.key}.txt").read_text(encoding="utf-8").splitlines()
    lines = (line for line in script if line and not line.startswith(("#", "picture ", "by ")))
    campaign = campaigns.create(journal.store, uuid4().hex, game_of(game.key), lines).id
    with journal.store.reading(*journal.store.ids(campaign), "gm") as scope:
        stream = list(scope.history.stream.read(1, scope.campaign.version))
        return stream, list(moments(game.start, scope.history.story(START)))


def test_its_journal_causes_every_event_and_each_survives_storage(game, played):
    stream, mapper = played[0], EventMapper()
    assert {type(recorded.event) for recorded in stream} >= set(game.events)
    assert [mapper.to_domain_event(mapper.to_stored_event(recorded)) for recorded in stream] == stream


def test_what_is_stored_is_what_the_rules_decide_again_from_the_same_dice(game, played):
    for moment in played[1]:
        assert judge_again(game, moment.before, moment.action).events == moment.action.facts


def test_it_has_all_that_the_core_asks_for_by_name(game, played):
    """The core names only these. A Joker, a vehicle, `heal` and `attack` are used if a game has them."""
    for verb in ("pc", "npc", "sheet"):
        assert game.verb[verb].category == "cast"
    assert {"name", "player"} <= game.verb["pc"].accepted.keys()
    assert {"name", "hidden", "count"} <= game.verb["npc"].accepted.keys()
    assert {*game.panel.favourites} <= game.verb.keys()
    pcs = [pc for moment in played[1] for pc in moment.states[-1].party]
    assert pcs
    for pc in pcs:
        assert isinstance(pc.sheet.player, str)
        assert isinstance(pc.sheet.gear, int)
        assert isinstance(pc.sheet.as_npc(), type(pc.sheet))


def test_no_two_events_share_a_topic(game):
    assert all(TOPICS[kind.TOPIC] is kind for kind in game.events)


def test_every_event_of_the_story_declares_what_players_see(game):
    of_other_games = {kind for other in READY_MADE.values() for kind in other.events} - {*game.events}
    untold = (Restated, ActionRetracted, *ABOUT_THE_CAMPAIGN)
    told = {kind for kind in TOPICS.values() if kind not in of_other_games and not issubclass(kind, untold)}
    assert set(game.wording.sentences) == told


def test_an_event_that_declares_nothing_discloses_nothing(game):
    @dataclass(frozen=True, kw_only=True)
    class Whispered(Event):
        TOPIC = f"{game.key}.whispered"

    assert not disclosure.discloses(game, Whispered(), "player")


def test_every_event_is_worded_in_both_languages_for_both_audiences(game, played):
    worded = set()
    for event, before, after in (step for moment in played[1] for step in moment.steps):
        if type(event) in game.events:
            worded.add(type(event))
            for audience in filter(lambda audience: disclosure.discloses(game, event, audience), AUDIENCES):
                sentence = sentences(game.at(before).wording.parts(event, disclosure.sight(audience, before, after)))
                assert sentence.en != sentence.fr or sentence == NOTHING
                assert all(words.endswith(".") and not set("{[|") & set(words) for words in sentence if words), sentence
        if isinstance(event, Rolled) and event.outcome:
            assert event.outcome in game.at(before).outcomes
        if isinstance(event, Shifted):
            assert all(move.cause in game.at(before).causes for move in event.moves(before))
    assert worded == {kind for kind in game.events if not issubclass(kind, Restated)}


def test_a_played_action_is_written_as_a_line_that_plays_it_again(game, played):
    for moment in (
        moment for moment in played[1] if moment.action.head.command.verb in game.verb.keys() - {lore_verbs.REVISE.key}
    ):
        for language in LANGUAGES:
            line = line_of(game, moment.action, moment.states[0], language)
            read = requests.read(game.at(moment.before), line)
            assert read.bind(names(moment.states[0]), moment.before.cast.values()) == command_of(game, moment.action)


def values(param):
    match param:
        case params.Flag():
            one = st.just(True)
        case params.Who():
            one = st.sampled_from(list(NAMES))
        case params.Words():
            one = st.sampled_from([*NAMES.values(), "secret", "Caché", "a=b", "x -- y", "12 bis", "« Là »"])
        case params.Number():
            one = st.integers(param.low, param.high)
        case params.Choice():
            one = st.sampled_from([*param.options, *([-2, 3] if param.or_number else [])])
        case params.Faces():
            one = st.lists(st.integers(1, param.sides), min_size=1, max_size=4).map(lambda f: spell(f, param.sides))
        case params.DiceFormula():
            one = st.sampled_from(["1d20", "2d6+1", "1d8+1d6-1"])
        case params.Day():
            one = st.dates().map(str)
    return st.lists(one, min_size=1, max_size=3).map(tuple) if param.many else one


@settings(max_examples=12)
@given(data=st.data())
def test_every_verbs_command_parses_back_from_either_language(game, data):
    for verb in (
        verb for verb in game.verbs if verb is not lore_verbs.REVISE
    ):  # It is chosen by what a name turns out to be.
        needed, optional = (
            {
                key: values(param)
                for key, param in verb.accepted.items()
                if param.required == required and key != GROUP.key
            }
            for required in (True, False)
        )
        note = data.draw(st.sampled_from(["", 'She says "no" -- twice.']))
        command = Command(verb.key, data.draw(st.fixed_dictionaries(needed, optional=optional)), note)
        for language in LANGUAGES:
            line = parser.write(command, verb, NAMES, language)
            assert requests.read(game, line).bind(list(NAMES.items())) == command, line


def test_no_two_verbs_share_a_spelling(game):
    spellings = [(word, verb.variant) for verb in requests.every_verb(game) for word in verb.spellings]
    assert len(spellings) == len(set(spellings))


def written_texts():
    for package in ("domain", "projections", "journal", "dashboard"):
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                is_text = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text"
                if is_text and [type(argument) for argument in node.args] == [ast.Constant] * 2:
                    yield f"{path.relative_to(ROOT)}:{node.lineno}", *(argument.value for argument in node.args)


def test_every_text_has_both_languages_with_the_same_fields():
    def shape(words):
        return bool(words), {field for _, field, _, _ in Formatter().parse(words) if field}

    texts = list(written_texts())
    assert len(texts) > 300
    assert [where for where, en, fr in texts if shape(en) != shape(fr)] == []
