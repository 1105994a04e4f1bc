"""Posting to a stand-in on loopback that refuses, rate-limits, hangs and forgets the webhook."""

import logging
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from sqlalchemy import func

from journal import Refusal
from journal.posting import discord_api, message, outbox, sender
from journal.review.charts import arcs_picture
from journal.storage.tables import posts
from tests.discord import TOKEN, standing_in

EVENING = (
    "pc Ada M3 P3 S4 hubris=3",
    "session -- The storm",
    "hubris Ada +2 -- boasts",
    "summary -- A blunder, @everyone",
    "end session",
)
HUBRIS = str(Path(sys.executable).with_name("hubris"))


@pytest.fixture
def discord():
    with standing_in(online=False) as server:
        yield server


@pytest.fixture
def offline(journal, play, discord):
    """A campaign whose webhook can't be reached yet."""
    (campaign,) = journal.store.ids(play(*EVENING))
    journal.discord(campaign, discord.address)
    yield campaign
    journal.discord(campaign, None)


@pytest.fixture
def campaign(offline, discord):
    discord.go_online()
    return offline


def later(journal, campaign):
    """What the dashboard's thread does once every pause is over."""
    with journal.store.database.transaction() as connection:
        connection.execute(posts.update().where(posts.c.campaign_id == campaign).values(due_at=func.now()))
    sender.send_due(journal.store, campaign)


def state(journal, campaign):
    return outbox.channel(journal.store, campaign).posts[1].state


def composed(journal, campaign, session=1):
    return message.compose(journal.store, journal.store.ids(campaign)[0], session, "en")


def test_a_post_holds_the_recap_the_arcs_and_the_journal_and_pings_nobody(journal, campaign, discord):
    assert journal.post(campaign, language="fr").state == "posted"
    assert discord.only["content"] == journal.read(campaign).recap(language="fr", short=True).strip()
    assert discord.only["allowed_mentions"] == {"parse": []}
    assert Image.open(BytesIO(discord.only["files"]["arcs.png"])).format == "PNG"
    assert b"A blunder" in discord.only["files"]["journal.html"]


def test_a_post_is_brought_up_to_date_and_deleted_even_after_a_rebuild(journal, campaign, discord):
    journal.post(campaign)
    journal.do(campaign, "undo 3")
    journal.rebuild(campaign)
    journal.post(campaign, 1)
    assert "boasts" not in str(discord.only)
    assert discord.only["attachments"] == [{"id": 0, "filename": "journal.html"}]
    assert journal.delete_post(campaign) is None
    assert (discord.requests, discord.channel) == (["POST", "PATCH", "DELETE"], {})


def test_secrets_change_nothing_in_a_post(journal, play):
    secrets = (
        "npc Turner M3 P3 S3 hidden",
        "note secret -- a traitor",
        "summary secret -- poison",
        "lore Mole kind=person hidden",
    )
    plain = composed(journal, play(*EVENING))
    secret = composed(journal, play(*EVENING[:-1], *secrets, EVENING[-1]))
    assert (secret.text, secret.picture) == (plain.text, plain.picture)
    assert not any(word in secret.journal for word in (b"Turner", b"traitor", b"poison", b"Mole"))


def test_the_picture_holds_nothing_from_later(journal, play):
    longer = play(*EVENING, "session", "pc Bob M3 P3 S4 hubris=3", "hubris Ada -1", "sheet Ada name=Adele")
    assert composed(journal, longer).picture == composed(journal, play(*EVENING)).picture
    assert composed(journal, longer, 2).picture != composed(journal, longer).picture


def test_any_games_gauges_are_drawn(journal):
    cases = Path(__file__).parents[2] / "cases"
    harbour = journal.new("A harbour to post", rules=(cases / "harbour.toml").read_bytes()).id
    journal.record(harbour, (cases / "harbour.txt").read_bytes())
    assert composed(journal, harbour).picture


def test_the_pictures_font_has_accents():
    assert len({bytes(arcs_picture._font(20).getmask(letter)) for letter in "éœÊŁ\uffff"}) == 5


def test_a_long_recap_and_a_heavy_journal_still_make_one_message(journal, campaign, discord, monkeypatch):
    monkeypatch.setattr(message, "DISCORD_LIMIT", 1000)
    journal.do(campaign, "summary -- " + "On and on. " * 800)
    assert "left out" in journal.post(campaign).text.en
    assert list(discord.only["files"]) == ["arcs.png"]
    assert "The rest is in" in discord.only["embeds"][-1]["description"]


def test_offline_it_waits_and_leaves_once_with_the_corrections(journal, offline, discord):
    assert journal.post(offline).state == journal.post(offline).state == "waiting"
    journal.do(offline, "undo 4")
    discord.go_online()
    with ThreadPoolExecutor() as dashboards:
        list(dashboards.map(lambda _: later(journal, offline), range(4)))
    later(journal, offline)
    assert discord.requests == ["POST"]
    assert "blunder" not in str(discord.only)


