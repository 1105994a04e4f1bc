"""Given, when, then, on the aggregate alone. Corrections need a history, and are tested on Postgres."""

from datetime import UTC, datetime
from uuid import uuid4

import pytest

from domain.analysis.odds import odds
from domain.campaign import Campaign
from domain.deciding import requests
from domain.deciding.decide import names
from domain.deciding.requests import ActionRequest
from domain.model.state import Shelf
from domain.refusal import Refusal
from domain.secrets import disclosure

NOW = datetime(2026, 3, 14, 20, tzinfo=UTC)


class NobodyOffstage:
    """The history of a campaign that has no lore, no descriptions and no name to hold."""

    def shelf(self, place):
        return Shelf()

    def spellings_in(self, text):
        return []

    def writings(self, subject):
        return []

    def session_start(self, number):
        return None

    def offstage_called(self, typed, *, whole):
        return []


class Table:
    def __init__(self, system, *lines):
        self.campaign = Campaign.start(uuid4(), "test", system, NOW)
        self.given(*lines)

    @property
    def game(self):
        return self.campaign.game

    @property
    def state(self):
        return self.campaign.state

    def given(self, *lines):
        for line in lines:
            self.when(line)
        return self

    def when(self, line, roller=None):
        """The events that the line causes."""
        before = self.state
        action, self.warnings, *_ = self.campaign.take(
            requests.read(self.game, line), ActionRequest(uuid4(), line, NOW, roller), NobodyOffstage()
        )
        self.moment = action.played(before)
        return list(action.events)

    def refused(self, line):
        """The English message; nothing was recorded, and there is a French one."""
        version = self.campaign.version
        with pytest.raises(Refusal) as caught:
            self.when(line)
        assert self.campaign.version == version
        assert caught.value.say("fr") != caught.value.say("en")
        return str(caught.value)

    def id(self, name):
        return next(who for who, known in names(self.state) if known == name)

    def sheet(self, name, audience="gm"):
        return disclosure.sheets(self.game, self.state, audience)[self.id(name)]

    def told(self, audience="gm"):
        return disclosure.tell(self.game, self.moment, audience)

    def odds(self, line):
        return odds(
            self.game, self.state, requests.read(self.game, line).bind(names(self.state), self.state.cast.values())
        )
