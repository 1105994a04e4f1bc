import pytest

from tests.domain.games.robur.party import PHINEAS, shifted, social_test


@pytest.mark.parametrize(
    ("total", "outcome"),
    [
        (5, "critical_failure"),
        (6, "failure"),
        (8, "failure"),
        (9, "partial"),
        (10, "partial"),
        (11, "success"),
        (14, "success"),
        (15, "critical_success"),
    ],
)
def test_the_five_bands(table, total, outcome):
    bonus = total - 11
    assert table.when(f"test Phineas social 43 bonus={bonus}") == [social_test((4, 3), total, outcome, bonus=bonus)]


@pytest.mark.parametrize(
    ("total", "dd", "outcome"),
    [
        (5, 13, "critical_failure"),
        (10, 13, "failure"),
        (12, 13, "failure"),
        (13, 13, "success"),
        (15, 13, "critical_success"),
        (16, 17, "failure"),
        (5, 5, "success"),
    ],
)
def test_against_a_difficulty(table, total, dd, outcome):
    assert table.when(f"test Phineas social 43 bonus={total - 11} dd={dd}") == [
        social_test((4, 3), total, outcome, bonus=total - 11, difficulty=dd)
    ]


@pytest.mark.parametrize(
    ("edges", "faces", "kept", "keep", "outcome"),
    [
        (("adv",), (5, 2, 4), (5, 4), "best", "success"),
        (("adv2",), (1, 5, 2, 4), (5, 4), "best", "success"),
        (("adv", "adv2"), (1, 5, 2, 4), (5, 4), "best", "success"),
        (("dis",), (5, 2, 4), (4, 2), "worst", "partial"),
        (("adv", "dis"), (2, 4), (4, 2), "best", "partial"),
        (("adv2", "dis"), (5, 2, 4), (5, 4), "best", "success"),
        (("adv", "adv2", "dis"), (1, 5, 2, 4), (5, 4), "best", "success"),
    ],
)
def test_sources_are_subtracted_then_clamped(table, edges, faces, kept, keep, outcome):
    assert table.when(f"test Phineas social {''.join(map(str, faces))} {' '.join(edges)}") == [
        social_test(faces, sum(kept) + 4, outcome, kept=kept, keep=keep, edges=edges)
    ]


def test_two_disadvantages_are_still_three_dice_and_the_trait_is_the_current_one(table):
    table.given("wound Phineas social grave")
    assert table.when("test Phineas social 625 dis") == [
        social_test((6, 2, 5), 9, "partial", kept=(5, 2), keep="worst", edges=("dis", "wound"), trait_value=2)
    ]


def test_a_pending_disadvantage_does_not_stack_and_lasts_one_roll(table):
    table.given("wound Phineas mental grave", "wound Phineas physique grave", "session", "test Aïsha social 33")
    assert table.when("test Phineas social 43 adv") == [social_test((4, 3), 11, "success", edges=("adv", "wound"))]
    assert table.when("test Phineas social 43") == [social_test((4, 3), 11, "success")]


@pytest.mark.parametrize("kind", ["technical", "aerial"])
def test_hubris_8_gives_avantage_with_machines(table, kind):
    table.given("hubris Phineas +4")
    assert table.when(f"test Phineas social 413 {kind}") == [
        social_test((4, 1, 3), 11, "success", kept=(4, 3), edges=("nemesis",))
    ]


def test_hubris_8_before_an_ordinary_human_overrides_everything(table):
    table.given("hubris Phineas +4")
    assert table.when("test Phineas social 661 ordinary adv2 technical") == [
        social_test((6, 6, 1), 11, "success", kept=(6, 1), keep="worst", edges=("ordinary",))
    ]
    assert table.when("test Phineas mental 44 ordinary") == [
        social_test((4, 4), 11, "success", trait="mental", trait_value=3)
    ]


def test_the_effects_end_below_8(table):
    table.given("hubris Phineas +4", "hubris Phineas humility")
    assert table.when("test Phineas social 43 ordinary technical") == [social_test((4, 3), 11, "success")]


@pytest.mark.parametrize("kinds", ["technical", "aerial", "public", "technical aerial public"])
def test_a_brilliant_critical_earns_one_hubris(table, kinds):
    assert table.when(f"test Phineas social 66 {kinds}") == [
        social_test((6, 6), 16, "critical_success"),
        shifted(PHINEAS, 1, "brilliance"),
    ]


@pytest.mark.parametrize(
    "line",
    ["test Phineas social 66", "test Phineas social 55 public", "test Robur social 66 public"],
    ids=["plain", "not critical", "npc"],
)
def test_other_tests_earn_none(table, line):
    assert [event.TOPIC for event in table.when(line)] == ["robur.test-rolled"]


def test_without_faces_the_program_rolls_what_the_pool_needs(table):
    faces = iter([4, 1, 3, 6])
    assert table.when("test Phineas social adv", roller=lambda sides: next(faces)) == [
        social_test((4, 1, 3), 11, "success", kept=(4, 3), edges=("adv",), typed=False)
    ]


def test_a_total_stands_for_faces_that_no_one_wrote_down(table):
    assert table.when("test Phineas social total=13") == [social_test((), 13, "success")]
    assert "Remove the faces" in table.refused("test Phineas social 45 total=13")


def test_the_wrong_number_of_faces_is_refused_with_how_many_and_why(table):
    assert "2 dice, with no Avantage or Désavantage; you gave 3" in table.refused("test Phineas social 625")
    table.given("wound Phineas mental grave")
    assert "3 dice, worst two (Désavantage from a grave wound)" in table.refused("test Phineas social 62")


@pytest.mark.parametrize("line", ["test Phineas social 43", "attack Phineas Robur social 43", "joker Phineas glory"])
def test_rolls_and_jokers_need_a_game_session(table, line):
    assert "No game session is open" in table.given("end session").refused(line)
