import base64
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.refusal import Refusal
from journal.importing import Options
from tests.journal.importing.files import INPUTS, texts, warned

CHATS = INPUTS / "chats"
TIME = "2026-03-14T20:01:00.123+01:00"
OPEN = Options(open=True)
D6 = {"type": "R", "sides": 6, "results": [{"v": 4}, {"v": 1, "d": True}]}


def roll20(*messages):
    usual = {".priority": 1773514800000, "type": "general", "who": "Zélie"}
    data = json.dumps([{f"-{at}": usual | message for at, message in enumerate(messages)}], ensure_ascii=False)
    return f'<html><script>var msgdata = "{base64.b64encode(data.encode()).decode()}";</script>'


def discord(*messages, channel="GuildTextChat"):
    usual = {"type": "Default", "timestamp": TIME, "author": {"name": "bot", "isBot": True}}
    listed = [{"id": str(at)} | usual | message for at, message in enumerate(messages)]
    return json.dumps({"guild": {}, "channel": {"type": channel}, "messages": listed})


def rolls(report):
    return [(roll.total, list(roll.faces), list(roll.dropped)) for receipt in report.preview for roll in receipt.rolls]


def for_players(report):
    return "\n".join(receipt.text.en for receipt in report.preview if not receipt.secret)


def test_a_roll20_archive_goes_in_once(bring, campaign):
    data = (CHATS / "roll20-archive.html").read_bytes()
    report = bring(campaign, data)
    assert rolls(report) == [(9, [4, 5], [])]
    assert "Maelle" in for_players(report)
    assert bring(campaign, data).recorded == 0


def test_players_get_only_roll20s_open_prose_and_rolls(preview):
    inline = [{"expression": "2d6kh1", "results": {"total": total, "rolls": [D6]}} for total in (4, 77)]
    report = preview(
        roll20(
            {"content": "Touché : $[[0]] &amp; [la carte](x)", "inlinerolls": inline},
            {"type": "whisper", "content": "Orlave 1"},
            {"type": "novel", "content": "Orlave 2"},
            {"type": None, "content": "Orlave 3"},
            {"target": "gm", "content": "Orlave 4"},
            {"rolltemplate": "npc", "content": "{{name=Orlave 5}} {{empty=}}"},
            {"content": "<div hidden>Orlave 6</div>"},
            {"type": "gmrollresult", "origRoll": "2d6 Orlave 7", "content": json.dumps({"total": 3, "rolls": [D6]})},
            {"type": "rollresult", "content": "{"},
        )
    )
    assert "Touché : 4 & la carte" in for_players(report)
    assert "Orlave" not in for_players(report)
    assert "".join(texts(report)).count("Orlave") == 7
    assert rolls(report) == [(4, [4, 1], [1]), (3, [4, 1], [1])]
    assert "Line 9: This is not a message as Roll20" in warned(report)


def test_a_discord_export_keeps_its_spoiler_for_the_gm(bring, journal, campaign):
    data = (CHATS / "discord-export.json").read_bytes()
    report = bring(campaign, data, options=OPEN)
    assert rolls(report) == [(12, [4, 5], []), (8, [2, 6], [])]
    assert all(words in for_players(report) for words in ("Maelle", "Dicebot", "Narrator", "footing", "beam holds."))
    for audience in ("gm", "player"):
        told = " ".join(entry.text.en for entry in journal.read(campaign, audience).log())
        assert ("purser" in told) == (audience == "gm")
    assert bring(campaign, data).recorded == 0


@pytest.mark.parametrize(
    "message",
    [
        {"content": "a ||b|| c ||Orlave\nagain||"},
        {"content": "a ||Orlave"},
        {"content": "`a||b` ||Orlave|| `c||d`"},
        {"content": "a |||| b|| Orlave ||"},
        {"content": "a", "embeds": [{"fields": [{"name": "Foe", "value": "||Orlave 1d20 (3) = `3`||"}]}]},
        {"content": "||https://example.org||", "embeds": [{"title": "Orlave"}]},
        {"content": "Orlave", "type": "Novel"},
    ],
)
def test_discord_fails_closed(preview, message):
    report = preview(discord(message), options=OPEN)
    assert "Orlave" in "".join(texts(report))
    assert "Orlave" not in for_players(report)


@pytest.mark.parametrize("fields", [{"secrecy": "novel"}, {"secrecy": 2}, {"original_type": "whisper"}])
def test_a_roll20_secrecy_that_is_not_known_is_the_gms(preview, fields):
    report = preview(roll20({"content": "Hello", "secrecy": "public"}, {"content": "Orlave", **fields}))
    assert [receipt.note for receipt in report.preview if receipt.secret] == ["Orlave"]


def test_a_channel_is_the_gms_until_it_is_opened(bring, journal, campaign):
    def story(audience):
        return [entry.note or entry.verb for entry in journal.read(campaign, audience).story()[2:]]

    said = [{"content": "Hello ||Orlave||"}, {"content": "Bye"}, {"content": "Later"}]
    assert bring(campaign, discord(*said[:2])).offers == {"open"}
    assert (story("gm"), story("player")) == (["Hello", "Orlave", "Bye"], [])
    bring(campaign, discord(*said[:2]), options=OPEN)
    assert (story("gm"), story("player")) == (["session", "Hello", "Orlave", "Bye"], ["session", "Hello", "Bye"])
    journal.do(campaign, "undo import")
    assert story("player") == []
    bring(campaign, discord(*said[:2]), options=OPEN)
    assert bring(campaign, discord(*said), options=Options(follow=True)).recorded == 1
    assert story("player") == ["session", "Hello", "Bye"]
    bring(campaign, discord(*said), options=OPEN)
    assert story("player") == ["session", "Hello", "Bye", "Later"]
    assert not journal.verify(campaign)[0].faults


def test_direct_messages_are_the_gms(preview):
    assert for_players(preview(discord({"content": "Orlave"}, channel="DirectTextChat"), options=OPEN)) == ""


def test_only_a_bots_plain_roll_is_a_roll(preview):
    report = preview(
        discord(
            {"content": "**To Hit**: 2d20kh1 (~~3~~, **20**) + 1 = `21`"},
            {"content": "1d20 (20) = `20`", "author": {"name": "cheat"}},
            {"content": "1d20 (3) against armour = 15\nsecond line"},
        )
    )
    assert rolls(report) == [(21, [3, 20], [0])]
    assert "armour = 15\nsecond line" in texts(report)[-1]


KEYS = st.sampled_from(
    [".priority", "type", "who", "content", "inlinerolls", "results", "total", "id", "timestamp", "author", "embeds"]
)
WORDS = st.sampled_from(["rollresult", "$[[0]]", "||", '{"total": 1e999}', "0001-01-01T00:00:00+23:00", "1d6 (1) = 1"])
VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from([roll20, discord]), st.dictionaries(KEYS, VALUES, max_size=3))
def test_any_message_gives_a_report_or_a_refusal(preview, write, message):
    with suppress(Refusal):
        assert preview(write({"content": "Hello"} | message)).recorded <= 3
