"""Named columns of a CSV file, as spreadsheets and loggers save it."""

import csv
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from itertools import islice
from pathlib import Path

import numpy as np

from taxiway_core.errors import InputError

NANOSECONDS = {"s": 10**9, "ms": 10**6, "us": 10**3, "ns": 1}
_DELIMITERS = ",;\t| "
_MOST_TITLE_LINES = 50
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?")
_DECIMAL_COMMA = re.compile(r"\W?\d*,\d+([eE].+)?")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Table:
    """`cells` is by our name for a column; `lines` gives each row's line in the file."""

    path: Path
    lines: list[int]
    cells: dict[str, list[str]]
    decimal_comma: bool

    @classmethod
    def read(cls, path: Path, columns: dict[str, str]) -> "Table":
        """`columns` gives the file's name for each of ours."""
        text = path.read_text("utf-8-sig", "replace").splitlines()
        try:
            first, delimiter, places = _header(text, columns)
            reader = csv.reader(text[first + 1 :], delimiter=delimiter, skipinitialspace=True)
            rows = [(first + 1 + reader.line_num, [c.strip() for c in row]) for row in reader]
        except (csv.Error, InputError) as error:
            raise InputError(f"{path}: {error}") from None
        header = [_plain(name) for name in columns.values()]
        kept = {}
        for line, row in rows:
            cells = [row[place] if place < len(row) else "" for place in places]
            has_digits = re.search(r"\d", "".join(cells))  # a row of units has none
            if has_digits and not row[0].startswith("#") and list(map(_plain, cells)) != header:
                kept[line] = cells
        if len(kept) < 2:
            raise InputError(f"{path}: a trajectory needs at least two rows")
        by_column = map(list, zip(*kept.values(), strict=True))
        named = dict(zip(columns, by_column, strict=True))
        commas = (cell for row in kept.values() for cell in row if _DECIMAL_COMMA.fullmatch(cell))
        return cls(path, list(kept), named, delimiter != "," and any(commas))

    def numbers(self, column: str) -> np.ndarray:
        return np.array([float(self._number(column, row)) for row in range(len(self.lines))])

    def nanoseconds(self, column: str, unit: str) -> list[int]:
        """`iso` is a date and time, in UTC unless it says otherwise."""
        rows = range(len(self.lines))
        if unit != "iso":
            return [int(self._number(column, row) * NANOSECONDS[unit]) for row in rows]
        return [self._instant(column, row) for row in rows]

    def error(self, column: str, row: int, problem: str) -> InputError:
        cell = self.cells[column][row]
        return InputError(f"{self.path}, line {self.lines[row]}: {column} {cell!r} {problem}")

    def _number(self, column: str, row: int) -> Decimal:
        """Exact, since a float can't hold a date in nanoseconds."""
        cell = self.cells[column][row].replace("\N{MINUS SIGN}", "-")
        if self.decimal_comma and "." in cell:
            raise self.error(
                column, row, "has a point among decimal commas: leave out thousands separators"
            )
        cell = cell.replace(",", ".") if self.decimal_comma else cell
        if not _NUMBER.fullmatch(cell) or abs(Decimal(cell)) > 1e20:
            raise self.error(column, row, "is not a plain number")
        return Decimal(cell)

    def _instant(self, column: str, row: int) -> int:
        try:
            moment = datetime.fromisoformat(self.cells[column][row])
        except ValueError:
            raise self.error(column, row, "is not a time like 2026-03-31T14:05:09.25Z") from None
        since = moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH
        return 1000 * (since // datetime.resolution)


def _plain(name: str) -> str:
    return " ".join(name.lstrip("#").split()).casefold()


def _header(text: list[str], columns: dict[str, str]) -> tuple[int, str, list[int]]:
    """The first line that has every column, the delimiter that shows them, and their places."""
    wanted = [_plain(name) for name in columns.values()]
    best: list[str] = []
    for index, line in enumerate(islice(text, _MOST_TITLE_LINES)):
        for delimiter in _DELIMITERS:
            cells = csv.reader([line.lstrip("# ")], delimiter=delimiter, skipinitialspace=True)
            names = [_plain(name) for name in next(cells)]
            if set(wanted) <= set(names):
                if twice := [name for name in wanted if names.count(name) > 1]:
                    raise InputError(f"it has two columns called {twice[0]!r}")
                return index, delimiter, [names.index(name) for name in wanted]
            best = max(best, names, key=lambda found: len(set(found) & set(wanted)))
    missing = next(name for name in columns.values() if _plain(name) not in best)
    found = f"its columns are {', '.join(best)}" if best else "save it as UTF-8, with a header"
    raise InputError(f"it has no column {missing!r}: {found}")
