"""Output that is either whole or absent."""

import csv
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """A place to write a file or a folder, which takes the name `path` once the block succeeds."""
    with _scratch(path.parent) as scratch:
        yield scratch / path.name
        (scratch / path.name).replace(path)


@contextmanager
def together(folder: Path) -> Iterator[Path]:
    """A folder to write in, whose files take their places in `folder` once the block succeeds.

    So a run that fails leaves earlier results as they were. Nothing else there is touched.
    """
    with _scratch(folder) as scratch:
        yield scratch
        for file in sorted(path for path in scratch.rglob("*") if path.is_file()):
            place = folder / file.relative_to(scratch)
            place.parent.mkdir(parents=True, exist_ok=True)
            file.replace(place)


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder) as scratch:
        try:
            yield Path(scratch)
        except OSError as error:
            # A full disk's error names no file.
            if error.errno and (not error.filename or ".partial-" in str(error.filename)):
                error.filename = str(folder)
            raise


def write_bytes(path: Path, data: bytes) -> None:
    with whole(path) as partial:
        partial.write_bytes(data)


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """None and NaN become empty cells, and text stays text in a spreadsheet."""
    with (
        whole(path) as partial,
        partial.open("w", newline="", encoding="utf-8", errors="replace") as file,
    ):
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows([_cell(value) for value in row] for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"'{value}"
    return value if value == value else None
