"""Made-up marks, as crates/scan/src/screen/marks.rs would cut them from a screenshot."""

import math
from pathlib import Path
from random import Random

import cv2
import numpy as np

import glyphs
from cells import SIDE
from glyphs import HEIGHT, Pixels

# Each digit is its own class. crates/scan/src/network.rs has the same.
NO_DIGIT, CLASSES = 0, 10

# Where a mark ends, as a share of its strongest ink, and its height as a share of the patch.
OUTLINE, PATCH_HEIGHT = 0.32, 0.56

CANVAS = 2 * HEIGHT

# The rows and columns of the notes that may be taken for one mark.
NOTE_BLOCKS = [
    (2, 1),
    (2, 1),
    (3, 1),
    (2, 2),
    (2, 2),
    (2, 3),
    (3, 2),
    (3, 3),
    (1, 2),
    (1, 2),
    (1, 3),
]


class Marks:
    def __init__(self, fonts: list[Path], seed: int) -> None:
        self.random, self.noise = Random(seed), np.random.default_rng(seed)
        self.fonts = [glyphs.from_font(path) for path in fonts]
        self.pen = {
            digit: [glyphs.from_strokes(digit, self.random) for _ in range(300)]
            for digit in range(1, 10)
        }
        self.places = np.indices((CANVAS, CANVAS), np.float32)[::-1] - (CANVAS - 1) / 2

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def sample(self) -> tuple[Pixels, int]:
        """A mark and its class."""
        if self.chance(0.12):
            return self.cut_out(self.shown(self.notes(), least=14)), NO_DIGIT
        digit = self.random.randint(1, 9)
        font = self.pen if self.chance(0.07) else self.random.choice(self.fonts)
        layer = self.restyled(self.random.choice(font[digit]))
        return self.cut_out(self.shown(layer, least=7)), digit

    def restyled(self, glyph: Pixels) -> Pixels:
        """The glyph as another font might have it: narrower or wider, slanted, bent or bolder."""
        uniform, gauss = self.random.uniform, self.random.gauss
        wide = uniform(0.55, 1.4) if self.chance(0.6) else 1
        # No font is so narrow that its loops close.
        wide = max(wide, min(1, 0.34 * HEIGHT / glyph.shape[1]))
        slant = uniform(-0.12, 0.35) if self.chance(0.25) else 0
        x, y = self.places
        # Beyond a power of 1, round sides grow straight.
        power = uniform(1, 1.5) if self.chance(0.2) else 1
        middle = (np.array(glyph.shape[::-1], np.float32) - 1) / 2
        x, y = (x + slant * y) / wide, y + x * gauss(0, 0.15) * self.chance(0.25)
        x = np.sign(x) * middle[0] * np.abs(x / middle[0]) ** power
        bends = self.noise.normal(0, abs(gauss(0, 1.3)), (7, 7, 2)).astype(np.float32)
        sources = np.dstack([x, y]) + middle + cv2.resize(bends, (CANVAS, CANVAS))
        layer = cv2.remap(glyph, sources[..., 0], sources[..., 1], cv2.INTER_LINEAR)
        if self.chance(0.2):
            layer = self.with_hairlines(np.asarray(layer, np.float32))
        elif self.chance(0.02):
            # Hollow, as in an outline face.
            layer = cv2.dilate(layer, np.ones((4, 4), np.uint8)) - layer
        elif self.chance(0.3):
            pen = np.ones((self.random.randint(1, 2), self.random.randint(1, 3)), np.uint8)
            layer = cv2.dilate(layer, pen)
        return np.asarray(layer, np.float32)

    def with_hairlines(self, layer: Pixels) -> Pixels:
        """The strokes that run one way fade, as a hairline does that is thinner than a pixel."""
        # In a few faces it is the upright strokes that are thin.
        angle = self.random.gauss(-0.3, 0.45) + math.pi / 2 * self.chance(0.1)
        down, right = np.array(np.gradient(layer))
        along = cv2.GaussianBlur((down * math.sin(angle) + right * math.cos(angle)) ** 2, (0, 0), 2)
        share = along / (cv2.GaussianBlur(down**2 + right**2, (0, 0), 2) + 1e-4)
        faintest, power = self.random.uniform(0.12, 0.5), self.random.uniform(1, 3)
        return np.asarray(layer * (faintest + (1 - faintest) * share**power), np.float32)

    def notes(self) -> Pixels:
        """Small digits above or beside each other, which together are as high as a large one."""
        font, uniform = self.random.choice(self.fonts), self.random.uniform
        rows, columns = self.random.choice(NOTE_BLOCKS)
        height, wide = HEIGHT / max(rows, columns - 1), uniform(0.7, 1.1)
        across, down = height * wide * uniform(0.7, 0.9), height * uniform(0.98, 1.5)
        places = list(range(rows * columns))
        if rows > 1 and self.chance(0.5):
            across, places = down, self.random.sample(places, self.random.randint(2, len(places)))
        # Old-style figures rise and sink.
        unevenness = 0.15 * height * self.chance(0.3)
        layer = np.zeros((CANVAS, CANVAS), np.float32)
        for index, digit in zip(places, self.random.sample(range(1, 10), 9), strict=False):
            glyph, scale = self.random.choice(font[digit]), height / HEIGHT
            x = CANVAS / 2 + (index % columns - (columns - 1) / 2) * across
            y = CANVAS / 2 + (index // columns - rows / 2) * down
            y += unevenness * uniform(-1, 1) * (rows == 1)
            left = x - glyph.shape[1] * wide * scale / 2
            matrix = np.array([[wide * scale, 0, left], [0, scale, y]])
            layer = np.maximum(layer, cv2.warpAffine(glyph, matrix, (CANVAS, CANVAS)))
        return layer

    def shown(self, layer: Pixels, least: int) -> Pixels:
        """The layer in a screen's pixels, at least so many high, and then in those of a cell."""
        uniform = self.random.uniform
        height = least * math.exp(uniform(0, math.log(HEIGHT / least)))
        layer = np.roll(layer, (self.random.randint(-3, 3), self.random.randint(-3, 3)), (0, 1))
        ink = resized(layer, round(2 * height)) ** uniform(0.7, 1.4)
        if self.chance(0.3):
            ink = np.asarray(cv2.GaussianBlur(ink, (0, 0), uniform(0.3, 0.6)), np.float32)
        if self.chance(0.3):
            levels = (ink / ink.max() * uniform(50, 180) + 40).astype(np.uint8)
            quality = [cv2.IMWRITE_JPEG_QUALITY, self.random.randint(60, 92)]
            _, jpeg = cv2.imencode(".jpg", levels, quality)
            ink = np.abs(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE), np.float32) - 40)
        return resized(ink, round(2 * min(HEIGHT, max(9, height * uniform(0.55, 1.5)))))

    def cut_out(self, ink: Pixels) -> Pixels:
        rows, columns = np.nonzero(ink > OUTLINE * self.random.uniform(0.6, 1.3) * largest(ink, 4))
        top, bottom, left, right = rows.min(), rows.max() + 1, columns.min(), columns.max() + 1
        if self.chance(0.15) and right - left > 5:
            # Notes that touch are cut apart evenly, and so a little amiss.
            left, right = left + self.random.randint(-1, 1), right + self.random.randint(-1, 1)
        area = np.s_[max(0, top - 1) : bottom + 1, max(0, left - 1) : right + 1]
        cover, peak = np.zeros_like(ink), largest(ink[area], 1 + ink[area].size // 25) + 1e-9
        cover[area] = np.minimum(ink[area] / peak, 1)
        scale = 2 * SIDE * PATCH_HEIGHT / (bottom - top)
        x, y = (SIDE - 0.5 - scale * (ends - 1) / 2 for ends in (left + right, top + bottom))
        matrix = np.array([[scale, 0, x], [0, scale, y]])
        twice = np.asarray(cv2.warpAffine(cover, matrix, (2 * SIDE, 2 * SIDE)), np.float32)
        return resized(twice, SIDE)


def largest(ink: Pixels, rank: int) -> np.float32:
    return np.float32(np.partition(ink, -rank, axis=None)[-rank])


def resized(ink: Pixels, side: int) -> Pixels:
    method = cv2.INTER_AREA if side < len(ink) else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(ink, (side, side), interpolation=method), np.float32)
