"""The faces for each purpose, in the folder that fonts.sh has filled."""

from pathlib import Path

Family = list[Path]


def for_cells(folder: Path) -> list[Family]:
    return debian(folder, "fonts.txt")


def for_marks(folder: Path) -> list[Family]:
    return for_cells(folder) + debian(folder, "mark-fonts.txt") + web(folder, "web-fonts.txt")


def for_tuning(folder: Path) -> list[Family]:
    return debian(folder, "screen-fonts.txt")


def held_out(folder: Path) -> list[Family]:
    return web(folder, "held-out-fonts.txt")


def rows(listing: str) -> list[list[str]]:
    lines = Path(__file__).with_name(listing).read_text().splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def debian(folder: Path, listing: str) -> list[Family]:
    """Each row has a package and its faces, perhaps with a licence between."""
    names = (
        [word for word in row if word.endswith((".otf", ".ttf", ".ttc"))] for row in rows(listing)
    )
    return [[min(folder.rglob(name)) for name in faces] for faces in names]


def web(folder: Path, listing: str) -> list[Family]:
    """Each word is a family, which has a plain face and perhaps a bold one."""
    files, names = folder / "package/files", (name for row in rows(listing) for name in row)
    return [sorted(files.glob(f"{name}-latin-*")) for name in names]
