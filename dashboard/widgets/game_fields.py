"""The fields of the form that makes a game. Each shows a value of the draft, and puts back what is typed."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from dashboard.context import BaseContext
from dashboard.live.host import Container
from dashboard.widgets.game_draft import GAME_NAME, LABELS, GameDraft, Row, gauge_row, move_row
from domain import limits
from domain.story.gauges import DIRECTIONS, RESETS
from domain.text import Text
from journal.views.markup import tag

_ADDED = Text("The dice plus the trait, from the worst to the best.", "Les dés plus le trait, du pire au meilleur.")
_UNDER = Text(
    "The trait less the dice, from the worst to the best: under 0, the dice are over the trait.",
    "Le trait moins les dés, du pire au meilleur : sous 0, les dés dépassent le trait.",
)
_GAUGES = Text(
    "A number that each PC carries, such as Stress or Luck. What moves it becomes a button.",
    "Un compteur propre à chaque PJ, comme le Stress ou la Chance. Ce qui le fait bouger devient un bouton.",
)
_NUMBER_WIDTH = 80


class GameFields:
    def __init__(self, context: BaseContext, draft: GameDraft) -> None:
        self._say, self._draft = context.say, draft

    def show(self) -> dict[str, Container]:
        """Gives the place for a fault at the foot of each section."""
        sections = {"whole": self._whole, "traits": self._traits, "band": self._bands, "gauge": self._gauges}
        places = {}
        for key, fields in sections.items():
            with st.container(border=True):
                if key in LABELS:
                    st.html(tag("h3", self._say(LABELS[key])))
                fields()
                places[key] = st.container()
        return places

    def _whole(self) -> None:
        whole = self._draft.whole
        with _line():
            self._words(whole, "name", GAME_NAME)
            self._words(whole, "dice", width=_NUMBER_WIDTH)
        with _line():
            for key in ("under", "joker", "fights"):
                self._tick(whole, key)

    def _traits(self) -> None:
        traits = self._draft.traits
        with _line():
            for n, row in enumerate(traits, 1):
                with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", width=220, key=row.id):
                    self._words(row, "name", Text("Trait {n}", "Trait {n}")(n=n))
                    self._remove(traits, row)
        if len(traits) < limits.TRAITS:
            self._add(
                Text("Add a trait", "Ajouter un trait"), self._draft.whole, lambda: traits.append(Row({"name": ""}))
            )

    def _bands(self) -> None:
        draft = self._draft
        st.html(tag("p.help", self._say(_UNDER if draft.whole.values["under"] else _ADDED)))
        for n, row in enumerate(draft.bands, 1):
            with _line(row):
                self._words(row, "name", Text("Result {n}", "Résultat {n}")(n=n))
                if row is draft.bands[-1]:
                    st.html(tag("p.help", self._say(Text("and above", "et au-delà"))), width=_NUMBER_WIDTH)
                else:
                    self._number(row, "up_to")
                self._tick(row, "fails")
                self._remove(draft.bands, row, fewest=2)
        if len(draft.bands) < limits.BANDS:
            self._add(Text("Add a result", "Ajouter un résultat"), draft.whole, draft.add_band)

    def _gauges(self) -> None:
        gauges = self._draft.gauges
        st.html(tag("p.help", self._say(_GAUGES)))
        for n, row in enumerate(gauges, 1):
            with st.container(border=True, key=row.id):
                self._gauge(n, row)
        if len(gauges) < limits.GAUGES:
            self._add(Text("Add a gauge", "Ajouter une jauge"), self._draft.whole, lambda: gauges.append(gauge_row()))

    def _gauge(self, n: int, row: Row) -> None:
        with _line():
            self._words(row, "name", Text("Gauge {n}", "Jauge {n}")(n=n))
            for key in ("min", "max", "start"):
                self._number(row, key)
            self._remove(self._draft.gauges, row, fewest=0)
        causes = row.values["causes"]
        for cause in causes:
            with _line(cause):
                self._words(cause, "name", LABELS["causes"])
                self._number(cause, "by")
                self._remove(causes, cause, fewest=0)
        if len(causes) < limits.CAUSES:
            self._add(Text("Add a cause", "Ajouter une cause"), row, lambda: causes.append(move_row()))
        with _line():
            self._choice(row, "direction", DIRECTIONS)
            self._choice(row, "reset", RESETS)
        with _line():
            self._words(row, "at_min")
            self._words(row, "at_max")
            if self._draft.whole.values["joker"]:
                self._number(row, "glory", width=180)

    def _words(self, row: Row, key: str, label: Text | None = None, width: int | None = None) -> None:
        row.values[key] = st.text_input(
            self._say(label or LABELS[key]),
            row.values[key],
            key=f"{row.id} {key}",
            autocomplete="off",
            live=True,
            width=width or "stretch",
        )

    def _number(self, row: Row, key: str, width: int = _NUMBER_WIDTH) -> None:
        label = self._say(LABELS[key])
        row.values[key] = st.number_input(label, value=row.values[key], step=1, key=f"{row.id} {key}", width=width)

    def _tick(self, row: Row, key: str) -> None:
        row.values[key] = st.checkbox(self._say(LABELS[key]), row.values[key], key=f"{row.id} {key}")

    def _choice(self, row: Row, key: str, options: Mapping[str, Text]) -> None:
        label, keys = self._say(LABELS[key]), list(options)
        row.values[key] = st.selectbox(
            label, keys, keys.index(row.values[key]), lambda one: self._say(options[one]), key=f"{row.id} {key} {label}"
        )

    def _add(self, label: Text, owner: Row, add: Callable[[], None]) -> None:
        st.button(self._say(label), key=f"{owner.id} {label.en}", on_click=add)

    def _remove(self, rows: list[Row], row: Row, fewest: int = 1) -> None:
        if len(rows) > fewest:
            label = self._say(Text("Remove", "Retirer"))
            st.button(label, key=f"{row.id} remove", type="tertiary", on_click=partial(_drop, rows, row))


def _drop(rows: list[Row], row: Row) -> None:
    if row in rows:  # A double click asks twice.
        rows.remove(row)


def _line(row: Row | None = None) -> Container:
    return st.container(horizontal=True, vertical_alignment="bottom", key=row.id if row else None)
