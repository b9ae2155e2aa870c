"""Scores `ninefold scan` on the pictures that screens.py drew: score.py COMMAND FOLDER"""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

# A picture with more doubts than this is not counted as right.
MOST_DOUBTS = 6


def cells_after(words: str, messages: str) -> set[int]:
    lists = "\n".join(re.findall(f"{words}.*", messages))
    places = re.findall(r"row (\d), column (\d)", lists)
    return {int(row) * 9 + int(column) - 10 for row, column in places}


def main() -> None:
    command, folder = sys.argv[1:]
    total: Counter[str] = Counter()
    for name, expected in json.loads(Path(folder, "expected.json").read_text()).items():
        scan = [command, "scan", "--format", "json", str(Path(folder, name))]
        done = subprocess.run(scan, capture_output=True, text=True, check=False)
        read = json.loads(done.stdout or "{}")
        puzzle = read.get("puzzle", "." * 81)
        cells = zip(puzzle, read.get("position", puzzle), strict=True)
        givens, entries = expected["givens"], expected["entries"]
        wrong, misread = set(), set()
        for cell, (given, digit) in enumerate(cells):
            key = str(cell)
            if digit != str((givens | entries).get(key, ".")):
                misread.add(cell)
            if cell in misread or given != str(givens.get(key, ".")):
                wrong.add(cell)
        # A question about a digit's kind does not warn that the digit itself is wrong.
        named, unclear = cells_after("", done.stderr), cells_after("unsure of (?=row)", done.stderr)
        unnamed = (wrong - named) | (misread - unclear) if read else set()
        notes = {(n["row"] * 9 + n["column"] - 10, n["digit"]) for n in read.get("notes", [])}
        drawn = {(int(cell), d) for cell, digits in expected["notes"].items() for d in digits}
        is_right = not wrong and len(named) <= MOST_DOUBTS
        is_asked = wrong <= named and not misread
        total.update(
            {
                "pictures": 1,
                "wholly right": is_right,
                "with every digit right, and any wrong kind named": is_asked,
                "refused": not read,
                "with an unnamed wrong cell, and status 0": bool(unnamed) and done.returncode == 0,
                "with an unnamed wrong cell, and status 1": bool(unnamed) and done.returncode == 1,
                "notes drawn": len(drawn),
                "notes read right": len(notes & drawn),
                "notes that were not drawn": len(notes - drawn),
            }
        )
        if not is_right or len(notes ^ drawn) > len(drawn) / 10:
            counts = f"{len(wrong)} wrong, {len(unnamed)} unnamed, {len(named)} named"
            of_notes = (
                f"{len(drawn - notes)} of {len(drawn)} notes missed, {len(notes - drawn)} added"
            )
            print(f"{name}: status {done.returncode}; {counts}; {of_notes}")
    for label, count in total.items():
        print(f"{count:6} {label}")


if __name__ == "__main__":
    main()
