"""An airport with the indices that make a frame cost the same at any size of airport."""

from taxiway_filter.airport import CENTERLINES, Airport
from taxiway_filter.hold_lines import HoldIndex
from taxiway_filter.paint_index import PaintIndex
from taxiway_filter.paths import Paths


class Chart:
    def __init__(self, airport: Airport) -> None:
        self.airport = airport
        self.paint = PaintIndex(airport)
        self.paths = Paths(airport.polylines(*CENTERLINES))
        self.holds = HoldIndex(airport)
