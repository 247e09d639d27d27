"""Finds one airport in an apt.dat that may hold all of the world's."""

import codecs
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from taxiway_core.errors import InputError
from taxiway_filter.airport import Airport
from taxiway_filter.apt_dat import parse_airport
from taxiway_filter.geodesy import MapFrame

MAX_AIRPORT_BYTES = 32 << 20
_ROW = rb"[\r\n][ \t]*"
_HEADER = rb"1[67]?[ \t]+-?[\d.]+[ \t]+\d[ \t]+\d[ \t]+(\S+)([^\r\n]*)"
# A node of pavement or paint, or a runway's first end.
_PLACE = re.compile(
    _ROW + rb"(?:11[1-6]|100(?:[ \t]+\S+){8})[ \t]+(-?\d+\.\d+)[ \t]+(-?\d+\.\d+)\s"
)
_AIRPORT_SPAN_M, _AT_AIRPORT_M = 15_000.0, 2_000.0


@dataclass(frozen=True)
class _Entry:
    """Where an airport's rows are in the file, and any one place at it."""

    name: str
    start: int
    end: int
    first_line: int
    place: tuple[float, float]


class Atlas:
    """It keeps only an index of the file. Of two airports with one code, the first counts."""

    def __init__(self, path: Path) -> None:
        self.path, self._entries = path, _index(path.read_bytes(), path.name.partition(".")[0])
        self._places = np.reshape([entry.place for entry in self._entries.values()], (-1, 2))
        self._nodes = lru_cache(32)(self._read_nodes)
        self.codes = list(self._entries)
        if not self.codes:
            raise InputError(
                "no airport in it: apt.dat has a row that starts with 1, "
                "and JSON or XML starts with { or <"
            )

    def airport(self, code: str, frame: MapFrame | None) -> Airport:
        """The only one, or the one called `code`, about `frame` or the file's own origin."""
        if code.upper() not in self._entries and (code or len(self.codes) > 1):
            problem = f"has no airport {code}" if code else f"holds {len(self.codes)} airports"
            listed = ", ".join(self.codes[:8]) + (", ..." if len(self.codes) > 8 else "")
            raise InputError(f"it {problem}: set `airport` to one of {listed}")
        code = code.upper() or self.codes[0]
        entry, text = self._entries[code], self._rows(code).decode(errors="replace")
        return parse_airport(code, entry.name, text, entry.first_line, frame)

    def code_at(self, latitude: float, longitude: float) -> str:
        """Of the airport whose pavement or paint is nearest; empty if none is near."""
        frame = MapFrame(latitude, longitude)

        def distances_m(places: np.ndarray) -> np.ndarray:
            return np.hypot(*frame.to_map(*places.T).T)

        near = [self.codes[n] for n in np.flatnonzero(distances_m(self._places) < _AIRPORT_SPAN_M)]
        found = [(distances_m(self._nodes(code)).min(), code) for code in near]
        return min([*found, (_AT_AIRPORT_M, "")])[1]

    def _read_nodes(self, code: str) -> np.ndarray:
        return np.array([self._entries[code].place, *_PLACE.findall(self._rows(code))], float)

    def _rows(self, code: str) -> bytes:
        entry = self._entries[code]
        if entry.end - entry.start > MAX_AIRPORT_BYTES:
            raise InputError(f"one airport may be at most {MAX_AIRPORT_BYTES >> 20} MiB")
        with self.path.open("rb") as file:
            file.seek(entry.start)
            return file.read(entry.end - entry.start)


def _index(data: bytes, stem: str) -> dict[str, _Entry]:
    """Rows with no airport's header are one airport, named after the file."""
    top = re.match(rb"(?:%b)?[ \t]*" % codecs.BOM_UTF8 + _HEADER, data)
    headers = [*filter(None, [top]), *re.finditer(_ROW + _HEADER, data)]
    named = [
        (x[1].decode(errors="replace"), x[2].decode(errors="replace"), x.end()) for x in headers
    ]
    ends = [header.start() for header in headers[1:]] + [len(data)]
    if not headers and _PLACE.search(data):
        named = [(stem, "", 0)]
    entries: dict[str, _Entry] = {}
    line, counted, newline = 1, 0, b"\n" if b"\n" in data else b"\r"
    for (code, name, start), end in zip(named, ends, strict=False):
        line, counted = line + data.count(newline, counted, start), start
        node = _PLACE.search(data, start, end)
        place = (float(node[1]), float(node[2])) if node else (np.nan, np.nan)
        entries.setdefault(code.upper(), _Entry(name.strip(), start, end, line, place))
    return entries
