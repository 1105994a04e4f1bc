"""Writers in processes of their own, forked from one that has already imported Hubris."""

import multiprocessing
from uuid import uuid4

from journal import Journal, Refusal

processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload(["pytest", "journal.application", "sqlalchemy.dialects.postgresql.psycopg"])


def race(home, url, campaign, lines, start, results):
    """Reports the number that each line was given, or its refusal."""
    outcomes = []
    with Journal(home, url) as journal:
        for line, id in lines:
            start.wait(60)
            try:
                outcomes.append(journal.do(campaign, line, id=id).number)
            except Refusal as refusal:
                outcomes.append(str(refusal))
    results.put(outcomes)


def write_for_ever(home, url, campaign, line, acknowledge):
    with Journal(home, url) as journal:
        while True:
            id = uuid4()
            journal.do(campaign, line, id=id)
            acknowledge.send_bytes(id.bytes)
