"""A correction that reaches far tells how much is done."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from starlette.responses import Response

from dashboard.web.act import _Work
from dashboard.web.priority import Priority


def test_a_correction_that_reaches_far_reports_its_progress_and_a_near_one_has_none(journal, play):
    campaign, reports = play("pc Ada M3 P3 S4 hubris=2", *["note -- Fog."] * 420), []
    journal.do(campaign, "undo", progress=lambda *report: reports.append(report))
    assert reports == []
    journal.do(campaign, "amend 1 pc Ada M4 P3 S4 hubris=2", progress=lambda *report: reports.append(report))
    shares = [done / total for done, total in reports]
    assert len(shares) == 6
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.2 < 0.9 < shares[-1] <= 1


def test_long_work_answers_with_its_progress_and_then_with_its_result():
    go_on = Event()

    def answer(progress):
        progress(1, 4)
        go_on.wait(30)
        return Response("recorded")

    async def ask_twice():
        work = _Work(Priority(), answer)
        first = await work.response()
        go_on.set()
        await work.task
        return first, await work.response()

    with ThreadPoolExecutor() as apart:  # Playwright may have a loop running in this thread.
        first, second = apart.submit(asyncio.run, ask_twice()).result()
    assert (first.status_code, json.loads(first.body), second.body) == (202, {"done": 0.25}, b"recorded")
