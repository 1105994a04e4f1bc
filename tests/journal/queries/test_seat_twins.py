"""No seat can tell apart two campaigns that differ in secrets, and in what other players alone read."""

from collections import Counter

import pytest

from domain.games.registry import GAMES
from journal.commands.record import record
from journal.system.clock_and_dice import request_for
from tests.domain.corrections.test_histories import seen_by_players
from tests.histories import EFFORT
from tests.projections.views import assert_alike, attempt
from tests.seated_histories import SEATS, seated_twins


@pytest.mark.parametrize("system", GAMES)
def test_a_seat_gets_the_same_refusals_and_the_same_log(system):
    tally = Counter()
    for seed in range(8 * EFFORT):
        seat = SEATS[seed % 2]
        plain, rich = seated_twins(system, seed, seat)
        lines = [(step.by, step.line) for step in rich.tried]
        assert plain.refusals[seat] == rich.refusals[seat], lines
        assert seen_by_players(plain.memory) == seen_by_players(rich.memory), lines
        tally.update(step.line.split()[0] for step in plain.steps if step.by == seat)
        tally.update(refused=len(plain.refusals[seat]), unseen=sum(step.by == "Eve" for step in rich.steps))
    assert min(tally[kind] for kind in ("test", "note", "undo", "refused", "unseen")) >= 3, tally


@pytest.mark.parametrize("seed", range(EFFORT))
@pytest.mark.parametrize(("system", "seat"), list(zip(GAMES, SEATS, strict=True)))
def test_a_seat_gets_the_same_receipts_and_the_same_inbox(journal, play, system, seat, seed):
    def answers(campaign, author):
        for step in author.tried:
            request = request_for(step.line, by=step.by)._replace(batch=step.batch)
            answer = attempt(record, journal.store, campaign, request)
            if step.by == seat:
                yield step.line, answer, attempt(journal.read(campaign, "player").inbox, seat)

    campaigns = play(system=system), play(system=system)
    plain, rich = (list(answers(*twin)) for twin in zip(campaigns, seated_twins(system, seed, seat), strict=True))
    assert plain == rich
    assert any(isinstance(inbox, list) and inbox for _, _, inbox in plain)
    assert_alike(journal, *campaigns, endings=())
