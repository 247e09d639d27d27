"""The map frame: east and north on the plane that touches WGS84 at an origin."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike
from pyproj import Proj

Coordinate = TypeVar("Coordinate", float, np.ndarray)


@dataclass(frozen=True)
class MapFrame:
    latitude: float
    longitude: float

    @cached_property
    def _projection(self) -> Proj:
        return Proj(proj="ortho", ellps="WGS84", lat_0=self.latitude, lon_0=self.longitude)

    def to_map(self, latitude: ArrayLike, longitude: ArrayLike) -> np.ndarray:
        """East and north in metres, on the last axis; infinite on the far side of the Earth."""
        return np.stack(self._projection(longitude, latitude), axis=-1)

    def to_wgs84(self, east_m: Coordinate, north_m: Coordinate) -> tuple[Coordinate, Coordinate]:
        """Latitude and longitude in degrees."""
        longitude, latitude = self._projection(east_m, north_m, inverse=True)
        return latitude, longitude
