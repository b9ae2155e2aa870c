"""Made-up cells, as the scanner would cut them from a photo or a screenshot."""

import math
from pathlib import Path
from random import Random

import cv2
import numpy as np

import glyphs
from glyphs import Pixels

# The size of the network's input, and its classes. crates/scan/src/network.rs has the same.
SIDE = 32
EMPTY, FIRST_PRINTED, FIRST_WRITTEN, TURNED, CLASSES = 0, 1, 10, 19, 20

# Cells are drawn at twice the size, and then shrunk.
CANVAS = 2 * SIDE


def peak(ink: Pixels) -> float:
    """The strength of the ink in the middle of a cell, as crates/scan/src/ink.rs measures it."""
    return float(np.partition(ink[6:26, 6:26], -10, axis=None)[-10])


class Cells:
    def __init__(self, fonts: list[Path], seed: int) -> None:
        self.random = Random(seed)
        self.fonts = [glyphs.from_font(path) for path in fonts]
        self.written = glyphs.from_mnist()
        for digit, samples in self.written.items():
            samples += [glyphs.from_strokes(digit, self.random) for _ in range(300)]
        self.noise = np.random.default_rng(seed).standard_normal((512, 512), np.float32)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def sample(self) -> tuple[Pixels, int]:
        """A cell and its class."""
        uniform = self.random.uniform
        is_screen = self.chance(0.25)
        blur = uniform(0.2, 0.6) if is_screen else uniform(0.3, 1.7)
        digit, kind = self.random.randint(1, 9), self.random.random()
        if kind < 0.17:
            label, marks = EMPTY, self.no_digit(blur, is_screen)
        else:
            if kind < 0.7:
                label, layer = FIRST_PRINTED + digit - 1, self.printed(digit, blur)
            else:
                blur = min(blur, uniform(0.3, 1.3))
                label, layer = FIRST_WRITTEN + digit - 1, self.handwritten(digit)
            if self.chance(0.13):
                label, layer = TURNED, np.rot90(layer, self.random.randint(1, 3)).copy()
            marks = self.photographed(layer, blur)
            if self.chance(0.2):
                marks += self.no_digit(blur, is_screen=False, notes=False) * 0.6
        cell = marks + self.surroundings(blur, is_screen)
        if not is_screen:
            if self.chance(0.45 if label == EMPTY else 0.12):
                cell += self.blemish(blur)
            cell = self.degraded(cell)
        cell -= np.median(cell[4:28, 4:28])
        # The scanner does not brighten a faint cell past a share of the grid's strong ink.
        floor = uniform(0.3, 0.6) if label == EMPTY else uniform(0.3, 1.7)
        return np.clip(cell / np.float32(max(peak(cell), floor)), -1, 1.5), label

    def placed(
        self, glyph: Pixels, height: float, x: float, y: float, slant: float = 0, wide: float = 1
    ) -> Pixels:
        """A layer with the glyph centered on x, y. All lengths are shares of the cell."""
        scale = height * CANVAS / glyphs.HEIGHT
        turn = self.random.gauss(0, 0.02) + slant * self.random.uniform(-0.4, 0.4)
        matrix = np.array([[wide, -slant - turn, 0], [turn, 1, 0]]) * scale
        middle = (np.array(glyph.shape[::-1]) - 1) / 2
        matrix[:, 2] = np.array([x, y]) * CANVAS - 0.5 - matrix[:, :2] @ middle
        return np.asarray(cv2.warpAffine(glyph, matrix, (CANVAS, CANVAS)), np.float32)

    def glyph(self, digit: int) -> Pixels:
        return self.random.choice(self.random.choice(self.fonts)[digit])

    def printed(self, digit: int, blur: float) -> Pixels:
        uniform, gauss = self.random.uniform, self.random.gauss
        # A small digit in a heavy blur is only a blot.
        height = uniform(max(0.36, 0.24 * blur), 0.6 if self.chance(0.5) else 0.78)
        x, y = gauss(0.5, 0.04), gauss(0.5, 0.05)
        return self.placed(self.glyph(digit), height, x, y, gauss(0, 0.02), uniform(0.82, 1.15))

    def handwritten(self, digit: int) -> Pixels:
        uniform, gauss = self.random.uniform, self.random.gauss
        glyph = self.random.choice(self.written[digit])
        if self.chance(0.3):
            glyph = glyph**3
        x, y = gauss(0.5, 0.06), gauss(0.5, 0.06)
        return self.placed(glyph, uniform(0.36, 0.85), x, y, gauss(0.04, 0.1), uniform(0.75, 1.15))

    def no_digit(self, blur: float, is_screen: bool, notes: bool = True) -> Pixels:
        """Nothing, notes, a speck, or print that shows through from the back of the page."""
        uniform = self.random.uniform
        if notes and self.chance(0.8 if is_screen else 0.2):
            return self.photographed(self.notes(), min(blur, 0.9)) * np.float32(uniform(0.3, 1))
        if self.chance(0.4):
            glyph = self.glyph(self.random.randint(1, 9))[:, ::-1].copy()
            layer = self.placed(glyph, uniform(0.3, 0.8), uniform(0.1, 0.9), uniform(0.1, 0.9))
            return self.photographed(layer, blur + 0.5) * np.float32(uniform(0.02, 0.16))
        layer = np.zeros((CANVAS, CANVAS), np.float32)
        if self.chance(0.2):
            at = (self.random.randrange(CANVAS), self.random.randrange(CANVAS))
            cv2.circle(layer, at, self.random.randint(1, 4), (uniform(0.2, 1),), -1)
        return shrunk(layer, blur)

    def notes(self) -> Pixels:
        """Small digits, in their places on a keypad or in a row."""
        uniform = self.random.uniform
        font = self.written if self.chance(0.15) else self.random.choice(self.fonts)
        digits = sorted(self.random.sample(range(1, 10), self.random.choice([1, 1, 2, 2, 3, 4, 6])))
        height, pitch = uniform(0.13, 0.27), uniform(0.25, 0.33)
        if self.chance(0.6):
            places = [((d - 1) % 3 * pitch - pitch, (d - 1) // 3 * pitch - pitch) for d in digits]
        else:
            height = min(height, 1 / len(digits))
            y = self.random.choice([0, 0, 0, -pitch, pitch])
            places = [((i - (len(digits) - 1) / 2) * height * 0.85, y) for i in range(len(digits))]
        layer = np.zeros((CANVAS, CANVAS), np.float32)
        for digit, (x, y) in zip(digits, places, strict=True):
            note = self.placed(self.random.choice(font[digit]), height, x + 0.5, y + 0.5)
            if self.chance(0.1):
                # A highlighted note has a patch behind it.
                patch = np.ones((glyphs.HEIGHT, glyphs.HEIGHT), np.float32)
                note += self.placed(patch, pitch, x + 0.5, y + 0.5) * uniform(-0.3, 0.5)
            layer += note
        return layer

    def photographed(self, layer: Pixels, blur: float) -> Pixels:
        """The layer as the camera saw it, scaled so that its strongest ink is 1."""
        if blur > 0.6 and self.chance(0.25):
            angle, reach = self.random.uniform(0, math.pi), self.random.uniform(1, 3.5)
            dx, dy = round(reach * math.cos(angle)), round(reach * math.sin(angle))
            shake = np.zeros((9, 9), np.float32)
            cv2.line(shake, (4 - dx, 4 - dy), (4 + dx, 4 + dy), (1,))
            layer = np.asarray(cv2.filter2D(layer, -1, shake / shake.sum()), np.float32)
            blur *= 0.8
        small = shrunk(layer, blur)
        return small / np.float32(max(peak(small), float(small.max()) * 0.8, 1e-3))

    def surroundings(self, blur: float, is_screen: bool) -> Pixels:
        """The cell's borders, and on a screen the ring or the frame that may mark it."""
        uniform = self.random.uniform
        layer = np.zeros((CANVAS, CANVAS), np.float32)
        strength, slip = uniform(0.1, 2) * (-0.3 if self.chance(0.07) else 1), uniform(0.3, 3)
        for side in range(4):
            middle = self.random.gauss(0, slip)
            half = uniform(2, 4.5) if self.chance(0.35) else uniform(0.5, 1.5)
            band = slice(max(0, round(middle - half)), max(0, round(middle + half)))
            np.rot90(layer, side)[band] = strength * uniform(0.5, 1)
        if is_screen and self.chance(0.3):
            ink, width = (uniform(0.3, 1.2),), self.random.randint(1, 4)
            if self.chance(0.6):
                cv2.circle(layer, (SIDE, SIDE), self.random.randint(24, 30), ink, width)
            else:
                inset = self.random.randint(1, 5)
                cv2.rectangle(layer, (inset, inset), (CANVAS - 1 - inset,) * 2, ink, width)
        return shrunk(layer, blur)

    def blemish(self, blur: float) -> Pixels:
        """A stain, a crease, or the edge of a shadow."""
        uniform, layer = self.random.uniform, np.zeros((CANVAS, CANVAS), np.float32)
        x, y = uniform(8, CANVAS - 8), uniform(8, CANVAS - 8)
        # Newspapers are folded along their rows and columns.
        angle = self.random.choice([0, 90, uniform(0, 180)]) + self.random.gauss(0, 5)
        if self.chance(0.4):
            for _ in range(self.random.randint(1, 3)):
                middle = (x + uniform(-12, 12), y + uniform(-12, 12))
                stain = (middle, (uniform(4, 26), uniform(4, 16)), angle + uniform(-30, 30))
                cv2.ellipse(layer, stain, (uniform(0.1, 0.55),), -1)
        else:
            rows, columns = np.indices(layer.shape)
            turn = math.radians(angle)
            across = (rows - y) * math.cos(turn) + (columns - x) * math.sin(turn)
            across *= self.random.choice([-1, 1])
            fade = np.exp(-np.abs(across) / np.where(across > 0, uniform(2, 40), uniform(1, 6)))
            layer += fade * np.where(across > 0, uniform(0.1, 0.65), uniform(-0.3, 0.2))
        return shrunk(layer, blur + uniform(0, 1))

    def degraded(self, cell: Pixels) -> Pixels:
        """Adds uneven light, grain, the camera's sharpening and its compression."""
        uniform = self.random.uniform
        for side, amount in (
            (3, uniform(0, 0.08)),
            (self.random.randint(10, 32), uniform(0, 0.06)),
        ):
            top, left = self.random.randrange(480), self.random.randrange(480)
            grain = self.noise[top : top + side, left : left + side]
            cell += cv2.resize(grain, (SIDE, SIDE)) * amount
        if self.chance(0.4):
            cell += (cell - cv2.GaussianBlur(cell, (0, 0), uniform(1, 2))) * uniform(0.2, 1)
        if self.chance(0.5):
            side, contrast = self.random.randint(26, 50), uniform(30, 90)
            levels = np.clip(cv2.resize(cell, (side, side)) * contrast + 50, 0, 255)
            quality = [cv2.IMWRITE_JPEG_QUALITY, self.random.randint(45, 90)]
            _, jpeg = cv2.imencode(".jpg", levels.astype(np.uint8), quality)
            decoded = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE), np.float32)
            cell = np.asarray(cv2.resize(decoded, (SIDE, SIDE)) / contrast, np.float32)
        return cell


def shrunk(layer: Pixels, blur: float) -> Pixels:
    small = cv2.resize(layer, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.GaussianBlur(small, (0, 0), blur), np.float32)
