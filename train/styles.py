"""The looks of made-up Sudoku programs. Some are held out: no picture in them guides the design."""

import colorsys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

import fonts

Color = tuple[int, int, int]


@dataclass(frozen=True)
class Choices:
    families: Callable[[Path], list[fonts.Family]]
    boards: tuple[str, ...]
    notes: tuple[str, ...]
    selections: tuple[str, ...]
    hues: tuple[float, ...]


SETS = {
    "tuning": Choices(
        families=fonts.for_tuning,
        boards=(
            *("lines", "faint", "tiles", "dashed", "boxes", "checkered", "bare", "striped"),
            *("outlined", "wallpaper", "dotted", "ticks", "circles", "cards", "gradient"),
            *("grooves", "raised", "pegs", "glow", "chess", "ledger", "hoops"),
            *("slabs", "double", "bevel", "wood", "sketch", "coins"),
            *("framed", "labelled", "octagons", "neon", "linen"),
            *("quilt", "crosses", "shadowed", "stitched", "blanks"),
            *("banded", "inlaid", "heavy", "pillars", "starred"),
            *("accented", "notched", "diamonds", "columns", "rimmed"),
            *("patches", "sloped", "bracketed", "studded", "buttons"),
            *("tartan", "stepped", "hatched", "plates", "gutters"),
            *("cornered", "morse", "sunken", "matted", "graph"),
            *("dusk", "embossed", "beaded", "sashed", "broken"),
            *("lamplit", "windows", "two-tone", "overshot", "panels"),
            *("dawn", "ringed", "shelved", "riveted", "trays"),
        ),
        notes=(
            *("keypad", "keypad", "middle", "bottom", "packed", "numpad", "corners", "top"),
            *("columns", "left", "dial", "spaced", "rim", "mirrored", "edges", "right", "pairs"),
            *("snake", "low", "winding", "late", "spiral", "backward", "rising", "diagonal"),
            *("turned", "outward", "stacked", "zigzag", "lattice", "hooked", "combed", "falling"),
        ),
        selections=(
            *("fill", "fill", "ring", "reverse", "underline", "disc", "frame", "brackets"),
            *("corner", "halo", "bar", "inset", "wedge", "rails", "sides", "glow"),
            *("dot", "octagon", "overline", "rounded", "pointer", "stripe", "doubled", "pips"),
            *("tab", "cut", "notches", "elbow", "cup", "dashes", "arch", "sights"),
        ),
        hues=(
            *(0.08, 0.11, 0.13, 0.15, 0.25, 0.29, 0.33, 0.4, 0.43, 0.45),
            *(0.53, 0.55, 0.57, 0.6, 0.65, 0.68, 0.73, 0.76, 0.78, 0.87),
            *(0.1, 0.36, 0.49, 0.58, 0.63, 0.82),
            *(0.06, 0.2, 0.47, 0.51, 0.62, 0.71),
            *(0.09, 0.31, 0.52, 0.59, 0.66, 0.8),
            *(0.14, 0.27, 0.44, 0.56, 0.61, 0.74),
            *(0.12, 0.34, 0.46, 0.54, 0.64, 0.77),
            *(0.07, 0.38, 0.48, 0.575, 0.67, 0.75),
            *(0.095, 0.22, 0.42, 0.585, 0.69, 0.84),
            *(0.105, 0.3, 0.5, 0.605, 0.72, 0.79),
            *(0.085, 0.35, 0.515, 0.595, 0.7, 0.81),
        ),
    ),
    "held-out": Choices(
        families=fonts.held_out,
        boards=("misty", "ribbed", "capsules", "islands", "pillows"),
        notes=("keypad", "keypad", "whorl", "sinking"),
        selections=("fill", "fill", "reverse", "parentheses", "shelf"),
        hues=(0.125, 0.41, 0.535, 0.615, 0.675, 0.85),
    ),
}


@dataclass(frozen=True)
class Type:
    font: Path
    color: Color


@dataclass(frozen=True)
class Style:
    board: str
    notes: str
    selection: str
    page: Color
    paper: Color
    lines: Color
    accent: Color
    warning: Color
    given: Type
    entry: Type
    note: Type
    # The background of the givens, if they have their own.
    shade: Color | None
    # The size of a digit's font, as a share of the cell.
    size: float


def mixed(a: Color, b: Color, share: float) -> Color:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def tinted(hue: float, lightness: float, saturation: float) -> Color:
    red, green, blue = (round(255 * x) for x in colorsys.hls_to_rgb(hue, lightness, saturation))
    return red, green, blue


def invent(random: Random, choices: Choices, families: list[fonts.Family]) -> Style:
    uniform, hue = random.uniform, random.choice(choices.hues)
    is_dark = random.random() < 0.45
    paper = tinted(hue, uniform(0.04, 0.25) if is_dark else uniform(0.88, 1), uniform(0, 0.6))
    ink = tinted(hue, uniform(0.8, 1) if is_dark else uniform(0, 0.25), uniform(0, 0.2))
    accent = tinted(random.choice(choices.hues), 0.68 if is_dark else 0.38, uniform(0.5, 0.9))
    family = random.choice(families)
    plain, bold = family[0], family[-1]
    sign = random.choice(["color"] * 4 + ["both", "both", "gray", "weight", "shade", "tinted"])
    if plain == bold and sign == "weight":
        sign = "color"
    entry = {"color": accent, "both": accent, "gray": mixed(ink, paper, uniform(0.3, 0.5))}
    given_font = bold if sign in ("both", "weight") or random.random() < 0.15 else plain
    entry_font = plain if sign in ("both", "weight") else given_font
    if sign == "both" and random.random() < 0.3:
        entry_font = random.choice(families)[0]
    is_shaded = sign == "shade" or random.random() < 0.1
    return Style(
        board=random.choice(choices.boards),
        notes=random.choice(choices.notes),
        selection=random.choice(choices.selections),
        page=mixed(paper, random.choice([ink, accent]), random.choice([0, 0, 0.06, 0.15])),
        paper=paper,
        lines=mixed(paper, random.choice([ink, ink, accent]), uniform(0.4, 1)),
        accent=accent,
        warning=(255, 120, 110) if is_dark else (215, 35, 35),
        given=Type(given_font, accent if sign == "tinted" else ink),
        entry=Type(entry_font, entry.get(sign, ink)),
        note=Type(plain, mixed(random.choice([ink, accent]), paper, uniform(0, 0.35))),
        shade=mixed(paper, ink, uniform(0.08, 0.18)) if is_shaded else None,
        size=uniform(0.36, 0.5) if random.random() < 0.2 else uniform(0.5, 0.8),
    )
