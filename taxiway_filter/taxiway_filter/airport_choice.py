"""The airport that the parameters name, or else the one that the vehicle turns out to be at."""

from dataclasses import replace
from pathlib import Path

from taxiway_core.errors import InputError
from taxiway_filter.airport import Accuracy, Airport
from taxiway_filter.chart import Chart
from taxiway_filter.geodesy import MapFrame
from taxiway_filter.maps import MapFile
from taxiway_filter.parameters import FilterParameters


def load_airport(parameters: FilterParameters, source: MapFile | None = None) -> Airport:
    frame = MapFrame(*parameters.origin) if parameters.origin else None
    source = source or MapFile(Path(parameters.map).expanduser())
    airport = source.airport(parameters.airport, frame)
    accuracy = Accuracy(
        parameters.map_error_m or airport.accuracy.position_m,
        parameters.map_shape_error_m or airport.accuracy.shape_m,
    )
    return replace(airport, accuracy=accuracy)


class AirportChoice:
    """`chart` is None with no map, or while a file of several airports waits for a place."""

    def __init__(self, parameters: FilterParameters, chart: Chart | None = None) -> None:
        self._parameters, self.chart = parameters, chart
        self._useless: dict[str, str] = {}
        if parameters.map and not chart:
            self._source = MapFile(Path(parameters.map).expanduser())
            atlas = self._source.atlas
            if parameters.airport or not atlas or len(atlas.codes) == 1:
                self.chart = Chart(load_airport(parameters, self._source))

    def choose(self, latitude: float, longitude: float, what: str) -> Chart:
        """Once and for all. Raises InputError if there is no airport of use at that place."""
        if self.chart:
            return self.chart
        assert self._source.atlas
        code = self._source.atlas.code_at(latitude, longitude)
        if not code:
            raise InputError(
                f"{what} at {latitude:.2f}, {longitude:.2f} is at no airport of the map: "
                "is this the right map?"
            )
        if code not in self._useless:
            try:
                chosen = replace(self._parameters, airport=code)
                self.chart = Chart(load_airport(chosen, self._source))
                return self.chart
            except InputError as error:
                self._useless[code] = str(error)
        raise InputError(self._useless[code])
