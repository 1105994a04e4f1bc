import json
from datetime import datetime

import pytest

from domain.story.events import NoteWritten
from journal.importing import Options, batch
from journal.system.progress import no_progress
from tests.journal.importing.chat.test_foundry import die, lines, said
from tests.journal.importing.chat.test_roll20_discord import CHATS, OPEN, discord, roll20

MAELLE = {"name": "maelle", "nickname": "Maelle"}


def told(report, audience="player"):
    """Each entry's words, then its rolls: who, the total, the faces, and which of them are dropped."""
    return [
        (entry.note, *((roll.character, roll.total, roll.faces, roll.dropped) for roll in entry.rolls))
        for entry in report.logs[audience]
        if entry.verb != "session"
    ]


SHARED = {
    "discord-dice-maiden.json": [
        ("I cross the beam.",),
        ("footing", ("Maelle", 12, (5, 4), ())),
        ("", ("Maelle", 8, (6, 1), ())),
    ],
    "discord-who-rolled.json": [
        ("", ("Maelle", 12, (4, 5), ())),
        ("Ida makes a Stealth check!", ("Ida", 19, (3, 17), (0,))),
    ],
    "discord-forwarded.json": [("Look what the captain wrote.",), ("We sail at dawn.",)],
    "roll20-sheet.html": [
        ("I sneak along the deck.",),
        ("Stealth", ("Ida", 19, (3, 17), (0,))),
        ("Athletics", ("Ida", 10, (6,), ())),
    ],
}


@pytest.mark.parametrize("name", SHARED)
def test_the_shared_inputs(preview, name):
    report = preview((CHATS / name).read_bytes(), options=OPEN)
    assert told(report) == told(report, "gm") == SHARED[name]


@pytest.mark.parametrize(
    ("content", "entry"),
    [
        ("**DEX Save**: 1d20 (5) + 2 = `7`; Failure!", ("DEX Save: 7; Failure!", ("bot", 7, (5,), ()))),
        ("I swing 2 (1d20 (5) + 6 = `11`) times", ("I swing 2 (11) times", ("bot", 11, (5,), ()))),
        ("2d6mi2 (1 -> 2, 5) [fire] + 1d% (40) = `47`", ("", ("bot", 47, (2, 5, 40), ()))),
        ("1d20 (3) against armour + 1d4 (2) = 5", ("1d20 (3) against armour + 1d4 (2) = 5",)),
        ("🎲 **Ida** Request: `2d6+3` Roll: `[5, 4]` = **12**", ("", ("Ida", 12, (5, 4), ()))),
        ("**Ida** Request: `3d6 k2` Roll: `[5, 1, 1]` ~~[1]~~ = **6**", ("", ("Ida", 6, (5, 1, 1), (1,)))),
        ("**Ida** Request: `2d10 t7` Roll: `[9, 8]` = **2** successes", ("2 successes", ("Ida", 2, (9, 8), ()))),
        ("Ida Roll: `[4]` Result: `4` Reason: `x = 3`", ("x = 3", ("Ida", 4, (4,), ()))),
        (
            "**Ida** Request: `2 1d6`\n**Set 1**: Roll: `[4]` = **4**\n**Set 2**: Roll: `[2]` = **2**\n**Total: 6**",
            ("Set 1: 4\nSet 2: 2\nTotal: 6", ("Ida", 4, (4,), ()), ("Ida", 2, (2,), ())),
        ),
        ("Ida Request: `zz` Error: no dice", ("Ida Request: zz Error: no dice",)),
    ],
)
def test_how_bots_write_rolls(preview, content, entry):
    assert told(preview(discord({"content": content}), options=OPEN)) == [entry]


def test_whose_a_bots_roll_is(preview):
    roll, save = "1d6 (3) = `3`", {"name": "Guard", "value": "**DEX Save**: 1d20 (5) = `5`\n**Damage**: 1d6 (2) = `2`"}
    chat = discord(
        {"content": "I jump [[1d6]]", "author": MAELLE},
        {"content": roll, "reference": {"messageId": "0"}},
        {"content": roll, "interaction": {"user": MAELLE}},
        {"content": f"Trap against @Maelle: {roll}", "mentions": [MAELLE]},
        {"embeds": [{"title": "Ida casts Fireball!", "fields": [save], "footer": {"text": "Ouch ||Orlave||"}}]},
        {"embeds": [{"title": "||Orlave makes a check!||", "description": roll}]},
        {"author": MAELLE, "forwardedMessage": {"content": "||Orlave||", "embeds": [{"description": roll}]}},
    )
    entries = told(preview(chat, options=OPEN))
    assert [roll[0] for entry in entries for roll in entry[1:]] == ["Maelle", "Maelle", "bot", "Guard", "Ida", "bot"]
    assert entries[4][0].endswith("Ouch")
    assert entries[-1] == ("1d6 (3) = 3",)
    assert "Orlave" not in repr(entries)


def test_an_export_in_parts_is_one_evening(journal, campaign, bring):
    for at, time in enumerate(["14T20:00", "14T23:00", "15T01:00", "15T20:00"]):
        bring(campaign, discord({"id": at, "content": "Hi", "timestamp": f"2026-03-{time}:00"}), options=OPEN)
    assert [session.date for session in journal.read(campaign).sessions()] == ["2026-03-14", "2026-03-15"]


def rolled(face, **more):
    return {"total": face, "rolls": [{"type": "R", "sides": 20, "results": [{"v": face, **more}]}]}


