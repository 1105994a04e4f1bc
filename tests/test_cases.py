"""Plays the journals of tests/cases, and checks the results written in them.

# system KEY                                the game
# rules FILE.toml                           or its definition
# expect NAME key=N +tag -tag; NAME ...     the sheets at this point
# refuse LINE                               is refused, and records nothing
"""

import shlex
from pathlib import Path
from uuid import uuid4

import pytest

from journal import Refusal

CASES = sorted((Path(__file__).parent / "cases").glob("*.txt"))


def expect(reader, expectations):
    sheets = {sheet.name: sheet for sheet in reader.show()}
    for clause in expectations.split(";"):
        name, *wants = shlex.split(clause)
        for want in wants:
            key, _, value = want.partition("=")
            if value:
                assert sheets[name].values[key] == int(value), clause
            else:
                assert (want[1:] in sheets[name].tags) == (want[0] == "+"), clause


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_journal_gives_the_results_written_in_it(journal, path):
    heading, *lines = path.read_text(encoding="utf-8").splitlines()
    _, kind, game = heading.split()
    made_from = {"rules": path.with_name(game).read_bytes()} if kind == "rules" else {"system": game}
    campaign = journal.new(uuid4().hex, **made_from).name
    reader = journal.read(campaign)
    for line in filter(None, lines):
        if line.startswith("# expect "):
            expect(reader, line.removeprefix("# expect "))
        elif line.startswith("# refuse "):
            before = reader.log()
            with pytest.raises(Refusal):
                journal.do(campaign, line.removeprefix("# refuse "))
            assert reader.log() == before
        elif not line.startswith("#"):
            journal.do(campaign, line)
    assert journal.verify(campaign)[0].faults == []
