import pytest

from domain.story.events import RollLogged
from journal.importing import Options, batch
from journal.importing.chat import html_text
from journal.system.progress import no_progress
from tests.journal.importing.chat.test_foundry import die, lines, said
from tests.journal.importing.files import INPUTS, PARTY

ROLL = {"formula": "1d20 + 12", "terms": [die(20, 7)], "total": 19}


def read(report):
    """Each action after the game session's: whether it is secret, its words, and its faces with their total."""
    return [
        (r.secret, r.text.en, *(roll.faces and (*roll.faces, roll.total) for roll in r.rolls))
        for r in report.preview
        if "ession" not in r.text.en
    ]


SHARED = {
    "gm-target-name": [
        (False, "Maelle Quern says — strikes"),
        (True, "Maelle Quern says — Count Orlave in disguise\nA porter\n18"),
        (False, "Maelle Quern says — resists"),
        (True, "Maelle Quern says — Count Orlave in disguise\nA porter"),
    ],
    "hidden-breakdown": [(False, "Marsh Brute rolls dice: 19.", ()), (True, "Marsh Brute says — 1d20 + 12 [7] = 19")],
    "inline-roll": [(False, "Maelle Quern rolls 2d6. — I climb: 9", (4, 5, 9))],
    "card-only-roll": [(True, "Maelle Quern rolls 2d6 + 3.", (4, 5, 12))],
    "collapsed-outcome": [
        (False, "Maelle Quern rolls dice: 34.", ()),
        (True, "Maelle Quern says — 1d100 [34] = 34\nAn ordinary success."),
    ],
    "raw-links": [(False, "Maelle Quern says — Look at … and the sextant, then reflex or take burns; gust.")],
    "no-alias": [
        (False, "#0001 says — I vote for the north route."),
        (False, "#0002 says — I vote for the south route."),
        (False, "#0001 rolls 2d6.", (3, 4, 7)),
    ],
    "fraction": [(False, "Maelle Quern rolls (1d6 / 1000 + 0.1) / 100.", (4, 0.00104))],
}


@pytest.mark.parametrize("name", SHARED)
def test_the_shared_inputs(preview, name):
    assert read(preview((INPUTS / "chats" / f"foundry-{name}.db").read_bytes())) == SHARED[name]


HIDING = [
    "<div class=x>Orlave</div>",
    "<span style='opacity:0'>Orlave</span>",
    "<b data-who=gm>Orlave</b>",
    "<details>Orlave</details>",
    "<gm-only>Orlave</gm-only>",
    "<a class='content-link gm'>Orlave</a>",
    "<p class=x><div>Orlave</div></p>",
    "<td class=x>Orlave</td>",
    "<table class=x>Orlave</table>",
    "<div class=x></span></div></div>Orlave",
    "< div class=x>Orlave</div>",
    "<div class=x/>Orlave",
]


@pytest.mark.parametrize("hidden", HIDING)
def test_markup_that_is_not_understood_is_the_gms(hidden):
    found = html_text.words(f"<p>Hello</p>{hidden}")
    assert found.open == "Hello"
    assert "Orlave" in found.secret


def test_a_stylesheet_may_hide_anything():
    assert html_text.words("<p>Orlave</p><style>p {display: none}</style>")[:2] == ("", "Orlave")


def test_words_are_kept_apart_and_buttons_left_out():
    card = "<div class=c><span>Fire</span><span class=t>Magic</span>, un<b>seen</b><button>Apply</button></div>"
    assert html_text.words(card).secret == "Fire Magic, unseen"


@pytest.mark.parametrize(
    "fields",
    [
        {"rolls": [{**ROLL, "options": {"anything": 1}}]},
        {"rolls": [ROLL], "flags": {"module": {"hideFormula": True}}},
        {"rolls": [ROLL], "content": "<div class=card></div>"},
    ],
)
def test_a_breakdown_that_may_have_been_hidden(preview, fields):
    found = read(preview(lines({**said(0, "19"), **fields})))
    assert found == [(False, "Someone rolls dice: 19.", ()), (True, "1d20 + 12 [7] = 19")]


def test_a_roll_with_a_card_is_one_roll(journal, campaign, bring):
    def drawn(total):
        faces = "<ol class=dice-rolls><li class='roll die d20'>7</li></ol>"
        return f"<div class=dice-roll><div class=dice-formula>1d20</div>{faces}<h4 class=dice-total>{total}</h4></div>"

    cards = [drawn(19), drawn(19) * 2, drawn(21), "<div class=card>Hit</div>"]
    bring(campaign, lines(*(said(at, card, rolls=[ROLL]) for at, card in enumerate(cards))))
    journal.do(campaign, "reveal 5")
    for audience in ("gm", "player"):
        assert [roll.total for entry in journal.read(campaign, audience).log() for roll in entry.rolls] == [
            19,
            19,
            21,
            19,
        ]


def test_a_roll_that_an_earlier_release_logged_twice_is_mended_by_following(journal, campaign, bring):
    message = said(0, "<div class=card></div>", rolls=[ROLL])

    def as_released(batch):
        for formula, aside in (("", False), ("1d20 + 12", True)):
            roll = RollLogged(speaker="", formula=formula, dice=(), total=19)
            batch.log([roll], "", batch.key("foundry", message["_id"], aside), secret=aside)

    batch.run(journal.store, campaign, as_released, (), dry_run=False, progress=no_progress)
    assert bring(campaign, lines(message)).recorded == 0
    bring(campaign, lines(message), options=Options(follow=True))
    assert [roll.total for entry in journal.read(campaign).story() for roll in entry.rolls] == [19]


def test_twins_give_players_the_same_log(journal, play, bring):
    def chat(part):
        return [said(0, f"<p>Hello</p>{part}", flavor=f"Hit{part}", speaker={"alias": f"Tom{part}"}), said(9)]

    plain, secretive = play(*PARTY), play(*PARTY)
    bring(plain, lines(*chat("")))
    bring(secretive, lines(*chat(HIDING[1]), *(said(1 + at / 2, part) for at, part in enumerate(HIDING))))
    one, other = (journal.read(campaign, "player") for campaign in (plain, secretive))
    assert (one.log(), one.sessions()) == (other.log(), other.sessions())