def test_a_correction_made_while_the_post_is_written_holds(journal, campaign, discord, monkeypatch):
    def corrected_meanwhile(*arguments):
        monkeypatch.undo()
        written = message.compose(*arguments)
        journal.do(campaign, "undo 4")
        return written

    monkeypatch.setattr(message, "compose", corrected_meanwhile)
    outbox.ask_to_post(journal.store, campaign, 1, "en")
    later(journal, campaign)
    later(journal, campaign)
    assert discord.requests == ["POST"]
    assert "blunder" not in str(discord.only)


@pytest.mark.parametrize("change", ["delete", "forget", "undo"])
def test_what_waits_can_be_called_off(journal, offline, discord, change):
    journal.post(offline)
    if change == "delete":
        journal.delete_post(offline)
    elif change == "forget":
        journal.discord(offline, None)
        journal.discord(offline, discord.address)
    else:
        journal.record(offline, "undo 5\nundo 4\nundo 3\nundo 2")
    discord.go_online()
    later(journal, offline)
    assert discord.requests == []


def test_a_rate_limit_is_sat_out(journal, campaign, discord):
    discord.script = [(429, {"retry_after": 0.01}), (429, {"retry_after": 600})]
    assert journal.post(campaign).state == journal.post(campaign).state == "waiting"
    assert discord.requests == ["POST", "POST"]
    later(journal, campaign)
    assert (state(journal, campaign), len(discord.channel)) == ("posted", 1)


@pytest.mark.parametrize("mishap", ["hang", (502, None)])
def test_without_an_answer_the_gm_is_asked(journal, campaign, discord, monkeypatch, mishap):
    discord.script = [mishap]
    with monkeypatch.context() as patch:
        patch.setattr(discord_api, "TIMEOUT_SECONDS", 0.3)
        for _ in range(2):
            with pytest.raises(Refusal, match="Look in the channel"):
                journal.post(campaign)
    later(journal, campaign)
    assert discord.requests == ["POST"]
    assert journal.post(campaign, again=True).state == "posted"


def test_an_edit_without_an_answer_is_repeated(journal, campaign, discord):
    journal.post(campaign)
    discord.script = [(502, None)]
    assert journal.post(campaign).state == "waiting"
    later(journal, campaign)
    assert (discord.requests, state(journal, campaign)) == (["POST", "PATCH", "PATCH"], "posted")


def test_a_sender_that_is_killed_on_the_way_is_not_doubled(journal, campaign, discord):
    discord.script = ["hang"]
    environment = {"HUBRIS_HOME": str(journal.store.home), "HUBRIS_DATABASE_URL": journal.store.database.url}
    with subprocess.Popen([HUBRIS, "post", journal.store.open(campaign).name], env=os.environ | environment) as process:
        try:
            assert discord.hanging.wait(60)
            later(journal, campaign)
            assert state(journal, campaign) == "sending"
        finally:
            process.kill()
    with pytest.raises(Refusal, match="Look in the channel"):
        sender.send_now(journal.store, outbox.channel(journal.store, campaign).posts[1])
    assert discord.requests == ["POST"]


@pytest.mark.parametrize("status", [400, 403, 302, 307])
def test_a_refusal_is_told_and_no_redirect_is_followed(journal, campaign, discord, status):
    discord.script = [(status, {"message": discord.address})]
    with pytest.raises(Refusal, match="Discord refused") as refused:
        journal.post(campaign)
    later(journal, campaign)
    assert discord.requests == ["POST"]
    assert TOKEN not in str(refused.value)


def test_a_forgotten_webhook_is_never_tried_again(journal, campaign, discord):
    discord.script = [(404, {"code": 10015})]
    for _ in range(2):
        with pytest.raises(Refusal, match="no longer knows this webhook"):
            journal.post(campaign)
    assert discord.requests == ["POST"]
    journal.discord(campaign, discord.address + "2")
    assert journal.post(campaign).state == "posted"


def test_a_message_deleted_in_discord_comes_back_only_if_asked(journal, campaign, discord):
    journal.post(campaign)
    discord.channel.clear()
    with pytest.raises(Refusal, match="deleted in Discord"):
        journal.post(campaign)
    journal.post(campaign)
    assert discord.requests == ["POST", "PATCH", "POST"]


def test_the_address_is_in_no_backup_file_or_log(journal, campaign, discord, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    journal.post(campaign)
    journal.export(campaign, tmp_path / "backup.jsonl")
    assert TOKEN not in caplog.text + (tmp_path / "backup.jsonl").read_text("utf-8") + str(discord.only)


def test_without_a_webhook_or_a_game_session_it_is_refused(journal, play):
    with pytest.raises(Refusal, match="no webhook"):
        journal.post(play(*EVENING))
    with pytest.raises(Refusal, match="no game session"):
        journal.post(play("pc Ada M3 P3 S4 hubris=3"))
