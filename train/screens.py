"""Draws screenshots of made-up programs: screens.py SET COUNT SEED FONT_FOLDER COMMAND FOLDER"""

import json
import math
import sys
from pathlib import Path
from random import Random

from boards import TILED, Board
from games import Position, played, puzzles, sees
from styles import SETS, Type, invent, mixed


class Screen(Board):
    """A board with a game on it, and a program's controls around it."""

    def position(self, position: Position) -> None:
        style, chance, digits = self.style, self.random.random, position.digits()
        types = dict.fromkeys(position.givens, style.given)
        types |= dict.fromkeys(position.entries, style.entry)
        selected = self.random.randrange(81) if chance() < 0.8 else None
        lights_peers, lights_digit, warns = chance() < 0.5, chance(), chance()
        for cell in range(81):
            shade = style.shade if cell in position.givens else None
            if shade and style.board in TILED:
                shade = mixed(shade, style.lines, 0.12)
            paper = shade or self.paper(cell)
            if shade:
                self.fill(cell, shade)
            if selected is not None and lights_peers and sees(cell, selected):
                self.fill(cell, mixed(paper, style.accent, 0.12))
            if cell not in digits:
                continue
            if selected in digits and digits[cell] == digits[selected]:
                if lights_digit < 0.5:
                    self.fill(cell, mixed(paper, style.accent, 0.28))
                elif lights_digit < 0.58:
                    types[cell] = Type(types[cell].font, mixed(style.accent, style.warning, 0.5))
            if any(digit == digits[cell] and sees(cell, other) for other, digit in digits.items()):
                if warns < 0.3 or (warns < 0.6 and cell in position.entries):
                    types[cell] = Type(types[cell].font, style.warning)
                elif warns < 0.85:
                    self.fill(cell, mixed(paper, style.warning, 0.3))
        is_reversed = style.selection == "reverse" and selected in types
        if selected is not None and is_reversed:
            types[selected] = Type(types[selected].font, style.paper)
        if selected is not None and style.selection in ("fill", "reverse"):
            self.fill(selected, mixed(style.paper, style.accent, 1 if is_reversed else 0.35))
        self.rule()
        if selected is not None:
            self.outline(selected)
        for cell, digit in digits.items():
            x, y, *_ = self.box(cell, 0.5)
            self.write(str(digit), x, y, style.size, types[cell])
        # No program sets notes too small to read.
        size = max(min(self.random.uniform(0.23, 0.3), style.size * 0.6), 11 / self.cell)
        for cell, notes in position.notes.items():
            self.notes(cell, notes, size)

    def outline(self, cell: int) -> None:
        style, width = self.style, max(1, round(self.cell * 0.04))
        if style.selection == "ring":
            self.draw.rounded_rectangle(self.box(cell), self.cell / 5, None, style.accent, width)
        elif style.selection == "frame":
            self.draw.rectangle(self.box(cell), None, style.accent, width)
        elif style.selection == "underline":
            left, _, right, bottom = self.box(cell, 0.06)
            self.draw.line((left, bottom, right, bottom), style.accent, width)
        elif style.selection in ("brackets", "corner"):
            left, top, right, bottom = self.box(cell, 0.02)
            arm = self.cell * 0.18
            corners = [(left, top, arm), (right, bottom, -arm)]
            for x, y, reach in corners[: 2 if style.selection == "brackets" else 1]:
                self.draw.line((x + reach, y, x, y, x, y + reach), style.accent, width)
        elif style.selection == "halo":
            self.draw.ellipse(self.box(cell), None, style.accent, width)
        elif style.selection == "bar":
            left, top, _, bottom = self.box(cell, 0.05)
            self.draw.line((left, top, left, bottom), style.accent, width)
        elif style.selection == "inset":
            tint = mixed(style.paper, style.accent, 0.2)
            box = self.box(cell, 0.04)
            self.draw.rounded_rectangle(box, self.cell / 8, tint, style.accent, width)
        elif style.selection == "wedge":
            _, top, right, _ = self.box(cell)
            side = self.cell * 0.17
            self.draw.polygon((right - side, top, right, top, right, top + side), style.accent)
        elif style.selection == "rails":
            left, top, right, bottom = self.box(cell, 0.03)
            for y in (top, bottom):
                self.draw.line((left, y, right, y), style.accent, width)
        elif style.selection == "sides":
            left, top, right, bottom = self.box(cell, 0.03)
            for x in (left, right):
                self.draw.line((x, top, x, bottom), style.accent, width)
        elif style.selection == "glow":
            for ring in range(4):
                color = mixed(style.accent, style.paper, ring / 4)
                self.draw.rectangle(self.box(cell, 0.02 * ring), None, color, width // 2 + 1)
        elif style.selection == "overline":
            left, top, right, _ = self.box(cell, 0.05)
            self.draw.line((left, top, right, top), style.accent, width)
        elif style.selection == "rounded":
            tint = mixed(style.paper, style.accent, 0.25)
            self.draw.rounded_rectangle(self.box(cell, 0.06), self.cell / 4, tint)
        elif style.selection == "pointer":
            (x, *_), (_, top, *_), side = self.box(cell, 0.5), self.box(cell), self.cell * 0.08
            self.draw.polygon((x - side, top, x + side, top, x, top + side), style.accent)
        elif style.selection == "stripe":
            left, top, right, bottom = self.box(cell)
            self.draw.rectangle((left, top, right, bottom), mixed(style.paper, style.accent, 0.2))
            self.draw.rectangle((right - 2 * width, top, right, bottom), style.accent)
        elif style.selection == "doubled":
            for inset in (0, 0.06):
                self.draw.rectangle(self.box(cell, inset), None, style.accent, width // 2 + 1)
        elif style.selection == "pips":
            left, top, right, bottom = self.box(cell, 0.06)
            for corner in ((left, top), (right, top), (left, bottom), (right, bottom)):
                self.draw.circle(corner, self.cell * 0.035, style.accent)
        elif style.selection == "tab":
            left, top, right, bottom = self.box(cell)
            self.draw.rectangle((left, top, right, bottom), mixed(style.paper, style.accent, 0.15))
            self.draw.rectangle((left, top, right, top + 2 * width), style.accent)
        elif style.selection == "cut":
            left, top, right, bottom = self.box(cell, 0.02)
            arm = self.cell * 0.15
            self.draw.line((left, top + arm, left + arm, top), style.accent, width)
            self.draw.line((right, bottom - arm, right - arm, bottom), style.accent, width)
        elif style.selection == "notches":
            (_, y, *_), (left, _, right, _) = self.box(cell, 0.5), self.box(cell)
            for x, side in ((left, self.cell * 0.08), (right, -self.cell * 0.08)):
                self.draw.polygon((x, y - side, x, y + side, x + side, y), style.accent)
        elif style.selection == "elbow":
            left, top, right, bottom = self.box(cell, 0.03)
            self.draw.line((right, top, right, bottom, left, bottom), style.accent, width)
        elif style.selection == "cup":
            left, top, right, bottom = self.box(cell, 0.03)
            y = (top + bottom) / 2
            self.draw.line((left, y, left, bottom, right, bottom, right, y), style.accent, width)
        elif style.selection == "dashes":
            for start in range(0, 360, 45):
                self.draw.arc(self.box(cell), start, start + 25, style.accent, width)
        elif style.selection == "arch":
            self.draw.arc(self.box(cell), 180, 360, style.accent, width)
        elif style.selection == "sights":
            (x, y, *_), near, far = self.box(cell, 0.5), self.cell * 0.42, self.cell * 0.5
            for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                ends = (x + across * near, y + down * near, x + across * far, y + down * far)
                self.draw.line(ends, style.accent, width)
        elif style.selection == "parentheses":
            for start in (-40, 140):
                self.draw.arc(self.box(cell), start, start + 80, style.accent, width)
        elif style.selection == "shelf":
            left, top, right, bottom = self.box(cell)
            self.draw.rectangle((left, top, right, bottom), mixed(style.paper, style.accent, 0.25))
            self.draw.rectangle((left, bottom - 2 * width, right, bottom), style.accent)
        elif style.selection == "dot":
            self.draw.circle(self.box(cell, 0.09)[:2], self.cell * 0.05, style.accent)
        elif style.selection == "octagon":
            x, y, *_ = self.box(cell, 0.5)
            self.draw.regular_polygon((x, y, self.cell * 0.53), 8, 0, None, style.accent, width)
        elif style.selection == "disc":
            self.draw.ellipse(self.box(cell, 0.03), mixed(style.paper, style.accent, 0.35))

    def notes(self, cell: int, notes: list[int], size: float) -> None:
        x, y, *_ = self.box(cell, 0.5)
        layout = self.style.notes
        pitches = {"circles": 0.24, "hoops": 0.25, "outlined": 0.27, "raised": 0.27, "bevel": 0.27}
        pitch = self.cell * pitches.get(self.style.board, 0.29)
        if layout in ("middle", "top", "bottom", "spaced", "pairs"):
            count, space = (3, " ") if layout == "spaced" else (4, "")
            if layout == "pairs":
                count = max(2, math.ceil(len(notes) / 2))
            rows = [notes[start : start + count] for start in range(0, len(notes), count)]
            first = {"top": -1, "bottom": 2 - len(rows)}.get(layout, (1 - len(rows)) / 2)
            for index, row in enumerate(rows):
                text = space.join(map(str, row))
                self.write(text, x, y + (first + index) * pitch, size, self.style.note)
            return
        if layout == "dial":
            for digit in notes:
                angle, reach = math.tau * digit / 9, 1.1 * pitch
                at = x + reach * math.sin(angle), y - reach * math.cos(angle)
                self.write(str(digit), *at, size, self.style.note)
            return
        for index, digit in enumerate(notes):
            slots = {"corners": (0, 2, 6, 8, 1, 7, 3, 5, 4)[index], "packed": index}
            slots["columns"] = (digit - 1) % 3 * 3 + (digit - 1) // 3
            slots["left"] = index % 3 * 3 + index // 3
            slots["right"] = index // 3 * 3 + 2 - index % 3
            slots["snake"] = (0, 1, 2, 5, 4, 3, 6, 7, 8)[digit - 1]
            slots["winding"] = (0, 3, 6, 7, 4, 1, 2, 5, 8)[digit - 1]
            slots["spiral"] = (0, 1, 2, 5, 8, 7, 6, 3, 4)[digit - 1]
            slots["backward"] = index % 3 * 3 + 2 - index // 3
            slots["rising"] = (2 - (digit - 1) % 3) * 3 + (digit - 1) // 3
            slots["diagonal"] = (0, 4, 8, 2, 6, 1, 7, 3, 5)[index]
            slots["turned"] = 9 - digit
            slots["outward"] = (4, 3, 5, 1, 7, 0, 2, 6, 8)[index]
            slots["late"] = 9 - len(notes) + index
            slots["low"] = (2 - index // 3) * 3 + index % 3
            slots["rim"] = (0, 1, 2, 5, 8, 7, 6, 3, 4)[index]
            slots["mirrored"] = (digit - 1) // 3 * 3 + 2 - (digit - 1) % 3
            slots["stacked"] = (2 - index % 3) * 3 + index // 3
            slots["zigzag"] = (0, 1, 3, 6, 4, 2, 5, 7, 8)[digit - 1]
            slots["lattice"] = (0, 2, 4, 6, 8, 1, 3, 5, 7)[index]
            slots["hooked"] = (6, 3, 0, 1, 2, 5, 8, 7, 4)[digit - 1]
            slots["combed"] = (2, 5, 8, 1, 4, 7, 0, 3, 6)[digit - 1]
            slots["falling"] = (2, 4, 6, 0, 8, 1, 7, 3, 5)[index]
            slots["whorl"] = (4, 1, 2, 5, 8, 7, 6, 3, 0)[digit - 1]
            slots["sinking"] = (9 - len(notes) + index) % 3 * 3 + (9 - len(notes) + index) // 3
            slots["edges"] = (1, 7, 3, 5, 0, 2, 6, 8, 4)[index]
            slot = slots.get(layout, digit - 1)
            down = (slot // 3 - 1) * (-1 if layout == "numpad" else 1)
            at = x + (slot % 3 - 1) * pitch, y + down * pitch
            self.write(str(digit), *at, size, self.style.note)

    def controls(self) -> None:
        """A clock, a title, a keypad and buttons."""
        style, uniform, cell = self.style, self.random.uniform, self.cell
        if self.shape == "cropped":
            return
        self.write(
            "12:48   Expert   Mistakes 1/3", 4.5 * cell, self.top - cell / 2, 0.35, style.note
        )
        self.write("Sudoku 2048", 4.5 * cell, self.top - 1.2 * cell, 0.5, style.given)
        across = 3 if self.shape == "window" else self.random.choice([9, 9, 5])
        pitch = cell * (9 / across if self.shape == "phone" else uniform(1, 1.5))
        below = self.top + self.side + cell * uniform(0.6, 1.8)
        x, y = (
            (self.left + self.side + cell, self.top + cell) if across == 3 else (self.left, below)
        )
        has_keys, size = self.random.random() < 0.6, style.size * uniform(1, 1.3)
        for index in range(9):
            at = x + (index % across + 0.5) * pitch, y + index // across * min(pitch, 1.2 * cell)
            if has_keys:
                key = at[0] - pitch * 0.46, at[1] - cell / 2, at[0] + pitch * 0.46, at[1] + cell / 2
                self.draw.rounded_rectangle(key, cell / 6, mixed(style.page, style.accent, 0.2))
            self.write(str(index + 1), *at, size, style.entry)
        self.write(
            "Undo    Erase    Notes    Hint", 4.5 * cell, below + 2.6 * cell, 0.4, style.given
        )

    def save(self, path: Path) -> Path:
        """As it was taken, or as a messenger passes it on."""
        if self.is_clear or self.random.random() < 0.65:
            image = self.image if self.is_clear else self.image.convert("RGB")
            image.save(path := path.with_suffix(".png"), compress_level=1)
            return path
        image = self.image.convert("RGB")
        if image.width > 700:
            scale = self.random.uniform(0.7, 1)
            image = image.resize((round(image.width * scale), round(image.height * scale)))
        path = path.with_suffix(self.random.choice([".jpg", ".jpg", ".webp"]))
        image.save(path, quality=self.random.randint(75, 92), method=0)
        return path


def main() -> None:
    name, count, seed, font_folder, command, folder = sys.argv[1:]
    random, families = Random(f"{name} {seed}"), SETS[name].families(Path(font_folder))
    expected = {}
    for index, pair in enumerate(
        random.sample(puzzles(command, int(count), int(seed)), int(count))
    ):
        position = played(random, *pair)
        screen = Screen(random, invent(random, SETS[name], families))
        screen.background()
        screen.position(position)
        screen.controls()
        path = screen.save(Path(folder, f"{index:03}-{screen.style.board}"))
        expected[path.name] = vars(position)
    Path(folder, "expected.json").write_text(json.dumps(expected))


if __name__ == "__main__":
    main()
