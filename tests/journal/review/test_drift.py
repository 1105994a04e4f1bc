from journal.review.drift import drifts, shift_told

ADA = "pc Ada M3 P3 S4 hubris=4"


def gauge(journal, campaign, name="Hubris"):
    reader = journal.read(campaign)
    standing = reader.standing()
    found = drifts(reader.game, standing.gauges, standing.sheets, reader.drift())
    return next(drift for drift in found if drift.gauge.name == name)


def test_net_drift_and_causes_count_what_was_applied_and_what_was_absorbed(journal, play):
    lines = ["session", "hubris Ada +3", "joker Ada glory", "session", "hubris Ada humanity"]
    (ada,) = gauge(journal, play(ADA, *lines)).courses
    assert (ada.net(1), ada.net(2), ada.net(3)) == (4, -2, 0)
    assert [(c.label.en, c.times, c.gained, c.lost, c.absorbed) for c in ada.causes()] == [
        ("The GM’s call", 1, 3, 0, 0),
        ("Glorious Joker", 1, 1, 0, 1),
        ("Humanity", 1, 0, 2, 0),
    ]
    assert shift_told(ada.shifts[1]).en == "Glorious Joker +2 (7 → 8), 1 point absorbed at 8"


def test_a_stretch_at_an_end_runs_through_absorbed_shifts(journal, play):
    drift = gauge(
        journal, play("pc Ada M3 P3 S4 hubris=0 anyway", "session", "hubris Ada -1", "hubris Ada +8", "hubris Ada +1")
    )
    assert [stretch.text.en for stretch in drift.stretches(drift.courses[0])] == [
        "Humble from the start, until action 4 (game session 1).",
        "Némésis from action 4 (game session 1), and ever since.",
    ]


def test_three_game_sessions_of_rise_are_a_warning_until_one_passes_without(journal, play):
    drift = gauge(journal, play(ADA, *["session", "hubris Ada +1"] * 3))
    assert drift.warnings(2) == []
    assert [warning.en for warning in drift.warnings(3)] == ["Ada: Hubris has been rising for 3 game sessions."]
    assert drift.warnings(4) == drift.warnings(3)
    assert drift.warnings(5) == []


def test_the_unmoved_and_the_retired_both_have_a_course(journal, play):
    drift = gauge(journal, play(ADA, "pc Bo M3 P3 S4 hubris=2", "session", "hubris Ada +1", "retire Ada"))
    assert [(c.name, c.start, c.value, c.in_play) for c in drift.courses] == [("Bo", 2, 2, True), ("Ada", 4, 5, False)]


def test_another_game_drifts_on_its_own_gauges(journal):
    drift = gauge(journal, journal.demo("reves").name, "Stress")
    assert drift.ends == {}
    assert sum(len(course.shifts) for course in drift.courses) == len(drift.shifts) > 0
