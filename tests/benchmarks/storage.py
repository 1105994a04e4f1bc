"""Writing, reading and rebuilding."""

from functools import cache, partial
from random import Random
from statistics import median
from uuid import uuid4

import psycopg
from eventsourcing.application import Repository

from dashboard.site import Site
from dashboard.web.auth import Visitor, cookie_name
from dashboard.web.messages import View
from dashboard.web.players_address import Reach
from journal.sharing import links
from journal.storage.stream import event_store
from tests.benchmarks.campaigns import EARLY_NOTE, HEALED_WOUND, OPENING, RARE_WORD
from tests.benchmarks.measure import Ratio, in_turn, medians, p95, timed

ATTACK = "attack Alba Robur physique 66 bonus=1"


def recording(journal, small, large):
    def attack(campaign, _):
        journal.do(campaign, "heal Robur")
        return timed(journal.do, campaign, ATTACK, id=uuid4())

    with psycopg.connect(journal.store.database.url) as bare:
        bare.execute("CREATE TABLE IF NOT EXISTS baseline (id serial PRIMARY KEY, body text)")

        def insert():
            bare.execute("INSERT INTO baseline (body) VALUES (%s)", [ATTACK])
            bare.commit()

        @cache
        def times():
            trials = {"bare": lambda _: timed(insert), small: partial(attack, small), large: partial(attack, large)}
            return dict(zip(trials, in_turn(100, *trials.values()), strict=True))

        def compared(figure, *trials):
            return lambda: [figure(times()[trial]) for trial in trials]

        name = "Record an attack that wounds, median; against a bare INSERT and COMMIT"
        yield Ratio(name, 6, compared(median, small, "bare"))
        yield Ratio("The same, p95; against the INSERT's p95", 25, compared(p95, small, "bare"))
        yield Ratio("The same at 100,000 events; against 1,000", 1.25, compared(median, large, small))


def correcting(journal, large):
    def strike_out(line, _):
        time = timed(journal.do, large, f"undo {OPENING.index(line) + 1} keep")
        journal.do(large, f"undo {journal.read(large).overview().actions} keep")  # Brings the action back.
        return time

    for name, line in (("note", EARLY_NOTE), ("wound, since healed,", HEALED_WOUND)):
        measure = partial(medians, 5, partial(strike_out, line), partial(_undo_latest, journal, large))
        yield Ratio(f"Undo an early {name} at 100,000; against undoing the latest", 5, measure)


def _undo_latest(journal, campaign, _):
    journal.do(campaign, "heal Robur")
    journal.do(campaign, ATTACK)
    return timed(journal.do, campaign, "undo")


def reading(journal, small, large):
    def cold_load(campaign, _):
        journal.do(campaign, "note -- so that the distance to the last checkpoint varies")
        with journal.store.reading(campaign, "gm") as scope:
            return timed(scope.present)

    def state(campaign, round_):
        reader = journal.read(campaign)
        return timed(reader.show, Random(round_).randint(1, reader.overview().actions))

    def page(campaign, round_):
        reader = journal.read(campaign)
        return timed(reader.log, before=Random(round_).randint(41, reader.overview().actions), limit=40)

    def search(campaign, _):
        return timed(journal.read(campaign).log, search=RARE_WORD, limit=40)

    def replay(campaign, round_):
        reader = journal.read(campaign)
        return timed(reader.replay, Random(round_).randint(1, reader.standing().fights - 1))

    works = {
        "Cold load": cold_load,
        "Undo of the latest action": partial(_undo_latest, journal),
        "State at any action": state,
        "A log page": page,
        "A rare-word search": search,
        "One fight's replay": replay,
    }
    for name, work in works.items():
        measure = partial(medians, 40, partial(work, large), partial(work, small))
        yield Ratio(f"{name} at 100,000; against 1,000", 2, measure)


def opening_a_chapter(journal, small, large):
    site = Site(journal, Reach(journal.store.home, 1, lan=False))
    tokens = {campaign: links.issue(journal.store, campaign) for campaign in (small, large)}
    phones = {
        campaign: Visitor({cookie_name(links.grant(journal.store, token)): token}, "en")
        for campaign, token in tokens.items()
    }

    def chapter(campaign, round_):
        """The whole page for a player, never from a cache. The first and the last are short, so they are left out."""
        journal.do(campaign, "note -- so that nothing drawn before is of use")
        session = Random(round_).randint(2, journal.read(campaign).standing().session - 1)
        return timed(opened, phones[campaign], session)

    def opened(phone, session):
        assert "story-chapter" in site.draw(phone, View(f"/story?session={session}"), afresh=True).fragments["page"]

    measure = partial(medians, 20, partial(chapter, large), partial(chapter, small))
    yield Ratio("Open a chapter of the story at 100,000; against 1,000", 1.5, measure)


def rebuilding(journal, large):
    def bare_replay():
        with journal.store.database.read_only() as connection:
            Repository(event_store(connection)).get(large)

    def measure():
        before, rebuild, after = timed(bare_replay), timed(journal.rebuild, large), timed(bare_replay)
        return rebuild / 1000, (before + after) / 2000

    yield Ratio("Rebuild at 100,000; against the library's bare replay", 4, measure, "s")


def amending(journal, large):
    """Alba has had another Mental all along, so the story never rejoins its old course."""

    def measure():
        amendment = timed(journal.do, large, f"amend 1 keep {OPENING[0].replace('M3', 'M4')}")
        journal.do(large, f"undo {journal.read(large).overview().actions} keep")
        return amendment / 1000, rebuild / 1000

    rebuild = timed(journal.rebuild, large)
    yield Ratio("Amend an early sheet for good at 100,000; against a rebuild", 0.5, measure, "s")
