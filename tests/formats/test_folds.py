"""The fold of a released event is part of the format. To mend a rule, make a new version of its event."""

import json
from pathlib import Path

import pytest

from tests.formats.folds import FOLDS, states

BACKUPS = sorted(Path(__file__).parent.glob("v[0-9]*/*.jsonl"))


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_every_released_event_folds_as_it_did(backup):
    """The state may have gained fields since, which the frozen trace doesn't name. One was called `seat`."""
    trace = (FOLDS / f"{backup.parent.name}-{backup.name}").read_bytes().replace(b'/seat"', b'/colour_rank"')
    frozen = [json.loads(line) for line in trace.splitlines()]
    known, expected = {path for _, changed, _ in frozen for path in changed}, {}
    for number, ((topic, state), (_, changed, removed)) in enumerate(zip(states(backup), frozen, strict=True), 1):
        expected = {path: value for path, value in (expected | changed).items() if path not in removed}
        assert {path: value for path, value in state.items() if path in known} == expected, f"event {number}, {topic}"
