"""A read that meets something it cannot understand stops, and never skips."""

import json
from dataclasses import dataclass
from uuid import uuid4

import pytest
from eventsourcing.persistence import StoredEvent

from domain.model.event import Event
from domain.story.events import SceneStarted
from journal import Refusal
from journal.commands.record import recording_new
from journal.queries.sheets import standing_at
from journal.storage.mapper import EventMapper
from journal.system.clock_and_dice import request_for
from tests.journal.storage.tampering import tamper


@dataclass(frozen=True, kw_only=True)
class Moored(Event):
    """Version 1 had `at`; version 2 called it `port`; version 3 has several."""

    TOPIC = "test.moored"
    class_version = 3
    ports: tuple[str, ...]

    @staticmethod
    def upcast_v1_v2(body):
        body["port"] = body.pop("at")

    @staticmethod
    def upcast_v2_v3(body):
        body["ports"] = [body.pop("port")]


def read(version, data):
    body = json.dumps({"version": version, "at": "2026-03-14T20:00:00Z", "data": data}).encode()
    return EventMapper({Moored.TOPIC: Moored}).to_domain_event(StoredEvent(uuid4(), 7, Moored.TOPIC, body)).event


@pytest.mark.parametrize(("version", "data"), [(1, {"at": "Brest"}), (2, {"port": "Brest"}), (3, {"ports": ["Brest"]})])
def test_every_version_of_an_event_is_read_as_the_latest(version, data):
    assert read(version, data) == Moored(ports=("Brest",))


@pytest.mark.parametrize(
    ("version", "data", "cause"),
    [(4, {"ports": []}, "newer release"), (0, {}, "damaged"), (1, {}, "damaged"), (3, {"ports": 1}, "damaged")],
)
def test_a_body_that_fits_no_known_version_is_refused(version, data, cause):
    with pytest.raises(Refusal, match=f"Event 7 .*{cause}"):
        read(version, data)


def test_upcasting_leaves_stored_events_and_their_hashes_alone(own, monkeypatch):
    own.new("Albatros")
    own.do("Albatros", "scene Harbour")
    monkeypatch.setattr(SceneStarted, "class_version", 3)
    upcast = staticmethod(lambda body: body.update(title=body["title"].upper()))
    monkeypatch.setattr(SceneStarted, "upcast_v2_v3", upcast, raising=False)
    own.rebuild()
    own.do("Albatros", "scene Clouds")
    assert [own.read("Albatros").ask(standing_at, at=n).scene for n in (1, 2)] == ["HARBOUR", "Clouds"]
    assert own.verify()[0].faults == []


@pytest.mark.parametrize(
    ("change", "version", "message"),
    [
        ("UPDATE stored_events SET topic = 'os:system'", 3, r"Event 3 \(os:system\) comes from a newer release"),
        ("UPDATE stored_events SET state = '{'", 3, "Event 3 .* is damaged"),
        ("DELETE FROM stored_events", 1, "Event 1 of this campaign is missing"),
        ("DELETE FROM stored_events", 3, "Event 3 of this campaign is missing"),
        ("DELETE FROM stored_events", 5, "Event 5 of this campaign is missing"),
    ],
)
def test_an_unknown_topic_or_a_gap_stops_the_read(own, change, version, message):
    with recording_new(own.store, "Albatros", "robur") as into:
        into.take(request_for("note -- One."))
        into.take(request_for("note -- Two."))
    tamper(own, "Albatros", change, f"originator_version = {version}")
    for attempt in (own.rebuild, lambda name: own.read(name).show(at=2), lambda name: own.do(name, "session")):
        with pytest.raises(Refusal, match=message):
            attempt("Albatros")
