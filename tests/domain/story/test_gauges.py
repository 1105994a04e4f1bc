import pytest

from domain import limits
from domain.model.state import Gauge
from domain.story import events
from domain.story.gauges import GaugeDefined, GaugeReset, GaugeRolled, GaugeShifted
from tests.domain.table import Table

ADA = "1.1"


@pytest.fixture
def table():
    return Table("robur", "pc Ada M3 P3 S4 hubris=2", "npc Robur M5 P5 S6", "session")


def value(table, key):
    return table.sheet("Ada", "player").values[key]


def test_a_campaign_adds_its_own_gauge(table):
    assert table.when('gauge "Sang-froid" min=-2 max=5 start=1 direction=up reset=session') == [
        GaugeDefined(
            gauge=Gauge(key="sang_froid", name="Sang-froid", low=-2, high=5, start=1, direction="up", reset="session")
        )
    ]


def test_every_pc_has_it_and_no_npc(table):
    table.given("gauge Fear start=3", "pc Bo M3 P3 S4 hubris=2")
    assert [table.sheet(name).values.get("fear") for name in ("Ada", "Bo", "Robur")] == [3, 3, None]
    assert "Only PCs have gauges" in table.refused("shift Robur fear +1")


def test_a_shift_keeps_the_request_and_the_gauge_clamps_it(table):
    assert table.given("gauge Fear max=4").when("shift Ada fear +9") == [
        GaugeShifted(character=ADA, gauge="fear", by=9)
    ]
    assert table.told().sentence.en == "Ada gains 9 Fear (0 → 4)."
    assert value(table.given("shift Ada fear -1"), "fear") == 3


def test_hyde_is_on_or_off_within_a_scene(table):
    table.given("gauge Hyde", "shift Ada hyde +1", "shift Ada hyde +1")
    assert value(table, "hyde") == 1
    assert table.when("scene Dawn") == [events.SceneStarted(title="Dawn"), GaugeReset(gauge="hyde")]
    assert value(table, "hyde") == 0


def test_frankenstein_only_falls_over_a_scenario(table):
    table.given("gauge Frankenstein", "shift Ada frank -3", "scene Dawn", "session")
    assert value(table, "frankenstein") == 7
    for line in ("shift Ada frank +1", "shift Ada frank to=8", "draw Ada frank 3"):
        assert "only falls" in table.refused(line)
    assert value(table.given("scenario Next"), "frankenstein") == 10


def test_alice_is_set_from_a_die_or_a_card(table):
    assert table.given("gauge Alice").when("draw Ada alice 5") == [
        GaugeRolled(
            character=ADA, faces=(5,), kept=(5,), typed=True, total=5, outcome="drawn", gauge_name="Rêve Alice"
        ),
        GaugeShifted(character=ADA, gauge="alice", to=5, cause="drawn"),
    ]
    assert value(table, "alice") == 5
    assert value(table.given("shift Ada alice to=12"), "alice") == 12
    assert "needs 1 die" in table.refused("draw Ada alice 55")


@pytest.mark.parametrize(
    ("reset", "values"),
    [("never", [2, 2, 2]), ("scene", [0, 0, 0]), ("session", [2, 0, 2]), ("scenario", [2, 2, 0])],
)
def test_when_a_gauge_resets(table, reset, values):
    table.given(f"gauge Fear reset={reset}")
    lines = ("scene Dawn", "session", "scenario Next")
    assert [value(table.given("shift Ada fear to=2", line), "fear") for line in lines] == values


def test_a_preset_can_take_another_name_and_range(table):
    assert table.when("jauge Rouille modèle=frankenstein max=6") == [
        GaugeDefined(
            gauge=Gauge(key="rouille", name="Rouille", low=0, high=6, start=6, direction="down", reset="scenario")
        )
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gauge Hubris", "a name of its own"),
        ("gauge Défense", "a name of its own"),
        ('gauge "COLD BLOOD"', "a name of its own"),
        ("gauge Coldblood", "a name of its own"),
        ("gauge ???", "a name of its own"),
        ("gauge Fear min=3 max=3", "min below max"),
        ("gauge Fear start=11", "start between them"),
        ("shift Ada fear +1", "no gauge called “fear”"),
        ("shift Ada cold", "in one way"),
        ("shift Ada cold +1 to=2", "in one way"),
    ],
)
def test_refusals(table, line, cause):
    assert cause in table.given('gauge "Cold blood"').refused(line)


def test_there_is_a_most(table):
    table.given(*(f"gauge G{n}" for n in range(limits.GAUGES)))
    assert f"{limits.GAUGES} is the most" in table.refused("gauge Fear")
