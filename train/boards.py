"""The empty boards of made-up programs: their places, papers and lines."""

from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from styles import Color, Style, Type, mixed, tinted

Box = tuple[float, float, float, float]

# The boards whose cells are darker than the paper.
TILED = ("tiles", "circles", "grooves", "cards", "raised", "buttons", "pillows")
# The boards that show a picture behind their cells.
PAINTED = (
    *("gradient", "wallpaper", "glow", "wood", "linen"),
    *("sloped", "hatched", "dusk", "lamplit", "dawn", "misty"),
)
# The boards with gaps between their subgrids.
PARTED = (
    *("tiles", "circles", "cards", "raised", "hoops", "slabs"),
    *("plates", "panels", "trays", "islands"),
)


@cache
def font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


class Board:
    def __init__(self, random: Random, style: Style) -> None:
        self.random, self.style = random, style
        width = random.choice([480, 540, 720, 750, 828, 1080])
        self.cell = width * random.uniform(0.86, 0.98) / 9.3
        self.gap = self.cell * random.uniform(0.04, 0.15) * (style.board in PARTED)
        self.side = 9 * self.cell + 2 * self.gap
        margin = (width - self.side) / 2
        self.shape = random.choice(["phone", "phone", "phone", "window", "cropped"])
        size, (self.left, self.top) = {
            "phone": ((width, 2 * width), (margin, width * random.uniform(0.25, 0.45))),
            "window": ((width * 8 // 5, width * 6 // 5), (margin, width * 0.15)),
            "cropped": ((width, width), (margin, margin)),
        }[self.shape]
        is_clear = self.shape == "cropped" and style.board not in PAINTED and random.random() < 0.3
        self.image = Image.new("RGBA", size, (*style.page, 0 if is_clear else 255))
        self.draw = ImageDraw.Draw(self.image)
        self.is_clear = is_clear

    def box(self, cell: int, inset: float = 0) -> Box:
        x = self.left + cell % 9 * self.cell + cell % 9 // 3 * self.gap
        y = self.top + cell // 9 * self.cell + cell // 27 * self.gap
        inset *= self.cell
        return x + inset, y + inset, x + self.cell - inset, y + self.cell - inset

    def subgrids(self, inset: float = 0) -> list[Box]:
        firsts = (0, 3, 6, 27, 30, 33, 54, 57, 60)
        return [self.box(first, inset)[:2] + self.box(first + 20, inset)[2:] for first in firsts]

    def write(self, text: str, x: float, y: float, size: float, face: Type) -> None:
        """Centers the text on a place, with a size that is a share of the cell."""
        sized = font(face.font, round(size * self.cell))
        _, top, _, bottom = sized.getbbox("8", anchor="ms")
        self.draw.text((x, y - (top + bottom) / 2), text, face.color, sized, anchor="ms")

    def fill(self, cell: int, color: Color) -> None:
        if self.style.board == "circles":
            self.draw.ellipse(self.box(cell, 0.02), color)
        elif self.style.board == "raised":
            left, top, right, bottom = self.box(cell, 0.04)
            shadow = (left, top, right, bottom + self.cell * 0.04)
            self.draw.rounded_rectangle(shadow, self.cell * 0.2, mixed(color, (0, 0, 0), 0.25))
            self.draw.rounded_rectangle((left, top, right, bottom), self.cell * 0.2, color)
        elif self.style.board in ("tiles", "grooves"):
            radius = self.cell * 0.14 * (self.style.board == "tiles")
            self.draw.rounded_rectangle(self.box(cell, 0.03), radius, color)
        elif self.style.board == "buttons":
            radius, rim = self.cell * 0.08, mixed(color, self.style.lines, 0.4)
            self.draw.rounded_rectangle(self.box(cell, 0.03), radius, color, rim)
        elif self.style.board == "pillows":
            self.draw.rounded_rectangle(self.box(cell, 0.02), self.cell * 0.3, color)
        elif self.style.board == "octagons":
            x, y, *_ = self.box(cell, 0.5)
            self.draw.regular_polygon((x, y, self.cell * 0.52), 8, fill=color)
        elif self.style.board == "coins":
            self.draw.ellipse(self.box(cell, 0.07), color)
        else:
            self.draw.rectangle(self.box(cell), color)

    def paper(self, cell: int) -> Color:
        style = self.style
        if style.board in TILED:
            return mixed(style.paper, style.lines, 0.12)
        if style.board == "checkered" and (cell // 27 + cell % 9 // 3) % 2:
            return mixed(style.paper, style.accent, 0.12)
        if style.board == "patches" and not (cell // 27 + cell % 9 // 3) % 2:
            return mixed(style.paper, style.lines, 0.1)
        if style.board == "striped" and cell // 9 % 2:
            return mixed(style.paper, style.accent, 0.07)
        if style.board == "chess" and cell % 2:
            return mixed(style.paper, style.accent, 0.08)
        if style.board == "columns" and cell % 9 % 2:
            return mixed(style.paper, style.lines, 0.06)
        if style.board == "rimmed" and (cell // 9 in (0, 8) or cell % 9 in (0, 8)):
            return mixed(style.paper, style.accent, 0.06)
        if style.board == "banded" and cell % 9 // 3 == 1:
            return mixed(style.paper, style.lines, 0.08)
        if style.board == "starred" and (cell % 10 == 0 or cell // 9 + cell % 9 == 8):
            return mixed(style.paper, style.accent, 0.06)
        if style.board == "tartan":
            return mixed(style.paper, style.accent, 0.04 * (cell // 9 % 2 + cell % 9 % 2))
        if style.board == "stepped":
            return mixed(style.paper, style.lines, 0.04 * (cell // 27))
        if style.board == "cornered" and cell // 27 != 1 and cell % 9 // 3 != 1:
            return mixed(style.paper, style.accent, 0.08)
        if style.board == "sashed" and cell // 27 == 1:
            return mixed(style.paper, style.accent, 0.07)
        if style.board == "windows" and cell // 9 % 4 and cell % 9 % 4:
            return mixed(style.paper, style.accent, 0.07)
        if style.board == "ringed" and max(abs(cell // 9 - 4), abs(cell % 9 - 4)) % 2:
            return mixed(style.paper, style.accent, 0.07)
        if style.board == "ribbed" and cell // 9 % 3 == 1:
            return mixed(style.paper, style.lines, 0.06)
        if style.board in ("panels", "islands"):
            return mixed(style.paper, style.accent, 0.06)
        if style.board == "quilt":
            tint = tinted((cell // 27 * 3 + cell % 9 // 3) * 4 / 9 % 1, 0.5, 0.7)
            return mixed(style.paper, tint, 0.1)
        return style.paper

    def wash(self, color: Color, columns: int, shares: list[float]) -> None:
        """Stretches rows of tints of a color over the whole page."""
        tints = Image.new("RGBA", (columns, len(shares) // columns))
        tints.putdata([mixed(self.style.paper, color, share) for share in shares])
        self.image.paste(tints.resize(self.image.size))

    def background(self) -> None:
        if self.style.board == "gradient":
            for y in range(self.image.height):
                color = mixed(self.style.paper, self.style.accent, 0.2 * y / self.image.height)
                self.draw.line((0, y, self.image.width, y), color)
        elif self.style.board == "wallpaper":
            self.wash(self.style.accent, 3, [self.random.uniform(0, 0.15) for _ in range(12)])
        elif self.style.board == "glow":
            rim = Image.radial_gradient("L").resize(self.image.size).point(lambda it: it // 5)
            self.image.paste(self.style.accent, mask=rim)
        elif self.style.board == "sloped":
            self.wash(self.style.accent, 2, [0, 0.08, 0.08, 0.16])
        elif self.style.board == "dusk":
            self.wash(self.style.lines, 3, [0, 0.04, 0.12])
        elif self.style.board == "lamplit":
            self.wash(self.style.accent, 3, [0.14, 0.07, 0.02, 0.07, 0.03, 0, 0.02, 0, 0])
        elif self.style.board == "dawn":
            self.wash(self.style.accent, 2, [0, 0.02, 0.04, 0.06, 0.14, 0.1])
        elif self.style.board == "misty":
            self.wash(self.style.lines, 1, [0.1, 0.02, 0, 0.05, 0.1])
        elif self.style.board == "wood":
            self.wash(self.style.lines, 4, [self.random.uniform(0, 0.08) for _ in range(360)])
        elif self.style.board == "linen":
            thread, step = mixed(self.style.paper, self.style.lines, 0.04), round(self.cell / 12)
            for at in range(0, max(self.image.size), step):
                self.draw.line((at, 0, at, self.image.height), thread)
                self.draw.line((0, at, self.image.width, at), thread)
        elif self.style.board == "hatched":
            thread, reach = mixed(self.style.paper, self.style.lines, 0.04), sum(self.image.size)
            for at in range(0, reach, round(self.cell / 6)):
                self.draw.line((at, 0, 0, at), thread)
        elif not self.is_clear:
            if self.style.board == "shadowed":
                shadow = Image.new("L", self.image.size)
                ImageDraw.Draw(shadow).rectangle(self.box(0, 0.1)[:2] + self.box(80, -0.1)[2:], 130)
                self.image.paste("black", mask=shadow.filter(ImageFilter.BoxBlur(self.cell / 8)))
            for cell in range(81):
                self.fill(cell, self.paper(cell))

    def rule(self) -> None:
        style, thin = self.style, max(1, round(self.cell * self.random.uniform(0.01, 0.03)))
        if style.board in ("tiles", "circles", "grooves", "bare", "raised", "buttons"):
            return
        faint = mixed(style.paper, style.lines, 0.15 if style.board == "faint" else 0.5)
        if style.board in ("outlined", "hoops"):
            radius = self.cell * (0.11 if style.board == "outlined" else 0.3)
            for cell in range(81):
                self.draw.rounded_rectangle(self.box(cell, 0.04), radius, None, faint, thin)
            return
        if style.board == "bevel":
            light, dark = (mixed(style.paper, (it, it, it), 0.4) for it in (255, 0))
            for cell in range(81):
                left, top, right, bottom = self.box(cell, 0.03)
                self.draw.line((left, bottom, left, top, right, top), light, thin + 1)
                self.draw.line((left, bottom, right, bottom, right, top), dark, thin + 1)
        if style.board == "slabs":
            for slab in self.subgrids():
                self.draw.rounded_rectangle(slab, self.cell * 0.2, None, style.lines, thin)
        if style.board == "plates":
            for plate in self.subgrids(-0.03):
                self.draw.rectangle(plate, None, mixed(style.paper, style.accent, 0.4), 2 * thin)
        if style.board == "sunken":
            for cell in range(81):
                left, top, right, bottom = self.box(cell, 0.02)
                shadow = mixed(style.paper, (0, 0, 0), 0.15)
                self.draw.line((left, bottom, left, top, right, top), shadow, 2 * thin)
        if style.board == "matted":
            for inset in (-0.07, -0.13):
                mat = self.box(0, inset)[:2] + self.box(80, inset)[2:]
                self.draw.rectangle(mat, None, style.lines, thin)
        if style.board == "framed":
            frame = self.box(0, -0.08)[:2] + self.box(80, -0.08)[2:]
            self.draw.rounded_rectangle(frame, self.cell * 0.25, None, style.accent, 4 * thin)
        if style.board == "labelled":
            for index in range(9):
                x, y, *_ = self.box(10 * index, 0.5)
                self.write("ABCDEFGHI"[index], x, self.top - 0.17 * self.cell, 0.24, style.note)
                self.write(str(index + 1), self.left - 0.14 * self.cell, y, 0.24, style.note)
        if style.board == "pegs":
            for cell in range(81):
                self.draw.circle(self.box(cell)[:2], self.cell * 0.04, style.lines)
        if style.board == "diamonds":
            for cell in range(81):
                self.draw.regular_polygon((*self.box(cell)[:2], self.cell * 0.07), 4, 45, faint)
        if style.board == "inlaid":
            for inlay in self.subgrids(0.05):
                self.draw.rectangle(inlay, None, faint, thin)
        if style.board == "crosses":
            for cell in range(81):
                if cell // 9 % 3 and cell % 3:
                    (x, y, *_), arm = self.box(cell), self.cell * 0.12
                    self.draw.line((x - arm, y, x + arm, y), faint, thin)
                    self.draw.line((x, y - arm, x, y + arm), faint, thin)
        if style.board == "bracketed":
            for cell in range(81):
                (left, top, right, bottom), arm = self.box(cell, 0.04), self.cell * 0.12
                for x, across in ((left, arm), (right, -arm)):
                    for y, down in ((top, arm), (bottom, -arm)):
                        self.draw.line((x + across, y, x, y, x, y + down), faint, thin)
        if style.board == "studded":
            for cell in (30, 33, 57, 60):
                self.draw.circle(self.box(cell)[:2], self.cell * 0.1, style.lines)
        if style.board == "beaded":
            for cell in range(81):
                if cell // 9 % 3 == 0 or cell % 3 == 0:
                    self.draw.circle(self.box(cell)[:2], self.cell * 0.055, style.accent)
        if style.board == "riveted":
            for cell in range(81):
                if cell // 9 % 3 and cell % 3:
                    self.draw.regular_polygon((*self.box(cell)[:2], self.cell * 0.06), 4, 0, faint)
        if style.board == "trays":
            for left, top, right, bottom in self.subgrids():
                rim = (left, top, left, bottom, right, bottom, right, top)
                self.draw.line(rim, style.lines, thin)
        if style.board == "capsules":
            for first in range(0, 81, 3):
                capsule = self.box(first, 0.03)[:2] + self.box(first + 2, 0.03)[2:]
                self.draw.rounded_rectangle(capsule, self.cell * 0.2, None, faint, thin)
        if style.board == "blanks":
            for cell in range(81):
                left, _, right, bottom = self.box(cell, 0.04)
                self.draw.line((left, bottom, right, bottom), faint, thin)
        # The length of a dash and the step to the next, as shares of a cell.
        dashes = {"dashed": (0.12, 0.2), "dotted": (0.03, 0.1), "ticks": (0.6, 1), "boxes": (0, 1)}
        dashes |= {"pegs": (0, 1), "bevel": (0, 1), "coins": (0.5, 1), "octagons": (0, 1)}
        dashes |= {"crosses": (0, 1), "blanks": (0, 1), "shadowed": (1, 1), "notched": (0.8, 1)}
        dashes |= {"bracketed": (0, 1), "morse": (0.3, 0.5), "broken": (0.18, 1 / 3)}
        dashes |= {"panels": (0.7, 1), "riveted": (0.65, 1), "islands": (0.05, 0.125)}
        dashes |= {"capsules": (0, 1), "pillows": (0, 1)}
        for line in sorted(range(10), key=lambda line: line % 3 == 0):
            is_bold = line % 3 == 0 and style.board != "patches"
            dash, step = (1, 1) if is_bold else dashes.get(style.board, (1, 1))
            if is_bold and style.board == "stitched":
                dash, step = 0.22, 1 / 3
            if not dash or (is_bold and (self.gap or (line % 9 == 0 and style.board in dashes))):
                continue
            at = line * self.cell + line // 3 * self.gap
            color, width = (style.lines, 2 * thin) if is_bold else (faint, thin)
            if style.board == "accented" and is_bold:
                color, width = style.accent, 3 * thin
            if style.board == "gutters" and is_bold:
                color, width = mixed(style.paper, style.lines, 0.25), round(self.cell * 0.1)
            if style.board == "graph":
                color, width = mixed(style.paper, style.accent, 0.7 if is_bold else 0.3), thin
            if style.board == "heavy":
                color, width = style.lines, width + thin
            for index in range(round(9 / step)):
                start = (index * step + (step - dash) / 2) * self.cell + index // 3 * self.gap
                end = start + dash * self.cell
                ways = [(start, at, end, at), (at, start, at, end)]
                if style.board == "pillars" and not is_bold:
                    del ways[0]
                for x, y, x2, y2 in ways[: 1 if style.board == "ledger" and not is_bold else 2]:
                    ends = (self.left + x, self.top + y, self.left + x2, self.top + y2)
                    self.line(ends, color, width, is_bold)

    def line(self, ends: Box, color: Color, width: int, is_bold: bool) -> None:
        if self.style.board == "sketch":
            x, y, x2, y2 = (it + self.cell * self.random.uniform(-0.025, 0.025) for it in ends)
            self.draw.line((x, y, x2, y2), color, width)
        elif self.style.board == "neon":
            self.draw.line(ends, mixed(self.style.paper, self.style.accent, 0.2), width + 4)
            self.draw.line(ends, self.style.accent, width)
        elif self.style.board == "embossed":
            light = mixed(self.style.paper, (255, 255, 255), 0.3)
            self.draw.line([it + width for it in ends], light, width)
            self.draw.line(ends, color, width)
        elif self.style.board == "two-tone" and ends[0] == ends[2]:
            self.draw.line(ends, mixed(color, self.style.accent, 0.7), width)
        elif self.style.board == "overshot" and is_bold:
            x, y, x2, y2 = ends
            across, down = 0.3 * (x2 - x), 0.3 * (y2 - y)
            self.draw.line((x - across, y - down, x2 + across, y2 + down), color, width)
        elif self.style.board == "shelved" and ends[1] == ends[3]:
            self.draw.line(ends, color, 2 * width)
        elif self.style.board == "double" and is_bold:
            for shift in (-0.035, 0.035):
                self.draw.line([it + shift * self.cell for it in ends], color, width // 2)
        else:
            self.draw.line(ends, color, width)
