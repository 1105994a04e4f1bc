"""A player makes their PC, describes it and gives it a portrait."""

import pytest

from domain.refusal import NeedsWord
from hubris import Refusal
from journal.commands import newcomers, requests
from journal.commands.pictures import attach_own
from journal.commands.record import record
from journal.queries.newcomers import waiting
from journal.sharing import links
from journal.sharing.links import Grant
from journal.system.clock_and_dice import request_for
from tests.photos import plain

IDA, SCORES = "pc Ida M3 P3 S4 hubris=4 player=Léa", "M3 P3 S4 hubris=2"


@pytest.fixture
def propose(journal):
    """Gives the browser's ticket, and the id of its request."""

    def send(campaign, line, ticket=None):
        ticket = ticket or links.new_ticket()
        newcomers.propose(journal.store, journal.store.ids(campaign)[0], links.ticket_hash(ticket), line)
        return ticket, journal.read(campaign).ask(waiting)[-1].id

    return send


def test_the_gm_accepts_the_sheet_that_they_saw_once_and_that_browser_alone_is_seated(journal, play, propose):
    store, (campaign,) = journal.store, journal.store.ids(play(IDA))
    ticket, first = propose(campaign, f"pc Noé {SCORES} player=Maz")
    _, second = propose(campaign, f"pc Noé {SCORES} player=Max", ticket)
    other, declined = propose(campaign, f"pc Zoé {SCORES} player=Sam")
    assert newcomers.accept(store, campaign, first) is None
    assert links.grant(store, ticket) is None
    assert newcomers.accept(store, campaign, second).number == 2
    requests.dismiss(store, campaign, declined)
    assert [newcomers.accept(store, campaign, one) for one in (second, declined)] == [None, None]
    assert (links.grant(store, ticket), links.grant(store, other)) == (Grant(campaign, "Max"), None)
    links.revoke(store, campaign, "Max")
    assert links.grant(store, ticket) is None


def test_nobody_takes_over_a_seat(journal, play, propose):
    gone = [f"pc Noé {SCORES} player=Max", f"pc Zoé {SCORES} player=Sam", "note to=Max -- Psst"]
    store, (campaign,) = journal.store, journal.store.ids(play(IDA, *gone))
    links.issue(store, campaign, "Sam")
    ticket, early = propose(campaign, f"pc Eve {SCORES} player=Kim")
    for name in ("Noé", "Zoé"):
        journal.do(campaign, f"retire {name}")
    for player in ("LEA", "max", "Sam", "Kim"):
        with pytest.raises(Refusal, match="already called"):
            propose(campaign, f"pc Bob {SCORES} player={player}")
    journal.do(campaign, "sheet Ida player=Kim")
    with pytest.raises(Refusal, match="already called"):
        newcomers.accept(store, campaign, early)
    journal.do(campaign, "sheet Ida player=Kym")
    for player in ("Léa", "Kim", "Kym"):
        with pytest.raises(Refusal, match="already called"):
            propose(campaign, f"pc Bob {SCORES} player={player}", ticket)
    assert links.grant(store, ticket) is None


def test_what_a_stranger_sends_keeps_to_the_rules_and_the_limits(journal, play, propose):
    campaign = play(IDA)
    for line, why in {
        "pc Noé M3 P3 S4 hubris=7 player=Max": "1 to 4",
        "pc Noé M3 P3 S4 hubris=7 player=Max anyway": "keeps to the rules",
        f"pc Noé {SCORES} player=Max secret": "keeps to the rules",
        f"pc Noé {SCORES}": "keeps to the rules",
        "retire Ida": "keeps to the rules",
        f"pc Ida {SCORES} player=Max": "Ida",
        f"pc Noé {SCORES} player=Max -- {'x' * 1000}": "characters",
    }.items():
        with pytest.raises(Refusal, match=why):
            propose(campaign, line)
    for letter in "ABCDEFGH":
        propose(campaign, f"pc Noé {SCORES} player={letter}")
    with pytest.raises(Refusal, match="already wait"):
        propose(campaign, f"pc Noé {SCORES} player=Max")


def test_only_the_gm_learns_that_a_sheet_names_something_hidden(journal, play, propose):
    store, (campaign,) = journal.store, journal.store.ids(play("npc Turner M3 P3 S3 hidden"))
    _, namesake = propose(campaign, f"pc Turner {SCORES} player=Max")
    _, naming = propose(campaign, f'pc Noé {SCORES} player=Sam job="Valet of Turner"')
    with pytest.raises(Refusal, match="Turner"):
        newcomers.accept(store, campaign, namesake)
    with pytest.raises(NeedsWord):
        newcomers.accept(store, campaign, naming)
    assert newcomers.accept(store, campaign, naming, anyway=True)


def test_a_player_describes_and_pictures_their_own_pc_and_no_other(journal, play):
    store, (campaign,) = (
        journal.store,
        journal.store.ids(play(IDA, f"pc Noé {SCORES} player=Max", "npc Turner M3 P3 S3 hidden")),
    )
    journal.picture(campaign, "Turner", plain(colour="red"))
    hidden = journal.read(campaign).about("Turner").picture
    record(store, campaign, request_for("describe Ida -- She fears Turner.", by="Léa"))
    attach_own(store, campaign, "Léa", "Ida", plain(colour="blue"))
    for line in (
        "describe Noé -- Vain",
        "describe Turner -- Vain",
        "describe Ida secret -- Vain",
        f"picture Ida picture={hidden}",
    ):
        with pytest.raises(Refusal):
            record(store, campaign, request_for(line, by="Léa"))
    with pytest.raises(Refusal, match="only your own"):
        attach_own(store, campaign, "Léa", "Noé", plain())
    seen = journal.read(campaign, "player").about("Ida")
    assert (seen.description, seen.picture in (None, hidden)) == ("She fears Turner.", False)
    journal.do(campaign, "undo")
    journal.do(campaign, "amend 1 pc Ida M4 P3 S3 hubris=4 player=Léa")
    seen = journal.read(campaign, "player").about("Ida")
    assert (seen.description, seen.picture) == ("She fears Turner.", None)
    assert not journal.verify(campaign)[0].faults


def test_a_seated_player_proposes_their_next_pc_in_the_other_game_too(journal, play):
    levels = " ".join(
        f"{name}=moyen"
        for name in ["force", "résistance", "agilité", "perception", "éducation", "apparence", "pouvoir"]
    )
    store, (campaign,) = (
        journal.store,
        journal.store.ids(play(f"pc Ida {levels} player=Léa", "retire Ida", system="reves")),
    )
    with pytest.raises(Refusal, match="only for yourself"):
        newcomers.propose_from_seat(store, campaign, "Max", f"pc Eve {levels} player=Léa")
    newcomers.propose_from_seat(store, campaign, "Léa", f"pc Eve {levels} player=Léa")
    (proposed,) = journal.read(campaign).ask(waiting)
    assert "Force Moyen" in proposed.sheet.en
    assert "trois Bon" in proposed.caution.fr
    assert "Eve" in newcomers.accept(store, campaign, proposed.id).sentence.en
    assert links.count(store, campaign) == 0
