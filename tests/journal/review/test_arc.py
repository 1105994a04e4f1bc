import re
from collections import Counter
from itertools import pairwise
from xml.etree.ElementTree import fromstring

import pytest

from journal.review.arc import arcs
from journal.review.charts.drift import drift_chart
from tests.histories import history, record

ADA = "pc Ada M3 P3 S4 hubris=4"
COMINGS = (
    ADA,
    "pc Bo M3 P3 S4 hubris=2",
    "session",
    "hubris Ada +1",
    "session",
    "retire Bo",
    "pc Cy M3 P3 S4 hubris=3",
    "session",
    "hubris Cy +1 -- <b>Late.</b>",
)


def told(arc):
    return [(step.session, step.kind, step.value) for step in arc.steps]


def drawn(drift, sessions, **options):
    """The chart, and where each PC's line starts and ends across it."""
    svg = fromstring(drift_chart(drift, sessions, "en", lambda arc, step: {"href": "#"}, **options))
    lines = [re.findall(r"[MH]([\d.]+)", path.get("d")) for path in svg.iterfind(".//*[@class='arc-path']")]
    return svg, [(float(line[0]), float(line[-1])) for line in lines]


@pytest.mark.parametrize("by_session", [False, True])
def test_a_line_runs_from_arrival_to_departure(journal, play, by_session):
    (drift,) = journal.read(play(*COMINGS)).ask(arcs)
    assert list(map(told, drift.courses)) == [
        [(0, "arrival", 4), (1, "shift", 5)],
        [(0, "arrival", 2), (2, "departure", 2)],
        [(2, "arrival", 3), (3, "shift", 4)],
    ]
    svg, (ada, bo, cy) = drawn(drift, drift.sessions, by_session=by_session)
    starts = {text.text: float(text.get("x").rstrip("%")) for text in svg.iter("text")}
    assert ada[0] == bo[0] == starts["S1"]
    assert starts["S2"] < bo[1] < cy[0] < starts["S3"] < cy[1] == ada[1]
    assert [point.findtext("title") for point in svg.iter("a")][-1].endswith("(3 → 4)\nGame session 3\n<b>Late.</b>")
    assert [len(drawn(drift, range(n, n + 1), by_session=by_session)[1]) for n in (1, 2, 3)] == [2, 3, 2]


def test_a_namesake_has_an_arc_of_their_own(journal, play):
    lines = ["session", "hubris Ada +4", "hubris Ada +1", "retire Ada", "pc Ada M3 P3 S4 hubris=0 anyway"]
    first, second = journal.read(play(ADA, *lines, "hubris Ada -1")).ask(arcs)[0].courses
    assert told(first) == [(0, "arrival", 4), (1, "shift", 8), (1, "shift", 8), (1, "departure", 8)]
    assert told(second) == [(1, "arrival", 0), (1, "shift", 0)]


def test_an_arc_follows_the_corrected_story_and_a_later_gauge_starts_later(journal, play):
    lines = ["session", "hubris Ada +1", "session", "gauge Vertigo", "retire Ada", "insert 2 hubris Ada +2"]
    hubris, vertigo = journal.read(play(ADA, *lines)).ask(arcs)
    assert [(step.action, step.value) for step in hubris.courses[0].steps] == [(1, 4), (7, 6), (3, 7), (6, 7)]
    assert told(vertigo.courses[0]) == [(2, "start", 0), (2, "departure", 0)]


@pytest.mark.parametrize("system", ["robur", "reves"])
def test_arcs_are_unbroken_and_hold_every_shift_of_any_history(journal, system):
    campaigns = [record(journal, journal.new(f"Arc {system} {n}", system).name, history(system, n)) for n in range(3)]
    kinds = Counter()
    for campaign in (*campaigns, journal.demo(system).name):
        for reader in (journal.read(campaign), journal.read(campaign, "player")):
            for drift in reader.ask(arcs):
                steps = sorted((step for arc in drift.courses for step in arc.steps), key=lambda step: step.order)
                assert tuple(step.shift for step in steps if step.shift) == drift.shifts
                assert all(a.session <= b.session for a, b in pairwise(steps))
                for arc in drift.courses:
                    assert all(a.value == b.shift.before for a, b in pairwise(arc.steps) if b.shift)
                now = {sheet.name: sheet.values[drift.gauge.key] for sheet in reader.show() if sheet.kind == "pc"}
                assert {arc.name: arc.value for arc in drift.courses if arc.in_play} == now
                kinds.update(step.kind for step in steps)
    assert kinds["shift"] > 10


def test_each_point_of_the_chronicle_leads_to_its_step(journal, play, tmp_path):
    journal.export(play(*COMINGS), tmp_path / "out.html")
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    steps = dict(re.findall(r'<li id="(arc-[\d-]+)">(.*?)</li>', page))
    assert [steps[target] for target in re.findall(r'href="#(arc-[\d-]+)"', page)] == [
        "The GM’s call +1 (4 → 5)",
        "Leaves the party at 2",
        "Joins the party at 3",
        "The GM’s call +1 (3 → 4) <i>&lt;b&gt;Late.&lt;/b&gt;</i>",
    ]
