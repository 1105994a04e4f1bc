"""Draws the samples' maps. After a change, run:

uv run --with vl-convert-python python journal/samples/maps/draw.py
"""

import io
from math import cos, radians, sin
from pathlib import Path
from random import Random

import vl_convert  # type: ignore[import-not-found, unused-ignore]
from PIL import Image

Point = tuple[float, float]
INK, PAPER, LAND, RED = "#4a3620", "#efe3c4", "#e0cb9a", "#9c2f22"
COASTS = (
    "1000,40 800,40 760,90 690,150 640,185 645,240 700,232 735,270 690,275 672,250 660,300 610,335 570,365 520,378 "
    "560,405 558,455 465,455 462,535 510,552 575,520 605,470 670,448 730,490 770,530 775,500 720,435 800,470 850,540 "
    "1000,500",
    "1000,620 860,605 790,625 700,585 690,555 600,560 505,568 450,625 410,720 1000,720",
    "525,215 560,215 550,250 590,305 580,335 505,348 530,320 515,298 535,280 512,255",
    "462,275 498,272 497,315 452,325",
    "260,115 290,95 340,105 385,95 400,125 335,160 285,150",
)
STOPS = (
    (565, 468, "Pic du Midi", 116, -32),
    (470, 185, "Mykines", -14, 20),
    (320, 138, "Hekla", -14, 42),
    (600, 632, "Sahara", -14, 26),
)


def text(x: float, y: float, words: str, size: int, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{INK}" stroke="none">{words}</text>'


def ragged(corners: str, dice: Random) -> str:
    """Each side is split, and its middle pushed aside, until it looks like a coast."""
    points: list[Point] = [(float(x), float(y)) for x, y in (pair.split(",") for pair in corners.split())]
    for push in (7, 4, 2):
        sides, points = zip(points, [*points[1:], points[0]], strict=True), []
        for (x, y), (x2, y2) in sides:
            points += [(x, y), ((x + x2) / 2 + dice.uniform(-push, push), (y + y2) / 2 + dice.uniform(-push, push))]
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def sheet(drawing: str, title: str, subtitle: str) -> str:
    """The drawing in its frame, with rhumb lines, a compass rose and a cartouche."""
    rhumbs = "".join(
        f'<path d="M170 400l{1000 * cos(radians(a)):.0f} {1000 * sin(radians(a)):.0f}" opacity=".2"/>'
        for a in range(0, 360, 15)
    )
    rose = "".join(
        f'<g transform="translate(170 400) rotate({a}) scale({0.6 if a % 90 else 1})">'
        f'<path d="M0 0V-80L12-12z" fill="{INK}"/><path d="M0 0V-80L-12-12z" fill="{PAPER}"/></g>'
        for a in (45, 135, 225, 315, 0, 90, 180, 270)
    )
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="960" height="720" font-family="Liberation Serif"
    font-style="italic" stroke="{INK}" fill="none"><rect width="960" height="720" fill="{PAPER}"/>{rhumbs}{drawing}
    <circle cx="170" cy="400" r="54"/>{rose}{text(170, 310, "N", 22)}
    <rect x="56" y="570" width="320" height="94" fill="{PAPER}" stroke-width="2"/>
    <rect x="62" y="576" width="308" height="82"/>{text(216, 614, title, 32)}{text(216, 642, subtitle, 18)}
    <rect width="960" height="720" stroke="{PAPER}" stroke-width="60"/>
    <rect x="26" y="26" width="908" height="668" stroke-width="7" stroke-dasharray="40"/>
    <rect x="22" y="22" width="916" height="676"/><rect x="30" y="30" width="900" height="660"/></svg>"""


def route(path: str) -> str:
    return f'<path d="{path}" stroke="{RED}" stroke-width="2.5" stroke-dasharray="9 6"/>'


def stop(x: float, y: float, name: str, right: int, down: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="6" fill="{RED}"/>' + text(x + right, y + down, name, 22, "end")


def atlantic() -> str:
    dice = Random(1886)
    lands = [ragged(coast, dice) for coast in COASTS]
    shallows = [f'<polygon points="{land}" stroke-width="{w}" opacity=".07"/>' for land in lands for w in (10, 24)]
    shores = [f'<polygon points="{land}" fill="{LAND}"/>' for land in lands]
    flown = route("M565 468Q380 340 470 185Q400 190 320 138Q270 470 600 632Q470 600 376 540T30 520")
    drawing = "".join([*shallows, *shores, flown, *(stop(*one) for one in STOPS), text(90, 548, "Andes", 22)])
    return sheet(
        f'<g stroke-linejoin="round">{drawing}</g>', "Alouette &amp; Albatros", "Observatoire du Pic du Midi · 1889"
    )


def rings() -> str:
    dice = Random(1886)
    stars = [f'<circle cx="{dice.randrange(960)}" cy="{dice.randrange(720)}" r="1" fill="{INK}"/>' for _ in range(160)]
    arcs = [f"M{-r} 0A{r} {r / 3.4:.0f} 0 0 {{side}} {r} 0" for r in (150, 158, 166, 190, 196, 202, 208, 240)]
    far, near = (f'<path d="{"".join(arcs).format(side=side)}"/>' for side in (1, 0))
    planet = f'<g transform="translate(630 320) rotate(-18)">{far}<circle r="105" fill="{LAND}"/>{near}</g>'
    moon = f'<circle cx="810" cy="560" r="32" fill="{LAND}"/>'
    flown = route("M190 120Q400 130 440 370Q480 600 760 590")
    return sheet(
        "".join([*stars, planet, moon, flown, stop(190, 120, "19", -14, 6), stop(760, 590, "Courlis", -8, 30)]),
        "Halcyon · Alcyone",
        "Perpetua delineavit",
    )


if __name__ == "__main__":
    for game, svg in {"robur": atlantic(), "reves": rings()}.items():
        Image.open(io.BytesIO(vl_convert.svg_to_png(svg))).save(Path(__file__).with_name(f"{game}.webp"), quality=70)
