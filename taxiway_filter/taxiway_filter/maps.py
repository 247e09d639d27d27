"""Reads a map in any of the formats, which it tells apart by how the file begins."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import ParseError

from taxiway_core.errors import InputError
from taxiway_filter import geojson, osm
from taxiway_filter.aeroways import airport_of
from taxiway_filter.airport import Airport
from taxiway_filter.atlas import Atlas
from taxiway_filter.geodesy import MapFrame

MAX_APT_DAT_BYTES, MAX_OTHER_BYTES = 1 << 30, 128 << 20
# Past a byte order mark and white space, in UTF-8 or UTF-16.
_OPENING = re.compile(rb"[\xef\xbb\xbf\xff\xfe\x00\s]*([<{\[]?)")


def read_map(path: Path, code: str = "", frame: MapFrame | None = None) -> Airport:
    return MapFile(path).airport(code, frame)


class MapFile:
    """Only an apt.dat has an `atlas`, and may hold several airports."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise InputError(f"{path}: no such map file")
        with path.open("rb") as file:
            self._path, self._opening = path, _OPENING.findall(file.read(4096))[0]
        limit = MAX_OTHER_BYTES if self._opening else MAX_APT_DAT_BYTES
        if path.stat().st_size > limit:
            raise InputError(f"{path}: a map file of this kind may be at most {limit >> 20} MiB")
        with self._named_in_errors():
            self.atlas = None if self._opening else Atlas(path)

    def airport(self, code: str = "", frame: MapFrame | None = None) -> Airport:
        """Its only airport, or the one called `code`, about `frame` or the file's own origin."""
        with self._named_in_errors():
            if self.atlas:
                return self.atlas.airport(code, frame)
            if self._opening == b"<":
                survey = osm.from_xml(self._path.read_bytes())
            else:
                saved = json.loads(self._path.read_bytes())
                survey = (osm.from_overpass if "elements" in saved else geojson.from_json)(saved)
            return airport_of(survey, code or self._path.name.partition(".")[0], frame)

    @contextmanager
    def _named_in_errors(self) -> Iterator[None]:
        path = self._path
        try:
            yield
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        except (ParseError, json.JSONDecodeError, UnicodeError, RecursionError) as error:
            raise InputError(f"{path}: not well-formed: {error}") from None
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise InputError(f"{path}: not a usable map: {cause}") from None