def test_a_roll20_table_gives_its_words(preview):
    storm = rolled(0, tableItem={"name": "Storm"})
    chat = roll20(
        {"type": "rollresult", "origRoll": "1t[Sky]", "content": json.dumps(storm)},
        {"content": "Ahead: $[[0]]", "inlinerolls": [{"results": storm}]},
    )
    assert told(preview(chat)) == [("Storm",), ("Ahead: Storm",)]


def test_players_get_only_the_known_part_of_a_known_roll20_card(preview):
    def card(template="simple", label="^{stealth-u}", mode="disadvantage", more="", **fields):
        content = "{{rname=" + label + "}} {{r1=$[[0]]}} {{" + mode + "=1}} {{r2=$[[1]]}}" + more
        inline = [{"results": rolled(face)} for face in (15, 4)]
        return {"rolltemplate": template, "content": content, "inlinerolls": inline, **fields}

    report = preview(
        roll20(
            card(more="{{desc=Orlave}}"),
            card(mode="always"),
            card("npc", more="{{charname=Orlave}}"),
            card(label="Orlave", type="whisper"),
            card(label="<i hidden>Orlave</i>"),
        )
    )
    assert told(report) == [
        ("Stealth", ("Zélie", 4, (15, 4), (0,))),
        ("Stealth", ("Zélie", 15, (15,), ()), ("Zélie", 4, (4,), ())),
    ]
    assert repr(told(report, "gm")).count("Orlave") == 4


ROLL = {"formula": "1d20", "terms": [die(20, 16)], "total": 16, "options": {"type": "check"}}
CARD = '<div class="dnd5e chat-card" data-item-id=a><header class=card-header><h3>Axe</h3></header>Orlave</div>'


@pytest.mark.parametrize(
    ("fields", "label"),
    [
        ({"flavor": "<h4 class=action><b>Stealth</b></h4><div class=tags>Orlave</div>"}, "Stealth"),
        ({"flavor": "<h4 class=action>Strike <span data-visibility=gm>Orlave</span></h4>"}, "Strike"),
        ({"content": CARD}, "Axe"),
        ({"content": CARD, "flags": {"module": {"hideName": True}}}, ""),
        ({"content": f"<div class=gm>{CARD}</div>"}, ""),
        ({"content": f"<details>{CARD}</details>"}, ""),
        ({"content": CARD + "<style>h3 {display: none}</style>"}, ""),
        ({"flavor": "<h4 class='action gm'>Orlave</h4>"}, ""),
        ({"flavor": "<h4 class=action data-visibility=gm>Orlave</h4>"}, ""),
        ({"flavor": "<p class=gm><h4 class=action>Orlave</h4></p>"}, ""),
    ],
)
def test_players_get_a_label_only_where_they_surely_saw_it(preview, fields, label):
    assert told(preview(lines(said(0, "16", rolls=[ROLL]) | fields))) == [(label, ("", 16, (), ()))]


@pytest.mark.parametrize(("marked", "players"), [("", [52]), ("gm-visible-only", [])])
@pytest.mark.parametrize("shown", ["52", "52 - Luck spent (3)"])
def test_a_cards_result_is_taken_over_the_sum_of_its_dice(preview, marked, players, shown):
    total = f'<div class="dice-roll {marked}"><h4 class="dice-total success">{shown}</h4></div>'
    roll = {"formula": "1dt + 1dt + 1d10", "terms": [die(10, 10, 5, 2)], "total": 152}
    report = preview(lines(said(0, f'<div class="coc7 chat-card" data-side="">{total}</div>', rolls=[roll])))
    assert [[roll[1] for entry in told(report, who) for roll in entry[1:]] for who in ("player", "gm")] == [
        players,
        [52],
    ]
    assert "152" not in repr(told(report, "gm"))


@pytest.mark.parametrize("unit", [1, 1000])
def test_a_time_may_be_in_seconds_or_milliseconds(preview, unit):
    noon = datetime(2026, 3, 14, 12).astimezone().timestamp() * unit
    hello = {"content": "Hello"}
    for chat in (
        lines(said(0, timestamp=noon)),
        roll20(hello | {".priority": noon}),
        discord(hello | {"timestamp": noon}),
    ):
        assert preview(chat, options=OPEN).logs["gm"][0].date == "2026-03-14"


@pytest.mark.parametrize(
    ("tool", "identity", "chat"),
    [
        (
            "foundry",
            [1773489.6, "Hello", 'chat {"speaker":"","rolls":[]}'],
            lines(said(0, _id=None, timestamp=1773489600)),
        ),
        ("discord", "0", discord({"content": "Ida Request: `1d6` Roll: `[4]` = **4**"})),
        ("roll20", "-0", roll20({"type": "rollresult", "content": json.dumps(rolled(0, tableItem={"name": "Storm"}))})),
    ],
    ids=["foundry", "discord", "roll20"],
)
def test_what_an_earlier_release_read_otherwise_comes_in_once(journal, campaign, bring, tool, identity, chat):
    def as_released(batch):
        batch.log([NoteWritten()], "As it was read", batch.key(tool, identity, False), secret=False)

    batch.run(journal.store, campaign, as_released, (), dry_run=False, progress=no_progress)
    assert bring(campaign, chat, options=OPEN).recorded == 0
    bring(campaign, chat, options=Options(open=True, follow=True))
    (entry,) = journal.read(campaign).story()[2:]
    assert entry.note != "As it was read"
